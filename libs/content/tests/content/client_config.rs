//! Bindings in `client-config`, and saving changes to it.

use std::fs;

use warpfleet_content::{Action, Bindings, ClientConfig, Device, Quality, SearchPath};
use warpfleet_lang::Encoding;

fn home_with(bytes: &[u8]) -> (tempfile::TempDir, SearchPath) {
    let home = tempfile::tempdir().unwrap();
    fs::write(home.path().join("client-config"), bytes).unwrap();
    let search = SearchPath::with_home(None, home.path().into());
    (home, search)
}

#[test]
fn every_action_has_a_default_key_and_nothing_is_bound_twice() {
    let bindings = Bindings::default();
    assert!(Action::all().all(|action| bindings.label(action).is_some()));
    assert!(Device::ALL.into_iter().flat_map(Device::inputs).all(|input| bindings.actions(input).count() <= 1));
}

#[test]
fn misspelt_actions_keys_and_values_get_suggestions() {
    let (_home, search) = home_with(b"quality hihg\nkeys [\n stpo x\n dock spcae\n]\nbuttons [warp nroth]");
    let problems = ClientConfig::load(&search).unwrap_err();
    let advice: Vec<_> = problems.iter().map(|it| it.message.split("did you mean ").nth(1).unwrap()).collect();
    assert_eq!(advice, ["`high`?", "`stop`?", "`space`?", "`north`?"]);
}

#[test]
fn a_save_keeps_the_encoding_and_reads_back_the_same() {
    for encoding in [Encoding::Utf8, Encoding::Utf8WithBom, Encoding::Utf16Le, Encoding::Utf16Be] {
        let (_home, search) = home_with(&encoding.encode("; é\r\nQUALITY\tAuto ; why\r\njoystick \"x\"\r\n"));
        let before = ClientConfig::load(&search).unwrap();
        let mut after = ClientConfig { quality: Quality::Low, joystick: None, ..before.clone() };
        after.bindings.bind(Action::Dock, Device::Keyboard, None);
        after.save_changes(&before, &search).unwrap();
        let expected = "; é\r\nQUALITY\tlow ; why\r\nkeys [\r\n    dock none\r\n]\r\n";
        assert_eq!(fs::read(ClientConfig::location(&search)).unwrap(), encoding.encode(expected));
        assert_eq!(ClientConfig::load(&search).unwrap(), after);
    }
}

#[test]
fn every_key_and_button_survives_a_save() {
    let (_home, search) = home_with(b"");
    let mut after = ClientConfig::default();
    for device in Device::ALL {
        after.bindings.bind(Action::Stop, device, device.inputs());
    }
    after.save_changes(&ClientConfig::default(), &search).unwrap();
    assert_eq!(ClientConfig::load(&search).unwrap(), after);
}

#[test]
fn a_broken_file_is_never_overwritten() {
    let (_home, search) = home_with(b"keys [");
    let after = ClientConfig { fullscreen: true, ..ClientConfig::default() };
    assert!(after.save_changes(&ClientConfig::default(), &search).is_err());
    assert_eq!(fs::read(ClientConfig::location(&search)).unwrap(), b"keys [");
}
