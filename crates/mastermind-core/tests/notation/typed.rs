//! Codes and pins as people type them.

use mastermind_core::{Code, Palette, PinNotation, Pins, Rules};

use crate::said;

#[test]
fn every_spelling_of_a_code_reads_alike() {
    for text in [
        "6128",
        "6 1 2 8",
        "6,1,2,8",
        "6-1-2-8",
        "[6, 1, 2, 8]",
        "red blue green yellow",
        "Red, Blue, Green, Yellow",
        "r b g y",
        "RBGY",
        "re bl gr yel",
        "\u{feff} 6128\r\n",
    ] {
        assert_eq!(said(Code::parse(text, Rules::STANDARD)), "6128", "{text:?}");
    }
    assert_eq!(said(Code::parse("pi pur k u", Rules::STANDARD)), "4545");
    assert_eq!(said(Code::parse("pppp", Rules::new(4, 4, 1, true).unwrap())), "4444");
    assert_eq!(said(Code::parse("10 3 9 5", Rules::BULLS_AND_COWS)), "0395");
}

#[test]
fn a_bad_code_names_its_cause() {
    for (text, cause) in [
        ("123", "4 pegs, not 3"),
        ("red", "4 pegs, not 1"),
        ("", "4 pegs, not 0"),
        ("1239", "9 (silver) isn't in this game"),
        ("12x4", "\"x\" isn't a color"),
        ("hello", "\"hello\" isn't a color"),
        ("red blue green brown", "\"brown\" isn't a color"),
        ("rbgp", "pink or purple"),
        ("12\u{fffd}4", "isn't readable text"),
        ("\x1b*2j", "\\u{1b}"),
    ] {
        let message = said(Code::parse(text, Rules::STANDARD));
        assert!(message.contains(cause), "{text:?}: {message}");
    }
    assert!(said(Code::parse("1123", Rules::BULLS_AND_COWS)).contains("no repeats"));
    assert!(said(Code::parse(&"x".repeat(1 << 20), Rules::STANDARD)).len() < 120);
}

#[test]
fn every_spelling_of_pins_reads_alike() {
    let read = |text| said(Pins::parse(text, Rules::STANDARD));
    for text in [
        "2 1",
        "2,1",
        "(2, 1)",
        "2b1w",
        "1w 2b",
        "2 black 1 white",
        "2 black and 1 white",
        "BBW",
        "b w b",
        "2 bulls 1 cow",
        "2A1B",
        "1b2a",
        "2H 1B",
        "RRW",
        "++-",
        "+ + o",
        "XXO.",
        "●●○",
        "⚫⚫⚪",
        "black: 2, white: 1",
        "W1 B2",
        "two black pegs and one white peg",
        "2 exact, 1 misplaced",
        "2 in the correct position, 1 in the wrong position",
        "２Ａ１Ｂ",
        "2-1",
    ] {
        assert_eq!(read(text), "2 black, 1 white", "{text}");
    }
    for text in ["0 0", "none", "-", "no pegs", "0A0B", "....", "nothing"] {
        assert_eq!(read(text), "0 black, 0 white");
    }
    assert_eq!(read("2B"), "2 black, 0 white");
    for text in [
        "",
        "2",
        "21",
        "-1 2",
        "1 1 1",
        "1b 1b",
        "1 2w",
        "999 0",
        "1.0 2.0",
        "X0",
        "2 -",
        "**o",
        "1 red 1 black",
        "2 correct colors",
    ] {
        assert!(read(text).contains("can't be read as pins"), "{text}");
    }
    for text in ["3 1", "4 1", "0 5"] {
        assert!(read(text).starts_with("No code can earn"), "{text}");
    }
    assert!(said(Pins::parse("2B", Rules::BULLS_AND_COWS)).contains("\"2 0\" or \"0 2\""));
}

#[test]
fn earlier_rows_settle_unclear_pins() {
    let last = |rules, rows: &[&str]| {
        let mut notation = PinNotation::default();
        rows.iter().map(|text| said(notation.read_pins(text, rules))).last().unwrap()
    };
    assert_eq!(last(Rules::STANDARD, &["1A1B", "2B"]), "0 black, 2 white");
    assert_eq!(last(Rules::STANDARD, &["+", "-"]), "0 black, 1 white");
    assert_eq!(last(Rules::STANDARD, &["1 1", "-"]), "0 black, 0 white");
    assert_eq!(last(Rules::BULLS_AND_COWS, &["1 cow", "2B"]), "2 black, 0 white");
    assert_eq!(
        last(Rules::STANDARD, &["3A1B", "2B"]),
        "2 black, 0 white",
        "a refusal shows nothing"
    );
    assert!(last(Rules::STANDARD, &["1A1B", "1b1w", "2B"]).contains("could mean"));
    assert!(last(Rules::STANDARD, &["----"]).contains("could mean"));
    assert!(last(Rules::STANDARD, &["2 correct"]).contains("which pins"));
}

#[test]
fn a_typed_clue_takes_the_palette_and_the_notation() {
    let letters: Palette = "A-F".parse().unwrap();
    let mut notation = PinNotation::default();
    let mut read = |line| said(notation.read_clue(line, Rules::CLASSIC, &letters));
    assert_eq!(read("1. abcd - 1A1B"), "1234 1 1");
    assert_eq!(read("F F E E B"), "6655 0 1");
    assert!(read("abcd").contains("\"ABCD 0 2\""));
}
