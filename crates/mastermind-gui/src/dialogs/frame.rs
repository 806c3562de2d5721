//! What every dialog has: a name, a way out, a body that scrolls and buttons that don't.

use egui::{Align2, Context, Frame, Id, Key, Modal, Rect, ScrollArea, Sides, Ui, UiBuilder, vec2};

use super::Choice;
use crate::layout::{Form, control_height, scroll_by_keys};
use crate::screens::Env;
use crate::widgets::{Icon, PushButton, icon_button};

pub(super) trait Contents {
    fn title(&self) -> &'static str;

    /// The most that it takes, where there is room.
    fn width(&self) -> f32 {
        380.0
    }

    fn body(&mut self, ui: &mut Ui, env: &mut Env) -> Option<Choice>;

    /// One line of buttons.
    fn footer(&mut self, ui: &mut Ui, _: &mut Env) -> Option<Choice> {
        close_button(ui, "Done")
    }

    fn take_file(&mut self, _bytes: &[u8]) -> bool {
        false
    }
}

pub(super) fn show(
    context: &Context,
    contents: &mut dyn Contents,
    env: &mut Env,
) -> Option<Choice> {
    let (title, window) = (contents.title(), context.content_rect().size());
    let (outside, inside) =
        if Form::of(context) == Form::Wide { (40.0, 20.0) } else { (6.0, 12.0) };
    let width = contents.width().min(window.x - 2.0 * (outside + inside + 1.0));
    let id = Id::unique(title);
    // Hung from the top, it stays still when a part unfolds, and above a phone's keyboard.
    let area = Modal::default_area(id).anchor(Align2::CENTER_TOP, vec2(0.0, outside));
    let frame = Frame::popup(&context.global_style()).corner_radius(16).inner_margin(inside);
    let modal = Modal::new(id).area(area.accessible_name(title)).frame(frame).show(context, |ui| {
        ui.set_width(width);
        let line = control_height(context);
        let close = |ui: &mut Ui| icon_button(ui, Icon::Glyph('×'), "Close", Some("Esc"), true);
        let (_, close) = Sides::new().height(line).show(ui, |ui| ui.heading(title), close);

        let room = window.y - 2.0 * (outside + inside + line + ui.spacing().item_spacing.y + 3.0);
        let chosen = scrolling(ui, room, |ui| contents.body(ui, env));
        ui.add_space(4.0);
        let pressed = contents.footer(ui, env);
        chosen.or(pressed).or(close.clicked().then_some(Choice::Close))
    });
    let closed = modal.should_close().then_some(Choice::Close);
    modal.inner.or(closed)
}

/// As tall as its contents, up to `room`. Its scroll bar lies in the frame's margin.
fn scrolling<T>(ui: &mut Ui, room: f32, contents: impl FnOnce(&mut Ui) -> T) -> T {
    const GUTTER: f32 = 10.0;
    let (width, room) = (ui.available_width(), room.max(44.0));
    let area = Rect::from_min_size(ui.cursor().min, vec2(width + GUTTER, room));
    let mut body = ui.new_child(UiBuilder::new().id_salt("body").max_rect(area));
    body.spacing_mut().scroll.bar_width = 6.0;
    let scroll = ScrollArea::vertical().auto_shrink([false, true]).min_scrolled_height(0.0);
    let output = scroll.show(&mut body, |ui| {
        ui.set_max_width(width);
        let result = contents(ui);
        scroll_by_keys(ui, true);
        result
    });
    ui.allocate_space(vec2(width, output.content_size.y.min(room)));
    output.inner
}

/// The button that [`is_entered`] stands for.
pub(super) fn default_button(text: &str) -> PushButton<'_> {
    PushButton::new(text, "Enter").primary(true)
}

/// Whether Enter was pressed while no control had the focus.
pub(super) fn is_entered(ui: &Ui) -> bool {
    let is_settled = ui.memory(|memory| {
        memory.top_modal_layer() == Some(ui.layer_id()) && memory.focused().is_none()
    });
    is_settled && ui.input(|input| input.key_pressed(Key::Enter))
}

/// A default button that takes the whole line. Returns whether it was used.
pub(super) fn sole_button(ui: &mut Ui, text: &str, enabled: bool) -> bool {
    let button = default_button(text).enabled(enabled).width(ui.available_width());
    button.show(ui).clicked() || (enabled && is_entered(ui))
}

pub(super) fn close_button(ui: &mut Ui, text: &str) -> Option<Choice> {
    sole_button(ui, text, true).then_some(Choice::Close)
}
