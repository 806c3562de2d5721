//! Panels whose contents scroll, by wheel, finger or keyboard.

use egui::{Key, Margin, Memory, Rect, ScrollArea, Ui, UiBuilder, vec2};

use super::Form;
use crate::theme::shades;

/// A card whose contents scroll if they must. A new `name` starts at the top.
pub(crate) fn card<T>(
    ui: &mut Ui,
    area: Rect,
    name: &str,
    contents: impl FnOnce(&mut Ui) -> T,
) -> T {
    ui.painter().rect_filled(area, 16, shades(ui).card);
    scrolling(ui, area, name, contents)
}

/// A [`card`] with a line of buttons that stays in view. Returns the place for them too.
pub(crate) fn card_with_footer<T>(
    ui: &mut Ui,
    area: Rect,
    name: &str,
    contents: impl FnOnce(&mut Ui) -> T,
) -> (T, Rect) {
    ui.painter().rect_filled(area, 16, shades(ui).card);
    let is_wide = Form::of(ui.ctx()) == Form::Wide;
    let (side, below) = if is_wide { (20.0, 16.0) } else { (12.0, 8.0) };
    let footer = area.shrink2(vec2(side, below));
    let footer = footer.with_min_y(footer.bottom() - super::control_height(ui.ctx()));
    let top = if is_wide { footer.top() - 14.0 } else { footer.top() };
    if is_wide {
        ui.painter().hline(footer.x_range(), top, ui.visuals().widgets.noninteractive.bg_stroke);
    }
    (scrolling(ui, area.with_max_y(top), name, contents), footer)
}

pub(super) fn scrolling<T>(
    ui: &mut Ui,
    area: Rect,
    name: &str,
    contents: impl FnOnce(&mut Ui) -> T,
) -> T {
    let is_wide = Form::of(ui.ctx()) == Form::Wide;
    let mut ui = ui.new_child(UiBuilder::new().id_salt(name).max_rect(area.shrink(4.0)));
    ui.spacing_mut().item_spacing.y = if is_wide { 8.0 } else { 6.0 };
    let margin = if is_wide { Margin::symmetric(16, 10) } else { Margin::symmetric(8, 4) };
    let scroll =
        ScrollArea::vertical().auto_shrink(false).min_scrolled_height(0.0).content_margin(margin);
    let output = scroll.show(&mut ui, |ui| {
        let result = contents(ui);
        scroll_by_keys(ui, false);
        result
    });
    output.inner
}

/// Ends the contents of a scroll area: Page Up, Page Down, Home and End move it, and so do Up and
/// Down `with_arrows`. It also follows the focus.
pub(crate) fn scroll_by_keys(ui: &Ui, with_arrows: bool) {
    let focused = ui.memory(Memory::focused).and_then(|id| ui.ctx().read_response(id));
    if let Some(control) = &focused
        && control.gained_focus()
        && control.layer_id == ui.layer_id()
        && ui.min_rect().expand(1.0).contains_rect(control.rect)
    {
        ui.scroll_to_rect(control.rect.expand(8.0), None);
    }
    if !ui.memory(|memory| memory.is_above_modal_layer(ui.layer_id()))
        || ui.ctx().text_edit_focused()
    {
        return;
    }
    let line = if with_arrows && focused.is_none() { 52.0 } else { 0.0 };
    let (page, all) = (ui.clip_rect().height() * 0.85, ui.min_rect().height());
    let moves = [
        (Key::ArrowUp, Key::ArrowDown, line),
        (Key::PageUp, Key::PageDown, page),
        (Key::Home, Key::End, all),
    ];
    let distance: f32 = ui.input(|input| {
        let net = |up, down| input.num_presses(up) as f32 - input.num_presses(down) as f32;
        moves.into_iter().map(|(up, down, step)| net(up, down) * step).sum()
    });
    if distance != 0.0 {
        ui.scroll_with_delta(vec2(0.0, distance));
    }
}
