//! One command is one trace, across the three services.

use std::{
    collections::BTreeMap,
    sync::{Arc, Mutex},
};

use opentelemetry_proto::tonic::collector::trace::v1::{
    ExportTraceServiceRequest, ExportTraceServiceResponse,
    trace_service_server::{TraceService, TraceServiceServer},
};
use serde_json::json;
use tonic::{Request, Response, Status};

use crate::support::{Group, Process, eventually};

#[derive(Clone, Default)]
struct Collector(Arc<Mutex<Vec<ExportTraceServiceRequest>>>);

#[tonic::async_trait]
impl TraceService for Collector {
    async fn export(
        &self,
        request: Request<ExportTraceServiceRequest>,
    ) -> Result<Response<ExportTraceServiceResponse>, Status> {
        self.0.lock().unwrap().push(request.into_inner());
        Ok(Response::new(ExportTraceServiceResponse::default()))
    }
}

impl Collector {
    /// The names from each span up to its root.
    fn chains(&self) -> Vec<String> {
        let all = self.0.lock().unwrap();
        let scopes = all.iter().flat_map(|it| &it.resource_spans).flat_map(|it| &it.scope_spans);
        let spans: BTreeMap<_, _> = scopes.flat_map(|it| &it.spans).map(|span| (&span.span_id, span)).collect();
        let chain = |leaf| {
            std::iter::successors(Some(leaf), |span: &&&opentelemetry_proto::tonic::trace::v1::Span| {
                spans.get(&span.parent_span_id)
            })
        };
        spans.values().map(|leaf| chain(leaf).map(|span| span.name.as_str()).collect::<Vec<_>>().join(" < ")).collect()
    }
}

#[tokio::test]
async fn a_command_is_traced_from_the_bridge_to_the_rules_and_the_store() {
    let (collector, listener) = (Collector::default(), tokio::net::TcpListener::bind("127.0.0.1:0").await.unwrap());
    let url = format!("http://{}", listener.local_addr().unwrap());
    let routes = tonic::service::Routes::new(TraceServiceServer::new(collector.clone())).into_axum_router();
    tokio::spawn(axum::serve(listener, routes).into_future());
    let folder = tempfile::tempdir().unwrap();
    let rules = Process::serve(&["rules", "--otlp", &url]);
    let session = Process::serve(&[
        "session",
        "--otlp",
        &url,
        "--rules",
        &rules.address,
        "--data",
        folder.path().to_str().unwrap(),
    ]);
    let bridge = Process::serve(&["bridge", "--otlp", &url, "--session", &session.address]);

    let mut group = Group::gather(&bridge.address).await;
    group.gm.must("roll.formula", json!({ "formula": "1d6 # the cellar" })).await;
    let through = "commit < dreadtable.v1.SessionService/Execute < roll.formula";
    for leaf in ["dreadtable.v1.RulesService/Roll", "store"] {
        eventually(async || collector.chains().contains(&format!("{leaf} < {through}"))).await;
    }
    let sent = format!("{:?}", collector.0.lock().unwrap());
    assert!(
        ["dreadtable-rules", "dreadtable-session", "dreadtable-bridge"].iter().all(|service| sent.contains(service))
    );
    assert!(!sent.contains(group.gm.token.rsplit('.').next().unwrap()) && !sent.contains("the cellar"));
}
