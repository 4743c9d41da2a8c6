//! Sentences and labels in the table's language.

use compact_str::CompactString;
use dreadtable_proto::v1::{Die, DieKind, Modifier, Roll};
use fluent_bundle::FluentArgs;
use fluent_syntax::ast::PatternElement;
use smallvec::SmallVec;

use crate::base::{locales::Bundle, refusals::Words};

/// How an enum's value is spelled in the keys of sentences: `single-shot`.
pub(crate) fn key(value: impl std::fmt::Debug) -> String {
    heck::AsKebabCase(format!("{value:?}")).to_string()
}

/// An enum's value in a refusal: its key for programs, and for people the name that a form gives it.
pub(crate) fn choice(value: impl std::fmt::Debug) -> Words {
    Words::Field(key(value))
}

pub(crate) enum Arg {
    Number(i32),
    /// Text that programs get too.
    Word(CompactString),
    Text(CompactString),
}

/// The values for a sentence. Text stays text: Fluent never reads it as a pattern.
#[derive(Default)]
pub(crate) struct Args(SmallVec<[(&'static str, Arg); 2]>);

impl Args {
    pub(crate) fn push(&mut self, name: &'static str, value: Arg) {
        self.0.push((name, value));
    }

    pub(crate) fn number(mut self, name: &'static str, value: i32) -> Self {
        self.push(name, Arg::Number(value));
        self
    }

    pub(crate) fn text(mut self, name: &'static str, value: impl Into<CompactString>) -> Self {
        self.push(name, Arg::Text(value.into()));
        self
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = (&'static str, &Arg)> {
        self.0.iter().map(|(name, value)| (*name, value))
    }

    fn for_fluent(&self) -> FluentArgs<'_> {
        let mut args = FluentArgs::with_capacity(self.0.len());
        self.iter().for_each(|(name, value)| match value {
            Arg::Number(number) => args.set(name, *number),
            Arg::Word(text) | Arg::Text(text) => args.set(name, text.as_str()),
        });
        args
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Narrator(Option<&'static Bundle>);

impl Narrator {
    /// For play that nobody reads. Its sentences and labels are empty.
    pub(crate) const MUTE: Self = Self(None);

    pub(super) fn new(sentences: &'static Bundle) -> Self {
        Self(Some(sentences))
    }

    pub(crate) fn is_mute(self) -> bool {
        self.0.is_none()
    }

    fn try_say(self, key: &str, args: &Args) -> Option<String> {
        self.format(key, None, args)
    }

    /// A message's value, or one of its attributes.
    fn format(self, key: &str, attribute: Option<&str>, args: &Args) -> Option<String> {
        let bundle = self.0?;
        let message = bundle.get_message(key)?;
        let pattern = attribute.map_or(message.value(), |name| Some(message.get_attribute(name)?.value()))?;
        // Most are labels, which leave nothing to format.
        if let [PatternElement::TextElement { value }] = pattern.elements[..] {
            return Some(value.to_owned());
        }

        let args = args.for_fluent();
        let mut errors = Vec::new();
        let mut text = String::with_capacity(112);
        bundle.write_pattern(&mut text, pattern, Some(&args), &mut errors).ok()?;
        debug_assert!(errors.is_empty(), "{key}: {errors:?}");
        Some(text)
    }

    pub(crate) fn say(self, key: &str, args: &Args) -> String {
        if self.is_mute() {
            return String::new();
        }
        let text = self.try_say(key, args);
        debug_assert!(text.is_some(), "no sentence for {key}");
        text.unwrap_or_else(|| key.to_owned())
    }

    /// The short form of a roll's sentence. A sentence that lists no dice needs none.
    pub(crate) fn headline(self, key: &str, args: &Args) -> String {
        self.format(key, Some("headline"), args).unwrap_or_default()
    }

    pub(crate) fn phrase(self, key: &str) -> String {
        self.say(key, &Args::default())
    }

    /// The name of a trait, a track, a condition or the like, if the game has one of that key.
    pub(crate) fn try_label(self, family: &str, key: &str) -> Option<String> {
        self.0.and_then(|_| self.try_say(&(CompactString::new(family) + "-" + key), &Args::default()))
    }

    pub(crate) fn label(self, family: &str, key: impl AsRef<str>) -> String {
        let key = key.as_ref();
        if self.is_mute() { String::new() } else { self.try_label(family, key).unwrap_or_else(|| key.to_owned()) }
    }

    /// The label of an enum's value.
    pub(crate) fn label_of(self, family: &str, value: impl std::fmt::Debug) -> String {
        if self.is_mute() { String::new() } else { self.label(family, key(value)) }
    }

    /// "A, B and C".
    pub(crate) fn list(self, items: &[impl AsRef<str>]) -> String {
        let items: Vec<&str> = items.iter().map(AsRef::as_ref).collect();
        match items.split_last() {
            Some((last, rest)) if !rest.is_empty() => format!("{} {} {last}", rest.join(", "), self.phrase("and")),
            _ => items.concat(),
        }
    }

    pub(crate) fn decimal(self, number: f64) -> String {
        number.to_string().replace('.', &self.phrase("decimal-mark"))
    }

    /// A roll's label with its remark.
    pub(crate) fn title(self, roll: &Roll) -> String {
        if roll.remark.is_empty() {
            return roll.label.clone();
        }
        self.say("with-remark", &Args::default().text("label", &roll.label).text("remark", &roll.remark))
    }

    /// "4, 13 (6+6+1), bonus 2, [1]", where the last is left out of the total.
    pub(crate) fn dice(self, dice: &[Die]) -> String {
        if dice.is_empty() || self.is_mute() {
            return self.phrase("no-dice");
        }
        let die = |die: &Die| {
            let mut text = die.total.to_string();
            if die.faces.len() > 1 && die.kind() != DieKind::D66 {
                text += &format!(" ({})", die.faces.iter().map(i32::to_string).collect::<Vec<_>>().join("+"));
            }
            text.extend(die.exploded.then_some('!'));
            match die.kind() {
                _ if die.dropped || die.rerolled => format!("[{text}]"),
                DieKind::Bonus => format!("{} {text}", self.phrase("die-bonus")),
                DieKind::Destiny => format!("{} {text}", self.phrase("die-destiny")),
                _ => text,
            }
        };
        dice.iter().map(die).collect::<Vec<_>>().join(", ")
    }

    /// "Courage 5, Shocked -1": the modifiers that change one figure of a roll. The first is where it starts.
    pub(crate) fn reasons(self, modifiers: &[Modifier], figure: fn(&Modifier) -> i32) -> String {
        if self.is_mute() || modifiers.iter().filter(|modifier| figure(modifier) != 0).count() < 2 {
            return String::new();
        }
        let mut reasons = Vec::new();
        for modifier in modifiers.iter().filter(|modifier| figure(modifier) != 0) {
            let sign = if reasons.is_empty() || figure(modifier) < 0 { "" } else { "+" };
            reasons.push(format!("{} {sign}{}", modifier.label, figure(modifier)));
        }
        format!(" ({})", reasons.join(", "))
    }

    /// "1 day, 3 hours and 20 minutes".
    pub(crate) fn duration(self, seconds: u32) -> String {
        let parts = [
            ("days", seconds / 86_400),
            ("hours", seconds / 3600 % 24),
            ("minutes", seconds / 60 % 60),
            ("seconds", seconds % 60),
        ];
        let say = |&(unit, count): &(&str, u32)| self.say(unit, &Args::default().number("count", count as i32));
        self.list(&parts.iter().filter(|part| part.1 > 0).map(say).collect::<Vec<_>>())
    }
}
