//! Fits the network that weighs clicks: from each position of a game, try several ways on the same
//! mines, and teach it how many clicks each took to the end.

use std::collections::VecDeque;
use std::hash::{BuildHasher, Hasher};
use std::path::PathBuf;
use std::sync::Arc;

use rand::seq::{IndexedRandom, IteratorRandom, SliceRandom};
use rand::{Rng, RngExt};
use rayon::prelude::*;
use rustc_hash::{FxBuildHasher, FxHashMap};

use super::clicks::no_guess_games;
use super::learning::{Pace, add_gradient, learn};
use crate::engine::board::{BoardSpec, Cell};
use crate::engine::deal::{FirstClick, Seed, deal};
use crate::engine::efficiency::features::Features;
use crate::engine::efficiency::{Network, Planner, Way, imagine, imagine_best};
use crate::engine::game::{Game, Status};
use crate::engine::solver::Solver;

/// The ways tried in each position: the best few, and some of the rest.
const LEADERS: usize = 4;
const OTHERS: usize = 2;
/// The share of games that are played carelessly, as people's are.
const CARELESS: f64 = 0.1;
/// The games by which each round is judged.
const TRIALS: u64 = 600;
const PACE: Pace = Pace { batch: 64, rate: 2e-3 };
/// Passes over what is remembered, in each round.
const PASSES: usize = 2;

#[derive(clap::Args)]
pub struct ClickFitOptions {
    /// Where to write the weights after each round
    out: PathBuf,
    /// Begin with these weights instead of random ones
    #[arg(long)]
    from: Option<PathBuf>,
    #[arg(long, default_value_t = 6)]
    rounds: u64,
    /// Games in each round
    #[arg(long, default_value_t = 2_500)]
    games: u64,
    /// How many of the latest rounds are learned from
    #[arg(long, default_value_t = 3)]
    memory: usize,
    #[arg(long, default_value_t = 100)]
    seed: u64,
}

/// Ways from one position, each with the clicks that it took to the end.
type Example = Vec<(Features, f32)>;

struct Player {
    solver: Solver,
    planner: Planner,
    /// The clicks left from each position met on one layout. Most ways soon meet again.
    sequels: FxHashMap<u64, usize>,
}

impl Player {
    fn new(network: &Arc<Network>) -> Self {
        Self {
            solver: Solver::new(),
            planner: Planner::with(Arc::clone(network)),
            sequels: FxHashMap::default(),
        }
    }

    fn clicks_left(&mut self, mut game: Game) -> usize {
        let mut met = Vec::new();
        let mut clicks = 0;
        while game.status() == Status::Playing {
            let mut hasher = FxBuildHasher.build_hasher();
            hasher.write_u64(game.position().fingerprint());
            game.position().flags().for_each(|flag| hasher.write(&[flag.x, flag.y]));
            if let Some(sequel) = self.sequels.get(&hasher.finish()) {
                clicks += sequel;
                break;
            }
            met.push((hasher.finish(), clicks));
            clicks += imagine_best(&mut game, &mut self.solver, &mut self.planner)
                .expect("a game is possible");
        }
        self.sequels.extend(met.into_iter().map(|(key, before)| (key, clicks - before)));
        clicks
    }

    fn examples(&mut self, seed: Seed) -> Vec<Example> {
        let mut rng = seed.rng();
        let mut game = start(&mut rng);
        let is_careless = rng.random_bool(CARELESS);
        let mut examples = Vec::new();
        while game.status() == Status::Playing {
            let position = game.position();
            let analysis = self.solver.analyze(position).expect("a game is possible");
            let mut ways: Vec<Way> =
                self.planner.rank(position, &analysis).iter().map(|it| it.0).collect();
            let leaders = LEADERS.min(ways.len());
            ways[leaders..].shuffle(&mut rng);
            ways.truncate(LEADERS + OTHERS);
            let mine = analysis.mines().filter(|&it| !position.is_flagged(it)).choose(&mut rng);
            ways.extend(
                mine.filter(|_| leaders > 0 && (is_careless || rng.random_bool(0.1)))
                    .map(Way::Flag),
            );
            if ways.len() > 1 && (!is_careless || rng.random_bool(0.3)) {
                let features: Vec<Features> =
                    ways.iter().map(|&way| self.planner.features(way)).collect();
                let clicks = ways.iter().map(|&way| {
                    let mut game = game.clone();
                    (imagine(&mut game, &analysis, Some(way)) + self.clicks_left(game)) as f32
                });
                examples.push(features.into_iter().zip(clicks).collect());
            }
            let careless = [ways.last(), ways.choose(&mut rng), ways.first()];
            let way = if is_careless { careless[rng.random_range(0..3)] } else { ways.first() };
            imagine(&mut game, &analysis, way.copied());
        }
        examples
    }
}

/// Mostly small boards as dense as Expert, since those teach the same and are quicker to play out.
fn start(rng: &mut impl Rng) -> Game {
    let percent = if rng.random_bool(0.75) { 21 } else { rng.random_range(10..26) };
    let (width, height) = (rng.random_range(9..20), rng.random_range(9..17));
    let spec = BoardSpec::new(width, height, width * height * percent / 100).expect("a board");
    let cell = Cell::new(rng.random_range(0..width as u8), rng.random_range(0..height as u8));
    Game::started(deal(spec, FirstClick::Opening, cell, Seed(rng.next_u64())), [cell])
}

/// Only the differences within a position count.
fn add_example(gradient: &mut Network, network: &Network, example: &&Example) -> f32 {
    let mut outputs: Vec<_> =
        example.iter().map(|(features, _)| network.activations(features)).collect();
    let count = example.len() as f32;
    let shift =
        outputs.iter().zip(*example).map(|(output, (_, clicks))| output.2 - clicks).sum::<f32>()
            / count;
    let mut squares = 0.0;
    for (output, (features, clicks)) in outputs.iter_mut().zip(*example) {
        output.2 -= clicks + shift;
        squares += output.2 * output.2;
        add_gradient(gradient, network, features, output);
    }
    squares / count
}

pub fn fit(options: &ClickFitOptions) {
    let mut rng = Seed(options.seed).rng();
    let mut network = Arc::new(match &options.from {
        Some(path) => {
            Network::from_bytes(&std::fs::read(path).expect("a file")).expect("a network")
        }
        None => Network::from_fn(|| rng.random_range(-0.15..0.15)),
    });

    let trials = no_guess_games(TRIALS, Seed(options.seed));
    let mut rounds: VecDeque<Vec<Example>> = VecDeque::new();
    for round in 0..options.rounds {
        let one_game =
            |index| Player::new(&network).examples(Seed(options.seed).nth(1 + round).nth(index));
        rounds.push_front((0..options.games).into_par_iter().flat_map_iter(one_game).collect());
        rounds.truncate(options.memory);
        let mut examples: Vec<&Example> =
            rounds.iter().flatten().collect::<Vec<_>>().repeat(PASSES);
        examples.shuffle(&mut rng);
        let error = learn(Arc::make_mut(&mut network), &examples, PACE, add_example);
        std::fs::write(&options.out, Network::clone(&network).into_bytes())
            .expect("the weights can be written");
        let clicks =
            trials.par_iter().map(|game| 1 + Player::new(&network).clicks_left(game.clone()));
        let clicks = clicks.sum::<usize>() as f64 / trials.len() as f64;
        println!("round {round}: error {error:.4}, {clicks:.2} clicks on Expert");
    }
}
