//! Layouts that hold from a phone to a whiteboard.

use eframe::egui::{Align, Id, Layout, Rect, ScrollArea, Ui, UiBuilder, Vec2, pos2, vec2};

use crate::ui::Look;
use crate::ui::look::size;

/// Eight squares of 44 points and a thin frame.
const FINGER_BOARD: f32 = 361.0;
/// The top bar of a low window, and the gap under the board.
const LOW_BAR: f32 = size::TOP_BAR_LOW + size::GAP;
/// The panel beside a board: on a phone on its side, and at least and at most elsewhere.
const SLIMMEST_PANEL: f32 = 279.0;
const LEAST_PANEL: f32 = 312.0;
const WIDEST_PANEL: f32 = 600.0;

/// A `Ui` over `rect` that takes no room from its parent.
pub fn child(ui: &mut Ui, name: &str, rect: Rect, layout: Layout) -> Ui {
    ui.new_child(UiBuilder::new().id_salt(name).max_rect(rect).layout(layout))
}

/// A scrolling page, centred and at most `width` wide.
pub fn page<T>(ui: &mut Ui, width: f32, contents: impl FnOnce(&mut Ui) -> T) -> T {
    let scrolled = ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
        let space = ui.available_rect_before_wrap();
        let margin = ((space.width() - width) / 2.0).max(size::margin(space.width()));
        let column = ui.scope_builder(
            UiBuilder::new().max_rect(space.shrink2(vec2(margin, 0.0))),
            contents,
        );
        ui.add_space(size::GAP_SECTION);
        // Paging keys scroll, since a page of plain text has nothing to focus.
        for (key, sign) in [
            (eframe::egui::Key::PageDown, -1.0),
            (eframe::egui::Key::PageUp, 1.0),
        ] {
            if super::shortcut(ui, &[key]) {
                ui.scroll_with_delta(vec2(0.0, sign * ui.clip_rect().height() * 0.8));
            }
        }
        column.inner
    });
    scrolled.inner
}

/// Buttons left to right, wrapping.
pub fn row<T>(ui: &mut Ui, contents: impl FnOnce(&mut Ui) -> T) -> T {
    let layout = Layout::left_to_right(Align::Min).with_main_wrap(true);
    ui.allocate_ui_with_layout(vec2(ui.available_width(), 0.0), layout, contents)
        .inner
}

/// `count` cells in as many equal columns as are at least `least` wide. Tiles and cards fill their row's height.
pub fn grid(ui: &mut Ui, least: f32, count: usize, cell: impl FnMut(&mut Ui, usize)) {
    let fit =
        (ui.available_width() + size::GAP_CELL) / (least * Look::of(ui).scale + size::GAP_CELL);
    columns(ui, (fit as usize).max(1), count, cell);
}

/// As `grid`, with a fixed number of columns.
pub fn columns(ui: &mut Ui, columns: usize, count: usize, mut cell: impl FnMut(&mut Ui, usize)) {
    let (gap, width) = (size::GAP_CELL, ui.available_width());
    let cell_width = (width + gap) / columns as f32 - gap;
    for first in (0..count).step_by(columns) {
        let (top_left, id) = (ui.cursor().min, ui.next_auto_id());
        let known: f32 = ui.data(|data| data.get_temp(id)).unwrap_or(0.0);
        let mut tallest: f32 = 0.0;
        for index in first..count.min(first + columns) {
            let min = top_left + vec2((index - first) as f32 * (cell_width + gap), 0.0);
            let mut inner = ui.new_child(
                UiBuilder::new()
                    .id_salt((id, index))
                    .max_rect(Rect::from_min_size(min, vec2(cell_width, 0.0))),
            );
            ui.data_mut(|data| {
                data.insert_temp(
                    inner.unique_id(),
                    RowHeight {
                        wanted: known,
                        natural: None,
                    },
                )
            });
            cell(&mut inner, index);
            let natural = ui
                .data(|data| data.get_temp::<RowHeight>(inner.unique_id()))
                .and_then(|row| row.natural);
            tallest = tallest.max(natural.unwrap_or(inner.min_rect().height()));
        }
        if (tallest - known).abs() > 0.5 {
            ui.data_mut(|data| data.insert_temp(id, tallest));
            ui.ctx().request_discard("a row's height changed");
        }
        ui.allocate_space(vec2(width, tallest + gap - ui.spacing().item_spacing.y));
    }
}

#[derive(Clone, Copy)]
struct RowHeight {
    wanted: f32,
    natural: Option<f32>,
}

/// The height that the only widget of a grid's cell should take, given its own; elsewhere, just its own.
pub(super) fn stretched(ui: &Ui, natural: f32) -> f32 {
    let Some(row) = ui.data(|data| data.get_temp::<RowHeight>(ui.unique_id())) else {
        return natural;
    };
    ui.data_mut(|data| {
        data.insert_temp(
            ui.unique_id(),
            RowHeight {
                natural: Some(natural),
                ..row
            },
        )
    });
    natural.max(row.wanted)
}

/// The largest board that leaves room for a panel: beside it, or below it on a tall screen.
#[derive(Clone, Copy, Debug)]
pub struct Stage {
    pub board: Rect,
    pub panel: Rect,
}

#[derive(Clone, Copy, Default)]
struct BarClaim(f32);

impl Stage {
    pub fn new(ui: &Ui) -> Self {
        let (space, scale) = (ui.available_rect_before_wrap(), Look::of(ui).scale);
        let gap = if size::is_small(ui.ctx().content_rect().size()) {
            size::GAP
        } else {
            size::GAP_LARGE
        };
        let space = Rect::from_min_max(space.min + vec2(gap, 0.0), space.max - Vec2::splat(gap));
        let window = ui.ctx().content_rect();
        if window.height() < FINGER_BOARD + LOW_BAR
            && window.width() >= FINGER_BOARD + SLIMMEST_PANEL
        {
            // A phone on its side: the board takes the whole height, and the top bar makes way.
            let side = (window.height() + 1.0).min(window.width() - SLIMMEST_PANEL);
            let board = Rect::from_center_size(
                window.left_center() + vec2(side / 2.0, 0.0),
                Vec2::splat(side),
            );
            ui.data_mut(|data| data.insert_temp(Id::NULL, BarClaim(board.right())));
            let panel = space
                .with_min_x(board.right() + size::GAP_SMALL)
                .with_max_x(window.right() - size::GAP_SMALL);
            Self { board, panel }
        } else if space.width() > space.height() {
            let least_panel = (space.width() * 0.35 * scale.sqrt()).max(LEAST_PANEL);
            let side = space
                .height()
                .min(space.width() - least_panel - gap)
                .max(0.0);
            let width = (space.width() - side - gap).min(WIDEST_PANEL * scale);
            let left = space.center().x - (side + gap + width) / 2.0;
            let board =
                Rect::from_min_size(pos2(left, space.center().y - side / 2.0), Vec2::splat(side));
            Self {
                board,
                panel: Rect::from_min_size(
                    pos2(board.right() + gap, space.top()),
                    vec2(width, space.height()),
                ),
            }
        } else {
            // A phone's board reaches its edges if that makes the squares as large as a fingertip.
            let for_fingers = FINGER_BOARD
                .min(space.width() + 2.0 * gap + 1.0)
                .min(space.height() * 0.63);
            let side = space
                .width()
                .min(space.height() * 0.6)
                .max(for_fingers)
                .max(0.0);
            let board = Rect::from_min_size(
                pos2(space.center().x - side / 2.0, space.top()),
                Vec2::splat(side),
            );
            Self {
                board,
                panel: space.with_min_y(board.bottom() + gap),
            }
        }
    }

    /// How much of the top bar's room, from the left, a board has taken in this pass.
    pub fn take_claim(ui: &Ui) -> f32 {
        ui.data_mut(|data| data.remove_temp::<BarClaim>(Id::NULL))
            .unwrap_or_default()
            .0
    }

    /// Whether the panel is so low that its buttons should give up their labels.
    pub fn is_cramped(&self, ui: &Ui) -> bool {
        size::is_cramped(self.panel.height(), Look::of(ui).scale)
    }
}

/// A panel whose `body` scrolls above `controls` that stay at its foot. Both get `state`.
pub fn panel<S>(
    ui: &mut Ui,
    rect: Rect,
    state: &mut S,
    body: impl FnOnce(&mut Ui, &mut S),
    controls: impl FnOnce(&mut Ui, &mut S),
) {
    let id = ui.make_persistent_id("panel-foot");
    let height: f32 = ui.data(|data| data.get_temp(id)).unwrap_or(size::TARGET);
    let mut above = child(
        ui,
        "panel-body",
        rect.with_max_y(rect.bottom() - height - size::GAP),
        Layout::top_down(Align::Min),
    );
    ScrollArea::vertical()
        .auto_shrink(false)
        .min_scrolled_height(0.0)
        .show(&mut above, |ui| body(ui, state));
    let mut foot = child(
        ui,
        "panel-controls",
        rect.with_min_y(rect.bottom() - height),
        Layout::top_down(Align::Min),
    );
    controls(&mut foot, state);
    let used = foot.min_rect().height();
    if (used - height).abs() > 0.5 {
        ui.data_mut(|data| data.insert_temp(id, used));
        ui.ctx().request_discard("the controls changed height");
    }
}
