//! Who sees the dice. An action stores that as a `Veil`, which is `drawn` when the dice are not for everyone.

use dreadtable_proto::{
    Result,
    v1::{Audience, Role, Seat, Veil, Visibility},
};

use super::context::Context;

pub(crate) fn of_command(seat: &Seat, visibility: Visibility) -> Veil {
    let drawn = Veil { drawn: true, by_gm: seat.role() == Role::Gm, ..Veil::default() };
    match visibility {
        Visibility::Unspecified | Visibility::Public => Veil::default(),
        Visibility::Gm => Veil { seat: seat.id.clone(), ..drawn },
        Visibility::Blind => drawn,
        Visibility::Self_ => Veil { seat: seat.id.clone(), without_gm: true, ..drawn },
    }
}

/// Those of an audience who may see the dice. It only ever takes seats away.
pub(crate) fn narrow_to_viewers(veil: &Veil, audience: Audience) -> Audience {
    let viewers = Audience { without_gm: veil.without_gm, ..Audience::gm_and(&veil.seat) };
    match veil {
        Veil { drawn: false, .. } => audience,
        // An audience admits a GM without listing their seat.
        Veil { without_gm: true, by_gm: true, .. } => viewers,
        _ => audience.within(&viewers),
    }
}

impl Context<'_> {
    /// Who may see the dice of the current action.
    pub(crate) fn dice_viewers(&self) -> Veil {
        self.action.veil.clone().unwrap_or_default()
    }

    /// Keeps the rest of the action's dice to the GM, unless they are kept from someone already.
    pub(crate) fn hide_dice(&mut self) {
        if !self.dice_viewers().drawn {
            self.action.veil = Some(Veil { drawn: true, by_gm: true, ..Veil::default() });
        }
    }

    pub(crate) fn secretly_if<T>(&mut self, is_secret: bool, work: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        if is_secret { self.secretly(work) } else { work(self) }
    }

    /// Does something whose dice only the GM sees, in the middle of an action that may be anyone's.
    pub(crate) fn secretly<T>(&mut self, work: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        let veil = self.action.veil.replace(Veil { drawn: true, by_gm: true, ..Veil::default() });
        let was_secret = std::mem::replace(&mut self.is_secret, true);
        let done = work(self);
        self.is_secret = was_secret;
        self.action.veil = veil;
        done
    }
}
