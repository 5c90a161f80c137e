//! The prompts of a lesson, and the things in a battle that set them off and end them.

use crate::Action;

#[derive(Clone, Debug, PartialEq)]
pub struct Prompt {
    /// No two in a file are alike.
    pub title: String,
    pub text: Vec<Phrase>,
    /// It waits until this has happened.
    pub when: Option<Signal>,
    /// What it asks the player to bring about.
    pub until: Option<Signal>,
    /// The longest that it stays.
    pub seconds: f32,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Phrase {
    Words(String),
    /// Stands for the key that the player has bound.
    Key(Action),
}

/// Something that the player does, or that happens to their ship.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Signal {
    Throttle,
    Turn,
    Target,
    ShieldPower,
    BeamsBear,
    TorpedoesBear,
    BeamFired,
    TorpedoFired,
    TargetShieldHit,
    TargetHullHit,
    Kill,
    Struck,
    ShieldWeak,
    SystemDamaged,
    PowerShort,
}

impl Signal {
    pub(crate) const KEYWORDS: &[(&str, Self)] = &[
        ("throttle", Self::Throttle),
        ("turn", Self::Turn),
        ("target", Self::Target),
        ("shield-power", Self::ShieldPower),
        ("beams-bear", Self::BeamsBear),
        ("torpedoes-bear", Self::TorpedoesBear),
        ("beam-fired", Self::BeamFired),
        ("torpedo-fired", Self::TorpedoFired),
        ("target-shield-hit", Self::TargetShieldHit),
        ("target-hull-hit", Self::TargetHullHit),
        ("kill", Self::Kill),
        ("struck", Self::Struck),
        ("shield-weak", Self::ShieldWeak),
        ("system-damaged", Self::SystemDamaged),
        ("power-short", Self::PowerShort),
    ];
}
