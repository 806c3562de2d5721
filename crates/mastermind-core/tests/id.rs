//! Game IDs and daily games, which must stay the same for ever.

use mastermind_core::{GameId, Rules, daily_game};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn id(rules: Rules, secret: &str) -> GameId {
    GameId::for_secret(secret, rules).unwrap()
}

#[test]
fn ids_never_change() {
    let largest = Rules::new(8, 10, 30, true).unwrap();
    let ids =
        [id(Rules::STANDARD, "6271"), id(Rules::BULLS_AND_COWS, "0395"), id(largest, "00000000")];
    assert_eq!(ids.map(|id| id.to_string()), ["H2HWW-XKGJ6", "58HDE-DBCST", "TPJZC-8MRS7"]);
}

#[test]
fn daily_secrets_never_change() {
    let games = [daily_game(2027, 1, 2), daily_game(2027, 1, 3), daily_game(2040, 2, 29)];
    assert_eq!(games.map(|id| id.secret().to_string()), ["5534", "6553", "5826"]);
}

fn check_id(pegs: usize, colors: usize, turns: usize, repeats: bool, rank: usize) {
    let rules = Rules::new(pegs, colors, turns, repeats || colors < pegs).unwrap();
    let id = GameId::new(rules, rules.nth_code(rank)).unwrap();
    assert_eq!(id.to_string().parse(), Ok(id));
    assert_eq!(id.to_string().to_lowercase().replace('0', "o").parse(), Ok(id));

    let right: Vec<char> = id.to_string().replace('-', "").chars().collect();
    let is_caught =
        |typed: &[char]| typed == right || String::from_iter(typed).parse::<GameId>().is_err();
    for place in 0..right.len() {
        for symbol in "0123456789ABCDEFGHJKMNPQRSTVWXYZ".chars() {
            let mut typed = right.clone();
            typed[place] = symbol;
            assert!(is_caught(&typed));
        }
        for other in 0..place {
            let mut typed = right.clone();
            typed.swap(place, other);
            assert!(is_caught(&typed));
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..Default::default() })]

    #[test]
    fn an_id_reads_back_in_any_case_and_catches_typos(
        pegs in Rules::PEGS, colors in Rules::COLORS, turns in Rules::TURNS,
        repeats: bool, rank: usize,
    ) {
        check_id(pegs, colors, turns, repeats, rank);
    }
}
