//! The book's tables of what helps or hinders a roll: difficulties, and the factors of stealth and negotiation.

use std::{collections::BTreeSet, fmt::Debug};

use crate::games::year_zero::prelude::*;

/// Each with the dice that it takes away.
pub(crate) const DIFFICULTIES: &[(&str, i32)] =
    &[("trivial", -3), ("simple", -2), ("easy", -1), ("average", 0), ("demanding", 1), ("hard", 2), ("formidable", 3)];

const MAX_FACTORS: usize = 30;

/// Adds a die for each factor, or takes one for each that `hinders`. One that is given twice counts once.
fn add<F>(
    ctx: &Context,
    roll: &mut Attempt,
    (field, skill): (&str, TraitKey),
    given: &[i32],
    hinders: &[F],
) -> Result<()>
where
    F: TryFrom<i32> + Copy + Debug + PartialEq,
{
    input::at_most(Phrase("yz-factors"), given.len(), MAX_FACTORS)?;
    for number in BTreeSet::from_iter(given).into_iter().filter(|number| **number != 0) {
        if roll.skill != skill {
            refuse!(InvalidArgument, "WRONG_SKILL", field = Words::field(field), skill = Term::value(skill.0));
        }
        let factor: F = input::known(field, *number)?;
        add_reason(ctx, roll, &narration::key(factor), if hinders.contains(&factor) { -1 } else { 1 });
    }
    Ok(())
}

pub(crate) fn add_for_stealth(ctx: &Context, roll: &mut Attempt, given: &[i32]) -> Result<()> {
    add(ctx, roll, ("stealth", STEALTH), given, &[StealthFactor::StandsOut, StealthFactor::NoHidingPlace])
}

/// Whoever is interrogated is a captive.
pub(super) fn add_for_persuasion(ctx: &Context, roll: &mut Attempt, options: &YearZeroCheck) -> Result<()> {
    use NegotiationFactor::{HardToUnderstand, HeldCaptive, NothingToGain, OpponentCaptive, RiskForOpponent};

    let field = if options.interrogation { "interrogation" } else { "negotiation" };
    let mut given = options.negotiation.clone();
    given.extend(options.interrogation.then_some(OpponentCaptive as i32));
    add(ctx, roll, (field, PERSUASION), &given, &[RiskForOpponent, NothingToGain, HeldCaptive, HardToUnderstand])
}

/// Whether the roll has the die for dim light, which the map would give it too.
pub(super) fn has_dim_area(roll: &Attempt) -> bool {
    roll.modifiers.iter().any(|it| it.key == narration::key(StealthFactor::DimArea))
}
