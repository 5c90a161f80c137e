//! The built-in typefaces, and a user's own in their place.

use std::sync::Arc;

use egui::epaint::text::VariationCoords;
use egui::{FontData, FontDefinitions, FontFamily, FontTweak};
use skrifa::MetadataProvider;
use skrifa::instance::{LocationRef, Size};

pub(crate) const STRONG: &str = "strong";
pub(crate) const ICONS: &str = "icons";

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum TypefaceError {
    #[error("it is not a TrueType or OpenType file")]
    NotAFont,
    #[error("it is damaged, or has no Latin letters and digits")]
    Unusable,
}

/// A font file that is safe to hand to egui, which panics on others.
pub struct Typeface(FontData);

impl Typeface {
    pub fn new(bytes: Vec<u8>) -> Result<Self, TypefaceError> {
        let font = skrifa::FontRef::from_index(&bytes, 0).map_err(|_| TypefaceError::NotAFont)?;
        let metrics = font.metrics(Size::unscaled(), LocationRef::default());
        let line_height_em = (metrics.ascent - metrics.descent + metrics.leading) / f32::from(metrics.units_per_em);
        let draws =
            |letter: char| font.charmap().map(letter).and_then(|glyph| font.outline_glyphs().get(glyph)).is_some();
        let usable = metrics.glyph_count > 0 && (0.5..4.0).contains(&line_height_em) && "AZ09".chars().all(draws);
        // The hinter panics on some damaged files.
        let tweak = FontTweak { hinting: Some(false), ..FontTweak::default() };
        usable.then(|| Self(FontData::from_owned(bytes).tweak(tweak))).ok_or(TypefaceError::Unusable)
    }
}

/// `panel` replaces the strong face and `overlay` the regular one. The built-in faces draw what they lack.
pub fn fonts(panel: Option<Typeface>, overlay: Option<Typeface>) -> FontDefinitions {
    let inter = |weight: f32| {
        let tweak = FontTweak { coords: VariationCoords::new([(b"wght", weight)]), ..FontTweak::default() };
        FontData::from_static(damascene_fonts_inter::INTER_VARIABLE).tweak(tweak)
    };
    let mut fonts = FontDefinitions::default();
    let fallbacks = fonts.families.get(&FontFamily::Proportional).cloned().unwrap_or_default();
    let faces = [
        ("regular", FontFamily::Proportional, overlay, inter(430.0)),
        (STRONG, FontFamily::Name(STRONG.into()), panel, inter(640.0)),
        (ICONS, FontFamily::Name(ICONS.into()), None, FontData::from_static(lucide_icons::LUCIDE_FONT_BYTES)),
    ];
    for (name, family, own, built_in) in faces {
        let mut names = Vec::new();
        for (name, data) in own.map(|own| (format!("own {name}"), own.0)).into_iter().chain([(name.into(), built_in)]) {
            fonts.font_data.insert(name.clone(), Arc::new(data));
            names.push(name);
        }
        fonts.families.insert(family, [names, fallbacks.clone()].concat());
    }
    fonts
}

#[cfg(test)]
mod tests {
    use damascene_fonts_inter::INTER_VARIABLE;

    use super::*;
    use crate::theme;

    #[test]
    fn files_that_are_not_text_fonts_are_refused() {
        assert_eq!(Typeface::new(b"<html>".into()).err(), Some(TypefaceError::NotAFont));
        assert_eq!(Typeface::new(INTER_VARIABLE[..2000].into()).err(), Some(TypefaceError::Unusable));
    }

    #[test]
    fn a_damaged_font_is_refused_or_drawn() {
        const TABLE_DIRECTORY_BYTES: usize = 400;
        let mut drawn = 0;
        for at in (0..TABLE_DIRECTORY_BYTES).step_by(5) {
            let mut bytes = INTER_VARIABLE.to_vec();
            bytes[at] ^= 0x55;
            let Ok(typeface) = Typeface::new(bytes) else { continue };
            let ctx = egui::Context::default();
            ctx.set_fonts(fonts(Some(typeface), None));
            let mut output = ctx.run_ui(egui::RawInput::default(), |ui| {
                let text = egui::RichText::new("Shields 100% é").font(theme::strong_font(14.0));
                assert!(ui.label(text).rect.is_finite());
            });
            output.textures_delta.clear();
            drawn += 1;
        }
        assert!(drawn > 0);
    }
}
