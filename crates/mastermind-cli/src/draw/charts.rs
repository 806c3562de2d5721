//! Bars and lines of block characters.

use std::io;

use crate::Console;

/// A bar for each number of guesses.
pub(crate) fn histogram(console: &mut Console<'_>, counts: &[usize]) -> io::Result<()> {
    const WIDTH: usize = 40;
    let most = counts.iter().copied().max().unwrap_or(0).max(1);
    let digits = most.to_string().len();
    counts.iter().zip(1..).try_for_each(|(&count, guesses)| {
        let bar = "█".repeat((count * WIDTH).div_ceil(most));
        writeln!(console, "{}", format!("{guesses:>4}  {count:>digits$} {bar}").trim_end())
    })
}

/// A character for each value, from zero at the bottom to the largest at the top.
pub(crate) fn sparkline(values: &[f64]) -> String {
    const BARS: [char; 8] = ['▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];
    let most = values.iter().copied().fold(f64::MIN_POSITIVE, f64::max);
    values.iter().map(|value| BARS[(value / most * 7.0).round() as usize]).collect()
}
