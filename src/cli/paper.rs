//! `ficheall worksheet`, `poster`, `certificate` and `plan`: the PDFs.

use std::path::Path;

use super::output::Output;
use super::{Args, Command, Failure, Outcome, complain};
use crate::lesson::{Course, Lesson};
use crate::platform::files;
use crate::print::{self, Document};
use crate::solver::audit;
use crate::text::Text;
use crate::words::plan::{self, Week};
use crate::words::{problem, say};

pub const WORKSHEET: Command =
    Command { name: "worksheet", switches: &["force", "no-answers"], options: &["output"], run: worksheet };
pub const POSTER: Command =
    Command { name: "poster", switches: &["force"], options: &["output", "week"], run: poster };
pub const CERTIFICATE: Command =
    Command { name: "certificate", switches: &["force"], options: &["output", "date"], run: certificate };
pub const PLAN: Command =
    Command { name: "plan", switches: &["force"], options: &["output", "week"], run: plan };

fn write(output: &Output, document: Result<Document, Text>, args: &Args) -> Outcome {
    let document = document.map_err(Failure::Input)?;
    output.write(&document.pdf().map_err(Failure::Input)?)?;
    document.gaps().iter().for_each(|gap| complain(gap, args.view()));
    Ok(())
}

fn worksheet(args: &Args) -> Outcome {
    let [name] = args.exactly("LESSON")?;
    let output = Output::of(args, &["pdf"])?;
    write(&output, print::worksheet(&lesson(name, args)?, args.view(), !args.has("no-answers")), args)
}

/// A built-in lesson by its id, or else a file that passes the audit.
fn lesson(name: &Path, args: &Args) -> Result<Lesson, Failure> {
    let (course, written) = (Course::built_in(), name.to_string_lossy());
    if let Some(lesson) = course.find(&written.trim().to_lowercase()) {
        return Ok(Lesson::clone(lesson));
    }
    if name.is_dir() || !(name.exists() || files::has_extension(name, "toml")) {
        let ids: Vec<&str> = course.lessons.iter().map(|lesson| lesson.id.as_str()).collect();
        return Err(Failure::Input(say!("paper-no-lesson", value = &*written, known = ids.join(", "))));
    }
    let reading =
        files::read_lessons(&[name.to_owned()], true).pop().map(audit).ok_or(Failure::Reported)?.reading;
    reading.problems.iter().for_each(|fault| complain(&problem::located(fault), args.view()));
    reading.lesson.filter(|_| reading.problems.is_empty()).ok_or(Failure::Reported)
}

fn week(args: &Args) -> Result<Option<&'static Week>, Failure> {
    let [] = args.exactly("")?;
    args.parsed("week", &format!("1–{}", plan::weeks().len()), |number| {
        plan::week(number.trim().parse().ok()?)
    })
}

fn poster(args: &Args) -> Outcome {
    write(&Output::of(args, &["pdf"])?, print::poster(week(args)?, args.view()), args)
}

fn plan(args: &Args) -> Outcome {
    write(&Output::of(args, &["pdf"])?, print::plan(week(args)?, &Course::built_in(), args.view()), args)
}

fn certificate(args: &Args) -> Outcome {
    let names: Vec<String> = args.positional.iter().map(|name| name.to_string_lossy().into_owned()).collect();
    let date = args.text("date").unwrap_or_default();
    write(&Output::of(args, &["pdf"])?, print::certificates(&names, &date, args.view()), args)
}
