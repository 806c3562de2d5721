//! What the coach says, in both front ends.

use mastermind_core::{Clue, Code, Position, Rules, counted, listed};
use mastermind_solver::{
    Basis, Candidates, Contradiction, Hint, Move, Review, Suspect, Ungraded, Verdict,
};

/// Up to this many codes are few enough to name.
const FEW: usize = 10;

/// What the two kinds of pins mean.
pub fn pin_meanings(rules: Rules) -> [String; 2] {
    let what = if rules.is_digit_game() { "digit" } else { "color" };
    [format!("right {what}, right place"), format!("right {what}, wrong place")]
}

/// "17 codes still fit."
pub fn codes_left(count: usize) -> String {
    format!("{} still {}.", counted(count, "code"), if count == 1 { "fits" } else { "fit" })
}

/// The codes that fit, if they are few enough to name.
pub fn few_codes(candidates: &Candidates) -> Option<&[Code]> {
    candidates.all().filter(|codes| codes.len() <= FEW)
}

/// Whether `code` could be the secret and, if not, which clue rules it out and why.
pub fn check(clues: &[Clue], code: Code) -> String {
    match clues.iter().zip(1..).find(|(clue, _)| !clue.allows(code)) {
        None => format!("{code} could be the secret: it fits every clue."),
        Some((clue, row)) => format!(
            "{code} can't be the secret. If it were, row {row} ({}) would have earned {}, not {}.",
            clue.guess,
            code.score(clue.guess),
            clue.pins
        ),
    }
}

/// "Best guess" where that is proven, else "Good guess".
pub fn hint_title(hint: &Hint) -> &'static str {
    if hint.is_exact() { "Best guess" } else { "Good guess" }
}

/// The case for a hint, in short lines.
pub fn explain(hint: &Hint) -> Vec<String> {
    let basis = match (hint.basis, hint.expected()) {
        _ if hint.remaining == 1 => return vec!["It is the only code that fits.".to_owned()],
        (_, Some(mean)) => {
            format!("Proven best: {mean:.2} guesses to go on average, this one included.")
        }
        (Basis::BestChance { wins }, _) => {
            format!(
                "Too few turns are left to be sure. This gives the best chance: {wins} in {}.",
                hint.remaining
            )
        }
        (Basis::MostParts, _) => {
            "Turns are short, so this splits the codes into the most groups. Not proven best."
                .to_owned()
        }
        (Basis::Sample, _) => "The best of a sample of guesses. Not proven best.".to_owned(),
        _ => "It tells the most, looking one move ahead. Not proven best.".to_owned(),
    };
    let kind = match (hint.possible, hint.is_exact()) {
        (true, _) => "It could be the secret.",
        (_, true) => {
            "It is a probe: it can't be the secret, but does better than any code that could."
        }
        (_, false) => "It is a probe: it can't be the secret, but splits the codes well.",
    };
    vec![basis, kind.to_owned()]
}

/// "No turn is left. 3 codes still fit."
pub fn out_of_turns(remaining: usize) -> String {
    format!("No turn is left. {}", codes_left(remaining))
}

/// That no code fits, and where to look for the slip.
pub fn contradiction(found: &Contradiction) -> String {
    let rows = listed(found.suspects.iter().map(|suspect| suspect.index + 1), "or");
    let slip = if found.suspects.is_empty() {
        format!(
            "At least two rows are wrong; nothing fits from row {} on.",
            found.first_impossible + 1
        )
    } else {
        format!("If just one row is wrong, it is row {rows}.")
    };
    let repeats = match found.with_repeats {
        0 => String::new(),
        count => format!(
            " Or the secret has a repeat: with repeats, {} would fit.",
            counted(count, "code")
        ),
    };
    format!("No code fits these clues. {slip}{repeats}")
}

/// The pins that would make a suspect row fit.
pub fn suspect(position: &Position, suspect: &Suspect) -> String {
    let clue = position.clues[suspect.index];
    let pins: Vec<String> = suspect.fitting.iter().map(ToString::to_string).collect();
    format!(
        "Row {} ({}: {}) would fit with {}.",
        suspect.index + 1,
        clue.guess,
        clue.pins,
        pins.join("; or ")
    )
}

/// A review in one line, such as "Par 5.00 + 1.11 lost − 0.10 luck = 6 guesses."
pub fn summary(review: &Review) -> String {
    let grades: Vec<_> = review.moves.iter().filter_map(|played| played.grade.ok()).collect();
    let loss: f64 = grades.iter().map(|grade| grade.loss).sum();
    let luck: f64 = grades.iter().map(|grade| grade.luck).sum();
    let (moves, graded) = (review.moves.len(), grades.len());
    let won = review.moves.last().is_some_and(|played| played.clue.is_win());
    match review.par {
        _ if moves == 0 => "No guess was made, so there is nothing to grade.".to_owned(),
        _ if graded == 0 => "No move could be graded.".to_owned(),
        Some(par) if won && graded == moves => {
            let luck = if luck < 0.0 {
                format!("+ {:.2} bad luck", -luck)
            } else {
                format!("− {luck:.2} luck")
            };
            format!("Par {par:.2} + {loss:.2} lost {luck} = {}.", counted(moves, "guess"))
        }
        par => {
            let par = par.map(|par| format!("Par {par:.2}. ")).unwrap_or_default();
            let of = if graded < moves { format!("{graded} graded of ") } else { String::new() };
            format!(
                "{par}In {of}{}: {loss:.2} lost, luck {}.",
                counted(moves, "move"),
                signed(luck)
            )
        }
    }
}

/// Why some moves have no grade: a sentence for each cause that occurs.
pub fn ungraded(review: &Review) -> impl Iterator<Item = String> {
    let causes = [
        (Ungraded::Unproven, "a proof would take too long, so the guess shown is only a good one"),
        (
            Ungraded::TurnLimit,
            "so few turns were left that the chance to win mattered more than the mean",
        ),
    ];
    causes.into_iter().filter_map(|(cause, why)| {
        let rows = review.moves.iter().zip(1..).filter(|(played, _)| played.grade == Err(cause));
        let rows: Vec<usize> = rows.map(|(_, row)| row).collect();
        let noun = if rows.len() == 1 { "Move" } else { "Moves" };
        let stretches = rows.chunk_by(|row, next| row + 1 == *next).flat_map(|rows| match rows {
            [first, _, .., last] => vec![format!("{first} to {last}")],
            _ => rows.iter().map(ToString::to_string).collect(),
        });
        (!rows.is_empty())
            .then(|| format!("{noun} {} not graded: {why}.", listed(stretches, "and")))
    })
}

/// What the columns of a review mean.
pub const REVIEW_KEY: [&str; 3] = [
    "Par: the guesses that perfect play needs on average.",
    "Lost: the guesses that a move added to that average.",
    "Luck: the guesses that its pins took off again.",
];

/// A move's loss, luck and verdict.
pub fn grade(played: &Move) -> [String; 3] {
    match played.grade {
        Ok(grade) => {
            [format!("{:.2}", grade.loss), signed(grade.luck), grade.verdict().to_string()]
        }
        Err(_) => ["-", "-", "not graded"].map(str::to_owned),
    }
}

/// What to call the guesses shown beside the moves: "Best" only if all are proven.
pub fn better_guess_title(review: &Review) -> &'static str {
    if review.moves.iter().all(|played| played.grade.is_ok()) { "Best" } else { "Hint" }
}

/// The guess to show beside a move, unless the move was as good.
pub fn better_guess(played: &Move) -> Option<Code> {
    let was_best = played.grade.is_ok_and(|grade| grade.verdict() == Verdict::Best);
    (!was_best && played.best != played.clue.guess).then_some(played.best)
}

/// Luck with its sign: "+0.42", "−0.31" or "0.00".
fn signed(luck: f64) -> String {
    let sign = if luck.abs() < 0.005 {
        ""
    } else if luck < 0.0 {
        "−"
    } else {
        "+"
    };
    format!("{sign}{:.2}", luck.abs())
}
