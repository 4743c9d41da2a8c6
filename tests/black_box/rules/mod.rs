//! The games, where a scenario file cannot show it: whole evenings, and the simulator.

mod action_list;
mod careers;
mod clock;
mod evening;
mod fight;
mod flick;
mod outdoors;
mod scenario_format;
mod simulated_casters;
pub(crate) mod simulator;
mod undo;
