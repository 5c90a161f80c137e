//! The position message: where a ship is and how it moves.
//!
//! ```text
//! Position, 29 bytes
//!  0  u16  type
//!  2  u16  ship
//!  4  f64  x, km
//! 12  f64  z, km
//! 20  u16  rotation, radians clockwise, 6.10
//! 22  i8   turn rate, degrees a second, -90 to 90
//! 23  f32  velocity along the heading, km/s
//! 27  u16  warp, 6.10
//! ```

use bytes::BufMut;
use glam::DVec2;
use warpfleet_sim::{Motion, wrap_heading};

use super::{Fixed, Handle, Kind, MAX_COORDINATE_KM, MAX_SPEED_KM_S, Reader, WireError, require};

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Position {
    pub ship: Handle,
    pub x_km: f64,
    pub z_km: f64,
    pub rotation_rad: Fixed,
    pub turn_rate_deg_s: i8,
    pub velocity_km_s: f32,
    pub warp: Fixed,
}

impl Position {
    pub fn new(ship: Handle, motion: &Motion) -> Self {
        Self {
            ship,
            x_km: motion.position_km.x,
            z_km: motion.position_km.y,
            rotation_rad: Fixed::new(motion.heading_deg.to_radians()),
            turn_rate_deg_s: (motion.turn_deg_s.round() as i8).clamp(-90, 90),
            velocity_km_s: motion.speed_km_s,
            warp: Fixed::new(motion.warp),
        }
    }

    pub fn motion(&self) -> Motion {
        Motion {
            position_km: DVec2::new(self.x_km, self.z_km),
            heading_deg: wrap_heading(self.rotation_rad.get().to_degrees()),
            turn_deg_s: self.turn_rate_deg_s.into(),
            speed_km_s: self.velocity_km_s,
            warp: self.warp.get(),
        }
    }

    pub fn write(&self, out: &mut Vec<u8>) {
        Kind::Position.write(out);
        Handle::write(Some(self.ship), out);
        out.put_f64_le(self.x_km);
        out.put_f64_le(self.z_km);
        out.put_u16_le(self.rotation_rad.0);
        out.put_i8(self.turn_rate_deg_s);
        out.put_f32_le(self.velocity_km_s);
        out.put_u16_le(self.warp.0);
    }

    pub(super) fn read_body(reader: &mut Reader) -> Result<Self, WireError> {
        let position = Self {
            ship: Handle::read_required(reader)?,
            x_km: reader.f64("x", MAX_COORDINATE_KM)?,
            z_km: reader.f64("z", MAX_COORDINATE_KM)?,
            rotation_rad: Fixed(reader.u16()?),
            turn_rate_deg_s: reader.i8()?,
            velocity_km_s: reader.f32("velocity", MAX_SPEED_KM_S)?,
            warp: Fixed(reader.u16()?),
        };
        require((-90..=90).contains(&position.turn_rate_deg_s), "turn rate")?;
        Ok(position)
    }
}
