//! Events: who may see one is decided where it is made.

use compact_str::CompactString;
use dreadtable_proto::{
    Result, locales,
    v1::{Audience, Event, Moment, Roll, Tracks, Veil},
};

use super::{
    context::Context,
    narration::{Arg, Args},
    parts::{Who, known_to, sheet_readers},
    visibility::narrow_to_viewers,
};

enum Reach {
    /// Everyone who knows of the character, whatever the visibility.
    Public,
    /// Dice and their outcome: those who may see the dice.
    Dice,
    /// A change that shows. Where the dice are secret, it is still told to those who may see the sheet.
    Effect,
    /// Only those who may see the sheet.
    Sheet,
    /// Those of them who saw the dice of an earlier action.
    Secret(Veil),
    Only(Audience),
}

/// An event that is yet to be told. Its kind is the key of its sentence.
#[must_use]
pub(crate) struct Report {
    reach: Reach,
    who: Option<Who>,
    other: Option<Who>,
    track: Option<CompactString>,
    kind: CompactString,
    args: Args,
    moment: Moment,
}

impl Report {
    fn new(kind: &str, reach: Reach, who: Option<&Who>) -> Self {
        let moment = Moment::Unspecified;
        Self { reach, who: who.cloned(), other: None, track: None, kind: kind.into(), args: Args::default(), moment }
    }

    pub(crate) fn public(kind: &str) -> Self {
        Self::new(kind, Reach::Public, None)
    }

    pub(crate) fn about(kind: &str, who: &Who) -> Self {
        Self::new(kind, Reach::Public, Some(who))
    }

    pub(crate) fn dice(kind: &str, who: Option<&Who>) -> Self {
        Self::new(kind, Reach::Dice, who)
    }

    pub(crate) fn effect(kind: &str, who: &Who) -> Self {
        Self::new(kind, Reach::Effect, Some(who))
    }

    /// A gain or a relief that stops at a track's limit. Its amount would give an NPC's values away.
    pub(crate) fn recovery(kind: &str, who: &Who) -> Self {
        if who.npc { Self::sheet(kind, who) } else { Self::effect(kind, who) }
    }

    pub(crate) fn sheet(kind: &str, who: &Who) -> Self {
        Self::new(kind, Reach::Sheet, Some(who))
    }

    pub(crate) fn secret(kind: &str, who: &Who, viewers: Veil) -> Self {
        Self::new(kind, Reach::Secret(viewers), Some(who))
    }

    pub(crate) fn only(kind: &str, who: Option<&Who>, audience: Audience) -> Self {
        Self::new(kind, Reach::Only(audience), who)
    }

    /// A second character. Those who do not know of them are not told.
    pub(crate) fn other(mut self, other: &Who) -> Self {
        self.other = Some(other.clone());
        self
    }

    pub(crate) fn number(mut self, name: &'static str, value: i32) -> Self {
        self.args.push(name, Arg::Number(value));
        self
    }

    pub(crate) fn word(mut self, name: &'static str, value: impl AsRef<str>) -> Self {
        self.args.push(name, Arg::Word(value.as_ref().into()));
        self
    }

    /// A part of the sentence that programs have no use for.
    pub(crate) fn fill(mut self, name: &'static str, value: impl Into<CompactString>) -> Self {
        self.args.push(name, Arg::Text(value.into()));
        self
    }

    /// Marks something grave, which takes the screen of the character's player.
    pub(crate) fn moment(self, moment: Moment) -> Self {
        Self { moment, ..self }
    }

    /// Adds where a track now stands, if all who are told may see the sheet.
    pub(crate) fn now(mut self, track: impl AsRef<str>) -> Self {
        self.track = Some(track.as_ref().into());
        self
    }
}

impl Context<'_> {
    pub(crate) fn tell(&mut self, report: Report) -> Result<()> {
        if self.is_unheard() { Ok(()) } else { self.narrate(report, None) }
    }

    /// For an event that costs something to put into words, in a part of the rules that simulations play.
    pub(crate) fn tell_with(&mut self, report: impl FnOnce() -> Report) -> Result<()> {
        if self.is_unheard() { Ok(()) } else { self.narrate(report(), None) }
    }

    /// Nobody reads the events of odds or of a trial.
    fn is_unheard(&self) -> bool {
        self.narrator.is_mute() || self.is_for_odds()
    }

    pub(crate) fn has_just_told(&self, kind: &str) -> bool {
        self.outcome.events.last().is_some_and(|event| event.kind == kind)
    }

    fn narrate(&mut self, report: Report, roll: Option<Roll>) -> Result<()> {
        let audience = self.audience_of(&report);
        let Report { who, other, track, kind, mut args, moment, .. } = report;
        debug_assert!(locales::is_event_kind(&kind), "{kind} is not in proto/event-kinds.txt");
        let mut event = Event { kind: kind.into(), roll, moment: moment.into(), ..Event::default() };
        for (name, value) in args.iter() {
            match value {
                Arg::Number(number) => drop(event.numbers.insert(name.to_owned(), *number)),
                Arg::Word(word) => drop(event.words.insert(name.to_owned(), word.to_string())),
                Arg::Text(_) => {}
            }
        }

        if let Some(other) = &other {
            event.other.clone_from(&other.id);
            args = args.text("other", &other.name);
        }
        if args.iter().all(|(name, _)| name != "who") {
            args = args.text("who", who.as_ref().map_or(&self.caller.seat.name, |who| &who.name));
        }
        let args = args.text("seat", &self.caller.seat.name);
        event.text = self.narrator.say(&event.kind, &args);
        if event.roll.is_some() {
            event.headline = self.narrator.headline(&event.kind, &args);
        }

        if let Some(who) = &who {
            event.character.clone_from(&who.id);
            if let Some(key) = track.filter(|_| audience == sheet_readers(who)) {
                self.add_track(&mut event, who, &key)?;
            }
        }
        event.audience = Some(audience);
        self.outcome.events.push(event);
        Ok(())
    }

    fn audience_of(&self, report: &Report) -> Audience {
        let known = report.who.as_deref().map_or_else(Audience::everyone, known_to);
        let mut readers = report.who.as_deref().map_or_else(Audience::everyone, sheet_readers);
        let viewers = self.dice_viewers();
        let audience = match &report.reach {
            Reach::Public => known,
            Reach::Dice => narrow_to_viewers(&viewers, known),
            Reach::Effect => {
                readers.widen(&narrow_to_viewers(&viewers, known));
                readers
            }
            Reach::Sheet => readers,
            Reach::Secret(viewers) => narrow_to_viewers(viewers, readers),
            Reach::Only(audience) => audience.within(&known),
        };

        // A GM who rolls for their own eyes knows of everyone.
        let other = report.other.as_ref().filter(|_| !(audience.without_gm && viewers.by_gm));
        other.map(|other| audience.within(&known_to(other))).unwrap_or(audience)
    }

    /// Ends an event's sentence with where a track now stands.
    fn add_track(&self, event: &mut Event, who: &Who, key: &str) -> Result<()> {
        let track = self.part::<Tracks>(who)?.tracks.get(key).cloned().unwrap_or_default();
        let narrator = self.narrator;
        let args = Args::default().text("track", narrator.label("track", key)).number("value", track.value);
        let sentence = match track.max.filter(|max| *max >= track.value) {
            Some(max) => narrator.say("track-now-of", &args.number("max", max)),
            None => narrator.say("track-now", &args),
        };
        event.numbers.insert("now".to_owned(), track.value);
        event.text = format!("{} {sentence}", event.text);
        Ok(())
    }

    /// Tells of a roll. Whoever rolled blind learns only that they did.
    pub(crate) fn tell_roll(&mut self, report: Report, roll: &Roll) -> Result<()> {
        if self.is_unheard() {
            return Ok(());
        }
        let who = report.who.clone();
        let blind = !narrow_to_viewers(&self.dice_viewers(), Audience::everyone()).admits(&self.caller.seat);
        if blind
            && !self.is_secret
            && who.as_ref().is_none_or(|who| self.caller.controls(who))
            && self.outcome.events.is_empty()
        {
            let sender = Audience { without_gm: true, ..Audience::gm_and(&self.caller.seat.id) };
            self.tell(Report::only("rolled-blind", who.as_ref(), sender).fill("label", &roll.label))?;
        }

        let title = self.narrator().title(roll);
        self.narrate(report.fill("label", title), Some(roll.clone()))
    }
}
