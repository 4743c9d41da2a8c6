//! What a table's era and extensions let it take from the packs.

use crate::games::phase_six::prelude::*;

/// Why the table cannot have the entry, if it cannot.
pub(super) fn rules_out(ctx: &Context, entry: &PackEntry) -> Option<Refusal> {
    let options = ctx.settings.phase_six?;
    let listing = entry.listing.as_ref()?;
    let name = &entry.name;

    let fits = |era| era == Era::Any || era == options.era();
    if options.era() > Era::Any && !listing.eras.is_empty() && !listing.eras().any(fits) {
        let eras = Words::list(listing.eras().map(narration::choice));
        let era = narration::choice(options.era());
        return Some(refusal!(FailedPrecondition, "WRONG_ERA", name = name, eras = eras, era = era));
    }

    let is_on = |extension| match extension {
        Extension::Magic => options.magic(),
        Extension::Pantheon => options.pantheon(),
        Extension::Horror | Extension::Unspecified => true,
    };
    let needed = listing.extensions().next().filter(|_| !listing.extensions().any(is_on)).map(narration::choice)?;
    Some(refusal!(FailedPrecondition, "EXTENSION_OFF.needs-extension-which", name = name, extension = needed))
}
