//! Takes new content into a running battle.

use std::sync::Arc;

use warpfleet_content::GameContent;

use super::state::Ship;
use super::{World, muster};
use crate::{FACING_COUNT, ShipClass, System, WEAPON_LIMIT};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reloaded {
    /// The content now asks for another star system or other fleets than this battle began with.
    pub needs_restart: bool,
}

impl World {
    /// Living ships keep their place and their fractions of damage. A removed design stays with the ships that have it.
    pub fn reload(&mut self, content: Arc<GameContent>) -> Reloaded {
        let renewed = |old: &Arc<ShipClass>| {
            let design = content.designs.get(&old.design.id).unwrap_or(&old.design);
            Arc::new(ShipClass::new(design.clone(), &content.rules))
        };
        let classes: Vec<_> = self.classes.iter().map(renewed).collect();
        for ship in self.state.ships.values_mut() {
            ship.refit(&self.classes[ship.class], &classes[ship.class]);
        }
        self.state.torpedoes.retain_mut(|torpedo| {
            let (old, new) = (&self.classes[torpedo.class], &classes[torpedo.class]);
            let tube = counterpart(old, usize::from(torpedo.seen.weapon), new);
            torpedo.seen.weapon = tube.unwrap_or_default() as u8;
            tube.is_some_and(|tube| new.weapons[tube].weapon.is_torpedo())
        });
        self.classes = classes;
        self.content = content;
        self.rebuild_views();
        Reloaded { needs_restart: !self.began_as_content_asks() }
    }

    fn began_as_content_asks(&self) -> bool {
        muster(&self.content, self.state.seed).is_ok_and(|muster| {
            let fleets = muster.fleets.iter().enumerate();
            let asked = fleets.flat_map(|(index, fleet)| fleet.ships.iter().map(move |it| (index, &*it.design.id)));
            let present = self.state.records.iter().map(|record| (record.faction.index(), &*record.design));
            muster.star_seed == self.state.star_seed && asked.eq(present)
        })
    }
}

impl Ship {
    fn refit(&mut self, old: &ShipClass, new: &ShipClass) {
        let status = &mut self.status;
        for system in System::ALL {
            if let Some(units) = status.su_mut(system) {
                *units = rescale(*units, old.units(&old.intact, system), new.units(&new.intact, system));
            }
        }
        status.structure_su = status.structure_su.max(1);
        status.torpedoes = rescale(status.torpedoes, old.intact.torpedoes, new.intact.torpedoes);
        status.repair_kits = rescale(status.repair_kits, old.intact.repair_kits, new.intact.repair_kits);
        if old.shield_points <= 0.0 || new.shield_points <= 0.0 {
            status.shields = [new.intact.shields[0]; FACING_COUNT];
        }

        let destroyed = std::mem::take(&mut status.weapons_destroyed);
        let charge = std::mem::replace(&mut self.readiness.charge, [1.0; WEAPON_LIMIT]);
        for index in 0..new.weapons.len() {
            if let Some(was) = counterpart(new, index, old) {
                status.weapons_destroyed |= (destroyed >> was & 1) << index;
                self.readiness.charge[index] = charge[was];
            }
        }
    }
}

/// The same fraction of a new whole, to the nearest unit. What the old design lacked comes whole.
fn rescale(left: u8, old_full: u8, new_full: u8) -> u8 {
    let [left, old_full, full] = [left, old_full, new_full].map(u32::from);
    (left * full + old_full / 2).checked_div(old_full).map_or(new_full, |units| units as u8)
}

/// The weapon of `to` that has the same place in the same bank as weapon `index` of `from`.
fn counterpart(from: &ShipClass, index: usize, to: &ShipClass) -> Option<usize> {
    let bank = from.weapons[index].bank;
    let first = |class: &ShipClass| class.weapons.iter().position(|weapon| weapon.bank == bank);
    let candidate = first(to)? + index - first(from)?;
    (to.weapons.get(candidate)?.bank == bank).then_some(candidate)
}
