//! Conditions, in the one form that all games share.

use dreadtable_proto::{
    Refusal, Result, refusal, refuse, text,
    v1::{Condition, Conditions, Conveyance, SetCondition},
};

use crate::{
    clock, fight, fright, input, rolls,
    simulator::Fate,
    table::{News, Table, Who},
};

pub(crate) const DEAD: &str = "dead";
const MAX_LEVEL: i32 = 99;

pub(crate) fn settable(table: &Table) -> Vec<&'static str> {
    [&table.game().conditions(table)[..], &fright::CONDITIONS].concat()
}

pub(crate) fn set(table: &mut Table, set: &SetCondition) -> Result<()> {
    table.gm_only()?;
    let who = table.find(&set.character)?;
    let keys = settable(table);
    let given = input::required("condition", &set.condition)?;
    let by_label = || keys.iter().copied().find(|key| text::same_key(&table.narrator().label("condition", key), given));
    let Some(key) = input::key(given, keys.iter().copied()).or_else(by_label) else {
        let refusal = refusal!(InvalidArgument, "UNKNOWN_CONDITION", "There is no condition \"{name}\".", name = given);
        return Err(refusal.suggest(given, keys));
    };
    let level = input::within("level", set.level.unwrap_or(1), 0..=MAX_LEVEL)?;
    input::not_both(("a level of 0", level == 0), ("lasts", set.lasts.is_some()))?;
    if level == 0 && table.level(&who, key)? == 0 {
        refuse!(FailedPrecondition, "NO_SUCH_CONDITION", "{name} does not have {key}.", name = who.name, key = key);
    }
    if key != DEAD {
        table.must_live(&who)?;
    }
    let ends_at = set.lasts.map(|span| clock::after(table, clock::seconds(&span)?)).transpose()?;
    table.game().set_condition(table, &who, key, level, ends_at)
}

impl Table<'_> {
    pub(crate) fn condition(&self, who: &Who, key: &str) -> Result<Option<Condition>> {
        Ok(self.part::<Conditions>(who)?.conditions.iter().find(|condition| condition.key == key).cloned())
    }

    /// 0 if the character does not have the condition.
    pub(crate) fn level(&self, who: &Who, key: &str) -> Result<i32> {
        let conditions = self.part::<Conditions>(who)?;
        Ok(conditions.conditions.iter().find(|condition| condition.key == key).map_or(0, |condition| condition.level))
    }

    pub(crate) fn has(&self, who: &Who, key: &str) -> Result<bool> {
        Ok(self.level(who, key)? > 0)
    }

    pub(crate) fn has_any(&self, who: &Who, keys: &[&str]) -> Result<bool> {
        Ok(self.part::<Conditions>(who)?.conditions.iter().any(|it| it.level > 0 && keys.contains(&it.key.as_str())))
    }

    pub(crate) fn must_live(&self, who: &Who) -> Result<()> {
        if self.has(who, DEAD)? {
            refuse!(FailedPrecondition, "DEAD", "{name} is dead.", name = who.name);
        }
        Ok(())
    }

    /// Whether the character is in no state to act, or to notice anything.
    pub(crate) fn is_helpless(&self, who: &Who) -> Result<bool> {
        let conditions = &self.part::<Conditions>(who)?.conditions;
        Ok(who.conveyance() == Conveyance::Vehicle || conditions.iter().any(|it| self.makes_helpless(it)))
    }

    fn makes_helpless(&self, Condition { key, level, .. }: &Condition) -> bool {
        *level > 0 && (key == fright::FAINTED || self.game().helpless().contains(&key.as_str()))
    }

    pub(crate) fn can_act(&self, who: &Who) -> Result<bool> {
        Ok(!self.is_helpless(who)? && !self.has(who, fright::STUNNED)?)
    }

    /// For a character who cannot act.
    pub(crate) fn why_unable(&self, who: &Who) -> Result<Refusal> {
        let (name, conditions) = (&who.name, &self.part::<Conditions>(who)?.conditions);
        Ok(match conditions.iter().find(|it| self.makes_helpless(it) || it.key == fright::STUNNED) {
            Some(it) => refusal!(
                FailedPrecondition,
                "HELPLESS",
                "{name} cannot act: {condition}.",
                name = name,
                condition = it.label
            ),
            None => refusal!(FailedPrecondition, "HELPLESS", "{name} cannot act.", name = name),
        })
    }

    /// Refuses to put something to a character who cannot notice it. The stunned can.
    pub(crate) fn must_be_aware(&mut self, who: &Who) -> Result<()> {
        if self.is_helpless(who)? { self.must_be_able(who) } else { Ok(()) }
    }

    /// Refuses a deed of a character who cannot act.
    pub(crate) fn must_be_able(&mut self, who: &Who) -> Result<()> {
        self.must_live(who)?;
        if !self.can_act(who)? {
            self.object(who, self.why_unable(who)?)?;
        }
        Ok(())
    }

    /// Writes a condition with no word of it. A level of 0 or less removes it.
    pub(crate) fn note(&mut self, who: &Who, key: &str, level: i32, ends_at: Option<u32>) -> Result<()> {
        let label = self.narrator().label("condition", key);
        let old = self.condition(who, key)?.unwrap_or_default();
        let new = Condition { key: key.to_owned(), label, level: level.min(MAX_LEVEL), ends_at, ..old };
        self.change(who, |record: &mut Conditions| {
            match record.conditions.iter_mut().find(|old| old.key == key) {
                Some(old) => *old = new,
                None => record.conditions.push(new),
            }
            record.conditions.retain(|condition| condition.level > 0);
        })?;
        if self.trial().is_some() && self.is_helpless(who)? {
            self.befall(who, Fate::Down);
        }
        Ok(())
    }

    pub(crate) fn edit_condition(&mut self, who: &Who, key: &str, edit: impl FnOnce(&mut Condition)) -> Result<()> {
        self.change(who, |record: &mut Conditions| _ = record.conditions.iter_mut().find(|it| it.key == key).map(edit))
    }

    /// Writes a condition, and tells the table.
    pub(crate) fn afflict(&mut self, who: &Who, key: &str, level: i32, ends_at: Option<u32>) -> Result<()> {
        let level = level.clamp(0, MAX_LEVEL);
        if level == 0 && !self.has(who, key)? {
            return Ok(());
        }
        self.note(who, key, level, ends_at)?;
        let narrator = self.narrator();
        let news = match ends_at {
            _ if level == 0 => News::about("condition-ended", who),
            Some(end) => News::about("condition-timed", who)
                .fill("time", narrator.duration(end.saturating_sub(clock::now(self)?))),
            None => News::about("condition-set", who),
        };
        self.tell(news.word("condition", key).number("level", level).fill("label", narrator.label("condition", key)))
    }

    /// Raises or lowers a condition, which keeps its end.
    pub(crate) fn shift(&mut self, who: &Who, key: &str, by: i32) -> Result<()> {
        let old = self.condition(who, key)?.unwrap_or_default();
        self.afflict(who, key, old.level + by, old.ends_at)
    }

    /// Adds to a condition of someone who lives. Of two ends the later counts, and none is the latest.
    pub(crate) fn worsen(&mut self, who: &Who, key: &str, by: i32, ends_at: Option<u32>) -> Result<()> {
        if self.has(who, DEAD)? {
            return Ok(());
        }
        let old = self.condition(who, key)?;
        let ends_at = old.as_ref().map_or(ends_at, |old| old.ends_at.zip(ends_at).map(|(old, new)| old.max(new)));
        self.game().set_condition(self, who, key, old.map_or(0, |old| old.level) + by, ends_at)
    }

    pub(crate) fn end(&mut self, who: &Who, key: &str) -> Result<()> {
        self.afflict(who, key, 0, None)
    }

    /// Death ends every other condition, and the character's part in the fight.
    pub(crate) fn kill(&mut self, who: &Who) -> Result<()> {
        self.change(who, |record: &mut Conditions| record.conditions.clear())?;
        self.note(who, DEAD, 1, None)?;
        self.befall(who, Fate::Dead);
        self.tell(News::about("died", who))?;
        rolls::close_open(self, who);
        fight::withdraw(self, who)
    }
}
