//! The flags of `serve`.

use std::time::Duration;

use axum::http::Uri;
use clap::{Args, ValueEnum, builder::BoolishValueParser};
use dreadtable_bridge::Webhooks;

use super::{
    backups::BackupOptions,
    clients::ClientOptions,
    limits::{LimitOptions, duration},
    telemetry::TelemetryOptions,
    tls::TlsOptions,
};
use crate::store::StoreOptions;

pub(crate) const DEFAULT_ADDRESS: &str = "127.0.0.1:8666";
const NO_HOSTS: &str = "none";

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub(super) enum Service {
    /// The games, with no state
    Rules,
    /// Tables, seats and the store
    Session,
    /// Websockets and HTTP
    Bridge,
}

fn url(text: &str) -> Result<String, &'static str> {
    let is_plain = |uri: Uri| matches!(uri.scheme_str(), Some("http" | "https")) && !text.contains(['?', '#', '@']);
    let url = text.parse().is_ok_and(is_plain).then(|| text.trim_end_matches('/').to_owned());
    url.ok_or("write it as https://host, with a port or a path if need be")
}

/// As a browser sends it, from whatever was copied out of its address bar.
fn origin(text: &str) -> Result<String, &'static str> {
    if text.trim() == "*" {
        return Ok("*".to_owned());
    }
    let origin = url(text.trim())?.splitn(4, '/').take(3).collect::<Vec<_>>().join("/");
    let usual_port = if origin.starts_with("https") { ":443" } else { ":80" };
    Ok(origin.strip_suffix(usual_port).unwrap_or(&origin).to_owned())
}

fn webhook_host(text: &str) -> Result<String, &'static str> {
    if text == NO_HOSTS {
        return Ok(text.to_owned());
    }
    Webhooks::origin(text)
        .ok_or("write it as a host's whole name, with a port or with http:// if need be, and with no path")
}

#[derive(Args)]
#[command(after_help = "Examples:
  dreadtable serve --data ./tables
  dreadtable serve --listen 0.0.0.0:8666 --admin-key SECRET --redis redis://127.0.0.1
  dreadtable serve session --listen 127.0.0.1:8668 --rules 127.0.0.1:8667")]
pub(crate) struct Options {
    /// Run only this service. All three if left out
    pub(super) service: Option<Service>,
    /// The address for HTTP, websockets and gRPC [default: 127.0.0.1:8666, or with --open 0.0.0.0:8666]
    #[arg(long, env = "DREADTABLE_LISTEN", value_name = "ADDR")]
    listen: Option<String>,
    /// The address that players use, if a proxy stands in front, such as https://table.example.org
    #[arg(long, env = "DREADTABLE_PUBLIC_URL", value_name = "URL", value_parser = url)]
    pub(super) public_url: Option<String>,
    /// Let the pages of another site use the server, such as Foundry at http://localhost:30000, or * for any
    #[arg(long, env = "DREADTABLE_ALLOW_ORIGIN", value_name = "ORIGIN", value_delimiter = ',', value_parser = origin)]
    pub(super) allow_origin: Vec<String>,
    /// For `serve session`, and for `serve bridge` to roll with no table: where the rules service is. A name stands for all of its addresses
    #[arg(long, env = "DREADTABLE_RULES", value_name = "ADDR", value_delimiter = ',')]
    pub(super) rules: Vec<String>,
    /// For `serve bridge`: where the session service is. A name stands for all of its addresses
    #[arg(long, env = "DREADTABLE_SESSION", value_name = "ADDR", value_delimiter = ',')]
    pub(super) session: Vec<String>,
    /// Let only those who know this key make tables
    #[arg(long, env = "DREADTABLE_ADMIN_KEY", value_name = "KEY", hide_env_values = true)]
    pub(super) admin_key: Option<String>,
    /// Let only those who know this key call RulesService or roll with no table. `serve session` and `serve bridge` send it
    #[arg(long, env = "DREADTABLE_RULES_KEY", value_name = "KEY", hide_env_values = true)]
    pub(super) rules_key: Option<String>,
    /// The hosts that GMs' webhooks may call, such as bot.example.org or http://10.0.0.5:8080, or none
    #[arg(long, env = "DREADTABLE_WEBHOOK_HOSTS", value_name = "HOST", value_delimiter = ',', value_parser = webhook_host)]
    #[arg(default_values = Webhooks::DISCORD_HOSTS)]
    webhook_hosts: Vec<String>,
    /// Never put this machine's own address into an invitation, since it is a container's. The image sets this
    #[arg(long, env = "DREADTABLE_IN_CONTAINER", value_parser = BoolishValueParser::new())]
    pub(super) in_container: bool,
    /// Listen beyond loopback with no admin key, so that anyone can make tables
    #[arg(long, env = "DREADTABLE_OPEN", value_parser = BoolishValueParser::new())]
    pub(super) open: bool,
    /// Serve /metrics here instead, with /healthz and /readyz, and without TLS
    #[arg(long, env = "DREADTABLE_OPS_LISTEN", value_name = "ADDR")]
    pub(super) ops_listen: Option<String>,
    /// On SIGTERM: how long to go on serving after ceasing to be ready, so that others can turn away
    #[arg(long, env = "DREADTABLE_DRAIN", value_name = "TIME", default_value = "0s", value_parser = duration)]
    pub(super) drain: Duration,
    /// After that: how long the requests under way get to finish
    #[arg(long, env = "DREADTABLE_GRACE", value_name = "TIME", default_value = "10s", value_parser = duration)]
    pub(super) grace: Duration,
    #[command(flatten)]
    pub(super) store: StoreOptions,
    #[command(flatten)]
    pub(super) backups: BackupOptions,
    #[command(flatten)]
    pub(super) tls: TlsOptions,
    #[command(flatten)]
    pub(super) limits: LimitOptions,
    #[command(flatten)]
    pub(super) clients: ClientOptions,
    #[command(flatten)]
    pub(super) telemetry: TelemetryOptions,
}

impl Options {
    pub(super) fn listen(&self) -> &str {
        self.listen.as_deref().unwrap_or(if self.open { "0.0.0.0:8666" } else { DEFAULT_ADDRESS })
    }

    pub(super) fn webhooks(&self) -> Webhooks {
        Webhooks::new(self.webhook_hosts.iter().filter(|host| *host != NO_HOSTS).cloned().collect())
    }

    /// What traces and metrics call this process.
    pub(super) fn name(&self) -> &'static str {
        match self.service {
            Some(Service::Rules) => "dreadtable-rules",
            Some(Service::Session) => "dreadtable-session",
            Some(Service::Bridge) => "dreadtable-bridge",
            None => "dreadtable",
        }
    }
}
