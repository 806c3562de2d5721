//! A row of the board matrix, played or still empty.

use egui::{
    Align2, CursorIcon, Rangef, Rect, Role, Sense, Stroke, StrokeKind, Ui, WidgetInfo, pos2,
};
use mastermind_core::{Cell, Color};

use super::{BoardView, Carried, Grid, Motion, Touch};
use crate::draft::Edit;
use crate::layout::is_touch;
use crate::theme::{self, ACTIVE_EDGE, ACTIVE_ROW, BOARD_TEXT, CITED_EDGE};
use crate::widgets::sprite::paint_pin;

impl BoardView<'_> {
    pub(super) fn matrix_row(
        &self,
        ui: &Ui,
        grid: Grid,
        row: Rangef,
        index: usize,
        cells: &[Cell],
        pins: Motion,
    ) -> Option<Touch> {
        let action = self.row_action.filter(|_| index < self.clues.len());
        let remark = self.remarks.get(index).and_then(Option::as_ref);
        let right = if remark.is_some() { ui.max_rect().right() } else { grid.tray().max };
        let whole = grid.guess(row).with_max_x(right);
        let (sense, role) =
            action.map_or((Sense::hover(), Role::Image), |_| (Sense::click(), Role::Button));
        let response = ui.interact(whole, ui.scope_id().with(("row", index)), sense);
        response.widget_info(|| {
            let word = remark.map(|remark| format!("; {}", remark.word)).unwrap_or_default();
            let cited = if self.cited.contains(&index) { "; highlighted" } else { "" };
            let name = format!("Row {}: {}{word}{cited}", index + 1, self.row_name(cells));
            WidgetInfo::labeled(role, true, name)
        });
        let mut touch = response.clicked().then_some(Touch::Row(index));
        if !ui.is_rect_visible(whole) {
            return touch;
        }
        let (pill, is_selected) = (grid.guess(row), self.selected == Some(index));
        if is_selected || (action.is_some() && response.hovered()) {
            ui.painter().rect_filled(pill, u8::MAX, ACTIVE_ROW);
        }
        if let Some(action) = action {
            response.on_hover_cursor(CursorIcon::PointingHand).on_hover_text_at_pointer(action);
        }
        let cited = self.cited.contains(&index).then_some(CITED_EDGE);
        if let Some(edge) = is_selected.then_some(ACTIVE_EDGE).or(cited) {
            ui.painter().rect_stroke(pill, u8::MAX, Stroke::new(2.0, edge), StrokeKind::Inside);
        }

        let mut painter = ui.painter().clone();
        let is_later = self.selected.is_some_and(|selected| index > selected);
        if let Some(remark) = remark {
            let ink = remark.verdict.map_or(BOARD_TEXT, |it| theme::verdict_ink(it, true));
            let ink = ink.gamma_multiply(if is_later { 0.6 } else { 1.0 });
            let at = pos2(grid.tray().max + 9.0, row.center());
            painter.text(at, Align2::LEFT_CENTER, &remark.word, theme::semibold(12.5), ink);
        }
        painter.multiply_opacity(if is_later { 0.3 } else { 1.0 });
        let pegs = self.rules.pegs();
        for (column, &cell) in cells.iter().enumerate() {
            let area = grid.cell(row, column);
            match column.checked_sub(pegs + 1) {
                Some(pin) => paint_pin(&painter, area, cell, pins.progress(ui, pin)),
                None => self.style.paint(&painter, area, cell, 1.0),
            }
            if let Cell::Peg(color) = cell {
                touch = self.played_peg(ui, area, index, column, color).or(touch);
            }
        }
        touch
    }

    /// Lets a mouse take a single peg from a played row. A finger copies the row, or scrolls.
    fn played_peg(
        &self,
        ui: &Ui,
        area: Rect,
        row: usize,
        hole: usize,
        color: Color,
    ) -> Option<Touch> {
        if self.active.is_none() || is_touch(ui.ctx()) {
            return None;
        }
        let id = ui.scope_id().with(("peg", row, hole));
        let peg = ui.interact(area, id, Sense::CLICK | Sense::DRAG);
        peg.widget_info(|| {
            let name = format!("Peg {} of row {}: {}", hole + 1, row + 1, self.style.name(color));
            WidgetInfo::labeled(Role::Image, true, name)
        });
        peg.dnd_set_drag_payload(Carried { color, from: None });
        // Where rows can be corrected, a click anywhere on one opens it.
        let put = Touch::Edit(Edit::Put(hole, color));
        peg.clicked().then_some(if self.pins.is_some() { Touch::Row(row) } else { put })
    }

    /// Reads out the cells themselves, so that what is heard is what is drawn.
    fn row_name(&self, cells: &[Cell]) -> String {
        let peg = |&cell| if let Cell::Peg(color) = cell { Some(color) } else { None };
        match cells.iter().filter_map(peg).collect::<Vec<_>>().as_slice() {
            [] => "empty".to_owned(),
            pegs => format!("{}; {}", self.style.names(pegs), Cell::pins(cells)),
        }
    }
}
