//! Every event that the server prints, for people or as JSON.

use std::net::SocketAddr;

use serde_json::json;
use warpfleet_cli::Output;
use warpfleet_content::Diagnostic;
use warpfleet_net::{Ending, HostKey};
use warpfleet_sim::{EndReason, Outcome, seconds};

#[derive(Clone, Copy)]
pub struct Log(pub Output);

impl Log {
    pub fn listening(self, address: SocketAddr, scenario: &str, host_key: Option<HostKey>, warnings: &[Diagnostic]) {
        let mut fields = json!({ "port": address.port(), "address": address.ip(), "scenario": scenario });
        if let Some(key) = host_key {
            fields["host_key"] = key.to_string().into();
        }
        self.0.event_with("listening", &format!("Serving \"{scenario}\" on UDP {address}."), fields, warnings);
    }

    pub fn reloaded(self, files: &[String], restart_offered: bool, warnings: &[Diagnostic]) {
        let what = if files.is_empty() { "the last good content".to_owned() } else { files.join(", ") };
        let note = if restart_offered { " New seeds and fleets wait for the next battle." } else { "" };
        let fields = json!({ "files": files, "restart_offered": restart_offered });
        self.0.event_with("reloaded", &format!("Reloaded {what}.{note}"), fields, warnings);
    }

    pub fn reload_failed(self, diagnostics: &[Diagnostic]) {
        self.0.event_with("reload-failed", "The last good content stays in use.", json!({}), diagnostics);
    }

    pub fn joined(self, player: &str, address: SocketAddr, players: usize) {
        let fields = json!({ "player": player, "address": address, "players": players });
        self.0.event("joined", &format!("{player} joined from {address}."), fields);
    }

    pub fn refused(self, address: SocketAddr, ending: &Ending) {
        let fields = json!({ "address": address, "reason": ending.reason });
        self.0.event("refused", &format!("Refused {address}: {ending}"), fields);
    }

    pub fn left(self, player: &str, reason: &str, players: usize) {
        let fields = json!({ "player": player, "reason": reason, "players": players });
        self.0.event("left", &format!("{player} left. {reason}"), fields);
    }

    pub fn took_ship(self, player: &str, ship: &str, design: &str) {
        let fields = json!({ "player": player, "ship": ship, "design": design });
        self.0.event("took-ship", &format!("{player} commands {ship}."), fields);
    }

    pub fn battle_started(self, number: u32, seed: u64) {
        let fields = json!({ "battle": number, "seed": seed });
        self.0.event("battle-started", &format!("Battle {number} started, with seed {seed}."), fields);
    }

    pub fn battle_ended(self, number: u32, outcome: Outcome, winner: Option<&str>) {
        let reason = match outcome.reason {
            EndReason::Destruction => "destruction",
            EndReason::Retreat => "retreat",
            EndReason::TimeLimit => "time-limit",
            EndReason::Abandoned => "abandoned",
        };
        let fields = json!({ "battle": number, "reason": reason, "winner": winner, "seconds": seconds(outcome.tick) });
        let text = format!("Battle {number} ended ({reason}): {} won.", winner.unwrap_or("nobody"));
        self.0.event("battle-ended", &text, fields);
    }

    pub fn stopped(self) {
        self.0.event("stopped", "Stopped.", json!({}));
    }
}
