//! The flags that bound what clients can take.

use std::{num::NonZeroU32, time::Duration};

use clap::Args;
use dreadtable_bridge::Patience;
use dreadtable_session::Limits;

fn nonzero(value: usize) -> NonZeroU32 {
    NonZeroU32::new(value as u32).unwrap_or(NonZeroU32::MIN)
}

pub(super) fn duration(text: &str) -> Result<Duration, String> {
    let duration = humantime::parse_duration(text).map_err(|cause| format!("{cause}; write it as 30s, 5m or 90d"))?;
    if duration > Duration::from_secs(36_500 * 86_400) { Err("that is over 100 years".into()) } else { Ok(duration) }
}

pub(super) fn nonzero_duration(text: &str) -> Result<humantime::Duration, String> {
    duration(text).and_then(
        |duration| if duration.is_zero() { Err("it must be more than 0".into()) } else { Ok(duration.into()) },
    )
}

#[derive(Args)]
#[command(next_help_heading = "Limits")]
pub(super) struct LimitOptions {
    /// Requests a second for one seat
    #[arg(long, env = "DREADTABLE_RATE", value_name = "N")]
    #[arg(default_value_t = nonzero(Limits::default().commands_per_second as usize))]
    rate: NonZeroU32,
    /// Requests that one seat may send at once
    #[arg(long, env = "DREADTABLE_BURST", value_name = "N")]
    #[arg(default_value_t = nonzero(Limits::default().command_burst as usize))]
    burst: NonZeroU32,
    /// Seats at one table
    #[arg(long, env = "DREADTABLE_SEATS", value_name = "N", default_value_t = nonzero(Limits::default().seats))]
    seats: NonZeroU32,
    /// Actions that can be undone
    #[arg(long, env = "DREADTABLE_UNDO_STEPS", value_name = "N")]
    #[arg(default_value_t = nonzero(Limits::default().undo_steps))]
    undo_steps: NonZeroU32,
    /// Tables in the store
    #[arg(long, env = "DREADTABLE_TABLES", value_name = "N", default_value_t = nonzero(Limits::default().tables as usize))]
    tables: NonZeroU32,
    /// MiB for a table's records, pictures, undo steps and history together
    #[arg(long, env = "DREADTABLE_TABLE_MIB", value_name = "MIB")]
    #[arg(default_value_t = nonzero((Limits::default().table_bytes >> 20) as usize))]
    table_mib: NonZeroU32,
    /// MiB that a player's large commands may write in a minute. A GM's may write eight times as much
    #[arg(long, env = "DREADTABLE_SEAT_MIB", value_name = "MIB")]
    #[arg(default_value_t = nonzero((Limits::default().seat_bytes_per_minute >> 20) as usize))]
    seat_mib: NonZeroU32,
    /// Connections to this process
    #[arg(long, env = "DREADTABLE_CONNECTIONS", value_name = "N", default_value = "20000")]
    pub connections: NonZeroU32,
    /// Connections of one seat
    #[arg(long, env = "DREADTABLE_SEAT_CONNECTIONS", value_name = "N")]
    #[arg(default_value_t = nonzero(Limits::default().streams_per_seat))]
    seat_connections: NonZeroU32,
    /// How long a connection has for its first request, and a socket to authenticate
    #[arg(long, env = "DREADTABLE_AUTH_TIMEOUT", value_name = "TIME", value_parser = nonzero_duration)]
    #[arg(default_value_t = Patience::default().auth.into())]
    auth_timeout: humantime::Duration,
    /// How long a client has to accept a frame, and to send each MiB of a request
    #[arg(long, env = "DREADTABLE_SEND_TIMEOUT", value_name = "TIME", value_parser = nonzero_duration)]
    #[arg(default_value_t = Patience::default().send.into())]
    send_timeout: humantime::Duration,
    /// Delete a table that has been idle for this long, such as 180d [default: never]
    #[arg(long, env = "DREADTABLE_EXPIRE_AFTER", value_name = "TIME", value_parser = nonzero_duration)]
    pub expire_after: Option<humantime::Duration>,
}

impl LimitOptions {
    pub(super) fn of_tables(&self) -> Limits {
        let mut limits = Limits::default();
        limits.commands_per_second = self.rate.get();
        limits.command_burst = self.burst.get();
        limits.seats = self.seats.get() as usize;
        limits.undo_steps = self.undo_steps.get() as usize;
        limits.tables = self.tables.get();
        limits.streams_per_seat = self.seat_connections.get() as usize;
        limits.table_bytes = u64::from(self.table_mib.get()) << 20;
        limits.seat_bytes_per_minute = u64::from(self.seat_mib.get()) << 20;
        limits
    }

    pub(super) fn patience(&self) -> Patience {
        let mut patience = Patience::default();
        patience.auth = self.auth_timeout.into();
        patience.send = self.send_timeout.into();
        patience
    }
}
