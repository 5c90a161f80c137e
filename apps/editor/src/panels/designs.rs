//! A design file's ships, each as the game shows it. They follow the text as it is typed.

use egui::{Frame, RichText, ScrollArea, Sense, Ui, vec2};
use warpfleet_content::author::DesignLocation;
use warpfleet_render::display::ShipDisplay;
use warpfleet_render::scene::Stage;
use warpfleet_render::theme::{self, Icon};

use crate::action::{Action, Actions};
use crate::widgets;
use crate::workspace::{Document, DocumentId, Workspace};

const FACTS_WIDTH: f32 = 250.0;
const MARGIN: f32 = 12.0;

pub fn view(ui: &mut Ui, workspace: &Workspace, document: &Document, stage: &Stage, actions: &mut Actions) {
    let Some(designs) = workspace.catalog().designs.get(&document.id.file()).filter(|designs| !designs.is_empty())
    else {
        return widgets::placeholder(ui, Icon::Rocket, "Ships appear here once the text has some, and no errors.");
    };
    let rows = designs.len().min(2) as f32;
    let height = ((ui.available_height() - ui.spacing().item_spacing.y) / rows).max(230.0);
    ScrollArea::vertical().auto_shrink(false).show_rows(ui, height, designs.len(), |ui, shown| {
        for design in &designs[shown] {
            let subject = DesignLocation { design: design.clone(), file: document.id.file() };
            ui.push_id(&design.id, |ui| card(ui, workspace, &subject, height, stage, actions));
        }
    });
}

fn card(
    ui: &mut Ui,
    workspace: &Workspace,
    subject: &DesignLocation,
    height: f32,
    stage: &Stage,
    actions: &mut Actions,
) {
    let design = &subject.design;
    let (_, rect) = ui.allocate_space(vec2(ui.available_width(), height));
    let (pictures, facts_rect) = rect.split_left_right_at_x((rect.right() - FACTS_WIDTH).max(rect.left()));
    let (hull, display) = pictures.split_left_right_at_fraction(0.55);
    let model = workspace.catalog().model_of(design);

    let response = ui.interact(hull, ui.scope_id().with("hull"), Sense::CLICK | Sense::DRAG);
    widgets::name(&response, &format!("{} in 3D", design.id));
    // The wheel scrolls the list here, and does not zoom.
    let camera = widgets::orbit_camera(ui, response.id, &model.draw_list, |camera| camera.orbit(response.drag_delta()));
    stage.show(ui, hull, &model.draw_list, &camera);
    ui.painter().rect_filled(display, 0.0, theme::VOID);
    ShipDisplay { banks: &design.banks, ..ShipDisplay::new(model) }.paint(ui.painter(), display.shrink(MARGIN));

    let mut ui = ui.new_child(egui::UiBuilder::new().max_rect(facts_rect));
    ui.shrink_clip_rect(facts_rect);
    Frame::NONE.inner_margin(MARGIN).show(&mut ui, |ui| facts(ui, workspace, subject, actions));
}

fn facts(ui: &mut Ui, workspace: &Workspace, subject: &DesignLocation, actions: &mut Actions) {
    let design = &subject.design;
    let title = RichText::new(&design.class_name).font(theme::strong_font(15.0)).color(theme::TEXT_STRONG);
    ui.add(egui::Label::new(title).truncate());
    ui.horizontal(|ui| {
        let fly = ui.add_enabled(!design.is_base(), widgets::primary_button(Some(Icon::Play), "Fly"));
        if fly.on_hover_text("Save everything, then fly it against the computer").clicked() {
            actions.push(Action::PlayDesign(subject.clone()));
        }
        let model = DocumentId::Model(design.model.clone());
        let exists = workspace.catalog().entry(&model).is_some();
        let open = ui.add_enabled(exists, egui::Button::new((theme::icon(Icon::Box), "Open model")));
        if open.on_disabled_hover_text("Its model is missing").clicked() {
            actions.push(Action::Open(model));
        }
    });
    ui.spacing_mut().item_spacing.y = 0.0;
    let torpedo_tubes = design.weapons().filter(|(_, bank)| bank.weapon.is_torpedo()).count();
    let beams = widgets::counted(design.weapons().count() - torpedo_tubes, "beam");
    let rows = [
        ("Id", "What scenarios call it", design.id.clone()),
        ("Weapons", "Counting each weapon of a bank", format!("{beams}, {}", widgets::counted(torpedo_tubes, "tube"))),
        ("Shields", "The strength of each of the eight facings", design.shields.to_string()),
        ("Power", "Shared by drive, shields and recycling weapons", design.power_rating.to_string()),
        ("Turn rate", "With an undamaged drive", format!("{}°/s", design.turn_rate_deg_s)),
        ("Structure", "System units; with none left the ship is lost", format!("{} SU", design.structure_su)),
    ];
    rows.into_iter().for_each(|(label, tooltip, value)| widgets::fact(ui, label, tooltip, value));
}
