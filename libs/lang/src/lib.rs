//! The content language: a lossless tree, edits that keep comments, and diagnostics.

mod diagnostic;
mod edit;
mod encoding;
mod form;
mod parser;
mod report;
mod suggest;
mod token;
mod tree;

pub use diagnostic::{Diagnostic, Excerpt, Severity};
pub use edit::{Edit, apply, quote};
pub use encoding::{Encoding, MAX_TEXT_BYTES, decode};
pub use form::Form;
pub use parser::MAX_DEPTH;
pub use report::{MAX_DIAGNOSTICS, Report, lines};
pub use suggest::{did_you_mean, nearest};
pub use token::{Token, TokenKind, is_blank, tokens};
pub use tree::{Node, NodeKind, Tree, entries};

/// Byte offsets into a decoded text.
pub type Span = std::ops::Range<usize>;
