//! The forms of a rite, for `action.list`.

use RiteForm::*;

use super::forms::{FORMS, Form};
use crate::common::candidates::Actor;
use crate::engine::{candidates::Candidate, verbs::Magic};
use crate::games::phase_six::prelude::*;

pub(crate) fn all(actor: &Actor) -> Result<Vec<Candidate>> {
    let ctx = actor.ctx;
    if !edition::options(ctx).pantheon() {
        return Ok(Vec::new());
    }
    let first_item = actor.items(|_| true)?.into_iter().next();

    let candidate = |form: RiteForm| {
        let mut rite = Rite { character: actor.id(), form: form.into(), ..Rite::default() };
        match form {
            QuickPrayer => rite.r#trait = CHARM.to_string(),
            Blessing => rite.target = actor.id(),
            Consecration => rite.item = first_item.as_ref()?.id.clone(),
            Service => rite.participants = 1,
            _ => {}
        }

        let detail = grace_in_words(ctx, &Form::of(&rite));
        let candidate = Candidate::new(ctx, &narration::key(form), Magic::Rite(rite)).in_group(ctx, "rite", "rite");
        Some(Candidate { detail, ..candidate.with_open_fields(open_fields(form)).main() })
    };
    Ok(FORMS.into_iter().filter_map(candidate).collect())
}

/// What a form takes, and for a request the circumstances that a priest can arrange.
fn open_fields(form: RiteForm) -> &'static [&'static str] {
    match form {
        QuickPrayer => &["trait", "ceremony", "sacrifice", "incense", "sung"],
        Blessing => &["item", "target", "ceremony", "sacrifice", "incense", "sung"],
        LesserRequest | Invocation => &["text", "cost", "participants", "ceremony", "sacrifice", "incense", "sung"],
        Consecration => &["item", "ceremony", "sacrifice", "incense", "sung"],
        Service => &["participants"],
        SilentDevotion | Unspecified => &[],
    }
}

fn grace_in_words(ctx: &Context, form: &Form) -> String {
    let (least, most) = (*form.cost.start(), *form.cost.end());
    let key = if least == most { "can-grace" } else { "can-grace-between" };
    let args = Args::default().number("least", least).number("most", most);
    if form.is_request() { ctx.narrator().say(key, &args) } else { String::new() }
}
