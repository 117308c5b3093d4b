//! `ficheall diagram`: a position, with its arrows, as PNG or SVG.

use super::output::Output;
use super::{Args, Command, CommandResult, Failure};
use crate::diagram::{Diagram, Mark, Palette, Tone};
use crate::explain::problem;
use crate::i18n::say;
use crate::platform::files;
use crate::print::{PNG_SIDES, png_in, svg_in};
use crate::rules::{Color, Position, notation};

pub const COMMAND: Command = Command {
    name: "diagram",
    switches: &["flip", "grey", "no-coordinates", "force"],
    options: &["output", "arrows", "marks", "crosses", "stars", "size"],
    run,
};

fn run(args: &Args) -> CommandResult {
    let [fen] = args.exactly("FEN")?;
    let output = Output::of(args, &["png", "svg"])?;
    let sizes = format!("{}–{}", PNG_SIDES.start(), PNG_SIDES.end());
    let size = |text: &str| {
        text.trim()
            .parse()
            .ok()
            .filter(|side| PNG_SIDES.contains(side))
    };
    let side = args.parsed("size", &sizes, size)?.unwrap_or(800);
    let marks = marks(args)?;
    let position: Position = fen
        .to_string_lossy()
        .parse()
        .map_err(problem::bad_fen)
        .map_err(Failure::Input)?;
    let diagram = Diagram {
        view: Color::from_white(!args.has("flip")),
        coordinates: !args.has("no-coordinates"),
        marks,
        ..Diagram::of(&position)
    };
    let palette = if args.has("grey") {
        &Palette::PAPER
    } else {
        &Palette::WARM
    };
    match files::has_extension(&output.path, "png") {
        true => output.write(&png_in(&diagram, side, palette)),
        false => output.write(svg_in(&diagram, side, palette).as_bytes()),
    }
}

fn marks(args: &Args) -> Result<Vec<Mark>, Failure> {
    type Read = fn(&str) -> Option<Mark>;
    let kinds: [(&str, &str, Read); 4] = [
        ("arrows", "e2e4,g1f3", |word| {
            let arrow = notation::parse_uci(word).filter(|arrow| arrow.from != arrow.to)?;
            Some(Mark::Arrow(arrow.from, arrow.to, Tone::Guide))
        }),
        ("marks", "e4,d5", |word| {
            Some(Mark::Ring(word.parse().ok()?, Tone::Guide))
        }),
        ("crosses", "e4,d5", |word| {
            word.parse().ok().map(Mark::Cross)
        }),
        ("stars", "e4,d5", |word| word.parse().ok().map(Mark::Star)),
    ];
    let mut marks = Vec::new();
    for (flag, known, read) in kinds {
        for list in args.paths(flag) {
            for word in list
                .to_string_lossy()
                .split([',', ' '])
                .filter(|word| !word.is_empty())
            {
                let bad = || {
                    say!(
                        "usage-bad-value",
                        flag = format!("--{flag}"),
                        value = word,
                        known = known
                    )
                };
                let mark = read(&word.to_lowercase()).ok_or_else(|| Failure::Usage(bad()))?;
                if !marks.contains(&mark) {
                    marks.push(mark);
                }
            }
        }
    }
    Ok(marks)
}
