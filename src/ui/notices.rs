//! The banners below the top bar.

use crate::i18n::Text;
use crate::words::feedback::Mood;

/// The newest is on show. A warning stays until it is dismissed or withdrawn; other news gives way to the next.
#[derive(Clone, Default, PartialEq)]
pub struct Notices(Vec<(Mood, Text)>);

impl Notices {
    pub fn post(&mut self, mood: Mood, text: Text) {
        self.0
            .retain(|(old, said)| *old == Mood::Wrong && *said != text);
        self.0.push((mood, text));
    }

    /// A warning that nobody asked for. It waits behind the answer to what the user has just done.
    pub fn warn_unasked(&mut self, text: Text) {
        let warnings = self
            .0
            .iter()
            .take_while(|(mood, _)| *mood == Mood::Wrong)
            .count();
        self.0.insert(warnings, (Mood::Wrong, text));
    }

    pub fn newest(&self) -> Option<&(Mood, Text)> {
        self.0.last()
    }

    pub fn dismiss(&mut self) {
        self.0.pop();
    }

    /// Takes down those whose cause has gone.
    pub fn withdraw(&mut self, is_over: impl Fn(&Text) -> bool) {
        self.0.retain(|(_, said)| !is_over(said));
    }

    /// For a change of screen.
    pub fn keep_only_warnings(&mut self) {
        self.0.retain(|(mood, _)| *mood == Mood::Wrong);
    }
}
