//! What a character can do now. The game names candidates, and each is tried on the real rules.

use crate::common::prelude::*;
use crate::engine::{
    candidates::{Candidate, Prominence, Target},
    settings,
    trials::{Trials, Verdict},
};

pub(crate) fn list(ctx: &Context, list: &ListActions) -> Result<ActionList> {
    let who = lookup::find_own(ctx, &list.character)?;
    let hooks = &ctx.game().actions;
    let is_fighting = fight::includes(ctx, &who)?;
    let actions_left = hooks.left.filter(|_| is_fighting).map(|left| left(ctx, &who)).transpose()?;

    let mut trials = Trials::new(ctx)?;
    let mut candidates = (hooks.candidates)(trials.table(), &who)?;
    candidates.retain(|it| is_of_use(ctx, it));

    let mut judge = Judge {
        trials: &mut trials,
        death: conditions::require_alive(ctx, &who).err(),
        has_costs: actions_left.is_some(),
        is_brief: list.brief,
    };
    let actions = candidates.into_iter().map(|it| judge.offer(it)).collect::<Result<_>>()?;
    Ok(ActionList { actions, actions_left: actions_left.unwrap_or_default(), rests_on: Vec::new() })
}

/// Leaves out a verb that this table lacks, and an action with nobody and nothing to aim it at.
fn is_of_use(ctx: &Context, candidate: &Candidate) -> bool {
    let verb = ctx.game().verb(&(candidate.command)(String::new()));
    verb.is_some_and(|verb| verb.require_open(ctx).is_ok())
        && (candidate.target_field.is_empty() || !candidate.targets.is_empty())
}

fn command_for(candidate: &Candidate, target: &str) -> Command {
    Command { family: Some((candidate.command)(target.to_owned())) }
}

fn holds_for_any_target(refusal: &Refusal) -> bool {
    ["NOT_YOUR_TURN", "NO_ACTION_LEFT"].contains(&refusal.reason.as_str()) && is_forceable(refusal)
}

fn is_forceable(refusal: &Refusal) -> bool {
    refusal.metadata.contains_key("forceable")
}

fn explained(ctx: &Context, refusal: &Refusal) -> ActionRefusal {
    let language = settings::language(&ctx.settings);
    ActionRefusal {
        reason: refusal.reason.clone(),
        message: refusal.message.clone(),
        localized_message: ctx.game().localize(refusal.clone(), language).localized_message(),
        metadata: refusal.metadata.clone(),
    }
}

/// Turns the candidates of one character into offers.
struct Judge<'t, 'q, 'a> {
    trials: &'t mut Trials<'q, 'a>,
    /// The dead are offered nothing, not even what the rules let anyone note down at any time.
    death: Option<Refusal>,
    has_costs: bool,
    is_brief: bool,
}

impl Judge<'_, '_, '_> {
    fn offer(&mut self, candidate: Candidate) -> Result<ActionOffer> {
        let mut keys: Vec<&str> = candidate.targets.iter().map(|it| it.key.as_str()).collect();
        if keys.is_empty() {
            keys.push("");
        }
        let verdicts = self.verdicts(&candidate, &keys)?;

        // The first legal target speaks for the action. With none, the likeliest does.
        let best = verdicts.iter().position(|it| it.refusal.is_none()).unwrap_or(0);
        let refusal = verdicts[best].refusal.as_ref();
        let cost = self.cost(&command_for(&candidate, keys[best]), &verdicts[best])?;
        let is_main = match candidate.prominence {
            Prominence::MainIfPossible => refusal.is_none(),
            other => other == Prominence::Main,
        };

        let command = command_for(&candidate, "");
        let mut offer = ActionOffer {
            key: candidate.key,
            label: candidate.label,
            detail: candidate.detail,
            group: candidate.group.to_owned(),
            group_label: self.trials.table().narrator().try_label("can", candidate.group).unwrap_or_default(),
            about: candidate.about,
            main: is_main,
            verb: command.verb().map(|verb| verb.name.clone()).unwrap_or_default(),
            command: Some(command),
            open_fields: candidate.open_fields.iter().map(ToString::to_string).collect(),
            cost,
            refusal: refusal.map(|it| explained(self.trials.table(), it)),
            target_field: candidate.target_field.to_owned(),
            untried_targets: candidate.untried_targets as i32,
            ..ActionOffer::default()
        };
        if !self.is_brief {
            add_targets(self.trials.table(), &mut offer, candidate.targets, &verdicts);
        }
        Ok(offer)
    }

    /// One for each target. A brief list stops once it is known whether there is a legal one.
    fn verdicts(&mut self, candidate: &Candidate, targets: &[&str]) -> Result<Vec<Verdict>> {
        let mut verdicts = Vec::new();
        for target in targets {
            let verdict = self.verdict(candidate, target)?;
            let is_enough = self.is_brief && verdict.refusal.as_ref().is_none_or(holds_for_any_target);
            verdicts.push(verdict);
            if is_enough {
                break;
            }
        }
        Ok(verdicts)
    }

    fn verdict(&mut self, candidate: &Candidate, target: &str) -> Result<Verdict> {
        match &self.death {
            Some(death) => Ok(Verdict { refusal: Some(death.clone()), cost: None }),
            None => self.trials.run(&command_for(candidate, target)),
        }
    }

    /// The cost in words. A command that is refused before it pays is tried again with force, to see what it would pay.
    fn cost(&mut self, command: &Command, verdict: &Verdict) -> Result<String> {
        let cost = match &verdict.refusal {
            _ if !self.has_costs => None,
            None => verdict.cost.or(Some(0)),
            Some(it) if verdict.cost.is_none() && is_forceable(it) => self.trials.cost_if_forced(command)?,
            Some(_) => verdict.cost,
        };
        let narrator = self.trials.table().narrator();
        Ok(cost.map(|cost| narrator.say("can-cost", &Args::default().number("cost", cost))).unwrap_or_default())
    }
}

/// Sorts the targets into the legal and the refused.
fn add_targets(ctx: &Context, offer: &mut ActionOffer, targets: Vec<Target>, verdicts: &[Verdict]) {
    let mut likely = Vec::new();
    for (Target { key, label, is_likely }, verdict) in targets.into_iter().zip(verdicts) {
        let Some(refusal) = verdict.refusal.as_ref().map(|it| explained(ctx, it)) else {
            likely.extend(is_likely.then(|| key.clone()));
            offer.targets.push(ActionTarget { key, label, refusal: None });
            continue;
        };
        let refusal = Some(refusal).filter(|it| offer.refusal.as_ref() != Some(it));
        offer.refused_targets.push(ActionTarget { key, label, refusal });
    }

    if likely.len() == 1 {
        offer.usual_target = likely.remove(0);
    }
}
