//! Taking the ids of hidden characters off the records of those who must not know of them.

use dreadtable_proto::{
    Result, refuse,
    v1::{Audience, Conditions, Conveyance, Position, Stance},
};

use super::actions;
use crate::{
    common::{conditions, hiding::is_hidden_from},
    engine::{
        context::Table,
        parts::{Part, Who, known_to, sheet_readers},
    },
    games::year_zero::{adjust, chase, journey, stance, vehicles::riders},
};

/// Looks at every record that can name a character.
pub(crate) fn forget_everywhere(table: &mut Table) -> Result<()> {
    for who in table.cast_and_conveyances()? {
        forget(table, &who)?;
        // Undoing an earlier change to one of these could bring an id back.
        for id in [Position::id(&who), Stance::id(&who), Conditions::id(&who)] {
            table.rely_on(&id);
        }
    }
    journey::forget_hidden_lookout(table)
}

/// Looks at one character's records.
pub(crate) fn forget(table: &mut Table, who: &Who) -> Result<()> {
    forget_in_position(table, who)?;
    forget_in_stance(table, who)?;
    for condition in &table.part::<Conditions>(who)?.conditions {
        if exposed(table, &known_to(who), &condition.carer)?.is_some() {
            conditions::edit(table, who, &condition.key, |it| it.carer.clear())?;
        }
    }
    Ok(())
}

/// The character with this id, if they are hidden from some of the audience.
fn exposed(table: &mut Table, audience: &Audience, id: &str) -> Result<Option<Who>> {
    let Some(other) = table.by_id(id)? else { return Ok(None) };
    // Undoing their reveal would leave the id where it is.
    table.rely_on_character(&other);
    Ok(is_hidden_from(audience, &other).then_some(other))
}

fn forget_in_position(table: &mut Table, who: &Who) -> Result<()> {
    let position = table.part::<Position>(who)?;
    for id in &position.engaged {
        let Some(other) = exposed(table, &known_to(who), id)? else { continue };
        table.change(who, |position: &mut Position| position.engaged.retain(|kept| kept != id))?;
        // The two stay engaged, unless each is hidden from the other's player.
        if !is_hidden_from(&known_to(&other), who) {
            table.change(&other, |position: &mut Position| position.engaged.push(who.id.clone()))?;
        }
    }

    // A vehicle cannot be hidden while a living character in plain sight is aboard.
    if exposed(table, &known_to(who), &position.aboard)?.is_some() && (who.hidden || table.is_dead(who)?) {
        table.change(who, |position: &mut Position| {
            position.aboard.clear();
            position.drives = false;
        })?;
    }
    Ok(())
}

fn forget_in_stance(table: &mut Table, who: &Who) -> Result<()> {
    let readers = sheet_readers(who);
    if exposed(table, &readers, &stance(table, who)?.holds)?.is_some() {
        actions::release(table, who)?;
    }

    let old = stance(table, who)?;
    let mut new = old.clone();
    for id in [&mut new.stalking, &mut new.charged, &mut new.helping, &mut new.rages_at] {
        if exposed(table, &readers, id)?.is_some() {
            id.clear();
        }
    }
    if new == old { Ok(()) } else { adjust(table, who, |stance| *stance = new) }
}

/// A chase, a journey and who is aboard what are on everyone's records, so nobody in them can be hidden.
pub(crate) fn must_not_give_away(table: &Table, who: &Who) -> Result<()> {
    let shows = match who.hidden {
        true if who.conveyance() == Conveyance::Unspecified => {
            chase::includes(table, who)? || journey::includes(table, who)?
        }
        true => riders::aboard(table, who)?.iter().any(|rider| !rider.hidden),
        false => riders::conveyance(table, who)?.is_some_and(|it| it.hidden),
    };
    if shows {
        refuse!(
            FailedPrecondition,
            "IN_PLAIN_SIGHT",
            "Nobody in a chase or on a journey can be hidden, and no vehicle while one who is not is aboard."
        );
    }
    Ok(())
}
