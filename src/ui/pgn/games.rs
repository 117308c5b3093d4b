//! The games of a file. Only the rows in sight are laid out, so their number does not matter.

use std::rc::Rc;

use eframe::egui::text::LayoutJob;
use eframe::egui::{
    Color32, CursorIcon, Rect, Role, Sense, Stroke, StrokeKind, Ui, Vec2, WidgetInfo, pos2, vec2,
};

use super::lessons::Making;
use super::opening::Opening;
use super::{PgnFile, at_once};
use crate::authoring::import::own_tags;
use crate::explain;
use crate::i18n::{Text, say, without_backticks};
use crate::lesson::Problem;
use crate::rules::pgn::{GameEntry, Tags};
use crate::task::Task;
use crate::ui::kit::{self, Button, Style};
use crate::ui::look::size;
use crate::ui::{Cx, Look, Screen};
use crate::words::feedback::Mood;

/// A shorter list is read faster than a search is typed.
const FEWEST_TO_SEARCH: usize = 20;
/// Room for two long names in a title.
const PAGE_WIDTH: f32 = 860.0;
/// The height of a row's words at the usual size of text.
const TWO_LINES: f32 = 46.0;

/// The screen that lists a file's games.
pub struct Games {
    file: Rc<PgnFile>,
    faulty: usize,
    /// Whether all are set positions.
    are_positions: bool,
    only_faulty: bool,
    query: String,
    search: Option<Task<Vec<usize>>>,
    /// The games that are listed.
    found: Vec<usize>,
    /// The faulty game whose fault is on show.
    blamed: Option<usize>,
    making: Option<Making>,
    opening: Opening,
}

impl Games {
    pub fn new(file: Rc<PgnFile>) -> Self {
        let games = &file.pgn.games;
        Self {
            faulty: games.iter().filter(|entry| entry.outcome.is_err()).count(),
            are_positions: games.iter().all(|entry| entry.tags.set_up),
            only_faulty: false,
            query: String::new(),
            search: None,
            found: (0..games.len()).collect(),
            blamed: (games.len() == 1).then_some(0),
            making: None,
            opening: Opening::default(),
            file,
        }
    }

    fn search(&mut self) {
        let (file, query, only_faulty) = (self.file.clone(), self.query.clone(), self.only_faulty);
        self.search = Some(Task::new(
            async move { file.search(&query, only_faulty).await },
        ));
    }

    /// The old list stays until the new one is whole.
    fn carry_on_searching(&mut self, ui: &Ui) {
        let Some(search) = &mut self.search else {
            return;
        };
        if let Some(found) = at_once(search).or_else(|| kit::in_this_frame(ui, || search.step())) {
            (self.found, self.search) = (found, None);
        }
        ui.ctx().request_repaint();
    }

    fn header(&mut self, ui: &mut Ui) {
        let (total, mut changed) = (self.file.pgn.games.len(), false);
        let heading = match self.are_positions {
            true => say!("viewer-positions", total = total),
            false => say!("viewer-games", total = total),
        };
        kit::text(ui, &heading, Style::Heading);
        kit::row(ui, |ui| {
            let faulty = Button::new(say!("viewer-faulty", total = self.faulty)).icon("warning");
            changed = self.faulty > 0 && faulty.selected(self.only_faulty).show(ui).clicked();
            self.only_faulty ^= changed;
            let can_make = self.faulty < total
                && !self.only_faulty
                && !self.found.is_empty()
                && self.search.is_none();
            if Button::new(say!("viewer-make-lessons"))
                .icon("plus")
                .enabled(can_make)
                .show(ui)
                .clicked()
            {
                self.making = Some(Making::new(&self.file, &self.found));
            }
        });
        if total >= FEWEST_TO_SEARCH {
            changed |= kit::field(ui, &say!("viewer-search"), &mut self.query, 1).changed();
        }
        if changed {
            self.search();
        }
    }

    /// Returns the game that was chosen.
    fn list(&self, ui: &mut Ui) -> Option<usize> {
        let pitch = (TWO_LINES * Look::of(ui).scale + 2.0 * size::GAP_MEDIUM).round();
        let (_, all) =
            ui.allocate_space(vec2(ui.available_width(), pitch * self.found.len() as f32));
        let row_at = |y: f32| ((y - all.top()) / pitch) as usize;
        // A row beyond each edge, for Tab to reach and scroll to.
        let first = row_at(ui.clip_rect().top()).saturating_sub(1);
        let rows = self
            .found
            .iter()
            .enumerate()
            .take(row_at(ui.clip_rect().bottom()) + 2)
            .skip(first);
        let mut chosen = None;
        for (place, index) in rows {
            let rect = Rect::from_min_size(
                all.min + vec2(0.0, place as f32 * pitch),
                vec2(all.width(), pitch - size::GAP),
            );
            let entry = self.file.pgn.games.get(*index)?;
            chosen = chosen.or(row(
                ui,
                rect,
                entry,
                &own_tags(entry, self.file.shared.as_deref()),
                index + 1,
            )
            .then_some(*index));
        }
        chosen
    }

    /// Returns whether the dialog has closed.
    fn blame(&self, ui: &Ui, index: usize) -> bool {
        let Some(GameEntry {
            tags,
            outcome: Err(fault),
            ..
        }) = self.file.pgn.games.get(index)
        else {
            return true;
        };
        let message = explain::pgn::in_game(tags, index + 1, explain::pgn::cause(fault));
        let whole = Problem {
            file: self.file.name.clone(),
            line: fault.line,
            message,
        }
        .located();
        kit::dialog(
            ui,
            &explain::pgn::numbered(tags, index + 1),
            size::DIALOG,
            |ui| _ = kit::banner(ui, Mood::Wrong, &whole),
        )
    }
}

/// What the title leaves out.
fn detail(tags: &Tags, title: &str) -> String {
    let date = tags.date.trim_end_matches(['?', '.']);
    let parts = [
        tags.event.as_str(),
        date,
        tags.result.as_str(),
        tags.keywords.as_str(),
    ];
    parts
        .into_iter()
        .filter(|part| !["", "*"].contains(part) && !part.contains(title))
        .collect::<Vec<&str>>()
        .join(" · ")
}

fn row(ui: &Ui, rect: Rect, entry: &GameEntry, tags: &Tags, number: usize) -> bool {
    let look = Look::of(ui);
    let (colors, lang) = (look.colors, look.view.first());
    let title = explain::pgn::title(tags, number);
    let (ground, emblem) = colors.mood(Mood::Wrong);
    let (below, fill, ink, icon) = match &entry.outcome {
        Ok(_) => (
            detail(tags, title.get(lang)),
            colors.card,
            colors.muted,
            "next",
        ),
        Err(fault) => (
            without_backticks(explain::pgn::cause(fault).get(lang)),
            ground,
            emblem,
            "warning",
        ),
    };
    let title = format!("{number}. {}", title.get(lang));
    let response = ui.interact(
        rect,
        ui.make_persistent_id(("game", number)),
        Sense::click(),
    );
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, &title));
    ui.ctx()
        .accesskit_node_builder(response.id, |node| node.set_description(below.as_str()));
    let edge = if response.hovered() {
        Stroke::new(size::STROKE_BOLD, colors.accent)
    } else {
        Stroke::new(1.0, colors.line)
    };
    ui.painter()
        .rect(rect, size::RADIUS_LARGE, fill, edge, StrokeKind::Inside);
    kit::icon(
        ui,
        icon,
        Rect::from_center_size(
            rect.right_center() - vec2(size::TARGET / 2.0, 0.0),
            Vec2::splat(size::ICON),
        ),
        ink,
    );
    let line = |(words, style, color): (String, Style, Color32)| {
        let mut job = LayoutJob::simple(
            words,
            style.font(&look),
            color,
            rect.width() - size::GAP_LARGE - size::TARGET,
        );
        (job.wrap.max_rows, job.wrap.break_anywhere) = (1, true);
        ui.fonts_mut(|fonts| fonts.layout_job(job))
    };
    let lines = [
        (title, Style::Strong, colors.ink),
        (below, Style::Small, ink),
    ];
    let lines: Vec<_> = lines
        .into_iter()
        .filter(|(words, ..)| !words.is_empty())
        .map(line)
        .collect();
    let mut top = rect.center().y - lines.iter().map(|line| line.size().y).sum::<f32>() / 2.0;
    for line in lines {
        let height = line.size().y;
        ui.painter()
            .galley(pos2(rect.left() + size::GAP_LARGE, top), line, ink);
        top += height;
    }
    kit::focus_ring(ui, &response, size::RADIUS_LARGE);
    response.on_hover_cursor(CursorIcon::PointingHand).clicked()
}

impl Screen for Games {
    fn title(&self, _: &Cx) -> Text {
        Text::same(self.file.shared.as_ref().unwrap_or(&self.file.name))
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let chosen = kit::page(ui, PAGE_WIDTH, |ui| {
            self.header(ui);
            self.carry_on_searching(ui);
            ui.add_space(size::GAP_SMALL);
            if self.found.is_empty() {
                kit::text(ui, &say!("viewer-none-found"), Style::Body);
            }
            self.list(ui)
        });
        let opened = match chosen {
            Some(index) if self.file.pgn.games[index].outcome.is_ok() => {
                self.opening.begin(&self.file, index)
            }
            _ => {
                self.blamed = chosen.or(self.blamed);
                self.opening.show(ui, &self.file)
            }
        };
        opened.into_iter().for_each(|viewer| cx.nav.push(viewer));
        self.blamed = self.blamed.filter(|index| !self.blame(ui, *index));
        self.making
            .take_if(|making| making.show(ui, &self.file, cx));
    }
}
