//! A seat's question to the rules. They get no dice, so an answer says nothing of a roll to come. They work outside
//! the table's lock, so play goes on meanwhile.

use std::sync::Arc;

use dreadtable_proto::{
    Result,
    v1::{Finding, Query, Scene, Seat, finding::Answer, query::Question},
};

use super::undo_list;
use crate::{
    shared::Shared,
    table::answers::{self, Key},
    token::Token,
};

enum Start {
    Known(Box<Finding>),
    /// With the tip of the state that the scene is of.
    New(Arc<Scene>, Seat, Key, String),
}

impl Shared {
    pub(crate) async fn ask(&self, token: &Token, query: &Query) -> Result<Option<Finding>> {
        // The rules keep no past, so this one is not theirs to answer.
        if let Some(Question::UndoList(_)) = query.question {
            let list = self.read_rate_limited(token, undo_list::list).await?;
            return Ok(Some(Finding { answer: Some(Answer::UndoList(list)) }));
        }

        let start = self.read_rate_limited(token, |state, seat| {
            let key = answers::key(&token.table, seat, query);
            Ok(match self.answers.get(&key, state) {
                Some(finding) => Start::Known(finding.into()),
                None => Start::New(state.scene.clone(), seat.clone(), key, state.tip()),
            })
        });
        let (mut scene, seat, key, tip) = match start.await? {
            Start::Known(finding) => return Ok(Some(*finding)),
            Start::New(scene, seat, key, tip) => (scene, seat, key, tip),
        };

        let mut response = self.rules.consult_as(&seat, &scene, query).await?;
        while !response.needs.is_empty() {
            self.add_needed(token, Arc::make_mut(&mut scene), &response.needs).await?;
            response = self.rules.consult_as(&seat, &scene, query).await?;
        }

        // A commit has to copy the records for as long as a query holds them.
        drop(scene);

        // A table that is busy, or has moved on, is not waited for.
        let table = self.cache.get(&token.table);
        if let Some((finding, cached)) =
            response.finding.as_ref().filter(|_| !response.reads.is_empty()).zip(table.try_lock())
            && let Some(state) = cached.as_ref().filter(|state| state.tip() == tip)
        {
            self.answers.keep(key, state, finding, response.reads);
        }
        Ok(response.finding)
    }

    /// Adds to a copy of the table the entries of packs, or the files of pictures, that the rules have asked for.
    pub(super) async fn add_needed(&self, token: &Token, scene: &mut Scene, needs: &[String]) -> Result<()> {
        let mut found = self.picture_files(token).needed(needs, scene).await?;
        if found.is_empty() {
            found = self.read(token, |state, _| state.missing_entries(needs, scene)).await?;
        }
        scene.records.extend(found);
        Ok(())
    }
}
