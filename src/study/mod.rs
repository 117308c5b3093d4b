//! Who is learning, which exercise is next and what it earns. It knows no screen.

mod learner;
mod preferences;

pub use learner::CurrentLearner;
pub use preferences::Preferences;
