//! The torpedo message: one torpedo in flight.
//!
//! ```text
//! Torpedo
//!  0  u16  type
//!  2  f64  x, km
//! 10  f64  z, km
//! 18  u16  rotation, radians clockwise, 6.10
//! 20  f32  speed, km/s
//! 24  ...  postcard: serial number, faction, the ship that fired it, its weapon, its target
//! ```

use bytes::BufMut;
use glam::DVec2;
use warpfleet_sim::{TorpedoView, WEAPON_LIMIT, wrap_heading};

use super::{Fixed, Kind, MAX_COORDINATE_KM, MAX_SPEED_KM_S, Reader, WireError, require, write_postcard};

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct TorpedoMessage(pub TorpedoView);

impl TorpedoMessage {
    pub(super) fn write(&self, out: &mut Vec<u8>) {
        let TorpedoView { id, faction, ship, weapon, target, position_km, heading_deg, speed_km_s } = self.0;
        Kind::Torpedo.write(out);
        out.put_f64_le(position_km.x);
        out.put_f64_le(position_km.y);
        out.put_u16_le(Fixed::new(heading_deg.to_radians()).0);
        out.put_f32_le(speed_km_s);
        write_postcard(&(id, faction, ship, weapon, target), out);
    }

    pub(super) fn read_body(reader: &mut Reader) -> Result<Self, WireError> {
        let position_km = DVec2::new(reader.f64("x", MAX_COORDINATE_KM)?, reader.f64("z", MAX_COORDINATE_KM)?);
        let heading_deg = wrap_heading(Fixed(reader.u16()?).get().to_degrees());
        let speed_km_s = reader.f32("speed", MAX_SPEED_KM_S)?;
        let (id, faction, ship, weapon, target) = reader.postcard()?;
        require(usize::from(weapon) < WEAPON_LIMIT, "weapon")?;
        Ok(Self(TorpedoView { id, faction, ship, weapon, target, position_km, heading_deg, speed_km_s }))
    }
}
