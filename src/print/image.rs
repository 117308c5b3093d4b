//! One position as PNG or SVG.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use image::codecs::png::PngEncoder;
use image::{ExtendedColorType, ImageEncoder};
use tiny_skia::{FillRule, PathSegment, Pixmap, Transform};

use super::document::{Ink, bare};
use super::figure::{Figure, Inked};
use crate::diagram::art::{self, Art, UNITS};
use crate::diagram::{Diagram, Palette, Rgba, Shape};

/// The sides, in pixels, that a PNG may have.
pub const PNG_SIDES: RangeInclusive<u32> = 64..=4096;

/// In the screen's colours. `side` is brought within `PNG_SIDES`.
pub fn png(diagram: &Diagram, side: u32) -> Vec<u8> {
    png_in(diagram, side, &Palette::WARM)
}

pub fn png_in(diagram: &Diagram, side: u32, palette: &Palette) -> Vec<u8> {
    let side = side.clamp(*PNG_SIDES.start(), *PNG_SIDES.end());
    let Some(mut pixmap) = Pixmap::new(side, side) else {
        return Vec::new();
    };
    let scale = side as f32 / diagram.geometry().side();
    for figure in diagram.shapes(palette).iter().filter_map(Figure::of) {
        paint(
            &mut pixmap,
            &figure,
            Transform::from_scale(scale, scale),
            Ink::Colour,
        );
    }
    let mut bytes = Vec::new();
    let written = PngEncoder::new(&mut bytes).write_image(
        &pixmap.take_demultiplied(),
        side,
        side,
        ExtendedColorType::Rgba8,
    );
    debug_assert!(
        written.is_ok(),
        "memory takes any image whose size fits its pixels"
    );
    bytes
}

pub(super) fn paint(pixmap: &mut Pixmap, figure: &Figure, transform: Transform, ink: Ink) {
    match *figure {
        Figure::Art {
            art,
            min: [x, y],
            side,
        } => {
            let transform = transform
                .pre_translate(x, y)
                .pre_scale(side / UNITS, side / UNITS);
            for layer in art.layers.iter().filter_map(Inked::of_layer) {
                paint(pixmap, &Figure::Inked(layer), transform, ink);
            }
        }
        Figure::Inked(Inked {
            ref path,
            fill,
            even_odd,
            stroke,
        }) => {
            if let Some(fill) = fill {
                let rule = if even_odd {
                    FillRule::EvenOdd
                } else {
                    FillRule::Winding
                };
                pixmap.fill_path(path, &art::solid(ink.of(fill)), rule, transform, None);
            }
            if let Some((color, width)) = stroke {
                pixmap.stroke_path(
                    path,
                    &art::solid(ink.of(color)),
                    &art::round_stroke(width),
                    transform,
                    None,
                );
            }
        }
    }
}

/// A whole file, in the screen's colours.
pub fn svg(diagram: &Diagram) -> String {
    svg_in(diagram, 800, &Palette::WARM)
}

pub fn svg_in(diagram: &Diagram, side: u32, palette: &Palette) -> String {
    let mut shared = Shared::default();
    let body = shared.diagram(diagram, palette);
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" xmlns:xlink=\"http://www.w3.org/1999/xlink\" \
         width=\"{side}\" height=\"{side}\" viewBox=\"{}\">\n{}\n{body}\n</svg>\n",
        view_box(diagram),
        shared.definitions()
    )
}

pub(super) fn view_box(diagram: &Diagram) -> String {
    format!("0 0 {0} {0}", short(diagram.geometry().side()))
}

/// The pieces and empty boards that the diagrams of one file refer to, all in one palette.
#[derive(Default)]
pub(super) struct Shared(BTreeMap<String, String>);

impl Shared {
    pub fn diagram(&mut self, diagram: &Diagram, palette: &Palette) -> String {
        let (board, shapes) = (bare(diagram).shapes(palette), diagram.shapes(palette));
        let Some(rest) = shapes.strip_prefix(board.as_slice()) else {
            return self.shapes(&shapes);
        };
        let id = format!("board-{}-{}", diagram.view, u8::from(diagram.coordinates));
        if !self.0.contains_key(&id) {
            let body = self.shapes(&board);
            self.0.insert(id.clone(), body);
        }
        format!("<use xlink:href=\"#{id}\"/>{}", self.shapes(rest))
    }

    fn shapes(&mut self, shapes: &[Shape]) -> String {
        let element = |figure: Figure| match figure {
            Figure::Inked(inked) => path(&inked),
            Figure::Art {
                art,
                min: [x, y],
                side,
            } => format!(
                "<use xlink:href=\"#{}\" transform=\"translate({} {}) scale({})\"/>",
                self.art(art),
                short(x),
                short(y),
                side / UNITS
            ),
        };
        shapes.iter().filter_map(Figure::of).map(element).collect()
    }

    /// The id under which the drawing is defined.
    pub fn art(&mut self, art: &Art) -> String {
        let id = art.name.replace('/', "-");
        let layers = || {
            art.layers
                .iter()
                .filter_map(Inked::of_layer)
                .map(|inked| path(&inked))
                .collect()
        };
        self.0.entry(id.clone()).or_insert_with(layers);
        id
    }

    pub fn definitions(&self) -> String {
        let groups: String = self
            .0
            .iter()
            .map(|(id, body)| format!("<g id=\"{id}\">{body}</g>\n"))
            .collect();
        format!("<defs>\n{groups}</defs>")
    }
}

fn short(number: f32) -> f32 {
    (number * 1000.0).round() / 1000.0
}

fn path(inked: &Inked) -> String {
    let step = |segment: PathSegment| {
        let (verb, points) = match segment {
            PathSegment::MoveTo(to) => ('M', vec![to]),
            PathSegment::LineTo(to) => ('L', vec![to]),
            PathSegment::QuadTo(a, to) => ('Q', vec![a, to]),
            PathSegment::CubicTo(a, b, to) => ('C', vec![a, b, to]),
            PathSegment::Close => ('Z', Vec::new()),
        };
        let points: Vec<String> = points
            .iter()
            .map(|at| format!("{} {}", short(at.x), short(at.y)))
            .collect();
        format!("{verb}{}", points.join(" "))
    };
    let steps: String = inked.path.segments().map(step).collect();
    let fill = inked
        .fill
        .map_or_else(|| " fill=\"none\"".to_owned(), |fill| colour("fill", fill));
    let rule = if inked.even_odd {
        " fill-rule=\"evenodd\""
    } else {
        ""
    };
    let stroke = inked.stroke.map(|(color, width)| {
        let round = "stroke-linejoin=\"round\" stroke-linecap=\"round\"";
        format!(
            "{} stroke-width=\"{}\" {round}",
            colour("stroke", color),
            short(width)
        )
    });
    format!(
        "<path d=\"{steps}\"{fill}{rule}{}/>",
        stroke.unwrap_or_default()
    )
}

fn colour(attribute: &str, [red, green, blue, alpha]: Rgba) -> String {
    let solid = format!(" {attribute}=\"#{red:02x}{green:02x}{blue:02x}\"");
    match alpha {
        255 => solid,
        _ => format!(
            "{solid} {attribute}-opacity=\"{}\"",
            short(f32::from(alpha) / 255.0)
        ),
    }
}
