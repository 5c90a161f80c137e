//! What lingers on the displays after an event: struck facings, shields on their way up or down, damage figures.

use warpfleet_sim::{FACING_COUNT, ShieldState, ShipId, ShipMap, WarpState, seconds};

use super::Sight;

const FLASH_S: f32 = 0.7;
const SHIELDS_DROP_S: f32 = 0.6;
const WARP_EASE_S: f32 = 0.7;
pub const FIGURE_S: f32 = 1.8;
/// Hits this close together add up to one figure.
const VOLLEY_S: f32 = 0.5;

#[derive(Clone, Copy, Debug, Default)]
pub struct Glow {
    /// For each facing, 1 when just struck, fading to 0.
    pub flashes: [f32; FACING_COUNT],
    /// From 0 with the shields down to 1 with them up.
    pub raised: f32,
    /// Eased, so that the hull leans into a turn.
    pub bank_deg: f32,
    /// From 0 to 1, eased, so that the hull draws out and snaps back.
    pub warp: f32,
    /// How long the spooling now under way takes in all.
    pub spool_s: f32,
    pub volley: Option<Volley>,
}

/// The points that a ship has just taken.
#[derive(Clone, Copy, Debug, Default)]
pub struct Volley {
    pub absorbed: f32,
    pub through: f32,
    pub age_s: f32,
}

#[derive(Default)]
pub struct Afterglow(ShipMap<Glow>);

impl Afterglow {
    pub fn of(&self, ship: ShipId) -> Glow {
        self.0.get(ship).copied().unwrap_or_default()
    }

    pub(super) fn strike(&mut self, ship: ShipId, facing: usize, absorbed: f32, through: f32) {
        let Some(glow) = self.0.get_mut(ship) else { return };
        glow.flashes[facing % FACING_COUNT] = 1.0;
        let earlier = glow.volley.filter(|volley| volley.age_s < VOLLEY_S).unwrap_or_default();
        glow.volley =
            Some(Volley { absorbed: earlier.absorbed + absorbed, through: earlier.through + through, age_s: 0.0 });
    }

    /// Shields and hulls keep to the game's time, `game_s`; flashes and figures to the player's, `real_s`.
    pub fn advance(&mut self, sight: &impl Sight, game_s: f32, real_s: f32) {
        self.0.retain(|ship, _| sight.motion(ship).is_some());
        for (ship, _) in sight.ships() {
            let state = sight.status(ship).map_or(ShieldState::Up, |status| status.shield_state);
            let mut glow = self.of(ship);
            glow.raised = match state {
                ShieldState::Down => glow.raised - game_s / SHIELDS_DROP_S,
                ShieldState::Rising => glow.raised + game_s / sight.content().rules.shield_rise_s.max(f32::EPSILON),
                ShieldState::Up => 1.0,
            }
            .clamp(0.0, 1.0);
            glow.flashes = glow.flashes.map(|flash| (flash - real_s / FLASH_S).max(0.0));
            let volley = glow.volley.map(|volley| Volley { age_s: volley.age_s + real_s, ..volley });
            glow.volley = volley.filter(|volley| volley.age_s < FIGURE_S);
            let moves = sight.class(ship).is_some_and(|class| !class.is_base());
            let lean_deg = sight.motion(ship).filter(|_| moves).map_or(0.0, |it| it.turn_deg_s.clamp(-18.0, 18.0));
            glow.bank_deg += (lean_deg - glow.bank_deg) * (1.0 - (-2.0 * game_s).exp());
            let at_warp = sight.motion(ship).is_some_and(|motion| motion.warp > 0.0);
            glow.warp = (glow.warp + if at_warp { game_s } else { -2.0 * game_s } / WARP_EASE_S).clamp(0.0, 1.0);
            glow.spool_s = match sight.readiness(ship).map(|readiness| readiness.warp) {
                Some(WarpState::Spooling { ready_tick }) => {
                    glow.spool_s.max((seconds(ready_tick) - sight.seconds()) as f32)
                }
                _ => 0.0,
            };
            self.0.insert(ship, glow);
        }
    }
}
