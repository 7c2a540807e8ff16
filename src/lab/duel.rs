//! Compares guessing styles on the same boards.
//!
//! Two styles share a game until they first disagree, and an endgame counts as its exact chance.

use std::sync::Arc;
use std::time::{Duration, Instant};

use rayon::prelude::*;

use super::race::{Rival, race};
use super::selfplay;
use crate::engine::autoplay::Series;
use crate::engine::board::BoardSpec;
use crate::engine::deal::{FirstClick, Seed};
use crate::engine::solver::chance::{NeverLost, Player};
use crate::engine::solver::guess::Style;
use crate::engine::solver::guess::network::Network;
use crate::engine::solver::{Effort, Guess, Why};

#[derive(clap::Args)]
pub struct DuelOptions {
    /// The baseline, then its rivals: an effort and any changes, as in `normal,shortlist=12`
    #[arg(required = true)]
    styles: Vec<String>,
    #[arg(long, default_value_t = 20_000)]
    games: u64,
    #[arg(long, default_value_t = 1)]
    seed: u64,
    #[arg(long, default_value = "expert")]
    board: BoardSpec,
    #[arg(long)]
    opening: bool,
    /// Follow the last style's games, and rate each choice that is not the baseline's on this many
    /// playouts by the baseline. It is much sharper, and without bias for that last style.
    #[arg(long)]
    playouts: Option<u64>,
}

pub fn style(text: &str) -> Style {
    let mut parts = text.split(',');
    let mut style = match parts.next() {
        Some("quick") => Effort::Quick.style(),
        Some("normal") => Effort::Normal.style(),
        Some("deep") => Effort::Deep.style(),
        _ => panic!("{text} does not begin with an effort"),
    };
    for (key, value) in parts.map(|part| part.split_once('=').expect("a change is key=value")) {
        let number = || value.parse::<f64>().expect("a number");
        match key {
            "shortlist" => style.shortlist = number() as usize,
            "cutoff" => style.cutoff = number() as f32,
            "pockets" => style.pockets_wait_for = number() as usize,
            "optimism" => style.optimism = number(),
            "layouts" => style.endgame.layouts = number() as u16,
            "endgame-work" => style.endgame.work = number() as u64,
            "close-call" => style.close_call = number(),
            "depth" => style.depth = number() as usize,
            "work" => style.work = number() as u64,
            "followed" => style.most_live = number() as f32,
            "playoff-cells" | "playoff-undecided" | "playoff-within" | "playoff-trust"
            | "playoff-work" => {
                let playoff = style.playoff.as_mut().expect("only deep has playoffs");
                match key {
                    "playoff-cells" => playoff.cells = number() as usize,
                    "playoff-undecided" => playoff.most_cells = number() as usize,
                    "playoff-within" => playoff.within = number(),
                    "playoff-trust" => playoff.trust = number(),
                    _ => playoff.work = number() as u64,
                }
            }
            "network" => {
                let bytes = std::fs::read(value).expect("the network can be read");
                style.network =
                    Arc::new(Network::from_bytes(&bytes).expect("the network is sound"));
            }
            _ => panic!("{key} is not a setting"),
        }
    }
    style
}

#[derive(Clone, Copy, Default)]
struct StyleScore {
    wins: f64,
    squares: f64,
    gain: f64,
    gain_squares: f64,
    guesses: u32,
    thinking: Duration,
    longest: Duration,
}

impl StyleScore {
    fn think(&mut self, game: &NeverLost, player: &mut Player, style: &Style) -> Option<Guess> {
        let began = Instant::now();
        let guess = selfplay::guess(game, player, style);
        self.guesses += 1;
        self.thinking += began.elapsed();
        self.longest = self.longest.max(began.elapsed());
        guess
    }

    fn merge(&mut self, other: &Self) {
        self.wins += other.wins;
        self.squares += other.squares;
        self.gain += other.gain;
        self.gain_squares += other.gain_squares;
        self.guesses += other.guesses;
        self.thinking += other.thinking;
        self.longest = self.longest.max(other.longest);
    }
}

/// Plays on for the styles in `team`, which have agreed so far and are `alive` with that chance.
fn play(
    mut game: NeverLost,
    alive: f64,
    team: &[usize],
    styles: &[Style],
    player: &mut Player,
    scores: &mut [StyleScore],
) {
    if !selfplay::advance(&mut game, player) {
        for &member in team {
            scores[member].wins = alive;
        }
        return;
    }
    let mut choices = Vec::new();
    for &member in team {
        let score = &mut scores[member];
        let guess = score.think(&game, player, &styles[member]);
        match guess.map(|guess| (guess.why, guess.cell, guess.risk)) {
            Some((Why::Endgame { win_chance }, ..)) => score.wins = alive * win_chance,
            Some((_, cell, risk)) => choices.push((cell, risk, member)),
            None => {}
        }
    }
    choices.sort_by_key(|&(cell, ..)| cell);
    for agreeing in choices.chunk_by(|a, b| a.0 == b.0) {
        let (cell, risk, _) = agreeing[0];
        let team: Vec<usize> = agreeing.iter().map(|&(.., member)| member).collect();
        let mut game = game.clone();
        selfplay::survive(&mut game, player, cell);
        play(game, alive * (1.0 - risk), &team, styles, player, scores);
    }
}

/// What a style gains on the baseline is the sum, over the guesses of its own games, of what each
/// would gain if the baseline played on from there. The baseline must hold no playoffs.
fn advise(
    mut game: NeverLost,
    playouts: u64,
    styles: &[Style],
    player: &mut Player,
    scores: &mut [StyleScore],
) {
    let mut alive = 1.0;
    while selfplay::advance(&mut game, player) {
        let think = |(style, score): (&Style, &mut StyleScore)| score.think(&game, player, style);
        let guesses: Option<Vec<Guess>> = styles.iter().zip(&mut *scores).map(think).collect();
        let Some(guesses) = guesses else { return };
        let own = &guesses[0];
        let mut rivals: Vec<Rival> = Vec::new();
        for guess in guesses.iter().filter(|it| !(it.is_searched() && own.is_searched())) {
            if guess.cell != own.cell && rivals.iter().all(|rival| rival.cell != guess.cell) {
                rivals.push(Rival::new((guess.cell, guess.risk)));
            }
        }
        if !rivals.is_empty() {
            let seeds = (1..=playouts).map(|index| Seed(game.luck()).nth(index));
            race(&game.field, (own.cell, own.risk), &mut rivals, seeds, &styles[0], player);
        }
        for (score, guess) in scores.iter_mut().zip(&guesses) {
            let rival = rivals.iter().find(|rival| rival.cell == guess.cell);
            score.wins += rival.map_or(0.0, |rival| alive * rival.leads / playouts as f64);
        }
        if let Why::Endgame { win_chance } = own.why
            && guesses.iter().all(Guess::is_searched)
        {
            alive *= win_chance;
            break;
        }
        let followed = &guesses[guesses.len() - 1];
        selfplay::survive(&mut game, player, followed.cell);
        alive *= 1.0 - followed.risk;
    }
    let baseline = alive - scores[scores.len() - 1].wins;
    for score in scores {
        score.wins += baseline;
    }
}

pub fn run(options: &DuelOptions) {
    let styles: Vec<Style> = options.styles.iter().map(|text| style(text)).collect();
    let first_click = if options.opening { FirstClick::Opening } else { FirstClick::Safe };
    let series = Series::new(options.board, first_click, Seed(options.seed), styles[0].clone());
    let team: Vec<usize> = (0..styles.len()).collect();
    let blank = || vec![StyleScore::default(); styles.len()];
    let one_game = |player: &mut Player, index| {
        let mut scores = blank();
        let game = selfplay::start(&series, index, player);
        match options.playouts {
            Some(playouts) => advise(game, playouts, &styles, player, &mut scores),
            None => play(game, 1.0, &team, &styles, player, &mut scores),
        }
        let baseline = scores[0].wins;
        for score in &mut scores {
            score.gain = score.wins - baseline;
            score.squares = score.wins.powi(2);
            score.gain_squares = score.gain.powi(2);
        }
        scores
    };
    let games = (0..options.games).into_par_iter().map_init(Player::default, one_game);
    let scores = games.reduce(blank, |mut all, more| {
        for (all, more) in all.iter_mut().zip(&more) {
            all.merge(more);
        }
        all
    });
    let count = options.games as f64;
    let percent = |sum: f64, squares: f64| {
        let margin = 1.96 * ((squares / count - (sum / count).powi(2)) / count).sqrt();
        format!("{:.3} ± {:.3}", 100.0 * sum / count, 100.0 * margin)
    };
    for (name, score) in options.styles.iter().zip(scores) {
        println!(
            "{name}: wins {}%, gains {} points, {:.0?} a guess, {:.0?} at worst",
            percent(score.wins, score.squares),
            percent(score.gain, score.gain_squares),
            score.thinking / score.guesses.max(1),
            score.longest,
        );
    }
}
