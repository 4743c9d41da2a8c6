//! Casting a spell: whether it can be cast, what it costs, and what its roll means.

use dreadtable_proto::steps::Instability;

use super::{artifacts, book, explosions, pay_arcana, require_arcana, upkeep};
use crate::engine::steps;
use crate::games::phase_six::{combat::harm, prelude::*};

/// From this magic level on, every spell has a side effect.
const WILD_MAGIC: i32 = 6;
/// A range of 0 is a touch.
const TOUCH: i32 = 1;

fn attribute(school: School) -> Option<TraitKey<'static>> {
    Some(match school {
        School::Unspecified => return None,
        School::Damage => STRENGTH,
        School::Control => WILLPOWER,
        School::Transmutation => DEFTNESS,
        School::Healing => CONSCIENTIOUSNESS,
        School::Illusion => QUICKNESS,
        School::Divination => APPREHENSION,
        School::Abjuration => LOGIC,
        School::Conjuration => CHARM,
        School::Enchantment => ATTRACTIVENESS,
    })
}

pub(crate) fn is_wild(ctx: &Context) -> bool {
    edition::options(ctx).magic_level() >= WILD_MAGIC
}

/// Whether the server applies it. Any other spell is only read out.
pub(crate) fn acts(spell: &Spell) -> bool {
    spell.effect.is_some() || !spell.rules.is_empty()
}

/// One that reaches only its caster, or those around them, can do without.
fn needs_target(spell: &Spell) -> bool {
    let is_on_target =
        |it: &Effect| matches!(it.to(), Recipient::Unspecified | Recipient::Other) && it.summon.is_none();
    let needs_one = |rule: &Rule| rule.on() != Trigger::Use || rule.effect.as_ref().is_some_and(is_on_target);
    spell.effect.is_some() || spell.rules.iter().any(needs_one)
}

pub(crate) fn heals(spell: &Spell) -> bool {
    let mut by_rules = spell.rules.iter().filter_map(|rule| rule.effect.as_ref());
    spell.effect.as_ref().is_some_and(|it| !it.heals.is_empty()) || by_rules.any(|it| !it.heals.is_empty())
}

/// Finds a spell's targets, and returns their ids. A spell whose effect is only text may have any number, or none.
pub(crate) fn aim(ctx: &mut Context, who: &Who, spell: &Spell, names: &[String], distance: i32) -> Result<Vec<String>> {
    let mut targets = lookup::find_all(ctx, names)?;
    let limit = spell.targets.max(1);
    if targets.is_empty() && !spell.rules.is_empty() && !needs_target(spell) {
        targets.push(who.clone());
    }
    if needs_target(spell) && targets.is_empty() {
        refuse!(InvalidArgument, "MISSING_FIELD.give", spell = spell.name, field = Words::field("targets"));
    }
    if acts(spell) && spell.shape.is_empty() && targets.len() as i32 > limit {
        refuse_unless_forced!(ctx, who, "TOO_MANY_TARGETS", spell = spell.name, limit = limit);
    }

    let reach = spell.range.max(TOUCH);
    if input::within("distance", distance, 0..=99_999)? > reach {
        refuse_unless_forced!(ctx, who, "OUT_OF_REACH.reaches-m-most", item = spell.name, reach = reach);
    }

    if harm::by_spell(spell) {
        targets.iter().try_for_each(|target| sides::note_attack(ctx, who, target))?;
    }
    Ok(targets.iter().map(|target| target.id.clone()).collect())
}

fn require_not_concentrating(ctx: &mut Context, who: &Who) -> Result<()> {
    if let Some(kept) = upkeep::all(ctx, who)?.iter().find(|it| ongoing::needs_concentration(&it.active)) {
        let name = kept.is_known_to_sender(ctx).then(|| ongoing::spell_of(&kept.active).name);
        let spell = name.map_or_else(|| Phrase("a-secret-spell").to_words(), |name| name.to_words());
        refuse_unless_forced!(ctx, who, "CONCENTRATING", name = who.name, spell = spell);
    }
    Ok(())
}

pub(crate) fn has_blood_magic(ctx: &Context, who: &Who) -> Result<bool> {
    Ok(ctx.part::<Career>(who)?.templates.iter().any(|it| it.blood_magic))
}

fn require_blood_magic(ctx: &mut Context, who: &Who, spell: &Spell, wounds: i32) -> Result<()> {
    if !has_blood_magic(ctx, who)? {
        refuse_unless_forced!(ctx, who, "NO_BLOOD_MAGIC.no-template-lets", name = who.name);
    } else if heals(spell) {
        refuse_unless_forced!(ctx, who, "NO_BLOOD_MAGIC.blood-magic-cannot");
    } else if tracks::get(ctx, who, HEALTH)?.value + tracks::get(ctx, who, BOOSTS)?.value < wounds {
        refuse_unless_forced!(ctx, who, "NO_BLOOD_MAGIC.cannot-take-many", name = who.name);
    }
    Ok(())
}

/// With blood magic, `blood` of the spell's arcana are paid in wounds.
fn require_can_cast(ctx: &mut Context, who: &Who, spell: &Spell, blood: i32) -> Result<()> {
    conditions::require_able(ctx, who)?;
    require_not_concentrating(ctx, who)?;
    if blood > 0 {
        require_blood_magic(ctx, who, spell, blood)?;
    }
    require_arcana(ctx, who, spell.arcana - blood)
}

/// A casting with its targets, or else with the item that the spell is to be bound in.
fn destination(ctx: &mut Context, who: &Who, spell: &Spell, cast: &CastSpell) -> Result<Casting> {
    let is_bound = !cast.item.trim().is_empty();
    input::not_both(("item", is_bound), ("targets", !cast.targets.is_empty()))?;
    input::not_both(("trigger", !cast.trigger.is_empty()), (Phrase("no-item"), !is_bound))?;

    let item = if is_bound { artifacts::item_to_enchant(ctx, who, &cast.item)?.id } else { String::new() };
    let targets = if is_bound { Vec::new() } else { aim(ctx, who, spell, &cast.targets, cast.distance)? };
    Ok(Casting { item, targets, ..Casting::default() })
}

pub(crate) fn begin(ctx: &mut Context, cast: &CastSpell) -> Result<()> {
    let who = lookup::find_own(ctx, &cast.character)?;
    let spell = book::find(ctx, &who, &cast.spell)?;
    let casting = destination(ctx, &who, &spell, cast)?;
    let blood = input::within("wounds", cast.wounds, 0..=spell.arcana.min(*AMOUNT.end()))?;
    require_can_cast(ctx, &who, &spell, blood)?;

    let cost = ActionCost::new(format!("cast {}", spell.id), spell.actions).of(Action::Cast).in_manner(cast.manner)?;
    let cost = cost.long().unnamed_if_secret(ctx, &who, "cast")?;
    let mut check = pool(ctx, &who, &spell, cast)?;
    cost.add_walking_penalty(ctx, &mut check);
    if !cost.pay(ctx, &who)? {
        return Ok(());
    }

    ctx.tell(Report::dice("spell-cast", Some(&who)).word("spell", book::title(&spell)))?;
    pay_arcana(ctx, &who, spell.arcana - blood)?;

    // The cost is paid after the roll, so the last blood still casts, and Dying clears no penalty from it.
    let roll = check.roll(ctx)?;
    if blood > 0 {
        wounds::take(ctx, &who, blood, None)?;
    }

    let casting = Casting { spell: Some(spell), trigger: text::line("trigger", &cast.trigger, 100)?, ..casting };
    ctx.then(steps::reading(step(&who, Task::Casting(casting.into())), roll, NEVER_ENOUGH));
    Ok(())
}

fn pool(ctx: &Context, who: &Who, spell: &Spell, cast: &CastSpell) -> Result<Check> {
    let mut check = Check::of(ctx, who, SPELL_CASTING)?;
    check.words = Action::Cast.words();
    if let Some(key) = attribute(spell.school()) {
        check.add("trait", key, Change { dice: traits::value(ctx, who, key)?, ..NO_CHANGE });
    }

    let gear = ctx.part::<Gear>(who)?;
    let heavy = gear.items.iter().filter(|it| it.ready() && it.armour.as_ref().is_some_and(|armour| armour.heavy));
    if edition::of(ctx).high_magic {
        check.minimum("heavy-armour", heavy.map(|it| it.encumbrance).sum());
    }

    check.dice("dice", input::within("dice", cast.dice, MODIFIER)?);
    check.difficulty(cast.difficulty).map(|()| check)
}

/// Each success adds to the spell's power, and exactly two ones bring a side effect.
pub(crate) fn read_roll(ctx: &mut Context, who: &Who, mut casting: Casting, roll: &Roll) -> Result<()> {
    let high_magic = edition::of(ctx).high_magic;
    let ones = roll.dice.iter().filter(|die| !die.rerolled && die.total == 1).count();
    let side_effect = high_magic && (ones == 2 || is_wild(ctx));
    casting.side_effect = side_effect;
    let spell = casting.spell.get_or_insert_default();
    spell.power = Some((spell.power() + roll.successes).min(*AMOUNT.end()));

    if !roll.success {
        ctx.tell(Report::dice("spell-failed", Some(who)).word("spell", &spell.name))?;
    }
    if side_effect {
        tell_side_effect(ctx, who, &spell.name)?;
    }

    match roll.success {
        true if casting.item.is_empty() => ctx.then(step(who, Task::Release(casting.into()))),
        true => artifacts::bind(ctx, who, casting, roll)?,
        false => {}
    }
    let cause = Instability { side_effect, failure: !roll.success && high_magic, ..Instability::default() };
    explosions::endanger_stores(ctx, who, cause)
}

pub(crate) fn tell_side_effect(ctx: &mut Context, who: &Who, spell: &str) -> Result<()> {
    let cause = if is_wild(ctx) { "magic-level" } else { "two-ones" };
    ctx.tell(Report::dice("side-effect", Some(who)).word("spell", spell).word("cause", cause))
}
