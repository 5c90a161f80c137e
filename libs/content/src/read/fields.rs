//! Reads a block of keywords, reporting those that are unknown, repeated or missing.

use warpfleet_lang::{Node, NodeKind, Report, Span, did_you_mean, entries, nearest};

use super::values::{Values, shown};

pub(crate) struct Fields<'a> {
    report: &'a Report<'a>,
    keywords: &'a [&'a str],
    /// Where a missing keyword is reported.
    owner: Span,
    found: Vec<(&'a str, &'a Node, &'a [Node])>,
    /// Keywords already suggested for a misspelling, which are not reported again as missing.
    misspelt: Vec<&'a str>,
}

impl<'a> Fields<'a> {
    pub fn new(report: &'a Report<'a>, nodes: &'a [Node], owner: &Span, keywords: &'a [&'a str]) -> Self {
        let mut fields = Self { report, keywords, owner: owner.clone(), found: Vec::new(), misspelt: Vec::new() };
        for (key, values) in entries(nodes, report.text(), keywords).filter_map(<[Node]>::split_first) {
            let word = key.source(report.text());
            match keywords.iter().find(|keyword| keyword.eq_ignore_ascii_case(word)) {
                Some(keyword) => fields.found.push((keyword, key, values)),
                None => fields.reject(key),
            }
        }
        fields
    }

    fn reject(&mut self, key: &Node) {
        let word = key.source(self.report.text());
        let message = match key.kind {
            NodeKind::Broken => return,
            _ if self.report.is_full() => String::new(),
            NodeKind::Word if word.starts_with(['#', '/']) => "a comment starts with `;`".into(),
            NodeKind::Word => {
                let known = self.keywords.iter().copied();
                let advice = match nearest(word, known.clone()) {
                    Some(meant) => {
                        self.misspelt.push(meant);
                        did_you_mean(word, known)
                    }
                    None if self.keywords.len() <= 20 => {
                        format!("; the keywords here are {}", self.keywords.join(", "))
                    }
                    None => String::new(),
                };
                format!("unknown keyword `{}`{advice}", shown(word))
            }
            _ => format!("expected a keyword, found `{}`", shown(word)),
        };
        self.report.error(&key.span, message);
    }

    /// Reads every use of any of `keywords`, in the order of the text.
    pub fn each<T>(&self, keywords: &[&str], mut read: impl FnMut(&mut Values<'a>) -> Option<T>) -> Vec<T> {
        let uses = self.found.iter().filter(|(keyword, ..)| keywords.contains(keyword));
        uses.filter_map(|&(keyword, key, nodes)| {
            let mut values = Values::new(self.report, keyword, &key.span, nodes);
            let value = read(&mut values)?;
            values.finish(self.keywords);
            Some(value)
        })
        .collect()
    }

    /// None if the keyword is absent or its value is at fault.
    pub fn optional<T>(&self, keyword: &str, read: impl FnMut(&mut Values<'a>) -> Option<T>) -> Option<T> {
        let mut uses = self.found.iter().filter(|found| found.0 == keyword).map(|found| &found.1.span);
        let first = uses.next()?;
        for again in uses {
            let line = self.report.line_of(first.start);
            self.report.error(again, format!("`{keyword}` is repeated: it is already set on line {line}"));
        }
        self.each(&[keyword], read).into_iter().next()
    }

    /// A stand-in is returned after an error, which keeps the file from being used.
    pub fn required<T: Default>(&self, keyword: &str, read: impl FnMut(&mut Values<'a>) -> Option<T>) -> T {
        if self.misspellings_of(keyword) == 0 && !self.found.iter().any(|found| found.0 == keyword) {
            self.report.error(&self.owner, format!("`{keyword}` is missing here"));
        }
        self.optional(keyword, read).unwrap_or_default()
    }

    pub fn misspellings_of(&self, keyword: &str) -> usize {
        self.misspelt.iter().filter(|meant| **meant == keyword).count()
    }
}
