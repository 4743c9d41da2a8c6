//! The API as a client meets it: frames, streams, gRPC, the site and the command line.

mod command_line;
mod faults;
mod grpc;
mod languages;
mod presence;
mod queries;
mod site;
mod streams;
