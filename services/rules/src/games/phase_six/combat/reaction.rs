//! The one reaction to an attack: a dodge, a parry or a shield parry.

use super::strike::{all_hits, continue_at, normal_hits};
use super::{attack, cost, modes};
use crate::games::phase_six::{checks::spend::has_left, prelude::*};

pub(crate) const OPTIONS: &[&str] = &[DODGE, PARRY, SHIELD_PARRY, BUY, STEAL, NONE];
pub(crate) const DODGE: &str = "dodge";
pub(crate) const PARRY: &str = "parry";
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
    let mut check = Check::of(ctx, who, EVASION)?;
    check.words = &["defend", DODGE];
    check.minimum("hits", if edition::of(ctx).dodge_counts_hits { all_hits(strike) } else { 0 });
    Ok(check)
}

fn parry(ctx: &Context, who: &Who) -> Result<Option<Check>> {
    let can_parry = |it: &Weapon| !it.stuck && modes::of(ctx, it).any(|mode| mode == AttackMode::Melee);
    let held = weapons::in_hand(ctx, who)?;
    let Some(item) = held.iter().find(|item| item.weapon.as_ref().is_some_and(can_parry)) else { return Ok(None) };

    let mut check = attack::pool(ctx, who, item, AttackMode::Melee)?;
    check.label = ctx.narrator().say("parry-with", &Args::default().text("item", &item.name));
    // It is rolled as an attack, where a die counts once however high it is.
    check.counts_once = true;
    check.words = &["defend", PARRY];
    Ok(Some(check))
}

struct Reaction {
    key: &'static str,
    /// The hits that it stops on average.
    stops: f64,
}

/// The reactions that the attack allows.
fn possible(ctx: &Context, who: &Who, strike: &Strike) -> Result<Vec<Reaction>> {
    let mut found = Vec::new();
    let hits = f64::from(all_hits(strike));
    if strike.mode() == AttackMode::Melee {
        let (dice, minimum) = dodge(ctx, who, strike)?.pool_and_minimum(ctx)?;
        let stops = hits * (1.0 - (1.0 - chance(minimum)).powi(dice.max(0)));
        found.push(Reaction { key: DODGE, stops });
        if let Some(check) = parry(ctx, who)?.filter(|_| normal_hits(strike) > 0) {
            let (dice, minimum) = check.pool_and_minimum(ctx)?;
            let stops = (f64::from(dice.max(0)) * chance(minimum)).min(normal_hits(strike).into());
            found.push(Reaction { key: PARRY, stops });
        }
    }

    let cover = strike::cover(ctx, who, strike)?;
    if let Some(shield) = weapons::shield(ctx, who)?.filter(|shield| cover.is_none_or(|cover| *shield < cover)) {
        let stops = hits * (chance(shield) - cover.map_or(0.0, chance));
        found.push(Reaction { key: SHIELD_PARRY, stops });
    }
    Ok(found)
}

/// The attacker, if the target's player knows of them and can so steal from them.
fn opponent(ctx: &Context, strike: &Strike) -> Result<Option<Who>> {
    let Some(attacker) = ctx.by_id(&strike.attacker)?.filter(|attacker| !attacker.hidden) else { return Ok(None) };
    Ok(fight::includes(ctx, &attacker)?.then_some(attacker))
}

/// The label of a dodge or a parry shows its dice, even if there are none.
fn choice(ctx: &Context, who: &Who, strike: &Strike, key: &str) -> Result<Choice> {
    let narrator = ctx.narrator();
    let mut choice = prompts::choice(narrator, key);
    let check = match key {
        _ if narrator.is_mute() => None,
        DODGE => Some(dodge(ctx, who, strike)?),
        PARRY => parry(ctx, who)?,
        _ => None,
    };

    if let Some((pool, minimum)) = check.map(|check| check.pool_and_minimum(ctx)).transpose()? {
        let args = Args::default().text("option", &choice.label).number("pool", pool.max(0)).number("minimum", minimum);
        choice.label = narrator.say("defence-with-dice", &args);
    }
    Ok(choice)
}

fn can_react(ctx: &Context, who: &Who, strike: &Strike, tracks: &Tracks) -> Result<bool> {
    Ok(!strike.unaware
        && [ACTIONS_LEFT, BONUS_DICE, DESTINY_DICE].into_iter().any(|key| has_left(tracks, key))
        && conditions::can_act(ctx, who)?
        && rules::passive::forbidding(ctx, who, Action::Defend)?.is_none()
        && actions::stance(ctx, who)?.full_auto.is_empty()
        && fight::includes(ctx, who)?)
}

/// With a saved action the default is the reaction that stops most. Without one, an action can be bought or stolen.
pub(crate) fn question(ctx: &Context, who: &Who, strike: &Strike) -> Result<Option<Question>> {
    let tracks = ctx.part::<Tracks>(who)?;
    if !can_react(ctx, who, strike, &tracks)? {
        return Ok(None);
    }

    let reactions = possible(ctx, who, strike)?;
    let has_action = cost::can_pay(ctx, who, Action::Defend, 1)?;
    let mut keys = Vec::new();
    if has_action {
        keys.extend(reactions.iter().map(|it| it.key));
    } else if !reactions.is_empty() {
        keys.extend(has_left(&tracks, BONUS_DICE).then_some(BUY));
        keys.extend((has_left(&tracks, DESTINY_DICE) && opponent(ctx, strike)?.is_some()).then_some(STEAL));
    }
    if keys.is_empty() {
        return Ok(None);
    }

    let best = reactions.iter().filter(|it| has_action && it.stops > 0.0).max_by(|a, b| a.stops.total_cmp(&b.stops));
    question_with(ctx, who, strike, keys, best.map_or(NONE, |it| it.key)).map(Some)
}

fn question_with(ctx: &Context, who: &Who, strike: &Strike, keys: Vec<&str>, default: &str) -> Result<Question> {
    let text = ctx.narrator().say("ask-reaction", &strike::question_args(ctx, who, strike)?.text("who", &who.name));
    let options = keys.into_iter().chain([NONE]).map(|key| choice(ctx, who, strike, key)).collect::<Result<_>>()?;
    Ok(Question { kind: questions::REACTION, text, options, default: default.into() })
}

/// Whether an answer takes an action and a roll.
pub(crate) fn is_defence(option: &str) -> bool {
    matches!(option, DODGE | PARRY | SHIELD_PARRY)
}

pub(crate) fn react(ctx: &mut Context, who: &Who, mut strike: Strike, reply: Option<Reply>) -> Result<()> {
    let option = reply.as_ref().map_or(NONE, |reply| &reply.option);
    if is_defence(option) {
        fight::expect_reaction(ctx, who)?;
        ActionCost::new("react", 1).of(Action::Defend).in_manner(Manner::Reaction.into())?.pay(ctx, who)?;
    }

    match (option, if option == PARRY { parry(ctx, who)? } else { None }) {
        (BUY | STEAL, _) => {
            actions::buy_or_steal(ctx, who, opponent(ctx, &strike)?.filter(|_| option == STEAL).as_ref())?;
            continue_at(ctx, who, strike, StrikeStage::Reaction)
        }
        (DODGE, _) => dodge(ctx, who, &strike)?.roll_and(ctx, who, strike::task(strike, StrikeStage::Dodge), 1),
        (PARRY, Some(check)) => {
            let enough = normal_hits(&strike);
            check.roll_and(ctx, who, strike::task(strike, StrikeStage::Parry), enough)
        }
        (SHIELD_PARRY, _) => {
            strike.cover = weapons::shield(ctx, who)?.unwrap_or(strike.cover);
            strike.is_shield_parried = true;
            ctx.tell(Report::effect("shield-parried", who))?;
            continue_at(ctx, who, strike, StrikeStage::Cover)
        }
        _ => continue_at(ctx, who, strike, StrikeStage::Cover),
    }
}
