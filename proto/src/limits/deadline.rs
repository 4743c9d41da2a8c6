//! The time after which a request's sender no longer waits, and it must not be carried out.

use std::time::{Duration, SystemTime, UNIX_EPOCH};

use tonic::metadata::MetadataMap;

use crate::{Refusal, Result, refusal};

/// Unlike gRPC's own timeout, it holds through retries and through the time on the way.
const HEADER: &str = "dreadtable-deadline";

/// In milliseconds since 1970.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Deadline(pub u64);

impl Deadline {
    pub const NEVER: Self = Self(u64::MAX);

    pub fn after(wait: Duration) -> Self {
        let since_1970 = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default();
        Self(since_1970.saturating_add(wait).as_millis().try_into().unwrap_or(u64::MAX))
    }

    pub fn now() -> Self {
        Self::after(Duration::ZERO)
    }

    /// The earlier of the one that a bridge has passed on and that of a gRPC client's timeout.
    pub fn of(metadata: &MetadataMap) -> Self {
        let value = |name| metadata.get(name)?.to_str().ok();
        let given = value(HEADER).and_then(|millis| millis.parse().ok()).map(Self);
        given.into_iter().chain(value("grpc-timeout").and_then(timeout).map(Self::after)).min().unwrap_or(Self::NEVER)
    }

    pub fn pass_on(self, metadata: &mut MetadataMap) {
        if self != Self::NEVER {
            metadata.insert(HEADER, self.0.into());
        }
    }

    pub fn has_passed(self) -> bool {
        self != Self::NEVER && self < Self::now()
    }

    pub fn check(self) -> Result<()> {
        if self.has_passed() { Err(too_late()) } else { Ok(()) }
    }
}

/// It has the server's time, so that a client whose clock is off can correct its next deadline.
pub fn too_late() -> Refusal {
    refusal!(DeadlineExceeded, "GIVEN_UP").with("now", Deadline::now().0)
}

/// A number and a letter for its unit, as gRPC writes it.
fn timeout(text: &str) -> Option<Duration> {
    let (amount, unit) = text.split_at_checked(text.len().checked_sub(1)?)?;
    let unit = match unit {
        "H" => Duration::from_secs(3600),
        "M" => Duration::from_secs(60),
        "S" => Duration::from_secs(1),
        "m" => Duration::from_millis(1),
        "u" => Duration::from_micros(1),
        "n" => Duration::from_nanos(1),
        _ => return None,
    };
    unit.checked_mul(amount.parse().ok()?)
}
