//! What the coach says, in every front end.

mod debrief;
mod diagnosis;
mod example;
mod explanation;
mod hint;
mod insight;
mod remark;
mod report;

use mastermind_core::{Code, Misfit, Palette, Pins, Rules, counted};

pub use debrief::{Comparison, Debrief, REVIEW_KEY};
pub use diagnosis::Diagnosis;
pub use example::Example;
pub use explanation::Explanation;
pub use hint::{hint_case, hint_title, out_of_turns};
pub use insight::{Insight, Split};
pub use remark::{Question, Remark};
pub use report::MoveReport;

/// What the two kinds of pins mean.
pub fn pin_meanings(rules: Rules) -> [String; 2] {
    let what = peg_noun(rules);
    [format!("right {what}, right place"), format!("right {what}, wrong place")]
}

/// What to do, for a newcomer: "Find the secret code of 4 pegs. Colors may repeat."
pub fn goal(rules: Rules) -> String {
    let pegs = rules.pegs();
    let goal = match (rules.is_digit_game(), rules.repeats()) {
        (true, _) => format!("Find the secret code of {pegs} different digits."),
        (_, false) => format!("Find the secret code of {pegs} pegs. No color is in it twice."),
        (_, true) => format!("Find the secret code of {pegs} pegs. Colors may repeat."),
    };
    goal + if rules.is_hard() { " Every guess must fit the pins so far." } else { "" }
}

/// What some pins say of their guess, for a newcomer.
pub fn pins_in_words(pins: Pins, rules: Rules) -> String {
    let (noun, peg) = (peg_noun(rules), if rules.is_digit_game() { "digit" } else { "peg" });
    let sentence = |count: u8, pin: &str, place: &str| {
        let (pins, pegs) = (counted(count.into(), pin), counted(count.into(), peg));
        let verb = if count == 1 { "is" } else { "are" };
        (count > 0).then(|| format!("{pins}: {pegs} {verb} right, {place}."))
    };
    let said = [
        sentence(pins.black, "black pin", "and in the right place"),
        sentence(pins.white, "white pin", "but in the wrong place"),
    ];
    let said: Vec<String> = said.into_iter().flatten().collect();
    if said.is_empty() {
        format!("No pins: none of these {noun}s is in the secret.")
    } else {
        format!("{} The pins don't say which.", said.join(" "))
    }
}

/// "17 codes still fit."
pub fn codes_left(count: usize) -> String {
    format!("{} still {}.", counted(count, "code"), if count == 1 { "fits" } else { "fit" })
}

/// Why a code can't be the secret: which row rules it out, and what pins that row would have had.
pub fn ruled_out(misfit: Misfit, palette: &Palette) -> String {
    let Misfit { code, row, clue } = misfit;
    format!(
        "{} can't be the secret. If it were, row {} ({}) would have earned {}, not {}.",
        palette.write(code),
        row + 1,
        palette.write(clue.guess),
        code.score(clue.guess),
        clue.pins
    )
}

/// A code followed by the names of its colors, if they have any: "6271 (red, green, …)".
pub fn named_code(code: Code, palette: &Palette) -> String {
    let names: Vec<&str> = code.pegs().iter().map(|&color| palette.name(color)).collect();
    if palette.has_names() {
        format!("{} ({})", palette.write(code), names.join(", "))
    } else {
        palette.write(code)
    }
}

/// How Assist ends: "The secret is 6271 (red, green, …). Solved in 4 guesses."
pub fn solved(secret: Code, guesses: usize, palette: &Palette) -> String {
    let (secret, guesses) = (named_code(secret, palette), counted(guesses, "guess"));
    format!("The secret is {secret}. Solved in {guesses}.")
}

pub(crate) fn capitalized(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

fn peg_noun(rules: Rules) -> &'static str {
    if rules.is_digit_game() { "digit" } else { "color" }
}
