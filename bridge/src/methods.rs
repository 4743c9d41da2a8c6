//! The session methods that a frame may name. Every other `type` is a verb from the descriptors.

use dreadtable_proto::{
    Result, Session, refusal,
    v1::{Commit, *},
    verbs,
};
use futures_util::future::BoxFuture;
use prost_reflect::{DynamicMessage, MessageDescriptor};
use tonic::Request;

use crate::json;

pub(crate) struct Method {
    pub name: &'static str,
    pub rpc: &'static str,
    pub takes: fn() -> MessageDescriptor,
    pub gives: fn() -> MessageDescriptor,
    /// From the bearer token and the request to the result's `data`.
    pub call: for<'a> fn(&'a Session, Option<&'a str>, DynamicMessage) -> BoxFuture<'a, Result<String>>,
}

pub(crate) fn authorized<T>(token: Option<&str>, message: T) -> Result<Request<T>> {
    let mut request = Request::new(message);
    if let Some(token) = token {
        let header = format!("Bearer {token}").parse().ok().filter(|_| token.len() <= 512);
        let header = header.ok_or_else(|| refusal!(Unauthenticated, "BAD_TOKEN", "This is no token."))?;
        request.metadata_mut().insert("authorization", header);
    }
    Ok(request)
}

macro_rules! methods {
    ($($name:literal => $rpc:ident as $method:ident($takes:ty) -> $gives:ty $(, in $field:ident)?;)*) => {
        &[$(Method {
            name: $name,
            rpc: stringify!($rpc),
            takes: verbs::descriptor::<$takes>,
            gives: verbs::descriptor::<$gives>,
            call: |session, token, data| Box::pin(async move {
                let response = session.$method(authorized(token, dreadtable_proto::json::typed::<$takes>(&data)?.into())?).await?.into_inner();
                json::write::<$gives>(&response$(.$field.unwrap_or_default())?)
            }),
        }),*]
    };
}

pub(crate) const METHODS: &[Method] = methods! {
    "table.create" => CreateTable as create_table(CreateTableRequest) -> CreateTableResponse;
    "table.get" => GetTable as get_table(GetTableRequest) -> GetTableResponse;
    "table.list" => ListTables as list_tables(ListTablesRequest) -> ListTablesResponse;
    "table.delete" => DeleteTable as delete_table(DeleteTableRequest) -> DeleteTableResponse;
    "tenant.create" => CreateTenant as create_tenant(CreateTenantRequest) -> CreateTenantResponse;
    "tenant.list" => ListTenants as list_tenants(ListTenantsRequest) -> ListTenantsResponse;
    "tenant.revoke" => RevokeTenant as revoke_tenant(RevokeTenantRequest) -> RevokeTenantResponse;
    "table.history" => ListCommits as list_commits(ListCommitsRequest) -> ListCommitsResponse;
    "table.pause" => PauseTable as pause_table(PauseTableRequest) -> Commit, in commit;
    "table.simulate" => Simulate as simulate(Simulation) -> Forecast, in forecast;
    "seat.attend" => Attend as attend(AttendRequest) -> AttendResponse;
    "seat.request" => RequestSeat as request_seat(RequestSeatRequest) -> RequestSeatResponse;
    "seat.create" => CreateSeat as create_seat(CreateSeatRequest) -> CreateSeatResponse;
    "seat.update" => UpdateSeat as update_seat(UpdateSeatRequest) -> Commit, in commit;
    "seat.revoke" => RevokeSeat as revoke_seat(RevokeSeatRequest) -> Commit, in commit;
    "initiative.get" => GetInitiative as get_initiative(GetInitiativeRequest) -> GetInitiativeResponse;
    "conditions.list" => ListConditions as list_conditions(ListConditionsRequest) -> ListConditionsResponse;
};
