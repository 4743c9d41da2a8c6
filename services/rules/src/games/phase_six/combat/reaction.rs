//! The one reaction to an attack: a dodge, a parry or a shield parry.

use dreadtable_proto::steps::{Strike, StrikeStage as Stage};

use super::{
    actions::Deed,
    attack,
    strike::{all_hits, at, normal_hits},
};
use crate::common::gear::Carried;
use crate::engine::steps;
use crate::games::phase_six::{
    creation::sheet::{ACTIONS_LEFT, BONUS_DICE, DESTINY_DICE},
    prelude::*,
};

pub(crate) const OPTIONS: &[&str] = &[DODGE, PARRY, SHIELD_PARRY, BUY, STEAL, NONE];
const DODGE: &str = "dodge";
const PARRY: &str = "parry";
const SHIELD_PARRY: &str = "shield-parry";
const BUY: &str = "buy-action";
const STEAL: &str = "steal-action";
const NONE: &str = "no-reaction";

/// The chance that one exploding die reaches a minimum roll.
fn chance(minimum: i32) -> f64 {
    let sixes = (minimum.max(1) - 1) / 6;
    let face = (minimum.max(1) - 1) % 6;
    f64::from(6 - face) / 6.0 / 6f64.powi(sixes)
}

fn dodge(ctx: &Context, who: &Who, strike: &Strike) -> Result<Check> {
    let mut check = Check::of(ctx, who, "evasion")?;
    check.minimum("hits", if edition::of(ctx).dodge_counts_hits { all_hits(strike) } else { 0 });
    Ok(check)
}

fn parry(ctx: &Context, who: &Who) -> Result<Option<Check>> {
    let fits = |item: &Carried| {
        item.weapon
            .as_ref()
            .is_some_and(|it| !it.stuck && weapons::modes(ctx, it).any(|mode| mode == AttackMode::Melee))
    };
    let Some(item) = weapons::in_hand(ctx, who)?.into_iter().find(fits) else { return Ok(None) };
    let mut check = attack::pool(ctx, who, &item, AttackMode::Melee)?;
    check.label = ctx.narrator().say("parry-with", &Args::default().text("item", &item.name));
    // It is rolled as an attack, where a die counts once however high it is.
    check.counts_once = true;
    Ok(Some(check))
}

/// The reactions that the attack allows, each with the hits that it stops on average.
fn possible(ctx: &Context, who: &Who, strike: &Strike) -> Result<Vec<(&'static str, f64)>> {
    let mut found = Vec::new();
    let hits = f64::from(all_hits(strike));
    if strike.mode() == AttackMode::Melee {
        let (dice, minimum) = dodge(ctx, who, strike)?.figures(ctx)?;
        found.push((DODGE, hits * (1.0 - (1.0 - chance(minimum)).powi(dice.max(0)))));
        if let Some(check) = parry(ctx, who)?.filter(|_| normal_hits(strike) > 0) {
            let (dice, minimum) = check.figures(ctx)?;
            found.push((PARRY, (f64::from(dice.max(0)) * chance(minimum)).min(normal_hits(strike).into())));
        }
    }
    let cover = strike::cover(ctx, who, strike)?;
    if let Some(shield) = weapons::shield(ctx, who)?.filter(|shield| cover.is_none_or(|cover| *shield < cover)) {
        found.push((SHIELD_PARRY, hits * (chance(shield) - cover.map_or(0.0, chance))));
    }
    Ok(found)
}

/// The attacker, if the target's player knows of them and can so steal from them.
fn opponent(ctx: &Context, strike: &Strike) -> Result<Option<Who>> {
    let Some(attacker) = ctx.by_id(&strike.attacker)?.filter(|attacker| !attacker.hidden) else { return Ok(None) };
    Ok(fight::includes(ctx, &attacker)?.then_some(attacker))
}

/// With the dice that it would be rolled with, which may be none.
fn choice(ctx: &Context, who: &Who, strike: &Strike, key: &str) -> Result<Choice> {
    let narrator = ctx.narrator();
    let mut choice = prompts::choice(ctx.narrator(), key);
    let check = match key {
        _ if narrator.is_mute() => None,
        DODGE => Some(dodge(ctx, who, strike)?),
        PARRY => parry(ctx, who)?,
        _ => None,
    };
    if let Some((pool, minimum)) = check.map(|check| check.figures(ctx)).transpose()? {
        let args = Args::default().text("option", &choice.label).number("pool", pool.max(0)).number("minimum", minimum);
        choice.label = narrator.say("defence-with-dice", &args);
    }
    Ok(choice)
}

pub(crate) fn question(ctx: &Context, who: &Who, strike: &Strike) -> Result<Option<Question>> {
    let tracks = ctx.part::<Tracks>(who)?;
    let [has_action, can_buy, can_steal] =
        [ACTIONS_LEFT, BONUS_DICE, DESTINY_DICE].map(|key| tracks.tracks.get(key).is_some_and(|track| track.value > 0));
    if strike.unaware || !(has_action || can_buy || can_steal) || !conditions::can_act(ctx, who)? {
        return Ok(None);
    }
    if !actions::stance(ctx, who)?.full_auto.is_empty() || !fight::includes(ctx, who)? {
        return Ok(None);
    }
    let reactions = possible(ctx, who, strike)?;
    let mut keys = Vec::new();
    let mut default = NONE;
    if has_action {
        keys.extend(reactions.iter().map(|(key, _)| *key));
        default =
            reactions.iter().filter(|it| it.1 > 0.0).max_by(|a, b| a.1.total_cmp(&b.1)).map_or(NONE, |best| best.0);
    } else if !reactions.is_empty() {
        keys.extend(can_buy.then_some(BUY));
        keys.extend((can_steal && opponent(ctx, strike)?.is_some()).then_some(STEAL));
    }
    if keys.is_empty() {
        return Ok(None);
    }
    let narrator = ctx.narrator();
    let args = Args::default()
        .text("who", &who.name)
        .text("hits", strike::describe(narrator, normal_hits(strike), &strike.criticals));
    let options = keys.into_iter().chain([NONE]).map(|key| choice(ctx, who, strike, key)).collect::<Result<_>>()?;
    Ok(Some(Question {
        kind: questions::REACTION,
        text: narrator.say("ask-reaction", &args),
        options,
        default: default.into(),
    }))
}

pub(crate) fn react(ctx: &mut Context, who: &Who, mut strike: Strike, reply: Option<Reply>) -> Result<()> {
    let option = reply.as_ref().map_or(NONE, |reply| &reply.option);
    if matches!(option, DODGE | PARRY | SHIELD_PARRY) {
        fight::expect_reaction(ctx, who)?;
        Deed::new("react", 1, Manner::Reaction.into())?.pay(ctx, who)?;
    }
    let next = match (option, if option == PARRY { parry(ctx, who)? } else { None }) {
        (BUY | STEAL, _) => {
            actions::take(ctx, who, opponent(ctx, &strike)?.filter(|_| option == STEAL).as_ref())?;
            at(who, strike, Stage::Reaction)
        }
        (DODGE, _) => {
            let roll = dodge(ctx, who, &strike)?.roll(ctx)?;
            steps::reading(at(who, strike, Stage::Dodge), roll, 1)
        }
        (PARRY, Some(check)) => {
            let enough = normal_hits(&strike);
            let roll = check.roll(ctx)?;
            steps::reading(at(who, strike, Stage::Parry), roll, enough)
        }
        (SHIELD_PARRY, _) => {
            strike.cover = weapons::shield(ctx, who)?.unwrap_or(strike.cover);
            ctx.tell(Report::effect("shield-parried", who))?;
            at(who, strike, Stage::Cover)
        }
        _ => at(who, strike, Stage::Cover),
    };
    ctx.then(next);
    Ok(())
}
