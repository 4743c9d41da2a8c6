//! Checks: a pool of dice against a minimum roll, and what can be spent on one afterwards.

use crate::common::traits::{find_trait, unknown_value};
use crate::dice::MAX_DICE_IN_TERM;
use crate::engine::steps;
use crate::games::phase_six::{
    creation::sheet::{BONUS_DICE, DESTINY_DICE, MINIMUM_ROLL, REROLLS},
    health::saving_throws::{BURNING, HUNKERED, POISONED, SHOCKED},
    prelude::*,
};

const HUMAN_MINIMUM: i32 = 5;
const LOWEST_MINIMUM: i32 = 2;
const DESTINY_MINIMUM: i32 = 4;
const CRITICAL: i32 = 11;

/// A check that is being put together.
pub(crate) struct Check {
    who: Option<Who>,
    narrator: Narrator,
    pub label: String,
    modifiers: Vec<Modifier>,
    /// The attribute or skill that decides which conditions bear on it.
    skill: String,
    pub needed: i32,
    pub suffers_penalties: bool,
    pub is_attack: bool,
    /// Whether a die is one success however high it is.
    pub counts_once: bool,
    is_hit_roll: bool,
    can_be_critical: bool,
}

impl Check {
    /// A check with no dice yet, at the character's minimum roll.
    pub(crate) fn bare(ctx: &Context, who: Option<&Who>, label: String) -> Result<Self> {
        let narrator = ctx.narrator();
        let minimum = who.map_or(Ok(HUMAN_MINIMUM), |who| traits::value(ctx, who, MINIMUM_ROLL))?;
        let start = Modifier {
            key: MINIMUM_ROLL.into(),
            label: narrator.phrase("reason-minimum"),
            minimum,
            ..Default::default()
        };
        let who = who.cloned();
        let mut modifiers = Vec::with_capacity(4);
        modifiers.push(start);
        Ok(Self {
            who,
            narrator,
            label,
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
        let mut check = Self::bare(ctx, Some(who), ctx.narrator().phrase(label))?;
        check.modifiers[0].minimum = cover;
        check.dice("hits", hits);
        Ok(Self { needed: 0, suffers_penalties: false, ..check })
    }

    pub(crate) fn hit_roll(&mut self, can_be_critical: bool) {
        (self.is_hit_roll, self.counts_once, self.can_be_critical) = (true, true, can_be_critical);
    }

    /// A check of an attribute, a skill, a knowledge or the stress test.
    pub(crate) fn of(ctx: &Context, who: &Who, name: &str) -> Result<Self> {
        ctx.with_trait(who, name, |found| Self::of_trait(ctx, who, name, found))?.unwrap_or_else(|| {
            let sheet = ctx.part::<Sheet>(who)?;
            let (key, found) = find_trait(&sheet, name).ok_or_else(|| unknown_value(name, sheet.traits.keys()))?;
            Self::of_trait(ctx, who, key, found)
        })
    }

    fn of_trait(ctx: &Context, who: &Who, key: &str, found: &Trait) -> Result<Self> {
        if found.kind() == TraitKind::Figure {
            refuse!(InvalidArgument, "NOT_ROLLED", name = key);
        }
        let mut check = Self::bare(ctx, Some(who), found.label.clone())?;
        check.skill = if found.skill.is_empty() { key } else { &found.skill }.to_owned();
        check.modifiers.push(Modifier {
            key: key.to_owned(),
            label: found.label.clone(),
            dice: found.value,
            ..Modifier::default()
        });
        Ok(check)
    }

    pub(crate) fn named(&mut self, key: &str, label: &str, dice: i32, minimum: i32) {
        if (dice, minimum) != (0, 0) {
            self.modifiers.push(Modifier {
                key: key.to_owned(),
                label: label.to_owned(),
                dice,
                minimum,
                ..Modifier::default()
            });
        }
    }

    pub(crate) fn add(&mut self, family: &str, key: &str, dice: i32, minimum: i32) {
        if (dice, minimum) != (0, 0) {
            self.named(key, &self.narrator.label(family, key), dice, minimum);
        }
    }

    /// Moves the minimum roll and the critical threshold.
    pub(crate) fn shift(&mut self, reason: &str, minimum: i32, critical: i32) {
        let critical = if self.can_be_critical { critical } else { 0 };
        if (minimum, critical) != (0, 0) {
            let label = self.narrator.label("reason", reason);
            self.modifiers.push(Modifier { key: reason.to_owned(), label, minimum, critical, ..Modifier::default() });
        }
    }

    pub(crate) fn dice(&mut self, reason: &str, dice: i32) {
        self.add("reason", reason, dice, 0);
    }

    pub(crate) fn minimum(&mut self, reason: &str, minimum: i32) {
        self.add("reason", reason, 0, minimum);
    }

    pub(crate) fn difficulty(&mut self, difficulty: i32) -> Result<()> {
        input::within("difficulty", difficulty, MODIFIER).map(|difficulty| self.minimum("difficulty", difficulty))
    }

    /// The pool and the minimum roll that it would be rolled with.
    pub(crate) fn figures(mut self, ctx: &Context) -> Result<(i32, i32)> {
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
        self.add("condition", SHOCKED, -conditions::level(ctx, who, SHOCKED)?, 0);
        self.add("condition", POISONED, 0, conditions::level(ctx, who, POISONED)?);
        if self.is_attack || self.skill == "perception" {
            self.add("condition", BURNING, 0, conditions::level(ctx, who, BURNING)?);
        }
        if self.is_attack || sheet::is_physical(&self.skill) {
            self.add("condition", HUNKERED, 0, conditions::level(ctx, who, HUNKERED)?.min(1));
        }
        Ok(())
    }

    /// Rolls it, and tells the table.
    pub(crate) fn roll(self, ctx: &mut Context) -> Result<Roll> {
        self.roll_for(ctx, "")
    }

    /// Rolls it, and adds the step that reads it once the roller has made the most of it. See `Step::enough`.
    pub(crate) fn roll_and(self, ctx: &mut Context, who: &Who, reader: Task, enough: i32) -> Result<()> {
        let roll = self.roll(ctx)?;
        ctx.then(steps::reading(crate::games::phase_six::step(who, reader), roll, enough));
        Ok(())
    }

    fn roll_for(mut self, ctx: &mut Context, remark: &str) -> Result<Roll> {
        let who = self.who.clone();
        let edition = edition::of(ctx);
        let in_fight = self.is_hit_roll || who.as_ref().map_or(Ok(false), |who| fight::includes(ctx, who))?;
        self.add_penalties(ctx)?;
        let rules = PhaseSixRoll {
            pool: self.sum(|modifier| modifier.dice),
            minimum: self.sum(|modifier| modifier.minimum).max(LOWEST_MINIMUM),
            exploding: edition.explodes_in_fights || !in_fight,
            critical_successes: edition.critical_successes && !self.counts_once,
            destined: false,
            hit_roll: self.is_hit_roll,
            critical_from: if self.can_be_critical {
                (CRITICAL + self.sum(|it| it.critical)).max(LOWEST_MINIMUM)
            } else {
                0
            },
        };
        let mut roll = Roll {
            remark: remark.to_owned(),
            modifiers: self.modifiers,
            needed: self.needed,
            phase_six: Some(rules),
            ..ctx.new_roll(who.as_ref(), self.label, Scoring::Successes)
        };
        ctx.before_throw(|ctx| super::odds::before(ctx, who.as_ref(), &roll))?;
        roll.dice = ctx.roller(who.as_ref(), &roll.label).plain(rules.pool, rules.exploding)?;
        score(&mut roll);
        if self.narrator.is_mute() {
            return Ok(roll);
        }
        let moved =
            roll.modifiers.iter().filter(|it| it.critical != 0).map(|it| format!("{} {:+}", it.label, it.critical));
        let args =
            Args::default().number("from", rules.critical_from).text("why", moved.collect::<Vec<_>>().join(", "));
        let is_moved = roll.modifiers.iter().any(|modifier| modifier.critical != 0);
        let report = Report::dice("check-rolled", who.as_ref())
            .fill("critical", if is_moved { self.narrator.say("critical-from", &args) } else { String::new() })
            .number("pool", rules.pool.max(0))
            .number("minimum", rules.minimum)
            .fill("whyPool", self.narrator.reasons(&roll.modifiers, |modifier| modifier.dice))
            .fill("whyMinimum", self.narrator.reasons(&roll.modifiers, |modifier| modifier.minimum));
        tell(ctx, report, &roll)?;
        Ok(roll)
    }
}

fn tell(ctx: &mut Context, report: Report, roll: &Roll) -> Result<()> {
    let narrator = ctx.narrator();
    let (normal, criticals) = strike::hits_of(roll);
    let verdict = match roll.needed {
        _ if roll.phase_six.is_some_and(|rules| rules.hit_roll) => "verdict-hits",
        0 => "verdict-share",
        1 => "verdict",
        _ if roll.success => "verdict-enough",
        _ => "verdict-short",
    };
    let args = Args::default().number("successes", roll.successes).number("needed", roll.needed);
    let verdict = narrator.say(verdict, &args.text("hits", strike::describe(narrator, normal, &criticals)));
    let report =
        report.number("successes", roll.successes).fill("dice", narrator.dice(&roll.dice)).fill("verdict", verdict);
    ctx.tell_roll(report, roll)
}

pub(crate) fn successes(die: &Die, rules: &PhaseSixRoll) -> i32 {
    let is_destined = rules.destined || die.kind() == DieKind::Destiny;
    match die.total {
        total if total < if is_destined { DESTINY_MINIMUM } else { rules.minimum } => 0,
        // One more at 11, 17, 23 and so on.
        total if rules.critical_successes => 1 + (total - 5).max(0) / 6,
        _ => 1,
    }
}

fn score(roll: &mut Roll) {
    let rules = roll.phase_six.unwrap_or_default();
    for die in &mut roll.dice {
        die.successes = successes(die, &rules);
        let is_critical = die.successes > 0 && (1..=die.total).contains(&rules.critical_from);
        die.critical = if is_critical { 1 + (die.total - rules.critical_from) / 6 } else { 0 };
    }
    roll.successes = roll.dice.iter().fold(0, |sum, die| sum.saturating_add(die.successes));
    roll.success = roll.successes >= roll.needed.max(1);
}

/// The check of `roll.check`.
pub(crate) fn called_for(ctx: &mut Context, who: Option<&Who>, call: &RollCheck) -> Result<Roll> {
    let mut check = match (who, call.r#trait.trim()) {
        (Some(_), "") if call.dice == 0 => {
            refuse!(InvalidArgument, "MISSING_FIELD.give-trait-roll")
        }
        (_, "") => Check::bare(ctx, who, ctx.narrator().phrase("a-check"))?,
        (Some(who), name) => Check::of(ctx, who, name)?,
        (None, name) => refuse!(InvalidArgument, "MISSING_FIELD.name-character-who", name = name),
    };
    check.dice("dice", input::within("dice", call.dice, *MODIFIER.start()..=MAX_DICE_IN_TERM as i32)?);
    if let Some(minimum) = call.phase_six.and_then(|options| options.minimum) {
        check.modifiers[0].minimum = input::within("minimum", minimum, MODIFIER)?;
    }
    check.difficulty(call.difficulty)?;
    check.needed = call.needed;
    check.roll_for(ctx, &call.remark)
}

/// Each option, the track that pays for it, and the kind of die that it adds if it is no reroll.
const OPTIONS: [(&str, &str, Option<DieKind>); 4] = [
    ("bonus-die", BONUS_DICE, Some(DieKind::Bonus)),
    ("destiny-die", DESTINY_DICE, Some(DieKind::Destiny)),
    ("reroll", REROLLS, None),
    ("destiny-reroll", DESTINY_DICE, None),
];

pub(crate) fn options(ctx: &Context, who: &Who, roll: &Roll) -> Result<Vec<Choice>> {
    let mut options = Vec::new();
    let tracks = ctx.part::<Tracks>(who)?;
    for (key, track, added) in OPTIONS {
        let applies = added.is_some() || roll.phase_six.is_some_and(|rules| rules.pool > 0);
        if applies && tracks.tracks.get(track).is_some_and(|track| track.value > 0) {
            options.push(prompts::choice(ctx.narrator(), key));
        }
    }
    Ok(options)
}

/// The die that an option adds, if it is no reroll, and how the roll is read from then on.
pub(crate) fn bought(ctx: &Context, rules: PhaseSixRoll, option: &str) -> (Option<DieKind>, PhaseSixRoll) {
    match OPTIONS.into_iter().find(|(key, ..)| *key == option) {
        Some((_, track, None)) => {
            (None, PhaseSixRoll { destined: track == DESTINY_DICE && edition::of(ctx).destined_rerolls, ..rules })
        }
        found => (found.and_then(|it| it.2), rules),
    }
}

pub(crate) fn spend(ctx: &mut Context, who: &Who, roll: &mut Roll, option: &str) -> Result<()> {
    let Some((_, track, _)) = OPTIONS.into_iter().find(|(key, ..)| *key == option) else { return Ok(()) };
    tracks::adjust(ctx, who, track, -1)?;
    let (added, rules) = bought(ctx, roll.phase_six.unwrap_or_default(), option);
    let kinds: Vec<DieKind> =
        added.map_or_else(|| roll.dice.drain(..).map(|die| die.kind()).collect(), |kind| vec![kind]);
    roll.dice.extend(ctx.roller(Some(who), &roll.label).pool(&kinds, rules.exploding)?);
    roll.phase_six = Some(rules);
    score(roll);
    tell(ctx, Report::dice("roll-changed", Some(who)).word("option", option), roll)
}
