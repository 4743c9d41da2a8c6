//! Tests that go through the public entrances: the binary, its sockets, and the crates' own APIs.

mod api;
mod dice;
mod files;
mod hosting;
mod packs;
mod properties;
mod rules;
mod secrets;
mod source;
mod support;

// These are shared with the benchmark.
#[path = "../support/arrangements.rs"]
mod arrangements;
#[path = "../support/flood.rs"]
mod flood;
#[path = "../support/flooding.rs"]
mod flooding;
#[path = "../support/redis_server.rs"]
mod redis_server;
