//! Problems found in a file, and how they are shown to people.

use std::fmt;
use std::ops::Range;

use annotate_snippets::{AnnotationKind, Group, Level, Origin, Renderer, Snippet};
use serde::{Deserialize, Serialize};

/// Whether a problem stops a file from being used.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Severity {
    Error,
    Warning,
}

/// One problem in one file.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Diagnostic {
    pub severity: Severity,
    pub file: String,
    /// Counted from 1.
    pub line: Option<usize>,
    /// The cause, with a suggestion where there is one.
    pub message: String,
    pub excerpt: Option<Box<Excerpt>>,
}

/// The text at fault, within its line.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Excerpt {
    pub before: String,
    pub marked: String,
    pub after: String,
    /// Byte offsets in the whole decoded text.
    pub span: Range<usize>,
}

impl Diagnostic {
    pub fn error(file: impl Into<String>, message: impl Into<String>) -> Self {
        Self { severity: Severity::Error, file: file.into(), line: None, message: message.into(), excerpt: None }
    }

    pub fn warning(file: impl Into<String>, message: impl Into<String>) -> Self {
        Self { severity: Severity::Warning, ..Self::error(file, message) }
    }

    #[must_use]
    pub fn on_line(self, line: impl Into<Option<usize>>) -> Self {
        Self { line: line.into(), ..self }
    }

    pub fn is_error(&self) -> bool {
        self.severity == Severity::Error
    }

    /// Several lines of plain text: the message, the place, and the excerpt with the fault underlined.
    pub fn render(&self) -> String {
        let level = if self.is_error() { Level::ERROR } else { Level::WARNING };
        let group = Group::with_title(level.primary_title(self.message.as_str()));
        // A diagnostic may come from the network, so its line can be anything.
        let line = self.line.map(|line| line.clamp(1, u32::MAX as usize));
        let group = match (self.excerpt.as_deref(), line) {
            (Some(Excerpt { before, marked, after, .. }), Some(line)) => group.element(
                Snippet::source(format!("{before}{marked}{after}"))
                    .line_start(line)
                    .path(self.file.as_str())
                    .annotation(AnnotationKind::Primary.span(before.len()..before.len() + marked.len())),
            ),
            _ if self.file.is_empty() => group,
            (None, Some(line)) => group.element(Origin::path(self.file.as_str()).line(line)),
            (_, None) => group.element(Origin::path(self.file.as_str())),
        };
        Renderer::plain().render(&[group])
    }
}

/// One line: `file:line: message`.
impl fmt::Display for Diagnostic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.line {
            Some(line) => write!(f, "{}:{line}: {}", self.file, self.message),
            None => write!(f, "{}: {}", self.file, self.message),
        }
    }
}

impl std::error::Error for Diagnostic {}
