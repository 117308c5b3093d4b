//! The typefaces, shared by the screen and by print: Noto Sans for text, DejaVu for headings and symbols.

pub const REGULAR: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/regular.ttf"));
pub const BOLD: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/bold.ttf"));
pub const HEADING: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/heading.ttf"));
/// Figurines, stars, ticks and arrows, which the others lack.
pub const SYMBOLS: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/symbols.ttf"));
