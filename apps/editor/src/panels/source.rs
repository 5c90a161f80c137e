//! A document's text: highlighted, editable, and marked where it is at fault.

use std::ops::Range;
use std::sync::Arc;

use egui::text::CCursor;
use egui::widgets::text_edit::TextEditOutput;
use egui::{Align, Align2, Frame, Id, Margin, Rect, ScrollArea, Stroke, TextBuffer, TextEdit, Ui, pos2};
use warpfleet_content::Diagnostic;
use warpfleet_render::theme::{self, Icon, editor};

use super::highlight::highlighted;
use crate::action::{Action, Actions};
use crate::widgets;
use crate::workspace::{Document, DocumentId, Group, Workspace};

const GUTTER: i8 = 46;
const MAX_MARKED: usize = 50;

/// The Source panel. Documents with no view but their text have it in their own tab.
pub fn source(ui: &mut Ui, workspace: &Workspace, actions: &mut Actions) {
    match workspace.active() {
        Some(document) if workspace.catalog().group_of(&document.id) <= Group::Scenarios => {
            editor(ui, workspace, document, actions);
        }
        Some(_) => widgets::placeholder(ui, Icon::FileText, "This file's text is in its tab."),
        None => widgets::placeholder(ui, Icon::FileText, "Open a document to see its text."),
    }
}

/// Selects a fault in a document's text, and scrolls there when it is next shown.
pub fn reveal(ctx: &egui::Context, document: &Document, diagnostic: &Diagnostic) {
    let Some(range) = characters(document.text(), diagnostic) else { return };
    let id = field_id(&document.id);
    ctx.data_mut(|data| data.insert_temp(id.with("reveal"), range));
}

pub fn editor(ui: &mut Ui, workspace: &Workspace, document: &Document, actions: &mut Actions) {
    let id = field_id(&document.id);
    let group = workspace.catalog().group_of(&document.id);
    let revealed = ui.data_mut(|data| data.remove_temp::<Range<usize>>(id.with("reveal")));
    if let Some(range) = revealed.clone() {
        widgets::select_text(ui.ctx(), id, range);
        ui.memory_mut(|memory| memory.request_focus(id));
    }
    ui.painter().rect_filled(ui.max_rect(), 0.0, theme::SUNKEN);
    let size = ui.available_size();
    ScrollArea::both().id_salt(id).auto_shrink(false).show(ui, |ui| {
        let mut text = document.text().to_owned();
        let mut layouter =
            |ui: &Ui, text: &dyn TextBuffer, _| ui.painter().layout_job(highlighted(text.as_str(), group));
        let frame = Frame::NONE.inner_margin(Margin { left: GUTTER, ..Margin::same(6) });
        let field = TextEdit::multiline(&mut text).id(id).code_editor().frame(frame).layouter(&mut layouter);
        let hint = if group == Group::NameLists { "Type the names here, one a line" } else { "" };
        let output = field.hint_text(hint).desired_width(size.x).min_size(size).show(ui);
        ui.ctx().accesskit_node_builder(id, |node| node.set_label("Source text"));
        paint_line_numbers(ui, &output);
        let problems = workspace.problems().filter(|problem| problem.document.as_ref() == Some(&document.id));
        let in_this_text = problems.filter(|problem| problem.in_text);
        in_this_text.take(MAX_MARKED).for_each(|problem| underline(ui, &output, &text, &problem.diagnostic));
        let edited = first_change(ui, id, document.text()).filter(|_| !output.response.has_focus());
        let unseen = edited.filter(|&at| !ui.clip_rect().y_range().contains(place(&output, at).center().y));
        if let Some(at) = revealed.map(|range| range.start).or(unseen) {
            ui.scroll_to_rect(place(&output, at).with_min_x(ui.min_rect().left()), Some(Align::Center));
        }
        if text != document.text() {
            actions.push(Action::EditText(document.id.clone(), text));
        }
    });
}

/// The first character that differs from the text as it was last shown.
fn first_change(ui: &Ui, id: Id, text: &str) -> Option<usize> {
    let before = ui.data(|data| data.get_temp::<Arc<str>>(id.with("shown")));
    if before.as_deref() == Some(text) {
        return None;
    }
    ui.data_mut(|data| data.insert_temp(id.with("shown"), Arc::<str>::from(text)));
    Some(before?.chars().zip(text.chars()).take_while(|(old, new)| old == new).count())
}

fn field_id(document: &DocumentId) -> Id {
    Id::unique(("source", document))
}

fn paint_line_numbers(ui: &Ui, output: &TextEditOutput) {
    for (index, row) in output.galley.rows.iter().enumerate() {
        let rect = row.rect().translate(output.galley_pos.to_vec2());
        if ui.clip_rect().y_range().intersects(rect.y_range()) {
            let at = pos2(output.galley_pos.x - 12.0, rect.center().y);
            ui.painter().text(at, Align2::RIGHT_CENTER, index + 1, theme::mono_font(11.0), editor::SYNTAX_COMMENT);
        }
    }
}

fn underline(ui: &Ui, output: &TextEditOutput, text: &str, diagnostic: &Diagnostic) {
    let Some(range) = characters(text, diagnostic) else { return };
    let (start, end) = (place(output, range.start), place(output, range.end));
    let rect = start.with_max_x(end.right().max(start.left() + 6.0));
    let color = widgets::severity_look(diagnostic.severity).1;
    ui.painter().hline(rect.x_range(), rect.bottom(), Stroke::new(1.5, color));
    ui.painter().circle_filled(pos2(output.galley_pos.x - 6.0, rect.center().y), 2.5, color);
}

fn place(output: &TextEditOutput, character: usize) -> Rect {
    output.galley.pos_from_cursor(CCursor::new(character)).translate(output.galley_pos.to_vec2())
}

/// The characters at fault: the excerpt where its line still holds it, else the whole line.
fn characters(text: &str, diagnostic: &Diagnostic) -> Option<Range<usize>> {
    let mut lines = text.split('\n');
    let start: usize = lines.by_ref().take(diagnostic.line?.checked_sub(1)?).map(|line| line.chars().count() + 1).sum();
    let line = lines.next()?;
    let marked = diagnostic.excerpt.as_ref().and_then(|excerpt| {
        let at = line.find(&format!("{}{}", excerpt.before, excerpt.marked))? + excerpt.before.len();
        Some(at..at + excerpt.marked.len())
    });
    let Range { start: from, end: to } = marked.unwrap_or(line.len() - line.trim_start().len()..line.len());
    Some(start + line[..from].chars().count()..start + line[..to].chars().count())
}
