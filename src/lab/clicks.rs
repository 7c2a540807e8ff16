//! How many clicks each effort needs, beside the 3BV and par of the same boards.

use rayon::prelude::*;

use super::timing::Times;
use crate::engine::board::{BoardSpec, Cell};
use crate::engine::deal::{Dealer, Seed};
use crate::engine::efficiency::next_click;
use crate::engine::game::{Game, Measures, Millis, Status};
use crate::engine::par::Par;
use crate::engine::solver::{Cancel, Effort, Solver};

#[derive(clap::Args)]
pub struct ClickOptions {
    #[arg(long, default_value_t = 100)]
    games: u64,
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Play at `deep` too, which takes about 15 s a game
    #[arg(long)]
    deep: bool,
}

/// Expert games, just after their first click.
pub fn no_guess_games(count: u64, seed: Seed) -> Vec<Game> {
    let dealer = Dealer { spec: BoardSpec::EXPERT, start: Cell::new(3, 3), grade: None };
    let deal = |index| dealer.deal(seed.nth(index), &Cancel::default(), &|_| {}).expect("a board");
    (0..count).map(|index| Game::started(deal(index).0, [dealer.start])).collect()
}

fn play(mut game: Game, effort: Effort) -> (f64, Times) {
    let mut solver = Solver::new();
    let mut times = Times::default();
    while game.status() == Status::Playing {
        let click = times.record(|| {
            let analysis = solver.analyze(game.position()).ok()?;
            next_click(game.position(), &analysis, &mut solver, effort)
        });
        game.play(click.expect("a game in play has a move"), Millis(0));
    }
    (Measures::of(&game).clicks as f64, times)
}

pub fn run(options: &ClickOptions) {
    let games = no_guess_games(options.games, Seed(options.seed));
    let count = games.len() as f64;
    let bbbv: usize = games.iter().map(|game| Measures::of(game).bbbv).sum();
    let par = |game: &Game| Some(Par::of(game.layout()?, &Cancel::default()).clicks());
    let par: usize = games.par_iter().filter_map(par).sum();
    println!("3BV {:.1}, par {:.1}", bbbv as f64 / count, par as f64 / count);
    let mut quick: Vec<f64> = Vec::new();
    for effort in
        [Effort::Quick, Effort::Normal].into_iter().chain(options.deep.then_some(Effort::Deep))
    {
        let (clicks, each): (Vec<f64>, Vec<Times>) =
            games.par_iter().map(|game| play(game.clone(), effort)).unzip();
        let mut times = Times::default();
        each.iter().flat_map(Times::each).for_each(|&time| times.push(time));
        if quick.is_empty() {
            quick.clone_from(&clicks);
        }
        let savings = || quick.iter().zip(&clicks).map(|(quick, own)| quick - own);
        let saved = savings().sum::<f64>() / count;
        let margin = 1.96 * savings().map(|it| (it - saved).powi(2)).sum::<f64>().sqrt() / count;
        let mean = clicks.iter().sum::<f64>() / count;
        println!(
            "{}: {mean:.1} clicks, {saved:.1} ± {margin:.1} fewer than quick; a click takes {times}",
            effort.id()
        );
    }
}
