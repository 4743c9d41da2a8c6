//! Paying for what a character does with the actions of their turn.

use std::borrow::Cow;

use crate::games::phase_six::prelude::*;

/// What something costs in a fight. Outside a fight it is free.
pub(crate) struct ActionCost {
    /// What is being paid for. An unfinished action is continued only by one with the same key.
    pub key: Cow<'static, str>,
    actions: i32,
    /// What rules call it.
    action: Action,
    pub manner: Manner,
    /// Whether it may be paid off over several turns.
    is_long: bool,
}

impl ActionCost {
    /// For something that is done on one's own turn, standing still.
    pub(crate) fn new(key: impl Into<Cow<'static, str>>, actions: i32) -> Self {
        Self { key: key.into(), actions, action: Action::Other, manner: Manner::Unspecified, is_long: false }
    }

    /// Takes the `manner` field of a command.
    pub(crate) fn in_manner(self, manner: i32) -> Result<Self> {
        Ok(Self { manner: input::known("manner", manner)?, ..self })
    }

    pub(crate) fn of(self, action: Action) -> Self {
        Self { action, ..self }
    }

    pub(crate) fn long(self) -> Self {
        Self { is_long: true, ..self }
    }

    /// The key of a long action is stored on the stance, which others can read. So when the dice are secret, the key
    /// is cut down to the kind of action and its cost. An action that is under way keeps the key that it began with.
    pub(crate) fn unnamed_if_secret(self, ctx: &Context, who: &Who, kind: &str) -> Result<Self> {
        let unnamed = format!("{kind} {}", self.actions);
        let under_way = actions::stance(ctx, who)?.unfinished.clone();
        let is_unnamed = under_way == unnamed || (ctx.dice_viewers().drawn && under_way != self.key);
        Ok(if is_unnamed { Self { key: unnamed.into(), ..self } } else { self })
    }

    /// Checks that the character may act now, and pays. Returns false for a long action that is not finished yet.
    pub(crate) fn pay(&self, ctx: &mut Context, who: &Who) -> Result<bool> {
        conditions::require_able(ctx, who)?;
        rules::passive::require_allowed(ctx, who, self.action)?;
        if self.manner == Manner::Walking {
            walk(ctx, who)?;
        }
        if !fight::includes(ctx, who)? {
            return Ok(true);
        }

        fight::require_turn_or_reaction(ctx, who, self.manner == Manner::Reaction)?;
        if self.manner == Manner::Reaction && self.action != Action::Defend && !fight::is_turn_of(ctx, who)? {
            fight::require_reaction_in_order(ctx, who)?;
        }
        let stance = actions::stance(ctx, who)?;
        if !stance.full_auto.is_empty() && self.key != full_auto_key(&stance.full_auto) {
            refuse_unless_forced!(ctx, who, "FULL_AUTO", name = who.name);
        }

        let paid_before = if stance.unfinished == self.key { stance.progress } else { 0 };
        drop(stance);
        self.spend_actions(ctx, who, paid_before)
    }

    /// Takes as many of the actions that are still due as the character has. Returns whether that finishes it.
    fn spend_actions(&self, ctx: &mut Context, who: &Who, paid_before: i32) -> Result<bool> {
        let due = (self.total() + rules::passive::extra_cost(ctx, who, self.action)?).max(0) - paid_before;
        ctx.note_cost(due.max(0))?;

        let left = tracks::get(ctx, who, ACTIONS_LEFT)?.value;
        let is_short = left < due && (left == 0 || !self.is_long);
        if is_short {
            refuse_unless_forced!(
                ctx,
                who,
                "NO_ACTION_LEFT.takes-actions-who",
                cost = due,
                name = who.name,
                left = left
            );
        }

        let paid = tracks::adjust(ctx, who, ACTIONS_LEFT, -due.max(0))?;
        let is_done = is_short || paid >= due;
        self.update_stance(ctx, who, (!is_done).then_some(paid_before + paid))?;
        if !is_done {
            ctx.tell(Report::about("deed-begun", who).number("actions", due - paid))?;
        }
        Ok(is_done)
    }

    /// Walking takes an action even if what is done on the way takes none.
    fn total(&self) -> i32 {
        if self.manner == Manner::Walking { self.actions.max(1) } else { self.actions }
    }

    /// Notes how far an unfinished action has got. Whatever costs an action ends recoil and precise aim.
    fn update_stance(&self, ctx: &mut Context, who: &Who, progress: Option<i32>) -> Result<()> {
        actions::edit_stance(ctx, who, |stance| {
            stance.unfinished = progress.map(|_| self.key.to_string()).unwrap_or_default();
            stance.progress = progress.unwrap_or(0);
            if self.total() > 0 {
                stance.shots = 0;
                stance.precision = 0;
            }
        })
    }

    pub(crate) fn add_walking_penalty(&self, ctx: &Context, check: &mut Check) {
        if self.manner == Manner::Walking {
            check.minimum("walking", edition::of(ctx).walking_penalty);
        }
    }
}

fn walk(ctx: &mut Context, who: &Who) -> Result<()> {
    rules::passive::require_allowed(ctx, who, Action::Move)?;
    actions::require_standing(ctx, who)?;
    let metres = actions::metres(ctx, who, WALK)?;
    ctx.tell(Report::about("moved", who).word("movement", WALK).number("metres", metres))?;
    actions::leave_position(ctx, who)
}

/// The key of the only action that is open to someone who has begun full auto with this weapon.
pub(crate) fn full_auto_key(weapon: &str) -> String {
    format!("full-auto {weapon}")
}

/// Pays for an ability, or for a roll on an attack table.
pub(crate) fn pay(ctx: &mut Context, who: &Who, action: Action, actions: i32) -> Result<()> {
    ActionCost::new("ability", actions).of(action).pay(ctx, who).map(drop)
}

/// Whether a combatant has the actions for something, and no rule forbids it.
pub(crate) fn can_pay(ctx: &Context, who: &Who, action: Action, actions: i32) -> Result<bool> {
    let left = tracks::get(ctx, who, ACTIONS_LEFT)?.value;
    Ok(left >= actions + rules::passive::extra_cost(ctx, who, action)?
        && conditions::can_act(ctx, who)?
        && rules::passive::forbidding(ctx, who, action)?.is_none())
}
