use rand::RngExt;

use super::*;
use crate::engine::board::{BoardSpec, Cell, Layout, Position};
use crate::engine::deal::{Dealer, Seed};
use crate::engine::game::{Effect, Game, Mark, Measures, Millis, Move, Status};
use crate::engine::par::Par;
use crate::engine::solver::{Cancel, Effort, Solver};

fn no_guess(spec: BoardSpec, seed: u64) -> Game {
    let start = Cell::new(3, 3);
    let dealt = Dealer { spec, start, grade: None }.deal(Seed(seed), &Cancel::default(), &|_| {});
    Game::started(dealt.unwrap().0, [start])
}

fn next_click(position: &Position, effort: Effort) -> Option<Move> {
    let mut solver = Solver::new();
    let analysis = solver.analyze(position).unwrap();
    super::next_click(position, &analysis, &mut solver, effort)
}

#[test]
fn it_wins_with_no_risk_and_no_idle_click_whatever_flags_stand_in_the_way() {
    let mut rng = Seed(1).rng();
    for seed in 0..40 {
        let mut game = no_guess(BoardSpec::new(10, 9, 18).unwrap(), seed);
        for cell in game.spec().size().cells().filter(|_| rng.random_bool(0.1 * (seed % 4) as f64))
        {
            game.play(Move::Mark(cell, Mark::Flag), Millis(0));
        }
        while game.status() == Status::Playing {
            let analysis = Solver::new().analyze(game.position()).unwrap();
            let effort = if seed < 4 { Effort::Normal } else { Effort::Quick };
            let play = next_click(game.position(), effort).unwrap();
            assert!(game.targets(play).into_iter().all(|cell| analysis.is_safe(cell)));
            assert!(!matches!(play, Move::Mark(cell, Mark::Flag) if !analysis.is_mine(cell)));
            assert_ne!(game.play(play, Millis(0)), Effect::Nothing);
        }
        assert_eq!(game.status(), Status::Won);
    }
}

#[test]
fn it_needs_far_fewer_clicks_than_the_3bv_and_no_fewer_than_par() {
    let [mut clicks, mut bbbv] = [0; 2];
    for seed in 0..20 {
        let game = no_guess(BoardSpec::INTERMEDIATE, seed);
        let own = 1 + clicks_to_clear(game.clone(), &Cancel::default()).unwrap();
        assert!(own >= Par::of(game.layout().unwrap(), &Cancel::default()).clicks());
        clicks += own;
        bbbv += Measures::of(&game).bbbv;
    }
    assert!(100 * clicks < 84 * bbbv, "{clicks} for {bbbv}");
}

#[test]
fn it_flags_for_a_chord_that_pays_and_not_for_one_that_does_not() {
    let after = |mines: &str, open: &[[u8; 2]]| {
        let game = Game::started(Layout::drawn(mines), open.iter().map(|&it| it.into()));
        next_click(game.position(), Effort::Normal)
    };
    // The 1 in the middle has four cells left to open, and none is beside a zero.
    let flag = Move::Mark(Cell::new(1, 0), Mark::Flag);
    assert_eq!(after(".*.* .... ...* *.*.", &[[0, 0], [0, 1], [1, 1], [0, 2]]), Some(flag));
    assert_eq!(after(".*..*.", &[[0, 0], [2, 0]]), Some(Move::Open(Cell::new(3, 0))));
}

#[test]
fn the_clicks_left_are_exact_at_the_end_and_near_on_average() {
    let left = |position: &Position| clicks_left(position, Effort::Normal, &Cancel::default());
    let near =
        |text: &str, clicks: f64| (left(&text.parse().unwrap()).unwrap() - clicks).abs() < 1e-9;
    assert!(near("3x1x1\n1HH", 1.0) && near("3x1x1\n1HF", 2.0) && near("2x1x1\n1H", 0.0));
    assert_eq!(left(&"3x1x1\n1HH".parse::<Position>().unwrap().with_total(None).unwrap()), None);
    let error = |seed| {
        let game = no_guess(BoardSpec::BEGINNER, seed);
        left(game.position()).unwrap() - clicks_to_clear(game, &Cancel::default()).unwrap() as f64
    };
    assert!((0..60).map(error).sum::<f64>().abs() / 60.0 < 1.5);
}
