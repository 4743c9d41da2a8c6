//! The simulator against encounters that can be solved by hand, and on a server.

use dreadtable_proto::{
    json::read,
    v1::{finding::Answer, rules_service_client::RulesServiceClient, *},
};
use serde_json::{Value, json};

use crate::{
    support::harness::Harness,
    support::{Arrangement, Group, Ran, Server, in_both_arrangements, repository, run, run_on_file},
};

fn simulate(encounter: &str, flags: &[&str]) -> Ran {
    run_on_file(&["simulate"], encounter, flags)
}

fn forecast(encounter: &str) -> Value {
    let ran = simulate(encounter, &["--runs", "10000", "--seed", "1", "--json"]);
    serde_json::from_str(&ran.out).unwrap_or_else(|_| panic!("{}", ran.err))
}

#[track_caller]
fn holds(estimate: &Value, exact: f64) {
    let [low, high] = ["low", "high"].map(|end| estimate[end].as_f64().unwrap());
    assert!((low..=high).contains(&exact) && high - low < 0.08, "{exact} against {estimate}");
}

/// Ann is far quicker, and each has one action and one health. Her die hits with 1/3, and one of his two with 5/9.
const DUEL: &str = r#"
    [[characters]]
    name = "Ann"
    values = { quickness = 60, actions = 1, health = 1, max-rerolls = 1 }
    items = [{ name = "Claw", weapon = { natural = true, dice = 1 } }]

    [[foes]]
    foe = { name = "Bo", health = 1, values = { actions = 1 }, attacks = [{ name = "Bite", weapon.dice = 2 }] }
"#;

#[test]
fn a_phase_six_duel() {
    // A round ends nothing with 2/3 * 4/9 = 8/27. So Ann wins with 1/3 / (19/27) = 9/19, after 27/19 rounds.
    let duel = forecast(&format!("hold-back = true\n{DUEL}"));
    holds(&duel["partyWins"], 9.0 / 19.0);
    holds(&duel["rounds"], 27.0 / 19.0);
    assert_eq!([&duel["characters"][0]["dying"], &duel["partyInPeril"]], [&duel["foesWin"]; 2]);
    assert_eq!(duel["characters"][1]["down"], duel["partyWins"]);
    assert_eq!([&duel["undecided"]["value"], &duel["characters"][0]["dead"]["value"]], [0, 0]);
}

#[test]
fn the_party_spends_on_a_failed_roll_and_a_fight_can_stay_undecided() {
    // With her reroll Ann's first blow hits with 5/9, and Bo gets his with the other 4/9.
    let duel = forecast(&format!("max-rounds = 1\n{DUEL}"));
    holds(&duel["partyWins"], 5.0 / 9.0);
    holds(&duel["undecided"], 16.0 / 81.0);
    assert_eq!(duel["fightsByRounds"], json!([0, 10_000]));
}

#[test]
fn a_year_zero_duel() {
    let duel = forecast(
        r#"
        hold-back = true
        table.game = "year-zero"
        foes = [{ foe = { name = "Bo", health = 1, attacks = [{ name = "Spit", weapon = { dice = 1, modes = ["single-shot"], reach = "short" } }] } }]

        [[characters]]
        name = "Ann"
        values = { agility = 2, health = 1 }
        items = [{ name = "Sling", weapon = { damage = 1, modes = ["single-shot"], reach = "short" } }]
        "#,
    );
    // She hits with 11/36 and he with 1/6. With the lower card she wins with 11/36 / (1 - 25/36 * 5/6) = 66/91, and
    // with the higher with 5/6 of that.
    holds(&duel["partyWins"], (66.0 + 55.0) / 182.0);
}

#[test]
fn a_series_of_horrors_in_each_game() {
    let twice = |game: &str, sheet: &str, horror: &str| {
        let file = format!("table.game = '{game}'\nhold-back = true\ncharacters = [{{ name = 'Ann', {sheet} }}]");
        forecast(&format!("{file}\nhorrors = [{horror}, {horror}]"))
    };
    // Two dice pass with 5/9, and either failure takes her from 9 stress to 10.
    let dread = twice("phase-six", "values.stress = 9", "{ horrors = [{ name = 'It', failed = 1 }] }");
    holds(&dread["characters"][0]["dread"], 1.0 - 25.0 / 81.0);
    assert_eq!([&dread["partyWins"], &dread["rounds"], &dread["characters"][0]["panic"]], [&Value::Null; 3]);
    // At 6 stress any panic roll is a panic, and a 1 on a stress die calls for it. With 99 dice of Insight she gains none.
    let panic =
        twice("year-zero", "values = { stress = 6, insight = 99 }", "{ horrors = [{ name = 'It', stress = 1 }] }");
    holds(&panic["characters"][0]["panic"], 1.0 - (5.0_f64 / 6.0).powi(12));
    // Three dice are 10 or less half of the time.
    holds(&twice("fright", "fright.will = 10", "{ fright = {} }")["characters"][0]["fright"], 0.75);
}

#[test]
fn one_seed_gives_one_forecast_on_any_number_of_threads() {
    for example in ["phase-six-fight", "year-zero-fight", "fright-night"] {
        let file = repository(&format!("docs/examples/{example}.toml"));
        let with = |seed, threads| {
            run(&["simulate", file.to_str().unwrap(), "--runs", "150", "--seed", seed, "--threads", threads]).out
        };
        let alone = with("3", "1");
        assert!(alone.starts_with("150 runs, with seed 3."), "{alone}");
        assert_eq!([with("3", "2"), with("3", "7")], [alone.as_str(); 2]);
        assert_ne!(with("4", "1").replace("seed 4", "seed 3"), alone);
    }
}

#[test]
fn a_bad_encounter_is_refused_with_its_cause() {
    let ann = "characters = [{ name = 'Ann' }]";
    for (encounter, cause) in [
        (ann.to_owned(), "Give the foes to fight, or the horrors to face."),
        (format!("{ann}\nfoes = [{{ entry = 'gohul' }}]"), "Did you mean \"Ghoul\"?"),
        (format!("{ann}\nfoe = []"), "There is no field foe. Did you mean \"foes\"?"),
        (format!("{ann}\nfoes = [{{ entry = 'ghoul', count = 100 }}]"), "characters in a simulation"),
        (format!("{ann}\nruns = 1000001\nfoes = [{{ entry = 'ghoul' }}]"), "runs"),
        (format!("{ann}\nparty = ['Ann']\nenemies = ['Ann']"), "Ann cannot be both sides"),
        ("table.game = 'fright'\nenemies = ['Ann']".to_owned(), "fright has no fights to simulate."),
        ("foes = [{ entry = 'ghoul' }]".to_owned(), "Nobody who is present can take part."),
        ("characters = [{ name = 'Ann', values.lgic = 1 }]".to_owned(), "character 1: The sheet has no \"lgic\"."),
    ] {
        let ran = simulate(&encounter, &[]);
        assert!(ran.code == 2 && ran.err.contains(cause) && ran.out.is_empty(), "{encounter}: {}", ran.err);
    }
}

/// A few fights with each of the table's weapons, against its foes in turn. No tactic may be refused.
pub(crate) async fn fight_with_everything(table: &mut Harness) {
    let mut names = [Vec::new(), Vec::new()];
    for (kind, names) in ["weapon", "foe"].into_iter().zip(&mut names) {
        let mut token = Some(String::new());
        while let Some(page) = token {
            let query = json!({ "packList": { "kind": kind, "brief": true, "pageToken": page } });
            let Answer::PackList(list) = table.ask(0, query).await.unwrap() else { panic!() };
            names.extend(list.entries.iter().map(|it| format!("{}:{}", it.pack, it.id)));
            token = Some(list.next_page_token).filter(|token| !token.is_empty());
        }
    }
    let [weapons, foes] = names;
    for (weapon, foe) in weapons.iter().zip(foes.iter().cycle()) {
        let hero =
            json!({ "name": "Hero", "values": { "maxHealth": 30, "health": 30 }, "items": [{ "entry": weapon }] });
        table.gm("character.create", hero).await;
        let simulation = json!({ "party": ["Hero"], "foes": [{ "entry": foe, "count": 2 }], "runs": 5, "seed": 1 });
        assert_eq!(table.simulate(simulation).await.unwrap_or_else(|it| panic!("{weapon}, {foe}: {it}")).runs, 5);
        table.gm("character.remove", json!({ "character": "Hero" })).await;
    }
}

#[tokio::test]
async fn the_tactics_suit_every_weapon_and_every_setting() {
    for settings in [
        json!({ "game": "phase-six" }),
        json!({ "game": "phase-six", "phaseSix": { "edition": "classic", "foesDieOutright": true, "quickReaction": true } }),
        json!({ "game": "year-zero" }),
        json!({ "game": "year-zero", "yearZero": { "ammunition": "ammo-dice", "hiddenInitiative": true, "strictPanic": true } }),
        json!({ "game": "year-zero", "yearZero": { "ammunition": "supply" } }),
    ] {
        fight_with_everything(&mut Harness::new(0, settings).await).await;
    }
}

in_both_arrangements!(it_changes_nothing_even_in_mid_fight, play_goes_on_beside_it_until_it_is_cancelled);

async fn it_changes_nothing_even_in_mid_fight(server: Server) {
    let Group { mut gm, mut ann, .. } = Group::gather(&server.address).await;
    let pack =
        json!({ "id": "attic", "name": "Attic", "game": "phase-six", "foes": [{ "name": "Moth", "failed": 1 }] });
    gm.must("gm.load-pack", json!({ "text": pack.to_string() })).await;
    gm.must("character.create", json!({ "name": "Iris", "owner": "Ann", "values": { "bonusDice": 1 } })).await;
    gm.must("character.add-foes", json!({ "entry": "ghoul", "hidden": true })).await;
    gm.must("combat.start", json!({})).await;
    gm.roll("horror.confront", json!({ "horrors": [{ "entry": "moth" }] }), &[1, 1]).await;
    let before = gm.must("table.get", json!({})).await;
    assert!(before.to_string().contains("prompt/"));

    let encounter = json!({ "enemies": ["Ghoul"], "foes": [{ "entry": "moth" }], "runs": 2 });
    let forecast = gm.must("table.simulate", encounter.clone()).await;
    let names = forecast["characters"].as_array().unwrap().iter().map(|it| &it["name"]);
    assert_eq!(Vec::from_iter(names), ["Iris", "Ghoul", "Moth"]);
    assert_eq!(gm.must("table.get", json!({})).await, before);
    let mut again = encounter.clone();
    again["seed"] = forecast["seed"].clone();
    assert_eq!(gm.must("table.simulate", again).await, forecast);
    assert_eq!(ann.send(json!({ "type": "table.simulate", "data": encounter })).await["error"]["reason"], "GM_ONLY");
}

async fn play_goes_on_beside_it_until_it_is_cancelled(server: Server) {
    let Group { mut gm, .. } = Group::gather(&server.address).await;
    gm.must("character.create", json!({ "name": "Iris" })).await;
    let encounter = |runs| json!({ "foes": [{ "entry": "cultist", "count": 9 }], "runs": runs });
    // Several times, so that a roll also comes while the simulation copies the table.
    for _ in 0..10 {
        gm.write(json!({ "type": "table.simulate", "requestId": "long", "data": encounter(1_000_000) })).await;
        assert_eq!(gm.must("roll.formula", json!({ "formula": "7" })).await["events"][0]["roll"]["total"], 7);
        gm.write(json!({ "type": "cancel", "requestId": "stop" })).await;
        let [stopped, done] = [gm.result().await, gm.result().await];
        assert_eq!(
            [&stopped["requestId"], &stopped["error"]["code"], &done["type"]],
            ["long", "CANCELLED", "cancel-result"]
        );
        // The session service may hear of it a moment later.
        crate::support::eventually(async || {
            gm.send(json!({ "type": "table.simulate", "data": encounter(1) })).await["data"]["runs"] == 1
        })
        .await;
    }
}

#[tokio::test]
async fn another_service_simulates_on_its_own_records() {
    let server = Server::start(Arrangement::Embedded, &[]);
    let mut rules = RulesServiceClient::connect(format!("http://{}", server.address)).await.unwrap();
    let create = read::<CharacterRequest>(&json!({ "command": { "create": { "name": "Iris" } } })).unwrap();
    let records = rules.character(create).await.unwrap().into_inner().outcome.unwrap().changed;
    let simulation =
        read(&json!({ "horrors": [{ "horrors": [{ "name": "It", "passed": 10, "failed": 10 }] }], "runs": 9 })).ok();
    let request = RulesServiceSimulateRequest { simulation, scene: Some(Scene { records, ..Scene::default() }) };
    let forecast = rules.simulate(request).await.unwrap().into_inner().forecast.unwrap();
    assert_eq!((forecast.runs, forecast.characters[0].dread.unwrap().value), (9, 1.0));
}

#[tokio::test]
async fn the_party_of_a_forecast_is_whoever_is_on_its_side() {
    let mut table = Harness::new(0, json!({ "game": "phase-six" })).await;
    table.gm("character.create", json!({ "name": "Hagen" })).await;
    table.gm("character.create", json!({ "name": "Turncoat", "side": "foes" })).await;
    table.gm("character.create", json!({ "name": "Rescued", "npc": true, "side": "party" })).await;

    let forecast = table.simulate(json!({ "foes": [{ "entry": "ghoul" }], "runs": 10 })).await.unwrap();
    assert_eq!(Vec::from_iter(forecast.characters.iter().map(|it| &*it.name)), ["Hagen", "Rescued", "Ghoul"]);
}
