//! What `explain` and `coach` share: one `FEN MOVE`, or lines of `FEN;MOVE` on standard input.

use std::io::{BufRead, Read};

use serde::Serialize;

use super::{Args, CommandResult, Failure, print, tell};
use crate::decode::decode;
use crate::explain::problem;
use crate::i18n::{Text, say};
use crate::rules::Position;

const LONGEST_LINE: u64 = 4096;

/// A command's answer about one move, for programs and for people.
pub struct MoveReport {
    json: String,
    text: Text,
}

impl MoveReport {
    pub fn new(json: &impl Serialize, text: Text) -> Self {
        Self {
            json: serde_json::to_string(json).unwrap_or_default(),
            text,
        }
    }
}

/// Answers about a move as it was written, or says why it cannot.
type Judge = fn(&Position, &str) -> Result<MoveReport, Text>;

fn ask(judge: Judge, fen: &str, written: &str) -> Result<MoveReport, Text> {
    judge(&fen.parse().map_err(problem::bad_fen)?, written.trim())
}

fn json(answer: &Result<MoveReport, Text>, args: &Args) -> String {
    match answer {
        Ok(answer) => answer.json.clone(),
        Err(why) => serde_json::json!({ "error": why.joined(args.view(), " / ") }).to_string(),
    }
}

pub fn answer(args: &Args, judge: Judge) -> CommandResult {
    if args.positional == ["-"] || args.positional == ["-", "-"] {
        return answer_lines(args, judge);
    }
    let [fen, written] = args.exactly("FEN MOVE")?;
    let answer = ask(judge, &fen.to_string_lossy(), &written.to_string_lossy());
    if args.has("json") {
        print(&json(&answer, args));
        return answer.map(|_| ()).map_err(|_| Failure::Reported);
    }
    tell(&answer.map_err(Failure::Input)?.text, args.view());
    Ok(())
}

/// Answers each line as it arrives, so that another program can hold a conversation.
fn answer_lines(args: &Args, judge: Judge) -> CommandResult {
    let unreadable = |error: std::io::Error| Failure::Input(problem::io(&error));
    let mut input: Box<dyn BufRead> = Box::new(std::io::stdin().lock());
    // UTF-16, as PowerShell writes it, cannot be cut into lines before it is decoded.
    if matches!(
        input.fill_buf().map_err(unreadable)?,
        [0xFF, 0xFE, ..] | [0xFE, 0xFF, ..] | [_, 0, _, 0, ..] | [0, _, 0, ..]
    ) {
        let mut bytes = Vec::new();
        input.read_to_end(&mut bytes).map_err(unreadable)?;
        let text = decode(&bytes).map_err(|error| Failure::Input(problem::undecodable(error).1))?;
        input = Box::new(std::io::Cursor::new(text));
    }
    let mut outcome = Ok(());
    loop {
        let mut bytes = Vec::new();
        let length = input
            .by_ref()
            .take(LONGEST_LINE)
            .read_until(b'\n', &mut bytes)
            .map_err(unreadable)?;
        if length == 0 {
            return outcome;
        }
        let text = if length as u64 == LONGEST_LINE && !bytes.ends_with(b"\n") {
            input.skip_until(b'\n').map_err(unreadable)?;
            Err(say!("explain-long-line"))
        } else {
            decode(&bytes).map_err(|error| problem::undecodable(error).1)
        };
        let line = |line: &str| {
            line.trim_end_matches([';', ' '])
                .rsplit_once(';')
                .ok_or_else(|| say!("explain-bad-line"))
                .and_then(|(fen, mv)| ask(judge, fen, mv))
        };
        let answers = match text {
            Ok(text) => text
                .lines()
                .filter(|line| !line.trim().is_empty())
                .map(line)
                .collect(),
            Err(why) => vec![Err(why)],
        };
        for answer in answers {
            if answer.is_err() {
                outcome = Err(Failure::Reported);
            }
            if !print(&json(&answer, args)) {
                return outcome;
            }
        }
    }
}
