//! Reads the lists that hold one entry a line: star names, ship names and bans.

use std::collections::HashSet;

use warpfleet_lang::{Report, Span, is_blank, lines};

const MAX_NAME_CHARS: usize = 100;

/// Each line that says something, without its comment or the blanks round it.
fn entries(text: &str) -> impl Iterator<Item = (Span, &str)> {
    lines(text).filter_map(|(offset, line)| {
        let line = line.split(';').next()?.trim_end_matches(is_blank);
        let entry = line.trim_start_matches(is_blank);
        let end = offset + line.len();
        (!entry.is_empty() && !entry.starts_with('#')).then(|| (end - entry.len()..end, entry))
    })
}

pub(crate) fn name_list(report: &Report<'_>) -> Vec<String> {
    let mut seen = HashSet::new();
    let mut names = Vec::new();
    for (span, entry) in entries(report.text()) {
        let name = entry.split(is_blank).filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ");
        if name.chars().count() > MAX_NAME_CHARS || name.contains(char::is_control) {
            report.error(&span, format!("a name has {MAX_NAME_CHARS} printable characters at most"));
        } else if seen.insert(name.to_lowercase()) {
            names.push(name);
        } else {
            report.warning(&span, format!("\"{name}\" is already in this list, and is used once"));
        }
    }
    names
}

pub(crate) fn ban_list(report: &Report<'_>) -> Vec<String> {
    let is_host = |entry: &str| entry.len() <= 253 && entry.chars().all(|c| c.is_alphanumeric() || ".:-_".contains(c));
    entries(report.text())
        .filter_map(|(span, entry)| {
            if !is_host(entry) {
                report.error(&span, "a ban is one host name or IP address a line; a comment starts with `;`");
            }
            is_host(entry).then(|| entry.to_lowercase())
        })
        .collect()
}
