//! Who sent the command, and what they may know and do.

use dreadtable_proto::{
    Result, refuse,
    v1::{Role, Scene, Seat},
};

use super::parts::{Who, controllers, known_to, sheet_readers};

pub(crate) struct Caller {
    pub seat: Seat,
    /// Whether the GM forces the command past the checks of the rules.
    pub is_forcing: bool,
}

impl Caller {
    /// A scene with no seat is a GM's.
    pub(super) fn of(scene: &Scene) -> Self {
        let gm = || Seat { id: "gm".into(), name: "GM".into(), role: Role::Gm.into() };
        Self { seat: scene.seat.clone().unwrap_or_else(gm), is_forcing: scene.force }
    }

    pub(crate) fn is_gm(&self) -> bool {
        self.seat.role() == Role::Gm
    }

    pub(crate) fn gm_only(&self) -> Result<()> {
        self.gm_may("do that")
    }

    /// `deed` completes the sentence "Only the GM can".
    pub(crate) fn gm_may(&self, deed: &str) -> Result<()> {
        if !self.is_gm() {
            refuse!(PermissionDenied, "GM_ONLY", "Only the GM can {deed}.", deed = deed);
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

    pub(crate) fn must_control(&self, who: &Who) -> Result<()> {
        if !self.controls(who) {
            refuse!(
                PermissionDenied,
                "NOT_YOUR_CHARACTER",
                "{name} is not your character. Their player or the GM acts for them.",
                name = who.name
            );
        }
        Ok(())
    }
}
