//! Logs, metrics and traces.

use std::{
    io::IsTerminal,
    time::{Duration, Instant},
};

use axum::{Router, extract::Request, middleware::Next, response::Response, routing::get};
use clap::{Args, ValueEnum};
use metrics_exporter_prometheus::{PrometheusBuilder, PrometheusHandle};
use opentelemetry::{propagation::TextMapPropagator, trace::TracerProvider};
use opentelemetry_otlp::{SpanExporter, WithExportConfig, WithTonicConfig};
use opentelemetry_sdk::{Resource, propagation::TraceContextPropagator, trace::SdkTracerProvider};
use tonic::{metadata::MetadataMap, transport::ClientTlsConfig};
use tracing::{Instrument, Level, Metadata};
use tracing_opentelemetry::OpenTelemetrySpanExt;
use tracing_subscriber::{
    EnvFilter, Layer, filter::FilterExt, filter::filter_fn, layer::SubscriberExt, util::SubscriberInitExt,
};

use crate::failure::{Failure, Result};

const BUCKETS: [f64; 12] = [0.0005, 0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1.0, 2.5, 10.0];
const TRACE_HEADER: &str = "traceparent";

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub(super) enum LogFormat {
    Text,
    Json,
}

#[derive(Args)]
#[command(next_help_heading = "Telemetry")]
pub(super) struct TelemetryOptions {
    /// What to log to stderr: error, warn, info, debug, or a filter such as dreadtable_bridge=debug
    #[arg(long, env = "DREADTABLE_LOG", value_name = "FILTER", default_value = "info")]
    log: String,
    /// How to write the log
    #[arg(long, env = "DREADTABLE_LOG_FORMAT", value_name = "FORMAT", default_value = "text")]
    pub log_format: LogFormat,
    /// Send traces to this OpenTelemetry collector by gRPC, such as http://127.0.0.1:4317
    #[arg(long, env = "DREADTABLE_OTLP", value_name = "URL")]
    otlp: Option<String>,
}

pub(super) struct Telemetry {
    metrics: PrometheusHandle,
    traces: Option<SdkTracerProvider>,
}

fn is_ours(metadata: &Metadata) -> bool {
    metadata.target().starts_with("dreadtable")
}

impl Telemetry {
    pub(super) fn start(options: &TelemetryOptions, service: &'static str) -> Result<Self> {
        let bad = |flag: &str, cause: &dyn std::fmt::Display| Failure::BadInput(format!("{flag}: {cause}"));
        let filter = EnvFilter::try_new(&options.log).map_err(|cause| bad("--log", &cause))?;
        // Below info, libraries print frames and headers, and with them tokens.
        let is_safe = filter_fn(|metadata| is_ours(metadata) || *metadata.level() <= Level::INFO);
        // Without the hints, and with a layer of `None`, every span of every library would be made and thrown away.
        let filter = filter.and(is_safe.with_max_level_hint(Level::TRACE));
        let log = tracing_subscriber::fmt::layer().with_writer(std::io::stderr);
        let log = match options.log_format {
            LogFormat::Json => log.json().flatten_event(true).with_span_list(false).boxed(),
            LogFormat::Text => log.with_ansi(std::io::stderr().is_terminal()).boxed(),
        };

        let exporter = options.otlp.as_ref().map(|url| {
            let builder = SpanExporter::builder().with_tonic().with_endpoint(url);
            let has_tls = url.starts_with("https:");
            if has_tls { builder.with_tls_config(ClientTlsConfig::new().with_native_roots()) } else { builder }.build()
        });
        let traces = exporter.transpose().map_err(|cause| bad("--otlp", &cause))?.map(|exporter| {
            let resource = Resource::builder().with_service_name(service).build();
            SdkTracerProvider::builder().with_resource(resource).with_batch_exporter(exporter).build()
        });
        let spans = traces.as_ref().map(|traces| {
            tracing_opentelemetry::layer()
                .with_tracer(traces.tracer("dreadtable"))
                .with_filter(filter_fn(is_ours).with_max_level_hint(Level::DEBUG))
                .boxed()
        });

        tracing_subscriber::registry()
            .with(Vec::from_iter([log.with_filter(filter).boxed()].into_iter().chain(spans)))
            .init();

        let metrics = PrometheusBuilder::new().set_buckets(&BUCKETS).and_then(PrometheusBuilder::install_recorder);
        let metrics = metrics.map_err(|cause| Failure::Failed(cause.to_string()))?;
        metrics::gauge!("dreadtable_build_info", "version" => env!("CARGO_PKG_VERSION"), "service" => service).set(1);
        // A counter that appeared with its first count would show no increase for it.
        metrics::counter!("dreadtable_connections_refused_total").absolute(0);
        for reason in ["STORE_FULL", "STORE_UNAVAILABLE"] {
            metrics::counter!("dreadtable_store_errors_total", "reason" => reason).absolute(0);
        }

        let upkeep = metrics.clone();
        // Samples pile up until they are sorted into buckets, whether or not anyone scrapes.
        tokio::spawn(async move {
            loop {
                tokio::time::sleep(Duration::from_secs(5)).await;
                upkeep.run_upkeep();
            }
        });
        Ok(Self { metrics, traces })
    }

    pub(super) fn routes(&self) -> Router {
        let metrics = self.metrics.clone();
        Router::new().route("/metrics", get(async move || metrics.render()))
    }

    pub(super) async fn finish(self) {
        let Some(traces) = self.traces else { return };
        tokio::task::spawn_blocking(move || traces.shutdown_with_timeout(Duration::from_secs(1))).await.ok();
    }
}

pub(super) fn pass_trace_on(metadata: &mut MetadataMap) {
    let span = tracing::Span::current();
    let mut headers = std::collections::HashMap::new();
    if span.is_none() {
        return;
    }
    TraceContextPropagator::new().inject_context(&span.context(), &mut headers);
    if let Some(Ok(value)) = headers.get(TRACE_HEADER).map(|value| value.parse()) {
        metadata.insert(TRACE_HEADER, value);
    }
}

/// Times a call to one of our gRPC services, and goes on with its caller's trace.
pub(super) async fn observe_rpc(request: Request, next: Next) -> Response {
    let path = request.uri().path();
    let service = if path.contains("RulesService/") { "rules" } else { "session" };
    let start = Instant::now();
    let span = tracing::debug_span!("rpc", otel.name = &path[1..], otel.kind = "server");
    if let Some(parent) = request.headers().get(TRACE_HEADER).and_then(|value| value.to_str().ok()) {
        let headers = std::collections::HashMap::from([(TRACE_HEADER.to_owned(), parent.to_owned())]);
        span.set_parent(TraceContextPropagator::new().extract(&headers)).ok();
    }
    let response = next.run(request).instrument(span).await;
    metrics::histogram!("dreadtable_rpc_seconds", "service" => service).record(start.elapsed());
    response
}
