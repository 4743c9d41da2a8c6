//! The characters at a table, the records that each one has, and who sees those.

use std::{any::TypeId, ops::Deref, rc::Rc};

use dreadtable_proto::{
    Result,
    records::{CHARACTER, CONDITIONS},
    v1::{Audience, Character, Conditions, Conveyance, Position, Stance, Tracks},
};
use prost::Name;

pub(crate) use super::who::Who;
use super::{
    context::Context,
    definitions::DEAD,
    records::RecordIndex,
    roster::{Copies, Roster},
};
use crate::base::budget::cost;

pub(crate) const MAX_CHARACTERS: usize = 500;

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

    /// Its place among the parts that are read most, if it is one of those.
    fn copy_in(_: &mut Copies) -> Option<&mut Option<Rc<Self>>> {
        None
    }

    fn id(who: &Character) -> String {
        [Self::PREFIX, &who.id].concat()
    }
}

/// A field of a record, as it was when it was looked at, with no copy made.
pub(crate) struct Field<R, T>(pub Rc<R>, pub fn(&R) -> &T);

impl<R, T> Deref for Field<R, T> {
    type Target = T;

    #[inline]
    fn deref(&self) -> &T {
        self.1(&self.0)
    }
}

/// What is done with every part of a character, whatever its type.
pub(crate) struct PartDef {
    pub id: fn(&Character) -> String,
    /// Writes it again, with the audience that the character now has.
    pub rewrite: fn(&mut Context, &Who) -> Result<()>,
}

/// Declares parts, each with the prefix of its id and who sees it, and a function that lists them for a `Module`. `in`
/// names a field of `Copies`.
macro_rules! parts {
    ($list:ident: $($part:ident $(in $copy:ident)? at $prefix:expr => $audience:expr),*) => {
        $(impl $crate::engine::parts::Part for dreadtable_proto::v1::$part {
            const PREFIX: &str = $prefix;

            fn audience(who: &dreadtable_proto::v1::Character) -> dreadtable_proto::v1::Audience {
                $audience(who)
            }

            fn blank(who: &dreadtable_proto::v1::Character) -> Self {
                Self { character: who.id.clone(), ..Self::default() }
            }

            $(#[inline(always)]
            fn copy_in(copies: &mut $crate::engine::roster::Copies) -> Option<&mut Option<std::rc::Rc<Self>>> {
                Some(&mut copies.$copy)
            })?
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
    engine_parts: Sheet in sheet at "sheet/" => sheet_readers,
    Tracks in tracks at "tracks/" => sheet_readers,
    Conditions in conditions at CONDITIONS => known_to,
    StandingOrders at "orders/" => controllers
);

impl Context<'_> {
    /// Puts the records back as they were given, and keeps what still holds of all that was learnt of them.
    pub(super) fn revert(&mut self) {
        self.roster.touched.clear();
        if !self.records.has_writes() {
            return;
        }
        if self.records.revert() && !self.roster.has_changed {
            self.roster.each_member(|it| (it.copies, it.bits) = (Copies::default(), None));
        } else {
            self.roster = Roster::default();
        }
    }

    #[inline]
    fn index_of<T: Part>(&self, who: &Who) -> RecordIndex {
        let known = self.roster.at_hand(who, |it| it.indexes.get(T::PREFIX));
        known.unwrap_or_else(|| self.add_index(who, T::PREFIX))
    }

    #[cold]
    fn add_index(&self, who: &Who, prefix: &'static str) -> RecordIndex {
        let indexes = &mut self.roster.member(who).indexes;
        indexes.get(prefix).unwrap_or_else(|| indexes.add(prefix, self.records.index(&[prefix, &who.id].concat())))
    }

    #[inline]
    pub(crate) fn part<T: Part>(&self, who: &Who) -> Result<Rc<T>> {
        let copy = self
            .records
            .count_lookup()
            .and_then(|()| self.roster.at_hand(who, |it| T::copy_in(&mut it.copies)?.clone()));
        copy.map_or_else(|| self.look_up_part(who), Ok)
    }

    #[inline(never)]
    fn look_up_part<T: Part>(&self, who: &Who) -> Result<Rc<T>> {
        let index = self.index_of::<T>(who);
        let part = self.records.get_at(index)?.unwrap_or_else(|| self.records.blank_at(index, || T::blank(who)));
        self.roster.at_hand(who, |it| T::copy_in(&mut it.copies)?.replace(part.clone()));
        Ok(part)
    }

    /// `None` for a part that has never been written.
    pub(crate) fn part_if_any<T: Part>(&self, who: &Who) -> Result<Option<Rc<T>>> {
        self.records.get_at(self.index_of::<T>(who))
    }

    /// A few facts that follow from a character's records, worked out once until those change. They must not rest on
    /// tracks, stance or position, which change all the time.
    #[inline]
    pub(crate) fn remembered_bits(&self, who: &Who, work_out: fn(&Self, &Who) -> Result<u32>) -> Result<u32> {
        self.roster.at_hand(who, |it| it.bits).map_or_else(|| self.work_out_bits(who, work_out), Ok)
    }

    #[cold]
    fn work_out_bits(&self, who: &Who, work_out: fn(&Self, &Who) -> Result<u32>) -> Result<u32> {
        work_out(self, who).inspect(|bits| self.roster.member(who).bits = Some(*bits))
    }

    /// After a change that bears on every character.
    pub(crate) fn forget_bits(&mut self) {
        self.roster.each_member(|it| it.bits = None);
    }

    pub(crate) fn change<T: Part, R>(&mut self, who: &Who, edit: impl FnOnce(&mut T) -> R) -> Result<R> {
        self.touch(who);
        let index = self.index_of::<T>(who);
        let keeps_bits =
            [TypeId::of::<Tracks>(), TypeId::of::<Stance>(), TypeId::of::<Position>()].contains(&TypeId::of::<T>());

        let mut member = self.roster.member(who);
        member.bits = member.bits.filter(|_| keeps_bits);
        T::copy_in(&mut member.copies).map(Option::take);
        drop(member);
        self.records.edit(index, T::audience(who), || Ok(T::blank(who)), edit)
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
        let who = Who::new(character.clone());
        self.roster.replace(&who.id, Some(who.clone()));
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
        self.roster.replace(&who.id, None);
        self.records.remove(&format!("{CHARACTER}{}", who.id));
        for part in self.game().modules().iter().flat_map(|module| &module.parts) {
            self.records.remove(&(part.id)(who));
        }
    }

    /// For ids out of records. It does not ask whether the sender knows of the character.
    #[inline]
    pub(crate) fn by_id(&self, id: &str) -> Result<Option<Who>> {
        if id.is_empty() { Ok(None) } else { self.with_id(id) }
    }

    fn with_id(&self, id: &str) -> Result<Option<Who>> {
        self.records.budget.count(cost::RECORD_LOOKUP);
        let known = self.roster.with_id(id).who.clone();
        known.map_or_else(|| self.look_up_character(id), Ok)
    }

    #[cold]
    fn look_up_character(&self, id: &str) -> Result<Option<Who>> {
        let who = self.records.get::<Character>(&[CHARACTER, id].concat())?.map(Who::new);
        self.roster.with_id(id).who = Some(who.clone());
        Ok(who)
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
        let ids = self.records.ids(CHARACTER);
        let all = ids.iter().filter_map(|id| self.by_id(&id[CHARACTER.len()..]).transpose());
        let mut all = all.collect::<Result<Vec<Who>>>()?;
        // Foes that came together are numbered, and 9 comes before 10.
        all.sort_by(|a, b| (a.joined, a.name.len(), &a.name).cmp(&(b.joined, b.name.len(), &b.name)));
        Ok(self.roster.all.get_or_init(|| all))
    }
}
