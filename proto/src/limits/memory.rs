//! The memory that large requests hold at one time. Seats and strangers draw on separate pools, so that a stranger
//! cannot use up what the tables need.

use std::{
    collections::BTreeMap,
    sync::{Mutex, MutexGuard, PoisonError},
};

use crate::{Refusal, Result, refusal};

/// An ordinary request stays below this, so it is never refused for what others hold.
const FREE_BYTES: usize = 64 << 10;

static TABLES: Pool = Pool::new(48 << 20, 32 << 20);
static STRANGERS: Pool = Pool::new(48 << 20, 48 << 20);

struct Pool {
    capacity: usize,
    /// The most that one holder may have.
    share: usize,
    held: Mutex<BTreeMap<String, usize>>,
}

impl Pool {
    const fn new(capacity: usize, share: usize) -> Self {
        Self { capacity, share, held: Mutex::new(BTreeMap::new()) }
    }

    fn held(&self) -> MutexGuard<'_, BTreeMap<String, usize>> {
        self.held.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// What one request holds of a pool, until it is dropped.
pub struct Lease {
    pool: &'static Pool,
    holder: String,
    bytes: usize,
}

impl Lease {
    /// For a token that has been checked. The seats of one table share a part of the pool.
    pub fn for_seat(token: &str) -> Self {
        let table = token.split('.').next().unwrap_or_default();
        Self { pool: &TABLES, holder: table.to_owned(), bytes: 0 }
    }

    pub fn for_stranger() -> Self {
        Self { pool: &STRANGERS, holder: String::new(), bytes: 0 }
    }

    fn charged(&self) -> usize {
        self.bytes.saturating_sub(FREE_BYTES)
    }

    /// Refuses at once if the pool is full, since requests that waited with half a body could wait for each other.
    pub fn grow(&mut self, bytes: usize) -> Result<()> {
        let more = (self.bytes + bytes).saturating_sub(FREE_BYTES) - self.charged();
        if more > 0 {
            let mut held = self.pool.held();
            let own = held.get(&self.holder).unwrap_or(&0) + more;
            if own > self.pool.share || held.values().sum::<usize>() + more > self.pool.capacity {
                return Err(server_busy());
            }
            held.insert(self.holder.clone(), own);
        }
        self.bytes += bytes;
        Ok(())
    }
}

impl Drop for Lease {
    fn drop(&mut self) {
        if self.charged() == 0 {
            return;
        }
        let mut held = self.pool.held();
        if let Some(own) = held.remove(&self.holder).filter(|own| *own > self.charged()) {
            held.insert(std::mem::take(&mut self.holder), own - self.charged());
        }
    }
}

/// Nothing was done, so the request is safe to send again.
pub fn server_busy() -> Refusal {
    refusal!(Unavailable, "SERVER_BUSY")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_table_cannot_take_the_whole_pool_and_small_requests_always_fit() {
        let mut first = Lease::for_seat("cellar.ann.secret");
        first.grow(30 << 20).unwrap();
        assert_eq!(Lease::for_seat("cellar.bo.secret").grow(3 << 20).unwrap_err().reason, "SERVER_BUSY");

        let mut other = Lease::for_seat("attic.cy.secret");
        other.grow(18 << 20).unwrap();
        assert!(Lease::for_seat("moor.di.secret").grow(1 << 20).is_err());
        assert!(Lease::for_seat("moor.di.secret").grow(FREE_BYTES).is_ok());

        drop(first);
        assert!(Lease::for_seat("cellar.bo.secret").grow(30 << 20).is_ok());
    }
}
