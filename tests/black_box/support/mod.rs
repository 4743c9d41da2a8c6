//! Real servers, and clients that talk to them.

mod client;
pub(crate) mod harness;
mod http;

use std::{
    path::{Path, PathBuf},
    process::Output,
    time::Duration,
};

pub(crate) use client::{Client, Group, OVER_SOCKET_IO};

pub(crate) use crate::arrangements::{Arrangement, Process, Server, binary};

/// Only so that a hang fails. No test depends on how long anything takes.
pub(crate) const PATIENCE: Duration = Duration::from_secs(90);

/// Runs each of these `async fn(Server)` against both arrangements, and once more over Socket.IO.
macro_rules! in_both_arrangements {
    ($($test:ident),* $(,)?) => {
        mod one_process {
            $(#[tokio::test]
            async fn $test() {
                super::$test($crate::support::Server::start($crate::support::Arrangement::Embedded, &[])).await
            })*
        }
        mod socket_io {
            $(#[tokio::test]
            async fn $test() {
                $crate::support::OVER_SOCKET_IO.set(true);
                super::$test($crate::support::Server::start($crate::support::Arrangement::Embedded, &[])).await
            })*
        }
        mod three_processes {
            $(#[tokio::test]
            async fn $test() {
                super::$test($crate::support::Server::start($crate::support::Arrangement::Split, &[])).await
            })*
        }
    };
}
pub(crate) use in_both_arrangements;

pub(crate) struct Ran {
    pub code: i32,
    pub out: String,
    pub err: String,
}

impl From<Output> for Ran {
    fn from(output: Output) -> Self {
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Self { code: output.status.code().unwrap(), out: text(output.stdout), err: text(output.stderr) }
    }
}

pub(crate) fn run(args: &[&str]) -> Ran {
    binary().args(args).output().unwrap().into()
}

/// Runs a command on a temporary file with these bytes. Its path stands between `command` and `flags`.
pub(crate) fn run_on_file(command: &[&str], bytes: impl AsRef<[u8]>, flags: &[&str]) -> Ran {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, bytes).unwrap();
    run(&[command, &[file.path().to_str().unwrap()], flags].concat())
}

#[track_caller]
pub(crate) fn assert_near(actual: impl serde::Serialize, expected: f64) {
    let actual = serde_json::json!(actual);
    assert!((actual.as_f64().unwrap() - expected).abs() < 1e-9, "{actual} is not {expected}");
}

pub(crate) fn repository(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").join(path)
}

pub(crate) async fn eventually(mut holds: impl AsyncFnMut() -> bool) {
    let waiting = async {
        while !holds().await {
            tokio::time::sleep(Duration::from_millis(50)).await;
        }
    };
    tokio::time::timeout(PATIENCE, waiting).await.expect("it never came to hold");
}
