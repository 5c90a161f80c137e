//! Reads a file of prompts.

use warpfleet_lang::{Report, did_you_mean};

use super::values::shown;
use super::{Values, top_level};
use crate::{Action, Phrase, Prompt, Signal};

const MAX_PROMPTS: usize = 100;
const DEFAULT_SECONDS: f32 = 12.0;

pub(crate) fn prompts(report: &Report<'_>) -> Vec<Prompt> {
    let mut titles = Vec::new();
    top_level(report, &["prompt"], |top| top.each(&["prompt"], |values| prompt(values, &mut titles)))
}

fn prompt(values: &mut Values<'_>, titles: &mut Vec<String>) -> Option<Prompt> {
    let title = values.text()?;
    if titles.len() == MAX_PROMPTS {
        return values.fail(format!("a file has {MAX_PROMPTS} prompts at most"));
    }
    if titles.contains(&title) {
        return values.fail(format!("there is already a prompt named \"{title}\""));
    }
    titles.push(title.clone());
    let fields = values.fields(&["say", "when", "until", "seconds"])?;
    Some(Prompt {
        title,
        text: fields.required("say", phrases),
        when: fields.optional("when", |v| v.choice(Signal::KEYWORDS)),
        until: fields.optional("until", |v| v.choice(Signal::KEYWORDS)),
        seconds: fields.optional("seconds", |v| v.number(1.0..=600.0)).unwrap_or(DEFAULT_SECONDS),
    })
}

/// Text in which `<fire-beams>` stands for that action's key.
fn phrases(values: &mut Values<'_>) -> Option<Vec<Phrase>> {
    let text = values.text()?;
    let mut parts = text.split('<');
    let mut phrases = vec![Phrase::Words(parts.next()?.to_owned())];
    for part in parts {
        let Some((name, words)) = part.split_once('>') else {
            return values.fail("a `<` has no `>` after it; a key is written as in `<fire-beams>`");
        };
        let Some(action) = Action::from_keyword(name.trim()) else {
            let advice = did_you_mean(name, Action::keywords().iter().copied());
            return values.fail(format!("`{}` is not an action that a key can be bound to{advice}", shown(name)));
        };
        phrases.extend([Phrase::Key(action), Phrase::Words(words.to_owned())]);
    }
    Some(phrases)
}
