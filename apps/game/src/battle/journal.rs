//! The lines that the game prints as things happen, for people and for scripts.

use egui::Pos2;
use serde_json::json;
use warpfleet_cli::Output;
use warpfleet_content::Diagnostic;
use warpfleet_sim::{EndReason, Outcome, ShipId};

use super::picture::Picture;

/// Remembers what it has said, so that each change is told once.
#[derive(Default)]
pub struct Journal {
    output: Output,
    commanded: Option<ShipId>,
    failure: Vec<Diagnostic>,
    dots_px: Vec<[f32; 2]>,
}

impl Journal {
    pub fn new(output: Output) -> Self {
        Self { output, ..Self::default() }
    }

    /// Call once a frame.
    pub fn follow(&mut self, picture: &Picture<'_>) {
        let commanded = picture.own.filter(|_| picture.in_command());
        if let Some(own) = commanded.filter(|own| self.commanded != Some(own.id)) {
            let (ship, design) = (&own.name, &own.class.design.id);
            let text = format!("In command of {ship} ({design}).");
            self.output.event("playing", &text, json!({ "ship": ship, "design": design }));
        }
        self.commanded = commanded.map(|own| own.id);

        let failure = picture.state.reload_failure.as_deref().unwrap_or_default();
        if failure != self.failure {
            self.failure = failure.to_vec();
            if failure.is_empty() {
                self.output.event("recovered", "The content loads again.", json!({}));
            } else {
                self.output.event_with("reload-failed", "The last good content stays in play.", json!({}), failure);
            }
        }
    }

    /// A new battle is told afresh, but the content's failure is no news.
    pub fn begin_battle(&mut self) {
        (self.commanded, self.dots_px) = Default::default();
    }

    pub fn reloaded(&self, picture: &Picture<'_>, files: &[String]) {
        let model = picture.own.map(|own| picture.content.model(&own.class.design));
        let nodes = model.map(|model| model.nodes.map(|node| node.to_array()).to_vec());
        let text = format!("Reloaded {}.", files.join(", "));
        self.output.event("reloaded", &text, json!({ "files": files, "nodes": nodes }));
    }

    pub fn ended(&self, picture: &Picture<'_>, outcome: Outcome) {
        let winner = outcome.winner.map(|winner| picture.faction_name(winner));
        let reason = match outcome.reason {
            EndReason::Destruction => "destruction",
            EndReason::Retreat => "retreat",
            EndReason::TimeLimit => "time-limit",
            EndReason::Abandoned => "abandoned",
        };
        let text = crate::hud::verdict(picture, outcome);
        self.output.event("ended", &text, json!({ "winner": winner, "reason": reason }));
    }

    /// Where the dots of one's own ship were painted, in points.
    pub fn displayed(&mut self, dots: &[Pos2], pixels_per_point: f32) {
        let dots_px: Vec<_> = dots.iter().map(|dot| [dot.x, dot.y].map(|points| points * pixels_per_point)).collect();
        if dots_px != self.dots_px {
            self.output.event("display", "", json!({ "dots": dots_px }));
            self.dots_px = dots_px;
        }
    }
}
