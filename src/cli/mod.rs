//! The commands. Exit status: 0 fine, 1 the input has faults, 2 wrong usage.

mod args;
mod check;
mod coach;
mod diagram;
mod explain;
mod import;
mod moves;
mod new;
mod output;
mod paper;
mod puzzles;
mod report;
mod terminal;
mod text;
#[cfg_attr(target_arch = "wasm32", path = "page.rs")]
mod window;

use std::process::ExitCode;

use args::Args;
use terminal::{complain, print, tell};

use crate::explain::problem;
use crate::i18n::without_backticks;
use crate::i18n::{Text, say};

/// Why a command did not succeed.
enum Failure {
    /// The input has faults, and they have been printed.
    Reported,
    Input(Text),
    Usage(Text),
}

type CommandResult = Result<(), Failure>;

/// Its help is the message `help-NAME`. `--lang` and `--help` need no mention.
struct Command {
    name: &'static str,
    /// Flags without a value.
    switches: &'static [&'static str],
    /// Flags with one; `output` is also `-o`.
    options: &'static [&'static str],
    run: fn(&Args) -> CommandResult,
}

const COMMANDS: &[Command] = &[
    explain::COMMAND,
    coach::COMMAND,
    check::COMMAND,
    new::COMMAND,
    import::COMMAND,
    text::COMMAND,
    diagram::COMMAND,
    puzzles::COMMAND,
    paper::WORKSHEET,
    paper::POSTER,
    paper::CERTIFICATE,
    paper::PLAN,
    report::COMMAND,
];

/// Runs the command line that the program was started with.
pub fn run() -> ExitCode {
    // A page has no command line, and leaving here keeps the other commands out of its download.
    if cfg!(target_arch = "wasm32") {
        return (window::COMMAND.run)(&Args::default())
            .map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS);
    }
    #[cfg(windows)]
    crate::platform::console::attach();
    let words: Vec<std::ffi::OsString> = std::env::args_os().skip(1).collect();
    let view = args::language(&words).unwrap_or_default();
    let outcome = Args::parse(words).and_then(|(command, args)| {
        if args.has("help") {
            print(&help(command).joined(view, "\n\n"));
        } else if args.has("version") {
            print(concat!("ficheall ", env!("CARGO_PKG_VERSION")));
        } else {
            (command.run)(&args)?;
        }
        Ok(())
    });
    let lost = |error| Failure::Input(say!("stdout-failed", why = problem::io(error)));
    match terminal::failed_write().map(lost).map_or(outcome, Err) {
        Ok(()) => return ExitCode::SUCCESS,
        Err(Failure::Reported) => {}
        Err(Failure::Input(why)) => {
            complain(&why, view);
            #[cfg(windows)]
            crate::platform::console::show_if_unseen(&why.joined(crate::i18n::View::Both, "\n\n"));
        }
        Err(Failure::Usage(why)) => {
            complain(&why.then(&say!("usage-see-help")), view);
            return ExitCode::from(2);
        }
    }
    ExitCode::FAILURE
}

fn help(asked: &Command) -> Text {
    let all = COMMANDS
        .iter()
        .filter(|_| asked.name == window::COMMAND.name);
    let parts = std::iter::once(asked)
        .chain(all)
        .map(|command| say!(&format!("help-{}", command.name)));
    let stacked = |all: Text, next: Text| Text {
        ga: all.ga + "\n\n" + &next.ga,
        en: all.en + "\n\n" + &next.en,
    };
    let help = parts
        .chain([say!("help-everywhere")])
        .reduce(stacked)
        .unwrap_or_default();
    Text {
        ga: without_backticks(&help.ga),
        en: without_backticks(&help.en),
    }
}
