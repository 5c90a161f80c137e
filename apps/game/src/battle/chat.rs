//! Lines of chat: who is to hear one, and how one that is heard reads.

use egui::{Event, Key};
use warpfleet_net::Audience;

use super::Command;

/// A line is for the team unless it opens with `/a`. `/t` says so outright.
pub fn address(line: &str) -> (Audience, &str) {
    let line = line.trim();
    let (word, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
    match word.to_lowercase().as_str() {
        "/a" | "/all" => (Audience::All, rest.trim_start()),
        "/t" | "/team" => (Audience::Team, rest.trim_start()),
        _ => (Audience::Team, line),
    }
}

/// What was typed in the very frame in which Enter opened the line, as a quick typist does on a slow machine.
pub fn typed_ahead(events: &[Event]) -> Option<Command> {
    let mut lines = events.split(|event| matches!(event, Event::Key { key: Key::Enter, pressed: true, .. })).skip(1);
    let letters =
        lines.next()?.iter().filter_map(|event| if let Event::Text(text) = event { Some(&**text) } else { None });
    let text = letters.collect();
    Some(if lines.next().is_some() { Command::Say(text) } else { Command::Draft(Some(text)) })
}

pub fn heard(speaker: &str, audience: Audience, text: &str) -> String {
    match audience {
        Audience::All => format!("{speaker} to all: {text}"),
        Audience::Team => format!("{speaker}: {text}"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_leading_slash_a_speaks_to_all() {
        assert_eq!(address(" /A  Well fought "), (Audience::All, "Well fought"));
        assert_eq!(address("/a"), (Audience::All, ""));
        assert_eq!(address("/t /a stays here"), (Audience::Team, "/a stays here"));
        assert_eq!(address("/attack now"), (Audience::Team, "/attack now"));
    }
}
