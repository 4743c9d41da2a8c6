//! Effects: what a rule, an item, a spell or a row of a table does to a character.

pub(crate) mod amounts;
mod arrivals;
pub(crate) mod checks;
pub(crate) mod near;

use std::collections::BTreeMap;

use dreadtable_proto::steps::{Cause, EffectStage, EffectTask, Source, step::Task};

use self::amounts::Amounts;
use super::{influences, packs::Checker, tables};
use crate::common::prelude::*;
use crate::engine::{game::Rolled, steps};

/// A chain stops after so many effects, whatever its rules say.
const MAX_IN_A_CHAIN: i32 = 500;

/// Applies an effect that a command asks for. A formula that has no result refuses the command.
pub(crate) fn apply(ctx: &mut Context, who: &Who, effect: &Effect, cause: &Cause) -> Result<()> {
    // A refusal would leave a prompt that no answer closes, or tell the sender of a secret sheet.
    if !ctx.is_resuming && ctx.caller.may_read(who) && !ctx.is_dead(who)? {
        amounts::require_results(ctx, who, amounts::formulas(effect), cause)?;
    }
    ctx.in_chain(|ctx| send(ctx, who, effect, cause))
}

/// The effects that follow from one: the outcomes of its check, and those of `also`.
pub(crate) fn parts(effect: &Effect) -> impl Iterator<Item = &Effect> {
    let outcomes = effect.check.iter().flat_map(|check| [check.passed.as_deref(), check.failed.as_deref()]).flatten();
    outcomes.chain(&effect.also)
}

/// Adds a step of a rule or an effect. It stays in the lane of what set it off, and so keeps its order.
pub(crate) fn then(ctx: &mut Context, who: &Who, task: EffectTask) {
    ctx.then(step(ctx, who, task));
}

pub(crate) fn step(ctx: &Context, who: &Who, task: EffectTask) -> Step {
    steps::following(ctx, who, Task::Effect(task.into()))
}

fn task(stage: EffectStage, effect: &Effect, cause: &Cause) -> EffectTask {
    EffectTask {
        stage: stage.into(),
        effect: Some(effect.clone()),
        cause: Some(cause.clone()),
        ..EffectTask::default()
    }
}

/// Sends an effect once the steps that have been added are done.
pub(crate) fn send_later(ctx: &mut Context, who: &Who, effect: &Effect, cause: &Cause) {
    then(ctx, who, task(EffectStage::Send, effect, cause));
}

/// Applies an effect to whom its `to` names, or else to `usual`.
pub(crate) fn send(ctx: &mut Context, usual: &Who, effect: &Effect, cause: &Cause) -> Result<()> {
    let recipient = match effect.to() {
        Recipient::Unspecified => Some(usual.clone()),
        Recipient::Self_ => ctx.by_id(&cause.bearer)?,
        Recipient::Other => ctx.by_id(&cause.other)?,
        Recipient::Near => return near::send(ctx, usual, effect, cause),
    };
    match recipient {
        Some(who) if reaches(ctx, &who, effect, cause)? => apply_to(ctx, &who, effect, cause),
        _ => Ok(()),
    }
}

/// Whether a character passes an effect's `only` and `except`.
pub(crate) fn reaches(ctx: &Context, who: &Who, effect: &Effect, cause: &Cause) -> Result<bool> {
    for (words, wanted) in [(&effect.only, true), (&effect.except, false)] {
        for word in words {
            let bearer = ctx.by_id(&cause.bearer)?;
            if rules::facts::is(ctx, who, word, bearer.as_ref().unwrap_or(who))? != wanted {
                return Ok(false);
            }
        }
    }
    Ok(true)
}

pub(super) fn question(ctx: &Context, who: &Who, task: &EffectTask) -> Result<Option<Question>> {
    match task.stage() {
        EffectStage::Fire => Ok(rules::triggers::question(ctx, who, task)),
        EffectStage::Near => near::question(ctx, who, task),
        EffectStage::Prey => rules::attack_tables::question(ctx, who),
        _ => Ok(None),
    }
}

pub(super) fn perform(
    ctx: &mut Context,
    who: &Who,
    task: EffectTask,
    roll: Option<&Roll>,
    option: Option<&str>,
) -> Result<()> {
    match (task.stage(), &task.effect, &task.cause) {
        (EffectStage::Fire, ..) => rules::triggers::perform(ctx, who, task, option),
        (EffectStage::Prey, ..) => rules::attack_tables::answer(ctx, who, option),
        (EffectStage::Near, ..) => near::answer(ctx, who, task, option),
        (EffectStage::Check, ..) => checks::read(ctx, who, &task, roll.map_or(0, |roll| roll.successes)),
        (EffectStage::Send, Some(effect), Some(cause)) => ctx.in_chain(|ctx| send(ctx, who, effect, cause)),
        (EffectStage::Apply, Some(effect), Some(cause)) => ctx.in_chain(|ctx| apply_to(ctx, who, effect, cause)),
        _ => Ok(()),
    }
}

fn apply_to(ctx: &mut Context, who: &Who, effect: &Effect, cause: &Cause) -> Result<()> {
    let count = ctx.count_effect();
    if count > MAX_IN_A_CHAIN || ctx.is_overloaded() {
        let report = Report::only("chain-cut", None, Audience::gm()).word("source", &cause.name);
        return if ctx.has_just_told("chain-cut") { Ok(()) } else { ctx.tell(report) };
    }
    if !amounts::has_a_result(ctx, who, amounts::formulas(effect), cause)? {
        return if ctx.is_dead(who)? { Ok(()) } else { ctx.tell(Report::sheet("effect-failed", who)) };
    }

    if !ctx.is_dead(who)? {
        // What reads an NPC's sheet is worked out in secret, unless the NPC's own player brought it on.
        let is_own_player = !ctx.caller.is_gm() && ctx.caller.controls(who);
        let reads_a_secret = who.npc && !is_own_player && amounts::reads_a_sheet(effect, cause);
        ctx.secretly_if(reads_a_secret, |ctx| change(ctx, who, effect, cause))?;
        begin_what_takes_steps(ctx, who, effect, cause)?;
    }
    // The dead can still bring something forth.
    effect.summon.iter().try_for_each(|summon| arrivals::summon(ctx, who, summon, cause))?;
    for further in &effect.also {
        if ctx.next_steps.is_empty() { send(ctx, who, further, cause)? } else { send_later(ctx, who, further, cause) }
    }
    Ok(())
}

/// The parts that are done at once.
fn change(ctx: &mut Context, who: &Who, effect: &Effect, cause: &Cause) -> Result<()> {
    // Ending Dying or Broken gives a point of health, so such a cure comes after the healing.
    let is_late = |key: &&String| ctx.game().condition(key).is_some_and(|it| !it.is_affliction);
    let (late_cures, cures): (Vec<_>, Vec<_>) = effect.cures.iter().partition(is_late);
    cures.into_iter().try_for_each(|key| conditions::cure(ctx, who, ConditionKey(key)))?;

    let (rolled, amounts) = Amounts { ctx, who, cause }.work_out(effect)?;
    let source =
        Source { attacker: cause.bearer.clone(), tags: [&cause.tags[..], &effect.is].concat(), ..Source::default() };
    let source = Source { attacker: if source.attacker == who.id { String::new() } else { source.attacker }, ..source };
    (ctx.game().sheets.affect)(
        ctx,
        who,
        &rolled,
        Rolled { wounds: amounts.wounds, heals: amounts.heals, source: &source },
    )?;
    late_cures.into_iter().try_for_each(|key| conditions::cure(ctx, who, ConditionKey(key)))?;
    amounts.tracks.iter().try_for_each(|(key, by)| adjust_track(ctx, who, TrackKey(key), *by))?;

    let fatigue = Amounts { ctx, who, cause }.amount("fatigue", &effect.fatigue)?;
    let seconds = Amounts { ctx, who, cause }.seconds(effect)?;
    add_what_lasts(ctx, who, (rolled.conditions.clone(), amounts.modifiers), seconds, cause)?;
    ctx.game().each_module(|module| (module.after_effect)(ctx, who, &rolled, fatigue))?;

    if effect.kills && !ctx.is_dead(who)? && who.conveyance() != Conveyance::Vehicle {
        conditions::set_level(ctx, who, DEAD, 1, None)?;
    }
    Ok(())
}

fn adjust_track(ctx: &mut Context, who: &Who, key: TrackKey, by: i32) -> Result<()> {
    if by == 0 || !ctx.part::<Tracks>(who)?.tracks.contains_key(key.0) {
        return Ok(());
    }
    let moved = tracks::adjust(ctx, who, key, by)? * by.signum();
    let report = Report::sheet("track-adjusted", who).word("track", key).number("by", moved);
    ctx.tell(report.fill("change", format!("{} {moved:+}", ctx.narrator().label("track", key))).now(key))
}

/// Conditions and modifiers. With no time of their own, those of a lasting spell end with the spell.
fn add_what_lasts(
    ctx: &mut Context,
    who: &Who,
    (mut levels, modifiers): (BTreeMap<String, i32>, BTreeMap<String, i32>),
    seconds: Option<u32>,
    cause: &Cause,
) -> Result<()> {
    let ends_at = seconds.map(|seconds| clock::after(ctx, seconds)).transpose()?;
    let spell = if ends_at.is_none() { cause.spell.clone() } else { String::new() };
    let definitions = packs::Definitions::of(ctx)?;
    let ends_with_spell = |key: &String, _: &mut i32| {
        !spell.is_empty() && definitions.condition(key).is_none_or(|it| !it.hidden && it.lasts.is_none())
    };
    let conditions: BTreeMap<_, _> = levels.extract_if(.., ends_with_spell).collect();
    levels.iter().try_for_each(|(key, level)| conditions::worsen(ctx, who, ConditionKey(key), *level, ends_at))?;

    let can_end = ends_at.is_some() || !spell.is_empty();
    if (modifiers.is_empty() && conditions.is_empty()) || !can_end || ctx.is_dead(who)? {
        return Ok(());
    }
    let is_secret = (cause.secret && !who.npc) || ctx.dice_viewers().drawn;
    let name = if is_secret { ctx.narrator().phrase("unseen-influence") } else { cause.name.clone() };
    influences::add(ctx, who, &Influence { spell, name, modifiers, conditions, ends_at, ..Influence::default() })
}

fn begin_what_takes_steps(ctx: &mut Context, who: &Who, effect: &Effect, cause: &Cause) -> Result<()> {
    if ctx.is_dead(who)? {
        return Ok(());
    }
    effect.give.iter().try_for_each(|gift| arrivals::give(ctx, who, gift, cause))?;
    effect.attack.iter().try_for_each(|it| attack(ctx, who, it, cause))?;
    effect.check.iter().try_for_each(|check| checks::begin(ctx, who, check, cause))?;
    if effect.table.is_empty() { Ok(()) } else { tables::roll_for_effect(ctx, who, &effect.table, cause) }
}

/// It costs no action, and meets the target's usual defences.
fn attack(ctx: &mut Context, target: &Who, attack: &EffectAttack, cause: &Cause) -> Result<()> {
    let Some(attacker) = ctx.by_id(&cause.bearer)?.filter(|it| it.id != target.id) else { return Ok(()) };
    let item = if attack.dice == 0 {
        let is_meant = |item: &Item| item.weapon.is_some() && text::same_key(&item.name, &attack.name);
        let Some(item) = gear::first(ctx, &attacker, is_meant)? else {
            return tell_missing(ctx, &attacker, &attack.name);
        };
        Item::clone(&item)
    } else {
        let weapon = Weapon {
            modes: vec![if attack.ranged { AttackMode::SingleShot } else { AttackMode::Melee }.into()],
            dice: attack.dice,
            wounds: attack.wounds,
            damage: attack.wounds,
            piercing: attack.piercing,
            natural: true,
            ..Weapon::default()
        };
        let name = if attack.name.is_empty() { ctx.narrator().phrase("an-attack") } else { attack.name.clone() };
        let effect = attack.effect.as_deref().cloned();
        Item { name, ready: Some(true), weapon: Some(weapon), is: attack.is.clone(), effect, ..Item::default() }
    };
    sides::note_attack(ctx, &attacker, target)?;
    (ctx.game().effects.attack)(ctx, &attacker, target, item)
}

/// For an entry that an effect names and no pack has.
pub(crate) fn tell_missing(ctx: &mut Context, who: &Who, name: &str) -> Result<()> {
    ctx.tell(Report::only("entry-missing", Some(who), Audience::gm()).word("name", name))
}

/// The wounds that `combat.wound` deals, and their source if it gives them tags.
pub(crate) fn wounds_in(ctx: &mut Context, who: &Who, wound: &Wound) -> Result<(i32, Option<Source>)> {
    conditions::require_alive(ctx, who)?;
    input::not_both(("wounds", wound.wounds != 0), ("formula", !wound.formula.is_empty()))?;
    let tags = Checker::one(ctx, wound.is.clone(), "", |checker, tags, path| checker.tags(path, "is", tags))?;
    let count = if wound.formula.is_empty() {
        input::positive("wounds", wound.wounds)?
    } else {
        Amounts { ctx, who, cause: &Cause::default() }.amount("wounds", &wound.formula)?
    };
    Ok((count, (!tags.is_empty()).then(|| Source { tags, ..Source::default() })))
}

/// The hits that `combat.hit` deals, with their formulas worked out.
pub(crate) fn hits_in(ctx: &mut Context, hit: &Hit) -> Result<Hits> {
    let first = input::required("targets", hit.targets.first().map_or("", String::as_str))?;
    let hits = Checker::one(ctx, hit.hits.clone().unwrap_or_default(), "hits", |checker, hits, path| {
        checker.hits(hits, path)
    })?;
    if hits.formula.is_empty() && hits.wounds_formula.is_empty() {
        return Ok(hits);
    }
    let who = &lookup::find(ctx, first)?;
    Amounts { ctx, who, cause: &Cause::default() }.hits(&hits)
}
