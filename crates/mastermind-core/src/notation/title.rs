//! Text above the clues, which is skipped only if nothing is lost by it.

use super::code::Colors;
use super::marks::Marks;
use super::row::unlabeled;
use super::table::{self, NOTATIONS};
use super::words::Word;
use crate::{RuleSettings, Rules};

/// Whether a line that can't be read was perhaps meant as a clue.
pub(super) fn could_be_clue(words: &[Word], colors: &Colors) -> bool {
    let pegs = colors.rules().pegs();
    let Some(first) = words.first() else { return false };
    let digits = first.text.chars().filter(char::is_ascii_digit).count();
    let is_letters = |word: &Word| word.text.split_inclusive(|_| true).all(|c| colors.is_color(c));
    // "Tom's game" starts with the letters of three colors.
    let is_prose = |word: &Word| {
        word.length() > 2
            && !is_letters(word)
            && word.text.chars().all(char::is_alphabetic)
            && table::phrase(&[&word.text]).is_none()
    };
    let starts_like_code = 2 * digits >= first.length()
        || (first.length() + 1 >= pegs && is_letters(first) && !words[1..].iter().any(is_prose))
        || words
            .windows(2)
            .take(pegs)
            .any(|pair| pair.iter().all(|word| colors.is_color(&word.text)));

    let rest = unlabeled(words, colors);
    let is_like_code = |code: &[Word]| match code {
        [word] => word.length().abs_diff(pegs) <= 1 || word.is_sign(),
        [_, word] | [_, _, word] if word.length() == pegs => true,
        _ => code.len().abs_diff(pegs) <= 1,
    };
    let ends_like_pins = (1..rest.len()).any(|from| match Marks::read(&rest[from..]) {
        Some(Marks::Tally { terms, .. }) => {
            is_like_code(&rest[..from])
                && NOTATIONS.iter().any(|notation| notation.read(&terms, pegs).is_some())
                && terms.iter().any(|term| term.label != ".")
        }
        marks => marks.is_some(),
    });

    let is_year = |word: &Word| word.length() == 4 && word.text.starts_with("20");
    let tells_of_pins = |word: &Word| {
        word.text.starts_with(|c: char| c.is_ascii_digit())
            || table::phrase(&[&word.text]).is_some_and(|label| label.len() > 1)
    };
    let is_guess = |word: &Word| word.is_number() && colors.is_code(word) && !is_year(word);
    let has_code = (words.iter().position(is_guess))
        .is_some_and(|at| rest.len() < words.len() || words[at + 1..].iter().any(tells_of_pins));
    starts_like_code || ends_like_pins || has_code
}

/// What a title such as "Game 3: 4 pegs, 6 colors" says, where it differs from the rules in force.
pub(super) fn other_rules(words: &[Word], rules: Rules) -> RuleSettings {
    let stated = |nouns: &[&str], allowed: std::ops::RangeInclusive<usize>, actual: usize| {
        let pairs = words.windows(2).filter(|pair| pair[1].is(nouns));
        pairs
            .filter_map(|pair| pair[0].text.parse().ok())
            .find(|n| allowed.contains(n))
            .filter(|&n| n != actual)
    };
    let forbids_repeats = words.windows(2).any(|pair| {
        pair[0].is(&["no", "without"]) && pair[1].is(&["repeats", "duplicates", "repetition"])
    });
    RuleSettings {
        colors: stated(&["colors", "colours"], Rules::COLORS, rules.colors().len()),
        repeats: (forbids_repeats && rules.repeats()).then_some(false),
        ..RuleSettings::default()
    }
}
