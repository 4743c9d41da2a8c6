//! A command or a query, from its scene to its answer.

use dreadtable_proto::{
    Result, refuse,
    v1::{Command, ConsultResponse, Finding, Outcome, Query, Scene, finding, query},
};
use prost::Message;

use crate::{
    analysis::{guide, odds},
    common::packs,
    engine::{
        command,
        context::{Call, Table},
        verbs::QueryDef,
    },
};

pub(super) fn resolve(scene: &Scene, command: &Command, call: Call) -> Result<Outcome> {
    let mut table = Table::for_command(scene, call)?;
    let done = command::run(&mut table, command);
    match packs::needs(&table, command)? {
        needs if needs.is_empty() => done.and_then(|()| command::finish(table)),
        needs => Ok(Outcome { needs, ..Outcome::default() }),
    }
}

pub(super) fn consult(scene: &Scene, query: &Query, call: Call) -> Result<ConsultResponse> {
    let table = Table::for_query(scene, call)?;
    let Some(question) = &query.question else {
        refuse!(InvalidArgument, "NO_COMMAND", "The request holds no question.")
    };
    let answer = answer(&table, question).unwrap_or_else(|| Err(table.game().lacks(&name_of(query))));
    match packs::needs(&table, query)? {
        needs if needs.is_empty() => Ok(ConsultResponse { finding: Some(Finding { answer: Some(answer?) }), needs }),
        needs => Ok(ConsultResponse { finding: None, needs }),
    }
}

/// `None` for a query that only other games have.
fn answer(table: &Table, question: &query::Question) -> Option<Result<finding::Answer>> {
    let analyses: [QueryDef; 3] =
        [query!(OddsGet => odds::get), query!(OddsList => odds::list), query!(GameGet => guide::get)];
    let declared = table.game().modules().iter().flat_map(|module| &module.queries);
    analyses.iter().chain(declared).find_map(|query| query(table, question))
}

fn name_of(query: &Query) -> String {
    let number = dreadtable_proto::wire::field(&mut query.encode_to_vec().as_slice()).map(|(number, _)| number);
    let found = dreadtable_proto::verbs::queries().into_iter().find(|(_, field)| Some(field.number()) == number);
    found.map(|(name, _)| name).unwrap_or_default()
}
