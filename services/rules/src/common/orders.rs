//! Standing orders: the answers that a character gives to prompts without being asked.

use crate::common::prelude::*;

pub(super) fn set(ctx: &mut Context, set: &SetOrders) -> Result<()> {
    let who = lookup::find_own(ctx, &set.character)?;
    let kinds: Vec<&PromptDef> = ctx.game().prompts().filter(|it| ctx.caller.is_gm() || !it.is_for_the_gm()).collect();

    let mut orders = StandingOrders { character: who.id.clone(), automatic: set.automatic, ..Default::default() };
    for (given, option) in &set.answers {
        let Some(kind) = kinds.iter().find(|kind| text::same_key(kind.key, given)) else {
            let refusal = refusal!(InvalidArgument, "UNKNOWN_PROMPT_KIND", kind = given);
            return Err(refusal.suggest(given, kinds.iter().map(|kind| kind.key)));
        };
        let keys = ["ask", "default"].iter().chain(kind.orders);
        let known: Vec<_> = keys.map(|key| prompts::choice(ctx.narrator(), key)).collect();
        orders.answers.insert(kind.key.to_owned(), prompts::offered(&known, option)?.key.clone());
    }

    ctx.change(&who, |record| *record = orders)?;
    ctx.tell(Report::only("orders-set", Some(&who), Audience::gm_and(&who.owner)))
}
