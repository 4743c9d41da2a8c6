//! Tests that go through the public entrances: the binary, its sockets, and the crates' own APIs.

#[path = "../support/arrangements.rs"]
mod arrangements;
mod audit;
mod careers;
mod catalogue;
mod command_line;
mod evening;
mod faults;
mod fight;
mod flick;
#[path = "../support/flood.rs"]
mod flood;
#[path = "../support/flooding.rs"]
mod flooding;
mod floods;
mod grpc;
mod odds;
mod odds_at_a_table;
mod outages;
mod outdoors;
mod packs;
mod presence;
mod properties;
#[path = "../support/redis_server.rs"]
mod redis_server;
mod scenarios;
mod secrets;
mod simulator;
mod site;
mod streams;
mod support;
mod traces;
