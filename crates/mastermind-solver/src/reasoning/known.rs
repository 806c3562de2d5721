//! What a list of facts says at a glance, and which of them say it.

use mastermind_core::{Code, Color, Fact, Rules};

/// One value for each color.
pub(super) type ByColor<T> = [T; Color::ALL.len()];

/// A set of holes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Holes(u8);

impl Holes {
    pub(super) fn all(rules: Rules) -> Self {
        (0..rules.pegs()).collect()
    }

    pub(super) fn only(hole: usize) -> Self {
        Self(1 << hole)
    }

    pub(super) fn has(self, hole: usize) -> bool {
        self.0 >> hole & 1 == 1
    }

    pub(super) fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub(super) fn and(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }

    pub(super) fn or(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    pub(super) fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    pub(super) fn iter(self) -> impl Iterator<Item = usize> + Clone {
        (0..Code::MAX_PEGS).filter(move |&hole| self.has(hole))
    }
}

impl FromIterator<usize> for Holes {
    fn from_iter<I: IntoIterator<Item = usize>>(holes: I) -> Self {
        holes.into_iter().map(Self::only).fold(Self::default(), Self::or)
    }
}

/// Facts, with the consequences that need no step: those that the notes draw by themselves.
///
/// Facts that contradict each other leave some color with `least` above `most`, or with a sure
/// hole that is not open.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Known {
    pub(super) rules: Rules,
    open: ByColor<Holes>,
    sure: ByColor<Holes>,
    least: ByColor<u8>,
    most: ByColor<u8>,
}

impl Known {
    pub(super) fn new(rules: Rules, facts: impl IntoIterator<Item = Fact>) -> Self {
        let most = if rules.repeats() { rules.pegs() as u8 } else { 1 };
        let mut known = Self {
            rules,
            open: [Holes::all(rules); _],
            sure: [Holes::default(); _],
            least: [0; _],
            most: [most; _],
        };
        facts.into_iter().for_each(|fact| known.learn(fact));
        known
    }

    /// The holes that the color may be in, sure ones included.
    pub(super) fn open(&self, color: Color) -> Holes {
        self.open[color.index()]
    }

    pub(super) fn sure(&self, color: Color) -> Holes {
        self.sure[color.index()]
    }

    pub(super) fn least(&self, color: Color) -> usize {
        self.least[color.index()].into()
    }

    pub(super) fn most(&self, color: Color) -> usize {
        self.most[color.index()].into()
    }

    pub(super) fn colors(&self) -> impl Iterator<Item = Color> + Clone + use<> {
        self.rules.colors().iter().copied()
    }

    pub(super) fn holds(&self, fact: Fact) -> bool {
        match fact {
            Fact::In { color, hole } => self.sure(color).has(hole),
            Fact::NotIn { color, hole } => !self.open(color).has(hole),
            Fact::AtLeast { color, count } => self.least(color) >= count,
            Fact::AtMost { color, count } => self.most(color) <= count,
        }
    }

    pub(super) fn with(mut self, fact: Fact) -> Self {
        self.learn(fact);
        self
    }

    pub(super) fn learn(&mut self, fact: Fact) {
        let index = fact.color().index();
        match fact {
            Fact::In { color, hole } => {
                for other in self.colors().filter(|&other| other != color) {
                    self.close(other, Holes::only(hole));
                }
                if !self.rules.repeats() {
                    self.close(color, self.open(color).without(Holes::only(hole)));
                }
                self.sure[index] = self.sure[index].or(Holes::only(hole));
                self.least[index] = self.least[index].max(self.sure[index].len() as u8);
            }
            Fact::NotIn { color, hole } => self.close(color, Holes::only(hole)),
            Fact::AtLeast { count, .. } => self.least[index] = self.least[index].max(count as u8),
            Fact::AtMost { color, count: 0 } => self.close(color, self.open(color)),
            Fact::AtMost { count, .. } => self.most[index] = self.most[index].min(count as u8),
        }
    }

    fn close(&mut self, color: Color, holes: Holes) {
        let index = color.index();
        self.open[index] = self.open[index].without(holes);
        self.most[index] = self.most[index].min(self.open[index].len() as u8);
    }
}

/// The fact that is true exactly when this one is false.
pub(super) fn opposite(fact: Fact) -> Fact {
    match fact {
        Fact::In { color, hole } => Fact::NotIn { color, hole },
        Fact::NotIn { color, hole } => Fact::In { color, hole },
        Fact::AtLeast { color, count } => Fact::AtMost { color, count: count - 1 },
        Fact::AtMost { color, count } => Fact::AtLeast { color, count: count + 1 },
    }
}

/// Whether the fact only limits a color that may still be there. Such a fact changes no cell of
/// the grid, so it is worth telling only where a later step builds on it.
pub(super) fn is_cap(fact: Fact) -> bool {
    matches!(fact, Fact::AtMost { count: 1.., .. })
}

/// The facts among `told` that say all of `premises`, in the order told.
pub(super) fn support(rules: Rules, told: &[Fact], premises: &[Fact]) -> Vec<Fact> {
    let mut cited = Vec::new();
    for &premise in premises {
        cite(rules, told, premise, &mut cited);
    }
    told.iter().copied().filter(|fact| cited.contains(fact)).collect()
}

fn cite(rules: Rules, told: &[Fact], premise: Fact, cited: &mut Vec<Fact>) {
    let holes = 0..rules.pegs();
    match (source(rules, told, premise), premise) {
        (_, Fact::AtMost { count: 1.., .. }) if !rules.repeats() => {}
        (Some(fact), _) => cited.push(fact),
        (None, Fact::AtLeast { color, count }) => {
            let sure = holes.filter_map(|hole| source(rules, told, Fact::In { color, hole }));
            cited.extend(sure.take(count));
        }
        (None, Fact::AtMost { color, count }) => {
            let closed = holes.filter_map(|hole| source(rules, told, Fact::NotIn { color, hole }));
            cited.extend(closed.take(rules.pegs().saturating_sub(count)));
        }
        (None, Fact::In { .. } | Fact::NotIn { .. }) => unreachable!("a premise is known"),
    }
}

/// One fact that says the premise. A crossed-out cell is the last choice, since the step that
/// found it may turn out to be needless.
fn source(rules: Rules, told: &[Fact], premise: Fact) -> Option<Fact> {
    let says =
        |fact: &Fact| match (*fact, premise) {
            (Fact::In { color, hole }, Fact::NotIn { color: other, hole: there }) => {
                if hole == there { color != other } else { color == other && !rules.repeats() }
            }
            _ if fact.color() != premise.color() => false,
            (Fact::AtMost { count: 0, .. }, Fact::NotIn { .. }) => true,
            (Fact::AtLeast { count, .. }, Fact::AtLeast { count: needed, .. }) => count >= needed,
            (Fact::AtMost { count, .. }, Fact::AtMost { count: allowed, .. }) => count <= allowed,
            _ => false,
        };
    told.iter().copied().find(says).or_else(|| told.contains(&premise).then_some(premise))
}
