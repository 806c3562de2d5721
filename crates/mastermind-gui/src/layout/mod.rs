//! Where the parts of a screen go.

mod card;
mod sheet;

use egui::{Align, Context, Layout, Rect, Ui, UiBuilder, vec2};
use mastermind_core::Rules;

pub(crate) use self::card::{card, card_with_footer, scroll_by_keys};
pub(crate) use self::sheet::Sheet;

const MAX_WIDTH: f32 = 1080.0;

/// The shape of the window.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Form {
    /// The board beside its panel, under a bar of tabs.
    Wide,
    /// A phone held upright: one column, under a menu button.
    Upright,
    /// A phone on its side: the board takes the left half, from top to bottom.
    Sideways,
}

impl Form {
    pub(crate) fn of(context: &Context) -> Self {
        let size = context.content_rect().size();
        match (size.x, size.y) {
            (720.0.., 500.0..) => Self::Wide,
            (540.0.., ..500.0) => Self::Sideways,
            _ => Self::Upright,
        }
    }

    /// The space between the parts of a screen.
    pub(crate) fn gap(self) -> f32 {
        if self == Self::Wide { 16.0 } else { 6.0 }
    }
}

/// Whether there is room for only one column.
pub(crate) fn is_narrow(ui: &Ui) -> bool {
    Form::of(ui.ctx()) == Form::Upright
}

/// Whether controls are sized for fingers.
pub(crate) fn is_touch(context: &Context) -> bool {
    Form::of(context) != Form::Wide || context.input(|input| input.has_touch_screen())
}

/// The height of a button.
pub(crate) fn control_height(context: &Context) -> f32 {
    if is_touch(context) { 44.0 } else { 36.0 }
}

/// The window without its margins.
pub(crate) struct Page {
    pub(crate) top_bar: Rect,
    pub(crate) body: Rect,
}

impl Page {
    pub(crate) fn of(context: &Context) -> Self {
        let (window, form) = (context.content_rect(), Form::of(context));
        let (side, top, bottom) =
            if form == Form::Wide { (20.0, 60.0, 20.0) } else { (8.0, 52.0, 6.0) };
        let page = window.shrink2(vec2(((window.width() - MAX_WIDTH) / 2.0).max(side), 0.0));
        let (mut top_bar, body) = page.split_top_bottom_at_y(page.top() + top);
        if form == Form::Sideways {
            top_bar.min.x = page.center().x + form.gap();
        }
        Self { top_bar, body: body.with_max_y(body.bottom() - bottom) }
    }
}

/// The areas of a screen that has a board. One that isn't shown has no height.
pub(crate) struct Areas {
    pub(crate) board: Rect,
    pub(crate) palette: Rect,
    pub(crate) actions: Rect,
    pub(crate) panel: Rect,
}

impl Areas {
    /// For a board that takes input. On a phone, the panel is a sheet that the player opens.
    pub(crate) fn playing(ui: &Ui, rules: Rules, sheet: &Sheet) -> Self {
        let form = Form::of(ui.ctx());
        let (gap, colors) = (form.gap(), rules.colors().len() as f32);
        let palette_height = |area: Rect| (area.width() / colors).min(52.0);
        let (mut board, mut panel) = columns(ui, rules);
        match form {
            Form::Wide => {
                let palette = cut_bottom(&mut board, 52.0, gap);
                Self { board, palette, actions: cut_bottom(&mut panel, 52.0, gap), panel }
            }
            Form::Sideways => {
                let (height, actions) = (palette_height(panel), cut_bottom(&mut panel, 44.0, gap));
                Self { board, palette: cut_bottom(&mut panel, height, gap), actions, panel }
            }
            Form::Upright => {
                let (height, actions) = (palette_height(board), cut_bottom(&mut board, 48.0, gap));
                let palette = cut_bottom(&mut board, height, gap);
                let height = sheet.height().min(board.height() * 0.66);
                let panel = cut_bottom(&mut board, height, if height > 0.0 { gap } else { 0.0 });
                Self { board, palette, actions, panel }
            }
        }
    }

    /// For a board that is only looked at. On a phone, it gets room for just its played `rows`.
    pub(crate) fn reading(ui: &Ui, rules: Rules, rows: usize) -> Self {
        let (mut board, mut panel) = columns(ui, rules);
        if is_narrow(ui) {
            let height = (32.0 * (rows + 1) as f32 + 12.0).min(board.height() * 0.4);
            let rest = board.height() - height - Form::Upright.gap();
            panel = cut_bottom(&mut board, rest, Form::Upright.gap());
        }
        let none = panel.with_min_y(panel.bottom());
        Self { board, palette: none, actions: none, panel }
    }
}

/// The board's column and the panel's, which are the same on an upright phone.
fn columns(ui: &Ui, rules: Rules) -> (Rect, Rect) {
    let (all, form) = (ui.available_rect_before_wrap(), Form::of(ui.ctx()));
    let width = match form {
        Form::Upright => return (all, all),
        Form::Sideways => all.width() / 2.0,
        Form::Wide => (250.0 + 45.0 * rules.pegs() as f32)
            .clamp(430.0, 600.0)
            .max(all.width() * 0.5)
            .min(all.width() - form.gap() - 350.0),
    };
    let (mut left, right) = all.split_left_right_at_x(all.left() + width);
    if form == Form::Sideways {
        left.min.y = ui.ctx().content_rect().top() + form.gap();
    }
    (left, right.with_min_x(right.left() + form.gap()))
}

/// Takes a strip off the bottom of `area`, and a gap above that.
fn cut_bottom(area: &mut Rect, height: f32, gap: f32) -> Rect {
    let strip = area.with_min_y(area.bottom() - height);
    area.max.y = (strip.top() - gap).max(area.top());
    strip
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
