//! Telling a screen reader what happened.

use egui::accesskit::Live;
use egui::{Context, Id, Rect, Role, Sense, Ui, Vec2, WidgetInfo};

fn queue() -> Id {
    Id::unique("announcements")
}

/// Has `text` spoken, after whatever else this frame has announced.
pub(crate) fn announce(context: &Context, text: impl Into<String>) {
    let text = text.into();
    context.data_mut(|data| data.get_temp_mut_or_default::<Vec<String>>(queue()).push(text));
}

/// The unseen label that a screen reader reads whenever it changes.
#[derive(Default)]
pub(crate) struct LiveRegion(String);

impl LiveRegion {
    /// Returns this frame's announcements, if there were any.
    pub(crate) fn show(&mut self, ui: &Ui) -> Option<&str> {
        let said = ui.data_mut(|data| data.remove_temp::<Vec<String>>(queue()));
        let is_new = said.map(|said| self.0 = said.join(" ")).is_some();
        if !self.0.is_empty() {
            let nowhere = Rect::from_min_size(ui.max_rect().min, Vec2::splat(1.0));
            let region = ui.interact(nowhere, Id::unique("live region"), Sense::hover());
            region.widget_info(|| WidgetInfo::labeled(Role::Status, true, &self.0));
            ui.ctx().accesskit_node_builder(region.id, |node| node.set_live(Live::Polite));
        }
        is_new.then_some(&self.0)
    }
}
