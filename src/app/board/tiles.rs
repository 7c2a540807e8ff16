//! Paints the cells in view.
//!
//! Each kind of picture is tessellated once a frame and then copied into a large mesh, which keeps
//! tens of thousands of cells within a frame's time.

use std::sync::Arc;

use eframe::egui::epaint::{Tessellator, Vertex};
use eframe::egui::{Galley, Mesh, Pos2, Rect, Shape, Stroke, Ui, Vec2, vec2};
use rustc_hash::FxHashMap;

use super::geometry::Geometry;
use super::ground::{self, Ground, TINTS};
use super::marks;
use super::motion::Motion;
use super::scene::{Content, Scene};
use crate::app::look::{Icon, Palette, Relief, bold, regular};
use crate::engine::board::Cell;
use crate::engine::game::{Mark, Status};
use crate::text::short_percent;

/// Under this side, in points, a number is only its colour.
const SMALLEST_TEXT: f32 = 7.0;

/// The pointer's part in the picture.
#[derive(Clone, Copy, Default)]
pub struct Touch {
    pub pointed: Option<Cell>,
    /// While a button is down, how far from the pointer cells sink.
    pub reach: Option<u8>,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Stamp {
    Flag,
    Mine,
    BlastMine,
    WrongFlag,
    SafeMark,
    MineMark,
    PossibleMine,
    Supposed { is_mine: bool },
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Text {
    Number(u8),
    /// A number that has all its flags.
    Dimmed(u8),
    Question,
    /// A chance, in whole percent. 0 and 100 stand for less than 1 and more than 99.
    Odds(u8),
}

struct Batch<'a> {
    ui: &'a Ui,
    geometry: Geometry,
    palette: &'a Palette,
    motion: Option<&'a Motion>,
    grounds: FxHashMap<Ground, Mesh>,
    stamps: FxHashMap<Stamp, Mesh>,
    galleys: FxHashMap<Text, (Arc<Galley>, Vec2)>,
    tiles: Mesh,
    pieces: Mesh,
    texts: Vec<Shape>,
}

pub fn paint(
    ui: &Ui,
    scene: &Scene,
    geometry: Geometry,
    palette: &Palette,
    touch: Touch,
    motion: Option<&Motion>,
) {
    let count = geometry.visible_count(ui.clip_rect());
    let mut batch = Batch {
        ui,
        geometry,
        palette,
        motion,
        grounds: FxHashMap::default(),
        stamps: FxHashMap::default(),
        galleys: FxHashMap::default(),
        tiles: Mesh::with_texture(ground::picture(ui.ctx(), geometry)),
        pieces: Mesh::default(),
        texts: Vec::with_capacity(count),
    };
    batch.tiles.reserve_vertices(8 * count);
    batch.tiles.reserve_triangles(4 * count);
    let status = scene.status();
    let mut veils = Mesh::with_texture(batch.tiles.texture_id);
    for cell in geometry.visible(ui.clip_rect()) {
        let content = scene.content(cell, status);
        match content {
            Content::Number(0) => batch.lay(cell, Ground::Open),
            Content::Number(number) => {
                let is_dim = scene.dims_satisfied && scene.is_satisfied(cell, number);
                batch.lay(cell, Ground::Open);
                batch.write(cell, if is_dim { Text::Dimmed(number) } else { Text::Number(number) });
            }
            Content::Covered(Mark::Flag)
                if status == Status::Won && !scene.position.is_flagged(cell) =>
            {
                batch.grown(cell, Ground::Covered, Stamp::Flag)
            }
            Content::Covered(mark) => batch.covered(scene, cell, mark, touch),
            Content::Supposed { is_mine } => {
                let ground = if is_mine { Ground::Covered } else { Ground::Open };
                batch.stamped(cell, ground, Stamp::Supposed { is_mine });
            }
            Content::Mine => batch.grown(cell, Ground::Covered, Stamp::Mine),
            Content::Exploded => batch.stamped(cell, Ground::Blast, Stamp::BlastMine),
            Content::WrongFlag => batch.stamped(cell, Ground::Open, Stamp::WrongFlag),
        }
        let is_mine = matches!(content, Content::Mine | Content::Exploded);
        if let Some(veil) = motion.and_then(|motion| motion.veil(cell, is_mine, palette)) {
            let place = geometry.tile(cell).scale_from_center(veil.size);
            veils.add_rect_with_uv(place, ground::WHOLE, veil.colour);
        }
    }
    batch.tiles.append(veils);
    let mut frame = geometry.bounds().expand(geometry.length(0.1).min(5.0));
    frame.max -= Vec2::splat(geometry.gap());
    let rounding = if palette.relief == Relief::Soft { geometry.rounding() + 3.0 } else { 0.0 };
    ui.painter().rect_filled(frame, rounding, palette.grid);
    ui.painter().add(batch.tiles);
    ui.painter().add(batch.pieces);
    ui.painter().extend(batch.texts);
}

impl Batch<'_> {
    fn covered(&mut self, scene: &Scene, cell: Cell, mark: Mark, touch: Touch) {
        let is_sunk =
            touch.pointed.zip(touch.reach).is_some_and(|(at, reach)| at.distance(cell) <= reach);
        if is_sunk && mark != Mark::Flag {
            return self.lay(cell, Ground::Open);
        }
        let odds = scene.odds.and_then(|_| scene.counted(cell));
        let proved = scene.certainty(cell);
        // Among odds, a proved mine is settled business and need not glow.
        let is_old =
            odds.is_some() || scene.revealed.is_some_and(|(_, it)| !it.mines.contains(&cell));
        let is_explained = scene.explanation.is_some_and(|shown| shown.mines.has(cell));
        let is_quiet = mark == Mark::Flag || (is_old && !is_explained);
        let tint = proved.or(odds).filter(|&chance| !(chance == 1.0 && is_quiet));
        let is_unlabelled =
            scene.interior.is_some_and(|it| it.has(cell) && it.labelled != Some(cell));
        let ground = match tint {
            Some(chance) => Ground::Tinted((chance * TINTS).ceil() as u8),
            None if touch.pointed == Some(cell) && touch.reach.is_none() => Ground::Hovered,
            None => Ground::Covered,
        };
        self.lay(cell, ground);
        match (scene.layout, mark, proved.or_else(|| scene.recalled(cell))) {
            (Some(mines), Mark::Flag, _) if mines.has(cell) => self.stamp(cell, Stamp::Flag),
            (Some(mines), ..) if mines.has(cell) => self.stamp(cell, Stamp::PossibleMine),
            (Some(_), ..) => match scene.counted(cell) {
                Some(0.0) => self.stamp(cell, Stamp::SafeMark),
                Some(chance) if odds.is_some() && !is_unlabelled => {
                    self.write(cell, Text::odds(chance));
                }
                _ => {}
            },
            (_, Mark::Flag, Some(0.0)) => self.stamp(cell, Stamp::WrongFlag),
            (_, Mark::Flag, _) => self.stamp(cell, Stamp::Flag),
            (.., Some(0.0)) => self.stamp(cell, Stamp::SafeMark),
            (.., Some(_)) => self.stamp(cell, Stamp::MineMark),
            _ => match (odds, mark) {
                (Some(chance), _) if !is_unlabelled => self.write(cell, Text::odds(chance)),
                (_, Mark::Question) => self.write(cell, Text::Question),
                _ => {}
            },
        }
    }

    fn stamped(&mut self, cell: Cell, ground: Ground, stamp: Stamp) {
        self.lay(cell, ground);
        self.stamp(cell, stamp);
    }

    /// For what the end of the game shows.
    fn grown(&mut self, cell: Cell, ground: Ground, stamp: Stamp) {
        self.lay(cell, ground);
        self.stamp_moved(cell, stamp, self.motion.map_or(1.0, |it| it.growth(cell)), Vec2::ZERO);
    }

    fn lay(&mut self, cell: Cell, ground: Ground) {
        let mesh =
            self.grounds.entry(ground).or_insert_with(|| ground.mesh(self.geometry, self.palette));
        append_at(&mut self.tiles, mesh, self.geometry.rect(cell).min, 1.0);
    }

    fn stamp(&mut self, cell: Cell, stamp: Stamp) {
        let fall = self.motion.filter(|_| stamp == Stamp::Flag).map_or(0.0, |it| it.fall(cell));
        let rise = vec2(0.0, -0.45 * self.geometry.side * fall * fall);
        self.stamp_moved(cell, stamp, 1.0 + 0.35 * fall, rise);
    }

    fn stamp_moved(&mut self, cell: Cell, stamp: Stamp, scale: f32, shift: Vec2) {
        let tessellated = || tessellate(stamp, self.geometry, self.palette);
        let mesh = self.stamps.entry(stamp).or_insert_with(tessellated);
        let corner = self.geometry.tile(cell).scale_from_center(scale).min;
        append_at(&mut self.pieces, mesh, corner + shift, scale);
    }

    fn write(&mut self, cell: Cell, kind: Text) {
        let side = self.geometry.side;
        let palette = self.palette;
        if side < SMALLEST_TEXT {
            if let Text::Number(number) = kind {
                let dot = self.geometry.tile(cell).scale_from_center(0.7);
                self.pieces.add_colored_rect(dot, palette.number(number));
            }
            return;
        }
        let (galley, offset) = self.galleys.entry(kind).or_insert_with(|| {
            let (text, font, colour) = match kind {
                Text::Number(n) => (n.to_string(), bold(0.66 * side), palette.number(n)),
                Text::Dimmed(n) => {
                    (n.to_string(), bold(0.66 * side), palette.number(n).gamma_multiply(0.3))
                }
                Text::Question => ("?".into(), bold(0.62 * side), palette.text),
                Text::Odds(percent) => {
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
        self.texts.push(Shape::galley(place, Arc::clone(galley), palette.text));
    }
}

impl Text {
    fn odds(chance: f64) -> Self {
        Self::Odds(match 100.0 * chance {
            ..1.0 => 0,
            percent if percent > 99.0 => 100,
            percent => percent.round_ties_even() as u8,
        })
    }
}

fn append_at(mesh: &mut Mesh, part: &Mesh, corner: Pos2, scale: f32) {
    let first = mesh.vertices.len() as u32;
    mesh.indices.extend(part.indices.iter().map(|index| index + first));
    let moved = |vertex: &Vertex| Vertex { pos: corner + scale * vertex.pos.to_vec2(), ..*vertex };
    mesh.vertices.extend(part.vertices.iter().map(moved));
}

/// A stamp for the cell whose top left is the origin.
fn tessellate(stamp: Stamp, geometry: Geometry, palette: &Palette) -> Mesh {
    let tile = geometry.tile_at_origin();
    let inner =
        |share: f32| Rect::from_center_size(tile.center(), Vec2::splat(share * geometry.side));
    let shape = match stamp {
        Stamp::Flag => Icon::Flag.two_tone(inner(0.58), palette.text, palette.flag),
        Stamp::Mine => Icon::Mine.two_tone(inner(0.66), palette.text, palette.covered),
        Stamp::BlastMine => Icon::Mine.two_tone(inner(0.72), palette.on_strong, palette.flag),
        Stamp::PossibleMine => {
            let ink = palette.text.lerp_to_gamma(palette.covered, 0.25);
            Icon::Mine.two_tone(inner(0.52), ink, palette.covered)
        }
        Stamp::Supposed { is_mine } => {
            let ink = palette.text.gamma_multiply(0.6);
            let width = geometry.length(0.05);
            let icon = match is_mine {
                true => Icon::Mine.two_tone(inner(0.54), palette.weak, palette.covered),
                false => Icon::Tick.shape(inner(0.36), palette.weak),
            };
            let mut shapes = marks::dashes(inner(0.74), Stroke::new(width, ink));
            shapes.push(icon);
            Shape::Vec(shapes)
        }
        Stamp::WrongFlag => Shape::Vec(vec![
            Icon::Flag.shape(inner(0.55), palette.weak),
            Icon::Cross.shape(inner(0.85), palette.danger),
        ]),
        Stamp::SafeMark => Icon::Tick.shape(inner(0.5), palette.safe),
        Stamp::MineMark => Icon::GhostFlag.shape(inner(0.56), palette.text.gamma_multiply(0.8)),
    };
    let mut mesh = Mesh::default();
    Tessellator::new(1.0 / geometry.pixel, Default::default(), [1, 1], Vec::new())
        .tessellate_shape(shape, &mut mesh);
    mesh
}
