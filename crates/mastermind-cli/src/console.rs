//! The three standard streams, and what is at their other ends.

use std::collections::VecDeque;
use std::env;
use std::fmt::{self, Display};
use std::io::{self, BufRead, BufReader, BufWriter, IsTerminal, Write};

use anstream::{AutoStream, ColorChoice, StripStream};
use anyhow::Result;
use serde::Serialize;
use terminal_size::{Height, Width, terminal_size};
use textwrap::{Options, WordSplitter};

use crate::input::{self, Entry, Keyboard, read_line};

/// The size to assume of a terminal that doesn't tell, and the width that tables keep within.
pub(crate) const COLUMNS: usize = 80;
const ROWS: usize = 24;
/// A space at which no line breaks. It is printed as an ordinary one.
const GLUE: &str = "\u{a0}";

/// How many colors the output can show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Depth {
    Plain,
    Sixteen,
    Full,
}

/// Where the program reads and writes. `write!` on it goes to standard output as it is.
pub struct Console<'a> {
    pub(crate) input: Box<dyn BufRead + 'a>,
    out: BufWriter<Box<dyn Write + 'a>>,
    err: Box<dyn Write + 'a>,
    /// Whether a person is typing the input.
    pub(crate) typed: bool,
    /// Whether the output goes to a terminal.
    pub(crate) watched: bool,
    pub(crate) depth: Depth,
    /// This process's own terminal, if it has both input and output.
    keyboard: Option<Keyboard>,
    is_standard: bool,
    /// Lines that were pasted with an earlier one.
    waiting: VecDeque<String>,
    lines_read: usize,
}

impl<'a> Console<'a> {
    /// The streams of this process.
    pub fn standard() -> Self {
        let (typed, watched) = (io::stdin().is_terminal(), io::stdout().is_terminal());
        let has_few = env::var("TERM").is_ok_and(|term| !has_many_colors(&term));
        Self {
            input: Box::new(BufReader::new(io::stdin())),
            out: BufWriter::new(Box::new(anstream::stdout())),
            err: Box::new(anstream::stderr()),
            typed,
            watched,
            depth: match AutoStream::choice(&io::stdout()) {
                ColorChoice::Never => Depth::Plain,
                _ if has_few && env::var_os("COLORTERM").is_none() => Depth::Sixteen,
                _ => Depth::Full,
            },
            keyboard: (typed && watched).then(Keyboard::default),
            is_standard: true,
            waiting: VecDeque::new(),
            lines_read: 0,
        }
    }

    /// Streams that are no terminal, and get plain text.
    pub fn piped(input: impl BufRead + 'a, out: &'a mut Vec<u8>, err: &'a mut Vec<u8>) -> Self {
        Self {
            input: Box::new(input),
            out: BufWriter::new(Box::new(StripStream::new(out))),
            err: Box::new(StripStream::new(err)),
            typed: false,
            watched: false,
            depth: Depth::Plain,
            keyboard: None,
            is_standard: false,
            waiting: VecDeque::new(),
            lines_read: 0,
        }
    }

    /// Treats the streams as a person at a plain terminal of 80 by 24. Prompts go to `err`.
    pub fn with_person(self) -> Self {
        Self { typed: true, watched: true, ..self }
    }

    pub(crate) fn write_fmt(&mut self, text: fmt::Arguments<'_>) -> io::Result<()> {
        self.out.write_fmt(text).map_err(of_output)
    }

    pub(crate) fn flush(&mut self) -> io::Result<()> {
        self.out.flush().map_err(of_output)
    }

    /// Prints lines of prose. On a terminal they break between words; elsewhere they stay whole.
    pub(crate) fn say(&mut self, text: impl Display) -> io::Result<()> {
        let text = self.fit(text, self.watched);
        writeln!(self, "{text}")
    }

    /// Prints a line of JSON.
    pub(crate) fn json(&mut self, value: &impl Serialize) -> io::Result<()> {
        serde_json::to_writer(&mut self.out, value).map_err(|error| of_output(error.into()))?;
        writeln!(self)
    }

    /// Writes a line to standard error. If that fails, there is nowhere left to say so.
    pub(crate) fn warn(&mut self, message: impl Display) {
        let _ = self.out.flush();
        let message = self.fit(message, self.is_standard && io::stderr().is_terminal());
        let _ = writeln!(self.err, "{message}");
    }

    /// The terminal's columns and rows.
    pub(crate) fn size(&self) -> (usize, usize) {
        match self.is_standard.then(terminal_size).flatten() {
            Some((Width(columns), Height(rows))) => (columns.into(), rows.into()),
            None => (COLUMNS, ROWS),
        }
    }

    /// How many of the terminal's rows a text takes.
    pub(crate) fn height_of(&self, text: &str) -> usize {
        self.fit(text, true).lines().count()
    }

    /// The next line of input, or `None` when the player has left. Pasted lines come one by one.
    pub(crate) fn ask(&mut self, prompt: &str) -> Result<Option<String>> {
        if let Some(line) = self.waiting.pop_front() {
            if self.typed && self.watched {
                writeln!(self, "{prompt}{}", line.replace(char::is_control, " "))?;
            }
            return Ok(Some(line));
        }
        let Entry::Text(text) = self.ask_whole(prompt)? else { return Ok(None) };
        self.waiting.extend(text.lines().filter(|line| !line.trim().is_empty()).map(str::to_owned));
        Ok(Some(self.waiting.pop_front().unwrap_or_default()))
    }

    /// Keeps a line for the next prompt.
    pub(crate) fn put_back(&mut self, line: String) {
        self.waiting.push_front(line);
    }

    /// The next line of input, or all lines that were pasted together.
    pub(crate) fn ask_whole(&mut self, prompt: &str) -> Result<Entry> {
        self.flush()?;
        if let Some(keyboard) = &mut self.keyboard {
            return keyboard.read(prompt);
        }
        if self.typed {
            write!(self.err, "{prompt}")?;
        }
        self.lines_read += 1;
        read_line(&mut self.input, self.lines_read)
    }

    /// Whether the player answers yes. Just Enter is no.
    pub(crate) fn confirm(&mut self, question: &str) -> Result<bool> {
        let answer = self.ask(&format!("{question} [y/N] "))?.unwrap_or_default();
        Ok(matches!(answer.trim().to_lowercase().as_str(), "y" | "yes"))
    }

    /// Sets what is said if Ctrl-C ends the program anywhere but in the line editor.
    pub(crate) fn on_interrupt(&self, last_words: Option<String>) {
        if self.is_standard && self.typed {
            input::on_interrupt(last_words.map(|words| self.fit(words, self.watched)));
        }
    }

    fn fit(&self, text: impl Display, is_terminal: bool) -> String {
        if is_terminal {
            wrapped(&text.to_string(), self.size().0)
        } else {
            unglued(&text.to_string())
        }
    }
}

/// Only terminals that say so have more than 16 colors.
fn has_many_colors(term: &str) -> bool {
    ["256", "direct", "kitty", "alacritty", "foot", "wezterm", "ghostty"]
        .iter()
        .any(|sign| term.contains(sign))
}

/// Text that stays on one line.
pub(crate) fn glued(text: impl Display) -> String {
    text.to_string().replace(' ', GLUE)
}

/// A call of this program, to copy.
pub(crate) fn command(arguments: impl Display) -> String {
    glued(format_args!("mastermind {arguments}"))
}

fn unglued(text: &str) -> String {
    text.replace(GLUE, " ")
}

/// Breaks lines between words. Each keeps its indent, and a numbered one hangs under its text.
pub(crate) fn wrapped(text: &str, width: usize) -> String {
    let wrap = |line: &str| {
        let body = line.trim_start();
        let number = body.split_once(". ").filter(|(number, _)| number.parse::<u16>().is_ok());
        let indent = line.len() - number.map_or(body, |(_, text)| text).len();
        let indent = " ".repeat(indent);
        let options = Options::new(width).subsequent_indent(&indent).break_words(false);
        textwrap::fill(line, options.word_splitter(WordSplitter::NoHyphenation))
    };
    unglued(&text.split('\n').map(wrap).collect::<Vec<_>>().join("\n"))
}

fn of_output(error: io::Error) -> io::Error {
    io::Error::new(error.kind(), format!("Can't write the output: {error}"))
}
