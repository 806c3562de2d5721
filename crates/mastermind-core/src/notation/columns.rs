//! Column names, which say where a row's code is and which of its two numbers comes first.

use super::code::Colors;
use super::marks::FILLERS;
use super::table::{self, NOTATIONS, Side, UNPLACED};
use super::words::{self, Gap, Word};

const COUNTERS: [&str; 12] =
    ["#", "n", "no", "nr", "num", "number", "turn", "row", "round", "move", "try", "attempt"];
const CODES: [&str; 11] = [
    "guess",
    "guesses",
    "code",
    "combination",
    "combo",
    "pattern",
    "sequence",
    "peg",
    "hole",
    "slot",
    "color",
];
const REPLIES: [&str; 11] = [
    "pins", "feedback", "result", "score", "response", "reply", "answer", "clue", "hint", "marks",
    "keys",
];
/// These count something, but don't say whether it is in place.
const VAGUE: [&str; 9] = [
    "wrong",
    "incorrect",
    "colors",
    "colours",
    "present",
    "place",
    "position",
    "positions",
    "digits",
];
/// These count both kinds of pins together.
const TOTALS: [&str; 5] = ["total", "matches", "common", "sum", "shared"];
const ASIDES: [&str; 14] = [
    "format",
    "columns",
    "order",
    "of",
    "count",
    "only",
    "date",
    "time",
    "game",
    "name",
    "note",
    "notes",
    "left",
    "remaining",
];

const AFFIXES: [&str; 8] = ["n", "nb", "num", "count", "peg", "pegs", "pin", "pins"];

/// The meaning of two bare numbers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Order {
    #[default]
    BlackFirst,
    WhiteFirst,
    Unclear,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Name {
    Counter,
    Code,
    Reply,
    Label(&'static str),
    Vague,
    Total,
    Aside,
    Unknown,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Column {
    Counter,
    Code,
    Pins,
    Other,
}

/// A line of column names.
#[derive(Clone, Debug, Default)]
pub(super) struct Columns {
    pub(super) order: Order,
    /// The place in the table of the notation that the names are from.
    pub(super) notation: Option<usize>,
    /// Whether the line can be nothing but column names.
    pub(super) is_certain: bool,
    /// Whether every word is one that names a column.
    is_plain: bool,
    /// Whether one column, such as "Feedback", has all pins.
    has_reply: bool,
    delimiter: Option<char>,
    columns: Vec<Column>,
}

impl Columns {
    /// Reads a line that may name columns. One that could be a clue in other colors doesn't.
    pub(super) fn read(line: &str, colors: &Colors) -> Option<Self> {
        let delimiter = ['|', '\t', ';', ','].into_iter().find(|&c| cells(line, Some(c)).len() > 2);
        let words = words::split(line);
        // "a,b,c,d" has a column for each peg.
        let letters = words.iter().zip('a'..).take_while(|(word, c)| word.text == c.to_string());
        let lettered = delimiter.is_some() && letters.count() >= colors.rules().pegs();
        let words = &words[if lettered { colors.rules().pegs() } else { 0 }..];

        let all = names(words);
        let has = |name| all.contains(&name);
        let is_headed = has(Name::Counter) || has(Name::Code);
        let pins = pin_names(&all, is_headed)?;
        if pins.len() < 2 && !(is_headed && (!pins.is_empty() || has(Name::Reply))) {
            return None;
        }
        // "Peg 1" and "well placed" are known only as pairs.
        let is_pair =
            |at: usize| words.get(at..at + 2).is_some_and(|two| pair(&two[0], &two[1]).is_some());
        let is_paired = |at: usize| is_pair(at) || (at > 0 && is_pair(at - 1));
        let is_unknown = |&at: &usize| name(&words[at]) == Name::Unknown && !is_paired(at);
        let unknown: Vec<&Word> =
            (0..words.len()).filter(is_unknown).map(|at| &words[at]).collect();
        let are_letters = !has(Name::Reply) && pins.iter().all(|&name| is_letter(name));
        let is_table = is_headed && delimiter.is_some() && !are_letters;
        let could_be_code = |word: &&Word| {
            let (length, pegs) = (word.length(), colors.rules().pegs());
            word.is_number()
                || (length > 2 && colors.is_color(&word.text))
                || (!is_table
                    && (length == 1 || length == pegs || (are_letters && length <= pegs + 1)))
        };
        if unknown.iter().any(could_be_code) || (unknown.len() > 2 && !is_table) {
            return None;
        }
        let columns: Vec<Column> = cells(line, delimiter).into_iter().map(column).collect();
        let (order, notation) = order(&pins, columns.last() == Some(&Column::Pins));
        let is_certain = !lettered && (unknown.is_empty() || notation.is_some());
        Some(Self {
            order,
            notation,
            is_certain,
            is_plain: unknown.is_empty(),
            has_reply: has(Name::Reply),
            delimiter,
            columns,
        })
    }

    /// Whether it names both kinds of pins and a column for the code, as a comment rarely would.
    pub(super) fn is_unmistakable(&self) -> bool {
        self.is_plain
            && self.notation.is_some()
            && self.order != Order::Unclear
            && self.columns.iter().any(|column| matches!(column, Column::Code | Column::Counter))
    }

    /// The same names, if their `#` may start a comment rather than head a column.
    pub(super) fn commented(mut self) -> Self {
        if self.delimiter.is_none() || !self.columns.contains(&Column::Code) {
            self.columns.clear();
        }
        self
    }

    /// Whether a column of row numbers comes before the code's.
    pub(super) fn is_numbered(&self) -> bool {
        self.columns.first() == Some(&Column::Counter) && self.columns.contains(&Column::Code)
    }

    /// Whether there is nothing but a code and then its pins.
    pub(super) fn is_bare(&self) -> bool {
        self.columns == [Column::Code, Column::Pins, Column::Pins]
    }

    /// A row of the table with only its number, code and pins, in that order.
    pub(super) fn pick(&self, line: &str) -> Option<String> {
        let cells = cells(line, self.delimiter);
        let under = |wanted| -> Vec<&str> {
            let named = cells.iter().zip(&self.columns).filter(|&(_, &column)| column == wanted);
            named.map(|(cell, _)| cell.trim_matches([' ', '"'])).collect()
        };
        let (counters, code, mut pins) =
            (under(Column::Counter), under(Column::Code), under(Column::Pins));
        let has_both = pins.len() == 2 && self.notation.is_some();
        let is_whole = self.delimiter.is_some()
            && pins.len() == 1
            && self.order == Order::BlackFirst
            && self.has_reply;
        if cells.len() != self.columns.len() || code.is_empty() || !(has_both || is_whole) {
            return None;
        }
        if has_both && pins.iter().all(|cell| count(cell).is_some()) {
            pins = pins.into_iter().filter_map(count).collect();
        }
        let code: Vec<&str> = code.into_iter().map(whole).collect();
        let number = counters.iter().find_map(|cell| whole(cell).parse::<u16>().ok());
        let number = number.map(|number| format!("{number}. ")).unwrap_or_default();
        Some(format!("{number}{}: {}", code.join(" "), pins.join(" ")))
    }
}

/// A data frame may write a whole number as `2.0`.
fn whole(cell: &str) -> &str {
    cell.strip_suffix(".0").filter(|digits| digits.parse::<u32>().is_ok()).unwrap_or(cell)
}

/// The number in a cell of pins. A dash is zero, but an empty cell may have been forgotten.
fn count(cell: &str) -> Option<&str> {
    let count = if matches!(cell, "-" | "–") { "0" } else { whole(cell) };
    count.parse::<u8>().is_ok().then_some(count)
}

/// What a title says of the order: naming white before black leaves two numbers in doubt.
pub(super) fn order_in_title(words: &[Word]) -> Order {
    let is_word = |name: &Name| matches!(name, Name::Label(label) if label.len() > 3);
    let labels: Vec<Name> = names(words).into_iter().filter(is_word).collect();
    let sides: Vec<Side> = labels.into_iter().filter_map(side).collect();
    let white_first = sides.first() == Some(&Side::Wrong) && sides.contains(&Side::Right);
    if white_first { Order::Unclear } else { Order::BlackFirst }
}

/// Splits at the delimiter, or else at spaces, but not within quotes or brackets.
fn cells(line: &str, delimiter: Option<char>) -> Vec<&str> {
    let Some(delimiter) = delimiter else { return line.split_whitespace().collect() };
    let line = if delimiter == '|' { line.trim().trim_matches('|') } else { line };
    let (mut quoted, mut depth) = (false, 0);
    let splits = move |c| {
        match c {
            '"' => quoted = !quoted,
            '(' | '[' => depth += 1,
            ')' | ']' if depth > 0 => depth -= 1,
            _ => {}
        }
        c == delimiter && !quoted && depth == 0
    };
    line.split(splits).collect()
}

fn column(cell: &str) -> Column {
    let names = names(&words::split(cell));
    let has = |name| names.contains(&name);
    if has(Name::Reply) || names.iter().any(|&name| is_pin_name(name)) {
        Column::Pins
    } else if has(Name::Counter) {
        Column::Counter
    } else if has(Name::Code) && !has(Name::Aside) {
        Column::Code
    } else {
        Column::Other
    }
}

fn name(word: &Word) -> Name {
    let stem = word.text.trim_end_matches(|c: char| c.is_ascii_digit());
    // As in "numWhite" or "whitePegs".
    let bare =
        AFFIXES.iter().flat_map(|&it| [word.text.strip_prefix(it), word.text.strip_suffix(it)]);
    let labeled =
        bare.flatten().filter(|bare| bare.len() > 2).find_map(|bare| table::phrase(&[bare]));
    match table::phrase(&[&word.text]).or(labeled) {
        _ if word.is(&["-", "–", ".", "_", "·"]) => Name::Aside,
        Some(label) => Name::Label(label),
        None if word.is(&COUNTERS) => Name::Counter,
        None if CODES.contains(&stem) => Name::Code,
        None if stem != word.text && matches!(stem, "p" | "c" | "pos") => Name::Code,
        None if word.is(&REPLIES) => Name::Reply,
        None if word.is(&VAGUE) => Name::Vague,
        None if word.is(&TOTALS) => Name::Total,
        None if word.is(&ASIDES) || word.is(&FILLERS) => Name::Aside,
        None => Name::Unknown,
    }
}

/// The names in a line or cell, of which some take two words.
fn names(words: &[Word]) -> Vec<Name> {
    let has_plus = words.iter().any(|word| word.text == "+");
    let words: Vec<Word> = words.iter().filter(|word| word.text != "_").cloned().collect();
    let mut names = Vec::new();
    let mut rest = &words[..];
    while let [first, after @ ..] = rest {
        let pair = after.first().and_then(|second| pair(first, second));
        let single = if first.text == "-" && has_plus { Name::Label("-") } else { name(first) };
        names.push(pair.unwrap_or(single));
        rest = &after[usize::from(pair.is_some())..];
    }
    names
}

/// The name that two words make together.
fn pair(first: &Word, second: &Word) -> Option<Name> {
    let is_peg = first.is(&["peg", "hole", "slot", "color", "position"]);
    let is_thing =
        second.text.starts_with("colo") || second.is(&["number", "numbers", "digit", "digits"]);
    match name(first) {
        _ if second.gap > Gap::Space => None,
        _ if is_peg && second.is_number() && second.length() == 1 => Some(Name::Code),
        Name::Label(UNPLACED) if is_thing => Some(Name::Vague),
        _ => table::phrase(&[&first.text, &second.text]).map(Name::Label),
    }
}

fn is_pin_name(name: Name) -> bool {
    matches!(name, Name::Label(_) | Name::Vague | Name::Total)
}

/// The side that a name has in the first notation that knows it.
fn side(name: Name) -> Option<Side> {
    let Name::Label(label) = name else { return None };
    NOTATIONS.iter().find_map(|notation| notation.side(label))
}

fn is_letter(name: Name) -> bool {
    matches!(name, Name::Label(label) if label.len() == 1)
}

/// The names of the columns of pins, unless there are so many that they may be pegs.
fn pin_names(all: &[Name], is_headed: bool) -> Option<Vec<Name>> {
    let mut pins: Vec<Name> = all.iter().copied().filter(|&name| is_pin_name(name)).collect();
    if pins.len() > 2 && is_headed {
        // In "right color, wrong place" the place says it all, and "black (B)" is one name.
        if pins.iter().filter(|&&name| name != Name::Vague).count() >= 2 {
            pins.retain(|&name| name != Name::Vague);
        }
        if let [first, second, third, fourth] = pins[..]
            && [(first, second), (third, fourth)].iter().all(|&(a, b)| a != b && side(a) == side(b))
            && !pins.iter().all(|&name| is_letter(name))
        {
            pins = vec![first, third];
        }
    }
    let may_be_pegs = pins.len() > 2 && pins.iter().all(|name| matches!(name, Name::Label(_)));
    (!may_be_pegs).then_some(pins)
}

fn order(pins: &[Name], last_is_named: bool) -> (Order, Option<usize>) {
    if let [Name::Label(first), Name::Label(second)] = *pins {
        let sides = NOTATIONS.iter().map(|notation| (notation.side(first), notation.side(second)));
        for (place, sides) in sides.enumerate() {
            match sides {
                (Some(Side::Right), Some(Side::Wrong)) => return (Order::BlackFirst, Some(place)),
                (Some(Side::Wrong), Some(Side::Right)) => return (Order::WhiteFirst, Some(place)),
                _ => {}
            }
        }
    }
    let sides: Vec<Option<Side>> = pins.iter().map(|&name| side(name)).collect();
    let order = match sides[..] {
        _ if pins.contains(&Name::Total) => Order::Unclear,
        [] | [Some(Side::Right), Some(Side::Wrong) | None] => Order::BlackFirst,
        [Some(Side::Wrong), Some(Side::Right)] => Order::WhiteFirst,
        [Some(Side::Right)] if !last_is_named => Order::BlackFirst,
        [Some(Side::Wrong)] if last_is_named => Order::BlackFirst,
        _ => Order::Unclear,
    };
    (order, None)
}
