//! Standing orders: the answers that a character gives to prompts without being asked.

use crate::common::prelude::*;

fn open_kinds<'a>(ctx: &'a Context) -> impl Iterator<Item = &'a PromptDef> {
    ctx.game().prompts().filter(|it| ctx.caller.is_gm() || !it.is_for_the_gm())
}

fn answers(ctx: &Context, kind: &PromptDef) -> Vec<Choice> {
    let narrator = ctx.narrator();
    let answer = |key: &&str| {
        let family = if narrator.try_label(kind.labels, key).is_some() { kind.labels } else { "option" };
        let mut option = prompts::choice_from(narrator, family, key);

        // Answers that differ only in a direction, an animal or the like share one sentence.
        if option.about.is_empty() {
            option.about = narrator.try_label("about-orders-for", kind.key).unwrap_or_default();
        }
        option
    };
    ["ask", "default"].iter().chain(kind.orders).map(answer).collect()
}

/// The kinds for which an order of the sender's would have an effect.
pub(crate) fn list(ctx: &Context) -> Vec<PromptKind> {
    let described = |kind: &PromptDef| PromptKind {
        key: kind.key.to_owned(),
        label: ctx.narrator().label("orders-for", kind.key),
        options: answers(ctx, kind),
    };
    open_kinds(ctx).filter(|kind| kind.asked != Asked::AlwaysOfTheGm).map(described).collect()
}

pub(super) fn set(ctx: &mut Context, set: &SetOrders) -> Result<()> {
    let who = lookup::find_own(ctx, &set.character)?;
    let kinds: Vec<&PromptDef> = open_kinds(ctx).collect();

    let mut orders = StandingOrders { character: who.id.clone(), automatic: set.automatic, ..Default::default() };
    for (given, option) in &set.answers {
        let Some(kind) = kinds.iter().find(|kind| text::same_key(kind.key, given)) else {
            let refusal = refusal!(InvalidArgument, "UNKNOWN_PROMPT_KIND", kind = given);
            return Err(refusal.suggest(given, kinds.iter().map(|kind| kind.key)));
        };
        orders.answers.insert(kind.key.to_owned(), prompts::offered(&answers(ctx, kind), option)?.key.clone());
    }

    ctx.change(&who, |record| *record = orders)?;
    ctx.tell(Report::only("orders-set", Some(&who), Audience::gm_and(&who.owner)))
}
