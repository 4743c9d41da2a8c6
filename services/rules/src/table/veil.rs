//! Who sees the dice.

use dreadtable_proto::v1::{Audience, Role, Seat, Veil, Visibility};

pub(super) fn drawn_by(seat: &Seat, visibility: Visibility) -> Veil {
    let drawn = Veil { drawn: true, by_gm: seat.role() == Role::Gm, ..Veil::default() };
    match visibility {
        Visibility::Unspecified | Visibility::Public => Veil::default(),
        Visibility::Gm => Veil { seat: seat.id.clone(), ..drawn },
        Visibility::Blind => drawn,
        Visibility::Self_ => Veil { seat: seat.id.clone(), without_gm: true, ..drawn },
    }
}

/// Those of an audience who may see behind a veil. A veil only ever takes seats away.
pub(crate) fn behind(veil: &Veil, audience: Audience) -> Audience {
    let behind = Audience { without_gm: veil.without_gm, ..Audience::gm_and(&veil.seat) };
    match veil {
        Veil { drawn: false, .. } => audience,
        // An audience admits a GM without listing their seat.
        Veil { without_gm: true, by_gm: true, .. } => behind,
        _ => audience.within(&behind),
    }
}
