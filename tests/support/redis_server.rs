//! A real redis-server on a free port, which keeps its data when it is killed.

use std::{
    io::{Read, Write},
    net::{TcpListener, TcpStream},
    process::{Child, Command, Stdio},
    time::Duration,
};

use tempfile::TempDir;

pub(crate) struct RedisServer {
    process: Option<Child>,
    port: u16,
    folder: TempDir,
    flags: Vec<String>,
}

fn free_port() -> u16 {
    TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port()
}

impl RedisServer {
    pub(crate) fn start() -> Self {
        Self::with(&[])
    }

    pub(crate) fn with(flags: &[&str]) -> Self {
        let flags = flags.iter().map(|flag| flag.to_string()).collect();
        let mut server = Self { process: None, port: free_port(), folder: tempfile::tempdir().unwrap(), flags };
        server.restart();
        server
    }

    /// Three masters, with so many replicas each.
    #[allow(dead_code)]
    pub(crate) fn cluster(replicas: usize) -> Vec<Self> {
        let flags = ["--repl-diskless-sync-delay", "0", "--cluster-enabled", "yes", "--cluster-port"];
        let nodes: Vec<Self> =
            (0..3 + 3 * replicas).map(|_| Self::with(&[&flags[..], &[&free_port().to_string()]].concat())).collect();
        let mut create = Command::new("redis-cli");
        create.args(["--cluster", "create"]).args(nodes.iter().map(|node| format!("127.0.0.1:{}", node.port)));
        let output = create.args(["--cluster-replicas", &replicas.to_string(), "--cluster-yes"]).output().unwrap();
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stdout));
        nodes.iter().for_each(Self::until_in_cluster);
        nodes
    }

    pub(crate) fn until_in_cluster(&self) {
        self.until("CLUSTER INFO", |answer| answer.contains("cluster_state:ok"));
        self.until("INFO replication", |answer| !answer.contains("master_link_status:down"));
    }

    fn until(&self, command: &str, holds: fn(&str) -> bool) {
        for _ in 0..3000 {
            if self.ask(command).is_some_and(|answer| holds(&answer)) {
                return;
            }
            std::thread::sleep(Duration::from_millis(20));
        }
        panic!("redis-server never answered {command} as expected");
    }

    #[allow(dead_code, reason = "only the benchmark asks")]
    pub(crate) fn process_id(&self) -> u32 {
        self.process.as_ref().unwrap().id()
    }

    pub(crate) fn url(&self) -> String {
        format!("redis://127.0.0.1:{}", self.port)
    }

    pub(crate) fn restart(&mut self) {
        let mut command = Command::new("redis-server");
        command.args(["--bind", "127.0.0.1", "--port", &self.port.to_string(), "--save", ""]);
        command.args(["--appendonly", "yes", "--appendfsync", "always"]).args(&self.flags);
        command.current_dir(self.folder.path()).stdout(Stdio::null());
        self.process = Some(command.spawn().expect("redis-server is missing; tests/run installs it"));
        self.until("PING", |answer| answer.starts_with("+PONG"));
    }

    pub(crate) fn kill(&mut self) {
        if let Some(mut process) = self.process.take() {
            process.kill().unwrap();
            process.wait().unwrap();
        }
    }

    /// Sends one inline command, and returns the start of its answer.
    pub(crate) fn ask(&self, command: &str) -> Option<String> {
        let mut socket = TcpStream::connect(("127.0.0.1", self.port)).ok()?;
        socket.write_all(format!("{command}\r\n").as_bytes()).ok()?;
        let mut answer = [0; 4096];
        let length = socket.read(&mut answer).ok()?;
        Some(String::from_utf8_lossy(&answer[..length]).into_owned())
    }
}

impl Drop for RedisServer {
    fn drop(&mut self) {
        self.kill();
    }
}
