//! The line `rules: pegs=4 colors=6 turns=10 repeats=yes hard=yes palette=A-F`.

use super::errors::LineProblem;
use super::words::{self, Word};
use crate::{Excerpt, Palette, RuleSettings, Rules};

const KEYS: [&str; 6] = ["pegs", "colors", "colours", "turns", "repeats", "hard"];

pub(super) fn is_rules_line(words: &[Word]) -> bool {
    words.first().is_some_and(|word| word.text == "rules")
}

/// Adds what the line says to what the caller asked for, which it may not contradict.
pub(super) fn apply(
    line: &str,
    settings: &mut RuleSettings,
    palette: &mut Palette,
) -> Result<(), LineProblem> {
    /// Sets a field, and tells whether that agrees with what it or the preset said before.
    fn set<T: Copy + Eq>(field: &mut Option<T>, preset: Option<T>, value: T) -> bool {
        field.replace(value).or(preset).is_none_or(|before| before == value)
    }

    let (others, listed) = take_palette(line);
    let preset = settings.preset.map(|preset| preset.rules());
    let preset_colors = preset.map(|rules| rules.colors().len());
    let words = words::split(&words::plain(&others));
    for pair in words.get(1..).unwrap_or_default().chunks(2) {
        let (name, value) = (&*pair[0].text, pair.get(1).map_or("", |word| &word.text));
        let is_yes = ["no", "yes"].iter().position(|&word| word == value).map(|place| place == 1);
        let agrees = match (name, value.parse(), is_yes) {
            ("pegs", Ok(pegs), _) => set(&mut settings.pegs, preset.map(Rules::pegs), pegs),
            ("colors" | "colours", Ok(colors), _) => {
                set(&mut settings.colors, preset_colors, colors)
            }
            ("turns", Ok(turns), _) => set(&mut settings.turns, None, turns),
            ("repeats", _, Some(yes)) => {
                set(&mut settings.repeats, preset.map(Rules::repeats), yes)
            }
            ("hard", _, Some(yes)) => set(&mut settings.hard, None, yes),
            _ => return Err(LineProblem::UnknownRule(Excerpt::new(&format!("{name}={value}")))),
        };
        if !agrees {
            return Err(LineProblem::Contradiction(format!("{name}={value}")));
        }
    }
    if let Some(listed) = listed {
        let own: Palette = listed.parse()?;
        let defies_preset = settings.colors.is_none()
            && preset_colors.zip(own.color_count()).is_some_and(|(one, other)| one != other);
        if defies_preset || (palette.color_count().is_some() && own != *palette) {
            return Err(LineProblem::Contradiction(format!("palette={own}")));
        }
        *settings = settings.with_palette(&own)?;
        *palette = own;
    }
    Ok(())
}

/// The line without its palette, and the palette, whose commas and letter case matter.
fn take_palette(line: &str) -> (String, Option<&str>) {
    let lower = line.to_ascii_lowercase();
    let Some(start) = lower.find("palette") else { return (line.to_owned(), None) };
    let from = start + "palette".len();
    let starts_key = |&at: &usize| {
        let is_assigned = |rest: &str| rest.trim_start().starts_with(['=', ':']);
        lower[..at].ends_with([' ', '\t', ',', ';'])
            && KEYS.iter().any(|key| lower[at..].strip_prefix(key).is_some_and(is_assigned))
    };
    let mut places = (from..line.len()).filter(|&at| line.is_char_boundary(at));
    let end = places.find(starts_key).unwrap_or(line.len());
    let listed = line[from..end].trim_matches(|c: char| c.is_whitespace() || "=:,;\"'".contains(c));
    (format!("{} {}", &line[..start], &line[end..]), Some(listed))
}
