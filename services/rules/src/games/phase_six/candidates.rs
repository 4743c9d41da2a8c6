//! What a Phase Six character might want to do, for `action.list`.

use super::{magic::cast, pantheon, prelude::*};
use crate::common::candidates::{Actor, MAX_THINGS, as_list, is_person};
use crate::engine::{
    candidates::Candidate,
    verbs::{Combat, Horror as HorrorVerb, Magic},
};

const MAX_MAIN_SPELLS: usize = 2;
/// The weakest cover, as an example for the player to change.
const LIGHT_COVER: i32 = 6;

pub(super) fn actions_left(ctx: &Context, who: &Who) -> Result<String> {
    let left = tracks::get(ctx, who, ACTIONS_LEFT)?.value;
    Ok(ctx.narrator().say("can-actions-left", &Args::default().number("left", left)))
}

pub(super) fn all(ctx: &Context, who: &Who) -> Result<Vec<Candidate>> {
    let actor = &Actor::new(ctx, who)?;
    let carried = actor.items(|it| it.weapon.is_some())?;
    let mut all = actor.attacks(carried.clone(), weapons::UNARMED)?;
    all.extend(spells(actor)?);
    all.extend(carried.iter().filter_map(|item| reload(actor, item)));
    all.extend(moves(actor)?);

    if actor.is_fighting {
        all.extend(actor.reaction(carried, weapons::UNARMED)?);
        all.extend(preparations(actor)?);
        all.push(actor.other_action().with_open_fields(&["text"]));
    } else {
        all.push(calm(actor));
    }

    all.push(actor.first_aid());
    all.extend(pantheon::candidates::all(actor)?);
    all.extend(actor.changes_of_gear()?);
    all.extend(actor.uses_of_items()?);
    all.extend(actor.abilities()?);
    Ok(all)
}

fn reload(actor: &Actor, item: &Item) -> Option<Candidate> {
    let loaded = weapons::effective(actor.ctx, item.weapon.as_ref()?).loaded?;
    Some(actor.reload(item, loaded == 0))
}

fn spells(actor: &Actor) -> Result<Vec<Candidate>> {
    let ctx = actor.ctx;
    let targets = actor.targets(is_person, |_| false);
    let has_blood_magic = cast::has_blood_magic(ctx, actor.who)?;
    let casting = |(index, spell): (usize, &Spell)| {
        let open_fields: &[&str] = if has_blood_magic && !cast::heals(spell) { &["wounds"] } else { &[] };
        let cast = CastSpell { character: actor.id(), spell: spell.id.clone(), ..CastSpell::default() };
        let verb = move |target| Magic::Cast(CastSpell { targets: as_list(target), ..cast.clone() });
        let candidate = Candidate::aimed(ctx, "cast", ("targets", &targets), verb).with_open_fields(open_fields);
        candidate.for_thing(ctx, &spell.id, &spell.name).main_if(index < MAX_MAIN_SPELLS)
    };
    Ok(ctx.part::<Spellbook>(actor.who)?.spells.iter().take(MAX_THINGS).enumerate().map(casting).collect())
}

/// Outside a fight, only getting up is worth a button.
fn moves(actor: &Actor) -> Result<Vec<Candidate>> {
    let is_down = conditions::has(actor.ctx, actor.who, HUNKERED)?;
    Ok(match (is_down, actor.is_fighting) {
        (true, _) => vec![actor.movement("stand", Movement::Stand).main(), actor.movement("crawl", Movement::Crawl)],
        (false, true) => vec![
            actor.movement("run", Movement::Run).main(),
            actor.movement("walk", Movement::Walk),
            actor.movement("hunker", Movement::Hunker).main(),
        ],
        (false, false) => Vec::new(),
    })
}

/// What improves a combatant's next attack or defence.
fn preparations(actor: &Actor) -> Result<Vec<Candidate>> {
    let Actor { ctx, who, .. } = *actor;
    let stance = actions::stance(ctx, who)?;
    let cover = SetCover { character: actor.id(), cover: LIGHT_COVER, ..SetCover::default() };
    let mut all = vec![Candidate::new(ctx, "cover", Combat::SetCover(cover)).with_open_fields(&["cover"])];

    if edition::of(ctx).special_attacks {
        let aim = Aim { character: actor.id(), ..Aim::default() };
        let brace = Brace { character: actor.id(), release: !stance.braced.is_empty() };
        all.push(Candidate::new(ctx, "aim", Combat::Aim(aim)).main());
        all.push(Candidate::new(ctx, if brace.release { "unbrace" } else { "brace" }, Combat::Brace(brace)));
    }
    if weapons::shield(ctx, who)?.is_some() {
        let block = ShieldBlock { character: actor.id(), lower: stance.shield_block };
        let key = if block.lower { "lower-shield" } else { "raise-shield" };
        all.push(Candidate::new(ctx, key, Combat::ShieldBlock(block)));
    }

    let gain = GainAction { character: actor.id(), ..GainAction::default() };
    all.push(Candidate::new(ctx, "buy-action", Combat::GainAction(gain)));
    Ok(all)
}

/// With the rules for ticks, the GM says how much an activity helps.
fn calm(actor: &Actor) -> Candidate {
    let has_ticks = edition::has_ticks(actor.ctx);
    let activity = Activity::Meditation.into();
    let calm = Calm { character: actor.id(), activity, stress: has_ticks.into(), ..Calm::default() };
    let open_fields: &[&str] = if has_ticks { &["activity", "stress"] } else { &["activity"] };
    Candidate::new(actor.ctx, "calm", HorrorVerb::Calm(calm)).with_open_fields(open_fields).main()
}
