//! Games, mini-games, the opponent and the coach. It knows no clock, thread, sentence or screen.

mod coach;
mod evaluate;
mod hint;
mod moments;
mod opponent;
mod outcome;
pub mod pgn;
mod principles;
mod saved;
mod search;
#[cfg(any(test, feature = "bench"))]
pub mod selfplay;
mod table;
#[cfg(test)]
mod tests;

pub use coach::Remark;
pub use hint::Idea;
pub use moments::Moment;
pub use opponent::{Declined, Level};
pub use outcome::{Outcome, Wins};
pub use principles::{Principle, undeveloped};
pub use saved::Saved;
pub use search::Thinking;
#[allow(unused_imports)]
pub use table::can_play_out;
pub use table::{Kind, Options, Table};
