//! The colours of a board.

/// Red, green, blue and straight alpha.
pub type Rgba = [u8; 4];

const fn rgb(hex: u32) -> Rgba {
    let [_, red, green, blue] = hex.to_be_bytes();
    [red, green, blue, 255]
}

/// The colours of a board and its marks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Palette {
    pub light: Rgba,
    pub dark: Rgba,
    pub frame: Rgba,
    pub coordinates: Rgba,
    pub guide: Rgba,
    pub danger: Rgba,
    pub hint: Rgba,
    /// The outline of stars, dots and the last move.
    pub ink: Rgba,
    pub gold: Rgba,
    /// The pale edge that keeps a mark clear of a black piece.
    pub halo: Rgba,
}

impl Palette {
    pub const WARM: Self = Self {
        light: rgb(0xF3E7CB),
        dark: rgb(0x8BAD8E),
        frame: rgb(0x1F4A40),
        coordinates: rgb(0xF7EBCF),
        guide: rgb(0x174A7C),
        danger: rgb(0x9A2410),
        hint: rgb(0x5E2F8F),
        ink: rgb(0x2B3A30),
        gold: rgb(0xF6BC3A),
        halo: rgb(0xFFFBF0),
    };

    /// For a projector in a bright room, and for low vision.
    pub const STRONG: Self = Self {
        light: rgb(0xFFFFFF),
        dark: rgb(0x74A67E),
        frame: rgb(0x000000),
        coordinates: rgb(0xFFFFFF),
        guide: rgb(0x002F80),
        danger: rgb(0x8A0F00),
        hint: rgb(0x4F1585),
        ink: rgb(0x000000),
        gold: rgb(0xFFC81F),
        halo: rgb(0xFFFFFF),
    };

    /// For a black-and-white photocopier.
    pub const PAPER: Self = Self {
        light: rgb(0xFFFFFF),
        dark: rgb(0xBDBDBD),
        frame: rgb(0xFFFFFF),
        coordinates: rgb(0x000000),
        guide: rgb(0x000000),
        danger: rgb(0x000000),
        hint: rgb(0x000000),
        ink: rgb(0x000000),
        gold: rgb(0xFFFFFF),
        halo: rgb(0xFFFFFF),
    };
}
