//! The row that takes pegs and pins: the next one, or an earlier one that is being corrected.

use mastermind_app::{Hole, Session};
use mastermind_core::{Cell, Clue, Code, Pins, Rules};

use crate::draft::{Draft, Edit, NoCode};

pub(super) struct OpenRow {
    corrects: Option<usize>,
    draft: Draft,
    /// Whether the pegs are the player's, as opposed to none yet or the computer's.
    is_own: bool,
    tray: Vec<Cell>,
    /// The pins that it was opened with.
    first_pins: Pins,
}

impl OpenRow {
    /// The next row, with the pegs that the player has left in it.
    pub(super) fn next(session: &Session) -> Self {
        Self::new(
            Draft::resume(session.game().rules(), &session.record().desk().row),
            Pins::default(),
        )
    }

    pub(super) fn with(session: &Session, corrects: Option<usize>, clue: Clue) -> Self {
        Self { corrects, ..Self::new(filled(session.game().rules(), clue.guess), clue.pins) }
    }

    fn new(draft: Draft, first_pins: Pins) -> Self {
        let tray = Cell::tray(first_pins, draft.holes().len()).collect();
        Self { corrects: None, is_own: has_pegs(&draft), draft, tray, first_pins }
    }

    /// The index of the earlier row that it stands for.
    pub(super) fn corrects(&self) -> Option<usize> {
        self.corrects
    }

    pub(super) fn draft(&self) -> &Draft {
        &self.draft
    }

    /// What is worth saving. The computer would propose its own guess again.
    pub(super) fn own_pegs(&self) -> &[Hole] {
        if self.is_own { self.draft.holes() } else { &[] }
    }

    pub(super) fn tray(&self) -> &[Cell] {
        &self.tray
    }

    pub(super) fn pins(&self) -> Pins {
        Cell::pins(&self.tray)
    }

    pub(super) fn clue(&self) -> Result<Clue, NoCode> {
        Ok(Clue { guess: self.draft.code()?, pins: self.pins() })
    }

    /// Lays the computer's guess, unless the player has begun one.
    pub(super) fn propose(&mut self, guess: Code) {
        if !self.is_own && self.draft.code() != Ok(guess) {
            self.draft = filled(self.draft.rules(), guess);
        }
    }

    pub(super) fn withdraw_proposal(&mut self) {
        if !self.is_own {
            self.draft = Draft::new(self.draft.rules());
        }
    }

    pub(super) fn can_undo(&self) -> bool {
        self.pins() != self.first_pins || self.draft.can(Edit::Undo)
    }

    pub(super) fn edit(&mut self, edit: Edit) {
        let rules = self.draft.rules();
        match edit {
            Edit::Undo if self.pins() != self.first_pins => {
                return self.tray = Cell::tray(self.first_pins, rules.pegs()).collect();
            }
            Edit::Place(color) | Edit::Fill(color) if !rules.colors().contains(&color) => return,
            // A peg for a full row starts the player's own guess.
            Edit::Place(_) if self.draft.chosen().is_none() => self.draft = Draft::new(rules),
            _ => {}
        }
        self.draft.apply(edit);
        let is_undone = edit == Edit::Undo && !self.draft.can(Edit::Undo) && !has_pegs(&self.draft);
        self.is_own = self.corrects.is_some() || !is_undone;
    }

    pub(super) fn cycle_pin(&mut self, hole: usize) {
        self.tray[hole] = match self.tray[hole] {
            Cell::Empty => Cell::Black,
            Cell::Black => Cell::White,
            _ => Cell::Empty,
        };
    }

    /// Adds a pin. A full tray starts over with that kind, or else trades one of the other kind.
    pub(super) fn add_pin(&mut self, pin: Cell) {
        let Pins { black, white } = self.pins();
        let (own, other) = if pin == Cell::Black { (black, white) } else { (white, black) };
        let (own, other) = match own {
            _ if self.tray.contains(&Cell::Empty) => (own + 1, other),
            0 => (1, other - 1),
            _ => (0, other),
        };
        let (black, white) = if pin == Cell::Black { (own, other) } else { (other, own) };
        self.tray = Cell::tray(Pins { black, white }, self.tray.len()).collect();
    }
}

/// A full row with nothing to undo.
fn filled(rules: Rules, code: Code) -> Draft {
    let peg = |hole| Hole { peg: code.pegs().get(hole).copied(), held: false };
    Draft::resume(rules, &std::array::from_fn(peg))
}

fn has_pegs(draft: &Draft) -> bool {
    draft.holes().iter().any(|hole| hole.peg.is_some())
}
