//! A diagram's shapes as paths, which PNG, SVG and PDF can all paint.

use tiny_skia::{Path, PathBuilder, Rect, Transform};

use super::typeset::Face;
use crate::diagram::art::{Art, Layer};
use crate::diagram::{Point, Rgba, Shape};

/// A path that is filled and then stroked with round joins and caps.
#[derive(Clone, Debug)]
pub struct Inked {
    pub path: Path,
    pub fill: Option<Rgba>,
    pub even_odd: bool,
    pub stroke: Option<(Rgba, f32)>,
}

/// Something that is drawn on a page.
#[derive(Clone, Debug)]
pub enum Figure {
    Inked(Inked),
    /// Kept whole, so that a file holds each drawing once.
    Art {
        art: &'static Art,
        min: Point,
        side: f32,
    },
}

impl Inked {
    pub fn of_layer(layer: &Layer) -> Option<Self> {
        let stroke = layer.stroke.map(|(color, width)| (color, f32::from(width)));
        Some(Self {
            path: layer.path()?,
            fill: layer.fill,
            even_odd: layer.even_odd,
            stroke,
        })
    }
}

impl Figure {
    pub fn new(
        path: Option<Path>,
        fill: Option<Rgba>,
        stroke: Option<(Rgba, f32)>,
    ) -> Option<Self> {
        Some(Self::Inked(Inked {
            path: path?,
            fill,
            even_odd: false,
            stroke,
        }))
    }

    /// None for a shape without extent.
    pub fn of(shape: &Shape) -> Option<Self> {
        let circle = |[x, y]: Point, radius: f32| PathBuilder::from_circle(x, y, radius);
        match *shape {
            Shape::Rect {
                min,
                side,
                radius,
                fill,
            } => Self::new(rounded(min, [side; 2], radius), Some(fill), None),
            Shape::Outline {
                min,
                side,
                width,
                color,
            } => Self::new(rounded(min, [side; 2], 0.0), None, Some((color, width))),
            Shape::Disc {
                centre,
                radius,
                fill,
            } => Self::new(circle(centre, radius), Some(fill), None),
            Shape::Circle {
                centre,
                radius,
                width,
                color,
            } => Self::new(circle(centre, radius), None, Some((color, width))),
            Shape::Polygon {
                ref corners,
                fill,
                edge,
                width,
                ..
            } => Self::new(polyline(corners, true), Some(fill), Some((edge, width))),
            Shape::Art { art, min, side } => Some(Self::Art { art, min, side }),
            Shape::Label {
                letter,
                centre,
                size,
                color,
            } => Self::new(label(letter, centre, size), Some(color), None),
        }
    }
}

pub fn polyline(points: &[Point], closed: bool) -> Option<Path> {
    let (&[x, y], rest) = points.split_first()?;
    let mut path = PathBuilder::new();
    path.move_to(x, y);
    rest.iter().for_each(|&[x, y]| path.line_to(x, y));
    if closed {
        path.close();
    }
    path.finish()
}

pub fn rounded([left, top]: Point, [width, height]: Point, radius: f32) -> Option<Path> {
    if radius <= 0.0 {
        return Rect::from_xywh(left, top, width, height).map(PathBuilder::from_rect);
    }
    let (right, bottom) = (left + width, top + height);
    let mut path = PathBuilder::new();
    path.move_to(left + radius, top);
    path.line_to(right - radius, top);
    path.quad_to(right, top, right, top + radius);
    path.line_to(right, bottom - radius);
    path.quad_to(right, bottom, right - radius, bottom);
    path.line_to(left + radius, bottom);
    path.quad_to(left, bottom, left, bottom - radius);
    path.line_to(left, top + radius);
    path.quad_to(left, top, left + radius, top);
    path.close();
    path.finish()
}

/// An outline and not text: an SVG then needs no font, and coordinates stay out of what a reader selects.
fn label(letter: char, [x, y]: Point, size: f32) -> Option<Path> {
    let glyph = Face::Bold.glyph(letter);
    let place = Transform::from_row(
        size,
        0.0,
        0.0,
        size,
        x - glyph.width(size) / 2.0,
        y + size * 0.36,
    );
    glyph.outline()?.transform(place)
}
