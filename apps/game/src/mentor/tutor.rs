//! Chooses which of a scenario's prompts to show: one at a time, and each once.

use std::collections::BTreeSet;

use warpfleet_content::{Prompt, Signal};

use super::{Moment, signals};

/// However quickly the player obeys, a prompt stays long enough to be read and to be seen ticked off.
const LEAST_SHOWN_S: f32 = 2.0;
const TICKED_S: f32 = 0.8;

/// Prompts are known by title, so that a reloaded file carries on where the old one was.
#[derive(Default)]
pub struct Tutor {
    seen: BTreeSet<Signal>,
    given: BTreeSet<String>,
    showing: Option<Showing>,
}

struct Showing {
    title: String,
    age_s: f32,
    obeyed_at_s: Option<f32>,
}

impl Tutor {
    /// The prompt on show, and whether the player has done what it asks.
    pub fn current<'a>(&self, prompts: &'a [Prompt]) -> Option<(&'a Prompt, bool)> {
        let showing = self.showing.as_ref()?;
        Some((prompts.iter().find(|prompt| prompt.title == showing.title)?, showing.obeyed_at_s.is_some()))
    }

    /// How many of `prompts` have come and gone.
    pub fn given(&self, prompts: &[Prompt]) -> usize {
        prompts.iter().filter(|prompt| self.given.contains(&prompt.title)).count()
    }

    pub(super) fn advance(&mut self, moment: &Moment<'_>, elapsed_s: f32) {
        let prompts = &moment.content.scenario.prompts;
        let Some(own) = moment.own.filter(|_| moment.in_command && moment.view.outcome.is_none()) else {
            self.showing = None;
            return;
        };
        let is_raised = |signal: &Signal| signals::is_raised(*signal, moment, own);
        self.seen.extend(prompts.iter().filter_map(|prompt| prompt.when).filter(is_raised));
        if let Some(((prompt, _), showing)) = self.current(prompts).zip(self.showing.as_mut()) {
            showing.age_s += elapsed_s;
            if prompt.until.as_ref().is_some_and(is_raised) {
                showing.obeyed_at_s.get_or_insert(showing.age_s);
            }
            let end_s = showing.obeyed_at_s.map_or(prompt.seconds, |at_s| (at_s + TICKED_S).max(LEAST_SHOWN_S));
            if showing.age_s < end_s {
                return;
            }
            self.given.insert(prompt.title.clone());
        }
        let is_due = |it: &&Prompt| !self.given.contains(&it.title) && it.when.is_none_or(|it| self.seen.contains(&it));
        let next = prompts.iter().find(is_due);
        self.showing = next.map(|prompt| Showing { title: prompt.title.clone(), age_s: 0.0, obeyed_at_s: None });
    }
}
