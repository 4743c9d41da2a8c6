//! Release 0.1.0 let programs keep these messages in sets. They have since gained fields for which prost derives neither trait.

use std::hash::{Hash, Hasher};

use crate::v1::{JourneySecrets, Specialty};

impl Eq for Specialty {}

impl Hash for Specialty {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (&self.key, &self.weapon).hash(state);
    }
}

impl Eq for JourneySecrets {}

impl Hash for JourneySecrets {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.mishap, self.bad_plants, self.bad_meat).hash(state);
    }
}
