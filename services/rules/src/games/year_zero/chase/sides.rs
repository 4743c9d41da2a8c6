//! The two sides of a chase: who is on one, and who leads it.

use crate::games::year_zero::prelude::*;

const MAX_ON_A_SIDE: usize = 20;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Side {
    Prey,
    Pursuers,
}

impl Side {
    /// In the order in which they act.
    pub(super) const BOTH: [Self; 2] = [Self::Prey, Self::Pursuers];

    pub(super) fn of_step(step: &ChaseStep) -> Self {
        if step.prey { Self::Prey } else { Self::Pursuers }
    }

    pub(super) fn of_character(chase: &Chase, who: &Who) -> Option<Self> {
        Self::BOTH.into_iter().find(|side| side.get(chase).characters.contains(&who.id))
    }

    /// Of two things, the one that belongs to this side.
    pub(super) fn pick<T>(self, prey: T, pursuers: T) -> T {
        if self == Self::Prey { prey } else { pursuers }
    }

    pub(super) fn other(self) -> Self {
        self.pick(Self::Pursuers, Self::Prey)
    }

    /// The outcome of a chase that this side loses.
    pub(super) fn defeat(self) -> &'static str {
        self.pick("caught", "escaped")
    }

    pub(super) fn get(self, chase: &Chase) -> ChaseSide {
        self.pick(&chase.prey, &chase.pursuers).clone().unwrap_or_default()
    }

    pub(super) fn get_mut(self, chase: &mut Chase) -> &mut ChaseSide {
        self.pick(&mut chase.prey, &mut chase.pursuers).get_or_insert_default()
    }

    /// The last maneuver that it has revealed.
    pub(super) fn maneuver(self, chase: &Chase) -> ChaseManeuver {
        self.get(chase).maneuver()
    }

    /// The one who chooses and rolls for the side in this round.
    pub(super) fn leader(self, ctx: &Context, chase: &Chase) -> Result<Option<Who>> {
        ctx.by_id(&self.get(chase).leader)
    }

    /// The living on this side.
    pub(super) fn members(self, ctx: &Context, chase: &Chase) -> Result<Vec<Who>> {
        self.get(chase).characters.iter().filter_map(|id| find_living(ctx, id).transpose()).collect()
    }
}

/// The living on both sides.
pub(super) fn everyone(ctx: &Context, chase: &Chase) -> Result<Vec<Who>> {
    Ok([Side::Prey.members(ctx, chase)?, Side::Pursuers.members(ctx, chase)?].concat())
}

/// Those whom a field of the command names, with all who share a vehicle or a mount with them.
pub(super) fn find_members(ctx: &Context, field: &str, names: &[String]) -> Result<Vec<Who>> {
    input::required(field, names.first().map_or("", String::as_str))?;

    let mut found: Vec<Who> = Vec::new();
    for who in lookup::find_all(ctx, names)? {
        conditions::require_alive(ctx, &who)?;
        let conveyance = if vehicles::is_conveyance(&who) { Some(who.clone()) } else { riders::conveyance(ctx, &who)? };
        if let Some(hidden) = conveyance.iter().chain([&who]).find(|it| it.hidden) {
            refuse!(FailedPrecondition, "WRONG_TARGET.reveal-before-chase", name = hidden.name);
        }
        let all = conveyance.map_or(Ok(vec![who]), |it| riders::aboard(ctx, &it))?;
        found.extend(Vec::from_iter(all.into_iter().filter(|it| !it.hidden && !found.contains(it))));
    }
    input::at_most(Phrase("yz-characters-on-a-side"), found.len(), MAX_ON_A_SIDE).map(|()| found)
}

/// A character's Mobility, with the Maneuverability of what they steer. `None` for a passenger, and for one who cannot
/// move.
fn pace(ctx: &Context, who: &Who) -> Result<Option<i32>> {
    let bonus = match (riders::conveyance(ctx, who)?, riders::steered(ctx, who)?) {
        (None, _) => 0,
        (_, Some(it)) if vehicles::stoppage(ctx, &it)?.is_none() => driving::maneuverability(ctx, &it)?,
        _ => return Ok(None),
    };
    Ok(conditions::can_act(ctx, who)?.then_some(traits::value(ctx, who, MOBILITY)? + bonus))
}

/// The slowest of those who run, ride or drive, who is the one to lead their side.
pub(super) fn slowest(ctx: &Context, members: &[Who]) -> Result<Option<Who>> {
    let mut paces = Vec::new();
    for who in members {
        paces.extend(pace(ctx, who)?.map(|pace| (who, pace)));
    }
    Ok(paces.into_iter().min_by_key(|(_, pace)| *pace).map(|(who, _)| who.clone()))
}

/// Takes those off a side who can neither move nor be driven by someone who can.
pub(super) fn leave_the_stopped_behind(ctx: &mut Context, chase: &mut Chase, side: Side) -> Result<()> {
    for who in &side.members(ctx, chase)? {
        let mover = riders::conveyance(ctx, who)?.map_or(Ok(Some(who.clone())), |it| riders::driver(ctx, &it))?;
        if slowest(ctx, mover.as_slice())?.is_none() {
            side.get_mut(chase).characters.retain(|id| *id != who.id);
            ctx.tell(Report::about("left-behind", who))?;
        }
    }
    Ok(())
}
