//! How much work a call may still do. The rules have no clock, so they count steps of about a nanosecond each.

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};

use dreadtable_proto::{Refusal, Result};

/// What a call may do on the thread that it came in on. An ordinary command takes a small part of it.
const QUICK_STEPS: usize = 5_000_000;

/// What things cost, in steps.
pub(crate) mod cost {
    pub(crate) const RECORD_LOOKUP: usize = 20;
    pub(crate) const RECORD_ID: usize = 100;
    pub(crate) const RECORD_WRITE: usize = 1000;
    pub(crate) const RECORD_BYTE: usize = 10;
    /// A byte of a command may be a byte of a pack, which is parsed and checked.
    pub(crate) const REQUEST_BYTE: usize = 300;
    pub(crate) const SENTENCE: usize = 1000;
    pub(crate) const PACK_ENTRY: usize = 500;
}

pub(crate) struct Budget {
    /// `None` for a call that may go on until it is stopped. Only one thread counts.
    steps_left: Option<AtomicUsize>,
    is_over: AtomicBool,
    /// The rules pass over some refusals, so a call may end well though a part of it was not done.
    has_refused: AtomicBool,
}

impl Budget {
    pub(crate) fn quick() -> Self {
        Self { steps_left: Some(QUICK_STEPS.into()), ..Self::until_stopped() }
    }

    pub(crate) fn until_stopped() -> Self {
        Self { steps_left: None, is_over: false.into(), has_refused: false.into() }
    }

    pub(crate) fn stop(&self) {
        self.is_over.store(true, Relaxed);
    }

    pub(crate) fn is_over(&self) -> bool {
        self.is_over.load(Relaxed)
    }

    /// Whether the call's result must be thrown away.
    pub(crate) fn has_refused(&self) -> bool {
        self.has_refused.load(Relaxed)
    }

    /// For work that cannot fail. The next `spend` refuses if this has used the budget up.
    #[inline]
    pub(crate) fn count(&self, steps: usize) {
        let Some(steps_left) = &self.steps_left else { return };
        match steps_left.load(Relaxed).checked_sub(steps) {
            Some(left) => steps_left.store(left, Relaxed),
            None => self.stop(),
        }
    }

    /// Pays for work before it is done.
    #[inline]
    pub(crate) fn spend(&self, steps: usize) -> Result<()> {
        self.count(steps);
        if self.is_over() {
            self.has_refused.store(true, Relaxed);
            return Err(too_costly());
        }
        Ok(())
    }
}

#[cold]
pub(crate) fn too_costly() -> Refusal {
    refusal!(ResourceExhausted, "TOO_COSTLY")
}

/// For a panic.
pub(crate) fn failed() -> Refusal {
    refusal!(Internal, "INTERNAL")
}
