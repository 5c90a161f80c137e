//! The left edge: the battle's log, reports and chat, and the line being typed.

use egui::text::LayoutJob;
use egui::{Key, Rect, TextEdit, Ui, pos2, vec2};
use warpfleet_net::wire::MAX_COMM_BYTES;
use warpfleet_render::theme::{self, game};

use super::Hud;
use crate::battle::Command;
use crate::widgets;

const PADDING: egui::Vec2 = vec2(9.0, 3.5);
const FIELD_HEIGHT: f32 = 26.0;
/// More would crowd the view. The rest show while one types.
const FRESH_LINES: usize = 6;

/// Fills `room` from the bottom, newest line lowest.
pub fn show(ui: &mut Ui, hud: &Hud<'_>, room: Rect) -> Option<Command> {
    let mut bottom = room.bottom();
    let command = hud.chat.and_then(|draft| {
        bottom -= FIELD_HEIGHT + 3.0;
        field(ui, room.with_min_y(room.bottom() - FIELD_HEIGHT), draft)
    });
    let typing = hud.chat.is_some();
    let lines = hud.notices.log.iter().rev().filter(|line| typing || line.opacity() > 0.0);
    for line in lines.take(if typing { usize::MAX } else { FRESH_LINES }) {
        let mut painter = ui.painter().clone();
        painter.multiply_opacity(if typing { 1.0 } else { line.opacity() });
        let width = room.width() - 2.0 * PADDING.x;
        let mut job = LayoutJob::simple(line.text.clone(), theme::strong_font(11.5), line.color, width);
        job.wrap.max_rows = ((bottom - room.top() - 2.0 * PADDING.y) / 14.0).max(1.0) as usize;
        let text = painter.layout_job(job);
        let size = text.size() + 2.0 * PADDING;
        if bottom - size.y < room.top() {
            break;
        }
        let rect = Rect::from_min_size(pos2(room.left(), bottom - size.y), size);
        painter.rect_filled(rect, theme::RADIUS, game::GLASS);
        painter.galley(rect.min + PADDING, text, line.color);
        bottom = rect.top() - 3.0;
    }
    command
}

fn field(ui: &mut Ui, rect: Rect, draft: &str) -> Option<Command> {
    widgets::glass(ui.painter(), rect);
    let (mut text, id) = (draft.to_owned(), egui::Id::unique("chat"));
    // Before the field is shown, or its first frame's letters would be lost.
    ui.memory_mut(|memory| memory.request_focus(id));
    let edit = TextEdit::singleline(&mut text).id(id).hint_text("To your side; /a for all").char_limit(MAX_COMM_BYTES);
    let changed = ui.put(rect, edit.align(egui::Align2::LEFT_CENTER)).changed();
    let [sent, dropped] = [Key::Enter, Key::Escape].map(|key| ui.input(|input| input.key_pressed(key)));
    if sent || dropped {
        // The next line's cursor starts at its end.
        TextEdit::store_state(ui.ctx(), id, Default::default());
        return Some(if sent { Command::Say(text) } else { Command::Draft(None) });
    }
    changed.then_some(Command::Draft(Some(text)))
}
