//! Opening large PGN files: every move of every game is checked.

use super::typical;
use crate::rules::pgn::Pgn;
use crate::rules::{Position, notation};

/// Eighty random legal moves under the usual headers, with a clock comment after each of White's.
fn game(number: usize, random: &mut fastrand::Rng) -> String {
    let mut text = format!(
        "[Event \"Game {number}\"]\n[Site \"?\"]\n[Date \"2020.01.01\"]\n[Round \"1\"]\n[White \"Bán\"]\n[Black \"Dubh\"]\n[Result \"*\"]\n\n"
    );
    let mut position = Position::start();
    for _ in 0..80 {
        let Some(mv) = random.choice(position.legal_moves()) else {
            break;
        };
        let san = notation::san(&position, mv);
        text += &position.turn().fold_wb(
            format!("{}. {san} {{[%clk 0:03:00]}} ", position.fullmoves()),
            san + "\n",
        );
        position = position.after(mv);
    }
    text + "*\n\n"
}

pub fn run() {
    let mut random = fastrand::Rng::with_seed(1);
    let games: Vec<String> = (1..=20_000)
        .map(|number| game(number, &mut random))
        .collect();
    for count in [5_000, 10_000, 20_000] {
        let file: String = games.iter().take(count).map(String::as_str).collect();
        let read = || {
            Pgn::read(file.as_bytes())
                .map(|pgn| pgn.games.iter().filter(|it| it.outcome.is_ok()).count())
        };
        println!(
            "{:?} of {count} games, {} MB: {:.2?}",
            read(),
            file.len() / 1_000_000,
            typical(5, read)
        );
    }
}
