//! Clue files.

use mastermind_core::{ClueFile, Palette, RuleSettings, Rules};

use crate::{clues, read, said};

const GAME: &str = "1122 0 2/3456 0 1/1377 1 1";

/// The files in a list of cases, each with the line that heads it.
fn cases(list: &str) -> impl Iterator<Item = (&str, &str)> {
    list.split("\n=== ").skip(1).map(|case| case.split_once('\n').unwrap())
}

#[test]
fn files_leave_the_codes_that_an_independent_program_counts() {
    let cases: Vec<serde_json::Value> =
        serde_json::from_str(include_str!("../cases/clue-files.json")).unwrap();
    for case in cases {
        let file = read(case["options"].as_str().unwrap(), case["text"].as_str().unwrap());
        let left = said(file.map(|ClueFile { position, .. }| {
            position.rules().codes().filter(|&code| position.misfit(code).is_none()).count()
        }));
        match case["refusal_names"].as_str() {
            Some(option) => assert!(left.contains(option), "{case}: {left}"),
            None => assert_eq!(left, case["remaining"].to_string(), "{case}"),
        }
    }
}

#[test]
fn a_game_reads_alike_whoever_wrote_it_down() {
    let misread: Vec<_> = cases(include_str!("../cases/readable.txt"))
        .map(|(name, text)| (name, clues(name.find("--").map_or("", |at| &name[at..]), text)))
        .filter(|(_, read)| read != GAME)
        .collect();
    assert!(misread.is_empty(), "{misread:#?}");
}

#[test]
fn a_refusal_names_its_line_and_cause() {
    let unsaid: Vec<_> = cases(include_str!("../cases/refused.txt"))
        .map(|(says, text)| (&says["says ".len()..], text, clues("", text)))
        .filter(|(cause, _, message)| !message.contains(cause))
        .collect();
    assert!(unsaid.is_empty(), "{unsaid:#?}");
}

#[test]
fn line_ends_and_encodings_change_nothing() {
    let text = "\u{feff}1122 ○○\r\n3456 ○\r1377 ●○\n";
    let utf16 = |order: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(order).collect();
    for bytes in [text.as_bytes().to_vec(), utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)] {
        let file = ClueFile::from_bytes(&bytes, RuleSettings::default(), &Palette::default());
        assert_eq!(file, read("", &GAME.replace('/', "\n")));
    }
    assert!(clues("", &"1122 0 2".replace("", "\0")).contains("isn't readable text"));
}

#[test]
fn terminal_colors_are_no_part_of_a_row() {
    let row = "\x1b[2m 1\x1b[0m  \x1b[1m 1 \x1b[0m \x1b[1m 2 \x1b[0m ▌\x1b[38;5;16m● · \x1b[0m  1 black, 0 white";
    assert_eq!(clues("--pegs 2", row), "12 1 0");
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
        "CDAA +-",
        "CDAA -",
        "CDAA none",
        "CDAA black white",
        "CDAA,B,W",
        "A B C A B W",
        "Guess,CDAA,B,W",
        "Guess: A B C A black white",
        "red red white white black white",
        "Guess, red, blue, green, brown, black",
        "E F F D ●",
        "Guess: CDAA B W",
        "Guess 1: 1122",
        "Guess 1: CDAA **o",
        "rde blue green yellow",
        "gues 1122 0 2",
        "First I tried 1122 and 2 were somewhere",
        "1122 3 1",
    ] {
        let said = clues("", &format!("{line}\n1234 0 0"));
        assert!(said.starts_with("Line 1: "), "{line}: {said}");
    }
}

#[test]
fn only_comments_rules_and_column_names_make_the_empty_board() {
    for text in ["", "# to do", "rules: pegs=5", "guess,black,white\n", "| Guess | Pins |\n|-|-|"] {
        assert_eq!(clues("", text), "", "{text}");
    }
}

#[test]
fn commas_between_pegs_make_neither_a_row_number_nor_columns() {
    assert_eq!(clues("--pegs 2", "3,1 w w\n4,4 0,0\n3,12,1,0"), "31 0 2/44 0 0/12 1 0");
    assert_eq!(clues("--pegs 3", "Guess,Black,White\n1,7,6: 1b1w"), "176 1 1");
}

#[test]
fn a_verdict_may_follow_the_winning_row() {
    assert_eq!(clues("", "1122 0 2\n6271 BBBB\nSolved in 2 guesses!"), "1122 0 2/6271 4 0");
    assert_eq!(clues("", "guess,white,black\n6271,0,4\nYou won!"), "6271 4 0");
}

#[test]
fn a_file_of_exactly_the_limit_is_read() {
    assert!(read("", &"1122 0 2\n".repeat(1000)).is_ok());
    assert!(clues("", &"1122 0 2\n".repeat(1001)).starts_with("Line 1001: "));
    assert!(read("", &" ".repeat(1 << 20)).is_ok());
    assert!(clues("", &" ".repeat((1 << 20) + 1)).contains("at most 1 MiB"));
}

#[test]
fn a_rules_line_is_obeyed_and_options_may_not_contradict_it() {
    let text = "rules: pegs=4 colors=6 turns=10 repeats=yes\n1122 0 2\n";
    let file = read("", text).unwrap();
    assert_eq!((file.position.rules(), file.position.turns_left()), (Rules::CLASSIC, Some(9)));
    assert_eq!(file.to_string(), text);
    assert!(read("--preset classic", text).is_ok());
    for options in ["--colors 8", "--preset standard", "--no-repeats", "--palette A-H"] {
        assert!(clues(options, text).contains("contradicts"), "{options}");
    }
    assert!(clues("--palette A-F", "rules: palette=0-5").contains("contradicts"));
}

#[test]
fn options_need_to_be_a_game_only_together_with_the_rules_line() {
    let text = "rules: pegs=3 colors=3 repeats=no\n123 1 2";
    assert_eq!(clues("--colors 3 --no-repeats", text), "123 1 2");
}

#[test]
fn the_hard_rule_and_the_palette_are_exported() {
    let text = "rules: pegs=4 colors=6 repeats=yes hard=yes palette=A-F\nCDAA 1 1\n";
    let file = read("", text).unwrap();
    assert!(file.position.rules().is_hard());
    assert_eq!(file.to_string(), text);
}
