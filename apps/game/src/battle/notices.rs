//! Short messages that fade by themselves.

use std::collections::VecDeque;

use egui::Color32;

const LOG_LIMIT: usize = 24;
const FADE_S: f32 = 0.5;

pub struct Notice {
    pub text: String,
    pub color: Color32,
    left_s: f32,
}

impl Notice {
    pub fn opacity(&self) -> f32 {
        (self.left_s / FADE_S).clamp(0.0, 1.0)
    }
}

#[derive(Default)]
pub struct Notices {
    /// What has happened in the battle, oldest first. Faded lines stay, to be read back.
    pub log: VecDeque<Notice>,
    /// The answer to the last key.
    pub reply: Option<Notice>,
    /// News from outside the battle, such as a reload.
    pub toast: Option<Notice>,
}

impl Notices {
    /// A repeated line moves to the end rather than show twice.
    pub fn log(&mut self, text: impl Into<String>, color: Color32) {
        let text = text.into();
        self.log.retain(|line| line.text != text);
        self.log.push_back(Notice { text, color, left_s: 8.0 });
        self.log.drain(..self.log.len().saturating_sub(LOG_LIMIT));
    }

    pub fn reply(&mut self, text: impl Into<String>, color: Color32) {
        self.reply = Some(Notice { text: text.into(), color, left_s: 2.2 });
    }

    pub fn toast(&mut self, text: impl Into<String>, color: Color32) {
        self.toast = Some(Notice { text: text.into(), color, left_s: 4.0 });
    }

    pub fn advance(&mut self, elapsed_s: f32) {
        let expires = |notice: &mut Notice| {
            notice.left_s -= elapsed_s;
            notice.left_s <= 0.0
        };
        for line in &mut self.log {
            line.left_s -= elapsed_s;
        }
        self.reply.take_if(expires);
        self.toast.take_if(expires);
    }
}
