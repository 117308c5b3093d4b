//! `ficheall` with no command: opens the window.

use std::path::PathBuf;
use std::sync::Arc;

use super::{Args, Command, CommandResult, Failure};
use crate::curriculum::{Curriculum, LessonSource};
use crate::decode::decode;
use crate::explain::problem;
use crate::i18n::say;
use crate::lesson::Lesson;
use crate::platform::files;
use crate::platform::folder::Folder;
use crate::platform::window::{self, Opening};
use crate::ui::{Launch, Route};

pub const COMMAND: Command = Command {
    name: "window",
    switches: &["projector"],
    options: &["lesson", "lessons", "data-dir"],
    run,
};

fn run(args: &Args) -> CommandResult {
    let mut file: Option<PathBuf> = match args.positional.as_slice() {
        [] => None,
        [file]
            if file.to_string_lossy().contains(['.', '/', '\\'])
                || PathBuf::from(file).is_file() =>
        {
            Some(file.into())
        }
        [word, ..] => {
            return Err(Failure::Usage(say!(
                "usage-unknown-command",
                value = word.display().to_string()
            )));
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
    let projector = args.has("projector");
    let open = |id: &str, step: Option<&str>| {
        let (id, step) = (id.to_owned(), step.map(str::to_owned));
        if projector {
            Route::Projector { id, step }
        } else {
            Route::Lesson { id, step }
        }
    };
    let mut route = (projector && file.is_none()).then_some(Route::Presenter);
    // A lesson is followed where it is, as its author edits it. One whose id is taken comes in as a dropped file does.
    if let Some(path) = file
        .clone()
        .filter(|file| files::has_extension(file, "toml"))
    {
        let lesson = files::read_lessons(&[path], false)
            .pop()
            .and_then(|reading| reading.lesson);
        let holder = lesson
            .as_ref()
            .and_then(|lesson| find(&lesson.id, &folder, &lesson_paths));
        if holder.is_none() || holder == lesson {
            lesson_paths.extend(file.take());
            route = Some(lesson.map_or(Route::OwnLessons, |lesson| open(&lesson.id, None)));
        }
    }
    if let Some(asked) = args.text("lesson") {
        let (id, step) = asked
            .split_once('/')
            .map_or((asked.as_str(), None), |(id, step)| (id, Some(step)));
        let lesson = find(id, &folder, &lesson_paths);
        if !lesson.is_some_and(|lesson| {
            step.is_none_or(|id| lesson.steps.iter().any(|step| step.id == id))
        }) {
            refuse_unless_faulty(&asked, id, &folder.lessons(&lesson_paths))?;
        }
        route = Some(open(id, step));
    }
    window::open(Opening {
        folder,
        lesson_paths,
        file,
        launch: Launch {
            view: args.lang,
            route,
        },
    })
    .map_err(Failure::Input)
}

/// The lesson with this id. The window is waiting, so only the files that mention it are read, and none is proved.
fn find(id: &str, folder: &Folder, paths: &[PathBuf]) -> Option<Arc<Lesson>> {
    let mentions = |source: &LessonSource| {
        source
            .bytes
            .iter()
            .any(|it| decode(it).is_ok_and(|text| text.contains(id)))
    };
    let own = || {
        let readings = folder
            .lessons(paths)
            .into_iter()
            .filter(mentions)
            .map(|source| source.read());
        readings
            .filter_map(|reading| reading.lesson)
            .find(|lesson| lesson.id == id)
    };
    Curriculum::built_in_lesson(id).or_else(own)
}

/// A lesson that is not found may be in a file with a fault, and then the window shows the faults.
fn refuse_unless_faulty(asked: &str, id: &str, own: &[LessonSource]) -> CommandResult {
    let curriculum = Curriculum::built_in().with(own.iter().map(LessonSource::read));
    let known: Vec<&str> = match curriculum.find(id) {
        _ if !curriculum.problems.is_empty() => return Ok(()),
        Some(lesson) => lesson.steps.iter().map(|step| step.id.as_str()).collect(),
        None => curriculum
            .lessons
            .iter()
            .map(|lesson| lesson.id.as_str())
            .collect(),
    };
    Err(Failure::Input(say!(
        "usage-unknown-lesson",
        value = asked,
        known = known.join(", ")
    )))
}
