//! Buttons, tabs and text in the game's style.

use std::f32::consts::PI;

use egui::{
    Align2, Atom, Button, Frame, InnerResponse, Memory, Pos2, Response, RichText, Role, Sense,
    Shape, Stroke, StrokeKind, TextEdit, Ui, Vec2, WidgetInfo, vec2,
};

use crate::theme::{self, PRIMARY, WHITE, shades};

const HEIGHT: f32 = 34.0;

pub(crate) fn button(ui: &mut Ui, text: &str, tip: &str) -> Response {
    ui.add(Button::new(text).min_size(vec2(0.0, HEIGHT))).on_hover_text(tip)
}

/// The button for the next step. It turns plain while it can't be used.
pub(crate) fn primary(ui: &mut Ui, text: &str, tip: &str, enabled: bool) -> Response {
    let label = RichText::new(text).font(theme::bold(14.5));
    let centered = |label| Button::new((Atom::grow(), label, Atom::grow())).gap(0.0);
    let button = if enabled { centered(label.color(WHITE)).fill(PRIMARY) } else { centered(label) };
    ui.add_enabled(enabled, button.min_size(vec2(84.0, HEIGHT))).on_hover_text(tip)
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Icon {
    Undo,
    Redo,
    Settings,
    Glyph(char),
}

/// A square button. `name` is for screen readers, and starts the tooltip.
pub(crate) fn icon_button(
    ui: &mut Ui,
    icon: Icon,
    name: &str,
    key: Option<&str>,
    enabled: bool,
) -> Response {
    let response = ui
        .add_enabled(enabled, Button::new("").min_size(Vec2::splat(HEIGHT)))
        .accessible_name(name);
    let (painter, center) = (ui.painter(), response.rect.center());
    let ink = shades(ui).text.gamma_multiply(if enabled { 1.0 } else { 0.3 });
    let stroke = Stroke::new(1.7, ink);
    match icon {
        Icon::Glyph(glyph) => {
            painter.text(center, Align2::CENTER_CENTER, glyph, theme::bold(16.0), ink);
        }
        Icon::Settings => {
            for (y, knob) in [(-5.0, 3.0), (0.0, -3.0), (5.0, 1.5)] {
                painter.hline(center.x - 7.5..=center.x + 7.5, center.y + y, stroke);
                painter.circle_filled(center + vec2(knob, y), 2.4, ink);
            }
        }
        Icon::Undo | Icon::Redo => {
            let at = |point: Vec2| {
                center + point * vec2(if icon == Icon::Undo { 1.0 } else { -1.0 }, 1.0)
            };
            let bend = (0..=12)
                .map(|step| vec2(2.0, 1.5) + 4.5 * Vec2::angled(PI * (step as f32 / 12.0 - 0.5)));
            let shaft: Vec<Pos2> = [vec2(-6.0, -3.0)]
                .into_iter()
                .chain(bend)
                .chain([vec2(-2.0, 6.0)])
                .map(at)
                .collect();
            painter.add(Shape::line(shaft, stroke));
            painter.add(Shape::line(
                [vec2(-2.5, -6.5), vec2(-6.0, -3.0), vec2(-2.5, 0.5)].map(at).to_vec(),
                stroke,
            ));
        }
    }
    response.on_hover_text(key.map_or(name.to_owned(), |key| format!("{name} ({key})")))
}

pub(crate) fn tab(ui: &mut Ui, text: &str, selected: bool) -> Response {
    let shades = shades(ui);
    let galley =
        ui.painter().layout_no_wrap(text.to_owned(), theme::bold(15.5), egui::Color32::PLACEHOLDER);
    let (area, response) =
        ui.allocate_exact_size(vec2(galley.size().x + 8.0, HEIGHT), Sense::click());
    response.widget_info(|| WidgetInfo::selected(Role::Tab, true, selected, text));
    let ink = if selected || response.hovered() { shades.text } else { shades.soft };
    ui.painter().galley(area.center() - galley.size() / 2.0, galley, ink);
    if selected {
        ui.painter().rect_filled(
            area.shrink2(vec2(4.0, 0.0)).with_min_y(area.bottom() - 3.0),
            2,
            shades.accent,
        );
    }
    response
}

/// A one-line field with a button. Returns whether it was submitted, by the button or by Enter.
pub(crate) fn text_field(
    ui: &mut Ui,
    text: &mut String,
    name: &str,
    action: &str,
    take_focus: bool,
) -> bool {
    let row = ui.horizontal(|ui| {
        let width = (ui.available_width() - 130.0).min(220.0);
        let field = TextEdit::singleline(text)
            .hint_text(name)
            .char_limit(120)
            .desired_width(width)
            .margin(vec2(10.0, 8.0));
        let field = ui.add(field).accessible_name(name);
        let entered = field.lost_focus()
            && ui.input_mut(|input| input.consume_key(egui::Modifiers::NONE, egui::Key::Enter));
        if entered || take_focus {
            // A refused text can be corrected at once, and the next Enter isn't taken for another button.
            field.request_focus();
        }
        button(ui, action, "Enter").clicked() || entered
    });
    row.inner
}

/// Text of second rank.
pub(crate) fn soft(ui: &mut Ui, text: impl Into<String>) -> Response {
    ui.add(egui::Label::new(RichText::new(text).small().color(shades(ui).soft)).wrap())
}

pub(crate) fn warning(ui: &mut Ui, text: impl Into<String>) -> Response {
    ui.add(egui::Label::new(RichText::new(text).color(shades(ui).warning)).wrap())
}

/// Shows that the solver or the store is at work.
pub(crate) fn working(ui: &mut Ui) {
    ui.horizontal(|ui| {
        if ui.style().animation_time > 0.0 {
            ui.spinner().accessible_name("Busy");
        }
        soft(ui, "Thinking…");
    });
}

/// A box within a card.
pub(crate) fn inset<T>(ui: &mut Ui, contents: impl FnOnce(&mut Ui) -> T) -> InnerResponse<T> {
    Frame::new().fill(shades(ui).page).corner_radius(12).inner_margin(12).show(ui, |ui| {
        ui.set_width(ui.available_width());
        contents(ui)
    })
}

/// An [`inset`] that scrolls into view when it appears.
pub(crate) fn answer<T>(ui: &mut Ui, name: &str, contents: impl FnOnce(&mut Ui) -> T) -> T {
    let shown = inset(ui, contents);
    let (id, pass) = (ui.scope_id().with(name), ui.ctx().cumulative_pass_nr());
    if ui.data(|data| data.get_temp::<u64>(id)).is_none_or(|last_shown| last_shown + 1 < pass) {
        shown.response.scroll_to_me(None);
    }
    ui.data_mut(|data| data.insert_temp(id, pass));
    shown.inner
}

/// Outlines whichever control has the keyboard focus.
pub(crate) fn focus_ring(ui: &Ui) {
    let Some(focused) = ui.memory(Memory::focused).and_then(|id| ui.ctx().read_response(id)) else {
        return;
    };
    let painter =
        ui.ctx().layer_painter(egui::LayerId::new(egui::Order::Tooltip, egui::Id::unique("focus")));
    if focused.interact_rect.is_positive() {
        // Two tones, so that it shows on the dark board in the light theme too.
        painter.rect_stroke(
            focused.interact_rect,
            9,
            Stroke::new(3.5, shades(ui).card),
            StrokeKind::Outside,
        );
        painter.rect_stroke(
            focused.interact_rect.expand(0.75),
            9,
            Stroke::new(2.0, shades(ui).accent),
            StrokeKind::Outside,
        );
    }
}
