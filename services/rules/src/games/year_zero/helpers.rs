//! Small functions that many chapters need.

use std::{fmt::Debug, sync::LazyLock};

use super::{chase, journey};
use crate::common::prelude::*;
use crate::engine::parts::Field;

/// Year Zero's part of the table's settings.
pub(crate) fn settings(ctx: &Context) -> YearZeroSettings {
    ctx.settings.year_zero.unwrap_or_default()
}

/// What the rules remember about a character from one action to the next, such as their aim.
pub(crate) fn stance(ctx: &Context, who: &Who) -> Result<Field<Stance, YearZeroStance>> {
    static PLAIN: LazyLock<YearZeroStance> = LazyLock::new(YearZeroStance::default);
    Ok(Field(ctx.part(who)?, |stance| stance.year_zero.as_ref().unwrap_or_else(|| &PLAIN)))
}

pub(crate) fn edit_stance(ctx: &mut Context, who: &Who, change: impl FnOnce(&mut YearZeroStance)) -> Result<()> {
    ctx.change(who, |stance: &mut Stance| change(stance.year_zero.get_or_insert_default()))
}

pub(crate) fn end_without_telling(ctx: &mut Context, who: &Who, key: ConditionKey) -> Result<()> {
    conditions::write(ctx, who, key, 0, None)
}

/// The character with this id, unless they are dead or gone.
pub(crate) fn find_living(ctx: &Context, id: &str) -> Result<Option<Who>> {
    Ok(ctx.by_id(id)?.filter(|who| !ctx.is_dead(who).unwrap_or(true)))
}

/// For an optional field of a command that names someone other than `who`.
pub(crate) fn find_other_if_named(ctx: &Context, who: &Who, name: &str) -> Result<Option<Who>> {
    (!name.is_empty()).then(|| lookup::find_other(ctx, who, name)).transpose()
}

/// Whether a chase or a journey has taken one of them away from the other.
pub(crate) fn are_separated(ctx: &Context, a: &Who, b: &Who) -> Result<bool> {
    Ok(chase::includes(ctx, a)? != chase::includes(ctx, b)? || journey::includes(ctx, a)? != journey::includes(ctx, b)?)
}

/// Filters characters by a test that can fail.
pub(crate) fn keep_those(characters: Vec<Who>, fits: impl Fn(&Who) -> Result<bool>) -> Result<Vec<Who>> {
    characters.into_iter().filter_map(|who| fits(&who).map(|fits| fits.then_some(who)).transpose()).collect()
}

pub(crate) fn ids_of(characters: &[Who]) -> Vec<String> {
    characters.iter().map(|who| who.id.clone()).collect()
}

/// Every value of an enum of the API, but for `Unspecified`.
pub(crate) fn enum_values<T: TryFrom<i32>>() -> impl Iterator<Item = T> {
    (1..).map_while(|number| T::try_from(number).ok())
}

/// The value of an enum of the API that a key such as `cut-off` stands for.
pub(crate) fn enum_named<T: TryFrom<i32> + Debug>(key: &str) -> Option<T> {
    enum_values().find(|it| narration::key(it) == key)
}
