//! What takes the place of the review's panel: the steps of reasoning, or the codes that fit.

use egui::{Frame, Label, RichText, Role, Sense, Sides, Ui, WidgetInfo};
use mastermind_app::coach::{self, Explanation, Remark};
use mastermind_app::{Codes, Job, Player};
use mastermind_core::{Palette, Position};

use crate::layout::Form;
use crate::theme::{self, shades};
use crate::widgets::{PegStyle, button, code_list, section, soft, warning, working};

pub(super) enum Detail {
    /// The rows of the `chosen` step are highlighted.
    Steps {
        job: Job<Explanation>,
        chosen: usize,
    },
    Codes(Job<Codes>),
}

impl Detail {
    pub(super) fn steps(job: Job<Explanation>) -> Self {
        Self::Steps { job, chosen: 0 }
    }

    pub(super) fn codes(player: &Player, position: &Position, palette: &Palette) -> Self {
        // Enough for the first move of a standard game.
        Self::Codes(player.codes(position, palette, 10 * Remark::MOST_CODES))
    }

    pub(super) fn cited_rows(&self) -> &[usize] {
        let Self::Steps { job, chosen } = self else { return &[] };
        let step = job.result().and_then(|it| it.as_ref().ok()?.reasoning.steps.get(*chosen));
        step.map_or(&[], |step| &step.rows)
    }

    /// Returns whether the player has closed it.
    pub(super) fn show(&mut self, ui: &mut Ui, style: &PegStyle) -> bool {
        let title = if let Self::Codes(_) = self { "Codes that fit" } else { "Step by step" };
        // A small screen has its way back in the footer.
        let back =
            |ui: &mut Ui| Form::of(ui.ctx()) == Form::Wide && button(ui, "Close", "Esc").clicked();
        let title = RichText::new(title).font(theme::semibold(17.0));
        let (_, is_closed) = Sides::new().height(32.0).show(ui, |ui| ui.label(title), back);
        let shown = match self {
            Self::Steps { job, chosen } => {
                job.poll().map(|it| it.as_ref().map(|explanation| steps(ui, explanation, chosen)))
            }
            Self::Codes(job) => job.poll().map(|it| it.as_ref().map(|it| codes(ui, it, style))),
        };
        match shown {
            Some(Ok(())) => {}
            Some(Err(failure)) => _ = warning(ui, failure.to_string()),
            None => working(ui),
        }
        is_closed
    }
}

fn steps(ui: &mut Ui, explanation: &Explanation, chosen: &mut usize) {
    for (index, text) in explanation.texts.iter().enumerate() {
        let edge = if index == *chosen { shades(ui).warning } else { shades(ui).page };
        let frame = Frame::new().fill(shades(ui).page).stroke((1.5, edge)).corner_radius(12);
        let name = format!("Step {}", index + 1);
        let card = frame.inner_margin(10).show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 2.0;
            section(ui, &name, |_| ());
            ui.add(Label::new(text).wrap());
        });
        let response = ui.interact(card.response.rect, ui.scope_id().with(index), Sense::click());
        response.widget_info(|| {
            WidgetInfo::labeled(Role::Button, true, format!("Highlight the rows of {name}"))
        });
        let is_pointed_at = response.hovered() && ui.input(|input| input.pointer.is_moving());
        if *chosen != index && (response.clicked() || response.gained_focus() || is_pointed_at) {
            *chosen = index;
            ui.ctx().request_repaint();
        }
    }
    ui.label(explanation.conclusion());
}

fn codes(ui: &mut Ui, codes: &Codes, style: &PegStyle) {
    ui.label(coach::codes_left(codes.count));
    if codes.listed.is_empty() {
        soft(ui, "That is too many to list.");
    }
    code_list(ui, style, &codes.listed, false);
}
