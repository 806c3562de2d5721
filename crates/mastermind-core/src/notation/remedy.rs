//! The options with which a refused file would be read. They are only named, never applied.

use super::clue_file::Source;
use super::code::Colors;
use super::errors::{ClueFileError, LineProblem};
use super::row::Row;
use super::title;
use crate::{Palette, RuleSettings, Rules};

/// A few rows rarely show every color, so no range is offered that is shorter than the usual box.
const USUAL_COLORS: usize = 6;

/// Each option that is tried reads the file again, and a refusal has to be quick.
const MOST_WORDS: usize = 10_000;

#[derive(Clone)]
struct Options {
    settings: RuleSettings,
    palette: Palette,
}

/// Names the options that make the whole file fit, or failing that its faulty line.
pub(super) fn add(
    error: ClueFileError,
    source: &Source<'_>,
    settings: RuleSettings,
    palette: &Palette,
) -> ClueFileError {
    let ClueFileError::Line { line, problem, .. } = error else { return error };
    let given = Options { settings, palette: palette.clone() };
    let rules = settings.with_palette(palette).ok().and_then(|all| all.rules().ok());
    let rules = rules.unwrap_or_default();
    let words = source.lines.iter().find(|at| at.number == line).map_or(&[][..], |at| &at.words);
    let is_row = |Options { settings, palette }: &Options| {
        let rules = settings.with_palette(palette).ok().and_then(|all| all.rules().ok());
        rules.is_some_and(|rules| Row::read(words, &Colors::new(palette, rules), false).is_ok())
    };
    let fits = |options: &Options, whole: bool| match source
        .read(options.settings, &options.palette)
    {
        Ok((_, lines)) => lines.contains(&line),
        Err(ClueFileError::Line { line: other, .. }) => !whole && other > line && is_row(options),
        Err(_) => false,
    };
    let is_worth_trying =
        source.lines.iter().map(|line| line.words.len()).sum::<usize>() <= MOST_WORDS;
    let found = match *problem {
        LineProblem::TitleRules => {
            let stated = title::other_rules(words, rules);
            let colors = stated.colors.or(settings.colors);
            let repeats = stated.repeats.or(settings.repeats);
            vec![Options {
                settings: RuleSettings { colors, repeats, ..settings },
                ..given.clone()
            }]
        }
        LineProblem::Clue(_) if is_worth_trying => [true, false]
            .into_iter()
            .flat_map(|whole| peg_counts(rules).map(move |pegs| (whole, pegs)))
            .map(|(whole, pegs)| {
                let families = families(&given, rules, pegs).into_iter();
                let first_fit = |family: Vec<Options>| family.into_iter().find(|o| fits(o, whole));
                let mut found: Vec<Options> = families.filter_map(first_fit).collect();
                // Where the number of pegs alone does it, other colors are beside the point.
                if found
                    .first()
                    .is_some_and(|o| o.palette == *palette && o.settings.colors == settings.colors)
                {
                    found.truncate(1);
                }
                found
            })
            .find(|found| !found.is_empty())
            .unwrap_or_default(),
        _ => Vec::new(),
    };
    let remedies = found.iter().map(|options| options.changes_from(&given)).collect();
    ClueFileError::Line { line, problem, remedies }
}

/// The game's own number of pegs as `None`, then the others.
fn peg_counts(rules: Rules) -> impl Iterator<Item = Option<usize>> {
    [None].into_iter().chain(Rules::PEGS.filter(move |&pegs| pegs != rules.pegs()).map(Some))
}

/// Kinds of change, each from the smallest to the largest.
fn families(given: &Options, rules: Rules, pegs: Option<usize>) -> Vec<Vec<Options>> {
    let settings = RuleSettings { pegs: pegs.or(given.settings.pegs), ..given.settings };
    let most = *Rules::COLORS.end();
    let is_stated = settings.colors.is_some() || settings.preset.is_some();
    let least = if is_stated { rules.colors().len() } else { USUAL_COLORS };
    let with = |palette: Palette| {
        let colors = settings.colors.and(palette.color_count());
        Options { settings: RuleSettings { colors, ..settings }, palette }
    };
    let ranges = |first: u8, most: usize| {
        let range =
            |count| format!("{}-{}", char::from(first), char::from(first + count as u8 - 1));
        (least..=most).filter_map(|count| range(count).parse().ok()).map(with).collect()
    };
    let more_colors = (rules.colors().len() + 1..=most).map(|colors| Options {
        settings: RuleSettings { colors: Some(colors), ..settings },
        palette: Palette::default(),
    });
    vec![
        vec![Options { settings, palette: given.palette.clone() }],
        ranges(b'0', most - 1),
        more_colors.filter(|_| given.palette.color_count().is_none()).collect(),
        ranges(b'A', most),
        vec![with(Palette::six_color_box())],
    ]
}

impl Options {
    fn changes_from(&self, given: &Self) -> String {
        let (new, old) = (self.settings, given.settings);
        let pegs = new.pegs.filter(|_| new.pegs != old.pegs).map(|n| format!("--pegs {n}"));
        let colors =
            new.colors.filter(|_| new.colors != old.colors).map(|n| format!("--colors {n}"));
        let repeats = (new.repeats != old.repeats).then(|| "--no-repeats".to_owned());
        let palette =
            (self.palette != given.palette).then(|| format!("--palette {}", self.palette));
        [pegs, colors, repeats, palette].into_iter().flatten().collect::<Vec<_>>().join(" ")
    }
}
