//! `ficheall report`: the class's progress as CSV.

use std::rc::Rc;

use super::output::Output;
use super::{Args, Command, Failure, Outcome, complain};
use crate::lesson::Course;
use crate::platform::folder::Folder;
use crate::progress::{Class, Trouble, report};
use crate::text::Text;
use crate::words::{class, problem};

pub const COMMAND: Command =
    Command { name: "report", switches: &["force"], options: &["data-dir", "lessons", "output"], run };

fn run(args: &Args) -> Outcome {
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
    let course = Course::built_in().with(folder.lessons(&Vec::from_iter(args.paths("lessons"))));
    let mut learners = Class::open(Rc::new(folder));
    if let Some(fault) = learners.roster.fault() {
        return Err(Failure::Input(class::fault(&fault)));
    }
    let (summary, faults) = learners.summary(&course);
    let csv =
        report::csv(&summary, args.view()).map_err(|error| Failure::Input(problem::io(&error.into())))?;
    output.write(&csv)?;
    let faults: Vec<Text> =
        faults.iter().map(class::fault).chain(course.problems.iter().map(problem::located)).collect();
    faults.iter().for_each(|fault| complain(fault, args.view()));
    if faults.is_empty() { Ok(()) } else { Err(Failure::Reported) }
}
