//! The boards and tables that this program prints.

use super::words::Word;

/// A row of the printed board as an ordinary clue, or as nothing if it has not been played.
///
/// In color both pins are the same sign, so the pins are taken from the words after them.
pub(super) fn board_row(line: &str) -> Option<String> {
    let (left, right) = line.split_once(['|', '▌'])?;
    let left: Vec<&str> = left.split_whitespace().collect();
    let right: Vec<&str> = right.split_whitespace().collect();
    let (number, pegs) = left.split_first()?;
    let (tray, pins) = right.split_at_checked(pegs.len())?;
    let is_hole = |cell: &&str| matches!(*cell, "." | "·");
    let count = |signs: [&str; 2]| tray.iter().filter(|cell| signs.contains(cell)).count();
    if number.parse::<usize>().is_err()
        || pegs.len() < 2
        || pegs.iter().any(|peg| peg.chars().count() > 1)
        || !tray.iter().all(|cell| is_hole(cell) || matches!(*cell, "b" | "w" | "●"))
    {
        return None;
    }
    let pins = match *pins {
        [] if pegs.iter().chain(tray).all(is_hole) => return Some(String::new()),
        [] if !tray.contains(&"●") => tray.concat(),
        [black, "black,", white, "white"] => {
            let (black, white): (usize, usize) = (black.parse().ok()?, white.parse().ok()?);
            let agrees = black <= count(["b", "●"])
                && white <= count(["w", "●"])
                && black + white + count([".", "·"]) == tray.len();
            agrees.then(|| format!("{black}b {white}w"))?
        }
        _ => return None,
    };
    Some(format!("{number}. {}: {pins}", pegs.concat()))
}

/// Whether these are the column names of a review.
pub(super) fn starts_review(words: &[Word]) -> bool {
    words.iter().map(|word| word.text.as_str()).take(4).eq(["guess", "pins", "before", "after"])
}

/// A line of a review as an ordinary clue. Other lines are the coach's remarks.
pub(super) fn review_row(line: &str) -> Option<String> {
    let [number, guess, black, white] = *line.split_whitespace().take(4).collect::<Vec<_>>() else {
        return None;
    };
    let counts =
        |word: &str, label| word.strip_suffix(label).is_some_and(|n| n.parse::<u8>().is_ok());
    (number.parse::<usize>().is_ok() && counts(black, 'b') && counts(white, 'w'))
        .then(|| format!("{number}. {guess}: {black} {white}"))
}
