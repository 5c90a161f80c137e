//! Flies a ship to a navigation point.

use warpfleet_content::Rules;

use crate::{Handling, Helm, Motion, NavPoint, NavRef};

/// The warp drive waits until the bow points this close to the destination.
const WARP_ALIGNMENT_DEG: f32 = 5.0;
/// Closer than this, sublight finishes the trip.
const WARP_LEAST_KM: f32 = 60.0;
/// Warp slows so that the destination always stays this far ahead.
const WARP_LOOKAHEAD_S: f32 = 0.4;
const STEERING_LAG_S: f32 = 0.25;

/// The helm with its turn, thrust and warp set to stop at `point`: within docking range of a base, clear of a
/// star or planet, or on a mark. It uses warp only if the helm asks for it.
pub fn autopilot(helm: &Helm, motion: &Motion, handling: &Handling, point: NavPoint, rules: &Rules) -> Helm {
    let radius_km = point.radius_km as f32;
    let standoff_km = match helm.nav {
        Some(NavRef::Base(_)) => radius_km + rules.dock_range_km / 2.0,
        _ => (1.5 * radius_km).max(5.0),
    };
    let remaining_km = motion.range_km(point.position_km) - standoff_km;
    if remaining_km <= 0.0 {
        return Helm { turn: 0.0, thrust: 0.0, warp: 0.0, ..*helm };
    }
    let bearing_deg = motion.bearing_deg(point.position_km);
    // No faster than it can brake from, nor than lets it turn inside the distance that is left.
    let braking_km_s = (handling.acceleration_km_s2 * remaining_km).sqrt();
    let turning_km_s = remaining_km * handling.turn_rate_deg_s / (2.0 * bearing_deg.abs()).max(f32::EPSILON);
    let speed_km_s = if bearing_deg.abs() > 90.0 { 0.0 } else { braking_km_s.min(turning_km_s) };
    let may_warp = bearing_deg.abs() < WARP_ALIGNMENT_DEG && remaining_km > WARP_LEAST_KM;
    let safe_warp = libm::cbrtf(remaining_km / (WARP_LOOKAHEAD_S * rules.warp_speed_km_s));
    Helm {
        turn: bearing_deg / (handling.turn_rate_deg_s * STEERING_LAG_S),
        thrust: speed_km_s / handling.top_speed_km_s,
        warp: if may_warp { helm.warp.min(safe_warp) } else { 0.0 },
        ..*helm
    }
    .clamped()
}
