//! The buttons that go with the row being filled.

use egui::{Key, Rect, Ui};

use super::{Icon, PushButton, icon_button};
use crate::draft::{Draft, Edit};
use crate::keys::chord;
use crate::layout::{Sheet, bar, is_narrow};

pub(crate) enum RowButton {
    Submit,
    Edit(Edit),
}

/// Undo, redo and the button that plays the row. On a phone, Coach opens and closes the `sheet`.
pub(crate) fn row_buttons(
    ui: &mut Ui,
    area: Rect,
    submit: &str,
    is_ready: bool,
    draft: &Draft,
    sheet: &mut Sheet,
) -> Option<RowButton> {
    let submit = |ui: &mut Ui, width| {
        let button = PushButton::new(submit, "Enter").primary(true).enabled(is_ready);
        button.width(width).show(ui).clicked().then_some(RowButton::Submit)
    };
    bar(ui, area, "row buttons", |ui| {
        if is_narrow(ui) {
            let coach = PushButton::new("Coach", "Help and your notes").selected(sheet.is_open);
            if coach.width(area.width() * 0.26).show(ui).clicked() {
                sheet.is_open ^= true;
                ui.ctx().request_repaint();
            }
            let undo = PushButton::new("Undo", "").enabled(draft.can(Edit::Undo));
            let undone = undo.width(area.width() * 0.2).show(ui).clicked();
            return submit(ui, ui.available_width())
                .or(undone.then_some(RowButton::Edit(Edit::Undo)));
        }
        let submitted = submit(ui, 132.0);
        let arrows =
            [(Edit::Undo, Icon::Undo, "Undo", Key::Z), (Edit::Redo, Icon::Redo, "Redo", Key::Y)];
        arrows.into_iter().fold(submitted, |pressed, (edit, icon, name, key)| {
            let arrow = icon_button(ui, icon, name, Some(&chord(ui.ctx(), key)), draft.can(edit));
            pressed.or(arrow.clicked().then_some(RowButton::Edit(edit)))
        })
    })
}
