//! A game as every store and the backup file keep it. `docs/data.md` describes the fields.

use std::borrow::Cow;
use std::time::Duration;

use jiff::Timestamp;
use mastermind_core::{Clue, Code, Game, Pins, Position, Rules, Setup, Task};
use serde::{Deserialize, Serialize};

use super::{Desk, Extras, GameNumber, KeptGrade, Origin, Record, is_default};

/// The setup and moves of a game, unchecked. Loading replays them through the rules.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct StoredGame<'a> {
    pub(crate) key: i64,
    pub(crate) pegs: u8,
    pub(crate) colors: u8,
    pub(crate) turns: u8,
    pub(crate) repeats: bool,
    pub(crate) secret: Cow<'a, str>,
    pub(crate) origin: Cow<'a, str>,
    pub(crate) replayed: bool,
    pub(crate) helped: bool,
    pub(crate) guesses: Cow<'a, str>,
    pub(crate) gave_up: bool,
    pub(crate) played_at: i64,
    pub(crate) millis: i64,
    pub(crate) finished: bool,
    pub(crate) grades: Option<Cow<'a, str>>,
    /// [`Details`] as JSON.
    pub(crate) details: Option<Cow<'a, str>>,
}

/// What a normal game doesn't have.
#[derive(Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
struct Details {
    #[serde(skip_serializing_if = "is_default")]
    hard: bool,
    #[serde(skip_serializing_if = "is_default")]
    unlimited: bool,
    #[serde(skip_serializing_if = "is_default")]
    task: Task,
    /// How many of the guesses were given.
    #[serde(skip_serializing_if = "is_default")]
    given: usize,
    /// Black and white for each guess, where a person gave them.
    #[serde(skip_serializing_if = "is_default")]
    pins: Vec<[u8; 2]>,
    #[serde(flatten)]
    extras: Extras,
}

const ORIGINS: [(Origin, &str); 7] = [
    (Origin::Random, "random"),
    (Origin::Chosen, "chosen"),
    (Origin::Shared, "shared"),
    (Origin::Assist, "assist"),
    (Origin::Puzzle, "puzzle"),
    (Origin::Retry, "retry"),
    (Origin::Drill, "drill"),
];

impl Origin {
    pub(crate) fn stored(self) -> Cow<'static, str> {
        match self {
            Self::Daily(date) => date.to_string().into(),
            _ => {
                ORIGINS.iter().find(|(known, _)| *known == self).map_or("", |named| named.1).into()
            }
        }
    }

    fn read(text: &str) -> Option<Self> {
        let named = ORIGINS.iter().find(|(_, name)| *name == text).map(|named| named.0);
        named.or_else(|| text.parse().ok().map(Self::Daily))
    }
}

impl Record {
    /// The digits of the secret, or nothing where a person gives the pins. A game tells its secret
    /// only when it is over, so a copy of it is given up.
    pub(crate) fn stored_secret(&self) -> String {
        let mut copy = Game::from(self.game.setup().clone());
        let secret = copy.give_up().ok().and_then(|()| copy.revealed_secret());
        secret.map(|secret| secret.to_string()).unwrap_or_default()
    }

    pub(crate) fn stored(&self) -> StoredGame<'static> {
        let (game, rules) = (&self.game, self.game.rules());
        let mut extras = self.extras.as_deref().cloned().unwrap_or_default();
        // Assist's last row can be undone, and then the game goes on.
        if game.is_over() && game.has_secret() {
            extras.desk = Desk::default();
        }
        let by_person = game.clues().iter().filter(|_| !game.has_secret());
        let details = Details {
            hard: rules.is_hard(),
            unlimited: !game.position().is_limited(),
            task: game.setup().task(),
            given: game.first_move(),
            pins: by_person.map(|clue| [clue.pins.black, clue.pins.white]).collect(),
            extras,
        };
        let is_settled = game.is_over() && !self.awaits_grades();
        StoredGame {
            key: self.key,
            pegs: rules.pegs() as u8,
            colors: rules.colors().len() as u8,
            turns: rules.turns() as u8,
            repeats: rules.repeats(),
            secret: self.stored_secret().into(),
            origin: self.origin.stored(),
            replayed: self.replayed,
            helped: self.helped,
            guesses: spaced(game.clues().iter().map(|clue| clue.guess)),
            gave_up: game.gave_up(),
            played_at: self.played_at.as_millisecond(),
            millis: self.time.as_millis().try_into().unwrap_or(i64::MAX),
            finished: game.is_over(),
            grades: is_settled.then(|| spaced(self.grades.iter().flatten())),
            details: (!is_default(&details)).then(|| to_json(&details).into()),
        }
    }
}

impl StoredGame<'_> {
    /// The record, unless this is no legal game.
    pub(crate) fn replay(&self, number: Option<GameNumber>) -> Option<Record> {
        let (game, extras) = match &self.details {
            None => (self.game(None)?, None),
            Some(json) => {
                let details: Details = serde_json::from_str(json).ok()?;
                let game = self.game(Some(&details))?;
                details.extras.suit(&game).then(|| (game, Some(Box::new(details.extras))))?
            }
        };
        let origin = Origin::read(&self.origin)?;
        // Grades can be worked out again, so unreadable ones don't condemn the game.
        let grades = self.grades.as_ref().and_then(|text| {
            let mut grades = Vec::with_capacity(game.moves().len());
            for grade in text.split_ascii_whitespace() {
                grades.push(KeptGrade::read(grade)?);
            }
            (grades.len() == game.moves().len()).then_some(grades)
        });
        ((origin == Origin::Assist) != game.has_secret()).then_some(Record {
            number,
            game,
            origin,
            replayed: self.replayed,
            helped: self.helped,
            played_at: Timestamp::from_millisecond(self.played_at).ok()?,
            time: Duration::from_millis(self.millis.try_into().ok()?),
            key: self.key,
            grades,
            extras,
        })
    }

    pub(crate) fn to_json(&self) -> String {
        to_json(self)
    }

    fn game(&self, details: Option<&Details>) -> Option<Game> {
        let (hard, unlimited, task, given, pins) = details
            .map_or((false, false, Task::Game, 0, &[][..]), |details| {
                (details.hard, details.unlimited, details.task, details.given, &details.pins)
            });
        let [pegs, colors, turns] = [self.pegs, self.colors, self.turns].map(usize::from);
        let rules = Rules::new(pegs, colors, turns, self.repeats).ok()?.with_hard(hard);
        let mut rows = if unlimited { Position::unlimited(rules) } else { Position::new(rules) };
        let mut guesses = self.guesses.split_ascii_whitespace().map(Code::from_digits);

        let mut game = if self.secret.is_empty() {
            for &[black, white] in pins {
                rows.push(Clue { guess: guesses.next()??, pins: Pins { black, white } }).ok()?;
            }
            Game::with_person(rows)
        } else {
            let secret = Code::from_digits(&self.secret)?;
            for _ in 0..given {
                rows.push(Clue::scored(secret, guesses.next()??)).ok()?;
            }
            Setup::from_rows(rows, secret, task).ok()?.into()
        };
        for guess in guesses {
            game.guess(guess?).ok()?;
        }
        if self.gave_up {
            game.give_up().ok()?;
        }
        Some(game)
    }
}

impl Extras {
    /// Whether the half-filled row and the former moves are possible under the game's rules.
    fn suit(&self, game: &Game) -> bool {
        let colors = game.rules().colors();
        self.desk.row.iter().filter_map(|hole| hole.peg).all(|peg| colors.contains(&peg))
            && game.setup().given().clone().with_clues(self.former.iter().copied()).is_ok()
    }
}

fn spaced(items: impl Iterator<Item: ToString>) -> Cow<'static, str> {
    items.map(|item| item.to_string()).collect::<Vec<_>>().join(" ").into()
}

fn to_json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("plain data with string keys is always JSON")
}
