//! `ficheall` with no command: opens the window.

use super::{Args, Command, Outcome};

pub const COMMAND: Command =
    Command { name: "window", switches: &["projector"], options: &["lesson", "lessons", "data-dir"], run };

fn run(_: &Args) -> Outcome {
    Err(super::Failure::Reported)
}
