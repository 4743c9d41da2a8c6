//! The games. This is their only list, and no game imports another.

pub(crate) mod fright;
pub(crate) mod phase_six;
mod year_zero;

use std::sync::LazyLock;

use crate::{common, engine::ruleset::Ruleset};

/// The first is played where no settings name one.
pub(crate) fn all() -> &'static [Ruleset] {
    static GAMES: LazyLock<Vec<Ruleset>> = LazyLock::new(|| {
        let games = [phase_six::game(), year_zero::game(), fright::game()];
        // Fright checks work at any table.
        games.map(|game| Ruleset::new(game, vec![fright::checks()], common::module())).into()
    });
    &GAMES
}
