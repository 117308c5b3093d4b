//! `ficheall puzzles`: a lesson of fresh puzzles.

use std::ops::RangeInclusive;

use super::output::Output;
use super::{Args, Command, CommandResult, Failure, tell};
use crate::i18n::say;
use crate::lesson::{self, Lesson};
use crate::platform::fresh_seed;
use crate::practice::{self, PuzzleKind};
use crate::progress::Skill;
use crate::rules::{Role, role_name};

pub const COMMAND: Command = Command {
    name: "puzzles",
    switches: &["force"],
    options: &["goal", "moves", "piece", "level", "count", "seed", "output"],
    run,
};

const USUAL_COUNT: u64 = 12;
const MOST: u64 = 500;

fn run(args: &Args) -> CommandResult {
    args.exactly::<0>("")?;
    let kinds = kinds(args)?;
    let level = number(args, "level", 1..=Skill::TOP_LEVEL.into())?.map(|level| level as u8);
    let count = number(args, "count", 1..=MOST)?.unwrap_or(USUAL_COUNT) as usize;
    // Short enough to type again.
    let seed =
        number(args, "seed", 0..=u64::MAX)?.unwrap_or_else(|| fresh_seed() / 1_000 % 1_000_000);
    let output = Output::of(args, &["toml"])?;
    let steps = practice::sheet(&kinds, level, count, seed)
        .ok_or_else(|| Failure::Input(say!("puzzles-ran-out")))?;
    let (name, title) = match kinds[..] {
        [kind] => (kind.id(), kind.title()),
        _ => ("routes".to_owned(), say!("puzzles-routes")),
    };
    // Progress is stored under the ids, so different puzzles must never share them.
    let grading = level.map_or(format!("graded-{count}"), |level| format!("level-{level}"));
    output.write(
        lesson::write(&Lesson::new(
            &format!("{name}-{grading}-{seed}"),
            title,
            steps,
        ))
        .as_bytes(),
    )?;
    let path = output.path.display().to_string();
    tell(
        &say!(
            "puzzles-written",
            path = path,
            n = count,
            seed = seed.to_string()
        ),
        args.view(),
    );
    Ok(())
}

fn number(args: &Args, flag: &str, range: RangeInclusive<u64>) -> Result<Option<u64>, Failure> {
    let known = format!("{}–{}", range.start(), range.end());
    args.parsed(flag, &known, |text| {
        text.trim()
            .parse()
            .ok()
            .filter(|number| range.contains(number))
    })
}

fn kinds(args: &Args) -> Result<Vec<PuzzleKind>, Failure> {
    let goal = args.parsed(
        "goal",
        "mate, best-capture, escape, castle, stars",
        |name| {
            Some(match name.trim().to_lowercase().as_str() {
                "mate" => PuzzleKind::MateInOne,
                "best-capture" | "capture" | "free-piece" => PuzzleKind::FreePiece,
                "escape" => PuzzleKind::Escape,
                "castle" => PuzzleKind::Castling,
                "stars" | "route" => PuzzleKind::Route(Role::Pawn),
                _ => return None,
            })
        },
    )?;
    let piece = args.parsed("piece", &Role::ALL.map(role_name).join(", "), |name| {
        Role::ALL
            .into_iter()
            .find(|role| role_name(*role).eq_ignore_ascii_case(name.trim()))
    })?;
    let only_with = |flag: &str, goal: &str| {
        Failure::Usage(say!("puzzles-only-with", flag = flag, known = goal))
    };
    match (goal, number(args, "moves", 1..=2)?, piece) {
        (None, ..) => Err(Failure::Usage(say!("usage-missing-value", flag = "--goal"))),
        (Some(PuzzleKind::MateInOne), Some(2), None) => Ok(vec![PuzzleKind::MateInTwo]),
        (Some(_), Some(2), None) => Err(only_with("--moves 2", "--goal mate")),
        (Some(PuzzleKind::Route(_)), Some(_), _) => Err(only_with("--moves", "--goal mate")),
        (Some(PuzzleKind::Route(_)), None, Some(role)) => Ok(vec![PuzzleKind::Route(role)]),
        (Some(PuzzleKind::Route(_)), None, None) => Ok(Role::ALL.map(PuzzleKind::Route).to_vec()),
        (Some(_), _, Some(_)) => Err(only_with("--piece", "--goal stars")),
        (Some(kind), _, None) => Ok(vec![kind]),
    }
}
