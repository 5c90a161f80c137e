//! Copies, removes and reorders whole entries, each with the comments that belong to it.

use super::{Form, INDENT, is_indent, line_end_at, span_of};
use crate::{Edit, Node, Span, TokenKind, lines, quote, tokens};

impl<'a> Form<'a> {
    /// Every use of a keyword that may repeat, each with its values.
    pub fn all(&self, keyword: &str) -> Vec<&'a [Node]> {
        self.uses(&[keyword]).collect()
    }

    /// Like `set`, but a new keyword goes with the others, ahead of the blocks that start with `section`.
    pub fn set_ahead_of(&self, section: &str, keyword: &str, values: &str) -> Edit {
        match self.uses(&[keyword]).next() {
            Some(_) => self.set(keyword, values),
            None => self.add_ahead_of(section, &format!("{keyword} {values}")),
        }
    }

    /// Adds `source` above the first `section`, and above the comments and blank lines that lead up to it.
    pub fn add_ahead_of(&self, section: &str, source: &str) -> Edit {
        let Some(first) = self.uses(&[section]).next().and_then(<[Node]>::first) else { return self.add(source) };
        let at = first.span.start;
        let gap = self.end_of_previous(at)..at;
        match lines(&self.text[gap.clone()]).nth(1) {
            Some((second_line, _)) => {
                let line = gap.start + second_line;
                self.replace(line..line, &format!("{}{source}{}", self.indent_at(at), self.line_end()))
            }
            None => self.replace(at..at, &format!("{source} ")),
        }
    }

    /// Adds `source` after `entry`, a blank line apart. Its lines take the entry's indent, and a tab is one more.
    pub fn add_after(&self, entry: &[Node], source: &str) -> Edit {
        let indent = self.indent_at(span_of(entry).start);
        let source = source.replace('\t', self.indent_step(indent));
        self.put_after(entry, &source.replace('\n', &format!("{}{indent}", self.line_end())))
    }

    /// Adds a copy of `entry` after it, with `name` in place of the value after its keyword.
    pub fn copy_entry(&self, entry: &[Node], name: &str) -> Edit {
        let whole = span_of(entry);
        let old_name = entry.get(1).map_or(whole.end..whole.end, |node| node.span.clone());
        let copy = [&self.text[whole.start..old_name.start], name, &self.text[old_name.end..whole.end]];
        self.put_after(entry, &copy.concat())
    }

    /// Removes `entry` with its comments, and the blank line that set it apart.
    pub fn remove_entry(&self, entry: &[Node]) -> Edit {
        let Some(Span { start, end }) = self.lines_of(entry) else { return self.cut(entry) };
        let above = self.text[..start].strip_suffix(self.line_end()).map(|above| self.line_start(above.len()));
        let blank_above = above.filter(|&line| self.text[line..start].trim().is_empty());
        let end = end + line_end_at(&self.text[end..]).map_or(0, str::len);
        self.replace(blank_above.unwrap_or(start)..end, "")
    }

    /// Has two entries change places, with their comments.
    pub fn swap_entries(&self, first: &[Node], second: &[Node]) -> [Edit; 2] {
        let (a, b) = self.lines_of(first).zip(self.lines_of(second)).unwrap_or((span_of(first), span_of(second)));
        [self.replace(a.clone(), &self.text[b.clone()]), self.replace(b, &self.text[a])]
    }

    /// `value` as text of this block: in quotes if it is one short line, or else indented in braces.
    pub fn paragraph(&self, value: &str, is_braced: bool) -> Option<String> {
        if !is_braced && !value.contains(['\n', '\r']) {
            return quote(value);
        }
        let outer = self.nodes.first().map_or("", |node| self.indent_at(node.span.start));
        let (line_end, step) = (self.line_end(), self.indent_step(outer));
        let indented = |(_, line): (usize, &str)| match line.trim() {
            "" => line_end.to_owned(),
            line => format!("{outer}{step}{line}{line_end}"),
        };
        let source = format!("{{{line_end}{}{outer}}}", lines(value).map(indented).collect::<String>());
        let is_one_text = tokens(&source).map(|token| token.kind).eq([TokenKind::Text]);
        if is_one_text { Some(source) } else { quote(value) }
    }

    fn put_after(&self, entry: &[Node], source: &str) -> Edit {
        let Span { start, end } = span_of(entry);
        match self.lines_of(entry) {
            Some(Span { end, .. }) => {
                let (line_end, indent) = (self.line_end(), self.indent_at(start));
                self.replace(end..end, &format!("{line_end}{line_end}{indent}{source}"))
            }
            None => self.replace(end..end, &format!(" {source}")),
        }
    }

    /// From the comment lines just above `entry` to the end of its last line. None if it shares a line.
    fn lines_of(&self, entry: &[Node]) -> Option<Span> {
        let Span { start, end } = span_of(entry);
        let rest = self.text[end..].split(['\n', '\r']).next().unwrap_or_default();
        let is_alone = self.line_start(start) + self.indent_at(start).len() == start
            && rest.trim_start_matches(is_indent).chars().next().is_none_or(|c| c == ';');
        let gap_start = self.end_of_previous(start);
        let above = lines(&self.text[gap_start..self.line_start(start).max(gap_start)]);
        let above: Vec<_> =
            above.skip(usize::from(gap_start > 0)).filter(|(at, _)| gap_start + at < self.line_start(start)).collect();
        let comments = above.iter().rev().take_while(|(_, line)| line.trim_start_matches(is_indent).starts_with(';'));
        let first_line = comments.last().map_or(self.line_start(start), |(at, _)| gap_start + at);
        is_alone.then_some(first_line..end + rest.len())
    }

    /// Where the value or the bracket before `offset` ends.
    fn end_of_previous(&self, offset: usize) -> usize {
        let previous = self.nodes.iter().rfind(|node| node.span.end <= offset);
        previous.map(|node| node.span.end).or(self.brackets.map(|brackets| brackets.start + 1)).unwrap_or(0)
    }

    fn indent_step(&self, indent: &str) -> &'static str {
        if indent.contains('\t') { "\t" } else { INDENT }
    }
}
