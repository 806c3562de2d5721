//! Pegs and pins to pick, away from the board.

use egui::{
    Align2, CursorIcon, DragAndDrop, Id, LayerId, Order, Rect, Response, Role, Sense, Stroke, Ui,
    Vec2, WidgetInfo, vec2,
};
use mastermind_core::{Cell, Look, Rules};

use super::PegStyle;
use super::board::Carried;
use super::sprite::paint_pin;
use crate::draft::{Draft, Edit};
use crate::layout::control_height;
use crate::theme::{self, ACTIVE_EDGE, BOARD, TRAY, shades};

/// The holes in which a secret is laid.
pub(crate) fn secret_row(ui: &mut Ui, style: &PegStyle, draft: &Draft) -> Option<Edit> {
    let count = draft.holes().len() as f32;
    let step = ((ui.available_width() - 8.0) / count).min(60.0);
    let (id, area) = ui.allocate_space(vec2(ui.available_width(), step.max(44.0) + 12.0));
    ui.painter().rect_filled(area, 12, BOARD);
    let mut edit = None;
    for (index, hole) in draft.holes().iter().enumerate() {
        let center = area.center() + vec2(step * (index as f32 + 0.5 - count / 2.0), 0.0);
        let cell = Rect::from_center_size(center, vec2(step, step.max(44.0)));
        let (response, is_chosen) =
            (ui.interact(cell, id.with(index), Sense::click()), draft.chosen() == Some(index));
        response.widget_info(|| {
            let peg = hole.peg.map_or("empty", |color| style.name(color));
            let name = format!("Secret hole {}: {peg}", index + 1);
            WidgetInfo::selected(Role::Button, true, is_chosen, name)
        });
        style.paint(ui.painter(), cell, hole.peg.map_or(Cell::Empty, Cell::Peg), 1.0);
        if is_chosen {
            ui.painter().circle_stroke(center, step * 0.44, Stroke::new(2.0, ACTIVE_EDGE));
        }
        let dropped = response.dnd_release_payload::<Carried>();
        let put = dropped.map(|carried| Edit::Put(index, carried.color));
        edit = edit.or(put).or(response.clicked().then_some(Edit::Clear(index)));
    }
    if let (Some(carried), Some(pointer)) =
        (DragAndDrop::payload::<Carried>(ui.ctx()), ui.ctx().pointer_interact_pos())
    {
        let above_all = ui.ctx().layer_painter(LayerId::new(Order::Tooltip, Id::unique("carried")));
        let cell = Rect::from_center_size(pointer, Vec2::splat(step));
        style.paint(&above_all, cell, Cell::Peg(carried.color), 1.0);
    }
    edit
}

/// A peg of every color in a game.
pub(crate) fn all_pegs(ui: &mut Ui, style: &PegStyle, rules: Rules) {
    let colors = rules.colors();
    let step = ((ui.available_width() - 12.0) / colors.len() as f32).min(38.0);
    let (area, response) = ui.allocate_exact_size(vec2(ui.available_width(), 46.0), Sense::hover());
    let name = || format!("In play: {}", style.names(colors));
    response.widget_info(|| WidgetInfo::labeled(Role::Image, true, name()));
    ui.painter().rect_filled(area, 12, BOARD);
    for (index, &color) in colors.iter().enumerate() {
        let offset = step * (index as f32 + 0.5 - colors.len() as f32 / 2.0);
        let cell = Rect::from_center_size(area.center() + vec2(offset, 0.0), Vec2::splat(step));
        style.paint(ui.painter(), cell, Cell::Peg(color), 1.0);
    }
}

/// Every paint that a peg can have, each with its `place` in the player's list if it has one.
pub(crate) fn look_picker(ui: &mut Ui, place: impl Fn(Look) -> Option<usize>) -> Option<Look> {
    const CELL: f32 = 46.0;
    let columns = ((ui.available_width() / CELL) as usize).clamp(1, 7);
    let size = vec2(ui.available_width() / columns as f32, CELL);
    let lines = Look::ALL.len().div_ceil(columns);
    let (id, all) = ui.allocate_space(size * vec2(columns as f32, lines as f32));
    let mut clicked = None;
    for (index, look) in Look::ALL.into_iter().enumerate() {
        let spot = vec2((index % columns) as f32, (index / columns) as f32);
        let area = Rect::from_min_size(all.min + size * spot, size);
        let (response, place) = (ui.interact(area, id.with(index), Sense::click()), place(look));
        let name = || format!("Use {}", look.name());
        response
            .widget_info(|| WidgetInfo::selected(Role::CheckBox, true, place.is_some(), name()));
        let (paint, ink) = theme::peg_colors(Some(look));
        let edge = Stroke::new(1.0, shades(ui).soft.gamma_multiply(0.6));
        ui.painter().circle(area.center(), 15.0, paint, edge);
        if let Some(place) = place {
            ui.painter().circle_stroke(area.center(), 19.0, Stroke::new(2.0, shades(ui).accent));
            let font = theme::semibold(15.0);
            ui.painter().text(area.center(), Align2::CENTER_CENTER, place + 1, font, ink);
        }
        let response = response.on_hover_cursor(CursorIcon::PointingHand);
        clicked = clicked.or(response.on_hover_text(look.name()).clicked().then_some(look));
    }
    clicked
}

/// A button that shows how many pins of a kind there are.
pub(crate) fn pin_counter(ui: &mut Ui, pin: Cell, count: u8, width: f32) -> Response {
    let (area, response) =
        ui.allocate_exact_size(vec2(width, control_height(ui.ctx())), Sense::click());
    let (kind, key) = if pin == Cell::Black { ("black", 'B') } else { ("white", 'W') };
    let name = || format!("Add a {kind} pin; {count} so far");
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, name()));
    let shades = shades(ui);
    ui.painter().rect_filled(
        area,
        8,
        if response.hovered() { shades.hover } else { shades.control },
    );
    let tray = Rect::from_center_size(area.center() - vec2(9.0, 0.0), Vec2::splat(24.0));
    ui.painter().rect_filled(tray, 6, TRAY);
    paint_pin(ui.painter(), tray.shrink(3.0), pin, 1.0);
    let (at, font) = (area.center() + vec2(14.0, 0.0), theme::semibold(16.0));
    ui.painter().text(at, Align2::CENTER_CENTER, count, font, shades.text);
    response.on_hover_text(format!("Add a {kind} pin ({key})"))
}
