//! Cuts the fonts down to Latin, Greek and Cyrillic, which keeps the web build small.

use std::ops::RangeInclusive;
use std::path::Path;

use skera::{DEFAULT_DROP_TABLES, Plan, SubsetFlags};
use skrifa::raw::collections::IntSet;
use skrifa::{FontRef, MetadataProvider, Tag};

use crate::Built;

/// The blocks of the three scripts and of their combining marks.
const LETTERS: [RangeInclusive<char>; 8] = [
    ' '..='~',
    '\u{a0}'..='\u{52f}',
    '\u{1d00}'..='\u{1fff}',
    '\u{2010}'..='\u{204a}',
    '\u{2c60}'..='\u{2c7f}',
    '\u{a640}'..='\u{a7ff}',
    '\u{fb00}'..='\u{fb06}',
    '€'..='€',
];
/// Phonetic signs and letters that have gone out of use, for which one weight is enough.
const NEVER_BOLD: [RangeInclusive<char>; 7] = [
    'ʕ'..='ʸ',
    'ˀ'..='\u{2ff}',
    'ϐ'..='Ͽ',
    'Ѡ'..='\u{489}',
    'Ԁ'..='ԏ',
    'ᴀ'..='ᶿ',
    '\u{a640}'..='\u{a787}',
];
/// A heading with any other letter is set in bold.
const HEADING_LETTERS: [RangeInclusive<char>; 5] = [
    ' '..='~',
    '\u{a0}'..='\u{17f}',
    'Ș'..='ț',
    '\u{2010}'..='\u{204a}',
    '€'..='€',
];

/// The product's own, and then those that annotators use.
const SYMBOLS: &str = "♔♕♖♗♘♙♚♛♜♝♞♟★☆✓✗←↑→↓−±∓∞◻□\u{fffd}▶►◀▲△▼○●■✔✘⇒⇆↔⟳⨀⊕∆≈≠≤≥№☺";

fn set(ranges: &[RangeInclusive<char>]) -> IntSet<u32> {
    ranges.iter().cloned().flatten().map(u32::from).collect()
}

pub fn write_subsets(out: &Path) -> Built<()> {
    let (letters, never_bold) = (set(&LETTERS), set(&NEVER_BOLD));
    let in_noto = FontRef::new(notosans::REGULAR_TTF)?.charmap();
    let serif = dejavu::serif_condensed::bold();
    for (name, bytes, wanted) in [
        ("regular", notosans::REGULAR_TTF, letters.clone()),
        (
            "bold",
            notosans::BOLD_TTF,
            letters
                .iter()
                .filter(|c| !never_bold.contains(*c))
                .collect(),
        ),
        ("heading", serif, set(&HEADING_LETTERS)),
        (
            "rare",
            dejavu::sans::regular(),
            letters
                .iter()
                .filter(|c| in_noto.map(*c).is_none())
                .collect(),
        ),
        (
            "symbols",
            dejavu::sans::regular(),
            SYMBOLS.chars().map(u32::from).collect(),
        ),
        // The subsetter needs one character, and a soft hyphen is never seen.
        (
            "text-box",
            notosans::REGULAR_TTF,
            [0xad].into_iter().collect(),
        ),
        ("heading-box", serif, [0xad].into_iter().collect()),
    ] {
        std::fs::write(out.join(format!("{name}.ttf")), subset(bytes, &wanted)?)?;
    }
    Ok(())
}

fn subset(bytes: &[u8], wanted: &IntSet<u32>) -> Built<Vec<u8>> {
    let font = FontRef::new(bytes)?;
    let dropped: IntSet<Tag> = DEFAULT_DROP_TABLES.iter().copied().collect();
    // Kerning and the placing of marks stay. Ligatures go, since a child who is learning to read needs each letter.
    let features: IntSet<Tag> = [b"kern", b"ccmp", b"mark", b"mkmk"]
        .map(Tag::new)
        .into_iter()
        .collect();
    let flags = SubsetFlags::SUBSET_FLAGS_NO_HINTING | SubsetFlags::SUBSET_FLAGS_NOTDEF_OUTLINE;
    // Every name is kept, because the licence is among them.
    let (scripts, names, languages) = (IntSet::all(), IntSet::all(), [0x409].into_iter().collect());
    let plan = Plan::new(
        &IntSet::empty(),
        wanted,
        &font,
        flags,
        &dropped,
        &scripts,
        &features,
        &names,
        &languages,
    );
    Ok(skera::subset_font(&font, &plan)?)
}
