//! Art and a diagram's shapes on the screen. Art is drawn afresh for each size in pixels, so it is always sharp.

use std::collections::HashMap;

use eframe::egui::emath::GuiRounding;
use eframe::egui::{
    self, Align2, Color32, ColorImage, FontId, Id, Mesh, Pos2, Rect, Response, Role, Sense, Stroke,
    StrokeKind, TextureHandle, TextureOptions, Ui, Vec2, WidgetInfo, pos2, vec2,
};

use crate::diagram::art::{self, Art};
use crate::diagram::{Diagram, Point, Rgba, Shape};
use crate::explain;
use crate::i18n::say;
use crate::ui::{Look, look};

/// Each texture with the pass in which it was last used.
#[derive(Clone, Default)]
struct Textures(HashMap<(&'static str, u32), (TextureHandle, u64)>);

pub fn color([red, green, blue, alpha]: Rgba) -> Color32 {
    Color32::from_rgba_unmultiplied(red, green, blue, alpha)
}

fn texture(ctx: &egui::Context, art: &'static Art, side: u32) -> Option<egui::TextureId> {
    let (key, pass) = ((art.name, side), ctx.cumulative_pass_nr());
    let known = ctx.data_mut(|data| {
        let (handle, used) = data
            .get_temp_mut_or_default::<Textures>(Id::NULL)
            .0
            .get_mut(&key)?;
        *used = pass;
        Some(handle.id())
    });
    known.or_else(|| {
        let image =
            ColorImage::from_rgba_premultiplied([side as usize; 2], art.pixels(side)?.data());
        let handle = ctx.load_texture(art.name, image, TextureOptions::LINEAR);
        let id = handle.id();
        ctx.data_mut(|data| {
            // Resizing the window passes through many sizes that will not be wanted again.
            let textures = &mut data.get_temp_mut_or_default::<Textures>(Id::NULL).0;
            textures.retain(|(name, _), (_, used)| *name != art.name || *used + 2 >= pass);
            textures.insert(key, (handle, pass));
        });
        Some(id)
    })
}

/// `tint` multiplies the art's colours: white leaves them as they are.
pub fn paint_art(ui: &Ui, art: &'static Art, rect: Rect, tint: Color32) {
    let scale = ui.pixels_per_point();
    let side = (rect.width() * scale).round().clamp(1.0, 2048.0);
    if ui.clip_rect().intersects(rect)
        && let Some(id) = texture(ui.ctx(), art, side as u32)
    {
        let on_pixels =
            Rect::from_min_size(rect.min.round_to_pixels(scale), Vec2::splat(side / scale));
        ui.painter().image(
            id,
            on_pixels,
            Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0)),
            tint,
        );
    }
}

/// A drawing that takes its place in the layout.
pub fn art(ui: &mut Ui, art: &'static Art, side: f32) -> Response {
    let (rect, response) = ui.allocate_exact_size(Vec2::splat(side), Sense::hover());
    paint_art(ui, art, rect, Color32::WHITE);
    response
}

pub fn icon(ui: &Ui, name: &str, rect: Rect, ink: Color32) {
    let found = art::find(&format!("icons/{name}"));
    debug_assert!(found.is_some(), "no icon `{name}`");
    found
        .into_iter()
        .for_each(|art| paint_art(ui, art, rect, ink));
}

/// Paints shapes with their origin at `origin` and one unit `unit` points long.
pub fn paint_shapes(ui: &Ui, origin: Pos2, unit: f32, shapes: impl IntoIterator<Item = Shape>) {
    let at = |[x, y]: Point| origin + vec2(x, y) * unit;
    let square = |min: Point, side: f32| Rect::from_min_size(at(min), Vec2::splat(side * unit));
    let painter = ui.painter();
    for shape in shapes {
        match shape {
            Shape::Rect {
                min,
                side,
                radius,
                fill,
            } => _ = painter.rect_filled(square(min, side), radius * unit, color(fill)),
            Shape::Outline {
                min,
                side,
                width,
                color: ink,
            } => {
                painter.rect_stroke(
                    square(min, side),
                    0,
                    Stroke::new(width * unit, color(ink)),
                    StrokeKind::Middle,
                );
            }
            Shape::Disc {
                centre,
                radius,
                fill,
            } => _ = painter.circle_filled(at(centre), radius * unit, color(fill)),
            Shape::Circle {
                centre,
                radius,
                width,
                color: ink,
            } => {
                // egui strokes a circle outside its radius.
                painter.circle_stroke(
                    at(centre),
                    (radius - width / 2.0) * unit,
                    Stroke::new(width * unit, color(ink)),
                );
            }
            Shape::Polygon {
                hub,
                corners,
                fill,
                edge,
                width,
            } => {
                let corners: Vec<Pos2> = corners.into_iter().map(at).collect();
                let (mut fan, count) = (Mesh::default(), corners.len() as u32);
                corners
                    .iter()
                    .chain([&at(hub)])
                    .for_each(|corner| fan.colored_vertex(*corner, color(fill)));
                (0..count).for_each(|index| fan.add_triangle(count, index, (index + 1) % count));
                painter.add(fan);
                painter.add(egui::Shape::closed_line(
                    corners,
                    Stroke::new((width * unit).max(0.8), color(edge)),
                ));
            }
            Shape::Art { art, min, side } => paint_art(ui, art, square(min, side), Color32::WHITE),
            Shape::Label {
                letter,
                centre,
                size,
                color: ink,
            } => {
                painter.text(
                    at(centre),
                    Align2::CENTER_CENTER,
                    letter,
                    FontId::new((size * unit).ceil().max(1.0), look::bold()),
                    color(ink),
                );
            }
        }
    }
}

/// A small board to look at.
pub fn diagram(ui: &mut Ui, diagram: &Diagram, side: f32) -> Response {
    let look = Look::of(ui);
    let (rect, response) = ui.allocate_exact_size(Vec2::splat(side), Sense::hover());
    response.widget_info(|| {
        WidgetInfo::labeled(
            Role::Image,
            true,
            explain::board::position(diagram).get(look.view.first()),
        )
    });
    if ui.is_rect_visible(rect) {
        paint_shapes(
            ui,
            rect.min,
            side / diagram.geometry().side(),
            diagram.shapes(look.palette),
        );
    }
    response
}

/// Three stars across `rect`: those earned are full and large, the rest hollow and small.
pub fn paint_stars(ui: &Ui, rect: Rect, earned: u8) {
    let colors = Look::of(ui).colors;
    let star = |index: u8| {
        let centre = [0.5 + f32::from(index), 0.53];
        match index < earned {
            true => Shape::star(
                centre,
                [0.46, 0.23],
                5,
                colors.gold.to_array(),
                [0x7A, 0x52, 0x0A, 255],
            ),
            false => Shape::star(centre, [0.34, 0.17], 5, [0; 4], colors.muted.to_array()),
        }
    };
    paint_shapes(ui, rect.min, rect.height(), (0..3).map(star));
}

pub fn stars(ui: &mut Ui, earned: u8, height: f32) -> Response {
    let (rect, response) = ui.allocate_exact_size(vec2(3.0 * height, height), Sense::hover());
    let view = Look::of(ui).view;
    response.widget_info(|| {
        WidgetInfo::labeled(
            Role::Image,
            true,
            say!("app-stars", n = earned, total = 3).joined(view, " / "),
        )
    });
    paint_stars(ui, rect, earned);
    response
}
