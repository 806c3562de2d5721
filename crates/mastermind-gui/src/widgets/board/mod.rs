//! The board: the secret, the matrix from core, and the row being filled.

mod active;
mod caption;
mod confetti;
mod follow;
mod grid;
mod row;

use egui::{Align2, Rangef, Rect, Role, Sense, Theme, Ui, UiBuilder, WidgetInfo, pos2, vec2};
use mastermind_core::{Board, Cell, Clue, Code, Game, Rules};
use mastermind_solver::Verdict;

pub(super) use self::active::Carried;
use self::caption::Bubble;
pub(crate) use self::caption::Caption;
pub(crate) use self::confetti::SECONDS as WIN_SECONDS;
use self::follow::{Subject, follow};
use self::grid::{Grid, Needs};
use super::PegStyle;
use super::motion::Motion;
use crate::draft::{Draft, Edit};
use crate::layout::is_narrow;
use crate::theme::{self, BOARD, BOARD_TEXT, HOLE, TRAY, TRAY_HOLE, WHITE};

/// What the player did on the board.
pub(crate) enum Touch {
    Edit(Edit),
    /// Clicked a played row.
    Row(usize),
    /// Clicked a pin hole of the active row.
    Pin(usize),
}

/// A word beside a row.
#[derive(Clone)]
pub(crate) struct Remark {
    pub(crate) word: String,
    /// What colors the word.
    pub(crate) verdict: Option<Verdict>,
}

pub(crate) struct BoardView<'a> {
    pub(crate) rules: Rules,
    pub(crate) clues: &'a [Clue],
    pub(crate) style: &'a PegStyle,
    /// How many rows there are at least.
    pub(crate) rows: usize,
    /// The secret, once it is known.
    pub(crate) secret: Option<Code>,
    /// The row that takes input.
    pub(crate) active: Option<(usize, &'a Draft)>,
    /// Its pins, where the player gives them.
    pub(crate) pins: Option<&'a [Cell]>,
    /// What a click on a played row does, if anything.
    pub(crate) row_action: Option<&'a str>,
    /// The rows that the coach is speaking of.
    pub(crate) cited: &'a [usize],
    /// The row under review. Later rows are dimmed.
    pub(crate) selected: Option<usize>,
    /// A word for each row, or for none.
    pub(crate) remarks: &'a [Option<Remark>],
    pub(crate) caption: Option<Caption>,
}

impl<'a> BoardView<'a> {
    /// A row for each turn, with no input.
    pub(crate) fn new(rules: Rules, clues: &'a [Clue], style: &'a PegStyle) -> Self {
        Self {
            rules,
            clues,
            style,
            rows: rules.turns(),
            secret: None,
            active: None,
            pins: None,
            row_action: None,
            cited: &[],
            selected: None,
            remarks: &[],
            caption: None,
        }
    }

    /// A game that is only looked at. A phone leaves out its empty rows.
    pub(crate) fn finished(ui: &Ui, game: &'a Game, style: &'a PegStyle) -> Self {
        let rows = game.last_turn().filter(|_| !is_narrow(ui)).unwrap_or(1);
        Self { rows, ..Self::new(game.rules(), game.clues(), style) }
    }

    pub(crate) fn show(&self, ui: &mut Ui, area: Rect) -> Option<Touch> {
        ui.painter().rect_filled(area, 16, BOARD);
        let rows_in_use = self.clues.len().max(self.active.map_or(0, |(row, _)| row + 1));
        let (pegs, rows) = (self.rules.pegs(), self.rows.max(rows_in_use));
        let mut inside = area.shrink2(vec2(0.0, 6.0));
        let needs = Needs {
            pegs,
            rows,
            rows_in_use,
            has_remarks: !self.remarks.is_empty(),
            prefers_room: is_narrow(ui),
        };
        let mut grid = Grid::new(inside, &needs);
        let bubble = self.caption.as_ref().map(|caption| Bubble::new(ui, caption, area.width()));
        // A caption may lie over empty rows, but never over one in use.
        if let Some(bubble) = &bubble
            && grid.row_height * (rows_in_use + 1) as f32 + bubble.height() > inside.height()
        {
            inside.max.y -= bubble.height();
            grid = Grid::new(inside, &needs);
        }
        let spare = (inside.height() - grid.row_height * (rows + 1) as f32).max(0.0);
        // A short board hangs from the top, which leaves room for its caption.
        let top = inside.top() + (spare / 2.0).min(12.0);
        self.secret(ui, grid, Rangef::new(top, top + grid.row_height));

        let body = inside.with_min_y(top + grid.row_height);
        let body = body.with_max_y(body.bottom().min(body.top() + grid.row_height * rows as f32));
        ui.painter().rect_filled(Rect::from_x_y_ranges(grid.tray(), body.y_range()), 8, TRAY);
        let builder = UiBuilder::new().id_salt("board").max_rect(body.shrink2(vec2(3.0, 0.0)));
        let mut inner = ui.new_child(builder);
        // The scroll bar lies on the board, which is dark in both themes.
        inner.style_mut().visuals = ui.ctx().style_of(Theme::Dark).visuals.clone();
        let (focus, height) = (self.row_in_focus() as f32, grid.row_height);
        let subject = Subject {
            view: body,
            row: Rangef::new(height * focus, height * (focus + 1.0)),
            holes: self.active.map(|(_, draft)| draft.holes().to_vec()),
        };
        let (touch, end) = follow(&mut inner, subject, |ui| self.rows(ui, grid, &needs, area));

        if let Some(bubble) = bubble {
            let top = end
                .clamp(body.top(), body.bottom().max(body.top()))
                .min(area.bottom() - bubble.height());
            bubble.show(ui, pos2(area.center().x, top));
        }
        let is_won = self.clues.last().is_some_and(|clue| Some(clue.guess) == self.secret);
        let win = Motion::on_change(ui, ui.scope_id().with("win"), is_won);
        if is_won && let Some(time) = win.during(ui, confetti::SECONDS) {
            let last = body.top() + grid.row_height * (self.clues.len() as f32 - 0.5);
            confetti::paint(ui, area, grid.guess(Rangef::point(last.min(body.bottom()))), time);
        }
        touch
    }

    fn row_in_focus(&self) -> usize {
        let active = self.active.map(|(row, _)| row);
        active.or(self.selected).unwrap_or(self.clues.len().saturating_sub(1))
    }

    fn secret(&self, ui: &Ui, grid: Grid, row: Rangef) {
        let painter = ui.painter();
        let reveal = Motion::on_change(ui, ui.scope_id().with("secret"), self.secret.is_some());
        for place in 0..self.rules.pegs() {
            let cell = grid.cell(row, place);
            let size = cell.size().min_elem();
            let grown = self.secret.map_or(0.0, |_| reveal.progress(ui, 2 * place));
            if grown < 1.0 {
                painter.circle_filled(cell.center(), size * 0.39, HOLE);
                let font = theme::semibold((size * 0.4).round());
                painter.text(cell.center(), Align2::CENTER_CENTER, "?", font, BOARD_TEXT);
            }
            if let Some(secret) = self.secret {
                self.style.paint(painter, cell, Cell::Peg(secret.pegs()[place]), grown);
            }
        }
        describe(ui, grid.guess(row), "secret", || {
            let colors = self.secret.map(|secret| self.style.names(secret.pegs()));
            format!("Secret: {}", colors.as_deref().unwrap_or("covered"))
        });
    }

    /// Returns what was touched, and where the rows in use end.
    fn rows(&self, ui: &mut Ui, grid: Grid, needs: &Needs, board: Rect) -> (Option<Touch>, f32) {
        let (count, height) = (needs.rows, grid.row_height);
        let (_, all) = ui.allocate_space(vec2(ui.available_width(), height * count as f32));
        let span = |index: usize| {
            let top = all.top() + height * index as f32;
            Rangef::new(top, top + height)
        };
        let arriving = Motion::on_change(ui, ui.scope_id().with("pins"), self.clues.len());
        let (matrix, blank) = (Board::new(self.rules, self.clues), Board::new(self.rules, &[]));
        let matrix = matrix.rows().chain(blank.rows().next().into_iter().cycle());
        let separator = grid.cell(all.y_range(), self.rules.pegs());
        ui.painter().vline(separator.center().x, all.y_range(), (2.5, WHITE));
        let mut touch = None;
        for (index, cells) in matrix.take(count).enumerate() {
            let row = span(index);
            let motion = if index + 1 == self.clues.len() { arriving } else { Motion::STILL };
            touch = touch.or(match self.active {
                Some((active, draft)) if active == index => {
                    self.active_row(ui, grid, row, draft, board)
                }
                _ => self.matrix_row(ui, grid, row, index, cells, motion),
            });

            if index > 0 {
                ui.painter().hline(grid.tray(), row.min, (1.0, TRAY_HOLE.gamma_multiply(0.6)));
            }
            let (at, font) = (grid.number(row).center(), theme::regular(12.5));
            ui.painter().text(at, Align2::CENTER_CENTER, index + 1, font, BOARD_TEXT);
        }
        (touch, span(needs.rows_in_use).min)
    }
}

/// Names a painted area for screen readers.
fn describe(ui: &Ui, area: Rect, id: &str, name: impl Fn() -> String) {
    ui.interact(area, ui.scope_id().with(("name", id)), Sense::hover())
        .widget_info(|| WidgetInfo::labeled(Role::Image, true, name()));
}
