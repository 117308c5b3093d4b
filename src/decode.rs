//! Bytes as people save them, to clean text: composed accents, `\n` line ends, no byte-order mark.

use unicode_normalization::{UnicodeNormalization, is_nfc};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DecodeError {
    /// Not text at all: a picture, a word processor's own format, broken UTF-16.
    NotText,
    /// Mostly UTF-8, with bytes of another encoding on this line.
    MixedEncodings { line: usize },
}

pub fn decode(bytes: &[u8]) -> Result<String, DecodeError> {
    let text = match bytes {
        [0xFF, 0xFE, rest @ ..] => utf16(rest, u16::from_le_bytes)?,
        [0xFE, 0xFF, rest @ ..] => utf16(rest, u16::from_be_bytes)?,
        [1..=0x7F, 0, _, 0, ..] => utf16(bytes, u16::from_le_bytes)?,
        [0, 1..=0x7F, 0, _, ..] => utf16(bytes, u16::from_be_bytes)?,
        _ => eight_bit(bytes)?,
    };
    if text.contains('\0') {
        return Err(DecodeError::NotText);
    }
    // Joined files carry marks in the middle, and DOS ended a file with Ctrl-Z.
    let text = text
        .replace("\r\n", "\n")
        .replace('\r', "\n")
        .replace(['\u{feff}', '\u{1a}'], "");
    Ok(if text.is_ascii() || is_nfc(&text) {
        text
    } else {
        text.nfc().collect()
    })
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Result<String, DecodeError> {
    let (pairs, []) = bytes.as_chunks::<2>() else {
        return Err(DecodeError::NotText);
    };
    char::decode_utf16(pairs.iter().copied().map(unit))
        .collect::<Result<_, _>>()
        .map_err(|_| DecodeError::NotText)
}

fn eight_bit(bytes: &[u8]) -> Result<String, DecodeError> {
    let error = match std::str::from_utf8(bytes) {
        Ok(text) => return Ok(text.to_owned()),
        Err(error) => error,
    };
    // Windows-1252 forms a UTF-8 sequence only by rare accident, as in `Á”`.
    let (mut as_utf8, mut other): (usize, usize) = (0, 0);
    for chunk in bytes.utf8_chunks() {
        as_utf8 += chunk.valid().chars().filter(|c| !c.is_ascii()).count();
        other += chunk.invalid().len();
    }
    if as_utf8 >= other && !bytes.contains(&0) {
        let line = 1 + bytes
            .iter()
            .take(error.valid_up_to())
            .filter(|byte| **byte == b'\n')
            .count();
        return Err(DecodeError::MixedEncodings { line });
    }
    Ok(yore::code_pages::CP1252.decode(bytes).into_owned())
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
