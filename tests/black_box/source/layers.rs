//! The layers of the rules crate, as `docs/architecture.md` lists them.

use std::collections::BTreeSet;

use super::{files, words};

const RULES: &str = "services/rules/src";
const LAYERS: [&str; 7] = ["base", "dice", "engine", "common", "games", "analysis", "service"];

/// The text that follows each `crate::`: one path, or all of a group in braces.
fn imports(source: &str) -> impl Iterator<Item = &str> {
    source.split("crate::").skip(1).map(|rest| {
        let ends = |c: char| if rest.starts_with('{') { c == ';' } else { matches!(c, ';' | '(') };
        rest.split(ends).next().unwrap()
    })
}

/// The first name of each path in an import.
fn roots(import: &str) -> Vec<&str> {
    let Some(group) = import.strip_prefix('{') else { return words(import).take(1).collect() };
    let mut depth = 0;
    let is_top_comma = |c: char| {
        depth += i32::from(c == '{') - i32::from(c == '}');
        c == ',' && depth == 0
    };
    group.split(is_top_comma).filter_map(|path| words(path).next()).collect()
}

fn games() -> BTreeSet<String> {
    let paths = files(&format!("{RULES}/games"), "rs");
    paths.iter().filter_map(|(path, _)| Some(path.split_once('/')?.0.to_owned())).collect()
}

#[test]
fn no_layer_imports_one_above_it() {
    for (height, layer) in LAYERS.into_iter().enumerate() {
        for (path, source) in files(&format!("{RULES}/{layer}"), "rs") {
            for root in imports(&source).flat_map(roots) {
                assert!(LAYERS[..=height].contains(&root), "{layer}/{path} imports {root}");
            }
        }
    }
}

#[test]
fn no_path_leaves_its_layer_or_its_game_by_way_of_super() {
    let folders = LAYERS.map(str::to_owned).into_iter().chain(games().into_iter().map(|it| format!("games/{it}")));
    for folder in folders {
        for (path, source) in files(&format!("{RULES}/{folder}"), "rs") {
            let depth = path.split('/').count() - usize::from(path.ends_with("mod.rs"));
            let code = source.split("#[cfg(test)]\nmod tests {").next().unwrap();
            assert!(!code.contains(&"super::".repeat(depth + 1)), "{folder}/{path}");
        }
    }
}

#[test]
fn no_game_imports_another() {
    let games = games();
    for game in &games {
        for (path, source) in files(&format!("{RULES}/games/{game}"), "rs") {
            let other = imports(&source).flat_map(words).find(|word| word != game && games.contains(*word));
            assert_eq!(other, None, "{game}/{path}");
        }
    }
}

#[test]
fn nothing_below_the_games_names_one() {
    let plain = |text: &str| text.to_lowercase().replace(['_', '-', ' '], "");
    for layer in &LAYERS[..4] {
        for (path, source) in files(&format!("{RULES}/{layer}"), "rs") {
            let source = plain(&source);
            assert_eq!(games().into_iter().find(|game| source.contains(&plain(game))), None, "{layer}/{path}");
        }
    }
}

#[test]
fn the_check_reads_grouped_imports() {
    let source = "use crate::{base::{input, locales}, games::all};\nlet it = crate::analysis::odds::get(ctx);";
    assert_eq!(imports(source).flat_map(roots).collect::<Vec<_>>(), ["base", "games", "analysis"]);
}
