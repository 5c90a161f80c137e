//! The `check` command, and what every command line shares.

use std::process::{Command, Output};

use serde_json::Value;
use tempfile::TempDir;

pub fn editor(folder: &TempDir, args: &[&str]) -> Output {
    let mut command = Command::new(env!("CARGO_BIN_EXE_warpfleet-editor"));
    command.args(args).current_dir(folder).env("WARPFLEET_HOME", folder.path().join("home")).output().unwrap()
}

fn diagnostics(output: &Output) -> Vec<Value> {
    serde_json::from_slice::<Value>(&output.stdout).unwrap()["diagnostics"].as_array().unwrap().clone()
}

#[test]
fn the_shipped_content_is_clean_from_an_empty_folder() {
    let folder = TempDir::new().unwrap();
    let output = editor(&folder, &["check", "--json"]);
    assert_eq!((output.status.code(), diagnostics(&output)), (Some(0), Vec::new()));
    assert_eq!(std::fs::read_dir(&folder).unwrap().count(), 0);
}

#[test]
fn every_error_is_reported_with_its_line_and_underlined() {
    let folder = TempDir::new().unwrap();
    warpfleet_content::save_atomically(&folder.path().join("mine/server-config"), b"prot 4300\n\nplayer-limit -1\n")
        .unwrap();
    let output = editor(&folder, &["--content", "mine", "check", "--json"]);
    assert_eq!(output.status.code(), Some(1));
    let found = diagnostics(&output);
    assert_eq!(found.iter().map(|found| found["line"].as_u64().unwrap()).collect::<Vec<_>>(), [1, 3]);
    assert!(found[0]["message"].as_str().unwrap().contains("did you mean `port`"));

    let for_people = String::from_utf8(editor(&folder, &["check", "--content", "mine"]).stderr).unwrap();
    assert!(for_people.contains("server-config:1") && for_people.contains("^^^^"), "{for_people}");
}

#[test]
fn a_missing_folder_is_bad_input_and_an_unknown_option_bad_usage_both_in_json() {
    let folder = TempDir::new().unwrap();
    for (option, status, cause) in [("--content=absent", 1, "does not exist"), ("--loud", 2, "--loud")] {
        let output = editor(&folder, &["check", option, "--json"]);
        assert_eq!(output.status.code(), Some(status));
        assert!(diagnostics(&output)[0]["message"].as_str().unwrap().contains(cause));
    }
}

#[test]
fn every_command_has_help_and_a_version() {
    let folder = TempDir::new().unwrap();
    for command in [&[][..], &["convert"], &["shields"], &["check"]] {
        for (flag, expected) in [("--help", "Usage:"), ("--version", env!("CARGO_PKG_VERSION"))] {
            let output = editor(&folder, &[command, &[flag]].concat());
            assert!(output.status.success() && String::from_utf8_lossy(&output.stdout).contains(expected));
        }
    }
}
