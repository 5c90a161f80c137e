//! The settings screen, driven as a player would, against a real file.

use std::fs;

use egui::{Key, Role};
use egui_kittest::Harness;
use egui_kittest::kittest::Queryable;
use warpfleet_content::{Action, ClientConfig, Device, SearchPath};

use super::*;

struct Desk {
    screen: SettingsScreen,
    settings: Settings,
    pads: Pads,
    home: tempfile::TempDir,
    themed: bool,
}

fn open(file: &str) -> Harness<'static, Desk> {
    let home = tempfile::tempdir().unwrap();
    fs::write(home.path().join("client-config"), file).unwrap();
    let mut settings = Settings::load(SearchPath::with_home(None, home.path().into()));
    settings.open();
    let desk = Desk { screen: SettingsScreen::default(), settings, pads: Pads::default(), home, themed: false };
    let frame = |ui: &mut Ui, desk: &mut Desk| {
        if !std::mem::replace(&mut desk.themed, true) {
            return theme::install(ui.ctx());
        }
        desk.settings.refresh(ui.ctx());
        desk.screen.show(ui, &mut desk.settings, &desk.pads);
        desk.pads.pressed = None;
    };
    let mut harness = Harness::builder().with_size(vec2(1280.0, 720.0)).build_ui_state(frame, desk);
    harness.run_steps(4);
    harness
}

fn click(harness: &mut Harness<'_, Desk>, label: &str) {
    harness.get_by_role_and_label(Role::Button, label).click();
    harness.run_steps(4);
}

fn type_in(harness: &mut Harness<'_, Desk>, label: &str, text: &str) {
    harness.get_by_role_and_label(Role::TextInput, label).focus();
    harness.run_steps(2);
    harness.get_by_role_and_label(Role::TextInput, label).type_text(text);
    harness.run_steps(2);
    press(harness, Key::Enter);
}

fn press(harness: &mut Harness<'_, Desk>, key: Key) {
    harness.key_press(key);
    harness.run_steps(4);
}

fn file(harness: &Harness<'_, Desk>) -> String {
    fs::read_to_string(harness.state().home.path().join("client-config")).unwrap()
}

#[test]
fn a_click_changes_one_value_and_keeps_what_was_edited_by_hand_meanwhile() {
    let mut harness = open("window ; mine\r\n");
    fs::write(harness.state().settings.location(), "window ; mine\r\nmusic-volume  5\r\n").unwrap();
    click(&mut harness, "Fullscreen");
    click(&mut harness, "Low");
    assert_eq!(file(&harness), "fullscreen ; mine\r\nmusic-volume  5\r\nquality low\r\n");
    assert_eq!(harness.state().settings.config.music_volume_percent, 5);
}

#[test]
fn a_key_and_a_button_are_rebound_with_their_conflict_shown_and_reset() {
    let mut harness = open("");
    click(&mut harness, "Controls");
    click(&mut harness, "All stop, Key: X");
    press(&mut harness, Key::Escape);
    assert!(harness.state().settings.is_open && file(&harness).is_empty());
    click(&mut harness, "All stop, Key: X");
    press(&mut harness, Key::W);
    harness.get_by_label("W is also bound to: Throttle up");
    click(&mut harness, "Turn to port, Gamepad: –");
    harness.state_mut().pads.pressed = Device::Gamepad.input("dpad-left");
    harness.run_steps(2);
    assert_eq!(file(&harness), "keys [\n    stop w\n]\nbuttons [\n    turn-port dpad-left\n]\n");
    assert_eq!(harness.state().settings.config.bindings.label(Action::Stop), Some("W"));
    click(&mut harness, "Reset all");
    assert_eq!(harness.state().settings.config, ClientConfig::default());
}

#[test]
fn names_and_chat_keys_are_typed() {
    let mut harness = open("chat-keys [f1 \"Hi\"]\n");
    click(&mut harness, "Name and chat");
    type_in(&mut harness, "Name", "Ann \"Ace\" ");
    type_in(&mut harness, "Key 2 (F2)", "Go; now]");
    assert_eq!(file(&harness), "chat-keys [f1 \"Hi\" f2 \"Go; now]\"]\nplayer-name {Ann \"Ace\"}\n");
}

#[test]
fn a_broken_file_shows_its_errors_and_is_left_alone() {
    let mut harness = open("qualty low\n");
    harness.get_by_label("unknown keyword `qualty`; did you mean `quality`?");
    click(&mut harness, "Fullscreen");
    assert_eq!(file(&harness), "qualty low\n");
}

#[test]
fn a_failed_save_says_so_and_the_change_stays_in_force() {
    let mut harness = open("window\n");
    let location = harness.state().settings.location().to_owned();
    let mut permissions = fs::metadata(&location).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(&location, permissions).unwrap();
    click(&mut harness, "Fullscreen");
    harness.get_by_label("cannot save the file: it is read-only");
    assert!(harness.state().settings.config.fullscreen && file(&harness) == "window\n");
}

#[test]
fn a_bad_or_missing_font_is_a_message() {
    let mut harness = open("panel-font \"client-config\"\n");
    harness.get_by_label_contains("it is not a TrueType or OpenType file");
    type_in(&mut harness, "Overlay font", "missing.ttf");
    assert_eq!(harness.state().settings.problems.len(), 2);
}
