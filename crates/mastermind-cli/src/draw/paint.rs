//! The colors of pegs and pins, on terminals with 256 colors and with 16.

use anstyle::{Ansi256Color, AnsiColor, Color, Style};
use mastermind_core::Look;

use crate::console::Depth;

/// A color by its number among the 256, and its stand-in among the 16.
#[derive(Clone, Copy)]
pub(super) struct Paint(u8, AnsiColor);

pub(super) const BLACK: Paint = Paint(16, AnsiColor::Black);
pub(super) const WHITE: Paint = Paint(231, AnsiColor::BrightWhite);
pub(super) const HOLE: Paint = Paint(240, AnsiColor::Black);
/// Pins sit where black and white both stand out, in any terminal's theme.
pub(super) const TRAY: Paint = Paint(244, AnsiColor::Yellow);

impl Paint {
    pub(super) fn on(self, ground: Self, depth: Depth) -> Style {
        let color = |Self(number, stand_in)| match depth {
            Depth::Sixteen => Color::Ansi(stand_in),
            _ => Color::Ansi256(Ansi256Color(number)),
        };
        color(self).on(color(ground))
    }
}

/// The ink of a peg's symbol, and the peg's own paint.
pub(super) const fn of_peg(look: Look) -> (Paint, Paint) {
    match look {
        Look::Blue => (WHITE, Paint(26, AnsiColor::Blue)),
        Look::Green => (WHITE, Paint(28, AnsiColor::Green)),
        Look::Orange => (BLACK, Paint(208, AnsiColor::Yellow)),
        Look::Pink => (BLACK, Paint(218, AnsiColor::BrightMagenta)),
        Look::Purple => (WHITE, Paint(91, AnsiColor::Magenta)),
        Look::Red => (WHITE, Paint(160, AnsiColor::BrightRed)),
        Look::Turquoise => (BLACK, Paint(80, AnsiColor::Cyan)),
        Look::Yellow => (BLACK, Paint(220, AnsiColor::BrightYellow)),
        Look::Silver => (BLACK, Paint(251, AnsiColor::White)),
        Look::Maroon => (WHITE, Paint(52, AnsiColor::Red)),
        Look::White => (BLACK, WHITE),
        Look::Black => (WHITE, Paint(234, AnsiColor::Black)),
        Look::Brown => (WHITE, Paint(94, AnsiColor::BrightBlack)),
    }
}
