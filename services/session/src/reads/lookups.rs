//! The initiative and the conditions, for a client that does not keep the table's records.

use dreadtable_proto::{
    Result,
    records::{CHARACTER, CONDITIONS, GM_INITIATIVE, INITIATIVE, under},
    v1::{Character, Conditions, Initiative, ListConditionsResponse, Seat},
};

use crate::table::{filter, state::State};

pub(crate) fn initiative(state: &State, seat: &Seat) -> Result<Option<Initiative>> {
    let seen = filter::records(under(&state.scene.records, INITIATIVE), seat);
    let fullest = seen.get_key_value(GM_INITIATIVE).or_else(|| seen.get_key_value(INITIATIVE));
    fullest.map(|(id, record)| record.open(id)).transpose()
}

pub(crate) fn conditions(state: &State, seat: &Seat) -> Result<ListConditionsResponse> {
    let records = &state.scene.records;
    let seen = filter::records(under(records, CONDITIONS).chain(under(records, CHARACTER)), seat);
    let mut list = ListConditionsResponse::default();
    for (id, record) in under(&seen, CONDITIONS) {
        let conditions: Conditions = record.open(id)?;
        let character = seen.get_key_value(&format!("{CHARACTER}{}", conditions.character));
        if let Some((id, record)) = character.filter(|_| !conditions.conditions.is_empty()) {
            list.names.insert(conditions.character.clone(), record.open::<Character>(id)?.name);
            list.characters.push(conditions);
        }
    }
    Ok(list)
}
