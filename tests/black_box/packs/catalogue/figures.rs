//! Readings against figures that are worked out by hand from the publisher's entries.

use dreadtable_proto::v1::*;
use serde_json::json;

use super::table::{LANGUAGES, Table};

impl Table {
    /// The wounds that the hero's attack with these faces deals to a new foe.
    async fn wounds_of_attack(&mut self, foe: &str, faces: &[i32]) -> i32 {
        self.add_foe(foe).await;
        let before = self.health(foe);
        let attack = json!({ "character": "Hero", "target": foe, "weapon": "Heirloom", "unaware": true });
        self.roll("combat.attack", attack, faces).await;

        let wounds = before - self.health(foe);
        self.force("character.remove", json!({ "character": foe })).await;
        wounds
    }

    /// A hero whose weapon rolls three dice.
    async fn arm_hero(&mut self, mode: &str, modification: &str) {
        self.add_hero(json!({})).await;
        let weapon = json!({ "modes": [mode], "dice": 3, "recoilCompensation": 2, "modifications": [{ "entry": modification }] });
        self.give(json!({ "name": "Heirloom", "weapon": weapon })).await;
    }

    /// A caster who rolls few enough dice, and a victim with one die for each attribute. The magic level is 3.
    async fn add_caster_and_victim(&mut self) {
        self.add_hero(json!({ "spellCasting": 1, "maxArcana": 30, "arcana": 30 })).await;
        self.force("character.create", json!({ "name": "Victim", "values": { "maxHealth": 30, "health": 30 } })).await;
    }

    /// One success, so the power is 2. The faces are those of the rolls that follow the casting.
    async fn cast(&mut self, spell: &str, target: &str, faces: &[i32]) {
        self.learn("Hero", spell).await;
        let cast = json!({ "character": "Hero", "spell": spell, "targets": [target] });
        self.roll("magic.cast", cast, &[&[5, 2], faces].concat()).await;
    }

    fn value(&self, name: &str, key: &str) -> i32 {
        self.part::<Sheet>("sheet", name).unwrap().traits[key].value
    }

    fn actions_left(&self, name: &str) -> i32 {
        self.part::<Tracks>("tracks", name).unwrap().tracks["actions-left"].value
    }

    fn has(&self, name: &str, condition: &str) -> bool {
        self.conditions(name).iter().any(|(key, _)| key == condition)
    }
}

#[tokio::test]
#[ignore = "needs the publisher's files: set CATALOGUE to their folder and use tests/run"]
async fn the_grenade_hurts() {
    for language in LANGUAGES {
        let mut table = Table::new(language).await;
        table.add_hero(json!({ "throwing": 30 })).await;
        for (name, protection) in [("Bare", 0), ("Plated", 2)] {
            let foe = json!({ "name": name, "health": 20, "protection": protection });
            table.force("character.add-foes", json!({ "foe": foe })).await;
        }

        let grenade = table.pick("HE-Grenade", "Explosivgranate");
        table.give(json!({ "entry": grenade })).await;
        table
            .force("combat.throw", json!({ "character": "Hero", "item": grenade, "targets": ["Bare", "Plated"] }))
            .await;
        // Three hits of 2 wounds. Piercing 1 leaves one point of protection, which stops one of them.
        assert_eq!([table.health("Bare"), table.health("Plated")], [14, 16]);
    }
}

#[tokio::test]
#[ignore = "needs the publisher's files: set CATALOGUE to their folder and use tests/run"]
async fn silver_bullets_throw_ones_again_against_werewolves_and_vampires() {
    for language in LANGUAGES {
        let mut table = Table::new(language).await;
        table.arm_hero("single-shot", table.pick("Silver Bullets", "Silbermunition")).await;

        for foe in [table.pick("Werewolf", "Werwolf"), table.pick("Vampire spawn", "Vampirbrut")] {
            assert_eq!(table.wounds_of_attack(foe, &[1, 1, 5, 5, 1]).await, 2, "{foe}");
        }
        assert_eq!(table.wounds_of_attack(table.pick("Bear", "Bär"), &[1, 1, 5]).await, 1);
    }
}

#[tokio::test]
#[ignore = "needs the publisher's files: set CATALOGUE to their folder and use tests/run"]
async fn a_silvered_blade_wounds_werewolves_and_vampires_twice_over() {
    for language in LANGUAGES {
        let mut table = Table::new(language).await;
        table.arm_hero("melee", table.pick("Silvered Blade", "Versilberte Klinge")).await;

        for foe in [table.pick("Werewolf", "Werwolf"), table.pick("Vampire spawn", "Vampirbrut")] {
            assert_eq!(table.wounds_of_attack(foe, &[5, 5, 1]).await, 4, "{foe}");
        }
        assert_eq!(table.wounds_of_attack(table.pick("Bear", "Bär"), &[5, 5, 1]).await, 2);

        // The hits are doubled before protection stops three of them.
        let foe = json!({ "name": "Count", "health": 9, "protection": 3, "is": ["vampire"] });
        table.force("character.add-foes", json!({ "foe": foe })).await;
        table
            .roll("combat.attack", json!({ "character": "Hero", "target": "Count", "unaware": true }), &[5, 5, 1])
            .await;
        assert_eq!(table.health("Count"), 8);
    }
}

#[tokio::test]
#[ignore = "needs the publisher's files: set CATALOGUE to their folder and use tests/run"]
async fn a_zombie_takes_half_from_fire_and_does_not_burn() {
    for language in LANGUAGES {
        let mut table = Table::new(language).await;
        let bear = table.pick("Bear", "Bär");
        table.add_hero(json!({ "throwing": 30 })).await;
        table.add_foe("Zombie").await;
        table.add_foe(bear).await;

        table.give(json!({ "entry": "Molotov Cocktail" })).await;
        let throw = json!({ "character": "Hero", "item": "Molotov Cocktail", "targets": ["Zombie", bear] });
        table.force("combat.throw", throw).await;
        assert_eq!((table.health("Zombie"), table.conditions("Zombie")), (6, vec![]));
        assert_eq!((table.health(bear), table.conditions(bear)), (7, vec![("burning".to_owned(), 2)]));

        table.force("combat.wound", json!({ "character": "Zombie", "wounds": 5, "is": ["fire"] })).await;
        assert_eq!(table.health("Zombie"), 4);
        table.force("combat.wound", json!({ "character": "Zombie", "wounds": 3, "is": ["steel"] })).await;
        assert_eq!(table.health("Zombie"), 1);
    }
}

#[tokio::test]
#[ignore = "needs the publisher's files: set CATALOGUE to their folder and use tests/run"]
async fn the_power_of_fear_makes_its_saving_throw_harder() {
    // Courage needs 5 + 2. An exploding 6 and a 1 are 7.
    for (faces, flees) in [(&[5][..], true), (&[6, 1], false)] {
        let mut table = Table::new("en").await;
        table.add_caster_and_victim().await;
        table.cast("Fear", "Victim", &[&[1, 1, 1], faces].concat()).await;
        assert_eq!(table.has("Victim", "routed"), flees);
    }
}

#[tokio::test]
#[ignore = "needs the publisher's files: set CATALOGUE to their folder and use tests/run"]
async fn a_frozen_victim_rolls_to_get_free() {
    // Willpower needs 5 + 3, as the victim's turn begins.
    for (last, is_free) in [(1, false), (2, true)] {
        let mut table = Table::new("en").await;
        table.add_caster_and_victim().await;
        table.roll("combat.start", json!({}), &[5, 2]).await;
        table.cast("Freeze", "Victim", &[]).await;
        assert!(table.has("Victim", "rigid"));
        table.roll("combat.next-turn", table.this_turn(), &[6, last]).await;
        assert_eq!(table.has("Victim", "rigid"), !is_free);
    }
}

#[tokio::test]
#[ignore = "needs the publisher's files: set CATALOGUE to their folder and use tests/run"]
async fn swiftness_adds_its_power_to_quickness_walking_and_running() {
    let mut table = Table::new("en").await;
    table.add_caster_and_victim().await;
    let speeds = |table: &Table| ["quickness", "walk", "run"].map(|key| table.value("Hero", key));
    let before = speeds(&table);
    table.cast("Swiftness", "Hero", &[1, 1, 1]).await;
    assert_eq!(speeds(&table), before.map(|it| it + 2));

    // Three rounds.
    table.force("gm.pass-time", json!({ "seconds": 30 })).await;
    assert_eq!(speeds(&table), before);
}

#[tokio::test]
#[ignore = "needs the publisher's files: set CATALOGUE to their folder and use tests/run"]
async fn nobody_casts_where_magic_is_banished() {
    for language in LANGUAGES {
        let mut table = Table::new(language).await;
        table.add_caster_and_victim().await;
        let spell = table.pick("Banish magic", "Magie bannen");
        table.cast(spell, "Hero", &[]).await;

        // It lasts for the magic level and one in minutes.
        let cast = json!({ "character": "Hero", "spell": spell, "targets": ["Victim"] });
        table.force("gm.pass-time", json!({ "minutes": 3 })).await;
        assert_eq!(table.harness.send(0, "magic.cast", cast.clone(), json!({})).await.unwrap_err().reason, "HINDERED");
        table.force("gm.pass-time", json!({ "minutes": 1 })).await;
        table.harness.gm("magic.cast", cast).await;
    }
}

#[tokio::test]
#[ignore = "needs the publisher's files: set CATALOGUE to their folder and use tests/run"]
async fn a_potion_has_one_dose() {
    let mut table = Table::new("en").await;
    table.add_hero(json!({ "maxHealth": 5, "health": 1 })).await;
    table.give(json!({ "entry": "Snake Oil" })).await;

    let drink = json!({ "character": "Hero", "item": "Snake Oil" });
    table.harness.gm("combat.use-item", drink.clone()).await;
    assert_eq!(table.harness.send(0, "combat.use-item", drink, json!({})).await.unwrap_err().reason, "USED_UP");
    assert_eq!(table.health("Hero"), 2);
}

#[tokio::test]
#[ignore = "needs the publisher's files: set CATALOGUE to their folder and use tests/run"]
async fn a_flashbang_halves_the_next_turn_and_no_other() {
    let mut table = Table::new("en").await;
    table.add_hero(json!({ "throwing": 30 })).await;
    table.force("character.create", json!({ "name": "Victim", "values": { "actions": 5 } })).await;
    table.give(json!({ "entry": "Flashbang" })).await;
    table.roll("combat.start", json!({}), &[5, 2]).await;
    table.force("combat.throw", json!({ "character": "Hero", "item": "Flashbang", "targets": ["Victim"] })).await;

    for actions in [2, 5] {
        table.force("combat.next-turn", table.this_turn()).await;
        assert_eq!(table.actions_left("Victim"), actions);
        table.force("combat.next-turn", table.this_turn()).await;
    }
}

#[tokio::test]
#[ignore = "needs the publisher's files: set CATALOGUE to their folder and use tests/run"]
async fn the_vigilant_can_react_at_once_and_a_leader_gives_an_action_away() {
    let mut table = Table::new("en").await;
    table.add_caster_and_victim().await;
    for (who, template) in [("Hero", "Leader"), ("Victim", "Particular vigilance")] {
        table.force("character.advance", json!({ "character": who, "template": template })).await;
    }
    table.roll("combat.start", json!({}), &[5, 2]).await;
    assert_eq!(["Hero", "Victim"].map(|who| table.actions_left(who)), [2, 1]);

    table.force("combat.use-ability", json!({ "character": "Hero", "ability": "Leader", "targets": ["Victim"] })).await;
    assert_eq!(["Hero", "Victim"].map(|who| table.actions_left(who)), [1, 2]);
}
