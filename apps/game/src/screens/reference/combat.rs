//! How combat works, in words, with the figures of the rules in force.

use egui::{Rect, RichText, Ui};
use warpfleet_content::Rules;
use warpfleet_render::theme::{self, Icon};

use super::short;
use crate::screens::parts;

const COLUMNS: usize = 3;

/// An icon, a title, the rule, and what to do about it.
type Topic = (Icon, &'static str, String, &'static str);

pub fn show(ui: &mut Ui, body: Rect, rules: &Rules) {
    let (top, bottom) = parts::cut_top(body, (body.height() - parts::GUTTER) / 2.0);
    let width = (body.width() + parts::GUTTER) / COLUMNS as f32 - parts::GUTTER;
    for (mut rest, topics) in [top, bottom].into_iter().zip(topics(rules).chunks(COLUMNS)) {
        for (icon, title, rule, advice) in topics {
            let card;
            (card, rest) = parts::cut_left(rest, width);
            parts::pane(ui, card, title, |ui| {
                ui.spacing_mut().item_spacing.y = 10.0;
                ui.label(theme::icon(*icon).font(theme::icon_font(26.0)).color(theme::ACCENT));
                parts::title(ui, title);
                ui.label(RichText::new(rule).font(theme::font(16.0)));
                ui.label(RichText::new(*advice).font(theme::strong_font(15.0)).color(theme::ACCENT));
            });
        }
    }
}

fn topics(rules: &Rules) -> [Topic; 6] {
    let shields = format!(
        "Eight facings ring the ship, five dots to each. A hit drains only the facing that it comes from, and once that \
         is spent, hits reach the hull. After {} s without a hit, every facing regains {} a second.",
        short(rules.shield_recovery_delay_s),
        short(rules.shield_recovery_per_s),
    );
    let weapons = "A weapon fires when it is charged and the target is within its arc and range. Beams strike at once. \
                   Torpedoes chase their target, and run out. Most weapons miss more, and hurt less, from far off.";
    let power = format!(
        "Recycling weapons, speed and shields draw on one supply, and a shortage slows them all alike. Shields stop \
         everything down to {:.0}% power; below that, up to {:.0}% of a hit leaks through.",
        100.0 * rules.shield_tight_power_share,
        100.0 * rules.shield_most_leak_share,
    );
    let damage = format!(
        "Every {} points past the shields wreck one weapon, or one unit of power, thrust, sensors, warp or structure. \
         A ship with no structure left is destroyed.",
        short(rules.points_per_draw),
    );
    let repair = format!(
        "A kit restores one unit in {} s, but never structure. A ship that stops within {} km of a friendly base and \
         lowers its shields docks, and is mended and rearmed.",
        short(rules.repair_s),
        short(rules.dock_range_km),
    );
    let victory = format!(
        "The last side on the field wins. A ship that stays outside the arena for {} s has retreated. If time runs \
         out, the side whose surviving ships cost the most wins.",
        short(rules.retreat_s),
    );
    [
        (Icon::Shield, "Shields", shields, "Turn a fresh facing to the enemy before the old one fails."),
        (Icon::Crosshair, "Weapons", weapons.into(), "Fire, then turn to bring your other banks to bear."),
        (Icon::Zap, "Power", power, "Slow down, or trim the shields, to recycle faster."),
        (Icon::Flame, "Damage", damage, "Keep striking the same facing until it breaks."),
        (Icon::Wrench, "Repair", repair, "Break off when you are hurt: distance buys time."),
        (Icon::Trophy, "Victory", victory, "In a fleet, finish one enemy before you start on the next."),
    ]
}
