//! The tags that the GM gives the scene.

use std::collections::BTreeSet;

use super::{
    facts::{self, Subject},
    holders,
};
use crate::common::{packs::Checker, prelude::*};

const ID: &str = "scene-tags";

pub(super) fn has_tag(ctx: &Context, tag: &str) -> Result<bool> {
    Ok(ctx.records.get::<SceneTags>(ID)?.is_some_and(|scene| scene.tags.iter().any(|own| own == tag)))
}

pub(crate) fn set(ctx: &mut Context, given: &SceneTags) -> Result<()> {
    let tags = Checker::one(ctx, given.tags.clone(), "", |checker, tags, path| checker.tags(path, "tags", tags))?;
    let report = Report::only("scene-set", None, Audience::gm()).number("count", tags.len() as i32);
    ctx.tell(report.word("tags", tags.join(", ")))?;

    if tags.is_empty() {
        ctx.records.remove(ID);
    } else {
        ctx.records.put(ID, SceneTags { tags }, Audience::gm());
    }
    ctx.people()?.iter().try_for_each(|who| super::refresh(ctx, who))
}

/// The tags that some rule at the table tests.
pub(crate) fn tested_tags(ctx: &Context) -> Result<Vec<String>> {
    let mut tags = BTreeSet::new();
    for who in ctx.people()? {
        holders::each(ctx, &who, &mut |holder| {
            let tested = holder.rules.iter().flat_map(facts::of_rule).filter(|(subject, _)| *subject == Subject::Scene);
            tags.extend(tested.map(|(_, tag)| tag.to_owned()));
            Ok(())
        })?;
    }
    Ok(tags.into_iter().collect())
}
