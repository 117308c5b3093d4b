//! Ficheall, an interactive chess tutor in Irish.
//!
//! The commands and file formats are the interface; `docs/architecture.md` describes the parts.

#[cfg(feature = "bench")]
mod bench;
mod classroom;
mod cli;
mod decode;
mod demo;
mod diagram;
mod fonts;
mod lesson;
mod platform;
mod play;
mod practice;
mod print;
mod progress;
mod rules;
mod solver;
#[cfg(test)]
mod testing;
mod text;
mod tutor;
mod ui;
mod words;

pub use cli::run;

#[cfg(feature = "bench")]
#[doc(hidden)]
pub use bench::run as bench;
