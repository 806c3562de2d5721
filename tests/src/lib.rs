//! Tests that cross crates are in `tests/`. This library holds the cases that they share with the
//! benchmark.

/// Arguments of `mastermind solve`, each with the total that it must print.
pub fn known_totals() -> impl Iterator<Item = (&'static str, u64)> {
    include_str!("../cases/totals.tsv").lines().skip(1).map(|line| {
        let fields: Vec<&str> = line.split('\t').collect();
        (fields[0], fields[1].parse().expect("the second column is a total"))
    })
}
