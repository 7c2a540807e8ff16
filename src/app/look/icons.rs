//! Every picture, as shapes. They stay sharp at any size and need no font.

use std::f32::consts::PI;

use eframe::egui::{Color32, Pos2, Rect, Shape, Stroke, vec2};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Icon {
    Mine,
    Flag,
    /// A flag that could be planted.
    GhostFlag,
    Tick,
    Cross,
    Star,
    Dot,
    Triangle,
    Square,
    Diamond,
    Plus,
    Bar,
    Hourglass,
    Target,
    Clock,
    Pause,
    Play,
    StepBack,
    SkipOn,
    Left,
    Right,
    Up,
    Down,
    Menu,
    Bulb,
    Tiles,
    Book,
    Chart,
    Trophy,
    Flame,
    Pin,
    Whole,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mood {
    Calm,
    Tense,
    Cool,
    Dead,
}

/// Draws in a square that runs from -1 to 1 each way.
struct Pen {
    centre: Pos2,
    radius: f32,
    ink: Color32,
    shapes: Vec<Shape>,
}

impl Pen {
    fn new(rect: Rect, ink: Color32) -> Self {
        Self {
            centre: rect.center(),
            radius: rect.size().min_elem() / 2.0,
            ink,
            shapes: Vec::new(),
        }
    }

    fn at(&self, (x, y): (f32, f32)) -> Pos2 {
        self.centre + self.radius * vec2(x, y)
    }

    fn line(&mut self, points: &[(f32, f32)], width: f32) {
        let points = points.iter().map(|&point| self.at(point)).collect();
        self.shapes.push(Shape::line(points, Stroke::new(width * self.radius, self.ink)));
    }

    /// The corners must run clockwise.
    fn polygon(&mut self, corners: &[(f32, f32)], colour: Color32) {
        let corners = corners.iter().map(|&corner| self.at(corner)).collect();
        self.shapes.push(Shape::convex_polygon(corners, colour, Stroke::NONE));
    }

    fn block(&mut self, first: (f32, f32), last: (f32, f32)) {
        let rect = Rect::from_min_max(self.at(first), self.at(last));
        self.shapes.push(Shape::rect_filled(rect, 0.12 * self.radius, self.ink));
    }

    fn disc(&mut self, centre: (f32, f32), radius: f32, colour: Color32) {
        self.shapes.push(Shape::circle_filled(self.at(centre), radius * self.radius, colour));
    }

    fn ring(&mut self, centre: (f32, f32), radius: f32, width: f32) {
        let stroke = (width * self.radius, self.ink);
        self.shapes.push(Shape::circle_stroke(self.at(centre), radius * self.radius, stroke));
    }

    fn arc(&mut self, (x, y): (f32, f32), radius: f32, [from, to]: [f32; 2], width: f32) {
        let angles = (0..=14).map(|step| from + (to - from) * step as f32 / 14.0);
        let points: Vec<_> = angles.map(|a| (x + radius * a.cos(), y + radius * a.sin())).collect();
        self.line(&points, width);
    }

    fn cross(&mut self, (x, y): (f32, f32), reach: f32, width: f32) {
        for slope in [reach, -reach] {
            self.line(&[(x - reach, y - slope), (x + reach, y + slope)], width);
        }
    }
}

impl Icon {
    pub fn shape(self, rect: Rect, ink: Color32) -> Shape {
        self.two_tone(rect, ink, ink)
    }

    /// `detail` colours a flag's cloth and a mine's glint.
    pub fn two_tone(self, rect: Rect, ink: Color32, detail: Color32) -> Shape {
        let mut pen = Pen::new(rect, ink);
        match self {
            Self::Mine => {
                for (x, y) in [(1.0, 0.0), (0.0, 1.0), (0.66, 0.66), (0.66, -0.66)] {
                    pen.line(&[(-x, -y), (x, y)], 0.2);
                }
                pen.disc((0.0, 0.0), 0.68, ink);
                pen.disc((-0.22, -0.22), 0.17, detail);
            }
            Self::Flag => {
                pen.polygon(&[(-0.3, -0.95), (0.9, -0.4), (-0.3, 0.15)], detail);
                pen.line(&[(-0.35, -0.95), (-0.35, 0.85)], 0.2);
                pen.line(&[(-0.8, 0.85), (0.3, 0.85)], 0.22);
            }
            Self::GhostFlag => {
                pen.line(&[(-0.35, -0.95), (-0.35, 0.85)], 0.14);
                pen.line(&[(-0.8, 0.85), (0.3, 0.85)], 0.14);
                pen.ink = detail;
                pen.line(&[(-0.3, -0.9), (0.75, -0.4), (-0.3, 0.1)], 0.16);
            }
            Self::Star => {
                let at = |step: u8, reach: f32| {
                    let angle = PI * (f32::from(step) / 5.0 - 0.5);
                    (reach * angle.cos(), 0.08 + reach * angle.sin())
                };
                // Triangles that overlap leave no seams.
                for tip in [0, 2, 4, 6, 8] {
                    pen.polygon(&[at(tip, 1.15), at(tip + 4, 1.15), at(tip + 7, 0.44)], ink);
                }
            }
            Self::Dot => pen.disc((0.0, 0.0), 0.72, ink),
            Self::Triangle => pen.polygon(&[(0.0, -0.85), (0.9, 0.7), (-0.9, 0.7)], ink),
            Self::Square => pen.block((-0.66, -0.66), (0.66, 0.66)),
            Self::Plus => {
                pen.block((-0.85, -0.24), (0.85, 0.24));
                pen.block((-0.24, -0.85), (0.24, 0.85));
            }
            Self::Bar => pen.block((-0.85, -0.28), (0.85, 0.28)),
            Self::Hourglass => {
                pen.polygon(&[(-0.75, -0.8), (0.75, -0.8), (0.0, 0.1)], ink);
                pen.polygon(&[(0.0, -0.1), (0.75, 0.8), (-0.75, 0.8)], ink);
            }
            Self::Tiles => {
                for (x, y) in [(-0.9, -0.9), (0.1, -0.9), (-0.9, 0.1)] {
                    pen.block((x, y), (x + 0.8, y + 0.8));
                }
                pen.disc((0.5, 0.5), 0.3, ink);
            }
            Self::Book => {
                pen.polygon(&[(-1.0, -0.8), (-0.1, -0.55), (-0.1, 0.85), (-1.0, 0.6)], ink);
                pen.polygon(&[(0.1, -0.55), (1.0, -0.8), (1.0, 0.6), (0.1, 0.85)], ink);
            }
            Self::Chart => {
                for (x, top) in [(-0.9, 0.1), (-0.23, -0.4), (0.44, -0.9)] {
                    pen.block((x, top), (x + 0.46, 0.9));
                }
            }
            Self::Trophy => {
                let cup = [(-0.58, -0.9), (0.58, -0.9), (0.5, -0.1), (0.2, 0.25), (-0.2, 0.25)];
                pen.polygon(&[&cup[..], &[(-0.5, -0.1)]].concat(), ink);
                pen.arc((-0.55, -0.4), 0.34, [0.5 * PI, 1.5 * PI], 0.14);
                pen.arc((0.55, -0.4), 0.34, [-0.5 * PI, 0.5 * PI], 0.14);
                pen.block((-0.1, 0.2), (0.1, 0.7));
                pen.block((-0.45, 0.66), (0.45, 0.9));
            }
            Self::Flame => {
                pen.disc((0.0, 0.32), 0.66, ink);
                pen.polygon(&[(0.12, -1.0), (0.6, 0.04), (-0.4, 0.0)], ink);
                pen.polygon(&[(-0.52, -0.52), (0.0, 0.0), (-0.66, 0.3)], ink);
            }
            Self::Pin => {
                pen.block((-0.36, -0.95), (0.36, -0.1));
                pen.block((-0.68, -0.15), (0.68, 0.18));
                pen.line(&[(0.0, 0.1), (0.0, 1.0)], 0.18);
            }
            Self::Whole => {
                for (x, y) in [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)] {
                    pen.line(&[(0.25 * x, 0.8 * y), (0.8 * x, 0.8 * y), (0.8 * x, 0.25 * y)], 0.22);
                }
            }
            Self::Up => pen.line(&[(-0.65, 0.3), (0.0, -0.35), (0.65, 0.3)], 0.24),
            Self::Tick => pen.line(&[(-0.75, 0.05), (-0.25, 0.55), (0.75, -0.55)], 0.36),
            Self::Cross => pen.cross((0.0, 0.0), 0.7, 0.26),
            Self::Diamond => pen.polygon(&[(0.0, -1.0), (1.0, 0.0), (0.0, 1.0), (-1.0, 0.0)], ink),
            Self::Target => {
                pen.ring((0.0, 0.0), 0.75, 0.22);
                pen.disc((0.0, 0.0), 0.3, ink);
            }
            Self::Clock => {
                pen.ring((0.0, 0.0), 0.8, 0.2);
                pen.line(&[(0.0, -0.5), (0.0, 0.05), (0.4, 0.3)], 0.2);
            }
            Self::Pause => {
                for x in [-0.38, 0.38] {
                    pen.line(&[(x, -0.75), (x, 0.75)], 0.4);
                }
            }
            Self::Play => pen.polygon(&[(-0.55, -0.8), (0.8, 0.0), (-0.55, 0.8)], ink),
            Self::StepBack => {
                pen.polygon(&[(0.7, -0.75), (0.7, 0.75), (-0.4, 0.0)], ink);
                pen.line(&[(-0.6, -0.75), (-0.6, 0.75)], 0.28);
            }
            Self::SkipOn => {
                pen.line(&[(-0.6, -0.65), (0.05, 0.0), (-0.6, 0.65)], 0.24);
                pen.line(&[(0.6, -0.65), (0.6, 0.65)], 0.24);
            }
            Self::Left => pen.line(&[(0.3, -0.65), (-0.35, 0.0), (0.3, 0.65)], 0.24),
            Self::Right => pen.line(&[(-0.3, -0.65), (0.35, 0.0), (-0.3, 0.65)], 0.24),
            Self::Down => pen.line(&[(-0.65, -0.3), (0.0, 0.35), (0.65, -0.3)], 0.24),
            Self::Menu => {
                for y in [-0.625, 0.0, 0.625] {
                    pen.line(&[(-0.875, y), (0.875, y)], 0.25);
                }
            }
            Self::Bulb => {
                pen.arc((0.0, -0.3), 0.65, [0.68 * PI, 2.32 * PI], 0.2);
                pen.line(&[(-0.36, 0.22), (-0.32, 0.58), (0.32, 0.58), (0.36, 0.22)], 0.2);
                pen.line(&[(-0.25, 0.92), (0.25, 0.92)], 0.2);
            }
        }
        Shape::Vec(pen.shapes)
    }
}

pub fn face(rect: Rect, mood: Mood) -> Shape {
    const SKIN: Color32 = Color32::from_rgb(0xFF, 0xD1, 0x3D);
    const INK: Color32 = Color32::from_rgb(0x3B, 0x2A, 0x06);
    let mut pen = Pen::new(rect, INK);
    pen.disc((0.0, 0.0), 1.0, Color32::from_rgb(0xC9, 0x93, 0x0A));
    pen.disc((0.0, 0.0), 0.93, SKIN);
    for x in [-0.34, 0.34] {
        match mood {
            Mood::Calm => pen.disc((x, -0.24), 0.12, INK),
            Mood::Tense => pen.disc((x, -0.28), 0.15, INK),
            Mood::Cool => {
                let lens = [(-0.3, -0.42), (0.3, -0.42), (0.2, -0.02), (-0.2, -0.02)];
                pen.polygon(&lens.map(|(dx, y)| (x + dx, y)), INK);
            }
            Mood::Dead => pen.cross((x, -0.26), 0.14, 0.11),
        }
    }
    match mood {
        Mood::Calm | Mood::Cool => pen.arc((0.0, 0.06), 0.5, [0.15 * PI, 0.85 * PI], 0.12),
        Mood::Tense => pen.ring((0.0, 0.38), 0.16, 0.11),
        Mood::Dead => pen.arc((0.0, 0.72), 0.42, [1.2 * PI, 1.8 * PI], 0.12),
    }
    if mood == Mood::Cool {
        pen.line(&[(-0.85, -0.38), (0.85, -0.38)], 0.1);
    }
    Shape::Vec(pen.shapes)
}
