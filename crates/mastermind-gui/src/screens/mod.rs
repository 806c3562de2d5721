//! The three tabs, and the panels within them.

mod assist;
mod coach;
mod history;
mod past_game;
mod play;
mod review;

use egui::Ui;
use mastermind_app::{Job, Session};
use mastermind_solver::{Cancelled, Monitor};

pub(crate) use self::assist::AssistScreen;
pub(crate) use self::history::HistoryScreen;
pub(crate) use self::play::PlayScreen;
use crate::dialogs::Dialog;
use crate::draft::{Draft, Edit};
use crate::widgets::{Icon, icon_button};

/// What a screen asks of the window.
pub(crate) enum Request {
    Open(Dialog),
    Play(Box<Session>),
}

/// Starts work off the UI thread, and repaints when it is done.
fn in_background<T: Send + 'static>(
    ui: &Ui,
    work: impl FnOnce(&Monitor) -> Result<T, Cancelled> + Send + 'static,
) -> Job<T> {
    let context = ui.ctx().clone();
    Job::spawn(work, move || context.request_repaint())
}

fn undo_and_redo(ui: &mut Ui, draft: &Draft) -> Option<Edit> {
    let buttons =
        [(Edit::Undo, Icon::Undo, "Undo", "Ctrl+Z"), (Edit::Redo, Icon::Redo, "Redo", "Ctrl+Y")];
    let clicked = buttons.map(|(edit, icon, name, key)| {
        icon_button(ui, icon, name, Some(key), draft.can(edit)).clicked().then_some(edit)
    });
    clicked.into_iter().flatten().next()
}
