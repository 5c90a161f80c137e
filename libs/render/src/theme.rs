//! Every colour, typeface, icon and spacing of the editor and the game.

use egui::style::WidgetVisuals;
use egui::{Color32, CornerRadius, FontFamily, FontId, Margin, RichText, Shadow, Stroke, TextStyle, vec2};
pub use lucide_icons::Icon;

use crate::typeface::{self, ICONS, STRONG};

// Surfaces, from the deepest up.
pub const VOID: Color32 = Color32::from_rgb(9, 11, 15);
pub const SUNKEN: Color32 = Color32::from_rgb(15, 18, 23);
pub const PANEL: Color32 = Color32::from_rgb(22, 26, 32);
pub const RAISED: Color32 = Color32::from_rgb(35, 41, 50);
pub const HOVERED: Color32 = Color32::from_rgb(48, 56, 68);
pub const LINE: Color32 = Color32::from_rgb(44, 51, 62);
pub const BACKDROP: Color32 = Color32::from_black_alpha(150);

pub const TEXT_STRONG: Color32 = Color32::from_rgb(240, 244, 250);
pub const TEXT: Color32 = Color32::from_rgb(196, 204, 216);
pub const TEXT_WEAK: Color32 = Color32::from_rgb(128, 139, 156);

pub const ACCENT: Color32 = Color32::from_rgb(72, 190, 255);
pub const ACCENT_DEEP: Color32 = Color32::from_rgb(24, 72, 108);
pub const GOOD: Color32 = Color32::from_rgb(96, 220, 150);
pub const WARNING: Color32 = Color32::from_rgb(250, 190, 80);
pub const ERROR: Color32 = Color32::from_rgb(255, 104, 100);

pub const GAP: f32 = 8.0;
pub const RADIUS: u8 = 5;

/// Colours that only the editor uses.
pub mod editor {
    use egui::Color32;

    pub const HULL_FILL: Color32 = Color32::from_rgb(52, 61, 75);
    pub const HULL_EDGE: Color32 = Color32::from_rgb(150, 164, 186);
    /// Neighbouring shield facings alternate between these.
    pub const FACING_NODES: [Color32; 2] = [super::ACCENT, Color32::from_rgb(206, 232, 250)];
    pub const FACING_SHADE: Color32 = Color32::from_rgba_premultiplied(4, 9, 14, 14);
    pub const PIN: Color32 = super::WARNING;
    pub const WEAPON_MOUNT: Color32 = Color32::from_rgb(255, 128, 160);
    pub const ENGINE_MOUNT: Color32 = super::GOOD;

    pub const SYNTAX_KEYWORD: Color32 = super::ACCENT;
    pub const SYNTAX_STRING: Color32 = Color32::from_rgb(160, 214, 150);
    pub const SYNTAX_NUMBER: Color32 = Color32::from_rgb(240, 180, 120);
    pub const SYNTAX_COMMENT: Color32 = Color32::from_rgb(108, 120, 138);
}

/// Colours that only the game and its displays use.
pub mod game {
    use egui::Color32;

    pub const OWN: Color32 = super::ACCENT;
    pub const ENEMY: Color32 = super::ERROR;
    pub const ALLY: Color32 = super::GOOD;
    /// Enemy factions take these in turn.
    pub const ENEMIES: [Color32; 3] = [ENEMY, Color32::from_rgb(214, 140, 255), Color32::from_rgb(255, 164, 72)];

    /// Panels that lie over the scene.
    pub const GLASS: Color32 = Color32::from_rgba_premultiplied(6, 10, 16, 214);
    pub const GLASS_EDGE: Color32 = Color32::from_rgba_premultiplied(30, 48, 66, 110);
    /// The empty part of a gauge.
    pub const TRACK: Color32 = Color32::from_rgb(30, 38, 50);
    pub const CLEAR: Color32 = Color32::TRANSPARENT;

    pub const HULL: Color32 = Color32::from_rgb(8, 13, 21);
    pub const SHIELD: Color32 = Color32::from_rgb(150, 235, 255);
    pub const SHIELD_DIM: Color32 = Color32::from_rgb(52, 104, 132);
    pub const FLASH: Color32 = Color32::from_rgb(255, 244, 214);
    pub const WARP: Color32 = Color32::from_rgb(176, 168, 255);
    pub const COURSE: Color32 = Color32::from_rgb(130, 230, 200);
    pub const BEAM: Color32 = Color32::from_rgb(255, 204, 96);
    pub const TORPEDO: Color32 = Color32::from_rgb(255, 128, 190);
}

/// Colours of the star map.
pub mod map {
    use egui::Color32;

    /// A scenario's factions take these in turn.
    pub const FACTIONS: [Color32; 8] = [
        super::ACCENT,
        super::ERROR,
        Color32::from_rgb(196, 140, 255),
        super::GOOD,
        super::WARNING,
        Color32::from_rgb(255, 136, 204),
        Color32::from_rgb(196, 228, 96),
        Color32::from_rgb(128, 148, 255),
    ];
    pub const HAZE: Color32 = Color32::from_rgb(16, 22, 38);
    pub const LINK: Color32 = Color32::from_rgba_premultiplied(32, 39, 52, 60);
    pub const NEUTRAL_NAME: Color32 = Color32::from_rgb(146, 157, 175);
}

pub fn font(size: f32) -> FontId {
    FontId::proportional(size)
}

pub fn strong_font(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name(STRONG.into()))
}

pub fn mono_font(size: f32) -> FontId {
    FontId::monospace(size)
}

/// The font in which to paint `Icon::unicode`.
pub fn icon_font(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name(ICONS.into()))
}

/// An icon to put in a label or button.
pub fn icon(icon: Icon) -> RichText {
    RichText::new(icon.unicode()).font(icon_font(14.0))
}

/// Sets the fonts and the style. They take effect from the next frame, so call it before the first.
pub fn install(ctx: &egui::Context) {
    ctx.set_fonts(typeface::fonts(None, None));
    ctx.set_theme(egui::Theme::Dark);
    ctx.global_style_mut(apply_style);
}

fn apply_style(style: &mut egui::Style) {
    style.text_styles = [
        (TextStyle::Small, font(11.0)),
        (TextStyle::Body, font(13.0)),
        (TextStyle::Button, font(13.0)),
        (TextStyle::Monospace, mono_font(12.5)),
        (TextStyle::Heading, strong_font(17.0)),
    ]
    .into();
    style.interaction.selectable_labels = false;
    style.interaction.tooltip_delay = 0.35;

    let spacing = &mut style.spacing;
    spacing.item_spacing = vec2(GAP, 6.0);
    spacing.button_padding = vec2(GAP, 4.0);
    spacing.interact_size.y = 22.0;
    spacing.window_margin = Margin::same(16);
    spacing.menu_margin = Margin::same(6);
    spacing.slider_rail_height = 4.0;
    spacing.tooltip_width = 340.0;

    let visuals = &mut style.visuals;
    let widget = |fill: Color32, edge: Color32, text: Color32| WidgetVisuals {
        bg_fill: fill,
        weak_bg_fill: fill,
        bg_stroke: Stroke::new(1.0, edge),
        corner_radius: CornerRadius::same(RADIUS),
        fg_stroke: Stroke::new(1.0, text),
        expansion: 0.0,
    };
    visuals.widgets.noninteractive = widget(PANEL, LINE, TEXT);
    visuals.widgets.inactive = widget(RAISED, Color32::TRANSPARENT, TEXT);
    visuals.widgets.inactive.bg_fill = HOVERED;
    visuals.widgets.hovered = widget(HOVERED, Color32::TRANSPARENT, TEXT_STRONG);
    visuals.widgets.active = widget(ACCENT_DEEP, ACCENT, TEXT_STRONG);
    visuals.widgets.open = widget(HOVERED, Color32::TRANSPARENT, TEXT_STRONG);
    visuals.selection.bg_fill = ACCENT_DEEP;
    visuals.selection.stroke = Stroke::new(1.0, TEXT_STRONG);
    visuals.weak_text_color = Some(TEXT_WEAK);
    visuals.hyperlink_color = ACCENT;
    visuals.warn_fg_color = WARNING;
    visuals.error_fg_color = ERROR;
    visuals.panel_fill = PANEL;
    visuals.window_fill = PANEL;
    visuals.faint_bg_color = SUNKEN;
    visuals.extreme_bg_color = SUNKEN;
    visuals.code_bg_color = SUNKEN;
    visuals.window_stroke = Stroke::new(1.0, LINE);
    visuals.window_corner_radius = CornerRadius::same(2 * RADIUS);
    visuals.menu_corner_radius = CornerRadius::same(RADIUS);
    visuals.window_shadow = Shadow { offset: [0, 8], blur: 24, spread: 0, color: BACKDROP };
    visuals.popup_shadow = Shadow { offset: [0, 4], blur: 12, spread: 0, color: BACKDROP };
    visuals.slider_trailing_fill = true;
    visuals.handle_shape = egui::style::HandleShape::Circle;
    // A blinking cursor would redraw an idle window twice a second.
    visuals.text_cursor.blink = false;
}
