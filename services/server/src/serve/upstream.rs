//! Finding a service's replicas, and following them as they come and go.

use std::{
    collections::HashSet,
    net::SocketAddr,
    sync::{Arc, atomic::Ordering::Relaxed},
    time::Duration,
};

use dreadtable_proto::{Replica, Replicas};
use futures_util::future::join_all;
use tokio::{sync::watch, time::timeout};
use tonic::transport::{ClientTlsConfig, Endpoint};
use tonic_health::pb::{HealthCheckRequest, health_check_response::ServingStatus, health_client::HealthClient};

use super::telemetry;
use crate::failure::{Failure, Result};

const REFRESH_INTERVAL: Duration = Duration::from_secs(1);
const TIMEOUT: Duration = Duration::from_secs(2);
/// A replica that is frozen fails the calls on it after this, and they go elsewhere.
const KEEP_ALIVE_TIMEOUT: Duration = Duration::from_secs(4);
/// A client that does not read stalls its own stream's window, which must leave room for all the others.
const STREAM_WINDOW: u32 = 256 << 10;
const CONNECTION_WINDOW: u32 = (1 << 31) - 1;

struct Discovery {
    service: &'static str,
    /// Each `host:port`, with the replicas that it last stood for.
    names: Vec<(String, Vec<Arc<Replica>>)>,
    tls: Option<watch::Receiver<ClientTlsConfig>>,
    /// The replicas whose connections were made with older certificates.
    outdated: HashSet<SocketAddr>,
    replicas: Arc<Replicas>,
}

/// Nothing need be up yet, so the services can start in any order.
pub(super) async fn follow(
    service: &'static str,
    names: &[String],
    deadline: Duration,
    tls: Option<watch::Receiver<ClientTlsConfig>>,
) -> Result<Arc<Replicas>> {
    let names: Vec<&str> =
        names.iter().map(|name| name.trim().trim_start_matches("http://").trim_end_matches('/')).collect();
    let has_port = |name: &&str| {
        name.rsplit_once(':').is_some_and(|(host, port)| !host.contains('/') && port.parse::<u16>().is_ok())
    };
    if names.is_empty() || !names.iter().all(has_port) {
        return Err(Failure::BadInput(format!(
            "Say where the {service} service is, as in --{service} 127.0.0.1:8667."
        )));
    }
    let replicas = Arc::new(Replicas::new(service, deadline, telemetry::pass_trace_on));
    let names = names.into_iter().map(|name| (name.to_owned(), Vec::new())).collect();
    let mut discovery = Discovery { service, names, tls, outdated: HashSet::new(), replicas: replicas.clone() };
    discovery
        .replica(&discovery.names[0].0, ([0, 0, 0, 0], 0).into())
        .map_err(|cause| Failure::BadInput(format!("The mutual TLS files cannot be used: {cause:?}")))?;
    discovery.refresh().await;
    tokio::spawn(async move {
        loop {
            tokio::time::sleep(REFRESH_INTERVAL).await;
            discovery.refresh().await;
        }
    });
    Ok(replicas)
}

impl Discovery {
    fn replica(&self, name: &str, address: SocketAddr) -> Result<Arc<Replica>, tonic::transport::Error> {
        let host = name.rsplit_once(':').map_or(name, |(host, _)| host).trim_matches(['[', ']']).trim_end_matches('.');
        let endpoint = match self.tls.as_ref().map(|tls| tls.borrow().clone()) {
            Some(tls) => Endpoint::from_shared(format!("https://{address}"))?
                .tls_config(tls.domain_name(host).timeout(TIMEOUT))?,
            None => Endpoint::from_shared(format!("http://{address}"))?,
        };
        let endpoint = endpoint
            .connect_timeout(TIMEOUT)
            .http2_keep_alive_interval(REFRESH_INTERVAL)
            .keep_alive_timeout(KEEP_ALIVE_TIMEOUT);
        let endpoint =
            endpoint.initial_stream_window_size(STREAM_WINDOW).initial_connection_window_size(CONNECTION_WINDOW);
        Ok(Arc::new(Replica { address, channel: endpoint.connect_lazy(), is_serving: false.into() }))
    }

    /// Connects anew with the new certificates. A replica keeps its old connection until the new one works.
    async fn renew_connections(&mut self) {
        if self.tls.as_mut().is_some_and(|tls| tls.borrow_and_update().has_changed()) {
            self.outdated = self.names.iter().flat_map(|(_, replicas)| replicas).map(|it| it.address).collect();
        }
        for (index, (name, replicas)) in self.names.clone().into_iter().enumerate() {
            for (place, old) in replicas.iter().enumerate() {
                if self.outdated.contains(&old.address)
                    && let Ok(new) = self.replica(&name, old.address)
                    && self.check(&new).await
                {
                    self.outdated.remove(&old.address);
                    self.names[index].1[place] = new;
                }
            }
        }
    }

    async fn refresh(&mut self) {
        self.renew_connections().await;
        for index in 0..self.names.len() {
            let (name, known) = self.names[index].clone();
            // While a name has no answer, what it last stood for is the best guess.
            let Ok(Ok(addresses)) = timeout(TIMEOUT, tokio::net::lookup_host(&name)).await else { continue };
            let replica = |address| {
                known.iter().find(|it| it.address == address).cloned().or_else(|| self.replica(&name, address).ok())
            };
            self.names[index].1 = addresses.filter_map(replica).collect();
        }
        let all: Vec<_> = self.names.iter().flat_map(|(_, replicas)| replicas.clone()).collect();
        self.replicas.replace(all.clone());
        let serving =
            join_all(all.iter().map(|replica| self.check(replica))).await.into_iter().filter(|is| *is).count();
        metrics::gauge!("dreadtable_upstream_replicas", "service" => self.service).set(serving as f64);
    }

    async fn check(&self, replica: &Replica) -> bool {
        let mut health = HealthClient::new(replica.channel.clone());
        let answer = timeout(TIMEOUT, health.check(HealthCheckRequest::default())).await;
        let is_serving = matches!(&answer, Ok(Ok(health)) if health.get_ref().status() == ServingStatus::Serving);
        if replica.is_serving.swap(is_serving, Relaxed) != is_serving {
            tracing::info!(service = self.service, address = %replica.address, is_serving, "a replica has changed");
        }
        if let Ok(Err(cause)) = answer {
            tracing::debug!(service = self.service, address = %replica.address, ?cause, "a replica does not answer");
        }
        is_serving
    }
}
