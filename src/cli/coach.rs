//! `ficheall coach`: what the coach says of a move in a game.

use serde::Serialize;

use super::Command;
use super::moves::{self, MoveReport};
use crate::explain::problem;
use crate::i18n::{Text, say};
use crate::play::{Remark, remark_on};
use crate::rules::{Position, notation};
use crate::words;

pub const COMMAND: Command = Command {
    name: "coach",
    switches: &["json"],
    options: &[],
    run: |args| moves::answer(args, judge),
};

#[derive(Serialize)]
struct CoachJson<'a> {
    verdict: &'a str,
    ga: &'a str,
    en: &'a str,
}

fn judge(position: &Position, written: &str) -> Result<MoveReport, Text> {
    let mv = notation::parse(position, written)
        .map_err(|error| problem::bad_move(position, written, error))?;
    let Some(remark) = remark_on(position, mv).finish() else {
        return Ok(MoveReport::new(
            &CoachJson {
                verdict: "none",
                ga: "",
                en: "",
            },
            say!("coach-silent"),
        ));
    };
    let verdict = match remark {
        Remark::Gains { .. } => "praise",
        Remark::Broke(_) => "advice",
        _ => "blame",
    };
    let said = words::play::remark(position, mv, &remark).1.text;
    Ok(MoveReport::new(
        &CoachJson {
            verdict,
            ga: &said.ga,
            en: &said.en,
        },
        said.clone(),
    ))
}
