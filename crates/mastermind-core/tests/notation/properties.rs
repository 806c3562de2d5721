//! Random games in every notation, and mangled files.

use mastermind_core::{Clue, ClueFile, Code, GameId, Palette, Pins, Position, Rules};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

use crate::{clues, read, said};

/// `{b}` and `{w}` are counts. `[x|o|none]` is a sign per black pin, per white pin, and for neither.
const PINS: [&str; 22] = [
    "{b} {w}",
    "({b}, {w})",
    "{b}b{w}w",
    "{w}W {b}B",
    "{b} black pegs, {w} white pegs",
    "black: {b} white: {w}",
    "{b}R {w}W",
    "{b}A{b_w}",
    "{b}H{b_w}",
    "{b} hits {w} blows",
    "{b} bulls, {w} cows",
    "[B|W|-]",
    "[R|W|none]",
    "[A|B|0A0B]",
    "[+|-|0 0]",
    "[+|o|no pegs]",
    "[X|O|-]",
    "[●|○|none]",
    "[black |white |none]",
    "[+ |- |none]",
    "{a?}",
    "{h?}",
];
const ROWS: [&str; 8] = [
    "{code} {pins}",
    "{code},{pins}",
    "{n}. {code}: {pins}",
    "{n}) {code} -> {pins}",
    "Guess {n}: {code} = {pins}",
    "| {n} | {code} | {pins} |",
    "{code}\t{pins}",
    "[{code}] {pins}",
];
const PALETTES: [&str; 4] = ["standard", "A-F", "0-5", "red,blue,green,yellow,white,k=black"];

fn write_pins(form: &str, Pins { black, white }: Pins) -> String {
    if let Some(signs) = form.strip_prefix('[').and_then(|form| form.strip_suffix(']')) {
        let signs: Vec<&str> = signs.split('|').collect();
        let tally = signs[0].repeat(black.into()) + &signs[1].repeat(white.into());
        return if tally.is_empty() { signs[2].to_owned() } else { tally };
    }
    let form = match (form, black, white) {
        ("{a?}" | "{h?}", 0, _) => "{b_w}",
        ("{a?}", _, 0) => "{b}A",
        ("{a?}", ..) => "{b}A{b_w}",
        ("{h?}", ..) => "{b}H {b_w}",
        _ => form,
    };
    form.replace("{b_w}", "{w}B")
        .replace("{b}", &black.to_string())
        .replace("{w}", &white.to_string())
}

fn write_code(code: Code, palette: &Palette, separator: &str) -> String {
    let named = separator == ", ";
    let peg =
        |&color| if named { palette.name(color).into() } else { palette.symbol(color).to_string() };
    code.pegs().iter().map(peg).collect::<Vec<String>>().join(separator)
}

/// A game whose last row has both kinds of pins, and so shows its notation.
fn game(pegs: usize, picks: &[Index]) -> Position {
    let rules = Rules::new(pegs, 6, 12, true).unwrap();
    let code = |pick: &Index| rules.nth_code(pick.index(rules.code_count()));
    let secret = code(&picks[0]);
    let mut clues: Vec<Clue> =
        picks[1..].iter().map(|pick| Clue::scored(secret, code(pick))).collect();
    clues.retain(|clue| !clue.is_win());
    clues.push(Clue { guess: secret, pins: Pins { black: 1, white: 1 } });
    Position::unlimited(rules).with_clues(clues).unwrap()
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::with_cases(1500)
    })]

    #[test]
    fn a_game_in_any_notation_reads_back(
        pegs in 3..=8usize,
        picks in prop::collection::vec(any::<Index>(), 1..14),
        (pins, row, palette) in (select(&PINS[..]), select(&ROWS[..]), select(&PALETTES[..])),
        separator in select(&["", " ", "-", ", "][..]),
    ) {
        let position = game(pegs, &picks);
        let colors: Palette = palette.parse().unwrap();
        let line = |(clue, n): (&Clue, usize)| {
            row.replace("{n}", &n.to_string())
                .replace("{code}", &write_code(clue.guess, &colors, separator))
                .replace("{pins}", &write_pins(pins, clue.pins))
        };
        let text = position.clues().iter().zip(1..).map(line).collect::<Vec<_>>().join("\n");
        let options = format!("--pegs {pegs} --colors 6 --palette {palette}");
        let file = ClueFile { position, palette: colors.clone() };
        prop_assert_eq!(said(read(&options, &text)), file.to_string(), "{}", text);
        prop_assert_eq!(read("", &file.to_string()), Ok(file));
    }

    #[test]
    fn a_mangled_file_gets_a_reading_or_a_short_printable_refusal(
        case in any::<Index>(),
        edits in prop::collection::vec((any::<Index>(), 0..4usize, r"(?s)([0-9bwo+ ,|#\n.=-]|rules:|palette=|.){0,3}"), 1..6),
    ) {
        let cases: Vec<&str> = include_str!("../cases/readable.txt").split("\n=== ").skip(1).collect();
        let mut chars: Vec<char> = case.get(&cases).split_once('\n').unwrap().1.chars().collect();
        for (at, removed, added) in edits {
            let at = at.index(chars.len() + 1);
            chars.splice(at..chars.len().min(at + removed), added.chars());
        }
        let text = String::from_iter(chars);
        let line = text.lines().next().unwrap_or_default();
        for message in [
            clues("", &text),
            clues("--pegs 2 --palette A-F", &text),
            said(Code::parse(line, Rules::STANDARD)),
            said(Pins::parse(line, Rules::STANDARD)),
            said(Clue::parse(line, Rules::BULLS_AND_COWS)),
            said(line.parse::<Palette>()),
            said(line.parse::<GameId>()),
        ] {
            prop_assert!(message.len() < 400 && !message.contains(char::is_control), "{message}");
        }
    }
}
