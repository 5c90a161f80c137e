//! Colours for source text.

use egui::Color32;
use egui::text::{LayoutJob, TextFormat};
use warpfleet_lang::{TokenKind, tokens};
use warpfleet_render::theme::{self, editor};

use crate::workspace::Group;

pub fn highlighted(text: &str, group: Group) -> LayoutJob {
    let mut job = LayoutJob::default();
    let mut append =
        |piece: &str, color: Color32| job.append(piece, 0.0, TextFormat::simple(theme::mono_font(12.5), color));
    match group {
        Group::Models => ron(text, &mut append),
        Group::NameLists => append(text, theme::TEXT),
        _ => content_language(text, &mut append),
    }
    if text.is_empty() {
        // An empty job has no line for the cursor to stand on.
        append("", theme::TEXT);
    }
    job
}

fn content_language(text: &str, append: &mut impl FnMut(&str, Color32)) {
    let mut starts_line = true;
    for token in tokens(text) {
        let piece = &text[token.span];
        let color = match token.kind {
            TokenKind::Comment => editor::SYNTAX_COMMENT,
            TokenKind::Word if starts_line => editor::SYNTAX_KEYWORD,
            TokenKind::Number => editor::SYNTAX_NUMBER,
            TokenKind::Text => editor::SYNTAX_STRING,
            TokenKind::UnclosedText | TokenKind::Stray => theme::ERROR,
            _ => theme::TEXT,
        };
        starts_line = token.kind == TokenKind::Space && (starts_line || piece.contains('\n'));
        append(piece, color);
    }
}

fn ron(mut rest: &str, append: &mut impl FnMut(&str, Color32)) {
    let in_word = |c: char| c.is_alphanumeric() || matches!(c, '_' | '.' | '-');
    while let Some(first) = rest.chars().next() {
        let word_end = || rest.find(|c| !in_word(c)).unwrap_or(rest.len());
        let (end, color) = match first {
            '/' => (rest.find('\n').unwrap_or(rest.len()), editor::SYNTAX_COMMENT),
            '"' => (rest[1..].find('"').map_or(rest.len(), |at| at + 2), editor::SYNTAX_STRING),
            '0'..='9' | '-' => (word_end(), editor::SYNTAX_NUMBER),
            _ if in_word(first) && rest[word_end()..].starts_with(':') => (word_end(), editor::SYNTAX_KEYWORD),
            _ if in_word(first) => (word_end(), theme::TEXT),
            _ => (rest.find(|c| in_word(c) || matches!(c, '/' | '"')).unwrap_or(rest.len()), theme::TEXT),
        };
        append(&rest[..end], color);
        rest = &rest[end..];
    }
}
