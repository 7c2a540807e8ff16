//! Whatever the picture, no claim about it is false.

use super::*;
use crate::engine::board::BoardSpec;
use crate::engine::deal::{FirstClick, deal};
use crate::engine::solver::Solver;

const SIZES: [(usize, usize); 4] = [(9, 9), (10, 10), (12, 10), (16, 16)];

struct Trial {
    picture: Picture,
    /// Where the whole board lies. It may reach far off the picture.
    placement: Placement,
    tiles: Grid<Tile>,
    mines: Vec<Cell>,
}

/// A game with any total under any counter and clock, of which any part may be in the picture.
fn trial(seed: Seed) -> Trial {
    let dice = &mut Dice::new(seed);
    let (width, height) = dice.pick(&SIZES);
    let area = width * height;
    let spec = BoardSpec::new(width, height, area / 10 + dice.below(area / 9)).unwrap();
    let layout = deal(spec, FirstClick::Safe, Cell::default(), seed);
    let is_mine = Grid::from_fn(spec.size(), |cell| layout.is_mine(cell));
    let safe = is_mine.cells_where(|&it| !it).collect();
    let tiles = played_on(&is_mine, safe, 3 + dice.below(area / 4), dice);
    let shot = drawn(&tiles, &[], seed.0).framed(dice.below(30), dice);
    let placement = Placement { region: shot.board, size: spec.size() };

    let bounds = shot.canvas.bounds();
    let part = Region::spanning([0, 1].map(|axis| {
        let board = shot.board.span(axis);
        let pitch = placement.pitch()[axis];
        let spare = (board.end - board.start) / pitch - 7.0;
        let mut inset = || match dice.below(3) {
            0 => None,
            1 => Some(dice.between(0.0, spare / 2.0).round() * pitch),
            _ => Some((dice.between(0.0, spare / 2.0) * pitch).round()),
        };
        let start = inset().map_or(0.0, |inset| board.start + inset);
        start..inset().map_or(bounds.span(axis).end, |inset| board.end - inset)
    }));
    let canvas = shot.canvas.view(part, part.width as usize, part.height as usize);
    let region =
        Region { left: shot.board.left - part.left, top: shot.board.top - part.top, ..shot.board };
    let picture = match dice.chance(0.3) {
        true => Picture::decode(&canvas.jpeg(80)).unwrap(),
        false => canvas.picture(),
    };
    Trial {
        picture,
        placement: Placement { region, ..placement },
        tiles,
        mines: layout.mines().collect(),
    }
}

/// How many cells the reading proves, or the first claim that is false.
fn claims(trial: &Trial, reading: &Reading) -> Result<usize, Cell> {
    let position = reading.doubts().certain(&reading.board().unwrap()).unwrap();
    let Ok(analysis) = Solver::new().analyze(&position) else { return Ok(0) };
    let safe = analysis.safe().map(|cell| (cell, false));
    let claims: Vec<_> = safe.chain(analysis.mines().map(|cell| (cell, true))).collect();
    for &(cell, is_mine) in &claims {
        let seen = position.in_view(cell).unwrap();
        let region = reading.placement().cell_region(seen);
        let covers = |it: &Cell| {
            trial.placement.cell_region(*it).within(region).area() > 0.5 * region.area()
        };
        let real = trial.tiles.size().cells().find(covers).ok_or(seen)?;
        if trial.mines.contains(&real) != is_mine {
            return Err(seen);
        }
    }
    Ok(claims.len())
}

#[test]
fn no_claim_is_false_whatever_the_crop_the_clock_and_the_total() {
    const TRIALS: u64 = 40;
    let mut helped = 0;
    for seed in 0..TRIALS {
        let trial = trial(Seed(seed));
        let readings = read(&trial.picture, Pointers::default(), &Cancel::default());
        for reading in readings.unwrap_or_default() {
            let claims = claims(&trial, &reading);
            assert!(claims.is_ok(), "seed {seed}: {claims:?} in {}", reading.board().unwrap());
            helped += u64::from(claims != Ok(0));
        }
    }
    assert!(10 * helped >= 8 * TRIALS, "{helped}");
}

#[test]
fn a_doubtful_cell_is_no_clue_and_a_doubtful_grid_has_none() {
    let board: Position = "5x1x1\n1HHH0".parse().unwrap();
    let proved = |doubts: Doubts| {
        let analysis = Solver::new().analyze(&doubts.certain(&board).unwrap()).unwrap();
        analysis.safe().chain(analysis.mines()).map(|cell| cell.x).collect::<Vec<_>>()
    };
    assert_eq!(proved(Doubts::default()), [2, 3, 1]);
    assert_eq!(proved(Doubts { cells: vec![Cell::new(0, 0)], ..Doubts::default() }), [3]);
    assert_eq!(proved(Doubts { cells: vec![Cell::new(3, 0)], ..Doubts::default() }), [1]);
    assert_eq!(proved(Doubts { grid: true, ..Doubts::default() }), [0; 0]);
}
