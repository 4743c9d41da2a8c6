//! Tracks, such as health and stress, in the one form that all games share.

use crate::common::prelude::*;

/// Where a track stands.
#[derive(Clone, Copy, Default)]
pub(crate) struct Gauge {
    pub value: i32,
    pub max: Option<i32>,
}

impl Gauge {
    /// How far it is below its maximum.
    pub(crate) fn lack(self) -> i32 {
        self.max.map_or(0, |max| (max - self.value).max(0))
    }
}

pub(crate) fn get(ctx: &Context, who: &Who, key: TrackKey) -> Result<Gauge> {
    let tracks = ctx.part::<Tracks>(who)?;
    // There are few, and most keys differ in length, so this is faster than the map's own search.
    ctx.records.budget.count(tracks.tracks.len());
    let found = tracks.tracks.iter().find(|(own, _)| *own == key.0);
    Ok(found.map_or(Gauge::default(), |(_, track)| Gauge { value: track.value, max: track.max }))
}

pub(crate) fn set(ctx: &mut Context, who: &Who, key: TrackKey, value: i32) -> Result<()> {
    let value = value.clamp(*AMOUNT.start(), *AMOUNT.end());
    ctx.change(who, |all: &mut Tracks| match all.tracks.get_mut(key.0) {
        Some(track) => track.value = value,
        None => all.tracks.entry(key.to_string()).or_default().value = value,
    })
}

/// Moves a track, not below 0 and not up past its maximum. Returns how far it went.
pub(crate) fn adjust(ctx: &mut Context, who: &Who, key: TrackKey, by: i32) -> Result<i32> {
    let track = get(ctx, who, key)?;
    let value = (track.value + by).min(track.max.unwrap_or(*AMOUNT.end()).max(track.value)).max(0);
    if value != track.value {
        set(ctx, who, key, value)?;
    }
    Ok((value - track.value).abs())
}
