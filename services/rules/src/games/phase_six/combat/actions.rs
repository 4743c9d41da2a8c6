//! The actions of a fight: getting them, and paying them for a deed.

use std::borrow::Cow;

use dreadtable_proto::{
    Result, refusal, refuse,
    steps::{Step, phase_six_task::Task},
    v1::{GainAction, Manner, Modifier, PhaseSixStance, Scoring, Stance},
};

use super::weapons;
use crate::{
    base::input,
    common::{conditions, fight, lookup, tracks, traits},
    dice,
    engine::{
        context::{Table, object},
        events::News,
        game::Place,
        parts::Who,
    },
    games::phase_six::{
        checks::check::Check,
        creation::sheet::{ACTIONS, ACTIONS_LEFT, BONUS_DICE, DESTINY_DICE},
        edition,
        health::saving_throws::HUNKERED,
        step,
    },
};

pub(crate) fn stance(table: &Table, who: &Who) -> Result<PhaseSixStance> {
    Ok(table.part::<Stance>(who)?.phase_six.clone().unwrap_or_default())
}

pub(crate) fn adjust(table: &mut Table, who: &Who, change: impl FnOnce(&mut PhaseSixStance)) -> Result<()> {
    table.change(who, |stance: &mut Stance| change(stance.phase_six.get_or_insert_default()))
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
    pub(crate) fn veiled_as(self, table: &Table, who: &Who, kind: &str) -> Result<Self> {
        let unnamed = format!("{kind} {}", self.cost);
        let under_way = stance(table, who)?.unfinished;
        let is_unnamed = under_way == unnamed || (table.veil().drawn && under_way != self.key);
        Ok(if is_unnamed { Self { key: unnamed.into(), ..self } } else { self })
    }

    /// Pays for the deed. Returns false if it is a long one that is not finished yet.
    pub(crate) fn pay(&self, table: &mut Table, who: &Who) -> Result<bool> {
        conditions::must_be_able(table, who)?;
        if self.manner == Manner::Walking {
            must_stand(table, who)?;
            let metres = reach(table, who, "walk")?;
            table.tell(News::about("moved", who).word("movement", "walk").number("metres", metres))?;
            leave_position(table, who)?;
        }
        if !fight::includes(table, who)? {
            return Ok(true);
        }
        fight::must_have_the_word(table, who, self.manner == Manner::Reaction)?;
        let (stance, name) = (stance(table, who)?, &who.name);
        if !stance.full_auto.is_empty() && self.key != full_auto_key(&stance.full_auto) {
            object!(table, who, "FULL_AUTO", "{name} fires on full auto until the turn ends.", name = name);
        }
        let progress = if stance.unfinished == self.key { stance.progress } else { 0 };
        let cost = if self.manner == Manner::Walking { self.cost.max(1) } else { self.cost };
        let (due, left) = (cost - progress, tracks::get(table, who, ACTIONS_LEFT)?.value);
        let is_short = left < due && (left == 0 || !self.is_long);
        if is_short {
            let short = refusal!(
                FailedPrecondition,
                "NO_ACTION_LEFT",
                "That takes {cost} of the actions of {name}, who has {left} left.",
                cost = due,
                name = name,
                left = left
            );
            table.object(who, short)?;
        }
        let paid = tracks::adjust(table, who, ACTIONS_LEFT, -due.max(0))?;
        let is_done = is_short || paid >= due;
        adjust(table, who, |stance| {
            (stance.unfinished, stance.progress) =
                if is_done { Default::default() } else { (self.key.to_string(), progress + paid) };
            if cost > 0 {
                (stance.shots, stance.precision) = (0, 0);
            }
        })?;
        if !is_done {
            table.tell(News::about("deed-begun", who).number("actions", due - paid))?;
        }
        Ok(is_done)
    }

    /// What doing it on the move adds to a roll.
    pub(crate) fn hinder(&self, table: &Table, check: &mut Check) {
        if self.manner == Manner::Walking {
            check.minimum("walking", edition::of(table).walking_penalty);
        }
    }
}

pub(crate) fn full_auto_key(weapon: &str) -> String {
    format!("full-auto {weapon}")
}

pub(crate) fn must_stand(table: &mut Table, who: &Who) -> Result<()> {
    if conditions::has(table, who, HUNKERED)? {
        object!(table, who, "HUNKERED", "{name} must stand up first, or crawl.", name = who.name);
    }
    Ok(())
}

/// The metres of a walk, a run or a crawl. A raised shield halves them.
pub(crate) fn reach(table: &Table, who: &Who, gait: &str) -> Result<i32> {
    let metres = traits::value(table, who, gait)?;
    Ok(if stance(table, who)?.shield_block {
        crate::games::phase_six::creation::sheet::half_up(metres)
    } else {
        metres
    })
}

pub(crate) fn leave_position(table: &mut Table, who: &Who) -> Result<()> {
    table.change(who, |stance: &mut Stance| stance.cover = 0)?;
    adjust(table, who, |stance| (stance.braced, stance.aim) = Default::default())
}

pub(crate) fn refresh(table: &mut Table, who: &Who) -> Result<()> {
    let has_two_weapons = edition::of(table).special_attacks && weapons::in_hand(table, who)?.len() == 2;
    let actions = traits::value(table, who, ACTIONS)? + i32::from(has_two_weapons) - stance(table, who)?.stolen;
    tracks::set(table, who, ACTIONS_LEFT, if conditions::is_helpless(table, who)? { 0 } else { actions })?;
    adjust(table, who, |stance| stance.stolen = 0)
}

/// After full auto, nothing is saved for reactions.
pub(crate) fn end_turn(table: &mut Table, who: &Who) -> Result<()> {
    if !stance(table, who)?.full_auto.is_empty() {
        tracks::set(table, who, ACTIONS_LEFT, 0)?;
        adjust(table, who, |stance| stance.full_auto.clear())?;
    }
    Ok(())
}

/// The protection pool is whole again once a character's fight is over.
pub(crate) fn stand_down(table: &mut Table, who: &Who) -> Result<()> {
    tracks::set(table, who, ACTIONS_LEFT, 0)?;
    table.change(who, |stance: &mut Stance| (stance.cover, stance.phase_six) = (0, None))?;
    weapons::refill_protection(table, who)
}

pub(crate) fn gain(table: &mut Table, gain: &GainAction) -> Result<()> {
    let who = lookup::find_own(table, &gain.character)?;
    let victim = (!gain.target.trim().is_empty()).then(|| lookup::find_other(table, &who, &gain.target)).transpose()?;
    conditions::must_be_able(table, &who)?;
    [&who].into_iter().chain(&victim).try_for_each(|fighter| fight::must_include(table, fighter))?;
    let pool = if victim.is_some() { DESTINY_DICE } else { BONUS_DICE };
    if tracks::get(table, &who, pool)?.value == 0 {
        refuse!(
            FailedPrecondition,
            "NO_DIE_LEFT",
            "{name} has no {pool} left.",
            name = who.name,
            pool = pool.replace('-', " ")
        );
    }
    take(table, &who, victim.as_ref())
}

/// Buys an action, or steals it from a victim.
pub(crate) fn take(table: &mut Table, who: &Who, victim: Option<&Who>) -> Result<()> {
    tracks::adjust(table, who, ACTIONS_LEFT, 1)?;
    let Some(victim) = victim else {
        tracks::adjust(table, who, BONUS_DICE, -1)?;
        return table.tell(News::about("action-bought", who).now(BONUS_DICE));
    };
    tracks::adjust(table, who, DESTINY_DICE, -1)?;
    let is_at_hand = edition::of(table).steals_saved_actions || fight::is_turn_of(table, victim)?;
    if !is_at_hand || tracks::adjust(table, victim, ACTIONS_LEFT, -1)? == 0 {
        adjust(table, victim, |stance| stance.stolen = (stance.stolen + 1).min(99))?;
    }
    table.tell(News::about("action-stolen", who).other(victim).now(DESTINY_DICE))
}

pub(crate) fn before_round_one(table: &Table, who: &Who) -> Result<Vec<Step>> {
    let rolls = edition::options(table).quick_reaction() && !conditions::is_helpless(table, who)?;
    Ok(rolls.then(|| step(who, Task::QuickReaction(()))).into_iter().collect())
}

/// The action lapses by itself, since a turn sets the actions anew.
pub(crate) fn quick_reaction(table: &mut Table, who: &Who, successes: Option<i32>) -> Result<()> {
    match successes {
        None => Check::of(table, who, "apprehension")?.roll_and(table, who, Task::QuickReaction(()), 1),
        Some(1..) if fight::includes(table, who)? => {
            tracks::adjust(table, who, ACTIONS_LEFT, 1)?;
            table.tell(News::effect("quick-to-react", who))
        }
        Some(_) => Ok(()),
    }
}

pub(crate) fn initiative(table: &mut Table, who: &Who) -> Result<Place> {
    let (quickness, narrator) = (traits::value(table, who, "quickness")?, table.narrator());
    let mut roll = table.new_roll(Some(who), narrator.phrase("initiative"), Scoring::Total);
    let (count, bonus) = (edition::of(table).initiative)(quickness);
    roll.dice = table.hand(Some(who), &roll.label).plain(count, true)?;
    let initiative = dice::sum(&roll.dice) + bonus;
    roll.total = f64::from(initiative);
    let label = narrator.label("trait", "quickness");
    let reason = if bonus == 0 { String::new() } else { format!(", {label} {bonus:+}") };
    let dice = if bonus == 0 { quickness.min(count) } else { 0 };
    roll.modifiers.push(Modifier { key: "quickness".into(), label, dice, total: bonus, ..Modifier::default() });
    let news = News::dice("initiative-rolled", Some(who)).number("initiative", initiative);
    table.tell_roll(news.fill("dice", narrator.dice(&roll.dice) + &reason), &roll)?;
    Ok(Place {
        initiative,
        rank: vec![-initiative, -quickness, -traits::value(table, who, "deftness")?],
        group: who.id.clone(),
    })
}
