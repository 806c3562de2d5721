//! A line or two below the rows in use.

use std::sync::Arc;

use egui::{Align2, Galley, Pos2, Ui, Vec2, vec2};

use super::describe;
use crate::theme::{self, CITED_EDGE, HOLE, WHITE};

const PADDING: Vec2 = vec2(14.0, 9.0);
const GAP: f32 = 7.0;

#[derive(Clone, PartialEq)]
pub(crate) enum Caption {
    Tip(String),
    Warning(String),
}

/// A caption that is laid out.
pub(super) struct Bubble(Arc<Galley>);

impl Bubble {
    pub(super) fn new(ui: &Ui, caption: &Caption, board_width: f32) -> Self {
        let (text, ink) = match caption {
            Caption::Tip(text) => (text, WHITE),
            Caption::Warning(text) => (text, CITED_EDGE),
        };
        let width = board_width.min(430.0) - 2.0 * (PADDING.x + GAP);
        Self(ui.painter().layout(text.clone(), theme::regular(14.0), ink, width))
    }

    /// With the gaps above and below.
    pub(super) fn height(&self) -> f32 {
        self.0.size().y + 2.0 * (PADDING.y + GAP)
    }

    pub(super) fn show(self, ui: &Ui, top: Pos2) {
        let size = self.0.size() + 2.0 * PADDING;
        let area = Align2::CENTER_TOP.anchor_size(top + vec2(0.0, GAP), size);
        describe(ui, area, "caption", || self.0.text().to_owned());
        ui.painter().rect_filled(area, 12, HOLE);
        ui.painter().galley(area.min + PADDING, self.0, WHITE);
    }
}
