//! Where each display goes. On a screen of few points, as at a large UI scale, they take narrower forms.

use egui::{Align2, Rect, Vec2, vec2};

use super::MARGIN;

const FULL_WIDTH: f32 = 1280.0;
const SHIP_PANEL: Vec2 = vec2(358.0, 244.0);
const HELM_WIDTH: f32 = 524.0;
/// A narrower helm has two columns of gauges, and not three.
pub const WIDE_HELM: f32 = 440.0;
const GAP: f32 = 5.0;
/// What the tallest drawer needs.
const DRAWER_HEIGHT: f32 = 228.0;

#[derive(Clone, Copy, Debug)]
pub struct Plan {
    pub compact: bool,
    pub own_ship: Rect,
    pub target: Rect,
    pub helm: Rect,
    pub weapons: Rect,
    /// Over the weapons: course, warp and docking.
    pub voyage: Rect,
    pub scanner: Rect,
    /// Over one's own ship: the squadron from the top, comms from the bottom.
    pub left: Rect,
    /// Over the target: the legend, or what a key has opened. Where room is short it takes the scanner's place too.
    pub drawer: Rect,
    /// Between the two sides: banners, then prompts.
    pub band: Rect,
}

impl Plan {
    pub fn new(screen: Rect) -> Self {
        let inner = screen.shrink(MARGIN);
        let tallest = (inner.height() - GAP - DRAWER_HEIGHT - 1.0).min(SHIP_PANEL.y);
        let compact = screen.width() < FULL_WIDTH - 1.0 || tallest < SHIP_PANEL.y;
        let width = SHIP_PANEL.x * (screen.width() / FULL_WIDTH).min(1.0);
        let ship = if compact { vec2(width, (width - 26.0).min(tallest)) } else { SHIP_PANEL };
        let dock = |edge: Align2, size| edge.align_size_within_rect(size, inner);
        let (own_ship, target) = (dock(Align2::LEFT_BOTTOM, ship), dock(Align2::RIGHT_BOTTOM, ship));
        let middle = inner.shrink2(vec2(ship.x + GAP, 0.0));
        let helm_width = middle.width().min(HELM_WIDTH);
        let helm = dock(Align2::CENTER_BOTTOM, vec2(helm_width, if helm_width < WIDE_HELM { 110.0 } else { 82.0 }));
        let over =
            |rect: Rect, height| Rect::from_x_y_ranges(rect.x_range(), rect.top() - GAP - height..=rect.top() - GAP);
        let weapons = over(helm, 40.0);
        let scanner = dock(Align2::RIGHT_TOP, Vec2::splat(176.0));
        let column = |panel: Rect| Rect::from_x_y_ranges(panel.x_range(), inner.top()..=panel.top() - GAP);
        let right = column(target).with_min_x(target.left().max(target.right() - 300.0));
        let under_scanner = right.with_min_y(scanner.bottom() + 24.0);
        let voyage = over(weapons, 30.0);
        Self {
            compact,
            own_ship,
            target,
            helm,
            weapons,
            voyage,
            scanner,
            left: column(own_ship),
            drawer: if under_scanner.height() >= DRAWER_HEIGHT { under_scanner } else { right },
            band: middle.with_max_y(voyage.top() - GAP),
        }
    }

    pub fn drawer_hides_scanner(&self) -> bool {
        self.drawer.intersects(self.scanner)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_displays_overlap_or_leave_the_screen_at_any_ui_scale() {
        for window in [vec2(1280.0, 720.0), vec2(1280.0, 960.0), vec2(1720.0, 720.0)] {
            for percent in 75..=150u8 {
                let screen = Rect::from_min_size(egui::Pos2::ZERO, window * 100.0 / f32::from(percent));
                let it = Plan::new(screen);
                assert!(it.drawer.height() >= DRAWER_HEIGHT, "{screen:?}");
                for corner in [it.scanner, it.drawer] {
                    let parts = [it.own_ship, it.target, it.helm, it.weapons, it.voyage, it.left, it.band, corner];
                    for (index, part) in parts.iter().enumerate() {
                        assert!(part.is_positive() && screen.contains_rect(*part), "{index} in {screen:?}");
                        assert!(!parts[..index].iter().any(|other| other.intersects(*part)), "{index} in {screen:?}");
                    }
                }
            }
        }
    }
}
