//! All that one command reads and changes. Its parts have files of their own: `records`, `parts`, `roster`, `caller`,
//! `events`, `visibility`, `steps` and `mode`.

use std::{any::Any, cell::OnceCell, collections::BTreeSet, rc::Rc};

use dreadtable_proto::{
    Refusal, Result,
    records::{CHARACTER, under},
    steps::{Action, Step},
    v1::{Audience, Outcome, Role, Roll, Scene, Scoring, Seat, Settings},
};

use super::{
    caller::Caller,
    events::Report,
    mode::Mode,
    narration::Narrator,
    parts::{MAX_CHARACTERS, Who, known_to},
    reads::Reads,
    records::{Origin, Records},
    roster::Roster,
    ruleset::Ruleset,
    settings,
    visibility::{self, narrow_to_viewers},
};
use crate::{
    base::{
        budget::{Budget, cost},
        input,
        refusals::Phrase,
    },
    dice::{DiceStream, Roller},
};

/// Refuses by a rule of the game, unless the GM forces the command. It takes the context, the character, and then what
/// `refusal!` takes after its code.
macro_rules! refuse_unless_forced {
    ($ctx:expr, $who:expr, $($refusal:tt)*) => {{
        let refusal = refusal!(FailedPrecondition, $($refusal)*);
        $ctx.refuse_unless_forced($who, refusal)?
    }};
}

/// Past these, a command that could go on stops where it can. Its dice have a hard limit of twice that.
const BUSY_EVENTS: usize = 1500;
const BUSY_DICE: usize = 5000;
const BUSY_STEPS: usize = 4000;
const MAX_SEAT_BYTES: usize = 2048;
const NO_SEED: &[u8] = &[0; 32];

/// What comes with a call besides its scene.
#[derive(Clone, Copy)]
pub(crate) struct Call<'a> {
    /// The first is played where no settings name one.
    pub games: &'static [Ruleset],
    pub origin: Origin,
    pub budget: &'a Budget,
    /// Given if the caller wants to know what the answer rests on.
    pub reads: Option<&'a Reads>,
    /// For a query: takes the place of the scene's seat, so that several seats can share one scene.
    pub asker: Option<&'a Seat>,
}

pub(crate) struct Context<'a> {
    /// Without its asker, who has no part in the other scenes that the rules may make up.
    pub call: Call<'a>,
    pub caller: Caller,
    pub records: Records<'a>,
    pub settings: Rc<Settings>,
    /// The version that the table will have after the command.
    pub version: u32,
    /// The action that the command begins or goes on with.
    pub action: Action,
    /// Whether the command answers a prompt of an earlier one.
    pub is_resuming: bool,
    /// Steps that were added since the last one was performed, first to last.
    pub next_steps: Vec<Step>,
    /// The lane of the step that is being performed.
    pub lane: String,
    /// The number of the chain that it is part of, or 0.
    pub(super) chain: u32,
    /// How many steps the command has performed.
    pub(super) steps_done: usize,
    /// While wounds are being taken: whether a rule may heal their victim if they bring them down.
    pub may_get_up: bool,
    /// Whether a sheet is being worked out again for the sake of its passive rules.
    pub is_refreshing_sheet: bool,
    /// The game's starter pack, once it has been looked up.
    pub starter_pack: OnceCell<&'static dyn Any>,
    /// The index of the table's packs, once it has been built.
    pub pack_index: OnceCell<Rc<dyn Any>>,
    /// The events so far, and what the keeper of the records is asked to do.
    pub outcome: Outcome,
    pub(super) scene: &'a Scene,
    /// The seat as it was given. `caller` may have other rights for a while.
    pub(super) sender: Option<&'a Seat>,
    pub(super) game: &'static Ruleset,
    pub(super) narrator: Narrator,
    pub(super) mode: Mode,
    pub(super) dice: DiceStream<'a>,
    /// Whether the dice of the moment are the GM's secret, whoever sent the command.
    pub(super) is_secret: bool,
    pub(super) roster: Roster,
    pub(super) relies_on: BTreeSet<String>,
}

impl<'a> Context<'a> {
    pub(crate) fn for_command(scene: &'a Scene, call: Call<'a>) -> Result<Self> {
        if scene.seat.as_ref().is_some_and(|seat| !matches!(seat.role(), Role::Gm | Role::Player)) {
            refuse!(PermissionDenied, "SPECTATOR.spectator-only-watches");
        }
        Self::with_seed(scene, call, &scene.seed)
    }

    /// Any seat may ask a query, and it has none of the table's dice.
    pub(crate) fn for_query(scene: &'a Scene, call: Call<'a>) -> Result<Self> {
        Self::with_seed(scene, call, NO_SEED)
    }

    fn with_seed(scene: &'a Scene, call: Call<'a>, seed: &[u8]) -> Result<Self> {
        if call.origin == Origin::Untrusted {
            check_untrusted(scene)?;
        }
        Self::with_records(scene, call, seed, Records::new(&scene.records, call))
    }

    /// The table as it was given, for trying something out on behalf of the same seat.
    pub(super) fn fresh_copy(&self) -> Result<Self> {
        Self::for_query(self.scene, self.with_asker())
    }

    fn with_asker(&self) -> Call<'a> {
        Call { asker: self.sender, ..self.call }
    }

    /// Makes a query's copy of the table as it was at first. It keeps what it has decoded and looked up.
    pub(super) fn start_over(&mut self) -> Result<()> {
        self.revert();
        let records = std::mem::replace(&mut self.records, Records::new(&self.scene.records, self.call));
        let fresh = Self::with_records(self.scene, self.with_asker(), NO_SEED, records)?;
        *self = Self {
            roster: std::mem::take(&mut self.roster),
            pack_index: std::mem::take(&mut self.pack_index),
            ..fresh
        };
        Ok(())
    }

    fn with_records(scene: &'a Scene, call: Call<'a>, seed: &[u8], records: Records<'a>) -> Result<Self> {
        let settings = settings::of_scene(scene, &records, call.games)?;
        let game = Ruleset::find(call.games, settings.game());
        let sender = call.asker.or(scene.seat.as_ref());
        let caller = Caller::of(scene, sender);
        let veil = visibility::of_command(&caller.seat, input::known("visibility", scene.visibility)?);
        let dice = DiceStream::new(seed, scene.version, &scene.faces, &scene.sources)?;
        if caller.is_forcing {
            caller.require_gm()?;
        }

        Ok(Self {
            call: Call { asker: None, ..call },
            caller,
            records,
            narrator: game.narrator(settings::language(&settings)),
            settings,
            version: scene.version,
            action: Action { number: scene.version, veil: Some(veil), ..Action::default() },
            is_resuming: false,
            next_steps: Vec::new(),
            lane: String::new(),
            chain: 0,
            steps_done: 0,
            may_get_up: false,
            is_refreshing_sheet: false,
            starter_pack: OnceCell::new(),
            pack_index: OnceCell::new(),
            outcome: Outcome::default(),
            scene,
            sender,
            game,
            mode: Mode::Play,
            dice,
            is_secret: false,
            roster: Roster::default(),
            relies_on: BTreeSet::new(),
        })
    }

    pub(crate) fn game(&self) -> &'static Ruleset {
        self.game
    }

    pub(crate) fn narrator(&self) -> Narrator {
        self.call.budget.count(cost::SENTENCE);
        self.narrator
    }

    /// The rest of the command plays by these.
    pub(crate) fn use_settings(&mut self, settings: Settings) {
        self.game = Ruleset::find(self.call.games, settings.game());
        self.narrator = self.game.narrator(settings::language(&settings));
        self.settings = Rc::new(settings);
        self.starter_pack.take();
    }

    pub(crate) fn is_busy(&self) -> bool {
        self.outcome.events.len() > BUSY_EVENTS || self.dice.rolled > BUSY_DICE || self.steps_done > BUSY_STEPS
    }

    /// Whether the command is so near its hard limits that no more effects are applied.
    pub(crate) fn is_overloaded(&self) -> bool {
        self.outcome.events.len() > 2 * BUSY_EVENTS
            || 2 * self.dice.rolled > 3 * BUSY_DICE
            || self.steps_done > 2 * BUSY_STEPS
    }

    /// Does what a rule brings about with the rights of the GM, whoever sent the command.
    pub(crate) fn as_gm<T>(&mut self, work: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        let role = std::mem::replace(&mut self.caller.seat.role, Role::Gm.into());
        let was_acting = std::mem::replace(&mut self.caller.is_acting_as_gm, true);
        let done = work(self);
        self.caller.seat.role = role;
        self.caller.is_acting_as_gm = was_acting;
        done
    }

    /// One of some things at random, by no die.
    pub(crate) fn draw_lots<'t, T>(&mut self, things: &'t [T]) -> Option<&'t T> {
        things.get(self.dice.lot(things.len().max(1)))
    }

    /// Refuses by a rule of the game, unless the GM forces the command: then the log says so.
    pub(crate) fn refuse_unless_forced(&mut self, who: &Who, refusal: Refusal) -> Result<()> {
        if !self.caller.is_forcing {
            return Err(refusal.with("forceable", true));
        }
        if let Mode::Trial { has_thrown: false, overruled, .. } = &mut self.mode {
            overruled.push(refusal.clone());
        }
        let rule = self.narrator().label("rule", refusal.reason.to_lowercase().replace('_', "-"));
        self.tell(Report::effect("forced", who).word("reason", &refusal.reason).fill("rule", rule))
    }

    /// Whether the GM has asked to be warned of harm that they may have overlooked. Forcing the command overrides it.
    pub(crate) fn is_cautious(&self) -> bool {
        self.scene.cautious && self.caller.is_gm() && !self.caller.is_forcing && !self.caller.is_acting_as_gm
    }

    /// The dice for one roll. Faces are never asked for a character that the sender must not know of.
    pub(crate) fn roller(&mut self, who: Option<&Who>, purpose: &str) -> Roller<'_, 'a> {
        if self.mode.is_simulation() {
            return self.dice.roller(&Audience::nobody(), None);
        }
        let audience =
            narrow_to_viewers(&self.dice_viewers(), who.map_or_else(Audience::everyone, |who| known_to(who)));
        let asked_as = match who {
            Some(who) => self.caller.knows(who).then(|| format!("{purpose} ({})", who.name)),
            None => Some(purpose.to_owned()),
        };
        let asked_as = asked_as.filter(|_| !self.is_secret || self.caller.is_gm());
        let asked_as =
            asked_as.filter(|_| !self.caller.is_acting_as_gm || self.sender.is_none_or(|it| it.role() == Role::Gm));
        self.dice.roller(&audience, asked_as)
    }

    pub(crate) fn new_id(&mut self) -> String {
        self.dice.new_id()
    }

    pub(crate) fn new_roll(&mut self, who: Option<&Who>, label: String, scoring: Scoring) -> Roll {
        let character = who.map(|who| who.id.clone()).unwrap_or_default();
        Roll { id: self.new_id(), character, label, scoring: scoring.into(), ..Roll::default() }
    }

    /// Adds a step to the action, to follow the one being performed and those that it has added.
    pub(crate) fn then(&mut self, step: Step) {
        self.next_steps.push(Step { chain: self.chain, ..step });
    }

    /// Keeps an earlier change of this record from being undone while this command stands.
    pub(crate) fn rely_on(&mut self, id: &str) {
        self.relies_on.insert(id.to_owned());
    }

    pub(crate) fn rely_on_character(&mut self, who: &Who) {
        if !self.mode.is_simulation() {
            self.rely_on(&format!("{CHARACTER}{}", who.id));
        }
    }

    /// Finds the record `<prefix><character>/<id>`, if the sender may see it.
    pub(crate) fn find_seen<T: prost::Name + Default + 'static>(
        &self,
        prefix: &str,
        id: &str,
    ) -> Result<Option<(String, Rc<T>)>> {
        let Some(record) = self.records.find_given(prefix, id, &self.caller.seat) else { return Ok(None) };
        Ok(self.records.get(record)?.map(|body| (record.to_owned(), body)))
    }
}

/// What is copied into every event, or has an event each, must be no larger than at a table of ours.
fn check_untrusted(scene: &Scene) -> Result<()> {
    input::at_most(Phrase("characters-at-a-table"), under(&scene.records, CHARACTER).count(), MAX_CHARACTERS)?;
    let seat_bytes = scene.seat.as_ref().map_or(0, prost::Message::encoded_len);
    input::at_most(Phrase("bytes-in-a-seat"), seat_bytes, MAX_SEAT_BYTES)
}
