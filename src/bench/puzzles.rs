//! A sheet of 50 mates in one, and the wait for one puzzle of each kind.

use super::{median, time};
use crate::practice::{Kind, Puzzles, sheet};
use crate::progress::Skill;
use crate::rules::Role;

pub fn run() {
    let sheets = (0..9).map(|seed| time(|| sheet(&[Kind::MateInOne], None, 50, seed))).collect();
    println!("50 mates in one, levels 1 to 5: {:.0?}", median(sheets));
    println!("one puzzle, median and slowest of 40, at each level:");
    for kind in Kind::all() {
        let figures = (1..=Skill::TOP_LEVEL).map(|level| {
            let mut puzzles = Puzzles::new(kind, &Role::ALL, 1);
            let times: Vec<_> = (0..40).map(|_| time(|| puzzles.next(level))).collect();
            let slowest = times.iter().max().copied().unwrap_or_default();
            format!("{:>8.1?} {slowest:>8.1?}", median(times))
        });
        println!("  {:<13} {}", kind.id(), figures.collect::<Vec<String>>().join(" |"));
    }
}
