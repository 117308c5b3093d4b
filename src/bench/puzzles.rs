//! A sheet of 50 mates in one, the wait for one puzzle of each kind, and the slowest single try, which is what a frame may overrun by.

use super::{median, time};
use crate::practice::{PuzzleKind, Puzzles, sheet};
use crate::progress::Skill;
use crate::rules::Role;

pub fn run() {
    let sheets = (0..9)
        .map(|seed| time(|| sheet(&[PuzzleKind::MateInOne], None, 50, seed)))
        .collect();
    println!("50 mates in one, levels 1 to 5: {:.0?}", median(sheets));
    println!("200 puzzles of each kind, 40 at each level: median, slowest, slowest try");
    for kind in PuzzleKind::all() {
        let (mut puzzles, mut tries) = (Puzzles::new(kind, &Role::ALL, 1), Vec::new());
        let mut one = |level: u8| {
            let mut found = None;
            while found.is_none() {
                tries.push(time(|| found = puzzles.search(level, 1)));
            }
        };
        let waits: Vec<_> = (0..200)
            .map(|index: u8| time(|| one(1 + index % Skill::TOP_LEVEL)))
            .collect();
        let [wait, one_try] =
            [&waits, &tries].map(|times| times.iter().max().copied().unwrap_or_default());
        println!(
            "  {:<13} {:>8.1?} {wait:>8.1?} {one_try:>8.1?}",
            kind.id(),
            median(waits)
        );
    }
}
