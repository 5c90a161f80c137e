//! The tree of a text. Nodes point into the text, so comments and layout are never lost.

use std::fmt;

use crate::token::is_blank;
use crate::{Report, Span, lines};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NodeKind {
    Word,
    Number,
    Text,
    /// Values joined by commas: `0, 60`.
    Tuple,
    /// `[ ... ]`
    Block,
    /// Text that the parser has already reported.
    Broken,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Node {
    pub kind: NodeKind,
    pub span: Span,
    /// Whether it is the first value on its line.
    pub starts_line: bool,
    pub children: Vec<Node>,
}

impl Node {
    /// The node as it was typed.
    pub fn source<'a>(&self, text: &'a str) -> &'a str {
        &text[self.span.clone()]
    }

    /// What a [`NodeKind::Text`] says: without its quotes, the blanks round each line, or blank lines at either end.
    pub fn unquoted(&self, text: &str) -> String {
        let mut inner = self.source(text).chars();
        inner.next();
        inner.next_back();
        let lines: Vec<&str> = lines(inner.as_str()).map(|(_, line)| line.trim_matches(is_blank)).collect();
        lines.join("\n").trim().to_owned()
    }
}

/// A parsed text. Displaying it gives that text back, whatever it was.
#[derive(Clone, Debug)]
pub struct Tree<'a> {
    text: &'a str,
    pub nodes: Vec<Node>,
}

impl<'a> Tree<'a> {
    /// Parses the report's text. Faults go to the report, and parsing goes on after each.
    pub fn parse(report: &Report<'a>) -> Self {
        Self { text: report.text(), nodes: crate::parser::parse(report) }
    }

    pub(crate) fn text(&self) -> &'a str {
        self.text
    }

    fn print(&self, nodes: &[Node], within: &Span, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut printed = within.start;
        for node in nodes {
            f.write_str(&self.text[printed..node.span.start])?;
            self.print(&node.children, &node.span, f)?;
            printed = node.span.end;
        }
        f.write_str(&self.text[printed..within.end])
    }
}

impl fmt::Display for Tree<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.print(&self.nodes, &(0..self.text.len()), f)
    }
}

/// Splits a block into runs that each begin with a keyword: a word that starts a line, or a known one anywhere.
pub fn entries<'n>(nodes: &'n [Node], text: &str, keywords: &[&str]) -> impl Iterator<Item = &'n [Node]> {
    nodes.chunk_by(move |_, next| {
        let known = || keywords.iter().any(|keyword| keyword.eq_ignore_ascii_case(next.source(text)));
        !(next.kind == NodeKind::Word && (next.starts_line || known()))
    })
}
