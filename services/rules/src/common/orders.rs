//! Standing orders: the answers that a character gives to prompts without being asked.

use dreadtable_proto::{
    Result, refusal, text,
    v1::{Audience, SetOrders, StandingOrders},
};

use super::lookup;
use crate::engine::{
    context::Table,
    definitions::{OrdersBy, PromptDef},
    events::News,
    prompts,
};

pub(super) fn set(table: &mut Table, set: &SetOrders) -> Result<()> {
    let who = lookup::find_own(table, &set.character)?;
    let may_order = |kind: &&PromptDef| match kind.orders_by {
        OrdersBy::Owner => true,
        OrdersBy::Gm => table.caller.is_gm(),
        OrdersBy::Nobody => false,
    };
    let kinds: Vec<&PromptDef> = table.game().prompts().filter(may_order).collect();

    let mut orders = StandingOrders { character: who.id.clone(), automatic: set.automatic, ..Default::default() };
    for (given, option) in &set.answers {
        let Some(kind) = kinds.iter().find(|kind| text::same_key(kind.key, given)) else {
            let refusal =
                refusal!(InvalidArgument, "UNKNOWN_PROMPT_KIND", "No prompt is of the kind \"{kind}\".", kind = given);
            return Err(refusal.suggest(given, kinds));
        };
        let keys = ["ask", "default"].iter().chain(kind.orders);
        let known: Vec<_> = keys.map(|key| prompts::choice(table.narrator(), key)).collect();
        orders.answers.insert(kind.key.to_owned(), prompts::offered(&known, option)?.key.clone());
    }

    table.change(&who, |record| *record = orders)?;
    table.tell(News::only("orders-set", Some(&who), Audience::gm_and(&who.owner)))
}
