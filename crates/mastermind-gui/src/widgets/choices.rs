//! Controls for choosing: switches, lines that unfold, and one of a few.

use egui::{
    Color32, CursorIcon, Rect, Response, Role, Sense, Shape, Stroke, StrokeKind, Ui, WidgetInfo,
    lerp, pos2, vec2,
};

use crate::layout::control_height;
use crate::theme::{self, PRIMARY, WHITE, shades};

/// A line that turns something on or off, with a `detail` under its name unless that is empty.
pub(crate) fn switch(ui: &mut Ui, name: &str, detail: &str, is_on: bool) -> Response {
    let (painter, shades) = (ui.painter().clone(), shades(ui));
    let room = ui.available_width() - 52.0;
    let title = painter.layout(name.to_owned(), theme::regular(14.5), shades.text, room);
    let below = painter.layout(detail.to_owned(), theme::regular(12.5), shades.soft, room);
    let height = title.size().y + if detail.is_empty() { 0.0 } else { below.size().y };
    let (area, response) = line(ui, height);
    response.widget_info(|| WidgetInfo::selected(Role::Switch, ui.is_enabled(), is_on, name));

    let corner = pos2(area.left(), area.center().y - height / 2.0);
    painter.galley(corner + vec2(0.0, title.size().y), below, shades.soft);
    painter.galley(corner, title, shades.text);
    let track = Rect::from_center_size(area.right_center() - vec2(22.0, 0.0), vec2(42.0, 24.0));
    let on = ui.ctx().animate_bool(response.id, is_on);
    painter.rect_filled(track, 12, shades.soft.gamma_multiply(0.45).lerp_to_gamma(PRIMARY, on));
    let knob = pos2(lerp(track.left() + 12.0..=track.right() - 12.0, on), track.center().y);
    painter.circle_filled(knob, 9.0, WHITE);
    response
}

/// A line that says how something is set, and unfolds the controls for it.
pub(crate) fn fold(ui: &mut Ui, name: &str, summary: &str, is_open: bool) -> Response {
    let (painter, shades) = (ui.painter().clone(), shades(ui));
    let title = painter.layout_no_wrap(name.to_owned(), theme::regular(14.5), shades.text);
    let room = ui.available_width() - title.size().x - 44.0;
    let value = painter.layout(summary.to_owned(), theme::regular(13.5), shades.accent, room);
    let (area, response) = line(ui, value.size().y);
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, format!("{name}: {summary}")));
    ui.ctx().accesskit_node_builder(response.id, |node| node.set_expanded(is_open));

    painter.galley(area.left_center() - vec2(0.0, title.size().y / 2.0), title, shades.text);
    let corner = area.right_center() - vec2(value.size().x + 26.0, value.size().y / 2.0);
    painter.galley(corner, value, shades.accent);
    let (tip, drop) = (area.right_center() - vec2(9.0, 0.0), if is_open { -2.5 } else { 2.5 });
    let chevron = [vec2(-5.0, -drop), vec2(0.0, drop), vec2(5.0, -drop)].map(|step| tip + step);
    painter.add(Shape::line(chevron.into(), Stroke::new(1.7, shades.accent)));
    response
}

fn line(ui: &mut Ui, text_height: f32) -> (Rect, Response) {
    let size = vec2(ui.available_width(), control_height(ui.ctx()).max(text_height + 4.0));
    let (area, response) = ui.allocate_exact_size(size, Sense::click());
    (area, response.on_hover_cursor(CursorIcon::PointingHand))
}

/// Choices of equal width in a line, with the `current` one outlined. Returns one that was clicked.
pub(crate) fn one_of<'a, T: Copy + PartialEq>(
    ui: &mut Ui,
    current: T,
    choices: impl IntoIterator<Item = (T, &'a str)>,
) -> Option<T> {
    let choices: Vec<_> = choices.into_iter().collect();
    let (id, all) = ui.allocate_space(vec2(ui.available_width(), control_height(ui.ctx())));
    let (gap, shades) = (ui.spacing().item_spacing.x, shades(ui));
    let step = (all.width() + gap) / choices.len() as f32;
    let mut clicked = None;
    for (index, (value, text)) in choices.into_iter().enumerate() {
        let left = all.left() + step * index as f32;
        let area = Rect::from_x_y_ranges(left..=left + step - gap, all.y_range());
        let (response, is_chosen) =
            (ui.interact(area, id.with(index), Sense::click()), value == current);
        response.widget_info(|| WidgetInfo::selected(Role::RadioButton, true, is_chosen, text));
        let (fill, edge) = match (is_chosen, response.hovered()) {
            (true, _) => (shades.card.lerp_to_gamma(PRIMARY, 0.14), shades.accent),
            (false, true) => (shades.hover, Color32::TRANSPARENT),
            (false, false) => (shades.control, Color32::TRANSPARENT),
        };
        ui.painter().rect(area, 8, fill, Stroke::new(1.5, edge), StrokeKind::Inside);
        centered(ui, area, text, if is_chosen { shades.accent } else { shades.text });
        clicked = clicked.or(response.clicked().then_some(value));
    }
    clicked
}

/// Tabs within a panel, each as wide as its name needs. Returns one that was clicked.
pub(crate) fn segments<T: Copy + PartialEq, const N: usize>(
    ui: &mut Ui,
    current: T,
    choices: [(T, &str); N],
) -> Option<T> {
    let (id, all) = ui.allocate_space(vec2(ui.available_width(), control_height(ui.ctx())));
    let (shades, weights) = (shades(ui), choices.map(|(_, text)| text.len() as f32 + 8.0));
    ui.painter().rect_filled(all, 10, shades.control);
    let (mut left, mut clicked) = (all.left(), None);
    for ((value, text), weight) in choices.into_iter().zip(weights) {
        let width = all.width() * weight / weights.iter().sum::<f32>();
        let area = Rect::from_x_y_ranges(left..=left + width, all.y_range());
        left += width;
        let (response, is_chosen) =
            (ui.interact(area, id.with(text), Sense::click()), value == current);
        response.widget_info(|| WidgetInfo::labeled(Role::Tab, true, text));
        ui.ctx().accesskit_node_builder(response.id, |node| node.set_selected(is_chosen));
        if is_chosen {
            ui.painter().rect_filled(area.shrink(3.0), 8, shades.card);
        }
        let is_lit = is_chosen || response.hovered();
        centered(ui, area, text, if is_lit { shades.text } else { shades.soft });
        clicked = clicked.or(response.clicked().then_some(value));
    }
    clicked
}

fn centered(ui: &Ui, area: Rect, text: &str, ink: Color32) {
    ui.painter().text(area.center(), egui::Align2::CENTER_CENTER, text, theme::regular(14.5), ink);
}
