//! A computer leader's orders: retreat from a hopeless fight, defend a base, concentrate fire, and send ships to dock.

use warpfleet_sim::{Command, FactionView, Order, OwnShip, ShipClass, Squadron, SquadronOrder, Status, System};

use crate::targeting::Targeting;

/// A fleet without a base retreats when one enemy is this many times as strong,
const HOPELESS_ODDS: f32 = 5.0;
/// but only squadrons of which a ship is down to this share of its structure: none leaves without a fight.
const MAULED_HEALTH: f32 = 0.7;
const CRIPPLED_HEALTH: f32 = 0.45;
/// A ship without torpedoes goes for more if they are this share of its firepower.
const TORPEDO_RELIANCE: f32 = 0.25;

/// What all of a faction's leaders weigh alike.
pub(crate) struct Appraisal<'a> {
    is_hopeless: bool,
    /// Each base with an enemy at its gates, and the number of the squadron nearest to it.
    threatened: Vec<(&'a OwnShip, Option<u16>)>,
}

impl<'a> Appraisal<'a> {
    pub fn new(view: &'a FactionView, targeting: &mut Targeting) -> Self {
        let bases: Vec<_> = view.own.values().filter(|ship| ship.class.is_base()).collect();
        let is_hopeless = bases.is_empty() && is_outmatched(view);
        let nearest_squadron = |base: &OwnShip| {
            let ranges = view.squadrons.iter().filter_map(|squadron| {
                Some((fighting(view, squadron).next()?.motion.range_km(base.motion.position_km), squadron.number))
            });
            ranges.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, number)| number)
        };
        let threatened = bases.into_iter().filter(|base| targeting.threat_to(view, base).is_some());
        Self { is_hopeless, threatened: threatened.map(|base| (base, nearest_squadron(base))).collect() }
    }

    /// Adds the orders of one squadron's leader, if anything is to change.
    pub fn lead(&self, view: &FactionView, squadron: &Squadron, targeting: &mut Targeting, orders: &mut Vec<Order>) {
        let (Some(leader), Some(van)) = (squadron.leader(), fighting(view, squadron).next()) else { return };
        let order = self.order(view, squadron, van, targeting);
        if order != squadron.order {
            orders.push(Order { ship: leader, command: Command::Squadron(order) });
        }
        // One at a time, and never the last, so that the fight goes on.
        if fighting(view, squadron).count() > 1
            && let Some(ship) = fighting(view, squadron).find(|ship| needs_refit(ship))
            && let Some(base) = targeting.nearest_base(view, ship)
            && targeting.threat_to(view, base).is_none()
        {
            orders.push(Order { ship: leader, command: Command::SendToDock(ship.id) });
        }
    }

    /// `van` is the first of the ships that are fighting.
    fn order(
        &self,
        view: &FactionView,
        squadron: &Squadron,
        van: &OwnShip,
        targeting: &mut Targeting,
    ) -> SquadronOrder {
        // A ship alone fights it out, so no duel ends in flight; and a flight without warp would only be a long chase.
        let is_alone = squadron.members.len() == 1;
        let retreats = self.is_hopeless
            && !is_alone
            && fighting(view, squadron).all(|ship| ship.status.warp_su > 0)
            && fighting(view, squadron).any(|ship| ship.class.health(&ship.status, System::Structure) <= MAULED_HEALTH);
        if retreats || squadron.order == SquadronOrder::Retreat {
            return SquadronOrder::Retreat;
        }
        let standing = if let SquadronOrder::Attack(enemy) = squadron.order { Some(enemy) } else { None };
        let enemy = targeting.choose(view, van, standing);
        let enemy_km = enemy.map_or(f32::INFINITY, |enemy| van.motion.range_km(enemy.motion.position_km));
        let ward = self.threatened.iter().find(|(base, nearest)| {
            let is_its_turn = *nearest == Some(squadron.number) || squadron.order == SquadronOrder::Defend(base.id);
            is_its_turn || van.motion.range_km(base.motion.position_km) < enemy_km
        });
        match (ward, enemy) {
            (Some((base, _)), _) => SquadronOrder::Defend(base.id),
            (None, Some(enemy)) if !is_alone => SquadronOrder::Attack(enemy.id),
            _ => SquadronOrder::EngageFreely,
        }
    }
}

fn fighting<'a>(view: &'a FactionView, squadron: &Squadron) -> impl Iterator<Item = &'a OwnShip> {
    squadron.members.iter().filter(|member| !member.is_refitting).filter_map(|member| view.own.get(member.ship))
}

/// Enemies are counted by faction, since they fight each other too. Blips count for nothing, and nor do bases, which
/// give no chase.
fn is_outmatched(view: &FactionView) -> bool {
    let strength = |class: &ShipClass, status: Option<&Status>| {
        class.cost * status.map_or(1.0, |status| class.health(status, System::Structure))
    };
    let own: f32 = view.own.values().map(|ship| strength(&ship.class, Some(&ship.status))).sum();
    let mut by_faction = [0.0; 1 << u8::BITS];
    for contact in view.contacts.values() {
        if let Some(identity) = contact.identity.as_ref().filter(|identity| !identity.class.is_base()) {
            by_faction[contact.faction.index()] += strength(&identity.class, contact.status.as_ref());
        }
    }
    by_faction.iter().any(|&enemy| enemy > HOPELESS_ODDS * own)
}

fn needs_refit(ship: &OwnShip) -> bool {
    let health = |system| ship.class.health(&ship.status, system);
    let is_empty = ship.status.torpedoes == 0 && ship.class.intact.torpedoes > 0 && relies_on_torpedoes(&ship.class);
    is_empty || health(System::Structure) <= CRIPPLED_HEALTH || health(System::Weapons) <= CRIPPLED_HEALTH
}

fn relies_on_torpedoes(class: &ShipClass) -> bool {
    let (mut torpedoes, mut all) = (0.0, 0.0);
    for weapon in class.weapons.iter().map(|hardpoint| &hardpoint.weapon) {
        let points_per_s = weapon.damage / weapon.recycle_s;
        all += points_per_s;
        torpedoes += if weapon.is_torpedo() { points_per_s } else { 0.0 };
    }
    torpedoes >= TORPEDO_RELIANCE * all
}
