//! The forms that a rite can take, and which fields of a command each of them uses.

use std::ops::RangeInclusive;

use RiteForm::*;

use crate::common::traits::{find_trait, unknown_value};
use crate::games::phase_six::prelude::*;

pub(crate) const FORMS: [RiteForm; 7] =
    [QuickPrayer, Blessing, LesserRequest, Invocation, Consecration, SilentDevotion, Service];

pub(super) struct Form {
    /// All must succeed, one after the other.
    pub rolls: &'static [TraitKey<'static>],
    /// In grace. If there is a choice, it is the GM's.
    pub cost: RangeInclusive<i32>,
    pub seconds: u32,
}

impl Form {
    pub(super) fn of(rite: &Rite) -> Self {
        match rite.form() {
            QuickPrayer => Self { rolls: &[CHARM], cost: 2..=2, seconds: 3 },
            Blessing => Self { rolls: &[WILLPOWER, CHARM], cost: 5..=5, seconds: 5 * 60 },
            LesserRequest => Self { rolls: &[CHARM], cost: 2..=12, seconds: 15 * 60 },
            Invocation => Self { rolls: &[CHARM, CHARM, WILLPOWER], cost: 10..=25, seconds: 30 * 60 },
            Consecration => Self { rolls: &[CHARM, CHARM, CHARM, STRENGTH], cost: 7..=7, seconds: 2 * HOUR },
            SilentDevotion => Self { rolls: &[CHARM], cost: 0..=0, seconds: HOUR },
            Service | Unspecified => Self { rolls: &[], cost: 0..=0, seconds: 0 },
        }
    }

    /// Whether it asks something of the god, and so costs grace.
    pub(super) fn is_request(&self) -> bool {
        *self.cost.end() > 0
    }
}

/// Whether the GM has yet to say what the rite costs.
pub(super) fn awaits_cost(rite: &Rite) -> bool {
    let cost = Form::of(rite).cost;
    rite.cost == 0 && cost.start() != cost.end()
}

/// Checks a rite against its form, and gives it ids and keys in place of names.
pub(super) fn checked(ctx: &Context, who: &Who, given: &Rite) -> Result<Rite> {
    let form = input::known("form", given.form)?;
    require_fields_of_form(given, form)?;
    input::within("participants", given.participants, i32::from(form == Service)..=9999)?;
    input::within("priests", given.priests, 0..=99)?;
    input::within("difficulty", given.difficulty, MODIFIER)?;
    if input::within("cost", given.cost, AMOUNT)? > 0 {
        ctx.caller.require_gm_to("name-cost-request")?;
    }

    let mut rite = Rite { text: text::line("text", &given.text, 200)?, ..given.clone() };
    if form == QuickPrayer {
        rite.r#trait = attribute_or_skill(&*ctx.part(who)?, input::required("trait", &given.r#trait)?)?;
    }
    if form == Blessing && rite.item.trim().is_empty() && rite.target.trim().is_empty() && rite.text.is_empty() {
        refuse!(InvalidArgument, "MISSING_FIELD.give-blessed");
    }
    if form == Consecration || !rite.item.is_empty() {
        rite.item = gear::find(ctx, who, &given.item)?.id;
    }
    if !rite.target.is_empty() {
        rite.target.clone_from(&lookup::find(ctx, &given.target)?.id);
    }
    Ok(rite)
}

fn require_fields_of_form(rite: &Rite, form: RiteForm) -> Result<()> {
    let field = match form {
        Unspecified => refuse!(InvalidArgument, "MISSING_FIELD.give-value-field", field = Words::field("form")),
        _ if !rite.r#trait.is_empty() && form != QuickPrayer => "trait",
        _ if !rite.item.is_empty() && !matches!(form, Blessing | Consecration) => "item",
        _ if !rite.target.is_empty() && form != Blessing => "target",
        _ if rite.cost != 0 && !matches!(form, LesserRequest | Invocation) => "cost",
        _ if rite.participants != 0 && !matches!(form, LesserRequest | Invocation | Service) => "participants",
        _ => return input::not_both(("item", !rite.item.is_empty()), ("target", !rite.target.is_empty())),
    };
    refuse!(
        InvalidArgument,
        "CONFLICTING_FIELDS.form-takes-no",
        form = narration::choice(form),
        field = Words::field(field)
    );
}

/// Returns its key.
fn attribute_or_skill(sheet: &Sheet, name: &str) -> Result<String> {
    let (key, found) = find_trait(sheet, name).ok_or_else(|| unknown_value(name, sheet.traits.keys()))?;
    if !matches!(found.kind(), TraitKind::Attribute | TraitKind::Skill) {
        refuse!(InvalidArgument, "UNKNOWN_TRAIT.neither-attribute-nor", name = name);
    }
    Ok(key.clone())
}
