//! Fits the value network: play games with it, teach it how they went, and go round again.

mod games;
mod learner;

use std::collections::VecDeque;
use std::path::PathBuf;
use std::sync::Arc;

use rand::RngExt;
use rand::seq::SliceRandom;
use rayon::prelude::*;

use crate::deal::Seed;
use crate::solver::chance::Player;
use crate::solver::guess::Style;
use crate::solver::guess::network::Network;
use games::Siblings;
use learner::Learner;

/// The rounds after which examples are learned from again.
const REVISITED_AFTER: usize = 4;

#[derive(clap::Args)]
pub struct FitOptions {
    /// Where to write the weights after each round
    out: PathBuf,
    /// The style to play with, as for `duel`
    #[arg(
        long,
        default_value = "normal,shortlist=8,corner-favour=1,depth=0,layouts=500,endgame-work=500000"
    )]
    style: String,
    /// Begin with random weights instead of the style's
    #[arg(long)]
    fresh: bool,
    #[arg(long, default_value_t = 250)]
    rounds: u64,
    /// Games in each round
    #[arg(long, default_value_t = 2_000)]
    games: u64,
    /// How often each example is learned from
    #[arg(long, default_value_t = 5)]
    passes: usize,
    /// At the start. It falls evenly to zero.
    #[arg(long, default_value_t = 2e-3)]
    rate: f32,
    /// How much of the error that rival guesses share is ignored, from 0 to 1
    #[arg(long, default_value_t = 0.7)]
    contrast: f32,
    #[arg(long, default_value_t = 100)]
    seed: u64,
}

fn play_round(options: &FitOptions, round: u64, style: &Style) -> Vec<Siblings> {
    let seeds = Seed(options.seed).nth(1 + round);
    let play = |player: &mut Player, index| games::examples(seeds.nth(index), style, player);
    let games = (0..options.games).into_par_iter().map_init(Player::default, play);
    let mut groups: Vec<Siblings> = games.flatten_iter().collect();
    groups.shuffle(&mut seeds.rng());
    groups
}

pub fn run(options: &FitOptions) {
    let mut style = super::duel::style(&options.style);
    if options.fresh {
        let mut rng = Seed(options.seed).rng();
        style.network = Arc::new(Network::from_fn(|| rng.random_range(-0.15..0.15)));
    }
    let mut learner = Learner::new(Network::clone(&style.network), options.contrast);
    let mut memory = VecDeque::from([play_round(options, 0, &style)]);
    for round in 1..=options.rounds {
        let rate = options.rate * (1.0 - (round as f32 - 0.5) / options.rounds as f32);
        // The newest come first, so that their error is that of examples never seen before.
        let learn = || {
            let misfit = learner.learn(&memory[0], rate);
            for groups in memory.iter().skip(REVISITED_AFTER).step_by(REVISITED_AFTER) {
                learner.learn(groups, rate);
            }
            misfit
        };
        let (misfit, next) = rayon::join(learn, || play_round(options, round, &style));
        let bytes = learner.network.clone().into_bytes();
        std::fs::write(&options.out, bytes).expect("the weights can be written");
        let examples: usize = memory[0].iter().map(Vec::len).sum();
        let (plain, siblings) = (misfit.plain, misfit.among_siblings);
        println!(
            "round {round}: {examples} examples, error {plain:.5}, among rivals {siblings:.5}"
        );
        memory.push_front(next);
        memory.truncate(1 + REVISITED_AFTER * (options.passes.max(1) - 1));
        style.network = Arc::new(learner.network.clone());
    }
}
