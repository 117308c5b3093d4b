//! Ids and file names made from anyone's words.

use crate::i18n::unaccented;

/// Anyone's words as part of an id or a file name that every system takes.
pub fn slug(words: &str) -> String {
    let plain: String = unaccented(words).take(48).collect();
    let parts: Vec<&str> = plain
        .split(|c: char| !c.is_ascii_alphanumeric())
        .filter(|part| !part.is_empty())
        .collect();
    if parts.is_empty() {
        "ceacht".to_owned()
    } else {
        parts.join("-").to_ascii_lowercase()
    }
}

/// `wanted`, then `wanted-2`, `wanted-3` and so on.
pub fn ids_like(wanted: &str) -> impl Iterator<Item = String> {
    std::iter::once(wanted.to_owned())
        .chain((2_usize..).map(move |count| format!("{wanted}-{count}")))
}
