//! The travel map: its grid, what the GM paints on it, and what the players have discovered.

use crate::games::year_zero::prelude::*;

const TRAVEL_MAP: &str = "travel-map";
const MAX_SIDE: i32 = 30;
const MAX_NOTES: usize = 300;

/// Clockwise, each with its step along the rows and along the diagonals.
pub(crate) const DIRECTIONS: [(&str, (i32, i32)); 6] = [
    ("east", (1, 0)),
    ("south-east", (0, 1)),
    ("south-west", (-1, 1)),
    ("west", (-1, 0)),
    ("north-west", (0, -1)),
    ("north-east", (1, -1)),
];

/// A row of the book's table of terrain.
pub(crate) struct Ground {
    /// The hexes of movement that driving into it takes.
    pub slowness: i32,
    pub driving: i32,
    pub foraging: i32,
    pub hunting: i32,
    pub sight: Range,
}

pub(crate) fn ground(terrain: Terrain) -> Ground {
    let (slowness, driving, foraging, hunting, sight) = match terrain {
        Terrain::Unspecified | Terrain::Open => (1, 1, -1, 1, Range::Extreme),
        Terrain::Woods => (2, -1, 1, 1, Range::Medium),
        Terrain::Hills => (2, 0, 0, 0, Range::Long),
        Terrain::Mountains => (3, -1, -2, -1, Range::Long),
        Terrain::Lake => (1, 2, 0, 0, Range::Extreme),
        Terrain::Swamp => (4, -1, -1, 0, Range::Long),
        Terrain::Ruins => (2, 0, -2, -1, Range::Medium),
    };
    Ground { slowness, driving, foraging, hunting, sight }
}

pub(crate) fn spot(hex: &Hex) -> Spot {
    Spot { x: hex.x, y: hex.y }
}

pub(crate) fn is_wet(hex: &Hex) -> bool {
    hex.river || hex.terrain() == Terrain::Lake
}

fn slant(y: i32) -> i32 {
    (y + 1).div_euclid(2)
}

pub(crate) fn neighbour(at: Spot, direction: usize) -> Spot {
    let (along, down) = DIRECTIONS[direction % 6].1;
    Spot { x: at.x - slant(at.y) + along + slant(at.y + down), y: at.y + down }
}

pub(crate) fn distance(a: Spot, b: Spot) -> i32 {
    let along = b.x - slant(b.y) - a.x + slant(a.y);
    let down = b.y - a.y;
    along.abs().max(down.abs()).max((along + down).abs())
}

fn row(ctx: &Context, y: i32) -> Result<Vec<Hex>> {
    Ok(ctx.records.get::<HexRow>(&format!("hexes/{y}/gm"))?.map(|row| row.hexes.clone()).unwrap_or_default())
}

/// `None` beyond the edge.
pub(crate) fn at(ctx: &Context, at: Spot) -> Result<Option<Hex>> {
    let row = ctx.records.get::<HexRow>(&format!("hexes/{}/gm", at.y))?;
    Ok(row.and_then(|row| row.hexes.iter().find(|hex| hex.x == at.x).cloned()))
}

/// Each with its direction.
pub(crate) fn around(ctx: &Context, centre: Spot) -> Result<Vec<(usize, Hex)>> {
    (0..6).filter_map(|way| at(ctx, neighbour(centre, way)).map(|hex| Some((way, hex?))).transpose()).collect()
}

pub(crate) fn find(ctx: &Context, spot: Spot) -> Result<Hex> {
    let Some(size) = ctx.records.get::<TravelMap>(TRAVEL_MAP)? else {
        refuse!(FailedPrecondition, "NO_MAP");
    };
    at(ctx, spot)?.ok_or_else(|| {
        refusal!(InvalidArgument, "OFF_THE_MAP", width = size.width, height = size.height, x = spot.x, y = spot.y)
    })
}

/// Writes the GM's record of a row, and from it everyone's.
fn write(ctx: &mut Context, y: i32, hexes: Vec<Hex>) {
    let seen = hexes.iter().filter(|hex| hex.discovered()).map(|hex| Hex { notes: String::new(), ..hex.clone() });
    let rows = [
        (format!("hexes/{y}"), seen.collect(), Audience::everyone()),
        (format!("hexes/{y}/gm"), hexes, Audience::gm()),
    ];
    for (id, hexes, audience) in rows {
        if hexes.is_empty() { ctx.records.remove(&id) } else { ctx.records.put(&id, HexRow { hexes }, audience) }
    }
}

fn put(ctx: &mut Context, hex: Hex) -> Result<()> {
    let row = row(ctx, hex.y)?.into_iter().map(|old| if old.x == hex.x { hex.clone() } else { old });
    write(ctx, hex.y, row.collect());
    Ok(())
}

/// The party sees its hex and those around it.
pub(crate) fn discover(ctx: &mut Context, centre: Spot) -> Result<()> {
    let seen = around(ctx, centre)?.into_iter().map(|it| it.1).chain(at(ctx, centre)?);
    seen.filter(|hex| !hex.discovered()).try_for_each(|hex| put(ctx, Hex { discovered: Some(true), ..hex }))
}

pub(crate) fn set_map(ctx: &mut Context, set: &SetTravelMap) -> Result<()> {
    let width = input::within("width", set.width, 1..=MAX_SIDE)?;
    let height = input::within("height", set.height, 1..=MAX_SIDE)?;
    let terrain = input::known::<Terrain>("terrain", set.terrain)?.max(Terrain::Open).into();
    for y in 1..=MAX_SIDE {
        let mut hexes = row(ctx, y)?;
        hexes.extend((hexes.len() as i32 + 1..=width).map(|x| Hex {
            x,
            y,
            terrain,
            discovered: Some(false),
            ..Hex::default()
        }));
        hexes.truncate(if y > height { 0 } else { width as usize });
        write(ctx, y, hexes);
    }
    ctx.records.put(TRAVEL_MAP, TravelMap { width, height }, Audience::everyone());
    ctx.tell(Report::public("travel-map-set").number("width", width).number("height", height))
}

pub(crate) fn paint(ctx: &mut Context, paint: &PaintHexes) -> Result<()> {
    if paint.hexes.is_empty() {
        refuse!(InvalidArgument, "MISSING_FIELD.give-value-field", field = "hexes");
    }
    input::at_most("hexes in a command", paint.hexes.len(), (MAX_SIDE * MAX_SIDE) as usize)?;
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
        put(ctx, hex)?;
    }
    Ok(())
}
