//! A commit on its way to the seats. It is filtered once for all who see the same of it.

use std::{
    ops::Deref,
    sync::{Arc, Mutex, PoisonError},
};

use dreadtable_proto::{
    shared_commits::SeenCommit,
    store::Entry,
    v1::{Audience, Seat},
};

use super::filter;

/// A commit with more audiences than this, or one that seats see in more ways, is filtered for each seat anew.
const MAX_AUDIENCES: usize = 32;
const MAX_VIEWS: usize = 8;

pub(crate) struct SharedEntry {
    entry: Entry,
    views: Mutex<Vec<View>>,
}

struct View {
    /// Each audience that the filter asked about, with the answer. A seat with the same answers would get the same commit.
    answers: Vec<(Option<Audience>, bool)>,
    commit: Arc<SeenCommit>,
}

impl SharedEntry {
    pub(crate) fn new(entry: Entry) -> Arc<Self> {
        Arc::new(Self { entry, views: Mutex::default() })
    }

    pub(crate) fn seen_by(&self, seat: &Seat) -> Arc<SeenCommit> {
        let mut views = self.views.lock().unwrap_or_else(PoisonError::into_inner);
        let fits = |view: &&View| view.answers.iter().all(|(it, sees)| filter::may_see(seat, it.as_ref()) == *sees);
        if let Some(view) = views.iter().find(fits) {
            return view.commit.clone();
        }

        let mut answers: Vec<(Option<Audience>, bool)> = Vec::new();
        let commit = SeenCommit::new(filter::commit_for(&self.entry, &mut |audience| {
            let sees = filter::may_see(seat, audience);
            if answers.len() <= MAX_AUDIENCES && answers.iter().all(|(known, _)| known.as_ref() != audience) {
                answers.push((audience.cloned(), sees));
            }
            sees
        }));

        if answers.len() <= MAX_AUDIENCES && views.len() < MAX_VIEWS {
            views.push(View { answers, commit: commit.clone() });
        }
        commit
    }
}

impl Deref for SharedEntry {
    type Target = Entry;

    fn deref(&self) -> &Entry {
        &self.entry
    }
}

#[cfg(test)]
mod tests {
    use dreadtable_proto::v1::{Event, Role};

    use super::*;

    fn player(id: &str) -> Seat {
        Seat { id: id.to_owned(), name: String::new(), role: Role::Player.into() }
    }

    fn told_to(audiences: impl IntoIterator<Item = Audience>) -> Arc<SharedEntry> {
        let events = audiences.into_iter().map(|audience| Event { audience: Some(audience), ..Event::default() });
        SharedEntry::new(Entry { events: events.collect(), ..Entry::default() })
    }

    #[test]
    fn only_seats_that_see_the_same_share_a_commit() {
        let entry = told_to([Audience::everyone(), Audience::gm(), Audience::gm_and("ada")]);
        let gm = Seat { role: Role::Gm.into(), ..player("gm") };
        let [gm, ada, ben, cy] = [gm, player("ada"), player("ben"), player("cy")].map(|seat| entry.seen_by(&seat));

        assert_eq!([&gm, &ada, &ben].map(|seen| seen.commit.events.len()), [3, 2, 1]);
        assert!(Arc::ptr_eq(&ben, &cy));
    }

    #[test]
    fn seats_that_differ_only_in_the_last_of_many_audiences_share_nothing() {
        let entry = told_to((0..100).map(|number| Audience::gm_and(&number.to_string())));
        let told = ["99", "98", "nobody"].map(|id| entry.seen_by(&player(id)).commit.events.clone());

        let seats = told.map(|events| Vec::from_iter(events.into_iter().flat_map(|it| it.audience.unwrap().seats)));
        assert_eq!(seats, [vec!["99"], vec!["98"], vec![]]);
    }
}
