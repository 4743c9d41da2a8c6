//! Goes through a log from its start, and draws every face again.

use std::{collections::BTreeMap, ops::RangeInclusive};

use data_encoding::HEXLOWER_PERMISSIVE;
use dreadtable_proto::dice::{self, Stream};
use serde::Deserialize;

use super::log::{Commit, Log, Roll, SeedHash, SeedUse};

const OVERRIDES: [&str; 6] = ["overridden", "struck-off", "forced", "fright-replaced", "undone", "redone"];

/// The first thing that does not match.
type Fault = String;

#[derive(Default)]
pub(super) struct Report {
    pub checked: usize,
    pub waiting: usize,
    pub given: Vec<String>,
    pub overrides: Vec<String>,
    pub unseen: Vec<String>,
}

#[derive(Default)]
struct Verifier {
    report: Report,
    /// All of these are by the seed's number.
    secrets: BTreeMap<u32, Vec<u8>>,
    hashes: BTreeMap<u32, Vec<u8>>,
    /// How many faces have been accounted for.
    counts: BTreeMap<u32, u32>,
    /// Each face as it was first shown, by seed and number. A push shows some of them again.
    faces: BTreeMap<(u32, u32), (i32, RangeInclusive<i32>)>,
    /// The server keeps only so many commits, so a long log may begin after its seeds were promised.
    is_whole: bool,
}

fn bytes(hex: &str) -> Vec<u8> {
    HEXLOWER_PERMISSIVE.decode(hex.as_bytes()).unwrap_or_default()
}

pub(super) fn check(mut log: Log) -> Result<Report, Fault> {
    log.commits.sort_by_key(|commit| commit.version);
    let reveals = log.commits.iter().flat_map(|commit| &commit.reveals);
    let mut verifier = Verifier {
        secrets: reveals.map(|reveal| (reveal.seed, bytes(&reveal.secret))).collect(),
        is_whole: log.commits.first().is_some_and(|commit| commit.version == 1),
        ..Verifier::default()
    };
    for commit in &log.commits {
        verifier.commit(commit).map_err(|fault| format!("Version {}: {fault}", commit.version))?;
    }
    Ok(verifier.report)
}

impl Verifier {
    fn commit(&mut self, commit: &Commit) -> Result<(), Fault> {
        let rolls: Vec<(&str, &Roll)> =
            commit.events.iter().filter_map(|it| Some((&*it.text, it.roll.as_ref()?))).collect();
        commit.draws.iter().try_for_each(|draw| self.draw(draw, &rolls))?;
        for (text, roll) in rolls {
            let line = format!("Version {}: {text}", commit.version);
            let is_checked = self.compare(text, roll)?;
            self.report.unseen.extend((!is_checked).then(|| line.clone()));
            self.report.given.extend(roll.dice.iter().any(|die| die.given).then_some(line));
        }

        for (id, record) in &commit.changed {
            Roll::deserialize(&record.body.roll).map_or(Ok(true), |roll| self.compare(id, &roll))?;
            self.note_hashes(&record.body.seeds)?;
        }

        self.check_reveals(commit)?;

        let overrides = commit.events.iter().filter(|event| OVERRIDES.contains(&event.kind.as_str()));
        self.report.overrides.extend(overrides.map(|event| format!("Version {}: {}", commit.version, event.text)));
        Ok(())
    }

    fn note_hashes(&mut self, published: &[SeedHash]) -> Result<(), Fault> {
        for promise in published {
            if *self.hashes.entry(promise.seed).or_insert(bytes(&promise.hash)) != bytes(&promise.hash) {
                return Err(format!("seed {} is promised a second time, with another hash.", promise.seed));
            }
        }
        Ok(())
    }

    /// A revealed seed must have its published hash, and the log must hold every face that it gave.
    fn check_reveals(&mut self, commit: &Commit) -> Result<(), Fault> {
        for reveal in commit.reveals.iter().filter(|reveal| self.hashes.contains_key(&reveal.seed)) {
            self.revealed_seed(reveal.seed)?;
            let seen = self.counts.insert(reveal.seed, u32::MAX).unwrap_or(0);
            if seen != reveal.faces {
                return Err(format!(
                    "a roll is missing: seed {} gave {} faces, and the log has {seen}.",
                    reveal.seed, reveal.faces
                ));
            }
        }
        Ok(())
    }

    /// The seed, if it has been revealed. It is a fault if it does not have the published hash.
    fn revealed_seed(&self, seed: u32) -> Result<Option<&[u8]>, Fault> {
        match self.secrets.get(&seed) {
            Some(secret) if self.hashes.get(&seed).is_none_or(|hash| *hash != dice::hash(secret)) => {
                Err(format!("seed {seed} is not the one whose hash was published."))
            }
            secret => Ok(secret.map(Vec::as_slice)),
        }
    }

    /// Each face that a command drew must be in one of its rolls, and be the one that the seed gives.
    fn draw(&mut self, draw: &SeedUse, rolls: &[(&str, &Roll)]) -> Result<(), Fault> {
        let seed = draw.seed;
        let first_roll = rolls.first().map_or("", |it| it.0);
        if !self.hashes.contains_key(&seed) {
            let fault = format!("the hash of seed {seed} was not published before this roll: {first_roll}");
            return if self.is_whole { Err(fault) } else { Ok(()) };
        }
        let end = draw.first.saturating_add(draw.count);
        if self.counts.insert(seed, end).unwrap_or(0) != draw.first {
            return Err(format!("a roll is missing before this one, or is there twice: {first_roll}"));
        }

        let mut shown = BTreeMap::new();
        for (text, die) in rolls.iter().flat_map(|(text, roll)| roll.dice.iter().map(move |die| (text, die))) {
            for (number, face) in die.draws.iter().zip(&die.faces).filter(|_| die.seed == seed && !die.given) {
                shown.entry(*number).or_insert((*face, die.shows(), text));
            }
        }

        let mut stream =
            self.revealed_seed(seed)?.map(|secret| Stream::new(dice::key(secret, &bytes(&draw.nonce), draw.first)));
        for number in draw.first..end {
            let Some((face, shows, text)) = shown.remove(&number) else {
                return Err(format!("a roll or a die is missing: face {number} of seed {seed} is shown nowhere."));
            };
            match stream.as_mut().map(|stream| stream.face(shows.clone())) {
                Some(drawn) if drawn != face => {
                    return Err(format!("a die shows {face} where the seed gives {drawn}: {text}"));
                }
                Some(_) => self.report.checked += 1,
                None => self.report.waiting += 1,
            }
            self.faces.insert((seed, number), (face, shows));
        }
        Ok(())
    }

    /// Returns false if the roll has a die whose drawing this log does not hold.
    fn compare(&self, text: &str, roll: &Roll) -> Result<bool, Fault> {
        let mut is_checked = true;
        for die in &roll.dice {
            if !die.adds_up() {
                return Err(format!("a die's total is not that of its faces: {text}"));
            }
            if die.given {
                continue;
            }
            let is_unseen = !self.counts.contains_key(&die.seed) && !self.secrets.contains_key(&die.seed);
            if is_unseen || (!self.is_whole && !self.hashes.contains_key(&die.seed)) {
                is_checked = false;
                continue;
            }
            let drawn = die.draws.iter().map(|number| self.faces.get(&(die.seed, *number)).cloned());
            if !drawn.eq(die.faces.iter().map(|face| Some((*face, die.shows())))) {
                return Err(format!("a die shows a face that was not drawn for it: {text}"));
            }
        }
        Ok(is_checked)
    }
}
