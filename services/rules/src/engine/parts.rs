//! The characters at a table, the records that each one has, and who sees those.

use std::{
    any::TypeId,
    cell::{OnceCell, RefCell},
    collections::BTreeSet,
    rc::Rc,
};

use dreadtable_proto::{
    Result,
    records::{CHARACTER, CONDITIONS},
    v1::{Audience, Character, Conditions, Conveyance, Sheet, Stance, Tracks, Trait},
    wire,
};
use foldhash::HashMap;
use prost::{Message, Name};

use super::{
    context::Context,
    definitions::DEAD,
    recent_indexes::Key,
    records::{Origin, RecordIndex},
};

pub(crate) const MAX_CHARACTERS: usize = 500;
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

/// A record that a character has one of, from when it is first written.
pub(crate) trait Part: Name + Default + Clone + 'static {
    const PREFIX: &str;
    fn audience(who: &Character) -> Audience;
    fn blank(who: &Character) -> Self;

    fn id(who: &Character) -> String {
        [Self::PREFIX, &who.id].concat()
    }
}

/// What is done with every part of a character, whatever its type.
pub(crate) struct PartDef {
    pub id: fn(&Character) -> String,
    /// Writes it again, with the audience that the character now has.
    pub rewrite: fn(&mut Context, &Who) -> Result<()>,
}

/// Declares parts, each with the prefix of its id and who sees it, and a function that lists them for a `Module`.
macro_rules! parts {
    ($list:ident: $($part:ident at $prefix:expr => $audience:expr),*) => {
        $(impl $crate::engine::parts::Part for dreadtable_proto::v1::$part {
            const PREFIX: &str = $prefix;

            fn audience(who: &dreadtable_proto::v1::Character) -> dreadtable_proto::v1::Audience {
                $audience(who)
            }

            fn blank(who: &dreadtable_proto::v1::Character) -> Self {
                Self { character: who.id.clone(), ..Self::default() }
            }
        })*

        pub(crate) fn $list() -> Vec<$crate::engine::parts::PartDef> {
            vec![$($crate::engine::parts::PartDef {
                id: <dreadtable_proto::v1::$part as $crate::engine::parts::Part>::id,
                rewrite: |ctx, who| ctx.change(who, |_: &mut dreadtable_proto::v1::$part| ()),
            }),*]
        }
    };
}
pub(crate) use parts;

parts!(
    engine_parts: Sheet at "sheet/" => sheet_readers,
    Tracks at "tracks/" => sheet_readers,
    Conditions at CONDITIONS => known_to,
    StandingOrders at "orders/" => controllers
);

/// What a command has learnt of its characters. The rules look at their records hundreds of times.
#[derive(Default)]
pub(super) struct Roster {
    /// All of them in their order, until one comes, changes or goes.
    all: OnceCell<Vec<Who>>,
    by_id: RefCell<HashMap<String, RecordIndex>>,
    /// By a `Who`'s address, which stays its own because a clone is kept here.
    parts: RefCell<HashMap<Key, (Who, RecordIndex)>>,
    /// See `remembered_bits`. By the index of a character's conditions.
    bits: RefCell<HashMap<RecordIndex, u32>>,
    /// The ids of those whose records have changed.
    pub touched: BTreeSet<String>,
}

impl Roster {
    /// After the records have been put back as they were.
    pub(super) fn forget_characters(&mut self) {
        self.all.take();
        self.bits.get_mut().clear();
    }
}

impl Context<'_> {
    #[inline(always)]
    fn index_of<T: Part>(&self, who: &Who) -> RecordIndex {
        let key = Key::new(T::PREFIX, Rc::as_ptr(who).addr());
        self.records.recent.get_or(key, || self.look_up_part(who, key, T::id))
    }

    #[inline(never)]
    fn look_up_part(&self, who: &Who, key: Key, id: fn(&Character) -> String) -> RecordIndex {
        self.roster.parts.borrow_mut().entry(key).or_insert_with(|| (who.clone(), self.records.index(&id(who)))).1
    }

    pub(crate) fn part<T: Part>(&self, who: &Who) -> Result<Rc<T>> {
        Ok(self.records.get_at(self.index_of::<T>(who))?.unwrap_or_else(|| Rc::new(T::blank(who))))
    }

    /// `None` for a part that has never been written.
    pub(crate) fn part_if_any<T: Part>(&self, who: &Who) -> Result<Option<Rc<T>>> {
        self.records.get_at(self.index_of::<T>(who))
    }

    /// A few facts that follow from a character's records but for their tracks and stance, worked out once until those change.
    #[inline]
    pub(crate) fn remembered_bits(&self, who: &Who, work_out: impl FnOnce() -> Result<u32>) -> Result<u32> {
        let index = self.index_of::<Conditions>(who);
        if let Some(bits) = self.roster.bits.borrow().get(&index) {
            return Ok(*bits);
        }
        let bits = work_out()?;
        self.roster.bits.borrow_mut().insert(index, bits);
        Ok(bits)
    }

    /// After a change that bears on every character.
    pub(crate) fn forget_bits(&mut self) {
        self.roster.bits.get_mut().clear();
    }

    /// Looks at the trait of this very key. A sheet is most of a table, and most commands need one trait of it.
    pub(crate) fn with_trait<R>(&self, who: &Who, key: &str, look: impl FnOnce(&Trait) -> R) -> Result<Option<R>> {
        let bytes =
            self.records.unopened::<Sheet>(self.index_of::<Sheet>(who)).and_then(|it| wire::entry(it, TRAITS, key));
        match bytes.and_then(|bytes| Some((bytes, Trait::decode(bytes).ok()?))) {
            Some((bytes, found)) => self.records.check::<Trait>(&Sheet::id(who), bytes).map(|()| Some(look(&found))),
            None => Ok(self.part::<Sheet>(who)?.traits.get(key).map(look)),
        }
    }

    /// The sheet, perhaps without its traits. Decoding those takes longer than most commands do.
    pub(crate) fn rest_of_sheet(&self, who: &Who) -> Result<Option<Rc<Sheet>>> {
        let bytes = self.records.unopened::<Sheet>(self.index_of::<Sheet>(who));
        let trusted = bytes.filter(|_| self.records.origin == Origin::Own);
        trusted.and_then(without_traits).map_or_else(|| self.part_if_any(who), |sheet| Ok(Some(sheet.into())))
    }

    pub(crate) fn change<T: Part, R>(&mut self, who: &Who, edit: impl FnOnce(&mut T) -> R) -> Result<R> {
        self.touch(who);
        if ![TypeId::of::<Tracks>(), TypeId::of::<Stance>()].contains(&TypeId::of::<T>()) {
            self.roster.bits.borrow_mut().remove(&self.index_of::<Conditions>(who));
        }
        self.records.edit(self.index_of::<T>(who), T::audience(who), || Ok(T::blank(who)), edit)
    }

    pub(crate) fn has_changed<T: Part>(&self, who: &Who) -> bool {
        self.records.was_put(&T::id(who))
    }

    pub(crate) fn is_dead(&self, who: &Who) -> Result<bool> {
        Ok(self.part::<Conditions>(who)?.conditions.iter().any(|it| it.key == DEAD && it.level > 0))
    }

    /// Has the character's prompts and open rolls brought up to date at the end of the command.
    pub(crate) fn touch(&mut self, who: &Who) {
        if !self.mode.is_simulation() && !self.roster.touched.contains(&who.id) {
            self.roster.touched.insert(who.id.clone());
        }
    }

    /// The characters whose records this command has written, and who are still here.
    pub(crate) fn touched(&self) -> Result<Vec<Who>> {
        self.roster.touched.iter().filter_map(|id| self.by_id(id).transpose()).collect()
    }

    /// Writes a character, and gives all of their records the audiences that go with that.
    pub(crate) fn publish(&mut self, character: Character) -> Result<Who> {
        let who = Rc::new(character.clone());
        self.roster.all.take();
        self.records.put(&format!("{CHARACTER}{}", who.id), character, known_to(&who));

        // Everyone has conditions, so that a tracker need not tell none from unknown.
        self.change(&who, |_: &mut Conditions| ())?;
        for part in self.game().modules().iter().flat_map(|module| &module.parts) {
            if self.records.has(&(part.id)(&who)) {
                (part.rewrite)(self, &who)?;
            }
        }
        Ok(who)
    }

    pub(crate) fn erase(&mut self, who: &Who) {
        self.roster.all.take();
        self.records.remove(&format!("{CHARACTER}{}", who.id));
        for part in self.game().modules().iter().flat_map(|module| &module.parts) {
            self.records.remove(&(part.id)(who));
        }
    }

    /// For ids out of records. It does not ask whether the sender knows of the character.
    pub(crate) fn by_id(&self, id: &str) -> Result<Option<Who>> {
        if id.is_empty() {
            return Ok(None);
        }
        let mut indexes = self.roster.by_id.borrow_mut();
        let known = indexes.get(id).copied();
        let look_up = || *indexes.entry(id.to_owned()).or_insert(self.records.index(&[CHARACTER, id].concat()));
        self.records.get_at(known.unwrap_or_else(look_up))
    }

    /// Everyone but vehicles and mounts, in the order of joining.
    pub(crate) fn people(&self) -> Result<Vec<Who>> {
        let mut people = self.all_characters()?;
        people.retain(|who| who.conveyance() == Conveyance::Unspecified);
        Ok(people)
    }

    pub(crate) fn all_characters(&self) -> Result<Vec<Who>> {
        self.borrow_characters().map(<[Who]>::to_vec)
    }

    /// The same without a copy, for whoever changes nothing meanwhile.
    pub(crate) fn borrow_characters(&self) -> Result<&[Who]> {
        if let Some(all) = self.roster.all.get() {
            return Ok(all);
        }
        let mut all = self.records.all::<Character>(CHARACTER)?;
        // Foes that came together are numbered, and 9 comes before 10.
        all.sort_by(|a, b| (a.joined, a.name.len(), &a.name).cmp(&(b.joined, b.name.len(), &b.name)));
        Ok(self.roster.all.get_or_init(|| all))
    }
}

fn without_traits(mut bytes: &[u8]) -> Option<Sheet> {
    let mut sheet = Sheet::default();
    while !bytes.is_empty() {
        let start = bytes;
        if wire::field(&mut bytes)?.0 != TRAITS {
            sheet.merge(&start[..start.len() - bytes.len()]).ok()?;
        }
    }
    Some(sheet)
}
