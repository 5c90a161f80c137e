//! The helm message, and the datagram that repeats it until it is acknowledged.
//!
//! ```text
//! Helm, 13 bytes                               HelmTick, 8 bytes
//!  0  u16  type                                 0  u16  type
//!  2  i8   turn, -90 to 90                      2  u32  the client's tick number
//!  3  u16  warp, 6.10                           6  u16  the ship it is meant for
//!  5  i8   thrust, -128 to 127
//!  6  u8   shield power, 0 to 100
//!  7  u16  fire bits, one for each weapon
//!  9  u16  target
//! 11  u16  navigation point: 0 none, 1 the star, 0x100 + a planet, 0x200 + a mark, 0x8000 + a base
//! ```
//! A client's datagram is a run of HelmTick and Helm pairs, oldest first.

use bytes::BufMut;
use warpfleet_sim::{Helm, NavRef, ShipId};

use super::{Fixed, Handle, Kind, Reader, WireError, require};

/// The most helm messages that await acknowledgement, and so the most in a datagram.
pub const MAX_UNACKNOWLEDGED: usize = 32;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct HelmMessage {
    /// A share of the full turn rate, in 90ths; positive is to starboard.
    pub turn: i8,
    pub warp: Fixed,
    pub thrust: i8,
    pub shield_power: u8,
    pub fire_bits: u16,
    pub target: Option<Handle>,
    pub nav_ref: u16,
}

const NAV_STAR: u16 = 1;
const NAV_PLANET: u16 = 0x100;
const NAV_MARK: u16 = 0x200;
const NAV_BASE: u16 = 0x8000;

fn thrust_steps(is_astern: bool) -> f32 {
    if is_astern { 128.0 } else { 127.0 }
}

impl From<Helm> for HelmMessage {
    fn from(helm: Helm) -> Self {
        let helm = helm.clamped();
        Self {
            turn: (helm.turn * 90.0).round() as i8,
            warp: Fixed::new(helm.warp),
            thrust: (helm.thrust * thrust_steps(helm.thrust < 0.0)).round() as i8,
            shield_power: helm.shield_percent,
            fire_bits: helm.fire,
            target: helm.target.map(Handle::from),
            nav_ref: match helm.nav {
                None => 0,
                Some(NavRef::Star) => NAV_STAR,
                Some(NavRef::Planet(index)) => NAV_PLANET | u16::from(index),
                Some(NavRef::Mark(index)) => NAV_MARK | u16::from(index),
                Some(NavRef::Base(id)) => NAV_BASE | Handle::from(id).number(),
            },
        }
    }
}

impl HelmMessage {
    /// A handle that `ship_of` doesn't know counts as none.
    pub fn to_helm(self, ship_of: impl Fn(Handle) -> Option<ShipId>) -> Helm {
        Helm {
            turn: f32::from(self.turn) / 90.0,
            thrust: f32::from(self.thrust) / thrust_steps(self.thrust < 0),
            warp: self.warp.get(),
            shield_percent: self.shield_power,
            fire: self.fire_bits,
            target: self.target.and_then(&ship_of),
            nav: match self.nav_ref {
                NAV_STAR => Some(NavRef::Star),
                nav if nav & 0xff00 == NAV_PLANET => Some(NavRef::Planet(nav as u8)),
                nav if nav & 0xff00 == NAV_MARK => Some(NavRef::Mark(nav as u8)),
                nav => nav.checked_sub(NAV_BASE).and_then(Handle::new).and_then(ship_of).map(NavRef::Base),
            },
        }
    }

    pub fn write(&self, out: &mut Vec<u8>) {
        Kind::Helm.write(out);
        out.put_i8(self.turn);
        out.put_u16_le(self.warp.0);
        out.put_i8(self.thrust);
        out.put_u8(self.shield_power);
        out.put_u16_le(self.fire_bits);
        Handle::write(self.target, out);
        out.put_u16_le(self.nav_ref);
    }

    pub(super) fn read(reader: &mut Reader) -> Result<Self, WireError> {
        reader.expect(Kind::Helm)?;
        let helm = Self {
            turn: reader.i8()?,
            warp: Fixed(reader.u16()?),
            thrust: reader.i8()?,
            shield_power: reader.u8()?,
            fire_bits: reader.u16()?,
            target: Handle::read(reader)?,
            nav_ref: reader.u16()?,
        };
        require((-90..=90).contains(&helm.turn), "turn")?;
        require(helm.shield_power <= 100, "shield power")?;
        Ok(helm)
    }
}

/// A helm message under its tick number.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct NumberedHelm {
    /// Counts the ticks in which this client had something new to say, from 1.
    pub tick: u32,
    /// Keeps a late order from reaching the player's next ship.
    pub ship: Handle,
    pub helm: HelmMessage,
}

impl NumberedHelm {
    pub fn encode_all<'a>(helms: impl IntoIterator<Item = &'a Self>) -> Vec<u8> {
        let mut out = Vec::new();
        for numbered in helms {
            Kind::HelmTick.write(&mut out);
            out.put_u32_le(numbered.tick);
            Handle::write(Some(numbered.ship), &mut out);
            numbered.helm.write(&mut out);
        }
        out
    }

    pub fn decode_all(datagram: &[u8]) -> Result<Vec<Self>, WireError> {
        let mut reader = Reader::new(datagram);
        let mut helms = Vec::new();
        while !reader.is_empty() {
            require(helms.len() < MAX_UNACKNOWLEDGED, "the number of helm messages")?;
            reader.expect(Kind::HelmTick)?;
            let (tick, ship) = (reader.u32()?, Handle::read_required(&mut reader)?);
            helms.push(Self { tick, ship, helm: HelmMessage::read(&mut reader)? });
        }
        Ok(helms)
    }
}
