//! A request that is sent again while it is under way gets the first one's answer, and takes no place in the table's queue.

use std::{
    collections::{HashMap, hash_map::Entry},
    sync::{Mutex, PoisonError},
};

use dreadtable_proto::Result;
use tokio::sync::watch;

use super::draft::Committed;

type Key = [u8; 32];
type Answer = Option<Result<Committed>>;

/// The requests that are under way.
#[derive(Default)]
pub(crate) struct Twins(Mutex<HashMap<Key, watch::Receiver<Answer>>>);

pub(crate) enum Arrival<'a> {
    First(First<'a>),
    Twin(watch::Receiver<Answer>),
}

/// The request counts as under way until this is dropped.
pub(crate) struct First<'a> {
    twins: &'a Twins,
    key: Key,
    answer: watch::Sender<Answer>,
}

impl Twins {
    pub(crate) fn arrive(&self, key: Key) -> Arrival<'_> {
        match self.0.lock().unwrap_or_else(PoisonError::into_inner).entry(key) {
            Entry::Occupied(first) => Arrival::Twin(first.get().clone()),
            Entry::Vacant(place) => {
                let (answer, receiver) = watch::channel(None);
                place.insert(receiver);
                Arrival::First(First { twins: self, key, answer })
            }
        }
    }
}

impl First<'_> {
    pub(crate) fn tell(self, answer: &Result<Committed>) {
        let sender = self.answer.clone();
        // A twin that goes on by itself must not find this request again.
        drop(self);
        if !sender.is_closed() {
            sender.send_replace(Some(answer.clone()));
        }
    }
}

impl Drop for First<'_> {
    fn drop(&mut self) {
        self.twins.0.lock().unwrap_or_else(PoisonError::into_inner).remove(&self.key);
    }
}
