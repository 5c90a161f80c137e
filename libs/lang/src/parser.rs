//! Builds the tree from tokens, carrying on after every fault.

use crate::token::CURLY_QUOTES;
use crate::{Node, NodeKind, Report, Span, TokenKind, tokens};

/// The deepest nesting of blocks.
pub const MAX_DEPTH: usize = 32;

struct OpenBlock {
    node: Node,
    /// Of the line that opened it.
    indent: usize,
    has_indented_lines: bool,
}

struct Parser<'r, 'a> {
    report: &'r Report<'a>,
    top: Vec<Node>,
    open: Vec<OpenBlock>,
    /// How many more `[` than `]` remain to be explained.
    missing_closers: usize,
    /// A comma that waits for the value after it.
    comma: Option<Span>,
    indent: usize,
    starts_line: bool,
}

pub(crate) fn parse(report: &Report<'_>) -> Vec<Node> {
    let text = report.text();
    let missing_closers = count_missing_closers(text);
    let mut parser = Parser {
        report,
        top: Vec::new(),
        open: Vec::new(),
        missing_closers,
        comma: None,
        indent: 0,
        starts_line: true,
    };
    for token in tokens(text) {
        let (span, source) = (token.span.clone(), &text[token.span]);
        match token.kind {
            TokenKind::Comment => {}
            TokenKind::Space => parser.space(source),
            TokenKind::Word => parser.value(NodeKind::Word, span),
            TokenKind::Number => parser.value(NodeKind::Number, span),
            TokenKind::Text => parser.value(NodeKind::Text, span),
            TokenKind::UnclosedText => {
                report.error(&span, unclosed_text(source));
                parser.value(NodeKind::Broken, span);
            }
            TokenKind::Stray => report.error(&span, "this `}` has no `{` before it"),
            TokenKind::Comma => parser.comma(span),
            TokenKind::Open if parser.open.len() == MAX_DEPTH => {
                report.error(&span, format!("blocks may be nested {MAX_DEPTH} deep at most"));
                return parser.top;
            }
            TokenKind::Open => parser.open(span),
            TokenKind::Close => parser.close(&span),
        }
    }
    parser.reject_comma();
    while !parser.open.is_empty() {
        parser.close_unclosed();
    }
    parser.top
}

fn count_missing_closers(text: &str) -> usize {
    // Spares sound texts a second pass of the tokeniser. A wrong zero only makes the blame less exact.
    if text.matches('[').count() == text.matches(']').count() {
        return 0;
    }
    tokens(text).fold(0, |depth, token| match token.kind {
        TokenKind::Open => depth + 1,
        TokenKind::Close => depth.saturating_sub(1),
        _ => depth,
    })
}

fn unclosed_text(source: &str) -> &'static str {
    if source.starts_with('{') {
        "this `{` is never closed with `}`"
    } else if source.starts_with('"') && source.contains(CURLY_QUOTES) {
        "this text opens with a straight quote but ends with a curly quote; use `\"` for both"
    } else {
        "this text lacks its closing quote; write text of several lines between `{` and `}`"
    }
}

impl Parser<'_, '_> {
    fn siblings(&mut self) -> &mut Vec<Node> {
        self.open.last_mut().map_or(&mut self.top, |block| &mut block.node.children)
    }

    fn node(&mut self, kind: NodeKind, span: Span) -> Node {
        Node { kind, span, starts_line: std::mem::take(&mut self.starts_line), children: Vec::new() }
    }

    fn space(&mut self, source: &str) {
        if let Some(line_end) = source.rfind(['\n', '\r']) {
            self.reject_comma();
            self.starts_line = true;
            self.indent = source[line_end + 1..].chars().map(|c| if c == '\t' { 4 } else { 1 }).sum();
        }
    }

    fn value(&mut self, kind: NodeKind, span: Span) {
        if self.starts_line {
            self.follow_indent();
        }
        let node = self.node(kind, span);
        if self.comma.take().is_some()
            && let Some(last) = self.siblings().last_mut()
        {
            if last.kind != NodeKind::Tuple {
                last.children = vec![last.clone()];
                last.kind = NodeKind::Tuple;
            }
            last.span.end = node.span.end;
            last.children.push(node);
        } else {
            self.siblings().push(node);
        }
    }

    /// Where a `]` is missing, the indent shows which block lacks it, so what follows is still read properly.
    fn follow_indent(&mut self) {
        while let Some(block) = self.open.last_mut() {
            block.has_indented_lines |= self.indent > block.indent;
            let has_body = block.has_indented_lines || block.node.children.first().is_some_and(|n| !n.starts_line);
            if self.missing_closers == 0 || self.indent > block.indent || !has_body {
                break;
            }
            self.close_unclosed();
        }
    }

    fn comma(&mut self, span: Span) {
        self.reject_comma();
        self.comma = Some(span);
        if self.starts_line || self.siblings().last().is_none_or(|last| last.kind == NodeKind::Block) {
            self.reject_comma();
        }
    }

    fn reject_comma(&mut self) {
        if let Some(span) = self.comma.take() {
            self.report.error(&span, "a comma only joins the two numbers of a pair; separate other values with spaces");
        }
    }

    fn open(&mut self, span: Span) {
        self.reject_comma();
        let node = self.node(NodeKind::Block, span);
        self.open.push(OpenBlock { node, indent: self.indent, has_indented_lines: false });
    }

    fn close(&mut self, span: &Span) {
        self.reject_comma();
        while self.starts_line && self.missing_closers > 0 && self.open.last().is_some_and(|b| b.indent > self.indent) {
            self.close_unclosed();
        }
        self.starts_line = false;
        match self.open.pop() {
            Some(OpenBlock { mut node, .. }) => {
                node.span.end = span.end;
                self.siblings().push(node);
            }
            None => self.report.error(span, "this `]` has no `[` before it"),
        }
    }

    fn close_unclosed(&mut self) {
        if let Some(OpenBlock { mut node, .. }) = self.open.pop() {
            self.report.error(&node.span, "this `[` is never closed with `]`");
            self.missing_closers = self.missing_closers.saturating_sub(1);
            node.span.end = node.children.last().map_or(node.span.end, |last| last.span.end);
            self.siblings().push(node);
        }
    }
}
