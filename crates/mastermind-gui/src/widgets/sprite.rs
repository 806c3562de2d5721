//! One sprite for each kind of cell, wherever it is shown.

use egui::{
    Align2, Color32, CursorIcon, Painter, Rangef, Rect, Response, Role, Sense, Stroke, Ui, Vec2,
    WidgetInfo, vec2,
};
use mastermind_core::{Cell, Clue, Code, Color, Look, Palette, Rules};

use crate::layout::is_touch;
use crate::theme::{self, BLACK, HOLE, TRAY, TRAY_HOLE, WHITE, shades};

/// How pegs look, and what they are called.
#[derive(Clone)]
pub(crate) struct PegStyle {
    palette: Palette,
    colors: &'static [Color],
    with_symbols: bool,
}

impl PegStyle {
    pub(crate) fn new(palette: &Palette, rules: Rules, with_symbols: bool) -> Self {
        Self { palette: palette.under(rules), colors: rules.colors(), with_symbols }
    }

    /// Paints a cell among the pegs. It fills `area` once it is fully `grown`.
    pub(super) fn paint(&self, painter: &Painter, area: Rect, cell: Cell, grown: f32) {
        let (center, size) = (area.center(), area.size().min_elem());
        if cell == Cell::Empty || grown < 1.0 {
            painter.circle_filled(center, size * 0.17, HOLE);
        }
        let Cell::Peg(color) = cell else { return };
        let look = self.palette.look(color);
        let ((paint, ink), radius) = (theme::peg_colors(look), size * 0.4 * grown);
        let shadow = Color32::from_black_alpha(50);
        painter.circle_filled(center + vec2(0.0, size * 0.025), radius + 0.3, shadow);
        painter.circle_filled(center, radius, paint);
        // Pins are bare discs. A peg of a pin's color always has a rim and a symbol.
        let is_like_a_pin = matches!(look, Some(Look::White | Look::Black));
        if is_like_a_pin {
            let rim = Stroke::new((radius * 0.12).max(1.0), paint.lerp_to_gamma(ink, 0.45));
            painter.circle_stroke(center, radius - rim.width, rim);
        }
        if (self.with_symbols || look.is_none() || is_like_a_pin) && grown > 0.5 {
            self.symbol(painter, area, color, ink);
        }
    }

    /// Paints a peg that is only a possibility.
    pub(super) fn paint_faint(&self, ui: &Ui, area: Rect, color: Color) {
        let (paint, _) = theme::peg_colors(self.palette.look(color));
        let (radius, card) = (area.size().min_elem() * 0.38, shades(ui).card);
        let edge = Stroke::new(1.3, paint.lerp_to_gamma(shades(ui).soft, 0.35));
        ui.painter().circle(area.center(), radius, card.lerp_to_gamma(paint, 0.25), edge);
        self.symbol(ui.painter(), area.shrink(2.0), color, shades(ui).text);
    }

    fn symbol(&self, painter: &Painter, area: Rect, color: Color, ink: Color32) {
        let font = theme::semibold((area.size().min_elem() * 0.42).round().max(10.0));
        painter.text(area.center(), Align2::CENTER_CENTER, self.palette.symbol(color), font, ink);
    }

    /// The digit key for a color: the digit that its peg bears, or else its place.
    pub(crate) fn key(&self, color: Color) -> char {
        let symbol = |color| self.palette.symbol(color);
        let bears_digits = self.colors.iter().all(|&color| symbol(color).is_ascii_digit());
        if bears_digits { symbol(color) } else { color.digit() }
    }

    pub(crate) fn color_of_key(&self, digit: char) -> Option<Color> {
        self.colors.iter().copied().find(|&color| self.key(color) == digit)
    }

    /// What a screen reader calls a peg.
    pub(crate) fn name(&self, color: Color) -> &str {
        self.palette.name(color)
    }

    pub(crate) fn names(&self, pegs: &[Color]) -> String {
        pegs.iter().map(|&color| self.name(color)).collect::<Vec<_>>().join(", ")
    }

    fn paint_code(&self, painter: &Painter, area: Rect, code: Code) {
        let step = area.width() / code.pegs().len() as f32;
        for (place, &color) in code.pegs().iter().enumerate() {
            let center = area.left_center() + vec2(step * (place as f32 + 0.5), 0.0);
            let cell = Rect::from_center_size(center, Vec2::splat(step * 1.1));
            self.paint(painter, cell, Cell::Peg(color), 1.0);
        }
    }
}

/// The holes for a row's pins. They lie in two lines, so that none seems to belong to a peg.
#[derive(Clone, Copy)]
pub(super) struct PinHoles {
    pub(super) count: usize,
    /// The distance from one to the next.
    pub(super) step: f32,
}

impl PinHoles {
    pub(super) fn tray_width(self) -> f32 {
        self.step * (self.count.div_ceil(2) as f32 + 0.9)
    }

    /// Where a hole is within its row's part of the tray.
    pub(super) fn hole(self, tray: Rangef, row: Rangef, index: usize) -> Rect {
        let upper = self.count.div_ceil(2);
        let (line, place, in_line) =
            if index < upper { (-0.5, index, upper) } else { (0.5, index - upper, self.count / 2) };
        let offset = vec2(place as f32 + 0.5 - in_line as f32 / 2.0, line) * self.step;
        Rect::from_center_size(
            Rect::from_x_y_ranges(tray, row).center() + offset,
            Vec2::splat(self.step),
        )
    }
}

/// Paints a cell in the tray.
pub(super) fn paint_pin(painter: &Painter, area: Rect, cell: Cell, grown: f32) {
    if cell == Cell::Empty || grown < 1.0 {
        painter.circle_filled(area.center(), area.width() * 0.15, TRAY_HOLE);
    }
    let paint = match cell {
        Cell::Black => BLACK,
        Cell::White => WHITE,
        _ => return,
    };
    painter.circle_filled(area.center(), area.width() * 0.43 * grown, paint);
}

/// A code as a row of pegs, each at most `size` wide. Screen readers hear `title`, then the colors.
pub(crate) fn code(ui: &mut Ui, style: &PegStyle, title: &str, code: Code, size: f32) -> Response {
    let pegs = code.pegs().len() as f32;
    let size = size.min(ui.max_rect().width() / pegs);
    let (area, response) = ui.allocate_exact_size(vec2(size * pegs, size), Sense::hover());
    response.widget_info(|| {
        WidgetInfo::labeled(Role::Image, true, format!("{title}: {}", style.names(code.pegs())))
    });
    style.paint_code(ui.painter(), area, code);
    response
}

/// Codes in columns, of which only those in view cost anything. Returns the one that was clicked,
/// if they are `clickable`.
pub(crate) fn code_list(
    ui: &mut Ui,
    style: &PegStyle,
    codes: &[Code],
    clickable: bool,
) -> Option<Code> {
    let pegs_width = 23.0 * codes.first()?.pegs().len() as f32;
    let columns = ((ui.available_width() / (pegs_width + 12.0)) as usize).max(1);
    let height = if clickable && is_touch(ui.ctx()) { 44.0 } else { 32.0 };
    let size = vec2(ui.available_width() / columns as f32, height);
    let (id, all) =
        ui.allocate_space(size * vec2(columns as f32, codes.len().div_ceil(columns) as f32));
    // One line more on each side lets the focus move on.
    let line_at = |y: f32| ((y - all.top()) / height).max(0.0) as usize;
    let first = line_at(ui.clip_rect().top() - height) * columns;
    let end = (line_at(ui.clip_rect().bottom()) + 2) * columns;
    let mut clicked = None;
    for (index, &code) in codes.iter().enumerate().take(end).skip(first) {
        let place = vec2((index % columns) as f32, (index / columns) as f32);
        let area = Rect::from_min_size(all.min + size * place, size);
        let (sense, role) =
            if clickable { (Sense::click(), Role::Button) } else { (Sense::hover(), Role::Image) };
        let response = ui.interact(area, id.with(index), sense);
        response.widget_info(|| {
            WidgetInfo::labeled(role, true, format!("Fits: {}", style.names(code.pegs())))
        });
        if clickable && response.hovered() {
            ui.painter().rect_filled(area, 8, shades(ui).hover);
            ui.ctx().set_cursor_icon(CursorIcon::PointingHand);
        }
        let pegs = Rect::from_center_size(area.center(), vec2(pegs_width, height));
        style.paint_code(ui.painter(), pegs, code);
        clicked = clicked.or(response.clicked().then_some(code));
    }
    clicked
}

/// A guess followed by its pins.
pub(crate) fn example(ui: &mut Ui, style: &PegStyle, clue: Clue, size: f32) {
    code(ui, style, "Guess", clue.guess, size);
    let holes = PinHoles { count: clue.guess.pegs().len(), step: size * 0.42 };
    let (tray, response) = ui.allocate_exact_size(vec2(holes.tray_width(), size), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Image, true, clue.pins));
    ui.painter().rect_filled(tray, 8, TRAY);
    for (index, cell) in Cell::tray(clue.pins, holes.count).enumerate() {
        paint_pin(ui.painter(), holes.hole(tray.x_range(), tray.y_range(), index), cell, 1.0);
    }
}
