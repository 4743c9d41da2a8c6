//! The bounds that an operator can move.

/// How much one seat, one table and one store may use.
#[derive(Debug, Clone, Copy)]
#[non_exhaustive]
pub struct Limits {
    pub commands_per_second: u32,
    pub command_burst: u32,
    pub seats: usize,
    pub undo_steps: usize,
    pub tables: u32,
    /// Counted on each server separately.
    pub streams_per_seat: usize,
}

impl Default for Limits {
    fn default() -> Self {
        Self {
            commands_per_second: 50,
            command_burst: 200,
            seats: 64,
            undo_steps: 50,
            tables: 100_000,
            streams_per_seat: 32,
        }
    }
}
