//! Trying a design out: the balance lab and the test range.

use std::sync::Arc;

use egui::Ui;
use warpfleet_content::ShipDesign;

use crate::workspace::Workspace;

/// The balance lab. It fills what is left of `ui`.
pub fn view(ui: &mut Ui, _workspace: &Workspace, subject: &Arc<ShipDesign>) {
    ui.label(&subject.id);
}

/// The test range. It fills what is left of `ui`.
pub fn test_range(ui: &mut Ui, _workspace: &Workspace, subject: &Arc<ShipDesign>) {
    ui.label(&subject.id);
}
