use anyhow::{Context, Result};
use mastermind_app::desktop::{RuleOptions, by_name};
use mastermind_app::{Player, Start, coach};
use mastermind_core::{Code, GameId, Level, Position, Rules, Setup};
use serde::Serialize;

use super::AT_ONCE;
use crate::draw::{BOLD, Pen};
use crate::json::ClueJson;
use crate::{Console, game, usage};

/// Very small rules have few puzzles, so a sheet takes a repeat after this many tries.
const TRIES: usize = 5;

#[derive(clap::Args)]
pub(crate) struct Puzzle {
    /// How hard it is (default: that of your last puzzle; with --json or --print, easy)
    #[arg(long, ignore_case = true, value_parser = by_name(Level::ALL, Level::name))]
    level: Option<Level>,
    /// Print a sheet of N puzzles, 1 to 100, with the answers last
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..=100))]
    print: Option<u8>,
    /// Print a puzzle and its answer as JSON
    #[arg(long, conflicts_with = "print")]
    json: bool,
    #[command(flatten)]
    rules: RuleOptions,
}

/// A puzzle with its answer.
struct Solved {
    id: GameId,
    rows: Position,
    secret: Code,
}

#[derive(Serialize)]
struct PuzzleJson {
    id: String,
    level: Level,
    clues: Vec<ClueJson>,
    secret: String,
}

impl Puzzle {
    pub(crate) fn run(self, console: &mut Console<'_>, player: &Player) -> Result<()> {
        let (rules, palette) = (self.rules.rules().map_err(usage)?, self.rules.palette());
        let level = self.level.unwrap_or(Level::Easy);
        if self.json {
            let Solved { id, rows, secret } =
                Solved::new(player.puzzle(rules, level).wait()??, player)?;
            let (clues, secret) = (ClueJson::all(rows.clues(), &palette), palette.write(secret));
            return Ok(console.json(&PuzzleJson { id: id.to_string(), level, clues, secret })?);
        }
        if let Some(count) = self.print {
            let pen = Pen::new(console, rules.with_hard(false), &palette);
            return print(console, &pen, level, &sheet(player, rules, level, count.into())?);
        }
        let start = Start::Puzzle(rules, self.level.unwrap_or_else(|| player.puzzle_level()));
        game::play(player.start(start, &palette).wait()?, console, player)
    }
}

impl Solved {
    fn new(setup: Setup, player: &Player) -> Result<Self> {
        let secret = player.codes(setup.given(), &Default::default(), 1).wait()?.listed.pop();
        let (id, secret) = setup.id().zip(secret).context("The puzzle has no single answer.")?;
        Ok(Self { id, rows: setup.given().clone(), secret })
    }
}

fn sheet(player: &Player, rules: Rules, level: Level, count: usize) -> Result<Vec<Solved>> {
    let mut puzzles: Vec<Solved> = Vec::new();
    let mut tries = 0;
    while puzzles.len() < count {
        let wanted = AT_ONCE.min(count - puzzles.len());
        let jobs: Vec<_> = (0..wanted).map(|_| player.puzzle(rules, level)).collect();
        for job in jobs {
            let puzzle = Solved::new(job.wait()??, player)?;
            tries += 1;
            if tries == TRIES || puzzles.iter().all(|other| other.rows != puzzle.rows) {
                puzzles.push(puzzle);
                tries = 0;
            }
        }
    }
    Ok(puzzles)
}

fn print(console: &mut Console<'_>, pen: &Pen, level: Level, puzzles: &[Solved]) -> Result<()> {
    console.say(format_args!("{BOLD}Mastermind puzzles, {level}{BOLD:#}"))?;
    console.say(format_args!("{} Exactly one code fits the rows.", coach::goal(pen.rules)))?;
    writeln!(console, "{}", pen.legend())?;
    for (puzzle, number) in puzzles.iter().zip(1..) {
        console.say(format_args!("\n{BOLD}Puzzle {number}{BOLD:#}, ID {}", puzzle.id))?;
        pen.clues(console, puzzle.rows.clues())?;
        writeln!(console, "   {}", " _".repeat(pen.rules.pegs()))?;
    }
    console.say(format_args!("\n{BOLD}Answers{BOLD:#}"))?;
    for (puzzle, number) in puzzles.iter().zip(1..) {
        console.say(format_args!("{number:>2}. {}", pen.named_code(puzzle.secret)))?;
    }
    Ok(())
}
