//! A pack's entries are too many to hand to the rules with every call. The rules name the ones that they lack, and are
//! called again with those.

use dreadtable_proto::{
    Result, Rules,
    records::PICTURE_FILE,
    refuse,
    v1::{Command, Outcome, Record, Scene},
};

use super::{pictures::PictureFiles, state::State};

impl PictureFiles<'_> {
    /// The needed files that a scene lacks.
    pub(crate) async fn needed(&self, needs: &[String], scene: &Scene) -> Result<Vec<(String, Record)>> {
        let mut files = Vec::new();
        for id in needs.iter().filter(|id| !scene.records.contains_key(*id)) {
            if let Some(picture) = id.strip_prefix(PICTURE_FILE) {
                files.extend(self.get(picture).await?.map(|file| (id.clone(), file)));
            }
        }
        Ok(files)
    }
}

impl State {
    /// The needed entries that a scene lacks. Finding none is an error, since the rules would go on asking for ever.
    pub(crate) fn missing_entries(&self, needs: &[String], scene: &Scene) -> Result<Vec<(String, Record)>> {
        let lacking = needs.iter().filter(|id| !scene.records.contains_key(*id));
        let found: Vec<_> = lacking.filter_map(|id| Some((id.clone(), self.pack_entries.get(id)?.clone()))).collect();
        match (found.is_empty(), scene.version > self.head.version) {
            (false, _) => Ok(found),
            (true, true) => refuse!(DataLoss, "TABLE_DAMAGED.pack"),
            // The pack may have been removed since the scene was copied.
            (true, false) => refuse!(Unavailable, "TABLE_BUSY.overtaken"),
        }
    }

    async fn missing_records(&self, needs: &[String], pictures: PictureFiles<'_>) -> Result<Vec<(String, Record)>> {
        let files = pictures.needed(needs, &self.scene).await?;
        if files.is_empty() { self.missing_entries(needs, &self.scene) } else { Ok(files) }
    }

    /// Calls the rules until they ask for no more entries, and then takes those out of the scene again.
    pub(crate) async fn resolve(
        &mut self,
        rules: &dyn Rules,
        command: &Command,
        pictures: PictureFiles<'_>,
    ) -> Result<Outcome> {
        let mut added = Vec::new();
        let result = loop {
            let result = rules.resolve(&self.scene, command).await;
            let needs = result.as_ref().map_or(&[][..], |outcome| &outcome.needs);
            if needs.is_empty() {
                break result;
            }
            let found = match self.missing_records(needs, pictures).await {
                Ok(found) => found,
                Err(refusal) => break Err(refusal),
            };
            added.extend(found.iter().map(|(id, _)| id.clone()));
            self.scene_mut().records.extend(found);
        };

        for id in &added {
            self.scene_mut().records.remove(id);
        }
        result
    }
}
