//! `/healthz`, `/readyz` and gRPC health, all from one question: would a command get through?

use std::{
    sync::{Arc, atomic::Ordering::Relaxed},
    time::Duration,
};

use axum::{Router, extract::State, http::StatusCode, routing::get};
use dreadtable_proto::Replicas;
use dreadtable_session::Tables;
use futures_util::{StreamExt, stream, stream::BoxStream};
use tokio_util::sync::CancellationToken;
use tonic::{Request, Response, Status};
use tonic_health::pb::{
    HealthCheckRequest, HealthCheckResponse, health_check_response::ServingStatus, health_server::Health,
};

#[derive(Clone, Default)]
pub(super) struct Readiness {
    /// The gRPC services of this process.
    pub services: Vec<&'static str>,
    pub tables: Option<Tables>,
    /// The service in another process that this one calls.
    pub upstream: Option<Arc<Replicas>>,
    /// Cancelled on SIGTERM.
    pub stopping: CancellationToken,
}

impl Readiness {
    pub(super) fn routes(self) -> Router {
        let ready = |State(readiness): State<Self>| async move {
            match readiness.why_not_ready().await {
                Some(reason) => (StatusCode::SERVICE_UNAVAILABLE, reason),
                None => (StatusCode::OK, "ready\n"),
            }
        };
        Router::new().route("/healthz", get("ok\n")).route("/readyz", get(ready)).with_state(self)
    }

    async fn why_not_ready(&self) -> Option<&'static str> {
        if self.stopping.is_cancelled() {
            return Some("the server is stopping\n");
        }
        if let Some(tables) = &self.tables
            && tables.ready().await.is_err()
        {
            return Some("the store cannot be reached, or cannot write\n");
        }
        let is_serving = self.upstream.as_ref()?.all().iter().any(|replica| replica.is_serving.load(Relaxed));
        (!is_serving).then_some("the service behind this one is not ready\n")
    }

    async fn status(&self, service: &str) -> HealthCheckResponse {
        let status = match service {
            _ if !service.is_empty() && !self.services.contains(&service) => ServingStatus::ServiceUnknown,
            _ if self.why_not_ready().await.is_some() => ServingStatus::NotServing,
            _ => ServingStatus::Serving,
        };
        HealthCheckResponse { status: status.into() }
    }
}

#[tonic::async_trait]
impl Health for Readiness {
    type WatchStream = BoxStream<'static, Result<HealthCheckResponse, Status>>;

    async fn check(&self, request: Request<HealthCheckRequest>) -> Result<Response<HealthCheckResponse>, Status> {
        match self.status(&request.get_ref().service).await {
            health if health.status() == ServingStatus::ServiceUnknown => Err(Status::not_found("no such service")),
            health => Ok(Response::new(health)),
        }
    }

    async fn watch(&self, request: Request<HealthCheckRequest>) -> Result<Response<Self::WatchStream>, Status> {
        let start = (self.clone(), request.into_inner().service, None);
        let changes = stream::unfold(start, |(readiness, service, last)| async move {
            loop {
                match readiness.status(&service).await {
                    // An open stream would hold the server up as it stops.
                    health if Some(health) == last && readiness.stopping.is_cancelled() => return None,
                    health if Some(health) == last => tokio::time::sleep(Duration::from_secs(1)).await,
                    health => return Some((Ok(health), (readiness, service, Some(health)))),
                }
            }
        });
        Ok(Response::new(changes.boxed()))
    }
}
