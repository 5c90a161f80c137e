//! Changes single values in a text and leaves every other byte as it was.

use crate::{Span, TokenKind, tokens};

/// New source text for one value.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Edit {
    pub span: Span,
    pub replacement: String,
}

/// The text with the edits made. Of edits that overlap, only the first is made.
pub fn apply(text: &str, mut edits: Vec<Edit>) -> String {
    edits.sort_by_key(|edit| edit.span.start);
    let mut edited = String::with_capacity(text.len());
    let mut copied = 0;
    for Edit { span, replacement } in edits {
        if let Some(before) = text.get(copied..span.start)
            && text.get(span.clone()).is_some()
        {
            edited.push_str(before);
            edited.push_str(&replacement);
            copied = span.end;
        }
    }
    edited + &text[copied..]
}

/// `value` as the language writes text: in quotes, or else in braces. None if it needs braces and its own don't pair.
pub fn quote(value: &str) -> Option<String> {
    [format!("\"{value}\""), format!("{{{value}}}")].into_iter().find(|source| {
        tokens(source).next().is_some_and(|token| token.kind == TokenKind::Text && token.span.end == source.len())
    })
}
