//! The ship status message: what is left of a ship.
//!
//! ```text
//! ShipStatus, 21 bytes
//!  0  u16    type
//!  2  u16    turn rate, degrees a second, 6.10
//!  4  u8     thrust SU
//!  5  u8     sensor SU
//!  6  u8     power SU
//!  7  u8     warp SU
//!  8  u8     structure SU
//!  9  u8     torpedoes
//! 10  u8     repair kits
//! 11  8×u8   shields in 255ths of full, rounded up, clockwise from the bow
//! 19  u16    destroyed weapons, a bit each
//! ```
//! It names no ship: it describes the one that the subject message before it names.

use bytes::BufMut;
use warpfleet_sim::{ShieldState, Status};

use super::{Fixed, Fraction, Kind, Reader, WireError};

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct ShipStatus {
    pub turn_rate_deg_s: Fixed,
    pub thrust: u8,
    pub sensors: u8,
    pub power: u8,
    pub warp: u8,
    pub structure: u8,
    pub torpedoes: u8,
    pub repair_kits: u8,
    pub shields: [Fraction; 8],
    pub weapons_destroyed: u16,
}

impl ShipStatus {
    pub fn new(status: &Status, turn_rate_deg_s: f32) -> Self {
        Self {
            turn_rate_deg_s: Fixed::new(turn_rate_deg_s),
            thrust: status.thrust_su,
            sensors: status.sensors_su,
            power: status.power_su,
            warp: status.warp_su,
            structure: status.structure_su,
            torpedoes: status.torpedoes,
            repair_kits: status.repair_kits,
            shields: status.shields.map(Fraction::rounded_up),
            weapons_destroyed: status.weapons_destroyed,
        }
    }

    pub fn status(&self, shield_state: ShieldState) -> Status {
        Status {
            power_su: self.power,
            thrust_su: self.thrust,
            warp_su: self.warp,
            sensors_su: self.sensors,
            structure_su: self.structure,
            weapons_destroyed: self.weapons_destroyed,
            torpedoes: self.torpedoes,
            repair_kits: self.repair_kits,
            shields: self.shields.map(Fraction::get),
            shield_state,
        }
    }

    pub fn write(&self, out: &mut Vec<u8>) {
        Kind::ShipStatus.write(out);
        out.put_u16_le(self.turn_rate_deg_s.0);
        out.extend([self.thrust, self.sensors, self.power, self.warp, self.structure]);
        out.extend([self.torpedoes, self.repair_kits]);
        out.extend(self.shields.map(|shield| shield.0));
        out.put_u16_le(self.weapons_destroyed);
    }

    pub(super) fn read(reader: &mut Reader) -> Result<Self, WireError> {
        reader.expect(Kind::ShipStatus)?;
        Ok(Self {
            turn_rate_deg_s: Fixed(reader.u16()?),
            thrust: reader.u8()?,
            sensors: reader.u8()?,
            power: reader.u8()?,
            warp: reader.u8()?,
            structure: reader.u8()?,
            torpedoes: reader.u8()?,
            repair_kits: reader.u8()?,
            shields: reader.array()?.map(Fraction),
            weapons_destroyed: reader.u16()?,
        })
    }
}
