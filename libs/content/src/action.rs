//! Everything that a key or a gamepad's button can do in a battle.

use std::sync::LazyLock;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    TurnPort,
    TurnStarboard,
    ThrottleUp,
    ThrottleDown,
    Stop,
    NextNavPoint,
    Warp,
    WarpLess,
    WarpMore,
    Dock,
    FireBeams,
    FireTorpedoes,
    /// By the bank's index in the design.
    FireBank(usize),
    NearestTarget,
    NextTarget,
    ShieldsLess,
    ShieldsMore,
    Repair,
    Orders,
    /// Hands the ship to the computer, or takes the one being watched.
    SwapCommand,
    NextShip,
    Plot,
    ZoomIn,
    ZoomOut,
    Scores,
    Pause,
    Slower,
    Faster,
    Restart,
    Help,
    Menu,
    Chat,
    /// By its number in `chat-keys`, from 1 to 12.
    ChatKey(u8),
}

/// An action's keyword, what it does, and its default keys and buttons.
type Row = (Action, &'static str, &'static str, &'static str, &'static str);

const HELM: &[Row] = &[
    (Action::TurnPort, "turn-port", "Turn to port", "a left", ""),
    (Action::TurnStarboard, "turn-starboard", "Turn to starboard", "d right", ""),
    (Action::ThrottleUp, "throttle-up", "Throttle up", "w up", ""),
    (Action::ThrottleDown, "throttle-down", "Throttle down", "s down", ""),
    (Action::Stop, "stop", "All stop", "x", "east"),
    (Action::NextNavPoint, "next-nav-point", "Next nav point", "n", "dpad-up"),
    (Action::Warp, "warp", "Enter or leave warp", "j", "north"),
    (Action::WarpLess, "warp-less", "Lower warp factor", "open-bracket", ""),
    (Action::WarpMore, "warp-more", "Higher warp factor", "close-bracket", ""),
    (Action::Dock, "dock", "Dock or undock", "g", "dpad-down"),
];
const COMBAT: &[Row] = &[
    (Action::ShieldsLess, "shields-less", "Less shield power", "q", "left-bumper"),
    (Action::ShieldsMore, "shields-more", "More shield power", "e", "right-bumper"),
    (Action::Repair, "repair", "Damage repair", "r", "dpad-left"),
    (Action::NearestTarget, "nearest-target", "Nearest target", "t", "south"),
    (Action::NextTarget, "next-target", "Next target", "tab", "west"),
    (Action::FireBeams, "fire-beams", "Fire beams", "space", "right-trigger"),
    (Action::FireTorpedoes, "fire-torpedoes", "Fire torpedoes", "f", "left-trigger"),
];
const FLEET: &[Row] = &[
    (Action::Orders, "orders", "Squadron orders", "o", "dpad-right"),
    (Action::SwapCommand, "swap-command", "Hand over or take command", "c", "left-stick"),
    (Action::NextShip, "next-ship", "Next ship", "v", "right-stick"),
    (Action::Plot, "plot", "Tactical plot", "m", "select"),
    (Action::ZoomIn, "zoom-in", "Zoom in", "equals plus", ""),
    (Action::ZoomOut, "zoom-out", "Zoom out", "minus", ""),
    (Action::Scores, "scores", "Scores", "k", ""),
];
const GAME: &[Row] = &[
    (Action::Pause, "pause", "Pause", "p", ""),
    (Action::Slower, "slower", "Slower", "comma", ""),
    (Action::Faster, "faster", "Faster", "period", ""),
    (Action::Restart, "restart", "Restart, when offered", "backspace", ""),
    (Action::Help, "help", "Help", "h", ""),
    (Action::Menu, "menu", "Menu", "escape", "start"),
];
const CHAT: &[Row] = &[(Action::Chat, "chat", "Type a message", "enter", "")];

const BANKS_WITH_KEYS: usize = 8;
const CHAT_KEYS: u8 = 12;

pub(crate) struct About {
    pub action: Action,
    pub keyword: String,
    description: String,
    group: &'static str,
    /// Names, with spaces between.
    pub keys: String,
    pub buttons: &'static str,
}

pub(crate) static ACTIONS: LazyLock<Vec<About>> = LazyLock::new(|| {
    let rows = |group, rows: &'static [Row]| {
        rows.iter().map(move |&(action, keyword, description, keys, buttons)| About {
            action,
            keyword: keyword.into(),
            description: description.into(),
            group,
            keys: keys.into(),
            buttons,
        })
    };
    let banks = (1..=BANKS_WITH_KEYS).map(|number| About {
        action: Action::FireBank(number - 1),
        keyword: format!("fire-bank-{number}"),
        description: format!("Fire bank {number}"),
        group: "Combat",
        keys: number.to_string(),
        buttons: "",
    });
    let chat_keys = (1..=CHAT_KEYS).map(|number| About {
        action: Action::ChatKey(number),
        keyword: format!("chat-key-{number}"),
        description: format!("Say chat key {number}"),
        group: "Chat",
        keys: format!("f{number}"),
        buttons: "",
    });
    let fighting = rows("Helm", HELM).chain(rows("Combat", COMBAT)).chain(banks);
    fighting.chain(rows("Fleet", FLEET)).chain(rows("Game", GAME)).chain(rows("Chat", CHAT)).chain(chat_keys).collect()
});

impl Action {
    /// Every action that can be bound, group by group.
    pub fn all() -> impl Iterator<Item = Self> {
        ACTIONS.iter().map(|about| about.action)
    }

    /// The keywords of [`Self::all`], in the same order.
    pub fn keywords() -> &'static [&'static str] {
        static KEYWORDS: LazyLock<Vec<&str>> = LazyLock::new(|| ACTIONS.iter().map(|it| it.keyword.as_str()).collect());
        &KEYWORDS
    }

    pub fn from_keyword(keyword: &str) -> Option<Self> {
        ACTIONS.iter().find(|about| about.keyword.eq_ignore_ascii_case(keyword)).map(|about| about.action)
    }

    pub fn keyword(self) -> &'static str {
        self.about().map_or("", |about| &about.keyword)
    }

    pub fn describe(self) -> &'static str {
        self.about().map_or("", |about| &about.description)
    }

    /// The heading that it is listed under.
    pub fn group(self) -> &'static str {
        self.about().map_or("", |about| about.group)
    }

    /// Whether holding the key does it again and again.
    pub fn repeats(self) -> bool {
        use Action::*;
        matches!(self, ThrottleUp | ThrottleDown | ShieldsLess | ShieldsMore | ZoomIn | ZoomOut)
    }

    fn about(self) -> Option<&'static About> {
        ACTIONS.iter().find(|about| about.action == self)
    }
}
