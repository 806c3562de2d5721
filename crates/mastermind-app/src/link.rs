//! Links to the page: `…#id=ID` and `…#daily`.

use std::str::FromStr;

use mastermind_core::{Excerpt, GameId, ParseIdError};

/// The game that a link, or a bare ID, leads to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Link {
    /// The game or puzzle with this ID.
    Game(GameId),
    /// Today's game.
    Daily,
}

/// Why a text leads to no game.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum LinkError {
    /// The ID is wrong.
    #[error(transparent)]
    Id(#[from] ParseIdError),
    /// What follows the `#` is neither an ID nor `daily`.
    #[error("The link names no game: it ends in {0}, not in #id=… or #daily.")]
    Unknown(Excerpt),
    /// An address with nothing after a `#`.
    #[error("The link names no game: it should end in #id=… or #daily.")]
    Bare,
}

impl Link {
    /// What to put behind the page's address, such as `#id=H2HWW-XKGJ6`.
    pub fn fragment(&self) -> String {
        match self {
            Self::Game(id) => format!("#id={id}"),
            Self::Daily => "#daily".to_owned(),
        }
    }
}

impl FromStr for Link {
    type Err = LinkError;

    /// Reads an ID, a link, or a whole shared result, which ends in one of the two.
    fn from_str(text: &str) -> Result<Self, LinkError> {
        let Some((_, fragment)) = text.rsplit_once('#') else {
            if text.contains("://") {
                return Err(LinkError::Bare);
            }
            return Ok(Self::Game(text.rsplit_once("ID:").map_or(text, |(_, id)| id).parse()?));
        };
        // A link in a sentence drags its punctuation along.
        let fragment = fragment.split(['&', ' ', '\t', '\r', '\n']).next().unwrap_or_default();
        match fragment
            .trim_end_matches(['.', ',', '!', '?', ')', '>', '"', '\''])
            .split_at_checked(3)
        {
            Some((name, id)) if name.eq_ignore_ascii_case("id=") => Ok(Self::Game(id.parse()?)),
            Some((head, tail)) if [head, tail].concat().eq_ignore_ascii_case("daily") => {
                Ok(Self::Daily)
            }
            _ if fragment.is_empty() => Err(LinkError::Bare),
            _ => Err(LinkError::Unknown(Excerpt::new(fragment))),
        }
    }
}
