//! Words made fit to show, to search and to sort, however they were typed.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// A message as it is shown or spoken: backticks only keep a word from the check of the Irish.
pub fn without_backticks(words: &str) -> String {
    words.replace('`', "")
}

/// Composed accents, single spaces, the straight apostrophe and nothing invisible. Letter case is never touched.
pub fn tidy(name: &str) -> String {
    let is_invisible = |c: char| {
        matches!(
            c,
            '\u{ad}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}'
        ) || matches!(c, '\u{2060}'..='\u{2069}' | '\u{feff}')
            || (c.is_control() && !c.is_whitespace())
    };
    let visible: String = name.chars().filter(|c| !is_invisible(*c)).nfc().collect();
    visible
        .replace(['’', '‘', 'ʼ', '´', '`'], "'")
        .split_whitespace()
        .collect::<Vec<_>>()
        .join(" ")
}

pub fn unaccented(words: &str) -> impl Iterator<Item = char> {
    words.nfd().filter(|c| !is_combining_mark(*c))
}

/// Lower case without accents, so that a search for `sean` finds Seán.
pub fn folded(words: &str) -> String {
    unaccented(words).flat_map(char::to_lowercase).collect()
}

/// The letters that Unicode does not take apart, after those of the Irish alphabet that they are listed among.
const FOLDS: [(&str, &str); 29] = [
    ("a", "ⱥɑɐ"),
    ("ae", "æ"),
    ("b", "ƀɓƃꞵ"),
    ("c", "ƈȼ"),
    ("d", "đðɖɗƌ"),
    ("e", "əǝɛɇ"),
    ("f", "ƒ"),
    ("g", "ɠǥɣɡƣȝ"),
    ("h", "ħⱨɥɦƕ"),
    ("i", "ıɨɩɪ"),
    ("j", "ɉ"),
    ("k", "ƙⱪĸ"),
    ("l", "łƚⱡɫɬ"),
    ("m", "ɯɱ"),
    ("n", "ŋɲƞ"),
    ("o", "øɔɵȣ"),
    ("oe", "œ"),
    ("p", "ƥᵽ"),
    ("q", "ɋ"),
    ("r", "ʀɍɽ"),
    ("s", "ʃ"),
    ("ss", "ß"),
    ("t", "ŧƭʈⱦ"),
    ("th", "þ"),
    ("u", "ʉʊ"),
    ("v", "ʋʌ"),
    ("w", "ⱳƿ"),
    ("y", "ƴɏ"),
    ("z", "ƶȥⱬʒƹ"),
];
/// In order, for Unicode puts the letters that Russian lacks after я.
pub const CYRILLIC: &str = "аәбвгґғдђеєжзѕиіїйјкқлљмнңњоөпрстћуўұүфхһцчџшщъыьэюя";

/// As [`folded`], and without strokes and ligatures, so that Éabha stands among the names in E, and Łukasz in L.
pub fn base_letters(name: &str) -> String {
    let mut plain = String::new();
    for letter in name.chars().flat_map(char::to_lowercase) {
        if letter.is_ascii() || CYRILLIC.contains(letter) {
            plain.push(letter);
            continue;
        }
        for base in letter.nfkd().filter(|part| !is_combining_mark(*part)) {
            match FOLDS.iter().find(|(_, letters)| letters.contains(base)) {
                Some((folded, _)) => plain.push_str(folded),
                None => plain.push(base),
            }
        }
    }
    plain
}
