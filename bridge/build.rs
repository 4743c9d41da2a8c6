//! The client, the page, the module and their words are embedded, so a change to them must rebuild the crate.

fn main() {
    for folder in ["client", "web", "foundry", "../locales"] {
        println!("cargo::rerun-if-changed={folder}");
    }
}
