//! The device's settings as they apply in this window.

use std::rc::Rc;

use crate::i18n::View;
use crate::progress::{Document, Fault, Settings, Storage};

/// The stored settings, and the languages on show.
pub struct Preferences {
    stored: Document<Settings>,
    /// `--lang` or a link sets it without changing the setting.
    pub view: View,
}

impl Preferences {
    pub fn open(storage: Rc<dyn Storage>, view: Option<View>) -> Self {
        let stored: Document<Settings> = Document::open(storage, Settings::FILE);
        Self {
            view: view.unwrap_or(stored.get().language),
            stored,
        }
    }

    pub fn get(&self) -> &Settings {
        self.stored.get()
    }

    pub fn change(&mut self, change: impl Fn(&mut Settings) + 'static) {
        self.stored.change(change);
    }

    pub fn set_view(&mut self, view: View) {
        self.view = view;
        self.change(move |settings| settings.language = view);
    }

    /// Takes in what has been stored meanwhile, a change of language included.
    pub fn refresh(&mut self) {
        let language = self.get().language;
        self.stored.refresh();
        if self.get().language != language {
            self.view = self.get().language;
        }
    }

    pub fn retry(&mut self) {
        self.stored.retry();
    }

    pub fn fault(&self) -> Option<Fault> {
        self.stored.fault()
    }
}
