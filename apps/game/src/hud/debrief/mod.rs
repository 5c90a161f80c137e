//! The end screen: who won and why, what each ship did, and what to do next.

mod story;
mod tallies;

use egui::{Key, RichText, ScrollArea, Ui};
use warpfleet_content::Skill;
use warpfleet_render::theme::{self, Icon};
use warpfleet_sim::{EndReason, Outcome, seconds};

use super::Hud;
use crate::app::Leave;
use crate::battle::{Command, Picture};
use crate::widgets::{self, Emphasis};

const WIDTH: f32 = 780.0;
/// What the title, the buttons and the margins take of the screen's height.
const FRAME_HEIGHT: f32 = 236.0;

/// Who won and why, in a sentence.
pub fn verdict(picture: &Picture<'_>, outcome: Outcome) -> String {
    let winner = outcome.winner.map(|winner| picture.faction_name(winner));
    let time = widgets::clock(seconds(outcome.tick));
    match (winner, outcome.reason) {
        (_, EndReason::Abandoned) => format!("Every player left the battle after {time}."),
        (Some(winner), EndReason::Destruction) => format!("{winner} won in {time}: its last opponent was destroyed."),
        (Some(winner), EndReason::Retreat) => format!("{winner} won in {time}: its last opponent left the arena."),
        (Some(winner), EndReason::TimeLimit) => format!("{winner} won with the stronger fleet when time ran out."),
        (None, EndReason::TimeLimit) => "Time ran out with the fleets evenly matched.".to_owned(),
        (None, _) => format!("No ship was left on the field after {time}."),
    }
}

pub fn show(ui: &Ui, hud: &Hud<'_>) -> Option<Command> {
    let debrief = hud.state.debrief.as_ref()?;
    let won = debrief.outcome.winner == Some(hud.home);
    let (title, color) = match debrief.outcome.winner {
        None => ("Draw", theme::TEXT_STRONG),
        Some(_) if won => ("Victory", theme::GOOD),
        Some(_) => ("Defeat", theme::ERROR),
    };
    widgets::dialog(ui, "debrief", WIDTH, |ui| {
        ui.vertical_centered(|ui| {
            ui.spacing_mut().item_spacing.y = 2.0;
            ui.label(widgets::capitals(&hud.content.scenario.name, 11.0, theme::TEXT_WEAK));
            ui.label(widgets::capitals(title, 40.0, color));
            ui.label(RichText::new(verdict(hud, debrief.outcome)).font(theme::font(15.0)));
        });
        ui.add_space(theme::GAP);
        let height = hud.screen.height() - FRAME_HEIGHT;
        ScrollArea::vertical().max_height(height).min_scrolled_height(height).show(ui, |ui| {
            story::show(ui, hud, won);
            ui.scope(|ui| tallies::show(ui, hud, &debrief.records));
        });
        ui.add_space(theme::GAP);
        let mut choices = choices(hud, won);
        if ui.memory(|memory| memory.focused().is_none()) && ui.input(|input| input.key_pressed(Key::Enter)) {
            return Some(choices.swap_remove(0).2);
        }
        let emphases = [Emphasis::Primary].into_iter().chain(std::iter::repeat(Emphasis::Plain));
        let buttons = choices.into_iter().zip(emphases).map(|((icon, text, command), it)| (icon, text, it, command));
        widgets::button_row(ui, buttons.collect())
    })
}

/// The first is the likeliest, and Enter takes it.
fn choices(hud: &Hud<'_>, won: bool) -> Vec<(Icon, &'static str, Command)> {
    let scenario = &hud.content.scenario;
    let enemies = scenario.factions.iter().enumerate().filter(|(index, _)| *index != hud.home.index());
    let skill = hud.mentor.skill.or(enemies.map(|(_, faction)| faction.skill).max());
    let mut levels = Skill::ALL.into_iter().filter(|_| hud.mentor.is_solo && scenario.prompts.is_empty());
    let other_level = if won {
        levels.find(|&it| Some(it) > skill).map(|it| (Icon::ChevronsUp, "Harder", it))
    } else {
        levels.rfind(|&it| Some(it) < skill).map(|it| (Icon::ChevronsDown, "Easier", it))
    };
    let again = hud.state.is_host.then_some((Icon::RotateCcw, "Fight again", Command::Restart));
    let next = hud.mentor.is_solo.then_some((Icon::Swords, "Next battle", Command::Leave(Leave::Next)));
    let others = [
        other_level.map(|(icon, label, skill)| (icon, label, Command::Leave(Leave::RetryAt(skill)))),
        Some((Icon::List, "Main menu", Command::Leave(Leave::ToMenu))),
    ];
    (if won { [next, again] } else { [again, next] }).into_iter().chain(others).flatten().collect()
}
