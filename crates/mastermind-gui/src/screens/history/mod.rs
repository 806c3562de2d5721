//! Progress, statistics, the daily calendar and the list of past games.

mod figures;
mod ledger;
mod list;

use std::time::Duration;

use egui::accesskit::Live;
use egui::{Key, Modifiers, Rect, Sides, Ui, vec2};
use jiff::civil::Date;
use mastermind_app::{Backup, GameNumber, Grader, Player, Record, Start, StoreError};
use mastermind_core::{Rules, counted};

use self::figures::Figures;
use self::ledger::Ledger;
use self::list::GameList;
use super::{Env, Request};
use crate::keys::{self, chord};
use crate::layout::{Form, bar, card, control_height};
use crate::theme::shades;
use crate::widgets::{PushButton, announce, button, button_row, segments, soft, warning};

/// How long a locked store is left alone.
const RETRY_AFTER: f64 = 0.4;

pub(crate) struct HistoryScreen {
    grader: Grader,
    contents: Contents,
    /// What an upright phone shows.
    part: Part,
    /// The rules that the statistics are for.
    rules: Rules,
    /// A day of the month in the calendar, once the player has turned to another.
    month: Option<Date>,
    list: GameList,
    /// The game that was shown over the list, where a review may have graded or marked it.
    opened: Option<GameNumber>,
    deleted: Option<Record>,
}

enum Contents {
    /// The store is read when the screen is shown, at this time or later.
    Due(f64),
    Read(Box<Ledger>),
    Failed(StoreError),
}

#[derive(Clone, Copy, PartialEq)]
enum Part {
    Progress,
    Games,
}

enum Action {
    Show(Part),
    ChooseRules(Rules),
    TurnTo(Date),
    Start(Start),
    /// Shows the game at this place in the list.
    Open(usize),
    Undelete,
    BackUp,
    Restore,
}

impl HistoryScreen {
    pub(crate) fn new(player: &Player, rules: Rules) -> Self {
        Self {
            grader: Grader::new(player),
            contents: Contents::Due(0.0),
            part: Part::Progress,
            rules,
            month: None,
            list: GameList::default(),
            opened: None,
            deleted: None,
        }
    }

    /// Forgets what was read, as games may have been played or restored since.
    pub(crate) fn reload(&mut self, rules: Rules) {
        (self.contents, self.rules, self.deleted) = (Contents::Due(0.0), rules, None);
    }

    /// Grades old games in the background, whichever screen is in view.
    pub(crate) fn poll(&mut self) {
        let graded = self.grader.poll();
        if let Contents::Read(ledger) = &mut self.contents {
            graded.into_iter().for_each(|record| ledger.update(record));
        }
    }

    /// Returns whether the game is gone.
    pub(crate) fn delete(&mut self, number: GameNumber, env: &mut Env) -> bool {
        let deleted = env.player.delete(number);
        match &deleted {
            Ok(record) => (self.deleted, self.part) = (record.clone(), Part::Games),
            Err(error) => env.request(Request::Warn(format!("Nothing was deleted. {error}"))),
        }
        if let (Contents::Read(ledger), Ok(_)) = (&mut self.contents, &deleted) {
            ledger.remove(number);
        }
        deleted.is_ok()
    }

    pub(crate) fn show(&mut self, ui: &mut Ui, env: &mut Env) {
        self.catch_up(ui, env.player);
        let undone = self.deleted.is_some() && keys::pressed(ui, Modifiers::COMMAND, Key::Z);
        if let Some(action) = self.draw(ui, env).or(undone.then_some(Action::Undelete)) {
            self.act(ui, env, action);
            ui.ctx().request_repaint();
        }
    }

    fn catch_up(&mut self, ui: &Ui, player: &Player) {
        let now = ui.input(|input| input.time);
        if matches!(self.contents, Contents::Due(at) if at <= now) {
            self.contents = match Ledger::read(player) {
                Ok(ledger) => Contents::Read(Box::new(ledger)),
                Err(error) if error.is_busy() => Contents::Due(now + RETRY_AFTER),
                Err(error) => Contents::Failed(error),
            };
            if matches!(&self.contents, Contents::Read(ledger) if ledger.progress.ungraded > 0) {
                self.grader = Grader::new(player);
            }
        }
        let due = match &mut self.contents {
            Contents::Due(at) => Some(*at),
            Contents::Read(ledger) => {
                let opened = self.opened.take().and_then(|number| player.game(number).ok());
                opened.into_iter().for_each(|record| ledger.update(record));
                ledger.refresh(now)
            }
            Contents::Failed(_) => None,
        };
        if let Some(due) = due {
            ui.ctx().request_repaint_after(Duration::from_secs_f64((due - now).max(0.0) + 0.02));
        }
    }

    fn draw(&mut self, ui: &mut Ui, env: &Env) -> Option<Action> {
        let (mut all, form) = (ui.available_rect_before_wrap(), Form::of(ui.ctx()));
        let ledger = match &self.contents {
            Contents::Read(ledger) => ledger,
            Contents::Due(_) => {
                card(ui, all, "locked", |ui| {
                    soft(ui, "Waiting for another program that is using your games…")
                });
                return None;
            }
            Contents::Failed(error) => {
                card(ui, all, "failed", |ui| warning(ui, error.to_string()));
                return None;
            }
        };
        let mut action = None;
        let (figures, games) = if form == Form::Upright {
            let strip = all.with_max_y(all.top() + control_height(ui.ctx()));
            all.min.y = strip.bottom() + form.gap();
            let parts = [(Part::Progress, "Progress"), (Part::Games, "Games")];
            action = bar(ui, strip, "parts", |ui| segments(ui, self.part, parts)).map(Action::Show);
            if self.part == Part::Progress { (Some(all), None) } else { (None, Some(all)) }
        } else {
            let (mut left, right) = all.split_left_right_at_fraction(0.5);
            if form == Form::Sideways {
                // The top bar takes only the right half.
                left.min.y = ui.ctx().content_rect().top() + form.gap();
            }
            (Some(left), Some(right.with_min_x(right.left() + form.gap())))
        };
        // The list goes first, so that the keys for scrolling are its own while it has the focus.
        self.list.take_keys(ui, ledger.history.records.len(), games, figures.is_none());
        if let Some(area) = figures {
            let figures = Figures { ledger, rules: self.rules, month: self.month };
            action = card(ui, area, "figures", |ui| figures.show(ui)).or(action);
        }
        if let Some(area) = games {
            let (records, deleted) = (&ledger.history.records, self.deleted.as_ref());
            let (list, pressed) = games_card(ui, area, records.len(), deleted);
            let opened = self.list.show(ui, list, records, env.player.clock());
            action = opened.map(Action::Open).or(pressed).or(action);
        }
        action
    }

    fn act(&mut self, ui: &Ui, env: &mut Env, action: Action) {
        let Contents::Read(ledger) = &self.contents else { return };
        match action {
            Action::Show(part) => self.part = part,
            Action::ChooseRules(rules) => self.rules = rules,
            Action::TurnTo(month) => self.month = Some(month),
            Action::Start(start) => env.request(Request::Start(start)),
            Action::Open(place) => {
                let record = ledger.history.records[place].clone();
                self.opened = record.number;
                env.request(Request::Show(Box::new(record)));
            }
            Action::Undelete => match self.deleted.as_ref().map(|it| env.player.undelete(it)) {
                Some(Err(error)) => env.request(Request::Warn(error.to_string())),
                _ => {
                    announce(ui.ctx(), "The game is back.");
                    env.request(Request::Reload);
                }
            },
            Action::BackUp => match env.player.backup() {
                Ok(backup) => {
                    let name = format!("mastermind-{}.json", env.player.clock().today());
                    env.host.save_file(&name, backup.bytes);
                    env.requests.extend(backup.warning.map(Request::Warn));
                }
                Err(error) => env.request(Request::Warn(error.to_string())),
            },
            Action::Restore => env.host.pick_file(Backup::MAX_BYTES),
        }
    }
}

/// Draws what stands above and below the list, and returns the place between.
fn games_card(
    ui: &mut Ui,
    area: Rect,
    games: usize,
    deleted: Option<&Record>,
) -> (Rect, Option<Action>) {
    ui.painter().rect_filled(area, 16, shades(ui).card);
    let (is_wide, line) = (Form::of(ui.ctx()) == Form::Wide, control_height(ui.ctx()));
    let inside = area.shrink2(if is_wide { vec2(20.0, 14.0) } else { vec2(12.0, 8.0) });
    let (rest, footer) = inside.split_top_bottom_at_y(inside.bottom() - line);
    let header_height = if is_wide || deleted.is_some() { line } else { 0.0 };
    let (header, list) = rest.split_top_bottom_at_y(rest.top() + header_height);
    let undone = bar(ui, header, "header", |ui| match deleted.and_then(|record| record.number) {
        Some(number) => {
            let said = |ui: &mut Ui| {
                let label = ui.label(format!("Game {number} was deleted."));
                ui.ctx().accesskit_node_builder(label.id, |node| node.set_live(Live::Polite));
            };
            let undo = |ui: &mut Ui| button(ui, "Undo", &chord(ui.ctx(), Key::Z)).clicked();
            Sides::new().height(line).show(ui, said, undo).1
        }
        None if is_wide => {
            Sides::new().height(28.0).show(
                ui,
                |ui| ui.heading("Games"),
                |ui| ui.weak(counted(games, "game")),
            );
            false
        }
        None => false,
    });
    let buttons = [
        (PushButton::new("Back up", "Saves all games and settings as one file"), Action::BackUp),
        (PushButton::new("Restore", "Adds the games of such a file"), Action::Restore),
    ];
    let pressed = bar(ui, footer, "backup", |ui| button_row(ui, buttons));
    (list.expand2(vec2(8.0, -6.0)), pressed.or(undone.then_some(Action::Undelete)))
}
