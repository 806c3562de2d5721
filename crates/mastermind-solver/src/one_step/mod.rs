//! Picks the guess with the best split, looking one move ahead.

mod anagrams;
mod contest;

use mastermind_core::{Code, Rules};

pub(crate) use self::anagrams::Anagrams;
pub(crate) use self::contest::Contest;
use crate::Criterion;
use crate::criterion::BIT;
use crate::kernel::Columns;
use crate::symmetry::Symmetry;

/// About what one guess tells. A possible secret saves that much when it wins.
const GUESS: u64 = 3 * BIT;

/// Guesses that can take part in a contest.
pub(crate) trait Entrants {
    /// Enters those that are the first of their kind under `symmetry`, and maybe others.
    fn enter(&self, contest: &mut Contest, symmetry: &Symmetry);
}

/// The best of the `secrets` and the `probes`. Ties go to a secret, then to the earlier guess.
pub(crate) fn best_guess(
    rules: Rules,
    criterion: Criterion,
    secrets: &[Code],
    probes: &impl Entrants,
    symmetry: &Symmetry,
) -> Code {
    if secrets.len() <= 2 {
        return secrets[0];
    }
    let mut contest = Contest::new(rules, criterion, secrets, 1);
    contest.enter(&Columns::new(rules, secrets.to_vec()), symmetry);
    contest.enter(probes, symmetry);
    contest.leaders()[0].guess
}

/// Up to `width` guesses that tell the most, the best first. It depends on the secrets alone, since
/// of guesses that tell as much only the first is taken.
pub(crate) fn shortlist(
    rules: Rules,
    secrets: &[Code],
    probes: &impl Entrants,
    symmetry: &Symmetry,
    width: usize,
) -> Vec<Code> {
    let [mut fitting, mut any] =
        [(); 2].map(|()| Contest::new(rules, Criterion::Entropy, secrets, width));
    fitting.enter(&Columns::new(rules, secrets.to_vec()), symmetry);
    any.enter(probes, symmetry);
    let handicap = |guess| if secrets.binary_search(guess).is_ok() { 0 } else { GUESS };
    let leaders = fitting.leaders().iter().chain(any.leaders());
    let mut leaders: Vec<_> =
        leaders.map(|leader| (leader.rank + handicap(&leader.guess), leader.guess)).collect();
    leaders.sort_unstable();
    leaders.dedup();
    leaders.iter().take(width).map(|&(_, guess)| guess).collect()
}
