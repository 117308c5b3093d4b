//! `ficheall import`: games, a study or a list of positions to lesson files. No file is ever replaced.

use std::io;
use std::path::Path;
use std::rc::Rc;

use serde_json::{Value, json};

use super::{Args, Command, CommandResult, Failure, complain, print, tell};
use crate::authoring::import::{Imported, Importer, Yield};
use crate::authoring::{Added, Clash, Shelf};
use crate::curriculum::Curriculum;
use crate::explain;
use crate::explain::problem;
use crate::i18n::{Text, say};
use crate::lesson::Problem;
use crate::platform::files;
use crate::platform::folder::OutputFolder;
use crate::rules::pgn::{self, Pgn};

pub const COMMAND: Command = Command {
    name: "import",
    switches: &["json"],
    options: &["output"],
    run,
};

fn run(args: &Args) -> CommandResult {
    let ([path], folder) = (args.exactly("FILE")?, args.output()?);
    let located = |path: &Path, line: usize, message: Text| {
        Problem {
            file: path.display().to_string(),
            line,
            message,
        }
        .located()
    };
    let one_line = |text: &Text| text.joined(args.view(), " / ");
    let give_up = |why: Text| {
        if args.has("json") {
            print(&json!({ "games": [], "error": one_line(&why) }).to_string());
        }
        Failure::Input(why)
    };
    let failed = |path: &Path, error: io::Error| {
        give_up(say!(
            "file-failed",
            path = path.display().to_string(),
            why = problem::io(&error)
        ))
    };
    let bytes = files::read_up_to(path, pgn::MAX_BYTES).map_err(|error| failed(path, error))?;
    let pgn = Pgn::read(&bytes).map_err(explain::pgn::file_error);
    let pgn = pgn.map_err(|(line, why)| give_up(located(path, line, why)))?;

    let name = path.file_stem().unwrap_or_default().to_string_lossy();
    let name = if name.trim().is_empty() { "PGN" } else { &name };
    let mut shelf = Shelf::new(Rc::new(OutputFolder(folder.clone())), "");
    shelf.index(
        &Curriculum::built_in(),
        &files::read_lessons(std::slice::from_ref(&folder), false),
    );
    let mut games: Vec<(usize, Value)> = Vec::new();
    let (mut lessons, mut repeats, mut refused): (usize, usize, usize) = (0, 0, 0);
    let (mut importer, mut made) = (
        Importer::new(&pgn, name, 0..pgn.games.len()),
        Yield::default(),
    );
    for result in std::iter::from_fn(|| importer.advance(&pgn)).flatten() {
        match result {
            Ok(Imported {
                lesson,
                games: numbers,
            }) => {
                made.count(&lesson);
                let wanted = lesson.id.clone();
                let added = shelf
                    .add(lesson, &wanted, Clash::KeepBoth)
                    .map_err(give_up)?;
                let file = added.id().and_then(|id| shelf.place_of(id));
                // Nobody is watching, and they would fill the memory.
                shelf.take_changes();
                *if matches!(added, Added::Repeat(_)) {
                    &mut repeats
                } else {
                    &mut lessons
                } += 1;
                for number in numbers {
                    let end = pgn
                        .games
                        .get(number - 1)
                        .and_then(|entry| entry.outcome.as_ref().ok());
                    let fen = end.map(|end| end.fen());
                    games.push((
                        number,
                        json!({ "number": number, "final_fen": fen, "file": file }),
                    ));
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
        let Yield {
            exercises,
            play_outs,
            pages,
        } = made;
        let all = json!({ "games": games, "exercises": exercises, "play_outs": play_outs, "pages": pages });
        print(&all.to_string());
    } else {
        let (read, path) = (games.len() - refused, folder.display().to_string());
        let summary = say!(
            "import-summary",
            games = read,
            n = refused,
            lessons = lessons,
            path = path
        );
        let repeats = (repeats > 0).then(|| say!("import-repeats", total = repeats));
        let contents = explain::pgn::contents(made.exercises, made.play_outs, made.pages);
        tell(&repeats.iter().fold(summary, Text::then), args.view());
        tell(
            &contents.iter().fold(Text::default(), Text::then),
            args.view(),
        );
    }
    if refused == 0 {
        Ok(())
    } else {
        Err(Failure::Reported)
    }
}
