//! Facts and the player's notes.

use mastermind_core::Color::{Blue, Green, Red};
use mastermind_core::{Fact, Note, Notes, Rules};

const RULES: Rules = Rules::STANDARD;

const FACTS: [(Fact, &str); 4] = [
    (Fact::NotIn { color: Red, hole: 1 }, r#"{"color":"6","hole":2,"is":false}"#),
    (Fact::In { color: Green, hole: 0 }, r#"{"color":"2","hole":1,"is":true}"#),
    (Fact::AtLeast { color: Red, count: 1 }, r#"{"color":"6","min":1}"#),
    (Fact::AtMost { color: Blue, count: 2 }, r#"{"color":"1","max":2}"#),
];

fn filled() -> Notes {
    let mut notes = Notes::default();
    FACTS.iter().for_each(|&(fact, _)| notes.write(fact, RULES));
    notes
}

#[test]
fn facts_are_json_with_holes_from_one() {
    for (fact, json) in FACTS {
        assert_eq!(serde_json::to_string(&fact).unwrap(), json);
        assert_eq!(serde_json::from_str::<Fact>(json).unwrap(), fact);
    }
    for json in [r#"{"color":"6","hole":0,"is":true}"#, r#"{"color":"x","min":1}"#, "{}"] {
        assert!(serde_json::from_str::<Fact>(json).is_err(), "{json}");
    }
}

#[test]
fn notes_hold_every_kind_of_fact_once_written() {
    for (fact, _) in FACTS {
        assert!(!Notes::default().holds(fact, RULES), "{fact:?}");
        assert!(filled().holds(fact, RULES), "{fact:?}");
    }
}

#[test]
fn three_clicks_on_a_cell_leave_the_notes_as_they_were() {
    for (hole, color) in [(0, Red), (0, Green), (2, Blue), (99, Blue)] {
        let mut notes = filled();
        (0..3).for_each(|_| notes.cycle(hole, color));
        assert_eq!(notes, filled());
    }
}

#[test]
fn toggling_each_color_undoes_everything() {
    let mut notes = filled();
    for &color in RULES.colors() {
        notes.toggle_color(color, RULES);
        assert!(notes.holds(Fact::AtMost { color, count: 0 }, RULES));
        notes.toggle_color(color, RULES);
    }
    assert!(notes.is_empty());
}

#[test]
fn erasing_each_fact_undoes_everything() {
    let mut notes = filled();
    filled().facts(RULES).for_each(|fact| notes.erase(fact));
    assert!(notes.is_empty());
}

#[test]
fn a_sure_hole_excludes_other_colors_and_without_repeats_other_holes() {
    let mut notes = Notes::default();
    notes.set(0, Red, Note::Sure);
    assert!(notes.holds(Fact::NotIn { color: Blue, hole: 0 }, RULES));
    assert!(notes.holds(Fact::AtLeast { color: Red, count: 1 }, RULES));
    assert!(!notes.holds(Fact::NotIn { color: Red, hole: 1 }, RULES));
    assert!(notes.holds(Fact::NotIn { color: Red, hole: 1 }, Rules::BULLS_AND_COWS));
}

#[test]
fn stored_notes_keep_their_form() {
    let mut notes = Notes::default();
    assert_eq!(serde_json::to_string(&notes).unwrap(), "[]");
    notes.set(0, Red, Note::Sure);
    notes.set(2, Red, Note::Out);
    notes.write(Fact::AtMost { color: Red, count: 2 }, RULES);
    assert_eq!(serde_json::to_string(&notes).unwrap(), r#"[["6",4,1,0,2]]"#);
    assert_eq!(serde_json::from_str::<Notes>(r#"[["6",4,1,0,2]]"#).unwrap(), notes);
    assert!(serde_json::from_str::<Notes>(r#"[["6",1,1,0,0]]"#).is_err());
}
