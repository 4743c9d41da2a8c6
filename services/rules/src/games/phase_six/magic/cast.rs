//! Casting a spell: whether it can be cast, what it costs, and what its roll means.

use dreadtable_proto::{
    Result, refusal, refuse,
    steps::{Casting, phase_six_task::Task},
    text,
    v1::{Career, CastSpell, Gear, Roll, School, Spell},
};

use super::{SPELL_CASTING, artifacts, book, influences, must_have_arcana, pay_arcana, stores, upkeep};
use crate::{
    base::input::{self, AMOUNT, MODIFIER},
    common::{conditions, lookup, tracks, traits},
    engine::{context::Table, events::News, parts::Who},
    games::phase_six::{
        checks::check::Check,
        combat::actions::Deed,
        creation::sheet::{BOOSTS, HEALTH},
        edition,
        health::wounds,
        step,
    },
};

/// From this magic level on, every spell has a side effect.
const WILD_MAGIC: i32 = 6;
/// A range of 0 is a touch.
const TOUCH: i32 = 1;

fn attribute(school: School) -> Option<&'static str> {
    Some(match school {
        School::Unspecified => return None,
        School::Damage => "strength",
        School::Control => "willpower",
        School::Transmutation => "deftness",
        School::Healing => "conscientiousness",
        School::Illusion => "quickness",
        School::Divination => "apprehension",
        School::Abjuration => "logic",
        School::Conjuration => "charm",
        School::Enchantment => "attractiveness",
    })
}

pub(crate) fn is_wild(table: &Table) -> bool {
    edition::options(table).magic_level() >= WILD_MAGIC
}

/// Finds a spell's targets, and returns their ids. Only a spell that the server applies needs one, or counts them.
pub(crate) fn aim(table: &mut Table, who: &Who, spell: &Spell, names: &[String], distance: i32) -> Result<Vec<String>> {
    let (targets, name) = (lookup::find_all(table, names)?, &spell.name);
    if spell.effect.is_some() && targets.is_empty() {
        refuse!(InvalidArgument, "MISSING_FIELD", "Give the {field} of {spell}.", spell = name, field = "targets");
    }
    if spell.effect.is_some() && spell.shape.is_empty() && targets.len() as i32 > spell.targets.max(1) {
        let limit = spell.targets.max(1);
        let many = refusal!(
            FailedPrecondition,
            "TOO_MANY_TARGETS",
            "{spell} reaches at most {limit} at once.",
            spell = name,
            limit = limit
        );
        table.object(who, many)?;
    }
    let reach = spell.range.max(TOUCH);
    if input::within("distance", distance, 0..=99_999)? > reach {
        let far = refusal!(
            FailedPrecondition,
            "OUT_OF_REACH",
            "{item} reaches {reach} m at most.",
            item = name,
            reach = reach
        );
        table.object(who, far)?;
    }
    Ok(targets.iter().map(|target| target.id.clone()).collect())
}

fn must_be_free(table: &mut Table, who: &Who) -> Result<()> {
    let kept = upkeep::all(table, who)?;
    let Some(kept) = kept.iter().find(|it| influences::needs_concentration(&it.active)) else { return Ok(()) };
    let spell = if kept.is_known_to_sender(table) {
        influences::spell_of(&kept.active).name
    } else {
        "a secret spell".to_owned()
    };
    let busy = refusal!(
        FailedPrecondition,
        "CONCENTRATING",
        "{name} concentrates on {spell}. End it with magic.dismiss first.",
        name = who.name,
        spell = spell
    );
    table.object(who, busy)
}

fn must_have_blood(table: &mut Table, who: &Who, spell: &Spell, wounds: i32) -> Result<()> {
    let name = &who.name;
    let objection = if !table.part::<Career>(who)?.templates.iter().any(|it| it.blood_magic) {
        refusal!(FailedPrecondition, "NO_BLOOD_MAGIC", "No template lets {name} pay with wounds.", name = name)
    } else if spell.effect.as_ref().is_some_and(|effect| !effect.heals.is_empty()) {
        refusal!(FailedPrecondition, "NO_BLOOD_MAGIC", "Blood magic cannot heal wounds.")
    } else if tracks::get(table, who, HEALTH)?.value + tracks::get(table, who, BOOSTS)?.value < wounds {
        refusal!(FailedPrecondition, "NO_BLOOD_MAGIC", "{name} cannot take that many wounds.", name = name)
    } else {
        return Ok(());
    };
    table.object(who, objection)
}

pub(crate) fn begin(table: &mut Table, cast: &CastSpell) -> Result<()> {
    let who = lookup::find_own(table, &cast.character)?;
    let (spell, is_bound) = (book::find(table, &who, &cast.spell)?, !cast.item.trim().is_empty());
    input::not_both(("item", is_bound), ("targets", !cast.targets.is_empty()))?;
    input::not_both(("trigger", !cast.trigger.is_empty()), ("no item", !is_bound))?;
    let item = if is_bound { artifacts::vessel(table, &who, &cast.item)?.id } else { String::new() };
    let targets = if is_bound { Vec::new() } else { aim(table, &who, &spell, &cast.targets, cast.distance)? };
    let blood = input::within("wounds", cast.wounds, 0..=spell.arcana.min(*AMOUNT.end()))?;
    conditions::must_be_able(table, &who)?;
    must_be_free(table, &who)?;
    if blood > 0 {
        must_have_blood(table, &who, &spell, blood)?;
    }
    must_have_arcana(table, &who, spell.arcana - blood)?;

    let deed = Deed::new(format!("cast {}", spell.id), spell.actions, cast.manner)?;
    let deed = deed.long().veiled_as(table, &who, "cast")?;
    let mut check = pool(table, &who, &spell)?;
    check.dice("dice", input::within("dice", cast.dice, MODIFIER)?);
    check.difficulty(cast.difficulty)?;
    deed.hinder(table, &mut check);
    if !deed.pay(table, &who)? {
        return Ok(());
    }
    table.tell(News::dice("spell-cast", Some(&who)).word("spell", &book::title(&spell)))?;
    pay_arcana(table, &who, spell.arcana - blood)?;
    if blood > 0 {
        wounds::take(table, &who, blood)?;
    }
    let trigger = text::line("trigger", &cast.trigger, 100)?;
    let casting = Casting { spell: Some(spell), targets, item, trigger, side_effect: false };
    check.roll_and(table, &who, Task::Casting(casting.into()), 0)
}

fn pool(table: &Table, who: &Who, spell: &Spell) -> Result<Check> {
    let mut check = Check::of(table, who, SPELL_CASTING)?;
    if let Some(key) = attribute(spell.school()) {
        check.add("trait", key, traits::value(table, who, key)?, 0);
    }
    let gear = table.part::<Gear>(who)?;
    let heavy = gear.items.iter().filter(|it| it.ready() && it.armour.as_ref().is_some_and(|armour| armour.heavy));
    if edition::of(table).high_magic {
        check.minimum("heavy-armour", heavy.map(|it| it.encumbrance).sum());
    }
    Ok(check)
}

pub(crate) fn read(table: &mut Table, who: &Who, mut casting: Casting, roll: &Roll) -> Result<()> {
    let ones = roll.dice.iter().filter(|die| die.faces.first() == Some(&1)).count();
    casting.side_effect = edition::of(table).high_magic && (ones == 2 || is_wild(table));
    let spell = casting.spell.get_or_insert_default();
    spell.power = Some((spell.power() + roll.successes).min(*AMOUNT.end()));
    let (name, side_effect) = (spell.name.clone(), casting.side_effect);
    if !roll.success {
        table.tell(News::dice("spell-failed", Some(who)).word("spell", &name))?;
    }
    if side_effect {
        tell_side_effect(table, who, &name)?;
    }
    match roll.success {
        true if casting.item.is_empty() => table.then(step(who, Task::Release(casting.into()))),
        true => artifacts::bind(table, who, casting, roll)?,
        false => {}
    }
    stores::endanger(table, who, side_effect, !roll.success && edition::of(table).high_magic)
}

pub(crate) fn tell_side_effect(table: &mut Table, who: &Who, spell: &str) -> Result<()> {
    let cause = if is_wild(table) { "magic-level" } else { "two-ones" };
    table.tell(News::dice("side-effect", Some(who)).word("spell", spell).word("cause", cause))
}
