//! Arrows, rings, stars and crosses.

use eframe::egui::Ui;

use super::Demo;
use crate::diagram::{Mark, Tone};
use crate::i18n::say;
use crate::rules::Square;
use crate::ui::Look;
use crate::ui::kit::{self, Button, Style};

/// The kind of mark that a touch draws.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Nib {
    Arrow,
    Ring,
    Star,
    Cross,
}

/// A drag always draws an arrow. The nib says what a tap does.
pub struct Pen {
    pub nib: Nib,
    pub tone: Tone,
    /// The first of an arrow's two taps.
    start: Option<Square>,
}

impl Default for Pen {
    fn default() -> Self {
        Self::new(Nib::Arrow)
    }
}

impl Pen {
    pub fn new(nib: Nib) -> Self {
        Self {
            nib,
            tone: Tone::Guide,
            start: None,
        }
    }

    /// What the right mouse button draws.
    pub fn stroke(&self, from: Square, to: Square) -> Mark {
        if from == to {
            Mark::Ring(from, self.tone)
        } else {
            Mark::Arrow(from, to, self.tone)
        }
    }

    /// None while an arrow waits for its second tap.
    pub fn draw(&mut self, from: Square, to: Square) -> Option<Mark> {
        match (self.nib, self.start.take()) {
            _ if from != to => Some(self.stroke(from, to)),
            (Nib::Arrow, Some(start)) => Some(self.stroke(start, to)),
            (Nib::Arrow, None) => {
                self.start = Some(from);
                None
            }
            (Nib::Ring, _) => Some(self.stroke(to, to)),
            (Nib::Star, _) => Some(Mark::Star(to)),
            (Nib::Cross, _) => Some(Mark::Cross(to)),
        }
    }

    /// Shows where an unfinished arrow starts.
    pub fn started(&self) -> Option<Mark> {
        self.start.map(|at| Mark::Ring(at, self.tone))
    }

    pub fn lift(&mut self) {
        self.start = None;
    }
}

impl Demo {
    pub(super) fn drawing(&mut self, ui: &mut Ui) {
        let nibs = [
            (Nib::Arrow, say!("demo-arrow"), "arrow"),
            (Nib::Ring, say!("demo-ring"), "ring"),
            (Nib::Star, say!("demo-star"), "star"),
            (Nib::Cross, say!("demo-cross"), "close"),
        ];
        for pair in nibs.chunks(2) {
            let buttons = pair.iter().map(|(nib, name, icon)| {
                Button::new(name.clone())
                    .icon(icon)
                    .compact()
                    .selected(self.pen.nib == *nib)
            });
            if let Some((nib, ..)) = kit::choose(ui, buttons).and_then(|index| pair.get(index)) {
                self.pen = Pen {
                    nib: *nib,
                    start: None,
                    ..self.pen
                };
            }
        }
        let palette = Look::of(ui).palette;
        let tones = [
            (Tone::Guide, say!("demo-tone-guide"), palette.guide),
            (Tone::Danger, say!("demo-tone-danger"), palette.danger),
            (Tone::Hint, say!("demo-tone-hint"), palette.hint),
        ];
        let has_tones = matches!(self.pen.nib, Nib::Arrow | Nib::Ring);
        let buttons = tones.iter().map(|(tone, name, ink)| {
            let button = Button::new(name.clone()).swatch(kit::color(*ink)).upright();
            button
                .enabled(has_tones)
                .selected(has_tones && self.pen.tone == *tone)
        });
        if let Some((tone, ..)) = kit::choose(ui, buttons).and_then(|index| tones.get(index)) {
            self.pen.tone = *tone;
        }
        let clear = Button::new(say!("demo-clear-marks"))
            .icon("bin")
            .compact()
            .wide();
        if clear
            .enabled(!self.scene().marks.is_empty())
            .show(ui)
            .clicked()
        {
            self.pen.lift();
            self.change(|scene| scene.marks.clear());
        }
        let help = if self.pen.nib == Nib::Arrow {
            say!("demo-arrow-help")
        } else {
            say!("demo-mark-help")
        };
        kit::text(ui, &help, Style::Small);
    }
}
