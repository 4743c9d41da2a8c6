//! What a command has learnt of its characters. A simulated fight looks at their records some 4,000 times, and to find
//! each by its id would take a third of its time.

use std::{
    cell::{OnceCell, RefCell, RefMut},
    collections::BTreeSet,
    rc::Rc,
    sync::atomic::{AtomicU64, Ordering::Relaxed},
};

use dreadtable_proto::v1::{CharacterRules, Conditions, Gear, Position, Sheet, Stance, Tracks};
use foldhash::HashMap;

use super::{records::FixedIndexes, who::Who};

pub(super) struct Roster {
    /// Tells it from every other roster. It is never 0, which a new `Who` has.
    serial_number: u64,
    members: RefCell<Vec<Member>>,
    /// Into `members`, by id.
    places: RefCell<HashMap<String, usize>>,
    /// All of them in their order, until one comes, changes or goes.
    pub all: OnceCell<Vec<Who>>,
    /// Whether one has come, changed or gone.
    pub has_changed: bool,
    /// The ids of those whose records have changed.
    pub touched: BTreeSet<String>,
}

#[derive(Default)]
pub(super) struct Member {
    /// `Some(None)` once it is known that there is no such character.
    pub who: Option<Option<Who>>,
    /// Where their parts are, by the prefixes.
    pub indexes: FixedIndexes,
    pub copies: Copies,
    /// See `Context::remembered_bits`.
    pub bits: Option<u32>,
}

/// The parts that are read most, each from when it is read until it changes. Here they need no cast.
#[derive(Default)]
pub(crate) struct Copies {
    pub sheet: Option<Rc<Sheet>>,
    pub tracks: Option<Rc<Tracks>>,
    pub conditions: Option<Rc<Conditions>>,
    pub gear: Option<Rc<Gear>>,
    pub stance: Option<Rc<Stance>>,
    pub position: Option<Rc<Position>>,
    pub rules: Option<Rc<CharacterRules>>,
}

impl Default for Roster {
    fn default() -> Self {
        static NEXT: AtomicU64 = AtomicU64::new(1);
        Self {
            serial_number: NEXT.fetch_add(1, Relaxed),
            members: RefCell::default(),
            places: RefCell::default(),
            all: OnceCell::new(),
            has_changed: false,
            touched: BTreeSet::new(),
        }
    }
}

impl Roster {
    /// Looks at a member who has been looked up before.
    #[inline(always)]
    pub(super) fn at_hand<R>(&self, who: &Who, look: impl FnOnce(&mut Member) -> Option<R>) -> Option<R> {
        look(self.members.try_borrow_mut().ok()?.get_mut(who.place_in(self.serial_number)?)?)
    }

    #[inline]
    pub(super) fn member(&self, who: &Who) -> RefMut<'_, Member> {
        let place = who.place_in(self.serial_number).unwrap_or_else(|| self.look_up(who));
        RefMut::map(self.members.borrow_mut(), |members| &mut members[place])
    }

    #[cold]
    fn look_up(&self, who: &Who) -> usize {
        let place = self.place_of(&who.id);
        who.note_place(self.serial_number, place);
        place
    }

    #[inline]
    pub(super) fn with_id(&self, id: &str) -> RefMut<'_, Member> {
        let place = self.place_of(id);
        RefMut::map(self.members.borrow_mut(), |members| &mut members[place])
    }

    #[inline]
    fn place_of(&self, id: &str) -> usize {
        let known = self.places.borrow().get(id).copied();
        known.unwrap_or_else(|| self.add(id))
    }

    #[cold]
    fn add(&self, id: &str) -> usize {
        let mut members = self.members.borrow_mut();
        self.places.borrow_mut().insert(id.to_owned(), members.len());
        members.push(Member::default());
        members.len() - 1
    }

    pub(super) fn each_member(&mut self, change: impl FnMut(&mut Member)) {
        self.members.get_mut().iter_mut().for_each(change);
    }

    /// For a character who has come or changed, or with `None` has gone.
    pub(super) fn replace(&mut self, id: &str, who: Option<Who>) {
        *self.with_id(id) = Member { who: Some(who), ..Member::default() };
        self.all.take();
        self.has_changed = true;
    }
}
