//! Magic that goes wrong makes the arcana stores near it unstable, and they may explode.

use dreadtable_proto::steps::{Blast, Instability};

use super::stores::{held, set_held};
use crate::games::phase_six::prelude::*;

pub(crate) const DISTANCES: &[&str] = &[NEAR, FAR];
const NEAR: &str = "near";
const FAR: &str = "far";
pub(crate) const NOBODY_ELSE: &str = "nobody-else";
const EXPLOSION: &str = "explosion";
const LEAK_RADIUS: i32 = 3;

fn stores(ctx: &Context, who: &Who) -> Result<Vec<Carried>> {
    gear::all(ctx, who, |item| held(item) > 0)
}

/// Adds a step for each character who carries a store. The caster's own are near, and of the others the GM is asked.
/// The steps have no lane, so they wait until the spell has taken effect.
pub(crate) fn endanger_stores(ctx: &mut Context, caster: &Who, cause: Instability) -> Result<()> {
    if !cause.side_effect && !cause.failure {
        return Ok(());
    }

    for who in ctx.people()? {
        let near = who.id == caster.id;
        if (near || !who.absent) && !stores(ctx, &who)?.is_empty() {
            let task = Task::Instability(Instability { near, ..cause.clone() });
            ctx.then(Step { lane: String::new(), ..step(&who, task) });
        }
    }
    Ok(())
}

pub(crate) fn ask_if_near(ctx: &Context, who: &Who) -> Option<Question> {
    questions::with_default(FAR, ask(ctx, who, questions::STORE, Args::default(), choices(ctx, DISTANCES)))
}

/// If the character is near, adds a step for each of their stores and each cause.
pub(crate) fn test_all_stores(ctx: &mut Context, who: &Who, it: &Instability, option: Option<&str>) -> Result<()> {
    for item in stores(ctx, who)?.into_iter().filter(|_| it.near || option == Some(NEAR)) {
        let store = Instability { near: true, item: item.id.clone(), ..Instability::default() };
        if it.side_effect {
            ctx.then(step(who, Task::Instability(Instability { side_effect: true, ..store.clone() })));
        }
        if it.failure {
            ctx.then(step(who, Task::Instability(Instability { failure: true, ..store })));
        }
    }
    Ok(())
}

/// A side effect makes a store leak. After a failed spell it explodes, unless a check of Magic Knowledge holds it.
pub(crate) fn test_store(ctx: &mut Context, who: &Who, it: &Instability, successes: Option<i32>) -> Result<()> {
    let Some((carrier, item)) = find_store(ctx, &it.item)? else {
        return successes.map_or(Ok(()), |_| ctx.tell(Report::dice("store-gone", Some(who))));
    };
    let who = &carrier;
    // The dice would tell what an NPC carries.
    if who.npc {
        ctx.hide_dice();
    }

    let arcana = held(&item);
    match successes {
        _ if it.side_effect => leak(ctx, who, &item),
        None => {
            let check = Check::of(ctx, who, MAGIC_KNOWLEDGE)?.needing(arcana);
            check.roll_and(ctx, who, Task::Instability(it.clone()), arcana)
        }
        Some(successes) if successes < arcana => explode(ctx, who, &item),
        Some(_) => ctx.tell(Report::dice("store-holds", Some(who)).word("item", &item.name)),
    }
}

/// With whoever carries it by now, so that handing it over does not escape the roll.
fn find_store(ctx: &Context, id: &str) -> Result<Option<(Who, Carried)>> {
    for who in ctx.people()? {
        if let Some(item) = gear::first(ctx, &who, |item| item.id == id && held(item) > 0)?
            && !ctx.is_dead(&who)?
        {
            return Ok(Some((who, item)));
        }
    }
    Ok(None)
}

fn leak(ctx: &mut Context, who: &Who, item: &Item) -> Result<()> {
    let formula = format!("{}d6cs=1 # {}", held(item), ctx.narrator().phrase("store-ones"));
    let lost = rolls::roll_formula(ctx, Some(who), &formula)? as i32;
    if lost == 0 {
        return ctx.tell(Report::dice("store-holds", Some(who)).word("item", &item.name));
    }

    let hits = Some(Hits { count: 3 * lost, wounds: 2, piercing: 1, is: vec![EXPLOSION.into()], ..Hits::default() });
    begin_blast(ctx, who, item, lost, Blast { hits, radius: LEAK_RADIUS, ..Blast::default() })
}

fn explode(ctx: &mut Context, who: &Who, item: &Item) -> Result<()> {
    let formula = format!("2d6 # {}", ctx.narrator().phrase("blast-radius"));
    let radius = rolls::roll_formula(ctx, Some(who), &formula)? as i32;

    let conditions = [BURNING, SHOCKED].map(|key| (key.to_string(), 1)).into();
    let hits = Some(Hits { count: 2 * held(item), conditions, is: vec![EXPLOSION.into()], ..Hits::default() });
    begin_blast(ctx, who, item, held(item), Blast { hits, bonus_wounds: 1, radius, targets: Vec::new() })
}

/// Whoever carries the store is always caught in it.
fn begin_blast(ctx: &mut Context, who: &Who, item: &Item, lost: i32, mut blast: Blast) -> Result<()> {
    set_held(ctx, who, item, held(item) - lost)?;
    let report = Report::about("store-exploded", who).word("item", &item.name).number("arcana", lost);
    ctx.tell(report.number("radius", blast.radius))?;

    blast.hits.iter_mut().for_each(|hits| hits.count = hits.count.min(*AMOUNT.end()));
    ctx.then(step(who, Task::Blast(Blast { targets: vec![who.id.clone()], ..blast })));
    Ok(())
}

/// The GM names them one by one.
pub(crate) fn ask_who_is_caught(ctx: &Context, who: &Who, blast: &Blast) -> Result<Option<Question>> {
    let mut options = Vec::new();
    for other in ctx.people()? {
        if !other.absent && !blast.targets.contains(&other.id) && !ctx.is_dead(&other)? {
            options.push(labelled(&other.id, &other.name));
        }
    }
    if options.is_empty() {
        return Ok(None);
    }

    options.extend(choices(ctx, &[NOBODY_ELSE]));
    let args = Args::default().number("radius", blast.radius);
    Ok(questions::with_default(NOBODY_ELSE, ask(ctx, who, questions::BLAST, args, options)))
}

/// Adds the one whom the GM has named and asks again, or else hits all who are caught.
pub(crate) fn advance_blast(ctx: &mut Context, who: &Who, mut blast: Blast, option: Option<&str>) -> Result<()> {
    if let Some(id) = option.filter(|option| *option != NOBODY_ELSE) {
        blast.targets.push(id.to_owned());
        ctx.then(step(who, Task::Blast(blast)));
        return Ok(());
    }

    let strike = Strike { bonus_wounds: blast.bonus_wounds, ..strike::of(&blast.hits.unwrap_or_default()) };
    for id in &blast.targets {
        if let Some(target) = ctx.by_id(id)? {
            strike::hit_without_attacker(ctx, &target, strike.clone(), &ctx.narrator().phrase("the-explosion"))?;
        }
    }
    Ok(())
}
