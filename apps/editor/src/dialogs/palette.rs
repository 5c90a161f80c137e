//! Finds any command or file from a few typed letters.

use egui::{AtomExt, Button, Key, Modifiers, RichText, Ui};
use warpfleet_render::theme::{self, Icon};

use super::Answer;
use crate::action::Action;
use crate::command::Command;
use crate::workspace::Workspace;

const SHOWN: usize = 12;

#[derive(Default)]
pub struct Palette {
    query: String,
    chosen: usize,
}

struct Choice {
    icon: Icon,
    label: String,
    detail: String,
    action: Action,
}

impl Palette {
    pub fn show(&mut self, ui: &mut Ui, workspace: &Workspace) -> Option<Answer> {
        let [down, up] = [Key::ArrowDown, Key::ArrowUp]
            .map(|key| ui.input_mut(|input| input.count_and_consume_key(Modifiers::NONE, key)));
        if super::focused_field(ui, &mut self.query, "Type a command or a file", None).changed() {
            self.chosen = 0;
        }
        let choices = self.matches(ui.ctx(), workspace);
        self.chosen = (self.chosen + down).saturating_sub(up).min(choices.len().saturating_sub(1));
        if choices.is_empty() {
            ui.weak("Nothing has that name.");
        }
        ui.spacing_mut().item_spacing.y = 1.0;
        let mut answer = None;
        let first = (self.chosen + 1).saturating_sub(SHOWN);
        for (index, choice) in choices.into_iter().enumerate().skip(first).take(SHOWN) {
            let button =
                Button::selectable(index == self.chosen, (theme::icon(choice.icon), choice.label.atom_shrink(true)))
                    .right_text(RichText::new(choice.detail).weak())
                    .truncate()
                    .min_size(egui::vec2(ui.available_width(), 26.0));
            if ui.add(button).clicked() || (index == self.chosen && super::pressed_enter(ui)) {
                answer = Some(Answer::Do(choice.action));
            }
        }
        answer
    }

    fn matches(&self, ctx: &egui::Context, workspace: &Workspace) -> Vec<Choice> {
        let commands = Command::all().filter(|&command| command != Command::Palette && workspace.allows(command));
        let commands = commands.map(|command| Choice {
            icon: command.icon(),
            label: command.label().into(),
            detail: command.shortcut().map(|keys| ctx.format_shortcut(&keys)).unwrap_or_default(),
            action: Action::Run(command),
        });
        let files = workspace.catalog().entries.iter().map(|entry| Choice {
            icon: entry.group.icon(),
            label: entry.id.name().into(),
            detail: entry.group.title().into(),
            action: Action::Open(entry.id.clone()),
        });
        let query: Vec<char> = self.query.to_lowercase().chars().filter(|letter| !letter.is_whitespace()).collect();
        let mut found: Vec<_> =
            commands.chain(files).filter_map(|choice| Some((looseness(&query, &choice.label)?, choice))).collect();
        found.sort_by_key(|(looseness, _)| *looseness);
        found.into_iter().map(|(_, choice)| choice).collect()
    }
}

/// If `label` has the query's letters in order: the fewest letters they span, then where that starts.
fn looseness(query: &[char], label: &str) -> Option<(usize, usize)> {
    let label: Vec<char> = label.to_lowercase().chars().collect();
    let span_from = |start: usize| {
        let mut rest = label[start..].iter();
        query
            .iter()
            .all(|wanted| rest.any(|letter| letter == wanted))
            .then(|| (label.len() - start - rest.len(), start))
    };
    (0..label.len()).filter_map(span_from).min()
}
