//! The Year Zero horror game.

mod actions;
mod archetypes;
mod attack;
mod attempt;
mod blow;
mod cards;
mod chase;
mod growth;
mod harm;
mod hazards;
mod healing;
mod injuries;
mod journey;
mod kit;
mod maneuvers;
mod movement;
mod odds;
mod panic;
mod pool;
mod sheet;
mod specialties;
mod stress;
mod tactics;
mod throws;
mod unseen;
mod vehicles;
mod zones;

pub(crate) use archetypes::list as archetypes;
use dreadtable_proto::{
    Refusal, Result, refuse,
    steps::{Step, YearZeroTask, step, year_zero_task::Task},
    v1::{
        character_command::Verb as Character, combat_command::Verb as Combat, command::Family, gm_command::Verb as Gm,
        horror_command::Verb as Horror, roll_command::Verb as Rolling, *,
    },
};

use crate::{
    conditions::DEAD,
    game::{Game, Moment, Place},
    narration::Args,
    prompts::{self, Asked, Question, Reply},
    rolls, steps,
    table::{Table, Who},
};

/// The book gives spans; these are their upper ends, and a quarter of a day.
const ROUND: u32 = 10;
const STRETCH: u32 = 600;
const SHIFT: u32 = 6 * 3600;
const DAY: u32 = 4 * SHIFT;
const WEEK: u32 = 7 * DAY;

pub(crate) struct YearZero;

fn settings(table: &Table) -> YearZeroSettings {
    table.settings.year_zero.unwrap_or_default()
}

/// All that follows from one deed stays in its lane, whoever it happens to, and so keeps its order.
fn step(table: &Table, who: &Who, task: Task) -> Step {
    let mut step = steps::of(who, step::Task::YearZero(YearZeroTask { task: Some(task) }.into()));
    if !table.lane.is_empty() {
        step.lane.clone_from(&table.lane);
    }
    step
}

fn then(table: &mut Table, who: &Who, task: Task) {
    table.then(step(table, who, task));
}

/// A step that is about nobody, and waits for all before it.
fn then_for_all(table: &mut Table, task: Task) {
    table.then(Step { task: Some(step::Task::YearZero(YearZeroTask { task: Some(task) }.into())), ..Step::default() });
}

fn task_of(step: &Step) -> Option<&Task> {
    match &step.task {
        Some(step::Task::YearZero(inner)) => inner.task.as_ref(),
        _ => None,
    }
}

fn stance(table: &Table, who: &Who) -> Result<YearZeroStance> {
    Ok(table.part::<Stance>(who)?.year_zero.clone().unwrap_or_default())
}

fn adjust(table: &mut Table, who: &Who, change: impl FnOnce(&mut YearZeroStance)) -> Result<()> {
    table.change(who, |stance: &mut Stance| change(stance.year_zero.get_or_insert_default()))
}

/// The id of the character whom they have just crept up on, if any.
fn stalked(table: &Table, who: &Who) -> Result<Option<String>> {
    let stance = stance(table, who)?;
    Ok((crate::clock::now(table)? < stance.stalks_until).then_some(stance.stalking).filter(|id| !id.is_empty()))
}

/// A chase, a journey and who is aboard what are on everyone's records, so nobody in them can be hidden.
fn must_not_give_away(table: &Table, who: &Who) -> Result<()> {
    use vehicles::riders;
    let shows = match who.hidden {
        true if who.conveyance() == Conveyance::Unspecified => {
            chase::includes(table, who)? || journey::includes(table, who)?
        }
        true => riders::aboard(table, who)?.iter().any(|rider| !rider.hidden),
        false => riders::conveyance(table, who)?.is_some_and(|it| it.hidden),
    };
    if shows {
        refuse!(
            FailedPrecondition,
            "IN_PLAIN_SIGHT",
            "Nobody in a chase or on a journey can be hidden, and no vehicle while one who is not is aboard."
        );
    }
    Ok(())
}

/// A question whose sentence is `ask-<kind>`, and whose first option is its default.
fn ask(
    table: &Table,
    who: &Who,
    kind: &'static str,
    args: Args,
    options: Vec<Choice>,
    asked: Asked,
) -> Option<Question> {
    let text = table.narrator().say(&["ask-", kind].concat(), &args.text("who", &who.name));
    Some(Question { kind, text, default: options.first()?.key.clone(), options, asked })
}

fn choices(table: &Table, keys: &[&str]) -> Vec<Choice> {
    keys.iter().map(|key| prompts::choice(table.narrator(), key)).collect()
}

fn labelled(key: impl ToString, label: impl ToString) -> Choice {
    Choice { key: key.to_string(), label: label.to_string(), takes_text: false }
}

impl Game for YearZero {
    fn key(&self) -> &'static str {
        "year-zero"
    }

    fn own_fields(&self) -> &'static [&'static str] {
        &[
            "Horror.situation stress supernatural",
            "Calm.helper",
            "Advance.skill specialty teacher",
            "FirstAid.injury care",
            "Move.zone engage climb dark",
            "Act.slow",
            "Aim.telescopic",
            "Item.bonus wear supply food backpack at_hand fishing tent",
            "Weapon.damage reach rate_of_fire scope targeting",
            "Armour.rating metal",
            "Foe.stress supernatural specialties",
        ]
    }

    fn command(&self, table: &mut Table, family: &Family) -> Result<bool> {
        match family {
            Family::Roll(roll) => match &roll.verb {
                Some(Rolling::Supply(supply)) => kit::supply(table, supply),
                Some(Rolling::Help(help)) => attempt::offer_help(table, help),
                _ => return Ok(false),
            },
            Family::Combat(combat) => match &combat.verb {
                Some(Combat::Attack(attack)) => attack::attack(table, attack),
                Some(Combat::Hit(hit)) => harm::hit(table, hit),
                Some(Combat::Wound(wound)) => harm::wound(table, wound),
                Some(Combat::Heal(heal)) => healing::heal(table, heal),
                Some(Combat::FirstAid(aid)) => healing::first_aid(table, aid),
                Some(Combat::Move(go)) => movement::go(table, go),
                Some(Combat::Sneak(sneak)) => movement::sneak(table, sneak),
                Some(Combat::BreakDoor(door)) => movement::break_door(table, door),
                Some(Combat::SetMap(map)) => zones::set_map(table, map),
                Some(Combat::Place(place)) => zones::place(table, place),
                Some(Combat::Exchange(exchange)) => cards::exchange(table, exchange),
                Some(Combat::Ready(ready)) => kit::ready(table, ready),
                Some(Combat::Reload(reload)) => kit::reload(table, reload),
                Some(Combat::UseItem(used)) => actions::use_item(table, used),
                Some(Combat::Act(act)) => actions::act(table, act),
                Some(Combat::Aim(aim)) => actions::aim(table, aim),
                Some(Combat::SetCover(set)) => actions::seek_cover(table, set),
                Some(Combat::Overwatch(watch)) => actions::overwatch(table, watch),
                Some(Combat::Expose(expose)) => hazards::expose(table, expose),
                Some(Combat::Extinguish(it)) => hazards::fire::extinguish(table, it),
                Some(Combat::Board(board)) => vehicles::riders::board(table, board),
                Some(Combat::Alight(alight)) => vehicles::riders::alight(table, alight),
                Some(Combat::StartEngine(start)) => vehicles::riders::start_engine(table, start),
                _ => return Ok(false),
            },
            Family::Horror(horror) => match &horror.verb {
                Some(Horror::Confront(confront)) => stress::confront(table, confront),
                Some(Horror::Stress(give)) => stress::give(table, give),
                Some(Horror::Calm(calm)) => stress::calm(table, calm),
                Some(Horror::Panic(call)) => panic::call_for(table, call),
                _ => return Ok(false),
            },
            Family::Character(character) => match &character.verb {
                Some(Character::Rest(rest)) => stress::rest(table, rest),
                Some(Character::SetPersonality(set)) => growth::set_personality(table, set),
                Some(Character::Advance(advance)) => growth::advance(table, advance),
                Some(Character::Repair(repair)) => kit::repair(table, repair),
                Some(Character::ShareSupply(share)) => kit::share(table, share),
                Some(Character::AddVehicle(add)) => vehicles::add(table, add),
                _ => return Ok(false),
            },
            Family::Chase(ChaseCommand { verb: Some(verb) }) => chase::command(table, verb),
            Family::Journey(JourneyCommand { verb: Some(verb) }) => journey::command(table, verb),
            Family::Gm(gm) => match &gm.verb {
                Some(Gm::NextAct(act)) => growth::next_act(table, act),
                Some(Gm::EndSession(end)) => growth::end_session(table, end),
                _ => return Ok(false),
            },
            _ => return Ok(false),
        }?;
        Ok(true)
    }

    fn create(&self, table: &mut Table, who: &Who, create: &CreateCharacter) -> Result<()> {
        sheet::create(table, who, create)
    }

    fn create_foe(&self, table: &mut Table, who: &Who, foe: &Foe) -> Result<()> {
        sheet::create_foe(table, who, foe)
    }

    fn horror(&self, table: &Table, given: &dreadtable_proto::v1::Horror) -> Result<dreadtable_proto::v1::Horror> {
        stress::complete(table, given)
    }

    fn tactics(&self) -> Option<&'static dyn crate::simulator::Tactics> {
        Some(&Self)
    }

    fn traits(&self) -> Vec<&'static str> {
        sheet::traits().map(|(key, ..)| key).collect()
    }

    fn afflictions(&self) -> Vec<&'static str> {
        [actions::PRONE].into_iter().chain(hazards::CONDITIONS).chain(panic::EFFECTS).collect()
    }

    fn tidy(&self, table: &mut Table) -> Result<()> {
        for who in table.touched()? {
            unseen::forget(table, &who)?;
            must_not_give_away(table, &who)?;
        }
        journey::refresh(table)
    }

    fn forget_hidden(&self, table: &mut Table) -> Result<()> {
        unseen::forget_everywhere(table)
    }

    fn heaviest_gift(&self) -> Option<f64> {
        Some(kit::HEAVY)
    }

    fn leaves(&self, table: &mut Table, who: &Who) -> Result<()> {
        vehicles::riders::put_all_out(table, who)?;
        journey::leave_behind(table, who)?;
        chase::drop_out(table, who)
    }

    fn gear_changed(&self, table: &mut Table, who: &Who) -> Result<()> {
        kit::settle(table, who)
    }

    fn affect(&self, table: &mut Table, who: &Who, effect: &Effect, wounds: i32, heals: i32) -> Result<()> {
        vehicles::must_not_be_one(who)?;
        stress::shift(table, who, effect.stress)?;
        effect.hits.iter().for_each(|hits| harm::loose(table, who, hits));
        healing::mend(table, who, heals)?;
        harm::damage(table, who, wounds)
    }

    fn set_values(&self, table: &mut Table, who: &Who, set: &SetValues) -> Result<()> {
        vehicles::set_figures(table, who, &set.values)?;
        if vehicles::is_vehicle(who) { Ok(()) } else { sheet::set(table, who, &set.values) }
    }

    fn helpless(&self) -> &'static [&'static str] {
        use hazards::sickness::{ASLEEP, PARALYSED};
        &[DEAD, harm::BROKEN, panic::CATATONIC, injuries::PARALYSIS, PARALYSED, ASLEEP]
    }

    fn check(&self, table: &mut Table, who: Option<&Who>, check: &RollCheck) -> Result<Option<Roll>> {
        if check.group.is_some() {
            refuse!(FailedPrecondition, "NOT_IN_THIS_GAME", "year-zero has no group rolls; name helpers.");
        }
        match who {
            Some(who) => attempt::called_for(table, who, check),
            None => pool::bare(table, check),
        }
        .map(|()| None)
    }

    fn why_not(&self, roll: &Roll, option: &str) -> Option<Refusal> {
        pool::why_not(roll, option)
    }

    fn next_due(&self, table: &Table, who: &Who) -> Result<Option<u32>> {
        healing::next_due(table, who)
    }

    fn fall_due(&self, table: &mut Table, who: &Who) -> Result<()> {
        healing::fall_due(table, who)
    }

    fn options(&self, table: &Table, who: &Who, roll: &Roll) -> Result<Vec<Choice>> {
        pool::options(table, who, roll)
    }

    fn spend(&self, table: &mut Table, who: &Who, roll: &mut Roll, option: &str) -> Result<()> {
        pool::spend(table, who, roll, option)
    }

    fn odds_after(&self, table: &Table, roll: &Roll, option: &str) -> Result<Odds> {
        odds::after(table, roll, option)
    }

    fn conditions(&self, _: &Table) -> Vec<&'static str> {
        let own = [DEAD, harm::BROKEN, actions::GRAPPLED, actions::GRAPPLING, actions::SKIDDING, vehicles::LAME];
        self.afflictions().into_iter().chain(own).chain(injuries::keys()).chain(vehicles::conditions()).collect()
    }

    fn horrors(&self, table: &Table) -> Vec<ReadyHorror> {
        stress::situations(table)
    }

    fn specialties(&self, table: &Table) -> Vec<Choice> {
        specialties::all(table)
    }

    fn set_condition(&self, table: &mut Table, who: &Who, key: &str, level: i32, ends_at: Option<u32>) -> Result<()> {
        harm::set_condition(table, who, key, level, ends_at)
    }

    fn initiative(
        &self,
        table: &mut Table,
        fight: &Initiative,
        fighters: &[Who],
        draw: &CardDraw,
    ) -> Result<Vec<Place>> {
        for who in fighters {
            vehicles::must_not_be_one(who)?;
            chase::must_spare(table, who)?;
        }
        cards::draw(table, fight, fighters, draw)
    }

    fn conceals_initiative(&self, table: &Table) -> bool {
        settings(table).hidden_initiative()
    }

    fn at(&self, table: &mut Table, who: &Who, moment: Moment) -> Result<()> {
        actions::at(table, who, moment)
    }

    fn prompt_kinds(&self) -> &'static [(&'static str, &'static [&'static str])] {
        &[
            (rolls::SPEND, &["push", "push-all", "survival-point", rolls::KEEP]),
            ("specialty", &["none"]),
            ("hardened", &["keep", "reroll"]),
            ("block", &["block", "dodge", "none"]),
            ("overwatch", &["fire", "none"]),
            ("guard", &["dive", "none"]),
            ("second-wind", &["rise", "none"]),
            ("autofire", &["none"]),
            ("ammo", &["damage"]),
            ("card", &[]),
            ("injury", &[]),
            (chase::MANEUVER, &["flee", "pursue", "hide", "block", "cut-off", "stand-and-shoot", "other"]),
            ("cancel", &["go-on", "cancel"]),
            ("shot", &["none"]),
            ("catch", &["none"]),
            ("meal", &["go-hungry", "eat-plants", "eat-meat"]),
        ]
    }

    fn question(&self, table: &Table, who: &Who, step: &Step) -> Result<Option<Question>> {
        match task_of(step) {
            _ if table.has(who, DEAD)? => Ok(None),
            Some(Task::Attempt(attempt)) if step.roll.is_none() => Ok(attempt::question(table, who, attempt)),
            Some(Task::Panic(chain)) => panic::question(table, who, chain),
            Some(Task::DropItem(())) => panic::what_is_dropped(table, who),
            Some(Task::Card(cards)) => Ok(cards::question(table, who, cards)),
            Some(Task::Blow(blow)) => blow::question(table, who, blow),
            Some(Task::Injury(wounding)) => Ok(injuries::question(table, who, wounding)),
            Some(Task::SecondWind(())) => healing::offer_second_wind(table, who),
            Some(Task::Chase(it)) => chase::question(table, who, it),
            Some(Task::Journey(it)) => journey::question(table, who, it),
            _ => Ok(None),
        }
    }

    fn perform(&self, table: &mut Table, who: &Who, step: Step, reply: Option<Reply>) -> Result<()> {
        let option = reply.map(|reply| reply.option).unwrap_or_default();
        let Some(step::Task::YearZero(own)) = step.task else { return Ok(()) };
        match own.task {
            // These go on for others, whatever has become of this character.
            Some(Task::Panic(chain)) => panic::advance(table, who, chain, &option),
            Some(Task::Blow(blow)) => blow::advance(table, who, blow, &option),
            Some(Task::Injury(wounding)) => injuries::advance(table, wounding, &option),
            _ if table.has(who, DEAD)? => Ok(()),
            Some(Task::Attempt(attempt)) => attempt::advance(table, who, attempt, step.roll.map(|roll| *roll), &option),
            Some(Task::DropItem(())) => panic::drop_item(table, who, &option),
            Some(Task::Card(_)) => cards::keep(table, who, &option),
            Some(Task::SecondWind(())) => healing::second_wind(table, who, &option),
            Some(Task::Due(key)) => healing::deal_with(table, who, &key),
            Some(Task::Peril(peril)) => hazards::perform(table, who, &peril, 0),
            Some(Task::Ride(ride)) => vehicles::perform(table, who, &ride, None),
            Some(Task::Chase(it)) => chase::perform(table, who, &it, &option, None),
            Some(Task::Journey(it)) => journey::perform(table, who, &it, &option, None),
            None => Ok(()),
        }
    }

    fn perform_for_all(&self, table: &mut Table, step: Step) -> Result<()> {
        match task_of(&step) {
            Some(Task::Chase(it)) => chase::perform_for_all(table, it),
            Some(Task::Journey(it)) => journey::perform_for_all(table, it),
            _ => Ok(()),
        }
    }
}
