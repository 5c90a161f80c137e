//! A texture statement: its options and its file.

use glam::DVec2;

use crate::text;

/// The `-s` and `-o` options.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct UvTransform {
    pub scale: DVec2,
    pub offset: DVec2,
}

impl Default for UvTransform {
    fn default() -> Self {
        Self { scale: DVec2::ONE, offset: DVec2::ZERO }
    }
}

#[derive(Clone, Debug)]
pub struct Map {
    /// The path as written.
    pub file: String,
    pub line: u32,
    pub transform: UvTransform,
}

impl Map {
    /// `None` if the statement names no file.
    pub fn parse(rest: &str, line: u32) -> Option<Self> {
        let mut transform = UvTransform::default();
        let before_file = take_options(text::without_comment(rest), &mut transform);
        // Maya writes its options after the file.
        let end = (before_file.match_indices(" -").map(|(at, _)| at).take(8))
            .find(|&at| take_options(before_file[at..].trim_start(), &mut { transform }).is_empty())
            .unwrap_or(before_file.len());
        take_options(before_file[end..].trim_start(), &mut transform);
        let file = text::unquoted(before_file[..end].trim_end());
        (!matches!(file, "" | ".")).then(|| Self { file: file.to_owned(), line, transform })
    }
}

fn first_word(text: &str) -> (&str, &str) {
    text.split_once(char::is_whitespace).map_or((text, ""), |(word, rest)| (word, rest.trim_start()))
}

/// Returns what follows the options.
fn take_options<'a>(mut text: &'a str, transform: &mut UvTransform) -> &'a str {
    loop {
        let (option, mut rest) = first_word(text);
        let option = option.to_ascii_lowercase();
        match option.as_str() {
            "-blendu" | "-blendv" | "-cc" | "-clamp" | "-imfchan" | "-type" | "-colorspace" | "-texres" | "-bm"
            | "-boost" => rest = first_word(rest).1,
            "-s" | "-o" | "-t" | "-mm" => {
                let mut numbers = Vec::new();
                while numbers.len() < if option == "-mm" { 2 } else { 3 }
                    && let Some(number) = text::number(first_word(rest).0).ok().filter(|number| number.is_finite())
                {
                    numbers.push(number);
                    rest = first_word(rest).1;
                }
                let pair = |absent: f64| DVec2::from([0, 1].map(|at| numbers.get(at).copied().unwrap_or(absent)));
                match option.as_str() {
                    "-s" => transform.scale = pair(1.0),
                    "-o" => transform.offset = pair(0.0),
                    _ => {}
                }
            }
            _ => return text,
        }
        text = rest;
    }
}
