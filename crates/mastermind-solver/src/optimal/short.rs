//! Best play when turns are short: the fewest lost games first, then the fewest guesses.

use std::cmp::Reverse;

use super::bound::{Bound, Fanout, IMPOSSIBLE, capacity};
use super::scan::{Choice, Separated};
use super::search::{Node, TIGHT};
use super::{Search, Stop};
use crate::outcome::Outcome;

impl Search<'_> {
    /// The outcome of best play.
    pub(super) fn outcome(&self, node: Node<'_>) -> Result<Outcome, Stop> {
        let secrets = node.set.len();
        if let Some(outcome) = Outcome::plain(secrets, node.turns) {
            return Ok(outcome);
        }
        if node.turns == Some(2) {
            let Separated { secrets: won, by_secret } = self.scan(node, |scan| scan.separated())?;
            let secrets = secrets as u64;
            let guesses = 2 * secrets - u64::from(by_secret);
            return Ok(Outcome { lost: secrets - u64::from(won), guesses });
        }
        if self.wins_all(node)? {
            return Ok(Outcome::of(self.solve(node)? as usize));
        }
        self.focused(node, |node| Ok(self.least_losing(node, |_| true)?.1))
    }

    /// Whether some strategy finds every secret in time.
    pub(super) fn wins_all(&self, node: Node<'_>) -> Result<bool, Stop> {
        let Some(turns) = node.turns else { return Ok(true) };
        Ok(turns > TIGHT && self.has_time(node)? || self.lost(node, 1)? == 0)
    }

    /// Whether the turn limit costs nothing at all.
    pub(super) fn has_time(&self, node: Node<'_>) -> Result<bool, Stop> {
        let free = self.solve(Node { turns: None, ..node })?;
        let floor = self.floor(node, Fanout::widest(node.matrix.replies))?;
        Ok(self.total(node, floor, free + 1)?.total == free)
    }

    /// The outcome of best play after the guess in `column`.
    pub(super) fn outcome_after(&self, node: Node<'_>, column: usize) -> Result<Outcome, Stop> {
        let symmetry = node.symmetry.after(node.matrix.guesses[column]);
        let mut rows = Vec::new();
        let parts = node.matrix.split(column, node.set, &mut rows);
        let parts: Result<Outcome, Stop> =
            parts.map(|set| self.outcome(node.part(set, &symmetry))).sum();
        Ok(Outcome::of(node.set.len()) + parts?)
    }

    /// The column and outcome of the best guess that is `allowed`, where the secrets are more than
    /// the turns. The secrets must be allowed.
    pub(super) fn least_losing(
        &self,
        node: Node<'_>,
        allowed: impl Fn(usize) -> bool,
    ) -> Result<(usize, Outcome), Stop> {
        let mut choices = self.choices_losing(node, IMPOSSIBLE)?;
        choices.retain(|choice| allowed(choice.column));
        let lost = node.least(&choices, 0, IMPOSSIBLE, |node, column, limit| {
            self.lost_after(node, column, limit)
        })?;
        choices.retain(|choice| choice.total <= lost);
        choices.sort_by_cached_key(|choice| node.preference(choice.column));
        let mut best = (0, Outcome { lost: u64::MAX, guesses: 0 });
        for Choice { column, .. } in choices {
            if self.lost_after(node, column, lost + 1)? == lost {
                let outcome = self.outcome_after(node, column)?;
                if outcome < best.1 {
                    best = (column, outcome);
                }
            }
        }
        Ok(best)
    }

    /// The fewest secrets that are lost if that is below `limit`, else a bound of at least `limit`.
    pub(super) fn lost(&self, node: Node<'_>, limit: u32) -> Result<u32, Stop> {
        let Node { matrix, set, .. } = node;
        let Some(turns) = node.turns.filter(|&turns| set.len() > turns.into()) else {
            return Ok(0);
        };
        let fanout = Fanout::widest(matrix.replies);
        let mut floor = (set.len() as u32).saturating_sub(capacity(fanout.branches, turns));
        if turns < 2 || floor >= limit {
            return Ok(floor);
        }
        let key = matrix.key(set).lost_within(turns);
        match self.known.get(key) {
            Some(known) if known.exact || known.total >= limit => return Ok(known.total),
            known => floor = known.map_or(floor, |known| known.total),
        }
        let total = if turns == 2 {
            set.len() as u32 - self.scan(node, |scan| scan.separated())?.secrets
        } else {
            self.focused(node, |node| {
                node.least(
                    &self.choices_losing(node, limit)?,
                    floor,
                    limit,
                    |node, column, limit| self.lost_after(node, column, limit),
                )
            })?
        };
        self.known.put(key, Bound { total, exact: turns == 2 || total < limit, fanout });
        Ok(total)
    }

    /// The distinct guesses that might lose fewer secrets than `limit`, the most promising first.
    fn choices_losing(&self, node: Node<'_>, limit: u32) -> Result<Vec<Choice>, Stop> {
        let Node { matrix, set, .. } = node;
        let room = self.room(node)?;
        let mut choices = self.scan(node, |scan| scan.by_overflow(room, limit))?;
        choices.retain(|choice| node.symmetry.is_first(matrix.guesses[choice.column]));
        self.spend(choices.len() * (16 + set.len()))?;
        choices.sort_by_cached_key(|choice| node.entropy(choice.column));
        Ok(choices)
    }

    /// The most secrets of one part that can be found after the next guess.
    fn room(&self, node: Node<'_>) -> Result<u32, Stop> {
        let separated =
            node.set.len() as u32 - self.lost(Node { turns: Some(2), ..node }, IMPOSSIBLE)?;
        let turns = node.turns.map_or(u8::MAX, |turns| turns - 1);
        // No guess separates more secrets of a part than of the whole.
        Ok(if turns == 2 { separated } else { capacity(separated as u8, turns) })
    }

    /// [`Search::lost`] when the guess in `column` is played first.
    fn lost_after(&self, node: Node<'_>, column: usize, limit: u32) -> Result<u32, Stop> {
        self.spend(200 + 4 * node.set.len())?;
        let room = self.room(node)?;
        let floor = |set: &[_]| (set.len() as u32).saturating_sub(room);
        let mut rows = Vec::new();
        let mut parts: Vec<_> = node.matrix.split(column, node.set, &mut rows).collect();
        // The largest parts are the likeliest to lose more than their size shows.
        parts.sort_by_key(|set| Reverse(set.len()));
        let mut lost: u32 = parts.iter().map(|set| floor(set)).sum();
        let symmetry = node.symmetry.after(node.matrix.guesses[column]);
        for set in parts {
            if lost >= limit {
                break;
            }
            lost -= floor(set);
            lost += self.lost(node.part(set, &symmetry), limit - lost)?.max(floor(set));
        }
        Ok(lost)
    }
}
