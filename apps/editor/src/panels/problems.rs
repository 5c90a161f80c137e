//! Every problem in the content. A click goes to it.

use egui::text::{LayoutJob, TextFormat};
use egui::{AtomExt, Button, ScrollArea, Ui};
use warpfleet_render::theme::{self, Icon};

use crate::action::{Action, Actions};
use crate::widgets;
use crate::workspace::{Problem, Workspace};

const MAX_SHOWN: usize = 200;

pub fn problems(ui: &mut Ui, workspace: &Workspace, actions: &mut Actions) {
    let mut problems: Vec<&Problem> = workspace.problems().collect();
    if problems.is_empty() {
        return widgets::placeholder(ui, Icon::CircleCheck, "No problems.");
    }
    let active = workspace.active().map(|document| &document.id);
    problems.sort_by_key(|problem| (problem.document.as_ref() != active, problem.diagnostic.severity));
    ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
        ui.add_space(4.0);
        ui.spacing_mut().item_spacing.y = 0.0;
        for problem in problems.iter().take(MAX_SHOWN) {
            let (icon, color) = widgets::severity_look(problem.diagnostic.severity);
            let row = Button::selectable(
                false,
                (theme::icon(icon).color(color), egui::WidgetText::from(text(problem)).atom_shrink(true)),
            )
            .right_text("")
            .wrap();
            let row = ui.add(row.min_size(egui::vec2(ui.available_width(), 0.0)));
            if row.on_hover_ui(|ui| _ = ui.monospace(problem.diagnostic.render())).clicked() {
                actions.push(Action::GoTo((*problem).clone()));
            }
        }
        if problems.len() > MAX_SHOWN {
            widgets::padded(ui, |ui| ui.weak(format!("and {} more", problems.len() - MAX_SHOWN)));
        }
    });
}

fn text(Problem { diagnostic, .. }: &Problem) -> LayoutJob {
    let file = diagnostic.file.rsplit(std::path::is_separator).next().unwrap_or_default();
    let line = diagnostic.line.map(|line| format!(":{line}")).unwrap_or_default();
    let mut job = LayoutJob::default();
    job.append(&diagnostic.message, 0.0, TextFormat::simple(theme::font(12.5), theme::TEXT));
    job.append(&format!("  {file}{line}"), 0.0, TextFormat::simple(theme::font(12.5), theme::TEXT_WEAK));
    job
}
