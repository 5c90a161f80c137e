//! Turns a frame's keys, and what the gamepad passes on, into actions pressed and actions held.

use egui::{Event, Key, Vec2};
use warpfleet_content::Input;

use crate::actions::{Action, Bindings, key_input};

/// The shortest tap counts as held this long, so that it spans a tick of the world.
const SHORTEST_HOLD_S: f64 = 0.08;
/// A gamepad has no repeat of its own.
pub const REPEAT_DELAY_S: f64 = 0.35;
pub const REPEAT_INTERVAL_S: f64 = 0.1;

#[derive(Default)]
pub struct Keyboard {
    pub bindings: Bindings,
    holds: Vec<Hold>,
    /// This frame's presses and releases.
    buttons: Vec<(Input, bool)>,
    stick: Vec2,
}

#[derive(Clone, Copy, PartialEq)]
enum Holder {
    /// By its place, which Shift does not change.
    Key(Key),
    Button(Input),
}

struct Hold {
    holder: Holder,
    action: Action,
    since_s: f64,
    repeat_at_s: f64,
    released: bool,
}

impl Keyboard {
    /// Call before [`Self::read`], with the stick to starboard and ahead, each from -1 to 1.
    pub fn set_gamepad(&mut self, buttons: Vec<(Input, bool)>, stick: Vec2) {
        (self.buttons, self.stick) = (buttons, stick);
    }

    /// Call once a frame. Gives the actions pressed since the last, in order.
    pub fn read(&mut self, events: &[Event], now_s: f64) -> Vec<Action> {
        // Holds end before this frame's events are read, so a tap between two frames lasts for one at least.
        let over = |hold: &Hold| hold.released && now_s - hold.since_s >= SHORTEST_HOLD_S;
        self.holds.retain(|hold| !over(hold));
        let mut actions = Vec::new();
        for event in events {
            match *event {
                Event::Key { key, physical_key, pressed, repeat, modifiers } => {
                    let holder = Holder::Key(physical_key.unwrap_or(key));
                    match key_input(key, physical_key).filter(|_| !modifiers.command && !modifiers.alt) {
                        _ if !pressed => self.release(|hold| hold.holder == holder),
                        Some(input) if repeat => actions.extend(self.bindings.actions(input).filter(|it| it.repeats())),
                        Some(input) => self.press(holder, input, now_s, &mut actions),
                        None => {}
                    }
                }
                Event::WindowFocused(false) => self.release(|_| true),
                _ => {}
            }
        }
        for (button, pressed) in std::mem::take(&mut self.buttons) {
            match pressed {
                true => self.press(Holder::Button(button), button, now_s, &mut actions),
                false => self.release(|hold| hold.holder == Holder::Button(button)),
            }
        }
        self.holds.retain(|hold| !over(hold));
        for hold in self.holds.iter_mut().filter(|hold| matches!(hold.holder, Holder::Button(_))) {
            if hold.action.repeats() && now_s >= hold.repeat_at_s {
                hold.repeat_at_s = now_s + REPEAT_INTERVAL_S;
                actions.push(hold.action);
            }
        }
        actions
    }

    pub fn held(&self) -> impl Iterator<Item = Action> {
        self.holds.iter().map(|hold| hold.action)
    }

    /// The helm, from -1, hard to port, to 1.
    pub fn turn(&self) -> f32 {
        let pressure = |action| f32::from(self.held().any(|held| held == action));
        (pressure(Action::TurnStarboard) - pressure(Action::TurnPort) + self.stick.x).clamp(-1.0, 1.0)
    }

    /// How hard the stick pushes the throttle lever, from -1 to 1.
    pub fn throttle_push(&self) -> f32 {
        self.stick.y
    }

    /// Call when events will go unread for a while.
    pub fn release_all(&mut self) {
        self.holds.clear();
    }

    fn press(&mut self, holder: Holder, input: Input, now_s: f64, actions: &mut Vec<Action>) {
        let repeat_at_s = now_s + REPEAT_DELAY_S;
        for action in self.bindings.actions(input) {
            self.holds.push(Hold { holder, action, since_s: now_s, repeat_at_s, released: false });
            actions.push(action);
        }
    }

    fn release(&mut self, which: impl Fn(&Hold) -> bool) {
        for hold in self.holds.iter_mut().filter(|hold| which(hold)) {
            hold.released = true;
        }
    }
}

#[cfg(test)]
mod tests {
    use warpfleet_content::Device;

    use super::*;

    fn key(key: Key, pressed: bool, repeat: bool) -> Event {
        Event::Key { key, physical_key: None, pressed, repeat, modifiers: egui::Modifiers::NONE }
    }

    #[test]
    fn a_tap_between_two_slow_frames_is_pressed_and_held_for_one() {
        let mut keyboard = Keyboard::default();
        let pressed = keyboard.read(&[key(Key::Space, true, false), key(Key::Space, false, false)], 1.0);
        assert_eq!(pressed, [Action::FireBeams]);
        assert!(keyboard.held().eq([Action::FireBeams]));
        keyboard.read(&[], 1.5);
        assert_eq!(keyboard.held().count(), 0);
    }

    #[test]
    fn a_tap_outlasts_fast_frames_until_a_tick_has_seen_it() {
        let mut keyboard = Keyboard::default();
        keyboard.read(&[key(Key::A, true, false), key(Key::A, false, false)], 1.0);
        keyboard.read(&[], 1.0 + warpfleet_sim::seconds(1));
        assert!(keyboard.held().eq([Action::TurnPort]));
    }

    #[test]
    fn a_held_key_repeats_throttle_but_not_pause() {
        let mut keyboard = Keyboard::default();
        let events = [Key::W, Key::P].map(|held| [key(held, true, false), key(held, true, true)]).concat();
        assert_eq!(keyboard.read(&events, 0.0), [Action::ThrottleUp, Action::ThrottleUp, Action::Pause]);
    }

    #[test]
    fn losing_focus_lets_go_of_every_key() {
        let mut keyboard = Keyboard::default();
        keyboard.read(&[key(Key::D, true, false)], 0.0);
        keyboard.read(&[Event::WindowFocused(false)], 1.0);
        assert_eq!(keyboard.held().count(), 0);
    }

    #[test]
    fn a_key_let_go_under_shift_is_released() {
        let mut keyboard = Keyboard::default();
        let (physical_key, modifiers) = (Some(Key::Semicolon), egui::Modifiers::NONE);
        let event = |key, pressed| Event::Key { key, physical_key, pressed, repeat: false, modifiers };
        keyboard.bindings.bind(Action::Stop, Device::Keyboard, Device::Keyboard.input("semicolon"));
        assert_eq!(keyboard.read(&[event(Key::Semicolon, true), event(Key::Colon, false)], 0.0), [Action::Stop]);
        keyboard.read(&[], 1.0);
        assert_eq!(keyboard.held().count(), 0);
    }
}
