//! Text, fields and frames in the game's style.

use std::time::Duration;

use egui::{
    Frame, InnerResponse, Memory, Response, RichText, Sides, Stroke, StrokeKind, TextEdit, Ui, vec2,
};

use mastermind_app::{Session, clock};

use super::button;
use crate::layout::control_height;
use crate::theme::{self, shades};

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
            .char_limit(2000)
            .desired_width(width)
            .margin(vec2(10.0, (control_height(ui.ctx()) - 18.0) / 2.0));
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

/// The title of a part of a panel, with something at the line's other end.
pub(crate) fn section<T>(ui: &mut Ui, title: &str, right: impl FnOnce(&mut Ui) -> T) -> T {
    let title = RichText::new(title).font(theme::semibold(13.0)).color(shades(ui).soft);
    Sides::new().height(18.0).shrink_left().truncate().show(ui, |ui| ui.label(title), right).1
}

pub(crate) fn warning(ui: &mut Ui, text: impl Into<String>) -> Response {
    ui.add(egui::Label::new(RichText::new(text).color(shades(ui).warning)).wrap())
}

/// Shows that the solver or the store is at work.
pub(crate) fn working(ui: &mut Ui) {
    soft(ui, "Thinking…");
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
        // Of a long one, the start matters.
        let area = shown.response.rect;
        let most = area.top() + ui.clip_rect().height() - 24.0;
        ui.scroll_to_rect(area.with_max_y(area.bottom().min(most)), None);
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

/// The time played. While it runs, it asks for a frame at each tick.
pub(crate) fn game_clock(ui: &mut Ui, session: &Session) {
    let time = session.time();
    ui.weak(clock(time));
    if session.is_timing() {
        // egui wakes a frame early, which would cost a run of frames at each tick.
        let early = Duration::from_secs_f32(ui.input(|input| input.predicted_dt));
        let tick = Duration::from_millis(1005 - u64::from(time.subsec_millis()));
        ui.ctx().request_repaint_after(early + tick);
    }
}
