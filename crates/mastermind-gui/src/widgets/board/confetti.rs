//! The moment of a win.

use std::f32::consts::{PI, TAU};

use egui::{Rect, Shape, Stroke, Ui, Vec2, vec2};
use mastermind_core::Look;

use crate::theme;

pub(crate) const SECONDS: f64 = 1.5;
const PIECES: usize = 72;
const LOOKS: [Look; 6] =
    [Look::Yellow, Look::Turquoise, Look::Pink, Look::Orange, Look::Blue, Look::White];

/// Throws confetti up from the winning `row`. `time` runs from 0 to 1.
pub(super) fn paint(ui: &Ui, board: Rect, row: Rect, time: f32) {
    let painter = ui.painter().with_clip_rect(board);
    for piece in 0..PIECES {
        // Multiples of an irrational number scatter evenly, and the same way in every frame.
        let scatter = |root: f32| (piece as f32 * root.sqrt()).fract();
        let start = row.lerp_inside(vec2(scatter(2.0), 0.5));
        let speed =
            Vec2::angled(-PI * (0.08 + 0.84 * scatter(3.0))) * (70.0 + 190.0 * scatter(5.0));
        let center = start + speed * (1.0 - (-5.0 * time).exp()) + vec2(0.0, 260.0 * time * time);
        let half = 4.5 * Vec2::angled(TAU * (scatter(7.0) + 2.0 * time * (scatter(11.0) - 0.5)));
        let (paint, _) = theme::peg_colors(Some(LOOKS[piece % LOOKS.len()]));
        let stroke = Stroke::new(4.5, paint.gamma_multiply((3.0 - 3.0 * time).min(1.0)));
        painter.add(Shape::line_segment([center - half, center + half], stroke));
    }
}
