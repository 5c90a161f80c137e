//! Collects the diagnostics of one text, turning spans into lines and excerpts.

use std::cell::{OnceCell, RefCell};

use crate::{Diagnostic, Excerpt, Span};

/// Past this many problems in one file, the rest are not listed.
pub const MAX_DIAGNOSTICS: usize = 1000;
/// How much of a long line is shown on each side of a fault, and of the fault itself.
const EXCERPT_BYTES: usize = 100;

/// Each line with the offset it starts at, whether lines end in LF, CRLF or CR. Even an empty text has one.
pub fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let mut next = Some(0);
    std::iter::from_fn(move || {
        let start = next?;
        let end = text[start..].find(['\n', '\r']).map(|length| start + length);
        next = end.map(|end| end + if text[end..].starts_with("\r\n") { 2 } else { 1 });
        Some((start, &text[start..end.unwrap_or(text.len())]))
    })
}

pub struct Report<'a> {
    file: &'a str,
    text: &'a str,
    lines: OnceCell<Vec<Span>>,
    diagnostics: RefCell<Vec<Diagnostic>>,
}

impl<'a> Report<'a> {
    pub fn new(file: &'a str, text: &'a str) -> Self {
        Self { file, text, lines: OnceCell::new(), diagnostics: RefCell::default() }
    }

    pub fn text(&self) -> &'a str {
        self.text
    }

    pub fn error(&self, span: &Span, message: impl Into<String>) {
        self.add(span, Diagnostic::error(self.file, message));
    }

    pub fn warning(&self, span: &Span, message: impl Into<String>) {
        self.add(span, Diagnostic::warning(self.file, message));
    }

    /// Whether further problems go unlisted, so that working out their messages can be skipped.
    pub fn is_full(&self) -> bool {
        self.diagnostics.borrow().len() > MAX_DIAGNOSTICS
    }

    /// The line that holds a byte offset, counted from 1.
    pub fn line_of(&self, offset: usize) -> usize {
        self.line_table().partition_point(|line| line.start <= offset)
    }

    /// The diagnostics, in the order of the text.
    pub fn finish(self) -> Vec<Diagnostic> {
        let mut diagnostics = self.diagnostics.into_inner();
        diagnostics.sort_by_key(|found| found.excerpt.as_ref().map_or(usize::MAX, |excerpt| excerpt.span.start));
        diagnostics
    }

    fn line_table(&self) -> &[Span] {
        self.lines.get_or_init(|| lines(self.text).map(|(start, line)| start..start + line.len()).collect())
    }

    fn add(&self, span: &Span, diagnostic: Diagnostic) {
        let mut diagnostics = self.diagnostics.borrow_mut();
        if diagnostics.len() < MAX_DIAGNOSTICS {
            let line = self.line_of(span.start);
            diagnostics.push(Diagnostic {
                line: Some(line),
                excerpt: Some(self.excerpt(line, span).into()),
                ..diagnostic
            });
        } else if diagnostics.len() == MAX_DIAGNOSTICS {
            // Warnings alone must not turn into an error, but an unlisted error must still stop the file.
            diagnostics.push(Diagnostic {
                message: format!("only the first {MAX_DIAGNOSTICS} problems are listed"),
                ..diagnostic
            });
        } else if let Some(last) = diagnostics.last_mut() {
            last.severity = last.severity.min(diagnostic.severity);
        }
    }

    fn excerpt(&self, line: usize, span: &Span) -> Excerpt {
        let line = self.line_table()[line - 1].clone();
        let (offset, text) = (line.start, &self.text[line]);
        let start = text.floor_char_boundary(span.start - offset);
        let end = text.floor_char_boundary((span.end - offset).min(start + EXCERPT_BYTES));
        Excerpt {
            before: text[text.floor_char_boundary(start.saturating_sub(EXCERPT_BYTES))..start].into(),
            marked: text[start..end].into(),
            after: text[end..text.floor_char_boundary(end + EXCERPT_BYTES)].into(),
            span: span.clone(),
        }
    }
}
