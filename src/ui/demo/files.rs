//! The dialogs that open and save: named positions, FEN, PGN and pictures.

use eframe::egui::{Align, Key, Layout, Response, Sense, Ui, vec2};

use super::Demo;
use crate::demo::{SavedPosition, SavedPositions};
use crate::diagram::Diagram;
use crate::explain::problem;
use crate::i18n::{Text, say, tidy};
use crate::print;
use crate::progress::Document;
use crate::rules::Position;
use crate::ui::kit::{self, Button, Style};
use crate::ui::look::size;
use crate::ui::{Cx, FileKind};
use crate::words::feedback::Mood;

const PICTURE_SIDE: u32 = 1200;
const LONGEST_NAME: usize = 60;

/// The dialog through which a position comes to the board or leaves it.
pub struct FileDialog {
    page: Page,
    positions: Document<SavedPositions>,
    /// The FEN or the name.
    typed: String,
    news: Option<(Mood, Text)>,
    /// Whether the field has yet to be given the keyboard.
    fresh: bool,
}

enum Page {
    Open,
    Save,
    Delete(SavedPosition),
}

impl FileDialog {
    pub fn open(cx: &Cx) -> Self {
        let positions = Document::open(cx.host.storage(), SavedPositions::FILE);
        Self {
            page: Page::Open,
            positions,
            typed: String::new(),
            news: None,
            fresh: true,
        }
    }

    pub fn save(cx: &Cx) -> Self {
        Self {
            page: Page::Save,
            ..Self::open(cx)
        }
    }

    /// The teacher can type at once, unless that would bring up a keyboard over the dialog.
    fn focus(&mut self, ui: &Ui, field: &Response) {
        if !ui.is_sizing_pass()
            && std::mem::take(&mut self.fresh)
            && !ui.input(|input| input.has_touch_screen())
        {
            field.request_focus();
        }
    }

    fn show_news(&self, ui: &mut Ui, cx: &Cx) {
        let trouble = self
            .positions
            .trouble()
            .map(|(trouble, place)| (Mood::Wrong, cx.host.explain(trouble, &place)));
        ui.push_id("news", |ui| {
            for (mood, text) in self.news.iter().chain(&trouble) {
                kit::banner(ui, *mood, text);
            }
        });
    }

    /// What was typed, or else a numbered name.
    fn name(&self, cx: &Cx) -> String {
        let typed: String = tidy(&self.typed).chars().take(LONGEST_NAME).collect();
        let usual = say!(
            "demo-usual-name",
            number = self.positions.get().positions.len() + 1
        );
        if typed.is_empty() {
            usual.get(cx.settings.view.first()).to_owned()
        } else {
            typed
        }
    }
}

fn entered(ui: &Ui, field: &Response) -> bool {
    field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter))
}

impl Demo {
    pub(super) fn use_fen(&mut self, text: &str) -> Result<(), Text> {
        // It is often copied with the quotes or the PGN header that it stood in.
        let fen = text
            .split(['"', '“', '”', '`'])
            .find(|part| part.contains('/'))
            .unwrap_or(text);
        let position: Position = fen.parse().map_err(problem::bad_fen)?;
        self.replace(position.into());
        Ok(())
    }

    pub(super) fn copy_fen(&self, ui: &Ui) -> (Mood, Text) {
        match self.scene().position() {
            Ok(position) => {
                ui.ctx().copy_text(position.fen());
                (Mood::Good, say!("demo-copied"))
            }
            Err(why) => (Mood::Wrong, problem::bad_position(why)),
        }
    }

    pub(super) fn show_dialog(&mut self, ui: &Ui, cx: &mut Cx) {
        let Some(mut dialog) = self.dialog.take() else {
            return;
        };
        let mut done = false;
        let closed = match &dialog.page {
            Page::Open => kit::dialog(ui, &say!("demo-open"), size::DIALOG, |ui| {
                done = self.opening(ui, &mut dialog, cx)
            }),
            Page::Save => kit::dialog(ui, &say!("demo-save"), size::DIALOG_SMALL, |ui| {
                done = self.saving(ui, &mut dialog, cx)
            }),
            Page::Delete(saved) => {
                let (saved, name) = (saved.clone(), Text::same(&saved.name));
                if let Some(answer) =
                    kit::confirm(ui, &say!("demo-delete-ask"), &name, say!("demo-delete"))
                {
                    if answer {
                        // A failure is shown with the dialog's news.
                        _ = dialog.positions.change_if_saved(move |all| {
                            all.positions.retain(|other| *other != saved)
                        });
                    }
                    dialog.page = Page::Open;
                }
                false
            }
        };
        self.dialog = (!closed && !done).then_some(dialog);
    }

    /// Returns whether the dialog has done its work.
    fn opening(&mut self, ui: &mut Ui, dialog: &mut FileDialog, cx: &Cx) -> bool {
        let mut done = Button::new(say!("demo-open-pgn"))
            .icon("open")
            .wide()
            .show(ui)
            .clicked();
        if done {
            cx.host.pick_file(FileKind::Pgn);
        }
        let field = kit::field(ui, &say!("demo-fen"), &mut dialog.typed, 1);
        dialog.focus(ui, &field);
        dialog.news.take_if(|_| field.changed());
        let has_fen = !dialog.typed.trim().is_empty();
        if has_fen
            && (Button::new(say!("demo-use-fen"))
                .primary()
                .wide()
                .show(ui)
                .clicked()
                || entered(ui, &field))
        {
            dialog.news = self
                .use_fen(&dialog.typed)
                .err()
                .map(|why| (Mood::Wrong, why));
            done = dialog.news.is_none();
        }
        dialog.show_news(ui, cx);
        kit::section(ui, &say!("demo-positions"));
        if dialog.positions.get().positions.is_empty() {
            kit::text(ui, &say!("demo-no-positions"), Style::Body);
        }
        for (index, saved) in dialog.positions.get().positions.iter().enumerate() {
            let (open, delete) = ui.push_id(index, |ui| saved_row(ui, saved)).inner;
            match open.then(|| saved.open()) {
                Some(Ok((scene, view))) => {
                    self.replace(scene);
                    (self.view, done) = (view, true);
                }
                Some(Err(why)) => dialog.news = Some((Mood::Wrong, problem::bad_fen(why))),
                None if delete => dialog.page = Page::Delete(saved.clone()),
                None => {}
            }
        }
        done
    }

    fn saving(&mut self, ui: &mut Ui, dialog: &mut FileDialog, cx: &Cx) -> bool {
        let name = dialog.name(cx);
        let field = kit::field_or(ui, &say!("demo-position-name"), &mut dialog.typed, &name);
        dialog.focus(ui, &field);
        let mut done = false;
        if Button::new(say!("demo-save-position"))
            .icon("save")
            .primary()
            .wide()
            .show(ui)
            .clicked()
            || entered(ui, &field)
        {
            match SavedPosition::new(&dialog.name(cx), self.scene(), self.view) {
                Ok(saved) => {
                    let name = dialog.positions.get().clone().add(saved.clone());
                    done = dialog
                        .positions
                        .change_if_saved(move |all| _ = all.add(saved.clone()))
                        .is_ok();
                    self.said =
                        done.then(|| (Mood::Good, say!("demo-position-saved", name = name).into()));
                }
                Err(why) => dialog.news = Some((Mood::Wrong, problem::bad_position(why))),
            }
        }
        dialog.show_news(ui, cx);
        kit::section(ui, &say!("demo-elsewhere"));
        type Draw = fn(&Diagram) -> Vec<u8>;
        let pictures: [(Text, &str, Draw); 2] = [
            (say!("demo-png"), "png", |diagram| {
                print::png(diagram, PICTURE_SIDE)
            }),
            (say!("demo-svg"), "svg", |diagram| {
                print::svg(diagram).into_bytes()
            }),
        ];
        for (label, extension, draw) in pictures {
            if Button::new(label).icon("picture").wide().show(ui).clicked() {
                cx.host.save_file(
                    &format!("{}.{extension}", dialog.name(cx)),
                    draw(&self.diagram()),
                );
                done = true;
            }
        }
        if Button::new(say!("demo-copy-fen"))
            .icon("copy")
            .wide()
            .show(ui)
            .clicked()
        {
            dialog.news = Some(self.copy_fen(ui));
        }
        done
    }
}

/// Whether it is to be opened, and whether deleted.
fn saved_row(ui: &mut Ui, saved: &SavedPosition) -> (bool, bool) {
    let row = ui.allocate_ui_with_layout(
        vec2(ui.available_width(), size::THUMBNAIL),
        Layout::left_to_right(Align::Min),
        |ui| {
            let picture = match saved.open() {
                Ok((scene, view)) => kit::diagram(
                    ui,
                    &Diagram {
                        coordinates: false,
                        ..scene.diagram(view)
                    },
                    size::THUMBNAIL,
                ),
                Err(_) => {
                    ui.allocate_response(vec2(size::THUMBNAIL, size::THUMBNAIL), Sense::hover())
                }
            };
            let name = Button::new(Text::same(&saved.name))
                .wide()
                .tall(size::THUMBNAIL);
            let open = ui
                .allocate_ui(
                    vec2(
                        ui.available_width() - size::TARGET - size::GAP,
                        size::THUMBNAIL,
                    ),
                    |ui| name.show(ui),
                )
                .inner;
            let delete = Button::new(say!("demo-delete-named", name = &saved.name))
                .icon("bin")
                .icon_only();
            (
                open.clicked() || picture.interact(Sense::CLICK).clicked(),
                delete.tall(size::THUMBNAIL).show(ui).clicked(),
            )
        },
    );
    row.inner
}
