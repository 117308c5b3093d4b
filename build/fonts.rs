//! Cuts the fonts down to the scripts that a class's names need, which keeps the web build small.

use std::ops::RangeInclusive;
use std::path::Path;

use skera::{DEFAULT_DROP_TABLES, Plan, SubsetFlags};
use skrifa::raw::collections::IntSet;
use skrifa::{FontRef, Tag};

use crate::Built;

/// Latin with its extensions, Greek, Cyrillic and punctuation.
const LETTERS: [RangeInclusive<char>; 7] = [
    ' '..='~',
    '\u{a0}'..='\u{24f}',
    '\u{384}'..='\u{3ce}',
    '\u{400}'..='\u{491}',
    '\u{1e00}'..='\u{1ef9}',
    '\u{2010}'..='\u{204a}',
    '€'..='€',
];

const SYMBOLS: &str = "♔♕♖♗♘♙♚♛♜♝♞♟★☆✓✗←↑→↓−±∓∞◻□\u{fffd}";

pub fn write_subsets(out: &Path) -> Built<()> {
    let letters: IntSet<u32> = LETTERS.into_iter().flatten().map(u32::from).collect();
    let symbols: IntSet<u32> = SYMBOLS.chars().map(u32::from).collect();
    for (name, bytes, wanted) in [
        ("regular", notosans::REGULAR_TTF, &letters),
        ("bold", notosans::BOLD_TTF, &letters),
        ("heading", dejavu::serif_condensed::bold(), &letters),
        ("symbols", dejavu::sans::regular(), &symbols),
    ] {
        let font = FontRef::new(bytes)?;
        let dropped: IntSet<Tag> = DEFAULT_DROP_TABLES.iter().copied().collect();
        // Kerning stays. Ligatures go, since a child who is learning to read needs each letter.
        let features: IntSet<Tag> = [Tag::new(b"kern")].into_iter().collect();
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
        std::fs::write(out.join(format!("{name}.ttf")), skera::subset_font(&font, &plan)?)?;
    }
    Ok(())
}
