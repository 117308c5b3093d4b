//! What the window has to offer a screen.

use std::rc::Rc;

use super::demo::Desk;
use super::navigator::Navigator;
use super::notices::Notices;
use super::{Host, Sound};
use crate::authoring::Library;
use crate::curriculum::Curriculum;
use crate::i18n::View;
use crate::study::{CurrentLearner, Preferences};

/// A screen's `show` gets all of this, and hands each of its parts only what that needs.
pub struct Cx {
    pub host: Rc<dyn Host>,
    pub library: Library,
    pub learner: CurrentLearner,
    pub settings: Preferences,
    pub nav: Navigator,
    pub notices: Notices,
    pub(super) desk: Desk,
}

/// Plays sounds, unless they are switched off.
#[derive(Clone)]
pub struct Sounds(Option<Rc<dyn Host>>);

impl Sounds {
    pub fn play(&self, sound: Sound) {
        self.0.iter().for_each(|host| host.play(sound));
    }
}

impl Cx {
    pub(super) fn new(host: Rc<dyn Host>, built_in: Curriculum, view: Option<View>) -> Self {
        Self {
            library: Library::new(built_in, host.storage()),
            learner: CurrentLearner::open(host.storage()),
            settings: Preferences::open(host.storage(), view),
            nav: Navigator::default(),
            notices: Notices::default(),
            desk: Desk::default(),
            host,
        }
    }

    pub fn sounds(&self) -> Sounds {
        Sounds((!self.settings.get().muted).then(|| self.host.clone()))
    }
}
