//! The small charts.

use egui::{Align2, Pos2, Rect, Role, Sense, Shape, Stroke, Ui, WidgetInfo, pos2, remap, vec2};
use mastermind_core::{grouped, listed};

use crate::theme::{self, PRIMARY, WHITE, shades};

/// Reserves a chart under its title, and returns the area between its two rows of labels.
fn canvas(ui: &mut Ui, title: &str, values: &[impl ToString], height: f32) -> Rect {
    super::section(ui, title, |_| ());
    let (area, response) =
        ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::hover());
    response.widget_info(|| {
        WidgetInfo::labeled(
            Role::Image,
            true,
            format!("{title}: {}", listed(values.iter().map(ToString::to_string), "and")),
        )
    });
    area.with_min_y(area.top() + 20.0).with_max_y(area.bottom() - 22.0)
}

/// Writes a label unless it would run into one that is `written`.
fn label(ui: &Ui, written: &mut Vec<Rect>, at: Pos2, anchor: Align2, value: usize) {
    let galley = ui.painter().layout_no_wrap(grouped(value), theme::regular(12.0), shades(ui).soft);
    let area = anchor.anchor_size(at, galley.size());
    if !written.iter().any(|other| other.intersects(area)) {
        written.push(area.expand2(vec2(4.0, 0.0)));
        ui.painter().galley(area.min, galley, shades(ui).soft);
    }
}

/// The cost of game after game, the oldest first. Lower is better.
pub(crate) fn cost_line(ui: &mut Ui, title: &str, costs: &[f64]) {
    let figures: Vec<String> = costs.iter().map(|cost| format!("{cost:.2}")).collect();
    let area = canvas(ui, title, &figures, 110.0).expand2(vec2(0.0, 12.0));
    let top = (costs.iter().copied().fold(0.5, f64::max) * 2.0).ceil() as f32 / 2.0;
    let (painter, shades) = (ui.painter(), shades(ui));
    let (xs, ys) = (area.left() + 32.0..=area.right() - 6.0, area.bottom()..=area.top());
    for level in [0.0, top / 2.0, top] {
        let y = remap(level, 0.0..=top, ys.clone());
        painter.hline(xs.clone(), y, Stroke::new(1.0, shades.control));
        let (at, font) = (pos2(area.left(), y), theme::regular(12.0));
        painter.text(at, Align2::LEFT_CENTER, level, font, shades.soft);
    }
    let last = costs.len().max(2) as f32 - 1.0;
    let point = |(index, &cost): (usize, &f64)| {
        pos2(remap(index as f32, 0.0..=last, xs.clone()), remap(cost as f32, 0.0..=top, ys.clone()))
    };
    let points: Vec<Pos2> = costs.iter().enumerate().map(point).collect();
    let dotted = if points.len() <= 30 { 0 } else { points.len() - 1 };
    for &point in &points[dotted..] {
        painter.circle_filled(point, 3.0, shades.accent);
    }
    painter.add(Shape::line(points, Stroke::new(2.0, shades.accent)));
}

/// The sizes of the groups that a guess splits the codes into, with one group `marked`.
pub(crate) fn split_bar(ui: &mut Ui, title: &str, groups: &[usize], marked: Option<usize>) {
    let (area, response) = ui.allocate_exact_size(vec2(ui.available_width(), 26.0), Sense::hover());
    response.widget_info(|| {
        WidgetInfo::labeled(Role::Image, true, format!("{title}: {}", listed(groups, "and")))
    });
    let gap = if groups.len() > 16 { 1.0 } else { 3.0 };
    // The smallest group still shows.
    let least = gap + 2.0;
    let shared = (area.width() + gap - least * groups.len() as f32).max(0.0);
    let (total, mut left) = (groups.iter().sum::<usize>().max(1) as f32, area.left());
    for (index, &codes) in groups.iter().enumerate() {
        let width = least - gap + shared * codes as f32 / total;
        let block = Rect::from_x_y_ranges(left..=left + width, area.y_range());
        left += width + gap;
        let (fill, ink) = match (marked == Some(index), ui.visuals().dark_mode) {
            (true, _) => (PRIMARY, WHITE),
            (false, true) => (theme::ACTIVE_ROW, WHITE),
            (false, false) => (shades(ui).hover, shades(ui).text),
        };
        ui.painter().rect_filled(block, (width / 2.0).min(5.0), fill);
        let figure = ui.painter().layout_no_wrap(grouped(codes), theme::semibold(12.0), ink);
        if figure.size().x + 3.0 <= width {
            ui.painter().galley(block.center() - figure.size() / 2.0, figure, ink);
        }
    }
}

/// A bar for each number from 1 on.
pub(crate) fn bar_chart(ui: &mut Ui, title: &str, counts: &[usize]) {
    let area = canvas(ui, title, counts, 130.0);
    let (most, step) = (
        counts.iter().copied().max().unwrap_or(0).max(1),
        (area.width() / counts.len() as f32).min(56.0),
    );
    let (mut figures, mut written) = (Vec::new(), Vec::new());
    for (index, &count) in counts.iter().enumerate() {
        let (x, height) = (
            area.left() + step * (index as f32 + 0.5),
            (area.height() * count as f32 / most as f32).max(2.0),
        );
        let bar = Rect::from_x_y_ranges(
            x - step * 0.36..=x + step * 0.36,
            area.bottom() - height..=area.bottom(),
        );
        ui.painter().rect_filled(bar, 3, if count > 0 { PRIMARY } else { shades(ui).control });
        if count > 0 {
            figures.push((count, bar.center_top() - vec2(0.0, 3.0)));
        }
        label(ui, &mut written, pos2(x, area.bottom() + 6.0), Align2::CENTER_TOP, index + 1);
    }
    // Where figures collide, the larger one stays.
    figures.sort_by_key(|&(count, _)| std::cmp::Reverse(count));
    for (count, at) in figures {
        label(ui, &mut written, at, Align2::CENTER_BOTTOM, count);
    }
}
