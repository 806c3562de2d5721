//! What the coach says, and when.

use std::time::Duration;

use mastermind_app::coach::{Debrief, Question, Remark};
use mastermind_app::desktop::SqliteStore;
use mastermind_app::{
    Answer, Coach, Moves, NoAnswer, Pending, Player, Query, Session, Solver, Start,
};
use mastermind_core::{Color, GameId, Level, Note, Notes, Palette, Position, Rules};
use mastermind_solver::Monitor;

use crate::{Home, clue, code, id};

fn ask(session: &mut Session, question: Question) -> Remark {
    session.ask(question);
    session.wait();
    let Coach::Says(remark) = session.coach() else { panic!("{:?}", session.coach()) };
    remark.clone()
}

fn debrief(session: &mut Session) -> Debrief {
    session.wait_for_debrief(Duration::MAX).unwrap().clone().unwrap()
}

#[test]
fn a_move_drops_the_answers_that_it_outdates() {
    let home = Home::in_browser();
    let mut session = home.play("6271", "1122 3456");
    session.ask(Question::BestGuess);
    session.guess(code("1377")).unwrap();
    session.wait();
    assert_eq!((session.coach(), session.proposal()), (Coach::Silent, None));
    assert_eq!(ask(&mut session, Question::Codes).codes.len(), 17);
}

#[test]
fn steps_fill_the_notes_and_take_back_a_wrong_one() {
    let home = Home::in_browser();
    let mut session = home.play("6271", "1122 3456 1377");
    let mut notes = Notes::default();
    notes.set(0, Color::Red, Note::Out);
    session.set_notes(notes);
    assert_eq!(session.record().mark(), None);

    assert_eq!(ask(&mut session, Question::Step).lines.len(), 2);
    let steps = (0..40).take_while(|_| ask(&mut session, Question::Step).changed_notes()).count();
    assert!((1..40).contains(&steps));
    let notes = home.records()[0].desk().notes;
    let open = |hole| {
        let colors = Rules::STANDARD.colors().iter();
        colors
            .filter(|&&it| notes.get(hole, it) != Note::Out)
            .map(|it| it.digit())
            .collect::<String>()
    };
    assert_eq!([0, 1, 2, 3].map(open), ["24568", "2356", "1378", "1378"]);
}

#[test]
fn a_row_that_rules_nothing_out_is_not_said_to_be_in_the_notes() {
    let home = Home::in_browser();
    let remark = ask(&mut home.play("1555", "1234"), Question::Step);
    assert!(remark.lines[0].starts_with("The rows don't rule a color out"), "{remark:?}");
}

#[test]
fn a_review_says_why_and_does_not_credit_a_hint() {
    let home = Home::in_browser();
    let review = debrief(&mut home.play("6271", "1122 3456 1377 5218 6217 6271"));
    let summary =
        "Perfect play averages 5.00 guesses. Your choices cost 1.11, and luck saved 0.10.";
    assert_eq!(review.summary(), summary);
    assert_eq!(
        review.takeaway().unwrap(),
        "Four guesses could not have been the secret; they cost 0.99."
    );
    assert_eq!(review.costliest().unwrap().heading(), "mistake · cost 0.40");

    let fourth = review.at(3).unwrap();
    let why = "It could not be the secret: if it were, row 3 would have earned 0 black and 1 \
               white, not 1 black and 1 white. It splits the 17 codes into 8 groups, where 5217 \
               makes 11 and so tells you more.";
    assert_eq!(home.player().why(&review, fourth).wait().unwrap(), why);
    let insight = home.player().insight(&review, fourth).wait().unwrap();
    let captions = [insight.yours.caption(), insight.best.unwrap().caption()];
    assert_eq!(captions, ["8 groups; yours left 5", "11 groups; one is a win"]);

    let mut helped = home.play("5217", "1122 3456 1377");
    let hint = ask(&mut helped, Question::BestGuess).guess.unwrap();
    helped.guess(hint).unwrap();
    let mut stored = home.player().open(home.records().remove(0));
    stored.review();
    assert_eq!(debrief(&mut stored).at(3).unwrap().word(), "hinted");
}

#[test]
fn the_takeaway_neither_scolds_a_win_nor_miscounts_good_probes() {
    let takeaway = |secret, guesses| {
        let home = Home::in_browser();
        let mut session = home.play(secret, guesses);
        session.review();
        debrief(&mut session).takeaway().unwrap()
    };
    assert!(takeaway("1234", "1243 1234").starts_with("Move 2 won, but on average it costs 0.17"));
    let careless = "Three guesses could not have been the secret and were no good probes;";
    assert!(takeaway("5222", "1123 4456 7781 2525 6363 1111 5224").starts_with(careless));
}

#[test]
fn a_move_that_risks_a_certain_win_shows_the_chance_and_no_negative_cost() {
    let (home, rules) = (Home::in_browser(), Rules::new(4, 8, 7, true).unwrap());
    let mut session = home.start(Start::Chosen(GameId::new(rules, code("1118")).unwrap()));
    (1111..=1117).for_each(|guess| _ = session.guess(code(&guess.to_string())).unwrap());
    let review = debrief(&mut session);
    assert_eq!(review.at(5).unwrap().heading(), "blunder · gave up 33%");
    assert!(review.at(5).unwrap().reason(review.palette()).contains("wins 2 of the 3 codes"));
    assert!(review.moves().iter().all(|report| !report.cost().contains('-')));
}

#[test]
fn assist_with_its_guess_hidden_still_finds_a_slip() {
    let position = Position::unlimited(Rules::STANDARD).with_clues([clue("1122 0 0")]).unwrap();
    let home = Home::in_browser();
    let mut session = home.start(Start::Assist { position, hides_guess: true });
    session.wait();
    assert_eq!((session.coach(), home.records().len()), (Coach::Silent, 1));
    session.enter(clue("1212 1 0")).unwrap();
    session.wait();
    assert!(matches!(session.coach(), Coach::Fails(NoAnswer::Contradiction(_))));
}

struct Broken;

impl Solver for Broken {
    fn start(&self, _: Query) -> Box<dyn Pending> {
        Box::new(Self)
    }
}

impl Pending for Broken {
    fn receive(&mut self, _: Duration) -> Option<Answer> {
        Some(Answer::Failed("out of memory".to_owned()))
    }
}

#[test]
fn a_solver_that_fails_says_so_and_the_game_goes_on() {
    let player = Player::new(SqliteStore::new(None), Broken, Home::on_disk().clock);
    let mut session = player.start(Start::Shared(id("6271")), &Palette::default()).wait().unwrap();
    session.ask(Question::BestGuess);
    let Coach::Fails(failure) = session.coach() else { panic!("{:?}", session.coach()) };
    assert_eq!(failure.to_string(), "The solver failed: out of memory.");
    assert_eq!(session.guess(code("6271")).unwrap().black, 4);
}

#[test]
fn every_query_and_answer_crosses_json_unchanged() {
    let rows = |lines: &[&str]| {
        Position::new(Rules::STANDARD).with_clues(lines.iter().map(|line| clue(line))).unwrap()
    };
    let position = rows(&["1122 0 2", "3456 0 1", "1377 1 1"]);
    for query in [
        Query::Codes(position.clone(), 20),
        Query::Hint(position.clone()),
        Query::Hint(rows(&["1122 0 0", "1212 1 0"])),
        Query::Step(position.clone(), Notes::default()),
        Query::Explain(position.clone()),
        Query::Survey(position.clone(), vec![code("5218")]),
        Query::Reviews(vec![Moves { position: position.clone(), first: 0 }]),
        Query::Draw(position, u64::MAX),
        Query::Puzzle(Rules::CLASSIC, Level::Medium, u64::MAX),
    ] {
        let sent: Query = serde_json::from_str(&serde_json::to_string(&query).unwrap()).unwrap();
        let answer = sent.answer(&Monitor::default()).unwrap();
        let received: Answer =
            serde_json::from_str(&serde_json::to_string(&answer).unwrap()).unwrap();
        assert_eq!(received, query.answer(&Monitor::default()).unwrap());
    }
}
