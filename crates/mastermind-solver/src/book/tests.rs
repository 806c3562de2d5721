//! The books against the search. With `UPDATE_BOOKS=1`, these tests write them instead.

use mastermind_core::{Clue, Code, Rules};
use rayon::prelude::*;

use super::{BOOKS, Page, look_up};
use crate::deep::{Branch, Deep, Probes};
use crate::judge::{Case, Judge, Terms};
use crate::kernel::Columns;
use crate::one_step::shortlist;
use crate::outcome::{Certainty, Line, Outcome};
use crate::symmetry::Symmetry;
use crate::tree::split;
use crate::{Candidates, Monitor};

/// A position of this many codes is slow to search under a turn limit, so it has pages for those.
const SLOW: usize = 800;
/// The work for a proof in a book whose game has none promised.
const WORK: usize = 2_000_000_000;

struct Opening {
    clue: Option<Clue>,
    codes: Vec<Code>,
}

/// The empty board, and every position after one move.
fn openings(rules: Rules) -> Vec<Opening> {
    let all = Columns::all(rules);
    let mut openings = vec![Opening { clue: None, codes: all.codes().to_vec() }];
    for guess in Symmetry::new(rules, &[], all.codes()).distinct(&all) {
        let parts = split(rules, all.codes(), guess).into_iter();
        openings
            .extend(parts.map(|(pins, codes)| Opening { clue: Some(Clue { guess, pins }), codes }));
    }
    openings
}

impl Opening {
    /// The page that the judge would write.
    fn judged(&self, judge: &Judge<'_>, turns: Option<u8>, work: usize) -> Page {
        let candidates = Candidates::listed(self.codes.clone());
        let terms = Terms::with_work(turns, work);
        let case = Case::new(judge, self.clue.into_iter().collect(), &candidates, terms);
        let best = case.best().unwrap();
        let rival = (!self.codes.contains(&best.guess)).then(|| case.rival(best).unwrap());
        Page { best, rival, has_time: false }
    }

    /// The page for the fewest turns that cost nothing, and those turns.
    fn unhurried(&self, judge: &Judge<'_>, least_turns: u8, work: usize) -> (u8, Page) {
        let outcomes = |page: Page| (page.best.outcome, page.rival.map(|rival| rival.outcome));
        let free = outcomes(self.judged(judge, None, work));
        let pages = (least_turns..).map(|turns| (turns, self.judged(judge, Some(turns), work)));
        let (turns, page) = pages.take(4).find(|&(_, page)| outcomes(page) == free).unwrap();
        (turns, Page { has_time: true, ..page })
    }

    /// The page that the deep strategy writes, and the turns that it takes.
    fn searched(&self, rules: Rules, deep: &Deep<'_>) -> (u8, Page) {
        let secrets = &self.codes;
        let symmetry = &Symmetry::new(rules, self.clue.as_slice(), secrets);
        let line = |guess| {
            let branch = Branch { secrets, symmetry, turns: rules.turns() as u8 };
            let tree = deep.strategy(branch, guess).unwrap().unwrap();
            let (guess, outcome) = (tree.guess(), Outcome::of(tree.total()));
            (Line { guess, outcome, certainty: Certainty::Attained }, tree.histogram().len() as u8)
        };
        let (best, turns) = line(None);
        if secrets.contains(&best.guess) {
            return (turns, Page { best, rival: None, has_time: true });
        }
        let fitting = shortlist(rules, secrets, &Columns::new(rules, Vec::new()), symmetry, 2);
        let rivals = fitting.into_iter().map(|guess| line(Some(guess)));
        let (rival, rival_turns) = rivals.min_by_key(|(line, _)| line.outcome).unwrap();
        if rival.outcome <= best.outcome {
            return (rival_turns, Page { best: rival, rival: None, has_time: true });
        }
        (turns.max(rival_turns), Page { best, rival: Some(rival), has_time: true })
    }

    fn row(&self, (turns, page): (u8, Page)) -> String {
        let line = |Line { guess, outcome, certainty }| {
            format!("{guess} {} {} {certainty:?}", outcome.lost, outcome.guesses)
        };
        format!(
            "{}\t{}\t{turns}{}\t{}\t{}\n",
            self.clue.map_or("none".to_owned(), |clue| clue.to_string()),
            self.codes.len(),
            if page.has_time { "+" } else { "" },
            line(page.best),
            page.rival.map_or("none".to_owned(), line),
        )
    }
}

fn check(rules: Rules, name: &str, rows: impl Fn(&Opening) -> String + Sync + Send) {
    let rows: String = openings(rules).par_iter().map(rows).collect();
    let written = format!("clue\tcodes\tturns\tbest: guess, lost, total\tbest that fits\n{rows}");
    if std::env::var_os("UPDATE_BOOKS").is_some() {
        let path = format!("{}/src/book/{name}.tsv", env!("CARGO_MANIFEST_DIR"));
        return std::fs::write(path, &written).unwrap();
    }
    let book = BOOKS.iter().find(|book| book.rules == rules).unwrap();
    assert!(book.text.lines().eq(written.lines()), "the book should be:\n{written}");
    assert_eq!(book.entries().len(), rows.lines().count());
}

fn check_proven(rules: Rules, name: &str) {
    let monitor = Monitor::default();
    let judge = &Judge::new(rules, &monitor).without_books();
    check(rules, name, |opening| {
        let (ample, page) = opening.unhurried(judge, 7, 0);
        let hurried = (5..ample).filter(|_| opening.codes.len() >= SLOW);
        let hurried = hurried.map(|turns| (turns, opening.judged(judge, Some(turns), 0)));
        hurried.chain([(ample, page)]).map(|page| opening.row(page)).collect()
    });
}

#[test]
fn the_standard_book_is_what_the_search_proves() {
    check_proven(Rules::STANDARD, "standard");
}

#[test]
fn the_book_of_bulls_and_cows_is_what_the_search_proves() {
    check_proven(Rules::BULLS_AND_COWS, "bulls-and-cows");
}

#[test]
#[ignore = "takes minutes"]
fn the_book_of_super_is_what_the_deep_strategy_finds() {
    let (rules, monitor) = (Rules::SUPER, Monitor::default());
    let (judge, probes) = (
        Judge::new(rules, &monitor).without_books(),
        Probes::new(rules, Columns::all(rules).codes()),
    );
    let deep = Deep::new(rules, &probes, 8, &monitor);
    check(rules, "super", |opening| {
        let is_proven = opening.codes.len() < SLOW && {
            let page = opening.judged(&judge, None, WORK);
            page.best.is_proven() && page.rival.is_none_or(Line::is_proven)
        };
        opening.row(match is_proven {
            true => opening.unhurried(&judge, 7, 2 * WORK),
            false => opening.searched(rules, &deep),
        })
    });
}

#[test]
fn every_book_has_every_opening_and_its_first_move_adds_up() {
    for rules in BOOKS.iter().map(|book| book.rules) {
        let page =
            |clue: Option<Clue>, codes| look_up(rules, clue.as_slice(), codes, None).unwrap();
        let first = page(None, rules.code_count()).best;
        let mut total = rules.code_count() as u64;
        for Opening { clue, codes } in openings(rules) {
            let best = page(clue, codes.len()).best;
            total +=
                best.outcome.guesses * u64::from(clue.is_some_and(|it| it.guess == first.guess));
        }
        // A few parts of an unproven strategy have proofs that do better.
        let slack = if first.is_proven() { 0 } else { 10 };
        assert!((total..=total + slack).contains(&first.outcome.guesses), "{rules}");
    }
}
