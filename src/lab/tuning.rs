//! Tunes a fitted value network on close calls: it learns by how much rival cells differ, from
//! playouts on layouts that they share.

use std::path::PathBuf;

use rand::RngExt;
use rand::seq::SliceRandom;
use rayon::prelude::*;

use super::fitting::series;
use super::learning::{Pace, add_gradient, learn};
use super::race::{Rival, race};
use super::selfplay;
use crate::engine::deal::Seed;
use crate::engine::network::squash;
use crate::engine::solver::chance::{NeverLost, Player};
use crate::engine::solver::guess::Style;
use crate::engine::solver::guess::features::Features;
use crate::engine::solver::guess::network::Network;
use crate::engine::solver::{Effort, Why};

/// The share of the earlier guesses that is kept, with the network's own scores as their targets.
const ANCHORS: f64 = 0.2;
/// How much the level of a position's scores counts, beside their differences.
const LEVEL: f32 = 0.1;
const PASSES: usize = 3;
const PACE: Pace = Pace { batch: 256, rate: 3e-4 };

#[derive(clap::Args)]
pub struct TuneOptions {
    /// Where to write the weights
    out: PathBuf,
    /// The weights to begin with
    #[arg(long)]
    from: String,
    #[arg(long, default_value_t = 200_000)]
    games: u64,
    /// The layouts on which each close call is played
    #[arg(long, default_value_t = 24)]
    playouts: u64,
    #[arg(long, default_value_t = 200)]
    seed: u64,
}

/// One cell of a close call.
struct Choice {
    /// The chance of each number, and the position that it leaves, unless that is won.
    outcomes: Vec<(f32, Option<Features>)>,
    target: f32,
}

impl Choice {
    fn score(&self, network: &Network) -> f32 {
        let value = |features: &Features| network.win_chance(features) as f32;
        self.outcomes.iter().map(|(chance, left)| chance * left.as_ref().map_or(1.0, value)).sum()
    }
}

fn close_call(
    game: &NeverLost,
    options: &TuneOptions,
    style: &Style,
    player: &mut Player,
) -> Option<Vec<Choice>> {
    let playoff = Effort::Deep.style().playoff?;
    let is_early = game.field.remaining().cells > playoff.most_cells;
    if is_early && !Seed(game.luck()).rng().random_bool(ANCHORS) {
        return None;
    }
    let mut cells = player.guesser.ranking(style, &Default::default());
    let bar = playoff.within * cells.first()?.score;
    cells.retain(|cell| cell.score >= bar);
    cells.truncate(6);
    let (first, others) = cells.split_first().filter(|(_, others)| !others.is_empty())?;
    let choice = |cell| Choice { outcomes: player.guesser.outcomes(cell), target: 0.0 };
    let mut choices: Vec<Choice> = cells.iter().map(|it| it.cell).map(choice).collect();
    for choice in &mut choices {
        choice.target = choice.score(&style.network);
    }
    if is_early {
        return Some(choices);
    }
    let mut rivals: Vec<Rival> = others.iter().map(|it| Rival::new((it.cell, it.risk))).collect();
    let seeds = (1..=options.playouts).map(|index| Seed(game.luck()).nth(index));
    let quick = Style { network: style.network.clone(), ..Style::for_playouts() };
    race(&game.field, (first.cell, first.risk), &mut rivals, seeds, &quick, player);
    let leads = rivals.iter().map(|rival| rival.leads as f32 / options.playouts as f32);
    let leads: Vec<f32> = [0.0].into_iter().chain(leads).collect();
    let level = mean(choices.iter().zip(&leads).map(|(choice, lead)| choice.target - lead));
    for (choice, lead) in choices.iter_mut().zip(leads) {
        choice.target = level + lead;
    }
    Some(choices)
}

fn mean(values: impl ExactSizeIterator<Item = f32>) -> f32 {
    let count = values.len() as f32;
    values.sum::<f32>() / count
}

fn add_example(gradient: &mut Network, network: &Network, choices: &&Vec<Choice>) -> f32 {
    let errors: Vec<f32> = choices.iter().map(|it| it.score(network) - it.target).collect();
    let level = mean(errors.iter().copied());
    for (choice, error) in choices.iter().zip(&errors) {
        let slope = error - (1.0 - LEVEL) * level;
        for (chance, features) in choice.outcomes.iter().filter_map(|(p, it)| Some((p, (*it)?))) {
            let (first, second, x) = network.activations(&features);
            let steepness = (squash(x + 0.01) - squash(x - 0.01)) / 0.02;
            add_gradient(
                gradient,
                network,
                &features,
                &(first, second, slope * chance * steepness),
            );
        }
    }
    mean(errors.iter().map(|error| (error - level).powi(2)))
}

pub fn run(options: &TuneOptions) {
    let style = super::duel::style(&format!("normal,shortlist=8,depth=0,network={}", options.from));
    let one_game = |player: &mut Player, index| {
        let series = series(Seed(options.seed).nth(1 + index), &style);
        let mut game = selfplay::start(&series, 0, player);
        let mut examples = Vec::new();
        while selfplay::advance(&mut game, player) {
            let Some(guess) = selfplay::guess(&game, player, &style) else { break };
            match guess.why {
                Why::Endgame { .. } => break,
                Why::Lookahead { .. } => {
                    examples.extend(close_call(&game, options, &style, player))
                }
                _ => {}
            }
            selfplay::survive(&mut game, player, guess.cell);
        }
        examples
    };
    let games = (0..options.games).into_par_iter().map_init(Player::default, one_game);
    let examples: Vec<Vec<Choice>> = games.flatten_iter().collect();
    let mut order: Vec<_> = (0..PASSES).flat_map(|_| &examples).collect();
    order.shuffle(&mut Seed(options.seed).rng());
    let mut network = Network::clone(&style.network);
    let error = learn(&mut network, &order, PACE, add_example);
    std::fs::write(&options.out, network.into_bytes()).expect("the weights can be written");
    println!("{} close calls, error {error:.5}", examples.len());
}
