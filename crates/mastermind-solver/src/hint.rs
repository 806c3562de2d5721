//! The best next guess.

use mastermind_core::{Clue, Code, Position, Rules};
use serde::{Deserialize, Serialize};

use crate::census::Census;
use crate::judge::{Case, Judge, Terms};
use crate::tree::split;
use crate::{Cancelled, Candidates, Contradiction, Monitor, Survey};

/// What the clues of a position call for.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Advice {
    /// A guess to play.
    Guess(Hint),
    /// Nothing: the last clue found this secret.
    Solved(Code),
    /// Nothing: the turns ran out with this many codes left.
    OutOfTurns(usize),
    /// A correction: no code fits.
    Contradiction(Contradiction),
}

/// A guess, and the case for it.
///
/// Best play wins the most codes within the turn limit, and then needs the fewest guesses. A lost
/// game counts every turn that it had.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Hint {
    /// How many codes fit the clues.
    pub remaining: usize,
    /// The guess to play.
    pub guess: Code,
    /// Whether the guess could be the secret. If not, it is a probe.
    pub possible: bool,
    /// Whether the guess is proven to be a best one.
    pub exact: bool,
    /// The mean number of guesses still needed, this one included, where it is proven.
    pub expected: Option<f64>,
    /// An estimate of that mean, where it is not.
    pub estimate: Option<f64>,
    /// How many of the codes best play wins in time, where that is proven.
    pub wins: Option<usize>,
    /// Into how many groups the guess splits the codes, the winning one included.
    pub groups: usize,
    /// If the guess is a probe, the best code that fits.
    pub rival: Option<Rival>,
}

/// The best guess among those that could be the secret.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Rival {
    /// The code.
    pub guess: Code,
    /// Into how many groups it splits the codes, the winning one included.
    pub groups: usize,
    /// The mean number of guesses still needed, this one included.
    pub mean: f64,
    /// How many of the codes are then won in time, where that is proven.
    pub wins: Option<usize>,
    /// Whether the choice and its mean are proven. If not, they are estimates.
    pub exact: bool,
}

/// The best next guess for a position.
pub fn hint(position: &Position, monitor: &Monitor) -> Result<Advice, Cancelled> {
    let (rules, clues) = (position.rules(), position.clues());
    let census = Census::take(rules, clues, monitor)?;
    let remaining = census.counts()[clues.len()];
    if remaining == 0 {
        return Ok(Advice::Contradiction(Contradiction::find(rules, clues, monitor)?));
    } else if let Some(last) = clues.last().filter(|clue| clue.is_win()) {
        return Ok(Advice::Solved(last.guess));
    } else if position.turns_left() == Some(0) {
        return Ok(Advice::OutOfTurns(remaining));
    }

    let candidates = &Candidates::after(&census, clues.len(), monitor)?;
    let terms = Terms::of_game(position, census.counts())[clues.len()];
    let judge = Judge::new(rules, monitor);
    let informative = census.informative(clues.len());
    let case = Case::new(&judge, informative.clone(), candidates, terms);
    let best = case.best()?;
    let possible = clues.iter().all(|clue| clue.allows(best.guess));
    let rival = if possible { None } else { Some(case.rival(best)?) };

    let guesses: Vec<Code> = [best].iter().chain(&rival).map(|line| line.guess).collect();
    let groups = groups(rules, &informative, candidates, &guesses, monitor)?;
    let (exact, mean) = (best.is_proven(), best.mean(remaining));
    Ok(Advice::Guess(Hint {
        remaining,
        guess: best.guess,
        possible,
        exact,
        expected: exact.then_some(mean),
        estimate: (!exact).then_some(mean),
        wins: best.wins(remaining, position.is_limited()),
        groups: groups[0],
        rival: rival.map(|rival| Rival {
            guess: rival.guess,
            groups: groups[1],
            mean: rival.mean(remaining),
            wins: rival.wins(remaining, position.is_limited()),
            exact: rival.is_proven(),
        }),
    }))
}

/// The number of groups that each guess makes.
fn groups(
    rules: Rules,
    clues: &[Clue],
    candidates: &Candidates,
    guesses: &[Code],
    monitor: &Monitor,
) -> Result<Vec<usize>, Cancelled> {
    let Some(codes) = candidates.all() else {
        return Ok(Survey::take(rules, clues, guesses, monitor)?
            .splits
            .iter()
            .map(Vec::len)
            .collect());
    };
    let groups =
        |guess: &Code| split(rules, codes, *guess).len() + usize::from(codes.contains(guess));
    Ok(guesses.iter().map(groups).collect())
}
