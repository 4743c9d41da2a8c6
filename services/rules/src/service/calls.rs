//! A command or a query, from its scene to its answer.

use dreadtable_proto::{
    Result,
    records::CHARACTER,
    v1::{Command, ConsultResponse, Finding, Outcome, Query, Scene, finding, query},
};
use prost::Message;

use crate::{
    analysis::{actions, guide, odds, rests_on},
    base::refusals::Words,
    common::packs,
    engine::{
        command,
        context::{Call, Context},
        reads::Reads,
        trials,
        verbs::QueryDef,
    },
};

pub(super) fn resolve(scene: &Scene, command: &Command, call: Call) -> Result<Outcome> {
    let mut ctx = Context::for_command(scene, call)?;
    let done = command::run(&mut ctx, command);
    let needs = packs::needs(&ctx, command)?;
    match done {
        _ if !needs.is_empty() => Ok(Outcome { needs, ..Outcome::default() }),
        Ok(()) => command::finish(ctx),
        Err(first) if scene.cautious && first.metadata.contains_key("forceable") => {
            Err(trials::with_further_faults(&ctx, command, first)?)
        }
        Err(refusal) => Err(refusal),
    }
}

pub(super) fn consult(scene: &Scene, query: &Query, call: Call) -> Result<ConsultResponse> {
    let noted = Reads::default();
    let ctx = Context::for_query(scene, Call { reads: Some(&noted), ..call })?;
    let Some(question) = &query.question else { refuse!(InvalidArgument, "NO_COMMAND.request-holds-no-question") };
    let answer = answer(&ctx, question).unwrap_or_else(|| Err(ctx.game().lacks(Words::Verb(name_of(query)))));
    let needs = packs::needs(&ctx, query)?;
    if !needs.is_empty() {
        return Ok(ConsultResponse { needs, ..ConsultResponse::default() });
    }

    let mut answer = answer?;
    let mut reads = Vec::new();
    if let Some(list) = rests_on::list_in(&mut answer) {
        reads = noted.take();
        *list = rests_on::for_the_seat(&ctx, &reads)?;
        // That list also depends on whom the seat knows.
        reads.push(CHARACTER.to_owned());
    }
    Ok(ConsultResponse { finding: Some(Finding { answer: Some(answer) }), needs, reads })
}

/// `None` for a query that only other games have.
fn answer(ctx: &Context, question: &query::Question) -> Option<Result<finding::Answer>> {
    let analyses: [QueryDef; 4] = [
        query!(OddsGet => odds::get),
        query!(OddsList => odds::list),
        query!(GameGet => guide::get),
        query!(ActionList => actions::list),
    ];
    let declared = ctx.game().modules().iter().flat_map(|module| &module.queries);
    analyses.iter().chain(declared).find_map(|query| query(ctx, question))
}

fn name_of(query: &Query) -> String {
    let number = dreadtable_proto::wire::field(&mut query.encode_to_vec().as_slice()).map(|(number, _)| number);
    let found = dreadtable_proto::verbs::queries().into_iter().find(|(_, field)| Some(field.number()) == number);
    found.map(|(name, _)| name).unwrap_or_default()
}
