//! Saving, resuming and marking games, in every store.

use std::time::Duration;

use mastermind_app::coach::Question;
use mastermind_app::{
    Hole, Kind, Mark, PlayError, Session, Settings, Start, StartError, Stats, StoreError, Theme,
};
use mastermind_core::{Color, Note, Notes, Outcome, Palette, Position, Rules};

use crate::{Home, clue, code, id, miss, number, secret, win};

on_every_store![
    a_game_left_before_any_guess_leaves_no_trace_but_giving_up_is_a_loss,
    resume_takes_the_latest_unfinished_game,
    the_later_of_two_players_of_one_game_is_told_and_catches_up,
    a_game_whose_store_is_deleted_is_saved_whole_at_the_next_move,
    a_damaged_last_record_is_named_and_no_other_game_is_taken,
    marked_wins_improve_no_record_and_unfinished_games_break_no_streak,
    peeking_through_the_id_of_an_unfinished_game_marks_that_game,
    playing_your_own_challenge_is_marked,
    notes_holds_and_the_half_filled_row_survive_a_kill,
    the_clock_runs_from_the_first_peg_and_not_while_paused,
    assist_is_saved_at_every_row_and_resumes,
    a_link_that_is_opened_again_goes_on_with_its_game,
    a_deleted_game_can_be_put_back_and_its_session_does_not_revive_it,
    two_windows_keep_each_other_s_settings,
];

fn refusal(home: &Home, start: Start) -> StartError {
    home.player().start(start, &Palette::default()).wait().err().unwrap()
}

fn a_game_left_before_any_guess_leaves_no_trace_but_giving_up_is_a_loss(home: &Home) {
    home.random().ask(Question::CodesLeft);
    assert!(home.records().is_empty() && !home.file().exists());
    home.random().give_up().unwrap();
    assert_eq!(home.player().game(number(1)).unwrap().outcome(), Some(Outcome::Lost));
}

fn resume_takes_the_latest_unfinished_game(home: &Home) {
    assert_eq!(refusal(home, Start::Resume(None)), StartError::NothingToResume);
    let mut first = home.random();
    miss(&mut first, 2);
    first.ask(Question::CodesLeft);
    win(home.random(), 3);
    let resumed = home.start(Start::Resume(None));
    assert_eq!((resumed.game(), resumed.record().helped), (first.game(), true));
    assert_eq!(refusal(home, Start::Resume(Some(number(2)))), StartError::Finished(number(2)));
}

fn the_later_of_two_players_of_one_game_is_told_and_catches_up(home: &Home) {
    let (mut first, unsaved) = (home.start(Start::Today), home.start(Start::Today));
    miss(&mut first, 1);
    let resumed = home.start(Start::Today);
    miss(&mut first, 1);
    let [_, mut later] = [unsaved, resumed].map(|mut later| {
        assert_eq!(later.guess(secret(&later)), Err(PlayError::PlayedElsewhere(number(1))));
        assert_eq!(later.game(), first.game());
        later
    });
    later.guess(secret(&later)).unwrap();
    assert_eq!(home.records().iter().map(|it| it.result()).collect::<Vec<_>>(), ["Won in 3"]);
}

fn a_game_whose_store_is_deleted_is_saved_whole_at_the_next_move(home: &Home) {
    let mut session = home.random();
    miss(&mut session, 2);
    home.wipe();
    // Another game takes its number in the meantime.
    let other = win(home.random(), 1);
    miss(&mut session, 1);
    assert_eq!((session.take_notice(), session.saved_as()), (None, Some(number(2))));
    assert!(home.records().iter().map(|it| &it.game).eq([session.game(), other.game()]));
}

fn a_damaged_last_record_is_named_and_no_other_game_is_taken(home: &Home) {
    (0..4).for_each(|_| miss(&mut home.random(), 1));
    home.damage(2);
    home.damage(4);
    let (player, damaged) = (home.player(), StoreError::Damaged(number(4)));
    assert_eq!(player.latest(), Err(damaged.clone()));
    assert_eq!(refusal(home, Start::Resume(None)), damaged.into());

    let history = player.history().unwrap();
    assert!(history.records.iter().map(|it| it.number).eq([3, 1].map(|it| Some(number(it)))));
    let warning = "2 records are damaged and were left out, such as game 4.";
    assert_eq!(history.warning().unwrap(), warning);
    assert_eq!(player.delete(number(4)), Ok(None));
    assert_eq!(home.start(Start::Resume(None)).saved_as(), Some(number(3)));
}

fn marked_wins_improve_no_record_and_unfinished_games_break_no_streak(home: &Home) {
    let id = win(home.random(), 4).game().id().unwrap();
    home.random().give_up().unwrap();
    win(home.random(), 5);
    miss(&mut home.random(), 1);
    win(home.random(), 6);
    let mut helped = home.random();
    helped.ask(Question::Check(code("1234")));
    let marked = [Start::Shared(id.clone()), Start::Chosen(id)].map(|start| home.start(start));
    let marks = marked.into_iter().chain([helped]).map(|session| win(session, 1).record().mark());
    assert!(marks.eq([Mark::PlayedBefore, Mark::OwnSecret, Mark::Helped].map(Some)));

    let stats = Stats::of(&home.records());
    assert_eq!((stats.played, stats.won, stats.marked), (7, 6, 3));
    assert_eq!((stats.streak, stats.best_streak, stats.mean_guesses()), (2, 2, Some(5.0)));
    assert_eq!(stats.histogram, [0, 0, 0, 1, 1, 1]);
}

fn peeking_through_the_id_of_an_unfinished_game_marks_that_game(home: &Home) {
    let mut running = home.random();
    miss(&mut running, 1);
    home.start(Start::Shared(running.game().id().unwrap())).give_up().unwrap();
    assert_eq!(win(running, 1).record().mark(), Some(Mark::PlayedBefore));
}

fn playing_your_own_challenge_is_marked(home: &Home) {
    home.player().challenge(&id("6271")).unwrap();
    assert!(home.records().is_empty());
    assert_eq!(home.play("6271", "6271").record().mark(), Some(Mark::OwnSecret));
    assert_eq!(home.play("6272", "6272").record().mark(), None);
}

fn notes_holds_and_the_half_filled_row_survive_a_kill(home: &Home) {
    let held = Hole { peg: Some(Color::Red), held: true };
    let row = [held, Hole { peg: Some(Color::Blue), held: false }];
    let mut notes = Notes::default();
    notes.set(2, Color::Green, Note::Out);
    let after_kill = |session: Session| {
        std::mem::forget(session);
        home.player().reopen(&Settings::default())
    };

    let mut session = home.start(Start::Shared(id("6271")));
    home.start(Start::Chosen(id("1234"))).give_up().unwrap();
    session.set_row(&row);
    session.set_notes(notes);
    session = after_kill(session);
    assert_eq!(
        (&session.record().desk().row[..2], session.record().desk().notes),
        (&row[..], notes)
    );
    assert_eq!(home.records().len(), 1, "an empty board is no history");

    session.guess(code("6122")).unwrap();
    session = after_kill(session);
    assert_eq!(session.record().desk().row[..2], [held, Hole::default()]);
    assert_eq!((session.record().desk().notes, session.record().mark()), (notes, None));

    session.guess(code("6271")).unwrap();
    assert_ne!(after_kill(session).game().id(), Some(id("6271")));
}

fn the_clock_runs_from_the_first_peg_and_not_while_paused(home: &Home) {
    let (mut session, pass) = (home.random(), |seconds| home.pass(Duration::from_secs(seconds)));
    pass(100);
    session.set_row(&[Hole { peg: Some(Color::Red), held: false }]);
    pass(1);
    session.set_paused(true);
    pass(100);
    session.set_paused(false);
    pass(2);
    miss(&mut session, 1);
    pass(4);
    drop(session);
    pass(100);
    let won = win(home.start(Start::Resume(None)), 1);
    pass(100);
    assert_eq!([won.time(), home.records()[0].time], [Duration::from_secs(7); 2]);
}

fn assist_is_saved_at_every_row_and_resumes(home: &Home) {
    let position = Position::unlimited(Rules::STANDARD);
    let mut session = home.start(Start::Assist { position, hides_guess: false });
    session.wait();
    assert!(home.records().is_empty());
    session.enter(clue(&format!("{} 1 1", session.proposal().unwrap()))).unwrap();
    let hits_and_blows = session.read_clue("8877 0A2B").unwrap();
    session.enter(hits_and_blows).unwrap();
    session.enter(clue("6271 4 0")).unwrap();
    assert_eq!(home.records()[0].result(), "Solved in 3");
    session.undo().unwrap();

    assert_eq!(refusal(home, Start::Resume(None)), StartError::NothingToResume);
    let mut resumed = home.start(Start::ResumeAssist(None));
    assert_eq!((resumed.game(), resumed.record().kind()), (session.game(), Kind::Assist));
    assert_eq!(resumed.read_pins("1B").unwrap().white, 1);
    assert_eq!(resumed.record().hinted(), [0]);
    resumed.remove(0).unwrap();
    assert!(resumed.record().hinted().is_empty());
    assert_eq!(session.undo(), Err(PlayError::PlayedElsewhere(number(1))));

    let mut watched = home.start(Start::Watch(Position::new(Rules::STANDARD), code("6271")));
    while !watched.game().is_over() {
        watched.wait();
        watched.guess(watched.proposal().unwrap()).unwrap();
    }
    assert_eq!((watched.game().outcome(), home.records().len()), (Some(Outcome::Won), 1));
    assert_eq!(Stats::of(&home.records()), Stats::default());
}

fn a_link_that_is_opened_again_goes_on_with_its_game(home: &Home) {
    miss(&mut home.start(Start::Linked(id("6271"))), 2);
    miss(&mut home.random(), 1);
    assert_eq!(win(home.start(Start::Linked(id("6271"))), 1).record().result(), "Won in 3");
    let again = home.start(Start::Linked(id("6271")));
    assert_eq!((again.game().is_over(), again.record().mark()), (true, None));
}

fn a_deleted_game_can_be_put_back_and_its_session_does_not_revive_it(home: &Home) {
    let (player, mut open) = (home.player(), home.random());
    miss(&mut open, 1);
    win(home.random(), 2);
    let before = home.records();
    let deleted = player.delete(number(1)).unwrap().unwrap();
    home.pass(Duration::from_secs(5));
    drop(open);
    assert_eq!(player.delete(number(1)), Err(StoreError::NoSuchGame(number(1))));
    player.undelete(&deleted).and_then(|()| player.undelete(&deleted)).unwrap();
    assert_eq!(home.records(), before);
}

fn two_windows_keep_each_other_s_settings(home: &Home) {
    let (before, palette) = (home.player().settings(), Palette::six_color_box());
    let rules = Rules::CLASSIC.with_hard(true);
    let one = Settings { rules, palette, ..before.clone() };
    let other = Settings { theme: Theme::Dark, ..before.clone() };
    home.player().save_settings(&one, &before).unwrap();
    home.player().save_settings(&other, &before).unwrap();
    assert_eq!(home.player().settings(), Settings { theme: Theme::Dark, ..one });
}

#[test]
fn the_share_text_has_the_pins_and_the_id_but_no_pegs() {
    let home = Home::in_browser();
    let mut session = home.start(Start::Today);
    for guess in ["1122", "5563", "6553"] {
        assert_eq!(session.record().share_text(None), None);
        session.guess(code(guess)).unwrap();
    }
    let expected = "Mastermind daily 2027-01-03 3/12\n➖ | ⚫⚫⚪⚪ | ⚫⚫⚫⚫\nGame ID: ";
    assert_eq!(session.record().share_text(None), Some(format!("{expected}{}", id("6553"))));
}
