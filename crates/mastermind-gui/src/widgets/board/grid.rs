//! Where the cells of a row go.

use egui::{Rangef, Rect};

// Widths, as shares of a peg's.
const NUMBER: f32 = 1.1;
const SEPARATOR: f32 = 0.45;
const PIN: f32 = 0.54;
const TRAY_PADDING: f32 = 0.3;
/// Even two pins leave room for the verdict above them.
const MIN_TRAY: f32 = 2.4;
const MARGIN: f32 = 0.3;

#[derive(Clone, Copy)]
pub(super) struct Grid {
    pegs: usize,
    left: f32,
    /// The width of a peg's cell.
    unit: f32,
    pub(super) row_height: f32,
}

impl Grid {
    /// The largest grid that fits `area`, unless its rows would be too small to use.
    pub(super) fn new(area: Rect, pegs: usize, rows: usize) -> Self {
        let grid = Self { pegs, left: 0.0, unit: 1.0, row_height: 0.0 };
        let units = grid.tray().max + 2.0 * MARGIN;
        let unit = (area.width() / units).min(56.0);
        let row_height = (area.height() / (rows + 1) as f32).max(32.0).min(unit + 4.0).floor();
        Self { left: area.center().x - unit * (units / 2.0 - MARGIN), unit, row_height, ..grid }
    }

    pub(super) fn number(self, row: Rangef) -> Rect {
        Rect::from_x_y_ranges(self.span(0.0, NUMBER), row)
    }

    /// The number and the pegs.
    pub(super) fn guess(self, row: Rangef) -> Rect {
        Rect::from_x_y_ranges(self.span(0.0, NUMBER + self.pegs as f32 + 0.08), row)
    }

    /// The cell in a column of the board matrix.
    pub(super) fn cell(self, row: Rangef, column: usize) -> Rect {
        let span = match column.checked_sub(self.pegs) {
            None => self.span(NUMBER + column as f32, 1.0),
            Some(0) => self.span(NUMBER + self.pegs as f32 + 0.1, SEPARATOR - 0.1),
            Some(pin) => {
                let left = self.tray().center()
                    + PIN * self.unit * (pin as f32 - 1.0 - self.pegs as f32 / 2.0);
                Rangef::new(left, left + PIN * self.unit)
            }
        };
        Rect::from_x_y_ranges(span, row)
    }

    pub(super) fn tray(self) -> Rangef {
        let pegs = self.pegs as f32;
        self.span(NUMBER + pegs + SEPARATOR, (PIN * pegs + TRAY_PADDING).max(MIN_TRAY))
    }

    fn span(self, start: f32, width: f32) -> Rangef {
        Rangef::new(self.left + start * self.unit, self.left + (start + width) * self.unit)
    }
}
