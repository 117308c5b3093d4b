//! Bytes as people save them, to clean text: composed accents, `\n` line ends, no byte-order mark.

use unicode_normalization::char::canonical_combining_class;
use unicode_normalization::{IsNormalized, UnicodeNormalization, is_nfc, is_nfc_quick};

use crate::task::{block_on, pause};

/// Why bytes cannot be read as text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DecodeError {
    /// Not text at all: a picture, a word processor's own format, broken UTF-16.
    NotText,
    /// Mostly UTF-8, with bytes of another encoding on this line.
    MixedEncodings { line: usize },
}

/// Bytes in one slice of the work.
const PIECE: usize = 16_384;
/// From encoding_rs, in the build script: its decoders cannot be linked without 125 kB of Asian tables, for which the site has no room.
static WINDOWS_1252: [char; 256] = include!(concat!(env!("OUT_DIR"), "/windows_1252.rs"));

pub fn decode(bytes: &[u8]) -> Result<String, DecodeError> {
    block_on(decode_in_slices(bytes))
}

pub async fn decode_in_slices(bytes: &[u8]) -> Result<String, DecodeError> {
    // No library knows UTF-16 without its mark: it shows in the zero beside each ASCII letter.
    let text = match bytes {
        [0xFF, 0xFE, ..] | [1..=0x7F, 0, _, 0, ..] => utf16(bytes, u16::from_le_bytes).await?,
        [0xFE, 0xFF, ..] | [0, 1..=0x7F, 0, _, ..] => utf16(bytes, u16::from_be_bytes).await?,
        _ => eight_bit(bytes).await?,
    };
    Ok(clean(&text).await)
}

async fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Result<String, DecodeError> {
    let (pairs, []) = bytes.as_chunks() else {
        return Err(DecodeError::NotText);
    };
    let letters = char::decode_utf16(pairs.iter().copied().map(unit));
    collect(letters.map(Result::ok)).await
}

async fn eight_bit(bytes: &[u8]) -> Result<String, DecodeError> {
    let (mut text, mut rest) = (String::with_capacity(bytes.len()), bytes);
    let (mut as_utf8, mut stray, mut line) = (0, 0, 1);
    while !rest.is_empty() {
        // A piece ends between two letters.
        let tail = rest.iter().skip(PIECE).take(3);
        let end = PIECE + tail.take_while(|byte| (0x80..0xC0).contains(*byte)).count();
        let piece;
        (piece, rest) = rest.split_at(end.min(rest.len()));
        if piece.contains(&0) {
            return Err(DecodeError::NotText);
        }
        for chunk in piece.utf8_chunks() {
            as_utf8 += chunk.valid().bytes().filter(|byte| *byte >= 0xC0).count();
            if stray == 0 {
                text.push_str(chunk.valid());
                line += chunk.valid().bytes().filter(|byte| *byte == b'\n').count();
            }
            stray += chunk.invalid().len();
        }
        pause().await;
    }
    match stray {
        0 => Ok(text),
        // A detector would take one stray byte for Windows-1252, and garble every accent.
        // Windows-1252 itself forms a UTF-8 sequence only by rare accident, as in `Á”`.
        _ if stray <= as_utf8 => Err(DecodeError::MixedEncodings { line }),
        _ => {
            collect(
                bytes
                    .iter()
                    .map(|byte| Some(WINDOWS_1252[usize::from(*byte)])),
            )
            .await
        }
    }
}

async fn collect(letters: impl Iterator<Item = Option<char>>) -> Result<String, DecodeError> {
    let mut text = String::new();
    for (letter, count) in letters.zip(1..) {
        text.push(letter.filter(|c| *c != '\0').ok_or(DecodeError::NotText)?);
        if count % PIECE == 0 {
            pause().await;
        }
    }
    Ok(text)
}

async fn clean(mut rest: &str) -> String {
    // Joined files carry marks in the middle, and DOS ended a file with Ctrl-Z.
    const DROPPED: [char; 2] = ['\u{feff}', '\u{1a}'];
    let stands_alone = |c: char| {
        c != '\n'
            && !DROPPED.contains(&c)
            && canonical_combining_class(c) == 0
            && is_nfc_quick([c].into_iter()) == IsNormalized::Yes
    };
    let mut text = String::with_capacity(rest.len());
    while !rest.is_empty() {
        let [least, most] = [PIECE, 2 * PIECE].map(|at| rest.floor_char_boundary(at));
        let end = rest[least..most].find(stands_alone);
        let piece;
        (piece, rest) = rest.split_at(end.map_or(most, |at| least + at));
        let piece = piece.replace("\r\n", "\n").replace('\r', "\n");
        match piece.replace(DROPPED, "") {
            piece if piece.is_ascii() || is_nfc(&piece) => text.push_str(&piece),
            piece => text.extend(piece.nfc()),
        }
        pause().await;
    }
    text
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_usual_way_of_saving_gives_the_same_text() {
        let clean = "Bán – “rí”\nx";
        let units = |bom: &str, bytes: fn(u16) -> [u8; 2]| {
            format!("{bom}{clean}")
                .encode_utf16()
                .flat_map(bytes)
                .collect()
        };
        let saved: [Vec<u8>; 7] = [
            "\u{feff}Bán – “rí”\r\nx".into(),
            "Ba\u{301}n – “ri\u{301}”\rx".into(),
            b"B\xe1n \x96 \x93r\xed\x94\r\nx".into(),
            units("\u{feff}", u16::to_le_bytes),
            units("\u{feff}", u16::to_be_bytes),
            units("", u16::to_le_bytes),
            units("", u16::to_be_bytes),
        ];
        for bytes in saved {
            assert_eq!(decode(&bytes).as_deref(), Ok(clean), "{bytes:?}");
        }
    }

    #[test]
    fn no_letter_or_line_end_is_cut_between_slices() {
        for lead in 0..8 {
            let lead = "x".repeat(lead);
            let saved = lead.clone() + &"a\u{301}é\r\n".repeat(PIECE / 2);
            assert!(decode(saved.as_bytes()) == Ok(lead + &"áé\n".repeat(PIECE / 2)));
        }
    }

    #[test]
    fn what_cannot_be_read_safely_is_refused() {
        assert_eq!(
            decode(b"PK\x03\x04\x14\0\0\0\xe1"),
            Err(DecodeError::NotText)
        );
        assert_eq!(
            decode(b"B\xc3\xa1n r\xc3\xad\nB\xe1n"),
            Err(DecodeError::MixedEncodings { line: 2 })
        );
    }
}
