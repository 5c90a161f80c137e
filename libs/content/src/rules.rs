//! The game's constants. Each is declared by one line here and given its value and meaning in `content/rules`.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};
use warpfleet_lang::Report;

use crate::read::top_level;
use crate::{Diagnostic, Source, config};

/// Declares [`Rules`]: `field: number type = "keyword" in range,`.
macro_rules! rules {
    ($($(#[$doc:meta])* $field:ident: $number:ty = $keyword:literal in $range:expr,)*) => {
        /// The constants of the game, from the `rules` file.
        #[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
        pub struct Rules {
            $($(#[$doc])* pub $field: $number,)*
        }

        impl Rules {
            /// What the text leaves out comes from `fallback`, or without one is an error.
            pub(crate) fn read(report: &Report<'_>, fallback: Option<&Self>) -> Self {
                top_level(report, &[$($keyword),*], |fields| Self {
                    $($field: match fallback {
                        Some(rules) => fields.optional($keyword, |v| v.number($range)).unwrap_or(rules.$field),
                        None => fields.required($keyword, |v| v.number($range)),
                    },)*
                })
            }
        }
    };
}

rules! {
    // Size and motion
    ship_length_km: f32 = "ship-length-km" in 1.0..=1000.0,
    speed_km_s_per_thrust_su: f32 = "speed-km-s-per-thrust-su" in 0.1..=100.0,
    astern_speed_share: f32 = "astern-speed-share" in 0.0..=1.0,
    acceleration_km_s2: f32 = "acceleration-km-s2" in 0.1..=1000.0,
    crippled_speed_share: f32 = "crippled-speed-share" in 0.0..=1.0,
    crippled_turn_share: f32 = "crippled-turn-share" in 0.0..=1.0,

    // Power
    least_power_share: f32 = "least-power-share" in 0.0..=1.0,
    shield_drain_per_percent: f32 = "shield-drain-per-percent" in 0.0..=10.0,
    warp_drain_per_factor: f32 = "warp-drain-per-factor" in 0.0..=1000.0,

    // Shields
    shield_points_per_strength: f32 = "shield-points-per-strength" in 0.1..=10000.0,
    shield_tight_power_share: f32 = "shield-tight-power-share" in 0.01..=1.0,
    shield_most_leak_share: f32 = "shield-most-leak-share" in 0.0..=1.0,
    shield_rise_s: f32 = "shield-rise-s" in 0.0..=600.0,
    shield_trickle_delay_s: f32 = "shield-trickle-delay-s" in 0.0..=3600.0,
    shield_trickle_per_s: f32 = "shield-trickle-per-s" in 0.0..=1000.0,
    shield_recovery_delay_s: f32 = "shield-recovery-delay-s" in 0.0..=3600.0,
    shield_recovery_per_s: f32 = "shield-recovery-per-s" in 0.0..=1000.0,

    // Weapons and damage
    blind_hit_share: f32 = "blind-hit-share" in 0.0..=1.0,
    points_per_draw: f32 = "points-per-draw" in 0.1..=1000.0,

    // Repair and docking
    repair_s: f32 = "repair-s" in 0.0..=3600.0,
    dock_range_km: f32 = "dock-range-km" in 1.0..=10000.0,
    dock_speed_km_s: f32 = "dock-speed-km-s" in 0.1..=1000.0,
    dock_service_s: f32 = "dock-service-s" in 0.0..=3600.0,
    outpost_service_factor: f32 = "outpost-service-factor" in 1.0..=100.0,

    // Warp
    warp_speed_km_s: f32 = "warp-speed-km-s" in 1.0..=10000.0,
    warp_factor_per_su: f32 = "warp-factor-per-su" in 0.0..=1.8,
    warp_system_limit: f32 = "warp-system-limit" in 0.0..=10.0,
    warp_spool_s: f32 = "warp-spool-s" in 0.0..=600.0,
    warp_spool_threatened_s: f32 = "warp-spool-threatened-s" in 0.0..=600.0,
    warp_threat_km: f32 = "warp-threat-km" in 0.0..=30000.0,
    warp_enemy_zone_km: f32 = "warp-enemy-zone-km" in 0.0..=30000.0,
    warp_body_zone_radii: f32 = "warp-body-zone-radii" in 1.0..=20.0,

    // Sensors
    sensor_km_per_rating: f32 = "sensor-km-per-rating" in 0.0..=100000.0,
    sensor_least_km: f32 = "sensor-least-km" in 1.0..=100000.0,
    sensor_blip_factor: f32 = "sensor-blip-factor" in 1.0..=100.0,
    sensor_detail_factor: f32 = "sensor-detail-factor" in 0.0..=1.0,
    sensor_warp_factor: f32 = "sensor-warp-factor" in 1.0..=1000.0,
    contact_linger_s: f32 = "contact-linger-s" in 0.0..=3600.0,

    // Battle and fleets
    fleet_gap_km: f32 = "fleet-gap-km" in 100.0..=20000.0,
    formation_gap_km: f32 = "formation-gap-km" in 0.0..=1000.0,
    arena_radius_km: f32 = "arena-radius-km" in 500.0..=30000.0,
    retreat_s: f32 = "retreat-s" in 1.0..=3600.0,

    // Cost
    cost_half_reach_km: f32 = "cost-half-reach-km" in 0.0..=10000.0,
    cost_arc_share: f32 = "cost-arc-share" in 0.0..=1.0,
    cost_torpedo_share: f32 = "cost-torpedo-share" in 0.0..=1.0,
    cost_fight_s: f32 = "cost-fight-s" in 1.0..=3600.0,
    cost_facings: f32 = "cost-facings" in 0.0..=8.0,
    cost_system_share: f32 = "cost-system-share" in 0.0..=1.0,
    cost_thrust_weight: f32 = "cost-thrust-weight" in 0.0..=10.0,
    cost_turn_weight: f32 = "cost-turn-weight" in 0.0..=10.0,
    worth_per_cost: f32 = "worth-per-cost" in 0.01..=10000.0,
}

const SHIPPED: &str = include_str!("../../../content/rules");

/// The shipped values.
impl Rules {
    /// The rules in force outside any scenario.
    pub fn load(source: &dyn Source) -> Result<Self, Vec<Diagnostic>> {
        config::load(source, "rules", |_, report| Self::read(report, Some(&Self::default())))
    }
}

impl Default for Rules {
    fn default() -> Self {
        static RULES: LazyLock<Rules> = LazyLock::new(|| Rules::read(&Report::new("rules", SHIPPED), None));
        RULES.clone()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_shipped_file_sets_every_constant() {
        let report = Report::new("rules", SHIPPED);
        Rules::read(&report, None);
        assert_eq!(report.finish(), []);
    }
}
