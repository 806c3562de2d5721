//! Lines from a player, or from a pipe that may never end.

use std::io::{BufRead, ErrorKind, Read};

use anyhow::{Context, Result, ensure};
use rustyline::DefaultEditor;
use rustyline::error::ReadlineError;

/// A line may be long by mistake. Past this, the input is no game at all.
const MAX_LINE_BYTES: usize = 16 << 20;
const MAX_LINES: usize = 10_000;

/// A prompt with arrow keys and history. `None` is the end of input or Ctrl-C.
pub(crate) fn edit_line(editor: &mut DefaultEditor, prompt: &str) -> Result<Option<String>> {
    match editor.readline(prompt) {
        Ok(line) => {
            editor.add_history_entry(&line)?;
            Ok(Some(line))
        }
        Err(ReadlineError::Eof | ReadlineError::Interrupted) => Ok(None),
        Err(ReadlineError::Io(error)) if error.kind() == ErrorKind::InvalidData => {
            Ok(Some(char::REPLACEMENT_CHARACTER.into()))
        }
        Err(error) => Err(error).context("Can't read the terminal"),
    }
}

/// Reads line `number` of a stream. `None` is the end of input.
pub(crate) fn read_line(stream: &mut dyn BufRead, number: usize) -> Result<Option<String>> {
    let mut line = Vec::new();
    let mut limited = stream.take(MAX_LINE_BYTES as u64);
    let read = limited.read_until(b'\n', &mut line).context("Can't read the input")?;
    ensure!(read < MAX_LINE_BYTES, "A line of input can be at most {} MiB.", MAX_LINE_BYTES >> 20);
    ensure!(
        read == 0 || number <= MAX_LINES,
        "A game reads at most {MAX_LINES} lines of piped input."
    );
    Ok((read > 0).then(|| String::from_utf8_lossy(&line).into_owned()))
}

/// Splits a line into its first word, in lower case, and the rest.
pub(crate) fn first_word(line: &str) -> (String, &str) {
    let line = line.trim_start_matches('\u{feff}').trim();
    let (word, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
    (word.to_lowercase(), rest.trim_start())
}
