use std::num::NonZeroU8;

use serde::{Deserialize, Serialize};

use crate::{Code, Color, Fact, Rules};

/// One cell of the [`Notes`]: what the player believes of a color in a hole.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Note {
    /// No mark.
    #[default]
    Open,
    /// Crossed out: the color is not in this hole.
    Out,
    /// The color is in this hole.
    Sure,
}

/// The player's grid of holes by colors, with the least and most pegs of each color.
///
/// A mark by hand changes only its own cell, so that any slip can be undone. Notes may be wrong,
/// and may contradict each other. Holes count from 0; one that no code has is always open.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(into = "Vec<Packed>", try_from = "Vec<Packed>")]
pub struct Notes([Marks; Color::ALL.len()]);

/// The notes on one color. `out` and `sure` have a bit for each hole, and none in common.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
struct Marks {
    out: u8,
    sure: u8,
    least: u8,
    /// A color with no peg at all is crossed out in every hole instead.
    most: Option<NonZeroU8>,
}

impl Notes {
    /// The mark of a cell.
    pub fn get(&self, hole: usize, color: Color) -> Note {
        let marks = self.0[color.index()];
        if marks.sure & bit(hole) != 0 {
            Note::Sure
        } else if marks.out & bit(hole) != 0 {
            Note::Out
        } else {
            Note::Open
        }
    }

    /// Marks a cell.
    pub fn set(&mut self, hole: usize, color: Color, note: Note) {
        let marks = &mut self.0[color.index()];
        marks.out &= !bit(hole);
        marks.sure &= !bit(hole);
        match note {
            Note::Open => {}
            Note::Out => marks.out |= bit(hole),
            Note::Sure => marks.sure |= bit(hole),
        }
    }

    /// Takes a cell from open to crossed out, to sure, and to open again.
    pub fn cycle(&mut self, hole: usize, color: Color) {
        let next = match self.get(hole, color) {
            Note::Open => Note::Out,
            Note::Out => Note::Sure,
            Note::Sure => Note::Open,
        };
        self.set(hole, color, next);
    }

    /// Whether the color is crossed out in every hole.
    pub fn is_out(&self, color: Color, rules: Rules) -> bool {
        (0..rules.pegs()).all(|hole| self.get(hole, color) == Note::Out)
    }

    /// Crosses a color out in every hole, or opens them all if it is out. Its counts go either way.
    pub fn toggle_color(&mut self, color: Color, rules: Rules) {
        let out = if self.is_out(color, rules) { 0 } else { (0..rules.pegs()).map(bit).sum() };
        self.0[color.index()] = Marks { out, ..Marks::default() };
    }

    /// Whether nothing is noted.
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    /// Removes every note.
    pub fn clear(&mut self) {
        *self = Self::default();
    }

    /// The fewest pegs that the color can have: its noted count or its sure holes.
    pub fn least(&self, color: Color) -> usize {
        let marks = self.0[color.index()];
        usize::from(marks.least).max(marks.sure.count_ones() as usize)
    }

    /// The most pegs that the color can have: its noted count, or the holes that are left for it.
    pub fn most(&self, color: Color, rules: Rules) -> usize {
        let holes = (0..rules.pegs()).filter(|&hole| !self.excludes(hole, color, rules)).count();
        let by_rules = if rules.repeats() { holes } else { holes.min(1) };
        self.noted_most(color).map_or(by_rules, |most| most.min(by_rules))
    }

    /// The most pegs of the color, if a count was noted. The grid alone does not show it.
    pub fn noted_most(&self, color: Color) -> Option<usize> {
        self.0[color.index()].most.map(|most| most.get().into())
    }

    /// Whether the notes say this, or plainly imply it: a sure hole has no other color.
    pub fn holds(&self, fact: Fact, rules: Rules) -> bool {
        match fact {
            Fact::In { color, hole } => self.get(hole, color) == Note::Sure,
            Fact::NotIn { color, hole } => self.excludes(hole, color, rules),
            Fact::AtLeast { color, count } => self.least(color) >= count,
            Fact::AtMost { color, count } => self.most(color, rules) <= count,
        }
    }

    /// Notes a fact. A sure hole crosses out its other colors and, without repeats, its color in
    /// the other holes.
    pub fn write(&mut self, fact: Fact, rules: Rules) {
        let marks = &mut self.0[fact.color().index()];
        match fact {
            Fact::In { color, hole } => {
                rules.colors().iter().for_each(|&other| self.set(hole, other, Note::Out));
                if !rules.repeats() {
                    (0..rules.pegs()).for_each(|other| self.set(other, color, Note::Out));
                }
                self.set(hole, color, Note::Sure);
            }
            Fact::NotIn { color, hole } => self.set(hole, color, Note::Out),
            Fact::AtLeast { count, .. } => marks.least = marks.least.max(clamped(count)),
            Fact::AtMost { count, .. } => match NonZeroU8::new(clamped(count)) {
                Some(most) => marks.most = Some(marks.most.map_or(most, |old| old.min(most))),
                None => {
                    *marks = Marks { out: (0..rules.pegs()).map(bit).sum(), ..Marks::default() }
                }
            },
        }
    }

    /// Takes back the mark or count that says this.
    pub fn erase(&mut self, fact: Fact) {
        match fact {
            Fact::In { color, hole } | Fact::NotIn { color, hole } => {
                self.set(hole, color, Note::Open);
            }
            Fact::AtLeast { color, .. } => self.0[color.index()].least = 0,
            Fact::AtMost { color, .. } => self.0[color.index()].most = None,
        }
    }

    /// One fact for each mark and each noted count, color by color.
    pub fn facts(&self, rules: Rules) -> impl Iterator<Item = Fact> {
        rules.colors().iter().flat_map(move |&color| {
            let cells = (0..rules.pegs()).filter_map(move |hole| match self.get(hole, color) {
                Note::Open => None,
                Note::Out => Some(Fact::NotIn { color, hole }),
                Note::Sure => Some(Fact::In { color, hole }),
            });
            let count = usize::from(self.0[color.index()].least);
            cells
                .chain((count > 0).then_some(Fact::AtLeast { color, count }))
                .chain(self.noted_most(color).map(|count| Fact::AtMost { color, count }))
        })
    }

    fn excludes(&self, hole: usize, color: Color, rules: Rules) -> bool {
        match self.get(hole, color) {
            Note::Out => true,
            Note::Sure => false,
            Note::Open => {
                self.0.iter().any(|marks| marks.sure & bit(hole) != 0)
                    || !rules.repeats() && self.0[color.index()].sure != 0
            }
        }
    }
}

fn bit(hole: usize) -> u8 {
    if hole < Code::MAX_PEGS { 1 << hole } else { 0 }
}

fn clamped(count: usize) -> u8 {
    count.min(Code::MAX_PEGS) as u8
}

/// The stored form of a color that has notes: the color, then the fields of its [`Marks`].
type Packed = (char, u8, u8, u8, u8);

impl From<Notes> for Vec<Packed> {
    fn from(notes: Notes) -> Self {
        let noted = Color::ALL.into_iter().zip(notes.0).filter(|&(_, m)| m != Marks::default());
        noted
            .map(|(color, Marks { out, sure, least, most })| {
                (color.digit(), out, sure, least, most.map_or(0, NonZeroU8::get))
            })
            .collect()
    }
}

impl TryFrom<Vec<Packed>> for Notes {
    type Error = &'static str;

    fn try_from(packed: Vec<Packed>) -> Result<Self, Self::Error> {
        let mut notes = Self::default();
        for (digit, out, sure, least, most) in packed {
            let color = Color::from_digit(digit).ok_or("a note's color is a digit")?;
            if out & sure != 0 || usize::from(least.max(most)) > Code::MAX_PEGS {
                return Err("no grid has these notes");
            }
            notes.0[color.index()] = Marks { out, sure, least, most: NonZeroU8::new(most) };
        }
        Ok(notes)
    }
}
