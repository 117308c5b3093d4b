//! `ficheall explain`: is a move legal, and if not, why.

use serde::Serialize;

use super::Command;
use super::moves::{self, MoveReport};
use crate::explain;
use crate::explain::problem;
use crate::i18n::{Text, say};
use crate::rules::Position;
use crate::rules::notation::{self, MoveError};

pub const COMMAND: Command = Command {
    name: "explain",
    switches: &["json"],
    options: &[],
    run: |args| moves::answer(args, judge),
};

#[derive(Serialize)]
#[serde(untagged)]
enum Json<'a> {
    Legal {
        legal: bool,
        fen: String,
    },
    Illegal {
        legal: bool,
        reason: &'a str,
        squares: Vec<String>,
        ga: &'a str,
        en: &'a str,
    },
}

/// An illegal move is an answer, not a fault: only input that cannot be read gives status 1.
fn judge(position: &Position, written: &str) -> Result<MoveReport, Text> {
    match notation::parse(position, written) {
        Ok(mv) => {
            let said = say!("explain-legal").then(&explain::board::spoken(position, mv));
            Ok(MoveReport::new(
                &Json::Legal {
                    legal: true,
                    fen: position.after(mv).fen(),
                },
                said,
            ))
        }
        Err(MoveError::Refused(attempt, refusal)) => {
            let why = explain::refusal(position, attempt, refusal).text;
            let squares = refusal.squares().iter().map(ToString::to_string).collect();
            let json = Json::Illegal {
                legal: false,
                reason: refusal.code(),
                squares,
                ga: &why.ga,
                en: &why.en,
            };
            Ok(MoveReport::new(&json, say!("explain-illegal").then(&why)))
        }
        Err(error) => Err(problem::bad_move(position, written, error)),
    }
}
