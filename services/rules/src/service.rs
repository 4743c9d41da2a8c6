//! The two ways in: a call within the process, and gRPC.

use dreadtable_proto::{
    Result, Rules,
    v1::{command::Family, rules_service_server::RulesService, *},
};
use tonic::{Request, Response, Status};

use crate::{consult, resolve, sideline, simulator, table::Origin};

/// The rules of all games. It keeps nothing between calls.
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
        let simulated = simulator::simulate(scene, &seeded(simulation), Origin::Foreign, threads, &go_on)?;
        simulated.forecast.ok_or_else(simulator::failed)
    }
}

fn seeded(simulation: &Simulation) -> Simulation {
    Simulation { seed: Some(simulation.seed.unwrap_or_else(rand::random)), ..simulation.clone() }
}

async fn simulate(scene: Scene, simulation: &Simulation, origin: Origin) -> Result<RulesServiceSimulateResponse> {
    let simulation = seeded(simulation);
    sideline::run(move |go_on| simulator::simulate(&scene, &simulation, origin, 1, &|_, _| go_on())).await
}

#[tonic::async_trait]
impl Rules for Referee {
    async fn simulate(&self, scene: &Scene, simulation: &Simulation) -> Result<RulesServiceSimulateResponse> {
        simulate(scene.clone(), simulation, Origin::Own).await
    }

    async fn resolve(&self, scene: &Scene, command: &Command) -> Result<Outcome> {
        resolve(scene, command, Origin::Own)
    }

    async fn consult(&self, scene: &Scene, query: &Query) -> Result<ConsultResponse> {
        consult(scene, query, Origin::Own)
    }
}

macro_rules! serve {
    ($($family:ident => $method:ident($request:ident) -> $response:ident),*) => {
        #[tonic::async_trait]
        impl RulesService for Referee {
            async fn consult(&self, request: Request<ConsultRequest>) -> Result<Response<ConsultResponse>, Status> {
                let ConsultRequest { query, scene } = request.into_inner();
                Ok(Response::new(consult(&scene.unwrap_or_default(), &query.unwrap_or_default(), Origin::Foreign)?))
            }

            async fn simulate(
                &self,
                request: Request<RulesServiceSimulateRequest>,
            ) -> Result<Response<RulesServiceSimulateResponse>, Status> {
                let RulesServiceSimulateRequest { simulation, scene } = request.into_inner();
                let (scene, simulation) = (scene.unwrap_or_default(), simulation.unwrap_or_default());
                Ok(Response::new(simulate(scene, &simulation, Origin::Foreign).await?))
            }

            $(async fn $method(&self, request: Request<$request>) -> Result<Response<$response>, Status> {
                let $request { command, scene } = request.into_inner();
                let mut scene = scene.unwrap_or_default();
                if scene.seed.is_empty() {
                    scene.seed = rand::random::<[u8; 32]>().to_vec();
                }
                let outcome = resolve(&scene, &Command { family: command.map(Family::$family) }, Origin::Foreign)?;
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
    Prompt => prompt(PromptRequest) -> PromptResponse,
    Gm => gm(GmRequest) -> GmResponse
);
