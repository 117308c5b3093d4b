//! `ficheall` with no command: opens the window.

use std::path::{Path, PathBuf};

use super::{Args, Command, Failure, Outcome};
use crate::lesson::Course;
use crate::platform::files;
use crate::platform::folder::Folder;
use crate::platform::window::{self, Opening};
use crate::solver::audit;
use crate::ui::{Launch, Route};
use crate::words::{problem, say};

pub const COMMAND: Command =
    Command { name: "window", switches: &["projector"], options: &["lesson", "lessons", "data-dir"], run };

fn has_taken_id(file: &Path, folder: &Folder, lesson_paths: &[PathBuf]) -> bool {
    let course = Course::built_in().with(folder.lessons(lesson_paths));
    let lesson = files::read_lessons(&[file.to_owned()], false).pop().and_then(|reading| reading.lesson);
    lesson.is_some_and(|lesson| course.find(&lesson.id).is_some() && !course.holds(&lesson))
}

fn run(args: &Args) -> Outcome {
    let file: Option<PathBuf> = match args.positional.as_slice() {
        [] => None,
        [file] if file.to_string_lossy().contains(['.', '/', '\\']) || PathBuf::from(file).is_file() => {
            Some(file.into())
        }
        [word, ..] => {
            return Err(Failure::Usage(say!("usage-unknown-command", value = word.display().to_string())));
        }
    };
    let folder = Folder::or_default(args.path("data-dir"));
    let mut lesson_paths: Vec<PathBuf> = args.paths("lessons").collect();
    for path in lesson_paths.iter().chain(&file) {
        let missing = |error| {
            Failure::Input(say!(
                "app-file-failed",
                path = path.display().to_string(),
                why = problem::io(&error)
            ))
        };
        path.metadata().map_err(missing)?;
    }
    // A lesson is followed where it is, as its author edits it. One whose id is taken comes in as a dropped file does.
    let is_followed =
        |file: &PathBuf| files::has_extension(file, "toml") && !has_taken_id(file, &folder, &lesson_paths);
    let (lesson_file, file) =
        if file.as_ref().is_some_and(is_followed) { (file, None) } else { (None, file) };
    lesson_paths.extend(lesson_file.clone());
    let projector = args.has("projector");
    let open = |id: String, step: Option<String>| {
        if projector { Route::Projector { id, step } } else { Route::Lesson { id, step } }
    };
    let route = match (args.text("lesson"), lesson_file) {
        (Some(asked), _) => {
            let (id, step) =
                asked.split_once('/').map_or((asked.as_str(), None), |(id, step)| (id, Some(step)));
            let course = Course::built_in().with(folder.lessons(&lesson_paths));
            let lesson = course
                .find(id)
                .filter(|lesson| step.is_none_or(|id| lesson.steps.iter().any(|step| step.id == id)));
            if lesson.is_none() && course.problems.is_empty() {
                let known: Vec<&str> = match course.find(id) {
                    Some(lesson) => lesson.steps.iter().map(|step| step.id.as_str()).collect(),
                    None => course.lessons.iter().map(|lesson| lesson.id.as_str()).collect(),
                };
                return Err(Failure::Input(say!(
                    "usage-unknown-lesson",
                    value = &asked,
                    known = known.join(", ")
                )));
            }
            Some(lesson.map_or(Route::OwnLessons, |_| open(id.to_owned(), step.map(str::to_owned))))
        }
        (None, Some(path)) => {
            let reading = files::read_lessons(&[path], false).pop().map(|reading| audit(reading).reading);
            let lesson =
                reading.filter(|reading| reading.problems.is_empty()).and_then(|reading| reading.lesson);
            // With an id that is taken, another lesson would open in its place.
            let course = Course::built_in().with(folder.lessons(&lesson_paths));
            let lesson = lesson.filter(|lesson| course.holds(lesson));
            Some(lesson.map_or(Route::OwnLessons, |lesson| open(lesson.id, None)))
        }
        (None, None) => (projector && file.is_none()).then_some(Route::Presenter),
    };
    window::open(Opening { folder, lesson_paths, file, launch: Launch { view: args.lang, route } })
        .map_err(Failure::Input)
}
