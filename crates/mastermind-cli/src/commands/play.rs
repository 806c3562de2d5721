//! The game itself.

use std::collections::HashMap;
use std::time::Duration;

use anyhow::{Result, bail};
use mastermind_app::{GameOptions, Job, Origin, PlayError, Session, Start, Store, coach};
use mastermind_core::{Code, Outcome, ParseCodeError, Position, Rules, listed};
use mastermind_solver::{Advice, Candidates, Monitor, hint, review};

use super::hint::suggestion;
use crate::draw::{BOLD, Pen};
use crate::input::first_word;
use crate::{Console, usage};

/// How long the verdict waits for the review's summary.
const MOMENT: Duration = Duration::from_millis(500);

const COMMANDS: &str = "\
These cost no turn. The first three mark the game as played with help.
  left        how many codes still fit
  check CODE  whether CODE could be the secret, and if not, why
  hint        the best guess
  board       draw the board again
  give up     show the secret and lose
  quit        leave the game for later";

pub(crate) fn run(options: &GameOptions, console: &mut Console<'_>, store: &Store) -> Result<()> {
    let start = options.start().map_err(usage)?.unwrap_or(Start::Random(Rules::STANDARD));
    let session = Session::start(store, start)?;
    let pen = Pen::new(console, session.game().rules());
    let mut table = Table { session, pen, console, answers: HashMap::new() };
    table.greet()?;
    loop {
        let game = table.session.game();
        if let Some(outcome) = game.outcome() {
            return table.conclude(outcome);
        }
        let prompt = format!("Turn {} of {}> ", game.clues().len() + 1, game.rules().turns());
        let Some(line) = table.console.ask(&prompt)? else { return table.leave() };
        let (word, rest) = first_word(&line);
        match (word.as_str(), rest.to_lowercase().as_str()) {
            ("", _) => {}
            ("quit" | "exit" | "q", "") => return table.leave(),
            ("help" | "?", "") => {
                writeln!(table.console, "{}\n{COMMANDS}", instructions(pen, game.rules()))?;
            }
            ("board", "") => pen.board(table.console, game.clues())?,
            ("left", "") => table.answer("left", codes_left)?,
            ("hint", "") => table.answer("hint", best_guess)?,
            ("check", "") => table.console.warn("Say which code to check: check CODE"),
            ("guess", code) => table.guess(code)?,
            ("check", code) => table.check(code)?,
            ("give", "up") | ("giveup" | "give-up", "") => table.give_up()?,
            _ => table.guess(&line)?,
        }
        if let Some(warning) = table.session.take_warning() {
            table.console.warn(warning);
        }
    }
}

struct Table<'a, 'b> {
    session: Session,
    pen: Pen,
    console: &'a mut Console<'b>,
    /// What the coach has said since the last guess, so that asking again costs nothing.
    answers: HashMap<&'static str, String>,
}

impl Table<'_, '_> {
    fn greet(&mut self) -> Result<()> {
        let (record, game) = (self.session.record(), self.session.game());
        let title = match (record.origin, record.number) {
            (Origin::Daily(date), _) => format!("Mastermind, daily game of {date}"),
            (_, Some(number)) => format!("Mastermind, game {number}"),
            _ => "Mastermind".to_owned(),
        };
        writeln!(self.console, "{BOLD}{title}{BOLD:#}: {}. ID {}", game.rules(), game.id())?;
        if game.outcome().is_none() {
            if record.replayed {
                writeln!(self.console, "You have played this ID before, so it sets no record.")?;
            }
            writeln!(self.console, "{}", instructions(self.pen, game.rules()))?;
            writeln!(
                self.console,
                "You can also type hint, left, check CODE, board, give up, quit or help."
            )?;
        } else {
            writeln!(self.console, "You have played this game. There is a new one tomorrow.")?;
        }
        if !game.clues().is_empty() {
            self.pen.update(self.console, game.clues(), 0)?;
        }
        Ok(())
    }

    fn guess(&mut self, text: &str) -> Result<()> {
        let Some(guess) = self.read(text) else { return Ok(()) };
        explained(self.session.guess(guess))?;
        self.answers.clear();
        let clues = self.session.game().clues();
        Ok(self.pen.update(self.console, clues, clues.len() - 1)?)
    }

    fn give_up(&mut self) -> Result<()> {
        explained(self.session.give_up())
    }

    fn check(&mut self, text: &str) -> Result<()> {
        let Some(code) = self.read(text) else { return Ok(()) };
        self.session.take_help();
        Ok(writeln!(self.console, "{}", coach::check(self.session.game().clues(), code))?)
    }

    fn answer(
        &mut self,
        question: &'static str,
        work: fn(&Position, Pen) -> Result<String>,
    ) -> Result<()> {
        self.session.take_help();
        if !self.answers.contains_key(question) {
            self.answers.insert(question, work(&self.session.game().into(), self.pen)?);
        }
        Ok(writeln!(self.console, "{}", self.answers[question])?)
    }

    /// The code in `text`. If there is none, the player is told why.
    fn read(&mut self, text: &str) -> Option<Code> {
        match Code::parse(text, self.session.game().rules()) {
            Ok(code) => return Some(code),
            Err(error @ ParseCodeError::Unknown { .. }) => {
                self.console.warn(format_args!("{error} Or type help."));
            }
            Err(error) => self.console.warn(error),
        }
        None
    }

    fn leave(self) -> Result<()> {
        if let Some(number) = self.session.saved_as() {
            writeln!(self.console, "Saved. Go on with: mastermind play --resume {number}")?;
        }
        Ok(())
    }

    fn conclude(self, outcome: Outcome) -> Result<()> {
        let Self { session, pen, console, .. } = self;
        let position = Position::from(session.game());
        let mut job = Job::spawn(move |monitor| review(&position, monitor), || {});
        if let Some(share) = session.record().share_text() {
            writeln!(console, "To share:\n{share}\n")?;
        }
        console.flush()?;
        if let Some(Ok(review)) = job.wait(MOMENT) {
            writeln!(console, "Against perfect play: {}", coach::summary(review))?;
        }
        if let Some(number) = session.saved_as().filter(|_| !session.game().clues().is_empty()) {
            writeln!(console, "See every move with: mastermind review --game {number}")?;
        }
        if let (Outcome::Lost, Some(secret)) = (outcome, session.game().revealed_secret()) {
            writeln!(console, "The secret was {}.", pen.named_code(secret))?;
        }
        Ok(writeln!(console, "{outcome}")?)
    }
}

/// Adds the way forward to the news that a game has gone on without this program.
fn explained<T>(result: Result<T, PlayError>) -> Result<T> {
    if let Err(error @ PlayError::PlayedElsewhere(number)) = &result {
        bail!("{error} To join it there, run: mastermind play --resume {number}");
    }
    Ok(result?)
}

fn instructions(pen: Pen, rules: Rules) -> String {
    let colors = rules.colors().iter().cycle().take(rules.pegs());
    let digits: String = colors.clone().map(|color| color.digit()).collect();
    let letters: String = colors.clone().map(|color| color.letter()).collect();
    let names = colors.map(|color| color.name()).collect::<Vec<_>>().join(" ");
    let (pegs, how) = match (rules.is_digit_game(), rules.repeats()) {
        (true, _) => ("different digits", digits),
        (_, false) => ("pegs, no color twice", listed([digits, letters, names], "or")),
        (_, true) => ("pegs; colors may repeat", listed([digits, letters, names], "or")),
    };
    format!(
        "Find the secret code of {} {pegs}. Each guess earns pins.\n{}\nType a guess like {how}.",
        rules.pegs(),
        pen.legend()
    )
}

fn codes_left(position: &Position, _: Pen) -> Result<String> {
    let candidates = Candidates::find(position.rules, &position.clues, &Monitor::default())?;
    let few =
        coach::few_codes(&candidates).unwrap_or_default().iter().map(|code| format!(" {code}"));
    Ok(coach::codes_left(candidates.count()) + &few.collect::<String>())
}

fn best_guess(position: &Position, pen: Pen) -> Result<String> {
    match hint(position, &Monitor::default())? {
        Advice::Guess(hint) => Ok(suggestion(&hint, pen)),
        _ => bail!("A running game always has a next guess."),
    }
}
