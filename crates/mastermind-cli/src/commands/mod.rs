//! A file for each command.

pub(crate) mod assist;
pub(crate) mod challenge;
pub(crate) mod hint;
pub(crate) mod history;
pub(crate) mod play;
pub(crate) mod review;
pub(crate) mod score;
pub(crate) mod shell;
pub(crate) mod solve;
pub(crate) mod stats;

use mastermind_core::{Code, Rules};

use crate::{Usage, usage};

/// Reads a code that was given as an argument. `what` names the argument.
fn code_argument(what: &str, text: &str, rules: Rules) -> Result<Code, Usage> {
    Code::parse(text, rules).map_err(|error| usage(format!("The {what} won't do. {error}")))
}
