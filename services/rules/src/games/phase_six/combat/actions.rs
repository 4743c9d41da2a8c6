//! The actions of a fight: getting them, and paying them for a deed.

use std::borrow::Cow;

use crate::dice;
use crate::engine::game::InitiativePlace;
use crate::games::phase_six::{
    creation::sheet::{ACTIONS, ACTIONS_LEFT, BONUS_DICE, DESTINY_DICE},
    health::saving_throws::HUNKERED,
    prelude::*,
};

pub(crate) fn stance(ctx: &Context, who: &Who) -> Result<PhaseSixStance> {
    Ok(ctx.part::<Stance>(who)?.phase_six.clone().unwrap_or_default())
}

pub(crate) fn adjust(ctx: &mut Context, who: &Who, change: impl FnOnce(&mut PhaseSixStance)) -> Result<()> {
    ctx.change(who, |stance: &mut Stance| change(stance.phase_six.get_or_insert_default()))
}

/// Something that takes actions in a fight, and is free outside one.
pub(crate) struct Deed {
    /// Tells whether it goes on with what the character was doing.
    pub key: Cow<'static, str>,
    pub cost: i32,
    pub manner: Manner,
    /// Whether it may be paid off over several turns.
    pub is_long: bool,
}

impl Deed {
    pub(crate) fn new(key: impl Into<Cow<'static, str>>, cost: i32, manner: i32) -> Result<Self> {
        Ok(Self { key: key.into(), cost, manner: input::known("manner", manner)?, is_long: false })
    }

    pub(crate) fn long(self) -> Self {
        Self { is_long: true, ..self }
    }

    /// For a long deed whose key tells what it is. The key goes on the stance, so under a veil it holds only the kind
    /// and the cost. A deed that is under way keeps the key that it was begun with.
    pub(crate) fn veiled_as(self, ctx: &Context, who: &Who, kind: &str) -> Result<Self> {
        let unnamed = format!("{kind} {}", self.cost);
        let under_way = stance(ctx, who)?.unfinished;
        let is_unnamed = under_way == unnamed || (ctx.dice_viewers().drawn && under_way != self.key);
        Ok(if is_unnamed { Self { key: unnamed.into(), ..self } } else { self })
    }

    /// Pays for the deed. Returns false if it is a long one that is not finished yet.
    pub(crate) fn pay(&self, ctx: &mut Context, who: &Who) -> Result<bool> {
        conditions::require_able(ctx, who)?;
        if self.manner == Manner::Walking {
            require_standing(ctx, who)?;
            let metres = reach(ctx, who, "walk")?;
            ctx.tell(Report::about("moved", who).word("movement", "walk").number("metres", metres))?;
            leave_position(ctx, who)?;
        }
        if !fight::includes(ctx, who)? {
            return Ok(true);
        }
        fight::require_turn_or_reaction(ctx, who, self.manner == Manner::Reaction)?;
        let stance = stance(ctx, who)?;
        let name = &who.name;
        if !stance.full_auto.is_empty() && self.key != full_auto_key(&stance.full_auto) {
            refuse_unless_forced!(ctx, who, "FULL_AUTO", name = name);
        }
        let progress = if stance.unfinished == self.key { stance.progress } else { 0 };
        let cost = if self.manner == Manner::Walking { self.cost.max(1) } else { self.cost };
        let due = cost - progress;
        let left = tracks::get(ctx, who, ACTIONS_LEFT)?.value;
        let is_short = left < due && (left == 0 || !self.is_long);
        if is_short {
            let short =
                refusal!(FailedPrecondition, "NO_ACTION_LEFT.takes-actions-who", cost = due, name = name, left = left);
            ctx.refuse_unless_forced(who, short)?;
        }
        let paid = tracks::adjust(ctx, who, ACTIONS_LEFT, -due.max(0))?;
        let is_done = is_short || paid >= due;
        adjust(ctx, who, |stance| {
            (stance.unfinished, stance.progress) =
                if is_done { Default::default() } else { (self.key.to_string(), progress + paid) };
            if cost > 0 {
                (stance.shots, stance.precision) = (0, 0);
            }
        })?;
        if !is_done {
            ctx.tell(Report::about("deed-begun", who).number("actions", due - paid))?;
        }
        Ok(is_done)
    }

    /// What doing it on the move adds to a roll.
    pub(crate) fn hinder(&self, ctx: &Context, check: &mut Check) {
        if self.manner == Manner::Walking {
            check.minimum("walking", edition::of(ctx).walking_penalty);
        }
    }
}

pub(crate) fn full_auto_key(weapon: &str) -> String {
    format!("full-auto {weapon}")
}

pub(crate) fn require_standing(ctx: &mut Context, who: &Who) -> Result<()> {
    if conditions::has(ctx, who, HUNKERED)? {
        refuse_unless_forced!(ctx, who, "HUNKERED.stand-up-first", name = who.name);
    }
    Ok(())
}

/// The metres of a walk, a run or a crawl. A raised shield halves them.
pub(crate) fn reach(ctx: &Context, who: &Who, gait: &str) -> Result<i32> {
    let metres = traits::value(ctx, who, gait)?;
    Ok(if stance(ctx, who)?.shield_block { crate::games::phase_six::creation::sheet::half_up(metres) } else { metres })
}

pub(crate) fn leave_position(ctx: &mut Context, who: &Who) -> Result<()> {
    ctx.change(who, |stance: &mut Stance| stance.cover = 0)?;
    adjust(ctx, who, |stance| (stance.braced, stance.aim) = Default::default())
}

pub(crate) fn refresh(ctx: &mut Context, who: &Who) -> Result<()> {
    let has_two_weapons = edition::of(ctx).special_attacks && weapons::in_hand(ctx, who)?.len() == 2;
    let actions = traits::value(ctx, who, ACTIONS)? + i32::from(has_two_weapons) - stance(ctx, who)?.stolen;
    tracks::set(ctx, who, ACTIONS_LEFT, if conditions::is_helpless(ctx, who)? { 0 } else { actions })?;
    adjust(ctx, who, |stance| stance.stolen = 0)
}

/// After full auto, nothing is saved for reactions.
pub(crate) fn end_turn(ctx: &mut Context, who: &Who) -> Result<()> {
    if !stance(ctx, who)?.full_auto.is_empty() {
        tracks::set(ctx, who, ACTIONS_LEFT, 0)?;
        adjust(ctx, who, |stance| stance.full_auto.clear())?;
    }
    Ok(())
}

/// The protection pool is whole again once a character's fight is over.
pub(crate) fn stand_down(ctx: &mut Context, who: &Who) -> Result<()> {
    tracks::set(ctx, who, ACTIONS_LEFT, 0)?;
    ctx.change(who, |stance: &mut Stance| (stance.cover, stance.phase_six) = (0, None))?;
    weapons::refill_protection(ctx, who)
}

pub(crate) fn gain(ctx: &mut Context, gain: &GainAction) -> Result<()> {
    let who = lookup::find_own(ctx, &gain.character)?;
    let victim = (!gain.target.trim().is_empty()).then(|| lookup::find_other(ctx, &who, &gain.target)).transpose()?;
    conditions::require_able(ctx, &who)?;
    [&who].into_iter().chain(&victim).try_for_each(|fighter| fight::require_in_fight(ctx, fighter))?;
    let pool = if victim.is_some() { DESTINY_DICE } else { BONUS_DICE };
    if tracks::get(ctx, &who, pool)?.value == 0 {
        refuse!(FailedPrecondition, "NO_DIE_LEFT", name = who.name, pool = pool.replace('-', " "));
    }
    take(ctx, &who, victim.as_ref())
}

/// Buys an action, or steals it from a victim.
pub(crate) fn take(ctx: &mut Context, who: &Who, victim: Option<&Who>) -> Result<()> {
    tracks::adjust(ctx, who, ACTIONS_LEFT, 1)?;
    let Some(victim) = victim else {
        tracks::adjust(ctx, who, BONUS_DICE, -1)?;
        return ctx.tell(Report::about("action-bought", who).now(BONUS_DICE));
    };
    tracks::adjust(ctx, who, DESTINY_DICE, -1)?;
    let is_at_hand = edition::of(ctx).steals_saved_actions || fight::is_turn_of(ctx, victim)?;
    if !is_at_hand || tracks::adjust(ctx, victim, ACTIONS_LEFT, -1)? == 0 {
        adjust(ctx, victim, |stance| stance.stolen = (stance.stolen + 1).min(99))?;
    }
    ctx.tell(Report::about("action-stolen", who).other(victim).now(DESTINY_DICE))
}

pub(crate) fn before_round_one(ctx: &Context, who: &Who) -> Result<Vec<Step>> {
    let rolls = edition::options(ctx).quick_reaction() && !conditions::is_helpless(ctx, who)?;
    Ok(rolls.then(|| step(who, Task::QuickReaction(()))).into_iter().collect())
}

/// The action lapses by itself, since a turn sets the actions anew.
pub(crate) fn quick_reaction(ctx: &mut Context, who: &Who, successes: Option<i32>) -> Result<()> {
    match successes {
        None => Check::of(ctx, who, "apprehension")?.roll_and(ctx, who, Task::QuickReaction(()), 1),
        Some(1..) if fight::includes(ctx, who)? => {
            tracks::adjust(ctx, who, ACTIONS_LEFT, 1)?;
            ctx.tell(Report::effect("quick-to-react", who))
        }
        Some(_) => Ok(()),
    }
}

pub(crate) fn initiative(ctx: &mut Context, who: &Who) -> Result<InitiativePlace> {
    let quickness = traits::value(ctx, who, "quickness")?;
    let narrator = ctx.narrator();
    let mut roll = ctx.new_roll(Some(who), narrator.phrase("initiative"), Scoring::Total);
    let (count, bonus) = (edition::of(ctx).initiative)(quickness);
    roll.dice = ctx.roller(Some(who), &roll.label).plain(count, true)?;
    let initiative = dice::sum(&roll.dice) + bonus;
    roll.total = f64::from(initiative);
    let label = narrator.label("trait", "quickness");
    let reason = if bonus == 0 { String::new() } else { format!(", {label} {bonus:+}") };
    let dice = if bonus == 0 { quickness.min(count) } else { 0 };
    roll.modifiers.push(Modifier { key: "quickness".into(), label, dice, total: bonus, ..Modifier::default() });
    let report = Report::dice("initiative-rolled", Some(who)).number("initiative", initiative);
    ctx.tell_roll(report.fill("dice", narrator.dice(&roll.dice) + &reason), &roll)?;
    Ok(InitiativePlace {
        initiative,
        rank: vec![-initiative, -quickness, -traits::value(ctx, who, "deftness")?],
        group: who.id.clone(),
    })
}
