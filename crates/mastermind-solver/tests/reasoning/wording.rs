use mastermind_core::{Palette, Rules};

use crate::{explained, position};

fn texts(rules: Rules, palette: &Palette, rows: &str) -> Vec<String> {
    let at = position(rules, rows);
    explained(&at).steps.iter().map(|step| step.text(&at, palette)).collect()
}

#[track_caller]
fn assert_says(rules: Rules, palette: &Palette, rows: &str, sentence: &str) {
    let texts = texts(rules, palette, rows);
    assert!(texts.iter().any(|text| text == sentence), "{sentence}\nis not among {texts:#?}");
}

#[test]
fn each_kind_of_step_gives_its_reason() {
    for (rows, sentence) in [
        ("3456 0 0", "Row 1 has no pins, so orange, pink, purple and red are out."),
        (
            "1122 0 2",
            "Row 1 has no black pin, so blue is not in hole 1 or 2, and green is not in hole 3 or 4.",
        ),
        (
            "1111 1 0",
            "Row 1 has one pin, and only blue can earn it, so the secret has exactly one blue peg.",
        ),
        (
            "1122 1 0",
            "Row 1 has no white pin. Blue or green would earn one if out of place, so blue can be \
             only in hole 1 or 2, and green only in hole 3 or 4.",
        ),
        (
            "1123 2 2",
            "Row 1 has four pins, one for each peg. So the secret has two blue pegs, one green peg \
             and one orange peg, and nothing else.",
        ),
        (
            "1122 0 2, 3344 0 2",
            "Rows 1 and 2 have four pins between them and no color in common. That accounts for \
             the whole secret, so purple, red, turquoise and yellow are out.",
        ),
        (
            "1234 0 1, 1235 0 2",
            "Row 2 has one pin more than row 1, and only purple can make that difference, so purple \
             is in the secret. Pink would score in row 1 alone, with nothing to make up for it, so \
             pink is out.",
        ),
        ("1111 1 0, 1112 0 1", "Blue is in the secret, and hole 4 is the only place left for it."),
        (
            "8115 0 1, 1343 1 0, 5753 0 1, 2847 3 0",
            "If pink were not in hole 3, row 4 would need green in hole 1, yellow in hole 2 and \
             turquoise in hole 4 for its three black pins. But then nothing could earn row 2's \
             black pin. So pink is in hole 3.",
        ),
    ] {
        assert_says(Rules::STANDARD, &Palette::default(), rows, sentence);
    }
}

#[test]
fn bulls_and_cows_has_its_own_words() {
    let said = texts(Rules::BULLS_AND_COWS, &Palette::default(), "1234 0 0, 1256 1 1");
    assert_eq!(
        said[..2],
        [
            "Row 1 has no bulls and no cows, so the 1, 2, 3 and 4 are out.",
            "Row 2 has one bull and one cow, and only the 5 and 6 are left to earn them, so the 5 \
             and 6 are in the secret."
        ]
    );
    for at in (0..20).flat_map(|seed| crate::game(Rules::BULLS_AND_COWS, seed)) {
        for text in explained(&at).steps.iter().map(|step| step.text(&at, &Palette::default())) {
            assert!(
                ![" pin", " peg", " hole", " color"].iter().any(|w| text.contains(w)),
                "{text}"
            );
        }
    }
}

#[test]
fn a_range_is_named_by_its_symbols() {
    let sentence = "Row 1 has no pins, so the A and B are out.";
    assert_says(Rules::CLASSIC, &"A-F".parse().unwrap(), "1122 0 0", sentence);
}

#[test]
fn a_color_called_black_is_not_taken_for_a_pin() {
    let sentence = "Row 1 has no black pin, so red is not in hole 1 or 2, and the color black is \
                    not in hole 3 or 4.";
    assert_says(Rules::CLASSIC, &Palette::six_color_box(), "1166 0 2", sentence);
}

#[test]
fn a_step_whose_row_is_gone_still_has_words() {
    let at = position(Rules::STANDARD, "1122 0 0");
    assert!(explained(&at).steps[0].text(&at.after(0), &Palette::default()).contains("are out"));
}
