use mastermind_core::Color::{Blue, Green, Orange, Red};
use mastermind_core::{Fact, Note, Notes, Palette, Position, Rules};
use mastermind_solver::{Monitor, NextStep, next_step};
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use crate::{explained, fitting, game, position, rules, varied_rules};

const RULES: Rules = Rules::STANDARD;

fn next(position: &Position, notes: Notes) -> NextStep {
    next_step(position, &notes, &Monitor::default()).unwrap().unwrap()
}

/// Asks until no step is left, and checks the notes that this leaves.
fn follow_steps(position: &Position, mut notes: Notes) -> Notes {
    let (rules, codes) = (position.rules(), fitting(position.rules(), position.clues(), &[]));
    let is_true = |fact: Fact| codes.iter().all(|&code| fact.allows(code));
    for asked in 0..=explained(position).steps.len() {
        let answer = next(position, notes);
        assert_eq!(answer.wrong.is_empty(), notes.facts(rules).all(is_true), "{position:?}");
        assert!(answer.notes.facts(rules).all(is_true), "{position:?}");
        let Some(step) = answer.step else {
            for (&color, hole) in
                rules.colors().iter().flat_map(|color| (0..rules.pegs()).map(move |h| (color, h)))
            {
                let note = answer.notes.get(hole, color);
                assert_eq!(note == Note::Out, is_true(Fact::NotIn { color, hole }), "{position:?}");
                assert_eq!(note == Note::Sure, is_true(Fact::In { color, hole }), "{position:?}");
            }
            return answer.notes;
        };
        if answer.wrong.is_empty() {
            assert!(step.from.iter().all(|&fact| notes.holds(fact, rules)), "{asked} {position:?}");
            assert!(step.facts.iter().any(|&fact| !notes.holds(fact, rules)), "{position:?}");
        }
        notes = answer.notes;
    }
    panic!("the steps never end in {position:?}");
}

#[test]
fn steps_through_a_game_keep_the_notes_at_exactly_the_open_colors() {
    for rules in varied_rules() {
        for seed in 0..3 {
            game(rules, seed).iter().fold(Notes::default(), |notes, at| follow_steps(at, notes));
        }
    }
}

#[test]
fn any_scribbles_end_at_exactly_the_open_colors() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(7);
    for rules in varied_rules() {
        for at in game(rules, 5) {
            let mut notes = Notes::default();
            for _ in 0..rng.random_range(0..20) {
                let color = *rules.colors().choose(&mut rng).unwrap();
                let n = rng.random_range(0..rules.pegs());
                match rng.random_range(0..10) {
                    0 => notes.toggle_color(color, rules),
                    1 => notes.write(Fact::AtLeast { color, count: n + 1 }, rules),
                    2 => notes.write(Fact::AtMost { color, count: n }, rules),
                    _ => notes.cycle(n, color),
                }
            }
            follow_steps(&at, notes);
        }
    }
}

#[test]
fn a_step_that_the_notes_hold_is_skipped() {
    let at = position(RULES, "1122 0 0, 3456 0 1");
    assert_eq!(next(&at, Notes::default()).step.unwrap().rows, [0]);
    let mut notes = Notes::default();
    notes.toggle_color(Blue, RULES);
    notes.toggle_color(Green, RULES);
    assert_eq!(next(&at, notes).step.unwrap().rows, [1]);
}

#[test]
fn a_refuted_note_is_told_apart_from_an_early_one() {
    let at = position(RULES, "1111 1 0, 3333 0 0");
    let mut notes = Notes::default();
    notes.toggle_color(Blue, RULES);
    notes.toggle_color(Orange, RULES);
    notes.set(1, Red, Note::Sure);
    let answer = next(&at, notes);
    assert_eq!(
        answer.correction(&at, &Palette::default()).unwrap(),
        "Your notes say that blue is out, but the rows say otherwise. They also say that red is \
         in hole 2, but the rows don't show that yet. Those notes are taken back."
    );
    assert!(answer.notes.is_out(Orange, RULES) && !answer.notes.is_out(Blue, RULES));
    assert_eq!(answer.notes.get(1, Red), Note::Open);
    assert_eq!(next(&at, answer.notes).correction(&at, &Palette::default()), None);
}

#[test]
fn a_wrong_note_is_found_where_the_codes_are_too_many_to_list() {
    let at = position(rules(7, 10, true), "1111222 0 0");
    let mut notes = Notes::default();
    notes.toggle_color(Blue, at.rules());
    notes.set(6, Red, Note::Out);
    assert_eq!(next(&at, notes).wrong, [Fact::NotIn { color: Red, hole: 6 }]);
}
