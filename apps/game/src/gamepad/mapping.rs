//! Sends a gamepad's signals where they belong: to the helm, to a menu as keys, or to a binding being made.

use egui::{Event, Key, Modifiers, Vec2, vec2};
use warpfleet_content::{Device, Input};

use crate::keyboard::{Keyboard, REPEAT_DELAY_S, REPEAT_INTERVAL_S};

/// How far the stick must lean to count as an arrow key.
const LEAN: f32 = 0.6;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Signal {
    /// True when pressed.
    Button(Input, bool),
    Sideways(f32),
    Ahead(f32),
    /// Whatever was held is let go.
    Lost,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    Flying,
    Menus {
        has_focus: bool,
    },
    /// Presses go nowhere but to [`Mapping::pressed`].
    Listening,
}

#[derive(Default)]
pub struct Mapping {
    /// The button pressed this frame.
    pub pressed: Option<Input>,
    /// To starboard and ahead, past the dead zone.
    pub stick: Vec2,
    raw_stick: Vec2,
    dpad: Option<Key>,
    /// The arrow being held in a menu, and when it next repeats.
    arrow: Option<(Key, f64)>,
}

impl Mapping {
    /// Call once a frame. Gives the key events that the menus should see.
    pub fn route(
        &mut self,
        signals: &[Signal],
        purpose: Purpose,
        dead_zone_percent: u8,
        now_s: f64,
        keyboard: &mut Keyboard,
    ) -> Vec<Event> {
        let flying = purpose == Purpose::Flying;
        let (mut buttons, mut keys) = (Vec::new(), Vec::new());
        self.pressed = None;
        for &signal in signals {
            match signal {
                Signal::Button(button, true) => {
                    self.pressed = Some(button);
                    buttons.extend(flying.then_some((button, true)));
                    keys.extend(menu_key(button));
                    if let Some(arrow) = menu_key(button).filter(|&key| is_arrow(key)) {
                        (self.dpad, self.arrow) = (Some(arrow), Some((arrow, now_s + REPEAT_DELAY_S)));
                    }
                }
                Signal::Button(button, false) => {
                    buttons.push((button, false));
                    self.dpad.take_if(|held| Some(*held) == menu_key(button));
                }
                Signal::Sideways(value) => self.raw_stick.x = value,
                Signal::Ahead(value) => self.raw_stick.y = value,
                Signal::Lost => {
                    (self.raw_stick, self.dpad) = (Vec2::ZERO, None);
                    buttons.extend(Device::Gamepad.inputs().map(|button| (button, false)));
                }
            }
        }
        // Each axis has its own dead zone, so that a turn does not creep the throttle.
        let dead = f32::from(dead_zone_percent) / 100.0;
        let live = |value: f32| ((value.abs() - dead) / (1.0 - dead)).clamp(0.0, 1.0).copysign(value);
        self.stick = vec2(live(self.raw_stick.x), live(self.raw_stick.y));
        keyboard.set_gamepad(buttons, if flying { self.stick } else { Vec2::ZERO });
        keys.extend(self.repeat_arrow(now_s));
        let Purpose::Menus { has_focus } = purpose else { return Vec::new() };
        // Arrows only move a focus that exists.
        keys.into_iter().flat_map(|key| tap(if has_focus || !is_arrow(key) { key } else { Key::Tab })).collect()
    }

    fn repeat_arrow(&mut self, now_s: f64) -> Option<Key> {
        let Vec2 { x, y } = self.raw_stick;
        let leans = [(y, Key::ArrowUp), (-y, Key::ArrowDown), (x, Key::ArrowRight), (-x, Key::ArrowLeft)];
        let held = self.dpad.or(leans.into_iter().find(|lean| lean.0 > LEAN).map(|lean| lean.1));
        let wait_s = match self.arrow.filter(|arrow| Some(arrow.0) == held) {
            Some((_, due_s)) if now_s < due_s => return None,
            Some(_) => REPEAT_INTERVAL_S,
            None => REPEAT_DELAY_S,
        };
        self.arrow = held.map(|key| (key, now_s + wait_s));
        held
    }
}

fn menu_key(button: Input) -> Option<Key> {
    Some(match button.name {
        "south" => Key::Enter,
        "east" | "start" => Key::Escape,
        "dpad-up" => Key::ArrowUp,
        "dpad-down" => Key::ArrowDown,
        "dpad-left" => Key::ArrowLeft,
        "dpad-right" => Key::ArrowRight,
        _ => return None,
    })
}

fn is_arrow(key: Key) -> bool {
    !matches!(key, Key::Enter | Key::Escape)
}

fn tap(key: Key) -> [Event; 2] {
    [true, false].map(|pressed| Event::Key {
        key,
        physical_key: None,
        pressed,
        repeat: false,
        modifiers: Modifiers::NONE,
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::actions::Action;

    const MENUS: Purpose = Purpose::Menus { has_focus: true };

    fn button(name: &str, pressed: bool) -> Signal {
        Signal::Button(Device::Gamepad.input(name).unwrap(), pressed)
    }

    #[derive(Default)]
    struct Rig(Mapping, Keyboard);

    impl Rig {
        fn frame(&mut self, signals: &[Signal], purpose: Purpose, now_s: f64) -> (Vec<Action>, Vec<Event>) {
            let events = self.0.route(signals, purpose, 20, now_s, &mut self.1);
            (self.1.read(&[], now_s), events)
        }
    }

    #[test]
    fn the_stick_steers_in_proportion_beyond_its_dead_zone() {
        let mut rig = Rig::default();
        rig.frame(&[Signal::Sideways(-0.6), Signal::Ahead(0.19)], Purpose::Flying, 0.0);
        assert!((rig.1.turn() + 0.5).abs() < 1e-6 && rig.1.throttle_push() == 0.0);
        rig.frame(&[Signal::Ahead(1.0)], Purpose::Flying, 0.1);
        assert_eq!(rig.1.throttle_push(), 1.0);
        rig.frame(&[], MENUS, 0.2);
        assert_eq!((rig.1.turn(), rig.1.throttle_push()), (0.0, 0.0));
    }

    #[test]
    fn buttons_are_held_and_repeat_until_the_pad_is_unplugged() {
        let mut rig = Rig::default();
        let pressed = [button("right-trigger", true), button("right-bumper", true), Signal::Sideways(1.0)];
        assert_eq!(rig.frame(&pressed, Purpose::Flying, 0.0), (vec![Action::FireBeams, Action::ShieldsMore], vec![]));
        assert_eq!(rig.frame(&[], Purpose::Flying, 0.2).0, []);
        assert_eq!(rig.frame(&[], Purpose::Flying, 0.4).0, [Action::ShieldsMore]);
        assert_eq!(rig.frame(&[Signal::Lost], Purpose::Flying, 1.0).0, []);
        assert_eq!((rig.1.held().count(), rig.1.turn()), (0, 0.0));
    }

    #[test]
    fn in_a_menu_the_pad_is_arrows_enter_and_escape_and_fires_nothing() {
        let mut rig = Rig::default();
        let down = [button("dpad-down", true)];
        assert_eq!(rig.frame(&down, Purpose::Menus { has_focus: false }, 0.0), (vec![], tap(Key::Tab).into()));
        assert_eq!(rig.frame(&[], MENUS, 0.1).1, []);
        assert_eq!(rig.frame(&[], MENUS, 0.4).1, tap(Key::ArrowDown));
        assert_eq!(rig.frame(&[button("dpad-down", false), button("south", true)], MENUS, 1.0).1, tap(Key::Enter));
        assert_eq!(rig.frame(&[Signal::Ahead(0.9)], MENUS, 2.0).1, tap(Key::ArrowUp));
        assert_eq!(rig.frame(&[button("east", true)], Purpose::Listening, 3.0), (vec![], vec![]));
        assert_eq!(rig.0.pressed, Device::Gamepad.input("east"));
    }
}
