//! The flags that name a store, for `serve` and for `table`.

use std::{num::NonZeroU32, path::PathBuf};

use clap::Args;
use dreadtable_session::{RedisSettings, Retention, Storage};

use crate::{
    failure::{Failure, Result},
    files,
};

#[derive(Args)]
#[command(next_help_heading = "Store")]
pub(crate) struct StoreOptions {
    /// Keep the tables in a file in this folder [default: the platform's data folder]
    #[arg(long, env = "DREADTABLE_DATA", value_name = "DIR")]
    data: Option<PathBuf>,
    /// Keep them in Redis: redis://host, redis+sentinel://host,host/master or redis+cluster://host,host; rediss for TLS
    #[arg(long, env = "DREADTABLE_REDIS", value_name = "URL", hide_env_values = true, conflicts_with = "data")]
    redis: Option<String>,
    /// The password of Redis, or of the ACL user in the URL
    #[arg(
        long,
        env = "DREADTABLE_REDIS_PASSWORD",
        value_name = "PASSWORD",
        hide_env_values = true,
        requires = "redis"
    )]
    redis_password: Option<String>,
    /// The password of the Sentinels
    #[arg(
        long,
        env = "DREADTABLE_SENTINEL_PASSWORD",
        value_name = "PASSWORD",
        hide_env_values = true,
        requires = "redis"
    )]
    sentinel_password: Option<String>,
    /// The authority of Redis's certificate, as PEM [default: the system's]
    #[arg(long, env = "DREADTABLE_REDIS_CA", value_name = "FILE", requires = "redis")]
    redis_ca: Option<PathBuf>,
    /// Tell nobody of a commit until this many of Redis's replicas have it
    #[arg(long, env = "DREADTABLE_REDIS_REPLICAS", value_name = "N", requires = "redis")]
    redis_replicas: Option<u32>,
    /// Commits that a table's history keeps
    #[arg(long, env = "DREADTABLE_HISTORY", value_name = "N", default_value_t = default_history())]
    history: NonZeroU32,
}

fn default_history() -> NonZeroU32 {
    NonZeroU32::new(Retention::default().commits).unwrap_or(NonZeroU32::MIN)
}

impl StoreOptions {
    /// The store, and where it is, for the operator.
    pub(crate) fn open(&self) -> Result<(Storage, String)> {
        let mut retention = Retention::default();
        retention.commits = self.history.get();
        if let Some(url) = &self.redis {
            let mut settings = RedisSettings::default();
            settings.url = url.clone();
            settings.replicas = self.redis_replicas.unwrap_or(0);
            settings.password = self.redis_password.clone();
            settings.sentinel_password = self.sentinel_password.clone();
            settings.authority = self.redis_ca.as_deref().map(files::read).transpose()?;
            return Ok((Storage::redis(settings, retention)?, "Redis".to_owned()));
        }
        let folder = self.folder()?;
        Ok((Storage::embedded(&folder, retention)?, folder.display().to_string()))
    }

    /// A mistyped folder must not pass for an empty store.
    pub(crate) fn open_existing(&self) -> Result<Storage> {
        if self.redis.is_none() && !Storage::is_in(&self.folder()?) {
            return Err(files::unusable(&self.folder()?, "There is no store here. Name its folder with --data."));
        }
        Ok(self.open()?.0)
    }

    fn folder(&self) -> Result<PathBuf> {
        let usual = || Some(directories::ProjectDirs::from("", "", "dreadtable")?.data_dir().to_owned());
        let folder = self.data.clone().or_else(usual);
        folder.ok_or_else(|| Failure::BadInput("There is no home folder. Name a folder with --data.".into()))
    }
}
