//! Names for ships, factions and torpedoes, and a map keyed by ship.

use serde::{Deserialize, Serialize};

/// A faction's place in the scenario's list.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct FactionId(pub u8);

impl FactionId {
    pub fn index(self) -> usize {
        usize::from(self.0)
    }
}

/// Names one ship. Each ship to hold a slot has a generation of its own, so the id of one that is gone finds nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct ShipId {
    /// Unique among living ships and below [`ShipId::SLOT_LIMIT`], so it can serve as a short handle.
    pub slot: u16,
    pub generation: u16,
}

impl ShipId {
    pub const SLOT_LIMIT: usize = warpfleet_worldgen::FLEET_LIMIT;

    /// The id of the first ship to hold `slot`.
    pub fn first(slot: u16) -> Self {
        Self { slot, generation: 0 }
    }

    pub fn index(self) -> usize {
        usize::from(self.slot)
    }
}

/// A torpedo's serial number within its battle.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct TorpedoId(pub u32);

/// Values by ship, packed together, with look-up in constant time. Removal changes the order of iteration.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ShipMap<T> {
    place_of_slot: Vec<u32>,
    ids: Vec<ShipId>,
    values: Vec<T>,
}

const VACANT: u32 = u32::MAX;

impl<T> Default for ShipMap<T> {
    fn default() -> Self {
        Self { place_of_slot: Vec::new(), ids: Vec::new(), values: Vec::new() }
    }
}

impl<T> ShipMap<T> {
    fn place(&self, id: ShipId) -> Option<usize> {
        let place = *self.place_of_slot.get(id.index())? as usize;
        (*self.ids.get(place)? == id).then_some(place)
    }

    pub fn get(&self, id: ShipId) -> Option<&T> {
        self.values.get(self.place(id)?)
    }

    pub fn get_mut(&mut self, id: ShipId) -> Option<&mut T> {
        let place = self.place(id)?;
        self.values.get_mut(place)
    }

    pub fn contains(&self, id: ShipId) -> bool {
        self.place(id).is_some()
    }

    /// Replaces whatever holds the same slot, of any generation.
    pub fn insert(&mut self, id: ShipId, value: T) {
        if self.place_of_slot.len() <= id.index() {
            self.place_of_slot.resize(id.index() + 1, VACANT);
        }
        let place = self.place_of_slot[id.index()];
        if place == VACANT {
            self.place_of_slot[id.index()] = self.ids.len() as u32;
            self.ids.push(id);
            self.values.push(value);
        } else {
            self.ids[place as usize] = id;
            self.values[place as usize] = value;
        }
    }

    pub fn remove(&mut self, id: ShipId) -> Option<T> {
        let place = self.place(id)?;
        self.ids.swap_remove(place);
        if let Some(moved) = self.ids.get(place) {
            self.place_of_slot[moved.index()] = place as u32;
        }
        self.place_of_slot[id.index()] = VACANT;
        Some(self.values.swap_remove(place))
    }

    pub fn retain(&mut self, mut keep: impl FnMut(ShipId, &mut T) -> bool) {
        for place in (0..self.ids.len()).rev() {
            let id = self.ids[place];
            if !keep(id, &mut self.values[place]) {
                self.remove(id);
            }
        }
    }

    /// Puts the entries back in the order of their slots, which removals shuffle.
    pub fn sort(&mut self) {
        let mut place = 0;
        for slot in 0..self.place_of_slot.len() {
            let from = self.place_of_slot[slot];
            if from != VACANT {
                self.place_of_slot.swap(slot, self.ids[place].index());
                self.ids.swap(place, from as usize);
                self.values.swap(place, from as usize);
                place += 1;
            }
        }
    }

    pub fn len(&self) -> usize {
        self.ids.len()
    }

    pub fn is_empty(&self) -> bool {
        self.ids.is_empty()
    }

    pub fn ids(&self) -> &[ShipId] {
        &self.ids
    }

    pub fn values(&self) -> std::slice::Iter<'_, T> {
        self.values.iter()
    }

    pub fn values_mut(&mut self) -> std::slice::IterMut<'_, T> {
        self.values.iter_mut()
    }

    pub fn iter(&self) -> impl Iterator<Item = (ShipId, &T)> {
        self.ids.iter().copied().zip(&self.values)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sorting_restores_slot_order_and_keeps_every_look_up() {
        let id = |slot| ShipId { slot, generation: 0 };
        let mut map = ShipMap::default();
        (0..50).map(|step| step * 7 % 50).for_each(|slot| map.insert(id(slot), slot));
        map.retain(|id, _| id.slot % 3 != 0);
        map.sort();
        assert!(map.values().copied().eq((0..50).filter(|slot| slot % 3 != 0)));
        assert!((0..50).all(|slot| map.get(id(slot)) == (slot % 3 != 0).then_some(&slot)));
    }
}
