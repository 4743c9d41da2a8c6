//! A character as the rules pass one around.

use std::{cell::Cell, ops::Deref, rc::Rc};

use dreadtable_proto::v1::Character;

#[derive(Clone)]
pub(crate) struct Who(Rc<Shared>);

struct Shared {
    character: Rc<Character>,
    /// The serial number of the roster that it was last looked up in, and its place there.
    place: Cell<(u64, usize)>,
}

impl Who {
    pub(crate) fn new(character: impl Into<Rc<Character>>) -> Self {
        Self(Rc::new(Shared { character: character.into(), place: Cell::default() }))
    }

    /// Faster than comparing the ids, which all have the same length.
    #[inline]
    pub(crate) fn is(&self, id: &str) -> bool {
        self.id.as_bytes().first() == id.as_bytes().first() && self.id == id
    }

    #[inline]
    pub(super) fn place_in(&self, roster: u64) -> Option<usize> {
        let (known, place) = self.0.place.get();
        (known == roster).then_some(place)
    }

    pub(super) fn note_place(&self, roster: u64, place: usize) {
        self.0.place.set((roster, place));
    }
}

impl Deref for Who {
    type Target = Character;

    #[inline]
    fn deref(&self) -> &Character {
        &self.0.character
    }
}

impl PartialEq for Who {
    fn eq(&self, other: &Self) -> bool {
        self.0.character == other.0.character
    }
}
