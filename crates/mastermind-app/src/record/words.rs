//! A game in words.

use jiff::tz::TimeZone;
use mastermind_core::{Outcome, Rules, counted};

use super::{Kind, Origin, Record};

impl Record {
    /// How the game went: "Won in 6", "Lost", "Gave up after 3", "Solved", "Unfinished, 2 guesses".
    pub fn result(&self) -> String {
        let guesses = self.game.clues().len();
        match (self.kind(), self.outcome()) {
            (Kind::Puzzle(_) | Kind::Drill, None) => "Unfinished".to_owned(),
            (_, None) => format!("Unfinished, {}", counted(guesses, "guess")),
            (Kind::Puzzle(_) | Kind::Drill, _) if self.game.gave_up() => "Gave up".to_owned(),
            _ if self.game.gave_up() => format!("Gave up after {guesses}"),
            (Kind::Drill, _) if self.awaits_grades() => "Not graded yet".to_owned(),
            (Kind::Drill, Some(Outcome::Won)) => "Good move".to_owned(),
            (Kind::Drill, Some(Outcome::Lost)) => "Not there yet".to_owned(),
            (Kind::Puzzle(_), Some(Outcome::Won)) => "Solved".to_owned(),
            (Kind::Puzzle(_), Some(Outcome::Lost)) => "Wrong answer".to_owned(),
            (Kind::Assist, Some(Outcome::Won)) => format!("Solved in {guesses}"),
            (_, Some(Outcome::Won)) => format!("Won in {guesses}"),
            (_, Some(Outcome::Lost)) => "Lost".to_owned(),
        }
    }

    /// Where the game stands: "Turn 4 of 12", "Easy puzzle", or its result once it is over.
    pub fn headline(&self) -> String {
        let turn = self.game.clues().len() + 1;
        match (self.kind(), self.game.last_turn()) {
            _ if self.game.is_over() => self.result(),
            (Kind::Puzzle(level), _) => crate::coach::capitalized(&format!("{level} puzzle")),
            (Kind::Drill, _) => format!("Drill: move {turn}"),
            (_, Some(last)) => format!("Turn {turn} of {last}"),
            (_, None) => format!("Turn {turn}"),
        }
    }

    /// What to do, before the first move.
    pub fn goal(&self) -> String {
        let turn = self.game.first_move() + 1;
        match self.kind() {
            Kind::Puzzle(_) => "Exactly one code fits these rows. You have one guess.".to_owned(),
            Kind::Drill => {
                "You once made a costly move here. Make the best guess you can.".to_owned()
            }
            Kind::Retry => format!("Go on from move {turn}. The secret was drawn anew."),
            Kind::Game | Kind::Assist => crate::coach::goal(self.game.rules()),
        }
    }

    /// "Player wins." or "Player loses.", where the player was to find a secret.
    pub fn verdict(&self) -> Option<String> {
        let has_verdict = !matches!(self.kind(), Kind::Assist | Kind::Drill);
        self.game.outcome().filter(|_| has_verdict).map(|outcome| outcome.to_string())
    }

    /// What sets the game apart, such as "daily, with help" or "easy puzzle". It may be empty.
    pub fn labels(&self) -> String {
        let kind = match (self.kind(), self.origin) {
            (Kind::Game, Origin::Daily(_)) => Some("daily".to_owned()),
            (Kind::Game, _) => None,
            (Kind::Puzzle(level), _) => Some(format!("{level} puzzle")),
            (kind, _) => Some(kind.name().to_owned()),
        };
        let mark = self.mark().map(|mark| mark.to_string());
        kind.into_iter().chain(mark).collect::<Vec<_>>().join(", ")
    }

    /// The date and time of the latest move in a time zone, to the minute.
    pub fn when(&self, zone: &TimeZone) -> String {
        zone.to_datetime(self.played_at).strftime("%Y-%m-%d %H:%M").to_string()
    }

    /// A finished game's pins, and no pegs, to send to a friend. The last line is its ID, or else
    /// the `link` that opens it.
    pub fn share_text(&self, link: Option<&str>) -> Option<String> {
        let (game, rules, id) = (&self.game, self.game.rules(), self.game.id()?);
        let score = match game.outcome()? {
            Outcome::Won => format!("{}/{}", game.clues().len(), rules.turns()),
            Outcome::Lost => format!("X/{}", rules.turns()),
        };
        let name = match self.origin {
            Origin::Daily(date) => format!("Mastermind daily {date}"),
            _ if rules == Rules::STANDARD => "Mastermind".to_owned(),
            _ => format!("Mastermind ({})", game.position().rule_phrases().join(", ")),
        };
        let pins = game.moves().iter().map(|clue| match (clue.pins.black, clue.pins.white) {
            (0, 0) => "➖".to_owned(),
            (black, white) => "⚫".repeat(black.into()) + &"⚪".repeat(white.into()),
        });
        let pins = pins.collect::<Vec<_>>().join(" | ");
        let (title, pins) = match self.kind() {
            Kind::Drill | Kind::Assist => return None,
            Kind::Puzzle(level) => {
                (format!("{name} {level} puzzle: {}", self.result().to_lowercase()), String::new())
            }
            Kind::Retry => (format!("{name} {score}, from move {}", game.first_move() + 1), pins),
            Kind::Game => (format!("{name} {score}"), pins),
        };
        let mark = self.mark().map(|mark| format!(", {mark}")).unwrap_or_default();
        let lines = [title + &mark, pins, link.map_or(format!("Game ID: {id}"), str::to_owned)];
        Some(lines.into_iter().filter(|line| !line.is_empty()).collect::<Vec<_>>().join("\n"))
    }
}
