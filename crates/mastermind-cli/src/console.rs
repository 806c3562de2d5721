//! The three standard streams, and what is at their other ends.

use std::fmt::{self, Display};
use std::io::{self, BufRead, BufReader, BufWriter, IsTerminal, Write};

use anstream::{AutoStream, ColorChoice, StripStream};
use anyhow::Result;
use rustyline::DefaultEditor;

use crate::input::{edit_line, read_line};

/// Where the program reads and writes. `write!` on it goes to standard output.
pub struct Console<'a> {
    pub(crate) input: Box<dyn BufRead + 'a>,
    out: BufWriter<Box<dyn Write + 'a>>,
    err: Box<dyn Write + 'a>,
    /// Whether a person is typing the input.
    pub(crate) typed: bool,
    /// Whether the output goes to a terminal.
    pub(crate) watched: bool,
    pub(crate) color: bool,
    editor: Option<DefaultEditor>,
    lines_read: usize,
}

impl<'a> Console<'a> {
    /// The streams of this process.
    pub fn standard() -> Self {
        Self {
            input: Box::new(BufReader::new(io::stdin())),
            out: BufWriter::new(Box::new(anstream::stdout())),
            err: Box::new(anstream::stderr()),
            typed: io::stdin().is_terminal(),
            watched: io::stdout().is_terminal(),
            color: AutoStream::choice(&io::stdout()) != ColorChoice::Never,
            editor: None,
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
            color: false,
            editor: None,
            lines_read: 0,
        }
    }

    pub(crate) fn write_fmt(&mut self, text: fmt::Arguments<'_>) -> io::Result<()> {
        self.out.write_fmt(text).map_err(of_output)
    }

    pub(crate) fn flush(&mut self) -> io::Result<()> {
        self.out.flush().map_err(of_output)
    }

    /// Writes a line to standard error. If that fails, there is nowhere left to say so.
    pub(crate) fn warn(&mut self, message: impl Display) {
        let _ = self.out.flush();
        let _ = writeln!(self.err, "{message}");
    }

    /// The next line of input, or `None` when the player has left.
    pub(crate) fn ask(&mut self, prompt: &str) -> Result<Option<String>> {
        self.flush()?;
        if self.typed && self.watched {
            let editor = self.editor.take().map_or_else(DefaultEditor::new, Ok)?;
            return edit_line(self.editor.insert(editor), prompt);
        }
        if self.typed {
            write!(self.err, "{prompt}")?;
        }
        self.lines_read += 1;
        read_line(&mut self.input, self.lines_read)
    }
}

fn of_output(error: io::Error) -> io::Error {
    io::Error::new(error.kind(), format!("Can't write the output: {error}"))
}
