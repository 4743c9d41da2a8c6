//! What templates and spells cost at this table, for lists of pack entries.

use dreadtable_proto::v1::pack_entry::Body;

use super::{creation::career, prelude::*};

pub(super) fn add(ctx: &Context, entry: &mut PackEntry) {
    match &entry.body {
        Some(Body::Template(template)) => {
            let template = career::as_taken(ctx, template.clone());
            entry.points = Some(career::price(&template));
            entry.reputation = career::price_in_reputation(&template);
        }
        Some(Body::Spell(spell)) => entry.points = Some(spell.points),
        Some(Body::SpellTemplate(template)) => entry.points = Some((edition::of(ctx).spell_template_points)(template)),
        _ => {}
    }
}

pub(super) fn lacks_points(ctx: &Context, who: &Who, entry: &PackEntry) -> Result<bool> {
    Ok(match entry.body {
        Some(Body::Template(_)) => {
            let career = ctx.part::<Career>(who)?;
            career.points_left < if career.draft { entry.points() } else { entry.reputation() }
        }
        Some(Body::Spell(_) | Body::SpellTemplate(_)) => tracks::get(ctx, who, SPELL_POINTS)?.value < entry.points(),
        _ => false,
    })
}
