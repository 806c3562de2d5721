//! The review of a game: its summary, a line for each move, and a chart.

use egui::{Align2, Rect, Role, Sense, Ui, UiBuilder, WidgetInfo, pos2, vec2};
use mastermind_app::{Job, coach};
use mastermind_core::{Game, Position};
use mastermind_solver::{Contradiction, Move, Review, review};

use super::in_background;
use crate::theme::{self, shades};
use crate::widgets::{PegStyle, code, line_chart, soft, working};

const LINE: f32 = 28.0;

/// Starts its work when it is first shown.
#[derive(Default)]
pub(super) struct ReviewPanel(Option<Job<Result<Review, Contradiction>>>);

impl ReviewPanel {
    pub(super) fn show(&mut self, ui: &mut Ui, game: &Game, style: PegStyle) {
        let job = self.0.get_or_insert_with(|| {
            let position = Position::from(game);
            in_background(ui, move |monitor| review(&position, monitor))
        });
        // The clues of a real game never contradict each other.
        let Some(Ok(review)) = job.poll() else { return working(ui) };
        ui.label(coach::summary(review)).on_hover_text(coach::REVIEW_KEY.join("\n"));
        let Some(first) = review.moves.first() else { return };
        let title = format!("{} was", coach::better_guess_title(review));
        let columns = Columns::new(ui.available_width(), first.after, game.rules().pegs(), title);
        ui.scope(|ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            columns.heading(ui);
            review
                .moves
                .iter()
                .zip(1..)
                .for_each(|(played, turn)| columns.line(ui, turn, played, style));
        });
        let counts: Vec<usize> = [first.before]
            .into_iter()
            .chain(review.moves.iter().map(|played| played.after))
            .collect();
        line_chart(ui, "Codes left after each guess", &counts);
        coach::ungraded(review).for_each(|note| _ = soft(ui, note));
        soft(ui, coach::REVIEW_KEY.join("\n"));
    }
}

/// The columns of the table, as distances from its left edge.
struct Columns {
    /// The right edges of the codes left, the loss and the luck.
    figures: [f32; 3],
    /// The left edge of the best guess, unless it needs a line of its own.
    best: Option<f32>,
    best_title: String,
}

impl Columns {
    fn new(width: f32, most_left: usize, pegs: usize, best_title: String) -> Self {
        let left = 108.0 + 8.5 * most_left.to_string().len().max(3) as f32;
        let best = Some(left + 98.0).filter(|best| best + 22.0 * pegs as f32 <= width);
        let spare = (width - best.map_or(left + 88.0, |best| best + 24.0 * pegs as f32))
            .clamp(0.0, 90.0)
            / 3.0;
        Self {
            figures: [left + spare, left + 40.0 + 2.0 * spare, left + 88.0 + 3.0 * spare],
            best: best.map(|best| best + 3.0 * spare),
            best_title,
        }
    }

    fn heading(&self, ui: &mut Ui) {
        let (_, area) = ui.allocate_space(vec2(ui.available_width(), 22.0));
        let write = |x, anchor, text| {
            ui.painter().text(
                area.left_center() + vec2(x, 0.0),
                anchor,
                text,
                theme::regular(12.0),
                shades(ui).soft,
            )
        };
        write(0.0, Align2::LEFT_CENTER, "Move");
        for (x, name) in self.figures.into_iter().zip(["Left", "Lost", "Luck"]) {
            write(x, Align2::RIGHT_CENTER, name);
        }
        self.best.map(|x| write(x + 2.0, Align2::LEFT_CENTER, &self.best_title));
    }

    fn line(&self, ui: &mut Ui, turn: usize, played: &Move, style: PegStyle) {
        let better = coach::better_guess(played);
        let lines = if better.is_some() && self.best.is_none() { 2.0 } else { 1.0 };
        let (area, response) =
            ui.allocate_exact_size(vec2(ui.available_width(), LINE * lines), Sense::hover());
        let [lost, luck, verdict] = coach::grade(played);
        let Move { before, after, .. } = *played;
        response.widget_info(|| {
            WidgetInfo::labeled(
                Role::Image,
                true,
                format!(
                    "Move {turn}: {verdict}; {before} codes to {after}; lost {lost}; luck {luck}"
                ),
            )
        });
        let (painter, shades) = (ui.painter().clone(), shades(ui));
        let at = |x: f32, line: f32| pos2(area.left() + x, area.top() + LINE * (line + 0.5));
        let (paint, ink) = theme::verdict_colors(played.grade.ok().map(|grade| grade.verdict()));
        // Square, so that it is not taken for a peg.
        painter.rect_filled(Rect::from_center_size(at(10.0, 0.0), vec2(20.0, 18.0)), 4, paint);
        painter.text(at(10.0, 0.0), Align2::CENTER_CENTER, turn, theme::bold(11.5), ink);
        painter.text(
            at(27.0, 0.0),
            Align2::LEFT_CENTER,
            &verdict,
            theme::regular(13.5),
            shades.text,
        );
        for (x, figure) in self.figures.into_iter().zip([after.to_string(), lost, luck]) {
            painter.text(
                at(x, 0.0),
                Align2::RIGHT_CENTER,
                figure,
                theme::regular(13.5),
                shades.text,
            );
        }
        let note = |at, text| {
            painter.text(at, Align2::LEFT_CENTER, text, theme::regular(13.0), shades.soft)
        };
        let start = match (better, self.best) {
            (None, Some(x)) => note(at(x + 2.0, 0.0), "yours").min,
            (None, None) => return,
            (Some(_), Some(x)) => at(x, 0.0),
            (Some(_), None) => {
                note(at(27.0, 1.0), &self.best_title).right_center() + vec2(8.0, 0.0)
            }
        };
        let room = Rect::from_min_max(start - vec2(0.0, 12.0), pos2(area.right(), start.y + 12.0));
        better.map(|best| {
            code(
                &mut ui.new_child(UiBuilder::new().max_rect(room)),
                style,
                &self.best_title,
                best,
                24.0,
            )
        });
    }
}
