//! Whether the player is getting better, their record, and the daily games.

use egui::{Label, RichText, Role, Sides, Ui, WidgetInfo};
use jiff::civil::Date;
use mastermind_app::{DailyResult, Start};
use mastermind_core::{Rules, counted};

use super::Action;
use super::ledger::Ledger;
use crate::layout::{Form, control_height};
use crate::theme;
use crate::widgets::{
    DayMark, Icon, PushButton, bar_chart, button_row, calendar, cost_line, icon_button, soft,
    warning,
};

pub(super) struct Figures<'a> {
    pub(super) ledger: &'a Ledger,
    pub(super) rules: Rules,
    pub(super) month: Option<Date>,
}

impl Figures<'_> {
    pub(super) fn show(&self, ui: &mut Ui) -> Option<Action> {
        self.ledger.history.warning().map(|text| warning(ui, text));
        let practiced = self.progress(ui);
        ui.separator();
        let chosen = self.record(ui);
        ui.separator();
        practiced.or(chosen).or(self.dailies(ui))
    }

    fn progress(&self, ui: &mut Ui) -> Option<Action> {
        let Ledger { progress, progress_figures, line, .. } = self.ledger;
        if Form::of(ui.ctx()) == Form::Wide {
            ui.heading("Progress");
        }
        if progress.is_empty() {
            ui.label("Finish a game without help, and this shows what your choices cost, with luck left out.");
        } else {
            let [shares @ .., (name, puzzles)] = progress_figures;
            tiles(ui, shares);
            if line.len() > 1 {
                cost_line(ui, "Cost in guesses, oldest game first", line);
            }
            progress.trend().map(|trend| ui.label(trend));
            soft(ui, format!("{name}: {puzzles}."));
            progress.footnote().map(|note| soft(ui, note));
        }
        let practice = PushButton::new("Practice your mistakes", "Your costliest moves, once more");
        let has_grades = !progress.costs.is_empty();
        button_row(ui, [(practice.primary(has_grades), Action::Start(Start::Drill))])
    }

    fn record(&self, ui: &mut Ui) -> Option<Action> {
        let all = &self.ledger.stats;
        let place = all.iter().position(|(rules, _)| *rules == self.rules).unwrap_or(0);
        let Some((rules, stats)) = all.get(place) else {
            title(ui, "Your record");
            soft(ui, "No game is finished yet.");
            return None;
        };
        let arrows = |ui: &mut Ui| {
            let steps =
                [(1, Icon::Next, "Next rules"), (all.len() - 1, Icon::Previous, "Previous rules")];
            steps.into_iter().filter(|_| all.len() > 1).fold(None, |chosen, (step, icon, name)| {
                let is_clicked = icon_button(ui, icon, name, None, true).clicked();
                chosen.or(is_clicked.then_some(all[(place + step) % all.len()].0))
            })
        };
        let heading = |ui: &mut Ui| {
            ui.vertical(|ui| {
                ui.spacing_mut().item_spacing.y = 2.0;
                title(ui, "Your record");
                soft(ui, rules.to_string());
            })
        };
        let sides = Sides::new().height(control_height(ui.ctx())).shrink_left().wrap();
        let chosen = sides.show(ui, heading, arrows).1;
        stats.figures().chunks(3).for_each(|figures| tiles(ui, figures));
        if !stats.histogram.is_empty() {
            let mut counts = stats.histogram.clone();
            counts.resize(rules.turns(), 0);
            bar_chart(ui, "Wins by number of guesses", &counts);
        }
        stats.footnote().map(|note| soft(ui, note));
        chosen.map(Action::ChooseRules)
    }

    fn dailies(&self, ui: &mut Ui) -> Option<Action> {
        let dailies = &self.ledger.dailies;
        let streak = format!("Streak: {}", counted(dailies.streak(), "day"));
        Sides::new().show(ui, |ui| title(ui, "Daily games"), |ui| ui.weak(streak));
        let mark = |date| {
            dailies.on(date).map(|result| match result {
                DailyResult::Won(_) | DailyResult::WonMarked(_) => DayMark::Won,
                DailyResult::Lost => DayMark::Lost,
                DailyResult::Unfinished => DayMark::Unfinished,
            })
        };
        let turned = calendar(ui, self.month.unwrap_or(dailies.today), dailies.today, mark);
        let today = PushButton::new("Today's game", "The same game for everyone today");
        button_row(ui, [(today, Action::Start(Start::Today))]).or(turned.map(Action::TurnTo))
    }
}

fn title(ui: &mut Ui, text: &str) {
    ui.add(Label::new(RichText::new(text).font(theme::semibold(17.0))));
}

/// Large figures side by side, each above its name.
fn tiles(ui: &mut Ui, figures: &[(&str, String)]) {
    ui.columns(figures.len(), |columns| {
        for (ui, (name, figure)) in columns.iter_mut().zip(figures) {
            ui.spacing_mut().item_spacing.y = 0.0;
            ui.with_layout(egui::Layout::default(), |ui| {
                ui.label(RichText::new(figure).font(theme::semibold(22.0))).widget_info(|| {
                    WidgetInfo::labeled(Role::Label, true, format!("{name}: {figure}"))
                });
                soft(ui, *name);
            });
        }
    });
}
