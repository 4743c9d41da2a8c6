//! Who sees the dice.

use dreadtable_proto::v1::{Audience, Seat, Veil, Visibility};

pub(super) fn drawn_by(seat: &Seat, visibility: Visibility) -> Veil {
    match visibility {
        Visibility::Unspecified | Visibility::Public => Veil::default(),
        Visibility::Gm => Veil { drawn: true, seat: seat.id.clone(), without_gm: false },
        Visibility::Blind => Veil { drawn: true, ..Veil::default() },
        Visibility::Self_ => Veil { drawn: true, seat: seat.id.clone(), without_gm: true },
    }
}

/// Those of an audience who may see behind a veil.
pub(crate) fn behind(veil: &Veil, audience: Audience) -> Audience {
    match (veil.drawn, veil.without_gm) {
        (false, _) => audience,
        // The one seat may be a GM's, which no audience lists. It made the roll, so it knows of the character.
        (true, true) => Audience { without_gm: true, ..Audience::gm_and(&veil.seat) },
        (true, false) => audience.within(&Audience::gm_and(&veil.seat)),
    }
}
