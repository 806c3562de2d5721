//! The colors to pick from.

use egui::{CursorIcon, Rect, Role, Sense, Stroke, Ui, Vec2, WidgetInfo, vec2};
use mastermind_core::Cell;

use super::PegStyle;
use super::board::Carried;
use crate::draft::{Draft, Edit};
use crate::theme::shades;

pub(crate) fn palette(
    ui: &Ui,
    area: Rect,
    style: PegStyle,
    draft: &Draft,
    enabled: bool,
) -> Option<Edit> {
    if area.height() <= 0.0 {
        return None;
    }
    let colors = draft.rules().colors();
    let size = (area.width() / colors.len() as f32).min(area.height());
    let mut edit = None;
    for (index, &color) in colors.iter().enumerate() {
        let offset = size * (index as f32 - (colors.len() - 1) as f32 / 2.0);
        let button = Rect::from_center_size(area.center() + vec2(offset, 0.0), Vec2::splat(size));
        let sense = if enabled { Sense::click_and_drag() } else { Sense::hover() };
        let response = ui.interact(button, ui.scope_id().with(("color", index)), sense);
        let crossed_out = draft.is_crossed_out(color);
        let name = style.name(color);
        response.widget_info(|| {
            WidgetInfo::labeled(
                Role::Button,
                enabled,
                if crossed_out { format!("{name}, crossed out") } else { name.clone() },
            )
        });

        let lift = if enabled && response.hovered() { 0.09 } else { 0.04 };
        style.paint(ui.painter(), button.expand(size * lift), Cell::Peg(color), false, 1.0);
        if crossed_out || !enabled {
            ui.painter().circle_filled(
                button.center(),
                size * 0.49,
                shades(ui).page.gamma_multiply(0.65),
            );
        }
        if crossed_out && enabled {
            let stroke = button.shrink(size * 0.18);
            ui.painter().line_segment(
                [stroke.left_bottom(), stroke.right_top()],
                Stroke::new(2.5, shades(ui).text),
            );
        }
        if !enabled {
            continue;
        }
        response.dnd_set_drag_payload(Carried { color, from: None });
        if response.secondary_clicked() {
            edit = Some(Edit::CrossOut(color));
        } else if response.clicked() {
            edit = Some(if ui.input(|input| input.modifiers.shift) {
                Edit::Fill(color)
            } else {
                Edit::Place(color)
            });
        }
        response.on_hover_cursor(CursorIcon::PointingHand).on_hover_ui(|ui| {
            let key = color.digit();
            ui.label(format!("Place {name} ({key})"));
            ui.weak(format!("Shift-click fills the row (F, {key})"));
            ui.weak(format!("Right-click crosses it out (X, {key})"));
        });
    }
    edit
}
