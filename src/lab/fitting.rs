//! Fits the value network: play games with it, teach it how they went, and go round again.

use std::collections::VecDeque;
use std::path::PathBuf;
use std::sync::Arc;

use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};
use rayon::prelude::*;

use super::learning::{Pace, add_gradient, learn};
use super::selfplay;
use crate::engine::autoplay::Series;
use crate::engine::board::{BoardSpec, Cell};
use crate::engine::deal::{FirstClick, Seed};
use crate::engine::network::squash;
use crate::engine::solver::chance::{NeverLost, Player};
use crate::engine::solver::guess::Style;
use crate::engine::solver::guess::features::Features;
use crate::engine::solver::guess::network::Network;
use crate::engine::solver::{Guess, Why};

/// How far a target trusts the rest of the game over the network's view of the next guess.
const TRACE: f64 = 0.5;
/// How often a cell other than the best is tried, so that the network knows those too.
const EXPLORATION: f64 = 0.25;
/// How many cells get a side trip at each guess.
const RIVALS: usize = 8;
const PACE: Pace = Pace { batch: 512, rate: 2e-3 };

#[derive(clap::Args)]
pub struct FitOptions {
    /// Where to write the weights after each round
    out: PathBuf,
    /// The style to play with, as for `duel`
    #[arg(long, default_value = "normal,shortlist=5,depth=0")]
    style: String,
    /// Begin with random weights instead of the style's
    #[arg(long)]
    fresh: bool,
    #[arg(long, default_value_t = 8)]
    rounds: u64,
    /// Games in each round
    #[arg(long, default_value_t = 50_000)]
    games: u64,
    /// How many of the latest rounds are learned from
    #[arg(long, default_value_t = 4)]
    memory: usize,
    #[arg(long, default_value_t = 100)]
    seed: u64,
}

type Example = (Features, f32);

/// Mostly Expert, with enough of everything else that no board is strange to the network.
pub fn series(seed: Seed, style: &Style) -> Series {
    let mut rng = seed.rng();
    let spec = match rng.random_range(0..100) {
        0..80 => BoardSpec::EXPERT,
        80..87 => BoardSpec::INTERMEDIATE,
        87..94 => BoardSpec::BEGINNER,
        _ => {
            let (width, height) = (rng.random_range(5..40), rng.random_range(5..25));
            let mines = width * height * rng.random_range(10..28) / 100;
            BoardSpec::new(width, height, mines).expect("a valid board")
        }
    };
    let first_click = if rng.random_bool(0.8) { FirstClick::Safe } else { FirstClick::Opening };
    Series::new(spec, first_click, seed.nth(1), style.clone())
}

/// Plays on, pushes examples for each guess, and returns the estimated chance of winning.
fn play(game: &mut NeverLost, player: &mut Player, style: &Style, out: &mut Vec<Example>) -> f64 {
    if !selfplay::advance(game, player) {
        return 1.0;
    }
    let Some(guess) = selfplay::guess(game, player, style) else { return 0.0 };
    let before = player.guesser.features(&game.field);
    let value = match guess.why {
        Why::Endgame { win_chance } => win_chance,
        Why::Lookahead { score } => play_lookahead(game, player, style, &guess, score, out),
        _ => {
            selfplay::survive(game, player, guess.cell);
            (1.0 - guess.risk) * play(game, player, style, out)
        }
    };
    out.extend(before.map(|features| (features, value as f32)));
    value
}

fn play_lookahead(
    game: &mut NeverLost,
    player: &mut Player,
    style: &Style,
    guess: &Guess,
    score: f64,
    out: &mut Vec<Example>,
) -> f64 {
    let rivals = player.guesser.shortlist(&Style { shortlist: RIVALS, ..style.clone() });
    let mut rng = Seed(game.luck()).nth(1).rng();
    let explored = rivals.choose(&mut rng).copied().filter(|_| rng.random_bool(EXPLORATION));
    let (cell, risk) = explored.unwrap_or((guess.cell, guess.risk));
    for &(rival, _) in &rivals {
        out.extend(side_trip(game.clone(), player, style, rival));
    }
    let number = selfplay::survive(game, player, cell);
    let features = player.guesser.features_after(cell, number);
    let after = play(game, player, style, out);
    out.extend(features.map(|features| (features, after as f32)));
    if cell == guess.cell { (1.0 - TRACE) * score + TRACE * (1.0 - risk) * after } else { score }
}

/// A cheap example: opens a cell and all that follows, and asks the network about the next stall.
/// Rivals that share one layout share their luck too, which then cancels when they are compared.
fn side_trip(
    mut game: NeverLost,
    player: &mut Player,
    style: &Style,
    cell: Cell,
) -> Option<Example> {
    let number = selfplay::survive(&mut game, player, cell);
    let features = player.guesser.features_after(cell, number)?;
    if selfplay::open_wave(&mut game, player) == 0 {
        return None;
    }
    if !selfplay::advance(&mut game, player) {
        return Some((features, 1.0));
    }
    Some((features, style.network.win_chance(&player.guesser.features(&game.field)?) as f32))
}

fn add_example(gradient: &mut Network, network: &Network, (features, target): &&Example) -> f32 {
    let (first, second, score) = network.activations(features);
    // The error stands in for the slope, as under a cross-entropy loss.
    let error = squash(score) - target;
    add_gradient(gradient, network, features, &(first, second, error));
    error * error
}

pub fn run(options: &FitOptions) {
    let mut style = super::duel::style(&options.style);
    let mut rng = Seed(options.seed).rng();
    if options.fresh {
        style.network = Arc::new(Network::from_fn(|| rng.random_range(-0.15..0.15)));
    }
    let mut rounds: VecDeque<Vec<Example>> = VecDeque::new();
    for round in 0..options.rounds {
        let one_game = |player: &mut Player, index| {
            let series = series(Seed(options.seed).nth(1 + round * options.games + index), &style);
            let mut examples = Vec::new();
            let mut game = selfplay::start(&series, 0, player);
            play(&mut game, player, &style, &mut examples);
            examples
        };
        let games = (0..options.games).into_par_iter().map_init(Player::default, one_game);
        rounds.push_front(games.flatten_iter().collect());
        rounds.truncate(options.memory);

        let mut examples: Vec<&Example> = rounds.iter().flatten().collect();
        let mut network = Network::clone(&style.network);
        examples.shuffle(&mut rng);
        let error = learn(&mut network, &examples, PACE, add_example);
        let bytes = network.clone().into_bytes();
        std::fs::write(&options.out, bytes).expect("the weights can be written");
        println!("round {round}: {} examples, error {error:.5}", examples.len());
        style.network = Arc::new(network);
    }
}
