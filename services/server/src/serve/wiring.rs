//! Which services a process runs, and how they reach each other. Nothing else differs between the arrangements.

use std::{sync::Arc, time::Duration};

use axum::{
    Router,
    http::{HeaderMap, StatusCode, header},
    response::{IntoResponse, Response},
};
use dreadtable_bridge::{Bridge, Site};
use dreadtable_proto::{
    Code, DESCRIPTORS, MAX_MESSAGE_BYTES, RemoteRules, RemoteSession, Rules, Session,
    v1::{
        CreateTableRequest, rules_service_server, rules_service_server::RulesServiceServer, session_service_server,
        session_service_server::SessionServiceServer,
    },
};
use dreadtable_rules::Referee;
use dreadtable_session::Tables;
use tonic::service::Routes;

use super::{Options, Service, health::Readiness, telemetry, upstream};
use crate::failure::{Failure, Result};

/// For one call with all of its attempts. The outer one leaves the inner one time to fail by name.
const RULES_DEADLINE: Duration = Duration::from_secs(20);
const SESSION_DEADLINE: Duration = Duration::from_secs(25);

pub(super) struct Server {
    pub routes: Router,
    pub readiness: Readiness,
    /// Where the tables are, for the operator.
    pub store: String,
    tables: Option<Tables>,
    bridge: Option<Bridge>,
}

impl Server {
    pub(super) async fn close(&self) {
        if let Some(bridge) = &self.bridge {
            bridge.close().await;
        }
        self.tables.iter().for_each(Tables::close);
    }
}

pub(super) async fn wire(options: &Options, is_exposed: bool, site: Site) -> Result<Server> {
    let runs = |service| options.service.is_none_or(|only| only == service);
    let (mut grpc, mut readiness, mut store) = (Routes::builder(), Readiness::default(), String::new());
    if runs(Service::Rules) {
        grpc.add_service(RulesServiceServer::new(Referee).max_decoding_message_size(MAX_MESSAGE_BYTES));
        readiness.services.push(rules_service_server::SERVICE_NAME);
    }
    if runs(Service::Session) {
        let admin_key = admin_key(options)?;
        if is_exposed && admin_key.is_none() && !options.open {
            return Err(unguarded(options));
        }
        let rules: Arc<dyn Rules> = if runs(Service::Rules) {
            Arc::new(Referee)
        } else {
            let replicas = upstream::follow("rules", &options.rules, RULES_DEADLINE, options.tls.client()?).await?;
            Arc::new(RemoteRules::new(readiness.upstream.insert(replicas).clone()))
        };
        let storage;
        (storage, store) = options.store.open()?;
        let tables =
            readiness.tables.insert(Tables::new(storage, rules, options.limits.of_tables(), admin_key)).clone();
        options.limits.expire_after.map(|idle| tokio::spawn(expire(tables.clone(), idle.into())));
        grpc.add_service(SessionServiceServer::new(tables).max_decoding_message_size(MAX_MESSAGE_BYTES));
        readiness.services.push(session_service_server::SERVICE_NAME);
    }
    let (tables, mut bridge) = (readiness.tables.clone(), None);
    if runs(Service::Bridge) {
        let session: Arc<Session> = match tables.clone() {
            Some(tables) => Arc::new(tables),
            None => {
                let replicas =
                    upstream::follow("session", &options.session, SESSION_DEADLINE, options.tls.client()?).await?;
                Arc::new(RemoteSession::new(readiness.upstream.insert(replicas).clone()))
            }
        };
        if tables.is_none() && is_exposed && !options.open && !has_admin_key(&*session).await? {
            return Err(unguarded(options));
        }
        bridge = Some(Bridge::new(session).at(site, options.limits.patience()));
    }

    let ours = grpc.routes().into_axum_router();
    let ours =
        if ours.has_routes() { ours.route_layer(axum::middleware::from_fn(telemetry::observe_rpc)) } else { ours };
    let mut grpc = tonic::service::RoutesBuilder::from(ours);
    let reflection = || {
        let builder = tonic_reflection::server::Builder::configure()
            .register_encoded_file_descriptor_set(DESCRIPTORS)
            .register_encoded_file_descriptor_set(tonic_health::pb::FILE_DESCRIPTOR_SET);
        let names = readiness.services.iter().copied().chain(["grpc.health.v1.Health"]);
        names.fold(builder, |builder, name| builder.with_service_name(name))
    };
    let failed = |cause: tonic_reflection::server::Error| Failure::Failed(cause.to_string());
    grpc.add_service(reflection().build_v1().map_err(failed)?)
        .add_service(reflection().build_v1alpha().map_err(failed)?);
    grpc.add_service(tonic_health::pb::health_server::HealthServer::new(readiness.clone()));
    let routes = grpc.routes().into_axum_router().merge(readiness.clone().routes());
    let routes = bridge.iter().fold(routes, |routes, bridge| routes.merge(bridge.routes())).fallback(not_found);
    Ok(Server { routes, readiness, store, tables, bridge })
}

async fn expire(tables: Tables, idle: Duration) {
    loop {
        tokio::time::sleep((idle / 4).min(Duration::from_secs(3600))).await;
        if let Err(cause) = tables.expire(idle).await {
            tracing::warn!(%cause, "idle tables could not be expired");
        }
    }
}

async fn not_found(headers: HeaderMap) -> Response {
    if headers.get(header::CONTENT_TYPE).is_some_and(|kind| kind.as_bytes().starts_with(b"application/grpc")) {
        return tonic::Status::unimplemented("This process does not run that service.").into_http();
    }
    (StatusCode::NOT_FOUND, "Nothing is here. The table page is at /, and the reference at /api.\n").into_response()
}

fn admin_key(options: &Options) -> Result<Option<String>> {
    match options.admin_key.as_deref().map(str::trim) {
        Some("") => Err(Failure::BadInput("The admin key is empty. Give one, or leave it out.".into())),
        key => Ok(key.map(str::to_owned)),
    }
}

fn unguarded(options: &Options) -> Failure {
    Failure::BadInput(format!(
        "Anyone who reaches {} could make tables. Give the session service an --admin-key, or say --open.",
        options.listen()
    ))
}

/// The key is the session service's business, so a bridge finds out by asking for a table that cannot be made.
async fn has_admin_key(session: &Session) -> Result<bool> {
    for _ in 0..120 {
        match session
            .create_table(tonic::Request::new(CreateTableRequest::default()))
            .await
            .map_err(|error| error.code())
        {
            Err(Code::Unauthenticated) => return Ok(true),
            Ok(_) | Err(Code::InvalidArgument) => return Ok(false),
            Err(_) => tokio::time::sleep(Duration::from_millis(500)).await,
        }
    }
    Err(Failure::Failed("The session service does not answer, so it is unknown whether it has an admin key.".into()))
}
