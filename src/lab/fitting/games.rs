//! Self-play, and the examples that it gives.

use rand::RngExt;
use rand::seq::IndexedRandom;

use crate::autoplay::Series;
use crate::board::{BoardSpec, Cell};
use crate::deal::{FirstClick, Seed};
use crate::lab::selfplay;
use crate::solver::chance::{NeverLost, Player};
use crate::solver::guess::features::{self, Features, Gains};
use crate::solver::guess::motifs::each_motif;
use crate::solver::guess::network::{INPUTS, Network, TraitSums};
use crate::solver::guess::{CountedField, Latent, Style};
use crate::solver::{Effort, Guess, Why};

/// How far a target trusts the rest of the game over the network's view of the next step.
const TRACE: f64 = 0.5;
/// How often a cell other than the best is tried, so that the network knows those too.
const EXPLORATION: f64 = 0.1;
/// At each guess the most promising cells get a side trip, and so do a few of the longer shots.
const FAVOURITES: usize = 5;
const LONG_SHOTS: usize = 4;
/// A leg of play ends after this many waves of safe cells, or after a wave of this many cells.
/// What a flood goes on to find is nearly all luck, which the network's view of it leaves out.
const LEG_WAVES: usize = 4;
const FLOOD: usize = 5;
/// How often a side trip goes a leg further, so that the network knows where they end.
const SECOND_LEG: f64 = 0.25;

pub struct Example {
    pub features: Features,
    pub motifs: Box<[(u16, f32)]>,
    pub win_chance: f32,
}

impl Example {
    fn of(counted: &CountedField, latent: Latent) -> Self {
        let mut motifs = Vec::with_capacity(512);
        each_motif(counted, |motif, weight| motifs.push((motif as u16, weight)));
        let features = features::describe(counted, &Gains::of(counted), latent);
        Self { features, motifs: motifs.as_slice().into(), win_chance: 0.0 }
    }

    pub fn inputs(&self, network: &Network) -> [f32; INPUTS] {
        let mut sums = TraitSums::default();
        for &(motif, weight) in &self.motifs {
            sums.add(network, motif.into(), weight);
        }
        sums.inputs(&self.features)
    }

    fn worth(self, win_chance: f64) -> Self {
        Self { win_chance: win_chance as f32, ..self }
    }
}

/// The positions after rival guesses on one layout, or one position alone.
pub type Siblings = Vec<Example>;

/// Mostly Expert, with enough of everything else that no board is strange to the network.
fn series(seed: Seed, style: &Style) -> Series {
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

pub fn examples(seed: Seed, style: &Style, player: &mut Player) -> Vec<Siblings> {
    let mut game = selfplay::start(&series(seed, style), 0, player);
    let mut trainee = Trainee { player, style, examples: Vec::new() };
    trainee.play(&mut game);
    trainee.examples
}

struct Trainee<'a> {
    player: &'a mut Player,
    style: &'a Style,
    examples: Vec<Siblings>,
}

impl Trainee<'_> {
    /// Opens safe cells for a while. False if there were none.
    fn play_leg(&mut self, game: &mut NeverLost, flood: usize) -> bool {
        for wave in 0..LEG_WAVES {
            match selfplay::open_wave(game, self.player) {
                0 => return wave > 0,
                opened if opened >= flood => break,
                _ => {}
            }
        }
        true
    }

    /// The position as an example, at the network's own estimate. `None` if the game is won.
    fn view(&mut self, game: &NeverLost) -> Option<Example> {
        let counted =
            self.player.guesser.counted(&game.field).filter(|it| it.remaining.cells > 0)?;
        let example = Example::of(counted, Latent::default());
        let (.., estimate) = self.style.network.activations(&example.inputs(&self.style.network));
        Some(example.worth(estimate.into()))
    }

    /// Plays on, keeps examples along the way, and returns the estimated chance of winning.
    fn play(&mut self, game: &mut NeverLost) -> f64 {
        let mut legs = Vec::new();
        while self.play_leg(game, usize::MAX) {
            let Some(view) = self.view(game) else { break };
            legs.push(view);
        }
        let mut value = 1.0;
        if game.field.remaining().cells > 0 {
            let stall = legs.pop().or_else(|| self.view(game));
            value = self.play_guess(game);
            self.examples.extend(stall.map(|stall| vec![stall.worth(value)]));
        }
        for leg in legs.into_iter().rev() {
            let estimate = f64::from(leg.win_chance);
            self.examples.push(vec![leg.worth(value)]);
            value = TRACE * value + (1.0 - TRACE) * estimate;
        }
        value
    }

    fn play_guess(&mut self, game: &mut NeverLost) -> f64 {
        let Some(guess) = selfplay::guess(game, self.player, self.style) else { return 0.0 };
        match guess.why {
            Why::Endgame { win_chance } => win_chance,
            Why::Lookahead { score } => self.play_lookahead(game, &guess, score),
            _ => {
                selfplay::survive(game, self.player, guess.cell);
                (1.0 - guess.risk) * self.play(game)
            }
        }
    }

    fn play_lookahead(&mut self, game: &mut NeverLost, guess: &Guess, score: f64) -> f64 {
        let wide = Style { shortlist: 24, cutoff: 0.83, ..self.style.clone() };
        let mut rivals = self.player.guesser.shortlist(&wide);
        let mut rng = Seed(game.luck()).nth(1).rng();
        let others = rivals.split_off(FAVOURITES.min(rivals.len()));
        let explored = rivals.choose(&mut rng).copied().filter(|_| rng.random_bool(EXPLORATION));
        rivals.extend(others.sample(&mut rng, LONG_SHOTS));
        let (cell, risk) = explored.unwrap_or((guess.cell, guess.risk));
        let trips: Vec<_> = rivals.iter().filter_map(|it| self.begin_trip(game, it.0)).collect();
        let siblings = trips.into_iter().filter_map(|(game, example)| {
            Some(example.worth(self.end_trip(game, rng.random_bool(SECOND_LEG))?))
        });
        let siblings = siblings.collect();
        self.examples.push(siblings);
        selfplay::survive(game, self.player, cell);
        let after = self.play(game);
        if cell == guess.cell {
            (1.0 - TRACE) * score + TRACE * (1.0 - risk) * after
        } else {
            score
        }
    }

    /// Opens a cell of the position that was last guessed in.
    fn begin_trip(&mut self, game: &NeverLost, cell: Cell) -> Option<(NeverLost, Example)> {
        let mut game = game.clone();
        let number = selfplay::survive(&mut game, self.player, cell);
        let (counted, latent) = self.player.guesser.counted_after(cell, number)?;
        Some((game, Example::of(counted, latent)))
    }

    /// Plays a leg, and asks the network. If nothing is safe, it looks one guess ahead instead.
    fn end_trip(&mut self, mut game: NeverLost, goes_on: bool) -> Option<f64> {
        if !self.play_leg(&mut game, FLOOD) {
            let style = Style {
                shortlist: 4,
                endgame: Effort::Quick.style().endgame,
                ..self.style.clone()
            };
            return self.player.guesser.estimate(&game.field, &style);
        }
        let Some(end) = self.view(&game) else { return Some(1.0) };
        let estimate = end.win_chance.into();
        if goes_on && self.play_leg(&mut game, usize::MAX) {
            let later = self.view(&game).map_or(1.0, |later| later.win_chance.into());
            self.examples.push(vec![end.worth(later)]);
        }
        Some(estimate)
    }
}
