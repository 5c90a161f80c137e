//! Cuts any text into tokens that cover it exactly, for the parser and for highlighting.

use crate::Span;

/// What word processors put in place of `"`.
pub(crate) const CURLY_QUOTES: [char; 5] = ['“', '”', '„', '«', '»'];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TokenKind {
    /// Blanks and line ends.
    Space,
    /// From `;` to the end of the line.
    Comment,
    Word,
    /// Also a time, such as `5:00`.
    Number,
    /// `"On one line"` or `{on any number}`.
    Text,
    /// Text whose closing quote or brace is missing.
    UnclosedText,
    Open,
    Close,
    Comma,
    /// A `}` that closes nothing.
    Stray,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Token {
    pub kind: TokenKind,
    pub span: Span,
}

pub fn tokens(text: &str) -> impl Iterator<Item = Token> {
    let mut start = 0;
    std::iter::from_fn(move || {
        let (kind, length) = first_token(&text[start..])?;
        start += length;
        Some(Token { kind, span: start - length..start })
    })
}

/// Includes the invisible marks that pasting and joining files leave behind.
pub fn is_blank(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{FEFF}' | '\u{200B}' | '\u{1A}')
}

fn is_line_end(c: char) -> bool {
    matches!(c, '\n' | '\r')
}

fn is_quote(c: char) -> bool {
    c == '"' || CURLY_QUOTES.contains(&c)
}

fn first_token(rest: &str) -> Option<(TokenKind, usize)> {
    let until = |stop: fn(char) -> bool| rest.find(stop).unwrap_or(rest.len());
    Some(match rest.chars().next()? {
        '[' => (TokenKind::Open, 1),
        ']' => (TokenKind::Close, 1),
        ',' => (TokenKind::Comma, 1),
        '}' => (TokenKind::Stray, 1),
        ';' => (TokenKind::Comment, until(is_line_end)),
        '{' => braced(rest),
        c if is_quote(c) => quoted(rest, c),
        c if is_blank(c) => (TokenKind::Space, until(|c| !is_blank(c))),
        _ => {
            let length = until(|c| is_blank(c) || is_quote(c) || matches!(c, '[' | ']' | '{' | '}' | ',' | ';'));
            (if looks_numeric(&rest[..length]) { TokenKind::Number } else { TokenKind::Word }, length)
        }
    })
}

fn looks_numeric(word: &str) -> bool {
    word.trim_start_matches(['+', '-', '.']).starts_with(|c: char| c.is_ascii_digit())
        && word.bytes().all(|byte| byte.is_ascii_digit() || b".:+-eE".contains(&byte))
}

/// Curly quotes inside straight ones are part of the text.
fn quoted(rest: &str, opener: char) -> (TokenKind, usize) {
    let closes = |c: char| c == '"' || (opener != '"' && is_quote(c));
    match rest.char_indices().skip(1).find(|&(_, c)| closes(c) || is_line_end(c)) {
        Some((at, c)) if closes(c) => (TokenKind::Text, at + c.len_utf8()),
        end => (TokenKind::UnclosedText, end.map_or(rest.len(), |(at, _)| at)),
    }
}

fn braced(rest: &str) -> (TokenKind, usize) {
    let mut depth = 0_usize;
    for (at, brace) in rest.match_indices(['{', '}']) {
        depth = if brace == "{" { depth + 1 } else { depth - 1 };
        if depth == 0 {
            return (TokenKind::Text, at + 1);
        }
    }
    (TokenKind::UnclosedText, rest.len())
}
