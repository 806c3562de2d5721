//! Forecasts against proofs. Run with `--nocapture` for the figures in the manual.

use mastermind_core::{Clue, Code, Rules};

use super::Judge;
use super::fit::Fit;
use super::forecast::{Forecast, PLAYED_OUT};
use crate::census::Census;
use crate::criterion::bits;
use crate::optimal::{Proof, Search};
use crate::sample::mix;
use crate::symmetry::Symmetry;
use crate::tree::split;
use crate::{Candidates, Monitor};

const POSITIONS: u64 = 20;

/// A position from random guesses that has at least 20 and at most `most` codes.
fn position(rules: Rules, most: usize, seed: &mut u64) -> (Vec<Clue>, Vec<Code>) {
    let mut random = || {
        *seed += 1;
        rules.nth_code((mix(*seed) >> 32) as usize)
    };
    loop {
        let (secret, mut clues, mut codes) = (random(), Vec::new(), Vec::from_iter(rules.codes()));
        while codes.len() > most {
            let clue = Clue::scored(secret, random());
            codes.retain(|&code| clue.allows(code));
            clues.push(clue);
        }
        if codes.len() >= 20 {
            return (clues, codes);
        }
    }
}

/// The mean errors of the guesses to go, and of the cost of the first guess that fits.
fn errors(rules: Rules, most: usize) -> [f64; 2] {
    let monitor = Monitor::default();
    let judge = Judge::new(rules, &monitor);
    let search = Search::new(rules, judge.probes(), 1 << 24, &monitor);
    let proven = |clues: &[Clue], codes: &[Code]| {
        let proof = Proof::new(&search, codes, Symmetry::new(rules, clues, codes)).unwrap();
        proof.outcome(None).unwrap().guesses as f64
    };
    let (mut seed, mut errors) = (1 << 20, [0.0; 2]);
    for _ in 0..POSITIONS {
        let (clues, codes) = position(rules, most, &mut seed);
        let (count, guess) = (codes.len() as f64, codes[0]);
        let parts = split(rules, &codes, guess).into_iter();
        let parts = parts
            .map(|(pins, part)| proven(&[&clues[..], &[Clue { guess, pins }]].concat(), &part));
        let (best, played) = (proven(&clues, &codes), count + parts.sum::<f64>());

        let forecast = Forecast::new(&judge, &clues, &Candidates::listed(codes));
        let hinted = forecast.best(None, 8).unwrap().outcome.guesses as f64;
        let cost = (forecast.after(guess, None).unwrap().outcome.guesses as f64 - hinted).max(0.0);
        errors[0] += (hinted - best).abs() / count / POSITIONS as f64;
        errors[1] += (cost - (played - best)).abs() / count / POSITIONS as f64;
    }
    println!(
        "{rules}, up to {most} codes: {:.3} in the mean, {:.3} in a cost",
        errors[0], errors[1]
    );
    errors
}

#[test]
fn estimates_are_within_three_hundredths_of_the_proven_value_on_average() {
    let rules = |pegs, colors, repeats| Rules::new(pegs, colors, 12, repeats).unwrap();
    let games = [
        (Rules::STANDARD, 1200),
        (rules(4, 10, true), 700),
        (rules(5, 6, true), 800),
        (Rules::SUPER, 400),
        (Rules::SUPER.with_hard(true), 1000),
        (rules(6, 7, true), 150),
        (rules(7, 7, false), 150),
    ];
    let errors = games.map(|(rules, most)| errors(rules, most));
    for kind in 0..2 {
        assert!(errors.iter().map(|errors| errors[kind]).sum::<f64>() < 0.03 * games.len() as f64);
    }
}

fn games_that_need_a_fit() -> impl Iterator<Item = Rules> {
    let sizes = Rules::PEGS.flat_map(|pegs| Rules::COLORS.map(move |colors| (pegs, colors)));
    let games = sizes.flat_map(|(pegs, colors)| {
        [true, false].map(|repeats| Rules::new(pegs, colors, 30, repeats))
    });
    games.flatten().filter(|rules| rules.code_count() > PLAYED_OUT)
}

#[test]
fn every_large_game_has_a_fit() {
    assert!(games_that_need_a_fit().all(|rules| Fit::of(rules).is_some()));
}

/// Plays some games by the best split. The slope is what those splits told after the first
/// move, and the base comes from playing out the first small position of each game.
fn measured_fit(rules: Rules) -> Fit {
    const GAMES: u64 = 16;
    const SMALL: usize = 1500;
    let monitor = Monitor::default();
    let judge = Judge::new(rules, &monitor);
    let (mut yields, mut ends) = (Vec::new(), Vec::new());
    for game in 0..GAMES {
        let (secret, mut clues) = (rules.nth_code((mix(game) >> 32) as usize), Vec::new());
        let mut candidates = None;
        while ends.len() as u64 == game {
            let codes = candidates.unwrap_or_else(|| {
                let census = Census::take(rules, &clues, &monitor).unwrap();
                Candidates::after(&census, clues.len(), &monitor).unwrap()
            });
            let forecast = Forecast::new(&judge, &clues, &codes);
            let guess = forecast.promising(None, 1)[0];
            if codes.count() <= SMALL {
                let mean = forecast.after(guess, None).unwrap().mean(codes.count());
                ends.push((mean, bits(codes.count())));
            }
            let listed = codes.codes.len();
            if !clues.is_empty() && listed >= 200 {
                let told = |part: usize| (bits(listed) - bits(part)) * part as f64 / listed as f64;
                let parts = split(rules, &codes.codes, guess);
                yields.push(parts.iter().map(|(_, part)| told(part.len())).sum::<f64>());
            }
            clues.push(Clue::scored(secret, guess));
            candidates = codes.narrowed(clues[clues.len() - 1]);
        }
    }
    let bits_per_guess = yields.iter().sum::<f64>() / yields.len() as f64;
    ends.retain(|&(_, bits)| bits > 5.0);
    let bases = ends.iter().map(|(mean, bits)| mean - bits / bits_per_guess);
    Fit { base: bases.sum::<f64>() / ends.len() as f64, bits_per_guess }
}

#[test]
#[ignore = "takes a minute"]
fn the_fits_are_what_play_shows() {
    let mut written = "pegs\tcolors\trepeats\tbase\tbits per guess\n".to_owned();
    for rules in games_that_need_a_fit() {
        let Fit { base, bits_per_guess } = measured_fit(rules);
        written += &format!("{}{base:.3}\t{bits_per_guess:.3}\n", Fit::key(rules));
    }
    if std::env::var_os("UPDATE_BOOKS").is_some() {
        let path = concat!(env!("CARGO_MANIFEST_DIR"), "/src/judge/fit.tsv");
        return std::fs::write(path, written).unwrap();
    }
    assert!(include_str!("fit.tsv").lines().eq(written.lines()), "the fits should be:\n{written}");
}
