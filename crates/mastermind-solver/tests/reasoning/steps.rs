use mastermind_core::{Clue, Code, Fact, Palette, Position, Rules};
use mastermind_solver::{Cancelled, Monitor, explain};
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

use crate::{explained, fitting, game, position, rules, varied_rules};

/// The colors that each hole can't have, and how often each color occurs at least.
fn outline(rules: Rules, codes: &[Code]) -> Vec<Fact> {
    let claims = rules.colors().iter().flat_map(|&color| {
        (0..rules.pegs()).flat_map(move |n| {
            [Fact::NotIn { color, hole: n }, Fact::AtLeast { color, count: n + 1 }]
        })
    });
    claims.filter(|claim| codes.iter().all(|&code| claim.allows(code))).collect()
}

fn assert_sound_and_complete(position: &Position) {
    let (rules, reasoning) = (position.rules(), explained(position));
    let mut told: Vec<Fact> = Vec::new();
    for step in &reasoning.steps {
        let context = format!("{step:?} in {position:?}");
        assert!(step.from.iter().all(|fact| told.contains(fact)), "cites the untold: {context}");
        assert!(step.rows.is_sorted_by(|a, b| a < b), "rows out of order: {context}");
        assert!(!step.facts.is_empty(), "finds nothing: {context}");
        let clues: Vec<Clue> = step.rows.iter().map(|&row| position.clues()[row]).collect();
        let cited = fitting(rules, &clues, &step.from);
        for &fact in &step.facts {
            assert!(!told.contains(&fact), "repeats a fact: {context}");
            assert!(cited.iter().all(|&code| fact.allows(code)), "does not follow: {context}");
            told.push(fact);
        }
        let text = step.text(position, &Palette::default());
        let is_clean = !["  ", " ,", " .", ",,", ".."].iter().any(|gap| text.contains(gap));
        assert!(is_clean && text.starts_with(char::is_uppercase), "{text:?}: {context}");
    }
    let codes = fitting(rules, position.clues(), &[]);
    assert_eq!((reasoning.remaining, reasoning.complete), (codes.len(), true), "{position:?}");
    assert_eq!(outline(rules, &fitting(rules, &[], &told)), outline(rules, &codes), "{position:?}");
}

#[test]
fn steps_follow_from_what_they_cite_and_leave_nothing_out() {
    for rules in varied_rules() {
        (0..12).flat_map(|seed| game(rules, seed)).for_each(|at| assert_sound_and_complete(&at));
    }
    game(Rules::SUPER, 0).iter().for_each(assert_sound_and_complete);
}

#[test]
fn steps_are_few_and_small_and_give_their_reasons() {
    for rules in [Rules::STANDARD, Rules::CLASSIC, Rules::BULLS_AND_COWS] {
        let positions = (0..30).flat_map(|seed| game(rules, seed));
        let played = positions.filter(|at| !at.clues().is_empty() && !at.is_won());
        let mut lists: Vec<_> = played.map(|at| explained(&at).steps).collect();
        lists.sort_by_key(Vec::len);
        assert!(lists[lists.len() / 2].len() <= 10, "{rules}");
        let steps = lists.concat();
        let small = steps.iter().filter(|step| step.rows.len() <= 2).count();
        let reasoned = steps.iter().filter(|step| step.gives_reason()).count();
        assert!(small.min(reasoned) * 10 >= steps.len() * 9, "{small} {reasoned} {}", steps.len());
    }
}

#[test]
fn an_empty_board_has_no_steps_and_a_won_one_has_one() {
    assert_eq!(explained(&position(Rules::STANDARD, "")).steps, []);
    let steps = explained(&position(Rules::STANDARD, "3456 0 0, 1122 0 3, 2217 4 0")).steps;
    assert_eq!(steps.iter().map(|step| &step.rows[..]).collect::<Vec<_>>(), [[2]]);
}

#[test]
fn rows_that_no_code_fits_get_the_diagnosis() {
    let slip = position(Rules::STANDARD, "1111 0 0, 1122 3 0");
    let contradiction = explain(&slip, &Monitor::default()).unwrap().unwrap_err();
    assert_eq!(contradiction.first_impossible, 1);
}

#[test]
fn a_game_with_too_many_codes_to_list_still_gets_its_steps() {
    let reasoning = explained(&position(rules(7, 10, true), "1111222 0 0, 3333333 1 0"));
    assert!(reasoning.remaining > 500_000 && reasoning.complete);
    assert_eq!(reasoning.steps.len(), 2);
}

#[test]
fn a_thousand_rows_are_explained() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    let secret = Rules::SUPER.random_code(&mut rng);
    let clues = (0..).map(|_| Clue::scored(secret, Rules::SUPER.random_code(&mut rng)));
    let clues = clues.filter(|clue| (clue.pins.black, clue.pins.white) == (1, 1)).take(1000);
    assert_sound_and_complete(&Position::unlimited(Rules::SUPER).with_clues(clues).unwrap());
}

#[test]
fn explaining_can_be_cancelled() {
    let monitor = Monitor::default();
    monitor.cancel();
    assert_eq!(explain(&position(Rules::STANDARD, "1122 0 2"), &monitor), Err(Cancelled));
}
