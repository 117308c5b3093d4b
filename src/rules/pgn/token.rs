//! PGN text to tokens, in one pass. Nothing is dropped but white space and lines that start with `%`.

use super::pace::{Pace, SLICE, head};
use super::record::GLYPHS;
use super::{Cause, excerpt};

/// What a token is, with its text where that matters.
#[derive(Clone, Debug, PartialEq)]
pub enum TokenKind<'a> {
    /// The value still has its backslashes.
    Tag(&'a str, &'a str),
    BadTag(Cause),
    Comment(&'a str),
    OpenComment,
    Open,
    Close,
    Number(u32),
    Dots,
    Glyph(u8),
    Result(&'static str),
    /// A move, if it is anything.
    Word(&'a str),
}

/// A token, and its place in the text.
#[derive(Clone, Debug)]
pub struct Token<'a> {
    pub kind: TokenKind<'a>,
    pub line: usize,
    pub starts_line: bool,
    pub start: usize,
    pub end: usize,
}

/// The tokens of a text, with one of lookahead.
#[derive(Clone)]
pub struct Tokens<'a> {
    source: &'a str,
    rest: &'a str,
    line: usize,
    next: Option<Token<'a>>,
    pace: Pace,
}

fn is_space(c: char) -> bool {
    c.is_whitespace() || c == '\u{200b}'
}

fn is_space_in_line(c: char) -> bool {
    c != '\n' && is_space(c)
}

impl<'a> Tokens<'a> {
    pub async fn new(source: &'a str, first_line: usize) -> Self {
        let mut tokens = Self {
            source,
            rest: source,
            line: first_line,
            next: None,
            pace: Pace::default(),
        };
        tokens.next = tokens.scan(true).await;
        tokens
    }

    pub fn peek(&self) -> Option<&Token<'a>> {
        self.next.as_ref()
    }

    pub async fn next_if(&mut self, wanted: impl FnOnce(&Token) -> bool) -> Option<Token<'a>> {
        let token = self.next.take_if(|token| wanted(token))?;
        self.next = self.scan(false).await;
        Some(token)
    }

    /// Whether the comments that come next lead to moves, and not to headers or to the end of the file.
    pub async fn moves_follow(&self) -> bool {
        let is_comment = |token: &Token| matches!(token.kind, TokenKind::Comment(_));
        let mut ahead = self.clone();
        while ahead.next_if(is_comment).await.is_some() {}
        ahead
            .peek()
            .is_some_and(|token| !matches!(token.kind, TokenKind::Tag(..) | TokenKind::BadTag(_)))
    }

    fn skip(&mut self, length: usize) {
        let skipped;
        (skipped, self.rest) = self.rest.split_at(length);
        self.line += skipped.bytes().filter(|byte| *byte == b'\n').count();
    }

    /// Takes what comes before the first such character, or all that is left.
    async fn take_until(&mut self, ends: impl Fn(char) -> bool) -> &'a str {
        let start = self.offset();
        loop {
            let piece = &self.rest[..self.rest.floor_char_boundary(SLICE)];
            let length = piece.find(&ends).unwrap_or(piece.len());
            self.skip(length);
            self.pace.spend(length + 1).await;
            if length < piece.len() || self.rest.is_empty() {
                return self.since(start);
            }
        }
    }

    async fn take_line(&mut self) -> &'a str {
        self.take_until(|c| c == '\n').await
    }

    fn offset(&self) -> usize {
        self.source.len() - self.rest.len()
    }

    fn since(&self, start: usize) -> &'a str {
        &self.source[start..self.offset()]
    }

    async fn scan(&mut self, mut starts_line: bool) -> Option<Token<'a>> {
        let last_line = self.line;
        loop {
            self.take_until(|c| !is_space(c)).await;
            starts_line |= self.line > last_line;
            if !(starts_line && self.rest.starts_with('%')) {
                break;
            }
            self.take_line().await;
        }
        let (line, start) = (self.line, self.offset());
        let kind = match self.rest.chars().next()? {
            '[' => self.tag().await,
            '{' => self.comment().await,
            ';' => {
                self.take_until(|c| c != ';').await;
                TokenKind::Comment(self.take_line().await)
            }
            first => TokenKind::of_word(first, head(self.word(first).await)),
        };
        Some(Token {
            kind,
            line,
            starts_line,
            start,
            end: self.offset(),
        })
    }

    /// Quotation marks in a value need no backslash.
    async fn tag(&mut self) -> TokenKind<'a> {
        let start = self.offset();
        if let Some((name, length)) = tag_opening(head(self.rest)) {
            self.skip(length);
            loop {
                self.take_until(|c| c == '"' || c == '\n').await;
                if !self.rest.starts_with('"') {
                    break;
                }
                let value = self.since(start + length);
                self.skip(1);
                if let Some(length) = tag_closing(value, head(self.rest)) {
                    self.skip(length);
                    return TokenKind::Tag(name, value);
                }
            }
        }
        self.take_line().await;
        let line = head(self.since(start));
        TokenKind::BadTag(if line.contains(['“', '”', '„']) {
            Cause::CurlyQuotes
        } else {
            Cause::BadTag(excerpt(line))
        })
    }

    /// A comment that is never closed stops at the next game's headers, so that it spoils one game only.
    async fn comment(&mut self) -> TokenKind<'a> {
        let start = self.offset() + 1;
        loop {
            self.skip(1);
            self.take_until(|c| c == '}' || c == '\n').await;
            let words = self.since(start);
            if self.rest.starts_with('}') {
                self.skip(1);
                return TokenKind::Comment(words);
            }
            let is_header = |name: &str| name == "Event" || words.ends_with('\n');
            let next_line = self.rest.strip_prefix('\n');
            if next_line.is_none_or(|line| tag_name(head(line)).is_some_and(is_header)) {
                return TokenKind::OpenComment;
            }
        }
    }

    async fn word(&mut self, first: char) -> &'a str {
        let start = self.offset();
        self.skip(first.len_utf8());
        if first.is_ascii_digit() {
            self.take_until(|c| !c.is_ascii_digit()).await;
        }
        let is_whole = matches!(first, '(' | ')' | '*')
            || first.is_ascii_digit() && self.rest.starts_with(is_dot);
        if is_dot(first) {
            self.take_until(|c| !is_dot(c)).await;
        } else if !is_whole {
            self.take_until(|c| is_space(c) || "{}()[;$*".contains(c))
                .await;
        }
        self.since(start)
    }
}

fn is_dot(c: char) -> bool {
    c == '.' || c == '…'
}

impl<'a> TokenKind<'a> {
    fn of_word(first: char, word: &'a str) -> Self {
        let is_number = word.bytes().all(|byte| byte.is_ascii_digit()) && word != "0000";
        let known = match first {
            '(' => Some(TokenKind::Open),
            ')' => Some(TokenKind::Close),
            '$' => word[1..].parse().ok().map(TokenKind::Glyph),
            'A'..='Z' | 'a'..='z' => None,
            _ if is_dot(first) => Some(TokenKind::Dots),
            _ if is_number => word.parse().ok().map(TokenKind::Number),
            _ => result(word)
                .map(TokenKind::Result)
                .or_else(|| glyph(word).map(TokenKind::Glyph)),
        };
        known.unwrap_or(TokenKind::Word(word))
    }
}

pub fn glyph(sign: &str) -> Option<u8> {
    GLYPHS
        .iter()
        .find(|(known, _)| *known == sign)
        .map(|(_, number)| *number)
}

fn result(word: &str) -> Option<&'static str> {
    match word.split_once(['-', '–', '—', '‑', '−', ':']) {
        Some(("1", "0")) => Some("1-0"),
        Some(("0", "1")) => Some("0-1"),
        Some(("1/2" | "½", "1/2" | "½")) => Some("1/2-1/2"),
        _ => (word == "*").then_some("*"),
    }
}

/// The name in `[Name "`, and the length of all that.
fn tag_opening(text: &str) -> Option<(&str, usize)> {
    let named = text.strip_prefix('[')?.trim_start_matches(is_space_in_line);
    let (name, rest) =
        named.split_at(named.find(|c: char| !c.is_alphanumeric() && !"_-".contains(c))?);
    let value = rest
        .trim_start_matches(is_space_in_line)
        .strip_prefix('"')?;
    (!name.is_empty()).then_some((name, text.len() - value.len()))
}

/// How much more belongs to a tag, if the quotation mark between `value` and `rest` ends it.
fn tag_closing(value: &str, rest: &str) -> Option<usize> {
    let after = rest
        .trim_start_matches(is_space_in_line)
        .strip_prefix(']')?;
    let next = after.trim_start_matches(is_space_in_line).chars().next();
    (next.is_none_or(|c| c == '\n') || !value.ends_with('\\')).then_some(rest.len() - after.len())
}

/// The name of the whole tag that `text` starts with.
pub fn tag_name(text: &str) -> Option<&str> {
    let (name, length) = tag_opening(text)?;
    let line = text[length..].lines().next()?;
    let closes = |(at, _): (usize, &str)| tag_closing(&line[..at], &line[at + 1..]).is_some();
    line.match_indices('"').any(closes).then_some(name)
}
