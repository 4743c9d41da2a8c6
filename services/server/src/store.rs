//! The flags that name a store, for `serve` and for `table`.

use std::{
    fs,
    num::NonZeroU32,
    path::{Path, PathBuf},
};

use clap::Args;
use dreadtable_session::{RedisSettings, Retention, Storage};
use serde::{Deserialize, Serialize};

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

/// How to reach the server that is using an embedded store. It is a file in the store's folder, since whoever can read
/// that has every secret already.
#[derive(Serialize, Deserialize)]
pub(crate) struct RunningServer {
    pub url: String,
    pub key: String,
}

impl RunningServer {
    const FILE: &str = "server.json";

    /// The note stays when the server stops.
    pub(crate) fn noted_in(folder: &Path) -> Option<Self> {
        serde_json::from_slice(&fs::read(folder.join(Self::FILE)).ok()?).ok()
    }

    /// A server that takes no frames leaves no note. Nor does one whose disk is full, which must start all the same.
    pub(crate) fn note_in(&self, folder: &Path, takes_frames: bool) {
        let path = folder.join(Self::FILE);
        fs::remove_file(&path).ok();
        if takes_frames
            && let Ok(draft) = files::private_draft(&path)
            && serde_json::to_writer(&draft, self).is_ok()
        {
            files::keep(draft, &path).ok();
        }
    }
}

/// An embedded store can be used by one process at a time.
pub(crate) enum Opened {
    Store(Storage),
    InUseBy(RunningServer),
}

impl StoreOptions {
    /// The store, and where it is, for the operator.
    pub(crate) fn open(&self) -> Result<(Storage, String)> {
        let place = self.embedded_folder()?.map_or_else(|| "Redis".to_owned(), |folder| folder.display().to_string());
        Ok((self.try_to_open(self.history.get())??, place))
    }

    /// It drops no history, since the server may be keeping more than the flags here say.
    pub(crate) fn open_or_find_server(&self) -> Result<Opened> {
        self.try_to_open(u32::MAX)?.map(Opened::Store).or_else(|refusal| {
            let folder = self.embedded_folder()?.filter(|_| refusal.metadata.contains_key("inUse"));
            folder.and_then(|folder| RunningServer::noted_in(&folder)).map(Opened::InUseBy).ok_or(refusal.into())
        })
    }

    /// The outer failure is of the flags, and the inner one of the store.
    fn try_to_open(&self, commits: u32) -> Result<dreadtable_proto::Result<Storage>> {
        let mut retention = Retention::default();
        retention.commits = commits;
        if let Some(url) = &self.redis {
            let mut settings = RedisSettings::default();
            settings.url = url.clone();
            settings.replicas = self.redis_replicas.unwrap_or(0);
            settings.password = self.redis_password.clone();
            settings.sentinel_password = self.sentinel_password.clone();
            settings.authority = self.redis_ca.as_deref().map(files::read).transpose()?;
            return Ok(Storage::redis(settings, retention));
        }
        Ok(Storage::embedded(&self.folder()?, retention))
    }

    /// A mistyped folder must not pass for an empty store.
    pub(crate) fn require_existing(&self) -> Result<()> {
        match self.embedded_folder()?.filter(|folder| !Storage::is_in(folder)) {
            Some(folder) => Err(files::unusable(&folder, "There is no store here. Name its folder with --data.")),
            None => Ok(()),
        }
    }

    pub(crate) fn embedded_folder(&self) -> Result<Option<PathBuf>> {
        self.redis.is_none().then(|| self.folder()).transpose()
    }

    fn folder(&self) -> Result<PathBuf> {
        let usual = || Some(directories::ProjectDirs::from("", "", "dreadtable")?.data_dir().to_owned());
        let folder = self.data.clone().or_else(usual);
        folder.ok_or_else(|| Failure::BadInput("There is no home folder. Name a folder with --data.".into()))
    }
}
