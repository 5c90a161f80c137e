//! Top centre: the scenario's prompt of the moment, with the player's own keys in it.

use egui::{Align2, Rect, RichText, Sense, Ui, vec2};
use warpfleet_content::{Phrase, Prompt};
use warpfleet_render::theme::{self, Icon};

use super::Hud;
use crate::actions::Bindings;
use crate::widgets;

const MARGIN: i8 = 12;

/// The card hangs from the top of `place`, and is as wide.
pub fn show(ui: &Ui, hud: &Hud<'_>, place: Rect) {
    let (prompts, tutor) = (&hud.content.scenario.prompts, &hud.mentor.tutor);
    let Some((prompt, obeyed)) = tutor.current(prompts).filter(|_| hud.overlay.is_none()) else { return };
    let color = if obeyed { theme::GOOD } else { theme::ACCENT };
    let area = egui::Area::new(egui::Id::unique("prompt")).fixed_pos(place.min).interactable(false);
    area.show(ui.ctx(), |ui| {
        widgets::glass_frame(MARGIN).stroke((1.0, color)).show(ui, |ui| {
            ui.set_width(place.width() - 2.0 * f32::from(MARGIN + 1));
            ui.horizontal(|ui| {
                ui.label(theme::icon(if obeyed { Icon::Check } else { Icon::GraduationCap }).color(color));
                ui.label(widgets::capitals(&prompt.title, 12.5, color));
                let track =
                    Align2::RIGHT_CENTER.align_size_within_rect(vec2(90.0, 3.0), ui.available_rect_before_wrap());
                let share = (tutor.given(prompts) + usize::from(obeyed)) as f32 / prompts.len() as f32;
                widgets::bar(ui.painter(), track, 0.0, share, color);
            });
            ui.horizontal_wrapped(|ui| words(ui, prompt, hud.bindings));
        });
    });
}

fn words(ui: &mut Ui, prompt: &Prompt, bindings: &Bindings) {
    ui.spacing_mut().item_spacing = vec2(0.0, 0.0);
    for phrase in &prompt.text {
        match phrase {
            Phrase::Words(words) => {
                _ = ui.label(RichText::new(words).font(theme::font(15.0)).color(theme::TEXT_STRONG))
            }
            Phrase::Key(action) => {
                let label = bindings.label(*action).unwrap_or("unbound");
                let size = vec2(widgets::key_width(ui.painter(), label) + 2.0, widgets::KEY_HEIGHT);
                let (rect, response) = ui.allocate_exact_size(size, Sense::hover());
                response.widget_info(|| egui::WidgetInfo::labeled(egui::Role::Label, true, label));
                widgets::key(ui.painter(), rect.center(), Align2::CENTER_CENTER, label);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use egui_kittest::Harness;
    use egui_kittest::kittest::Queryable;
    use warpfleet_content::{Action, Device};

    use super::*;

    #[test]
    fn a_prompt_names_the_key_that_the_player_has_bound() {
        let text = vec![Phrase::Words("Press ".into()), Phrase::Key(Action::FireBeams)];
        let prompt = Prompt { title: "Fire".into(), text, when: None, until: None, seconds: 1.0 };
        let mut bindings = Bindings::default();
        bindings.bind(Action::FireBeams, Device::Keyboard, Device::Keyboard.input("z"));
        let show = |ui: &mut Ui, has_fonts: &mut bool| match has_fonts {
            true => words(ui, &prompt, &bindings),
            false => theme::install(ui.ctx()),
        };
        let mut window = Harness::new_ui_state(show, false);
        *window.state_mut() = true;
        window.run_steps(2);
        assert!(window.query_by_label("Z").is_some() && window.query_by_label("Space").is_none());
    }
}
