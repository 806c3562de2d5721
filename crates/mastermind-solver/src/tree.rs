use mastermind_core::{Code, Pins, Rules};

use crate::kernel::Replies;

/// A whole strategy: a guess, and how to go on after each reply.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tree {
    guess: Code,
    /// Whether the guess could be the secret.
    wins: bool,
    replies: Vec<(Pins, Tree)>,
}

impl Tree {
    pub(crate) fn new(guess: Code, wins: bool, mut replies: Vec<(Pins, Self)>) -> Self {
        replies.sort_unstable_by_key(|&(pins, _)| pins);
        Self { guess, wins, replies }
    }

    /// The guess to play now.
    pub fn guess(&self) -> Code {
        self.guess
    }

    /// The strategy after each reply that can occur, except the winning one.
    pub fn replies(&self) -> &[(Pins, Self)] {
        &self.replies
    }

    /// How many secrets are found with the first guess, the second, and so on to the worst case.
    pub fn histogram(&self) -> Vec<usize> {
        let (mut histogram, mut level) = (Vec::new(), vec![self]);
        while !level.is_empty() {
            histogram.push(level.iter().filter(|tree| tree.wins).count());
            level = level.iter().flat_map(|tree| &tree.replies).map(|(_, tree)| tree).collect();
        }
        histogram
    }

    /// The guesses needed, summed over all secrets.
    pub fn total(&self) -> usize {
        self.histogram().iter().zip(1..).map(|(secrets, guesses)| secrets * guesses).sum()
    }
}

/// The parts into which the replies to `guess` split `secrets`, without the win.
pub(crate) fn split(rules: Rules, secrets: &[Code], guess: Code) -> Vec<(Pins, Vec<Code>)> {
    let replies = Replies::new(rules);
    let mut parts = vec![Vec::new(); replies.count()];
    for &secret in secrets.iter().filter(|&&secret| secret != guess) {
        parts[usize::from(replies.number(secret.score(guess)))].push(secret);
    }
    parts.into_iter().filter_map(|part| Some((part.first()?.score(guess), part))).collect()
}
