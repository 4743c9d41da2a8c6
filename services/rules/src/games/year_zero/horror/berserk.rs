//! Whom a berserk attacks: whoever is nearest, friend or not, until one of the two is broken.

use crate::games::year_zero::prelude::*;

const MAX_NAMED: usize = 12;

/// Gives the condition, and tells the table who is nearest.
pub(crate) fn begin(ctx: &mut Context, who: &Who, ends_at: Option<u32>) -> Result<()> {
    conditions::afflict(ctx, who, BERSERK, 1, ends_at)?;
    edit_stance(ctx, who, |stance| stance.rages_at.clear())?;

    let nearest = targets(ctx, who)?;
    if let [only] = &nearest[..] {
        edit_stance(ctx, who, |stance| stance.rages_at.clone_from(&only.id))?;
    }
    if nearest.is_empty() { Ok(()) } else { ctx.tell(Report::about("raging", who).fill("names", names(&nearest))) }
}

/// The one whom they rage at, or else all who are nearest, of whom they pick one. Empty for one who is not berserk.
pub(crate) fn targets(ctx: &Context, who: &Who) -> Result<Vec<Who>> {
    if !conditions::has(ctx, who, BERSERK)? {
        return Ok(Vec::new());
    }
    let is_fighting = fight::includes(ctx, who)?;
    let is_there = |other: &Who| {
        let is_present = !other.hidden && !other.absent && (!is_fighting || fight::includes(ctx, other)?);
        Ok(is_present
            && other.id != who.id
            && !conditions::is_helpless(ctx, other)?
            && !are_separated(ctx, who, other)?)
    };
    let others = keep_those(ctx.people()?, is_there)?;

    let rages_at = stance(ctx, who)?.rages_at.clone();
    if let Some(target) = others.iter().find(|it| it.id == rages_at) {
        return Ok(vec![target.clone()]);
    }
    let ranges = others.iter().map(|other| range_to(ctx, who, other)).collect::<Result<Vec<_>>>()?;
    let least = ranges.iter().min().copied();
    Ok(others.into_iter().zip(ranges).filter(|(_, range)| Some(*range) == least).map(|(other, _)| other).collect())
}

fn range_to(ctx: &Context, who: &Who, other: &Who) -> Result<Range> {
    if zones::is_engaged(ctx, who, other)? {
        return Ok(Range::Engaged);
    }
    let off_the_map = if zones::zone_of(ctx, who)?.is_some() { Range::Extreme } else { Range::Short };
    Ok(zones::distance(ctx, who, other)?.unwrap_or(off_the_map))
}

fn names(nearest: &[Who]) -> String {
    Vec::from_iter(nearest.iter().take(MAX_NAMED).map(|it| it.name.as_str())).join(", ")
}

pub(crate) fn require_target(ctx: &mut Context, who: &Who, target: &Who) -> Result<()> {
    let nearest = targets(ctx, who)?;
    if !nearest.is_empty() && !nearest.iter().any(|it| it.id == target.id) {
        refuse_unless_forced!(ctx, who, "BERSERK", name = who.name, names = names(&nearest));
    }
    Ok(())
}
