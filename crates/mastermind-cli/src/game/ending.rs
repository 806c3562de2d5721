//! What follows the last move: the coach's word, the verdict, and what to play next.

use std::time::Duration;

use anyhow::Result;
use mastermind_app::coach::{self, Debrief};
use mastermind_app::{FollowUp, Kind, Player, Session, Start, StartError};
use mastermind_core::{Outcome, Palette, Rules};

use super::{Dialog, show_steps};
use crate::Console;
use crate::console::{command, glued};
use crate::draw::BOLD;
use crate::input::first_word;

/// How long the verdict of a normal game waits for its review.
const MOMENT: Duration = Duration::from_millis(500);

/// Starts a puzzle or a drill. With no mistake to practice, it says so and offers a puzzle.
pub(crate) fn practice(
    start: Start,
    palette: &Palette,
    console: &mut Console<'_>,
    player: &Player,
) -> Result<Option<Session>> {
    let none = match player.start(start, palette).wait() {
        Err(StartError::NoDrill(none)) => none,
        session => return Ok(Some(session?)),
    };
    console.say(none)?;
    if !console.typed {
        console.say(format_args!("Try a puzzle instead: {}", command("puzzle")))?;
    } else if console.confirm("Try a puzzle instead?")? {
        return practice(
            Start::Puzzle(Rules::STANDARD, player.puzzle_level()),
            palette,
            console,
            player,
        );
    }
    Ok(None)
}

impl Dialog<'_, '_> {
    /// Returns the game that the player wants next, if any.
    pub(super) fn conclude(mut self) -> Result<Option<Session>> {
        match self.session.record().kind() {
            Kind::Assist => return self.conclude_assist().map(|()| None),
            Kind::Puzzle(_) if self.session.wrong_answer().is_some() => {
                if let Some(again) = self.offer_another_try()? {
                    return Ok(Some(again));
                }
            }
            Kind::Puzzle(_) if self.session.game().gave_up() => self.show_solution()?,
            Kind::Puzzle(_) => self.share()?,
            Kind::Drill => self.grade_drill()?,
            Kind::Game | Kind::Retry => self.sum_up()?,
        }
        let mut offers = self.session.follow_ups();
        offers.retain(|offer| !matches!(offer.start, Start::Again(_)));
        if !self.console.typed {
            offers.iter().try_for_each(|offer| self.name_command(offer))?;
        }
        self.verdict()?;
        for FollowUp { label, start } in offers {
            if self.console.typed && self.console.confirm(&format!("{label}?"))? {
                // A drill comes in the colors of its own game.
                let palette =
                    if start == Start::Drill { Palette::default() } else { self.pen.palette };
                return practice(start, &palette, self.console, self.player);
            }
        }
        Ok(None)
    }

    fn name_command(&mut self, offer: &FollowUp) -> Result<()> {
        let arguments = match offer.start {
            Start::Puzzle(_, level) => format!("puzzle --level {level}"),
            _ => "drill".to_owned(),
        };
        Ok(self.console.say(format_args!("{}: {}", offer.label, command(arguments)))?)
    }

    fn verdict(&mut self) -> Result<()> {
        let record = self.session.record();
        match (record.kind(), record.outcome(), self.session.secret()) {
            (Kind::Drill, ..) => {
                return Ok(self.console.say(format_args!("{}.", record.result()))?);
            }
            (_, Some(Outcome::Lost), Some(secret)) => {
                self.console
                    .say(format_args!("The secret was {}.", self.pen.named_code(secret)))?;
            }
            _ => {}
        }
        record.outcome().map(|outcome| self.console.say(outcome)).transpose()?;
        Ok(())
    }

    fn share(&mut self) -> Result<()> {
        let share = self.session.record().share_text(None);
        share.map(|share| writeln!(self.console, "To share:\n{share}\n")).transpose()?;
        Ok(())
    }

    fn debrief(&mut self, patience: Duration) -> Result<Option<Debrief>> {
        self.console.flush()?;
        Ok(self.session.wait_for_debrief(patience).and_then(|debrief| debrief.clone().ok()))
    }

    fn sum_up(&mut self) -> Result<()> {
        self.share()?;
        // A retry is played for the sake of the comparison.
        let is_retry = self.session.record().kind() == Kind::Retry;
        if let Some(debrief) = self.debrief(if is_retry { Duration::MAX } else { MOMENT })? {
            self.console.say(debrief.summary())?;
            debrief.takeaway().map(|sentence| self.console.say(sentence)).transpose()?;
            if let Some(comparison) = debrief.comparison() {
                for (title, moves) in [("Before", comparison.former), ("Now", debrief.moves())] {
                    let moves = moves.iter().map(|report| {
                        let guess = self.pen.palette.write(report.graded.clue.guess);
                        glued(format_args!("{guess} {}", report.word()))
                    });
                    self.console
                        .say(format_args!("  {title}: {}", moves.collect::<Vec<_>>().join(", ")))?;
                }
                self.console.say(comparison.sentence)?;
            }
        }
        if let Some(number) =
            self.session.saved_as().filter(|_| !self.session.game().moves().is_empty())
        {
            let review = command(format_args!("review --game {number}"));
            self.console.say(format_args!("See every move with: {review}"))?;
        }
        Ok(())
    }

    fn grade_drill(&mut self) -> Result<()> {
        let Some(debrief) = self.debrief(Duration::MAX)? else { return Ok(()) };
        for report in debrief.moves() {
            let guess = self.pen.palette.write(report.graded.clue.guess);
            self.console.say(format_args!("{BOLD}{guess}: {}{BOLD:#}", report.heading()))?;
            self.console.say(self.player.why(&debrief, report).wait()?)?;
        }
        debrief.comparison().map(|comparison| self.console.say(comparison.sentence)).transpose()?;
        Ok(())
    }

    /// After a wrong answer to a puzzle. Typing another answer is a try too.
    fn offer_another_try(&mut self) -> Result<Option<Session>> {
        let wrong =
            self.session.wrong_answer().map(|misfit| coach::ruled_out(misfit, &self.pen.palette));
        self.console.say(wrong.unwrap_or_default())?;
        self.console.say(
            "Type \"again\" for another try, which sets no record, or \"steps\" for the solution.",
        )?;
        while let Some(line) = self.console.ask("again, steps or quit> ")? {
            let again = match first_word(&line).0.as_str() {
                "" | "quit" | "exit" | "q" | "n" | "no" => break,
                "steps" | "step" => return self.show_solution().map(|()| None),
                "again" | "y" | "yes" => None,
                _ => match self.read(&line) {
                    Some(_) => Some(line),
                    None => continue,
                },
            };
            again.into_iter().for_each(|answer| self.console.put_back(answer));
            let start = Start::Again(Box::new(self.session.record().clone()));
            return practice(start, &self.pen.palette, self.console, self.player);
        }
        Ok(None)
    }

    fn show_solution(&mut self) -> Result<()> {
        show_steps(self.console, &self.session.solution().wait()?)?;
        // The verdict names the secret only where there is no other try.
        if let (None, Some(secret)) = (self.session.secret(), self.session.game().revealed_secret())
        {
            self.console.say(format_args!("The secret was {}.", self.pen.named_code(secret)))?;
        }
        Ok(())
    }
}
