//! What each level of skill knows how to do. All fly the same ships under the same rules.

use warpfleet_content::Skill;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Doctrine {
    /// Whether leaders give orders, captains trim the power to the shields, and gunners fire whole volleys.
    pub is_drilled: bool,
    /// The gunners take this long between volleys; 0 fires each weapon as it bears.
    pub volley_interval_s: f32,
    /// What a shot at a spent facing is worth beyond one at a full facing.
    pub focus: f32,
    /// The longest wait for a weaker facing to come round.
    pub patience_s: f32,
    /// What a point on the hull costs, against a point dealt.
    pub hull_weight: f32,
    /// And each point missing from the facing shown, which spreads the wear.
    pub wear_weight: f32,
    /// The share of a volley that reaching a weaker flank is worth.
    pub flank_weight: f32,
    /// The share of a volley that each second of turning costs.
    pub turn_weight: f32,
    /// The share of a volley that mending a poor range is worth.
    pub range_weight: f32,
    /// Scales the range at which it fights.
    pub range_share: f32,
    /// The same against an enemy that circles at speed, which would soon slip out of a long range.
    pub pursuit_range_share: f32,
    /// Thrust with the enemy abeam, when neither of its flanks is the weaker.
    pub circling_thrust: f32,
    /// Never under 0: fighting astern looks like fear.
    pub least_thrust: f32,
    /// A weapon that will be charged in this long is worth half of one that is.
    pub charge_horizon_s: f32,
}

const ACE: Doctrine = Doctrine {
    volley_interval_s: 0.0,
    focus: 1.0,
    patience_s: 6.0,
    hull_weight: 1.35,
    wear_weight: 0.13,
    flank_weight: 0.02,
    range_weight: 0.08,
    range_share: 1.15,
    pursuit_range_share: 0.85,
    least_thrust: 0.1,
    charge_horizon_s: 9.5,
    ..VETERAN
};

const VETERAN: Doctrine = Doctrine {
    is_drilled: true,
    volley_interval_s: 4.0,
    focus: 0.0,
    patience_s: 0.0,
    hull_weight: 1.0,
    wear_weight: 0.15,
    flank_weight: 0.1,
    turn_weight: 0.02,
    range_weight: 0.12,
    range_share: 1.0,
    pursuit_range_share: 1.0,
    circling_thrust: 0.45,
    least_thrust: 0.0,
    charge_horizon_s: 6.0,
};

const CADET: Doctrine = Doctrine {
    is_drilled: false,
    volley_interval_s: 14.0,
    least_thrust: 0.7,
    hull_weight: 0.0,
    wear_weight: 0.0,
    flank_weight: 0.0,
    ..VETERAN
};

impl Doctrine {
    pub fn of(skill: Skill) -> &'static Self {
        match skill {
            Skill::Cadet => &CADET,
            Skill::Veteran => &VETERAN,
            Skill::Ace => &ACE,
        }
    }
}
