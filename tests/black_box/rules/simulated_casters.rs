//! The simulator's casters, in duels that can be solved by hand.

use std::fs;

use serde_json::Value;

use crate::support::{Ran, run};

const PACK: &str = r#"
    name = "Duelling"
    game = "phase-six"
    conditions = [{ name = "Held", rules = [{ forbids = ["act"] }] }]
    spells = [
      { name = "Bolt", arcana = 1, effect.wounds = "1" },
      { name = "Blast", arcana = 2, effect.wounds = "2" },
      { name = "Slow Bolt", arcana = 1, actions = 2, effect.wounds = "1" },
      { name = "Banish", arcana = 1, rules = [{ on = "use", when = ["other:undead"], effect.kills = true }] },
      { name = "Scald", arcana = 1, rules = [{ on = "use", effect = { only = ["undead"], wounds = "1" } }] },
      { name = "Hold", arcana = 1, duration = { amount = "9", unit = "rounds" }, effect.conditions.held = "1" },
      { name = "Rot", arcana = 1, duration = { amount = "9", unit = "rounds" }, rules = [{ on = "turn-start", effect.wounds = "1" }] },
      { name = "Mend", arcana = 1, effect.heals = "1" },
      { name = "Omen", arcana = 1, text = "A bird calls." },
    ]
"#;

/// Ann's claw, with one die.
const CLAW: f64 = 1.0 / 3.0;
/// Her casting roll, or Bo's bite, with two.
const TWO_DICE: f64 = 5.0 / 9.0;

/// Ann acts first, and each has one action.
struct Duel {
    spells: &'static [&'static str],
    arcana: i32,
    rounds: i32,
    /// Fields of Bo's entry.
    foe: &'static str,
}

const DUEL: Duel = Duel { spells: &[], arcana: 9, rounds: 1, foe: "health = 1" };

impl Duel {
    fn play(&self) -> Ran {
        let Self { spells, arcana, rounds, foe } = self;
        let spells: String = spells.iter().map(|name| format!("{{ character = 'Ann', entry = '{name}' }},")).collect();
        let encounter = format!(
            r#"
            table.phaseSix.magic = true
            packs = ["pack.toml"]
            hold-back = true
            max-rounds = {rounds}
            spells = [{spells}]
            foes = [{{ foe = {{ name = "Bo", {foe}, values.actions = 1, attacks = [{{ name = "Bite", weapon.dice = 2 }}] }} }}]

            [[characters]]
            name = "Ann"
            values = {{ quickness = 60, actions = 1, health = 1, spell-casting = 2, spell-points = 9, arcana = {arcana} }}
            items = [{{ name = "Claw", weapon = {{ natural = true, dice = 1 }} }}]
            "#
        );

        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("duel.toml");
        fs::write(folder.path().join("pack.toml"), PACK).unwrap();
        fs::write(&file, encounter).unwrap();
        run(&["simulate", file.to_str().unwrap(), "--runs", "3000", "--seed", "1", "--json"])
    }

    /// The margin is more than three standard deviations.
    #[track_caller]
    fn ends(&self, verdict: &str, exact: f64) {
        let ran = self.play();
        let forecast: Value = serde_json::from_str(&ran.out).unwrap_or_else(|_| panic!("{}", ran.err));
        let chance = forecast[verdict]["value"].as_f64().unwrap();
        assert!((chance - exact).abs() < 0.03, "{:?}: {verdict} is {chance}, and not {exact}", self.spells);
    }
}

#[test]
fn a_caster_casts_the_dearest_harmful_spell_that_they_can_afford() {
    Duel { spells: &["Bolt"], ..DUEL }.ends("partyWins", TWO_DICE);
    Duel { spells: &["Bolt"], arcana: 0, ..DUEL }.ends("partyWins", CLAW);
    Duel { spells: &["Bolt", "Blast"], foe: "health = 2", ..DUEL }.ends("partyWins", TWO_DICE);
    Duel { spells: &["Bolt", "Blast"], foe: "health = 2", arcana: 1, ..DUEL }.ends("partyWins", 0.0);
}

#[test]
fn a_caster_turns_to_their_weapon_when_the_arcana_are_spent() {
    // The second round comes if both of the first rolls fail.
    let second = (1.0 - TWO_DICE).powi(2) * CLAW;
    Duel { spells: &["Bolt"], arcana: 1, rounds: 2, ..DUEL }.ends("partyWins", TWO_DICE + second);
}

#[test]
fn a_spell_that_cannot_harm_the_target_is_not_cast() {
    Duel { spells: &["Mend", "Omen", "Banish", "Scald"], ..DUEL }.ends("partyWins", CLAW);
    for spells in [&["Banish"], &["Scald"]] {
        Duel { spells, foe: "health = 1, is = ['undead']", ..DUEL }.ends("partyWins", TWO_DICE);
    }
}

#[test]
fn a_spell_that_disables_or_wounds_in_each_round_is_cast_once() {
    Duel { spells: &["Rot"], ..DUEL }.ends("partyWins", TWO_DICE);
    // Bo bites only if the spell fails. If it holds, she has her claw for the second round.
    Duel { spells: &["Hold"], ..DUEL }.ends("foesWin", (1.0 - TWO_DICE) * TWO_DICE);
    Duel { spells: &["Hold"], rounds: 2, ..DUEL }.ends("partyWins", TWO_DICE * CLAW);
}

#[test]
fn a_long_spell_takes_several_turns() {
    Duel { spells: &["Slow Bolt"], ..DUEL }.ends("partyWins", 0.0);
    Duel { spells: &["Slow Bolt"], rounds: 2, ..DUEL }.ends("partyWins", (1.0 - TWO_DICE) * TWO_DICE);
}

#[test]
fn a_spell_that_cannot_be_learned_is_named() {
    let ran = Duel { spells: &["Bolt", "Blats"], ..DUEL }.play();
    assert!(ran.code == 2 && ran.err.contains("spell 2: ") && ran.err.contains("\"Blast\""), "{}", ran.err);
}
