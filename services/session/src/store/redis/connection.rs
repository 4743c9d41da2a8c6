//! Connecting to the Redis that has the data now: one server, the master that Sentinels name, or a cluster.

use std::{
    sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed},
    time::Duration,
};

use dreadtable_proto::{Result, refusal};
use redis::{
    AsyncConnectionConfig, Client, ConnectionInfo, ErrorKind, InfoDict, IntoConnectionInfo, Pipeline, ProtocolVersion,
    RedisError, RedisResult, TlsCertificates, Value,
    aio::{AsyncPushSender, MultiplexedConnection},
    cluster::{ClusterClient, ClusterClientBuilder},
    cluster_async::ClusterConnection,
};

pub(super) const TIMEOUT: Duration = Duration::from_secs(2);

/// How to reach Redis.
#[derive(Clone, Default)]
#[non_exhaustive]
pub struct RedisSettings {
    /// `redis://host`, `redis+sentinel://host,host/master` or `redis+cluster://host,host`, and `rediss` for TLS.
    pub url: String,
    /// In place of one in the URL.
    pub password: Option<String>,
    pub sentinel_password: Option<String>,
    /// Certificates to trust in place of the system's, as PEM.
    pub authority: Option<Vec<u8>>,
    /// How many replicas must have a commit before anyone hears of it.
    pub replicas: u32,
}

enum Topology {
    One,
    /// The master's name.
    Sentinel(String),
    Cluster,
}

pub(super) struct Connector {
    settings: RedisSettings,
    topology: Topology,
    scheme: String,
    /// The URL's user and password with their `@`, or nothing.
    user: String,
    hosts: Vec<String>,
    /// Picks the host to try first.
    turn: AtomicUsize,
    /// Whether Redis's settings have been checked, which is done once.
    has_inspected: AtomicBool,
}

#[derive(Clone)]
pub(super) enum Connection {
    Node(MultiplexedConnection),
    Cluster(ClusterConnection),
}

impl Connection {
    pub(super) async fn run(&mut self, pipeline: &Pipeline) -> RedisResult<Vec<Value>> {
        match self {
            Self::Node(node) => pipeline.query_async(node).await,
            Self::Cluster(cluster) => pipeline.query_async(cluster).await,
        }
    }

    pub(super) async fn ping(&mut self) -> RedisResult<()> {
        match self {
            Self::Node(node) => redis::cmd("PING").exec_async(node).await,
            Self::Cluster(cluster) => redis::cmd("PING").exec_async(cluster).await,
        }
    }

    pub(super) async fn subscribe(&mut self, channel: &str) -> RedisResult<()> {
        match self {
            Self::Node(node) => node.subscribe(channel).await,
            Self::Cluster(cluster) => cluster.subscribe(channel).await,
        }
    }

    /// In a cluster the channel is sharded, so its messages stay on the table's node.
    pub(super) async fn subscribe_to_table(&mut self, channel: &str) -> RedisResult<()> {
        match self {
            Self::Node(node) => node.subscribe(channel).await,
            Self::Cluster(cluster) => cluster.ssubscribe(channel).await,
        }
    }

    pub(super) async fn unsubscribe_from_table(&mut self, channel: &str) -> RedisResult<()> {
        match self {
            Self::Node(node) => node.unsubscribe(channel).await,
            Self::Cluster(cluster) => cluster.sunsubscribe(channel).await,
        }
    }

    pub(super) async fn load(&mut self, script: &redis::Script) -> RedisResult<String> {
        match self {
            Self::Node(node) => script.load_async(node).await,
            Self::Cluster(cluster) => script.load_async(cluster).await,
        }
    }
}

fn timeouts() -> AsyncConnectionConfig {
    AsyncConnectionConfig::new().set_connection_timeout(Some(TIMEOUT)).set_response_timeout(Some(TIMEOUT))
}

async fn connect(client: &Client) -> RedisResult<MultiplexedConnection> {
    client.get_multiplexed_async_connection_with_config(&timeouts()).await
}

fn with_password(url: String, password: Option<&String>) -> RedisResult<ConnectionInfo> {
    let info = url.into_connection_info()?;
    let Some(password) = password else { return Ok(info) };
    let settings = info.redis_settings().clone().set_password(password);
    Ok(info.set_redis_settings(settings))
}

impl Connector {
    pub(super) fn new(settings: RedisSettings) -> Result<Self> {
        // The URL may hold a password, so it is never repeated.
        let bad = |cause: &dyn ToString| refusal!(InvalidArgument, "BAD_REDIS_URL", cause = cause.to_string());

        let (scheme, rest) = settings.url.split_once("://").ok_or_else(|| bad(&"it starts with redis://"))?;
        let (user, address) =
            rest.rsplit_once('@').map_or((String::new(), rest), |(user, address)| (format!("{user}@"), address));
        let (scheme, topology, hosts) = match (scheme.split_once('+'), address.trim_end_matches('/').split_once('/')) {
            (Some((scheme, "sentinel")), Some((hosts, master))) => {
                (scheme, Topology::Sentinel(master.to_owned()), hosts)
            }
            (Some((_, "sentinel")), None) => {
                return Err(bad(&"the master's name follows the Sentinels, after a slash"));
            }
            (Some((scheme, "cluster")), _) => (scheme, Topology::Cluster, address),
            _ => (scheme, Topology::One, address),
        };

        let scheme = scheme.to_owned();
        let hosts = hosts.split(',').map(str::to_owned).collect();
        let connector = Self {
            settings,
            topology,
            scheme,
            user,
            hosts,
            turn: AtomicUsize::new(0),
            has_inspected: AtomicBool::new(false),
        };

        if connector.hosts.len() > 1 && matches!(connector.topology, Topology::One) {
            return Err(bad(&"several hosts need redis+sentinel:// or redis+cluster://"));
        }
        connector
            .hosts
            .iter()
            .try_for_each(|host| connector.client(connector.info(host)?).map(drop))
            .map_err(|cause| bad(&cause))?;
        Ok(connector)
    }

    pub(super) fn replicas(&self) -> u32 {
        self.settings.replicas
    }

    fn info(&self, host: &str) -> RedisResult<ConnectionInfo> {
        with_password(format!("{}://{}{host}", self.scheme, self.user), self.settings.password.as_ref())
    }

    fn certificates(&self) -> Option<TlsCertificates> {
        self.settings.authority.clone().map(|pem| TlsCertificates { client_tls: None, root_cert: Some(pem) })
    }

    fn client(&self, info: ConnectionInfo) -> RedisResult<Client> {
        match self.certificates() {
            Some(certificates) => Client::build_with_tls(info, certificates),
            None => Client::open(info),
        }
    }

    /// The master, or in a cluster any node. Each call tries the next of the hosts first.
    async fn node(&self) -> RedisResult<ConnectionInfo> {
        let first = self.turn.fetch_add(1, Relaxed) % self.hosts.len();
        let Topology::Sentinel(master) = &self.topology else {
            return self.info(&self.hosts[first]);
        };

        let mut failure = RedisError::from((ErrorKind::Client, "no Sentinel knows that master"));
        for sentinel in self.hosts.iter().cycle().skip(first).take(self.hosts.len()) {
            match self.ask_sentinel(sentinel, master).await {
                Ok(Some(address)) => return self.info(&address),
                Ok(None) => {}
                Err(cause) => failure = cause,
            }
        }
        Err(failure)
    }

    /// The master's address, if this Sentinel knows it.
    ///
    /// The redis crate's `SentinelClient` is not used, because its lookup cannot be given our timeouts (it waits 500 ms
    /// for an answer), and fails for an ACL user who may run neither ROLE nor INFO.
    async fn ask_sentinel(&self, sentinel: &str, master: &str) -> RedisResult<Option<String>> {
        let info = with_password(format!("{}://{sentinel}", self.scheme), self.settings.sentinel_password.as_ref())?;
        let mut connection = connect(&self.client(info)?).await?;

        let mut question = redis::cmd("SENTINEL");
        question.arg("GET-MASTER-ADDR-BY-NAME").arg(master);
        let address: Option<(String, u16)> = question.query_async(&mut connection).await?;
        Ok(address
            .map(|(host, port)| if host.contains(':') { format!("[{host}]:{port}") } else { format!("{host}:{port}") }))
    }

    pub(super) async fn open(&self) -> RedisResult<Connection> {
        let mut node = connect(&self.client(self.node().await?)?).await?;

        // An ACL user may be forbidden to run INFO.
        let info = redis::cmd("INFO").query_async::<InfoDict>(&mut node).await.ok();
        if let Some(info) = info.as_ref().filter(|_| !self.has_inspected.swap(true, Relaxed)) {
            warn_of_losses(info);
        }

        if self.is_cluster() {
            return self.cluster()?.build()?.get_async_connection().await.map(Connection::Cluster);
        }
        if info.is_some_and(|info| info.get::<String>("role").as_deref() == Some("slave")) {
            return Err((ErrorKind::Client, "that Redis is a replica").into());
        }
        Ok(Connection::Node(node))
    }

    /// A connection of its own for subscriptions, whose messages go to `on_push`.
    pub(super) async fn open_for_pushes(&self, on_push: impl AsyncPushSender) -> RedisResult<Connection> {
        if self.is_cluster() {
            let cluster = self.cluster()?.use_protocol(ProtocolVersion::RESP3).push_sender(on_push).build()?;
            return cluster.get_async_connection().await.map(Connection::Cluster);
        }

        let info = self.node().await?;
        let settings = info.redis_settings().clone().set_protocol(ProtocolVersion::RESP3);
        let client = self.client(info.set_redis_settings(settings))?;
        let config = timeouts().set_push_sender(on_push);
        client.get_multiplexed_async_connection_with_config(&config).await.map(Connection::Node)
    }

    pub(super) fn is_cluster(&self) -> bool {
        matches!(self.topology, Topology::Cluster)
    }

    fn cluster(&self) -> RedisResult<ClusterClientBuilder> {
        let nodes = self.hosts.iter().map(|host| self.info(host)).collect::<RedisResult<Vec<_>>>()?;
        let mut cluster =
            ClusterClient::builder(nodes).connection_timeout(TIMEOUT).response_timeout(TIMEOUT).retries(3);
        if let Some(certificates) = self.certificates() {
            cluster = cluster.certs(certificates);
        }
        Ok(cluster)
    }
}

fn warn_of_losses(info: &InfoDict) {
    if info.get::<u8>("aof_enabled") == Some(0) {
        tracing::warn!("Redis does not persist each commit, and forgets play when it restarts. Set appendonly yes.");
    }
    if info.get::<String>("maxmemory_policy").is_some_and(|policy| policy.starts_with("allkeys")) {
        tracing::warn!("Redis may evict tables when it is full. Set maxmemory-policy noeviction.");
    }
}
