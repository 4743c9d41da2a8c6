//! The flags of `serve`.

use std::{num::NonZeroU32, path::PathBuf};

use axum::http::Uri;
use clap::{Args, ValueEnum, builder::BoolishValueParser};
use dreadtable_session::{Limits, Retention};

use super::DEFAULT_ADDRESS;

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub(super) enum Service {
    /// The games, with no state
    Rules,
    /// Tables, seats and the store
    Session,
    /// Websockets and HTTP
    Bridge,
}

fn nonzero(value: usize) -> NonZeroU32 {
    NonZeroU32::new(value as u32).unwrap_or(NonZeroU32::MIN)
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
    /// Keep the tables in a file in this folder [default: the platform's data folder]
    #[arg(long, env = "DREADTABLE_DATA", value_name = "DIR")]
    pub(super) data: Option<PathBuf>,
    /// Keep the tables in Redis, where several servers can share them
    #[arg(long, env = "DREADTABLE_REDIS", value_name = "URL", hide_env_values = true, conflicts_with = "data")]
    pub(super) redis: Option<String>,
    /// For `serve session`: where the rules service is
    #[arg(long, env = "DREADTABLE_RULES", value_name = "ADDR")]
    pub(super) rules: Option<String>,
    /// For `serve bridge`: where the session service is
    #[arg(long, env = "DREADTABLE_SESSION", value_name = "ADDR")]
    pub(super) session: Option<String>,
    /// Let only those who know this key make tables
    #[arg(long, env = "DREADTABLE_ADMIN_KEY", value_name = "KEY", hide_env_values = true)]
    pub(super) admin_key: Option<String>,
    /// Listen beyond loopback with no admin key, so that anyone can make tables
    #[arg(long, env = "DREADTABLE_OPEN", value_parser = BoolishValueParser::new())]
    pub(super) open: bool,
    /// What to log to stderr: error, warn, info, debug, or a filter such as dreadtable_session=debug
    #[arg(long, env = "DREADTABLE_LOG", value_name = "FILTER", default_value = "info")]
    pub(super) log: String,

    /// Commands a second for one seat
    #[arg(long, env = "DREADTABLE_RATE", value_name = "N", help_heading = "Limits")]
    #[arg(default_value_t = nonzero(Limits::default().commands_per_second as usize))]
    rate: NonZeroU32,
    /// Commands that one seat may send at once
    #[arg(long, env = "DREADTABLE_BURST", value_name = "N", help_heading = "Limits")]
    #[arg(default_value_t = nonzero(Limits::default().command_burst as usize))]
    burst: NonZeroU32,
    /// Seats at one table
    #[arg(long, env = "DREADTABLE_SEATS", value_name = "N", help_heading = "Limits")]
    #[arg(default_value_t = nonzero(Limits::default().seats))]
    seats: NonZeroU32,
    /// Commits that a table's history keeps
    #[arg(long, env = "DREADTABLE_HISTORY", value_name = "N", help_heading = "Limits")]
    #[arg(default_value_t = nonzero(Retention::default().commits as usize))]
    history: NonZeroU32,
    /// Actions that can be undone
    #[arg(long, env = "DREADTABLE_UNDO_STEPS", value_name = "N", help_heading = "Limits")]
    #[arg(default_value_t = nonzero(Limits::default().undo_steps))]
    undo_steps: NonZeroU32,
}

impl Options {
    pub(super) fn listen(&self) -> &str {
        self.listen.as_deref().unwrap_or(if self.open { "0.0.0.0:8666" } else { DEFAULT_ADDRESS })
    }

    pub(super) fn limits(&self) -> Limits {
        let mut limits = Limits::default();
        limits.commands_per_second = self.rate.get();
        limits.command_burst = self.burst.get();
        limits.seats = self.seats.get() as usize;
        limits.undo_steps = self.undo_steps.get() as usize;
        limits
    }

    pub(super) fn retention(&self) -> Retention {
        let mut retention = Retention::default();
        retention.commits = self.history.get();
        retention
    }
}
