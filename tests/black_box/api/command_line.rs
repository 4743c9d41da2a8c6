//! `roll`, `check`, `call`, and the flags of `serve`.

use serde_json::{Value, json};

use crate::support::{Arrangement, Process, Ran, Server, binary, repository, run};

fn printed(args: &[&str]) -> Value {
    let ran = run(args);
    assert_eq!((ran.code, ran.err.as_str()), (0, ""));
    serde_json::from_str(&ran.out).unwrap()
}

#[test]
fn roll_and_check_need_no_server() {
    let roll = printed(&["roll", "4d6kh3 # the cellar", "--faces", "3,1,5,6", "--json"]);
    assert_eq!(
        (&roll["total"], &roll["remark"], &roll["dice"][1]["dropped"]),
        (&json!(14), &json!("the cellar"), &json!(true))
    );
    assert_eq!(printed(&["roll", "--json", "-1d6", "--faces", "2"])["total"], -2);
    assert!((3..=13).contains(&printed(&["roll", "2d6+1", "--json"])["total"].as_i64().unwrap()));

    let check = ["check", "phase-six", "--dice", "3", "--faces", "6,6,3, 2,5", "--json"];
    assert_eq!(printed(&check)["successes"], 3);
    assert_eq!(printed(&[&check[..], &["--edition", "classic"]].concat())["successes"], 2);
    assert_eq!(printed(&[&check[..], &["--minimum", "12"]].concat())["successes"], 0);
    assert_eq!(printed(&["check", "phase-six", "--dice", "-1", "--json"])["dice"], json!([]));
}

#[test]
fn a_year_zero_check_gives_successes_stress_and_panic() {
    let check = |flags: &str| {
        let result = printed(&format!("check year-zero --json {flags}").split(' ').collect::<Vec<_>>());
        json!([result["successes"], result["stress"], result["panic"]])
    };
    assert_eq!(check("--attribute 2 --skill 2 --push --faces 2,1,4,5,6,2,3,1,6"), json!([1, 2, [7]]));
    assert_eq!(check("--attribute 3 --push --faces 2,3,4,2,3,4,1,5"), json!([0, 1, [6]]));
    assert_eq!(check("--attribute 2 --stress 2 --push --faces 6,3,2,4,5,2,3,6"), json!([2, 3, []]));
    assert_eq!(check("--attribute 3 --stress 3 --modifier -4 --faces 6,2,3"), json!([1, 3, []]));
    // The first throw panics, and the new stress die does too.
    assert_eq!(check("--attribute 1 --gear 1 --stress 1 --push --faces 2,6,1,3,2,1,2"), json!([1, 2, [4, 4]]));
    for faces in ["6,3,2,4", "6,3,2,4,5,2,3", "6,3,2,4,5,2,3,6,6"] {
        let ran = run(&["check", "year-zero", "--attribute", "2", "--stress", "2", "--push", "--faces", faces]);
        assert!(ran.code == 2 && ran.err.contains("faces") && ran.out.is_empty(), "{}", ran.err);
    }
}

#[test]
fn a_fright_check_gives_its_target_margin_and_table_total() {
    let check = |flags: &str| {
        let result = printed(&format!("check {flags} --json").split(' ').collect::<Vec<_>>());
        json!(["target", "success", "critical", "margin", "tableTotal"].map(|key| result[key].clone()))
    };
    assert_eq!(check("fright --will 12 --modifier -6 --faces 4,3,3,2,5,4"), json!([6, false, false, 4, 15]));
    assert_eq!(check("fright --will 16 --faces 1,1,1"), json!([13, true, true, 10, null]));
    assert_eq!(check("will --will 18 --faces 6,6,5"), json!([18, false, false, 0, null]));
}

#[test]
fn rolls_are_told_in_either_language() {
    let told = |language| run(&["check", "phase-six", "--dice", "2", "--faces", "6,3,5", "--language", language]).out;
    assert_eq!(told("en"), "Dreadtable rolls a check with 2 dice at 5+: 11 (6+5), 3. 2 successes.\n");
    assert_eq!(told("de"), "Dreadtable würfelt eine Probe mit 2 Würfeln auf 5+: 11 (6+5), 3. 2 Erfolge.\n");
    // A remark is text, never a pattern.
    assert!(run(&["roll", "1 # { $who } {{"]).out.contains("(“{ $who } {{”)"));
}

#[test]
fn bad_input_exits_2_with_the_cause() {
    let folder = tempfile::tempdir().unwrap();
    let data = folder.path().to_str().unwrap();
    for (args, cause) in [
        (&["roll", "1d20 please hit"][..], "\"please\""),
        (&["roll", ""], "formula"),
        (&["roll", "1d0"], "sides"),
        (&["roll", "1/0"], "dividing by 0"),
        (&["roll", "2d6", "--faces", "4"], "Number 2 is a d6"),
        (&["roll", "2d6", "--faces", "4,7"], "cannot show"),
        (&["roll", "1d6", "--faces", "4,4"], "Too many faces"),
        (&["roll", "1d6", "--faces", "four"], "--faces"),
        (&["check", "phase-six"], "--dice"),
        (&["check", "phase-six", "--dice", "5000"], "1000"),
        (&["check", "phase-six", "--dice", "1", "--edition", "third"], "classic, revised"),
        (&["call", "table.get", "{"], "no JSON"),
        (&["play", "missing.toml"], "missing.toml"),
        (&["serve", "--listen", "0.0.0.0:0", "--data", data], "--open"),
        (&["serve", "--admin-key", " ", "--data", data], "empty"),
        (&["serve", "--data", data, "--redis", "redis://127.0.0.1"], "cannot be used with"),
        (&["serve", "--redis", "hunter2"], "Redis URL"),
        (&["serve", "session", "--data", data], "--rules"),
        (&["serve", "bridge"], "--session"),
    ] {
        let ran = run(args);
        assert_eq!((ran.code, ran.out.as_str()), (2, ""), "{args:?}: {}", ran.err);
        assert!(ran.err.contains(cause), "{args:?}: {}", ran.err);
    }
}

#[test]
fn a_bridge_does_not_expose_a_session_that_has_no_admin_key() {
    let server = Server::start(Arrangement::Embedded, &[]);
    let ran = run(&["serve", "bridge", "--listen", "0.0.0.0:0", "--session", &server.address]);
    assert!(ran.code == 2 && ran.err.contains("--open"), "{}", ran.err);
}

#[test]
fn two_servers_cannot_share_a_file() {
    let server = Server::start(Arrangement::Embedded, &[]);
    let ran = run(&["serve", "--listen", "127.0.0.1:0", "--data", server.folder.path().to_str().unwrap()]);
    assert!(ran.code == 2 && ran.err.contains("another server"), "{}", ran.err);
}

#[test]
fn every_flag_of_serve_has_a_variable() {
    let help = run(&["serve", "--help"]).out.split_whitespace().collect::<Vec<_>>().join(" ");
    let flags: Vec<&str> =
        help.split(' ').filter_map(|word| word.strip_prefix("--")).filter(|flag| *flag != "help").collect();
    assert!(flags.contains(&"listen"));
    for flag in flags {
        assert!(help.contains(&format!("DREADTABLE_{}", flag.to_uppercase().replace('-', "_"))), "--{flag}");
    }
}

#[test]
fn call_says_why_it_failed() {
    let mut server = Server::start(Arrangement::Embedded, &[]);
    let call = ["call", "--url", &server.address, r#"{"type":"table.get"}"#];
    let refused = run(&call);
    assert!(refused.code == 2 && refused.err.contains("NO_TOKEN") && refused.out.contains("UNAUTHENTICATED"));
    server.session.kill();
    let unreached = run(&call);
    assert!(unreached.code == 1 && unreached.err.contains("Is it running?"));
}

/// Runs the README's first session, against a server that was started with no arguments.
#[test]
fn the_readme_works() {
    let folder = tempfile::tempdir().unwrap();
    // With no PATH it finds no browser to open.
    let variables = [("DREADTABLE_LISTEN", "127.0.0.1:0"), ("PATH", "")];
    let server = Process::spawn(binary().envs(variables).env("DREADTABLE_DATA", folder.path()));
    let readme = std::fs::read_to_string(repository("README.md")).unwrap();
    let blocks: Vec<&str> =
        readme.split("```console\n").skip(1).map(|rest| rest.split("```").next().unwrap()).collect();
    let (commands, shown): (Vec<&str>, Vec<&str>) =
        blocks.iter().flat_map(|block| block.lines()).partition(|line| line.starts_with("$ "));
    let script = commands.iter().map(|line| &line[2..]).collect::<Vec<_>>().join("\n");
    let script = script.replace("cargo run -q --", env!("CARGO_BIN_EXE_dreadtable"));
    let mut shell = std::process::Command::new("bash");
    let ran: Ran = shell.args(["-ec", &script]).env("DREADTABLE_URL", &server.address).output().unwrap().into();
    assert_eq!(ran.code, 0, "{}", ran.err);
    assert!(shown.len() > 5);
    assert_eq!(ran.out.lines().collect::<Vec<_>>(), shown);
}
