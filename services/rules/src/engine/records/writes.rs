//! Changing records, taking the changes back, and listing them for the outcome.

use std::{any::Any, collections::BTreeMap, rc::Rc};

use dreadtable_proto::{
    Result,
    records::SHELF,
    v1::{Audience, Record},
};
use prost::Name;

use super::{Body, Encoder, RecordIndex, RecordState, RecordStates, Records};
use crate::base::budget::cost;

const SPARE_STATES: usize = 1000;

fn encode<T: Name + 'static>(body: &dyn Any, audience: Audience) -> Option<Record> {
    Some(Record::new(body.downcast_ref::<T>()?, audience))
}

impl Records<'_> {
    pub(in crate::engine) fn has_writes(&self) -> bool {
        self.states.borrow().all.iter().any(|state| state.written.is_some())
    }

    pub(crate) fn was_put(&self, id: &str) -> bool {
        self.is_written(id) == Some(true)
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
    pub(in crate::engine) fn revert(&mut self) -> bool {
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
