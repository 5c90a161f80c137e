//! Faults, limits and loose typing.

use warpfleet_lang::{MAX_DIAGNOSTICS, MAX_TEXT_BYTES, NodeKind, decode, did_you_mean};

use crate::parse;

#[test]
fn a_fault_is_shown_with_its_line_and_underlined_whatever_the_line_ends() {
    for end in ["\n", "\r\n", "\r"] {
        let rendered = parse(&format!("a 1{end}name \"Ūrsk{end}b 2")).1[0].render();
        assert!(rendered.contains("test:2:6") && rendered.contains("2 | name \"Ūrsk\n  |      ^^^^^"), "{rendered}");
    }
}

#[test]
fn a_missing_bracket_is_blamed_on_the_block_that_lacks_it() {
    let texts = [
        ("a [\n  b [\n    1\n  c 2\n]\nd [\n  3\n]\n", 2),
        ("a [\n  b [\n    1\n]\nd [\n  3\n]\n", 2),
        ("a [\n  b [1 2\n  c 2\n]\nd [\n  3\n]\n", 2),
        ("a [\n  b 1\n\nd [\n  3\n]\n", 1),
    ];
    for (text, line) in texts {
        let (tree, diagnostics) = parse(text);
        assert_eq!(diagnostics.iter().map(|found| found.line).collect::<Vec<_>>(), [Some(line)], "{text}");
        assert_eq!(tree.nodes.len(), 4, "{text}");
    }
}

#[test]
fn pairs_join_with_or_without_spaces() {
    let kinds: Vec<_> = parse("0,180 0, 60 1 ,2 7").0.nodes.iter().map(|node| node.kind).collect();
    assert_eq!(kinds, [NodeKind::Tuple, NodeKind::Tuple, NodeKind::Tuple, NodeKind::Number]);
}

#[test]
fn curly_quotes_read_as_straight_ones_or_are_named() {
    for text in ["“Far Watch”", "„Far Watch“", "«Far Watch»", "\"Far Watch\""] {
        assert_eq!(parse(text).0.nodes[0].unquoted(text), "Far Watch");
    }
    assert!(parse("\"Far Watch”").1[0].message.contains("curly quote"));
}

#[test]
fn a_legacy_encoding_is_named_with_its_line() {
    let error = decode("stars", b"Hale\r\nD\xe9luvie\r\n").unwrap_err();
    assert_eq!(error.line, Some(2));
    assert!(error.message.contains("legacy") && error.message.contains("UTF-8"));
    assert!(decode("stars", b"H\0a\0").unwrap_err().message.contains("UTF-16"));
    assert!(decode("stars", b"\x1b[32mHale").unwrap_err().message.contains("colour codes"));
}

#[test]
fn size_nesting_and_the_count_of_problems_are_limited() {
    assert!(decode("big", &vec![b' '; MAX_TEXT_BYTES + 1]).unwrap_err().message.contains("16 MiB"));
    assert!(parse(&"[".repeat(100_000)).1[0].message.contains("nested"));
    assert_eq!(parse(&"]".repeat(100_000)).1.len(), MAX_DIAGNOSTICS + 1);
}

#[test]
fn only_a_near_word_is_suggested() {
    assert_eq!(did_you_mean("SHEILDS", ["size", "shields"]), "; did you mean `shields`?");
    assert_eq!(did_you_mean("colour", ["size", "shields"]), "");
}
