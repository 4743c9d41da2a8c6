//! The modifiers of a fright check: those that the GM names, and those that the server can know.

use crate::common::{clock::DAY, prelude::*};

/// Each of these numbers of monsters that is reached gives -1.
const HORDES: [i32; 5] = [5, 10, 20, 50, 100];
const MAX_EXPOSURES: usize = 100;

/// The key of a modifier's label, and what it adds to Will.
pub(crate) type Reason = (&'static str, i32);

/// The threats that the character has faced in the last day.
fn recent(ctx: &Context, who: &Who) -> Result<Vec<Exposure>> {
    let now = clock::now(ctx)?;
    Ok(ctx.part::<Exposures>(who)?.exposures.iter().filter(|it| now.saturating_sub(it.at) < DAY).cloned().collect())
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

/// Checks what the GM has given, and lists all modifiers in the order in which the log names them.
pub(crate) fn all(ctx: &Context, who: &Who, traits: &WillTraits, fright: &Fright) -> Result<Vec<Reason>> {
    check(fright)?;
    let exposures = recent(ctx, who)?.iter().filter(|it| text::same_name(&it.threat, &fright.threat)).count() as i32;
    let threat = of_threat(ctx, who, fright)?;
    let last = [("exposures", exposures), ("briefed", fright.briefed), ("modifier", fright.modifier)];
    Ok([&of_character(traits, fright)[..], &threat, &of_circumstances(traits, fright), &last].concat())
}

fn check(fright: &Fright) -> Result<()> {
    input::within("monster", fright.monster, -10..=0)?;
    input::within("monsters", fright.monsters, 0..=9999)?;
    let is_unharmed = of_body(input::known("body", fright.body)?) > 0;

    input::not_both(("distant", fright.distant), ("remote", fright.remote))?;
    input::not_both(("dark", fright.dark), ("daylight", fright.daylight))?;
    input::not_both(("grisly", fright.grisly != 0), (Phrase("body-without-violence"), is_unharmed))?;

    input::within("grisly", fright.grisly, 0..=3)?;
    input::within("briefed", fright.briefed, 0..=3)?;
    input::within("modifier", fright.modifier, MODIFIER).map(drop)
}

fn when(applies: bool, modifier: i32) -> i32 {
    if applies { modifier } else { 0 }
}

fn of_character(traits: &WillTraits, fright: &Fright) -> [Reason; 8] {
    [
        ("will", traits.will),
        (if traits.fearlessness < 0 { "fearfulness" } else { "fearlessness" }, traits.fearlessness),
        ("combat-reflexes", when(traits.combat_reflexes, 2)),
        ("combat-paralysis", when(traits.combat_paralysis, -2)),
        ("cowardice", when(fright.at_risk, -traits.cowardice)),
        ("xenophilia", when(fright.monster < 0 || fright.monsters > 0, traits.xenophilia)),
        ("daredevil", when(traits.daredevil && fright.charging, 1)),
        ("higher-purpose", when(traits.higher_purpose && fright.sworn, 1)),
    ]
}

fn of_body(body: BodyState) -> i32 {
    match body {
        BodyState::Peaceful => 6,
        BodyState::Unmarked => 2,
        BodyState::Violent | BodyState::Unspecified => 0,
    }
}

fn of_threat(ctx: &Context, who: &Who, fright: &Fright) -> Result<[Reason; 5]> {
    Ok([
        ("body", of_body(fright.body()) - fright.grisly),
        ("dependent", when(fright.dependent, -6)),
        ("heat-of-battle", when(fight::includes(ctx, who)?, 5)),
        ("monster", fright.monster),
        ("horde", -(HORDES.iter().filter(|step| fright.monsters >= **step).count() as i32)),
    ])
}

fn of_circumstances(traits: &WillTraits, fright: &Fright) -> [Reason; 8] {
    [
        ("touched", when(fright.touched, -1)),
        ("distant", when(fright.distant, 1)),
        ("remote", when(fright.remote, 3)),
        ("isolated", when(fright.isolated, -1)),
        ("dark", when(fright.dark && !traits.night_dweller, -1)),
        ("daylight", when(fright.daylight && traits.night_dweller, -1)),
        ("alone", when(fright.alone, -2)),
        ("experienced", when(fright.experienced, 1)),
    ]
}
