//! The services' contracts, fulfilled over gRPC.

use futures_util::StreamExt;
use tonic::{Request, Response, Status, transport::Channel};

use crate::{
    MAX_MESSAGE_BYTES, Result, Rules, Updates, refuse,
    v1::{
        command::Family, rules_service_client::RulesServiceClient, session_service_client::SessionServiceClient,
        session_service_server::SessionService, *,
    },
};

/// The rules service in another process.
pub struct RemoteRules(RulesServiceClient<Channel>);

impl RemoteRules {
    pub fn new(channel: Channel) -> Self {
        Self(RulesServiceClient::new(channel).max_decoding_message_size(MAX_MESSAGE_BYTES))
    }
}

#[tonic::async_trait]
impl Rules for RemoteRules {
    async fn resolve(&self, scene: &Scene, command: &Command) -> Result<Outcome> {
        let (mut client, scene) = (self.0.clone(), Some(scene.clone()));
        macro_rules! call {
            ($($family:ident => $method:ident($request:ident)),*) => {
                match command.family.clone() {
                    $(Some(Family::$family(command)) => {
                        client.$method($request { command: Some(command), scene }).await?.into_inner().outcome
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
            Prompt => prompt(PromptRequest),
            Gm => gm(GmRequest)
        );
        Ok(outcome.unwrap_or_default())
    }

    async fn consult(&self, scene: &Scene, query: &Query) -> Result<ConsultResponse> {
        let request = ConsultRequest { query: Some(query.clone()), scene: Some(scene.clone()) };
        Ok(self.0.clone().consult(request).await?.into_inner())
    }
}

/// The session service in another process.
pub struct RemoteSession(SessionServiceClient<Channel>);

impl RemoteSession {
    pub fn new(channel: Channel) -> Self {
        Self(SessionServiceClient::new(channel).max_decoding_message_size(MAX_MESSAGE_BYTES))
    }
}

macro_rules! forward {
    ($($method:ident($request:ty) -> $response:ty),*) => {
        #[tonic::async_trait]
        impl SessionService for RemoteSession {
            type WatchStream = Updates;

            async fn watch(&self, request: Request<WatchRequest>) -> Result<Response<Updates>, Status> {
                Ok(self.0.clone().watch(request).await?.map(StreamExt::boxed))
            }

            $(async fn $method(&self, request: Request<$request>) -> Result<Response<$response>, Status> {
                self.0.clone().$method(request).await
            })*
        }
    };
}

forward!(
    create_table(CreateTableRequest) -> CreateTableResponse,
    get_table(GetTableRequest) -> GetTableResponse,
    request_seat(RequestSeatRequest) -> RequestSeatResponse,
    create_seat(CreateSeatRequest) -> CreateSeatResponse,
    update_seat(UpdateSeatRequest) -> UpdateSeatResponse,
    revoke_seat(RevokeSeatRequest) -> RevokeSeatResponse,
    pause_table(PauseTableRequest) -> PauseTableResponse,
    attend(AttendRequest) -> AttendResponse,
    execute(ExecuteRequest) -> ExecuteResponse,
    ask(AskRequest) -> AskResponse,
    list_commits(ListCommitsRequest) -> ListCommitsResponse,
    get_initiative(GetInitiativeRequest) -> GetInitiativeResponse,
    list_conditions(ListConditionsRequest) -> ListConditionsResponse
);
