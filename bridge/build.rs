//! The page and the client are embedded, so a change to them must rebuild the crate.

fn main() {
    for folder in ["client", "web"] {
        println!("cargo::rerun-if-changed={folder}");
    }
}
