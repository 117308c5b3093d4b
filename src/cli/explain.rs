//! `ficheall explain`: is a move legal, and if not, why.

use std::io::{BufRead, Read};

use serde::Serialize;

use super::{Args, Command, Failure, Outcome, print, tell};
use crate::decode::decode;
use crate::rules::notation::{self, MoveError};
use crate::rules::{Position, Refusal};
use crate::text::Text;
use crate::words::{self, problem, say};

pub const COMMAND: Command = Command { name: "explain", switches: &["json"], options: &[], run };

const LONGEST_LINE: u64 = 4096;

enum Verdict {
    Legal { fen: String, said: Text },
    Illegal { refusal: Refusal, said: Text },
}

#[derive(Serialize)]
#[serde(untagged)]
enum Json<'a> {
    Legal { legal: bool, fen: &'a str },
    Illegal { legal: bool, reason: &'a str, squares: Vec<String>, ga: &'a str, en: &'a str },
    Error { error: String },
}

fn judge(fen: &str, written: &str) -> Result<Verdict, Text> {
    let position: Position = fen.parse().map_err(problem::bad_fen)?;
    match notation::parse(&position, written) {
        Ok(mv) => {
            let said = say!("explain-legal").then(&words::board::spoken(&position, mv));
            Ok(Verdict::Legal { fen: position.after(mv).fen(), said })
        }
        Err(MoveError::Refused(attempt, refusal)) => {
            Ok(Verdict::Illegal { refusal, said: words::refusal(&position, attempt, refusal).text })
        }
        Err(error) => Err(problem::bad_move(&position, written.trim(), error)),
    }
}

fn json(verdict: &Result<Verdict, Text>, args: &Args) -> String {
    let json = match verdict {
        Ok(Verdict::Legal { fen, .. }) => Json::Legal { legal: true, fen },
        Ok(Verdict::Illegal { refusal, said }) => {
            let squares = refusal.squares().iter().map(ToString::to_string).collect();
            Json::Illegal { legal: false, reason: refusal.code(), squares, ga: &said.ga, en: &said.en }
        }
        Err(why) => Json::Error { error: why.joined(args.view(), " / ") },
    };
    serde_json::to_string(&json).unwrap_or_default()
}

/// An illegal move is an answer, not a fault: only input that cannot be read gives status 1.
fn run(args: &Args) -> Outcome {
    if args.positional == ["-"] || args.positional == ["-", "-"] {
        return answer_lines(args);
    }
    let [fen, written] = args.exactly("FEN MOVE")?;
    let verdict = judge(&fen.to_string_lossy(), &written.to_string_lossy());
    if args.has("json") {
        print(&json(&verdict, args));
        return verdict.map(|_| ()).map_err(|_| Failure::Reported);
    }
    match verdict.map_err(Failure::Input)? {
        Verdict::Legal { said, .. } => tell(&said, args.view()),
        Verdict::Illegal { said, .. } => tell(&say!("explain-illegal").then(&said), args.view()),
    }
    Ok(())
}

/// Answers each line as it arrives, so that another program can hold a conversation.
fn answer_lines(args: &Args) -> Outcome {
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
        let length = input.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut bytes).map_err(unreadable)?;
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
            line.split_once(';').ok_or_else(|| say!("explain-bad-line")).and_then(|(fen, mv)| judge(fen, mv))
        };
        let verdicts = match text {
            Ok(text) => text.lines().filter(|line| !line.trim().is_empty()).map(line).collect(),
            Err(why) => vec![Err(why)],
        };
        for verdict in verdicts {
            if verdict.is_err() {
                outcome = Err(Failure::Reported);
            }
            if !print(&json(&verdict, args)) {
                return outcome;
            }
        }
    }
}
