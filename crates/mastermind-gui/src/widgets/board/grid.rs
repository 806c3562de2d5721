//! Where the cells of a row go.

use egui::{Rangef, Rect};

use crate::widgets::sprite::PinHoles;

// Widths, as shares of a peg's.
const NUMBER: f32 = 0.9;
const SEPARATOR: f32 = 0.36;
const PIN: f32 = 0.39;

const MARGIN: f32 = 7.0;
const REMARK: f32 = 84.0;
const MAX_UNIT: f32 = 60.0;
const COMFORTABLE_ROW: f32 = 38.0;
const ROOMY_ROW: f32 = 29.0;
const MIN_ROW: f32 = 24.0;

#[derive(Clone, Copy)]
pub(super) struct Grid {
    pegs: usize,
    left: f32,
    /// The width of a peg's cell.
    unit: f32,
    pins: PinHoles,
    pub(super) row_height: f32,
}

/// What a grid has to hold.
pub(super) struct Needs {
    pub(super) pegs: usize,
    pub(super) rows: usize,
    /// The rows that matter if not all of them fit.
    pub(super) rows_in_use: usize,
    pub(super) has_remarks: bool,
    /// Whether cramped rows are worse than empty ones out of view, as above a sheet.
    pub(super) prefers_room: bool,
}

impl Grid {
    /// The largest grid that fits `area`, with a row for the secret on top.
    pub(super) fn new(area: Rect, needs: &Needs) -> Self {
        let height_for = |rows: usize| area.height() / (rows + 1) as f32;
        let least = if needs.prefers_room { ROOMY_ROW } else { MIN_ROW };
        let row_height = match height_for(needs.rows) {
            height if height >= least => height,
            _ => height_for(needs.rows_in_use).clamp(MIN_ROW, COMFORTABLE_ROW),
        };
        let (pegs, remark) = (needs.pegs, if needs.has_remarks { REMARK } else { 0.0 });
        let units = NUMBER + pegs as f32 + SEPARATOR;
        let room = area.width() - remark - 2.0 * MARGIN;
        let unit =
            (room / (units + PinHoles { count: pegs, step: PIN }.tray_width())).min(MAX_UNIT);
        // A full board stretches to fill a tablet, where a short one would only look sparse.
        let tallest = if needs.rows >= 8 { unit * 1.7 } else { unit + 2.0 };
        let row_height = row_height.min(tallest.max(COMFORTABLE_ROW)).floor();
        let pins = PinHoles { count: pegs, step: PIN * unit.min(row_height) };
        let left = area.left() + MARGIN + (room - unit * units - pins.tray_width()) / 2.0;
        Self { pegs, left, unit, pins, row_height }
    }

    pub(super) fn number(self, row: Rangef) -> Rect {
        Rect::from_x_y_ranges(self.span(0.0, NUMBER), row)
    }

    /// The number and the pegs.
    pub(super) fn guess(self, row: Rangef) -> Rect {
        Rect::from_x_y_ranges(self.span(0.0, NUMBER + self.pegs as f32 + 0.06), row)
    }

    /// The cell in a column of the board matrix.
    pub(super) fn cell(self, row: Rangef, column: usize) -> Rect {
        let span = match column.checked_sub(self.pegs) {
            None => self.span(NUMBER + column as f32, 1.0),
            Some(0) => self.span(NUMBER + self.pegs as f32 + 0.04, SEPARATOR - 0.04),
            Some(pin) => return self.pins.hole(self.tray(), row, pin - 1),
        };
        Rect::from_x_y_ranges(span, row)
    }

    pub(super) fn tray(self) -> Rangef {
        let left = self.span(NUMBER + self.pegs as f32, SEPARATOR).max;
        Rangef::new(left, left + self.pins.tray_width())
    }

    fn span(self, start: f32, width: f32) -> Rangef {
        Rangef::new(self.left + start * self.unit, self.left + (start + width) * self.unit)
    }
}
