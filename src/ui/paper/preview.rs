//! A document's pages as they will print.

use eframe::egui::emath::GuiRounding;
use eframe::egui::{
    Color32, ColorImage, Pos2, Rect, Role, Sense, Shadow, TextureHandle, TextureOptions, Ui,
    WidgetInfo, pos2, vec2,
};

use crate::i18n::{Text, say};
use crate::print::Printout;
use crate::ui::Look;
use crate::ui::kit::{self, Button, Style};
use crate::ui::look::size;

/// The width of "2 / 5", between its arrows.
const PAGE_NUMBER: f32 = 100.0;

/// Every graphics card takes a texture of this side.
const MOST_PIXELS: f32 = 2048.0;

/// A document on screen, a page at a time.
pub struct Preview {
    pub document: Printout,
    /// What could not be printed.
    pub gaps: Vec<Text>,
    page: usize,
    /// With the page and the width that it was drawn for.
    picture: Option<((usize, u32), TextureHandle)>,
}

impl Preview {
    pub fn new(document: Printout) -> Self {
        Self {
            gaps: document.gaps(),
            document,
            page: 0,
            picture: None,
        }
    }

    /// The whole page within `height`, and buttons to turn it.
    pub fn show(&mut self, ui: &mut Ui, height: f32) {
        let (total, [across, down]) = (self.document.page_count(), self.document.size);
        let (scale, room) = (ui.pixels_per_point(), ui.available_width());
        let width = room.min(height * across / down).max(1.0);
        let (space, response) =
            ui.allocate_exact_size(vec2(room, width * down / across), Sense::hover());
        let name = say!("paper-preview", done = self.page + 1, total = total)
            .joined(Look::of(ui).view, " / ");
        response.widget_info(|| WidgetInfo::labeled(Role::Image, true, &name));
        let rect = Rect::from_center_size(space.center(), vec2(width, space.height()))
            .round_to_pixels(scale);
        let pixels = (rect.width() * scale)
            .round()
            .min(MOST_PIXELS * across / across.max(down));
        if ui.is_rect_visible(rect) {
            self.paint(ui, rect, pixels as u32);
        }
        if total > 1 {
            self.turner(ui, total);
        }
    }

    fn paint(&mut self, ui: &Ui, rect: Rect, pixels: u32) {
        let wanted = (self.page, pixels);
        if self
            .picture
            .as_ref()
            .is_none_or(|(drawn, _)| *drawn != wanted)
        {
            self.picture = self.document.preview(self.page, pixels).map(|page| {
                let image = ColorImage::from_rgba_premultiplied(
                    [page.width() as usize, page.height() as usize],
                    page.data(),
                );
                (
                    wanted,
                    ui.ctx().load_texture("page", image, TextureOptions::LINEAR),
                )
            });
        }
        let shadow = Shadow {
            offset: [0, 2],
            blur: 10,
            spread: 0,
            color: Color32::from_black_alpha(60),
        };
        ui.painter().add(shadow.as_shape(rect, 0));
        if let Some((_, texture)) = &self.picture {
            ui.painter().image(
                texture.id(),
                rect,
                Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0)),
                Color32::WHITE,
            );
        }
    }

    fn turner(&mut self, ui: &mut Ui, total: usize) {
        kit::row(ui, |ui| {
            let arrow = |id: &str, icon| Button::new(say!(id)).icon(icon).icon_only();
            ui.add_space(
                ((ui.available_width() - PAGE_NUMBER - 2.0 * (size::TARGET + size::GAP)) / 2.0)
                    .max(0.0),
            );
            if arrow("paper-page-before", "back")
                .enabled(self.page > 0)
                .show(ui)
                .clicked()
            {
                self.page -= 1;
            }
            ui.allocate_ui(vec2(PAGE_NUMBER, size::TARGET), |ui| {
                ui.vertical(|ui| {
                    ui.add_space(size::GAP);
                    kit::centred(
                        ui,
                        &Text::same(format!("{} / {total}", self.page + 1)),
                        Style::Strong,
                    );
                });
            });
            if arrow("paper-page-after", "next")
                .enabled(self.page + 1 < total)
                .show(ui)
                .clicked()
            {
                self.page += 1;
            }
        });
    }
}
