//! Sets, adds and removes the keywords of one block, in the layout that the text already has.

mod entries;

use crate::{Edit, Node, NodeKind, Span, Tree, entries, is_blank};

const INDENT: &str = "    ";

/// A block of keywords in a text without faults. Its edits fit that text alone: parse again after applying them.
#[derive(Clone, Copy, Debug)]
pub struct Form<'a> {
    text: &'a str,
    nodes: &'a [Node],
    /// None for the top of the file.
    brackets: Option<&'a Span>,
    keywords: &'a [&'a str],
}

impl<'a> Form<'a> {
    /// The top of a file. `keywords` are all those allowed there, since several may share a line.
    pub fn top(tree: &'a Tree<'a>, keywords: &'a [&'a str]) -> Self {
        Self { text: tree.text(), nodes: &tree.nodes, brackets: None, keywords }
    }

    /// Any block of the same tree.
    pub fn within(&self, block: &'a Node, keywords: &'a [&'a str]) -> Self {
        Self { text: self.text, nodes: &block.children, brackets: Some(&block.span), keywords }
    }

    /// The block that follows `keyword`.
    pub fn block(&self, keyword: &str, keywords: &'a [&'a str]) -> Option<Self> {
        let block = self.uses(&[keyword]).last()?.iter().find(|node| node.kind == NodeKind::Block)?;
        Some(self.within(block, keywords))
    }

    /// What follows `keyword`; nothing if it is absent.
    pub fn values(&self, keyword: &str) -> &'a [Node] {
        self.uses(&[keyword]).last().map_or(&[], |entry| &entry[1..])
    }

    /// Replaces what follows `keyword` with `values`, which is source text, or adds both at the end of the block.
    pub fn set(&self, keyword: &str, values: &str) -> Edit {
        match self.uses(&[keyword]).last() {
            Some([_, values_now @ ..]) if !values_now.is_empty() => self.replace(span_of(values_now), values),
            Some([alone, ..]) => self.replace(alone.span.end..alone.span.end, &format!(" {values}")),
            _ => self.add(&format!("{keyword} {values}")),
        }
    }

    /// Puts `keyword` in place of the last of its `rivals`, or adds it. None of them takes a value.
    pub fn choose(&self, rivals: &[&str], keyword: &str) -> Edit {
        self.uses(rivals).last().map_or_else(|| self.add(keyword), |entry| self.replace(span_of(entry), keyword))
    }

    /// Removes `keyword` and its values, and their line if nothing else is on it. None if it is absent.
    pub fn remove(&self, keyword: &str) -> Option<Edit> {
        self.uses(&[keyword]).last().map(|entry| self.cut(entry))
    }

    /// Removes a run of values, and their line if nothing else is on it.
    pub fn cut(&self, nodes: &[Node]) -> Edit {
        let Span { start, end } = span_of(nodes);
        let before = self.text[..start].trim_end_matches(is_indent).len();
        let rest = self.text[end..].trim_start_matches(is_indent);
        let after = self.text.len() - rest.len();
        let span = match (before == self.line_start(start), line_end_at(rest)) {
            (true, Some(line_end)) => before..after + line_end.len(),
            (false, _) if self.text[..before].ends_with('[') => start..after,
            (false, _) => before..end,
            (true, None) => start..after,
        };
        self.replace(span, "")
    }

    fn uses(&self, wanted: &[&str]) -> impl Iterator<Item = &'a [Node]> {
        let is_wanted = |node: &Node| wanted.iter().any(|word| word.eq_ignore_ascii_case(node.source(self.text)));
        entries(self.nodes, self.text, self.keywords).filter(move |entry| entry.first().is_some_and(is_wanted))
    }

    /// Adds source text at the end of the block.
    pub fn add(&self, entry: &str) -> Edit {
        let text = self.text;
        let line_end = self.line_end();
        let Some(brackets) = self.brackets else {
            let ended = self.line_start(text.len()) == text.len();
            let added = if ended { format!("{entry}{line_end}") } else { format!("{line_end}{entry}") };
            return self.replace(text.len()..text.len(), &added);
        };
        let closer = text.floor_char_boundary(brackets.end - 1);
        let (closer_line, outer) = (self.line_start(closer), self.indent_at(closer));
        let (at, added) = if closer_line + outer.len() == closer {
            let sibling = self.nodes.iter().rfind(|node| node.starts_line);
            let indent = sibling.map_or(format!("{outer}{INDENT}"), |node| self.indent_at(node.span.start).into());
            (closer_line, format!("{indent}{entry}{line_end}"))
        } else if let Some(last) = self.nodes.last() {
            (last.span.end, format!(" {entry}"))
        } else {
            (closer, format!("{line_end}{outer}{INDENT}{entry}{line_end}{outer}"))
        };
        self.replace(at..at, &added)
    }

    /// With a space wherever two words would otherwise run together.
    pub fn replace(&self, span: Span, source: &str) -> Edit {
        let is_wordy = |c: char| !is_blank(c) && !"[]{}\";,".contains(c);
        let (before, after) = (&self.text[..span.start], &self.text[span.end..]);
        let gap =
            |left: &str, right: &str| if left.ends_with(is_wordy) && right.starts_with(is_wordy) { " " } else { "" };
        let replacement = match source {
            "" => gap(before, after).into(),
            _ => [gap(before, source), source, gap(source, after)].concat(),
        };
        Edit { span, replacement }
    }

    /// The one that the text uses.
    pub fn line_end(&self) -> &'static str {
        self.text.find(['\n', '\r']).and_then(|at| line_end_at(&self.text[at..])).unwrap_or("\n")
    }

    fn line_start(&self, offset: usize) -> usize {
        self.text[..offset].rfind(['\n', '\r']).map_or(0, |line_end| line_end + 1)
    }

    fn indent_at(&self, offset: usize) -> &'a str {
        let line = &self.text[self.line_start(offset)..];
        &line[..line.len() - line.trim_start_matches(is_indent).len()]
    }
}

fn span_of(nodes: &[Node]) -> Span {
    nodes.first().zip(nodes.last()).map_or(0..0, |(first, last)| first.span.start..last.span.end)
}

fn is_indent(c: char) -> bool {
    is_blank(c) && !matches!(c, '\n' | '\r')
}

fn line_end_at(rest: &str) -> Option<&'static str> {
    ["\r\n", "\n", "\r"].into_iter().find(|line_end| rest.starts_with(line_end))
}
