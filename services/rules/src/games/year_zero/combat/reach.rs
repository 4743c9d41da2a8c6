//! How far away the target of an attack is, and whether it can be seen.

use crate::games::year_zero::prelude::*;

/// The range from the map, or else as the options state it. `None` if there is no line of sight.
pub(crate) fn range(
    ctx: &Context,
    who: &Who,
    target: &Who,
    options: &YearZeroAttack,
    kind: AttackKind,
) -> Result<Option<Range>> {
    let is_engaged = zones::is_engaged(ctx, who, target)?;
    let height = vehicles::altitude(ctx, who)?.abs_diff(vehicles::altitude(ctx, target)?) as usize;
    let with_height = |zones: usize| zones::range_of(zones + height);
    let range = match (zones::both_zones(ctx, who, target)?, options.range()) {
        (Some(_), _) if is_engaged && height == 0 => Some(Range::Engaged),
        (Some((from, to)), _) => zones::line_of_sight(ctx, &from, &to, options.peeking)?.map(with_height),
        (None, Range::Unspecified) if (kind == AttackKind::Close || is_engaged) && height == 0 => Some(Range::Engaged),
        (None, Range::Unspecified) => Some(zones::range_of(height)),
        (None, stated) => Some(stated),
    };

    let visibility = journey::visibility(ctx, who)?;
    Ok(range.filter(|range| *range <= visibility))
}

/// The range of a shot that nobody declares, if the weapon, the light and those in between allow one.
pub(crate) fn range_of_shot(
    ctx: &Context,
    who: &Who,
    target: &Who,
    options: &YearZeroAttack,
    reach: Range,
) -> Result<Option<Range>> {
    let reach = if zones::is_in_the_dark(ctx, target)? { reach.min(Range::Short) } else { reach };
    let is_clear = zones::one_between(ctx, who, target)?.is_none();
    Ok(range(ctx, who, target, options, AttackKind::Ranged)?.filter(|range| is_clear && *range <= reach))
}

/// The names of the zones of an attacker and their target, if both are on the map.
pub(crate) fn zones_of(ctx: &Context, who: &Who, target: &Who) -> Result<Vec<String>> {
    Ok(zones::both_zones(ctx, who, target)?.map(|(own, theirs)| vec![own.name, theirs.name]).unwrap_or_default())
}

/// The range of a declared attack now. `None` if one of the two has since been moved out of the weapon's reach.
pub(crate) fn range_now(ctx: &Context, who: &Who, target: &Who, blow: &Blow, reach: Range) -> Result<Option<Range>> {
    if blow.zones.is_empty() || blow.zones == zones_of(ctx, who, target)? {
        return Ok(Some(blow::options(blow).range()));
    }
    Ok(range(ctx, who, target, blow::options(blow), blow::kind(blow))?.filter(|it| *it <= reach.max(Range::Engaged)))
}
