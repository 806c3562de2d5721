//! Small pieces of English for messages.

use std::fmt;

/// A short quotation of what someone typed, safe to print: control characters are escaped.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Excerpt(String);

impl Excerpt {
    const MAX_CHARS: usize = 24;

    /// Quotes the start of `text`.
    pub fn new(text: &str) -> Self {
        let mut chars = text.chars();
        let mut quoted: String =
            chars.by_ref().take(Self::MAX_CHARS).flat_map(char::escape_debug).collect();
        if chars.next().is_some() {
            quoted.push_str("...");
        }
        Self(quoted)
    }
}

impl fmt::Display for Excerpt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "\"{}\"", self.0)
    }
}

/// A number with its thousands set apart: "4,096".
pub fn grouped(number: usize) -> String {
    match number {
        ..1000 => number.to_string(),
        _ => format!("{},{:03}", grouped(number / 1000), number % 1000),
    }
}

/// A count with its noun: "1 peg", "4,096 codes", "2 guesses".
pub fn counted(count: usize, noun: &str) -> String {
    match count {
        1 => format!("1 {noun}"),
        _ if noun.ends_with('s') => format!("{} {noun}es", grouped(count)),
        _ => format!("{} {noun}s", grouped(count)),
    }
}

/// Items as a sentence lists them: "a, b or c" for the conjunction "or".
pub fn listed(items: impl IntoIterator<Item: ToString>, conjunction: &str) -> String {
    let mut items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match items.pop() {
        Some(last) if !items.is_empty() => format!("{} {conjunction} {last}", items.join(", ")),
        last => last.unwrap_or_default(),
    }
}
