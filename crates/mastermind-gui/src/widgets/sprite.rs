//! One sprite for each kind of cell, wherever it is shown.

use egui::{
    Align2, Color32, Painter, Rect, Response, Role, Sense, Stroke, Ui, Vec2, WidgetInfo, vec2,
};
use mastermind_core::{Cell, Clue, Code, Color, Rules};

use crate::theme::{self, BLACK, HOLE, TRAY, TRAY_HOLE, WHITE};

/// What a peg shows.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum PegStyle {
    ColorAndDigit,
    Color,
    Digit,
}

impl PegStyle {
    /// A game of digits always shows them, and no colors.
    pub(crate) fn new(rules: Rules, with_digits: bool) -> Self {
        match (rules.is_digit_game(), with_digits) {
            (true, _) => Self::Digit,
            (false, true) => Self::ColorAndDigit,
            (false, false) => Self::Color,
        }
    }

    /// Paints a cell that fills `area` once it is fully `grown`.
    pub(super) fn paint(
        self,
        painter: &Painter,
        area: Rect,
        cell: Cell,
        in_tray: bool,
        grown: f32,
    ) {
        let (center, size) = (area.center(), area.size().min_elem());
        if grown < 1.0 {
            self.paint(painter, area, Cell::Empty, in_tray, 1.0);
        }
        match cell {
            Cell::Empty if in_tray => _ = painter.circle_filled(center, size * 0.13, TRAY_HOLE),
            Cell::Empty => _ = painter.circle_filled(center, size * 0.19, HOLE),
            Cell::Black => _ = painter.circle_filled(center, size * 0.38 * grown, BLACK),
            Cell::White => _ = painter.circle_filled(center, size * 0.38 * grown, WHITE),
            Cell::Separator => {
                painter.vline(center.x, area.y_range().expand(0.5), Stroke::new(3.0, WHITE));
            }
            Cell::Peg(color) => {
                let (paint, ink) =
                    theme::peg_colors(if self == Self::Digit { Color::Silver } else { color });
                let radius = size * 0.41 * grown;
                painter.circle_filled(
                    center + vec2(0.0, size * 0.03),
                    radius,
                    Color32::from_black_alpha(60),
                );
                painter.circle_filled(center, radius, paint.lerp_to_gamma(WHITE, 0.22));
                painter.circle_filled(center + vec2(0.0, radius * 0.03), radius * 0.94, paint);
                if self != Self::Color && grown > 0.5 {
                    let font = theme::bold((size * 0.42).round().max(12.0));
                    painter.text(center, Align2::CENTER_CENTER, color.digit(), font, ink);
                }
            }
        }
    }

    /// What a screen reader calls a peg.
    pub(super) fn name(self, color: Color) -> String {
        if self == Self::Digit { color.digit().to_string() } else { color.name().to_owned() }
    }

    pub(super) fn names(self, pegs: impl Iterator<Item = Color>) -> String {
        pegs.map(|color| self.name(color)).collect::<Vec<_>>().join(", ")
    }
}

/// A code as a row of pegs, each at most `size` wide. Screen readers hear `title`, then the colors.
pub(crate) fn code(ui: &mut Ui, style: PegStyle, title: &str, code: Code, size: f32) -> Response {
    let size = size.min(ui.max_rect().width() / code.pegs().len() as f32);
    let (area, response) =
        ui.allocate_exact_size(vec2(size * code.pegs().len() as f32, size), Sense::hover());
    response.widget_info(|| {
        WidgetInfo::labeled(
            Role::Image,
            true,
            format!("{title}: {}", style.names(code.pegs().iter().copied())),
        )
    });
    for (place, &color) in code.pegs().iter().enumerate() {
        let cell =
            Rect::from_min_size(area.min + vec2(size * place as f32, 0.0), Vec2::splat(size));
        style.paint(ui.painter(), cell, Cell::Peg(color), false, 1.0);
    }
    response
}

/// A guess followed by its pins.
pub(crate) fn example(ui: &mut Ui, clue: Clue, size: f32) {
    let style = PegStyle::ColorAndDigit;
    code(ui, style, "Guess", clue.guess, size);
    let (pin, pegs) = (size * 0.6, clue.guess.pegs().len());
    let (tray, response) =
        ui.allocate_exact_size(vec2(pin * (pegs as f32 + 0.5), size * 0.85), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Image, true, clue.pins));
    ui.painter().rect_filled(tray, 8, TRAY);
    for (place, cell) in Cell::tray(clue.pins, pegs).enumerate() {
        let center = tray.left_center() + vec2(pin * (place as f32 + 0.75), 0.0);
        style.paint(
            ui.painter(),
            Rect::from_center_size(center, Vec2::splat(pin)),
            cell,
            true,
            1.0,
        );
    }
}
