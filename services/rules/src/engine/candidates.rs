//! How a game declares what a character might want to do. A candidate says nothing of what is allowed or what it
//! costs, because `trials` learns that from the rules.

use dreadtable_proto::v1::command::Family;

use super::{context::Context, narration::Args, verbs::InFamily};

/// How many targets of one candidate are tried.
const MAX_TARGETS: usize = 20;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Prominence {
    Main,
    MainIfPossible,
    Other,
}

#[derive(Clone)]
pub(crate) struct Target {
    pub key: String,
    pub label: String,
    /// Whether the action is usually meant for such a target, as an attack is for an opponent.
    pub is_likely: bool,
}

/// The fields are those of `ActionOffer`.
pub(crate) struct Candidate {
    pub key: String,
    pub label: String,
    pub detail: String,
    pub group: &'static str,
    pub about: String,
    pub prominence: Prominence,
    pub open_fields: &'static [&'static str],
    pub target_field: &'static str,
    pub targets: Vec<Target>,
    pub untried_targets: usize,
    /// The command for a target's key, or for an empty one.
    pub command: Box<dyn Fn(String) -> Family>,
}

impl Candidate {
    /// One that needs no target. Its label is the sentence `can-<key>`.
    pub(crate) fn new(ctx: &Context, key: &str, verb: impl InFamily) -> Self {
        let command = verb.wrap();
        Self::with_command(ctx, key, Box::new(move |_| command.clone()))
    }

    /// One that is tried on each of the first targets. `verb` puts a target's key into the field that is named.
    pub(crate) fn aimed<V: InFamily>(
        ctx: &Context,
        key: &str,
        (target_field, targets): (&'static str, &[Target]),
        verb: impl Fn(String) -> V + 'static,
    ) -> Self {
        Self {
            target_field,
            targets: targets.iter().take(MAX_TARGETS).cloned().collect(),
            untried_targets: targets.len().saturating_sub(MAX_TARGETS),
            ..Self::with_command(ctx, key, Box::new(move |target| verb(target).wrap()))
        }
    }

    fn with_command(ctx: &Context, key: &str, command: Box<dyn Fn(String) -> Family>) -> Self {
        Self {
            key: key.to_owned(),
            label: ctx.narrator().label("can", key),
            detail: String::new(),
            group: "",
            about: String::new(),
            prominence: Prominence::Other,
            open_fields: &[],
            target_field: "",
            targets: Vec::new(),
            untried_targets: 0,
            command,
        }
    }

    /// Makes it the candidate for one item, spell or ability. Its label is then the sentence `can-<key>-named`.
    pub(crate) fn for_thing(self, ctx: &Context, id: &str, name: &str) -> Self {
        let label = ctx.narrator().say(&format!("can-{}-named", self.key), &Args::default().text("name", name));
        Self { key: format!("{}/{id}", self.key), label, ..self }
    }

    /// Makes it one of a set of choices, whose label is the sentence `can-<group>`. Its own texts are the sentences
    /// `<family>-<key>` and `about-<family>-<key>`.
    pub(crate) fn in_group(self, ctx: &Context, group: &'static str, family: &str) -> Self {
        let label = ctx.narrator().label(family, &self.key);
        let about = ctx.narrator().label(&format!("about-{family}"), &self.key);
        Self { key: format!("{group}/{}", self.key), group, label, about, ..self }
    }

    pub(crate) fn main(self) -> Self {
        self.main_if(true)
    }

    pub(crate) fn main_if(self, matters: bool) -> Self {
        Self { prominence: if matters { Prominence::Main } else { self.prominence }, ..self }
    }

    pub(crate) fn main_if_possible(self) -> Self {
        Self { prominence: Prominence::MainIfPossible, ..self }
    }

    pub(crate) fn with_open_fields(self, open_fields: &'static [&'static str]) -> Self {
        Self { open_fields, ..self }
    }
}
