//! Paints the cells in view.
//!
//! Each kind of picture is tessellated once a frame and then copied into one mesh, which keeps
//! tens of thousands of cells within a frame's time.

use std::sync::Arc;

use eframe::egui::epaint::{Tessellator, Vertex};
use eframe::egui::{Color32, Galley, Mesh, Pos2, Rect, Shape, StrokeKind, Ui, Vec2, vec2};
use rustc_hash::FxHashMap;

use super::geometry::Geometry;
use super::scene::{Content, Scene};
use crate::app::icons::Icon;
use crate::app::theme::{Palette, Relief, bold, regular};
use crate::board::Cell;
use crate::game::Mark;
use crate::tutor::words::short_percent;

/// With more cells than this in view, they lose their rounded corners.
const MOST_ROUNDED: usize = 2_500;
const TINTS: f64 = 20.0;

/// The pointer's part in the picture.
#[derive(Clone, Copy, Default)]
pub struct Touch {
    pub pointed: Option<Cell>,
    /// While a button is down, how far from the pointer cells sink.
    pub reach: Option<u8>,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Stamp {
    Open,
    Covered,
    Hovered,
    /// Covered, with a risk from 0 to [`TINTS`].
    Tinted(u8),
    Blast,
    Flag,
    Mine,
    BlastMine,
    WrongFlag,
    SafeMark,
    MineMark,
    PossibleMine,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Writing {
    Number(u8),
    Question,
    /// A chance, in whole percent. 0 and 100 stand for less than 1 and more than 99.
    Odds(u8),
}

struct Press<'a> {
    ui: &'a Ui,
    geometry: Geometry,
    palette: &'a Palette,
    is_plain: bool,
    stamps: FxHashMap<Stamp, Mesh>,
    galleys: FxHashMap<Writing, (Arc<Galley>, Vec2)>,
    mesh: Mesh,
    writings: Vec<Shape>,
}

pub fn paint(ui: &Ui, scene: &Scene, geometry: Geometry, palette: &Palette, touch: Touch) {
    let count = geometry.visible_count(ui.clip_rect());
    let mut press = Press {
        ui,
        geometry,
        palette,
        is_plain: count > MOST_ROUNDED,
        stamps: FxHashMap::default(),
        galleys: FxHashMap::default(),
        mesh: Mesh::default(),
        writings: Vec::with_capacity(count),
    };
    press.mesh.reserve_vertices(count * if press.is_plain { 6 } else { 64 });
    press.mesh.reserve_triangles(count * if press.is_plain { 3 } else { 80 });
    let status = scene.status();
    for cell in geometry.visible(ui.clip_rect()) {
        match scene.content(cell, status) {
            Content::Number(0) => press.stamp(cell, &[Stamp::Open]),
            Content::Number(number) => {
                press.stamp(cell, &[Stamp::Open]);
                press.write(cell, Writing::Number(number));
            }
            Content::Covered(mark) => press.covered(scene, cell, mark, touch),
            Content::Mine => press.stamp(cell, &[Stamp::Covered, Stamp::Mine]),
            Content::Exploded => press.stamp(cell, &[Stamp::Blast, Stamp::BlastMine]),
            Content::WrongFlag => press.stamp(cell, &[Stamp::Open, Stamp::WrongFlag]),
        }
    }
    let mut frame = geometry.bounds().expand(geometry.length(0.1).min(5.0));
    frame.max -= Vec2::splat(geometry.gap());
    let rounding = if palette.relief == Relief::Soft { geometry.rounding() + 3.0 } else { 0.0 };
    ui.painter().rect_filled(frame, rounding, palette.grid);
    ui.painter().add(press.mesh);
    ui.painter().extend(press.writings);
}

impl Press<'_> {
    fn covered(&mut self, scene: &Scene, cell: Cell, mark: Mark, touch: Touch) {
        let is_sunk =
            touch.pointed.zip(touch.reach).is_some_and(|(at, reach)| at.distance(cell) <= reach);
        if is_sunk && mark != Mark::Flag {
            return self.stamp(cell, &[Stamp::Open]);
        }
        let odds = scene.odds.and_then(|analysis| analysis.chance(cell));
        let explained = scene.explanation.and_then(|explanation| explanation.certainty(cell));
        let hinted = scene.hints.and_then(|analysis| analysis.chance(cell));
        let proved = explained.or(hinted).or(odds).filter(|&chance| chance == 0.0 || chance == 1.0);
        let tint = proved.or(odds).filter(|&chance| mark != Mark::Flag || chance < 1.0);
        self.stamp(
            cell,
            &[match tint {
                Some(chance) => Stamp::Tinted((chance * TINTS).ceil() as u8),
                None if touch.pointed == Some(cell) && touch.reach.is_none() => Stamp::Hovered,
                None => Stamp::Covered,
            }],
        );
        match (scene.layout, mark, proved) {
            (Some(mines), Mark::Flag, _) if mines.has(cell) => self.stamp(cell, &[Stamp::Flag]),
            (Some(mines), ..) if mines.has(cell) => self.stamp(cell, &[Stamp::PossibleMine]),
            (Some(_), ..) => {}
            (_, Mark::Flag, Some(0.0)) => self.stamp(cell, &[Stamp::WrongFlag]),
            (_, Mark::Flag, _) => self.stamp(cell, &[Stamp::Flag]),
            (.., Some(0.0)) => self.stamp(cell, &[Stamp::SafeMark]),
            (.., Some(_)) => self.stamp(cell, &[Stamp::MineMark]),
            _ if scene.explanation.is_some_and(|explanation| explanation.takes_as_mine(cell))
                && !scene.status().is_over() =>
            {
                self.stamp(cell, &[Stamp::PossibleMine]);
            }
            _ => match (odds, mark) {
                (Some(chance), _) => self.write(cell, Writing::odds(chance)),
                (None, Mark::Question) => self.write(cell, Writing::Question),
                (None, _) => {}
            },
        }
    }

    fn stamp(&mut self, cell: Cell, stamps: &[Stamp]) {
        let corner = self.geometry.rect(cell).min.to_vec2();
        for &stamp in stamps {
            let (geometry, palette, is_plain) = (self.geometry, self.palette, self.is_plain);
            let cut =
                self.stamps.entry(stamp).or_insert_with(|| cut(stamp, geometry, palette, is_plain));
            let first = self.mesh.vertices.len() as u32;
            self.mesh.indices.extend(cut.indices.iter().map(|index| index + first));
            self.mesh.vertices.extend(
                cut.vertices.iter().map(|vertex| Vertex { pos: vertex.pos + corner, ..*vertex }),
            );
        }
    }

    fn write(&mut self, cell: Cell, writing: Writing) {
        let (side, palette) = (self.geometry.side, self.palette);
        let (galley, offset) = self.galleys.entry(writing).or_insert_with(|| {
            let (text, font, colour) = match writing {
                Writing::Number(n) => {
                    (n.to_string(), bold(0.66 * side), palette.numbers[usize::from(n) - 1])
                }
                Writing::Question => ("?".into(), bold(0.62 * side), palette.text),
                Writing::Odds(percent) => {
                    let chance = (f64::from(percent) / 100.0).clamp(0.001, 0.999);
                    (short_percent(chance), regular((0.42 * side).max(9.0)), palette.text)
                }
            };
            let galley = self.ui.painter().layout_no_wrap(text, font, colour);
            // Centred by the ink, since a font's line leaves uneven room above and below.
            let offset = -galley.mesh_bounds.center().to_vec2();
            (galley, offset)
        });
        let place = self.geometry.tile(cell).center() + *offset;
        self.writings.push(Shape::galley(place, Arc::clone(galley), palette.text));
    }
}

impl Writing {
    fn odds(chance: f64) -> Self {
        Self::Odds(match 100.0 * chance {
            ..1.0 => 0,
            percent if percent > 99.0 => 100,
            percent => percent.round_ties_even() as u8,
        })
    }
}

/// A stamp for the cell whose top left is the origin.
fn cut(stamp: Stamp, geometry: Geometry, palette: &Palette, is_plain: bool) -> Mesh {
    let tile = Rect::from_min_size(Pos2::ZERO, Vec2::splat(geometry.side - geometry.gap()));
    let inner =
        |share: f32| Rect::from_center_size(tile.center(), Vec2::splat(share * geometry.side));
    let block = |colour, is_raised| block(tile, colour, is_raised, geometry, palette, is_plain);
    let shape = match stamp {
        Stamp::Open => block(palette.open, false),
        Stamp::Covered => block(palette.covered, true),
        Stamp::Hovered => block(
            palette.covered.lerp_to_gamma(Color32::WHITE, if palette.is_dark { 0.12 } else { 0.3 }),
            true,
        ),
        Stamp::Tinted(level) => block(tint(level, palette), true),
        Stamp::Blast => block(palette.flag, false),
        Stamp::Flag => Icon::Flag.two_tone(inner(0.58), palette.text, palette.flag),
        Stamp::Mine => Icon::Mine.two_tone(inner(0.66), palette.text, palette.covered),
        Stamp::BlastMine => Icon::Mine.two_tone(inner(0.72), palette.on_strong, palette.flag),
        Stamp::PossibleMine => Icon::Mine.two_tone(
            inner(0.52),
            palette.text.lerp_to_gamma(palette.covered, 0.25),
            palette.covered,
        ),
        Stamp::WrongFlag => Shape::Vec(vec![
            Icon::Flag.shape(inner(0.55), palette.weak),
            Icon::Cross.shape(inner(0.85), palette.danger),
        ]),
        Stamp::SafeMark => Icon::Tick.shape(inner(0.5), palette.safe),
        Stamp::MineMark => Icon::Diamond.shape(inner(0.46), palette.danger),
    };
    let mut mesh = Mesh::default();
    Tessellator::new(1.0 / geometry.pixel, Default::default(), [1, 1], Vec::new())
        .tessellate_shape(shape, &mut mesh);
    mesh
}

/// From green through amber to red. Only a proof is fully green.
fn tint(level: u8, palette: &Palette) -> Color32 {
    let [green, amber, red] = match palette.is_dark {
        true => [
            Color32::from_rgb(0x1B, 0x63, 0x45),
            Color32::from_rgb(0x77, 0x5E, 0x22),
            Color32::from_rgb(0x74, 0x2C, 0x33),
        ],
        false => [
            Color32::from_rgb(0x9C, 0xE3, 0xB8),
            Color32::from_rgb(0xF6, 0xD0, 0x84),
            Color32::from_rgb(0xF7, 0xAB, 0xA8),
        ],
    };
    match f32::from(level) / TINTS as f32 {
        0.0 => green,
        risk @ ..0.25 => green.lerp_to_gamma(palette.covered, 0.35 + 2.6 * risk),
        risk @ ..0.5 => palette.covered.lerp_to_gamma(amber, 4.0 * risk - 1.0),
        risk => amber.lerp_to_gamma(red, 2.0 * risk - 1.0),
    }
}

fn block(
    tile: Rect,
    colour: Color32,
    is_raised: bool,
    geometry: Geometry,
    palette: &Palette,
    is_plain: bool,
) -> Shape {
    let sharp = |rects: &[(Rect, Color32)]| {
        let mut mesh = Mesh::default();
        rects.iter().for_each(|&(rect, colour)| mesh.add_colored_rect(rect, colour));
        Shape::mesh(mesh)
    };
    let (rounding, edge) = (geometry.rounding(), geometry.length(0.08));
    match palette.relief {
        Relief::Bevelled if is_raised => {
            let whole = Rect::from_min_size(tile.min, Vec2::splat(geometry.side));
            let mut mesh = Mesh::default();
            mesh.add_colored_rect(whole, palette.covered_edge);
            [whole.left_top(), whole.right_top(), whole.left_bottom()]
                .into_iter()
                .for_each(|p| mesh.colored_vertex(p, Color32::WHITE));
            mesh.add_triangle(4, 5, 6);
            mesh.add_colored_rect(whole.shrink(geometry.length(0.1)), colour);
            Shape::mesh(mesh)
        }
        Relief::Outlined if is_raised && is_plain => {
            sharp(&[(tile, palette.covered_edge), (tile.shrink(geometry.pixel), colour)])
        }
        Relief::Outlined if is_raised => Shape::Vec(vec![
            sharp(&[(tile, colour)]),
            Shape::rect_stroke(tile, 0, (geometry.gap(), palette.covered_edge), StrokeKind::Inside),
        ]),
        Relief::Soft if is_raised && !is_plain => Shape::Vec(vec![
            Shape::rect_filled(
                tile.with_min_y(tile.center().y),
                rounding,
                colour.lerp_to_gamma(palette.covered_edge, 0.8),
            ),
            Shape::rect_filled(
                Rect::from_min_max(tile.min, tile.max - vec2(0.0, edge)),
                rounding,
                colour,
            ),
        ]),
        Relief::Soft if !is_plain => Shape::rect_filled(tile, rounding, colour),
        _ => sharp(&[(tile, colour)]),
    }
}
