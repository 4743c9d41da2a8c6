//! The travel map: its grid, what the GM paints on it, and what the players have discovered.

use crate::games::year_zero::prelude::*;

const TRAVEL_MAP: &str = "travel-map";
const MAX_SIDE: i32 = 30;
const MAX_NOTES: usize = 300;

/// The way to a neighbouring hex, as a step along a row and a step down the diagonal that runs south-east.
pub(crate) struct Direction {
    pub key: &'static str,
    along: i32,
    down: i32,
}

/// Clockwise.
pub(crate) const DIRECTIONS: [Direction; 6] = [
    Direction { key: "east", along: 1, down: 0 },
    Direction { key: "south-east", along: 0, down: 1 },
    Direction { key: "south-west", along: -1, down: 1 },
    Direction { key: "west", along: -1, down: 0 },
    Direction { key: "north-west", along: 0, down: -1 },
    Direction { key: "north-east", along: 1, down: -1 },
];

/// A row of the book's table of terrain.
pub(super) struct Ground {
    /// The hexes of movement that driving into it takes.
    pub slowness: i32,
    pub driving: i32,
    pub foraging: i32,
    pub hunting: i32,
    pub sight: Range,
}

pub(super) fn ground(terrain: Terrain) -> Ground {
    match terrain {
        Terrain::Woods => Ground { slowness: 2, driving: -1, foraging: 1, hunting: 1, sight: Range::Medium },
        Terrain::Hills => Ground { slowness: 2, driving: 0, foraging: 0, hunting: 0, sight: Range::Long },
        Terrain::Mountains => Ground { slowness: 3, driving: -1, foraging: -2, hunting: -1, sight: Range::Long },
        Terrain::Lake => Ground { slowness: 1, driving: 2, foraging: 0, hunting: 0, sight: Range::Extreme },
        Terrain::Swamp => Ground { slowness: 4, driving: -1, foraging: -1, hunting: 0, sight: Range::Long },
        Terrain::Ruins => Ground { slowness: 2, driving: 0, foraging: -2, hunting: -1, sight: Range::Medium },
        Terrain::Open | Terrain::Unspecified => {
            Ground { slowness: 1, driving: 1, foraging: -1, hunting: 1, sight: Range::Extreme }
        }
    }
}

pub(super) fn spot(hex: &Hex) -> Spot {
    Spot { x: hex.x, y: hex.y }
}

pub(super) fn is_wet(hex: &Hex) -> bool {
    hex.river || hex.terrain() == Terrain::Lake
}

/// How many hexes the diagonals have drifted east by a row, since every other row is offset by half a hex.
fn drift(y: i32) -> i32 {
    (y + 1).div_euclid(2)
}

pub(super) fn neighbour(at: Spot, Direction { along, down, .. }: &Direction) -> Spot {
    Spot { x: at.x - drift(at.y) + along + drift(at.y + down), y: at.y + down }
}

pub(super) fn distance(a: Spot, b: Spot) -> i32 {
    let along = b.x - drift(b.y) - a.x + drift(a.y);
    let down = b.y - a.y;
    along.abs().max(down.abs()).max((along + down).abs())
}

/// A hex's name, terrain and features in words.
pub(super) fn describe(ctx: &Context, hex: &Hex) -> String {
    let features = [hex.road.then_some("road"), hex.river.then_some("river"), hex.ford.then_some("ford")];
    let terrain = narration::key(hex.terrain());
    let keys =
        [terrain.as_str()].into_iter().chain(features.into_iter().flatten()).chain(hex.shelter.then_some("shelter"));
    let name = Some(hex.name.clone()).filter(|name| !name.is_empty());
    Vec::from_iter(name.into_iter().chain(keys.map(|key| ctx.narrator().label("terrain", key)))).join(", ")
}

fn row(ctx: &Context, y: i32) -> Result<Vec<Hex>> {
    Ok(ctx.records.get::<HexRow>(&format!("hexes/{y}/gm"))?.map(|row| row.hexes.clone()).unwrap_or_default())
}

/// `None` beyond the edge of the map.
pub(super) fn at(ctx: &Context, at: Spot) -> Result<Option<Hex>> {
    let row = ctx.records.get::<HexRow>(&format!("hexes/{}/gm", at.y))?;
    Ok(row.and_then(|row| row.hexes.iter().find(|hex| hex.x == at.x).cloned()))
}

/// The neighbours that are on the map, clockwise from the east.
pub(super) fn around(ctx: &Context, centre: Spot) -> Result<Vec<Hex>> {
    DIRECTIONS.iter().filter_map(|direction| at(ctx, neighbour(centre, direction)).transpose()).collect()
}

pub(super) fn find(ctx: &Context, spot: Spot) -> Result<Hex> {
    let Some(size) = ctx.records.get::<TravelMap>(TRAVEL_MAP)? else { refuse!(FailedPrecondition, "NO_MAP") };
    at(ctx, spot)?.ok_or_else(|| {
        refusal!(InvalidArgument, "OFF_THE_MAP", width = size.width, height = size.height, x = spot.x, y = spot.y)
    })
}

/// Writes the GM's record of a row, and everyone's, which has only the discovered hexes and no notes.
fn write_row(ctx: &mut Context, y: i32, hexes: Vec<Hex>) {
    let mut write = |id: String, hexes: Vec<Hex>, audience| {
        if hexes.is_empty() { ctx.records.remove(&id) } else { ctx.records.put(&id, HexRow { hexes }, audience) }
    };
    let seen = hexes.iter().filter(|hex| hex.discovered()).map(|hex| Hex { notes: String::new(), ..hex.clone() });
    write(format!("hexes/{y}"), seen.collect(), Audience::everyone());
    write(format!("hexes/{y}/gm"), hexes, Audience::gm());
}

fn replace(ctx: &mut Context, hex: Hex) -> Result<()> {
    let row = row(ctx, hex.y)?.into_iter().map(|old| if old.x == hex.x { hex.clone() } else { old });
    write_row(ctx, hex.y, row.collect());
    Ok(())
}

/// The party sees its hex and those around it.
pub(super) fn discover(ctx: &mut Context, centre: Spot) -> Result<()> {
    let seen = around(ctx, centre)?.into_iter().chain(at(ctx, centre)?);
    seen.filter(|hex| !hex.discovered()).try_for_each(|hex| replace(ctx, Hex { discovered: Some(true), ..hex }))
}

/// The hexes that stay on the map are kept, and new ones get the terrain that is given.
pub(super) fn set_map(ctx: &mut Context, set: &SetTravelMap) -> Result<()> {
    let width = input::within("width", set.width, 1..=MAX_SIDE)?;
    let height = input::within("height", set.height, 1..=MAX_SIDE)?;
    let terrain = input::known::<Terrain>("terrain", set.terrain)?.max(Terrain::Open).into();
    warn_before_shrinking(ctx, width, height)?;

    for y in 1..=MAX_SIDE {
        let new_hex = |x| Hex { x, y, terrain, discovered: Some(false), ..Hex::default() };
        let mut hexes = row(ctx, y)?;
        hexes.extend((hexes.len() as i32 + 1..=width).map(new_hex));
        hexes.truncate(if y > height { 0 } else { width as usize });
        write_row(ctx, y, hexes);
    }

    ctx.records.put(TRAVEL_MAP, TravelMap { width, height }, Audience::everyone());
    ctx.tell(Report::public("travel-map-set").number("width", width).number("height", height))
}

fn warn_before_shrinking(ctx: &Context, width: i32, height: i32) -> Result<()> {
    let Some(old) = ctx.records.get::<TravelMap>(TRAVEL_MAP)?.filter(|_| ctx.is_cautious()) else { return Ok(()) };
    let lost = i64::from(old.width) * i64::from(old.height)
        - i64::from(old.width.min(width)) * i64::from(old.height.min(height));
    if lost > 0 {
        return Err(refusal!(FailedPrecondition, "MAP_SHRINKS", hexes = lost).with("forceable", true));
    }
    Ok(())
}

pub(crate) fn paint(ctx: &mut Context, paint: &PaintHexes) -> Result<()> {
    if paint.hexes.is_empty() {
        refuse!(InvalidArgument, "MISSING_FIELD.give-value-field", field = Words::field("hexes"));
    }
    input::at_most(Phrase("yz-hexes-in-a-command"), paint.hexes.len(), (MAX_SIDE * MAX_SIDE) as usize)?;

    for given in &paint.hexes {
        let old = find(ctx, spot(given))?;
        let is_kept = input::known::<Terrain>("terrain", given.terrain)? == Terrain::Unspecified;
        let hex = Hex {
            terrain: if is_kept { old.terrain } else { given.terrain },
            discovered: given.discovered.or(old.discovered),
            name: text::line("name", &given.name, 60)?,
            notes: text::line("notes", &given.notes, MAX_NOTES)?,
            ..given.clone()
        };
        replace(ctx, hex)?;
    }
    Ok(())
}
