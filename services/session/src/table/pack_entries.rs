//! A pack's entries are too many to hand to the rules with every call. The rules name the ones that they lack, and are
//! called again with those.

use dreadtable_proto::{
    Result, Rules,
    records::PICTURE_FILE,
    refuse,
    v1::{Command, ConsultResponse, Outcome, Query, Record, Scene},
};

use super::{pictures::PictureFiles, state::State};

/// A command or a query.
pub(crate) trait RulesCall {
    type Answer;
    fn make(&self, rules: &dyn Rules, scene: &Scene) -> impl Future<Output = Result<Self::Answer>> + Send;
    fn needs(answer: &Self::Answer) -> &[String];
}

impl RulesCall for Command {
    type Answer = Outcome;

    async fn make(&self, rules: &dyn Rules, scene: &Scene) -> Result<Outcome> {
        rules.resolve(scene, self).await
    }

    fn needs(answer: &Outcome) -> &[String] {
        &answer.needs
    }
}

impl RulesCall for Query {
    type Answer = ConsultResponse;

    async fn make(&self, rules: &dyn Rules, scene: &Scene) -> Result<ConsultResponse> {
        rules.consult(scene, self).await
    }

    fn needs(answer: &ConsultResponse) -> &[String] {
        &answer.needs
    }
}

impl State {
    /// The needed entries that a scene lacks. Finding none is an error, since the rules would go on asking for ever.
    pub(crate) fn missing_entries(&self, needs: &[String], scene: &Scene) -> Result<Vec<(String, Record)>> {
        let lacking = needs.iter().filter(|id| !scene.records.contains_key(*id));
        let found: Vec<_> = lacking.filter_map(|id| Some((id.clone(), self.pack_entries.get(id)?.clone()))).collect();
        if found.is_empty() {
            refuse!(DataLoss, "TABLE_DAMAGED.pack");
        }
        Ok(found)
    }

    /// The same, where the files of pictures may be needed too.
    async fn missing_records(&self, needs: &[String], pictures: PictureFiles<'_>) -> Result<Vec<(String, Record)>> {
        let mut files = Vec::new();
        for id in needs.iter().filter(|id| !self.scene.records.contains_key(*id)) {
            if let Some(picture) = id.strip_prefix(PICTURE_FILE) {
                files.extend(pictures.get(picture).await?.map(|file| (id.clone(), file)));
            }
        }
        if files.is_empty() { self.missing_entries(needs, &self.scene) } else { Ok(files) }
    }

    /// Calls the rules until they ask for no more entries, and then takes those out of the scene again.
    pub(crate) async fn call_rules<C: RulesCall>(
        &mut self,
        rules: &dyn Rules,
        call: &C,
        pictures: PictureFiles<'_>,
    ) -> Result<C::Answer> {
        let mut added = Vec::new();
        let result = loop {
            let result = call.make(rules, &self.scene).await;
            let needs = result.as_ref().map_or(&[][..], C::needs);
            if needs.is_empty() {
                break result;
            }
            let found = match self.missing_records(needs, pictures).await {
                Ok(found) => found,
                Err(refusal) => break Err(refusal),
            };
            added.extend(found.iter().map(|(id, _)| id.clone()));
            self.scene.records.extend(found);
        };

        for id in &added {
            self.scene.records.remove(id);
        }
        result
    }
}
