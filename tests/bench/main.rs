//! Dreadtable beside its peers. `tests/bench/run` starts it, and `docs/performance.md` explains each figure.

#[allow(dead_code, reason = "shared with the tests")]
#[path = "../support/arrangements.rs"]
mod arrangements;
mod bystander;
mod clients;
mod commands;
mod crowd;
mod dice;
mod endurance;
mod figures;
#[path = "../support/flood.rs"]
mod flood;
#[path = "../support/flooding.rs"]
mod flooding;
mod floor;
mod groups;
mod load;
#[allow(dead_code, reason = "shared with the tests")]
#[path = "../support/redis_server.rs"]
mod redis_server;
mod simulator;
mod table;

use std::path::{Path, PathBuf};

#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

const PARTS: [&str; 12] = [
    "table",
    "listeners",
    "replica",
    "commands",
    "latency",
    "growth",
    "formula",
    "odds",
    "crowd",
    "million",
    "fights",
    "floods",
];

fn beside(file: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../../tests/bench").join(file)
}

fn main() {
    let mut parts: Vec<String> = std::env::args().skip(1).filter(|arg| arg != "--bench").collect();
    if let [role, redis] = &parts[..]
        && role == floor::ROLE
    {
        return floor::serve(redis);
    }

    if let Some(unknown) = parts.iter().find(|part| !PARTS.contains(&part.as_str())) {
        eprintln!("There is no part {unknown}. The parts are: {}.", PARTS.join(", "));
        std::process::exit(2);
    }
    if parts.is_empty() {
        parts = PARTS.map(String::from).into();
    }

    // The load shares the machine with what it measures, so it keeps to one thread.
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap();
    for part in parts {
        println!("\n{part}");
        let before = figures::stolen_ticks();
        match part.as_str() {
            "table" => runtime.block_on(groups::five_seats()),
            "listeners" => runtime.block_on(groups::listeners()),
            "replica" => runtime.block_on(groups::replica()),
            "commands" => runtime.block_on(commands::throughput()),
            "latency" => runtime.block_on(commands::latency()),
            "growth" => runtime.block_on(commands::growth()),
            "formula" => dice::formula(),
            "odds" => runtime.block_on(dice::odds()),
            "crowd" => runtime.block_on(crowd::measure()),
            "million" => runtime.block_on(endurance::measure()),
            "floods" => bystander::measure(&runtime),
            _ => simulator::measure(),
        }

        if let Some(((stolen, all), (stolen_since, all_since))) = before.zip(figures::stolen_ticks()) {
            figures::note(
                "kept from the cores by the hypervisor",
                100.0 * (stolen_since - stolen) / (all_since - all),
                "%",
            );
        }
    }
}
