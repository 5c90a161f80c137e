//! Writes the difference between two states of one keyword, value by value, in the layout that the text has.

use warpfleet_lang::{Edit, Form, Node, NodeKind};

use super::values::{Cells, List, Value};

/// One edit's worth of a difference. Indices count the items as they stand after the steps before.
pub(super) enum Step<'a> {
    Remove,
    Change {
        item: usize,
        from: &'a Cells,
        to: &'a Cells,
    },
    /// Makes sure that there is a block to insert into.
    Enclose,
    Insert {
        item: usize,
        cells: &'a Cells,
    },
    Drop {
        item: usize,
    },
}

pub(super) fn steps<'a>(before: &'a Value, after: &'a Value) -> Vec<Step<'a>> {
    static NONE: Cells = Cells::new();
    match (before, after) {
        _ if before == after => Vec::new(),
        (Value::List(_, old), Value::List(_, new)) => list_steps(old, new),
        (Value::Plain(from), Value::Plain(to)) => vec![Step::Change { item: 0, from, to }],
        (_, Value::Plain(to)) => vec![Step::Change { item: 0, from: &NONE, to }],
        _ => vec![Step::Remove],
    }
}

fn list_steps<'a>(mut old: &'a [Cells], mut new: &'a [Cells]) -> Vec<Step<'a>> {
    let (mut steps, mut item) = (Vec::new(), 0);
    while !(old.is_empty() && new.is_empty()) {
        let differs = old.first() != new.first();
        if differs && old.len() > new.len() {
            steps.push(Step::Drop { item });
            old = &old[1..];
            continue;
        }
        if differs && new.len() > old.len() {
            steps.extend([Step::Enclose, Step::Insert { item, cells: &new[0] }]);
        } else {
            steps.extend(differs.then(|| Step::Change { item, from: &old[0], to: &new[0] }));
            old = &old[1..];
        }
        (new, item) = (&new[1..], item + 1);
    }
    steps
}

/// One keyword of a ship or weapon, and the value that it is to have in the end.
pub(super) struct Target<'a> {
    pub text: &'a str,
    pub form: Form<'a>,
    pub keyword: &'a str,
    pub wanted: &'a Value,
}

impl Target<'_> {
    pub fn is_written(&self) -> bool {
        !self.form.values(self.keyword).is_empty()
    }

    /// Writes the whole value, for a keyword that the text leaves out.
    pub fn write_whole(&self) -> Edit {
        let source = match self.wanted {
            Value::List(List::Sounds, items) if items.len() == 1 => items[0].concat(),
            Value::List(List::Banks, _) | Value::Absent => "[]".into(),
            Value::List(_, items) => {
                format!("[{}]", items.iter().map(|it| it.join(" ")).collect::<Vec<_>>().join("  "))
            }
            Value::Plain(cells) => cells.join(" "),
        };
        self.form.set(self.keyword, &source)
    }

    pub fn edits(&self, step: &Step<'_>) -> Vec<Edit> {
        let values = self.form.values(self.keyword);
        let block = values.first().filter(|node| node.kind == NodeKind::Block);
        let list = if let Value::List(list, _) = self.wanted { Some(*list) } else { None };
        let width = list.map_or(values.len(), |list| list.columns().len()).max(1);
        let items: Vec<&[Node]> = block.map_or(values, |block| &block.children).chunks(width).collect();
        match (step, list.zip(block)) {
            (&Step::Change { item, from, to }, _) => self.change(items[item], from, to),
            (&Step::Drop { item }, Some(_)) => vec![self.form.cut(items[item])],
            (Step::Remove | Step::Drop { .. }, _) => self.form.remove(self.keyword).into_iter().collect(),
            (Step::Enclose, None) => {
                let enclose =
                    |node: &Node| self.form.replace(node.span.clone(), &format!("[{}]", node.source(self.text)));
                values.iter().map(enclose).collect()
            }
            (&Step::Insert { item, cells }, Some((list, block))) => {
                vec![self.insert(block, &items, item, &list.spell(cells))]
            }
            (Step::Enclose | Step::Insert { .. }, _) => Vec::new(),
        }
    }

    fn change(&self, nodes: &[Node], from: &Cells, to: &Cells) -> Vec<Edit> {
        let cells = nodes.iter().flat_map(|node| {
            if node.kind == NodeKind::Tuple { &node.children[..] } else { std::slice::from_ref(node) }
        });
        let changed = cells.zip(from.iter().zip(to)).filter(|(_, (from, to))| from != to);
        changed
            .map(|(node, (_, to))| {
                let keeps_point =
                    node.kind == NodeKind::Number && node.source(self.text).contains('.') && !to.contains('.');
                self.form.replace(node.span.clone(), &format!("{to}{}", if keeps_point { ".0" } else { "" }))
            })
            .collect()
    }

    /// On a line of its own if its neighbour has one, or else beside it.
    fn insert(&self, block: &Node, items: &[&[Node]], item: usize, columns: &[String]) -> Edit {
        let Some(neighbour) = items.get(item.saturating_sub(1)) else {
            return self.form.within(block, &[]).add(&columns.join("  "));
        };
        let (start, end) = (neighbour[0].span.start, neighbour[neighbour.len() - 1].span.end);
        let row = self.lined_up(neighbour, columns);
        let line = self.text[..start].rfind(['\n', '\r']).map_or(0, |at| at + 1);
        let line_end =
            if self.text[..line].ends_with("\r\n") { "\r\n" } else { &self.text[line.saturating_sub(1)..line] };
        let next = items.get(item.max(1)).map_or(block.span.end - 1, |next| next[0].span.start);
        let rest_of_line = self.text[end..next].find(['\n', '\r']).filter(|_| neighbour[0].starts_line);
        let (at, added) = match (item, rest_of_line) {
            (0, Some(_)) => (start, format!("{row}{line_end}{}", &self.text[line..start])),
            (0, None) => (start, format!("{row}  ")),
            (_, Some(rest)) => (end + rest, format!("{line_end}{}{row}", &self.text[line..start])),
            (_, None) => (end, format!("  {row}")),
        };
        self.form.replace(at..at, &added)
    }

    /// Each column under the neighbour's; a pair by its comma.
    fn lined_up(&self, neighbour: &[Node], columns: &[String]) -> String {
        let lead = |source: &str| source.split_once(',').map_or(0, |(first, _)| first.chars().count());
        let mut row = columns[0].clone();
        for (pair, column) in neighbour.windows(2).zip(&columns[1..]) {
            let gap = &self.text[pair[0].span.end..pair[1].span.start];
            if gap.len() > 1 && gap.chars().all(|c| c == ' ') {
                let offset = self.text[neighbour[0].span.start..pair[1].span.start].chars().count();
                let spaces =
                    (offset + lead(pair[1].source(self.text))).saturating_sub(row.chars().count() + lead(column));
                row += &" ".repeat(spaces.max(1));
            } else {
                row += if gap.contains('\t') && !gap.contains(['\n', '\r']) { gap } else { " " };
            }
            row += column;
        }
        row
    }
}
