//! The services' contracts, fulfilled over gRPC.

use std::sync::Arc;

use futures_util::StreamExt;
use tonic::{Request, Response, Status, metadata::MetadataMap, transport::Channel};

use crate::{
    MAX_MESSAGE_BYTES, Replicas, Result, Rules, Updates, refuse,
    replicas::Repeat,
    v1::{
        command::Family, rules_service_client::RulesServiceClient, session_service_client::SessionServiceClient,
        session_service_server::SessionService, *,
    },
};

/// The rules service in other processes. It keeps nothing, so every call is safe to repeat.
pub struct RemoteRules(Arc<Replicas>);

impl RemoteRules {
    pub fn new(replicas: Arc<Replicas>) -> Self {
        Self(replicas)
    }
}

macro_rules! ask_rules {
    ($replicas:expr, $method:ident, $request:expr) => {{
        let send = |channel, request| async {
            RulesServiceClient::new(channel).max_decoding_message_size(MAX_MESSAGE_BYTES).$method(request).await
        };
        $replicas.call((MetadataMap::new(), || $request), Repeat::Safe, send).await?.into_inner()
    }};
}

#[tonic::async_trait]
impl Rules for RemoteRules {
    async fn resolve(&self, scene: &Scene, command: &Command) -> Result<Outcome> {
        macro_rules! call {
            ($($family:ident => $method:ident($request:ident)),*) => {
                match &command.family {
                    $(Some(Family::$family(command)) => {
                        ask_rules!(self.0, $method, $request { command: Some(command.clone()), scene: Some(scene.clone()) }).outcome
                    })*
                    None => refuse!(InvalidArgument, "NO_COMMAND", "The request holds no command."),
                }
            };
        }
        let outcome = call!(
            Roll => roll(RollRequest),
            Combat => combat(CombatRequest),
            Horror => horror(HorrorRequest),
            Character => character(CharacterRequest),
            Magic => magic(MagicRequest),
            Chase => chase(ChaseRequest),
            Journey => journey(JourneyRequest),
            Prompt => prompt(PromptRequest),
            Gm => gm(GmRequest)
        );
        Ok(outcome.unwrap_or_default())
    }

    async fn consult(&self, scene: &Scene, query: &Query) -> Result<ConsultResponse> {
        Ok(ask_rules!(self.0, consult, ConsultRequest { query: Some(query.clone()), scene: Some(scene.clone()) }))
    }

    async fn simulate(&self, scene: &Scene, simulation: &Simulation) -> Result<RulesServiceSimulateResponse> {
        let request =
            || RulesServiceSimulateRequest { simulation: Some(simulation.clone()), scene: Some(scene.clone()) };
        Ok(ask_rules!(self.0, simulate, request()))
    }
}

/// The session service in other processes.
pub struct RemoteSession(Arc<Replicas>);

impl RemoteSession {
    pub fn new(replicas: Arc<Replicas>) -> Self {
        Self(replicas)
    }
}

fn session(channel: Channel) -> SessionServiceClient<Channel> {
    SessionServiceClient::new(channel).max_decoding_message_size(MAX_MESSAGE_BYTES)
}

fn repeatable<T: Clone>(request: Request<T>) -> (MetadataMap, impl Fn() -> T) {
    let (metadata, _, message) = request.into_parts();
    (metadata, move || message.clone())
}

fn safe<T>(_: &T) -> Repeat {
    Repeat::Safe
}

fn never<T>(_: &T) -> Repeat {
    Repeat::Never
}

macro_rules! with_an_id {
    ($request:ty) => {
        |request: &$request| if request.request_id.is_empty() { Repeat::Never } else { Repeat::Safe }
    };
}

macro_rules! forward {
    ($($method:ident($request:ty) -> $response:ty, $repeat:expr;)*) => {
        #[tonic::async_trait]
        impl SessionService for RemoteSession {
            type WatchStream = Updates;

            async fn watch(&self, request: Request<WatchRequest>) -> Result<Response<Updates>, Status> {
                let send = |channel, request| async { session(channel).watch(request).await };
                Ok(self.0.call(repeatable(request), Repeat::Safe, send).await?.map(StreamExt::boxed))
            }

            $(async fn $method(&self, request: Request<$request>) -> Result<Response<$response>, Status> {
                let repeat = $repeat(request.get_ref());
                self.0.call(repeatable(request), repeat, |channel, request| async { session(channel).$method(request).await }).await
            })*
        }
    };
}

forward! {
    create_table(CreateTableRequest) -> CreateTableResponse, never;
    get_table(GetTableRequest) -> GetTableResponse, safe;
    list_tables(ListTablesRequest) -> ListTablesResponse, safe;
    delete_table(DeleteTableRequest) -> DeleteTableResponse, never;
    create_tenant(CreateTenantRequest) -> CreateTenantResponse, never;
    list_tenants(ListTenantsRequest) -> ListTenantsResponse, safe;
    revoke_tenant(RevokeTenantRequest) -> RevokeTenantResponse, safe;
    request_seat(RequestSeatRequest) -> RequestSeatResponse, safe;
    create_seat(CreateSeatRequest) -> CreateSeatResponse, with_an_id!(CreateSeatRequest);
    update_seat(UpdateSeatRequest) -> UpdateSeatResponse, with_an_id!(UpdateSeatRequest);
    revoke_seat(RevokeSeatRequest) -> RevokeSeatResponse, with_an_id!(RevokeSeatRequest);
    pause_table(PauseTableRequest) -> PauseTableResponse, with_an_id!(PauseTableRequest);
    attend(AttendRequest) -> AttendResponse, safe;
    execute(ExecuteRequest) -> ExecuteResponse, with_an_id!(ExecuteRequest);
    ask(AskRequest) -> AskResponse, safe;
    simulate(SimulateRequest) -> SimulateResponse, safe;
    list_commits(ListCommitsRequest) -> ListCommitsResponse, safe;
    get_initiative(GetInitiativeRequest) -> GetInitiativeResponse, safe;
    list_conditions(ListConditionsRequest) -> ListConditionsResponse, safe;
}
