//! What holds for any text at all.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use warpfleet_lang::{Edit, Encoding, Node, NodeKind, apply, decode, quote, tokens};

use crate::parse;

fn any_text() -> impl Strategy<Value = String> {
    prop_oneof![any::<String>(), "[\\[\\]{}\",;“” \t\r\n\u{feff}aé0-2.:-]{0,80}"]
}

fn valid_text() -> impl Strategy<Value = String> {
    let value = "[a-z]{1,5}|[0-9]{1,3}|[0-9], ?[0-9]|\"[a-zé ;]{0,6}\"|\\{[a-z\n\"]{0,6}\\}";
    let gap = " |\t|\r\n|\n\n| ; note \\[\n";
    let item = value.prop_recursive(3, 30, 5, move |inner| {
        prop::collection::vec((inner, gap), 0..5).prop_map(|items| format!("[{}]", joined(items)))
    });
    prop::collection::vec((item, gap), 1..8).prop_map(joined)
}

fn joined(items: Vec<(String, String)>) -> String {
    items.into_iter().flat_map(<[String; 2]>::from).collect()
}

fn leaves(nodes: &[Node]) -> Vec<&Node> {
    let is_leaf = |node: &Node| !matches!(node.kind, NodeKind::Block | NodeKind::Tuple);
    nodes.iter().flat_map(|node| if is_leaf(node) { vec![node] } else { leaves(&node.children) }).collect()
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 1000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn printing_a_parsed_text_gives_it_back(text in any_text()) {
        let (tree, diagnostics) = parse(&text);
        prop_assert_eq!(&tree.to_string(), &text);
        for diagnostic in diagnostics {
            prop_assert!(diagnostic.render().contains(&diagnostic.message));
        }
    }

    #[test]
    fn tokens_cover_the_text_exactly(text in any_text()) {
        prop_assert_eq!(&tokens(&text).map(|token| &text[token.span]).collect::<String>(), &text);
    }

    #[test]
    fn an_edit_changes_one_value_and_nothing_else(text in valid_text(), pick: prop::sample::Index, value in "[a-z\";\\[]{1,8}") {
        let (tree, diagnostics) = parse(&text);
        prop_assert_eq!(diagnostics, []);
        let old = leaves(&tree.nodes);
        prop_assume!(!old.is_empty());
        let index = pick.index(old.len());
        let span = old[index].span.clone();
        let edited = apply(&text, vec![Edit { span: span.clone(), replacement: quote(&value).unwrap() }]);
        let (tree, diagnostics) = parse(&edited);
        let new = leaves(&tree.nodes);
        prop_assert_eq!((diagnostics.len(), new.len(), new[index].unquoted(&edited)), (0, old.len(), value));
        prop_assert_eq!(&edited[..new[index].span.start], &text[..span.start]);
        prop_assert_eq!(&edited[new[index].span.end..], &text[span.end..]);
    }

    #[test]
    fn a_text_is_saved_in_the_encoding_it_came_in(text in "a[^\0\x1b]{0,40}") {
        for encoding in [Encoding::Utf8, Encoding::Utf8WithBom, Encoding::Utf16Le, Encoding::Utf16Be] {
            prop_assert_eq!(decode("test", &encoding.encode(&text)).unwrap(), (text.clone(), encoding));
        }
    }

    #[test]
    fn any_bytes_are_refused_or_kept_exactly(bytes: Vec<u8>) {
        if let Ok((text, encoding)) = decode("test", &bytes) {
            prop_assert_eq!(encoding.encode(&text), bytes);
        }
    }
}
