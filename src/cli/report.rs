//! `ficheall report`: the class's progress as CSV.

use std::rc::Rc;

use super::output::Output;
use super::{Args, Command, CommandResult, Failure, complain};
use crate::curriculum::{Curriculum, LessonSource};
use crate::explain::problem;
use crate::i18n::Text;
use crate::platform::folder::Folder;
use crate::print::report;
use crate::progress::{Class, Trouble};
use crate::words::class;

pub const COMMAND: Command = Command {
    name: "report",
    switches: &["force"],
    options: &["data-dir", "lessons", "output"],
    run,
};

fn run(args: &Args) -> CommandResult {
    let [] = args.exactly("")?;
    let output = Output::of(args, &["csv"])?;
    let folder = Folder::or_default(args.path("data-dir"));
    // A mistyped folder would otherwise pass for a class that has done nothing.
    if let Err(error) = std::fs::read_dir(folder.path()) {
        return Err(Failure::Input(class::fault(&(
            Trouble::CannotRead(error),
            folder.path().display().to_string(),
        ))));
    }
    let curriculum = Curriculum::built_in().with(
        folder
            .lessons(&Vec::from_iter(args.paths("lessons")))
            .iter()
            .map(LessonSource::read),
    );
    let mut learners = Class::open(Rc::new(folder));
    if let Some(fault) = learners.roster.fault() {
        return Err(Failure::Input(class::fault(&fault)));
    }
    let (summary, faults) = learners.summary(&curriculum);
    let csv = report::csv(&summary, args.view())
        .map_err(|error| Failure::Input(problem::io(&error.into())))?;
    output.write(&csv)?;
    let faults: Vec<Text> = faults
        .iter()
        .map(class::fault)
        .chain(
            curriculum
                .problems
                .iter()
                .map(crate::lesson::Problem::located),
        )
        .collect();
    faults.iter().for_each(|fault| complain(fault, args.view()));
    if faults.is_empty() {
        Ok(())
    } else {
        Err(Failure::Reported)
    }
}
