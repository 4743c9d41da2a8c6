//! Plays an encounter many times through the rules, and counts what comes of it.

mod forecast;
mod run;
mod stage;

use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use dreadtable_proto::{
    Refusal, Result, dice, refuse,
    v1::{RulesServiceSimulateResponse as Simulated, Scene, Simulation, combat_command::Verb},
};
use forecast::Counts;
pub(crate) use run::{Fate, Trial};
use stage::Stage;

use crate::{
    budget::Budget,
    content, input,
    table::{Origin, Table, Who},
    workers::failed,
};

const USUAL_RUNS: i32 = 1000;
const MAX_RUNS: i32 = 1_000_000;

/// How a game's fighters behave when nobody plays them. `docs/simulator.md` states it.
pub(crate) trait Tactics {
    /// What the character does next on their turn, if anything. The rules must accept it.
    fn next_deed(&self, table: &Table, who: &Who, target: &Who) -> Result<Option<Verb>>;

    /// Whether they are out of the fight for good, though they are not helpless.
    fn has_fled(&self, _table: &Table, _who: &Who) -> Result<bool> {
        Ok(false)
    }
}

/// Is told how many runs are done, of how many, and says whether to go on.
pub(crate) type Watch<'w> = &'w (dyn Fn(u32, u32) -> bool + Sync);

enum Halt {
    Refused(Refusal),
    Needs(Vec<String>),
}

impl Halt {
    fn of(table: &Table, asked: &Simulation, refusal: Refusal) -> Self {
        let needs = content::needs(table, asked).ok().filter(|needs| !needs.is_empty());
        needs.map_or(Self::Refused(refusal), Self::Needs)
    }
}

impl From<Refusal> for Halt {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}

/// A run's dice depend on the seed and the run's number alone, so any number of threads counts the same.
fn seed_of(seed: u32, run: u32) -> [u8; 32] {
    dice::key(&seed.to_be_bytes(), b"simulation", run)
}

pub(crate) fn simulate(
    scene: &Scene,
    asked: &Simulation,
    origin: Origin,
    budget: &Budget,
    threads: usize,
    go_on: Watch,
) -> Result<Simulated> {
    let runs = input::within("runs", asked.runs, 0..=MAX_RUNS)?;
    let (runs, seed) = (if runs == 0 { USUAL_RUNS } else { runs }.unsigned_abs(), asked.seed());
    let played = Stage::set(scene, asked, origin, budget, &seed_of(seed, u32::MAX))
        .and_then(|stage| play(&stage, budget, seed, runs, threads, go_on).map(|counts| (stage, counts)));
    match played {
        Ok((_, counts)) if counts.runs == 0 => {
            refuse!(ResourceExhausted, "SIMULATION_TOO_COSTLY", "It was stopped before one run ended. Try fewer foes.")
        }
        Ok((stage, counts)) => Ok(Simulated { forecast: Some(counts.forecast(&stage, seed, runs)), needs: Vec::new() }),
        Err(Halt::Needs(needs)) => Ok(Simulated { forecast: None, needs }),
        Err(Halt::Refused(refusal)) => Err(refusal),
    }
}

fn play(stage: &Stage, budget: &Budget, seed: u32, runs: u32, threads: usize, go_on: Watch) -> Result<Counts, Halt> {
    let next = AtomicU32::new(0);
    let work = || {
        let (mut table, mut counts) =
            (Table::for_trials(&stage.scene, stage.origin, budget, stage.holds_back)?, Counts::default());
        while let Some(number) = Some(next.fetch_add(1, Relaxed)).filter(|number| *number < runs) {
            table.begin_trial(&seed_of(seed, number))?;
            match run::play(&mut table, stage, &|| go_on(number, runs)) {
                Ok(Some(ending)) => counts.note(&ending),
                Ok(None) => break,
                Err(_) if budget.is_over() => break,
                Err(refusal) => {
                    next.store(runs, Relaxed);
                    return Err(Halt::of(&table, &Simulation::default(), refusal));
                }
            }
        }
        Ok(counts)
    };
    std::thread::scope(|scope| {
        let others: Vec<_> = (1..threads.min(runs as usize)).map(|_| scope.spawn(work)).collect();
        others.into_iter().try_fold(work()?, |sum, thread| Ok(sum.plus(thread.join().map_err(|_| failed())??)))
    })
}
