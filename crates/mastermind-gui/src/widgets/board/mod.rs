//! The board: the secret, the matrix from core, and the row being filled.

mod active;
mod grid;

use egui::{
    Align2, CursorIcon, Rangef, Rect, Role, ScrollArea, Sense, Stroke, StrokeKind, Theme, Ui,
    UiBuilder, WidgetInfo, vec2,
};
use mastermind_core::{Board, Cell, Clue, Code, Game, Rules};

pub(super) use self::active::Carried;
use self::grid::Grid;
use super::PegStyle;
use super::motion::Motion;
use crate::draft::{Draft, Edit};
use crate::theme::{self, BOARD, BOARD_TEXT, HOLE, SUSPECT_EDGE, TRAY, WHITE};

/// What the player did on the board.
pub(crate) enum Touch {
    Edit(Edit),
    /// Clicked the number or the pins of a played row.
    Row(usize),
    /// Clicked a pin hole of the active row.
    Pin(usize),
}

pub(crate) struct BoardView<'a> {
    pub(crate) rules: Rules,
    pub(crate) matrix: Board,
    pub(crate) clues: &'a [Clue],
    pub(crate) style: PegStyle,
    /// The secret and the verdict, once they are known.
    pub(crate) ending: Option<(Code, String)>,
    /// The row that takes input.
    pub(crate) active: Option<(usize, &'a Draft)>,
    /// Its pins, where the player gives them.
    pub(crate) pins: Option<&'a [Cell]>,
    /// What a click on a played row does, if anything.
    pub(crate) row_action: Option<&'a str>,
    pub(crate) suspects: Vec<usize>,
}

impl<'a> BoardView<'a> {
    /// A game, with no input.
    pub(crate) fn of(game: &'a Game, style: PegStyle) -> Self {
        let ending = game.revealed_secret().zip(game.outcome().map(|outcome| outcome.to_string()));
        let (rules, matrix, clues) = (game.rules(), game.board(), game.clues());
        Self {
            rules,
            matrix,
            clues,
            style,
            ending,
            active: None,
            pins: None,
            row_action: None,
            suspects: Vec::new(),
        }
    }

    pub(crate) fn show(&self, ui: &mut Ui, area: Rect) -> Option<Touch> {
        ui.painter().rect_filled(area, 16, BOARD);
        let rows = self.matrix.rows().len().max(self.active.map_or(0, |(row, _)| row + 1));
        let inside = area.shrink2(vec2(0.0, 10.0));
        let grid = Grid::new(inside.with_min_y(inside.top() + 4.0), self.rules.pegs(), rows);
        let spare = inside.height() - 4.0 - grid.row_height * (rows + 1) as f32;
        let top = inside.top() + spare.max(0.0) / 2.0;
        self.secret(ui, grid, Rangef::new(top, top + grid.row_height));

        let body = inside.with_min_y(top + grid.row_height + 4.0);
        let tray = Rect::from_x_y_ranges(grid.tray(), body.y_range())
            .with_max_y(body.bottom() - spare.max(0.0) / 2.0);
        ui.painter().rect_filled(tray, 10, TRAY);
        let mut ui =
            ui.new_child(UiBuilder::new().id_salt("board").max_rect(body.shrink2(vec2(3.0, 0.0))));
        // The scroll bar lies on the board, which is dark in both themes.
        ui.style_mut().visuals = ui.ctx().style_of(Theme::Dark).visuals.clone();
        let scrolled = ScrollArea::vertical()
            .auto_shrink(false)
            .min_scrolled_height(0.0)
            .show(&mut ui, |ui| self.rows(ui, grid, rows, area));
        scrolled.inner
    }

    fn secret(&self, ui: &Ui, grid: Grid, row: Rangef) {
        let painter = ui.painter();
        painter.text(
            grid.number(row).center(),
            Align2::CENTER_CENTER,
            "Code",
            theme::regular((grid.number(row).width() * 0.36).min(12.0).floor()),
            BOARD_TEXT,
        );
        let reveal = Motion::on_change(ui, ui.scope_id().with("secret"), self.ending.is_some());
        for place in 0..self.rules.pegs() {
            let cell = grid.cell(row, place);
            let size = cell.size().min_elem();
            painter.circle_filled(cell.center(), size * 0.39, HOLE);
            painter.text(
                cell.center(),
                Align2::CENTER_CENTER,
                "?",
                theme::bold((size * 0.4).round()),
                BOARD_TEXT,
            );
            if let Some((secret, _)) = self.ending {
                self.style.paint(
                    painter,
                    cell,
                    Cell::Peg(secret.pegs()[place]),
                    false,
                    reveal.progress(ui, 2 * place),
                );
            }
        }
        let colors =
            self.ending.as_ref().map(|(secret, _)| self.style.names(secret.pegs().iter().copied()));
        let name = format!("Secret: {}", colors.as_deref().unwrap_or("covered"));
        describe(ui, grid.guess(row), "secret", || name.clone());
        if let Some((_, verdict)) = &self.ending {
            let area = Rect::from_x_y_ranges(grid.tray(), row);
            painter.text(
                area.center(),
                Align2::CENTER_CENTER,
                verdict,
                theme::bold((area.width() / 7.0).min(17.0).floor()),
                WHITE,
            );
            describe(ui, area, "verdict", || verdict.clone());
        }
    }

    fn rows(&self, ui: &mut Ui, grid: Grid, count: usize, board: Rect) -> Option<Touch> {
        let (_, all) =
            ui.allocate_space(vec2(ui.available_width(), grid.row_height * count as f32));
        let span = |index: usize| {
            Rangef::new(
                all.top() + grid.row_height * index as f32,
                all.top() + grid.row_height * (index + 1) as f32,
            )
        };
        let arriving = Motion::on_change(ui, ui.scope_id().with("pins"), self.clues.len());
        let mut touch = None;
        let mut matrix = self.matrix.rows();
        for index in 0..count {
            let (row, cells) = (span(index), matrix.next().unwrap_or_default());
            let motion = if index + 1 == self.clues.len() { arriving } else { Motion::STILL };
            touch = touch.or(match self.active {
                Some((active, draft)) if active == index => {
                    self.active_row(ui, grid, row, draft, board)
                }
                _ => self.matrix_row(ui, grid, row, index, cells, motion),
            });
            let number = grid.number(row).center();
            ui.painter().text(
                number,
                Align2::CENTER_CENTER,
                index + 1,
                theme::regular(13.0),
                BOARD_TEXT,
            );
        }
        // Follow the row in use, but let the player scroll away until something changes.
        let in_use = self.active.map_or(self.clues.len().saturating_sub(1), |(row, _)| row);
        let state = (in_use, board, self.active.map(|(_, draft)| draft.holes().to_vec()));
        let id = ui.scope_id().with("followed");
        if ui.data(|data| data.get_temp(id)).as_ref() != Some(&state) {
            ui.scroll_to_rect(Rect::from_x_y_ranges(all.x_range(), span(in_use)), None);
            ui.data_mut(|data| data.insert_temp(id, state));
        }
        touch
    }

    fn matrix_row(
        &self,
        ui: &Ui,
        grid: Grid,
        row: Rangef,
        index: usize,
        cells: &[Cell],
        pins: Motion,
    ) -> Option<Touch> {
        let pegs = self.rules.pegs();
        let is_played = index < self.clues.len();
        let action = self.row_action.filter(|_| is_played);
        let whole = grid.guess(row).with_max_x(grid.tray().max);
        let response = ui.interact(
            whole,
            ui.scope_id().with(("row", index)),
            if action.is_some() { Sense::click() } else { Sense::hover() },
        );
        response.widget_info(|| {
            let role = if action.is_some() { Role::Button } else { Role::Image };
            WidgetInfo::labeled(role, true, format!("Row {}: {}", index + 1, self.row_name(cells)))
        });
        let mut touch = response.clicked().then_some(Touch::Row(index));
        if !ui.is_rect_visible(whole) {
            return touch;
        }
        let pill = grid.guess(row).shrink(1.0);
        if let Some(action) = action.filter(|_| response.hovered()) {
            ui.painter().rect_filled(pill, u8::MAX, theme::ACTIVE_ROW);
            response.on_hover_cursor(CursorIcon::PointingHand).on_hover_text_at_pointer(action);
        }
        if self.suspects.contains(&index) {
            ui.painter().rect_stroke(
                pill,
                u8::MAX,
                Stroke::new(2.0, SUSPECT_EDGE),
                StrokeKind::Inside,
            );
        }
        for (column, &cell) in cells.iter().enumerate() {
            let area = grid.cell(row, column);
            let grown = if matches!(cell, Cell::Black | Cell::White) {
                pins.progress(ui, column - pegs - 1)
            } else {
                1.0
            };
            self.style.paint(ui.painter(), area, cell, column > pegs, grown);
            if let Cell::Peg(color) = cell {
                let sense =
                    if self.active.is_some() { Sense::CLICK | Sense::DRAG } else { Sense::hover() };
                let peg = ui.interact(area, ui.scope_id().with(("peg", index, column)), sense);
                peg.widget_info(|| {
                    WidgetInfo::labeled(
                        Role::Image,
                        true,
                        format!(
                            "Peg {} of row {}: {}",
                            column + 1,
                            index + 1,
                            self.style.name(color)
                        ),
                    )
                });
                peg.dnd_set_drag_payload(Carried { color, from: None });
                if peg.clicked() {
                    // Where rows can be corrected, a click anywhere on one opens it.
                    touch = Some(if self.pins.is_some() {
                        Touch::Row(index)
                    } else {
                        Touch::Edit(Edit::Put(column, color))
                    });
                }
            }
        }
        touch
    }

    /// Reads out the cells themselves, so that what is heard is what is drawn.
    fn row_name(&self, cells: &[Cell]) -> String {
        let pegs = self.style.names(
            cells
                .iter()
                .filter_map(|&cell| if let Cell::Peg(color) = cell { Some(color) } else { None }),
        );
        if pegs.is_empty() { "empty".to_owned() } else { format!("{pegs}; {}", Cell::pins(cells)) }
    }
}

/// Names a painted area for screen readers.
fn describe(ui: &Ui, area: Rect, id: &str, name: impl Fn() -> String) {
    ui.interact(area, ui.scope_id().with(("name", id)), Sense::hover())
        .widget_info(|| WidgetInfo::labeled(Role::Image, true, name()));
}
