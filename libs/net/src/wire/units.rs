//! The small number formats that messages are made of.

use std::num::NonZeroU16;

use bytes::BufMut;
use glam::DVec2;
use warpfleet_sim::ShipId;

use super::{Reader, WireError};

/// No coordinate is larger, which is far beyond any sector.
pub(super) const MAX_COORDINATE_KM: f64 = 1e12;
/// No speed is higher, which is far beyond the highest warp.
pub(super) const MAX_SPEED_KM_S: f32 = 1e9;

pub(super) fn is_on_the_map(point_km: DVec2) -> bool {
    point_km.abs().cmple(DVec2::splat(MAX_COORDINATE_KM)).all()
}

/// The short name of a ship on the wire: its slot plus one. Zero stands for none.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Handle(NonZeroU16);

impl From<ShipId> for Handle {
    fn from(id: ShipId) -> Self {
        Self(NonZeroU16::MIN.saturating_add(id.slot))
    }
}

impl Handle {
    pub fn new(number: u16) -> Option<Self> {
        NonZeroU16::new(number).map(Self)
    }

    pub fn number(self) -> u16 {
        self.0.get()
    }

    pub fn slot(self) -> usize {
        usize::from(self.number() - 1)
    }

    pub(super) fn write(handle: Option<Self>, out: &mut Vec<u8>) {
        out.put_u16_le(handle.map_or(0, Self::number));
    }

    pub(super) fn read(reader: &mut Reader) -> Result<Option<Self>, WireError> {
        reader.u16().map(Self::new)
    }

    pub(super) fn read_required(reader: &mut Reader) -> Result<Self, WireError> {
        Self::read(reader)?.ok_or(WireError::OutOfRange("ship"))
    }
}

/// An unsigned 6.10 fixed-point number: 0 to just under 64, in steps of 1/1024.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Fixed(pub u16);

impl Fixed {
    /// The nearest number that fits.
    pub fn new(value: f32) -> Self {
        Self((value * 1024.0).round() as u16)
    }

    pub fn get(self) -> f32 {
        f32::from(self.0) / 1024.0
    }
}

/// A share of a whole in 255ths.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Fraction(pub u8);

impl Fraction {
    /// Only nothing at all becomes zero: a shield with any strength shows.
    pub fn rounded_up(share: f32) -> Self {
        Self((share * 255.0).ceil() as u8)
    }

    /// Only the whole becomes one: a weapon shown as charged will fire.
    pub fn rounded_down(share: f32) -> Self {
        Self((share * 255.0) as u8)
    }

    pub fn get(self) -> f32 {
        f32::from(self.0) / 255.0
    }
}
