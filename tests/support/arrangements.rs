//! The real binary, as one process or as three.

use std::{
    io::{BufRead, BufReader},
    process::{Child, Command, Stdio},
};

use tempfile::TempDir;

use crate::redis_server::RedisServer;

/// The binary, untouched by the settings of whoever runs the tests.
pub(crate) fn binary() -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_dreadtable"));
    for (name, _) in std::env::vars().filter(|(name, _)| name.starts_with("DREADTABLE_")) {
        command.env_remove(name);
    }
    command
}

/// One `dreadtable serve`.
pub(crate) struct Process {
    pub child: Child,
    pub address: String,
    args: Vec<String>,
}

impl Process {
    pub(crate) fn serve(args: &[&str]) -> Self {
        Self::listen("127.0.0.1:0", args.iter().map(|arg| arg.to_string()).collect())
    }

    fn listen(address: &str, args: Vec<String>) -> Self {
        let mut process = Self::spawn(binary().arg("serve").args(&args).args(["--listen", address, "--log", "error"]));
        process.args = args;
        process
    }

    pub(crate) fn spawn(command: &mut Command) -> Self {
        let mut child = command.stdout(Stdio::piped()).spawn().unwrap();
        let mut line = String::new();
        BufReader::new(child.stdout.take().unwrap()).read_line(&mut line).unwrap();
        let address = line.trim().split_once("http://").expect("the server did not start").1.to_owned();
        Self { child, address, args: Vec::new() }
    }

    /// SIGKILL.
    pub(crate) fn kill(&mut self) {
        self.child.kill().unwrap();
        self.child.wait().unwrap();
    }

    pub(crate) fn restart(&mut self) {
        *self = Self::listen(&self.address, self.args.clone());
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.kill();
    }
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Arrangement {
    /// One process on its embedded file.
    Embedded,
    /// One process on Redis.
    Redis,
    /// Rules, session and bridge as processes of their own, on Redis.
    Split,
}

pub(crate) struct Server {
    /// Where clients connect.
    pub address: String,
    /// The process that has the store.
    pub session: Process,
    pub rules: Option<Process>,
    _bridge: Option<Process>,
    pub redis: Option<RedisServer>,
    pub folder: TempDir,
}

impl Server {
    pub(crate) fn start(arrangement: Arrangement, flags: &[&str]) -> Self {
        Self::on((arrangement != Arrangement::Embedded).then(RedisServer::start), arrangement, flags)
    }

    pub(crate) fn on(redis: Option<RedisServer>, arrangement: Arrangement, flags: &[&str]) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let rules = (arrangement == Arrangement::Split).then(|| Process::serve(&["rules"]));
        let url = redis.as_ref().map(RedisServer::url);
        let mut args = url.as_ref().map_or(vec!["--data", folder.path().to_str().unwrap()], |url| vec!["--redis", url]);
        args.extend(rules.iter().flat_map(|rules| ["session", "--rules", &rules.address]).chain(flags.iter().copied()));
        let session = Process::serve(&args);
        let bridge =
            rules.as_ref().map(|it| Process::serve(&["bridge", "--session", &session.address, "--rules", &it.address]));
        let address = bridge.as_ref().unwrap_or(&session).address.clone();
        Self { address, session, rules, _bridge: bridge, redis, folder }
    }
}
