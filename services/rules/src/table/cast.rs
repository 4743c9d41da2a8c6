//! The characters at a table: finding them, who may act for them, and the records that each one has.

use std::rc::Rc;

use dreadtable_proto::{
    Result,
    records::{CHARACTER, CONDITIONS},
    refusal, refuse, text,
    v1::{
        Audience, Career, Character, Conditions, Conveyance, Exposures, Faith, Gear, Nerve, Position, Secrets, Sheet,
        Spellbook, Stance, StandingOrders, Tracks, Trait,
    },
    wire,
};
use foldhash::HashMap;
use prost::{Message, Name};

use super::{Table, records::Place};
use crate::{characters::MAX_CHARACTERS, input};

/// The number of that field of a `Sheet`.
const TRAITS: u32 = 2;

pub(crate) type Who = Rc<Character>;

/// Those who know that the character exists.
pub(crate) fn known_to(who: &Character) -> Audience {
    if who.hidden { Audience::gm_and(&who.owner) } else { Audience::everyone() }
}

pub(crate) fn sheet_readers(who: &Character) -> Audience {
    if who.npc { Audience::gm_and(&who.owner) } else { known_to(who) }
}

pub(crate) fn controllers(who: &Character) -> Audience {
    Audience::gm_and(&who.owner)
}

fn the_gm(_: &Character) -> Audience {
    Audience::gm()
}

/// A record that a character has one of, from when it is first written.
pub(crate) trait Part: Name + Default + Clone + 'static {
    const PREFIX: &str;
    const COLUMN: Column;
    fn audience(who: &Character) -> Audience;
    fn blank(who: &Character) -> Self;

    fn id(who: &Character) -> String {
        [Self::PREFIX, &who.id].concat()
    }
}

/// Where the characters' records are. The rules look at them hundreds of times in a command.
#[derive(Default)]
pub(super) struct Places {
    characters: HashMap<String, Place>,
    /// By a `Who`'s address, which is its own for as long as it is kept here.
    parts: HashMap<usize, (Who, [Option<Place>; COLUMNS])>,
}

macro_rules! parts {
    ($($part:ident at $prefix:expr => $audience:ident),*) => {
        pub(crate) enum Column {
            $($part),*
        }

        const COLUMNS: usize = [$(Column::$part),*].len();

        $(impl Part for $part {
            const PREFIX: &str = $prefix;
            const COLUMN: Column = Column::$part;

            fn audience(who: &Character) -> Audience {
                $audience(who)
            }

            fn blank(who: &Character) -> Self {
                Self { character: who.id.clone(), ..Self::default() }
            }
        })*

        impl Table<'_> {
            /// Writes a character, and gives all of their records the audiences that go with that.
            pub(crate) fn publish(&mut self, character: Character) -> Result<Who> {
                let who = Rc::new(character.clone());
                self.cast.take();
                self.records.put(&format!("{CHARACTER}{}", who.id), character, known_to(&who));
                $(if self.records.has(&$part::id(&who)) || $prefix == CONDITIONS {
                    self.change(&who, |_: &mut $part| ())?;
                })*
                Ok(who)
            }

            pub(crate) fn erase(&mut self, who: &Who) {
                self.cast.take();
                self.records.remove(&format!("{CHARACTER}{}", who.id));
                $(self.records.remove(&$part::id(who));)*
            }
        }
    };
}

parts!(
    Sheet at "sheet/" => sheet_readers,
    Tracks at "tracks/" => sheet_readers,
    Gear at "gear/" => sheet_readers,
    Career at "career/" => sheet_readers,
    Spellbook at "spells/" => sheet_readers,
    Faith at "faith/" => sheet_readers,
    Stance at "stance/" => sheet_readers,
    Position at "position/" => known_to,
    Secrets at "secrets/" => controllers,
    Nerve at "nerve/" => sheet_readers,
    Exposures at "exposures/" => the_gm,
    Conditions at CONDITIONS => known_to,
    StandingOrders at "orders/" => controllers
);

impl Table<'_> {
    #[inline]
    fn place<T: Part>(&self, who: &Who) -> Place {
        let known =
            self.places.borrow().parts.get(&Rc::as_ptr(who).addr()).and_then(|(_, row)| row[T::COLUMN as usize]);
        known.unwrap_or_else(|| self.new_place(who, T::COLUMN, &T::id(who)))
    }

    #[inline(never)]
    fn new_place(&self, who: &Who, column: Column, id: &str) -> Place {
        let places = &mut self.places.borrow_mut().parts;
        let (_, row) = places.entry(Rc::as_ptr(who).addr()).or_insert_with(|| (who.clone(), Default::default()));
        *row[column as usize].insert(self.records.place(id))
    }

    pub(crate) fn part<T: Part>(&self, who: &Who) -> Result<Rc<T>> {
        Ok(self.records.get_at(self.place::<T>(who))?.unwrap_or_else(|| Rc::new(T::blank(who))))
    }

    /// Looks at the trait of this very key. A sheet is most of a table, and most commands need one trait of it.
    pub(crate) fn with_trait<R>(&self, who: &Who, key: &str, look: impl FnOnce(&Trait) -> R) -> Result<Option<R>> {
        let bytes =
            self.records.unopened::<Sheet>(self.place::<Sheet>(who)).and_then(|it| wire::entry(it, TRAITS, key));
        match bytes.and_then(|bytes| Some((bytes, Trait::decode(bytes).ok()?))) {
            Some((bytes, found)) => self.records.check::<Trait>(&Sheet::id(who), bytes).map(|()| Some(look(&found))),
            None => Ok(self.part::<Sheet>(who)?.traits.get(key).map(look)),
        }
    }

    pub(crate) fn change<T: Part, R>(&mut self, who: &Who, edit: impl FnOnce(&mut T) -> R) -> Result<R> {
        self.touch(who);
        self.records.edit(self.place::<T>(who), T::audience(who), || Ok(T::blank(who)), edit)
    }

    pub(crate) fn has_changed<T: Part>(&self, who: &Who) -> bool {
        self.records.was_put(&T::id(who))
    }

    pub(crate) fn touch(&mut self, who: &Who) {
        if self.trial.is_none() && !self.touched.contains(&who.id) {
            self.touched.insert(who.id.clone());
        }
    }

    /// The characters whose records this command has written, and who are still here.
    pub(crate) fn touched(&self) -> Result<Vec<Who>> {
        self.touched.iter().filter_map(|id| self.by_id(id).transpose()).collect()
    }

    /// For ids out of records. It does not ask whether the sender knows of the character.
    pub(crate) fn by_id(&self, id: &str) -> Result<Option<Who>> {
        if id.is_empty() {
            return Ok(None);
        }
        let places = &mut self.places.borrow_mut().characters;
        let known = places.get(id).copied();
        let look_up = || *places.entry(id.to_owned()).or_insert(self.records.place(&[CHARACTER, id].concat()));
        self.records.get_at(known.unwrap_or_else(look_up))
    }

    /// Everyone, in the order of joining.
    pub(crate) fn cast(&self) -> Result<Vec<Who>> {
        let mut cast = self.cast_and_conveyances()?;
        cast.retain(|who| who.conveyance() == Conveyance::Unspecified);
        Ok(cast)
    }

    pub(crate) fn cast_and_conveyances(&self) -> Result<Vec<Who>> {
        if let Some(cast) = self.cast.get() {
            return Ok(cast.clone());
        }
        let mut cast = self.records.all::<Character>(CHARACTER)?;
        // Foes that came together are numbered, and 9 comes before 10.
        cast.sort_by(|a, b| (a.joined, a.name.len(), &a.name).cmp(&(b.joined, b.name.len(), &b.name)));
        Ok(self.cast.get_or_init(|| cast).clone())
    }

    pub(crate) fn knows(&self, who: &Who) -> bool {
        known_to(who).admits(&self.seat)
    }

    pub(crate) fn may_read(&self, who: &Who) -> bool {
        sheet_readers(who).admits(&self.seat)
    }

    pub(crate) fn controls(&self, who: &Who) -> bool {
        controllers(who).admits(&self.seat)
    }

    /// Finds a character by id, name or VTT id. One that is hidden from the sender fails like one that never was.
    pub(crate) fn find(&self, name: &str) -> Result<Who> {
        let name = input::required("character", name)?;
        if let Some(who) = self.by_id(name)?.filter(|who| self.knows(who)) {
            return Ok(who);
        }
        let known: Vec<Who> = self.cast_and_conveyances()?.into_iter().filter(|who| self.knows(who)).collect();
        let mut found: Vec<&Who> = known.iter().filter(|who| text::same_name(&who.name, name)).collect();
        let by_vtt_id = known.iter().filter(|who| who.vtt_id == name);
        if found.is_empty() {
            found.extend(by_vtt_id);
        } else if found.iter().all(|who| !who.owner.is_empty()) {
            // A player can choose a name before the GM gives out that VTT id, or while its bearer is hidden.
            found.extend(by_vtt_id.filter(|who| who.owner.is_empty()));
        }
        match found[..] {
            [who] => Ok(who.clone()),
            [] => Err(refusal!(NotFound, "UNKNOWN_CHARACTER", "There is no character \"{name}\".", name = name)
                .suggest(name, known.iter().map(|who| &who.name))),
            _ => refuse!(
                InvalidArgument,
                "AMBIGUOUS_CHARACTER",
                "Several characters are called \"{name}\". Use an id: {ids}.",
                name = name,
                ids = found.iter().map(|who| who.id.as_str()).collect::<Vec<_>>().join(", ")
            ),
        }
    }

    /// Finds a character that the sender may act for.
    pub(crate) fn find_own(&self, name: &str) -> Result<Who> {
        let who = self.find(name)?;
        self.must_control(&who)?;
        Ok(who)
    }

    /// Finds a character whose sheet the sender may see.
    pub(crate) fn find_readable(&self, name: &str) -> Result<Who> {
        let who = self.find(name)?;
        if self.may_read(&who) { Ok(who) } else { self.must_control(&who).map(|()| who) }
    }

    /// Finds the target of what a character does.
    pub(crate) fn find_other(&self, who: &Who, name: &str) -> Result<Who> {
        let other = self.find(input::required("target", name)?)?;
        if other.id == who.id {
            refuse!(InvalidArgument, "OWN_TARGET", "{name} cannot be both sides of that.", name = who.name);
        }
        Ok(other)
    }

    pub(crate) fn must_control(&self, who: &Who) -> Result<()> {
        if !self.controls(who) {
            refuse!(
                PermissionDenied,
                "NOT_YOUR_CHARACTER",
                "{name} is not your character. Their player or the GM acts for them.",
                name = who.name
            );
        }
        Ok(())
    }

    /// Finds several characters, each of them once.
    pub(crate) fn find_all(&self, names: &[String]) -> Result<Vec<Who>> {
        input::at_most("characters in a command", names.len(), MAX_CHARACTERS)?;
        let mut found: Vec<Who> = Vec::new();
        for name in names {
            let who = self.find(name)?;
            if found.iter().any(|other| other.id == who.id) {
                refuse!(InvalidArgument, "NAMED_TWICE", "{name} is named twice.", name = who.name);
            }
            found.push(who);
        }
        Ok(found)
    }

    /// Those whom the GM names, or else the player characters who are present and awake.
    pub(crate) fn witnesses(&self, names: &[String]) -> Result<Vec<Who>> {
        self.gm_only()?;
        let found = self.named_or(names, |who| Ok(!who.npc && !self.is_helpless(who)?))?;
        found.iter().try_for_each(|who| self.must_live(who)).map(|()| found)
    }

    /// The characters named, or else those who are present and fit.
    pub(crate) fn named_or(&self, names: &[String], fits: impl Fn(&Who) -> Result<bool>) -> Result<Vec<Who>> {
        if !names.is_empty() {
            return self.find_all(names);
        }
        let mut found = Vec::new();
        for who in self.cast()? {
            if !who.absent && self.knows(&who) && fits(&who)? {
                found.push(who);
            }
        }
        if found.is_empty() {
            refuse!(FailedPrecondition, "NOBODY_THERE", "Nobody who is present can take part. Name the characters.");
        }
        Ok(found)
    }
}
