//! A month of daily games.

use egui::{Align2, Rect, RichText, Role, Sense, Sides, Stroke, Ui, Vec2, WidgetInfo, vec2};
use jiff::ToSpan;
use jiff::civil::Date;

use super::{Icon, icon_button};
use crate::theme::{self, PRIMARY, WHITE, shades};

const WEEK: [&str; 7] = ["Mo", "Tu", "We", "Th", "Fr", "Sa", "Su"];
const LINE: f32 = 32.0;

/// How a day's game went.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum DayMark {
    Won,
    Lost,
    Unfinished,
}

/// Shows the month that `month` is in. Returns a day of another month if the player turns to it.
pub(crate) fn calendar(
    ui: &mut Ui,
    month: Date,
    today: Date,
    mark: impl Fn(Date) -> Option<DayMark>,
) -> Option<Date> {
    let first = month.first_of_month();
    let title = RichText::new(first.strftime("%B %Y").to_string()).font(theme::semibold(15.0));
    let arrows = |ui: &mut Ui| {
        let next = icon_button(ui, Icon::Next, "Next month", None, first.last_of_month() < today);
        let previous = icon_button(ui, Icon::Previous, "Previous month", None, true);
        next.clicked().then_some(1).or(previous.clicked().then_some(-1))
    };
    let sides = Sides::new().height(crate::layout::control_height(ui.ctx()));
    let step = sides.show(ui, |ui| ui.label(title), arrows).1;

    let blanks = first.weekday().to_monday_zero_offset() as usize;
    let days = first.days_in_month() as usize;
    let lines = 1 + (blanks + days).div_ceil(WEEK.len());
    let (id, area) = ui.allocate_space(vec2(ui.available_width(), LINE * lines as f32));
    let size = vec2(area.width() / WEEK.len() as f32, LINE);
    let cell = |index: usize| {
        let place = vec2((index % WEEK.len()) as f32, (index / WEEK.len()) as f32);
        Rect::from_min_size(area.min + size * place, size)
    };
    for (index, name) in WEEK.into_iter().enumerate() {
        let (at, font) = (cell(index).center(), theme::regular(12.0));
        ui.painter().text(at, Align2::CENTER_CENTER, name, font, shades(ui).soft);
    }
    for (index, date) in first.series(1.day()).take(days).enumerate() {
        let (area, mark) = (cell(WEEK.len() + blanks + index), mark(date));
        if let Some(word) = day(ui, area, date, today, mark) {
            ui.interact(area, id.with(index), Sense::hover())
                .widget_info(|| WidgetInfo::labeled(Role::Image, true, format!("{date}: {word}")));
        }
    }
    step.map(|months: i32| first.saturating_add(months.months()))
}

/// Paints a day, and returns the word for its mark. Days are square, so that none is taken for a peg.
fn day(
    ui: &Ui,
    area: Rect,
    date: Date,
    today: Date,
    mark: Option<DayMark>,
) -> Option<&'static str> {
    let (painter, shades) = (ui.painter(), shades(ui));
    let square = Rect::from_center_size(area.center(), Vec2::splat(LINE - 6.0));
    let (fill, ink, word) = match mark {
        Some(DayMark::Won) => (Some(PRIMARY), WHITE, Some("won")),
        Some(DayMark::Lost) => (Some(shades.control), shades.warning, Some("lost")),
        Some(DayMark::Unfinished) => (Some(shades.control), shades.text, Some("unfinished")),
        None if date > today => (None, shades.soft.gamma_multiply(0.5), None),
        None => (None, shades.soft, None),
    };
    fill.map(|fill| painter.rect_filled(square, 6, fill));
    if mark == Some(DayMark::Lost) {
        let slash = square.shrink(4.0);
        painter.line_segment([slash.left_bottom(), slash.right_top()], Stroke::new(1.0, ink));
    }
    if date == today {
        let ring = Stroke::new(1.5, shades.accent);
        painter.rect_stroke(square.expand(1.0), 7, ring, egui::StrokeKind::Outside);
    }
    painter.text(area.center(), Align2::CENTER_CENTER, date.day(), theme::regular(13.0), ink);
    word
}
