//! A strategy as a JSON or Graphviz file.

use std::fs::File;
use std::io::{self, BufWriter, Write};
use std::path::Path;

use anyhow::{Context, Result, ensure};
use mastermind_core::{Palette, Pins};
use mastermind_solver::Tree;

use crate::usage;

/// A place to write a strategy, checked before the work begins.
pub(crate) struct TreeFile<'a> {
    path: &'a Path,
    format: fn(&mut dyn Write, &Tree, &Palette) -> io::Result<()>,
}

impl<'a> TreeFile<'a> {
    pub(crate) fn new(path: &'a Path) -> Result<Self> {
        let format = match path.extension().unwrap_or_default().to_ascii_lowercase().to_str() {
            Some("json") => json,
            Some("dot") => dot,
            _ => {
                return Err(
                    usage(format!("The tree file {path:?} must end in .json or .dot.")).into()
                );
            }
        };
        ensure!(
            path.with_file_name(".").is_dir(),
            "Can't write {path:?}: its folder doesn't exist."
        );
        Ok(Self { path, format })
    }

    pub(crate) fn write(&self, tree: &Tree, palette: &Palette) -> Result<()> {
        let write = || {
            let mut file = BufWriter::new(File::create(self.path)?);
            (self.format)(&mut file, tree, palette)?;
            writeln!(file)?;
            file.flush()
        };
        write().with_context(|| format!("Can't write {:?}", self.path))
    }
}

fn json(out: &mut dyn Write, tree: &Tree, palette: &Palette) -> io::Result<()> {
    write!(out, r#"{{"guess":"{}","replies":{{"#, palette.write(tree.guess()))?;
    for (index, (Pins { black, white }, next)) in tree.replies().iter().enumerate() {
        write!(out, r#"{}"{black},{white}":"#, if index == 0 { "" } else { "," })?;
        json(out, next, palette)?;
    }
    write!(out, "}}}}")
}

fn dot(out: &mut dyn Write, tree: &Tree, palette: &Palette) -> io::Result<()> {
    writeln!(out, "digraph strategy {{\n  rankdir=LR;\n  node [shape=box];")?;
    let (mut waiting, mut last_id) = (vec![(0, tree)], 0);
    while let Some((id, tree)) = waiting.pop() {
        writeln!(out, "  {id} [label=\"{}\"];", palette.write(tree.guess()))?;
        for (Pins { black, white }, next) in tree.replies() {
            last_id += 1;
            writeln!(out, "  {id} -> {last_id} [label=\"{black},{white}\"];")?;
            waiting.push((last_id, next));
        }
    }
    write!(out, "}}")
}
