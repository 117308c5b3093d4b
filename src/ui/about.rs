//! Who made what, and how far the Irish can be trusted.

mod notices;
#[cfg(test)]
mod tests;

use eframe::egui::Ui;

use super::kit::{self, Button, Style};
use super::{Cx, Route, Screen};
use crate::diagram::art;
use crate::i18n::{Text, say};
use crate::ui::look::size;
use crate::words::feedback::Mood;

const LOGO: f32 = 112.0;

/// Whoever builds a copy to hand out says where its source is, as the release workflow does.
fn offer_of_source() -> Text {
    match option_env!("FICHEALL_SOURCE").filter(|address| !address.is_empty()) {
        Some(address) => say!("notices-source-at", path = address),
        None => say!("notices-source-ask"),
    }
}

/// The page that says what the program is.
pub struct About;

impl Screen for About {
    fn title(&self, _: &Cx) -> Text {
        say!("about-title")
    }

    fn route(&self) -> Option<Route> {
        Some(Route::About)
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut Cx) {
        kit::page(ui, size::PAGE_TEXT, |ui| {
            ui.vertical_centered(|ui| art::find("icon").map(|icon| kit::art(ui, icon, LOGO)));
            kit::centred(
                ui,
                &say!("about-version", version = env!("CARGO_PKG_VERSION")),
                Style::Title,
            );
            kit::centred(ui, &say!("home-tagline"), Style::Lead);
            ui.add_space(size::GAP);
            kit::banner(ui, Mood::Plain, &say!("about-irish"));
            for paragraph in [say!("about-privacy"), say!("about-sources")] {
                kit::card(ui, |ui| kit::text(ui, &paragraph, Style::Body));
            }
            kit::card(ui, |ui| {
                kit::text(ui, &say!("about-licence"), Style::Body);
                kit::text(ui, &offer_of_source(), Style::Body);
                if Button::new(say!("notices-title"))
                    .icon("list")
                    .show(ui)
                    .clicked()
                {
                    cx.nav.push(notices::LicenceScreen::default());
                }
            });
        });
    }
}
