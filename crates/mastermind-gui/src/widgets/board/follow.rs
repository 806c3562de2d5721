//! Scrolling a board to the row in focus.

use egui::{Rangef, Rect, ScrollArea, Ui};
use mastermind_app::Hole;

/// What has to be in view whenever any of this changes.
#[derive(Clone, PartialEq)]
pub(super) struct Subject {
    pub(super) view: Rect,
    /// Measured from the top of the first row.
    pub(super) row: Rangef,
    pub(super) holes: Option<Vec<Hole>>,
}

#[derive(Clone)]
struct Seen {
    subject: Subject,
    offset: f32,
}

/// A scroll area that follows its subject, but lets the player scroll away until that changes.
pub(super) fn follow<T>(ui: &mut Ui, subject: Subject, rows: impl FnOnce(&mut Ui) -> T) -> T {
    let id = ui.scope_id().with("followed");
    let (seen, view) = (ui.data(|data| data.get_temp::<Seen>(id)), subject.view);
    let mut scroll = ScrollArea::vertical().auto_shrink(false).min_scrolled_height(0.0);
    if seen.as_ref().is_none_or(|seen| seen.subject != subject) {
        // A view of another size shows as much as it can from the top.
        let offset = seen.filter(|seen| seen.subject.view == view).map_or(0.0, |seen| seen.offset);
        let wanted = offset.min(subject.row.min).max(subject.row.max - view.height());
        scroll = scroll.vertical_scroll_offset(wanted);
    }
    // egui holds an offset to the bounds of the last frame, so another size starts afresh.
    let output = scroll.id_salt(view.height().to_bits()).show(ui, rows);
    let offset = output.state.clamped_offset().y;
    ui.data_mut(|data| data.insert_temp(id, Seen { subject, offset }));
    output.inner
}
