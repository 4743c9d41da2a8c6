//! The services' contracts, fulfilled over gRPC.

use std::sync::Arc;

use futures_util::StreamExt;
use prost::Message;
use tonic::{Code, Request, Response, Status, metadata::MetadataMap, transport::Channel};

use crate::{
    MAX_MESSAGE_BYTES, Refusal, Replicas, Result, Rules, Updates,
    records::{FORMAT, FORMAT_HEADER},
    refusal, refuse,
    replicas::Repeat,
    v1::{
        command::Family, rules_service_client::RulesServiceClient, session_service_client::SessionServiceClient,
        session_service_server::SessionService, *,
    },
};

/// A command or a question past this size is not sent to a second replica.
const HEAVY_BYTES: usize = 16 << 10;

/// For a request that does no harm if it is carried out twice.
fn unless_heavy(request: &impl Message) -> Repeat {
    if request.encoded_len() > HEAVY_BYTES { Repeat::TooHeavy } else { Repeat::Once }
}

/// The rules service in other processes. It keeps nothing, so no call takes effect twice.
pub struct RemoteRules {
    replicas: Arc<Replicas>,
    metadata: MetadataMap,
}

impl RemoteRules {
    pub fn new(replicas: Arc<Replicas>) -> Self {
        Self { replicas, metadata: MetadataMap::new() }
    }

    /// Sends a key with every call, for a rules service that asks for one.
    pub fn with_key(mut self, key: &str) -> Result<Self> {
        let header = format!("Bearer {key}").parse();
        let header = header.map_err(|_| refusal!(InvalidArgument, "BAD_VALUE.key"))?;
        self.metadata.insert("authorization", header);
        Ok(self)
    }
}

/// A key that the rules refuse is the operator's fault. A seat must not take it for a verdict on its own token.
fn blame_the_server(status: Status) -> Refusal {
    match status.code() {
        Code::Unauthenticated => refusal!(Unavailable, "SERVICE_UNAVAILABLE.rules-key"),
        _ => status.into(),
    }
}

/// Rules of an older release would drop the fields of a record that they do not know, so they count as unreachable.
fn require_current_format<T>(response: Response<T>) -> Result<Response<T>, Status> {
    let format = response.metadata().get(FORMAT_HEADER).and_then(|value| value.to_str().ok()?.parse::<u32>().ok());
    if format >= Some(FORMAT) { Ok(response) } else { Err(Status::unavailable("the rules are of an older release")) }
}

macro_rules! ask_rules {
    ($rules:expr, $method:ident, $repeat:expr, $request:expr) => {{
        let send = |channel, request| async {
            let mut client = RulesServiceClient::new(channel).max_decoding_message_size(MAX_MESSAGE_BYTES);
            client.$method(request).await.and_then(require_current_format)
        };
        let answer = $rules.replicas.call(($rules.metadata.clone(), || $request), $repeat, send).await;
        answer.map_err(blame_the_server)?.into_inner()
    }};
}

#[tonic::async_trait]
impl Rules for RemoteRules {
    async fn resolve(&self, scene: &Scene, command: &Command) -> Result<Outcome> {
        macro_rules! call {
            ($($family:ident => $method:ident($request:ident)),*) => {
                match &command.family {
                    $(Some(Family::$family(command)) => {
                        let request = || $request { command: Some(command.clone()), scene: Some(scene.clone()) };
                        ask_rules!(self, $method, unless_heavy(command), request()).outcome
                    })*
                    None => refuse!(InvalidArgument, "NO_COMMAND.request-holds-no-command"),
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
            Story => story(StoryRequest),
            Text => text(TextRequest),
            Prompt => prompt(PromptRequest),
            Gm => gm(GmRequest)
        );
        Ok(outcome.unwrap_or_default())
    }

    async fn consult(&self, scene: &Scene, query: &Query) -> Result<ConsultResponse> {
        let request = || ConsultRequest { query: Some(query.clone()), scene: Some(scene.clone()) };
        Ok(ask_rules!(self, consult, unless_heavy(query), request()))
    }

    async fn consult_as(&self, seat: &Seat, scene: &Scene, query: &Query) -> Result<ConsultResponse> {
        let request = || ConsultRequest { query: Some(query.clone()), scene: Some(scene.with_seat(seat)) };
        Ok(ask_rules!(self, consult, unless_heavy(query), request()))
    }

    async fn simulate(&self, scene: &Scene, simulation: &Simulation) -> Result<RulesServiceSimulateResponse> {
        let request =
            || RulesServiceSimulateRequest { simulation: Some(simulation.clone()), scene: Some(scene.clone()) };
        Ok(ask_rules!(self, simulate, Repeat::TooHeavy, request()))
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

fn heavy<T>(_: &T) -> Repeat {
    Repeat::TooHeavy
}

fn never<T>(_: &T) -> Repeat {
    Repeat::Never
}

macro_rules! with_an_id {
    ($request:ty) => {
        |request: &$request| match unless_heavy(request) {
            Repeat::Once if request.request_id.is_empty() => Repeat::Never,
            repeat => repeat,
        }
    };
}

macro_rules! forward {
    ($($method:ident($request:ty) -> $response:ty, $repeat:expr;)*) => {
        #[tonic::async_trait]
        impl SessionService for RemoteSession {
            type WatchStream = Updates;

            async fn watch(&self, request: Request<WatchRequest>) -> Result<Response<Updates>, Status> {
                let send = |channel, request| async { session(channel).watch(request).await };
                Ok(self.0.call(repeatable(request), Repeat::Once, send).await?.map(StreamExt::boxed))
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
    get_table(GetTableRequest) -> GetTableResponse, unless_heavy;
    list_tables(ListTablesRequest) -> ListTablesResponse, unless_heavy;
    delete_table(DeleteTableRequest) -> DeleteTableResponse, never;
    recover_table(RecoverTableRequest) -> RecoverTableResponse, never;
    check_table(CheckTableRequest) -> CheckTableResponse, heavy;
    back_up_table(BackUpTableRequest) -> BackUpTableResponse, heavy;
    restore_table(RestoreTableRequest) -> RestoreTableResponse, heavy;
    rename_table(RenameTableRequest) -> RenameTableResponse, with_an_id!(RenameTableRequest);
    remove_table(RemoveTableRequest) -> RemoveTableResponse, never;
    download_campaign(DownloadCampaignRequest) -> DownloadCampaignResponse, heavy;
    load_campaign(LoadCampaignRequest) -> LoadCampaignResponse, with_an_id!(LoadCampaignRequest);
    renew_seat(RenewSeatRequest) -> RenewSeatResponse, with_an_id!(RenewSeatRequest);
    update_tenant(UpdateTenantRequest) -> UpdateTenantResponse, unless_heavy;
    create_tenant(CreateTenantRequest) -> CreateTenantResponse, never;
    list_tenants(ListTenantsRequest) -> ListTenantsResponse, unless_heavy;
    revoke_tenant(RevokeTenantRequest) -> RevokeTenantResponse, unless_heavy;
    request_seat(RequestSeatRequest) -> RequestSeatResponse, unless_heavy;
    create_seat(CreateSeatRequest) -> CreateSeatResponse, with_an_id!(CreateSeatRequest);
    update_seat(UpdateSeatRequest) -> UpdateSeatResponse, with_an_id!(UpdateSeatRequest);
    revoke_seat(RevokeSeatRequest) -> RevokeSeatResponse, with_an_id!(RevokeSeatRequest);
    create_token(CreateTokenRequest) -> CreateTokenResponse, with_an_id!(CreateTokenRequest);
    revoke_token(RevokeTokenRequest) -> RevokeTokenResponse, with_an_id!(RevokeTokenRequest);
    create_webhook(CreateWebhookRequest) -> CreateWebhookResponse, with_an_id!(CreateWebhookRequest);
    remove_webhook(RemoveWebhookRequest) -> RemoveWebhookResponse, with_an_id!(RemoveWebhookRequest);
    pause_table(PauseTableRequest) -> PauseTableResponse, with_an_id!(PauseTableRequest);
    attend(AttendRequest) -> AttendResponse, unless_heavy;
    execute(ExecuteRequest) -> ExecuteResponse, with_an_id!(ExecuteRequest);
    ask(AskRequest) -> AskResponse, unless_heavy;
    simulate(SimulateRequest) -> SimulateResponse, heavy;
    list_commits(ListCommitsRequest) -> ListCommitsResponse, unless_heavy;
    get_initiative(GetInitiativeRequest) -> GetInitiativeResponse, unless_heavy;
    list_conditions(ListConditionsRequest) -> ListConditionsResponse, unless_heavy;
    get_picture(GetPictureRequest) -> GetPictureResponse, unless_heavy;
}
