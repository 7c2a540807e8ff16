//! Flat forms, in a square from 0 to 1 each way.

use std::f32::consts::TAU;
use std::sync::Arc;

pub type Point = [f32; 2];

/// A character of a font, as the share of each pixel that it covers.
pub struct Stencil {
    pub width: usize,
    pub coverage: Vec<f32>,
}

impl Stencil {
    fn height(&self) -> usize {
        self.coverage.len() / self.width
    }
}

#[derive(Clone)]
pub enum Form {
    /// A line through the points, with a round pen of this radius.
    Stroke(Vec<Point>, f32),
    Polygon(Vec<Point>),
    /// A centred square of half this side, with corners of this radius.
    Rounded(f32, f32),
    /// As tall as the square, and thickened sideways by this much.
    Printed(Arc<Stencil>, f32),
}

impl Form {
    pub fn disc(centre: Point, radius: f32) -> Self {
        Self::Stroke(vec![centre, centre], radius)
    }

    #[cfg(test)]
    pub fn bar([left, top]: Point, [right, bottom]: Point) -> Self {
        Self::Polygon(vec![[left, top], [right, top], [right, bottom], [left, bottom]])
    }

    /// The corners of a box that holds it.
    pub fn reach(&self) -> [Point; 2] {
        let around = |points: &[Point], margin: f32| {
            let along = |axis: usize| points.iter().map(move |point| point[axis]);
            let low = [0, 1].map(|axis| along(axis).fold(f32::MAX, f32::min) - margin);
            [low, [0, 1].map(|axis| along(axis).fold(f32::MIN, f32::max) + margin)]
        };
        match self {
            Self::Stroke(points, radius) => around(points, *radius),
            Self::Polygon(points) => around(points, 0.0),
            Self::Rounded(half, _) => around(&[[0.5; 2]], *half),
            Self::Printed(stencil, bold) => {
                let half = (0.5 * stencil.width as f32 / stencil.height() as f32 + bold).min(0.65);
                [[0.5 - half, 0.0], [0.5 + half, 1.0]]
            }
        }
    }

    pub fn covers(&self, [x, y]: Point) -> bool {
        match self {
            Self::Stroke(points, radius) => points.windows(2).any(|ends| {
                let [dx, dy] = [ends[1][0] - ends[0][0], ends[1][1] - ends[0][1]];
                let [px, py] = [x - ends[0][0], y - ends[0][1]];
                let along = ((px * dx + py * dy) / (dx * dx + dy * dy + 1e-9)).clamp(0.0, 1.0);
                (px - along * dx).powi(2) + (py - along * dy).powi(2) <= radius * radius
            }),
            Self::Polygon(points) => {
                let sides = points.iter().zip(points.iter().cycle().skip(1));
                let crosses = |(a, b): &(&Point, &Point)| {
                    (a[1] > y) != (b[1] > y)
                        && x < a[0] + (y - a[1]) / (b[1] - a[1]) * (b[0] - a[0])
                };
                sides.filter(crosses).count() % 2 == 1
            }
            Self::Rounded(half, radius) => {
                let [dx, dy] = [x, y].map(|v| ((v - 0.5).abs() - half + radius).max(0.0));
                dx * dx + dy * dy <= radius * radius
            }
            Self::Printed(stencil, bold) => {
                let (width, height) = (stencil.width as f32, stencil.height() as f32);
                [0.0, -bold, *bold].iter().any(|shift| {
                    let (column, row) = ((x + shift - 0.5) * height + width / 2.0, y * height);
                    (0.0..width).contains(&column)
                        && (0.0..height).contains(&row)
                        && stencil.coverage[row as usize * stencil.width + column as usize] > 0.4
                })
            }
        }
    }
}

/// The point at a distance from the square's centre, some turns clockwise from the right.
pub fn polar(distance: f32, turns: f32) -> Point {
    [0.5 + distance * (turns * TAU).cos(), 0.5 + distance * (turns * TAU).sin()]
}
