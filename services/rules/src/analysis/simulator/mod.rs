//! Plays an encounter many times through the rules, and counts what comes of it.

mod forecast;
mod run;
mod setup;

use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use dreadtable_proto::{dice, v1::RulesServiceSimulateResponse as Response};

use self::{forecast::Counts, setup::Setup};
use crate::base::budget;
use crate::common::prelude::*;
use crate::engine::{context::Call, mode::Simulated};

const USUAL_RUNS: i32 = 1000;
const MAX_RUNS: i32 = 1_000_000;

/// Is told how many runs are done, of how many, and says whether to go on.
pub(crate) type GoOn<'w> = &'w (dyn Fn(u32, u32) -> bool + Sync);

/// Why there is no forecast.
enum Failure {
    Refused(Refusal),
    /// The caller is to send these records of its packs, and ask again.
    Needs(Vec<String>),
}

impl Failure {
    fn of(ctx: &Context, asked: &Simulation, refusal: Refusal) -> Self {
        let needs = packs::needs(ctx, asked).ok().filter(|needs| !needs.is_empty());
        needs.map_or(Self::Refused(refusal), Self::Needs)
    }
}

impl From<Refusal> for Failure {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}

/// A run's dice depend on the seed and the run's number alone, so any number of threads counts the same.
fn seed_of(seed: u32, run: u32) -> [u8; 32] {
    dice::key(&seed.to_be_bytes(), b"simulation", run)
}

pub(crate) fn simulate(scene: &Scene, asked: &Simulation, call: Call, threads: usize, go_on: GoOn) -> Result<Response> {
    let runs = input::within("runs", asked.runs, 0..=MAX_RUNS)?;
    let runs = if runs == 0 { USUAL_RUNS } else { runs }.unsigned_abs();
    let seed = asked.seed();

    let played = Setup::new(scene, asked, call, &seed_of(seed, u32::MAX))
        .and_then(|setup| play(&setup, call, seed, runs, threads, go_on).map(|counts| (setup, counts)));

    match played {
        Ok((_, counts)) if counts.runs == 0 => refuse!(ResourceExhausted, "SIMULATION_TOO_COSTLY"),
        Ok((setup, counts)) => Ok(Response { forecast: Some(counts.forecast(&setup, seed, runs)), needs: Vec::new() }),
        Err(Failure::Needs(needs)) => Ok(Response { forecast: None, needs }),
        Err(Failure::Refused(refusal)) => Err(refusal),
    }
}

fn play(setup: &Setup, call: Call, seed: u32, runs: u32, threads: usize, go_on: GoOn) -> Result<Counts, Failure> {
    let next = AtomicU32::new(0);
    let work = || play_some(setup, call, seed, runs, &next, go_on);
    std::thread::scope(|scope| {
        let others: Vec<_> = (1..threads.min(runs as usize)).map(|_| scope.spawn(work)).collect();
        others.into_iter().try_fold(work()?, |sum, thread| Ok(sum.plus(thread.join().map_err(|_| budget::failed())??)))
    })
}

/// One thread takes the next run until none is left. A refusal stops all threads.
fn play_some(
    setup: &Setup,
    call: Call,
    seed: u32,
    runs: u32,
    next: &AtomicU32,
    go_on: GoOn,
) -> Result<Counts, Failure> {
    let mut simulated = Simulated::new(&setup.scene, call, setup.holds_back)?;
    let mut counts = Counts::default();

    while let Some(number) = Some(next.fetch_add(1, Relaxed)).filter(|number| *number < runs) {
        simulated.begin_run(&seed_of(seed, number))?;
        match run::play(&mut simulated, setup, &|| go_on(number, runs)) {
            Ok(Some(ending)) => counts.note(&ending),
            Ok(None) => break,
            Err(_) if call.budget.is_over() => break,
            Err(refusal) => {
                next.store(runs, Relaxed);
                return Err(Failure::of(&simulated.ctx, &Simulation::default(), refusal));
            }
        }
    }
    Ok(counts)
}
