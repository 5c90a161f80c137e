//! The readiness message: weapon charge, the helm in force, and what else only a ship's own side knows.
//! With the ship's status, this is all that the power budget is worked out from.
//!
//! ```text
//! Readiness
//!  0  u16    type
//!  2  u16    ship
//!  4  13     a helm message
//! 17  u16    the weapons that are recycling, a bit each
//! 19  n×u8   the charge of each of those in 255ths, rounded down
//!     ...    postcard: warp state, repair under way, repair priority, docked, tick of retreat
//! ```

use bytes::BufMut;
use warpfleet_sim::{Readiness, WEAPON_LIMIT};

use super::{Fraction, Handle, HelmMessage, Kind, Reader, WireError, write_postcard};

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct ReadinessMessage {
    pub ship: Handle,
    pub helm: HelmMessage,
    pub readiness: Readiness,
}

impl ReadinessMessage {
    pub(super) fn write(&self, out: &mut Vec<u8>) {
        let Readiness { charge, warp, repair, repair_priority, docked, retreat_tick } = self.readiness;
        Kind::Readiness.write(out);
        Handle::write(Some(self.ship), out);
        self.helm.write(out);
        let recycling = (0..WEAPON_LIMIT).filter(|&weapon| charge[weapon] < 1.0);
        out.put_u16_le(recycling.clone().map(|weapon| 1 << weapon).sum());
        out.extend(recycling.map(|weapon| Fraction::rounded_down(charge[weapon]).0));
        write_postcard(&(warp, repair, repair_priority, docked, retreat_tick), out);
    }

    pub(super) fn read_body(reader: &mut Reader) -> Result<Self, WireError> {
        let ship = Handle::read_required(reader)?;
        let helm = HelmMessage::read(reader)?;
        let recycling = reader.u16()?;
        let mut charge = [1.0; WEAPON_LIMIT];
        for weapon in (0..WEAPON_LIMIT).filter(|weapon| recycling >> weapon & 1 == 1) {
            charge[weapon] = Fraction(reader.u8()?).get();
        }
        let (warp, repair, repair_priority, docked, retreat_tick) = reader.postcard()?;
        Ok(Self { ship, helm, readiness: Readiness { charge, warp, repair, repair_priority, docked, retreat_tick } })
    }
}
