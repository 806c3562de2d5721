//! Numbers, lists and sentences.

use mastermind_core::listed;

/// The values of each key, in the order of first appearance.
pub(super) fn grouped<K: PartialEq, V>(pairs: impl Iterator<Item = (K, V)>) -> Vec<(K, Vec<V>)> {
    let mut groups: Vec<(K, Vec<V>)> = Vec::new();
    for (key, value) in pairs {
        match groups.iter_mut().find(|(other, _)| *other == key) {
            Some((_, values)) => values.push(value),
            None => groups.push((key, vec![value])),
        }
    }
    groups
}

/// Joins clauses, with a comma before the last "and" if one of them has a list of its own.
pub(super) fn clauses(mut said: Vec<String>) -> String {
    let has_list = said.iter().any(|clause| clause.contains(" and ") || clause.contains(" or "));
    match said.pop() {
        Some(last) if has_list && !said.is_empty() => format!("{}, and {last}", said.join(", ")),
        last => listed(said.into_iter().chain(last), "and"),
    }
}

pub(super) fn number(count: usize) -> String {
    let words = "no one two three four five six seven eight nine ten eleven twelve";
    words.split(' ').nth(count).map_or_else(|| count.to_string(), str::to_owned)
}

/// "no hole", "one hole", "two holes".
pub(super) fn some(count: usize, noun: &str) -> String {
    format!("{} {noun}{}", number(count), if count > 1 { "s" } else { "" })
}

/// "row 1", "rows 1 and 3".
pub(super) fn rows(rows: impl IntoIterator<Item = usize>) -> String {
    let numbers: Vec<usize> = rows.into_iter().map(|row| row + 1).collect();
    format!("row{} {}", if numbers.len() > 1 { "s" } else { "" }, listed(numbers, "and"))
}

/// The word for one thing, or for several.
pub(super) fn agreeing(count: usize, one: &'static str, several: &'static str) -> &'static str {
    if count == 1 { one } else { several }
}

/// Clauses as sentences.
pub(super) fn sentences(clauses: impl IntoIterator<Item = String>) -> String {
    let sentence = |clause: String| {
        let mut chars = clause.chars();
        let first: String = chars.next().into_iter().flat_map(char::to_uppercase).collect();
        format!("{first}{}.", chars.as_str())
    };
    clauses.into_iter().map(sentence).collect::<Vec<_>>().join(" ")
}
