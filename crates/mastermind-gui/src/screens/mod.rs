//! The screens, and what they have from the window around them.

mod assist;
mod coach;
mod history;
mod past_game;
mod play;
mod puzzles;
mod review;

use mastermind_app::{GameNumber, Player, Record, Session, Settings, Start};
use mastermind_core::{GameId, Palette};

pub(crate) use self::assist::AssistScreen;
pub(crate) use self::history::HistoryScreen;
pub(crate) use self::past_game::PastGame;
pub(crate) use self::play::PlayScreen;
pub(crate) use self::puzzles::PuzzleScreen;
use crate::Host;
use crate::dialogs::Dialog;
use crate::widgets::PegStyle;

/// What a screen asks of the window.
pub(crate) enum Request {
    Open(Dialog),
    /// Starts or resumes a game, in the tab for its kind.
    Start(Start),
    /// The same, in other colors than those of the settings.
    StartIn(Start, Palette),
    /// Notes that the player knows this game's secret.
    Challenge(GameId),
    /// Shows a game with its review, over the screen.
    Show(Box<Record>),
    /// Takes that away again.
    Back,
    Delete(GameNumber),
    /// Reads the stored games again, as some have come back.
    Reload,
    /// Puts `text` on the clipboard, and says that `what` was copied.
    Copy {
        what: &'static str,
        text: String,
    },
    /// A message that goes away by itself.
    Tell(String),
    /// A message that stays until it is dismissed.
    Warn(String),
}

/// What a screen or a dialog works with during one frame.
pub(crate) struct Env<'a> {
    pub(crate) player: &'a Player,
    pub(crate) host: &'a dyn Host,
    /// The window saves and applies any change.
    pub(crate) settings: &'a mut Settings,
    pub(crate) requests: &'a mut Vec<Request>,
}

impl Env<'_> {
    /// The window acts on it after the frame is drawn.
    pub(crate) fn request(&mut self, request: Request) {
        self.requests.push(request);
    }

    pub(crate) fn peg_style(&self, session: &Session) -> PegStyle {
        PegStyle::new(&session.palette(), session.game().rules(), self.settings.digits)
    }

    /// Copies what a friend needs to play a game: its link if there is a page, or else its ID.
    pub(crate) fn share(&mut self, id: &GameId) {
        let link = self.host.link(id).map(|text| Request::Copy { what: "Link", text });
        self.request(link.unwrap_or_else(|| Request::Copy { what: "ID", text: id.to_string() }));
    }

    /// Copies a finished game's pins, to show to a friend.
    pub(crate) fn share_result(&mut self, record: &Record) {
        let link = record.game.id().and_then(|id| self.host.link(&id));
        let text = record.share_text(link.as_deref());
        self.requests.extend(text.map(|text| Request::Copy { what: "Result", text }));
    }

    /// Copies a game as a clue file, and offers to save that.
    pub(crate) fn export(&mut self, record: &Record) {
        let text = record.clue_file().to_string();
        let name = record.number.map_or("game.txt".to_owned(), |it| format!("game-{it}.txt"));
        self.host.save_file(&name, text.clone().into_bytes());
        self.request(Request::Copy { what: "Clue file", text });
    }
}

/// The name of a button that does [`Env::share`].
pub(crate) fn share_label(host: &dyn Host, id: &GameId) -> &'static str {
    if host.link(id).is_some() { "Copy link" } else { "Copy ID" }
}
