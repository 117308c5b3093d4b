//! The licence and the third-party notices, as one long page.

use eframe::egui::{Rect, Ui, vec2};

use crate::i18n::{Text, say};
use crate::ui::kit::{self, Style};
use crate::ui::look::size;
use crate::ui::{Cx, Screen};

/// How `scripts/notices` marks a heading.
const HEADING: &str = "== ";
/// Stands for the height of a paragraph that has not been on show yet.
const GUESSED_HEIGHT: f32 = 80.0;

struct Paragraph {
    source: String,
    height: f32,
}

/// The licences of all that the program is built from.
#[derive(Default)]
pub struct LicenceScreen {
    /// Empty until the host has the text.
    paragraphs: Vec<Paragraph>,
}

impl Paragraph {
    /// Only what is in sight is laid out: the whole would take many frames.
    fn show(&mut self, ui: &mut Ui) {
        let top = ui.cursor().min;
        if !ui.is_rect_visible(Rect::from_min_size(top, vec2(1.0, self.height))) {
            return ui.add_space(self.height);
        }
        let words = self.source.split_whitespace().collect::<Vec<_>>().join(" ");
        match words.strip_prefix(HEADING) {
            Some(heading) => kit::text(ui, &Text::same(heading), Style::Heading),
            None => kit::text(ui, &Text::same(words), Style::Body),
        };
        self.height = ui.cursor().top() - top.y;
    }
}

impl Screen for LicenceScreen {
    fn title(&self, _: &Cx) -> Text {
        say!("notices-title")
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut Cx) {
        if self.paragraphs.is_empty()
            && let Some(text) = cx.host.notices()
        {
            let paragraph = |source: &str| Paragraph {
                source: source.to_owned(),
                height: GUESSED_HEIGHT,
            };
            self.paragraphs = text.split("\n\n").map(paragraph).collect();
        }
        kit::page(ui, size::PAGE_TEXT, |ui| {
            kit::text(ui, &say!("notices-in-english"), Style::Small);
            self.paragraphs
                .iter_mut()
                .for_each(|paragraph| paragraph.show(ui));
        });
    }
}
