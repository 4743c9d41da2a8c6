//! The table as one command sees and changes it.

mod cast;
mod news;
mod records;
mod trial;
mod untrusted;
mod veil;

use std::{
    cell::{OnceCell, RefCell},
    collections::BTreeSet,
    rc::Rc,
};

pub(crate) use cast::{Part, Who, controllers, known_to, sheet_readers};
use dreadtable_proto::{
    Refusal, Result,
    records::{CHARACTER, under},
    refuse,
    steps::{Action, Step},
    v1::{Audience, Event, Odds, Outcome, Role, Scene, Seat, Settings, Undo, Veil},
};
pub(crate) use news::News;
pub(crate) use records::Origin;
use records::Records;
pub(crate) use veil::behind;

use crate::{
    budget::{Budget, cost},
    characters::MAX_CHARACTERS,
    content::LoadedPacks,
    dice::{Cup, Hand},
    fight,
    game::{self, Game},
    input,
    narration::Narrator,
    settings,
    simulator::Trial,
};

/// Refuses by a rule of the game, which the GM can force: `object!(table, who, "REASON", "text {name}", name = ...)`.
macro_rules! object {
    ($table:expr, $who:expr, $($refusal:tt)*) => {{
        let objection = dreadtable_proto::refusal!(FailedPrecondition, $($refusal)*);
        $table.object($who, objection)?
    }};
}
pub(crate) use object;

/// Past these, a command that could go on stops where it can. Its dice have a hard limit of twice that.
const BUSY_EVENTS: usize = 1500;
const BUSY_DICE: usize = 5000;
const MAX_SEAT_BYTES: usize = 2048;

pub(crate) struct Table<'a> {
    pub records: Records<'a>,
    pub settings: Rc<Settings>,
    /// Who sent the command.
    pub seat: Seat,
    pub version: u32,
    /// The action that the command begins or goes on with.
    pub action: Action,
    /// Whether the command answers a prompt of an earlier one.
    pub is_resuming: bool,
    /// Steps that were added since the last one was performed, first to last.
    pub next_steps: Vec<Step>,
    /// The lane of the step that is being performed.
    pub lane: String,
    /// Whether the command is only played up to its first throw, for the odds.
    pub is_rehearsal: bool,
    pub foreseen: Option<Odds>,
    /// Until a pack is loaded or removed.
    pub loaded_packs: OnceCell<Rc<LoadedPacks>>,
    scene: &'a Scene,
    force: bool,
    /// Whether the dice of the moment are the GM's secret, whoever sent the command.
    is_secret: bool,
    cup: Cup<'a>,
    trial: Option<Trial>,
    events: Vec<Event>,
    /// All characters in their order, until one comes, changes or goes.
    cast: OnceCell<Vec<Who>>,
    places: RefCell<cast::Places>,
    /// The characters whose records have changed.
    touched: BTreeSet<String>,
    relies_on: BTreeSet<String>,
    undo: Option<Undo>,
    closes_evening: bool,
}

impl<'a> Table<'a> {
    pub(crate) fn new(scene: &'a Scene, origin: Origin, budget: &'a Budget) -> Result<Self> {
        if scene.seat.as_ref().is_some_and(|seat| !matches!(seat.role(), Role::Gm | Role::Player)) {
            refuse!(PermissionDenied, "SPECTATOR", "A spectator only watches. Ask the GM for a player's seat.");
        }
        Self::with_seed(scene, origin, budget, &scene.seed)
    }

    /// For a question, which any seat may ask and which has no dice of the table's.
    pub(crate) fn to_look_at(scene: &'a Scene, origin: Origin, budget: &'a Budget) -> Result<Self> {
        Self::with_seed(scene, origin, budget, &[0; 32])
    }

    /// A copy of the table as it was given, to rehearse a command on.
    pub(crate) fn rehearsal(&self) -> Result<Self> {
        Ok(Self { is_rehearsal: true, ..Self::to_look_at(self.scene, self.records.origin, self.records.budget)? })
    }

    fn with_seed(scene: &'a Scene, origin: Origin, budget: &'a Budget, seed: &[u8]) -> Result<Self> {
        let records = Records::new(&scene.records, origin, budget);
        if origin == Origin::Foreign {
            check_foreign(scene)?;
        }
        let seat = scene.seat.clone().unwrap_or(Seat { id: "gm".into(), name: "GM".into(), role: Role::Gm.into() });
        let settings = match records.get::<Settings>(settings::ID)? {
            Some(settings) if !scene.faces.is_empty() && !settings.physical_dice() => refuse!(
                FailedPrecondition,
                "PHYSICAL_DICE_OFF",
                "This table rolls its own dice. Leave out the faces, or have the GM turn on physicalDice."
            ),
            Some(settings) => settings,
            None => Rc::new(settings::from_defaults(&scene.settings.clone().unwrap_or_default())?),
        };
        let veil = veil::drawn_by(&seat, input::known("visibility", scene.visibility)?);
        let table = Self {
            cup: Cup::new(seed, scene.version, &scene.faces, &scene.sources)?,
            action: Action { number: scene.version, veil: Some(veil), ..Action::default() },
            version: scene.version,
            force: scene.force,
            records,
            settings,
            seat,
            scene,
            is_rehearsal: false,
            is_secret: false,
            foreseen: None,
            loaded_packs: OnceCell::new(),
            is_resuming: false,
            lane: String::new(),
            next_steps: Vec::new(),
            trial: None,
            events: Vec::new(),
            cast: OnceCell::new(),
            places: RefCell::default(),
            touched: BTreeSet::new(),
            relies_on: BTreeSet::new(),
            undo: None,
            closes_evening: false,
        };
        if table.force {
            table.gm_only()?;
        }
        Ok(table)
    }

    pub(crate) fn game(&self) -> &'static dyn Game {
        game::of(self.settings.game())
    }

    pub(crate) fn narrator(&self) -> Narrator {
        if self.trial.is_some() {
            Narrator::MUTE
        } else {
            self.records.budget.count(cost::SENTENCE);
            Narrator::new(self.settings.game(), self.settings.language())
        }
    }

    pub(crate) fn veil(&self) -> Veil {
        self.action.veil.clone().unwrap_or_default()
    }

    /// Keeps the rest of the action's dice to the GM, unless they are veiled already.
    pub(crate) fn draw_veil(&mut self) {
        if !self.veil().drawn {
            self.action.veil = Some(Veil { drawn: true, by_gm: true, ..Veil::default() });
        }
    }

    /// Does something behind the GM's screen, in the middle of an action that may be anyone's.
    pub(crate) fn secretly<T>(&mut self, deed: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        let veil = self.action.veil.replace(Veil { drawn: true, by_gm: true, ..Veil::default() });
        self.is_secret = true;
        let done = deed(self);
        (self.action.veil, self.is_secret) = (veil, false);
        done
    }

    pub(crate) fn is_busy(&self) -> bool {
        self.events.len() > BUSY_EVENTS || self.cup.rolled > BUSY_DICE
    }

    pub(crate) fn is_forced(&self) -> bool {
        self.force
    }

    pub(crate) fn is_gm(&self) -> bool {
        self.seat.role() == Role::Gm
    }

    pub(crate) fn gm_only(&self) -> Result<()> {
        self.gm_may("do that")
    }

    pub(crate) fn gm_may(&self, deed: &str) -> Result<()> {
        if !self.is_gm() {
            refuse!(PermissionDenied, "GM_ONLY", "Only the GM can {deed}.", deed = deed);
        }
        Ok(())
    }

    /// Refuses by a rule of the game, unless the GM forces the command: then the log says so.
    pub(crate) fn object(&mut self, who: &Who, objection: Refusal) -> Result<()> {
        if !self.force {
            return Err(objection.with("forceable", true));
        }
        let rule = self.narrator().label("rule", &objection.reason.to_lowercase().replace('_', "-"));
        self.tell(News::effect("forced", who).word("reason", &objection.reason).fill("rule", rule))
    }

    /// The dice for one roll. Faces are never asked for a character that the sender must not know of.
    pub(crate) fn hand(&mut self, who: Option<&Who>, purpose: &str) -> Hand<'_, 'a> {
        if self.trial.is_some() {
            return self.cup.hand(&Audience::nobody(), None);
        }
        let audience = behind(&self.veil(), who.map_or_else(Audience::everyone, |who| known_to(who)));
        let asked_as = match who {
            Some(who) => self.knows(who).then(|| format!("{purpose} ({})", who.name)),
            None => Some(purpose.to_owned()),
        };
        let asked_as = asked_as.filter(|_| !self.is_secret || self.is_gm());
        self.cup.hand(&audience, asked_as)
    }

    pub(crate) fn new_id(&mut self) -> String {
        self.cup.new_id()
    }

    /// Adds a step to the action, to follow the one being performed and those that it has added.
    pub(crate) fn then(&mut self, step: Step) {
        self.next_steps.push(step);
    }

    /// Says that this command must not outlive the record as it now is.
    pub(crate) fn rely_on(&mut self, id: &str) {
        self.relies_on.insert(id.to_owned());
    }

    pub(crate) fn rely_on_character(&mut self, who: &Who) {
        if self.trial.is_none() {
            self.rely_on(&format!("{CHARACTER}{}", who.id));
        }
    }

    /// Finds the record `<prefix><character>/<id>`, if the sender may see it.
    pub(crate) fn find_seen<T: prost::Name + Default + 'static>(
        &self,
        prefix: &str,
        id: &str,
    ) -> Result<Option<(String, Rc<T>)>> {
        let Some(record) = self.records.find_given(prefix, id, &self.seat) else { return Ok(None) };
        Ok(self.records.get(record)?.map(|body| (record.to_owned(), body)))
    }

    /// Rules has no past to go back to, so it only narrates. The keeper of the records does the rest.
    pub(crate) fn ask_to_undo(&mut self, undo: Undo) -> Result<()> {
        self.undo = Some(undo);
        self.tell(News::public("undone"))
    }

    pub(crate) fn ask_to_close_evening(&mut self) -> Result<()> {
        self.closes_evening = true;
        self.tell(News::public("evening-closed"))
    }

    pub(crate) fn finish(mut self) -> Result<Outcome> {
        self.cup.check_empty()?;
        fight::show(&mut self)?;
        let (changed, removed) = self.records.changes();
        self.relies_on.extend(self.touched.iter().map(|id| format!("{CHARACTER}{id}")));
        self.relies_on.retain(|id| !changed.contains_key(id) && !removed.contains(id));
        let relies_on = self.relies_on.into_iter().collect();
        Ok(Outcome {
            events: self.events,
            changed,
            removed,
            action: self.action.number,
            relies_on,
            undo: self.undo,
            needs: Vec::new(),
            drawn: self.cup.drawn(),
            closes_evening: self.closes_evening,
        })
    }
}

/// What is copied into every event, or has an event each, must be no larger than at a table of ours.
fn check_foreign(scene: &Scene) -> Result<()> {
    input::at_most("characters at a table", under(&scene.records, CHARACTER).count(), MAX_CHARACTERS)?;
    let seat_bytes = scene.seat.as_ref().map_or(0, prost::Message::encoded_len);
    input::at_most("bytes in a seat", seat_bytes, MAX_SEAT_BYTES)
}
