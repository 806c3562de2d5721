//! Where the parts of a screen go.

use egui::{Align, Layout, Rect, ScrollArea, Ui, UiBuilder, vec2};
use mastermind_core::Rules;

use crate::theme::shades;

/// Below this width, the panel moves under the board.
const WIDE: f32 = 700.0;
const GAP: f32 = 16.0;
const NARROW_GAP: f32 = 6.0;

pub(crate) fn is_narrow(ui: &Ui) -> bool {
    ui.ctx().content_rect().width() < WIDE
}

/// The four areas of a screen that has a board.
pub(crate) struct Areas {
    pub(crate) board: Rect,
    pub(crate) palette: Rect,
    pub(crate) actions: Rect,
    pub(crate) panel: Rect,
}

impl Areas {
    /// On a narrow screen, a board that takes no input gives room to the panel.
    pub(crate) fn new(ui: &Ui, rules: Rules, takes_input: bool) -> Self {
        let all = ui.available_rect_before_wrap();
        if is_narrow(ui) {
            let palette_height = if takes_input { 44.0 } else { 0.0 };
            let rest = all.height() - palette_height - 36.0 - 3.0 * NARROW_GAP;
            let full_board = 52.0 * (rules.turns() + 1) as f32 + 24.0;
            let board_height = (rest * if takes_input { 0.6 } else { 0.46 }).min(full_board);
            let below = |above: Rect, height| {
                Rect::from_min_size(
                    above.left_bottom() + vec2(0.0, NARROW_GAP),
                    vec2(all.width(), height),
                )
            };
            let board = Rect::from_min_size(all.min, vec2(all.width(), board_height));
            let palette = below(board, palette_height);
            let actions = below(palette, 36.0);
            return Self { board, palette, actions, panel: below(actions, rest - board_height) };
        }
        let board_width = (340.0 + 45.0 * rules.pegs().saturating_sub(2) as f32)
            .clamp(420.0, 600.0)
            .min(all.width() - GAP - 340.0);
        let (left, right) = all.split_left_right_at_x(all.left() + board_width);
        let right = right.with_min_x(right.left() + GAP);
        let (top, bottom) = (all.bottom() - 52.0 - GAP, all.bottom() - 52.0);
        Self {
            board: left.with_max_y(top),
            palette: left.with_min_y(bottom),
            actions: right.with_min_y(bottom),
            panel: right.with_max_y(top),
        }
    }
}

/// A card whose contents scroll if they must.
pub(crate) fn card<T>(
    ui: &mut Ui,
    area: Rect,
    name: &str,
    contents: impl FnOnce(&mut Ui) -> T,
) -> T {
    let margin = if is_narrow(ui) { 12 } else { 20 };
    ui.painter().rect_filled(area, 16, shades(ui).card);
    let mut ui =
        ui.new_child(UiBuilder::new().id_salt(name).max_rect(area.shrink2(vec2(4.0, 10.0))));
    ui.spacing_mut().item_spacing.y = if is_narrow(&ui) { 6.0 } else { 12.0 };
    let scroll = ScrollArea::vertical()
        .auto_shrink(false)
        .content_margin(egui::Margin::symmetric(margin - 4, margin - 10));
    scroll.show(&mut ui, contents).inner
}

/// A line of controls, centered vertically in `area`.
pub(crate) fn bar<T>(
    ui: &mut Ui,
    area: Rect,
    name: &str,
    contents: impl FnOnce(&mut Ui) -> T,
) -> T {
    let builder =
        UiBuilder::new().id_salt(name).max_rect(area).layout(Layout::left_to_right(Align::Center));
    contents(&mut ui.new_child(builder))
}
