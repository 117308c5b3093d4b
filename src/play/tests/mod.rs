mod coach;
mod games;
mod opponent;

use super::{Kind, Level, Options, Table};
use crate::curriculum::Curriculum;
use crate::i18n::Text;
use crate::lesson::{MiniGame, Win};
use crate::rules::{Color, notation};

const TWO_PEOPLE: Options = Options { computer: None, side: Color::White, coach: true };

fn against(level: Level) -> Options {
    Options { computer: Some(level), ..TWO_PEOPLE }
}

/// A mini-game in which both sides have the same ways to win; with none, chess from a position.
fn from(fen: &str, wins: &[Win]) -> Kind {
    let game = MiniGame {
        id: "game".into(),
        title: Text::default(),
        text: Text::default(),
        start: fen.parse().unwrap(),
        wins: shakmaty::ByColor::new_with(|_| wins.to_vec()),
        learner: Color::White,
    };
    Kind::Mini { lesson: "lesson".into(), game: Box::new(game) }
}

fn minis() -> Vec<Kind> {
    Kind::minis(&Curriculum::built_in()).collect()
}

fn played(kind: Kind, options: Options, moves: &str) -> Table {
    let mut table = Table::new(kind, options, 1);
    for text in moves.split_whitespace() {
        assert_eq!(table.outcome(), None, "before {text}");
        table.attempt(notation::parse(table.position(), text).unwrap().into()).unwrap();
    }
    table
}

fn chess(moves: &str) -> Table {
    played(Kind::Chess, TWO_PEOPLE, moves)
}

fn play_out(mut table: Table, white: Level, black: Level, seed: u32) -> Table {
    while table.outcome().is_none() {
        let level = table.position().turn().fold_wb(white, black);
        table.attempt(level.think(table.game(), table.wins(), seed).finish().unwrap().into()).unwrap();
        table.claim_draw();
    }
    table
}
