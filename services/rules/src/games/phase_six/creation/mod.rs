//! Characters: their sheets, building them from templates, advancing, and foes.

pub(crate) mod awards;
pub(crate) mod career;
pub(crate) mod derive;
pub(crate) mod foes;
pub(crate) mod sheet;
pub(crate) mod transfer;
