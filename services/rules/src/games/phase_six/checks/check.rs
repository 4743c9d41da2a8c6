//! Putting a check together and rolling it: a pool of dice against a minimum roll.

use std::mem::take;

use dreadtable_proto::steps::Source;

use super::{odds, scoring};
use crate::common::traits::{find_trait, unknown_value};
use crate::games::phase_six::prelude::*;
use crate::{dice, engine::steps};

const HUMAN_MINIMUM: i32 = 5;
const LOWEST_MINIMUM: i32 = 2;
const CRITICAL: i32 = 11;

/// What rules call a roll of the body: an attack, a defence, or a check that rests on a physis attribute.
pub(crate) const PHYSICAL: &str = "physical";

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

/// Which of the roller's rules bear on a check.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Bearing {
    All,
    /// All but the penalties of the book's conditions.
    NoPenalties,
    None,
}

/// A check that is being put together.
pub(crate) struct Check {
    who: Option<Who>,
    narrator: Narrator,
    pub label: String,
    pub remark: String,
    /// The first is the minimum roll that the check starts from.
    modifiers: Vec<Modifier>,
    /// The attribute or skill that is rolled.
    pub skill: String,
    /// What rules can test as `roll:`, besides that.
    pub words: &'static [&'static str],
    /// For an attack: its target, and what it is made with.
    pub target: Option<Who>,
    pub source: Option<Box<Source>>,
    /// The successes that it takes to pass. It is 0 for a roll whose successes are only counted.
    pub needed: i32,
    pub bearing: Bearing,
    reroll_ones: bool,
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
            words: &[],
            target: None,
            source: None,
            bearing: Bearing::All,
            reroll_ones: false,
            counts_once: false,
            is_hit_roll: false,
            can_be_critical: false,
        })
    }

    /// A die for each hit. It is the cover that is tested, so the character's conditions do not bear on it.
    pub(crate) fn cover(ctx: &Context, who: &Who, label: &str, hits: i32, cover: i32) -> Result<Self> {
        let mut check = Self::without_trait(ctx, Some(who), ctx.narrator().phrase(label))?;
        check.start_from(cover);
        check.dice("hits", hits);
        Ok(Self { needed: 0, bearing: Bearing::None, ..check })
    }

    pub(crate) fn of(ctx: &Context, who: &Who, key: TraitKey) -> Result<Self> {
        Self::by_name(ctx, who, key.0)
    }

    /// A check of an attribute, a skill, a knowledge or the stress test, by its key or its label as a user spells it.
    pub(crate) fn by_name(ctx: &Context, who: &Who, name: &str) -> Result<Self> {
        let sheet = ctx.part::<Sheet>(who)?;
        let (key, found) = find_trait(&sheet, name).ok_or_else(|| unknown_value(name, sheet.traits.keys()))?;
        if found.kind() == TraitKind::Figure {
            refuse!(InvalidArgument, "NOT_ROLLED", name = Term::value(key));
        }

        let mut check = Self::without_trait(ctx, Some(who), found.label.clone())?;
        check.skill = if found.skill.is_empty() { key } else { &found.skill }.to_owned();
        check.push(key, found.label.clone(), Change { dice: found.value, ..NO_CHANGE });
        Ok(check)
    }

    /// Replaces the minimum roll that it starts from.
    pub(crate) fn start_from(&mut self, minimum: i32) {
        self.modifiers[0].minimum = minimum;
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
        self.apply_rules(ctx).map(|_| (self.sum(|it| it.dice), self.sum(|it| it.minimum).max(LOWEST_MINIMUM)))
    }

    fn sum(&self, figure: fn(&Modifier) -> i32) -> i32 {
        self.modifiers.iter().map(figure).sum()
    }

    /// Does something with the facts of the roll, unless no rule bears on it.
    fn with_facts<T: Default>(&self, work: impl FnOnce(&Who, &Facts) -> Result<T>) -> Result<T> {
        let Some(who) = self.who.as_ref().filter(|_| self.bearing != Bearing::None) else { return Ok(T::default()) };
        let skill = TraitKey(&self.skill);
        let mut words = [skill.0, attribute_of(skill).map_or("", |it| it.0), "", "", ""];
        words[2] = if is_physical(skill) || self.words.contains(&"attack") || self.words.contains(&"defend") {
            PHYSICAL
        } else {
            ""
        };
        words[3..].iter_mut().zip(self.words).for_each(|(place, word)| *place = word);
        work(who, &Facts { other: self.target.as_ref(), source: self.source.as_deref(), roll: &words })
    }

    /// Adds what the rules of conditions, gear and the like do to it. Returns the piercing that they add.
    fn apply_rules(&mut self, ctx: &Context) -> Result<i32> {
        let changes = self.with_facts(|who, facts| rules::passive::for_roll(ctx, who, facts))?;
        self.reroll_ones = changes.reroll_ones;
        for Modifier { key, label, dice, minimum, critical, .. } in changes.modifiers {
            if self.bearing == Bearing::All || !BODY_CONDITIONS.iter().any(|it| key == it.key) {
                let critical = if self.can_be_critical { critical } else { 0 };
                self.add_labelled(&key, &label, Change { dice, minimum, critical });
            }
        }

        if let Some((who, usual)) = self.who.clone().zip(attribute_of(TraitKey(&self.skill))) {
            let gain = |key: &str| {
                Ok::<_, Refusal>(traits::value(ctx, &who, TraitKey(key))? - traits::value(ctx, &who, usual)?)
            };
            let gains =
                changes.attributes.iter().map(|(key, label)| Ok((gain(key)?, label))).collect::<Result<Vec<_>>>()?;
            if let Some((dice @ 1.., label)) = gains.into_iter().max() {
                self.add_labelled("rule", label, Change { dice, ..NO_CHANGE });
            }
        }
        Ok(changes.piercing)
    }

    /// How the dice are thrown and read. It is stored with the roll, for whatever is spent on it later.
    fn rules(&self, ctx: &Context) -> Result<PhaseSixRoll> {
        let edition = edition::of(ctx);
        // Looking at the fight would have pages ask for their odds again after every turn.
        let is_fighting = || self.who.as_ref().map_or(Ok(false), |who| fight::includes(ctx, who));
        let critical_from = (CRITICAL + self.sum(|it| it.critical)).max(LOWEST_MINIMUM);

        Ok(PhaseSixRoll {
            pool: self.sum(|it| it.dice),
            minimum: self.sum(|it| it.minimum).max(LOWEST_MINIMUM),
            exploding: edition.explodes_in_fights || !(self.is_hit_roll || is_fighting()?),
            critical_successes: edition.critical_successes && !self.counts_once,
            destined: false,
            reroll_ones: self.reroll_ones,
            hit_roll: self.is_hit_roll,
            critical_from: if self.can_be_critical { critical_from } else { 0 },
        })
    }

    /// Rolls it, and tells the table.
    pub(crate) fn roll(mut self, ctx: &mut Context) -> Result<Roll> {
        self.apply_rules(ctx)?;
        self.throw(ctx)
    }

    /// Rolls it as an attack. Also returns its source, and the piercing that rules add.
    pub(crate) fn roll_attack(mut self, ctx: &mut Context) -> Result<(Roll, Option<Box<Source>>, i32)> {
        let piercing = self.apply_rules(ctx)?;
        Ok((self.throw(ctx)?, self.source, piercing))
    }

    fn throw(&mut self, ctx: &mut Context) -> Result<Roll> {
        let rules = self.rules(ctx)?;
        let who = self.who.as_ref();
        let blank = ctx.new_roll(who, take(&mut self.label), Scoring::Successes);
        let (remark, modifiers) = (take(&mut self.remark), take(&mut self.modifiers));
        let mut roll = Roll { remark, modifiers, needed: self.needed, phase_six: Some(rules), ..blank };

        ctx.before_throw(|ctx| odds::before(ctx, who, &roll))?;
        let pool = usize::try_from(rules.pool).unwrap_or(0);
        dice::check_term(pool)?;
        roll.dice = scoring::throw(ctx, who, &roll.label, &vec![DieKind::Plain; pool], &rules)?;
        scoring::score(&mut roll);

        if !self.narrator.is_mute() {
            scoring::tell_first_throw(ctx, who, &roll)?;
        }
        self.with_facts(|who, facts| rules::triggers::after_roll(ctx, who, facts, &roll)).map(|()| roll)
    }

    /// Rolls it, and adds the step that reads it. Until it has `enough` successes, the roller may spend on it first.
    pub(crate) fn roll_and(self, ctx: &mut Context, who: &Who, reader: Task, enough: i32) -> Result<()> {
        self.roll(ctx).map(|roll| ctx.then(steps::reading(step(who, reader), roll, enough)))
    }
}
