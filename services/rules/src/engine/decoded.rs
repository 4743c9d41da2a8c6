//! The records that a thread has decoded lately. A table's next command or query reads mostly the same ones.
//!
//! A record is found by its bytes alone, and costs a call the same whether it is found or not. So no answer depends on
//! what is here.

use std::{
    any::{Any, TypeId},
    cell::RefCell,
    hash::BuildHasher,
    rc::Rc,
    sync::LazyLock,
};

use dreadtable_proto::{Result, limits, v1::Record, verbs};
use foldhash::fast::RandomState;
use prost::Name;
use quick_cache::{Weighter, unsync::Cache};

use super::{records::Origin, untrusted};

/// Each thread may keep this, divided by the number of cores.
const MAX_BYTES: usize = 8 << 20;
const MAX_RECORD_BYTES: usize = 64 << 10;
/// What an entry takes besides its record.
const ENTRY_BYTES: usize = 256;

/// The record's type, whether it has been checked, and a hash of its bytes.
type Key = (TypeId, Origin, u64);

struct Decoded {
    bytes: Vec<u8>,
    body: Rc<dyn Any>,
    /// The memory of its lists and maps.
    size: usize,
}

#[derive(Clone)]
struct BySize;

impl Weighter<Key, Decoded> for BySize {
    fn weight(&self, _: &Key, it: &Decoded) -> u64 {
        // Its text is there twice: encoded and decoded.
        (ENTRY_BYTES + size_of_val(&*it.body) + it.size + 2 * it.bytes.len()) as u64
    }
}

static HASHER: LazyLock<RandomState> = LazyLock::new(RandomState::default);

thread_local! {
    static RECENT: RefCell<Cache<Key, Decoded, BySize, RandomState>> = {
        let bytes = MAX_BYTES / limits::cores();
        RefCell::new(Cache::with(bytes / (4 * ENTRY_BYTES), bytes as u64, BySize, HASHER.clone(), Default::default()))
    };
}

/// Decodes a record, and checks one that is untrusted. `admit` is told what memory its lists and maps take, and may refuse.
pub(super) fn open<T: Name + Default + 'static>(
    id: &str,
    record: &Record,
    origin: Origin,
    admit: impl FnOnce(usize) -> Result<()>,
) -> Result<Rc<T>> {
    let Some(bytes) = record.bytes_of::<T>() else { return record.open(id).map(Rc::new) };
    let key = (TypeId::of::<T>(), origin, HASHER.hash_one(bytes));
    let known = RECENT.with_borrow(|recent| {
        let found = recent.get(&key).filter(|it| it.bytes == bytes)?;
        Some((found.body.clone().downcast().ok()?, found.size))
    });
    if let Some((body, size)) = known {
        return admit(size).map(|()| body);
    }

    let is_small = bytes.len() <= MAX_RECORD_BYTES;
    let size = match origin {
        Origin::Untrusted => Some(untrusted::check::<T>(id, bytes)?),
        Origin::Own => is_small.then(|| limits::decoded_size(&verbs::descriptor::<T>(), bytes).ok()).flatten(),
    };
    admit(size.unwrap_or(0))?;

    let body = Rc::new(record.open::<T>(id)?);
    if let Some(size) = size.filter(|_| is_small) {
        RECENT
            .with_borrow_mut(|recent| recent.insert(key, Decoded { bytes: bytes.to_vec(), body: body.clone(), size }));
    }
    Ok(body)
}

#[cfg(test)]
mod tests {
    use dreadtable_proto::v1::{Audience, Track, Tracks};

    use super::*;

    fn with_health(value: i32) -> Record {
        let tracks = [("health".to_owned(), Track { value, ..Track::default() })].into();
        Record::new(&Tracks { tracks, ..Tracks::default() }, Audience::everyone())
    }

    fn opened(record: &Record, origin: Origin) -> Result<Rc<Tracks>> {
        open("tracks/ada", record, origin, |_| Ok(()))
    }

    #[test]
    fn only_the_same_bytes_give_the_same_body() {
        let [first, other, again] = [3, 4, 3].map(|health| opened(&with_health(health), Origin::Own).unwrap());
        assert!(Rc::ptr_eq(&first, &again));
        assert_eq!([first, other].map(|it| it.tracks["health"].value), [3, 4]);
    }

    #[test]
    fn an_untrusted_record_is_checked_though_a_table_had_the_same() {
        let huge = with_health(i32::MAX);
        assert!(opened(&huge, Origin::Own).is_ok());
        assert_eq!(opened(&huge, Origin::Untrusted).unwrap_err().reason, "BAD_RECORD");
    }

    #[test]
    fn a_record_costs_the_same_when_it_is_found() {
        let mut sizes = Vec::new();
        for _ in 0..2 {
            let note = |size| {
                sizes.push(size);
                Ok(())
            };
            open::<Tracks>("tracks/ada", &with_health(3), Origin::Untrusted, note).unwrap();
        }
        assert!(sizes[0] > 0 && sizes[0] == sizes[1]);
    }
}
