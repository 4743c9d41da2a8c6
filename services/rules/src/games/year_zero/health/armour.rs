//! What cover and armour stop of a hit.

use dreadtable_proto::steps::Source;

use crate::games::year_zero::prelude::*;

/// The tag of an explosion's damage.
pub(crate) const EXPLOSION: &str = "explosion";

/// What a roll of armour or cover has come to.
pub(crate) struct Soaked {
    /// The damage that gets through.
    pub damage: i32,
    /// The steps that the rating loses.
    pub wear: i32,
}

/// Rolls the rating of armour, cover or a door. Each six stops a point, and if any get through, each bane is wear.
pub(crate) fn roll(ctx: &mut Context, who: &Who, what: &str, rating: i32, damage: i32) -> Result<Soaked> {
    if rating <= 0 || damage <= 0 {
        return Ok(Soaked { damage, wear: 0 });
    }

    let roll = plain_dice::roll(ctx, who, what, Scoring::Successes, rating)?;
    let left = (damage - roll.successes).max(0);
    let report = Report::dice("soaked", Some(who)).number("stopped", damage - left).number("damage", damage);
    ctx.tell_roll(report.fill("dice", ctx.narrator().dice(&roll.dice)), &roll)?;
    Ok(Soaked { damage: left, wear: if left > 0 { plain_dice::count_ones(&roll) } else { 0 } })
}

/// The damage that is left after the body of a closed vehicle, and then the character's own cover.
pub(super) fn through_cover(ctx: &mut Context, who: &Who, damage: i32, source: &Source) -> Result<i32> {
    let damage = match riders::conveyance(ctx, who)? {
        Some(it) if vehicles::is_closed(ctx, &it)? && !conditions::has(ctx, &it, DESTROYED)? => {
            vehicles::damage::through_armour(ctx, &it, damage)?
        }
        _ => damage,
    };

    // Cover works only against ranged attacks.
    let cover = if source.tags.iter().any(|tag| tag == EXPLOSION) { 0 } else { ctx.part::<Stance>(who)?.cover };
    let Soaked { damage, wear } = roll(ctx, who, "cover", cover, damage)?;
    if wear > 0 {
        ctx.change(who, |stance: &mut Stance| stance.cover -= wear)?;
        ctx.tell(Report::effect("cover-worn", who).number("left", cover - wear))?;
    }
    Ok(damage)
}

/// The damage that is left after natural armour and the pieces that count, which take the wear in their order.
pub(super) fn through_armour(ctx: &mut Context, who: &Who, damage: i32) -> Result<i32> {
    let worn = equipment::armour_that_counts(ctx, who)?;
    let rating = worn.iter().map(|it| equipment::rating(it)).sum::<i32>() + traits::value(ctx, who, NATURAL_ARMOUR)?;

    let Soaked { damage, mut wear } = roll(ctx, who, "armour", rating, damage)?;
    for item in worn {
        equipment::wear(ctx, who, &item.id, wear.min(equipment::rating(&item)))?;
        wear -= equipment::rating(&item);
    }
    Ok(damage)
}
