//! Every repeated, map and text field of every request is filled to the limit, while another table rolls.

use std::{
    sync::atomic::{AtomicBool, Ordering::Relaxed},
    time::Duration,
};

use serde_json::json;

use crate::{
    flooding::{Answers, Api},
    support::{Arrangement, Server},
};

const MAX_KIB: usize = 300 << 10;

fn peak_kib(server: &Server) -> usize {
    let status = std::fs::read_to_string(format!("/proc/{}/status", server.session.child.id())).unwrap();
    status.split_once("VmHWM:").unwrap().1.split_whitespace().next().unwrap().parse().unwrap()
}

async fn survives(flood: impl AsyncFnOnce(&Api) -> Answers) -> Answers {
    // With the usual rate, most floods would be refused before they were looked at.
    let server = Server::start(Arrangement::Embedded, &["--rate", "100000"]);
    let api = Api::at(&server.address);
    let bystander = api.new_table("phase-six").await;
    let is_over = AtomicBool::new(false);
    let rolling = async {
        while !is_over.load(Relaxed) {
            api.must(&bystander, "roll.formula", json!({ "formula": "1d6" })).await;
            tokio::time::sleep(Duration::from_millis(100)).await;
        }
    };
    let flooding = async {
        let answers = flood(&api).await;
        is_over.store(true, Relaxed);
        answers
    };

    let ((), answers) = tokio::join!(rolling, flooding);
    println!("{} KiB at the peak; {answers:?}", peak_kib(&server));
    assert!(peak_kib(&server) < MAX_KIB);
    assert_eq!(server.get("/healthz").await.0, 200);
    // A failure, or an answer with no reason of ours.
    assert_eq!([answers.get("INTERNAL"), answers.get("SERVICE_UNAVAILABLE")], [None, None]);
    answers
}

#[tokio::test]
async fn frames() {
    let answers = survives(Api::flood_with_frames).await;
    for reason in ["NO_TOKEN", "TOO_MANY_VALUES", "TEXT_TOO_LONG", "TOO_MANY"] {
        assert!(answers.contains_key(reason), "{reason}");
    }
}

#[tokio::test]
async fn grpc_messages() {
    let answers = survives(Api::flood_with_messages).await;
    for reason in ["NO_TOKEN", "MESSAGE_TOO_LARGE", "TOO_MANY_VALUES", "TEXT_TOO_LONG", "TOO_MANY"] {
        assert!(answers.contains_key(reason), "{reason}");
    }
}
