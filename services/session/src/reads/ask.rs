//! A seat's question to the rules. They get no dice, so an answer says nothing of a roll to come.

use dreadtable_proto::{
    Result,
    v1::{Finding, Query, Scene, finding::Answer, query::Question},
};

use super::undo_list;
use crate::{shared::Shared, token::Token};

impl Shared {
    pub(crate) async fn ask(&self, token: &Token, query: &Query) -> Result<Option<Finding>> {
        // The rules keep no past, so this one is not theirs to answer.
        if let Some(Question::UndoList(_)) = query.question {
            let list = self.read_rate_limited(token, undo_list::list).await?;
            return Ok(Some(Finding { answer: Some(Answer::UndoList(list)) }));
        }

        let table = self.cache.get(&token.table);
        let mut cached = table.lock().await?;
        // The state stays out of the cache meanwhile, so that a cancelled call cannot leave pack entries in its scene.
        let mut state = self.refresh(&token.table, cached.take()).await?;

        let finding = async {
            let seat = state.authenticate(token)?.seat;
            table.count_request(&seat.id, &self.limits)?;
            let records = std::mem::take(&mut state.scene.records);
            state.scene = Scene { records, seat: Some(seat), version: state.head.version + 1, ..Scene::default() };
            Ok(state.call_rules(&*self.rules, query, self.picture_files(token)).await?.finding)
        };
        let finding = finding.await;

        *cached = Some(state);
        finding
    }
}
