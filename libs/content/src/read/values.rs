//! Reads the values after a keyword, saying what was expected where they don't fit.

use std::fmt::Display;
use std::ops::RangeInclusive;
use std::str::FromStr;

use warpfleet_lang::{Node, NodeKind, Report, Span, did_you_mean};

use super::Fields;

const MAX_TEXT_CHARS: usize = 200;

/// A value, and where it was written.
#[derive(Clone, Debug, Default)]
pub(crate) struct Spanned<T> {
    pub value: T,
    pub span: Span,
}

pub(crate) trait Number: FromStr + PartialOrd + Display + Copy {}

impl<T: FromStr + PartialOrd + Display + Copy> Number for T {}

/// The start of a user's text, short enough for a message.
pub(crate) fn shown(source: &str) -> &str {
    let line = source.split(['\n', '\r']).next().unwrap_or(source);
    &line[..line.floor_char_boundary(60)]
}

/// Each reader takes one value, and returns None once it has reported a fault.
pub(crate) struct Values<'a> {
    pub report: &'a Report<'a>,
    pub keyword: &'a str,
    /// The value taken last, or at first the keyword.
    pub span: Span,
    rest: &'a [Node],
    ran_out: bool,
}

impl<'a> Values<'a> {
    pub fn new(report: &'a Report<'a>, keyword: &'a str, span: &Span, rest: &'a [Node]) -> Self {
        Self { report, keyword, span: span.clone(), rest, ran_out: false }
    }

    pub fn peek(&self) -> Option<NodeKind> {
        self.rest.first().map(|node| node.kind)
    }

    /// Reports a fault in the value taken last.
    pub fn fail<T>(&self, message: impl Into<String>) -> Option<T> {
        self.report.error(&self.span, message);
        None
    }

    fn source(&self) -> &'a str {
        &self.report.text()[self.span.clone()]
    }

    /// Takes the next value, which must be of one of `kinds`.
    fn take(&mut self, kinds: &[NodeKind], wanted: &dyn Display) -> Option<&'a Node> {
        let Some((node, rest)) = self.rest.split_first() else {
            let reported = std::mem::replace(&mut self.ran_out, true);
            return if reported { None } else { self.fail(format!("`{}` needs {wanted} after this", self.keyword)) };
        };
        (self.rest, self.span) = (rest, node.span.clone());
        if kinds.contains(&node.kind) {
            return Some(node);
        }
        // What the faulty value swallowed is not reported as missing too.
        self.ran_out |= matches!(node.kind, NodeKind::Broken | NodeKind::Tuple);
        let source = shown(self.source());
        let advice = match node.kind {
            NodeKind::Broken => return None,
            NodeKind::Tuple if node.children.len() == 2 && kinds == [NodeKind::Number] && !source.contains(' ') => {
                let (decimal, whole) = (source.replace(',', "."), source.replace(',', ""));
                let grouped = if node.children[1].span.len() == 3 { format!(" or `{whole}`") } else { String::new() };
                format!("; numbers have no decimal comma: did you mean `{decimal}`{grouped}?")
            }
            NodeKind::Tuple => "; a comma only joins the numbers of a pair".into(),
            _ if source.starts_with(['\'', '‘', '’']) => "; use double quotes, not single quotes".into(),
            _ => String::new(),
        };
        self.fail(format!("`{}` needs {wanted}, not `{source}`{advice}", self.keyword))
    }

    pub fn number<T: Number>(&mut self, range: RangeInclusive<T>) -> Option<T> {
        self.take(&[NodeKind::Number], &"a number")?;
        let source = self.source();
        let whole = source.split_once('.').filter(|(_, fraction)| matches!(*fraction, "" | "0" | "00"));
        match source.parse().ok().or_else(|| whole?.0.parse().ok()) {
            Some(number) if range.contains(&number) => Some(number),
            _ => {
                let kind = if "0.5".parse::<T>().is_ok() { "a number" } else { "a whole number" };
                let (least, most) = range.into_inner();
                self.fail(format!("`{}` needs {kind} from {least} to {most}, not `{}`", self.keyword, shown(source)))
            }
        }
    }

    /// The digits and colons of a number or time, as typed.
    pub fn digits(&mut self, wanted: &str) -> Option<&'a str> {
        self.take(&[NodeKind::Number], &wanted).map(|_| self.source())
    }

    /// Numbers joined by commas, in the form of `example`.
    pub fn tuple(&mut self, lengths: RangeInclusive<usize>, example: &str) -> Option<Self> {
        let node = self.take(&[NodeKind::Tuple], &format_args!("numbers joined by a comma, such as `{example}`"))?;
        if !lengths.contains(&node.children.len()) {
            let found = shown(self.source());
            return self.fail(format!("expected the form `{example}`, not `{found}`; numbers have no decimal comma"));
        }
        Some(Self::new(self.report, self.keyword, &node.span, &node.children))
    }

    /// Text of any length, on any number of lines.
    pub fn long_text(&mut self) -> Option<String> {
        let node = self.take(&[NodeKind::Text], &"text in double quotes");
        if node.is_none() {
            // The rest of the unquoted words are the same fault.
            self.rest = &self.rest[self.rest.iter().take_while(|node| node.kind == NodeKind::Word).count()..];
        }
        Some(node?.unquoted(self.report.text()))
    }

    pub fn text(&mut self) -> Option<String> {
        let text = self.long_text()?.replace('\t', " ");
        if text.is_empty() || text.chars().count() > MAX_TEXT_CHARS || text.contains(char::is_control) {
            return self
                .fail(format!("`{}` needs one line of text, of 1 to {MAX_TEXT_CHARS} characters", self.keyword));
        }
        Some(text)
    }

    /// A bare word, or text for a name with spaces.
    pub fn name(&mut self) -> Option<String> {
        if self.peek() == Some(NodeKind::Text) {
            return self.text();
        }
        self.take(&[NodeKind::Word, NodeKind::Number], &"a name")?;
        let name = self.source();
        if name.chars().count() > MAX_TEXT_CHARS || name.contains(char::is_control) {
            return self.fail(format!("a name has {MAX_TEXT_CHARS} printable characters at most"));
        }
        Some(name.to_owned())
    }

    pub fn choice<T: Copy>(&mut self, choices: &[(&str, T)]) -> Option<T> {
        let words = || choices.iter().map(|choice| choice.0);
        let wanted = format!("`{}`", words().collect::<Vec<_>>().join("` or `"));
        self.take(&[NodeKind::Word], &wanted)?;
        let word = self.source();
        choices.iter().find(|choice| choice.0.eq_ignore_ascii_case(word)).map(|choice| choice.1).or_else(|| {
            self.fail(format!(
                "`{}` needs {wanted}, not `{}`{}",
                self.keyword,
                shown(word),
                did_you_mean(word, words())
            ))
        })
    }

    /// True when the keyword stands alone.
    pub fn flag(&mut self) -> Option<bool> {
        let words = [("true", true), ("false", false), ("on", true), ("off", false), ("yes", true), ("no", false)];
        if self.rest.is_empty() { Some(true) } else { self.choice(&words) }
    }

    pub fn spanned<T>(&mut self, read: impl FnOnce(&mut Self) -> Option<T>) -> Option<Spanned<T>> {
        read(self).map(|value| Spanned { value, span: self.span.clone() })
    }

    fn block_nodes(&mut self) -> Option<&'a [Node]> {
        self.take(&[NodeKind::Block], &"a block in `[ ]`").map(|node| node.children.as_slice())
    }

    /// The values inside a block.
    pub fn block(&mut self) -> Option<Self> {
        self.block_nodes().map(|nodes| Self::new(self.report, self.keyword, &self.span, nodes))
    }

    /// A block of keywords. Missing ones are reported at the value before it.
    pub fn fields(&mut self, keywords: &'a [&'a str]) -> Option<Fields<'a>> {
        let owner = self.span.clone();
        self.block_nodes().map(|nodes| Fields::new(self.report, nodes, &owner, keywords))
    }

    /// A block of rows that each start with a name.
    pub fn rows<T>(&mut self, mut read: impl FnMut(&mut Self) -> Option<T>) -> Option<Vec<T>> {
        let rows = self.block_nodes()?.chunk_by(|_, next| !matches!(next.kind, NodeKind::Word | NodeKind::Text));
        let read_row = |nodes| {
            let mut row = Self::new(self.report, self.keyword, &self.span, nodes);
            read(&mut row).inspect(|_| row.finish(&[]))
        };
        Some(rows.filter_map(read_row).collect())
    }

    /// One value, or a block of them.
    pub fn one_or_more<T>(&mut self, mut read: impl FnMut(&mut Self) -> Option<T>) -> Option<Vec<T>> {
        if self.peek() != Some(NodeKind::Block) {
            return read(self).map(|value| vec![value]);
        }
        let mut block = self.block()?;
        Some((0..block.rest.len()).filter_map(|_| block.peek().and_then(|_| read(&mut block))).collect())
    }

    /// Reports a value that nothing took.
    pub fn finish(&self, keywords: &[&str]) {
        if let Some(extra) = self.rest.first().filter(|node| node.kind != NodeKind::Broken) {
            let source = shown(extra.source(self.report.text()));
            let advice = match extra.kind {
                NodeKind::Word if source.starts_with(['#', '/']) => "; a comment starts with `;`".into(),
                NodeKind::Word => did_you_mean(source, keywords.iter().copied()),
                _ => String::new(),
            };
            self.report.error(&extra.span, format!("`{source}` is one value too many for `{}`{advice}", self.keyword));
        }
    }
}
