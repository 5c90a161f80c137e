//! Which way a model faces in its source file, and the rotation into ship space.

use std::fmt;
use std::str::FromStr;

use glam::{DMat3, DVec3};
use serde::{Deserialize, Serialize};

/// A direction along one of the source's axes, written and stored as `+x` to `-z`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub enum Axis {
    PosX,
    NegX,
    PosY,
    NegY,
    PosZ,
    NegZ,
}

impl Axis {
    pub const ALL: [Self; 6] = [Self::PosX, Self::NegX, Self::PosY, Self::NegY, Self::PosZ, Self::NegZ];

    pub fn is_parallel_to(self, other: Self) -> bool {
        self.direction().dot(other.direction()) != 0.0
    }

    fn direction(self) -> DVec3 {
        [DVec3::X, DVec3::NEG_X, DVec3::Y, DVec3::NEG_Y, DVec3::Z, DVec3::NEG_Z][self as usize]
    }

    fn name(self) -> &'static str {
        ["+x", "-x", "+y", "-y", "+z", "-z"][self as usize]
    }
}

impl fmt::Display for Axis {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.pad(self.name())
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("\"{0}\" is not an axis: use +x, -x, +y, -y, +z or -z")]
pub struct UnknownAxis(String);

impl FromStr for Axis {
    type Err = UnknownAxis;

    /// Takes either letter case, and `x` for `+x`.
    fn from_str(text: &str) -> Result<Self, UnknownAxis> {
        let wanted = text.trim().to_ascii_lowercase();
        (Self::ALL.into_iter())
            .find(|axis| axis.name() == wanted || axis.name().strip_prefix('+') == Some(&wanted))
            .ok_or_else(|| UnknownAxis(text.to_owned()))
    }
}

impl From<Axis> for String {
    fn from(axis: Axis) -> Self {
        axis.to_string()
    }
}

impl TryFrom<String> for Axis {
    type Error = UnknownAxis;

    fn try_from(text: String) -> Result<Self, UnknownAxis> {
        text.parse()
    }
}

/// Where the bow and the top of a model point in its source file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Axes {
    pub forward: Axis,
    pub up: Axis,
}

impl Default for Axes {
    fn default() -> Self {
        Self { forward: Axis::NegZ, up: Axis::PosY }
    }
}

impl Axes {
    /// Always a rotation, never a mirroring, so faces keep their winding. `None` for parallel axes.
    pub fn ship_from_source(self) -> Option<DMat3> {
        let (forward, up) = (self.forward.direction(), self.up.direction());
        (!self.forward.is_parallel_to(self.up)).then(|| DMat3::from_cols(forward.cross(up), up, -forward).transpose())
    }
}
