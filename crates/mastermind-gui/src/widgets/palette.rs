//! The colors to pick from.

use egui::{CursorIcon, Rect, Role, Sense, Stroke, Ui, Vec2, WidgetInfo, vec2};
use mastermind_core::{Cell, Color, Notes, Rules};

use super::PegStyle;
use super::board::Carried;
use crate::draft::Edit;
use crate::theme::shades;

/// What the player did with a color.
pub(crate) enum Pick {
    Edit(Edit),
    CrossOut(Color),
}

/// A color that the `notes` rule out of every hole is struck through.
pub(crate) fn palette(
    ui: &Ui,
    area: Rect,
    style: &PegStyle,
    rules: Rules,
    notes: &Notes,
) -> Option<Pick> {
    let colors = rules.colors();
    let step = (area.width() / colors.len() as f32).min(area.height() + 8.0);
    let size = step.min(area.height());
    let mut pick = None;
    for (index, &color) in colors.iter().enumerate() {
        let center =
            area.center() + vec2(step * (index as f32 + 0.5 - colors.len() as f32 / 2.0), 0.0);
        let button = Rect::from_center_size(center, vec2(step, size));
        let id = ui.scope_id().with(("color", index));
        let response = ui.interact(button, id, Sense::click_and_drag());
        let (name, is_out) = (style.name(color), notes.is_out(color, rules));
        response.widget_info(|| {
            let state = if is_out { ", crossed out" } else { "" };
            WidgetInfo::labeled(Role::Button, true, format!("{name}{state}"))
        });

        let peg = Rect::from_center_size(center, Vec2::splat(size));
        let lift = if response.hovered() { 0.09 } else { 0.05 };
        style.paint(ui.painter(), peg.expand(size * lift), Cell::Peg(color), 1.0);
        if is_out {
            ui.painter().circle_filled(center, size * 0.49, shades(ui).page.gamma_multiply(0.65));
            let slash = peg.shrink(size * 0.18);
            let ends = [slash.left_bottom(), slash.right_top()];
            ui.painter().line_segment(ends, Stroke::new(2.5, shades(ui).text));
        }
        response.dnd_set_drag_payload(Carried { color, from: None });
        if response.secondary_clicked() {
            pick = Some(Pick::CrossOut(color));
        } else if response.clicked() {
            let fills = ui.input(|input| input.modifiers.shift);
            pick = Some(Pick::Edit(if fills { Edit::Fill(color) } else { Edit::Place(color) }));
        }
        response.on_hover_cursor(CursorIcon::PointingHand).on_hover_ui(|ui| {
            let key = style.key(color);
            ui.label(format!("Place {name} ({key})"));
            ui.weak(format!("Shift-click fills the row (F, {key})"));
            ui.weak(format!("Right-click crosses it out (X, {key})"));
        });
    }
    pick
}
