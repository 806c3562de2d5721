//! Buttons and tabs in the game's style.

use std::f32::consts::PI;

use egui::{
    Align, Align2, Button, Color32, CursorIcon, Layout, Painter, Pos2, Response, Role, Sense,
    Shape, Stroke, Ui, Vec2, WidgetInfo, vec2,
};

use crate::layout::control_height;
use crate::theme::{self, PRIMARY, WHITE, shades};

/// A button with its text in the middle.
#[derive(Clone, Copy)]
#[must_use]
pub(crate) struct PushButton<'a> {
    text: &'a str,
    tip: &'a str,
    is_primary: bool,
    enabled: bool,
    selected: Option<bool>,
    width: Option<f32>,
}

impl<'a> PushButton<'a> {
    pub(crate) fn new(text: &'a str, tip: &'a str) -> Self {
        Self { text, tip, is_primary: false, enabled: true, selected: None, width: None }
    }

    /// Marks it as the next step. It turns plain while it can't be used.
    pub(crate) fn primary(self, is_primary: bool) -> Self {
        Self { is_primary, ..self }
    }

    pub(crate) fn enabled(self, enabled: bool) -> Self {
        Self { enabled, ..self }
    }

    /// Makes it a switch.
    pub(crate) fn selected(self, selected: bool) -> Self {
        Self { selected: Some(selected), is_primary: selected, ..self }
    }

    pub(crate) fn width(self, width: f32) -> Self {
        Self { width: Some(width), ..self }
    }

    pub(crate) fn show(self, ui: &mut Ui) -> Response {
        let (shades, is_blue) = (shades(ui), self.is_primary && self.enabled);
        let lay_out = |size| {
            let font = if is_blue { theme::semibold(size) } else { theme::regular(size) };
            ui.painter().layout_no_wrap(self.text.to_owned(), font, Color32::PLACEHOLDER)
        };
        let mut text = lay_out(14.5);
        let width = self.width.unwrap_or((text.size().x + 26.0).max(64.0));
        if text.size().x > width - 8.0 {
            text = lay_out((14.5 * (width - 8.0) / text.size().x).floor().max(10.0));
        }
        let sense = if self.enabled { Sense::click() } else { Sense::hover() };
        let (area, response) = ui.allocate_exact_size(vec2(width, control_height(ui.ctx())), sense);
        response.widget_info(|| WidgetInfo {
            selected: self.selected,
            ..WidgetInfo::labeled(Role::Button, self.enabled, self.text)
        });
        let (fill, ink) = match (self.enabled, is_blue, response.hovered()) {
            (false, ..) => (shades.control, shades.soft.gamma_multiply(0.75)),
            (_, true, false) => (PRIMARY, WHITE),
            (_, true, true) => (PRIMARY.lerp_to_gamma(Color32::BLACK, 0.12), WHITE),
            (_, false, false) => (shades.control, shades.text),
            (_, false, true) => (shades.hover, shades.text),
        };
        ui.painter().rect_filled(area, 8, fill);
        ui.painter().galley(area.center() - text.size() / 2.0, text, ink);
        if self.tip.is_empty() { response } else { response.on_hover_text(self.tip) }
    }
}

pub(crate) fn button(ui: &mut Ui, text: &str, tip: &str) -> Response {
    PushButton::new(text, tip).show(ui)
}

/// The button for the next step.
pub(crate) fn primary(ui: &mut Ui, text: &str, tip: &str, enabled: bool) -> Response {
    PushButton::new(text, tip).primary(true).enabled(enabled).show(ui)
}

/// Buttons that share a line equally. Returns the value of the one that was clicked.
pub(crate) fn button_row<'a, T>(
    ui: &mut Ui,
    buttons: impl IntoIterator<Item = (PushButton<'a>, T)>,
) -> Option<T> {
    let buttons: Vec<_> = buttons.into_iter().collect();
    let gap = ui.spacing().item_spacing.x;
    let width = ((ui.available_width() + gap) / buttons.len() as f32 - gap).floor();
    let size = vec2(ui.available_width(), control_height(ui.ctx()));
    let row = ui.allocate_ui_with_layout(size, Layout::left_to_right(Align::Center), |ui| {
        buttons.into_iter().fold(None, |clicked, (button, value)| {
            button.width(width).show(ui).clicked().then_some(value).or(clicked)
        })
    });
    row.inner
}

/// Words that can be clicked. A finger needn't hit them exactly.
pub(crate) fn link(ui: &mut Ui, text: &str) -> Response {
    let ink = shades(ui).accent;
    let galley = ui.painter().layout_no_wrap(text.to_owned(), theme::semibold(13.0), ink);
    let (id, area) = ui.allocate_space(galley.size());
    let reach = vec2(4.0, (control_height(ui.ctx()) - area.height()) / 2.0);
    let response = ui.interact(area.expand2(reach), id, Sense::click());
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, text));
    ui.painter().galley(area.min, galley, ink);
    response.on_hover_cursor(CursorIcon::PointingHand)
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Icon {
    Undo,
    Redo,
    Settings,
    Menu,
    Previous,
    Next,
    Glyph(char),
}

impl Icon {
    fn paint(self, painter: &Painter, center: Pos2, ink: Color32) {
        let stroke = Stroke::new(1.7, ink);
        let mirror = vec2(if matches!(self, Self::Redo | Self::Next) { -1.0 } else { 1.0 }, 1.0);
        let line = |points: &[Vec2]| {
            let points = points.iter().map(|&point| center + point * mirror).collect();
            painter.add(Shape::line(points, stroke));
        };
        match self {
            Self::Glyph(glyph) => {
                painter.text(center, Align2::CENTER_CENTER, glyph, theme::semibold(16.0), ink);
            }
            Self::Settings | Self::Menu => {
                for (y, knob) in [(-5.0, 3.0), (0.0, -3.0), (5.0, 1.5)] {
                    painter.hline(center.x - 7.5..=center.x + 7.5, center.y + y, stroke);
                    if self == Self::Settings {
                        painter.circle_filled(center + vec2(knob, y), 2.4, ink);
                    }
                }
            }
            Self::Previous | Self::Next => {
                line(&[vec2(2.0, -5.0), vec2(-3.0, 0.0), vec2(2.0, 5.0)]);
            }
            Self::Undo | Self::Redo => {
                let bend = (0..=12).map(|step| PI * (step as f32 / 12.0 - 0.5));
                let mut shaft = vec![vec2(-6.0, -3.0)];
                shaft.extend(bend.map(|angle| vec2(2.0, 1.5) + 4.5 * Vec2::angled(angle)));
                shaft.push(vec2(-2.0, 6.0));
                line(&shaft);
                line(&[vec2(-2.5, -6.5), vec2(-6.0, -3.0), vec2(-2.5, 0.5)]);
            }
        }
    }
}

/// A square button. `name` is for screen readers, and starts the tooltip.
pub(crate) fn icon_button(
    ui: &mut Ui,
    icon: Icon,
    name: &str,
    key: Option<&str>,
    enabled: bool,
) -> Response {
    let square = Button::new("").min_size(Vec2::splat(control_height(ui.ctx())));
    let response = ui.add_enabled(enabled, square).accessible_name(name);
    let ink = shades(ui).text.gamma_multiply(if enabled { 1.0 } else { 0.3 });
    icon.paint(ui.painter(), response.rect.center(), ink);
    response.on_hover_text(key.map_or(name.to_owned(), |key| format!("{name} ({key})")))
}

pub(crate) fn tab(ui: &mut Ui, text: &str, selected: bool) -> Response {
    let (shades, font) = (shades(ui), theme::semibold(15.5));
    let galley = ui.painter().layout_no_wrap(text.to_owned(), font, Color32::PLACEHOLDER);
    let size = vec2(galley.size().x + 8.0, control_height(ui.ctx()));
    let (area, response) = ui.allocate_exact_size(size, Sense::click());
    response.widget_info(|| WidgetInfo::labeled(Role::Tab, true, text));
    // egui's own `selected` means "toggled", which no screen reader says of a tab.
    ui.ctx().accesskit_node_builder(response.id, |node| node.set_selected(selected));
    let ink = if selected || response.hovered() { shades.text } else { shades.soft };
    ui.painter().galley(area.center() - galley.size() / 2.0, galley, ink);
    if selected {
        let underline = area.shrink2(vec2(4.0, 0.0)).with_min_y(area.bottom() - 3.0);
        ui.painter().rect_filled(underline, 2, shades.accent);
    }
    response
}
