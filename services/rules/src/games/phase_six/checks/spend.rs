//! What can be spent on a check after its dice have been seen.

use super::scoring;
use crate::engine::spending::KEEP;
use crate::games::phase_six::prelude::*;

pub(crate) struct Purchase {
    key: &'static str,
    paid_from: TrackKey<'static>,
    /// With no die to add, all dice are thrown again.
    adds: Option<DieKind>,
}

declare!(PURCHASES: Purchase {
    BONUS_DIE = Purchase { key: "bonus-die", paid_from: BONUS_DICE, adds: Some(DieKind::Bonus) };
    DESTINY_DIE = Purchase { key: "destiny-die", paid_from: DESTINY_DICE, adds: Some(DieKind::Destiny) };
    REROLL = Purchase { key: "reroll", paid_from: REROLLS, adds: None };
    DESTINY_REROLL = Purchase { key: "destiny-reroll", paid_from: DESTINY_DICE, adds: None };
});

pub(crate) const ORDERS: &[&str] = &[BONUS_DIE.key, DESTINY_DIE.key, REROLL.key, DESTINY_REROLL.key, KEEP];

fn find(option: &str) -> Option<&'static Purchase> {
    PURCHASES.iter().find(|it| it.key == option)
}

pub(crate) fn options(ctx: &Context, who: &Who, roll: &Roll) -> Result<Vec<Choice>> {
    let tracks = ctx.part::<Tracks>(who)?;
    let has_dice = roll.phase_six.is_some_and(|rules| rules.pool > 0);
    let offered = PURCHASES.iter().filter(|it| (it.adds.is_some() || has_dice) && has_left(&tracks, it.paid_from));
    Ok(offered.map(|it| prompts::choice(ctx.narrator(), it.key)).collect())
}

pub(crate) fn has_left(tracks: &Tracks, key: TrackKey) -> bool {
    tracks.tracks.get(key.0).is_some_and(|track| track.value > 0)
}

/// The die that an option adds, if it is no reroll, and how the roll is read from then on.
pub(super) fn effect_of(ctx: &Context, mut rules: PhaseSixRoll, option: &str) -> (Option<DieKind>, PhaseSixRoll) {
    let purchase = find(option);
    if let Some(reroll) = purchase.filter(|it| it.adds.is_none()) {
        rules.destined = reroll.paid_from == DESTINY_DICE && edition::of(ctx).destined_rerolls;
    }
    (purchase.and_then(|it| it.adds), rules)
}

pub(crate) fn spend(ctx: &mut Context, who: &Who, roll: &mut Roll, option: &str) -> Result<()> {
    let Some(purchase) = find(option) else { return Ok(()) };
    tracks::adjust(ctx, who, purchase.paid_from, -1)?;

    let (added, rules) = effect_of(ctx, roll.phase_six.unwrap_or_default(), option);
    let kinds = added.map_or_else(|| scoring::kinds(roll), |kind| vec![kind]);
    roll.dice.retain(|_| added.is_some());
    roll.dice.extend(scoring::throw(ctx, Some(who), &roll.label, &kinds, &rules)?);
    roll.phase_six = Some(rules);

    scoring::score(roll);
    scoring::tell(ctx, Report::dice("roll-changed", Some(who)).word("option", option), roll)
}
