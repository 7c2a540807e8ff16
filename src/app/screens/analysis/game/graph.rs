//! The chance of winning through the game, over the time that each move took.

use eframe::egui::{
    Align2, Color32, Mesh, Painter, Pos2, Rect, Sense, Shape, Stroke, Ui, Vec2, pos2, vec2,
};

use super::report::Report;
use crate::app::look::{Icon, Look, Palette, Type, regular};
use crate::coach::review::Rating;
use crate::coach::review::verdict::Verdict;
use crate::text::{Message, msg};

/// How a move that mattered is marked. Each has its own shape as well as its colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Sign {
    Guess,
    Inaccuracy,
    Mistake,
    Blunder,
}

impl Sign {
    pub fn of(verdict: Verdict, rating: Option<Rating>) -> Option<Self> {
        match rating {
            Some(Rating::Blunder) => Some(Self::Blunder),
            Some(Rating::Mistake) => Some(Self::Mistake),
            Some(Rating::Inaccuracy) => Some(Self::Inaccuracy),
            _ => verdict.is_notable().then_some(Self::Guess),
        }
    }

    pub fn colour(self, palette: &Palette) -> Color32 {
        match self {
            Self::Guess => palette.tags[1],
            Self::Inaccuracy => palette.gold,
            Self::Mistake | Self::Blunder => palette.danger,
        }
    }

    pub fn paint(self, painter: &Painter, at: Pos2, palette: &Palette) {
        let colour = self.colour(palette);
        let square = |side| Rect::from_center_size(at, Vec2::splat(side));
        painter.add(match self {
            Self::Guess => Shape::circle_filled(at, 4.0, colour),
            Self::Inaccuracy => Shape::rect_filled(square(8.0), 1, colour),
            Self::Mistake => Icon::Diamond.shape(square(12.0), colour),
            Self::Blunder => {
                let corners = [vec2(-7.0, -5.0), vec2(7.0, -5.0), vec2(0.0, 7.0)];
                Shape::convex_polygon(corners.map(|to| at + to).into(), colour, Stroke::NONE)
            }
        });
    }
}

/// Where the places of a game and its chances fall on the screen.
#[derive(Clone, Copy)]
pub struct Axes {
    plot: Rect,
    /// The last place.
    end: usize,
}

impl Axes {
    pub fn within(rect: Rect, end: usize) -> Self {
        const LABELS: f32 = 42.0;
        let plot = rect.shrink2(vec2(12.0, 9.0)).with_min_x(rect.left() + LABELS);
        Self { plot, end: end.max(1) }
    }

    pub fn x(self, place: usize) -> f32 {
        self.plot.left() + self.plot.width() * place as f32 / self.end as f32
    }

    pub fn place_at(self, x: f32) -> usize {
        let share = ((x - self.plot.left()) / self.plot.width()).clamp(0.0, 1.0);
        (share * self.end as f32).round() as usize
    }

    fn at(self, place: usize, chance: f64) -> Pos2 {
        pos2(self.x(place), self.plot.bottom() - self.plot.height() * chance.clamp(0.0, 1.0) as f32)
    }

    pub fn paint(self, painter: &Painter, report: &Report, palette: &Palette) {
        let curve = &report.win_curve.curve;
        for (chance, label) in [(0.0, "0%"), (0.5, "50%"), (1.0, "100%")] {
            let start = self.at(0, chance);
            painter.hline(self.plot.x_range(), start.y, (1.0, palette.line.gamma_multiply(0.7)));
            if curve.len() > 1 {
                let end = start - vec2(5.0, 0.0);
                painter.text(end, Align2::RIGHT_CENTER, label, regular(11.0), palette.weak);
            }
        }
        self.time_bars(painter, report, palette);
        // Luck takes over from what a move has left of the chance.
        let corners = curve.iter().flat_map(|(&place, chance)| {
            let cost = report.cost(place);
            [chance.value, chance.value - cost].map(|value| (place, value, chance.margin))
        });
        let edges =
            corners.clone().map(|(at, value, off)| [off, -off].map(|by| self.at(at, value + by)));
        painter.add(band(edges, palette.accent.gamma_multiply(0.25)));
        let points: Vec<Pos2> = corners.map(|(place, value, _)| self.at(place, value)).collect();
        // As segments, since a path's mitred corners would spike at a sheer drop.
        for pair in points.windows(2) {
            painter.line_segment([pair[0], pair[1]], (2.0, palette.accent));
        }
        self.signs(painter, report, palette);
    }

    fn time_bars(self, painter: &Painter, report: &Report, palette: &Palette) {
        let moves = &report.review.moves;
        let longest = moves.iter().map(|one| one.since_last.0).max().unwrap_or(0).max(1) as f32;
        let width = (0.7 * self.plot.width() / self.end as f32).clamp(1.0, 10.0);
        for (place, one) in moves.iter().enumerate() {
            let height = 0.5 * self.plot.height() * (one.since_last.0 as f32 / longest).sqrt();
            let bar = Align2::CENTER_BOTTOM.anchor_size(self.at(place, 0.0), vec2(width, height));
            painter.rect_filled(bar, 0, time_colour(palette));
        }
    }

    fn signs(self, painter: &Painter, report: &Report, palette: &Palette) {
        let curve = &report.win_curve.curve;
        let mut signs: Vec<(Sign, usize)> = signs(report).collect();
        // The worst go last, so that neighbours cannot hide them.
        signs.sort_unstable();
        for (sign, place) in signs {
            let chance = match (curve.range(..=place).next_back(), curve.range(place..).next()) {
                (Some((&from, a)), Some((&to, b))) => {
                    let along = (place - from) as f64 / (to - from).max(1) as f64;
                    a.value + along * (b.value - a.value)
                }
                _ => 1.0,
            };
            let ends = [chance, chance - report.cost(place)].map(|chance| self.at(place, chance));
            painter.line_segment(ends, (2.0, sign.colour(palette)));
            sign.paint(painter, ends[0], palette);
        }
    }
}

fn time_colour(palette: &Palette) -> Color32 {
    palette.raised.lerp_to_gamma(palette.weak, 0.35)
}

/// The area between pairs of points, from left to right.
fn band(edges: impl Iterator<Item = [Pos2; 2]>, colour: Color32) -> Mesh {
    let mut mesh = Mesh::default();
    for point in edges.flatten() {
        mesh.colored_vertex(point, colour);
    }
    for corner in 2..mesh.vertices.len() as u32 {
        mesh.add_triangle(corner - 2, corner - 1, corner);
    }
    mesh
}

pub fn legend(ui: &mut Ui, look: Look, has_curve: bool) {
    let palette = look.palette;
    let key = |ui: &mut Ui, name: Message, tip: Message, paint: &dyn Fn(&Painter, Pos2)| {
        ui.horizontal_top(|ui| {
            let (swatch, _) = ui.allocate_exact_size(Vec2::splat(18.0), Sense::hover());
            paint(ui.painter(), swatch.center());
            look.write(ui, Type::Note, msg!("figure", name, value = tip));
        });
    };
    ui.spacing_mut().interact_size.y = 0.0;
    if has_curve {
        key(ui, msg!("chance-of-winning"), msg!("legend-chance-tip"), &|painter, at| {
            painter.hline(at.x - 7.0..=at.x + 7.0, at.y, (2.0, palette.accent));
        });
    }
    key(ui, msg!("legend-time"), msg!("legend-time-tip"), &|painter, at| {
        painter.rect_filled(Rect::from_center_size(at, vec2(5.0, 12.0)), 0, time_colour(palette));
    });
    let signs = [
        (Sign::Guess, msg!("legend-guess"), msg!("legend-guess-tip")),
        (Sign::Inaccuracy, Rating::Inaccuracy.name(), msg!("legend-inaccuracy-tip")),
        (Sign::Mistake, Rating::Mistake.name(), msg!("legend-mistake-tip")),
        (Sign::Blunder, Rating::Blunder.name(), msg!("legend-blunder-tip")),
    ];
    for (sign, name, tip) in signs {
        key(ui, name, tip, &|painter, at| sign.paint(painter, at, palette));
    }
}

/// The moves that are marked on the graph, with their places.
pub fn signs(report: &Report) -> impl Iterator<Item = (Sign, usize)> {
    report.review.moves.iter().enumerate().filter_map(|(place, one)| {
        Some((Sign::of(one.verdict(), report.win_curve.rating(&report.review, place))?, place))
    })
}
