//! The kernel against core's scoring, on every instruction set that this CPU has.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch};
use mastermind_core::{Code, Pins, Rules};

use super::*;
use crate::sample::spaced;

fn every_size() -> impl Iterator<Item = Rules> {
    let sizes = Rules::PEGS.flat_map(|pegs| Rules::COLORS.map(move |colors| (pegs, colors)));
    sizes
        .flat_map(|(pegs, colors)| {
            [true, false].map(|repeats| Rules::new(pegs, colors, 1, repeats))
        })
        .flatten()
}

fn check<S: Simd>(simd: S) {
    println!("checking {simd:?}");
    for rules in every_size() {
        let sample = |size| {
            spaced(rules.code_count(), size).map(|rank| rules.nth_code(rank)).collect::<Vec<Code>>()
        };
        let secrets = sample(200);
        let guesses =
            Columns::new(rules, [sample(70), secrets[..secrets.len() / 4].to_vec()].concat());
        let replies = Replies::new(rules);
        let mut scorer = Scorer::new(rules, &secrets);
        let mut rows = vec![Lanes::ZERO; secrets.len()];
        for (codes, block) in guesses.blocks() {
            scorer.score(simd, block, &mut rows);
            let Spread { parts, wins } = spread(simd, replies, &rows, |row| row);
            let mut sizes = Vec::new();
            for_each_size(simd, replies.count(), &rows, |row| row, |_, lanes| sizes.push(*lanes));
            for (lane, &guess) in codes.iter().enumerate() {
                let mut expected = vec![0; sizes.len()];
                for (secret, row) in secrets.iter().zip(&rows) {
                    let reply = replies.number(secret.score(guess));
                    assert_eq!(row.0[lane], reply, "{secret} against {guess}");
                    expected[usize::from(reply)] += 1;
                }
                assert!(sizes.iter().map(|sizes| sizes[lane]).eq(expected.iter().copied()));
                assert_eq!(
                    usize::from(parts[lane]),
                    expected.iter().filter(|&&size| size > 0).count()
                );
                assert_eq!(wins[lane] == 1, secrets.contains(&guess));
            }
        }
    }
}

#[test]
fn replies_parts_and_sizes_agree_with_core() {
    let level = Level::new();
    dispatch!(level, simd => check(simd));
    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    {
        level.as_avx2().into_iter().for_each(check);
        level.as_sse4_2().into_iter().for_each(check);
        level.as_sse2().into_iter().for_each(check);
    }
}

#[test]
fn replies_are_numbered_without_gaps_from_the_win() {
    for pegs in Rules::PEGS {
        let rules = Rules::new(pegs, 10, 1, true).unwrap();
        let replies = Replies::new(rules);
        let mut numbers: Vec<u8> = Pins::all(rules).map(|pins| replies.number(pins)).collect();
        assert_eq!(numbers.last(), Some(&Replies::WIN));
        numbers.sort_unstable();
        assert!(numbers.into_iter().map(usize::from).eq(0..replies.count()));
        assert!(replies.count() <= Replies::MAX);
    }
}
