//! Which services a process runs, and how they reach each other. Nothing else differs between the arrangements.

use std::{sync::Arc, time::Duration};

use axum::{
    Router,
    http::{HeaderMap, StatusCode, header},
    middleware,
    response::{IntoResponse, Response},
};
use dreadtable_bridge::{Bridge, Site};
use dreadtable_proto::{
    DESCRIPTORS, MAX_MESSAGE_BYTES, RemoteRules, RemoteSession, Replicas, Rules,
    records::{FORMAT, FORMAT_HEADER},
    v1::{
        rules_service_server, rules_service_server::RulesServiceServer, session_service_server,
        session_service_server::SessionServiceServer,
    },
};
use dreadtable_rules::{PublicReferee, Referee};
use dreadtable_session::Tables;
use tonic::service::{Routes, RoutesBuilder};
use tonic_health::pb::health_server::HealthServer;

use super::{
    grpc_gate::{self, Gate, MAX_OTHER_BYTES},
    health::Readiness,
    options::{Options, Service},
    telemetry, upstream,
};
use crate::failure::{Failure, Result};

/// For one call with all of its attempts. The outer one leaves the inner one time to fail by name.
const RULES_DEADLINE: Duration = Duration::from_secs(20);
const SESSION_DEADLINE: Duration = Duration::from_secs(25);

pub(super) struct Server {
    pub routes: Router,
    pub readiness: Readiness,
    /// Where the tables are, for the operator.
    pub store: String,
    pub tables: Option<Tables>,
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

pub(super) async fn wire(options: &Options, site: Site) -> Result<Server> {
    let runs = |service| options.service.is_none_or(|only| only == service);
    let admin_key = key("admin key", &options.admin_key)?;
    let rules_key = key("rules key", &options.rules_key)?;
    let needs_admin_key = !site.is_loopback && !options.open;
    let mut grpc = Routes::builder();
    let mut readiness = Readiness::default();
    let mut store = String::new();

    if runs(Service::Rules) {
        grpc.add_service(RulesServiceServer::new(Referee).max_decoding_message_size(MAX_MESSAGE_BYTES));
        readiness.services.push(rules_service_server::SERVICE_NAME);
    }

    if runs(Service::Session) {
        if needs_admin_key && admin_key.is_none() {
            return Err(unguarded(options));
        }
        let rules = if runs(Service::Rules) {
            Arc::new(Referee)
        } else {
            let replicas = follow_rules(options).await?;
            remote_rules(readiness.upstream.insert(replicas).clone(), rules_key.as_deref())?
        };
        let storage;
        (storage, store) = options.store.open()?;
        let tables = Tables::new(storage, rules, options.limits.of_tables(), admin_key.clone());
        options.limits.expire_after.map(|idle| tokio::spawn(expire(tables.clone(), idle.into())));
        tokio::spawn(tables.send_webhooks(Arc::new(options.webhooks())));
        grpc.add_service(SessionServiceServer::new(tables.clone()).max_decoding_message_size(MAX_MESSAGE_BYTES));
        readiness.services.push(session_service_server::SERVICE_NAME);
        readiness.tables = Some(tables);
    }

    let mut bridge = None;
    if runs(Service::Bridge) {
        let plain = new_bridge(options, &mut readiness).await?.at(site.clone(), options.limits.patience());
        let bridge = bridge.insert(match rules_for_bridge(options, rules_key.as_deref()).await? {
            Some(rules) => plain.with_rules(rules, rules_key.clone()),
            None => plain,
        });
        if needs_admin_key && !wait_for_admin_key(bridge).await? {
            return Err(unguarded(options));
        }
        if let Some(url) = &options.public_url {
            tokio::spawn(warn_if_keyless(bridge.clone(), url.clone()));
        }
    }

    let tables = readiness.tables.clone();
    let gate = Gate {
        keyless_site: (site.is_loopback && tables.is_some() && admin_key.is_none()).then_some(site),
        tables: tables.clone(),
        rules_key,
        patience: options.limits.patience().send,
    };
    let routes = grpc_routes(grpc, &readiness, gate)?.merge(readiness.clone().routes());
    let routes = bridge.iter().fold(routes, |routes, bridge| routes.merge(bridge.routes())).fallback(not_found);
    Ok(Server { routes, readiness, store, tables, bridge })
}

async fn follow_rules(options: &Options) -> Result<Arc<Replicas>> {
    upstream::follow("rules", &options.rules, RULES_DEADLINE, options.tls.clients()?).await
}

/// For rolls with no table. A bridge is ready without them.
async fn rules_for_bridge(options: &Options, key: Option<&str>) -> Result<Option<Arc<dyn Rules>>> {
    Ok(match options.service {
        None => Some(Arc::new(PublicReferee)),
        Some(_) if options.rules.is_empty() => None,
        Some(_) => Some(remote_rules(follow_rules(options).await?, key)?),
    })
}

fn remote_rules(replicas: Arc<Replicas>, key: Option<&str>) -> Result<Arc<dyn Rules>> {
    let rules = RemoteRules::new(replicas);
    Ok(Arc::new(match key {
        Some(key) => rules.with_key(key).map_err(|refusal| Failure::BadInput(format!("--rules-key: {refusal}")))?,
        None => rules,
    }))
}

async fn new_bridge(options: &Options, readiness: &mut Readiness) -> Result<Bridge> {
    if let Some(tables) = readiness.tables.clone() {
        return Ok(Bridge::beside(tables));
    }
    let replicas = upstream::follow("session", &options.session, SESSION_DEADLINE, options.tls.clients()?).await?;
    Ok(Bridge::new(Arc::new(RemoteSession::new(readiness.upstream.insert(replicas).clone()))))
}

/// Adds reflection and health to our own services, and puts all of them behind the gate.
fn grpc_routes(ours: RoutesBuilder, readiness: &Readiness, gate: Gate) -> Result<Router> {
    let ours = ours.routes().into_axum_router();
    let name_the_format = async |mut response: Response| {
        response.headers_mut().insert(FORMAT_HEADER, FORMAT.into());
        response
    };
    let layers = (middleware::from_fn(telemetry::observe_rpc), middleware::map_response(name_the_format));
    let ours = if ours.has_routes() { ours.route_layer(layers) } else { ours };
    let reflection = || {
        let builder = tonic_reflection::server::Builder::configure()
            .register_encoded_file_descriptor_set(DESCRIPTORS)
            .register_encoded_file_descriptor_set(tonic_health::pb::FILE_DESCRIPTOR_SET);
        let names = readiness.services.iter().copied().chain(["grpc.health.v1.Health"]);
        names.fold(builder, |builder, name| builder.with_service_name(name))
    };
    let failed = |cause: tonic_reflection::server::Error| Failure::Failed(cause.to_string());

    let mut all = RoutesBuilder::from(ours);
    all.add_service(reflection().build_v1().map_err(failed)?.max_decoding_message_size(MAX_OTHER_BYTES));
    all.add_service(reflection().build_v1alpha().map_err(failed)?.max_decoding_message_size(MAX_OTHER_BYTES));
    all.add_service(HealthServer::new(readiness.clone()).max_decoding_message_size(MAX_OTHER_BYTES));
    Ok(all.routes().into_axum_router().route_layer(middleware::from_fn_with_state(Arc::new(gate), grpc_gate::admit)))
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

fn key(name: &str, given: &Option<String>) -> Result<Option<String>> {
    match given.as_deref().map(str::trim) {
        Some("") => Err(Failure::BadInput(format!("The {name} is empty. Give one, or leave it out."))),
        key => Ok(key.map(str::to_owned)),
    }
}

fn unguarded(options: &Options) -> Failure {
    Failure::BadInput(format!(
        "Anyone who reaches {} could make tables. Give the session service an --admin-key, or say --open.",
        options.listen()
    ))
}

/// Whether the session service has one. It may start after the bridge.
async fn wait_for_admin_key(bridge: &Bridge) -> Result<bool> {
    for _ in 0..120 {
        match bridge.has_admin_key().await {
            Ok(has_key) => return Ok(has_key),
            Err(_) => tokio::time::sleep(Duration::from_millis(500)).await,
        }
    }
    Err(Failure::Failed("The session service does not answer, so it is unknown whether it has an admin key.".into()))
}

async fn warn_if_keyless(bridge: Bridge, url: String) {
    if let Ok(false) = wait_for_admin_key(&bridge).await {
        tracing::warn!("There is no admin key, so anyone who reaches {url} can make tables. Set --admin-key.");
    }
}
