//! The row that the player is filling, with its undo history.

use mastermind_app::Hole;
use mastermind_core::{Code, Color, IllegalCode, Palette, Rules, counted};

/// A change to the draft. Holes are counted from 0.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Edit {
    /// Fills the chosen hole, and chooses the next empty one.
    Place(Color),
    Put(usize, Color),
    /// Empties a hole and chooses it.
    Clear(usize),
    /// Takes back the last peg that isn't held.
    Erase,
    Swap(usize, usize),
    Copy(Code),
    Fill(Color),
    /// Holds or releases the peg in a hole, or else the peg at hand.
    Hold(Option<usize>),
    Left,
    Right,
    Undo,
    Redo,
}

/// Why a row is no code yet.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum NoCode {
    EmptyHoles(usize),
    Illegal(IllegalCode),
}

impl NoCode {
    pub(crate) fn text(self, palette: &Palette) -> String {
        match self {
            Self::EmptyHoles(count) => format!("Fill {} first.", counted(count, "empty hole")),
            Self::Illegal(code) => palette.explain(code),
        }
    }
}

#[derive(Clone)]
struct Row {
    holes: Vec<Hole>,
    chosen: Option<usize>,
}

pub(crate) struct Draft {
    rules: Rules,
    row: Row,
    undo: Vec<Row>,
    redo: Vec<Row>,
}

impl Draft {
    pub(crate) fn new(rules: Rules) -> Self {
        Self::resume(rules, &[Hole::default(); Code::MAX_PEGS])
    }

    /// Goes on with a row as it was saved.
    pub(crate) fn resume(rules: Rules, holes: &[Hole; Code::MAX_PEGS]) -> Self {
        let mut row = Row { holes: holes[..rules.pegs()].to_vec(), chosen: None };
        row.choose_empty_from(0);
        Self { rules, row, undo: Vec::new(), redo: Vec::new() }
    }

    pub(crate) fn rules(&self) -> Rules {
        self.rules
    }

    pub(crate) fn holes(&self) -> &[Hole] {
        &self.row.holes
    }

    pub(crate) fn chosen(&self) -> Option<usize> {
        self.row.chosen
    }

    pub(crate) fn can(&self, edit: Edit) -> bool {
        !if edit == Edit::Redo { &self.redo } else { &self.undo }.is_empty()
    }

    /// The code in the row, or why it can't be played yet.
    pub(crate) fn code(&self) -> Result<Code, NoCode> {
        let pegs: Vec<Color> = self.holes().iter().filter_map(|hole| hole.peg).collect();
        match self.rules.pegs() - pegs.len() {
            0 => self.rules.code(&pegs).map_err(NoCode::Illegal),
            missing => Err(NoCode::EmptyHoles(missing)),
        }
    }

    pub(crate) fn is_full(&self) -> bool {
        self.holes().iter().all(|hole| hole.peg.is_some())
    }

    pub(crate) fn apply(&mut self, edit: Edit) {
        let before = self.row.clone();
        match edit {
            Edit::Undo | Edit::Redo => {
                let (from, to) = if edit == Edit::Undo {
                    (&mut self.undo, &mut self.redo)
                } else {
                    (&mut self.redo, &mut self.undo)
                };
                to.extend(from.pop().map(|row| std::mem::replace(&mut self.row, row)));
            }
            _ => {
                self.row.apply(edit);
                if self.row.holes != before.holes {
                    self.undo.push(before);
                    self.redo.clear();
                }
            }
        }
    }
}

impl Row {
    fn apply(&mut self, edit: Edit) {
        let count = self.holes.len();
        match (edit, self.chosen) {
            (Edit::Place(color), Some(hole)) | (Edit::Put(hole, color), _) => {
                self.holes[hole] = Hole { peg: Some(color), held: false };
                self.choose_empty_from(hole);
            }
            (Edit::Clear(hole), _) => {
                (self.holes[hole], self.chosen) = (Hole::default(), Some(hole));
            }
            (Edit::Erase, _) => {
                if let Some(hole) = self.at_hand(|hole| !hole.held).or(self.at_hand(|_| true)) {
                    self.apply(Edit::Clear(hole));
                }
            }
            (Edit::Swap(from, to), _) => {
                self.holes.swap(from, to);
                self.choose_empty_from(0);
            }
            (Edit::Copy(code), _) => self.replace_all(code.pegs().iter().copied()),
            (Edit::Fill(color), _) => {
                let pegs: Vec<Color> = self
                    .holes
                    .iter()
                    .map(|hole| hole.peg.filter(|_| hole.held).unwrap_or(color))
                    .collect();
                self.replace_all(pegs.into_iter());
            }
            (Edit::Hold(hole), _) => {
                if let Some(hole) =
                    hole.or(self.at_hand(|_| true)).map(|hole| &mut self.holes[hole])
                {
                    hole.held = !hole.held && hole.peg.is_some();
                }
            }
            (Edit::Left, chosen) => self.chosen = Some((chosen.unwrap_or(0) + count - 1) % count),
            (Edit::Right, chosen) => {
                self.chosen = Some(chosen.map_or(0, |hole| (hole + 1) % count));
            }
            _ => {}
        }
    }

    /// A peg stays held only if it stays the same.
    fn replace_all(&mut self, pegs: impl Iterator<Item = Color>) {
        for (hole, peg) in self.holes.iter_mut().zip(pegs.map(Some)) {
            *hole = Hole { peg, held: hole.held && hole.peg == peg };
        }
        self.chosen = None;
    }

    /// The nearest filled hole that is `wanted`, going left from the chosen one.
    fn at_hand(&self, wanted: fn(&Hole) -> bool) -> Option<usize> {
        let count = self.holes.len();
        let mut leftward =
            (0..count).map(|step| (self.chosen.unwrap_or(count - 1) + count - step) % count);
        leftward.find(|&hole| self.holes[hole].peg.is_some() && wanted(&self.holes[hole]))
    }

    fn choose_empty_from(&mut self, start: usize) {
        self.chosen =
            (start..self.holes.len()).chain(0..start).find(|&hole| self.holes[hole].peg.is_none());
    }
}
