//! A game with all that is kept about it.

use std::time::Duration;

use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::TimeZone;
use mastermind_core::{Game, Outcome, Rules, counted};

/// A game, how it came about, and how it was played.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    /// Its number in the store, once it is saved.
    pub number: Option<i64>,
    /// The rules, the secret and the moves.
    pub game: Game,
    /// Where the secret came from.
    pub origin: Origin,
    /// Whether the same ID was played before.
    pub replayed: bool,
    /// Whether the coach was asked while the game ran.
    pub helped: bool,
    /// When the latest move was made.
    pub played_at: Timestamp,
    /// How long the game has been open.
    pub time: Duration,
}

/// Where a secret came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    /// The computer drew it.
    Random,
    /// The player gave it.
    Chosen,
    /// A game ID held it.
    Shared,
    /// It is the daily game of this date.
    Daily(Date),
}

impl Record {
    pub(crate) fn new(game: Game, origin: Origin) -> Self {
        let (played_at, time) = (Timestamp::now(), Duration::ZERO);
        Self { number: None, game, origin, replayed: false, helped: false, played_at, time }
    }

    /// Why this game can't improve a record, if it can't.
    pub fn mark(&self) -> Option<&'static str> {
        match self {
            Self { origin: Origin::Chosen, .. } => Some("own secret"),
            Self { replayed: true, .. } => Some("played before"),
            Self { helped: true, .. } => Some("with help"),
            _ => None,
        }
    }

    /// How the game went: "Won in 6", "Lost", "Gave up after 3" or "Unfinished, 2 guesses".
    pub fn result(&self) -> String {
        let guesses = self.game.clues().len();
        match self.game.outcome() {
            Some(Outcome::Won) => format!("Won in {guesses}"),
            Some(Outcome::Lost) if self.game.gave_up() => format!("Gave up after {guesses}"),
            Some(Outcome::Lost) => "Lost".to_owned(),
            None => format!("Unfinished, {}", counted(guesses, "guess")),
        }
    }

    /// What sets the game apart, such as "daily, with help". It may be empty.
    pub fn notes(&self) -> String {
        let daily = matches!(self.origin, Origin::Daily(_)).then_some("daily");
        daily.into_iter().chain(self.mark()).collect::<Vec<_>>().join(", ")
    }

    /// The local date and time of the latest move, to the minute.
    pub fn when(&self) -> String {
        self.played_at.to_zoned_datetime(TimeZone::system()).strftime("%Y-%m-%d %H:%M").to_string()
    }

    /// A finished game's pins and ID, and no pegs, to send to a friend.
    pub fn share_text(&self) -> Option<String> {
        let (game, rules) = (&self.game, self.game.rules());
        let score = match game.outcome()? {
            Outcome::Won => game.clues().len().to_string(),
            Outcome::Lost => "X".to_owned(),
        };
        let title = match self.origin {
            Origin::Daily(date) => format!("Mastermind daily {date}"),
            _ if rules == Rules::STANDARD => "Mastermind".to_owned(),
            _ => format!("Mastermind ({rules})"),
        };
        let mark = self.mark().map(|mark| format!(", {mark}")).unwrap_or_default();
        let rows = game.clues().iter().map(|clue| match (clue.pins.black, clue.pins.white) {
            (0, 0) => "➖".to_owned(),
            (black, white) => "⚫".repeat(black.into()) + &"⚪".repeat(white.into()),
        });
        let lines = [
            format!("{title} {score}/{}{mark}", rules.turns()),
            rows.collect::<Vec<_>>().join(" | "),
            format!("Game ID: {}", game.id()),
        ];
        Some(lines.into_iter().filter(|line| !line.is_empty()).collect::<Vec<_>>().join("\n"))
    }
}

/// A time as a clock shows it: "1:05" or "2:01:05".
pub fn clock(time: Duration) -> String {
    let (minutes, seconds) = (time.as_secs() / 60, time.as_secs() % 60);
    match minutes / 60 {
        0 => format!("{minutes}:{seconds:02}"),
        hours => format!("{hours}:{:02}:{seconds:02}", minutes % 60),
    }
}
