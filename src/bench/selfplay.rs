//! A thousand seeded games, each move and ending checked against shakmaty.

use std::collections::BTreeMap;

use crate::play::Level::{Four, One, Three, Two};
use crate::play::selfplay::refereed;

pub fn run() {
    let pairs = [
        (One, One),
        (One, Two),
        (Two, Two),
        (Three, Two),
        (Three, Three),
        (Two, One),
        (Three, Four),
    ];
    let (mut endings, mut moves) = (BTreeMap::new(), 0);
    for (seed, (white, black)) in (0..1_000).zip(pairs.into_iter().cycle()) {
        let game = refereed(white, black, seed);
        assert_eq!(game.as_ref().err(), None);
        for state in game.iter() {
            moves += state.game().history().len();
            *endings.entry(format!("{:?}", state.outcome())).or_insert(0) += 1;
        }
    }
    println!("{moves} moves, all legal; every ending as shakmaty has it:");
    endings
        .iter()
        .for_each(|(ending, games)| println!("  {games:4} {ending}"));
}
