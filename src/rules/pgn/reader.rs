//! Tokens to one game. After a fault the rest of that game is passed over, to find where the next one starts.

use std::ops::Range;

use super::record::{GameTree, PuzzleTask, Tags, numbered};
use super::token::{Token, TokenKind, Tokens, glyph};
use super::{Cause, Drawn, GameError, MAX_BRANCHES, MAX_DEPTH, MAX_MOVES, comment, excerpt};
use crate::rules::{Color, Position, notation};
use crate::task::block_on;

const STANDARD_CHESS: [&str; 7] = [
    "",
    "standard",
    "chess",
    "normal",
    "classical",
    "from position",
    "fromposition",
];
const NULL_MOVES: [&str; 4] = ["--", "Z0", "0000", "@@@@"];
const NOVELTY: [&str; 2] = ["TN", "N"];
/// A game has each of these once, so a second one belongs to the next game.
const SINGLE_TAGS: [&str; 3] = ["event", "white", "fen"];

/// One game as it was read, with its place in the file.
pub struct ReadGame {
    pub tags: Tags,
    pub record: Result<GameTree, Box<GameError>>,
    pub line: usize,
    pub span: Range<usize>,
}

impl ReadGame {
    /// A position of a list, on a line too long to be read in one slice.
    pub fn too_long(line: usize) -> Self {
        Self {
            tags: Tags {
                set_up: true,
                ..Tags::default()
            },
            record: Err(GameError::at(line, Cause::TooLong)),
            line,
            span: 0..0,
        }
    }
}

struct Reader {
    tags: Tags,
    seen: [bool; SINGLE_TAGS.len()],
    record: GameTree,
    fault: Option<Box<GameError>>,
    /// The node that the next move follows.
    at: usize,
    /// For each open variation, its line in the file and the node to go back to.
    open: Vec<(usize, usize)>,
    /// What stands between a `(` and its first move, for which it is kept.
    preface: Option<(String, Vec<Drawn>)>,
    /// The last move number of the main line, and the one written just before the next move.
    last_number: Option<u32>,
    fresh_number: Option<u32>,
    has_tags: bool,
    has_moves: bool,
}

/// None once only comments are left.
pub async fn read_game(tokens: &mut Tokens<'_>) -> Option<ReadGame> {
    let (line, mut span) = tokens
        .peek()
        .map(|first| (first.line, first.start..first.end))?;
    let mut reader = Reader::new(Position::start());
    // Once the result has come: the last line on which a comment may start and still be this game's.
    let mut closing_line: Option<usize> = None;
    while let Some(token) = tokens
        .next_if(|token| match closing_line {
            Some(line) => token.line <= line && matches!(token.kind, TokenKind::Comment(_)),
            None => !reader.starts_next_game(token),
        })
        .await
    {
        span.end = token.end;
        match token.kind {
            // Some writers end a variation with its result.
            TokenKind::Result(_)
                if tokens
                    .peek()
                    .is_some_and(|next| next.kind == TokenKind::Close) => {}
            TokenKind::Result(result) => {
                // Where games have no headers, a comment at the head of one is its own.
                closing_line = Some(if tokens.moves_follow().await {
                    token.line + 1
                } else {
                    usize::MAX
                });
                if result != "*" {
                    reader.tags.result = result.to_owned();
                }
            }
            _ => reader.take(token),
        }
    }
    if let Some((line, _)) = reader.open.last() {
        reader.fail(*line, Cause::OpenVariation);
    }
    let is_game =
        reader.has_tags || reader.has_moves || reader.fault.is_some() || closing_line.is_some();
    let task = PuzzleTask::named(&reader.record.node(GameTree::START).comment);
    reader.tags.task = task.or(reader.tags.task).filter(|_| reader.tags.set_up);
    is_game.then(|| ReadGame {
        tags: reader.tags,
        record: reader.fault.map_or(Ok(reader.record), Err),
        line,
        span,
    })
}

/// One line of bare moves from a position: as many as can be read, and the fault that ends them.
pub fn read_moves(start: Position, text: &str, line: usize) -> (GameTree, Option<Box<GameError>>) {
    let mut reader = Reader::new(start);
    block_on(async {
        let mut tokens = Tokens::new(text, line).await;
        while let Some(token) = tokens.next_if(|_| reader.fault.is_none()).await {
            reader.take(token);
        }
    });
    (reader.record, reader.fault)
}

/// As much of a header as makes a title.
pub fn tag_value(value: &str) -> Result<String, Cause> {
    comment::within_limit(value)?;
    let words: Vec<&str> = value.split_whitespace().take(60).collect();
    Ok(words
        .join(" ")
        .replace("\\\"", "\"")
        .replace("\\\\", "\\")
        .chars()
        .take(300)
        .collect())
}

impl Reader {
    fn new(start: Position) -> Self {
        Self {
            tags: Tags::default(),
            seen: Default::default(),
            record: GameTree::new(start),
            fault: None,
            at: GameTree::START,
            open: Vec::new(),
            preface: None,
            last_number: None,
            fresh_number: None,
            has_tags: false,
            has_moves: false,
        }
    }

    fn position(&self) -> &Position {
        &self.record.node(self.at).position
    }

    fn starts_next_game(&self, token: &Token) -> bool {
        match token.kind {
            TokenKind::Tag(name, _) => {
                let again =
                    |(single, seen): (&&str, bool)| seen && single.eq_ignore_ascii_case(name);
                self.has_moves || SINGLE_TAGS.iter().zip(self.seen).any(again)
            }
            TokenKind::BadTag(_) => self.has_moves && token.starts_line && self.open.is_empty(),
            // Games typed one under another, with neither headers nor results.
            TokenKind::Number(1) if token.starts_line && self.open.is_empty() => {
                match self.last_number {
                    Some(1) => self.at != GameTree::START && self.position().turn() == Color::White,
                    last => last > Some(1),
                }
            }
            _ => false,
        }
    }

    fn fail(&mut self, line: usize, cause: Cause) {
        self.fault.get_or_insert_with(|| GameError::at(line, cause));
    }

    fn take(&mut self, token: Token) {
        let line = token.line;
        let is_header = matches!(token.kind, TokenKind::Tag(..) | TokenKind::BadTag(_));
        self.has_tags |= is_header;
        self.has_moves |= !is_header && !matches!(token.kind, TokenKind::Comment(_));
        let outcome = match token.kind {
            TokenKind::Tag(name, value) => self.tag(name, value),
            TokenKind::Number(number) => {
                self.fresh_number = Some(number);
                if self.open.is_empty() {
                    self.last_number = Some(number);
                }
                Ok(())
            }
            TokenKind::Open => self.open_variation(line),
            TokenKind::Close => self.close_variation(),
            _ if self.fault.is_some() => Ok(()),
            TokenKind::BadTag(cause) => Err(cause),
            TokenKind::OpenComment => Err(Cause::OpenComment),
            TokenKind::Comment(raw) => {
                let node = self.record.node_mut(self.at);
                match &mut self.preface {
                    Some((words, drawn)) => comment::add(raw, words, drawn),
                    None => comment::add(raw, &mut node.comment, &mut node.drawn),
                }
            }
            TokenKind::Glyph(number) => {
                self.record
                    .node_mut(self.at)
                    .glyphs
                    .extend(self.preface.is_none().then_some(number));
                Ok(())
            }
            TokenKind::Word(word) => self.word(word),
            TokenKind::Dots | TokenKind::Result(_) => Ok(()),
        };
        if let Err(cause) = outcome {
            self.fail(line, cause);
        }
    }

    fn tag(&mut self, name: &str, value: &str) -> Result<(), Cause> {
        let name = name.to_ascii_lowercase();
        SINGLE_TAGS
            .iter()
            .zip(&mut self.seen)
            .for_each(|(single, seen)| *seen |= *single == name);
        let value = if value.chars().all(|c| "?.*- ".contains(c)) {
            ""
        } else {
            value.trim()
        };
        let tags = &mut self.tags;
        let field = match name.as_str() {
            "event" => &mut tags.event,
            "site" => &mut tags.site,
            "date" => &mut tags.date,
            "white" => &mut tags.white,
            "black" => &mut tags.black,
            "result" => &mut tags.result,
            "studyname" => &mut tags.study,
            "chaptername" => &mut tags.chapter,
            _ => return self.setting(&name, value),
        };
        *field = tag_value(value)?;
        Ok(())
    }

    fn setting(&mut self, name: &str, value: &str) -> Result<(), Cause> {
        match name {
            "orientation" => self.tags.orientation = value.to_ascii_lowercase().parse().ok(),
            "termination" => {
                self.tags.task = PuzzleTask::named(value);
                self.tags.mate_in = value
                    .strip_prefix("mate in ")
                    .and_then(|moves| moves.parse().ok());
            }
            "chaptermode" => self.tags.interactive = value.eq_ignore_ascii_case("gamebook"),
            "variant"
                if !STANDARD_CHESS
                    .iter()
                    .any(|known| known.eq_ignore_ascii_case(value)) =>
            {
                // A variant's FEN may have been faulted first, but this is the cause.
                self.fault = None;
                return Err(Cause::Variant(excerpt(value)));
            }
            "fen" if !value.is_empty() => {
                let start = value.parse::<Position>();
                self.tags.set_up = start != Ok(Position::start());
                self.record.node_mut(GameTree::START).position = start.map_err(Cause::Fen)?;
            }
            _ => {}
        }
        Ok(())
    }

    fn open_variation(&mut self, line: usize) -> Result<(), Cause> {
        if self.open.len() == MAX_DEPTH {
            return Err(Cause::TooDeep);
        }
        self.open.push((line, self.at));
        let parent = self
            .record
            .node(self.at)
            .parent
            .filter(|_| self.preface.is_none());
        self.at = parent.ok_or_else(|| Cause::Stray("(".to_owned()))?;
        self.preface = Some(Default::default());
        Ok(())
    }

    fn close_variation(&mut self) -> Result<(), Cause> {
        (_, self.at) = self
            .open
            .pop()
            .ok_or_else(|| Cause::Stray(")".to_owned()))?;
        self.attach_preface();
        Ok(())
    }

    fn attach_preface(&mut self) {
        let Some((words, drawn)) = self.preface.take() else {
            return;
        };
        let node = self.record.node_mut(self.at);
        if !node.comment.is_empty() && !words.is_empty() {
            node.comment.push(' ');
        }
        node.comment.push_str(&words);
        node.drawn.extend(drawn);
    }

    fn word(&mut self, word: &str) -> Result<(), Cause> {
        let (last, now) = (
            self.record.node(self.at).mv,
            &self.record.node(self.at).position,
        );
        let bare = word.trim_end_matches(['+', '#', '!', '?']);
        if ["e.p.", "e.p", "ep"].contains(&bare) && last.is_some_and(|mv| mv.is_en_passant())
            || ["+", "++", "#"].contains(&word) && now.is_check()
            || NOVELTY.contains(&word) && last.is_some()
        {
            return Ok(());
        }
        if self.record.nodes().len() > MAX_MOVES {
            return Err(Cause::TooManyMoves);
        }
        if self.record.node(self.at).children.len() == MAX_BRANCHES {
            return Err(Cause::TooManyBranches);
        }
        let number = self.fresh_number.take().unwrap_or(now.fullmoves());
        let written = || numbered(number, now.turn(), &excerpt(word));
        let (mut text, mut sign) = split_sign(word);
        let mv = if !NULL_MOVES.contains(&text) {
            let refused = |error| Cause::Move {
                position: Box::new(now.clone()),
                written: written(),
                error,
            };
            let read = notation::parse(now, text).or_else(|error| {
                // A novelty, unless the `N` was a promotion.
                let plain = NOVELTY
                    .iter()
                    .find_map(|mark| text.strip_suffix(mark))
                    .ok_or(error)?;
                let inner;
                (text, inner) = split_sign(plain);
                sign = sign.or(inner);
                notation::parse(now, text).map_err(|_| error)
            });
            Some(read.map_err(refused)?)
        } else if now.is_check() {
            return Err(Cause::NullMoveInCheck { written: written() });
        } else {
            None
        };
        // Black's move is known by the number that White's was given.
        self.fresh_number = Some(number).filter(|_| now.turn().is_white());
        self.at = self.record.add(self.at, mv);
        self.record.node_mut(self.at).glyphs.extend(sign);
        self.attach_preface();
        Ok(())
    }
}

/// A move, and the glyph that is written straight after it.
fn split_sign(word: &str) -> (&str, Option<u8>) {
    if word.ends_with(|c: char| c.is_ascii_alphanumeric()) {
        return (word, None);
    }
    let tails = word.char_indices().rev().take(3).filter(|(at, _)| *at > 0);
    let signed = tails.filter_map(|(at, _)| Some((&word[..at], Some(glyph(&word[at..])?))));
    signed.last().unwrap_or((word, None))
}
