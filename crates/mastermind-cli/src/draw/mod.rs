//! Boards, codes and notes as text, with or without color.

mod charts;
mod paint;

use std::io;

use anstyle::Style;
use mastermind_app::coach;
use mastermind_core::{Board, Cell, Clue, Code, Color, Fact, Game, Note, Notes, Palette, Rules};

pub(crate) use charts::{histogram, sparkline};
use paint::{BLACK, HOLE, TRAY, WHITE};

use crate::Console;
use crate::console::{COLUMNS, Depth, glued};

pub(crate) const FAINT: Style = Style::new().dimmed();
pub(crate) const BOLD: Style = Style::new().bold();

/// Draws the things of one game.
#[derive(Clone)]
pub(crate) struct Pen {
    pub(crate) rules: Rules,
    pub(crate) palette: Palette,
    depth: Depth,
    columns: usize,
}

impl Pen {
    pub(crate) fn new(console: &Console<'_>, rules: Rules, palette: &Palette) -> Self {
        let columns = if console.watched { console.size().0.min(COLUMNS) } else { COLUMNS };
        Self { rules, palette: palette.under(rules), depth: console.depth, columns }
    }

    /// The sprite for a cell.
    fn cell(&self, cell: Cell, in_tray: bool) -> String {
        let on_tray = |ink: paint::Paint| ink.on(TRAY, self.depth);
        let (plain, style, sprite) = match cell {
            Cell::Peg(color) => {
                let symbol = self.palette.symbol(color);
                (symbol, self.peg_style(color), symbol)
            }
            Cell::Black => ('B', on_tray(BLACK), '●'),
            Cell::White => ('W', on_tray(WHITE), '●'),
            Cell::Empty if in_tray => ('.', on_tray(HOLE), '·'),
            Cell::Empty => ('.', FAINT, '·'),
            Cell::Separator => ('|', on_tray(WHITE), '▌'),
        };
        match cell {
            _ if self.depth == Depth::Plain => format!(" {plain}"),
            Cell::Separator => format!(" {style}{sprite}{style:#}"),
            _ if in_tray => format!("{style}{sprite} {style:#}"),
            _ => format!(" {style} {sprite} {style:#}"),
        }
    }

    fn peg_style(&self, color: Color) -> Style {
        match self.palette.look(color).map(paint::of_peg) {
            None => BOLD,
            // Here bold would turn black ink gray.
            Some((ink, ground)) if self.depth == Depth::Sixteen => ink.on(ground, self.depth),
            Some((ink, ground)) => ink.on(ground, self.depth).bold(),
        }
    }

    /// A code within a sentence.
    pub(crate) fn code(&self, code: Code) -> String {
        let pegs = code.pegs().iter().map(|&color| self.cell(Cell::Peg(color), false));
        if self.depth != Depth::Plain && self.palette.has_names() {
            glued(&pegs.collect::<String>()[1..])
        } else {
            self.palette.write(code)
        }
    }

    /// A code followed by the names of its colors.
    pub(crate) fn named_code(&self, code: Code) -> String {
        let named = coach::named_code(code, &self.palette);
        named.replacen(&self.palette.write(code), &self.code(code), 1)
    }

    /// Codes side by side, in as many lines as they take.
    pub(crate) fn codes(&self, codes: &[Code]) -> String {
        let line = |codes: &[Code]| -> String {
            codes.iter().map(|&code| format!("  {}", self.palette.write(code))).collect()
        };
        let per_line = (self.columns / (self.rules.pegs() + 2)).max(1);
        codes.chunks(per_line).map(line).collect::<Vec<_>>().join("\n")
    }

    /// The colors with their digits and letters, and what the pins mean.
    pub(crate) fn legend(&self) -> String {
        let label = |color| match self.palette.letter(color) {
            Some(letter) => format!("{} ({letter})", self.palette.name(color)),
            None => self.palette.name(color).to_owned(),
        };
        let colors = self.rules.colors();
        let longest = colors.iter().map(|&color| label(color).chars().count()).max();
        let width = longest.unwrap_or_default().max(13) + 1;
        let entry = |&color: &Color| {
            format!(" {} {:width$}", self.cell(Cell::Peg(color), false), label(color))
        };
        let line = |colors: &[Color]| {
            colors.iter().map(entry).collect::<String>().trim_end().to_owned() + "\n"
        };
        let colors: String = if self.palette.has_names() {
            colors.chunks((self.columns / (width + 6)).max(1)).map(line).collect()
        } else if self.palette.color_count().is_some() {
            let pegs: String =
                colors.iter().map(|&color| self.cell(Cell::Peg(color), false)).collect();
            format!("  The pegs:{pegs}\n")
        } else {
            String::new()
        };
        let gap = if self.depth == Depth::Plain { "" } else { " " };
        let [black, white] = [Cell::Black, Cell::White].map(|pin| self.cell(pin, true));
        let [right, wrong] = coach::pin_meanings(self.rules);
        // The steps of a digit game speak of bulls and cows.
        let [bull, cow] =
            if self.rules.is_digit_game() { [" (a bull)", " (a cow)"] } else { ["", ""] };
        format!(
            "{colors} {gap}{black} black pin: {right}{bull}\n {gap}{white} white pin: {wrong}{cow}"
        )
    }

    /// A line for each hole with the colors that it can still have, then the colors' counts.
    pub(crate) fn notes(&self, notes: &Notes) -> String {
        let (rules, colors) = (self.rules, self.rules.colors());
        let noun = if rules.is_digit_game() { "Place" } else { "Hole" };
        let hole = |hole: usize| {
            let cell = |&color: &Color| {
                let is_out = notes.holds(Fact::NotIn { color, hole }, rules);
                self.cell(if is_out { Cell::Empty } else { Cell::Peg(color) }, false)
            };
            let is_sure = colors.iter().any(|&color| notes.get(hole, color) == Note::Sure);
            let sure = if is_sure { "  sure" } else { "" };
            format!("  {noun} {} {}{sure}", hole + 1, colors.iter().map(cell).collect::<String>())
        };
        let count = |&color: &Color| {
            let bounds = match (notes.least(color), notes.noted_most(color)) {
                (0, None) => return None,
                (1, _) if !rules.repeats() => "in".to_owned(),
                (0, Some(most)) => format!("at most {most}"),
                (least, None) => format!("at least {least}"),
                (least, Some(most)) if least == most => format!("exactly {most}"),
                (least, Some(most)) => format!("{least} to {most}"),
            };
            Some(glued(format!("{}: {bounds}", self.palette.name(color))))
        };
        let counts: Vec<String> = colors.iter().filter_map(count).collect();
        let counts = (!counts.is_empty()).then(|| format!("  {}", counts.join("; ")));
        (0..rules.pegs()).map(hole).chain(counts).collect::<Vec<_>>().join("\n")
    }

    /// The rows of a board, the played ones with their pins in words.
    fn rows(&self, board: &Board, clues: &[Clue]) -> Vec<String> {
        let row = |(turn, cells): (usize, &[Cell])| {
            let cells = cells.iter().enumerate();
            let cells = cells.map(|(place, &cell)| self.cell(cell, place > self.rules.pegs()));
            let words = clues.get(turn).map(|clue| format!("  {}", clue.pins)).unwrap_or_default();
            format!("{FAINT}{:>2}{FAINT:#} {}{words}", turn + 1, cells.collect::<String>())
        };
        board.rows().enumerate().map(row).collect()
    }

    /// Draws the clues with these indices, under their own numbers.
    pub(crate) fn some_clues(
        &self,
        console: &mut Console<'_>,
        clues: &[Clue],
        indices: impl IntoIterator<Item = usize>,
    ) -> io::Result<()> {
        let rows = self.rows(&Board::new(self.rules, clues), clues);
        indices.into_iter().try_for_each(|index| writeln!(console, "{}", rows[index]))
    }

    pub(crate) fn clues(&self, console: &mut Console<'_>, clues: &[Clue]) -> io::Result<()> {
        self.some_clues(console, clues, 0..clues.len())
    }

    /// Draws the whole board. A terminal gets only as many empty rows as leave it room for the
    /// played ones, the prompt and `other_lines`.
    pub(crate) fn board(
        &self,
        console: &mut Console<'_>,
        game: &Game,
        other_lines: usize,
    ) -> io::Result<()> {
        let mut rows = self.rows(&game.board(), game.clues());
        if console.watched {
            let room =
                if game.is_over() { 0 } else { console.size().1.saturating_sub(other_lines + 3) };
            rows.truncate(room.max(game.clues().len() + usize::from(!game.is_over())));
        }
        if rows.is_empty() { Ok(()) } else { writeln!(console, "\n{}\n", rows.join("\n")) }
    }
}
