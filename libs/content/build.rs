//! Embeds the shipped content again whenever a file of it changes.

fn main() {
    println!("cargo::rerun-if-changed=../../content");
}
