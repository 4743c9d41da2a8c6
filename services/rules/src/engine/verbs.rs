//! How a verb and a query are declared.

use std::mem::{Discriminant, discriminant};

use dreadtable_proto::{
    Result,
    v1::{self, command::Family, finding, query},
};

use super::context::Context;

/// Declares a verb: `verb!(Combat::Attack => attack::attack)`. With `if`, it takes only the commands that pass a test,
/// and leaves the others to the next module.
macro_rules! verb {
    ($family:ident::$verb:ident $(if $applies:expr)? => $handler:expr) => {{
        use $crate::engine::verbs::{self, InFamily};
        verbs::VerbDef {
            $(applies: |family| matches!(InFamily::of(family), Some(verbs::$family::$verb(data)) if verbs::test(data, $applies)),)?
            ..verbs::VerbDef::new(verbs::$family::$verb(Default::default()).wrap(), |ctx, family| {
                let Some(verbs::$family::$verb(data)) = InFamily::of(family) else { return Ok(()) };
                verbs::handle(ctx, data, $handler)
            })
        }
    }};
}

/// Declares a query: `query!(SheetExplain => derive::explain)`.
macro_rules! query {
    ($name:ident => $handler:path) => {
        |ctx, question| {
            use dreadtable_proto::v1::{finding::Answer, query::Question};
            let Question::$name(data) = question else { return None };
            Some($handler(ctx, data).map(Answer::$name))
        }
    };
}

/// Gives `None` for another query than its own.
pub(crate) type QueryDef = fn(&Context, &query::Question) -> Option<Result<finding::Answer>>;

pub(crate) struct VerbDef {
    /// The verb with no data, which says which one it is.
    pub empty: Family,
    pub applies: fn(&Family) -> bool,
    pub is_gm_only: bool,
    /// Refuses where the table's settings leave the verb out.
    pub require_on_offer: fn(&Context) -> Result<()>,
    pub handler: fn(&mut Context, &Family) -> Result<()>,
}

impl VerbDef {
    pub(crate) fn new(empty: Family, handler: fn(&mut Context, &Family) -> Result<()>) -> Self {
        Self { empty, applies: |_| true, is_gm_only: false, require_on_offer: |_| Ok(()), handler }
    }

    pub(crate) fn for_the_gm(self) -> Self {
        Self { is_gm_only: true, ..self }
    }

    pub(crate) fn offered(self, require_on_offer: fn(&Context) -> Result<()>) -> Self {
        Self { require_on_offer, ..self }
    }

    /// Refuses if this seat can never send the verb at this table.
    pub(crate) fn require_open(&self, ctx: &Context) -> Result<()> {
        if self.is_gm_only {
            ctx.caller.require_gm()?;
        }
        (self.require_on_offer)(ctx)
    }
}

/// This and `test` let a closure in `verb!` leave its types out.
pub(crate) fn handle<'a, T>(
    ctx: &mut Context<'a>,
    data: &T,
    handler: impl FnOnce(&mut Context<'a>, &T) -> Result<()>,
) -> Result<()> {
    handler(ctx, data)
}

pub(crate) fn test<T>(data: &T, applies: impl FnOnce(&T) -> bool) -> bool {
    applies(data)
}

/// The verbs of one family.
pub(crate) trait InFamily {
    fn wrap(self) -> Family;
    fn of(family: &Family) -> Option<&Self>;
}

macro_rules! families {
    ($($family:ident: $command:ident in $module:ident),*) => {
        /// Which verb a command is, whatever its data.
        #[derive(PartialEq, Eq, Hash)]
        pub(crate) enum VerbKey {
            $($family(Discriminant<$family>)),*
        }

        impl VerbKey {
            pub(crate) fn of(family: &Family) -> Option<Self> {
                match family {
                    $(Family::$family(command) => command.verb.as_ref().map(discriminant).map(Self::$family)),*
                }
            }
        }

        $(pub(crate) type $family = v1::$module::Verb;

        impl InFamily for $family {
            fn wrap(self) -> Family {
                Family::$family(v1::$command { verb: Some(self) })
            }

            fn of(family: &Family) -> Option<&Self> {
                if let Family::$family(command) = family { command.verb.as_ref() } else { None }
            }
        })*
    };
}

families!(
    Roll: RollCommand in roll_command,
    Combat: CombatCommand in combat_command,
    Horror: HorrorCommand in horror_command,
    Character: CharacterCommand in character_command,
    Prompt: PromptCommand in prompt_command,
    Gm: GmCommand in gm_command,
    Magic: MagicCommand in magic_command,
    Chase: ChaseCommand in chase_command,
    Journey: JourneyCommand in journey_command,
    Story: StoryCommand in story_command,
    Text: TextCommand in text_command
);
