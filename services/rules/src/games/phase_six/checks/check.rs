//! Putting a check together and rolling it: a pool of dice against a minimum roll.

use super::{odds, scoring};
use crate::common::traits::{find_trait, unknown_value};
use crate::games::phase_six::prelude::*;
use crate::{dice::MAX_DICE_IN_TERM, engine::steps};

const HUMAN_MINIMUM: i32 = 5;
const LOWEST_MINIMUM: i32 = 2;
const CRITICAL: i32 = 11;

/// As the `enough` of a roll: every further success counts, so the roller is always asked whether to spend on it.
pub(crate) const NEVER_ENOUGH: i32 = 0;

/// What one modifier adds to the dice, to the minimum roll, and to the threshold of a critical hit.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Change {
    pub dice: i32,
    pub minimum: i32,
    pub critical: i32,
}

pub(crate) const NO_CHANGE: Change = Change { dice: 0, minimum: 0, critical: 0 };

/// A check that is being put together.
pub(crate) struct Check {
    who: Option<Who>,
    narrator: Narrator,
    pub label: String,
    remark: String,
    /// The first is the minimum roll that the check starts from.
    modifiers: Vec<Modifier>,
    /// The attribute or skill that decides which conditions bear on it.
    skill: String,
    /// The successes that it takes to pass. It is 0 for a roll whose successes are only counted.
    pub needed: i32,
    pub suffers_penalties: bool,
    pub is_attack: bool,
    /// Whether a die is one success however high it is.
    pub counts_once: bool,
    pub is_hit_roll: bool,
    pub can_be_critical: bool,
}

impl Check {
    /// A check with no dice yet, at the character's minimum roll.
    pub(crate) fn without_trait(ctx: &Context, who: Option<&Who>, label: String) -> Result<Self> {
        let narrator = ctx.narrator();
        let minimum = who.map_or(Ok(HUMAN_MINIMUM), |who| traits::value(ctx, who, MINIMUM_ROLL))?;
        let mut modifiers = Vec::with_capacity(4);
        let reason = narrator.phrase("reason-minimum");
        modifiers.push(Modifier { key: MINIMUM_ROLL.0.into(), label: reason, minimum, ..Modifier::default() });

        Ok(Self {
            who: who.cloned(),
            narrator,
            label,
            remark: String::new(),
            modifiers,
            skill: String::new(),
            needed: 1,
            suffers_penalties: true,
            is_attack: false,
            counts_once: false,
            is_hit_roll: false,
            can_be_critical: false,
        })
    }

    /// A die for each hit. It is the cover that is tested, so the character's conditions do not bear on it.
    pub(crate) fn cover(ctx: &Context, who: &Who, label: &str, hits: i32, cover: i32) -> Result<Self> {
        let mut check = Self::without_trait(ctx, Some(who), ctx.narrator().phrase(label))?;
        check.modifiers[0].minimum = cover;
        check.dice("hits", hits);
        Ok(Self { needed: 0, suffers_penalties: false, ..check })
    }

    pub(crate) fn of(ctx: &Context, who: &Who, key: TraitKey) -> Result<Self> {
        Self::by_name(ctx, who, key.0)
    }

    /// A check of an attribute, a skill, a knowledge or the stress test, by its key or its label as a user spells it.
    pub(crate) fn by_name(ctx: &Context, who: &Who, name: &str) -> Result<Self> {
        ctx.with_trait(who, name, |found| Self::of_found(ctx, who, name, found))?.unwrap_or_else(|| {
            let sheet = ctx.part::<Sheet>(who)?;
            let (key, found) = find_trait(&sheet, name).ok_or_else(|| unknown_value(name, sheet.traits.keys()))?;
            Self::of_found(ctx, who, key, found)
        })
    }

    fn of_found(ctx: &Context, who: &Who, key: &str, found: &Trait) -> Result<Self> {
        if found.kind() == TraitKind::Figure {
            refuse!(InvalidArgument, "NOT_ROLLED", name = key);
        }

        let mut check = Self::without_trait(ctx, Some(who), found.label.clone())?;
        check.skill = if found.skill.is_empty() { key } else { &found.skill }.to_owned();
        check.push(key, found.label.clone(), Change { dice: found.value, ..NO_CHANGE });
        Ok(check)
    }

    pub(crate) fn needing(self, needed: i32) -> Self {
        Self { needed, ..self }
    }

    fn push(&mut self, key: &str, label: String, Change { dice, minimum, critical }: Change) {
        self.modifiers.push(Modifier { key: key.to_owned(), label, dice, minimum, critical, ..Modifier::default() });
    }

    /// Adds a modifier whose label is a name, such as a weapon's.
    pub(crate) fn add_labelled(&mut self, key: &str, label: &str, change: Change) {
        if change != NO_CHANGE {
            self.push(key, label.to_owned(), change);
        }
    }

    /// Adds a modifier whose label is the sentence `<family>-<key>`.
    pub(crate) fn add(&mut self, family: &str, key: impl AsRef<str>, change: Change) {
        let change = if self.can_be_critical { change } else { Change { critical: 0, ..change } };
        if change != NO_CHANGE {
            self.push(key.as_ref(), self.narrator.label(family, &key), change);
        }
    }

    pub(crate) fn dice(&mut self, reason: &str, dice: i32) {
        self.add("reason", reason, Change { dice, ..NO_CHANGE });
    }

    pub(crate) fn minimum(&mut self, reason: &str, minimum: i32) {
        self.add("reason", reason, Change { minimum, ..NO_CHANGE });
    }

    pub(crate) fn critical_threshold(&mut self, reason: &str, critical: i32) {
        self.add("reason", reason, Change { critical, ..NO_CHANGE });
    }

    pub(crate) fn difficulty(&mut self, difficulty: i32) -> Result<()> {
        input::within("difficulty", difficulty, MODIFIER).map(|difficulty| self.minimum("difficulty", difficulty))
    }

    /// What it would be rolled with.
    pub(crate) fn pool_and_minimum(mut self, ctx: &Context) -> Result<(i32, i32)> {
        self.add_penalties(ctx).map(|()| (self.sum(|it| it.dice), self.sum(|it| it.minimum).max(LOWEST_MINIMUM)))
    }

    fn sum(&self, figure: fn(&Modifier) -> i32) -> i32 {
        self.modifiers.iter().map(figure).sum()
    }

    fn add_penalties(&mut self, ctx: &Context) -> Result<()> {
        let Some(who) = &self.who.clone().filter(|_| self.suffers_penalties) else { return Ok(()) };
        if ctx.part::<Conditions>(who)?.conditions.is_empty() {
            return Ok(());
        }

        let level = |key: ConditionKey| conditions::level(ctx, who, key);
        self.add("condition", SHOCKED, Change { dice: -level(SHOCKED)?, ..NO_CHANGE });
        self.add("condition", POISONED, Change { minimum: level(POISONED)?, ..NO_CHANGE });
        if self.is_attack || self.skill == PERCEPTION {
            self.add("condition", BURNING, Change { minimum: level(BURNING)?, ..NO_CHANGE });
        }
        if self.is_attack || is_physical(TraitKey(&self.skill)) {
            self.add("condition", HUNKERED, Change { minimum: level(HUNKERED)?.min(1), ..NO_CHANGE });
        }
        Ok(())
    }

    /// How the dice are thrown and read. It is stored with the roll, for whatever is spent on it later.
    fn rules(&self, ctx: &Context) -> Result<PhaseSixRoll> {
        let edition = edition::of(ctx);
        let in_fight = self.is_hit_roll || self.who.as_ref().map_or(Ok(false), |who| fight::includes(ctx, who))?;
        let critical_from = (CRITICAL + self.sum(|it| it.critical)).max(LOWEST_MINIMUM);

        Ok(PhaseSixRoll {
            pool: self.sum(|it| it.dice),
            minimum: self.sum(|it| it.minimum).max(LOWEST_MINIMUM),
            exploding: edition.explodes_in_fights || !in_fight,
            critical_successes: edition.critical_successes && !self.counts_once,
            destined: false,
            hit_roll: self.is_hit_roll,
            critical_from: if self.can_be_critical { critical_from } else { 0 },
        })
    }

    /// Rolls it, and tells the table.
    pub(crate) fn roll(mut self, ctx: &mut Context) -> Result<Roll> {
        self.add_penalties(ctx)?;
        let rules = self.rules(ctx)?;
        let Self { who, label, remark, modifiers, needed, narrator, .. } = self;
        let blank = ctx.new_roll(who.as_ref(), label, Scoring::Successes);
        let mut roll = Roll { remark, modifiers, needed, phase_six: Some(rules), ..blank };

        ctx.before_throw(|ctx| odds::before(ctx, who.as_ref(), &roll))?;
        roll.dice = ctx.roller(who.as_ref(), &roll.label).plain(rules.pool, rules.exploding)?;
        scoring::score(&mut roll);

        if !narrator.is_mute() {
            scoring::tell_first_throw(ctx, who.as_ref(), &roll)?;
        }
        Ok(roll)
    }

    /// Rolls it, and adds the step that reads it. Until it has `enough` successes, the roller may spend on it first.
    pub(crate) fn roll_and(self, ctx: &mut Context, who: &Who, reader: Task, enough: i32) -> Result<()> {
        self.roll(ctx).map(|roll| ctx.then(steps::reading(step(who, reader), roll, enough)))
    }
}

/// The check of `roll.check`.
pub(crate) fn called_for(ctx: &mut Context, who: Option<&Who>, call: &RollCheck) -> Result<Roll> {
    let mut check = match (who, call.r#trait.trim()) {
        (Some(_), "") if call.dice == 0 => refuse!(InvalidArgument, "MISSING_FIELD.give-trait-roll"),
        (_, "") => Check::without_trait(ctx, who, ctx.narrator().phrase("a-check"))?,
        (Some(who), name) => Check::by_name(ctx, who, name)?,
        (None, name) => refuse!(InvalidArgument, "MISSING_FIELD.name-character-who", name = name),
    };

    check.dice("dice", input::within("dice", call.dice, *MODIFIER.start()..=MAX_DICE_IN_TERM as i32)?);
    if let Some(minimum) = call.phase_six.and_then(|options| options.minimum) {
        check.modifiers[0].minimum = input::within("minimum", minimum, MODIFIER)?;
    }
    check.difficulty(call.difficulty)?;
    Check { needed: call.needed, remark: call.remark.clone(), ..check }.roll(ctx)
}
