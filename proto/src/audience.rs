//! What an audience means.

use crate::v1::{Audience, Role, Seat};

impl Audience {
    pub fn everyone() -> Self {
        Self { everyone: true, ..Self::default() }
    }

    pub fn gm() -> Self {
        Self::default()
    }

    pub fn nobody() -> Self {
        Self { without_gm: true, ..Self::default() }
    }

    /// The GM and one more seat. An empty id adds nobody.
    pub fn gm_and(seat: &str) -> Self {
        Self { seats: if seat.is_empty() { Vec::new() } else { vec![seat.to_owned()] }, ..Self::default() }
    }

    pub fn admits(&self, seat: &Seat) -> bool {
        self.everyone || (seat.role() == Role::Gm && !self.without_gm) || self.seats.contains(&seat.id)
    }

    /// Those who are in both, judged by seat ids and not by who holds the GM's role.
    pub fn within(&self, other: &Self) -> Self {
        match (self.everyone, other.everyone) {
            (true, _) => other.clone(),
            (_, true) => self.clone(),
            _ => Self {
                everyone: false,
                seats: self.seats.iter().filter(|seat| other.seats.contains(seat)).cloned().collect(),
                without_gm: self.without_gm || other.without_gm,
            },
        }
    }

    /// Lets in those of the other audience too.
    pub fn widen(&mut self, other: &Self) {
        if self.everyone || other.everyone {
            *self = Self::everyone();
            return;
        }
        self.without_gm &= other.without_gm;
        for seat in &other.seats {
            if !self.seats.contains(seat) {
                self.seats.push(seat.clone());
            }
        }
    }
}
