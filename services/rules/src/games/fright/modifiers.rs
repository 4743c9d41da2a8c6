//! The modifiers of a fright check: those that the GM names, and those that the server can know.

use crate::common::{clock::HOUR, prelude::*};

const HORDES: [i32; 5] = [5, 10, 20, 50, 100];
const MAX_EXPOSURES: usize = 100;

fn recent(ctx: &Context, who: &Who) -> Result<Vec<Exposure>> {
    let now = clock::now(ctx)?;
    Ok(ctx
        .part::<Exposures>(who)?
        .exposures
        .iter()
        .filter(|it| now.saturating_sub(it.at) < 24 * HOUR)
        .cloned()
        .collect())
}

pub(crate) fn note_exposure(ctx: &mut Context, who: &Who, threat: &str) -> Result<()> {
    if threat.is_empty() {
        return Ok(());
    }
    let mut exposures = recent(ctx, who)?;
    exposures.push(Exposure { threat: threat.to_owned(), at: clock::now(ctx)? });
    exposures.drain(..exposures.len().saturating_sub(MAX_EXPOSURES));
    ctx.change(who, |record: &mut Exposures| record.exposures = exposures)
}

pub(crate) fn all(ctx: &Context, who: &Who, traits: &WillTraits, fright: &Fright) -> Result<Vec<(&'static str, i32)>> {
    let monster = input::within("monster", fright.monster, -10..=0)?;
    let count = input::within("monsters", fright.monsters, 0..=9999)?;
    let body = match input::known("body", fright.body)? {
        BodyState::Peaceful => 6,
        BodyState::Unmarked => 2,
        BodyState::Violent | BodyState::Unspecified => 0,
    };
    input::not_both(("distant", fright.distant), ("remote", fright.remote))?;
    input::not_both(("dark", fright.dark), ("daylight", fright.daylight))?;
    input::not_both(("grisly", fright.grisly != 0), ("a body with no sign of violence", body > 0))?;
    let exposures = recent(ctx, who)?.iter().filter(|it| text::same_name(&it.threat, &fright.threat)).count() as i32;
    let when = |applies: bool, modifier: i32| if applies { modifier } else { 0 };
    Ok(vec![
        ("will", traits.will),
        (if traits.fearlessness < 0 { "fearfulness" } else { "fearlessness" }, traits.fearlessness),
        ("combat-reflexes", when(traits.combat_reflexes, 2)),
        ("combat-paralysis", when(traits.combat_paralysis, -2)),
        ("cowardice", when(fright.at_risk, -traits.cowardice)),
        ("xenophilia", when(monster < 0 || count > 0, traits.xenophilia)),
        ("daredevil", when(traits.daredevil && fright.charging, 1)),
        ("higher-purpose", when(traits.higher_purpose && fright.sworn, 1)),
        ("body", body - input::within("grisly", fright.grisly, 0..=3)?),
        ("dependent", when(fright.dependent, -6)),
        ("heat-of-battle", when(fight::includes(ctx, who)?, 5)),
        ("monster", monster),
        ("horde", -(HORDES.iter().filter(|step| count >= **step).count() as i32)),
        ("touched", when(fright.touched, -1)),
        ("distant", when(fright.distant, 1)),
        ("remote", when(fright.remote, 3)),
        ("isolated", when(fright.isolated, -1)),
        ("dark", when(fright.dark && !traits.night_dweller, -1)),
        ("daylight", when(fright.daylight && traits.night_dweller, -1)),
        ("alone", when(fright.alone, -2)),
        ("experienced", when(fright.experienced, 1)),
        ("exposures", exposures),
        ("briefed", input::within("briefed", fright.briefed, 0..=3)?),
        ("modifier", input::within("modifier", fright.modifier, MODIFIER)?),
    ])
}
