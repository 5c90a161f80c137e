//! The manual names every keyword that a reader accepts.

use warpfleet_content::{Action, check};

use crate::Folder;

const CONTENT: &str = include_str!("../../../../docs/content.md");
const SETTINGS: &str = include_str!("../../../../docs/settings.md");

fn is_named(page: &str, keyword: &str) -> bool {
    [format!("`{keyword}`"), format!("`{keyword} ")].iter().any(|quoted| page.contains(quoted))
}

/// A reader lists a block's keywords when it meets one like none of them.
#[test]
fn every_keyword_of_every_block_is_in_the_manual() {
    for (file, text, page) in [
        ("scenarios/a.scen", "qqqqqq", CONTENT),
        ("scenarios/a.scen", "scenario \"A\" [qqqqqq]", CONTENT),
        ("scenarios/a.scen", "scenario \"A\" [faction \"B\" [qqqqqq]]", CONTENT),
        ("scenarios/designs-a", "qqqqqq", CONTENT),
        ("scenarios/designs-a", "beam \"A\" [qqqqqq]", CONTENT),
        ("scenarios/designs-a", "torp \"A\" [qqqqqq]", CONTENT),
        ("scenarios/designs-a", "ship a [qqqqqq]", CONTENT),
        ("scenarios/lesson", "prompt \"A\" [qqqqqq]", CONTENT),
        ("server-config", "qqqqqq", CONTENT),
        ("meta-config", "qqqqqq", CONTENT),
        ("client-config", "qqqqqq", SETTINGS),
    ] {
        let folder = Folder::new();
        folder.write(&format!("content/{file}"), text);
        let diagnostics = check(&folder.search);
        let listed = diagnostics.iter().find_map(|found| found.message.split_once("the keywords here are "));
        for keyword in listed.unwrap_or_else(|| panic!("{text}: {diagnostics:?}")).1.split(", ") {
            assert!(is_named(page, keyword), "`{keyword}` of `{text}` is not in the manual");
        }
    }
    for keyword in Action::keywords() {
        // A numbered run is given by its ends.
        let keyword = &keyword.split_once(char::is_numeric).map_or(keyword.to_string(), |(stem, _)| format!("{stem}1"));
        assert!(is_named(SETTINGS, keyword), "the action `{keyword}` is not in the manual");
    }
}
