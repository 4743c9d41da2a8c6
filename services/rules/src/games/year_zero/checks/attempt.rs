//! A skill roll as steps: the roller's choices, the throw, the opponent's throw, the push, and what it was all for.

use dreadtable_proto::steps::{EffectTask, Opposed};

use super::{attributes, facts::RollFacts};
use crate::engine::steps;
use crate::games::year_zero::combat::{darkness, defence, movement, overwatch, sneaking};
use crate::games::year_zero::{creation::growth, health::first_aid, prelude::*, tasks};

/// The option of a step that goes on after a roll, and so has asked nothing.
const NO_ANSWER: &str = "";

/// A fact about the situation of a roll, which a specialty can depend on.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Cue(&'static str);

impl Cue {
    /// It holds for every roll, without being added.
    pub(crate) const ALWAYS: Self = Self("always");
    /// The rules do not know what the roll is for, so any specialty of its skill might fit.
    pub(crate) const FREE: Self = Self("free");
    pub(crate) const BLOCK: Self = Self("block");
    /// It is made for a hidden condition, so nothing that its roller could notice comes of the dice.
    pub(crate) const SECRET: Self = Self("secret");
    pub(crate) const DEATH_SAVE: Self = Self("death-save");
    pub(crate) const DEFEND: Self = Self("defend");
    pub(crate) const DODGE: Self = Self("dodge");
    pub(crate) const STRESS_TEST: Self = Self("stress-test");
    pub(crate) const DRIVING: Self = Self("driving");
    pub(crate) const FAST_ACTION_LEFT: Self = Self("fast-action-left");
    pub(crate) const GRAPPLE: Self = Self("grapple");
    pub(crate) const LETHAL: Self = Self("lethal");
    pub(crate) const LONG_SHOT: Self = Self("long-shot");
    pub(crate) const NIMBLE: Self = Self("nimble");
    pub(crate) const REPAIR: Self = Self("repair");
    pub(crate) const SNEAK_ATTACK: Self = Self("sneak-attack");
    pub(crate) const SUPERNATURAL: Self = Self("supernatural");
    pub(crate) const THREAT: Self = Self("threat");
    pub(crate) const UNARMED_ATTACK: Self = Self("unarmed-attack");
    /// An attack on whom the roller holds, or breaking free. It is also the word of that action.
    pub(crate) const WRESTLE: Self = Self("wrestle");

    /// Those that the rules of a pack can test as `roll:`, besides the actions that all games have.
    pub(crate) const FACTS: &[&str] = &[Self::BLOCK.0, Self::DODGE.0, Self::DEATH_SAVE.0, Self::STRESS_TEST.0];

    pub(crate) fn add_to(self, attempt: &mut Attempt) {
        attempt.cues.push(self.0.to_owned());
    }

    pub(crate) fn holds_for(self, attempt: &Attempt) -> bool {
        self == Self::ALWAYS || attempt.cues.iter().any(|given| given == self.0)
    }
}

/// A roll of a skill, or of an attribute alone, that needs one success and that no rule reads.
pub(crate) fn plain(key: TraitKey) -> Attempt {
    let (skill, attribute) = attribute_of(key).map_or(("", key.0), |attribute| (key.0, attribute.0));
    Attempt { skill: skill.to_owned(), attribute: attribute.to_owned(), needed: 1, enough: 1, ..Attempt::default() }
}

/// A roll whose successes go to the rule that its purpose names.
pub(crate) fn new(key: TraitKey, purpose: Purpose) -> Attempt {
    Attempt { purpose: Some(purpose), ..plain(key) }
}

/// Adds a cue. A cue that holds only sometimes is passed as an `Option`.
pub(crate) fn with_cue(mut attempt: Attempt, cue: impl Into<Option<Cue>>) -> Attempt {
    cue.into().inspect(|cue| cue.add_to(&mut attempt));
    attempt
}

/// For a modifier that applies only sometimes.
pub(crate) fn dice_if(applies: bool, dice: i32) -> i32 {
    if applies { dice } else { 0 }
}

/// A modifier with the label `<family>-<key>`, unless it has no dice.
pub(crate) fn modifier(ctx: &Context, family: &str, key: impl AsRef<str>, dice: i32) -> Option<Modifier> {
    let key = key.as_ref();
    let label = || ctx.narrator().label(family, key);
    (dice != 0).then(|| Modifier { key: key.to_owned(), label: label(), dice, ..Modifier::default() })
}

#[inline]
pub(crate) fn add_modifier(ctx: &Context, attempt: &mut Attempt, family: &str, key: impl AsRef<str>, dice: i32) {
    if dice != 0 {
        attempt.modifiers.extend(modifier(ctx, family, key, dice));
    }
}

/// Adds a modifier that comes from the situation.
pub(crate) fn add_reason(ctx: &Context, attempt: &mut Attempt, key: &str, dice: i32) {
    add_modifier(ctx, attempt, "reason", key, dice);
}

/// Checks the `difficulty` of a command, and takes that many dice.
pub(crate) fn add_difficulty(ctx: &Context, attempt: &mut Attempt, difficulty: i32) -> Result<()> {
    input::within("difficulty", difficulty, MODIFIER).map(|dice| add_reason(ctx, attempt, "difficulty", -dice))
}

/// The opponent's successes come off the roll's. The opponent cannot push.
pub(crate) fn oppose(attempt: &mut Attempt, opponent: &Who, opposition: Attempt) {
    attempt.opponent.clone_from(&opponent.id);
    attempt.opposition = Some(Attempt { passive: true, ..opposition }.into());
}

/// Queues the roll, with the roller's specialties.
pub(crate) fn begin(ctx: &mut Context, who: &Who, mut attempt: Attempt) -> Result<()> {
    specialties::apply_and_offer(ctx, who, &mut attempt)?;
    queue(ctx, who, Task::Attempt(attempt));
    Ok(())
}

/// The check of an effect. Returns whether the trait is one of this game's.
pub(crate) fn for_effect(ctx: &mut Context, who: &Who, check: &EffectCheck, task: &EffectTask) -> Result<bool> {
    let Some(rolled) = TRAITS.iter().find(|it| check.r#trait == it.key) else { return Ok(false) };
    let mut roll = Attempt { needed: task.needed, enough: task.needed, ..plain(rolled.key) };
    add_difficulty(ctx, &mut roll, check.difficulty)?;
    if !effects::checks::is_hidden(task) {
        return begin(ctx, who, Attempt { purpose: Some(Purpose::Effect(task.clone().into())), ..roll }).map(|()| true);
    }

    let mut roll = with_cue(Attempt { passive: true, ..roll }, Cue::SECRET);
    specialties::apply_and_offer(ctx, who, &mut roll)?;
    let successes = pool::throw(ctx, who, &roll)?.successes;
    effects::checks::read(ctx, who, task, successes).map(|()| true)
}

/// Asks which attribute the roll rests on, and then whether one of the specialties on offer fits it.
pub(crate) fn question(ctx: &Context, who: &Who, attempt: &Attempt) -> Option<Question> {
    if !attempt.other_attribute.is_empty() {
        return attributes::question(ctx, who, attempt);
    }
    attempt.offers.first()?;
    let narrator = ctx.narrator();
    let offers = attempt.offers.iter().map(|key| Choice {
        about: narrator.try_label("about-specialty", key).unwrap_or_default(),
        ..labelled(key, narrator.label("offer", key))
    });
    let options = [prompts::choice(narrator, "none")].into_iter().chain(offers).collect();
    ask(ctx, who, questions::SPECIALTY, Args::default().text("label", narrator.label("trait", &attempt.skill)), options)
}

/// The step comes once for each specialty that is taken, once for the throw, and at last with the finished `roll`.
pub(crate) fn perform(
    ctx: &mut Context,
    who: &Who,
    mut attempt: Attempt,
    roll: Option<Roll>,
    option: &str,
) -> Result<()> {
    match roll {
        Some(roll) => conclude(ctx, who, attempt, roll),
        None if !attempt.other_attribute.is_empty() => {
            attributes::answer(&mut attempt, option);
            queue(ctx, who, Task::Attempt(attempt));
            Ok(())
        }
        None if attempt.offers.iter().any(|offer| offer == option) => {
            specialties::take_offer(ctx, who, &mut attempt, SpecialtyKey(option))?;
            queue(ctx, who, Task::Attempt(attempt));
            Ok(())
        }
        None => throw_against_opposition(ctx, who, attempt),
    }
}

/// Throws the dice, and then those of the poison, the disease or the character that opposes them.
fn throw_against_opposition(ctx: &mut Context, who: &Who, mut attempt: Attempt) -> Result<()> {
    let mut roll = pool::throw(ctx, who, &attempt)?;
    if attempt.potency > 0 {
        let is_disease = matches!(&attempt.purpose, Some(Purpose::Peril(it)) if it.kind() == PerilKind::Infection);
        let what = if is_disease { "virulence" } else { "toxicity" };
        let sixes = plain_dice::roll_hazard(ctx, who, what, attempt.potency)?;
        pool::set_opposing(ctx, who, &mut roll, sixes)?;
    }

    match (ctx.by_id(&attempt.opponent)?, attempt.opposition.take()) {
        (Some(opponent), Some(opposition)) if !conditions::is_helpless(ctx, &opponent)? => {
            let enough = roll.successes.max(1);
            let purpose = Some(Purpose::Opposes(Opposed { attempt: Some(attempt.into()), roll: Some(roll) }.into()));
            begin(ctx, &opponent, Attempt { purpose, enough, other: who.id.clone(), needed: 0, ..*opposition })
        }
        _ => await_push(ctx, who, attempt, roll),
    }
}

/// Gives the roller the chance to change the roll before it is read.
fn await_push(ctx: &mut Context, who: &Who, attempt: Attempt, roll: Roll) -> Result<()> {
    RollFacts::of(ctx, who, &attempt)?.fire_rules(ctx, who, &roll)?;
    if attempt.purpose.is_none() {
        return rolls::leave_open(ctx, who, roll);
    }

    // The roller of a coup de grace wants to fail, so they are offered nothing.
    let roll_open = !matches!(attempt.purpose, Some(Purpose::Mercy(())));
    let enough = attempt.enough;
    let step = tasks::new_step(ctx, who, Task::Attempt(attempt));
    ctx.then(Step { roll_open, ..steps::reading(step, roll, enough) });
    Ok(())
}

/// Hands the successes to the rule that the roll was made for.
fn conclude(ctx: &mut Context, who: &Who, mut attempt: Attempt, roll: Roll) -> Result<()> {
    let margin = if ctx.action.cancelled.contains(&roll.id) { -1 } else { pool::margin(&roll) };
    let successes = margin.max(0);
    let has_passed = successes > 0;
    let other = ctx.by_id(&attempt.other)?;
    let Some(purpose) = attempt.purpose.take() else { return Ok(()) };

    match (purpose, other) {
        (Purpose::Opposes(active), Some(other)) => {
            let mut theirs = active.roll.unwrap_or_default();
            pool::set_opposing(ctx, &other, &mut theirs, successes)?;
            await_push(ctx, &other, *active.attempt.unwrap_or_default(), theirs)
        }
        (Purpose::Stress(potential), _) => stress::suffer(ctx, who, potential - successes),
        (Purpose::Blow(blow), _) => blow::resolve_roll(ctx, who, *blow, &roll, successes),
        (Purpose::Guard(blow), _) => defence::resolve_dive(ctx, who, *blow, successes),
        (Purpose::Duel(blow), Some(other)) => overwatch::resolve_duel(ctx, who, &other, *blow, margin),
        (Purpose::Effect(task), _) => effects::checks::read(ctx, who, &task, successes),
        (Purpose::DeathSave(()), _) if has_passed => ctx.tell(Report::effect("lingers", who)),
        (Purpose::DeathSave(()), _) => harm::die(ctx, who),
        (Purpose::Treat(key), Some(patient)) => {
            let injury = conditions::get_one(ctx, &patient, ConditionKey(&key), attempt.injury_number)?;
            first_aid::resolve(ctx, who, &patient, (!key.is_empty()).then_some(injury), successes)
        }
        (Purpose::Care(()), Some(patient)) if has_passed => first_aid::speed_up_healing(ctx, &patient),
        (Purpose::SecondWind(()), _) => healing::heal(ctx, who, successes),
        (Purpose::Peril(peril), _) => hazards::perform(ctx, who, &peril, Some(successes)),
        (Purpose::Ride(ride), _) => vehicles::perform(ctx, who, &ride, Some(successes)),
        (Purpose::Chase(it), _) => chase::round::perform(ctx, who, &it, NO_ANSWER, Some(successes)),
        (Purpose::Journey(it), _) => journey::shift::perform(ctx, who, &it, NO_ANSWER, Some(successes)),
        (Purpose::Grope(blow), _) if has_passed => overwatch::offer(ctx, *blow),
        (Purpose::Grope(blow), _) => darkness::call_off(ctx, who, &blow),
        (Purpose::Retreat(enemies), _) if !has_passed => movement::free_attacks(ctx, who, &enemies.characters),
        (Purpose::Footing(()), _) if !has_passed => actions::fall_prone(ctx, who),
        (Purpose::Sneak(is_close), Some(target)) => sneaking::resolve(ctx, who, &target, is_close, successes),
        (Purpose::BreakFree(()), Some(holder)) if has_passed => maneuvers::end_grapple(ctx, &holder),
        (Purpose::Mercy(()), Some(victim)) => maneuvers::resolve_coup_de_grace(ctx, who, &victim, Some(successes)),
        (Purpose::Teach(specialty), Some(pupil)) if has_passed => growth::learn_specialty(ctx, &pupil, &specialty),
        (Purpose::Teach(_), Some(pupil)) => ctx.tell(Report::effect("nothing-learnt", &pupil)),
        (Purpose::Repair(item), Some(owner)) if has_passed => equipment::finish_repair(ctx, &owner, &item),
        (Purpose::Door(zone), _) if has_passed => movement::batter_door(ctx, who, &zone, &attempt.gear, successes),
        _ => Ok(()),
    }
}
