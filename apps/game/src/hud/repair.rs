//! Damage repair: each system's state, the order in which kits are spent, and the kit in use.

use egui::{Align2, Rect, Ui, vec2};
use warpfleet_render::theme::{self, Icon};
use warpfleet_sim::{OwnShip, RepairPriority, System};

use super::drawer::{self, Drawer, ROW_HEIGHT};
use super::{Hud, systems};
use crate::battle::Command;
use crate::widgets;

/// The systems that get kits, most urgent first, and then those that get none.
fn listed(priority: RepairPriority) -> Vec<System> {
    let mut systems: Vec<_> = RepairPriority::default().0.into_iter().flatten().collect();
    systems.sort_by_key(|&system| priority.0.iter().position(|&it| it == Some(system)).unwrap_or(usize::MAX));
    systems
}

fn priority_of(mut systems: impl Iterator<Item = System>) -> RepairPriority {
    RepairPriority(std::array::from_fn(|_| systems.next()))
}

/// With the system of that row first.
pub fn promoted(priority: RepairPriority, row: usize) -> Option<RepairPriority> {
    let first = *listed(priority).get(row)?;
    Some(priority_of([first].into_iter().chain(priority.0.into_iter().flatten().filter(|&it| it != first))))
}

/// With the system left out, or taken in again last.
fn toggled(priority: RepairPriority, system: System) -> RepairPriority {
    let again = (!priority.0.contains(&Some(system))).then_some(system);
    priority_of(priority.0.into_iter().flatten().filter(|&it| it != system).chain(again))
}

pub fn show(ui: &Ui, hud: &Hud<'_>, commands: &mut Vec<Command>) {
    let Some(own) = hud.own else { return };
    let (painter, priority) = (ui.painter(), own.readiness.repair_priority);
    let systems = listed(priority);
    let body = drawer::open(ui, hud, Drawer::Repair, ROW_HEIGHT * (systems.len() as f32 + 2.4), commands);
    for (index, &system) in systems.iter().enumerate() {
        let whole = drawer::row(body, index);
        let (row, switch) = whole.split_left_right_at_x(whole.right() - 28.0);
        let row = drawer::choice(ui, hud, row, index, system.name(), commands);
        let wanted = priority.0.contains(&Some(system));
        let mending = own.readiness.repair.is_some_and(|repair| repair.system == system);
        let ink = if mending {
            theme::ACCENT
        } else if wanted {
            theme::TEXT_STRONG
        } else {
            theme::TEXT_WEAK
        };
        widgets::place(painter, row.left_center(), Align2::LEFT_CENTER, widgets::capitals(system.name(), 10.0, ink));
        let (left, full) = (own.class.units(&own.status, system), own.class.units(&own.class.intact, system));
        painter.text(
            row.right_center(),
            Align2::RIGHT_CENTER,
            format!("{left}/{full}"),
            theme::font(11.0),
            theme::TEXT,
        );
        let track = Rect::from_x_y_ranges(row.left() + 66.0..=row.right() - 38.0, row.y_range().shrink(9.5));
        systems::cells(painter, track, left, full);

        let switch = switch.with_min_x(switch.left() + 6.0);
        let (icon, tip) = if wanted { (Icon::Wrench, "Spend no kits on") } else { (Icon::Ban, "Spend kits on") };
        let tip = format!("{tip} {}", system.name());
        if drawer::button(ui, switch, &tip).on_hover_text(&tip).clicked() {
            commands.push(Command::Repair(toggled(priority, system)));
        }
        painter.text(switch.center(), Align2::CENTER_CENTER, icon.unicode(), theme::icon_font(12.0), ink);
    }
    let status = drawer::row(body, systems.len()).translate(vec2(0.0, 2.0));
    let kits = format!("Kits {}/{}", own.status.repair_kits, own.class.intact.repair_kits);
    let kits =
        painter.text(status.right_center(), Align2::RIGHT_CENTER, kits, theme::strong_font(12.0), theme::TEXT_STRONG);
    let (text, progress) = work(hud, own);
    drawer::note(ui, status.with_max_x(kits.left() - 6.0), &text, theme::TEXT);
    let track = Rect::from_min_size(status.left_bottom(), vec2(status.width(), 4.0));
    widgets::bar(painter, track, 0.0, progress, theme::ACCENT);
    drawer::note(
        ui,
        status.translate(vec2(0.0, ROW_HEIGHT + 7.0)),
        "Choose a system to mend it first",
        theme::TEXT_WEAK,
    );
}

/// What the crews are doing, and how far they have got.
fn work(hud: &Hud<'_>, own: &OwnShip) -> (String, f32) {
    if let Some(repair) = own.readiness.repair {
        let left_s = hud.seconds_until(repair.done_tick);
        let progress = 1.0 - left_s / hud.content.rules.repair_s.max(f32::EPSILON);
        return (format!("Mending {}: {} s", repair.system.name(), left_s.ceil()), progress);
    }
    let idle = match own.status.repair_kits {
        _ if own.readiness.docked => "The base mends for free",
        0 => "Dock for more kits",
        _ if own.status.structure_su < own.class.intact.structure_su => "Structure needs a base",
        _ => "Crews standing by",
    };
    (idle.to_owned(), 0.0)
}

#[cfg(test)]
mod tests {
    use warpfleet_sim::System::{Power, Sensors, Thrust, Warp, Weapons};

    use super::*;

    #[test]
    fn a_system_left_out_is_listed_last_and_comes_back_first_when_chosen() {
        let without_power = toggled(RepairPriority::default(), Power);
        assert_eq!(without_power.0, [Some(Weapons), Some(Thrust), Some(Sensors), Some(Warp), None]);
        assert_eq!(listed(without_power).last(), Some(&Power));
        assert_eq!(promoted(without_power, 4), Some(RepairPriority::default()));
        assert_eq!(
            promoted(without_power, 2).unwrap().0,
            [Some(Sensors), Some(Weapons), Some(Thrust), Some(Warp), None]
        );
        assert_eq!(promoted(without_power, 5), None);
    }
}
