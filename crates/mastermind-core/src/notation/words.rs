//! A line as words, whatever program or keyboard wrote it.

/// No clue is longer than this, spaces aside. It bounds the work that one line can cause.
pub(super) const LONGEST_LINE: usize = 1000;

const EMOJI: [(char, &str); 9] = [
    ('🔴', "red"),
    ('🔵', "blue"),
    ('🟢', "green"),
    ('🟡', "yellow"),
    ('🟠', "orange"),
    ('🟣', "purple"),
    ('🟤', "brown"),
    ('⚫', "black"),
    ('⚪', "white"),
];

/// What sets a word apart from the one before, weakest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Gap {
    /// Nothing, or a hyphen.
    Tight,
    Space,
    /// Several spaces.
    Wide,
    /// The separator of a list or spreadsheet.
    Comma,
    /// A colon, bar, bracket or arrow.
    Bar,
    /// The `.` or `)` that can end a row's number.
    Dot,
}

/// A run of letters and digits, or one other sign.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Word {
    pub(super) text: String,
    pub(super) gap: Gap,
}

impl Word {
    pub(super) fn is(&self, choices: &[&str]) -> bool {
        choices.contains(&self.text.as_str())
    }

    pub(super) fn length(&self) -> usize {
        self.text.chars().count()
    }

    pub(super) fn is_number(&self) -> bool {
        self.text.bytes().all(|byte| byte.is_ascii_digit())
    }

    pub(super) fn is_sign(&self) -> bool {
        !self.text.starts_with(char::is_alphanumeric)
    }
}

pub(super) fn is_too_long(text: &str) -> bool {
    text.chars().filter(|&c| gap_of(c).is_none()).nth(LONGEST_LINE).is_some()
}

/// The line in lower case, without terminal colors, Markdown's bold and look-alike characters.
pub(super) fn plain(line: &str) -> String {
    let mut text = String::with_capacity(line.len());
    let mut chars = line.chars().peekable();
    while let Some(c) = chars.next() {
        match c {
            '\x1b' if chars.peek() == Some(&'[') => drop(chars.find(char::is_ascii_alphabetic)),
            '\u{feff}' | '\u{fe0e}' | '\u{fe0f}' | '\u{200b}'..='\u{200f}' => {}
            '！'..='～' => text.push(char::from((c as u32 - 0xfee0) as u8).to_ascii_lowercase()),
            '−' => text.push('-'),
            '—' => text.push('–'),
            '│' | '┃' | '║' => text.push('|'),
            '“' | '”' => text.push('"'),
            _ => match EMOJI.iter().find(|&&(emoji, _)| emoji == c) {
                Some((_, name)) => text.extend([" ", name, " "]),
                None => text.extend(c.to_lowercase()),
            },
        }
    }
    unbolded(text)
}

/// Stars that don't wrap a word stay, since some programs write pins with them.
fn unbolded(text: String) -> String {
    let parts: Vec<&str> = text.split("**").collect();
    let is_wrapped = |part: &&str| part.starts_with(char::is_alphanumeric) && *part == part.trim();
    if parts.len() % 2 == 1 && parts.iter().skip(1).step_by(2).all(is_wrapped) {
        parts.concat()
    } else {
        text
    }
}

fn gap_of(c: char) -> Option<Gap> {
    match c {
        '"' | '\'' | '‘' | '’' | '`' => Some(Gap::Tight),
        ',' | ';' | '/' | '\t' | '、' => Some(Gap::Comma),
        ':' | '|' | '=' | '>' | '[' | ']' | '(' | ')' | '{' | '}' => Some(Gap::Bar),
        '→' | '⇒' | '➔' | '➜' | '⟶' | '➡' => Some(Gap::Bar),
        _ => c.is_whitespace().then_some(Gap::Space),
    }
}

/// Splits [`plain`] text.
pub(super) fn split(text: &str) -> Vec<Word> {
    let mut words: Vec<Word> = Vec::new();
    let (mut gap, mut before) = (Gap::Tight, ' ');
    let mut chars = text.char_indices();
    while let Some((at, c)) = chars.next() {
        let rest = &text[at + c.len_utf8()..];
        let joins = before.is_alphanumeric() && rest.starts_with(char::is_alphanumeric);
        let separator = match c {
            '.' | ')' if before.is_ascii_digit() => Some(Gap::Dot),
            '-' | '–' if joins => Some(Gap::Tight),
            '-' | '–' if rest.starts_with('>') => Some(Gap::Bar),
            '-' if rest.starts_with("->") => chars.next().and(Some(Gap::Bar)),
            ' ' if gap == Gap::Space => Some(Gap::Wide),
            _ => gap_of(c),
        };
        match (separator, words.last_mut()) {
            (Some(separator), _) => gap = gap.max(separator),
            (None, Some(word)) if before.is_alphanumeric() && c.is_alphanumeric() => {
                word.text.push(c);
            }
            (None, _) => {
                words.push(Word { text: c.to_string(), gap });
                gap = Gap::Tight;
            }
        }
        before = c;
    }
    words
}

/// The words as a message quotes them.
pub(super) fn joined(words: &[Word]) -> String {
    let spaced = |word: &Word| match word.gap {
        Gap::Tight if word.is_sign() => "",
        Gap::Dot if word.is_number() => ".",
        _ => " ",
    };
    let text: String = words.iter().flat_map(|word| [spaced(word), &word.text]).collect();
    let lead = words.first().map_or(0, |first| spaced(first).len());
    text[lead..].to_owned()
}
