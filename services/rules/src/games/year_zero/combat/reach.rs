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
