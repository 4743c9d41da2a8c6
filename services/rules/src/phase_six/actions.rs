//! The actions of a fight: getting them, and paying them for a deed.

use std::borrow::Cow;

use dreadtable_proto::{
    Result, refusal, refuse,
    steps::{Step, phase_six_task::Task},
    v1::{GainAction, Manner, Modifier, PhaseSixStance, Stance},
};

use super::{
    check::Check,
    conditions::HUNKERED,
    edition,
    sheet::{ACTIONS, ACTIONS_LEFT, BONUS_DICE, DESTINY_DICE},
    step, weapons,
};
use crate::{
    dice, fight,
    game::Place,
    input,
    table::{News, Table, Who, object},
};

pub(super) fn stance(table: &Table, who: &Who) -> Result<PhaseSixStance> {
    Ok(table.part::<Stance>(who)?.phase_six.clone().unwrap_or_default())
}

pub(super) fn adjust(table: &mut Table, who: &Who, change: impl FnOnce(&mut PhaseSixStance)) -> Result<()> {
    table.change(who, |stance: &mut Stance| change(stance.phase_six.get_or_insert_default()))
}

/// Something that takes actions in a fight, and is free outside one.
pub(super) struct Deed {
    /// Tells whether it goes on with what the character was doing.
    pub key: Cow<'static, str>,
    pub cost: i32,
    pub manner: Manner,
    /// Whether it may be paid off over several turns.
    pub is_long: bool,
}

impl Deed {
    pub(super) fn new(key: impl Into<Cow<'static, str>>, cost: i32, manner: i32) -> Result<Self> {
        Ok(Self { key: key.into(), cost, manner: input::known("manner", manner)?, is_long: false })
    }

    pub(super) fn long(self) -> Self {
        Self { is_long: true, ..self }
    }

    /// For a long deed whose key tells what it is. The key goes on the stance, so under a veil it holds only the kind
    /// and the cost. A deed that is under way keeps the key that it was begun with.
    pub(super) fn veiled_as(self, table: &Table, who: &Who, kind: &str) -> Result<Self> {
        let unnamed = format!("{kind} {}", self.cost);
        let under_way = stance(table, who)?.unfinished;
        let is_unnamed = under_way == unnamed || (table.veil().drawn && under_way != self.key);
        Ok(if is_unnamed { Self { key: unnamed.into(), ..self } } else { self })
    }

    /// Pays for the deed. Returns false if it is a long one that is not finished yet.
    pub(super) fn pay(&self, table: &mut Table, who: &Who) -> Result<bool> {
        table.must_be_able(who)?;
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
        let (due, left) = (cost - progress, table.track(who, ACTIONS_LEFT)?.value);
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
        let paid = table.move_track(who, ACTIONS_LEFT, -due.max(0))?;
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
    pub(super) fn hinder(&self, table: &Table, check: &mut Check) {
        if self.manner == Manner::Walking {
            check.minimum("walking", edition::of(table).walking_penalty);
        }
    }
}

pub(super) fn full_auto_key(weapon: &str) -> String {
    format!("full-auto {weapon}")
}

pub(super) fn must_stand(table: &mut Table, who: &Who) -> Result<()> {
    if table.has(who, HUNKERED)? {
        object!(table, who, "HUNKERED", "{name} must stand up first, or crawl.", name = who.name);
    }
    Ok(())
}

/// The metres of a walk, a run or a crawl. A raised shield halves them.
pub(super) fn reach(table: &Table, who: &Who, gait: &str) -> Result<i32> {
    let metres = table.value(who, gait)?;
    Ok(if stance(table, who)?.shield_block { super::sheet::half_up(metres) } else { metres })
}

pub(super) fn leave_position(table: &mut Table, who: &Who) -> Result<()> {
    table.change(who, |stance: &mut Stance| stance.cover = 0)?;
    adjust(table, who, |stance| (stance.braced, stance.aim) = Default::default())
}

pub(super) fn refresh(table: &mut Table, who: &Who) -> Result<()> {
    let has_two_weapons = edition::of(table).special_attacks && weapons::in_hand(table, who)?.len() == 2;
    let actions = table.value(who, ACTIONS)? + i32::from(has_two_weapons) - stance(table, who)?.stolen;
    table.set_track(who, ACTIONS_LEFT, if table.is_helpless(who)? { 0 } else { actions })?;
    adjust(table, who, |stance| stance.stolen = 0)
}

/// After full auto, nothing is saved for reactions.
pub(super) fn end_turn(table: &mut Table, who: &Who) -> Result<()> {
    if !stance(table, who)?.full_auto.is_empty() {
        table.set_track(who, ACTIONS_LEFT, 0)?;
        adjust(table, who, |stance| stance.full_auto.clear())?;
    }
    Ok(())
}

/// The protection pool is whole again once a character's fight is over.
pub(super) fn stand_down(table: &mut Table, who: &Who) -> Result<()> {
    table.set_track(who, ACTIONS_LEFT, 0)?;
    table.change(who, |stance: &mut Stance| (stance.cover, stance.phase_six) = (0, None))?;
    weapons::refill_protection(table, who)
}

pub(super) fn gain(table: &mut Table, gain: &GainAction) -> Result<()> {
    let who = table.find_own(&gain.character)?;
    let victim = (!gain.target.trim().is_empty()).then(|| table.find_other(&who, &gain.target)).transpose()?;
    table.must_be_able(&who)?;
    [&who].into_iter().chain(&victim).try_for_each(|fighter| fight::must_include(table, fighter))?;
    let pool = if victim.is_some() { DESTINY_DICE } else { BONUS_DICE };
    if table.track(&who, pool)?.value == 0 {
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
pub(super) fn take(table: &mut Table, who: &Who, victim: Option<&Who>) -> Result<()> {
    table.move_track(who, ACTIONS_LEFT, 1)?;
    let Some(victim) = victim else {
        table.move_track(who, BONUS_DICE, -1)?;
        return table.tell(News::about("action-bought", who).now(BONUS_DICE));
    };
    table.move_track(who, DESTINY_DICE, -1)?;
    let is_at_hand = edition::of(table).steals_saved_actions || fight::is_turn_of(table, victim)?;
    if !is_at_hand || table.move_track(victim, ACTIONS_LEFT, -1)? == 0 {
        adjust(table, victim, |stance| stance.stolen = (stance.stolen + 1).min(99))?;
    }
    table.tell(News::about("action-stolen", who).other(victim).now(DESTINY_DICE))
}

pub(super) fn before_round_one(table: &Table, who: &Who) -> Result<Vec<Step>> {
    let rolls = edition::options(table).quick_reaction() && !table.is_helpless(who)?;
    Ok(rolls.then(|| step(who, Task::QuickReaction(()))).into_iter().collect())
}

/// The action lapses by itself, since a turn sets the actions anew.
pub(super) fn quick_reaction(table: &mut Table, who: &Who, successes: Option<i32>) -> Result<()> {
    match successes {
        None => Check::of(table, who, "apprehension")?.roll_and(table, who, Task::QuickReaction(()), 1),
        Some(1..) if fight::includes(table, who)? => {
            table.move_track(who, ACTIONS_LEFT, 1)?;
            table.tell(News::effect("quick-to-react", who))
        }
        Some(_) => Ok(()),
    }
}

pub(super) fn initiative(table: &mut Table, who: &Who) -> Result<Place> {
    let (quickness, narrator) = (table.value(who, "quickness")?, table.narrator());
    let mut roll = table.new_roll(Some(who), narrator.phrase("initiative"));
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
    Ok(Place { initiative, rank: vec![-initiative, -quickness, -table.value(who, "deftness")?], group: who.id.clone() })
}
