//! A table's records, each decoded when it is first needed and encoded only if it was written.

mod searches;
mod writes;

use std::{
    any::Any,
    cell::{Cell, RefCell},
    collections::{BTreeMap, BTreeSet},
    rc::Rc,
};

use dreadtable_proto::{
    Result,
    v1::{Audience, Record},
};
use foldhash::HashMap;
use prost::Name;

use super::{context::Call, decoded, reads::Reads, untrusted};
use crate::base::budget::{Budget, cost};

const LOOKUPS_PAID_AT_ONCE: usize = 100;
const USUAL_STATES: usize = 28;

/// Who has kept the records.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Origin {
    /// This process, so they are as the rules wrote them.
    Own,
    Untrusted,
}

/// A body, or that there is none.
type Body = Option<Rc<dyn Any>>;

/// How a written body becomes a record again.
type Encoder = fn(&dyn Any, Audience) -> Option<Record>;

/// What a command has made of one id.
struct RecordState {
    id: String,
    /// The given record, once it has been looked for.
    opened: Option<Body>,
    /// That, or what has taken its place.
    now: Option<Body>,
    /// `Some(None)` if it was removed.
    written: Option<Option<(Encoder, Audience)>>,
    /// What stands in for it while there is none.
    blank: Body,
}

/// Where a record's state is. Whoever keeps it need not look the id up again.
#[derive(Clone, Copy)]
pub(crate) struct RecordIndex(usize);

/// A few indexes by a constant text. Those are told apart by their addresses, so one text may be here twice.
#[derive(Default)]
pub(super) struct FixedIndexes(Vec<(&'static str, RecordIndex)>);

impl FixedIndexes {
    #[inline]
    pub(super) fn get(&self, text: &'static str) -> Option<RecordIndex> {
        self.0.iter().find(|(known, _)| std::ptr::eq(*known, text)).map(|(_, index)| *index)
    }

    pub(super) fn add(&mut self, text: &'static str, index: RecordIndex) -> RecordIndex {
        self.0.push((text, index));
        index
    }
}

struct RecordStates {
    all: Vec<RecordState>,
    indexes: HashMap<String, RecordIndex>,
    fixed: FixedIndexes,
    /// Prefixes that no id has had so far.
    unused_prefixes: Vec<&'static str>,
}

impl RecordStates {
    fn with_room() -> Self {
        let indexes = HashMap::with_capacity_and_hasher(USUAL_STATES, Default::default());
        Self {
            all: Vec::with_capacity(USUAL_STATES),
            indexes,
            fixed: FixedIndexes::default(),
            unused_prefixes: Vec::new(),
        }
    }
}

pub(crate) struct Records<'a> {
    given: &'a BTreeMap<String, Record>,
    origin: Origin,
    pub budget: &'a Budget,
    reads: Option<&'a Reads>,
    /// The memory of the untrusted records that have been decoded.
    decoded_bytes: Cell<usize>,
    states: RefCell<RecordStates>,
    /// Of those that have been paid for.
    lookups_left: Cell<usize>,
    /// The ids that were written, and were not given.
    new: BTreeMap<String, ()>,
    /// What was looked for on the shelf, and was not given.
    needs: RefCell<BTreeSet<String>>,
}

impl<'a> Records<'a> {
    pub(crate) fn new(given: &'a BTreeMap<String, Record>, call: Call<'a>) -> Self {
        Self {
            given,
            origin: call.origin,
            budget: call.budget,
            reads: call.reads,
            decoded_bytes: Cell::new(0),
            states: RefCell::new(RecordStates::with_room()),
            lookups_left: Cell::new(0),
            new: BTreeMap::new(),
            needs: RefCell::default(),
        }
    }

    pub(crate) fn index(&self, id: &str) -> RecordIndex {
        let RecordStates { all, indexes, .. } = &mut *self.states.borrow_mut();
        indexes.get(id).copied().unwrap_or_else(|| {
            all.push(RecordState { id: id.to_owned(), opened: None, now: None, written: None, blank: None });
            *indexes.entry(id.to_owned()).or_insert(RecordIndex(all.len() - 1))
        })
    }

    /// As `index`, but faster, for an id that is a constant.
    #[inline]
    pub(crate) fn fixed(&self, id: &'static str) -> RecordIndex {
        let known = self.states.borrow().fixed.get(id);
        known.unwrap_or_else(|| self.add_fixed(id))
    }

    #[cold]
    fn add_fixed(&self, id: &'static str) -> RecordIndex {
        let index = self.index(id);
        self.states.borrow_mut().fixed.add(id, index)
    }

    /// Whether it is there now, if it has been put or removed.
    fn is_written(&self, id: &str) -> Option<bool> {
        let states = self.states.borrow();
        Some(states.all[states.indexes.get(id)?.0].written.as_ref()?.is_some())
    }

    pub(crate) fn has(&self, id: &str) -> bool {
        self.is_written(id).unwrap_or_else(|| self.look_up(id).is_some())
    }

    fn look_up(&self, id: &str) -> Option<&'a Record> {
        self.reads.inspect(|reads| reads.note(id));
        self.given.get(id)
    }

    pub(crate) fn get<T: Name + Default + 'static>(&self, id: &str) -> Result<Option<Rc<T>>> {
        self.get_at(self.index(id))
    }

    #[inline]
    pub(crate) fn get_at<T: Name + Default + 'static>(&self, index: RecordIndex) -> Result<Option<Rc<T>>> {
        let now = self.count_lookup().and_then(|()| self.states.borrow().all[index.0].now.clone());
        match now.map(|body| body.map(Rc::downcast).transpose()) {
            Some(Ok(body)) => Ok(body),
            _ => self.open_at(index),
        }
    }

    /// `None` if it is time to pay for more, which `get_at` then does.
    #[inline(always)]
    pub(super) fn count_lookup(&self) -> Option<()> {
        self.lookups_left.set(self.lookups_left.get().checked_sub(1)?);
        Some(())
    }

    #[cold]
    fn open_at<T: Name + Default + 'static>(&self, index: RecordIndex) -> Result<Option<Rc<T>>> {
        if self.lookups_left.get() == 0 {
            self.budget.spend(LOOKUPS_PAID_AT_ONCE * cost::RECORD_LOOKUP)?;
            self.lookups_left.set(LOOKUPS_PAID_AT_ONCE);
        }

        let state = &mut self.states.borrow_mut().all[index.0];
        match state.now.clone().map(|body| body.map(Rc::downcast).transpose()) {
            Some(Ok(body)) => return Ok(body),
            _ if state.written.is_some() => return Ok(None),
            _ => {}
        }
        let body = self.look_up(&state.id).map(|record| self.open::<T>(&state.id, record)).transpose()?;
        state.opened = Some(body.clone().map(|body| body as _));
        state.now.clone_from(&state.opened);
        Ok(body)
    }

    fn open<T: Name + Default + 'static>(&self, id: &str, record: &Record) -> Result<Rc<T>> {
        self.budget.spend(record.bytes_of::<T>().map_or(0, <[u8]>::len) * cost::RECORD_BYTE)?;
        decoded::open(id, record, self.origin, |size| {
            if self.origin == Origin::Own {
                return Ok(());
            }
            self.decoded_bytes.set(self.decoded_bytes.get() + size);
            untrusted::check_total(self.decoded_bytes.get())?;
            self.budget.spend(size)
        })
    }

    /// What stands in for a record that is not there. It is made once.
    pub(super) fn blank_at<T: 'static>(&self, index: RecordIndex, make: impl FnOnce() -> T) -> Rc<T> {
        let blank = &mut self.states.borrow_mut().all[index.0].blank;
        blank.clone().and_then(|body| body.downcast().ok()).unwrap_or_else(|| {
            let body = Rc::new(make());
            *blank = Some(body.clone());
            body
        })
    }

    /// A record that is known to be on the shelf. If it was not given, the command stops and asks for it.
    pub(crate) fn fetch<T: Name + Default + 'static>(&self, id: &str) -> Result<Rc<T>> {
        self.get(id)?.ok_or_else(|| {
            self.need(id);
            refusal!(FailedPrecondition, "NEEDS_RECORD", id = id)
        })
    }

    /// Asks for all that are missing at once.
    pub(crate) fn fetch_all<T: Name + Default + 'static>(
        &self,
        ids: impl Iterator<Item = String>,
    ) -> Result<Vec<Rc<T>>> {
        ids.map(|id| self.fetch(&id)).collect::<Vec<_>>().into_iter().collect()
    }

    /// The records as they were given, whatever the command has made of them.
    pub(crate) fn given(&self) -> &'a BTreeMap<String, Record> {
        self.reads.inspect(|reads| reads.note(""));
        self.given
    }

    pub(crate) fn need(&self, id: &str) {
        self.needs.borrow_mut().insert(id.to_owned());
    }

    pub(crate) fn needs(&self) -> Vec<String> {
        self.needs.borrow().iter().cloned().collect()
    }
}
