//! Retries, puzzles, drills, daily games and progress, on a clock that the test moves.

use std::collections::HashMap;
use std::time::Duration;

use jiff::civil::date;
use mastermind_app::coach::Question;
use mastermind_app::{
    DailyResult, Kind, Mark, NoDrill, Progress, Session, Start, StartError, Stats,
};
use mastermind_core::{Level, Outcome, Palette, Rules};

use crate::{Home, code, miss, number, secret, win};

const GAME: &str = "1122 3456 1377 5218 6217 6271";
const HOUR: Duration = Duration::from_hours(1);
const DAY: Duration = Duration::from_hours(24);

on_every_store![
    a_retry_is_compared_with_the_old_moves_and_changes_no_figure,
    a_drill_comes_back_on_later_days_until_a_good_move_is_found,
    a_wrong_answer_names_its_row_and_another_try_is_marked,
    a_daily_streak_counts_each_game_for_its_own_day,
];

fn drill(home: &Home) -> Result<Session, StartError> {
    home.player().start(Start::Drill, &Palette::default()).wait()
}

fn a_retry_is_compared_with_the_old_moves_and_changes_no_figure(home: &Home) {
    assert_eq!(home.player().retry(None, 1), Err(StartError::NothingToRetry));
    let old = home.play("6271", GAME);
    let figures = || (Stats::of(&home.records()), Progress::of(&home.records()));
    let before = figures();
    for turn in [0, 7] {
        let start =
            home.player().start(home.player().retry(None, turn).unwrap(), &Palette::default());
        assert_eq!(start.wait().err(), Some(StartError::NoSuchMove(6)));
    }

    let mut retry = home.start(home.player().retry(None, 4).unwrap());
    assert_eq!(retry.game().clues(), &old.game().clues()[..3]);
    retry.guess(code("1111")).unwrap();
    let mut retry = win(home.start(Start::Resume(None)), 1);
    let debrief = retry.wait_for_debrief(Duration::MAX).unwrap().as_ref().unwrap();
    let comparison = debrief.comparison().unwrap();
    assert!(comparison.sentence.ends_with("The first time, 3 moves cost 0.64."), "{comparison:?}");
    assert_eq!((debrief.moves()[0].row, comparison.former[0].graded.clue.guess), (3, code("5218")));
    assert_eq!((home.records()[0].kind(), figures()), (Kind::Retry, before));

    let mut abandoned = home.start(home.player().retry(None, 1).unwrap());
    miss(&mut abandoned, 1);
    abandoned.give_up().unwrap();
    let debrief = abandoned.wait_for_debrief(Duration::MAX).unwrap().as_ref().unwrap();
    assert!(debrief.comparison().unwrap().sentence.starts_with("Not won: from move 1 on"));
}

#[test]
fn a_retry_draws_its_secret_uniformly_from_the_codes_that_fit() {
    let home = Home::in_browser();
    let start = Start::Retry(Box::new(home.play("6271", GAME).record().clone()), 4);
    let mut seen = HashMap::new();
    for _ in 0..500 {
        *seen.entry(secret(&home.start(start.clone()))).or_insert(0) += 1;
    }
    assert!(seen.len() == 5 && seen.values().all(|count| (45..=165).contains(count)), "{seen:?}");
}

fn a_drill_comes_back_on_later_days_until_a_good_move_is_found(home: &Home) {
    assert_eq!(drill(home).err(), Some(NoDrill::NoMistakes.into()));
    home.play("6271", GAME);
    let answer = |guess: &str| {
        let mut session = drill(home).unwrap();
        session.guess(code(guess)).unwrap();
        session.wait_for_debrief(Duration::MAX);
        (session.game().first_move() + 1, session.record().outcome().unwrap())
    };
    // The moves cost 0.11, 0.12, 0.24, 0.24, 0.40 and nothing.
    assert_eq!(answer("1111"), (5, Outcome::Lost));
    let others: Vec<usize> = (0..4).map(|_| answer("1111").0).collect();
    assert_eq!(others[2..], [2, 1]);
    assert_eq!(drill(home).err(), Some(NoDrill::DoneForToday.into()));

    home.pass(11 * HOUR);
    assert!(drill(home).is_err());
    home.move_to_zone(-5);
    home.pass(2 * HOUR);
    assert!(drill(home).is_err(), "the local day is the same");
    home.pass(4 * HOUR);
    assert_eq!(answer("2617"), (5, Outcome::Won));
    home.pass(DAY);
    assert_ne!(drill(home).unwrap().game().first_move() + 1, 5);
    assert_eq!(Stats::of(&home.records()).played, 1);
}

fn a_wrong_answer_names_its_row_and_another_try_is_marked(home: &Home) {
    let puzzle = || home.start(Start::Puzzle(Rules::CLASSIC, Level::Easy));
    let labels = |session: &Session| -> Vec<String> {
        session.follow_ups().into_iter().map(|offer| offer.label).collect()
    };
    let mut wrong = puzzle();
    miss(&mut wrong, 1);
    assert!(wrong.wrong_answer().is_some() && wrong.secret().is_none());
    assert_eq!(labels(&wrong), ["Try again", "Next puzzle"]);
    let again = win(home.start(wrong.follow_ups().remove(0).start), 1);
    assert_eq!(
        (again.game().id(), again.record().mark()),
        (wrong.game().id(), Some(Mark::PlayedBefore))
    );

    for _ in 0..2 {
        assert_eq!(labels(&win(puzzle(), 1)), ["Next puzzle"]);
    }
    assert_eq!(labels(&win(puzzle(), 1)), ["Try a medium one", "Next puzzle"]);
    let records = home.records();
    assert_eq!((Progress::of(&records).puzzles.easy, Stats::of(&records)), (3, Stats::default()));
}

fn a_daily_streak_counts_each_game_for_its_own_day(home: &Home) {
    let streak = || home.player().dailies().unwrap().streak();
    win(home.start(Start::Today), 2);
    home.pass(DAY + 11 * HOUR);
    assert_eq!(streak(), 1, "today's game is still to be had");

    let mut late = home.start(Start::Today);
    miss(&mut late, 1);
    home.pass(2 * HOUR);
    win(late, 2);
    let dailies = home.player().dailies().unwrap();
    assert_eq!(dailies.on(date(2027, 1, 4)), Some(DailyResult::Won(3)));
    assert_eq!((dailies.today, dailies.on(dailies.today)), (date(2027, 1, 5), None));

    win(home.start(Start::Today), 2);
    home.move_to_zone(-8);
    assert_eq!(home.player().dailies().unwrap().label(), "Daily · 3 days");
    assert!(home.start(Start::Today).game().is_over());

    home.pass(2 * DAY);
    home.start(Start::Today).give_up().unwrap();
    assert_eq!(streak(), 0);
    home.player().delete(number(4)).unwrap();
    assert_eq!(win(home.start(Start::Today), 1).record().mark(), Some(Mark::PlayedBefore));
    home.pass(3 * DAY);
    assert_eq!(streak(), 0);
}

#[test]
fn progress_counts_cost_and_careless_guesses_of_unmarked_games() {
    let home = Home::in_browser();
    home.play("6271", GAME);
    home.play("1234", "1234");
    let mut helped = home.random();
    helped.ask(Question::CodesLeft);
    win(helped, 5).wait_for_debrief(Duration::MAX);

    let progress = Progress::of(&home.records());
    assert_eq!(progress.figures().map(|(_, figure)| figure)[..2], ["0.55", "57%"]);
    assert_eq!((progress.guesses, progress.careless, progress.ungraded), (7, 4, 0));
    assert_eq!(
        (progress.line(9), progress.line(1)),
        (progress.costs.clone(), vec![progress.mean_cost().unwrap()])
    );
}
