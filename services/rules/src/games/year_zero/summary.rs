//! The values of a pack's item or vehicle in one line.

use dreadtable_proto::v1::pack_entry::Body;

use crate::games::year_zero::prelude::*;

pub(super) fn of_entry(ctx: &Context, entry: &Body) -> String {
    match entry {
        Body::Item(item) => equipment::summary(ctx, item),
        Body::Vehicle(vehicle) => of_vehicle(ctx.narrator(), vehicle),
        _ => String::new(),
    }
}

fn of_vehicle(narrator: Narrator, it: &Vehicle) -> String {
    let Animal { strength, agility } = it.animal.unwrap_or_default();
    let values = [
        ("trait", STRENGTH.0, strength),
        ("trait", AGILITY.0, agility),
        ("trait", PASSENGERS.0, it.passengers),
        ("trait", MANEUVERABILITY.0, it.maneuverability),
        ("trait", ROAD_SPEED.0, it.road_speed),
        ("trait", OFF_ROAD_SPEED.0, it.off_road_speed),
        ("track", HULL.0, it.hull),
        ("track", ARMOUR.0, it.armour),
    ];

    let given = values.into_iter().filter(|(.., value)| *value != 0);
    Vec::from_iter(given.map(|(family, key, value)| format!("{} {value}", narrator.label(family, key)))).join(", ")
}
