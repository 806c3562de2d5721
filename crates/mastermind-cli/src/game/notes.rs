//! The player's notes, as words: `cross red blue`, `cross red in 2 3`, `sure red in 1`, `open red`.

use anyhow::{Result, bail, ensure};
use mastermind_core::{Excerpt, Note, Notes};

use super::Dialog;
use crate::draw::Pen;

impl Dialog<'_, '_> {
    pub(super) fn show_notes(&mut self) -> Result<()> {
        Ok(self.console.say(self.pen.notes(&self.session.record().desk().notes))?)
    }

    pub(super) fn edit_notes(&mut self, word: &str, rest: &str) -> Result<()> {
        match edited(self.session.record().desk().notes, word, rest, &self.pen) {
            Ok(notes) => self.session.set_notes(notes),
            Err(refusal) => return self.refuse(refusal),
        }
        self.show_notes()?;
        if word == "notes" && self.session.record().desk().notes.is_empty() {
            self.console.say(format_args!("Nothing is noted. {}", examples(&self.pen)))?;
        }
        Ok(())
    }
}

fn edited(mut notes: Notes, word: &str, rest: &str, pen: &Pen) -> Result<Notes> {
    let note = match (word, rest) {
        ("notes", "") => return Ok(notes),
        ("notes", "clear") => return Ok(Notes::default()),
        ("notes", _) => bail!(examples(pen)),
        ("cross", _) => Note::Out,
        ("sure", _) => Note::Sure,
        _ => Note::Open,
    };
    let rest = rest.strip_prefix("out ").unwrap_or(rest);
    let (colors, holes) = rest.split_once(" in ").map_or((rest, None), |(a, b)| (a, Some(b)));
    let colors = pen.palette.read_colors(colors, pen.rules)?;
    let is_clear =
        !colors.is_empty() && (note != Note::Sure || (colors.len() == 1 && holes.is_some()));
    ensure!(is_clear, examples(pen));
    let pegs = pen.rules.pegs();
    let holes = holes.map(|text| read_holes(text, pegs)).transpose()?;
    for color in colors {
        for hole in holes.clone().unwrap_or_else(|| (0..pegs).collect()) {
            notes.set(hole, color, note);
        }
        if holes.is_none() {
            // Toggling a color drops its counts, and twice over leaves its marks as they are.
            (0..2).for_each(|_| notes.toggle_color(color, pen.rules));
        }
    }
    Ok(notes)
}

/// Reads "2", "hole 2" or "1, 3 and 4" as indices.
fn read_holes(text: &str, pegs: usize) -> Result<Vec<usize>> {
    let words = text.split([' ', ',']).filter(|word| !["", "hole", "holes", "and"].contains(word));
    let hole =
        |digit: char| (digit.to_digit(10)? as usize).checked_sub(1).filter(|&hole| hole < pegs);
    match words.flat_map(str::chars).map(hole).collect::<Option<Vec<_>>>() {
        Some(holes) if !holes.is_empty() => Ok(holes),
        _ => bail!("{} isn't a hole. Use 1 to {pegs}.", Excerpt::new(text)),
    }
}

fn examples(pen: &Pen) -> String {
    let name = pen.palette.name(pen.rules.colors()[0]);
    format!(
        "Type \"cross {name}\", \"cross {name} in 2\", \"sure {name} in 1\" or \"open {name}\"."
    )
}
