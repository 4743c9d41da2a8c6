//! The client, the page and the module are embedded, so a change to them must rebuild the crate.

fn main() {
    for folder in ["client", "web", "foundry"] {
        println!("cargo::rerun-if-changed={folder}");
    }
}
