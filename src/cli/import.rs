//! `ficheall import`: games, a study or a list of positions to lesson files. No file is ever replaced.

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::{fs, io};

use serde_json::{Value, json};

use super::{Args, Command, Failure, Outcome, complain, print, tell};
use crate::lesson::import::{Imported, Importer, Yield, ids_like};
use crate::lesson::{self, Course, Lesson, Problem};
use crate::platform::files;
use crate::rules::pgn::{self, Pgn};
use crate::text::Text;
use crate::words::{self, problem, say};

pub const COMMAND: Command = Command { name: "import", switches: &["json"], options: &["output"], run };

fn run(args: &Args) -> Outcome {
    let ([path], folder) = (args.exactly("FILE")?, args.output()?);
    let located = |path: &Path, line: usize, message: Text| {
        problem::located(&Problem { file: path.display().to_string(), line, message })
    };
    let one_line = |text: &Text| text.joined(args.view(), " / ");
    let give_up = |why: Text| {
        if args.has("json") {
            print(&json!({ "games": [], "error": one_line(&why) }).to_string());
        }
        Failure::Input(why)
    };
    let failed = |path: &Path, error: io::Error| {
        give_up(say!("file-failed", path = path.display().to_string(), why = problem::io(&error)))
    };
    let bytes = files::read_up_to(path, pgn::MAX_BYTES).map_err(|error| failed(path, error))?;
    let pgn = Pgn::read(&bytes).map_err(words::pgn::file_error);
    let pgn = pgn.map_err(|(line, why)| give_up(located(path, line, why)))?;

    let name = path.file_stem().unwrap_or_default().to_string_lossy();
    let name = if name.trim().is_empty() { "PGN" } else { &name };
    let mut shelf = Shelf::open(folder.clone());
    let mut games: Vec<(usize, Value)> = Vec::new();
    let (mut lessons, mut repeats, mut refused): (usize, usize, usize) = (0, 0, 0);
    let (mut importer, mut made) = (Importer::new(&pgn, name, 0..pgn.games.len()), Yield::default());
    for result in std::iter::from_fn(|| importer.advance(&pgn)).flatten() {
        match result {
            Ok(Imported { lesson, games: numbers }) => {
                made.count(&lesson);
                let (file, is_new) = shelf.save(lesson).map_err(|error| failed(&folder, error))?;
                let file = file.display().to_string();
                *if is_new { &mut lessons } else { &mut repeats } += 1;
                for number in numbers {
                    let end = pgn.games.get(number - 1).and_then(|entry| entry.outcome.as_ref().ok());
                    let fen = end.map(|end| end.fen());
                    games.push((number, json!({ "number": number, "final_fen": fen, "file": file })));
                }
            }
            Err(game) => {
                refused += 1;
                let why = located(path, game.line, game.why);
                if !args.has("json") {
                    complain(&why, args.view());
                }
                games.push((
                    game.number,
                    json!({ "number": game.number, "error": one_line(&why), "line": game.line }),
                ));
            }
        }
    }
    if args.has("json") {
        games.sort_by_key(|(number, _)| *number);
        let games: Value = games.into_iter().map(|(_, game)| game).collect();
        let Yield { exercises, play_outs, pages } = made;
        let all = json!({ "games": games, "exercises": exercises, "play_outs": play_outs, "pages": pages });
        print(&all.to_string());
    } else {
        let (read, path) = (games.len() - refused, folder.display().to_string());
        let summary = say!("import-summary", games = read, n = refused, lessons = lessons, path = path);
        let repeats = (repeats > 0).then(|| say!("import-repeats", total = repeats));
        let contents = words::pgn::contents(made.exercises, made.play_outs, made.pages);
        tell(&repeats.iter().fold(summary, Text::then), args.view());
        tell(&contents.iter().fold(Text::default(), Text::then), args.view());
    }
    if refused == 0 { Ok(()) } else { Err(Failure::Reported) }
}

/// The folder that lessons go to, and the ids that they may not take.
struct Shelf {
    folder: PathBuf,
    taken: HashSet<String>,
}

impl Shelf {
    fn open(folder: PathBuf) -> Self {
        Self { taken: taken_ids(&folder), folder }
    }

    /// Under the first free id. A lesson that is there already, word for word, is not saved twice.
    /// Returns its file, and whether that is new.
    fn save(&mut self, mut lesson: Lesson) -> io::Result<(PathBuf, bool)> {
        fs::create_dir_all(&self.folder)?;
        for id in ids_like(&lesson.id.clone()) {
            let path = self.folder.join(format!("{id}.toml"));
            lesson.id.clone_from(&id);
            let source = lesson::write(&lesson);
            if files::read_up_to(&path, source.len()).is_ok_and(|there| there == source.as_bytes()) {
                return Ok((path, false));
            }
            if self.taken.insert(id) && path.symlink_metadata().is_err() {
                return files::write(&path, source.as_bytes(), false).map(|()| (path, true));
            }
        }
        Err(io::ErrorKind::AlreadyExists.into())
    }
}

/// The ids of the built-in lessons and of those in a folder.
fn taken_ids(folder: &Path) -> HashSet<String> {
    let readings =
        Course::built_in_readings().into_iter().chain(files::read_lessons(&[folder.to_owned()], false));
    readings.filter_map(|reading| Some(reading.lesson?.id)).collect()
}
