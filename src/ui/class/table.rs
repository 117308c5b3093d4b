//! Who has done what: a row for each learner and a column for each lesson. Only the rows in view are painted.

use eframe::egui::epaint::TextShape;
use eframe::egui::{
    Align, Align2, Color32, CursorIcon, FontId, Rect, Role, Sense, Stroke, StrokeKind, Ui, Vec2,
    WidgetInfo, pos2, vec2,
};

use super::avatar;
use super::faces::fitted;
use crate::diagram::art;
use crate::i18n::say;
use crate::progress::{LearnerWork, Row, Standing, Summary};
use crate::ui::Look;
use crate::ui::kit::{self, Style};
use crate::ui::look::Colors;
use crate::ui::look::size;
use crate::words::class;
use crate::words::feedback::Mood;

/// The slant of the lessons' titles, in radians.
const SLANT: f32 = 1.05;
const LONGEST_TITLE: f32 = 170.0;
/// Room at the right for the last title to lean into.
const LEAN: f32 = 56.0;
const NARROWEST_COLUMN: f32 = 24.0;
const WIDEST_COLUMN: f32 = 56.0;
const LEAST_FOR_NAMES: f32 = 200.0;
const PORTRAIT: f32 = 36.0;
/// Between the edge of a row and its portrait, and between a name and its cells.
const INDENT: f32 = 6.0;
/// Above and below a cell.
const INSET: f32 = 5.0;
const STRIP_CELL: f32 = 18.0;

#[derive(Clone, Copy)]
struct Columns {
    /// From the left of a row.
    start: f32,
    width: f32,
    /// Without room beside the names, the lessons become a strip under each.
    is_strip: bool,
}

impl Columns {
    fn new(room: f32, count: usize, scale: f32) -> Self {
        let (count, names) = (count.max(1) as f32, (room * 0.26).max(LEAST_FOR_NAMES));
        let width = ((room - names - LEAN) / count).min(WIDEST_COLUMN);
        if width >= NARROWEST_COLUMN * scale {
            Self {
                start: room - LEAN - width * count,
                width,
                is_strip: false,
            }
        } else {
            Self {
                start: INDENT + PORTRAIT + size::GAP,
                width: (room - INDENT - PORTRAIT - 2.0 * size::GAP) / count,
                is_strip: true,
            }
        }
    }

    fn cell(self, row: Rect, index: usize) -> Rect {
        let left = row.left() + self.start + index as f32 * self.width;
        let rows = if self.is_strip {
            row.bottom() - INSET - STRIP_CELL..=row.bottom() - INSET
        } else {
            row.top() + INSET..=row.bottom() - INSET
        };
        Rect::from_x_y_ranges(left + 1.0..=left + self.width - 1.0, rows)
    }
}

/// A sample of each kind of cell, with its meaning.
pub fn key(ui: &mut Ui) {
    let look = Look::of(ui);
    let samples = [
        ("class-key-done", 9, false),
        ("class-key-started", 5, false),
        ("class-stuck", 5, true),
    ];
    kit::text(ui, &say!("class-key-name"), Style::Small);
    kit::grid(ui, size::TILE_SMALL, samples.len(), |ui, index| {
        let (meaning, solved, is_stuck) = samples[index];
        ui.horizontal_top(|ui| {
            let (_, cell) = ui.allocate_space(Vec2::splat(size::ICON * look.scale));
            paint_cell(
                ui,
                cell,
                Standing {
                    solved,
                    exercises: 9,
                    stars: 0,
                },
                is_stuck,
                &look,
            );
            ui.vertical(|ui| kit::text(ui, &say!(meaning), Style::Small));
        });
    });
}

/// Returns the row that was tapped.
pub fn show<'a>(ui: &mut Ui, summary: &'a Summary) -> Option<&'a Row> {
    let (look, width) = (Look::of(ui), ui.available_width());
    let columns = Columns::new(width, summary.lessons.len(), look.scale);
    let height = if columns.is_strip {
        30.0 + 26.0 * look.scale
    } else {
        size::TARGET
    };
    if !columns.is_strip {
        titles(ui, summary, columns);
    }
    let (_, area) = ui.allocate_space(vec2(width, height * (summary.rows.len() + 1) as f32));
    let line = |index: usize| {
        Rect::from_min_size(
            area.min + vec2(0.0, index as f32 * height),
            vec2(width, height),
        )
    };
    let mut tapped = None;
    for (index, row) in summary.rows.iter().enumerate() {
        let rect = line(index + 1);
        let response = ui.interact(rect, ui.make_persistent_id(("row", index)), Sense::click());
        let name = class::name(row.learner.as_ref()).joined(look.view, " / ");
        response.widget_info(|| WidgetInfo::labeled(Role::Button, true, &name));
        if ui.is_rect_visible(rect) {
            ui.ctx().accesskit_node_builder(response.id, |node| {
                node.set_description(description(row, summary, &look))
            });
            let ground = match (response.hovered(), index % 2) {
                (true, _) => look.colors.tint,
                (false, 0) => look.colors.card,
                _ => Color32::TRANSPARENT,
            };
            ui.painter().rect_filled(rect, size::RADIUS_SMALL, ground);
            paint_row(ui, rect, &name, row, summary, columns);
        }
        kit::focus_ring(ui, &response, size::RADIUS_SMALL);
        if response.gained_focus() {
            // The row above too, or the pictures at the top would cover this one.
            ui.scroll_to_rect(rect.union(line(index)), None);
        }
        if response.on_hover_cursor(CursorIcon::PointingHand).clicked() {
            tapped = Some(row);
        }
    }
    // The pictures stay in view while the rows scroll under them.
    let below = (ui.clip_rect().top() - area.top()).clamp(0.0, area.height() - height);
    pictures(ui, line(0).translate(vec2(0.0, below)), summary, columns);
    tapped
}

fn description(row: &Row, summary: &Summary, look: &Look) -> String {
    let said = row.work.as_ref().map_or_else(
        || say!("class-unreadable"),
        |work| {
            let done = say!(
                "class-row",
                done = work.lessons_done(),
                total = summary.lessons.len()
            );
            work.stuck
                .iter()
                .fold(done, |all, stuck| all.then(&class::stuck(stuck)))
        },
    );
    said.get(look.view.first()).to_owned()
}

fn titles(ui: &mut Ui, summary: &Summary, columns: Columns) {
    let look = Look::of(ui);
    let font = FontId::proportional(14.0 * look.scale.sqrt());
    let has_room_for_both = columns.width * SLANT.sin() >= 2.2 * font.size;
    let (_, area) = ui.allocate_space(vec2(
        ui.available_width(),
        LONGEST_TITLE * SLANT.sin() - 4.0,
    ));
    for (index, lesson) in summary.lessons.iter().enumerate() {
        let foot = pos2(columns.cell(area, index).center().x, area.bottom() + 6.0);
        let longest = ((area.right() - foot.x) / SLANT.cos()).min(LONGEST_TITLE);
        let (first, second) = lesson.title.shown(look.view);
        let second = second.filter(|_| has_room_for_both);
        let apart = if second.is_some() {
            columns.width * 0.22
        } else {
            0.0
        };
        for (words, ink, shift) in [
            (Some(first), look.colors.ink, -apart),
            (second, look.colors.second, apart),
        ] {
            let Some(words) = words else { continue };
            let line = fitted(ui, words, font.clone(), ink, longest);
            let corner =
                foot + vec2(shift, 0.0) - vec2(SLANT.sin(), SLANT.cos()) * line.size().y / 2.0;
            ui.painter()
                .add(TextShape::new(corner, line, ink).with_angle(-SLANT));
        }
    }
}

fn pictures(ui: &Ui, rect: Rect, summary: &Summary, columns: Columns) {
    let look = Look::of(ui);
    ui.painter().rect_filled(rect, 0, look.colors.paper);
    // A tap on the pictures must not reach a row that they cover.
    ui.interact(rect, ui.make_persistent_id("pictures"), Sense::CLICK);
    for (index, lesson) in summary.lessons.iter().enumerate() {
        let cell = columns.cell(rect, index);
        let plate =
            Rect::from_center_size(cell.center(), Vec2::splat(cell.width().min(cell.height())));
        ui.painter().rect_filled(plate, 5, Colors::LIGHT.tint);
        kit::paint_art(ui, art::picture(&lesson.picture), plate, Color32::WHITE);
        let title = lesson.title.joined(look.view, " / ");
        let response = ui.interact(
            cell,
            ui.make_persistent_id(("lesson", index)),
            Sense::hover(),
        );
        response.widget_info(|| WidgetInfo::labeled(Role::Label, true, &title));
        response.on_hover_text(title);
    }
}

fn paint_row(ui: &Ui, rect: Rect, name: &str, row: &Row, summary: &Summary, columns: Columns) {
    let look = Look::of(ui);
    let portrait = Rect::from_center_size(
        pos2(rect.left() + INDENT + PORTRAIT / 2.0, rect.center().y),
        Vec2::splat(PORTRAIT),
    );
    kit::paint_art(ui, avatar(row.learner.as_ref()), portrait, Color32::WHITE);
    let (left, first_cell) = (portrait.right() + size::GAP, columns.cell(rect, 0));
    let space = match columns.is_strip {
        true => rect
            .with_max_y(first_cell.top())
            .with_max_x(rect.right() - size::GAP),
        false => rect.with_max_x(first_cell.left() - INDENT),
    };
    let line = fitted(
        ui,
        name,
        Style::Body.font(&look),
        look.colors.ink,
        space.right() - left,
    );
    ui.painter().galley(
        pos2(left, space.center().y - line.size().y / 2.0),
        line,
        look.colors.ink,
    );
    let Some(work) = &row.work else {
        let said = say!("class-unreadable");
        let (font, ink) = (Style::Small.font(&look), look.colors.mood(Mood::Wrong).1);
        let line = fitted(
            ui,
            said.get(look.view.first()),
            font,
            ink,
            rect.right() - first_cell.left(),
        );
        return ui.painter().galley(
            Align2([Align::Min, Align::Center])
                .align_size_within_rect(line.size(), first_cell)
                .min,
            line,
            ink,
        );
    };
    for (index, (standing, lesson)) in work.standings.iter().zip(&summary.lessons).enumerate() {
        paint_cell(
            ui,
            columns.cell(rect, index),
            *standing,
            is_stuck(work, &lesson.id),
            &look,
        );
    }
}

fn is_stuck(work: &LearnerWork, lesson: &str) -> bool {
    work.stuck.iter().any(|stuck| stuck.lesson.id == lesson)
}

fn paint_cell(ui: &Ui, cell: Rect, standing: Standing, is_stuck: bool, look: &Look) {
    let (colors, painter) = (look.colors, ui.painter());
    let radius = (cell.width() / 5.0).min(7.0);
    let font = FontId::new(
        (15.0 * look.scale).min(cell.width() * 0.7).floor(),
        crate::ui::look::bold(),
    );
    if is_stuck {
        let (ground, ink) = colors.mood(Mood::Wrong);
        painter.rect(
            cell,
            radius,
            ground,
            Stroke::new(size::STROKE_BOLD, ink),
            StrokeKind::Inside,
        );
        painter.text(cell.center(), Align2::CENTER_CENTER, "!", font, ink);
    } else if standing.is_complete() {
        painter.rect_filled(cell, radius, colors.accent);
        let side = (cell.width() - 1.0).min(18.0);
        kit::icon(
            ui,
            "tick",
            Rect::from_center_size(cell.center(), Vec2::splat(side)),
            colors.on_accent,
        );
    } else if standing.solved > 0 {
        let (ground, ink) = colors.mood(Mood::Good);
        painter.rect(
            cell,
            radius,
            ground,
            Stroke::new(size::STROKE_THIN, ink),
            StrokeKind::Inside,
        );
        painter.text(
            cell.center(),
            Align2::CENTER_CENTER,
            standing.solved,
            font,
            colors.ink,
        );
    } else {
        painter.circle_filled(cell.center(), 2.0, colors.line);
    }
}
