//! A teacher's own material: importing it, making exercises, and the one store of her lessons.

pub mod exercise;
pub mod ids;
pub mod import;
mod library;
mod proofs;
mod shelf;
mod spoilers;
mod wording;

pub use library::Library;
pub use shelf::{Added, Clash, Shelf, StoredFile};
pub use wording::Wording;
