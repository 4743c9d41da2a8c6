//! A table's records, each decoded when it is first needed and encoded only if it was written.

use std::{
    any::Any,
    cell::{Cell, RefCell},
    collections::{BTreeMap, BTreeSet},
    rc::Rc,
};

use dreadtable_proto::{
    Result,
    records::{SHELF, under},
    v1::{Audience, Record, Seat},
};
use foldhash::HashMap;
use prost::Name;

use super::{context::Call, decoded, reads::Reads, untrusted};
use crate::base::budget::{Budget, cost};

const LOOKUPS_PAID_AT_ONCE: usize = 100;
const USUAL_STATES: usize = 28;
const SPARE_STATES: usize = 1000;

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

fn encode<T: Name + 'static>(body: &dyn Any, audience: Audience) -> Option<Record> {
    Some(Record::new(body.downcast_ref::<T>()?, audience))
}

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

    fn given_under(&self, prefix: &'_ str) -> impl Iterator<Item = (&'a String, &'a Record)> {
        self.reads.inspect(|reads| reads.note_prefix(prefix));
        under(self.given, prefix)
    }

    pub(super) fn has_writes(&self) -> bool {
        self.states.borrow().all.iter().any(|state| state.written.is_some())
    }

    pub(crate) fn was_put(&self, id: &str) -> bool {
        self.is_written(id) == Some(true)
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

    /// The ids that start with a prefix, in order.
    pub(crate) fn ids(&self, prefix: &str) -> Vec<String> {
        let all = self.given_under(prefix).map(|(id, _)| id).chain(under(&self.new, prefix).map(|(id, _)| id));
        let mut ids: Vec<String> = all.filter(|id| self.is_written(id) != Some(false)).cloned().collect();
        self.budget.count(ids.len() * cost::RECORD_ID);
        ids.sort();
        ids
    }

    /// Whether it is sure that no id starts with a prefix. It is faster than `ids`, for records that few tables have.
    pub(crate) fn has_none_under(&self, prefix: &'static str) -> bool {
        let unused = &mut self.states.borrow_mut().unused_prefixes;
        if unused.contains(&prefix) {
            return true;
        }
        let has_none = self.given_under(prefix).next().is_none() && under(&self.new, prefix).next().is_none();
        unused.extend(has_none.then_some(prefix));
        has_none
    }

    /// The id that starts with a prefix and ends in a last part, among the records that a seat could see so far.
    pub(crate) fn find_given(&self, prefix: &str, last: &str, seat: &Seat) -> Option<&str> {
        let is_it = |(id, record): &(&String, &Record)| id.rsplit('/').next() == Some(last) && record.admits(seat);
        self.given_under(prefix).find(is_it).map(|(id, _)| id.as_str())
    }

    /// The records whose ids start with a prefix.
    pub(crate) fn all<T: Name + Default + 'static>(&self, prefix: &str) -> Result<Vec<Rc<T>>> {
        self.ids(prefix).iter().filter_map(|id| self.get(id).transpose()).collect()
    }

    /// The given records with a prefix that a seat can see.
    pub(crate) fn all_seen<T: Name + Default + 'static>(&self, prefix: &str, seat: &Seat) -> Result<Vec<Rc<T>>> {
        let seen = self.given_under(prefix).filter(|(_, record)| record.admits(seat));
        seen.filter_map(|(id, _)| self.get(id).transpose()).collect()
    }

    /// The given records with a prefix that have been decoded so far.
    pub(crate) fn opened<T: 'static>(&self, prefix: &str) -> Vec<Rc<T>> {
        let states = self.states.borrow();
        let with_prefix = states.all.iter().filter(|state| state.id.starts_with(prefix));
        with_prefix.filter_map(|state| state.opened.clone()??.downcast().ok()).collect()
    }

    fn write(&mut self, index: RecordIndex, body: Body, written: Option<(Encoder, Audience)>) {
        self.budget.count(cost::RECORD_WRITE);
        let RecordStates { all, unused_prefixes, .. } = self.states.get_mut();
        let state = &mut all[index.0];
        let was_given = || state.opened.as_ref().map_or_else(|| self.given.contains_key(&state.id), Option::is_some);
        if state.written.is_none() && !was_given() {
            self.new.insert(state.id.clone(), ());
            unused_prefixes.retain(|prefix| !state.id.starts_with(prefix));
        }
        (state.now, state.written) = (Some(body), Some(written));
    }

    pub(crate) fn put<T: Name + 'static>(&mut self, id: &str, body: T, audience: Audience) {
        self.write(self.index(id), Some(Rc::new(body)), Some((encode::<T>, audience)));
    }

    pub(crate) fn remove(&mut self, id: &str) {
        self.write(self.index(id), None, None);
    }

    /// Changes a record, or `missing` if there is none. It is copied only while someone still reads it as it was.
    pub(crate) fn edit<T: Name + Default + Clone + 'static, R>(
        &mut self,
        index: RecordIndex,
        audience: Audience,
        missing: impl FnOnce() -> Result<T>,
        edit: impl FnOnce(&mut T) -> R,
    ) -> Result<R> {
        if let RecordState { now: Some(Some(body)), written: Some(Some((_, seen_by))), .. } =
            &mut self.states.get_mut().all[index.0]
            && let Some(body) = Rc::get_mut(body).and_then(|body| body.downcast_mut())
        {
            *seen_by = audience;
            return Ok(edit(body));
        }
        let mut body = self.get_at::<T>(index)?.map_or_else(missing, |body| Ok(T::clone(&body)))?;
        let result = edit(&mut body);
        self.write(index, Some(Rc::new(body)), Some((encode::<T>, audience)));
        Ok(result)
    }

    /// Forgets all that was written, and keeps what was decoded. Returns whether the indexes that were given out still hold.
    pub(super) fn revert(&mut self) -> bool {
        self.new.clear();
        let states = self.states.get_mut();
        for state in states.all.iter_mut().filter(|state| state.written.is_some()) {
            (state.now, state.written) = (state.opened.clone(), None);
        }
        // Records with ids of chance, such as open rolls, would pile up.
        let is_lean = states.all.len() < 2 * self.given.len() + SPARE_STATES;
        if !is_lean {
            *states = RecordStates::with_room();
            self.decoded_bytes.set(0);
        }
        is_lean
    }

    /// The records that differ from those given, and the ids of those that are gone.
    pub(crate) fn changes(&self) -> (BTreeMap<String, Record>, Vec<String>) {
        let mut changed = BTreeMap::new();
        let mut removed = Vec::new();
        let states = self.states.borrow();
        for RecordState { id, now, written, .. } in &states.all {
            let (Some(body), Some(written)) = (now, written) else { continue };
            match body
                .as_deref()
                .zip(written.as_ref())
                .and_then(|(body, (encode, audience))| encode(body, audience.clone()))
            {
                None if id.starts_with(SHELF) => removed.push(id.to_owned()),
                record if record.as_ref() == self.given.get(id) => {}
                Some(record) => drop(changed.insert(id.to_owned(), record)),
                None => removed.push(id.to_owned()),
            }
        }
        removed.sort();
        (changed, removed)
    }
}
