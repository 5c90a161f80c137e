//! Puts the chronicle's most telling facts into plain sentences.

use warpfleet_sim::{FACING_COUNT, System, seconds};

use super::chronicle::{Blows, Chronicle};
use crate::hud::FACING_NAMES;
use crate::widgets::clock;

const SENTENCES: usize = 3;
/// A habit that took less of the fight than this is not worth a sentence.
const TELLING_SHARE: f32 = 0.25;
/// Fewer shots than this say nothing of accuracy.
const TELLING_SHOTS: u32 = 4;

/// A sentence, and how much it explains, from 0 to 1.
type Finding = (f32, String);

impl Chronicle {
    /// The weightiest first. They speak to whoever commanded the ship, and name it to one who only watched.
    pub fn explain(&self, won: bool) -> Vec<String> {
        let Some(ship) = self.subject() else { return Vec::new() };
        let (you, your) = match self.was_commanded {
            true => ("You".to_owned(), "Your".to_owned()),
            false => (ship.name.to_string(), format!("{}'s", ship.name)),
        };
        // A winner wants to hear first what worked, and a loser what did not.
        let (attack, defence) = if won { (1.0, 0.5) } else { (0.45, 1.0) };
        let findings = [
            self.attack(&you, &your).map(|text| (attack, text)),
            self.defence(&your).map(|text| (defence, text)),
            self.habit(self.holding_fire_s, |share| {
                format!("{you} had charged weapons on target, unfired, for {share} of the time in range.")
            }),
            self.habit(self.out_of_arc_s, |share| {
                format!("{your} weapons mostly sat charged but out of arc for {share} of the time in range.")
            }),
            self.habit(self.short_of_power_s, |share| {
                format!("{you} ran short of power for {share} of the time in range, which slowed weapons and engines.")
            }),
            self.accuracy(&your),
            self.first_loss(&your),
        ];
        let mut findings: Vec<Finding> = findings.into_iter().flatten().collect();
        findings.sort_by(|a, b| b.0.total_cmp(&a.0));
        findings.into_iter().take(SENTENCES).map(|finding| finding.1).collect()
    }

    fn attack(&self, you: &str, your: &str) -> Option<String> {
        if self.beams.iter().all(|shots| shots.fired == 0) && self.torpedoes_fired == 0 {
            return Some(format!("{you} never fired a shot."));
        }
        let (facing, percent, through) = hardest_hit(&self.dealt)?;
        Some(if through > 0.0 {
            format!(
                "{your} targets took {percent:.0}% of their damage on the {facing} facing, where {through:.0} points got through to the hull."
            )
        } else {
            format!(
                "{your} targets' shields held: even the {facing} facing, with {percent:.0}% of the damage, never broke."
            )
        })
    }

    fn defence(&self, your: &str) -> Option<String> {
        let (facing, percent, through) = hardest_hit(&self.taken)?;
        let Some(ship) = self.subject().filter(|_| through > 0.0) else {
            return Some(format!(
                "{your} shields stopped every hit; the {facing} facing took {percent:.0}% of the damage."
            ));
        };
        let fresh = match ship.status.shields.iter().filter(|&&share| share > 0.75).count() {
            count @ 2.. => format!(", with {count} other facings still fresh at the end"),
            _ => String::new(),
        };
        Some(format!(
            "{your} {facing} shield took {percent:.0}% of the damage and let {through:.0} points through{fresh}."
        ))
    }

    fn habit(&self, spent_s: f32, say: impl Fn(String) -> String) -> Option<Finding> {
        let share = spent_s / self.engaged_s.max(1.0);
        (share >= TELLING_SHARE).then(|| (0.95 * share, say(format!("{:.0}%", 100.0 * share))))
    }

    fn accuracy(&self, your: &str) -> Option<Finding> {
        let [near, far] = self.beams;
        let missed_share = (far.fired - far.hit) as f32 / (near.fired + far.fired) as f32;
        let close = match near.fired {
            0 => "and were never fired from close in".to_owned(),
            fired => format!("and {} of {fired} close in", near.hit),
        };
        let text = format!("{your} beams hit {} of {} times at long range, {close}.", far.hit, far.fired);
        (far.fired >= TELLING_SHOTS).then_some(((2.0 * missed_share).min(0.9), text))
    }

    fn first_loss(&self, your: &str) -> Option<Finding> {
        let (system, tick) = self.first_loss?;
        let cost = match system {
            System::Power => "less to share among weapons, engines and shields",
            System::Thrust => "slower turns",
            System::Sensors => "more misses",
            _ => "lighter volleys",
        };
        Some((
            0.3,
            format!("{your} {} took damage first, at {}: that meant {cost}.", system.name(), clock(seconds(tick))),
        ))
    }
}

/// The facing that let most through, or else took most: its name, its percent of all damage, and the points through.
fn hardest_hit(facings: &[Blows; FACING_COUNT]) -> Option<(&'static str, f32, f32)> {
    let points = |blows: &Blows| blows.absorbed + blows.through;
    let total: f32 = facings.iter().map(points).sum();
    let named = FACING_NAMES.into_iter().zip(facings);
    let (name, worst) =
        named.max_by(|(_, a), (_, b)| a.through.total_cmp(&b.through).then(a.absorbed.total_cmp(&b.absorbed)))?;
    (total > 0.0).then(|| (name, 100.0 * points(worst) / total, worst.through.ceil()))
}
