//! PGN text to tokens, in one pass. Nothing is dropped but white space and lines that start with `%`.

use super::record::GLYPHS;
use super::{Cause, excerpt};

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

#[derive(Clone, Debug)]
pub struct Token<'a> {
    pub kind: TokenKind<'a>,
    pub line: usize,
    pub starts_line: bool,
    pub start: usize,
    pub end: usize,
}

#[derive(Clone)]
pub struct Tokens<'a> {
    source: &'a str,
    rest: &'a str,
    line: usize,
    next: Option<Token<'a>>,
}

fn is_space(c: char) -> bool {
    c.is_whitespace() || c == '\u{200b}'
}

impl<'a> Tokens<'a> {
    pub fn new(source: &'a str, first_line: usize) -> Self {
        let mut tokens = Self {
            source,
            rest: source,
            line: first_line,
            next: None,
        };
        tokens.next = tokens.scan(true);
        tokens
    }

    pub fn peek(&self) -> Option<&Token<'a>> {
        self.next.as_ref()
    }

    pub fn next_if(&mut self, wanted: impl FnOnce(&Token) -> bool) -> Option<Token<'a>> {
        let token = self.next.take_if(|token| wanted(token))?;
        self.next = self.scan(false);
        Some(token)
    }

    /// Whether the comments that come next lead to moves, and not to headers or to the end of the file.
    pub fn moves_follow(&self) -> bool {
        let mut ahead = self.clone();
        while ahead
            .next_if(|token| matches!(token.kind, TokenKind::Comment(_)))
            .is_some()
        {}
        ahead
            .peek()
            .is_some_and(|token| !matches!(token.kind, TokenKind::Tag(..) | TokenKind::BadTag(_)))
    }

    /// Takes `length` bytes, or all that is left.
    fn take(&mut self, length: Option<usize>) -> &'a str {
        let (taken, rest) = length
            .and_then(|at| self.rest.split_at_checked(at))
            .unwrap_or((self.rest, ""));
        self.line += taken.bytes().filter(|byte| *byte == b'\n').count();
        self.rest = rest;
        taken
    }

    fn offset(&self) -> usize {
        self.source.len() - self.rest.len()
    }

    fn scan(&mut self, mut starts_line: bool) -> Option<Token<'a>> {
        loop {
            starts_line |= self.take(self.rest.find(|c| !is_space(c))).contains('\n');
            if !(starts_line && self.rest.starts_with('%')) {
                break;
            }
            self.take(self.rest.find('\n'));
        }
        let (line, start) = (self.line, self.offset());
        let kind = match self.rest.chars().next()? {
            '[' => self.tag(),
            '{' => self.comment(),
            ';' => TokenKind::Comment(self.take(self.rest.find('\n')).trim_start_matches(';')),
            first => self.word(first),
        };
        Some(Token {
            kind,
            line,
            starts_line,
            start,
            end: self.offset(),
        })
    }

    fn tag(&mut self) -> TokenKind<'a> {
        if let Some((name, value, length)) = tag_at(self.rest) {
            self.take(Some(length));
            return TokenKind::Tag(name, value);
        }
        let line = self.take(self.rest.find('\n'));
        TokenKind::BadTag(if line.contains(['“', '”', '„']) {
            Cause::CurlyQuotes
        } else {
            Cause::BadTag(excerpt(line))
        })
    }

    /// A comment that is never closed stops at the next game's headers, so that it spoils one game only.
    fn comment(&mut self) -> TokenKind<'a> {
        for (at, mark) in self.rest.match_indices(['}', '\n']) {
            let (before, after) = (&self.rest[..at], &self.rest[at + 1..]);
            if mark == "}" {
                self.take(Some(at + 1));
                return TokenKind::Comment(&before[1..]);
            }
            if tag_at(after).is_some_and(|(name, ..)| name == "Event" || before.ends_with('\n')) {
                self.take(Some(at));
                return TokenKind::OpenComment;
            }
        }
        self.take(None);
        TokenKind::OpenComment
    }

    fn word(&mut self, first: char) -> TokenKind<'a> {
        let rest = self.rest;
        let digits = rest.bytes().take_while(u8::is_ascii_digit).count();
        let is_dot = |c: char| c == '.' || c == '…';
        let length = match first {
            '(' | ')' | '*' => Some(1),
            _ if is_dot(first) => rest.find(|c| !is_dot(c)),
            _ if digits > 0 && rest[digits..].starts_with(is_dot) => Some(digits),
            _ => {
                let ends = |c: char| is_space(c) || "{}()[;$*".contains(c);
                rest.char_indices()
                    .skip(1)
                    .find(|(_, c)| ends(*c))
                    .map(|(at, _)| at)
            }
        };
        let word = self.take(length);
        let known = match first {
            '(' => Some(TokenKind::Open),
            ')' => Some(TokenKind::Close),
            '$' => word[1..].parse().ok().map(TokenKind::Glyph),
            'A'..='Z' | 'a'..='z' => None,
            _ if is_dot(first) => Some(TokenKind::Dots),
            _ if digits == word.len() && word != "0000" => word.parse().ok().map(TokenKind::Number),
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

/// The name, value and length of the tag that `text` starts with. Quotation marks in a value need no backslash.
pub fn tag_at(text: &str) -> Option<(&str, &str, usize)> {
    let in_line = |c: char| c != '\n' && is_space(c);
    let named = text.strip_prefix('[')?.trim_start_matches(in_line);
    let (name, rest) =
        named.split_at(named.find(|c: char| !c.is_alphanumeric() && !"_-".contains(c))?);
    let value = rest
        .trim_start_matches(in_line)
        .strip_prefix('"')
        .filter(|_| !name.is_empty())?;
    let quotes = value
        .match_indices(['"', '\n'])
        .take_while(|(_, mark)| *mark == "\"");
    quotes.into_iter().find_map(|(at, _)| {
        let after = value[at + 1..]
            .trim_start_matches(in_line)
            .strip_prefix(']')?;
        let ends_line = after
            .trim_start_matches(in_line)
            .chars()
            .next()
            .is_none_or(|c| c == '\n');
        (ends_line || !value[..at].ends_with('\\'))
            .then(|| (name, &value[..at], text.len() - after.len()))
    })
}
