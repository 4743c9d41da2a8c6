//! Casting a spell: whether it can be cast, what it costs, and what its roll means.

use dreadtable_proto::steps::Casting;

use super::{SPELL_CASTING, artifacts, book, pay_arcana, require_arcana, stores, upkeep};
use crate::games::phase_six::{
    combat::actions::Deed,
    creation::sheet::{BOOSTS, HEALTH},
    prelude::*,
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

pub(crate) fn is_wild(ctx: &Context) -> bool {
    edition::options(ctx).magic_level() >= WILD_MAGIC
}

/// Finds a spell's targets, and returns their ids. Only a spell that the server applies needs one, or counts them.
pub(crate) fn aim(ctx: &mut Context, who: &Who, spell: &Spell, names: &[String], distance: i32) -> Result<Vec<String>> {
    let targets = lookup::find_all(ctx, names)?;
    let name = &spell.name;
    if spell.effect.is_some() && targets.is_empty() {
        refuse!(InvalidArgument, "MISSING_FIELD.give", spell = name, field = "targets");
    }
    if spell.effect.is_some() && spell.shape.is_empty() && targets.len() as i32 > spell.targets.max(1) {
        let limit = spell.targets.max(1);
        let many = refusal!(FailedPrecondition, "TOO_MANY_TARGETS", spell = name, limit = limit);
        ctx.refuse_unless_forced(who, many)?;
    }
    let reach = spell.range.max(TOUCH);
    if input::within("distance", distance, 0..=99_999)? > reach {
        let far = refusal!(FailedPrecondition, "OUT_OF_REACH.reaches-m-most", item = name, reach = reach);
        ctx.refuse_unless_forced(who, far)?;
    }
    Ok(targets.iter().map(|target| target.id.clone()).collect())
}

fn require_not_concentrating(ctx: &mut Context, who: &Who) -> Result<()> {
    let kept = upkeep::all(ctx, who)?;
    let Some(kept) = kept.iter().find(|it| influences::needs_concentration(&it.active)) else { return Ok(()) };
    let spell = if kept.is_known_to_sender(ctx) {
        influences::spell_of(&kept.active).name
    } else {
        "a secret spell".to_owned()
    };
    let busy = refusal!(FailedPrecondition, "CONCENTRATING", name = who.name, spell = spell);
    ctx.refuse_unless_forced(who, busy)
}

fn require_blood_magic(ctx: &mut Context, who: &Who, spell: &Spell, wounds: i32) -> Result<()> {
    let name = &who.name;
    let refusal = if !ctx.part::<Career>(who)?.templates.iter().any(|it| it.blood_magic) {
        refusal!(FailedPrecondition, "NO_BLOOD_MAGIC.no-template-lets", name = name)
    } else if spell.effect.as_ref().is_some_and(|effect| !effect.heals.is_empty()) {
        refusal!(FailedPrecondition, "NO_BLOOD_MAGIC.blood-magic-cannot")
    } else if tracks::get(ctx, who, HEALTH)?.value + tracks::get(ctx, who, BOOSTS)?.value < wounds {
        refusal!(FailedPrecondition, "NO_BLOOD_MAGIC.cannot-take-many", name = name)
    } else {
        return Ok(());
    };
    ctx.refuse_unless_forced(who, refusal)
}

pub(crate) fn begin(ctx: &mut Context, cast: &CastSpell) -> Result<()> {
    let who = lookup::find_own(ctx, &cast.character)?;
    let spell = book::find(ctx, &who, &cast.spell)?;
    let is_bound = !cast.item.trim().is_empty();
    input::not_both(("item", is_bound), ("targets", !cast.targets.is_empty()))?;
    input::not_both(("trigger", !cast.trigger.is_empty()), ("no item", !is_bound))?;
    let item = if is_bound { artifacts::vessel(ctx, &who, &cast.item)?.id } else { String::new() };
    let targets = if is_bound { Vec::new() } else { aim(ctx, &who, &spell, &cast.targets, cast.distance)? };
    let blood = input::within("wounds", cast.wounds, 0..=spell.arcana.min(*AMOUNT.end()))?;
    conditions::require_able(ctx, &who)?;
    require_not_concentrating(ctx, &who)?;
    if blood > 0 {
        require_blood_magic(ctx, &who, &spell, blood)?;
    }
    require_arcana(ctx, &who, spell.arcana - blood)?;

    let deed = Deed::new(format!("cast {}", spell.id), spell.actions, cast.manner)?;
    let deed = deed.long().veiled_as(ctx, &who, "cast")?;
    let mut check = pool(ctx, &who, &spell)?;
    check.dice("dice", input::within("dice", cast.dice, MODIFIER)?);
    check.difficulty(cast.difficulty)?;
    deed.hinder(ctx, &mut check);
    if !deed.pay(ctx, &who)? {
        return Ok(());
    }
    ctx.tell(Report::dice("spell-cast", Some(&who)).word("spell", &book::title(&spell)))?;
    pay_arcana(ctx, &who, spell.arcana - blood)?;
    if blood > 0 {
        wounds::take(ctx, &who, blood)?;
    }
    let trigger = text::line("trigger", &cast.trigger, 100)?;
    let casting = Casting { spell: Some(spell), targets, item, trigger, side_effect: false };
    check.roll_and(ctx, &who, Task::Casting(casting.into()), 0)
}

fn pool(ctx: &Context, who: &Who, spell: &Spell) -> Result<Check> {
    let mut check = Check::of(ctx, who, SPELL_CASTING)?;
    if let Some(key) = attribute(spell.school()) {
        check.add("trait", key, traits::value(ctx, who, key)?, 0);
    }
    let gear = ctx.part::<Gear>(who)?;
    let heavy = gear.items.iter().filter(|it| it.ready() && it.armour.as_ref().is_some_and(|armour| armour.heavy));
    if edition::of(ctx).high_magic {
        check.minimum("heavy-armour", heavy.map(|it| it.encumbrance).sum());
    }
    Ok(check)
}

pub(crate) fn read(ctx: &mut Context, who: &Who, mut casting: Casting, roll: &Roll) -> Result<()> {
    let ones = roll.dice.iter().filter(|die| die.faces.first() == Some(&1)).count();
    casting.side_effect = edition::of(ctx).high_magic && (ones == 2 || is_wild(ctx));
    let spell = casting.spell.get_or_insert_default();
    spell.power = Some((spell.power() + roll.successes).min(*AMOUNT.end()));
    let name = spell.name.clone();
    let side_effect = casting.side_effect;
    if !roll.success {
        ctx.tell(Report::dice("spell-failed", Some(who)).word("spell", &name))?;
    }
    if side_effect {
        tell_side_effect(ctx, who, &name)?;
    }
    match roll.success {
        true if casting.item.is_empty() => ctx.then(step(who, Task::Release(casting.into()))),
        true => artifacts::bind(ctx, who, casting, roll)?,
        false => {}
    }
    stores::endanger(ctx, who, side_effect, !roll.success && edition::of(ctx).high_magic)
}

pub(crate) fn tell_side_effect(ctx: &mut Context, who: &Who, spell: &str) -> Result<()> {
    let cause = if is_wild(ctx) { "magic-level" } else { "two-ones" };
    ctx.tell(Report::dice("side-effect", Some(who)).word("spell", spell).word("cause", cause))
}
