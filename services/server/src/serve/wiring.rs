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
use dreadtable_session::{Storage, Tables};
use tonic::{
    service::Routes,
    transport::{Channel, Endpoint},
};

use super::{Options, Service, health::Readiness};
use crate::failure::{Failure, Result};

pub(super) struct Server {
    pub routes: Router,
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
            Arc::new(RemoteRules::new(readiness.upstream.insert(channel("rules", &options.rules)?).clone()))
        };
        let storage;
        (storage, store) = open_store(options)?;
        let tables = readiness.tables.insert(Tables::new(storage, rules, options.limits(), admin_key)).clone();
        grpc.add_service(SessionServiceServer::new(tables).max_decoding_message_size(MAX_MESSAGE_BYTES));
        readiness.services.push(session_service_server::SERVICE_NAME);
    }
    let (tables, mut bridge) = (readiness.tables.clone(), None);
    if runs(Service::Bridge) {
        let session: Arc<Session> = match tables.clone() {
            Some(tables) => Arc::new(tables),
            None => {
                Arc::new(RemoteSession::new(readiness.upstream.insert(channel("session", &options.session)?).clone()))
            }
        };
        if tables.is_none() && is_exposed && !options.open && !has_admin_key(&*session).await? {
            return Err(unguarded(options));
        }
        bridge = Some(Bridge::new(session).at(site));
    }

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
    let routes = grpc.routes().into_axum_router().merge(readiness.routes());
    let routes = bridge.iter().fold(routes, |routes, bridge| routes.merge(bridge.routes())).fallback(not_found);
    Ok(Server { routes, store, tables, bridge })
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

fn open_store(options: &Options) -> Result<(Storage, String)> {
    if let Some(url) = &options.redis {
        return Ok((Storage::redis(url, options.retention())?, "Redis".to_owned()));
    }
    let usual = || Some(directories::ProjectDirs::from("", "", "dreadtable")?.data_dir().to_owned());
    let folder = options.data.clone().or_else(usual);
    let folder =
        folder.ok_or_else(|| Failure::BadInput("There is no home folder. Name a folder with --data.".into()))?;
    Ok((Storage::embedded(&folder, options.retention())?, folder.display().to_string()))
}

/// Connects when it is first used, so that the services can start in any order.
fn channel(service: &str, address: &Option<String>) -> Result<Channel> {
    let bad = || Failure::BadInput(format!("Say where the {service} service is, as in --{service} 127.0.0.1:8667."));
    let address = address.as_deref().ok_or_else(bad)?.trim_start_matches("http://");
    let endpoint =
        Endpoint::from_shared(format!("http://{address}")).ok().filter(|_| !address.contains("://")).ok_or_else(bad)?;
    let endpoint = endpoint.connect_timeout(Duration::from_secs(2)).timeout(Duration::from_secs(15));
    Ok(endpoint.http2_keep_alive_interval(Duration::from_secs(15)).connect_lazy())
}
