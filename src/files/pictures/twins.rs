//! Lays a lattice by a board's digits, for looks that have no lines to go by. A game draws each
//! of its 1s alike, so such *twins* lie whole cells apart.

use std::f32::consts::TAU;
use std::ops::Range;

use super::classifier::Classifier;
use super::geometry::{Block, Lattice, Region, Site};
use super::groups::is_clear_number;
use super::ink::Ink;
use super::pieces::take_piece;
use super::pixels::Picture;
use super::sampling::{Hue, hues};
use crate::engine::work::{give_way, give_way_at};

/// The least step between two pixels that outlines a figure.
const OUTLINE: u8 = 24;
const HEIGHTS: Range<usize> = 8..130;
const MOST_FIGURES: usize = 6_000;
const FEWEST_TWINS: usize = 4;
/// Of the largest sets of twins, so many are named, and so many lay a lattice.
const MOST_NAMED: usize = 40;
const MOST_LATTICES: usize = 5;
/// How well digits keep to a true pitch, where 1 is exactly.
const IN_STEP: f32 = 0.8;

struct Twins {
    /// Three by three samples of the first.
    look: Vec<Hue>,
    places: Vec<Region>,
}

/// Each comes with the block that its digits span.
pub fn lattices(picture: &Picture) -> Vec<(Lattice, Block)> {
    let mut sets = twins(picture);
    sets.sort_by_key(|set| std::cmp::Reverse(set.places.len()));
    sets.truncate(MOST_NAMED);
    sets.retain(|set| is_digit(picture, set.places[0]));
    let mut found = Vec::new();
    while found.len() < MOST_LATTICES
        && sets.first().is_some_and(|it| it.places.len() >= FEWEST_TWINS)
    {
        let mut places = sets.remove(0).places;
        let height = places[0].height;
        let near =
            Region::spanning([0, 1].map(|axis| span_of(places.iter().map(|it| middle(*it)[axis]))))
                .grown(4.0 * height, 4.0 * height);
        let is_of_board = |set: &mut Twins| {
            let inside = set.places.iter().filter(|it| it.within(near).area() > 0.0).count();
            (set.places[0].height - height).abs() <= 1.0 + 0.12 * height
                && 2 * inside > set.places.len()
        };
        places.extend(
            sets.extract_if(.., is_of_board)
                .filter(|it| it.places.len() > 1)
                .flat_map(|it| it.places),
        );
        found.push(lattice_through(&places));
    }
    found.into_iter().flatten().collect()
}

fn middle(region: Region) -> [f32; 2] {
    [region.left + region.width / 2.0, region.top + region.height / 2.0]
}

fn span_of(values: impl Iterator<Item = f32>) -> Range<f32> {
    values.fold(f32::MAX..f32::MIN, |span, it| span.start.min(it)..span.end.max(it))
}

fn twins(picture: &Picture) -> Vec<Twins> {
    let width = picture.width();
    let differs = |one: &[u8; 4], other: &[u8; 4]| {
        (0..3).fold(0, |most, it| one[it].abs_diff(other[it]).max(most)) > OUTLINE
    };
    let mut outlined = vec![false; width * picture.height()];
    for (y, marks) in outlined.chunks_mut(width).enumerate().skip(1) {
        give_way();
        let (row, above) = (picture.row(y), picture.row(y - 1));
        for x in 1..width {
            marks[x] = differs(&row[x], &row[x - 1]) || differs(&row[x], &above[x]);
        }
    }
    let mut sets: Vec<Twins> = Vec::new();
    let mut figures = 0;
    for start in 0..outlined.len() {
        give_way_at(start);
        if !outlined[start] || figures > MOST_FIGURES {
            continue;
        }
        let piece = take_piece(&mut outlined, width, start, 0);
        if !HEIGHTS.contains(&piece[1].len()) || 4 * piece[0].len() > 5 * piece[1].len() {
            continue;
        }
        figures += 1;
        // An outline runs a pixel past the figure.
        let place = Region::spanning(
            piece.map(|span| span.start as f32..(span.end - 1).max(span.start + 1) as f32),
        );
        let look = hues(picture, place, 3, 3);
        let is_twin = |set: &&mut Twins| {
            let first = set.places[0];
            (first.width - place.width).abs().max((first.height - place.height).abs()) <= 1.0
                && set.look.iter().zip(&look).all(|(own, &its)| own.distance(its) < 35.0)
        };
        match sets.iter_mut().find(is_twin) {
            Some(set) => set.places.push(place),
            None => sets.push(Twins { look, places: vec![place] }),
        }
    }
    sets
}

fn is_digit(picture: &Picture, bounds: Region) -> bool {
    let around = bounds.grown(1.5, 1.5).around(bounds).map(|side| hues(picture, side, 2, 2));
    let ground = Hue::median(around.iter().flatten().copied());
    let by_contrast = |a: &Hue, b: &Hue| a.distance(ground).total_cmp(&b.distance(ground));
    let colour = hues(picture, bounds, 8, 10).into_iter().max_by(by_contrast).unwrap_or(ground);
    is_clear_number(Classifier::fitted().name(&Ink { colour, bounds }.glyph(picture, ground)), 0.7)
}

fn lattice_through(places: &[Region]) -> Option<(Lattice, Block)> {
    let height = places[0].height;
    let middles: Vec<[f32; 2]> = places.iter().map(|&it| middle(it)).collect();
    let along = |axis: usize, least: f32| {
        rhythm(&Vec::from_iter(middles.iter().map(|it| it[axis])), least * height..7.0 * height)
    };
    let [across, down] = [along(0, 0.6)?, along(1, 1.05)?];
    let lattice = Lattice { origin: [across.1, down.1], pitch: [across.0, down.0] };
    let site = |point: &[f32; 2]| {
        let place = [0, 1].map(|axis| (point[axis] - lattice.origin[axis]) / lattice.pitch[axis]);
        place
            .iter()
            .all(|it| (it - it.floor() - 0.5).abs() < 0.2)
            .then(|| place.map(|it| it.floor() as i32))
    };
    let sites: Vec<Site> = middles.iter().filter_map(site).collect();
    // A digit of the clock may happen to lie on the lattice, but seldom beside another.
    let has_company = |one: &&Site| {
        sites.iter().filter(|it| (it[0] - one[0]).abs().max((it[1] - one[1]).abs()) <= 1).count()
            > 2
    };
    let lines = |axis: usize| {
        let all = || sites.iter().filter(has_company).map(|site| site[axis]);
        Some(all().min()?..all().max()? + 1)
    };
    Some((lattice, Block([lines(0)?, lines(1)?])))
}

/// The longest pitch to which the middles keep, and a border between two cells.
fn rhythm(middles: &[f32], pitches: Range<f32>) -> Option<(f32, f32)> {
    let span = span_of(middles.iter().copied());
    let length = span.end - span.start;
    let beat = |pitch: f32| {
        let angles = middles.iter().map(|it| TAU * (it - span.start) / pitch);
        let (sine, cosine) =
            angles.map(f32::sin_cos).fold((0.0, 0.0), |sum, it| (sum.0 + it.0, sum.1 + it.1));
        (
            sine.hypot(cosine) / middles.len() as f32,
            pitch,
            span.start + pitch * (sine.atan2(cosine) / TAU - 0.5),
        )
    };
    let shorter = |pitch: &f32| {
        Some(pitch - pitch * pitch / (30.0 * length)).filter(|it| *it > pitches.start)
    };
    let longest = Some(pitches.end.min(0.55 * length)).filter(|it| *it > pitches.start);
    let peak = std::iter::successors(longest, shorter)
        .map(beat)
        .skip_while(|it| it.0 < IN_STEP)
        .take_while(|it| it.0 >= IN_STEP);
    peak.max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, pitch, border)| (pitch, border))
}
