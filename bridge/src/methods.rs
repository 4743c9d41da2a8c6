//! The session methods that a frame may name. Every other `type` is a verb from the descriptors.

use dreadtable_proto::{
    Result, Session, limits, locales, refusal,
    v1::{Commit, *},
    verbs,
};
use futures_util::future::BoxFuture;
use prost_reflect::MessageDescriptor;
use tonic::{Extensions, Request, Response, metadata::MetadataMap};

use crate::json;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Access {
    Seat,
    /// It takes no seat's token, though it may take a key.
    Anyone,
}

pub(crate) struct Method {
    pub name: &'static str,
    pub rpc: &'static str,
    pub access: Access,
    pub takes: fn() -> MessageDescriptor,
    pub gives: fn() -> MessageDescriptor,
    /// From the request's metadata and encoded message to the result's `data`.
    pub call: for<'a> fn(&'a Session, MetadataMap, Vec<u8>) -> BoxFuture<'a, Result<String>>,
}

impl Method {
    pub(crate) fn takes_a_file(&self) -> bool {
        (self.takes)().get_field_by_name("part").is_some()
    }
}

pub(crate) fn with_metadata<T>(metadata: MetadataMap, message: T) -> Request<T> {
    Request::from_parts(metadata, Extensions::default(), message)
}

/// Whether a bearer token is the admin key.
pub(crate) async fn is_admin(session: &Session, key: &str) -> bool {
    let Ok(request) = authorized(Some(key), ListTenantsRequest::default()) else { return false };
    session.list_tenants(request).await.is_ok()
}

pub(crate) fn authorized<T>(token: Option<&str>, message: T) -> Result<Request<T>> {
    let mut request = Request::new(message);
    if let Some(token) = token {
        let header = format!("Bearer {token}").parse().ok().filter(|_| token.len() <= 512);
        let header = header.ok_or_else(|| refusal!(Unauthenticated, "BAD_TOKEN.malformed"))?;
        request.metadata_mut().insert("authorization", header);
    }
    Ok(request)
}

/// Whose token it is.
pub(crate) async fn seat_of(session: &Session, token: &str) -> Result<Seat> {
    Ok(look_up(session, token).await?.into_inner().seat.unwrap_or_default())
}

/// The language of the token's table.
pub(crate) async fn language_of(session: &Session, token: &str) -> Result<&'static str> {
    Ok(locales::of_response(&look_up(session, token).await?))
}

async fn look_up(session: &Session, token: &str) -> Result<Response<GetTableResponse>> {
    let mut request = authorized(Some(token), GetTableRequest {})?;
    request.metadata_mut().insert(limits::SEAT_ONLY, 1.into());
    Ok(session.get_table(request).await?)
}

macro_rules! methods {
    ($($name:literal for $access:ident => $rpc:ident as $method:ident($takes:ty) -> $gives:ty $(, in $field:ident)?;)*) => {
        &[$(Method {
            name: $name,
            rpc: stringify!($rpc),
            access: Access::$access,
            takes: verbs::descriptor::<$takes>,
            gives: verbs::descriptor::<$gives>,
            call: |session, metadata, data| Box::pin(async move {
                let message = dreadtable_proto::json::decode::<$takes>(&data)?;
                drop(data);
                let response = session.$method(with_metadata(metadata, message.into())).await?.into_inner();
                json::write::<$gives>(&response$(.$field.unwrap_or_default())?)
            }),
        }),*]
    };
}

pub(crate) const METHODS: &[Method] = methods! {
    "table.create" for Anyone => CreateTable as create_table(CreateTableRequest) -> CreateTableResponse;
    "table.get" for Seat => GetTable as get_table(GetTableRequest) -> GetTableResponse;
    "table.list" for Anyone => ListTables as list_tables(ListTablesRequest) -> ListTablesResponse;
    "table.delete" for Anyone => DeleteTable as delete_table(DeleteTableRequest) -> DeleteTableResponse;
    "table.recover" for Anyone => RecoverTable as recover_table(RecoverTableRequest) -> RecoverTableResponse;
    "table.check" for Anyone => CheckTable as check_table(CheckTableRequest) -> CheckTableResponse;
    "table.back-up" for Anyone => BackUpTable as back_up_table(BackUpTableRequest) -> BackUpTableResponse;
    "table.restore" for Anyone => RestoreTable as restore_table(RestoreTableRequest) -> RestoreTableResponse;
    "table.rename" for Seat => RenameTable as rename_table(RenameTableRequest) -> Commit, in commit;
    "table.remove" for Seat => RemoveTable as remove_table(RemoveTableRequest) -> RemoveTableResponse;
    "campaign.download" for Seat => DownloadCampaign as download_campaign(DownloadCampaignRequest) -> DownloadCampaignResponse;
    "campaign.load" for Seat => LoadCampaign as load_campaign(LoadCampaignRequest) -> LoadCampaignResponse;
    "tenant.update" for Anyone => UpdateTenant as update_tenant(UpdateTenantRequest) -> UpdateTenantResponse;
    "tenant.create" for Anyone => CreateTenant as create_tenant(CreateTenantRequest) -> CreateTenantResponse;
    "tenant.list" for Anyone => ListTenants as list_tenants(ListTenantsRequest) -> ListTenantsResponse;
    "tenant.revoke" for Anyone => RevokeTenant as revoke_tenant(RevokeTenantRequest) -> RevokeTenantResponse;
    "table.history" for Seat => ListCommits as list_commits(ListCommitsRequest) -> ListCommitsResponse;
    "table.pause" for Seat => PauseTable as pause_table(PauseTableRequest) -> Commit, in commit;
    "table.simulate" for Seat => Simulate as simulate(Simulation) -> Forecast, in forecast;
    "seat.attend" for Seat => Attend as attend(AttendRequest) -> AttendResponse;
    "seat.request" for Anyone => RequestSeat as request_seat(RequestSeatRequest) -> RequestSeatResponse;
    "seat.create" for Seat => CreateSeat as create_seat(CreateSeatRequest) -> CreateSeatResponse;
    "seat.update" for Seat => UpdateSeat as update_seat(UpdateSeatRequest) -> Commit, in commit;
    "seat.renew" for Seat => RenewSeat as renew_seat(RenewSeatRequest) -> RenewSeatResponse;
    "seat.revoke" for Seat => RevokeSeat as revoke_seat(RevokeSeatRequest) -> Commit, in commit;
    "token.create" for Seat => CreateToken as create_token(CreateTokenRequest) -> CreateTokenResponse;
    "token.revoke" for Seat => RevokeToken as revoke_token(RevokeTokenRequest) -> RevokeTokenResponse;
    "webhook.create" for Seat => CreateWebhook as create_webhook(CreateWebhookRequest) -> CreateWebhookResponse;
    "webhook.remove" for Seat => RemoveWebhook as remove_webhook(RemoveWebhookRequest) -> RemoveWebhookResponse;
    "initiative.get" for Seat => GetInitiative as get_initiative(GetInitiativeRequest) -> GetInitiativeResponse;
    "conditions.list" for Seat => ListConditions as list_conditions(ListConditionsRequest) -> ListConditionsResponse;
};
