//! What a game says before its first prompt, and to `help`.

use anyhow::Result;
use mastermind_app::{Kind, Origin, coach};
use mastermind_core::listed;

use super::Dialog;
use crate::console::glued;
use crate::draw::BOLD;

const COACH: &str = "\
The coach helps in sizes. That costs no turn, but marks a game as helped.
  left        how many codes still fit
  check CODE  whether CODE could be the secret, and if not, why
  step        the next step of reasoning, which goes into your notes
  codes       the codes that fit
  hint        the best guess
Your notes mark nothing. Without \"in HOLE\", these are for every hole.
  cross COLOR in HOLE, sure COLOR in HOLE, open COLOR in HOLE
  notes       show them; \"notes clear\" empties them";

const GAME: &str = "\
Besides:
  board       draw the board again
  give up     show the secret and lose
  quit        leave the game for later";

const ASSIST: &str = "\
Play each guess, then type its pins: black, then white, like \"2 1\" or \"2b1w\".
  guess CODE       play your own guess instead
  CODE PINS        enter a row that you have already played
  fix N PINS       correct the pins of row N
  fix N CODE PINS  correct its guess too
  remove N         take out row N; undo takes out the last one
  hide, show       keep the computer's guess hidden until you type hint, or not
  step, notes, board, help, quit";

impl Dialog<'_, '_> {
    pub(super) fn greet(&mut self) -> Result<()> {
        let text = [self.title()].into_iter().chain(self.introduction());
        let text = text.collect::<Vec<_>>().join("\n");
        let (game, notes) = (self.session.game(), self.session.record().desk().notes);
        let notes = (!notes.is_empty() && !game.is_over()).then(|| self.pen.notes(&notes));
        self.console.say(&text)?;
        if !game.has_secret() {
            writeln!(self.console)?;
        }
        if self.console.watched && game.has_secret() {
            let heights =
                [&text].into_iter().chain(&notes).map(|text| self.console.height_of(text));
            let taken = heights.sum();
            self.pen.board(self.console, game, taken)?;
        } else {
            self.pen.clues(self.console, game.clues())?;
        }
        notes.map(|notes| self.console.say(notes)).transpose()?;
        self.advise()
    }

    pub(super) fn help(&mut self) -> Result<()> {
        let text = if self.session.game().has_secret() {
            format!("{}\n{COACH}\n{GAME}", self.instructions())
        } else {
            format!("{ASSIST}\n{COACH}")
        };
        Ok(self.console.say(text)?)
    }

    fn title(&self) -> String {
        let (record, game) = (self.session.record(), self.session.game());
        let title = match (record.kind(), record.origin, record.number) {
            (Kind::Assist, ..) => "Mastermind assist".to_owned(),
            (Kind::Puzzle(level), ..) => format!("Mastermind, {level} puzzle"),
            (Kind::Drill, ..) => "Mastermind, drill".to_owned(),
            (Kind::Retry, ..) => format!("Mastermind, from move {}", game.first_move() + 1),
            (_, Origin::Daily(date), _) => format!("Mastermind, daily game of {date}"),
            (_, _, Some(number)) => format!("Mastermind, game {number}"),
            _ => "Mastermind".to_owned(),
        };
        let id = game.id().filter(|_| matches!(record.kind(), Kind::Game | Kind::Puzzle(_)));
        let id = id.map(|id| format!(" {}", glued(format_args!("ID {id}")))).unwrap_or_default();
        format!("{BOLD}{title}{BOLD:#}: {}.{id}", game.position().rule_phrases().join(", "))
    }

    fn introduction(&self) -> Vec<String> {
        let (record, game) = (self.session.record(), self.session.game());
        let task = match record.kind() {
            Kind::Assist => return vec![self.pen.legend(), ASSIST.to_owned()],
            _ if game.is_over() => {
                return vec!["You have played this game. There is a new one tomorrow.".to_owned()];
            }
            Kind::Puzzle(_) if record.replayed => {
                Some("You have tried this one before, so it is marked.")
            }
            _ if record.replayed => Some("You have played this ID before, so it sets no record."),
            Kind::Puzzle(_) => Some("Exactly one code fits these rows, and you have one guess."),
            Kind::Retry => Some("The secret is drawn anew from the codes that fit."),
            Kind::Drill => Some("You once made a costly move here. Find a better one."),
            Kind::Game => None,
        };
        let words = "Or type notes, give up, quit or help. With left, step, codes or hint, \
                     the coach helps, and the game sets no record.";
        let how = [self.instructions(), words.to_owned()].into_iter().filter(|_| self.explains);
        task.map(str::to_owned).into_iter().chain(how).collect()
    }

    fn instructions(&self) -> String {
        let (rules, palette) = (self.pen.rules, &self.pen.palette);
        let colors = rules.colors().iter().copied().cycle().take(rules.pegs());
        let symbols: String = colors.clone().map(|color| palette.symbol(color)).collect();
        let letters: Option<String> = colors.clone().map(|color| palette.letter(color)).collect();
        let names = colors.map(|color| palette.name(color)).collect::<Vec<_>>().join(" ");
        let ways = [Some(symbols), letters, palette.has_names().then_some(names)];
        format!(
            "{} Each guess earns pins.\n{}\nType a guess like {}.",
            coach::goal(rules),
            self.pen.legend(),
            listed(ways.into_iter().flatten(), "or")
        )
    }
}
