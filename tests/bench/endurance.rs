//! A million commands: the server's memory, and the size of what is stored.

use serde_json::json;

use crate::{
    arrangements::{Arrangement, Server},
    clients::Client,
    commands::{CLIENTS, dreadtable, keepers},
    figures::{at_most, note, resident_kib},
    load::flat_out,
};

const STAGES: u32 = 5;
const COMMANDS_IN_A_STAGE: u32 = 200_000;
/// Low enough that every table reaches it in the first stage.
const HISTORY: u32 = 2000;

fn stored_bytes(server: &Server) -> f64 {
    let Some(redis) = &server.redis else {
        return server.folder.path().join("tables.redb").metadata().unwrap().len() as f64;
    };
    let info = redis.ask("INFO memory").unwrap();
    info.lines().find_map(|line| line.strip_prefix("used_memory:")).unwrap().parse().unwrap()
}

async fn kept_commits(client: &mut Client) -> usize {
    let Client::Dreadtable(keeper) = client else { unreachable!() };
    let (mut count, mut token) = (0, json!(null));
    while token != "" {
        let mut page = keeper.socket.call("table.history", json!({ "pageToken": token })).await;
        count += page["commits"].as_array().unwrap().len();
        token = page["nextPageToken"].take();
    }
    count
}

pub(crate) async fn measure() {
    for (name, arrangement) in [("Redis", Arrangement::Redis), ("embedded", Arrangement::Embedded)] {
        let server = dreadtable(arrangement, "everysec", &["--history", &HISTORY.to_string()]);
        let (mut clients, mut resident, mut stored) = (keepers(&server, CLIENTS, 1).await, Vec::new(), Vec::new());
        for _ in 0..STAGES {
            flat_out(&mut clients, |rolls| rolls >= COMMANDS_IN_A_STAGE / CLIENTS as u32).await;
            resident.push(resident_kib(&server.session.child) / 1024.0);
            stored.push(stored_bytes(&server) / 1024.0 / 1024.0);
        }
        for (what, mib) in [("the server's memory", &resident), ("stored", &stored)] {
            println!("  {name}: {what} after each {COMMANDS_IN_A_STAGE} commands, MiB: {mib:.0?}");
            at_most("the last, times the first", mib[mib.len() - 1] / mib[0], 1.1);
        }
        at_most("commits kept of a table", kept_commits(&mut clients[0]).await as f64, HISTORY.into());
        note("stored for each commit kept", stored_bytes(&server) / f64::from(HISTORY) / CLIENTS as f64, "bytes");
    }
}
