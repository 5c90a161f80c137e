//! The balance lab's page: who meets whom, the results, and a duel picked from them to watch.

use std::sync::Arc;

use egui::{Align, Button, ComboBox, Layout, ProgressBar, Rect, RichText, ScrollArea, TextEdit, Ui, vec2};
use warpfleet_ai::{Bout, Pairing};
use warpfleet_content::{Rules, ShipDesign, Skill};
use warpfleet_render::theme::{self, Icon};
use warpfleet_sim::FactionId;

use super::tournament::{Entrant, Roster, Tournament};
use super::viewer::Viewer;
use super::{MARGIN, bar, column, kept, matrix, page, result};
use crate::widgets;
use crate::workspace::Workspace;

const RIVAL_DUELS: u32 = 1000;
const MATRIX_DUELS: u32 = 200;
/// The most designs in the matrix.
const MATRIX_LIMIT: usize = 10;
const RIVALS_WIDTH: f32 = 220.0;

#[derive(Default)]
struct Lab {
    roster: Roster,
    tournament: Tournament,
    one_rival: bool,
    skill: Skill,
    subject: String,
    /// The ids of the two designs whose results are shown in full.
    chosen: Option<[String; 2]>,
    search: String,
    watch: Option<Watch>,
}

struct Watch {
    pairing: Pairing,
    bout: Bout,
    viewer: Viewer,
}

/// The balance lab. It fills what is left of `ui`.
pub fn view(ui: &mut Ui, workspace: &Workspace, subject: &Arc<ShipDesign>) {
    let (lab, rect, rules) = (kept::<Lab>(ui), page(ui), &workspace.catalog().rules);
    let lab = &mut *lab.lock();
    lab.roster.follow(workspace.catalog(), subject);
    if lab.subject != subject.id {
        (lab.subject, lab.chosen, lab.watch) = (subject.id.clone(), None, None);
    }
    let is_current = |design: &Arc<ShipDesign>| lab.roster.find(&design.id).is_some_and(|it| it.design == *design);
    lab.watch.take_if(|watch| watch.pairing.rules != *rules || !watch.pairing.designs.iter().all(is_current));
    match &mut lab.watch {
        Some(watch) => {
            let closed = watch.show(ui, rect, workspace);
            lab.watch.take_if(|_| closed);
        }
        None => lab.results(ui, rect, rules),
    }
}

impl Lab {
    fn results(&mut self, ui: &mut Ui, rect: Rect, rules: &Rules) {
        let (mut row, body) = bar(ui, rect);
        self.options(&mut row);
        let Self { roster, tournament, chosen, search, .. } = self;
        let subject = &roster.entrants[0];
        let rivals = roster.entrants.iter().filter(|it| subject.design.is_base() || !it.design.is_base());
        let mut field: Vec<_> = rivals.take(MATRIX_LIMIT).collect();
        let nearest = [subject, field.get(1).unwrap_or(&subject)];
        field[1..].sort_by_key(|it| &it.design.id);
        let is_offered = |pair: &[&Entrant; 2]| match self.one_rival {
            true => std::ptr::eq(pair[0], subject),
            false => {
                !std::ptr::eq(pair[0], pair[1]) && pair.iter().all(|it| field.iter().any(|of| std::ptr::eq(*it, *of)))
            }
        };
        let pair = chosen.as_ref().and_then(|[a, b]| Some([roster.find(a)?, roster.find(b)?]));
        let pair = pair.filter(is_offered).unwrap_or(nearest);

        let pairing = |mut pair: [&Entrant; 2]| {
            // So that the same two designs have the same duels, whichever of them is being edited.
            pair.sort_by_key(|it| &it.design.id);
            Pairing { designs: pair.map(|it| it.design.clone()), skill: self.skill, rules: rules.clone() }
        };
        let width = if self.one_rival { RIVALS_WIDTH } else { matrix::width(field.len(), body) };
        let (left, right) = body.split_left_right_at_x(body.left() + width);
        ui.painter().rect_filled(left, 0.0, theme::SUNKEN);
        let picked = if self.one_rival {
            tournament.run(ui.ctx(), vec![pairing(pair)], RIVAL_DUELS);
            rival_list(&mut column(ui, left), roster, pair[1], search).map(|rival| [subject, rival])
        } else {
            let pairs = field.iter().enumerate().flat_map(|(row, &a)| field[row + 1..].iter().map(move |&b| [a, b]));
            tournament.run(ui.ctx(), pairs.map(pairing).collect(), MATRIX_DUELS);
            matrix::show(ui, left.shrink(MARGIN), &field, tournament, pair)
        };
        if let Some(picked) = picked {
            *chosen = Some(picked.map(|it| it.design.id.clone()));
        }
        progress(&mut row, tournament);
        if let Some((series, side)) = tournament.between(pair) {
            let bouts = series.bouts().clone();
            let picked = result::show(&mut column(ui, right), pair, &bouts, side);
            self.watch = picked.and_then(|bout| Watch::new(pairing(pair), bout, side));
        }
    }

    fn options(&mut self, ui: &mut Ui) {
        let all = format!("This design and up to {} others nearest in cost", MATRIX_LIMIT - 1);
        ui.selectable_value(&mut self.one_rival, false, "All against all").on_hover_text(all);
        ui.selectable_value(&mut self.one_rival, true, "One rival").on_hover_text("More duels, against any one design");
        ui.separator();
        let label = ui.label("Captains").on_hover_text("How well the computer flies both ships");
        let choices = ComboBox::from_id_salt("captains").width(80.0).selected_text(self.skill.keyword());
        let choices = choices.show_ui(ui, |ui| {
            for skill in Skill::ALL {
                ui.selectable_value(&mut self.skill, skill, skill.keyword());
            }
        });
        choices.response.labelled_by(label.id);
    }
}

fn progress(ui: &mut Ui, tournament: &Tournament) {
    let (fought, planned) = (tournament.fought(), tournament.planned());
    ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
        if fought < planned {
            let bar = ProgressBar::new(fought as f32 / planned as f32).fill(theme::ACCENT);
            ui.add(bar.desired_width(80.0).desired_height(4.0));
        }
        ui.weak(format!("{} {}", widgets::counted(fought, "duel"), if fought < planned { "so far" } else { "fought" }));
    });
}

fn rival_list<'a>(ui: &mut Ui, roster: &'a Roster, chosen: &Entrant, search: &mut String) -> Option<&'a Entrant> {
    ui.add(
        TextEdit::singleline(search)
            .hint_text("Find a rival")
            .desired_width(f32::INFINITY)
            .background_color(theme::PANEL),
    );
    let wanted = search.trim().to_lowercase();
    let mut rivals: Vec<_> = roster.entrants.iter().filter(|it| it.design.id.contains(&wanted)).collect();
    rivals.sort_by_key(|it| &it.design.id);
    let (mut picked, height) = (None, 24.0);
    ui.spacing_mut().item_spacing.y = 2.0;
    ScrollArea::vertical().auto_shrink(false).show_rows(ui, height, rivals.len(), |ui, shown| {
        for &rival in &rivals[shown] {
            let cost = RichText::new(format!("cost {:.1}", rival.cost)).small().weak();
            let button = Button::selectable(std::ptr::eq(rival, chosen), &rival.design.id).right_text(cost).truncate();
            let response = ui.add(button.min_size(vec2(ui.available_width(), height)));
            widgets::name(&response, &format!("Against {}", rival.design.id));
            if response.on_hover_text(&rival.design.class_name).clicked() {
                picked = Some(rival);
            }
        }
    });
    picked
}

impl Watch {
    /// The camera follows the design on `side` of the pairing.
    fn new(pairing: Pairing, bout: Bout, side: usize) -> Option<Self> {
        let own = FactionId(Pairing::faction_of(side, bout.number) as u8);
        Some(Self { viewer: Viewer::of_duel(pairing.start(bout.number).ok()?, own), pairing, bout })
    }

    /// Whether it is to be closed.
    fn show(&mut self, ui: &mut Ui, rect: Rect, workspace: &Workspace) -> bool {
        let (mut row, body) = bar(ui, rect);
        let back = row.button((theme::icon(Icon::ArrowLeft), "Results"));
        widgets::name(&back, "Back to the results");
        row.separator();
        self.viewer.controls(&mut row);
        let winner = self.bout.winner.map(|side| self.pairing.designs[side].id.as_str());
        row.with_layout(Layout::right_to_left(Align::Center), |ui| {
            ui.add(egui::Label::new(RichText::new(result::account(self.bout, winner)).weak()).truncate());
        });
        self.viewer.show(ui, body, workspace.catalog());
        back.clicked()
    }
}
