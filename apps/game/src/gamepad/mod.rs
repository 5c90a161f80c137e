//! Reads the gamepads that `joystick` picks. Having none, or no right to read them, is not an error.

mod mapping;

use gilrs::{Axis, Button, EventType, Gilrs, GilrsBuilder};
pub use mapping::{Mapping, Purpose, Signal};
use warpfleet_content::{Device, Input};

/// The `joystick` that turns every gamepad off.
pub const NO_JOYSTICK: &str = "none";

pub struct Gamepads {
    gilrs: Option<Gilrs>,
    joystick: Option<String>,
}

impl Gamepads {
    pub fn open() -> Self {
        Self { gilrs: GilrsBuilder::new().with_force_feedback(false).build().ok(), joystick: None }
    }

    /// Of all that are plugged in now.
    pub fn names(&self) -> Vec<String> {
        self.gilrs.iter().flat_map(Gilrs::gamepads).map(|(_, pad)| pad.name().trim().to_owned()).collect()
    }

    /// What has happened since the last call.
    pub fn poll(&mut self, joystick: Option<&str>) -> Vec<Signal> {
        let mut signals = Vec::new();
        if self.joystick.as_deref() != joystick {
            self.joystick = joystick.map(str::to_owned);
            signals.push(Signal::Lost);
        }
        let Some(gilrs) = &mut self.gilrs else { return signals };
        while let Some(event) = gilrs.next_event() {
            if is_picked(joystick, event.id.into(), gilrs.gamepad(event.id).name()) {
                signals.extend(signal(event.event));
            }
        }
        signals
    }
}

/// `joystick` is part of a name, or a path such as `/dev/input/js0`, which counts gamepads in the order found.
fn is_picked(joystick: Option<&str>, index: usize, name: &str) -> bool {
    let Some(joystick) = joystick.map(str::to_lowercase) else { return true };
    match joystick.rsplit_once("/js").and_then(|(_, number)| number.parse::<usize>().ok()) {
        Some(wanted) => wanted == index,
        None => joystick != NO_JOYSTICK && name.to_lowercase().contains(&joystick),
    }
}

fn signal(event: EventType) -> Option<Signal> {
    Some(match event {
        EventType::ButtonPressed(button, _) => Signal::Button(button_input(button)?, true),
        EventType::ButtonReleased(button, _) => Signal::Button(button_input(button)?, false),
        EventType::AxisChanged(Axis::LeftStickX, value, _) => Signal::Sideways(value),
        EventType::AxisChanged(Axis::LeftStickY, value, _) => Signal::Ahead(value),
        EventType::Disconnected => Signal::Lost,
        _ => return None,
    })
}

const BUTTONS: [(Button, &str); 16] = [
    (Button::South, "south"),
    (Button::East, "east"),
    (Button::West, "west"),
    (Button::North, "north"),
    (Button::LeftTrigger, "left-bumper"),
    (Button::RightTrigger, "right-bumper"),
    (Button::LeftTrigger2, "left-trigger"),
    (Button::RightTrigger2, "right-trigger"),
    (Button::LeftThumb, "left-stick"),
    (Button::RightThumb, "right-stick"),
    (Button::Select, "select"),
    (Button::Start, "start"),
    (Button::DPadUp, "dpad-up"),
    (Button::DPadDown, "dpad-down"),
    (Button::DPadLeft, "dpad-left"),
    (Button::DPadRight, "dpad-right"),
];

fn button_input(button: Button) -> Option<Input> {
    Device::Gamepad.input(BUTTONS.iter().find(|known| known.0 == button)?.1)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_button_that_can_be_named_can_be_pressed() {
        assert!(BUTTONS.iter().filter_map(|known| button_input(known.0)).eq(Device::Gamepad.inputs()));
    }

    #[test]
    fn the_joystick_is_picked_by_name_or_by_number() {
        let picked = |joystick| [(0, "Nonesuch Pad"), (1, "Flight Stick")].map(|pad| is_picked(joystick, pad.0, pad.1));
        assert_eq!(picked(None), [true, true]);
        assert_eq!(picked(Some("flight")), [false, true]);
        assert_eq!(picked(Some("/dev/input/js0")), [true, false]);
        assert_eq!(picked(Some("None")), [false, false]);
    }
}
