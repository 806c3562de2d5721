//! The grid of holes by colors: the player's notes, or what the rows leave open.

use egui::{Align2, CursorIcon, Id, Rect, Role, Sense, Stroke, Ui, Vec2, WidgetInfo, pos2, vec2};
use mastermind_core::{Cell, Color, Fact, Note, Notes, Rules};

use super::PegStyle;
use super::motion::Motion;
use crate::layout::{is_narrow, is_touch};
use crate::theme::{self, shades};

/// A color in a hole.
#[derive(Clone, Copy)]
pub(crate) struct NoteCell {
    pub(crate) hole: usize,
    pub(crate) color: Color,
}

struct Grid {
    id: Id,
    area: Rect,
    cell: Vec2,
    label_width: f32,
}

impl Grid {
    /// Takes the room, and names the holes.
    fn new(ui: &mut Ui, rules: Rules, line: f32) -> Self {
        let (width, colors) = (ui.available_width(), rules.colors().len() as f32);
        let has_words = width >= 50.0 + 31.0 * colors;
        let label_width = if has_words { 50.0 } else { 16.0 };
        let step = ((width - label_width) / colors).min(48.0);
        let cell = vec2(step, line.min(step + 4.0));
        let (id, area) = ui.allocate_space(vec2(width, cell.y * rules.pegs() as f32));
        let grid = Self { id, area, cell, label_width };
        for hole in 0..rules.pegs() {
            let name = format!("{}{}", if has_words { "Hole " } else { "" }, hole + 1);
            let (at, font) = (grid.line(hole).left_center(), theme::regular(13.0));
            ui.painter().text(at, Align2::LEFT_CENTER, name, font, shades(ui).soft);
        }
        grid
    }

    fn line(&self, hole: usize) -> Rect {
        let top = self.area.top() + self.cell.y * hole as f32;
        Rect::from_x_y_ranges(self.area.x_range(), top..=top + self.cell.y)
    }

    fn cell(&self, hole: usize, color: Color) -> Rect {
        let left = self.area.left() + self.label_width + self.cell.x * color.index() as f32;
        Rect::from_min_size(pos2(left, self.line(hole).top()), self.cell)
    }
}

fn dot(ui: &Ui, area: Rect) {
    ui.painter().circle_filled(area.center(), 2.5, shades(ui).soft.gamma_multiply(0.4));
}

/// The colors that each hole can still have.
pub(crate) fn open_grid(ui: &mut Ui, style: &PegStyle, rules: Rules, open: &[Vec<Color>]) {
    let grid = Grid::new(ui, rules, if is_touch(ui.ctx()) { 28.0 } else { 30.0 });
    for (hole, colors) in open.iter().enumerate() {
        ui.interact(grid.line(hole), grid.id.with(hole), Sense::hover()).widget_info(|| {
            let name = format!("Open in hole {}: {}", hole + 1, style.names(colors));
            WidgetInfo::labeled(Role::Image, true, name)
        });
        for &color in rules.colors() {
            let area = grid.cell(hole, color);
            if colors.contains(&color) {
                style.paint(ui.painter(), area.expand(1.0), Cell::Peg(color), 1.0);
            } else {
                dot(ui, area);
            }
        }
    }
}

/// The player's notes. Returns the cell that was clicked.
pub(crate) fn notes_grid(
    ui: &mut Ui,
    style: &PegStyle,
    rules: Rules,
    notes: &Notes,
) -> Option<NoteCell> {
    let grid = Grid::new(ui, rules, if is_touch(ui.ctx()) { 38.0 } else { 33.0 });
    let mut clicked = None;
    for hole in 0..rules.pegs() {
        for &color in rules.colors() {
            let (area, note) = (grid.cell(hole, color), notes.get(hole, color));
            let id = Id::unique(("note", hole, color.index()));
            let response = ui.interact(area, id, Sense::click());
            response.widget_info(|| {
                let state = match note {
                    Note::Open => "open",
                    Note::Out => "out",
                    Note::Sure => "sure",
                };
                let name = format!("Note on {} in hole {}: {state}", style.name(color), hole + 1);
                WidgetInfo::labeled(Role::Button, true, name)
            });
            let radius = area.size().min_elem() / 2.0;
            // A step changes several notes at once, and the eye should find them.
            let glow = Motion::on_change(ui, id, note).during(ui, 0.4).map(|time| 1.0 - time);
            if let Some(glow) = glow.or(response.hovered().then_some(0.5)) {
                let light = shades(ui).accent.gamma_multiply(0.5 * glow);
                ui.painter().circle_filled(area.center(), radius, light);
            }
            match note {
                Note::Open if !notes.holds(Fact::NotIn { color, hole }, rules) => {
                    style.paint_faint(ui, area, color);
                }
                Note::Open | Note::Out => dot(ui, area),
                Note::Sure => {
                    style.paint(ui.painter(), area.shrink(1.0), Cell::Peg(color), 1.0);
                    let ring = Stroke::new(1.5, shades(ui).text);
                    ui.painter().circle_stroke(area.center(), radius - 1.5, ring);
                }
            }
            if response.on_hover_cursor(CursorIcon::PointingHand).clicked() {
                clicked = Some(NoteCell { hole, color });
            }
        }
    }
    counts(ui, &grid, style, rules, notes);
    clicked
}

/// Below each color, how many pegs of it the notes allow, where they say.
fn counts(ui: &mut Ui, grid: &Grid, style: &PegStyle, rules: Rules, notes: &Notes) {
    let count = |&color: &Color| {
        let text = match (notes.least(color), notes.noted_most(color)) {
            (0, None) => return None,
            (least, None) if rules.repeats() => format!("{least}+"),
            (least, Some(most)) if least < most => format!("{least}–{most}"),
            (least, _) => least.to_string(),
        };
        Some((color, text))
    };
    let counts: Vec<_> = rules.colors().iter().filter_map(count).collect();
    if counts.is_empty() && !notes.is_empty() && is_narrow(ui) {
        return;
    }
    ui.add_space(-ui.spacing().item_spacing.y);
    let (id, line) = ui.allocate_space(vec2(grid.area.width(), 18.0));
    let write = |at, anchor, text: &str, ink| {
        ui.painter().text(at, anchor, text, theme::regular(12.5), ink)
    };
    if notes.is_empty() {
        let verb = if is_touch(ui.ctx()) { "Tap" } else { "Click" };
        let hint = format!("{verb} once to cross out, twice for sure.");
        write(line.left_center(), Align2::LEFT_CENTER, &hint, shades(ui).soft);
    } else if !counts.is_empty() {
        let name = if grid.label_width > 40.0 { "Count" } else { "#" };
        write(line.left_center(), Align2::LEFT_CENTER, name, shades(ui).soft);
    }
    for (color, text) in counts {
        let at = pos2(grid.cell(0, color).center().x, line.center().y);
        let area = write(at, Align2::CENTER_CENTER, &text, shades(ui).text);
        ui.interact(area, id.with(color.index()), Sense::hover()).widget_info(|| {
            WidgetInfo::labeled(
                Role::Image,
                true,
                format!("Count of {}: {text}", style.name(color)),
            )
        });
    }
}
