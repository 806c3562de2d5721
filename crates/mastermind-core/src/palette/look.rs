use crate::Color;

/// The paint of a peg. A [`Color`] is a place in the game's list, and a palette gives it a look.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Look {
    Blue,
    Green,
    Orange,
    Pink,
    Purple,
    Red,
    Turquoise,
    Yellow,
    Silver,
    Maroon,
    White,
    Black,
    Brown,
}

impl Look {
    /// Every look, the standard ten first and in the order of [`Color::ALL`].
    pub const ALL: [Self; 13] = [
        Self::Blue,
        Self::Green,
        Self::Orange,
        Self::Pink,
        Self::Purple,
        Self::Red,
        Self::Turquoise,
        Self::Yellow,
        Self::Silver,
        Self::Maroon,
        Self::White,
        Self::Black,
        Self::Brown,
    ];

    /// The name, in lower case.
    pub const fn name(self) -> &'static str {
        match self {
            Self::White => "white",
            Self::Black => "black",
            Self::Brown => "brown",
            standard => Color::ALL[standard as usize].name(),
        }
    }

    fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|look| look.name() == name)
    }

    /// The paint that is closest to a name such as "violet" or "light-blue".
    pub(crate) fn near(name: &str) -> Option<Self> {
        match name.rsplit('-').next()? {
            "gray" | "grey" => Some(Self::Silver),
            "violet" | "lilac" | "indigo" => Some(Self::Purple),
            "cyan" | "teal" | "aqua" => Some(Self::Turquoise),
            "magenta" | "fuchsia" | "rose" => Some(Self::Pink),
            "gold" => Some(Self::Yellow),
            "lime" => Some(Self::Green),
            "navy" => Some(Self::Blue),
            other => Self::named(other),
        }
    }

    /// A different look for each name: its own paint, else a near one, else any that is free.
    pub(super) fn deal(names: &[&str]) -> Vec<Option<Self>> {
        let mut looks: Vec<_> = names.iter().map(|name| Self::named(name)).collect();
        for (place, name) in names.iter().enumerate() {
            let near = Self::near(name).filter(|&near| !looks.contains(&Some(near)));
            looks[place] = looks[place].or(near);
        }
        for place in 0..names.len() {
            let free = Self::ALL.into_iter().find(|&look| !looks.contains(&Some(look)));
            looks[place] = looks[place].or(free);
        }
        looks
    }
}

impl From<Color> for Look {
    fn from(color: Color) -> Self {
        Self::ALL[color.index()]
    }
}
