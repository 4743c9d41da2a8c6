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

use super::{
    context::Call,
    reads::Reads,
    recent_indexes::{Key, RecentIndexes},
    untrusted,
};
use crate::base::budget::{Budget, cost};

const SPARE_STATES: usize = 1000;

/// Who has kept the records.
#[derive(Clone, Copy, PartialEq)]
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
}

/// Where a record's state is. Whoever keeps it need not look the id up again.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct RecordIndex(usize);

impl RecordIndex {
    pub(super) const FIRST: Self = Self(0);
}

struct RecordStates {
    all: Vec<RecordState>,
    indexes: HashMap<String, RecordIndex>,
}

impl RecordStates {
    fn with_room() -> Self {
        Self { all: Vec::with_capacity(14), indexes: HashMap::with_capacity_and_hasher(14, Default::default()) }
    }
}

pub(crate) struct Records<'a> {
    given: &'a BTreeMap<String, Record>,
    pub origin: Origin,
    pub budget: &'a Budget,
    reads: Option<&'a Reads>,
    /// The memory of the untrusted records that have been decoded.
    decoded_bytes: Cell<usize>,
    states: RefCell<RecordStates>,
    pub(super) recent: RecentIndexes,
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
            recent: RecentIndexes::default(),
            new: BTreeMap::new(),
            needs: RefCell::default(),
        }
    }

    pub(crate) fn index(&self, id: &str) -> RecordIndex {
        let RecordStates { all, indexes } = &mut *self.states.borrow_mut();
        indexes.get(id).copied().unwrap_or_else(|| {
            all.push(RecordState { id: id.to_owned(), opened: None, now: None, written: None });
            *indexes.entry(id.to_owned()).or_insert(RecordIndex(all.len() - 1))
        })
    }

    /// As `index`, but faster, for an id that is a constant.
    #[inline]
    pub(crate) fn fixed(&self, id: &'static str) -> RecordIndex {
        self.recent.get_or(Key::new(id, 0), || self.index(id))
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

    pub(crate) fn has_writes(&self) -> bool {
        self.states.borrow().all.iter().any(|state| state.written.is_some())
    }

    pub(crate) fn was_put(&self, id: &str) -> bool {
        self.is_written(id) == Some(true)
    }

    pub(crate) fn get<T: Name + Default + 'static>(&self, id: &str) -> Result<Option<Rc<T>>> {
        self.get_at(self.index(id))
    }

    #[inline(always)]
    pub(crate) fn get_at<T: Name + Default + 'static>(&self, index: RecordIndex) -> Result<Option<Rc<T>>> {
        self.budget.spend(cost::RECORD_LOOKUP)?;
        let now = self.states.borrow().all[index.0].now.clone();
        match now.map(|body| body.map(Rc::downcast).transpose()) {
            Some(Ok(body)) => Ok(body),
            _ => self.open_at(index),
        }
    }

    #[inline(never)]
    fn open_at<T: Name + Default + 'static>(&self, index: RecordIndex) -> Result<Option<Rc<T>>> {
        let state = &mut self.states.borrow_mut().all[index.0];
        if state.written.is_some() {
            return Ok(None);
        }
        let body = self.look_up(&state.id).map(|record| self.open::<T>(&state.id, record)).transpose()?;
        state.opened = Some(body.clone().map(|body| body as _));
        state.now.clone_from(&state.opened);
        Ok(body)
    }

    /// The given bytes, for a record that has been neither decoded nor written.
    pub(crate) fn unopened<T: Name>(&self, index: RecordIndex) -> Option<&'a [u8]> {
        let RecordState { id, now: None, .. } = &self.states.borrow().all[index.0] else { return None };
        self.look_up(id)?.bytes_of::<T>()
    }

    /// Refuses an untrusted record, or a part of one, that the rules would not have written.
    pub(crate) fn check<T: Name>(&self, id: &str, bytes: &[u8]) -> Result<()> {
        if self.origin == Origin::Own { Ok(()) } else { untrusted::check::<T>(id, bytes, 0).map(drop) }
    }

    fn open<T: Name + Default>(&self, id: &str, record: &Record) -> Result<Rc<T>> {
        let bytes = record.bytes_of::<T>().unwrap_or_default();
        self.budget.spend(bytes.len() * cost::RECORD_BYTE)?;
        if self.origin == Origin::Untrusted {
            let size = untrusted::check::<T>(id, bytes, self.decoded_bytes.get())?;
            self.budget.spend(size)?;
            self.decoded_bytes.set(self.decoded_bytes.get() + size);
        }
        record.open::<T>(id).map(Rc::new)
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
        let state = &mut self.states.get_mut().all[index.0];
        let was_given = || state.opened.as_ref().map_or_else(|| self.given.contains_key(&state.id), Option::is_some);
        if state.written.is_none() && !was_given() {
            self.new.insert(state.id.clone(), ());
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
    pub(crate) fn revert(&mut self) -> bool {
        self.new.clear();
        // The characters whose addresses it knows may not outlive this.
        self.recent.clear();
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
