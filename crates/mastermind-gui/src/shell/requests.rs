//! Doing what the top bar, the screens and the host ask for.

use egui::Context;
use mastermind_app::{FollowUp, Session, Start, StartError};
use mastermind_core::{Palette, Position};

use super::top_bar::{Command, DailyLabel};
use super::{App, Tab};
use crate::FileEvent;
use crate::dialogs::Dialog;
use crate::screens::{PastGame, Request};

impl App {
    pub(super) fn obey(&mut self, command: Command) {
        self.menu_is_open = command == Command::Menu;
        let (mut env, screens, _) = self.parts();
        let session = screens.session();
        let request = match (command, screens.tab) {
            (Command::Menu | Command::CloseMenu, _) => return,
            (Command::GoTo(tab), _) => return self.go_to(tab),
            (Command::Share, _) => {
                return session.and_then(|it| it.game().id()).iter().for_each(|id| env.share(id));
            }
            (Command::Back, _) => Request::Back,
            (Command::Daily, _) => Request::Start(Start::Today),
            (Command::New, Tab::Puzzles) => Request::Start(screens.puzzles.next(&env)),
            (Command::New, Tab::Assist) => Request::Open(Dialog::new_game(env.settings, session)),
            (Command::New, _) => {
                Request::Open(Dialog::new_game(env.settings, Some(screens.play.session())))
            }
            (Command::GiveUp, _) => Request::Open(Dialog::give_up()),
            (Command::Settings, _) => Request::Open(Dialog::settings()),
            (Command::Help, _) => {
                Request::Open(Dialog::help(session.unwrap_or(screens.play.session())))
            }
        };
        env.request(request);
    }

    /// Acts on the requests so far, and takes up a game that has become ready.
    pub(super) fn serve(&mut self, context: &Context) {
        while !self.requests.is_empty() {
            context.request_repaint();
            match self.requests.remove(0) {
                Request::Open(dialog) => self.dialog = Some(dialog),
                Request::Start(start) => self.start(start),
                Request::StartIn(start, palette) => {
                    self.starting = Some(self.player.start(start, &palette));
                }
                Request::Challenge(id) => {
                    if let Err(error) = self.player.challenge(&id) {
                        self.toasts
                            .warn(format!("The challenge isn't remembered as yours. {error}"));
                    }
                }
                Request::Show(record) => {
                    self.screens.past = Some(PastGame::new(&self.player, *record));
                }
                Request::Back => self.screens.past = None,
                Request::Delete(number) => {
                    self.daily = DailyLabel::default();
                    let (mut env, screens, _) = self.parts();
                    screens.delete(number, &mut env);
                }
                Request::Reload => {
                    self.daily = DailyLabel::default();
                    self.screens.reload_history();
                }
                Request::Copy { what, text } => {
                    context.copy_text(text);
                    self.toasts.tell(context, format!("{what} copied."), None);
                }
                Request::Tell(text) => self.toasts.tell(context, text, None),
                Request::Warn(text) => self.toasts.warn(text),
            }
        }
        if let Some(started) = self.starting.as_mut().and_then(|starting| starting.poll()) {
            self.starting = None;
            self.started(context, started);
            context.request_repaint();
        }
    }

    fn started(&mut self, context: &Context, started: Result<Session, StartError>) {
        match started {
            Ok(session) => {
                (self.dialog, self.menu_is_open) = (None, false);
                self.screens.take_up(session);
            }
            Err(error) => {
                let offer = matches!(error, StartError::NoDrill(_)).then(|| FollowUp {
                    label: "Try a puzzle".to_owned(),
                    start: Start::Puzzle(self.settings.rules, self.player.puzzle_level()),
                });
                self.toasts.tell(context, error.to_string(), offer);
            }
        }
    }

    /// Goes on with Assist's unfinished game, or else lays out an empty board.
    pub(super) fn reopen_assist(&mut self) {
        match self.player.start(Start::ResumeAssist(None), &Palette::default()).poll() {
            Some(Ok(session)) => self.screens.take_up(session),
            _ => {
                let position = Position::unlimited(self.settings.rules.with_hard(false));
                self.start(Start::Assist { position, hides_guess: false });
            }
        }
    }

    pub(super) fn file_event(&mut self, context: &Context, event: FileEvent) {
        if let (FileEvent::Picked(contents), Some(dialog)) = (&event, &mut self.dialog)
            && dialog.take_file(contents)
        {
            return context.request_repaint();
        }
        let request = match event {
            FileEvent::Saved(name) => Request::Tell(format!("Saved as {name}")),
            FileEvent::NoFile(remark) => Request::Tell(remark.to_owned()),
            FileEvent::Failed(reason) => Request::Warn(reason),
            FileEvent::Picked(contents) => match self.player.restore(&contents) {
                Err(error) => Request::Warn(error.to_string()),
                Ok(restored) => {
                    self.settings = self.player.settings();
                    self.saved_settings = self.settings.clone();
                    self.requests.push(Request::Reload);
                    Request::Tell(restored.to_string())
                }
            },
        };
        self.requests.push(request);
        self.serve(context);
    }
}
