//! Steps in plain words.

mod compare;
mod english;
mod facts;
mod glance;
mod suppose;
mod words;

use mastermind_core::{Fact, Palette, Position, Rules};

use super::known::Known;
use super::row::Row;
use super::shapes::Link;
use super::{NextStep, Reason, Step};
use english::{agreeing, number, rows, sentences};
use facts::Mood;
use words::Words;

/// A correction names at most this many notes of each kind.
const NAMED_NOTES: usize = 6;

/// A link with all that its words may draw on. It knows only what the link was given, so that a
/// sentence never leans on a fact that its step does not cite.
struct Scene<'a> {
    words: &'a Words,
    link: &'a Link,
    rows: Vec<Row>,
    known: Known,
}

impl<'a> Scene<'a> {
    fn new(words: &'a Words, link: &'a Link, position: &Position) -> Option<Self> {
        let row = |&index: &usize| Some(Row::new(index, *position.clues().get(index)?));
        let rows = link.rows.iter().map(row).collect::<Option<_>>()?;
        Some(Self { words, link, rows, known: Known::new(words.rules, link.given.iter().copied()) })
    }

    fn row_refs(&self) -> Vec<&Row> {
        self.rows.iter().collect()
    }

    /// "row 2", or "rows 1 and 2".
    fn name(&self) -> String {
        rows(self.link.rows.iter().copied())
    }
}

pub(super) fn step(step: &Step, position: &Position, palette: &Palette) -> String {
    let words = &Words::new(position.rules(), palette);
    let scene = |link| Scene::new(words, link, position);
    let said = match &step.reason {
        Reason::Glance(link) => scene(link).map(|scene| scene.glance(&step.facts)),
        Reason::Suppose(links) => {
            let scenes: Option<Vec<Scene<'_>>> = links.iter().map(scene).collect();
            scenes.map(|scenes| suppose::supposition(words, &scenes, step))
        }
        Reason::Trial => None,
    };
    sentences(said.unwrap_or_else(|| trial(words, step)))
}

fn trial(words: &Words, step: &Step) -> Vec<String> {
    let (rows, pins) = (rows(step.rows.iter().copied()), words.pins_noun());
    let task = match (step.rows.len(), step.from.is_empty()) {
        (0, _) => format!("try every way to fill the {}s with what is left", words.hole()),
        (count, known) => {
            let start = if known { "" } else { "with what is known, " };
            let their = agreeing(count, "its", "their");
            format!("{start}try every way for {rows} to get {their} {pins}")
        }
    };
    vec![task, format!("each time, {}", words.facts(&step.facts, Mood::Is))]
}

pub(super) fn correction(next: &NextStep, rules: Rules, palette: &Palette) -> String {
    let words = Words::new(rules, palette);
    let early: Vec<Fact> =
        next.wrong.iter().copied().filter(|fact| !next.refuted.contains(fact)).collect();
    let mut said = Vec::new();
    let mut unnamed = 0;
    for (notes, verdict) in [(&next.refuted, "say otherwise"), (&early, "don't show that yet")] {
        let (named, others) = notes.split_at(notes.len().min(NAMED_NOTES));
        unnamed += others.len();
        if !named.is_empty() {
            let also = if said.is_empty() { "your notes say" } else { "they also say" };
            said.push(format!(
                "{also} that {}, but the rows {verdict}",
                words.facts(named, Mood::Is)
            ));
        }
    }
    let those = agreeing(next.wrong.len(), "that note is", "those notes are");
    said.push(match unnamed {
        0 => format!("{those} taken back"),
        _ => format!("{those} taken back, with {} more", number(unnamed)),
    });
    sentences(said)
}
