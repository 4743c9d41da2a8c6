//! What a seat is told that an answer rests on. The names of the records that were read could give secrets away.

use std::collections::{BTreeMap, BTreeSet};

use dreadtable_proto::v1::finding::Answer;

use crate::common::prelude::*;

/// The kinds of record that everyone sees of an NPC, besides `character`.
const OPEN_PARTS: [&str; 2] = ["conditions", "position"];

/// Where an answer has the list, if it is one that a page asks for after many commits.
pub(crate) fn list_in(answer: &mut Answer) -> Option<&mut Vec<String>> {
    match answer {
        Answer::OddsGet(Odds { rests_on, .. })
        | Answer::OddsList(OddsList { rests_on, .. })
        | Answer::ActionList(ActionList { rests_on, .. })
        | Answer::AbilityList(AbilityList { rests_on, .. }) => Some(rests_on),
        _ => None,
    }
}

/// It names only kinds of record and characters whom the seat knows, and never depends on whether a secret record exists.
pub(crate) fn for_the_seat(ctx: &Context, reads: &[String]) -> Result<Vec<String>> {
    let characters = ctx.all_characters()?;
    // The turn of a hidden character can come and go with no change to a record that their player sees.
    if !ctx.caller.is_gm() && characters.iter().any(|who| who.hidden && ctx.caller.knows(who)) {
        return Ok(Vec::new());
    }
    let known = characters.iter().filter(|who| ctx.caller.knows(who)).count();

    // A seat sees no pack's entries, only that the pack has changed. And this list rests on whom the seat knows.
    let mut names = BTreeSet::from(["pack/".to_owned(), "character/".to_owned()]);
    let mut by_kind: BTreeMap<&str, BTreeSet<String>> = BTreeMap::new();

    // Which of an NPC's records were read can depend on their sheet, so all that the seat sees of them is named.
    let may_read = |who: &Who| !who.npc || ctx.caller.may_read(who);
    for who in characters.iter().filter(|who| ctx.caller.knows(who) && !may_read(who)) {
        for kind in OPEN_PARTS {
            by_kind.entry(kind).or_default().insert(format!("{kind}/{}", who.id));
        }
    }

    for read in reads {
        let mut parts = read.split('/');
        let (kind, second) = (parts.next().unwrap_or_default(), parts.next());
        match (second, characters.iter().find(|who| Some(who.id.as_str()) == second)) {
            _ if ["shelf", "kept", "action"].contains(&kind) => {}
            (_, Some(who)) if !ctx.caller.knows(who) || !may_read(who) => {}
            (_, Some(who)) => {
                let end = if parts.next().is_some() { "/" } else { "" };
                by_kind.entry(kind).or_default().insert(format!("{kind}/{}{end}", who.id));
            }
            (None, _) => _ = names.insert(kind.to_owned()),
            // The GM's record of a fight or a map changes together with everyone's.
            (Some("gm"), _) => names.extend([kind.to_owned(), read.clone()]),
            _ => _ = names.insert(format!("{kind}/")),
        }
    }

    for (kind, ids) in by_kind {
        let whole_kind = format!("{kind}/");
        if ids.len() == known && known > 1 || names.contains(&whole_kind) {
            names.insert(whole_kind);
        } else {
            names.extend(ids);
        }
    }
    Ok(names.into_iter().collect())
}
