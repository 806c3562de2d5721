//! What people type.

use mastermind_core::{Code, GameId, Pins, Position, Preset, RuleSettings, Rules};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn said<T: ToString, E: ToString>(result: Result<T, E>) -> String {
    result.map_or_else(|error| error.to_string(), |value| value.to_string())
}

fn clues(text: &str) -> String {
    let position = Position::parse(text, RuleSettings::default());
    said(position.map(|p| p.clues.iter().map(|c| c.to_string()).collect::<Vec<_>>().join("/")))
}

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
    ] {
        assert_eq!(read(text), "2 black, 1 white", "{text}");
    }
    for text in ["0 0", "none", "-"] {
        assert_eq!(read(text), "0 black, 0 white");
    }
    assert_eq!(read("2B"), "2 black, 0 white");
    for text in ["", "2", "21", "-1 2", "1 1 1", "1b 1b", "1 2w", "999 0", "1.0 2.0"] {
        assert!(read(text).contains("can't be read as pins"), "{text}");
    }
    for text in ["3 1", "4 1", "0 5"] {
        assert!(read(text).starts_with("No code can earn"), "{text}");
    }
    assert!(said(Pins::parse("2B", Rules::BULLS_AND_COWS)).contains("\"2 0\" or \"0 2\""));
}

#[test]
fn clue_files_read_alike_however_they_were_saved() {
    for text in [
        "1122 0 2\n6128 2 1",
        "\u{feff}1122,0,2\r\n,,\r\n6128,2,1\r\n",
        "# notes\r1122 0 2\r6128 2 1\r",
        "My game of 2027-01-02\n\nGuess;B;W\n\"1122\";\"0\";\"2\"\n6128\t2\t1 # close\n",
        "peg1,peg2,peg3,peg4,black,white\n1,1,2,2,0,2\nRED BLUE GREEN YELLOW: 2B1W",
    ] {
        assert_eq!(clues(text), "1122 0 2/6128 2 1", "{text:?}");
    }
}

#[test]
fn a_mistyped_first_clue_is_never_taken_for_a_title() {
    for line in [
        "112 0 2",
        "1122",
        "1122 0",
        "11x2 0 2",
        "l122 o 2",
        "rbgx 2b1w",
        "rbgy",
        "xxxx bbw",
        "rde blue green yellow",
        "guess 1122 0 2",
        "1122 3 1",
    ] {
        assert!(clues(&format!("{line}\n1234 0 0")).starts_with("Line 1: "), "{line}");
    }
}

#[test]
fn a_bad_clue_file_names_the_line() {
    assert!(clues("1122 0 2\n\nthe end").starts_with("Line 3: "));
    assert!(clues("guess,b,w\n#DIV/0!,0,2").starts_with("Line 2: The spreadsheet has the error"));
    assert!(clues("turn,guess,b,w\n1,1122,0,2").starts_with("Line 2: A clue starts with its code"));
    assert!(clues("just some words").starts_with("Line 1: "));
    assert!(clues("1122 4 0\n1234 1 1").starts_with("Line 2: The game was already won"));
    assert!(clues("rules: turns=1\n1122 0 0\n3456 0 0").starts_with("Line 3: The game has only"));
    assert!(clues("1122 0 0\nrules: pegs=4").starts_with("Line 2: The rules must"));
    assert!(clues(&"1122 0 2\n".repeat(1001)).contains("at most 1000 clues"));
    assert!(clues(&" ".repeat((1 << 20) + 1)).contains("at most 1 MiB"));
}

#[test]
fn a_rules_line_is_obeyed_and_options_may_not_contradict_it() {
    let text = "rules: pegs=4 colors=6 turns=10 repeats=yes\n1122 0 2\n";
    let none = RuleSettings::default();
    let position = Position::parse(text, none).unwrap();
    assert_eq!((position.rules, position.turns_left()), (Rules::CLASSIC, Some(9)));
    assert_eq!(position.to_string(), text);
    assert!(Position::parse(text, RuleSettings { preset: Some(Preset::Classic), ..none }).is_ok());
    for settings in [
        RuleSettings { colors: Some(8), ..none },
        RuleSettings { preset: Some(Preset::Standard), ..none },
        RuleSettings { repeats: Some(false), ..none },
    ] {
        assert!(said(Position::parse(text, settings)).contains("contradicts"));
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        ..ProptestConfig::with_cases(2000)
    })]

    #[test]
    fn refusals_are_short_and_hold_no_control_characters(
        text in r"(?s)([0-9bwrgp ,;#\n-]|rules:|pegs=|.){0,40}",
    ) {
        for message in [
            said(Code::parse(&text, Rules::STANDARD)),
            said(Pins::parse(&text, Rules::STANDARD)),
            said(text.parse::<GameId>()),
            clues(&text),
        ] {
            prop_assert!(message.len() < 400 && !message.contains(char::is_control), "{message}");
        }
    }
}
