//! The locale tree is embedded, and Cargo does not otherwise notice a new or changed file in it.

fn main() {
    println!("cargo::rerun-if-changed=../../locales");
}
