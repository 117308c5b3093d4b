//! A document as PDF: vector pictures, each stored once, and real text in embedded fonts.

use std::collections::HashMap;

use krilla::color::rgb;
use krilla::geom::{PathBuilder, Point, Transform};
use krilla::graphic::Graphic;
use krilla::metadata::Metadata;
use krilla::num::NormalizedF32;
use krilla::page::PageSettings;
use krilla::paint::{Fill, FillRule, LineCap, LineJoin, Stroke};
use krilla::surface::Surface;
use krilla::text::{Font, GlyphId, KrillaGlyph};
use tiny_skia::PathSegment;

use super::document::{Ink, Printout};
use super::figure::{Figure, Inked};
use super::layout::LayoutItem;
use super::typeset::{Face, Glyph, TypeStyle};
use crate::diagram::Rgba;
use crate::diagram::art::UNITS;
use crate::i18n::{Text, say};

struct Painter {
    ink: Ink,
    fonts: [Option<Font>; Face::ALL.len()],
    graphics: HashMap<String, Graphic>,
}

impl Printout {
    pub fn pdf(&self) -> Result<Vec<u8>, Text> {
        let mut file = krilla::Document::new();
        let metadata = Metadata::new()
            .title(self.title.joined(self.view, " · "))
            .creator("Ficheall".into());
        file.set_metadata(metadata.language(self.view.first().code().into()));
        let fonts = Face::ALL.map(|face| Font::new(face.bytes().into(), 0));
        let mut painter = Painter {
            ink: self.ink,
            fonts,
            graphics: HashMap::new(),
        };
        for block in &self.pages {
            let mut page = file.start_page_with(
                PageSettings::from_wh(self.size[0], self.size[1]).unwrap_or_default(),
            );
            let mut surface = page.surface();
            for ([x, y], item) in &block.items {
                surface.push_transform(&Transform::from_translate(*x, *y));
                painter.item(&mut surface, item);
                surface.pop();
            }
        }
        file.finish()
            .map_err(|error| say!("paper-failed", detail = format!("{error:?}")))
    }
}

impl Painter {
    fn item(&mut self, surface: &mut Surface, item: &LayoutItem) {
        let ink = self.ink;
        match item {
            LayoutItem::ByHand(_) => {}
            LayoutItem::Figure(figure) => self.figure(surface, figure),
            LayoutItem::Line { glyphs, style } => self.line(surface, glyphs, *style),
            LayoutItem::Scaled { figures, scale } => {
                surface.push_transform(&Transform::from_scale(*scale, *scale));
                figures
                    .iter()
                    .for_each(|figure| self.figure(surface, figure));
                surface.pop();
            }
            LayoutItem::Board { diagram, side } => {
                let square = side / diagram.geometry().side();
                surface.push_transform(&Transform::from_scale(square, square));
                self.shared(
                    surface,
                    &format!("{} {}", diagram.view, diagram.coordinates),
                    || ink.empty_board(diagram),
                );
                ink.on_board(diagram)
                    .iter()
                    .for_each(|figure| self.figure(surface, figure));
                surface.pop();
            }
        }
    }

    fn figure(&mut self, surface: &mut Surface, figure: &Figure) {
        match *figure {
            Figure::Inked(ref inked) => self.path(surface, inked),
            Figure::Art {
                art,
                min: [x, y],
                side,
            } => {
                surface.push_transform(&Transform::from_row(
                    side / UNITS,
                    0.0,
                    0.0,
                    side / UNITS,
                    x,
                    y,
                ));
                self.shared(surface, art.name, || {
                    art.layers
                        .iter()
                        .filter_map(Inked::of_layer)
                        .map(Figure::Inked)
                        .collect()
                });
                surface.pop();
            }
        }
    }

    /// Draws figures that the file stores once, under `name`.
    fn shared(&mut self, surface: &mut Surface, name: &str, figures: impl FnOnce() -> Vec<Figure>) {
        let graphic = self.graphics.get(name).cloned().unwrap_or_else(|| {
            let mut stream = surface.stream_builder();
            let mut inner = stream.surface();
            figures()
                .iter()
                .for_each(|figure| self.figure(&mut inner, figure));
            inner.finish();
            let graphic = Graphic::new(stream.finish(), false);
            self.graphics.insert(name.to_owned(), graphic.clone());
            graphic
        });
        surface.draw_graphic(graphic);
    }

    fn fill(&self, color: Rgba, rule: FillRule) -> Fill {
        let [red, green, blue, alpha] = self.ink.of(color);
        let opacity = NormalizedF32::new(f32::from(alpha) / 255.0).unwrap_or(NormalizedF32::ONE);
        Fill {
            paint: rgb::Color::new(red, green, blue).into(),
            opacity,
            rule,
        }
    }

    fn path(&self, surface: &mut Surface, inked: &Inked) {
        let mut path = PathBuilder::new();
        for segment in inked.path.segments() {
            match segment {
                PathSegment::MoveTo(to) => path.move_to(to.x, to.y),
                PathSegment::LineTo(to) => path.line_to(to.x, to.y),
                PathSegment::QuadTo(a, to) => path.quad_to(a.x, a.y, to.x, to.y),
                PathSegment::CubicTo(a, b, to) => path.cubic_to(a.x, a.y, b.x, b.y, to.x, to.y),
                PathSegment::Close => path.close(),
            }
        }
        let Some(path) = path.finish() else { return };
        let rule = if inked.even_odd {
            FillRule::EvenOdd
        } else {
            FillRule::NonZero
        };
        surface.set_fill(inked.fill.map(|color| self.fill(color, rule)));
        surface.set_stroke(inked.stroke.map(|(color, width)| {
            let Fill { paint, opacity, .. } = self.fill(color, rule);
            Stroke {
                paint,
                opacity,
                width,
                line_cap: LineCap::Round,
                line_join: LineJoin::Round,
                ..Stroke::default()
            }
        }));
        surface.draw_path(&path);
    }

    fn line(&self, surface: &mut Surface, glyphs: &[Glyph], style: TypeStyle) {
        surface.set_fill(Some(self.fill(style.color, FillRule::NonZero)));
        surface.set_stroke(None);
        let mut left = 0.0;
        for run in glyphs.chunk_by(|a, b| a.face == b.face && a.is_gap() == b.is_gap()) {
            let face = run.first().map_or(style.face, |glyph| glyph.face);
            let text: String = run.iter().map(|glyph| glyph.letter).collect();
            let placed = run
                .iter()
                .zip(text.char_indices())
                .map(|(glyph, (at, letter))| {
                    let id = GlyphId::new(glyph.id.to_u32());
                    let [right, up] = glyph.offset;
                    KrillaGlyph::new(
                        id,
                        glyph.advance,
                        right,
                        up,
                        0.0,
                        at..at + letter.len_utf8(),
                        None,
                    )
                });
            if let Some(font) = self.fonts[face as usize]
                .clone()
                .filter(|_| !run.iter().any(Glyph::is_gap))
            {
                let (start, placed) = (Point::from_xy(left, 0.0), placed.collect::<Vec<_>>());
                surface.draw_glyphs(
                    start,
                    &placed,
                    font,
                    &text,
                    style.size * face.scale(),
                    false,
                );
            }
            left += style.measure(run);
        }
    }
}
