//! Kinds of check that the rules of several games ask for.

use crate::v1::{RollCheck, WillRoll};

impl RollCheck {
    /// This check as a Will roll, which a character of any game can make.
    pub fn of_will(self, will: WillRoll) -> Self {
        Self { r#trait: String::new(), fright: Some(will), ..self }
    }
}
