//! The case for a hint.

use mastermind_core::{Palette, Position, grouped};
use mastermind_solver::{Advice, Hint, Rival};

use super::codes_left;
use crate::{Answer, Job, Player, Query};

impl Player {
    /// The best guess for any position. Clues that no code fits are the job's error.
    pub fn hint(&self, position: &Position, palette: &Palette) -> Job<Advice> {
        self.solve(Query::Hint(position.clone()), palette, |answer| match answer {
            Answer::Hint(advice) => Some(advice),
            _ => None,
        })
    }
}

/// "Best guess" where that is proven, else "Good guess".
pub fn hint_title(hint: &Hint) -> &'static str {
    if hint.exact { "Best guess" } else { "Good guess" }
}

/// The case for a hint, a sentence or two in each line.
pub fn hint_case(hint: &Hint, palette: &Palette) -> Vec<String> {
    if hint.remaining == 1 {
        return vec!["It is the only code that fits.".to_owned()];
    }
    let basis = match (hint.wins, hint.expected) {
        (Some(wins), _) if wins < hint.remaining => format!(
            "Too few turns are left to be sure. This gives the best chance: {} in {}.",
            grouped(wins),
            grouped(hint.remaining)
        ),
        (_, Some(mean)) => {
            format!("Proven best: {mean:.2} guesses to go on average, this one included.")
        }
        _ => format!("Not proven best: about {:.1} guesses to go, this one included.", mean(hint)),
    };
    if hint.possible {
        return vec![basis, "It could be the secret.".to_owned()];
    }
    let probe = if hint.exact {
        "It is a probe: it can't be the secret, but does better than any code that could."
    } else {
        "It is a probe: it can't be the secret, but splits the codes well."
    };
    let why = hint.rival.map(|rival| against(hint, &rival, palette));
    [basis, probe.to_owned()].into_iter().chain(why).collect()
}

/// "No turn is left. 3 codes still fit."
pub fn out_of_turns(remaining: usize) -> String {
    format!("No turn is left. {}", codes_left(remaining))
}

fn mean(hint: &Hint) -> f64 {
    hint.expected.or(hint.estimate).unwrap_or_default()
}

/// Why a probe beats the best code that fits.
fn against(hint: &Hint, rival: &Rival, palette: &Palette) -> String {
    let code = format!("The best code that fits, {},", palette.write(rival.guess));
    if let Some((wins, best)) = rival.wins.zip(hint.wins).filter(|(wins, best)| wins < best) {
        let [wins, best, all] = [wins, best, hint.remaining].map(grouped);
        return format!("{code} wins only {wins} of the {all} in time; the probe wins {best}.");
    }
    let more = rival.mean - mean(hint);
    let amount = match more {
        ..0.005 => "a little more".to_owned(),
        _ if rival.exact && hint.exact => format!("{more:.2} guesses more"),
        _ => format!("about {more:.2} guesses more"),
    };
    if rival.groups < hint.groups {
        format!(
            "{code} splits the codes into {} groups where the probe makes {}, so it needs {amount} \
             on average.",
            rival.groups, hint.groups
        )
    } else {
        format!("{code} leaves groups that are harder to crack, so it needs {amount} on average.")
    }
}
