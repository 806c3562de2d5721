//! The rules, by one scored guess.

use mastermind_core::{Clue, Code, Color, Palette, Rules, counted, listed};

use super::capitalized;

/// A guess against a known secret, with what each of its pegs earns.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Example {
    /// The secret.
    pub secret: Code,
    /// The guess and its pins.
    pub clue: Clue,
    /// A sentence for the black pins, one for the white ones, and why the other pegs earn none.
    pub lines: Vec<String>,
}

#[derive(Clone, Copy, PartialEq)]
enum Earns {
    Black,
    White,
    /// The secret has the color, but other pegs have matched it.
    Surplus,
    Absent,
}

impl Example {
    /// An example that these rules allow, with as many kinds of peg as they have room for.
    pub fn new(rules: Rules, palette: &Palette) -> Self {
        let (palette, colors, pegs) = (palette.under(rules), rules.colors(), rules.pegs());
        let secret: Vec<Color> = colors.iter().copied().cycle().take(pegs).collect();
        let mut guess = vec![secret[0]];
        guess.extend(secret.get(2));
        while guess.len() < pegs {
            let is_twin = rules.repeats() && guess.len() == 3;
            let unused = colors.iter().rev().find(|color| !guess.contains(color));
            guess.push(*unused.filter(|_| !is_twin).unwrap_or(&secret[0]));
        }
        let earned = earnings(&secret, &guess);
        let sentence = |kind: Earns| {
            let article = if palette.has_names() { "" } else { "the " };
            let peg = |hole| format!("{article}{} in hole {}", palette.name(guess[hole]), hole + 1);
            let named: Vec<_> = (0..pegs).filter(|&hole| earned[hole] == kind).map(peg).collect();
            let pins = |pin| counted(named.len(), pin);
            let (is, earns) = if named.len() == 1 { ("is", "earns") } else { ("are", "earn") };
            let fate = match kind {
                Earns::Black => format!("{is} in the right place: {}", pins("black pin")),
                Earns::White => format!("{is} in the secret, but elsewhere: {}", pins("white pin")),
                Earns::Absent => format!("{is} not in the secret: no pin"),
                Earns::Surplus => {
                    format!("{earns} no pin: each peg of the secret counts only once")
                }
            };
            (!named.is_empty()).then(|| capitalized(&format!("{} {fate}.", listed(&named, "and"))))
        };
        let kinds = [Earns::Black, Earns::White, Earns::Absent, Earns::Surplus];
        let lines = kinds.into_iter().filter_map(sentence).collect();
        let [secret, guess] =
            [secret, guess].map(|pegs| rules.code(&pegs).expect("it repeats only where it may"));
        Self { secret, clue: Clue::scored(secret, guess), lines }
    }
}

fn earnings(secret: &[Color], guess: &[Color]) -> Vec<Earns> {
    let pairs = || secret.iter().zip(guess);
    let mut unmatched: Vec<_> = pairs().filter(|(own, peg)| own != peg).map(|it| it.0).collect();
    let earns = |(own, peg)| match unmatched.iter().position(|&other| other == peg) {
        _ if own == peg => Earns::Black,
        Some(place) => {
            unmatched.swap_remove(place);
            Earns::White
        }
        None if secret.contains(peg) => Earns::Surplus,
        None => Earns::Absent,
    };
    pairs().map(earns).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_words_agree_with_the_pins_under_all_rules() {
        let sizes = Rules::PEGS.flat_map(|pegs| Rules::COLORS.map(move |colors| (pegs, colors)));
        let all = sizes.flat_map(|(pegs, colors)| {
            [true, false].map(|repeats| Rules::new(pegs, colors, 10, repeats))
        });
        for rules in all.flatten() {
            let Example { clue, lines, .. } = Example::new(rules, &Palette::default());
            for (count, pin) in [(clue.pins.black, "black pin"), (clue.pins.white, "white pin")] {
                let said = lines.iter().any(|line| line.contains(&counted(count.into(), pin)));
                assert_eq!(said, count > 0, "{rules}: {lines:?}");
            }
        }
    }

    #[test]
    fn bulls_and_cows_speaks_of_digits() {
        let expected = [
            "The 1 in hole 1 is in the right place: 1 black pin.",
            "The 3 in hole 2 is in the secret, but elsewhere: 1 white pin.",
            "The 0 in hole 3 and the 9 in hole 4 are not in the secret: no pin.",
        ];
        assert_eq!(Example::new(Rules::BULLS_AND_COWS, &Palette::default()).lines, expected);
    }
}
