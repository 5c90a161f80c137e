//! The roles that a surface can play, and each faction's colours for them.

/// One material of a model.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Paint {
    Hull,
    Pale,
    Shade,
    /// The dark structure that shows between plates.
    Frame,
    Livery,
    Window,
    Glow,
    /// The white-hot middle of a glowing part.
    Core,
}

impl Paint {
    pub const ALL: [Self; 8] =
        [Self::Hull, Self::Pale, Self::Shade, Self::Frame, Self::Livery, Self::Window, Self::Glow, Self::Core];

    pub fn name(self) -> String {
        format!("{self:?}").to_lowercase()
    }

    /// How many times its colour a paint gives off as light, if it glows.
    pub fn glow(self) -> Option<f32> {
        match self {
            Self::Window => Some(1.0),
            Self::Glow => Some(1.1),
            Self::Core => Some(1.5),
            _ => None,
        }
    }
}

pub struct Palette {
    /// sRGB `0xRRGGBB`, in the order of [`Paint::ALL`].
    colors: [u32; 8],
    pub specular: f32,
    pub shininess: f32,
    /// What hull panels are picked from; a repeated paint is picked more often.
    pub(super) panel_tones: &'static [Paint],
    /// The share of upper panels that stand proud of the rest.
    pub(super) raised_share: f32,
}

impl Palette {
    /// In linear light, as MTL files hold it.
    pub fn color(&self, paint: Paint) -> [f32; 3] {
        let [_, channels @ ..] = self.colors[paint as usize].to_be_bytes();
        channels.map(|channel| (f32::from(channel) / 255.0).powf(2.2))
    }
}

use Paint::{Hull, Pale, Shade};

pub const COMPACT: Palette = Palette {
    colors: [0xc3cad2, 0xe4e7e8, 0x8794a5, 0x353e4c, 0x2563b8, 0xffefc8, 0x3f9fff, 0xd8f0ff],
    specular: 0.35,
    shininess: 60.0,
    panel_tones: &[Hull, Hull, Hull, Hull, Pale, Pale],
    raised_share: 0.12,
};

pub const THARN: Palette = Palette {
    colors: [0x82858b, 0xa3a19d, 0x62636a, 0x2e2b2c, 0xa5452c, 0xffc470, 0xff6414, 0xffe2a8],
    specular: 0.3,
    shininess: 30.0,
    panel_tones: &[Hull, Hull, Hull, Hull, Pale, Shade],
    raised_share: 0.3,
};

pub const SYNOD: Palette = Palette {
    colors: [0x54428c, 0x6f5ca6, 0x28727e, 0x1f1a33, 0xd0a858, 0xc8ffdc, 0x28f078, 0xdcffe4],
    specular: 0.6,
    shininess: 90.0,
    panel_tones: &[Hull, Hull, Pale],
    raised_share: 0.0,
};

/// Bases serve every faction, so they wear nobody's colours.
pub const STATION: Palette = Palette {
    colors: [0xa9adb0, 0xd0d0ca, 0x6f7780, 0x30353d, 0xdc9a28, 0xffefc8, 0x48d0e8, 0xe0fbff],
    specular: 0.3,
    shininess: 40.0,
    panel_tones: &[Hull, Hull, Hull, Pale, Pale],
    raised_share: 0.1,
};
