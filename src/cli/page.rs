//! `ficheall` with no command, in a browser: the window is the page.

use super::{Args, Command, CommandResult};

pub const COMMAND: Command = Command {
    name: "window",
    switches: &[],
    options: &[],
    run,
};

fn run(_: &Args) -> CommandResult {
    crate::platform::web::open();
    Ok(())
}
