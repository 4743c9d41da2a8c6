//! Finding records by the start of their ids.

use std::rc::Rc;

use dreadtable_proto::{
    Result,
    records::under,
    v1::{Record, Seat},
};
use prost::Name;

use super::Records;
use crate::base::budget::cost;

impl<'a> Records<'a> {
    fn given_under(&self, prefix: &'_ str) -> impl Iterator<Item = (&'a String, &'a Record)> {
        self.reads.inspect(|reads| reads.note_prefix(prefix));
        under(self.given, prefix)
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
        // An answer would then seem to rest on all such records, and not on those of one character.
        if self.reads.is_some() {
            return false;
        }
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
}
