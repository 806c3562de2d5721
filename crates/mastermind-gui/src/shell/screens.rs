//! The four tabs, and which game belongs in which.

use egui::{Context, Ui, UiBuilder};
use mastermind_app::{GameNumber, Kind, Player, Session, Settings};

use crate::screens::{AssistScreen, Env, HistoryScreen, PastGame, PlayScreen, PuzzleScreen};

#[derive(Clone, Copy, Debug, PartialEq, Hash)]
pub(super) enum Tab {
    Play,
    Puzzles,
    Assist,
    History,
}

impl Tab {
    pub(super) const ALL: [Self; 4] = [Self::Play, Self::Puzzles, Self::Assist, Self::History];

    pub(super) fn name(self) -> &'static str {
        match self {
            Self::Play => "Play",
            Self::Puzzles => "Puzzles",
            Self::Assist => "Assist",
            Self::History => "History",
        }
    }

    fn of(session: &Session) -> Self {
        match session.record().kind() {
            Kind::Game | Kind::Retry | Kind::Drill => Self::Play,
            Kind::Puzzle(_) => Self::Puzzles,
            Kind::Assist => Self::Assist,
        }
    }
}

pub(super) struct Screens {
    pub(super) tab: Tab,
    pub(super) play: PlayScreen,
    pub(super) puzzles: PuzzleScreen,
    pub(super) assist: Option<AssistScreen>,
    pub(super) history: HistoryScreen,
    /// It lies over the tab.
    pub(super) past: Option<PastGame>,
}

impl Screens {
    pub(super) fn new(player: &Player, settings: &Settings, mut session: Option<Session>) -> Self {
        let game = session.take_if(|session| Tab::of(session) == Tab::Play);
        let game = game.unwrap_or_else(|| player.reopen(settings));
        let mut screens = Self {
            tab: Tab::Play,
            history: HistoryScreen::new(player, game.game().rules()),
            play: PlayScreen::new(game),
            puzzles: PuzzleScreen::default(),
            assist: None,
            past: None,
        };
        session.into_iter().for_each(|session| screens.take_up(session));
        screens
    }

    pub(super) fn go_to(&mut self, tab: Tab) {
        (self.tab, self.past) = (tab, None);
        // A game that was only watched makes way again for the one that it covered.
        self.assist.take_if(|assist| tab != Tab::Assist && assist.is_watched());
        self.reload_history();
    }

    pub(super) fn reload_history(&mut self) {
        self.history.reload(self.play.session().game().rules());
    }

    /// Deletes a game, and takes it off its board, where the next move would save it again.
    pub(super) fn delete(&mut self, number: GameNumber, env: &mut Env) {
        if self.tab != Tab::History {
            self.go_to(Tab::History);
        }
        self.past = None;
        if !self.history.delete(number, env) {
            return;
        }
        let is_gone = |session: &Session| session.record().number == Some(number);
        self.assist.take_if(|screen| is_gone(screen.session()));
        self.puzzles.game.take_if(|screen| is_gone(screen.session()));
        if is_gone(self.play.session()) {
            self.play = PlayScreen::new(env.player.reopen(env.settings));
        }
    }

    /// Puts a game on the board of its tab, and goes there.
    pub(super) fn take_up(&mut self, session: Session) {
        self.go_to(Tab::of(&session));
        // Going back to the game on the board keeps its clock and the coach's answers.
        let (new, old) = (session.record(), self.session().map(Session::record));
        if new.number.is_some()
            && old.is_some_and(|old| {
                (old.number, &old.game, old.helped) == (new.number, &new.game, new.helped)
            })
        {
            return;
        }
        match self.tab {
            Tab::Puzzles => self.puzzles.game = Some(PlayScreen::new(session)),
            Tab::Assist => self.assist = Some(AssistScreen::new(session)),
            _ => self.play = PlayScreen::new(session),
        }
    }

    /// The game in view.
    pub(super) fn session(&self) -> Option<&Session> {
        match (&self.past, self.tab) {
            (Some(past), _) => Some(past.session()),
            (_, Tab::Play) => Some(self.play.session()),
            (_, Tab::Puzzles) => self.puzzles.game.as_ref().map(PlayScreen::session),
            (_, Tab::Assist) => self.assist.as_ref().map(AssistScreen::session),
            (_, Tab::History) => None,
        }
    }

    /// Lets every game take in its answers, and stops the clock of each that isn't in view.
    /// Returns what the player has to be told.
    pub(super) fn poll(&mut self, is_covered: bool) -> Vec<String> {
        self.history.poll();
        let in_view = (!is_covered && self.past.is_none()).then_some(self.tab);
        let sessions = [
            Some(self.play.session_mut()),
            self.puzzles.game.as_mut().map(PlayScreen::session_mut),
            self.assist.as_mut().map(AssistScreen::session_mut),
        ];
        let poll = |session: &mut Session| {
            session.set_paused(in_view != Some(Tab::of(session)));
            session.poll();
            session.take_notice()
        };
        sessions.into_iter().flatten().filter_map(poll).collect()
    }

    pub(super) fn show(&mut self, ui: &mut Ui, env: &mut Env, is_starting: bool) {
        let ui = &mut ui.new_child(UiBuilder::new().id_salt(self.tab));
        match (&mut self.past, self.tab) {
            (Some(past), _) => past.show(ui, env),
            (_, Tab::Play) => self.play.show(ui, env),
            (_, Tab::Puzzles) => self.puzzles.show(ui, env, is_starting),
            (_, Tab::Assist) => self.assist.iter_mut().for_each(|assist| assist.show(ui, env)),
            (_, Tab::History) => self.history.show(ui, env),
        }
    }

    /// The game in view, if it can be given up.
    pub(super) fn running_game(&mut self) -> Option<&mut PlayScreen> {
        let screen = match self.tab {
            Tab::Play => Some(&mut self.play),
            Tab::Puzzles => self.puzzles.game.as_mut(),
            Tab::Assist | Tab::History => None,
        };
        screen.filter(|screen| self.past.is_none() && !screen.session().game().is_over())
    }

    pub(super) fn give_up(&mut self, context: &Context, env: &mut Env) {
        self.running_game().into_iter().for_each(|screen| screen.give_up(context, env));
    }
}
