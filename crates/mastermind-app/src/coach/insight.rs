//! What was open before a move, and how its pins would split that.

use mastermind_core::{Code, Color, Palette, Pins, counted, grouped};
use mastermind_solver::{Group, Survey};

use super::MoveReport;

/// The position before a move, and what the move and the best one would make of it.
#[derive(Clone, Debug, PartialEq)]
pub struct Insight {
    /// "What rows 1 to 3 left open".
    pub title: String,
    /// How many codes fit.
    pub remaining: usize,
    /// For each hole, the colors that one of them has there.
    pub open: Vec<Vec<Color>>,
    /// How the player's guess splits them.
    pub yours: Split,
    /// How the best guess does, unless the player's was as good.
    pub best: Option<Split>,
}

/// The groups into which a guess's pins split the codes.
#[derive(Clone, Debug, PartialEq)]
pub struct Split {
    /// The guess.
    pub guess: Code,
    /// The groups, the largest first.
    pub groups: Vec<Group>,
    /// The pins that it earned, if it was played.
    pub earned: Option<Pins>,
}

impl Insight {
    pub(super) fn new(survey: Survey, report: &MoveReport) -> Option<Self> {
        let (clue, mut splits) = (report.graded.clue, survey.splits.into_iter());
        Some(Self {
            title: match report.row {
                0 => "What was open at the start".to_owned(),
                1 => "What row 1 left open".to_owned(),
                2 => "What rows 1 and 2 left open".to_owned(),
                rows => format!("What rows 1 to {rows} left open"),
            },
            remaining: survey.remaining,
            open: survey.open,
            yours: Split { guess: clue.guess, groups: splits.next()?, earned: Some(clue.pins) },
            best: report.better_guess().zip(splits.next()).map(|(guess, groups)| Split {
                guess,
                groups,
                earned: None,
            }),
        })
    }

    /// "How the pins would split those 17".
    pub fn split_title(&self) -> String {
        format!("How the pins would split those {}", grouped(self.remaining))
    }

    /// How the best guess splits the codes better, if there is one.
    pub fn comparison(&self, palette: &Palette) -> Option<String> {
        let (yours, best) = (&self.yours, self.best.as_ref().filter(|_| self.remaining > 1)?);
        let (name, [mine, theirs]) = (palette.write(best.guess), [yours, best].map(Split::largest));
        let head = format!(
            "It splits the {} into {}",
            counted(self.remaining, "code"),
            counted(yours.groups.len(), "group")
        );
        Some(if best.groups.len() > yours.groups.len() {
            format!("{head}, where {name} makes {} and so tells you more.", best.groups.len())
        } else if theirs < mine {
            let [mine, theirs] = [mine, theirs].map(grouped);
            format!("Its pins can leave up to {mine} codes, and those of {name} only {theirs}.")
        } else if best.can_win() && !yours.can_win() {
            format!("{name} tells you about as much, and could have won at once.")
        } else {
            format!("{head}, but those of {name} are easier to crack.")
        })
    }
}

impl Split {
    /// "8 groups; yours left 5" or "11 groups; one is a win".
    pub fn caption(&self) -> String {
        let groups = counted(self.groups.len(), "group");
        match self.groups.iter().find(|group| Some(group.pins) == self.earned) {
            Some(group) if self.is_win(group) => format!("{groups}; yours won"),
            Some(group) => format!("{groups}; yours left {}", grouped(group.codes)),
            None if self.can_win() => format!("{groups}; one is a win"),
            None => groups,
        }
    }

    fn largest(&self) -> usize {
        self.groups.first().map_or(0, |group| group.codes)
    }

    fn can_win(&self) -> bool {
        self.groups.iter().any(|group| self.is_win(group))
    }

    fn is_win(&self, group: &Group) -> bool {
        usize::from(group.pins.black) == self.guess.pegs().len()
    }
}
