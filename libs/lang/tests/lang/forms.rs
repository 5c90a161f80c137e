//! Setting, adding and removing keywords.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use warpfleet_lang::{Edit, Form, Node, TokenKind, apply, entries, tokens};

use crate::parse;

const KEYWORDS: &[&str] = &["mass", "name", "speed", "crew", "hull"];

/// Edits the block after `hull` if there is one, or else the top.
fn edited(text: &str, edit: impl FnOnce(Form<'_>) -> Option<Edit>) -> String {
    let (tree, diagnostics) = parse(text);
    assert_eq!(diagnostics, []);
    let top = Form::top(&tree, KEYWORDS);
    apply(text, edit(top.block("hull", KEYWORDS).unwrap_or(top)).into_iter().collect())
}

#[test]
fn a_keyword_is_set_or_added_in_the_layout_of_its_block() {
    for (before, after) in [
        ("MASS   1, 2 ; heavy\n", "MASS   5 ; heavy\n"),
        ("mass\"x\"crew 1", "mass 5 crew 1"),
        ("mass ; bare", "mass 5 ; bare"),
        ("", "mass 5\n"),
        (";mass 1\r\ncrew 1 ; few", ";mass 1\r\ncrew 1 ; few\r\nmass 5"),
        ("hull [\r\tcrew 1 ; few\r]\r", "hull [\r\tcrew 1 ; few\r\tmass 5\r]\r"),
        ("mass 1 hull [crew 1]", "mass 1 hull [crew 1 mass 5]"),
        ("  hull []\n", "  hull [\n      mass 5\n  ]\n"),
    ] {
        assert_eq!(edited(before, |form| Some(form.set("mass", "5"))), after);
    }
}

#[test]
fn a_removed_keyword_takes_its_line_but_leaves_its_comment() {
    for (before, after) in [
        ("crew 1\r\n  mass 1 \r\nspeed 2", "crew 1\r\nspeed 2"),
        ("  mass 1 ; heavy\n", "  ; heavy\n"),
        ("hull [mass 1 crew 2]", "hull [crew 2]"),
        ("crew 1 mass \"x\"speed 2", "crew 1 speed 2"),
        ("crew 1", "crew 1"),
    ] {
        assert_eq!(edited(before, |form| form.remove("mass")), after);
    }
}

#[test]
fn a_choice_replaces_the_rival_that_counts() {
    let choose = |form: Form<'_>| Some(form.choose(&["mass", "crew"], "mass"));
    assert_eq!(edited("mass\ncrew\ncrew ; last", choose), "mass\ncrew\nmass ; last");
    assert_eq!(edited("speed 1\n", choose), "speed 1\nmass\n");
}

fn any_form() -> impl Strategy<Value = String> {
    let value = "[0-9]{1,3}|[0-9], ?[0-9]|\"[a-zé ;]{0,6}\"|\\{[a-z\n\\]]{0,6}\\}|\\[1 \\[2\\]\\]";
    let gap = " |\t|\r\n|\n\n  |\r| ; note \\]\n|\n\t; mass 1\n";
    let keywords = prop::sample::subsequence(&KEYWORDS[..4], 0..=4).prop_shuffle();
    (keywords, prop::collection::vec((value, gap), 4), any::<bool>(), any::<bool>()).prop_map(
        |(keywords, values, nested, closed_up)| {
            let rows = keywords.iter().zip(values).map(|(keyword, (value, gap))| format!("{keyword} {value}{gap}"));
            let rows: String = rows.collect();
            let rows = if closed_up && !rows.contains(';') { rows.trim_end() } else { &rows };
            if nested { format!("mass 9\nhull [{rows}] ; end\ncrew 9") } else { rows.to_owned() }
        },
    )
}

/// The source of each entry of the block that [`edited`] edits.
fn rows(text: &str) -> Vec<Vec<&str>> {
    let (tree, diagnostics) = parse(text);
    assert_eq!(diagnostics, []);
    let nodes: &[Node] = if text.contains("hull") { &tree.nodes[3].children } else { &tree.nodes };
    entries(nodes, text, KEYWORDS).map(|entry| entry.iter().map(|node| node.source(text)).collect()).collect()
}

fn comments(text: &str) -> Vec<&str> {
    tokens(text).filter(|token| token.kind == TokenKind::Comment).map(|token| &text[token.span]).collect()
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 2000, rng_seed: RngSeed::Fixed(2), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn setting_a_keyword_changes_nothing_else(text in any_form(), keyword in prop::sample::select(&KEYWORDS[..4]), value in "7|\"a;b\"|\\[x y\\]") {
        let mut expected = rows(&text);
        let old = expected.iter_mut().find(|row| row[0] == keyword).map(|row| std::mem::replace(&mut row[1], &value));
        expected.extend(old.is_none().then_some(vec![keyword, &value]));
        let mut replaced = "";
        let after = edited(&text, |form| {
            let edit = form.set(keyword, &value);
            replaced = &text[edit.span.clone()];
            Some(edit)
        });
        prop_assert_eq!(replaced, old.unwrap_or(""));
        prop_assert_eq!((rows(&after), comments(&after)), (expected, comments(&text)));
    }

    #[test]
    fn removing_a_keyword_changes_nothing_else(text in any_form(), keyword in prop::sample::select(&KEYWORDS[..4])) {
        let after = edited(&text, |form| form.remove(keyword));
        let expected: Vec<_> = rows(&text).into_iter().filter(|row| row[0] != keyword).collect();
        prop_assert_eq!((rows(&after), comments(&after)), (expected, comments(&text)));
    }
}
