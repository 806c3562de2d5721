//! The panel of a game: a card beside the board, or on a phone a sheet that rises from below it.

use egui::{Rect, Role, Sense, Ui, WidgetInfo, vec2};

use super::card::{card, scrolling};
use super::is_narrow;
use crate::theme::shades;

/// The strip at the top that closes the sheet.
const HANDLE: f32 = 18.0;

#[derive(Default)]
pub(crate) struct Sheet {
    pub(crate) is_open: bool,
    /// What its contents took in the last pass.
    contents_height: f32,
}

impl Sheet {
    pub(super) fn height(&self) -> f32 {
        if self.is_open { HANDLE + self.contents_height + 18.0 } else { 0.0 }
    }

    /// Shows the contents in `area`, unless the sheet is closed.
    pub(crate) fn show<T>(
        &mut self,
        ui: &mut Ui,
        area: Rect,
        name: &str,
        contents: impl FnOnce(&mut Ui) -> T,
    ) -> Option<T> {
        if !is_narrow(ui) {
            return Some(card(ui, area, name, contents));
        }
        if area.height() <= 0.0 {
            return None;
        }
        ui.painter().rect_filled(area, 16, shades(ui).card);
        let (top, body) = area.split_top_bottom_at_y(area.top() + HANDLE);
        let grip = Rect::from_center_size(top.center() + vec2(0.0, 2.0), vec2(40.0, 4.0));
        ui.painter().rect_filled(grip, 2, shades(ui).soft.gamma_multiply(0.5));
        let handle = ui.interact(top, ui.scope_id().with("handle"), Sense::click_and_drag());
        handle.widget_info(|| WidgetInfo::labeled(Role::Button, true, "Close the sheet"));
        if handle.clicked() || handle.total_drag_delta().is_some_and(|pulled| pulled.y > 24.0) {
            self.is_open = false;
            ui.ctx().request_repaint();
        }
        let (result, height) =
            scrolling(ui, body, name, |ui| (contents(ui), ui.min_rect().height()));
        if (height - self.contents_height).abs() > 0.5 {
            self.contents_height = height;
            ui.ctx().request_discard("the sheet is as tall as its contents");
            ui.ctx().request_repaint();
        }
        Some(result)
    }
}
