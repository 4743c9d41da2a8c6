//! What holds for the source itself: its layers, and its sentences.

mod layers;
mod locales;

use std::{fs, path::Path};

use crate::support::repository;

/// The text of each file under a folder of the repository, with its path from that folder.
fn files(folder: &str, extension: &str) -> Vec<(String, String)> {
    fn walk(root: &Path, folder: &Path, extension: &str, found: &mut Vec<(String, String)>) {
        for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
            if path.is_dir() {
                walk(root, &path, extension, found);
            } else if path.extension().is_some_and(|it| it == extension) {
                let name = path.strip_prefix(root).unwrap().to_str().unwrap().to_owned();
                found.push((name, fs::read_to_string(&path).unwrap()));
            }
        }
    }

    let root = repository(folder);
    let mut found = Vec::new();
    walk(&root, &root, extension, &mut found);
    assert!(!found.is_empty(), "{folder} is empty");
    found
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphanumeric() && c != '_').filter(|word| !word.is_empty())
}
