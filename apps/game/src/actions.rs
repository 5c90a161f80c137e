//! Everything a key can do, and the one table that binds keys to it.

use egui::Key;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    TurnPort,
    TurnStarboard,
    ThrottleUp,
    ThrottleDown,
    Stop,
    ShieldsLess,
    ShieldsMore,
    FireBeams,
    FireTorpedoes,
    /// By the bank's index in the design.
    FireBank(usize),
    NearestTarget,
    NextTarget,
    /// Hands the ship to the computer, or takes the one being watched.
    SwapCommand,
    /// Watches, or offers to command, the next ship.
    NextShip,
    NextNavPoint,
    Warp,
    WarpLess,
    WarpMore,
    Repair,
    Dock,
    Plot,
    ZoomIn,
    ZoomOut,
    Orders,
    Chat,
    /// By the number of its function key, from 1 to 12, as in `chat-keys`.
    ChatKey(u8),
    Scores,
    Pause,
    Slower,
    Faster,
    Restart,
    Help,
    Menu,
}

impl Action {
    /// Whether holding the key does it again and again.
    pub fn repeats(self) -> bool {
        matches!(
            self,
            Self::ThrottleUp
                | Self::ThrottleDown
                | Self::ShieldsLess
                | Self::ShieldsMore
                | Self::ZoomIn
                | Self::ZoomOut
        )
    }
}

const BANK_KEYS: [Key; 8] = [Key::Num1, Key::Num2, Key::Num3, Key::Num4, Key::Num5, Key::Num6, Key::Num7, Key::Num8];

/// An action may have several keys; prompts name its first.
pub struct Bindings(Vec<(Key, Action)>);

impl Default for Bindings {
    fn default() -> Self {
        let named = [
            (Key::A, Action::TurnPort),
            (Key::D, Action::TurnStarboard),
            (Key::W, Action::ThrottleUp),
            (Key::S, Action::ThrottleDown),
            (Key::ArrowLeft, Action::TurnPort),
            (Key::ArrowRight, Action::TurnStarboard),
            (Key::ArrowUp, Action::ThrottleUp),
            (Key::ArrowDown, Action::ThrottleDown),
            (Key::X, Action::Stop),
            (Key::Q, Action::ShieldsLess),
            (Key::E, Action::ShieldsMore),
            (Key::Space, Action::FireBeams),
            (Key::F, Action::FireTorpedoes),
            (Key::T, Action::NearestTarget),
            (Key::Tab, Action::NextTarget),
            (Key::C, Action::SwapCommand),
            (Key::V, Action::NextShip),
            (Key::N, Action::NextNavPoint),
            (Key::J, Action::Warp),
            (Key::OpenBracket, Action::WarpLess),
            (Key::CloseBracket, Action::WarpMore),
            (Key::R, Action::Repair),
            (Key::G, Action::Dock),
            (Key::M, Action::Plot),
            (Key::Equals, Action::ZoomIn),
            (Key::Plus, Action::ZoomIn),
            (Key::Minus, Action::ZoomOut),
            (Key::O, Action::Orders),
            (Key::Enter, Action::Chat),
            (Key::K, Action::Scores),
            (Key::P, Action::Pause),
            (Key::Comma, Action::Slower),
            (Key::Period, Action::Faster),
            (Key::Backspace, Action::Restart),
            (Key::H, Action::Help),
            (Key::Escape, Action::Menu),
        ];
        let banks = BANK_KEYS.into_iter().enumerate().map(|(bank, key)| (key, Action::FireBank(bank)));
        let chat =
            (1..=12).filter_map(|number| Some((Key::from_name(&format!("F{number}"))?, Action::ChatKey(number))));
        Self(named.into_iter().chain(banks).chain(chat).collect())
    }
}

impl Bindings {
    pub fn action(&self, key: Key) -> Option<Action> {
        self.0.iter().find(|binding| binding.0 == key).map(|binding| binding.1)
    }

    /// What is printed on the action's key.
    pub fn label(&self, action: Action) -> Option<&'static str> {
        self.0.iter().find(|binding| binding.1 == action).map(|&(key, _)| match key {
            Key::Escape => "Esc",
            Key::Comma => ",",
            Key::Period => ".",
            Key::OpenBracket => "[",
            Key::CloseBracket => "]",
            Key::Equals => "=",
            Key::Minus => "-",
            key => key.name(),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_key_is_bound_twice() {
        let bindings = Bindings::default();
        for &(key, action) in &bindings.0 {
            assert_eq!(bindings.action(key), Some(action), "{key:?}");
        }
    }
}
