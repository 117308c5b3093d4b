//! Everything that leaves the screen: PNG, SVG, PDF and the proofreading sheet.

mod figure;
mod image;
mod proofs;

pub use image::{PNG_SIDES, png, png_in, svg, svg_in};
pub use proofs::proofreading_sheet;
