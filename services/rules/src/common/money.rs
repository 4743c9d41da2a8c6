//! Paying and receiving money.

use crate::common::prelude::*;

pub(crate) fn pay(ctx: &mut Context, pay: &Pay) -> Result<()> {
    let amount = input::money("amount", pay.amount)?;
    if amount == 0.0 {
        refuse!(InvalidArgument, "MISSING_FIELD.give-value-amount");
    }

    if pay.character.trim().is_empty() {
        ctx.caller.require_gm_to("hand-out-money")?;
        input::required("target", &pay.target)?;
    } else {
        let who = lookup::find_own(ctx, &pay.character)?;
        spend(ctx, &who, amount)?;
    }

    if pay.target.trim().is_empty() {
        return Ok(());
    }
    let target = lookup::find(ctx, &pay.target)?;
    adjust(ctx, &target, amount, "money-received")
}

pub(super) fn can_pay(ctx: &Context, who: &Who, amount: f64) -> Result<bool> {
    Ok(amount <= ctx.part::<Gear>(who)?.money)
}

pub(super) fn spend(ctx: &mut Context, who: &Who, amount: f64) -> Result<()> {
    let money = ctx.part::<Gear>(who)?.money;
    if !can_pay(ctx, who, amount)? {
        let [money, amount] = [money, amount].map(|sum| Words::labelled(sum, &in_words(ctx, sum)));
        refuse_unless_forced!(ctx, who, "NO_MONEY", name = who.name, money = money, amount = amount);
    }
    adjust(ctx, who, -amount.min(money), "money-paid")
}

pub(crate) fn adjust(ctx: &mut Context, who: &Who, by: f64, kind: &str) -> Result<()> {
    let money = (ctx.part::<Gear>(who)?.money + by).clamp(0.0, input::MAX_MONEY);
    let money = input::money("money", money)?;
    ctx.change(who, |gear: &mut Gear| gear.money = money)?;
    ctx.tell(Report::sheet(kind, who).word("amount", in_words(ctx, by.abs())).word("money", in_words(ctx, money)))
}

/// An amount with the table's currency.
pub(super) fn in_words(ctx: &Context, amount: f64) -> String {
    format!("{} {}", ctx.narrator().decimal(amount), ctx.settings.currency()).trim().to_owned()
}
