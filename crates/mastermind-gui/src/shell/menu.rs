//! On a small screen, all that the top bar has no room for.

use egui::{Align2, Context, Frame, Id, Modal, ScrollArea, Ui, vec2};

use super::top_bar::Command;
use super::{App, Tab};
use crate::screens::share_label;
use crate::widgets::{PushButton, button_row, soft};

impl App {
    pub(super) fn menu(&mut self, context: &Context) -> Option<Command> {
        if !self.menu_is_open {
            return None;
        }
        let (id, window) = (Id::unique("menu"), context.content_rect().size());
        let area = Modal::default_area(id).anchor(Align2::CENTER_TOP, vec2(0.0, 6.0));
        let frame = Frame::popup(&context.global_style()).corner_radius(16).inner_margin(12);
        let modal = Modal::new(id).area(area.accessible_name("Main menu")).frame(frame);
        let modal = modal.show(context, |ui| {
            ui.set_width((window.x - 42.0).min(380.0));
            let height = window.y - 40.0;
            let scroll = ScrollArea::vertical().max_height(height).min_scrolled_height(height);
            scroll.show(ui, |ui| self.menu_items(ui)).inner
        });
        let closed = modal.should_close().then_some(Command::CloseMenu);
        modal.inner.or(closed)
    }

    fn menu_items(&mut self, ui: &mut Ui) -> Option<Command> {
        let item = |text, command| (PushButton::new(text, ""), command);
        let tabs = Tab::ALL.map(|tab| {
            (PushButton::new(tab.name(), "").selected(self.screens.tab == tab), Command::GoTo(tab))
        });
        let mut command = button_row(ui, tabs);
        ui.separator();
        let daily = self.daily_label();
        let starts = [item(self.new_label(), Command::New), item(&daily, Command::Daily)];
        command = button_row(ui, starts).or(command);
        let others = [item("Settings", Command::Settings), item("Help", Command::Help)];
        command = button_row(ui, others).or(command);

        let can_give_up = self.screens.running_game().is_some();
        let Some(record) = self.screens.session().map(|it| it.record()) else { return command };
        ui.separator();
        let mut phrases = record.game.position().rule_phrases();
        phrases.extend(Some(record.labels()).filter(|labels| !labels.is_empty()));
        soft(ui, phrases.join(" · "));
        let Some(id) = record.game.id() else { return command };
        let share = share_label(&*self.host, &id);
        let give_up = can_give_up.then(|| item("Give up", Command::GiveUp));
        button_row(ui, [item(share, Command::Share)].into_iter().chain(give_up)).or(command)
    }
}
