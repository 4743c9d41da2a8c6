//! The two ways in: a call within the process, and gRPC. Both try a call at once, and hand it to a worker thread if it
//! turns out to be long.

mod calls;
mod workers;

use std::{
    borrow::Cow,
    panic::{AssertUnwindSafe, catch_unwind},
    sync::{LazyLock, Once},
};

use dreadtable_proto::{
    Refusal, Result, Rules, limits,
    text::MAX_FILE_BYTES,
    v1::{command::Family, rules_service_server::RulesService, *},
    verbs::Verb,
};
use prost::Message;
use tokio::sync::Semaphore;
use tonic::{Request, Response, Status};

use crate::{
    analysis::simulator,
    base::budget::{self, Budget, cost},
    common::packs::{self, read::PackFault},
    engine::{context::Call, records::Origin, ruleset::Ruleset, settings},
    games,
};
use calls::{consult, resolve};
use workers::{FOR_CALLERS, FOR_SIMULATIONS, FOR_TABLES};

/// The rules of all games. No call depends on an earlier one.
#[derive(Debug, Clone, Copy, Default)]
pub struct Referee;

impl Referee {
    /// Simulates on so many threads, with no limit of time, and blocks meanwhile. The scene must have its whole shelf.
    /// `go_on` is told how many runs are done, and of how many.
    pub fn forecast(
        &self,
        scene: &Scene,
        simulation: &Simulation,
        threads: usize,
        go_on: impl Fn(u32, u32) -> bool + Sync,
    ) -> Result<Forecast> {
        let budget = Budget::until_stopped();
        let simulated =
            simulator::simulate(scene, &seeded(simulation), call_from(Origin::Untrusted, &budget), threads, &go_on)?;
        simulated.forecast.ok_or_else(budget::failed)
    }
}

/// Says what a pack file holds, or all that is wrong with it.
pub fn check_pack(file: &[u8]) -> Result<String, Vec<PackFault>> {
    packs::check(file, call_from(Origin::Own, &Budget::until_stopped()))
}

/// Makes a pack of a result table that is given as CSV or as a Foundry RollTable. `language` is that of the remarks.
pub fn import_table(load: &LoadPack, language: &str) -> Result<packs::table_files::ImportedTable> {
    use dreadtable_proto::locales;
    packs::table_files::import(load, games::all(), locales::find(language).unwrap_or(locales::ENGLISH))
}

fn call_from(origin: Origin, budget: &Budget) -> Call<'_> {
    Call { games: games::all(), origin, budget, reads: None, asker: None }
}

fn seeded(simulation: &Simulation) -> Simulation {
    Simulation { seed: Some(simulation.seed.unwrap_or_else(rand::random)), ..simulation.clone() }
}

/// The rules copy what they are asked several times, so only a file may be as large as a message.
fn check_size(asked: &impl Message) -> Result<()> {
    let limit = limits::MAX_COMMAND_BYTES;
    if asked.encoded_len() > limit { Err(limits::message_too_large(limit)) } else { Ok(()) }
}

fn check_command_size(command: &Command) -> Result<()> {
    let Err(too_large) = check_size(command) else { return Ok(()) };
    let limit = MAX_FILE_BYTES + limits::MAX_COMMAND_BYTES;
    match &command.family {
        // It refuses a file that is too large by name.
        Some(Family::Gm(GmCommand { verb: Some(gm_command::Verb::LoadPack(_)) })) => Ok(()),
        _ if !command.verb().is_some_and(Verb::takes_a_file) => Err(too_large),
        _ if command.encoded_len() > limit => Err(limits::message_too_large(limit)),
        _ => Ok(()),
    }
}

/// Only a refusal that leaves the rules is put into the table's language, with the labels of its game.
fn localize(refusal: Refusal, settings: &Settings) -> Refusal {
    Ruleset::find(games::all(), settings.game()).localize(refusal, settings::language(settings))
}

async fn simulate(
    scene: Cow<'_, Scene>,
    simulation: &Simulation,
    origin: Origin,
) -> Result<RulesServiceSimulateResponse> {
    let settings = settings::unchecked(&scene);
    check_size(simulation).map_err(|refusal| localize(refusal, &settings))?;
    let work = move |(scene, simulation): (Scene, Simulation), budget: &Budget| {
        // Only from the first run on, when the thread is done with every lock that a table could wait for.
        let lowered = Once::new();
        simulator::simulate(&scene, &simulation, call_from(origin, budget), 1, &|_, _| {
            lowered.call_once(workers::lower_priority);
            !budget.is_over()
        })
    };
    let simulated = FOR_SIMULATIONS.run(|| (scene.into_owned(), seeded(simulation)), work).await;
    simulated.map_err(|refusal| localize(refusal, &settings))
}

type Work<Asked, Answer> = fn(&Scene, &Asked, Call) -> Result<Answer>;

/// `None` if the budget ran out. The rules change nothing, so the call can then be made again.
fn within<Asked: Message, Answer>(
    call: Call,
    work: Work<Asked, Answer>,
    scene: &Scene,
    asked: &Asked,
) -> Option<Result<Answer>> {
    let budget = call.budget;
    budget.spend(asked.encoded_len() * cost::REQUEST_BYTE).ok()?;
    // A broken connection would pass for a replica that has stopped.
    let answer = catch_unwind(AssertUnwindSafe(|| work(scene, asked, call)));
    (!budget.has_refused()).then(|| answer.unwrap_or_else(|_| Err(budget::failed())))
}

async fn call<Asked: Message + Clone + 'static, Answer: Send + 'static>(
    work: Work<Asked, Answer>,
    scene: Cow<'_, Scene>,
    asked: Cow<'_, Asked>,
    origin: Origin,
) -> Result<Answer> {
    /// A table sends one command at a time. Other callers can send thousands, which must not all be ahead of it.
    static TURNS: LazyLock<Semaphore> = LazyLock::new(|| Semaphore::new(limits::cores()));
    let mut turn = None;
    if origin == Origin::Untrusted {
        turn = TURNS.acquire().await.ok();
        tokio::task::yield_now().await;
    }
    if let Some(answer) = within(call_from(origin, &Budget::quick()), work, &scene, &asked) {
        return answer.map_err(|refusal| localize(refusal, &settings::unchecked(&scene)));
    }
    drop(turn);
    let settings = settings::unchecked(&scene);
    call_slowly(work, &settings, || (scene.into_owned(), asked.into_owned()), origin).await
}

/// `input` is called once a thread is free.
async fn call_slowly<Asked: Message + 'static, Answer: Send + 'static>(
    work: Work<Asked, Answer>,
    settings: &Settings,
    input: impl FnOnce() -> (Scene, Asked),
    origin: Origin,
) -> Result<Answer> {
    let workers = if origin == Origin::Own { &FOR_TABLES } else { &FOR_CALLERS };
    let slowly = move |(scene, asked): (Scene, Asked), budget: &Budget| {
        within(call_from(origin, budget), work, &scene, &asked).unwrap_or_else(|| Err(budget::too_costly()))
    };
    workers.run(input, slowly).await.map_err(|refusal| localize(refusal, settings))
}

#[tonic::async_trait]
impl Rules for Referee {
    async fn simulate(&self, scene: &Scene, simulation: &Simulation) -> Result<RulesServiceSimulateResponse> {
        simulate(Cow::Borrowed(scene), simulation, Origin::Own).await
    }

    async fn resolve(&self, scene: &Scene, command: &Command) -> Result<Outcome> {
        check_command_size(command)?;
        call(resolve, Cow::Borrowed(scene), Cow::Borrowed(command), Origin::Own).await
    }

    async fn consult(&self, scene: &Scene, query: &Query) -> Result<ConsultResponse> {
        check_size(query)?;
        call(consult, Cow::Borrowed(scene), Cow::Borrowed(query), Origin::Own).await
    }

    async fn consult_as(&self, seat: &Seat, scene: &Scene, query: &Query) -> Result<ConsultResponse> {
        check_size(query)?;
        let budget = Budget::quick();
        match within(Call { asker: Some(seat), ..call_from(Origin::Own, &budget) }, consult, scene, query) {
            Some(answer) => answer.map_err(|refusal| localize(refusal, &settings::unchecked(scene))),
            None => {
                let copy = || (scene.with_seat(seat), query.clone());
                call_slowly(consult, &settings::unchecked(scene), copy, Origin::Own).await
            }
        }
    }
}

/// The rules within the process, for callers who have no table. Their calls wait their turn as those over gRPC do.
#[derive(Debug, Clone, Copy)]
pub struct PublicReferee;

#[tonic::async_trait]
impl Rules for PublicReferee {
    async fn simulate(&self, scene: &Scene, simulation: &Simulation) -> Result<RulesServiceSimulateResponse> {
        simulate(Cow::Borrowed(scene), simulation, Origin::Untrusted).await
    }

    async fn resolve(&self, scene: &Scene, command: &Command) -> Result<Outcome> {
        resolve_for_a_caller(scene.clone(), command.clone()).await
    }

    async fn consult(&self, scene: &Scene, query: &Query) -> Result<ConsultResponse> {
        consult_for_a_caller(scene.clone(), query.clone()).await
    }
}

async fn resolve_for_a_caller(mut scene: Scene, command: Command) -> Result<Outcome> {
    if scene.seed.is_empty() {
        scene.seed = rand::random::<[u8; 32]>().to_vec();
    }
    check_command_size(&command).map_err(|refusal| localize(refusal, &settings::unchecked(&scene)))?;
    call(resolve, Cow::Owned(scene), Cow::Owned(command), Origin::Untrusted).await
}

async fn consult_for_a_caller(scene: Scene, query: Query) -> Result<ConsultResponse> {
    check_size(&query).map_err(|refusal| localize(refusal, &settings::unchecked(&scene)))?;
    call(consult, Cow::Owned(scene), Cow::Owned(query), Origin::Untrusted).await
}

macro_rules! serve {
    ($($family:ident => $method:ident($request:ident) -> $response:ident),*) => {
        #[tonic::async_trait]
        impl RulesService for Referee {
            async fn consult(&self, request: Request<ConsultRequest>) -> Result<Response<ConsultResponse>, Status> {
                let ConsultRequest { query, scene } = request.into_inner();
                Ok(Response::new(consult_for_a_caller(scene.unwrap_or_default(), query.unwrap_or_default()).await?))
            }

            async fn simulate(
                &self,
                request: Request<RulesServiceSimulateRequest>,
            ) -> Result<Response<RulesServiceSimulateResponse>, Status> {
                let RulesServiceSimulateRequest { simulation, scene } = request.into_inner();
                let scene = Cow::Owned(scene.unwrap_or_default());
                let answer = simulate(scene, &simulation.unwrap_or_default(), Origin::Untrusted).await;
                Ok(Response::new(answer?))
            }

            $(async fn $method(&self, request: Request<$request>) -> Result<Response<$response>, Status> {
                let $request { command, scene } = request.into_inner();
                let command = Command { family: command.map(Family::$family) };
                let outcome = resolve_for_a_caller(scene.unwrap_or_default(), command).await?;
                Ok(Response::new($response { outcome: Some(outcome) }))
            })*
        }
    };
}

serve!(
    Roll => roll(RollRequest) -> RollResponse,
    Combat => combat(CombatRequest) -> CombatResponse,
    Horror => horror(HorrorRequest) -> HorrorResponse,
    Character => character(CharacterRequest) -> CharacterResponse,
    Magic => magic(MagicRequest) -> MagicResponse,
    Chase => chase(ChaseRequest) -> ChaseResponse,
    Journey => journey(JourneyRequest) -> JourneyResponse,
    Story => story(StoryRequest) -> StoryResponse,
    Text => text(TextRequest) -> TextResponse,
    Prompt => prompt(PromptRequest) -> PromptResponse,
    Gm => gm(GmRequest) -> GmResponse
);
