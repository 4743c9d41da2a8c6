//! The server under outages and floods, and its traces.

mod flipped_bits;
mod floods;
mod outages;
mod traces;
