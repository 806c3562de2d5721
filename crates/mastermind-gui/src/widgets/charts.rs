//! The two small charts.

use egui::{Align2, Pos2, Rect, Role, Sense, Shape, Stroke, Ui, WidgetInfo, pos2, remap, vec2};

use crate::theme::{self, PRIMARY, shades};

/// Reserves a chart under its title, and returns the area between its two rows of labels.
fn canvas(ui: &mut Ui, title: &str, values: &[usize], height: f32) -> Rect {
    super::soft(ui, title);
    let (area, response) =
        ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::hover());
    response.widget_info(|| {
        WidgetInfo::labeled(
            Role::Image,
            true,
            format!("{title}: {}", mastermind_core::listed(values, "and")),
        )
    });
    area.with_min_y(area.top() + 20.0).with_max_y(area.bottom() - 22.0)
}

/// Writes a label unless it would run into the one before, which ends at `free_from`.
fn label(ui: &Ui, free_from: &mut f32, at: Pos2, anchor: Align2, value: usize) {
    let galley =
        ui.painter().layout_no_wrap(value.to_string(), theme::regular(12.0), shades(ui).soft);
    let area = anchor.anchor_size(at, galley.size());
    if area.left() >= *free_from {
        *free_from = area.right() + 4.0;
        ui.painter().galley(area.min, galley, shades(ui).soft);
    }
}

/// Counts from the start on, on a logarithmic scale.
pub(crate) fn line_chart(ui: &mut Ui, title: &str, counts: &[usize]) {
    let area = canvas(ui, title, counts, 136.0);
    let top = (counts[0] as f32).ln();
    let point = |(index, &count): (usize, &usize)| {
        let x = remap(
            index as f32,
            0.0..=(counts.len() - 1) as f32,
            area.left() + 6.0..=area.right() - 30.0,
        );
        pos2(x, remap((count as f32).ln(), 0.0..=top, area.bottom()..=area.top()))
    };
    let points: Vec<Pos2> = counts.iter().enumerate().map(point).collect();
    ui.painter().add(Shape::line(points.clone(), Stroke::new(2.0, shades(ui).accent)));
    let [mut above, mut below] = [f32::MIN; 2];
    for (index, (&point, &count)) in points.iter().zip(counts).enumerate() {
        ui.painter().circle_filled(point, 3.5, shades(ui).accent);
        if point.x + 8.0 * count.to_string().len() as f32 <= area.right() {
            label(ui, &mut above, point + vec2(3.0, -4.0), Align2::LEFT_BOTTOM, count);
        }
        if index > 0 {
            label(ui, &mut below, pos2(point.x, area.bottom() + 8.0), Align2::CENTER_TOP, index);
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
    let [mut above, mut below] = [f32::MIN; 2];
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
            label(ui, &mut above, bar.center_top() - vec2(0.0, 3.0), Align2::CENTER_BOTTOM, count);
        }
        label(ui, &mut below, pos2(x, area.bottom() + 6.0), Align2::CENTER_TOP, index + 1);
    }
}
