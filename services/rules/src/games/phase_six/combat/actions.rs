//! A combatant's stance, their place in the order, and the actions that they get.

use std::sync::LazyLock;

use super::loadout;
use crate::engine::parts::Field;
use crate::games::phase_six::prelude::*;
use crate::{dice, engine::game::InitiativePlace};

/// What rules call the roll for initiative.
pub(crate) const INITIATIVE: &str = "initiative";

pub(crate) fn stance(ctx: &Context, who: &Who) -> Result<Field<Stance, PhaseSixStance>> {
    static PLAIN: LazyLock<PhaseSixStance> = LazyLock::new(PhaseSixStance::default);
    Ok(Field(ctx.part(who)?, |stance| stance.phase_six.as_ref().unwrap_or_else(|| &PLAIN)))
}

pub(crate) fn edit_stance(ctx: &mut Context, who: &Who, change: impl FnOnce(&mut PhaseSixStance)) -> Result<()> {
    ctx.change(who, |stance: &mut Stance| change(stance.phase_six.get_or_insert_default()))
}

pub(crate) fn require_standing(ctx: &mut Context, who: &Who) -> Result<()> {
    if conditions::has(ctx, who, HUNKERED)? {
        refuse_unless_forced!(ctx, who, "HUNKERED.stand-up-first", name = who.name);
    }
    Ok(())
}

/// The metres of a walk, a run or a crawl. A raised shield halves them.
pub(crate) fn metres(ctx: &Context, who: &Who, gait: TraitKey) -> Result<i32> {
    let metres = traits::value(ctx, who, gait)?;
    Ok(if stance(ctx, who)?.shield_block { half_up(metres) } else { metres })
}

/// Moving ends cover and bracing.
pub(crate) fn leave_position(ctx: &mut Context, who: &Who) -> Result<()> {
    ctx.change(who, |stance: &mut Stance| stance.cover = 0)?;
    edit_stance(ctx, who, |stance| stance.braced.clear())
}

pub(crate) fn begin_turn(ctx: &mut Context, who: &Who) -> Result<()> {
    let has_two_weapons = edition::of(ctx).special_attacks && weapons::in_hand(ctx, who)?.len() == 2;
    let actions = traits::value(ctx, who, ACTIONS_PER_TURN)? + i32::from(has_two_weapons) - stance(ctx, who)?.stolen;
    tracks::set(ctx, who, ACTIONS_LEFT, if conditions::is_helpless(ctx, who)? { 0 } else { actions })?;
    edit_stance(ctx, who, |stance| stance.stolen = 0)
}

/// After full auto, nothing is saved for reactions.
pub(crate) fn end_turn(ctx: &mut Context, who: &Who) -> Result<()> {
    if !stance(ctx, who)?.full_auto.is_empty() {
        tracks::set(ctx, who, ACTIONS_LEFT, 0)?;
        edit_stance(ctx, who, |stance| stance.full_auto.clear())?;
    }
    Ok(())
}

/// The protection pool is whole again once a character's fight is over.
pub(crate) fn stand_down(ctx: &mut Context, who: &Who) -> Result<()> {
    tracks::set(ctx, who, ACTIONS_LEFT, 0)?;
    ctx.change(who, |stance: &mut Stance| {
        stance.cover = 0;
        stance.phase_six = None;
    })?;
    loadout::refresh_protection(ctx, who)
}

pub(crate) fn gain(ctx: &mut Context, gain: &GainAction) -> Result<()> {
    let who = lookup::find_own(ctx, &gain.character)?;
    let victim = (!gain.target.trim().is_empty()).then(|| lookup::find_other(ctx, &who, &gain.target)).transpose()?;
    conditions::require_able(ctx, &who)?;
    [&who].into_iter().chain(&victim).try_for_each(|fighter| fight::require_in_fight(ctx, fighter))?;

    let pool = if victim.is_some() { DESTINY_DICE } else { BONUS_DICE };
    if tracks::get(ctx, &who, pool)?.value == 0 {
        let dice = if victim.is_some() { Phrase("destiny-dice") } else { Phrase("bonus-dice") };
        refuse!(FailedPrecondition, "NO_DIE_LEFT", name = who.name, pool = dice);
    }
    buy_or_steal(ctx, &who, victim.as_ref())
}

/// Buys an action with a bonus die, or steals it from a victim with a destiny die.
pub(crate) fn buy_or_steal(ctx: &mut Context, who: &Who, victim: Option<&Who>) -> Result<()> {
    tracks::adjust(ctx, who, ACTIONS_LEFT, 1)?;
    let Some(victim) = victim else {
        tracks::adjust(ctx, who, BONUS_DICE, -1)?;
        return ctx.tell(Report::about("action-bought", who).now(BONUS_DICE));
    };

    tracks::adjust(ctx, who, DESTINY_DICE, -1)?;
    let can_take_now = edition::of(ctx).steals_saved_actions || fight::is_turn_of(ctx, victim)?;
    if !can_take_now || tracks::adjust(ctx, victim, ACTIONS_LEFT, -1)? == 0 {
        edit_stance(ctx, victim, |stance| stance.stolen = (stance.stolen + 1).min(99))?;
    }
    ctx.tell(Report::about("action-stolen", who).other(victim).now(DESTINY_DICE))
}

pub(crate) fn before_round_one(ctx: &mut Context, who: &Who) -> Result<()> {
    if edition::options(ctx).quick_reaction() && !conditions::is_helpless(ctx, who)? {
        ctx.then(step(who, Task::QuickReaction(())));
    }
    Ok(())
}

/// Rolls for an action before the first round, or reads that roll. It lapses when the first turn sets the actions.
pub(crate) fn quick_reaction(ctx: &mut Context, who: &Who, successes: Option<i32>) -> Result<()> {
    match successes {
        None => Check::of(ctx, who, APPREHENSION)?.roll_and(ctx, who, Task::QuickReaction(()), 1),
        Some(1..) if fight::includes(ctx, who)? => {
            tracks::adjust(ctx, who, ACTIONS_LEFT, 1)?;
            ctx.tell(Report::effect("quick-to-react", who))
        }
        Some(_) => Ok(()),
    }
}

/// Quickness and then Deftness break ties.
pub(crate) fn initiative(ctx: &mut Context, who: &Who) -> Result<InitiativePlace> {
    let quickness = traits::value(ctx, who, QUICKNESS)?;
    let initiative = roll_initiative(ctx, who, quickness)?;
    let rank = vec![-initiative, -quickness, -traits::value(ctx, who, DEFTNESS)?];
    Ok(InitiativePlace { initiative, rank, group: who.id.clone() })
}

fn roll_initiative(ctx: &mut Context, who: &Who, quickness: i32) -> Result<i32> {
    let narrator = ctx.narrator();
    let count = (edition::of(ctx).initiative_dice)(quickness);
    let bonus = (edition::of(ctx).initiative_bonus)(quickness);

    let mut changes =
        rules::passive::for_roll(ctx, who, &Facts { roll: &[INITIATIVE, QUICKNESS.0], ..Facts::default() })?.modifiers;
    changes.retain(|it| {
        it.dice != 0
            && (edition::of(ctx).initiative_is_a_pool || !BODY_CONDITIONS.iter().any(|known| it.key == known.key))
    });

    let mut roll = ctx.new_roll(Some(who), narrator.phrase("initiative"), Scoring::Total);
    roll.dice =
        ctx.roller(Some(who), &roll.label).exploding_d6(count + changes.iter().map(|it| it.dice).sum::<i32>())?;
    let initiative = dice::sum(&roll.dice) + bonus;
    roll.total = f64::from(initiative);

    let label = narrator.label("trait", QUICKNESS);
    let added = if bonus == 0 { String::new() } else { format!(", {label} {bonus:+}") };
    let reason = if changes.is_empty() { added } else { format!(" ({}){added}", dice_changes(&changes)) };
    let dice = if bonus == 0 { quickness.min(count) } else { 0 };
    roll.modifiers.push(Modifier { key: QUICKNESS.0.into(), label, dice, total: bonus, ..Modifier::default() });
    roll.modifiers.extend(changes.into_iter().map(|it| Modifier { minimum: 0, critical: 0, ..it }));

    let report = Report::dice("initiative-rolled", Some(who)).number("initiative", initiative);
    ctx.tell_roll(report.fill("dice", narrator.dice(&roll.dice) + &reason), &roll).map(|()| initiative)
}

/// "Shocked -2".
fn dice_changes(changes: &[Modifier]) -> String {
    changes.iter().map(|it| format!("{} {:+}", it.label, it.dice)).collect::<Vec<_>>().join(", ")
}
