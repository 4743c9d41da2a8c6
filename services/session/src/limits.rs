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
    /// A table's budget for its records, pictures, undo steps and history together.
    pub table_bytes: u64,
    /// What a player's large commands may write in a minute. A GM's may write eight times as much.
    pub seat_bytes_per_minute: u64,
}

impl Limits {
    /// The part of the budget for records and pictures. The rules must be handed the records in one message.
    pub(crate) fn record_bytes(&self) -> usize {
        (self.table_bytes / 2).min(28 << 20) as usize
    }

    /// The part for undo steps, not counting the latest. The pictures that only an undo could bring back get as much.
    pub(crate) fn undo_bytes(&self) -> usize {
        (self.table_bytes / 4).min(16 << 20) as usize
    }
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
            table_bytes: 64 << 20,
            seat_bytes_per_minute: 8 << 20,
        }
    }
}
