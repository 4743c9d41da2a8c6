//! Bounds on the memory and the work that one request can take, for every transport. No part of the API.

mod body;
mod deadline;
mod memory;
mod size;
mod threads;

pub use body::{BodyLimit, bounded_body, read_body};
pub use deadline::{Deadline, too_late};
pub use memory::{Lease, server_busy};
pub use size::{
    MAX_COMMAND_BYTES, MAX_DECODED_BYTES, MAX_JSON_VALUES, decoded_size, json_values, message_too_large,
    too_many_values,
};
pub use threads::{blocking, cores, off_runtime};

/// With this metadata key `GetTable` leaves the snapshot out, so that a bridge learns cheaply whose token it has.
pub const SEAT_ONLY: &str = "dreadtable-seat-only";
