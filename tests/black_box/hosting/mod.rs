//! The server under outages and floods, and its traces.

mod floods;
mod outages;
mod traces;
