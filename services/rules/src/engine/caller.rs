//! Who sent the command, and what they may know and do.

use dreadtable_proto::{
    Result,
    v1::{Role, Scene, Seat},
    words::Words,
};

use super::parts::{Who, controllers, known_to, sheet_readers};

pub(crate) struct Caller {
    pub seat: Seat,
    /// Whether the GM forces the command past the checks of the rules.
    pub is_forcing: bool,
    /// Whether a rule has lent the sender the rights of the GM.
    pub(super) is_acting_as_gm: bool,
}

impl Caller {
    /// A scene with no seat is a GM's.
    pub(super) fn of(scene: &Scene, seat: Option<&Seat>) -> Self {
        let gm = || Seat { id: "gm".into(), name: "GM".into(), role: Role::Gm.into() };
        Self { seat: seat.cloned().unwrap_or_else(gm), is_forcing: scene.force, is_acting_as_gm: false }
    }

    pub(crate) fn is_gm(&self) -> bool {
        self.seat.role() == Role::Gm
    }

    pub(crate) fn require_gm(&self) -> Result<()> {
        self.require_gm_to("do")
    }

    /// The sentence `gm-only-<what>` says what only the GM can do.
    pub(crate) fn require_gm_to(&self, what: &str) -> Result<()> {
        if !self.is_gm() {
            let deed = Words::message(format!("gm-only-{what}"), &[]);
            refuse!(PermissionDenied, "GM_ONLY", deed = deed);
        }
        Ok(())
    }

    pub(crate) fn knows(&self, who: &Who) -> bool {
        known_to(who).admits(&self.seat)
    }

    pub(crate) fn may_read(&self, who: &Who) -> bool {
        sheet_readers(who).admits(&self.seat)
    }

    pub(crate) fn controls(&self, who: &Who) -> bool {
        controllers(who).admits(&self.seat)
    }

    pub(crate) fn require_control(&self, who: &Who) -> Result<()> {
        if !self.controls(who) {
            refuse!(PermissionDenied, "NOT_YOUR_CHARACTER", name = who.name);
        }
        Ok(())
    }
}
