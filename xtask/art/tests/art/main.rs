//! Runs the generator and checks what it writes.

#![allow(clippy::unwrap_used)]

mod models;
mod music;
mod sounds;

use std::path::{Path, PathBuf};
use std::process::{Command, Output};
use tempfile::TempDir;

fn run(names: &[&str]) -> (TempDir, Output) {
    let content = TempDir::new().unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_warpfleet-art"));
    let output = command.arg("--content").arg(content.path()).args(names).output().unwrap();
    (content, output)
}

fn generate(names: &[&str]) -> TempDir {
    let (content, output) = run(names);
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    content
}

fn shipped() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../../content")
}

/// The names of the shipped files with this extension; models are folders, and have none.
fn shipped_names(folder: &str, extension: &str) -> Vec<String> {
    let paths = shipped().join(folder).read_dir().unwrap().map(|entry| entry.unwrap().path());
    let wanted = paths.filter(|path| path.extension().unwrap_or_default() == extension);
    let names: Vec<String> = wanted.map(|path| path.file_stem().unwrap().to_str().unwrap().to_owned()).collect();
    assert!(!names.is_empty());
    names
}

#[test]
fn two_runs_write_the_same_bytes() {
    let runs = [(); 2].map(|()| generate(&["kestrel", "hull-hit"]));
    for file in ["models/kestrel/kestrel.obj", "models/kestrel/kestrel.ron", "sounds/hull-hit.wav"] {
        let [first, second] = runs.each_ref().map(|content| std::fs::read(content.path().join(file)).unwrap());
        assert!(first == second, "{file} differs");
    }
}

#[test]
fn a_misspelt_name_gets_a_suggestion_and_nothing_is_written() {
    let (content, output) = run(&["select", "lanturn"]);
    assert_eq!(output.status.code(), Some(2));
    assert!(String::from_utf8_lossy(&output.stderr).contains("'lantern'"));
    assert_eq!(content.path().read_dir().unwrap().count(), 0);
}
