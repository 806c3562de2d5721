//! One move of a review, in words.

use mastermind_core::{Code, Misfit, Palette, Position, grouped};
use mastermind_solver::{GradedMove, Verdict};

/// A graded move, and what the rows before it said of its guess.
#[derive(Clone, Debug, PartialEq)]
pub struct MoveReport {
    /// The index of its row.
    pub row: usize,
    /// The solver's figures.
    pub graded: GradedMove,
    /// Whether the player took the coach's guess.
    pub hinted: bool,
    /// The indices of the earlier rows that the guess contradicts.
    pub ruled_out_by: Vec<usize>,
    misfit: Option<Misfit>,
}

impl MoveReport {
    pub(super) fn new(position: &Position, row: usize, graded: GradedMove, hinted: bool) -> Self {
        let guess = graded.clue.guess;
        Self {
            row,
            graded,
            hinted,
            ruled_out_by: position.ruled_out_by(guess).take_while(|&by| by < row).collect(),
            misfit: position.misfit(guess).filter(|misfit| misfit.row < row),
        }
    }

    /// Whether the guess could have been the secret.
    pub fn fits(&self) -> bool {
        self.misfit.is_none()
    }

    /// Whether it was best or good.
    pub fn is_good(&self) -> bool {
        self.graded.grade.verdict <= Verdict::Good
    }

    /// The guess to show beside the move, unless the move was as good.
    pub fn better_guess(&self) -> Option<Code> {
        let GradedMove { clue, best, grade, .. } = self.graded;
        (grade.verdict != Verdict::Best && best != clue.guess).then_some(best)
    }

    /// The verdict, or "hinted" for a move that was not the player's own.
    pub fn word(&self) -> String {
        if self.hinted { "hinted".to_owned() } else { self.graded.grade.verdict.to_string() }
    }

    /// The cost for a table: "0.24", "~0.24" for an estimate, or the chance given up, "33%".
    pub fn cost(&self) -> String {
        let grade = self.graded.grade;
        let about = if grade.exact { "" } else { "~" };
        match self.chance_given_up() {
            Some(chance) => format!("{about}{chance}"),
            None => format!("{about}{:.2}", grade.loss.max(0.0)),
        }
    }

    /// The verdict with the cost: "inaccuracy · cost 0.24".
    pub fn heading(&self) -> String {
        let grade = self.graded.grade;
        let about = if grade.exact { "" } else { "about " };
        match self.chance_given_up() {
            _ if grade.verdict == Verdict::Best && grade.exact => self.word(),
            _ if grade.verdict == Verdict::Best => format!("{} · not proven", self.word()),
            Some(chance) => format!("{} · gave up {about}{chance}", self.word()),
            None => format!("{} · cost {about}{:.2}", self.word(), grade.loss.max(0.0)),
        }
    }

    /// What the pins did: "saved 0.42", "cost 0.31" or "none".
    pub fn luck(&self) -> String {
        luck_in_words(self.graded.grade.luck).unwrap_or_else(|| "none".to_owned())
    }

    /// Why the move got its verdict, as far as the rows show it. The rest is in its
    /// [`Insight`](super::Insight).
    pub fn reason(&self, palette: &Palette) -> String {
        let GradedMove { before, wins, best_wins, best, .. } = self.graded;
        let hinted = self.hinted.then(|| "You played the coach's guess.".to_owned());
        let fit = match self.misfit {
            None if before == 1 => "It was the only code that fit.".to_owned(),
            None if self.row == 0 => {
                "Like any first guess, it could have been the secret.".to_owned()
            }
            None => "It could have been the secret.".to_owned(),
            Some(misfit) if self.is_good() => {
                format!(
                    "It was a good probe, though it could not be the secret: if it were, {misfit}."
                )
            }
            Some(misfit) => format!("It could not be the secret: if it were, {misfit}."),
        };
        let best = palette.write(best);
        let more = match wins.zip(best_wins) {
            _ if before == 1 && !self.fits() => Some(format!("{best} was the only code left.")),
            Some((wins, most)) if wins < most => {
                let most =
                    if most == before { format!("all {}", grouped(most)) } else { grouped(most) };
                let [wins, before] = [wins, before].map(grouped);
                Some(format!(
                    "It wins {wins} of the {before} codes in time, where {best} wins {most}."
                ))
            }
            _ if self.taught_nothing() => Some("Its pins could tell you nothing new.".to_owned()),
            _ => None,
        };
        [hinted, Some(fit), more].into_iter().flatten().collect::<Vec<_>>().join(" ")
    }

    /// Whether every code that fit would have given the same pins.
    pub fn taught_nothing(&self) -> bool {
        self.graded.after == self.graded.before && !self.graded.clue.is_win()
    }

    /// The chance to win that the move gave up, if it gave up any: "33%".
    pub(super) fn chance_given_up(&self) -> Option<String> {
        match self.graded.grade.given_up * 100.0 {
            ..=0.0 => None,
            percent @ ..0.95 => Some(format!("{:.1}%", percent.max(0.1))),
            percent => Some(format!("{percent:.0}%")),
        }
    }
}

/// "saved 0.10" or "cost 0.10", so that no sign has to be decoded.
pub(super) fn luck_in_words(luck: f64) -> Option<String> {
    let verb = if luck < 0.0 { "cost" } else { "saved" };
    (luck.abs() >= 0.005).then(|| format!("{verb} {:.2}", luck.abs()))
}
