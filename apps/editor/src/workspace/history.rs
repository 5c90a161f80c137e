//! Undo and redo of one document's text, in named steps.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

/// The oldest steps are forgotten past this much text.
const MAX_BYTES: usize = 64 << 20;
/// Keystrokes closer together than this are one step.
const BURST: Duration = Duration::from_millis(1000);

/// What the user did, as the Edit menu names it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StepName {
    pub label: String,
    /// Whether a quick repeat belongs to the same gesture, as with typing.
    pub repeats: bool,
}

impl StepName {
    pub fn once(label: impl Into<String>) -> Self {
        Self { label: label.into(), repeats: false }
    }

    pub fn repeating(label: impl Into<String>) -> Self {
        Self { label: label.into(), repeats: true }
    }
}

struct Step {
    name: StepName,
    /// The text on the other side of the step.
    text: String,
}

#[derive(Default)]
pub struct History {
    done: VecDeque<Step>,
    undone: Vec<Step>,
    /// When the last step last grew, while it still may.
    open_since: Option<Instant>,
}

impl History {
    /// Notes a change from the text `before`.
    pub fn record(&mut self, name: StepName, before: String) {
        let continues = name.repeats
            && self.open_since.is_some_and(|since| since.elapsed() < BURST)
            && self.done.back().is_some_and(|last| last.name == name);
        self.undone.clear();
        self.open_since = Some(Instant::now());
        if continues {
            return;
        }
        let mut bytes: usize = self.done.iter().map(|step| step.text.len()).sum();
        while bytes > MAX_BYTES {
            bytes -= self.done.pop_front().map_or(bytes, |step| step.text.len());
        }
        self.done.push_back(Step { name, text: before });
    }

    /// A press starts a new gesture, and one that is held goes on however long it pauses.
    pub fn follow_pointer(&mut self, pressed: bool, held: bool) {
        if pressed {
            self.close_step();
        } else if held {
            self.open_since = self.open_since.map(|_| Instant::now());
        }
    }

    /// Ends the current step, so that undo can come back to this very text.
    pub fn close_step(&mut self) {
        self.open_since = None;
    }

    pub fn undo(&mut self, text: &mut String) {
        self.close_step();
        self.undone.extend(self.done.pop_back().map(|step| step.crossed(text)));
    }

    pub fn redo(&mut self, text: &mut String) {
        self.close_step();
        self.done.extend(self.undone.pop().map(|step| step.crossed(text)));
    }

    pub fn next_undo(&self) -> Option<&str> {
        self.done.back().map(|step| step.name.label.as_str())
    }

    pub fn next_redo(&self) -> Option<&str> {
        self.undone.last().map(|step| step.name.label.as_str())
    }
}

impl Step {
    fn crossed(mut self, text: &mut String) -> Self {
        std::mem::swap(&mut self.text, text);
        self
    }
}
