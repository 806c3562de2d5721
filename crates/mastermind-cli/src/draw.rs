//! Boards, codes and charts as text, with or without color.

use std::io;

use anstyle::{Ansi256Color, Style};
use mastermind_core::{Board, Cell, Clue, Code, Color, Rules};

use crate::Console;

const BLACK: Ansi256Color = Ansi256Color(16);
const WHITE: Ansi256Color = Ansi256Color(231);
/// Pins sit on gray, where black and white stand out in any terminal's theme.
const TRAY: Ansi256Color = Ansi256Color(244);
const FAINT: Style = Style::new().dimmed();
pub(crate) const BOLD: Style = Style::new().bold();

/// Draws the things of one game.
#[derive(Clone, Copy)]
pub(crate) struct Pen {
    rules: Rules,
    color: bool,
}

impl Pen {
    pub(crate) fn new(console: &Console<'_>, rules: Rules) -> Self {
        Self { rules, color: console.color }
    }

    /// The sprite for a cell.
    fn cell(self, cell: Cell, in_tray: bool) -> String {
        let (plain, style, sprite) = match cell {
            Cell::Peg(color) => (color.digit(), self.peg_style(color), color.digit()),
            Cell::Black => ('B', BLACK.on(TRAY), '●'),
            Cell::White => ('W', WHITE.on(TRAY), '●'),
            Cell::Empty if in_tray => ('.', Ansi256Color(240).on(TRAY), '·'),
            Cell::Empty => ('.', FAINT, '·'),
            Cell::Separator => ('|', WHITE.on(TRAY), '▌'),
        };
        match cell {
            _ if !self.color => format!(" {plain}"),
            Cell::Separator => format!(" {style}{sprite}{style:#}"),
            _ if in_tray => format!("{style}{sprite} {style:#}"),
            _ => format!(" {style} {sprite} {style:#}"),
        }
    }

    fn peg_style(self, color: Color) -> Style {
        let (ink, paint) = match color {
            _ if self.rules.is_digit_game() => return BOLD,
            Color::Blue => (WHITE, 26),
            Color::Green => (WHITE, 28),
            Color::Orange => (BLACK, 208),
            Color::Pink => (BLACK, 218),
            Color::Purple => (WHITE, 91),
            Color::Red => (WHITE, 160),
            Color::Turquoise => (BLACK, 80),
            Color::Yellow => (BLACK, 220),
            Color::Silver => (BLACK, 251),
            Color::Maroon => (WHITE, 52),
        };
        ink.on(Ansi256Color(paint)).bold()
    }

    /// A code within a sentence.
    pub(crate) fn code(self, code: Code) -> String {
        let pegs = code.pegs().iter().map(|&color| self.cell(Cell::Peg(color), false));
        if self.color && !self.rules.is_digit_game() {
            pegs.collect::<String>()[1..].to_owned()
        } else {
            code.to_string()
        }
    }

    /// A code followed by the names of its colors.
    pub(crate) fn named_code(self, code: Code) -> String {
        let names: Vec<&str> = code.pegs().iter().map(|color| color.name()).collect();
        if self.rules.is_digit_game() {
            self.code(code)
        } else {
            format!("{} ({})", self.code(code), names.join(", "))
        }
    }

    /// The colors with their digits and letters, and what the pins mean.
    pub(crate) fn legend(self) -> String {
        let entry = |&color: &Color| {
            format!(
                " {} {:<14}",
                self.cell(Cell::Peg(color), false),
                format!("{color} ({})", color.letter())
            )
        };
        let lines = self.rules.colors().chunks(4).map(|colors| {
            colors.iter().map(entry).collect::<String>().trim_end().to_owned() + "\n"
        });
        let colors: String = lines.filter(|_| !self.rules.is_digit_game()).collect();
        let pin = |cell| {
            if self.color { format!(" {}", self.cell(cell, true)) } else { self.cell(cell, true) }
        };
        let [black, white] = mastermind_app::coach::pin_meanings(self.rules);
        format!(
            "{colors} {} black pin: {black}\n {} white pin: {white}",
            pin(Cell::Black),
            pin(Cell::White)
        )
    }

    /// The rows of a board, the played ones with their pins in words.
    fn rows(self, board: &Board, clues: &[Clue]) -> Vec<String> {
        let row = |(turn, cells): (usize, &[Cell])| {
            let cells = cells
                .iter()
                .enumerate()
                .map(|(place, &cell)| self.cell(cell, place > self.rules.pegs()));
            let words = clues.get(turn).map(|clue| format!("  {}", clue.pins)).unwrap_or_default();
            format!("{FAINT}{:>2}{FAINT:#} {}{words}", turn + 1, cells.collect::<String>())
        };
        board.rows().enumerate().map(row).collect()
    }

    /// Draws the whole board.
    pub(crate) fn board(self, console: &mut Console<'_>, clues: &[Clue]) -> io::Result<()> {
        writeln!(console, "\n{}\n", self.rows(&Board::new(self.rules, clues), clues).join("\n"))
    }

    /// Draws the board on a terminal. Elsewhere it adds the played rows from `first_new` on.
    pub(crate) fn update(
        self,
        console: &mut Console<'_>,
        clues: &[Clue],
        first_new: usize,
    ) -> io::Result<()> {
        if console.watched {
            return self.board(console, clues);
        }
        let rows = self.rows(&Board::new(self.rules, clues), clues);
        rows[first_new..clues.len()].iter().try_for_each(|row| writeln!(console, "{row}"))
    }
}

/// A bar for each number of guesses.
pub(crate) fn histogram(console: &mut Console<'_>, counts: &[usize]) -> io::Result<()> {
    const WIDTH: usize = 40;
    let most = counts.iter().copied().max().unwrap_or(0).max(1);
    let digits = most.to_string().len();
    counts.iter().zip(1..).try_for_each(|(&count, guesses)| {
        let line = format!(
            "{guesses:>4}  {count:>digits$} {}",
            "█".repeat((count * WIDTH).div_ceil(most))
        );
        writeln!(console, "{}", line.trim_end())
    })
}
