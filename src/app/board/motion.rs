//! What moves on the board. It only follows what has happened, and hides no number.

use eframe::egui::Color32;
use rustc_hash::FxHashMap;

use super::scene::Scene;
use crate::app::look::Palette;
use crate::app::look::tokens::time::{CELL, ENDING, RIPPLE};
use crate::engine::board::{Cell, Position};
use crate::engine::game::Status;

/// A larger opening simply appears.
const MOST_RIPPLING: usize = 4_000;
/// How fast an opening and a loss spread, in cells a second, unless that would take too long.
const RIPPLE_SPEED: f32 = 60.0;
const BLAST_SPEED: f32 = 16.0;

#[derive(Default)]
pub struct Motion {
    previous: Option<(Position, Status)>,
    /// In seconds, from the frame at which things began to move.
    now: f32,
    began: f64,
    /// When the last of it is over.
    end: f32,
    /// When each cover starts to lift, and each flag to drop.
    covers: FxHashMap<Cell, f32>,
    flags: FxHashMap<Cell, f32>,
    ending: Option<Ending>,
}

#[derive(Clone, Copy)]
struct Ending {
    status: Status,
    origin: Cell,
    began: f32,
    /// In seconds a cell.
    pace: f32,
}

/// A tint on a tile, under its number.
pub struct Veil {
    pub colour: Color32,
    /// As a share of the tile's side.
    pub size: f32,
}

fn distance(a: Cell, b: Cell) -> f32 {
    f32::from(a.x.abs_diff(b.x)).hypot(a.y.abs_diff(b.y).into())
}

impl Motion {
    /// Sees what has changed since the last frame.
    pub fn follow(&mut self, scene: &Scene, time: f64, is_still: bool) {
        self.now = (time - self.began) as f32;
        if !self.is_moving() || is_still || scene.is_hidden {
            *self = Self { previous: self.previous.take(), began: time, ..Self::default() };
        }
        let status = scene.status();
        if self.previous.as_ref().is_some_and(|it| it.0 == *scene.position && it.1 == status) {
            return;
        }
        let previous = self.previous.replace((scene.position.clone(), status));
        self.ending = None;
        if let Some((before, was)) = previous
            && before.size() == scene.position.size()
            && !was.is_over()
            && !is_still
        {
            self.start(scene, &before);
        }
    }

    fn start(&mut self, scene: &Scene, before: &Position) {
        let Some(game) = scene.game else { return };
        let position = scene.position;
        let origin = game.exploded().first().copied().unwrap_or(game.focus());
        let opened: Vec<Cell> =
            before.covered_cells().filter(|&cell| !position.is_covered(cell)).collect();
        if opened.len() <= MOST_RIPPLING {
            let reach = opened.iter().map(|&cell| distance(cell, origin)).fold(1.0, f32::max);
            let pace = (RIPPLE / reach).min(1.0 / RIPPLE_SPEED);
            let lift = |&cell: &Cell| (cell, self.now + pace * distance(cell, origin));
            self.covers.extend(opened.iter().map(lift));
        }
        let planted = position.flags().filter(|&cell| !before.is_flagged(cell));
        self.flags.extend(planted.map(|cell| (cell, self.now)));
        self.end = self.end.max(self.now + RIPPLE + CELL);

        let size = position.size();
        let across = f32::from(size.width).hypot(size.height.into());
        let (origin, pace) = match game.status() {
            Status::Lost => (origin, (ENDING / across).min(1.0 / BLAST_SPEED)),
            Status::Won => (Cell::default(), ENDING / across),
            Status::Ready | Status::Playing => return,
        };
        self.ending = Some(Ending { status: game.status(), origin, began: self.now, pace });
        self.end = self.now + ENDING + 3.0 * CELL;
    }

    pub fn is_moving(&self) -> bool {
        self.now < self.end
    }

    /// How far the end of the game has come at a cell: 0 as it arrives, and 1 once it has passed.
    fn ending_at(&self, cell: Cell) -> Option<(Status, f32)> {
        let Ending { status, origin, began, pace } = self.ending?;
        Some((status, (self.now - began - pace * distance(cell, origin)) / (3.0 * CELL)))
    }

    pub fn veil(&self, cell: Cell, is_mine: bool, palette: &Palette) -> Option<Veil> {
        let lifted = self.covers.get(&cell).map(|began| ((self.now - began) / CELL).max(0.0));
        let (colour, strength, size) = match (lifted, self.ending_at(cell)) {
            (Some(share @ ..1.0), _) => (palette.covered, 0.7 * (1.0 - share), 1.0 - 0.5 * share),
            (_, Some((Status::Lost, share @ 0.0..1.0))) if is_mine => {
                (palette.flag, 1.0 - share, 1.0 + 0.5 * share)
            }
            (_, Some((Status::Won, share @ 0.0..1.0))) => {
                (palette.risks[0], (share * std::f32::consts::PI).sin(), 1.0)
            }
            _ => return None,
        };
        Some(Veil { colour: colour.gamma_multiply(strength), size })
    }

    /// How much of a flag's fall is left, from 1 to 0.
    pub fn fall(&self, cell: Cell) -> f32 {
        self.flags.get(&cell).map_or(0.0, |began| (1.0 - (self.now - began) / CELL).max(0.0))
    }

    /// The size of a mine or a flag that the end of the game shows, as a share of its own.
    pub fn growth(&self, cell: Cell) -> f32 {
        let share = self.ending_at(cell).map_or(1.0, |(_, share)| (2.0 * share).clamp(0.0, 1.0));
        // It swells a little past its size on the way.
        share + 0.7 * (share * std::f32::consts::PI).sin()
    }
}
