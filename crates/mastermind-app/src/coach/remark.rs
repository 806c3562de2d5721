//! Help during a game, in sizes.

use mastermind_core::{Code, Notes, Palette, Position};
use mastermind_solver::{Advice, NextStep};

use super::{codes_left, hint_case, hint_title, out_of_turns, ruled_out, solved};
use crate::{Answer, Codes, Job, Player, Query, Record};

/// What to do when the steps have run out.
const GO_ON: &str = "Now think of a code that would give every row its pins. \"Check\" tests one.";

/// What a player can ask during a game, from the least help to the most.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Question {
    /// How many codes still fit.
    CodesLeft,
    /// Whether this code could be the secret.
    Check(Code),
    /// The next step of reasoning. It writes itself into the notes.
    Step,
    /// Which codes still fit.
    Codes,
    /// The best guess.
    BestGuess,
}

/// The coach's answer to a [`Question`].
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Remark {
    /// A heading, such as "Best guess" or "Next step".
    pub title: &'static str,
    /// How many codes fit, unless the question was a check.
    pub remaining: Option<usize>,
    /// The guess to play.
    pub guess: Option<Code>,
    /// The answer, a sentence or two in each line. It doesn't repeat the two fields above.
    pub lines: Vec<String>,
    /// The indices of the rows that it cites.
    pub rows: Vec<usize>,
    /// The codes that fit, if they were asked for and are not too many.
    pub codes: Vec<Code>,
    pub(crate) notes: Option<Notes>,
}

impl Remark {
    /// Up to this many codes are listed.
    pub const MOST_CODES: usize = 500;

    /// Whether it added to the notes, or corrected them.
    pub fn changed_notes(&self) -> bool {
        self.notes.is_some()
    }

    fn of_codes(codes: Codes, asked: Question) -> Self {
        let is_cut = asked == Question::Codes && codes.listed.is_empty();
        let cut = format!("That is too many to list; the list starts at {}.", Self::MOST_CODES);
        Self {
            title: if asked == Question::Codes { "Codes that fit" } else { "Codes left" },
            remaining: Some(codes.count),
            lines: is_cut.then_some(cut).into_iter().collect(),
            codes: codes.listed,
            ..Self::default()
        }
    }

    fn of_check(position: &Position, code: Code, palette: &Palette) -> Self {
        let misfit = position.misfit(code);
        let fits = || format!("{} could be the secret: it fits every clue.", palette.write(code));
        Self {
            title: "Check",
            lines: vec![misfit.map_or_else(fits, |misfit| ruled_out(misfit, palette))],
            rows: misfit.iter().map(|misfit| misfit.row).collect(),
            ..Self::default()
        }
    }

    fn of_step(next: &NextStep, position: &Position, palette: &Palette) -> Self {
        let text = match (&next.step, next.remaining) {
            (Some(step), _) => step.text(position, palette),
            _ if position.clues().is_empty() => "There is no row to reason from yet.".to_owned(),
            _ if !next.complete => "This game is too large to find another step.".to_owned(),
            _ if next.notes.is_empty() => {
                format!("The rows don't rule a color out of any hole yet. {GO_ON}")
            }
            (None, 1) => "Your notes hold it all: each hole has just one choice left.".to_owned(),
            (None, _) => format!("Your notes hold all that the rows say of each hole. {GO_ON}"),
        };
        Self {
            title: "Next step",
            remaining: Some(next.remaining),
            lines: next.correction(position, palette).into_iter().chain([text]).collect(),
            rows: next.step.iter().flat_map(|step| step.rows.clone()).collect(),
            notes: (next.step.is_some() || !next.wrong.is_empty()).then_some(next.notes),
            ..Self::default()
        }
    }

    fn of_advice(advice: Advice, position: &Position, palette: &Palette) -> Self {
        let (title, line) = match advice {
            Advice::Guess(hint) => {
                return Self {
                    title: hint_title(&hint),
                    remaining: Some(hint.remaining),
                    guess: Some(hint.guess),
                    lines: hint_case(&hint, palette),
                    ..Self::default()
                };
            }
            Advice::Solved(secret) => ("Solved", solved(secret, position.clues().len(), palette)),
            Advice::OutOfTurns(remaining) => ("Out of turns", out_of_turns(remaining)),
            Advice::Contradiction(_) => ("No code fits", codes_left(0)),
        };
        Self { title, lines: vec![line], ..Self::default() }
    }
}

impl Player {
    /// The codes that fit any position, listed if there are at most `most`.
    pub fn codes(&self, position: &Position, palette: &Palette, most: usize) -> Job<Codes> {
        self.solve(Query::Codes(position.clone(), most), palette, |answer| match answer {
            Answer::Codes(codes) => Some(codes),
            _ => None,
        })
    }

    pub(crate) fn remark(&self, question: Question, record: &Record) -> Job<Remark> {
        let (position, palette) = (record.game.position().clone(), record.palette());
        match question {
            Question::Check(code) => Job::ready(Remark::of_check(&position, code, &palette)),
            Question::CodesLeft | Question::Codes => {
                let most = if question == Question::Codes { Remark::MOST_CODES } else { 0 };
                self.codes(&position, &palette, most).map(move |it| Remark::of_codes(it, question))
            }
            Question::Step => {
                let query = Query::Step(position.clone(), record.desk().notes);
                self.solve(query, &record.palette(), move |answer| match answer {
                    Answer::Step(next) => Some(Remark::of_step(&next, &position, &palette)),
                    _ => None,
                })
            }
            Question::BestGuess => self
                .hint(&position, &palette)
                .map(move |advice| Remark::of_advice(advice, &position, &palette)),
        }
    }
}
