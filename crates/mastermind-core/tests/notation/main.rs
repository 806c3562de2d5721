//! What people type and save.

mod files;
mod palettes;
mod properties;
mod typed;

use mastermind_core::{ClueFile, ClueFileError, Palette, Preset, RuleSettings};

fn said<T: ToString, E: ToString>(result: Result<T, E>) -> String {
    result.map_or_else(|error| error.to_string(), |value| value.to_string())
}

/// Reads a file with options as the command line has them.
fn read(options: &str, text: &str) -> Result<ClueFile, ClueFileError> {
    let (mut settings, mut palette) = (RuleSettings::default(), Palette::default());
    let mut words = options.split_whitespace();
    while let Some(option) = words.next() {
        let mut value = || words.next().unwrap();
        match option {
            "--pegs" => settings.pegs = value().parse().ok(),
            "--colors" => settings.colors = value().parse().ok(),
            "--no-repeats" => settings.repeats = Some(false),
            "--palette" => palette = value().parse().unwrap(),
            "--preset" => {
                let name = value();
                settings.preset = Preset::ALL.into_iter().find(|preset| preset.name() == name);
            }
            _ => panic!("{option} is no option"),
        }
    }
    ClueFile::parse(text, settings, &palette)
}

/// The clues of a file as "1122 0 2/3456 0 1", or the refusal.
fn clues(options: &str, text: &str) -> String {
    let written = |file: ClueFile| -> Vec<String> {
        file.position.clues().iter().map(ToString::to_string).collect()
    };
    said(read(options, text).map(|file| written(file).join("/")))
}
