//! A module is a part of the rules: what all games share, one game's own part, or an addition that works at any table.

use dreadtable_proto::{
    Result,
    steps::{EffectTask, Step, step::Task},
    v1::{CharacterFile, Confront, CreateCharacter, Effect, EffectCheck, Foe, RollCheck},
};

use super::{
    context::Context,
    definitions::{ConditionDef, PromptDef},
    narration::Narrator,
    parts::{PartDef, Who},
    prompts::{Question, Reply},
    verbs::{QueryDef, VerbDef},
};

/// A point in a fight at which modules act for a character.
#[derive(Clone, Copy)]
pub(crate) enum FightStage {
    FightOpens,
    /// They come to a fight that is under way.
    Joins,
    RoundBegins,
    /// Once in a round for every character: as their first turn begins, or as the round does if they have none.
    RoundPasses,
    TurnBegins,
    TurnEnds,
    /// The fight is over, or they are out of it.
    StandsDown,
}

pub(crate) struct Module {
    pub verbs: Vec<VerbDef>,
    pub queries: Vec<QueryDef>,
    pub conditions: Vec<ConditionDef>,
    pub prompts: Vec<PromptDef>,
    /// The records that each character can have.
    pub parts: Vec<PartDef>,
    /// What rules can test as `roll:`, besides traits and the actions that all games have.
    pub roll_facts: &'static [&'static str],
    /// What it lets characters roll that is on no sheet.
    pub rolled_values: &'static [&'static str],
    /// What it adds to the starter pack, as TOML.
    pub starter_entries: &'static str,

    /// Whether a step is this module's to perform.
    pub owns: fn(&Task) -> bool,
    /// What a step must know before it is performed. It changes nothing, and is asked again when the character changes.
    pub question: fn(&Context, &Who, &Step) -> Result<Option<Question>>,
    pub perform: fn(&mut Context, &Who, Step, Option<Reply>) -> Result<()>,
    /// For the odds of a prompt: begins the roll that an answer to a step would have its character make, if the step is
    /// this module's and there is such a roll.
    pub roll_for_answer: fn(&mut Context, &Who, &Step, &str) -> Result<()>,
    /// Performs a step that is about no one character.
    pub perform_for_all: fn(&mut Context, Step) -> Result<()>,

    /// A character has been made, and their game has yet to fill in their sheet.
    pub on_arrival: fn(&mut Context, &Who, &CreateCharacter) -> Result<()>,
    /// The same for a foe, with their entry.
    pub on_foe_arrival: fn(&mut Context, &Who, &Foe) -> Result<()>,
    /// Adds its part to a character's file. It must read only records that the character's player may see.
    pub export: fn(&Context, &Who, &mut CharacterFile) -> Result<()>,
    /// Checks its part of a file, and writes it for a character who has just arrived with their gear.
    pub import: fn(&mut Context, &Who, &CharacterFile) -> Result<()>,
    /// Makes a character file of a sheet from GCS, in a game that can play one.
    pub read_gcs_sheet: Option<ReadSheet>,
    /// Ends whatever a character who is leaving the table keeps up on others.
    pub on_leaving: fn(&mut Context, &Who) -> Result<()>,
    /// Someone has been hidden, revealed or handed over. Takes the hidden off the records that others see.
    pub on_hiding: fn(&mut Context) -> Result<()>,
    /// Does, or adds as steps, what a moment of the fight means for a combatant.
    pub at: fn(&mut Context, &Who, FightStage) -> Result<()>,
    /// When something next happens to the character, besides what their conditions say.
    pub next_due: fn(&Context, &Who) -> Result<Option<u32>>,
    /// Deals with all that is due now, and sets when each is due again.
    pub fall_due: fn(&mut Context, &Who) -> Result<()>,
    /// Rolls the check of an effect if the trait is this module's, and returns whether it is.
    pub roll_for_effect: fn(&mut Context, &Who, &EffectCheck, &EffectTask) -> Result<bool>,
    /// Checks the part of a foe that only this module knows.
    pub check_foe: fn(&Foe) -> Result<()>,
    /// Whether a check is this module's own, and so names no trait.
    pub owns_check: fn(&RollCheck) -> bool,
    /// If an encounter is this module's own, the field in which it may name a result table.
    pub table_of_encounter: fn(&mut Confront) -> Option<&mut String>,
    /// Checks the part of an effect that only this module knows, and gives the id of a table that it names.
    pub check_effect: fn(&Effect) -> Result<Option<String>>,
    /// That part in words.
    pub describe_effect: fn(Narrator, &Effect) -> Option<String>,
    /// An effect has been applied. The number is the fatigue that it rolled.
    pub after_effect: fn(&mut Context, &Who, &Effect, i32) -> Result<()>,
    /// Brings whatever follows from the characters and the clock up to date.
    pub after_command: fn(&mut Context) -> Result<()>,
    /// Writes the records that only show others.
    pub before_outcome: fn(&mut Context) -> Result<()>,
}

type ReadSheet = fn(Narrator, &str) -> Result<CharacterFile>;

impl Default for Module {
    fn default() -> Self {
        Self {
            verbs: Vec::new(),
            queries: Vec::new(),
            conditions: Vec::new(),
            prompts: Vec::new(),
            parts: Vec::new(),
            roll_facts: &[],
            rolled_values: &[],
            starter_entries: "",
            owns: |_| false,
            question: |_, _, _| Ok(None),
            perform: |_, _, _, _| Ok(()),
            roll_for_answer: |_, _, _, _| Ok(()),
            perform_for_all: |_, _| Ok(()),
            on_arrival: |_, _, _| Ok(()),
            export: |_, _, _| Ok(()),
            import: |_, _, _| Ok(()),
            read_gcs_sheet: None,
            on_leaving: |_, _| Ok(()),
            on_hiding: |_| Ok(()),
            at: |_, _, _| Ok(()),
            next_due: |_, _| Ok(None),
            fall_due: |_, _| Ok(()),
            roll_for_effect: |_, _, _, _| Ok(false),
            check_foe: |_| Ok(()),
            owns_check: |_| false,
            table_of_encounter: |_| None,
            on_foe_arrival: |_, _, _| Ok(()),
            check_effect: |_| Ok(None),
            describe_effect: |_, _| None,
            after_effect: |_, _, _, _| Ok(()),
            after_command: |_| Ok(()),
            before_outcome: |_| Ok(()),
        }
    }
}
