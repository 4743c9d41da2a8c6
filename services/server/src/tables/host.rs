//! Where an operator's requests go: to a running server, or to a store that this process has opened.

use std::{
    sync::Arc,
    time::{SystemTime, UNIX_EPOCH},
};

use clap::Args;
use dreadtable_bridge::Bridge;
use dreadtable_rules::Referee;
use dreadtable_session::{Limits, Tables};
use serde::{Deserialize, de::DeserializeOwned};
use serde_json::{Value, json};

use crate::{
    call::{self, Connection},
    failure::{Failure, Result},
    serve::DEFAULT_ADDRESS,
    store::{Opened, StoreOptions},
};

#[derive(Args)]
pub(crate) struct HostOptions {
    /// Go through the server at this address, and not to a store
    #[arg(long, value_name = "URL")]
    server: Option<String>,
    /// That server's admin key
    #[arg(long, env = "DREADTABLE_ADMIN_KEY", value_name = "KEY", hide_env_values = true)]
    admin_key: Option<String>,
    #[command(flatten)]
    store: StoreOptions,
}

impl HostOptions {
    /// Makes an embedded store if there is none.
    pub(super) fn open(self) -> Result<Host> {
        if let Some(url) = self.server {
            return Ok(Host::Server(Connection::new(url, self.admin_key)));
        }
        Ok(match self.store.open_or_find_server()? {
            Opened::InUseBy(server) => Host::Server(Connection::new(server.url, Some(server.key))),
            Opened::Store(storage) => {
                // The server's budget is not known here, and must not be undercut.
                let mut limits = Limits::default();
                limits.table_bytes = u64::MAX;
                Host::of(Tables::new(storage, Arc::new(Referee), limits, None))
            }
        })
    }

    pub(super) fn open_existing(self) -> Result<Host> {
        if self.server.is_none() {
            self.store.require_existing()?;
        }
        self.open()
    }
}

pub(crate) enum Host {
    Server(Connection),
    /// With its operator's key.
    Here(Bridge, String),
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Listed {
    pub id: String,
    pub name: String,
    pub tenant_id: String,
    pub version: u32,
    changed: Option<String>,
}

impl Listed {
    pub(crate) fn changed(&self) -> SystemTime {
        self.changed.as_ref().and_then(|time| humantime::parse_rfc3339(time).ok()).unwrap_or(UNIX_EPOCH)
    }
}

impl Host {
    pub(crate) fn of(tables: Tables) -> Self {
        let key = tables.operator_key().to_owned();
        Self::Here(Bridge::beside(tables), key)
    }

    /// Where its page is, or most likely will be.
    pub(super) fn url(&self) -> String {
        let url = if let Self::Server(server) = self { server.url() } else { DEFAULT_ADDRESS };
        [if url.contains("://") { "" } else { "http://" }, url.trim_end_matches('/')].concat()
    }

    /// The data of a frame's result.
    pub(super) async fn ask<T: DeserializeOwned>(&self, kind: &str, data: Value) -> Result<T> {
        let unreadable = |cause: serde_json::Error| Failure::Failed(format!("The answer is unreadable: {cause}."));
        let frame = json!({ "type": kind, "data": data });
        let data = match self {
            Self::Server(server) => server.ask(&frame).await?,
            Self::Here(bridge, key) => {
                let mut result: Value =
                    serde_json::from_str(&bridge.call(Some(key), &frame.to_string()).await).map_err(unreadable)?;
                let is_server_error =
                    matches!(result["error"]["code"].as_str(), Some("UNAVAILABLE" | "INTERNAL" | "DATA_LOSS"));
                call::check_result(&result, is_server_error).map(|()| result["data"].take())?
            }
        };
        serde_json::from_value(data).map_err(unreadable)
    }

    pub(crate) async fn tables(&self) -> Result<Vec<Listed>> {
        #[derive(Deserialize)]
        #[serde(rename_all = "camelCase")]
        struct Page {
            tables: Vec<Listed>,
            next_page_token: String,
        }

        let mut all = Vec::new();
        let mut token = String::new();
        loop {
            let page: Page = self.ask("table.list", json!({ "pageToken": token })).await?;
            all.extend(page.tables);
            token = page.next_page_token;
            if token.is_empty() {
                return Ok(all);
            }
        }
    }
}
