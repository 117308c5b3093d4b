//! Move generation beside shakmaty's own, both counting the last ply from a list of moves.

use shakmaty::fen::Fen;
use shakmaty::{CastlingMode, Chess};

use super::{median, time};
use crate::rules::Position;

fn perft(position: &Position, depth: u32) -> u64 {
    let moves = position.legal_moves();
    if depth == 1 {
        moves.len() as u64
    } else {
        moves
            .iter()
            .map(|mv| perft(&position.after(*mv), depth - 1))
            .sum()
    }
}

pub fn run() {
    for (fen, depth) in [
        (
            "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1",
            5,
        ),
        (
            "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1",
            4,
        ),
        ("8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - - 0 1", 6),
    ] {
        let theirs: Option<Chess> = fen
            .parse::<Fen>()
            .ok()
            .and_then(|fen| fen.into_position(CastlingMode::Standard).ok());
        let (Ok(ours), Some(theirs)) = (fen.parse::<Position>(), theirs) else {
            continue;
        };
        assert_eq!(perft(&ours, depth), shakmaty::perft(&theirs, depth));
        let (our_times, their_times) = (0..15)
            .map(|_| {
                (
                    time(|| perft(&ours, depth)),
                    time(|| shakmaty::perft(&theirs, depth)),
                )
            })
            .unzip();
        let (ours, theirs) = (median(our_times), median(their_times));
        println!(
            "depth {depth}: {ours:.1?}, shakmaty {theirs:.1?}, ratio {:.2}  {fen}",
            ours.div_duration_f64(theirs)
        );
    }
}
