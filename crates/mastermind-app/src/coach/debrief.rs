//! The review of a game, with all that is said about it.

use mastermind_core::{Palette, Position, counted};
use mastermind_solver::{Review, Verdict};

use super::report::luck_in_words;
use super::{Insight, MoveReport};
use crate::record::KeptGrade;
use crate::{Answer, Job, Kind, Moves, Player, Query, Record};

/// What the words of a review mean.
pub const REVIEW_KEY: [&str; 3] = [
    "Cost: the guesses that a move added to what perfect play needs on average.",
    "Luck: how much more, or less, its pins told you than pins usually do.",
    "Group: codes that would give the same pins. Smaller groups tell you more.",
];

/// Up to this many codes in a game, splitting them for every move takes no time to speak of.
const QUICK_SPLITS: usize = 10_000_000;

/// A graded game.
#[derive(Clone, Debug, PartialEq)]
pub struct Debrief {
    position: Position,
    palette: Palette,
    kind: Kind,
    review: Review,
    moves: Vec<MoveReport>,
    former: Vec<MoveReport>,
}

/// A retry or a drill beside the moves that the player once made.
#[derive(Clone, Debug, PartialEq)]
pub struct Comparison<'a> {
    /// How the two compare.
    pub sentence: String,
    /// The old moves.
    pub former: &'a [MoveReport],
}

impl Debrief {
    /// The game that is graded.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// The names and looks of its colors.
    pub fn palette(&self) -> &Palette {
        &self.palette
    }

    /// The mean guesses of perfect play, where that is proven.
    pub fn par(&self) -> Option<f64> {
        self.review.par
    }

    /// The player's moves. Given rows are not among them.
    pub fn moves(&self) -> &[MoveReport] {
        &self.moves
    }

    /// The move in the row with this index.
    pub fn at(&self, row: usize) -> Option<&MoveReport> {
        self.moves.iter().find(|report| report.row == row)
    }

    /// The move to open the review on: the costliest, and of equals the first.
    pub fn costliest(&self) -> Option<&MoveReport> {
        let badness = |report: &MoveReport| {
            let grade = report.graded.grade;
            (grade.given_up, grade.loss)
        };
        self.moves
            .iter()
            .reduce(|worst, next| if badness(next) > badness(worst) { next } else { worst })
    }

    /// What to call the guesses shown beside the moves: "Best" only if all are proven.
    pub fn better_guess_title(&self) -> &'static str {
        if self.is_exact() { "Best" } else { "Hint" }
    }

    /// "Perfect play averages 5.00 guesses. Your choices cost 1.11, and luck saved 0.10."
    pub fn summary(&self) -> String {
        let Some(first) = self.moves.first() else {
            return "No guess was made, so there is nothing to grade.".to_owned();
        };
        let par = match self.review.par {
            Some(par) => format!("{par:.2}"),
            None => format!("about {:.1}", self.review.par_estimate),
        };
        let from =
            if first.row > 0 { format!(" from move {}", first.row + 1) } else { String::new() };
        let luck = luck_in_words(self.moves.iter().map(|report| report.graded.grade.luck).sum());
        format!(
            "Perfect play averages {par} guesses{from}. Your choices cost {}, and luck {}.",
            amount(&self.moves.iter().collect::<Vec<_>>()),
            luck.as_deref().unwrap_or("played no part")
        )
    }

    /// One sentence to take away, such as "Three guesses could not have been the secret; they cost
    /// 0.88."
    pub fn takeaway(&self) -> Option<String> {
        let worst = self.costliest()?;
        let turn = worst.row + 1;
        let careless: Vec<_> = self.moves.iter().filter(|it| !it.fits() && !it.is_good()).collect();
        let hinted = self.moves.iter().filter(|report| report.hinted).count();
        Some(if let Some(chance) = worst.chance_given_up() {
            format!("Move {turn} gave up {chance} of the games that could still be won in time.")
        } else if worst.is_good() {
            let how =
                if worst.graded.grade.verdict == Verdict::Best { "best" } else { "best or good" };
            match (hinted, self.moves.len()) {
                (hinted, all) if hinted == all => "Every move was the coach's.".to_owned(),
                (0, 1) => format!("That was a {} move.", worst.word()),
                (0, _) => format!("Every move was {how}."),
                _ => format!("Every move of your own was {how}."),
            }
        } else if careless.len() > 1 && cost(&careless) >= worst.graded.grade.loss {
            let (count, cost) = (spelled(careless.len()), amount(&careless));
            let has_probe = self.moves.iter().any(|it| !it.fits() && it.is_good());
            let aside = if has_probe { " and were no good probes" } else { "" };
            format!("{count} guesses could not have been the secret{aside}; they cost {cost}.")
        } else if !worst.fits() {
            format!("Move {turn} could not have been the secret; it cost {}.", amount(&[worst]))
        } else if worst.graded.clue.is_win() {
            let (best, cost) = (self.palette.write(worst.graded.best), amount(&[worst]));
            format!("Move {turn} won, but on average it costs {cost} more than {best}.")
        } else {
            format!(
                "Move {turn} cost {}: {} would have told you more.",
                amount(&[worst]),
                self.palette.write(worst.graded.best)
            )
        })
    }

    /// What the sign before some figures means, if any has it.
    pub fn footnote(&self) -> Option<&'static str> {
        let note = "Costs marked ~ are estimates: with so many codes, a proof would take too long.";
        (!self.is_exact()).then_some(note)
    }

    /// How a retry or a drill compares with the moves once made from the same rows.
    pub fn comparison(&self) -> Option<Comparison<'_>> {
        let (old, new) = (self.former.first()?, self.moves.first()?);
        let [then, now] = [&self.former, &self.moves].map(|moves| moves.iter().collect::<Vec<_>>());
        let sentence = if self.kind == Kind::Drill {
            let next = match (new.hinted, new.is_good()) {
                (true, _) => "This one was the coach's, so the position will come back.",
                (_, true) => "You have found a good move, so this position is done.",
                (_, false) => "This position will come back on a later day.",
            };
            let guess = self.palette.write(old.graded.clue.guess);
            format!("In your game you played {guess} here ({}). {next}", old.heading())
        } else {
            let trend = match cost(&now) - cost(&then) {
                // Moves that were never made cost nothing, which is no merit.
                _ if !self.position.is_won() => "Not won",
                ..-0.005 => "Better",
                0.005.. => "Not better yet",
                _ => "The same",
            };
            let [then, now] = [then, now]
                .map(|moves| format!("{} cost {}", counted(moves.len(), "move"), amount(&moves)));
            format!("{trend}: from move {} on, your {now}. The first time, {then}.", new.row + 1)
        };
        Some(Comparison { sentence, former: &self.former })
    }

    pub(crate) fn kept_grades(&self) -> Vec<KeptGrade> {
        KeptGrade::all(&self.position, &self.review)
    }

    fn is_exact(&self) -> bool {
        self.moves.iter().all(|report| report.graded.grade.exact)
    }
}

impl Player {
    /// Grades the rows of any position, such as a clue file's. For a stored game there is
    /// [`Session::review`](crate::Session::review).
    pub fn review(&self, position: &Position, palette: &Palette) -> Job<Debrief> {
        let moves = Moves { position: position.clone(), first: 0 };
        self.grade(vec![moves], palette.under(position.rules()), Kind::Game, Vec::new())
    }

    /// What was open before a move of a review, and how the guesses split it.
    pub fn insight(&self, debrief: &Debrief, report: &MoveReport) -> Job<Insight> {
        let guesses = [report.graded.clue.guess].into_iter().chain(report.better_guess()).collect();
        let (query, report) =
            (Query::Survey(debrief.position.after(report.row), guesses), report.clone());
        self.solve(query, &debrief.palette, move |answer| match answer {
            Answer::Survey(survey) => Insight::new(survey, &report),
            _ => None,
        })
    }

    /// A move's reason and its insight as one paragraph, for where there are no pictures.
    pub fn why(&self, debrief: &Debrief, report: &MoveReport) -> Job<String> {
        let (palette, reason) = (debrief.palette.clone(), report.reason(&debrief.palette));
        // A split takes a pass over all codes, and a long game has many guesses that don't fit.
        let is_dear = !report.fits() && debrief.position.rules().code_count() > QUICK_SPLITS;
        if is_dear || report.taught_nothing() || report.better_guess().is_none() {
            return Job::ready(reason);
        }
        self.insight(debrief, report).map(move |insight| {
            [reason].into_iter().chain(insight.comparison(&palette)).collect::<Vec<_>>().join(" ")
        })
    }

    pub(crate) fn debrief(&self, record: &Record) -> Job<Debrief> {
        let (now, former) = (record.moves(), record.former_moves());
        let before = record.game.setup().given().clone().with_clues(former.iter().copied()).ok();
        let before =
            before.filter(|_| !former.is_empty()).map(|position| Moves { position, ..now });
        let games = [now].into_iter().chain(before).collect();
        self.grade(games, record.palette(), record.kind(), record.hinted().to_vec())
    }

    /// Grades a game and, if there is a second, the former moves.
    fn grade(
        &self,
        games: Vec<Moves>,
        palette: Palette,
        kind: Kind,
        hinted: Vec<usize>,
    ) -> Job<Debrief> {
        self.solve(Query::Reviews(games.clone()), &palette.clone(), move |answer| {
            let Answer::Reviews(reviews) = answer else { return None };
            let mut graded = games.into_iter().zip(reviews);
            let (game, review) = graded.next()?;
            let former = graded.next().map(|(game, review)| reports(&game, &review, &[]));
            let (moves, former) = (reports(&game, &review, &hinted), former.unwrap_or_default());
            Some(Debrief { position: game.position, palette, kind, review, moves, former })
        })
    }
}

fn reports(game: &Moves, review: &Review, hinted: &[usize]) -> Vec<MoveReport> {
    let report =
        |(&graded, row)| MoveReport::new(&game.position, row, graded, hinted.contains(&row));
    review.moves.iter().zip(game.first..).map(report).collect()
}

fn cost(moves: &[&MoveReport]) -> f64 {
    moves.iter().map(|report| report.graded.grade.loss.max(0.0)).sum()
}

/// What some moves cost: "0.88", "about 0.88" or "nothing".
fn amount(moves: &[&MoveReport]) -> String {
    match cost(moves) {
        ..=0.0 => "nothing".to_owned(),
        cost if moves.iter().all(|report| report.graded.grade.exact) => format!("{cost:.2}"),
        cost => format!("about {cost:.2}"),
    }
}

/// A count of two or more at the start of a sentence.
fn spelled(count: usize) -> String {
    let words = ["Two", "Three", "Four", "Five", "Six", "Seven", "Eight", "Nine", "Ten"];
    words.get(count - 2).map_or_else(|| count.to_string(), |&word| word.to_owned())
}
