//! Remembers where the records are that were looked up last. A simulated fight makes some 4,000 lookups of a few dozen
//! records, and hashing for each of them would take a sixth of its time.

use std::cell::Cell;

use super::records::RecordIndex;

const SLOT_BITS: u32 = 8;

/// Names a record by addresses: that of its id or prefix, and for a part that of its `Who`.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Key {
    text: usize,
    length: usize,
    who: usize,
}

impl Key {
    #[inline]
    pub(super) fn new(text: &'static str, who: usize) -> Self {
        Self { text: text.as_ptr().addr(), length: text.len(), who }
    }

    #[inline]
    fn slot(self) -> usize {
        const SPREAD: u64 = 0x9E37_79B9_7F4A_7C15;
        (((self.text ^ self.who) as u64).wrapping_mul(SPREAD) >> (u64::BITS - SLOT_BITS)) as usize
    }
}

/// Each key has one slot, and takes it from whichever key had it before.
pub(super) struct RecentIndexes(Box<[Cell<(Key, RecordIndex)>; 1 << SLOT_BITS]>);

impl Default for RecentIndexes {
    fn default() -> Self {
        // No text has the address 0, so no key finds an unused slot.
        const UNUSED: (Key, RecordIndex) = (Key { text: 0, length: 0, who: 0 }, RecordIndex::FIRST);
        Self(Box::new([const { Cell::new(UNUSED) }; 1 << SLOT_BITS]))
    }
}

impl RecentIndexes {
    pub(super) fn clear(&mut self) {
        self.0.iter_mut().for_each(|slot| slot.get_mut().0.text = 0);
    }

    #[inline(always)]
    pub(super) fn get_or(&self, key: Key, look_up: impl FnOnce() -> RecordIndex) -> RecordIndex {
        let slot = &self.0[key.slot()];
        let (holder, mut index) = slot.get();
        if holder != key {
            index = look_up();
            slot.set((key, index));
        }
        index
    }
}
