//! Arcana stores, and how they explode.

use dreadtable_proto::steps::{Blast, Instability, Strike};

use super::{MAGIC_KNOWLEDGE, artifacts, pay_arcana, require_arcana};
use crate::common::clock::HOUR;
use crate::games::phase_six::{
    combat::actions::Deed,
    creation::sheet::ARCANA,
    health::saving_throws::{BURNING, SHOCKED},
    prelude::*,
};

const NEAR: &str = "near";
const FAR: &str = "far";
const NOBODY_ELSE: &str = "nobody-else";
const LEAK_RADIUS: i32 = 3;

pub(crate) fn held(item: &Item) -> i32 {
    item.store.map_or(0, |store| store.arcana)
}

fn require_access(ctx: &mut Context, who: &Who, item: &Item) -> Result<()> {
    let store = item.store.unwrap_or_default();
    let knowledge = traits::value(ctx, who, MAGIC_KNOWLEDGE)?;
    if store.arcana > 0 && !store.own && knowledge < store.level {
        let closed = refusal!(
            FailedPrecondition,
            "LEVEL_TOO_HIGH",
            item = item.name,
            level = store.level,
            name = who.name,
            knowledge = knowledge
        );
        ctx.refuse_unless_forced(who, closed)?;
    }
    Ok(())
}

fn set_held(ctx: &mut Context, who: &Who, item: &Item, arcana: i32) -> Result<()> {
    let store = item.store.filter(|_| arcana > 0).map(|store| ArcanaStore { arcana, ..store });
    gear::edit(ctx, who, &item.id, |item| item.store = store)
}

pub(crate) fn fill(ctx: &mut Context, fill: &StoreArcana) -> Result<()> {
    let who = lookup::find_own(ctx, &fill.character)?;
    let item = gear::find(ctx, &who, &fill.item)?;
    let arcana = input::within("arcana", fill.arcana, 1..=AMOUNT.end() - held(&item))?;
    if artifacts::is_charged(&item) {
        refuse!(FailedPrecondition, "WRONG_ITEM.holds-magic-already", item = item.name);
    }
    conditions::require_able(ctx, &who)?;
    fight::require_not_in_fight(ctx, &who)?;
    require_access(ctx, &who, &item)?;
    require_arcana(ctx, &who, arcana)?;
    let store =
        ArcanaStore { arcana: held(&item) + arcana, level: traits::value(ctx, &who, MAGIC_KNOWLEDGE)?, own: true };
    let time = ctx.narrator().duration(arcana.unsigned_abs() * HOUR);
    let report =
        Report::sheet("arcana-stored", &who).word("item", &item.name).number("hours", arcana).fill("time", time);
    ctx.tell(report.number("held", store.arcana))?;
    gear::edit(ctx, &who, &item.id, |item| (item.store, item.artifact) = (Some(store), None))?;
    pay_arcana(ctx, &who, arcana).map(drop)
}

pub(crate) fn draw(ctx: &mut Context, draw: &DrawArcana) -> Result<()> {
    let who = lookup::find_own(ctx, &draw.character)?;
    let item = gear::find(ctx, &who, &draw.item)?;
    let room = tracks::get(ctx, &who, ARCANA)?.lack();
    if held(&item) == 0 {
        refuse!(FailedPrecondition, "WRONG_ITEM.holds-no-arcana", item = item.name);
    }
    let arcana = if draw.arcana == 0 { held(&item).min(room).max(1) } else { draw.arcana };
    if input::within("arcana", arcana, 1..=held(&item))? > room {
        refuse!(FailedPrecondition, "ARCANA_FULL", name = who.name, room = room);
    }
    require_access(ctx, &who, &item)?;
    Deed::new("draw", 1, draw.manner)?.pay(ctx, &who)?;
    set_held(ctx, &who, &item, held(&item) - arcana)?;
    tracks::adjust(ctx, &who, ARCANA, arcana)?;
    ctx.tell(Report::sheet("arcana-drawn", &who).word("item", &item.name).number("arcana", arcana).now(ARCANA))
}

fn stores(ctx: &Context, who: &Who) -> Result<Vec<Item>> {
    Ok(ctx.part::<Gear>(who)?.items.iter().filter(|item| held(item) > 0).cloned().collect())
}

/// The caster's own stores are near. Of anyone else's, the GM is asked once. It waits for the spell's own effect.
pub(crate) fn endanger(ctx: &mut Context, caster: &Who, side_effect: bool, has_failed: bool) -> Result<()> {
    if !side_effect && !has_failed {
        return Ok(());
    }
    for who in ctx.people()? {
        let near = who.id == caster.id;
        if (near || !who.absent) && !stores(ctx, &who)?.is_empty() {
            let instability = Instability { side_effect, failure: has_failed, near, item: String::new() };
            ctx.then(Step { lane: String::new(), ..step(&who, Task::Instability(instability)) });
        }
    }
    Ok(())
}

pub(crate) fn ask_if_near(ctx: &Context, who: &Who, instability: &Instability) -> Option<Question> {
    let narrator = ctx.narrator();
    (!instability.near).then(|| Question {
        kind: questions::STORE,
        text: narrator.say("ask-store", &Args::default().text("who", &who.name)),
        options: [NEAR, FAR].map(|key| prompts::choice(narrator, key)).into(),
        default: FAR.to_owned(),
    })
}

pub(crate) fn shake(
    ctx: &mut Context,
    who: &Who,
    it: &Instability,
    successes: Option<i32>,
    option: Option<&str>,
) -> Result<()> {
    if it.item.is_empty() {
        for item in stores(ctx, who)?.into_iter().filter(|_| it.near || option == Some(NEAR)) {
            let one =
                |side_effect| Instability { side_effect, failure: !side_effect, near: true, item: item.id.clone() };
            let causes = [it.side_effect.then(|| one(true)), it.failure.then(|| one(false))];
            causes.into_iter().flatten().for_each(|cause| ctx.then(step(who, Task::Instability(cause))));
        }
        return Ok(());
    }
    let Some(item) = gear::by_id(ctx, who, &it.item)?.filter(|item| held(item) > 0) else { return Ok(()) };
    // The dice would tell what an NPC carries.
    if who.npc {
        ctx.hide_dice();
    }
    match successes {
        _ if it.side_effect => leak(ctx, who, &item),
        None => {
            let mut check = Check::of(ctx, who, MAGIC_KNOWLEDGE)?;
            check.needed = held(&item);
            check.roll_and(ctx, who, Task::Instability(it.clone()), held(&item))
        }
        Some(successes) if successes >= held(&item) => {
            ctx.tell(Report::dice("store-holds", Some(who)).word("item", &item.name))
        }
        Some(_) => {
            let remark = ctx.narrator().phrase("blast-radius");
            let radius = rolls::roll_formula(ctx, Some(who), &format!("2d6 # {remark}"))? as i32;
            let conditions = [BURNING, SHOCKED].map(|key| (key.to_owned(), 1)).into();
            let hits = Some(Hits { count: 2 * held(&item), conditions, ..Hits::default() });
            burst(ctx, who, &item, held(&item), Blast { hits, bonus_wounds: 1, radius, targets: Vec::new() })
        }
    }
}

fn leak(ctx: &mut Context, who: &Who, item: &Item) -> Result<()> {
    let formula = format!("{}d6cs=1 # {}", held(item), ctx.narrator().phrase("store-ones"));
    match rolls::roll_formula(ctx, Some(who), &formula)? as i32 {
        0 => ctx.tell(Report::dice("store-holds", Some(who)).word("item", &item.name)),
        lost => {
            let hits = Some(Hits { count: 3 * lost, wounds: 2, piercing: 1, ..Hits::default() });
            burst(ctx, who, item, lost, Blast { hits, radius: LEAK_RADIUS, ..Blast::default() })
        }
    }
}

fn burst(ctx: &mut Context, who: &Who, item: &Item, lost: i32, mut blast: Blast) -> Result<()> {
    set_held(ctx, who, item, held(item) - lost)?;
    let report = Report::about("store-exploded", who).word("item", &item.name).number("arcana", lost);
    ctx.tell(report.number("radius", blast.radius))?;
    blast.hits.iter_mut().for_each(|hits| hits.count = hits.count.min(*AMOUNT.end()));
    ctx.then(step(who, Task::Blast(Blast { targets: vec![who.id.clone()], ..blast })));
    Ok(())
}

/// The GM names them one by one.
pub(crate) fn ask_who_is_caught(ctx: &Context, blast: &Blast) -> Result<Option<Question>> {
    let narrator = ctx.narrator();
    let mut options = Vec::new();
    for other in ctx.people()? {
        if !other.absent && !blast.targets.contains(&other.id) && !ctx.is_dead(&other)? {
            options.push(Choice { key: other.id.clone(), label: other.name.clone(), takes_text: false });
        }
    }
    Ok((!options.is_empty()).then(|| Question {
        kind: questions::BLAST,
        text: narrator.say("ask-blast", &Args::default().number("radius", blast.radius)),
        options: [options, vec![prompts::choice(narrator, NOBODY_ELSE)]].concat(),
        default: NOBODY_ELSE.to_owned(),
    }))
}

pub(crate) fn explode(ctx: &mut Context, who: &Who, mut blast: Blast, option: Option<&str>) -> Result<()> {
    if let Some(id) = option.filter(|option| *option != NOBODY_ELSE) {
        blast.targets.push(id.to_owned());
        ctx.then(step(who, Task::Blast(blast)));
        return Ok(());
    }
    let strike = Strike { bonus_wounds: blast.bonus_wounds, ..strike::of(&blast.hits.unwrap_or_default()) };
    for id in &blast.targets {
        if let Some(target) = ctx.by_id(id)? {
            strike::loose(ctx, &target, strike.clone(), &ctx.narrator().phrase("the-explosion"))?;
        }
    }
    Ok(())
}
