//! What each level of skill knows how to do. All fly the same ships under the same rules.

use warpfleet_content::Skill;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Doctrine {
    /// Whether leaders give orders and captains trim the power to the shields.
    pub is_drilled: bool,
    /// A slow crew fires one weapon at a time, this far apart; 0 fires them as they bear.
    pub shot_interval_s: f32,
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
    /// Thrust with the enemy abeam, when neither of its flanks is the weaker.
    pub circling_thrust: f32,
    pub least_thrust: f32,
    /// A weapon that will be charged in this long is worth half of one that is.
    pub charge_horizon_s: f32,
}

const ACE: Doctrine = Doctrine {
    is_drilled: true,
    shot_interval_s: 0.0,
    focus: 2.0,
    patience_s: 15.0,
    hull_weight: 2.0,
    wear_weight: 0.15,
    flank_weight: 0.1,
    turn_weight: 0.02,
    range_weight: 0.12,
    range_share: 1.0,
    circling_thrust: 0.45,
    least_thrust: 0.0,
    charge_horizon_s: 6.0,
};

const VETERAN: Doctrine = Doctrine { focus: 0.5, patience_s: 2.0, hull_weight: 0.6, ..ACE };

const CADET: Doctrine = Doctrine {
    is_drilled: false,
    shot_interval_s: 9.0,
    focus: 0.0,
    patience_s: 0.0,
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
