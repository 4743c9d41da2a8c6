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
    refusal,
    v1::{Audience, Record, Seat},
};
use foldhash::HashMap;
use prost::Name;

use super::untrusted;
use crate::base::budget::{Budget, cost};

const SPARE_SLOTS: usize = 1000;

/// Who has kept the records.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Origin {
    /// This process, so they are as the rules wrote them.
    Own,
    Foreign,
}

/// A body, or that there is none.
type Held = Option<Rc<dyn Any>>;

/// How a written body becomes a record again.
type Seal = fn(&dyn Any, Audience) -> Option<Record>;

fn seal<T: Name + 'static>(body: &dyn Any, audience: Audience) -> Option<Record> {
    Some(Record::new(body.downcast_ref::<T>()?, audience))
}

/// What a command has made of one id.
struct Slot {
    id: String,
    /// The given record, once it has been looked for.
    opened: Option<Held>,
    /// That, or what has taken its place.
    now: Option<Held>,
    /// `Some(None)` if it was removed.
    written: Option<Option<(Seal, Audience)>>,
}

/// Where a record's slot is. Whoever keeps it need not look the id up again.
#[derive(Clone, Copy)]
pub(crate) struct Place(usize);

struct Slots {
    all: Vec<Slot>,
    places: HashMap<String, Place>,
}

impl Slots {
    fn roomy() -> Self {
        Self { all: Vec::with_capacity(14), places: HashMap::with_capacity_and_hasher(14, Default::default()) }
    }
}

pub(crate) struct Records<'a> {
    given: &'a BTreeMap<String, Record>,
    pub origin: Origin,
    pub budget: &'a Budget,
    /// The memory of the foreign records that have been decoded.
    decoded_bytes: Cell<usize>,
    slots: RefCell<Slots>,
    /// The ids that were written, and were not given.
    new: BTreeMap<String, ()>,
    /// What was looked for on the shelf, and was not given.
    needs: RefCell<BTreeSet<String>>,
}

impl<'a> Records<'a> {
    pub(crate) fn new(given: &'a BTreeMap<String, Record>, origin: Origin, budget: &'a Budget) -> Self {
        Self {
            given,
            origin,
            budget,
            decoded_bytes: Cell::new(0),
            slots: RefCell::new(Slots::roomy()),
            new: BTreeMap::new(),
            needs: RefCell::default(),
        }
    }

    pub(crate) fn place(&self, id: &str) -> Place {
        let Slots { all, places } = &mut *self.slots.borrow_mut();
        places.get(id).copied().unwrap_or_else(|| {
            all.push(Slot { id: id.to_owned(), opened: None, now: None, written: None });
            *places.entry(id.to_owned()).or_insert(Place(all.len() - 1))
        })
    }

    /// Whether it is there now, if it has been put or removed.
    fn is_written(&self, id: &str) -> Option<bool> {
        let slots = self.slots.borrow();
        Some(slots.all[slots.places.get(id)?.0].written.as_ref()?.is_some())
    }

    pub(crate) fn has(&self, id: &str) -> bool {
        self.is_written(id).unwrap_or_else(|| self.given.contains_key(id))
    }

    pub(crate) fn was_put(&self, id: &str) -> bool {
        self.is_written(id) == Some(true)
    }

    pub(crate) fn get<T: Name + Default + 'static>(&self, id: &str) -> Result<Option<Rc<T>>> {
        self.get_at(self.place(id))
    }

    #[inline]
    pub(crate) fn get_at<T: Name + Default + 'static>(&self, place: Place) -> Result<Option<Rc<T>>> {
        self.budget.spend(cost::RECORD_LOOKUP)?;
        let now = self.slots.borrow().all[place.0].now.clone();
        match now.map(|body| body.map(Rc::downcast).transpose()) {
            Some(Ok(body)) => Ok(body),
            _ => self.open_at(place),
        }
    }

    #[inline(never)]
    fn open_at<T: Name + Default + 'static>(&self, place: Place) -> Result<Option<Rc<T>>> {
        let slot = &mut self.slots.borrow_mut().all[place.0];
        if slot.written.is_some() {
            return Ok(None);
        }
        let body = self.given.get(&slot.id).map(|record| self.open::<T>(&slot.id, record)).transpose()?;
        slot.opened = Some(body.clone().map(|body| body as _));
        slot.now.clone_from(&slot.opened);
        Ok(body)
    }

    /// The given bytes, for a record that has been neither decoded nor written.
    pub(crate) fn unopened<T: Name>(&self, place: Place) -> Option<&'a [u8]> {
        let Slot { id, now: None, .. } = &self.slots.borrow().all[place.0] else { return None };
        self.given.get(id)?.bytes_of::<T>()
    }

    /// Refuses a foreign record, or a part of one, that the rules would not have written.
    pub(crate) fn check<T: Name>(&self, id: &str, bytes: &[u8]) -> Result<()> {
        if self.origin == Origin::Own { Ok(()) } else { untrusted::check::<T>(id, bytes, 0).map(drop) }
    }

    fn open<T: Name + Default>(&self, id: &str, record: &Record) -> Result<Rc<T>> {
        let bytes = record.bytes_of::<T>().unwrap_or_default();
        self.budget.spend(bytes.len() * cost::RECORD_BYTE)?;
        if self.origin == Origin::Foreign {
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
            refusal!(FailedPrecondition, "NEEDS_RECORD", "The record {id} is needed.", id = id)
        })
    }

    /// Asks for all that are missing at once.
    pub(crate) fn fetch_all<T: Name + Default + 'static>(
        &self,
        ids: impl Iterator<Item = String>,
    ) -> Result<Vec<Rc<T>>> {
        ids.map(|id| self.fetch(&id)).collect::<Vec<_>>().into_iter().collect()
    }

    pub(crate) fn need(&self, id: &str) {
        self.needs.borrow_mut().insert(id.to_owned());
    }

    pub(crate) fn needs(&self) -> Vec<String> {
        self.needs.borrow().iter().cloned().collect()
    }

    /// The ids that start with a prefix, in order.
    pub(crate) fn ids(&self, prefix: &str) -> Vec<String> {
        let all = under(self.given, prefix).map(|(id, _)| id).chain(under(&self.new, prefix).map(|(id, _)| id));
        let mut ids: Vec<String> = all.filter(|id| self.is_written(id) != Some(false)).cloned().collect();
        self.budget.count(ids.len() * cost::RECORD_ID);
        ids.sort();
        ids
    }

    /// The id that starts with a prefix and ends in a last part, among the records that a seat could see so far.
    pub(crate) fn find_given(&self, prefix: &str, last: &str, seat: &Seat) -> Option<&str> {
        let (id, _) = under(self.given, prefix)
            .find(|(id, record)| id.rsplit('/').next() == Some(last) && record.admits(seat))?;
        self.given.get_key_value(id).map(|(id, _)| id.as_str())
    }

    /// The records whose ids start with a prefix.
    pub(crate) fn all<T: Name + Default + 'static>(&self, prefix: &str) -> Result<Vec<Rc<T>>> {
        self.ids(prefix).iter().filter_map(|id| self.get(id).transpose()).collect()
    }

    /// The given records with a prefix that have been decoded so far.
    pub(crate) fn opened<T: 'static>(&self, prefix: &str) -> Vec<Rc<T>> {
        let slots = self.slots.borrow();
        let with_prefix = slots.all.iter().filter(|slot| slot.id.starts_with(prefix));
        with_prefix.filter_map(|slot| slot.opened.clone()??.downcast().ok()).collect()
    }

    fn write(&mut self, place: Place, body: Held, written: Option<(Seal, Audience)>) {
        self.budget.count(cost::RECORD_WRITE);
        let slot = &mut self.slots.get_mut().all[place.0];
        let was_given = || slot.opened.as_ref().map_or_else(|| self.given.contains_key(&slot.id), Option::is_some);
        if slot.written.is_none() && !was_given() {
            self.new.insert(slot.id.clone(), ());
        }
        (slot.now, slot.written) = (Some(body), Some(written));
    }

    pub(crate) fn put<T: Name + 'static>(&mut self, id: &str, body: T, audience: Audience) {
        self.write(self.place(id), Some(Rc::new(body)), Some((seal::<T>, audience)));
    }

    pub(crate) fn remove(&mut self, id: &str) {
        self.write(self.place(id), None, None);
    }

    /// Changes a record, or `missing` if there is none. It is copied only while someone still reads it as it was.
    pub(crate) fn edit<T: Name + Default + Clone + 'static, R>(
        &mut self,
        place: Place,
        audience: Audience,
        missing: impl FnOnce() -> Result<T>,
        edit: impl FnOnce(&mut T) -> R,
    ) -> Result<R> {
        if let Slot { now: Some(Some(body)), written: Some(Some((_, seen_by))), .. } =
            &mut self.slots.get_mut().all[place.0]
            && let Some(body) = Rc::get_mut(body).and_then(|body| body.downcast_mut())
        {
            *seen_by = audience;
            return Ok(edit(body));
        }
        let mut body = self.get_at::<T>(place)?.map_or_else(missing, |body| Ok(T::clone(&body)))?;
        let result = edit(&mut body);
        self.write(place, Some(Rc::new(body)), Some((seal::<T>, audience)));
        Ok(result)
    }

    /// Forgets all that was written, and keeps what was decoded. Returns whether the places that were given out still hold.
    pub(crate) fn revert(&mut self) -> bool {
        self.new.clear();
        let slots = self.slots.get_mut();
        for slot in slots.all.iter_mut().filter(|slot| slot.written.is_some()) {
            (slot.now, slot.written) = (slot.opened.clone(), None);
        }
        // Records with ids of chance, such as open rolls, would pile up.
        let is_lean = slots.all.len() < 2 * self.given.len() + SPARE_SLOTS;
        if !is_lean {
            *slots = Slots::roomy();
            self.decoded_bytes.set(0);
        }
        is_lean
    }

    /// The records that differ from those given, and the ids of those that are gone.
    pub(crate) fn changes(&self) -> (BTreeMap<String, Record>, Vec<String>) {
        let (mut changed, mut removed, slots) = (BTreeMap::new(), Vec::new(), self.slots.borrow());
        for Slot { id, now, written, .. } in &slots.all {
            let (Some(body), Some(written)) = (now, written) else { continue };
            match body
                .as_deref()
                .zip(written.as_ref())
                .and_then(|(body, (seal, audience))| seal(body, audience.clone()))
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
