//! Lines from a player, or from a pipe that may never end.

use std::io::{self, BufRead, ErrorKind, Read, Write};
use std::process;
use std::sync::{Mutex, Once, PoisonError};

use anyhow::{Context, Result, ensure};
use rustyline::error::ReadlineError;
use rustyline::{Config, DefaultEditor};

/// A line may be long by mistake. Past this, the input is no game at all.
const MAX_LINE_BYTES: usize = 16 << 20;
const MAX_LINES: usize = 10_000;
/// An arrow key is Esc and more, all at once. After this many milliseconds, it was only Esc.
const ESCAPE_MS: u16 = 20;

/// What a prompt gets.
pub(crate) enum Entry {
    Text(String),
    /// The end of the input, or Ctrl-D.
    End,
    /// Ctrl-C.
    Interrupt,
}

/// Prompts with arrow keys and history.
#[derive(Default)]
pub(crate) struct Keyboard {
    editor: Option<DefaultEditor>,
}

impl Keyboard {
    pub(crate) fn read(&mut self, prompt: &str) -> Result<Entry> {
        let config =
            Config::builder().keyseq_timeout(Some(ESCAPE_MS)).auto_add_history(true).build();
        let editor = self.editor.take().map_or_else(|| DefaultEditor::with_config(config), Ok)?;
        match self.editor.insert(editor).readline(prompt) {
            Ok(text) => Ok(Entry::Text(text)),
            Err(ReadlineError::Eof) => Ok(Entry::End),
            Err(ReadlineError::Interrupted) => Ok(Entry::Interrupt),
            Err(ReadlineError::Io(error)) if error.kind() == ErrorKind::InvalidData => {
                Ok(Entry::Text(char::REPLACEMENT_CHARACTER.into()))
            }
            Err(error) => Err(error).context("Can't read the terminal"),
        }
    }
}

/// Makes Ctrl-C leave a game as it does in the line editor: with these words, and status 0.
pub(crate) fn on_interrupt(last_words: Option<String>) {
    static LAST_WORDS: Mutex<Option<String>> = Mutex::new(None);
    static HANDLER: Once = Once::new();
    let words = || LAST_WORDS.lock().unwrap_or_else(PoisonError::into_inner);
    *words() = last_words;
    HANDLER.call_once(|| {
        // Without a handler, Ctrl-C still ends the program, and every move is saved.
        let _ = ctrlc::set_handler(move || {
            let _ = writeln!(io::stdout(), "\n{}", words().as_deref().unwrap_or_default());
            process::exit(0);
        });
    });
}

/// Reads line `number` of a stream.
pub(crate) fn read_line(stream: &mut dyn BufRead, number: usize) -> Result<Entry> {
    let mut line = Vec::new();
    let mut limited = stream.take((MAX_LINE_BYTES + "\r\n".len()) as u64);
    if limited.read_until(b'\n', &mut line).context("Can't read the input")? == 0 {
        return Ok(Entry::End);
    }
    let line =
        line.strip_suffix(b"\n").map_or(&line[..], |line| line.strip_suffix(b"\r").unwrap_or(line));
    ensure!(
        line.len() <= MAX_LINE_BYTES,
        "A line of input can be at most {} MiB.",
        MAX_LINE_BYTES >> 20
    );
    ensure!(number <= MAX_LINES, "A game reads at most {MAX_LINES} lines of piped input.");
    Ok(Entry::Text(String::from_utf8_lossy(line).into_owned()))
}

/// Splits a line into its first word, in lower case, and the rest.
pub(crate) fn first_word(line: &str) -> (String, &str) {
    let line = line.trim_start_matches('\u{feff}').trim();
    let (word, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
    (word.to_lowercase(), rest.trim_start())
}
