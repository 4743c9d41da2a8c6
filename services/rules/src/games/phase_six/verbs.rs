//! The verbs that Phase Six adds to the shared ones, or plays in its own way.

use super::{
    checks::concealment,
    combat::{attack, handling, other_actions},
    creation::{awards, career},
    health::{first_aid, rest},
    horror::quirks,
    magic::{artifacts, book, cast, duels, lasting, stores},
    pantheon::rites,
};
use crate::games::phase_six::prelude::*;
use crate::{common::modifications, engine::verbs::VerbDef};

pub(super) fn all() -> Vec<VerbDef> {
    vec![
        verb!(Roll::Concealment => concealment::watch),
        verb!(Combat::Wound => wounds::wound),
        verb!(Combat::Heal => wounds::heal_command).for_the_gm(),
        verb!(Combat::FirstAid => first_aid::give),
        verb!(Combat::Attack => attack::attack),
        verb!(Combat::Hit => strike::hit).for_the_gm(),
        verb!(Combat::Throw => handling::throw),
        verb!(Combat::Ready => handling::ready),
        verb!(Combat::Reload => handling::reload),
        verb!(Combat::UseItem => handling::use_item),
        verb!(Combat::Move => other_actions::move_character),
        verb!(Combat::Act => other_actions::act),
        verb!(Combat::Aim => other_actions::aim),
        verb!(Combat::Brace => other_actions::brace),
        verb!(Combat::ShieldBlock => other_actions::shield_block),
        verb!(Combat::SetCover => other_actions::set_cover),
        verb!(Combat::GainAction => actions::gain),
        verb!(Horror::Confront => stress::confront).for_the_gm(),
        verb!(Horror::Stress => stress::give_stress).for_the_gm(),
        verb!(Horror::Calm => stress::calm),
        verb!(Horror::Therapy => quirks::therapy).for_the_gm(),
        verb!(Horror::SetQuirk => quirks::set).for_the_gm(),
        verb!(Character::Rest => rest::begin).for_the_gm(),
        verb!(Character::Advance => career::advance),
        verb!(Character::DropTemplate => career::drop_template),
        verb!(Character::Finish => career::finish),
        verb!(Gm::Award => awards::award).for_the_gm(),
        verb!(Character::Create if |it| it.phase_six.is_some() => career::create),
        verb!(Character::ModifyWeapon => modifications::modify_weapon),
        verb!(Magic::Learn => book::learn).offered(magic),
        verb!(Magic::Modify => book::modify).offered(magic),
        verb!(Magic::Forget => book::forget).offered(magic),
        verb!(Magic::Cast => cast::begin).offered(magic),
        verb!(Magic::Dismiss => lasting::dismiss).offered(magic),
        verb!(Magic::Redirect => lasting::redirect).offered(|ctx| revised_magic(ctx, Phrase("redirecting"))),
        verb!(Magic::Duel => duels::challenge).offered(|ctx| revised_magic(ctx, Phrase("duels"))),
        verb!(Magic::TakeOver => duels::take_over).offered(|ctx| revised_magic(ctx, Phrase("duels"))),
        verb!(Magic::UseArtifact => artifacts::set_off).offered(|ctx| revised_magic(ctx, Phrase("artifacts"))),
        verb!(Magic::Store => stores::fill).offered(|ctx| revised_magic(ctx, Phrase("arcana-stores"))),
        verb!(Magic::Draw => stores::draw).offered(|ctx| revised_magic(ctx, Phrase("arcana-stores"))),
        verb!(Magic::Rite => rites::begin).offered(pantheon),
    ]
}

fn magic(ctx: &Context) -> Result<()> {
    edition::require_extension(edition::options(ctx).magic(), "magic")
}

fn revised_magic(ctx: &Context, rule: Phrase) -> Result<()> {
    magic(ctx)?;
    edition::require_revised(edition::of(ctx).high_magic, rule)
}

fn pantheon(ctx: &Context) -> Result<()> {
    edition::require_extension(edition::options(ctx).pantheon(), "pantheon")
}
