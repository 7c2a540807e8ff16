//! The local shapes of a position: what lies around each number and each covered cell.
//!
//! The network has a few learned figures for each motif, and adds them up over the board.
//! Changing anything here means fitting it again: see `docs/solver.md`.

use std::sync::LazyLock;

use super::counted::CountedField;
use crate::solver::field::Fact;
use crate::solver::plane::{Ring, Spot};

/// Rings that differ only by turning or mirroring are one shape.
pub const RING_SHAPES: usize = 51;
/// A figure between two knots is shared between their motifs, so that it varies smoothly.
const KNOTS: usize = 6;
const RISK_KNOTS: [f32; KNOTS] = [0.0, 0.1, 0.2, 0.35, 0.55, 1.0];
const MINE_KNOTS: [f32; KNOTS] = [0.0, 0.3, 0.6, 1.0, 2.0, 5.0];
const REGION_CELLS: usize = 12;

// Where each family of motifs begins.
const EDGE_RING: usize = 0;
const EDGE_DEPTH: usize = EDGE_RING + 3 * RING_SHAPES * KNOTS;
const EDGE_WALLS: usize = EDGE_DEPTH + 9 * 3 * KNOTS;
const RULE: usize = EDGE_WALLS + 3 * RING_SHAPES;
const RIM: usize = RULE + 4 * 3 * RING_SHAPES;
const REGION: usize = RIM + RING_SHAPES;
/// The motifs from here on are about the safe cells to be opened, and are added up apart.
pub const FIRST_GAIN: usize = REGION + 3 * 3 * REGION_CELLS;
const GAIN_MINES: usize = FIRST_GAIN + 2 * 3 * RING_SHAPES;
pub const MOTIFS: usize = GAIN_MINES + 9 * 3 * KNOTS;

static SHAPE_OF: LazyLock<[u8; 256]> = LazyLock::new(|| {
    let moved = |ring: u8, change: fn((i32, i32)) -> (i32, i32)| {
        let holds = |way: &usize| {
            Ring(ring).directions().any(|own| Ring::OFFSETS[own] == change(Ring::OFFSETS[*way]))
        };
        (0..8).filter(holds).fold(0u8, |bits, way| bits | 1 << way)
    };
    let (mut shapes, mut count) = ([u8::MAX; 256], 0);
    for first in 0..=u8::MAX {
        if shapes[usize::from(first)] == u8::MAX {
            let mut ring = first;
            for _ in 0..4 {
                ring = moved(ring, |(x, y)| (y, -x));
                shapes[usize::from(ring)] = count;
                shapes[usize::from(moved(ring, |(x, y)| (-x, y)))] = count;
            }
            count += 1;
        }
    }
    debug_assert_eq!(usize::from(count), RING_SHAPES);
    shapes
});

pub fn shape_of(ring: Ring) -> usize {
    SHAPE_OF[usize::from(ring.0)].into()
}

/// The knot at or below `value`, and the share that goes to the next.
#[inline]
fn between(knots: &[f32; KNOTS], value: f32) -> (usize, f32) {
    let below = knots[1..KNOTS - 1].iter().filter(|&&knot| knot <= value).count();
    (below, ((value - knots[below]) / (knots[below + 1] - knots[below])).min(1.0))
}

/// None, one or two, or more.
fn few(count: usize) -> usize {
    count.div_ceil(2).min(2)
}

/// Hands over each motif with its weight. Some come several times.
#[inline]
pub fn each_motif(counted: &CountedField, mut add: impl FnMut(usize, f32)) {
    let (frame, shapes) = (counted.frame(), &*SHAPE_OF);
    let shape = |ring: Ring| usize::from(shapes[usize::from(ring.0)]);
    // How many of these neighbours no number touches.
    let depth =
        |spot: Spot, ring| frame.ring(spot, ring).filter(|&it| !counted.is_frontier(it)).count();
    let sweep = counted.counter.sweep();
    for region in &sweep.regions {
        let (mut cells, mut openness) = (0, 0);
        let groups = sweep.layers[region.layers.clone()].iter().map(|layer| layer.group);
        for spot in groups.flat_map(|group| counted.counter.frontier().spots(group)) {
            if !counted.is_frontier(spot) {
                continue;
            }
            let (risk, ring, news) =
                (counted.risk(spot), counted.unknown_around(spot), counted.news(spot));
            let (beyond, walls) = counted.surroundings(spot);
            let liveness = if news.is_empty() { 0 } else { 1 + usize::from(news == ring) };
            let (knot, share) = between(&RISK_KNOTS, risk);
            for family in [
                EDGE_RING + KNOTS * (3 * shape(ring) + liveness),
                EDGE_DEPTH + KNOTS * (3 * usize::from(news.len()) + few(beyond)),
            ] {
                add(family + knot, 1.0 - share);
                add(family + knot + 1, share);
            }
            add(EDGE_WALLS + 3 * shape(walls) + few(beyond), 4.0 * risk * (1.0 - risk));
            (cells, openness) = (cells + 1, openness + beyond);
        }
        if cells > 0 {
            let totals = sweep.nodes[region.last_node].span().min(3) - 1;
            add(
                REGION + 9 * (cells.min(REGION_CELLS) - 1) + 3 * totals + few(openness.div_ceil(2)),
                1.0,
            );
        }
    }
    for rule in counted.counter.rules() {
        let ring = counted.unknown_around(rule.centre);
        if !ring.is_empty() {
            let proved = frame.ring(rule.centre, Ring(rule.cells.0 & !ring.0));
            let found = proved.filter(|&it| counted.field.fact(it) == Fact::Mine).count();
            let need = (usize::from(rule.need) - found).clamp(1, 4) - 1;
            let is_open = |&it: &Spot| counted.surroundings(it).0 > 0;
            let open = frame.ring(rule.centre, ring).filter(is_open).count();
            let openness = usize::from(open > 0) + usize::from(open == usize::from(ring.len()));
            add(RULE + 12 * shape(ring) + 3 * need + openness, 1.0);
        }
    }
    let mut rim = [0u16; RING_SHAPES];
    counted.each_on_rim(|spot| rim[shape(counted.unknown_around(spot))] += 1);
    for (shape, count) in rim.into_iter().enumerate().filter(|&(_, count)| count > 0) {
        add(RIM + shape, 0.5 * f32::from(count));
    }
    for &spot in &counted.safe {
        let news = counted.news(spot);
        if !news.is_empty() {
            let beyond = few(depth(spot, news));
            let family = FIRST_GAIN + 2 * (3 * shape(news) + beyond);
            add(family, 1.0);
            add(family + 1, 2.0 * counted.clear_chance(spot, news));
            let mines = frame.ring(spot, news).map(|near| counted.risk(near)).sum();
            let (knot, share) = between(&MINE_KNOTS, mines);
            let family = GAIN_MINES + KNOTS * (3 * usize::from(news.len()) + beyond);
            add(family + knot, 1.0 - share);
            add(family + knot + 1, share);
        }
    }
}
