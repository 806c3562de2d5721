//! The row that takes input, and the peg that is being dragged to or from it.

use std::f32::consts::TAU;

use egui::{
    CursorIcon, DragAndDrop, Id, LayerId, Order, Painter, Pos2, Rangef, Rect, Role, Sense, Shape,
    Stroke, StrokeKind, Ui, Vec2, WidgetInfo, vec2,
};
use mastermind_app::Hole;
use mastermind_core::{Cell, Color};

use super::{BoardView, Grid, Motion, Touch, describe};
use crate::draft::{Draft, Edit};
use crate::theme::{ACTIVE_EDGE, ACTIVE_ROW, BLACK, HOLE, WHITE};
use crate::widgets::sprite::paint_pin;

/// A peg under the pointer.
#[derive(Clone, Copy)]
pub(in crate::widgets) struct Carried {
    pub(in crate::widgets) color: Color,
    /// The hole of the active row that it came from, if any.
    pub(in crate::widgets) from: Option<usize>,
}

impl BoardView<'_> {
    pub(super) fn active_row(
        &self,
        ui: &Ui,
        grid: Grid,
        row: Rangef,
        draft: &Draft,
        board: Rect,
    ) -> Option<Touch> {
        let pegs = self.rules.pegs();
        let pill = grid.guess(row);
        ui.painter().rect(
            pill,
            u8::MAX,
            ACTIVE_ROW,
            Stroke::new(2.0, ACTIVE_EDGE),
            StrokeKind::Inside,
        );
        describe(ui, pill, "active row", || {
            format!("Row {}: being filled", self.active.map_or(0, |(row, _)| row + 1))
        });
        let mut edit = self.carry(ui, grid, row, board);
        for (index, &hole) in draft.holes().iter().enumerate() {
            edit = edit.or(self.hole(
                ui,
                grid.cell(row, index),
                index,
                hole,
                draft.chosen() == Some(index),
            ));
        }
        let mut touch = edit.map(Touch::Edit);
        for index in 0..pegs {
            let (area, pin) = (grid.cell(row, pegs + 1 + index), self.pins.map(|pins| pins[index]));
            paint_pin(ui.painter(), area, pin.unwrap_or(Cell::Empty), 1.0);
            if pin.is_some_and(|pin| pin_button(ui, area, index, pin)) {
                touch = Some(Touch::Pin(index));
            }
        }
        touch
    }

    fn hole(&self, ui: &Ui, area: Rect, index: usize, hole: Hole, chosen: bool) -> Option<Edit> {
        let id = ui.scope_id().with(("hole", index));
        let response = ui.interact(area, id, Sense::click_and_drag());
        response.widget_info(|| {
            let peg = hole.peg.map_or("empty", |color| self.style.name(color));
            let name =
                format!("Hole {}: {peg}{}", index + 1, if hole.held { ", held" } else { "" });
            WidgetInfo::selected(Role::Button, true, chosen, name)
        });
        let size = area.size().min_elem();
        let placed = Motion::on_change(ui, id, hole.peg);
        let cell = hole.peg.filter(|_| !response.dragged()).map_or(Cell::Empty, Cell::Peg);
        self.style.paint(
            ui.painter(),
            area.shrink(size * 0.04),
            cell,
            0.6 + 0.4 * placed.progress(ui, 0),
        );
        if chosen && hole.peg.is_none() {
            ui.painter().circle_filled(area.center(), size * 0.37, HOLE);
        }
        let is_target = response.dnd_hover_payload::<Carried>().is_some();
        if is_target || (chosen && !DragAndDrop::has_any_payload(ui.ctx())) {
            dashed_ring(
                ui.painter(),
                area.center(),
                size * if hole.peg.is_some() { 0.44 } else { 0.37 },
            );
        }
        if hole.held {
            padlock(ui.painter(), area.center() + Vec2::splat(size * 0.28), (size * 0.17).max(6.0));
        }
        if let Some(color) = hole.peg {
            response.dnd_set_drag_payload(Carried { color, from: Some(index) });
        }
        let tip = if hole.peg.is_some() {
            "Click to remove (Backspace)\nRight-click to hold (Space)"
        } else {
            "Choose this hole (Left, Right)"
        };
        let response = response.on_hover_cursor(CursorIcon::PointingHand).on_hover_text(tip);
        let held = response.secondary_clicked().then_some(Edit::Hold(Some(index)));
        held.or(response.clicked().then_some(Edit::Clear(index)))
    }

    /// Draws the carried peg, and returns what dropping it does.
    fn carry(&self, ui: &Ui, grid: Grid, row: Rangef, board: Rect) -> Option<Edit> {
        let Carried { color, from } = *DragAndDrop::payload::<Carried>(ui.ctx())?;
        // A dialog has pegs of its own to drag.
        let is_covered = ui.memory(|memory| memory.top_modal_layer().is_some());
        let pointer = ui.ctx().pointer_interact_pos().filter(|_| !is_covered)?;
        let above_all = ui.ctx().layer_painter(LayerId::new(Order::Tooltip, Id::unique("carried")));
        self.style.paint(
            &above_all,
            Rect::from_center_size(pointer, grid.cell(row, 0).size()),
            Cell::Peg(color),
            1.0,
        );
        if !ui.input(|input| input.pointer.any_released()) {
            return None;
        }
        // Dropping needs less aim than clicking.
        let reach = row.expand(row.span() / 2.0);
        match ((0..self.rules.pegs()).find(|&hole| grid.cell(reach, hole).contains(pointer)), from)
        {
            (Some(to), Some(from)) => Some(Edit::Swap(from, to)),
            (Some(to), None) => Some(Edit::Put(to, color)),
            (None, Some(from)) => (!board.contains(pointer)).then_some(Edit::Clear(from)),
            (None, None) => grid.number(row).contains(pointer).then_some(Edit::Fill(color)),
        }
    }
}

/// Whether the pin hole was clicked.
fn pin_button(ui: &Ui, area: Rect, index: usize, pin: Cell) -> bool {
    let response = ui.interact(area, ui.scope_id().with(("pin", index)), Sense::click());
    let name = match pin {
        Cell::Black => "black",
        Cell::White => "white",
        _ => "none",
    };
    response.widget_info(|| {
        WidgetInfo::labeled(Role::Button, true, format!("Pin {}: {name}", index + 1))
    });
    if pin == Cell::Empty {
        dashed_ring(ui.painter(), area.center(), area.size().min_elem() * 0.38);
    }
    response
        .on_hover_cursor(CursorIcon::PointingHand)
        .on_hover_text("Click for black, white or none (B, W)")
        .clicked()
}

fn dashed_ring(painter: &Painter, center: Pos2, radius: f32) {
    let points: Vec<Pos2> =
        (0..=48).map(|step| center + radius * Vec2::angled(TAU * step as f32 / 48.0)).collect();
    let dash = TAU * radius / 20.0;
    painter.extend(Shape::dashed_line(&points, Stroke::new(1.5, WHITE), dash, dash));
}

fn padlock(painter: &Painter, center: Pos2, radius: f32) {
    painter.circle_filled(center, radius, WHITE);
    painter.circle_stroke(
        center - vec2(0.0, radius * 0.2),
        radius * 0.27,
        Stroke::new(radius * 0.17, BLACK),
    );
    painter.rect_filled(
        Rect::from_center_size(center + vec2(0.0, radius * 0.22), vec2(1.05, 0.72) * radius),
        1,
        BLACK,
    );
}
