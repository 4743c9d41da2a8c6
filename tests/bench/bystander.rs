//! What the largest requests cost another table, and how the cost of a pack grows with its entries.

use std::{
    fmt::Write,
    sync::atomic::{AtomicBool, Ordering::Relaxed},
    time::{Duration, Instant},
};

use serde_json::json;

use crate::{
    arrangements::{Arrangement, Server},
    figures::{ROUNDS, Samples, at_most, note},
    flooding::Api,
};

/// Half are items, and half are foes that name 20 of them each.
fn pack(entries: usize) -> String {
    let mut text = "name = \"Crowd\"\n".to_owned();
    for number in 0..entries / 2 {
        let items: Vec<_> =
            (0..20).map(|it| format!("{{ entry = \"item-{}\" }}", (number + it) % (entries / 2))).collect();
        write!(text, "[[items]]\nname = \"Item {number}\"\n").unwrap();
        write!(text, "[[foes]]\nname = \"Foe {number}\"\nhealth = 3\nitems = [{}]\n", items.join(", ")).unwrap();
    }
    text
}

async fn load_pack(api: &Api, entries: usize) -> f64 {
    let gm = api.new_table("phase-six").await;
    let data = json!({ "text": pack(entries) });
    let start = Instant::now();
    api.must(&gm, "gm.load-pack", data).await;
    start.elapsed().as_secs_f64() * 1000.0
}

/// The milliseconds of each roll. It has a thread of its own, so that making the floods does not delay it.
fn roll_until(address: &str, is_over: &AtomicBool) -> Samples {
    tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap().block_on(async {
        let api = Api::at(address);
        let gm = api.new_table("phase-six").await;
        let mut times = Samples::default();
        while !is_over.load(Relaxed) {
            let start = Instant::now();
            api.must(&gm, "roll.formula", json!({ "formula": "1d6" })).await;
            times.0.push(start.elapsed().as_secs_f64() * 1000.0);
            tokio::time::sleep(Duration::from_millis(10)).await;
        }
        times
    })
}

pub(crate) fn measure(runtime: &tokio::runtime::Runtime) {
    let server = Server::start(Arrangement::Embedded, &["--rate", "100000"]);
    let api = Api::at(&server.address);
    let is_over = AtomicBool::new(false);
    let (mut small, mut large) = (Samples::default(), Samples::default());

    let rolls = std::thread::scope(|scope| {
        let rolling = scope.spawn(|| roll_until(&server.address, &is_over));
        runtime.block_on(async {
            let answers = [api.flood_with_frames().await, api.flood_with_messages().await];
            note("floods sent", answers.iter().flat_map(|it| it.values()).map(|it| it.0 as f64).sum(), "");
            for _ in 0..ROUNDS {
                small.0.push(load_pack(&api, 500).await);
                large.0.push(load_pack(&api, 5000).await);
            }
        });
        is_over.store(true, Relaxed);
        rolling.join().unwrap()
    });

    rolls.report("another table's roll", "ms");
    at_most("its p99 in ms", rolls.quantile(0.99), 100.0);
    small.report("loading a pack of 500 entries", "ms");
    large.report("loading a pack of 5,000 entries", "ms");
    at_most("the larger against the smaller", large.median() / small.median(), 15.0);
}
