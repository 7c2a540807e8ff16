//! The chance of winning through a game, and how luck and the player's choices moved it.
//!
//! With the best play that chance moves by luck alone. So whatever the costs of the moves do not
//! explain, between the start and the end, is luck.

use std::collections::{BTreeMap, BTreeSet};

use super::move_cost::{MoveCost, Rating};
use super::verdict::Verdict;
use super::{Review, ReviewedMove, Stakes};
use crate::engine::game::{Game, Status};
use crate::engine::solver::chance::{Figure, WinChances};
use crate::engine::solver::{Cancel, Effort, Solver};

/// The curve has this many points at even steps, and one on each side of a move that is weighed.
const EVEN_POINTS: usize = 24;
/// Only so many moves are weighed, those that took the most needless risk first.
const MOST_WEIGHED: usize = 16;
/// On more cells than this, playouts are too slow to give a figure.
const LARGEST: usize = 2_500;

#[derive(Clone, Debug, Default)]
pub struct WinCurve {
    /// The chance of winning before the move at each place. The last place is the end.
    pub curve: BTreeMap<usize, Figure>,
    pub move_costs: BTreeMap<usize, MoveCost>,
    /// Every move that will be weighed has been.
    pub is_weighed: bool,
    /// How many risky moves have no cost yet.
    pub unweighed: usize,
}

/// How the chance got from the first click, or the fast start, to the end: `start + luck - mistakes - guesses = end`.
#[derive(Clone, Copy, Debug)]
pub struct Balance {
    pub start: Figure,
    pub luck: Figure,
    /// What needless guesses and provable mines cost.
    pub mistakes: Figure,
    /// What forced guesses cost against the best.
    pub guesses: Figure,
    pub end: Figure,
}

impl WinCurve {
    /// `on_change` is shown each stage: a rough curve, and then the costs. The last has a finer curve.
    pub fn of(
        game: &Game,
        review: &Review,
        stakes: Stakes,
        effort: Effort,
        cancel: &Cancel,
        on_change: &mut dyn FnMut(&Self),
    ) -> Self {
        let mut win_curve = Self::default();
        let moves = &review.moves;
        let end = review.moves.len();
        let Some(start) = review.start() else {
            return Self { is_weighed: true, ..win_curve };
        };
        if game.status().is_over() {
            win_curve.curve.insert(end, Figure::exact(f64::from(game.status() == Status::Won)));
        }
        if stakes != Stakes::NeedsLuck {
            return win_curve.with_sure_win(moves, start, stakes);
        }
        let mut risky: Vec<usize> =
            (0..end).filter(|&at| needs_weighing(moves[at].verdict())).collect();
        win_curve.unweighed = risky.len();
        if game.spec().size().area() > LARGEST {
            return Self { curve: BTreeMap::new(), is_weighed: true, ..win_curve };
        }
        let urgency = |place: usize| match place + 1 == end && game.status() == Status::Lost {
            true => f64::INFINITY,
            false => moves[place].judgement.excess_risk,
        };
        risky.sort_by(|&a, &b| urgency(b).total_cmp(&urgency(a)));
        risky.truncate(MOST_WEIGHED);

        let fifty_fifties = (0..end).filter(|&at| moves[at].verdict() == Verdict::FiftyFifty);
        let turns = risky.iter().copied().chain(fifty_fifties.take(MOST_WEIGHED));
        let even = (0..=EVEN_POINTS).map(|step| start + (end - start) * step / EVEN_POINTS);
        let mut places: BTreeSet<usize> = turns.flat_map(|at| [at, at + 1]).chain(even).collect();
        places.retain(|place| !win_curve.curve.contains_key(place));
        let before =
            |place: usize| moves.get(place).map_or(game.clone(), |it| game.rewound(it.index));

        let light = if effort == Effort::Deep { Effort::Normal } else { effort };
        let mut points = Vec::new();
        for place in places.into_iter().take_while(|_| !cancel.is_cancelled()) {
            let moment = before(place);
            let Ok(analysis) = Solver::watching(cancel).analyze(moment.position()) else {
                continue;
            };
            let mut chances = WinChances::of(moment.position(), &analysis, light, &[], cancel);
            win_curve.sharpen(place, &mut chances);
            points.push((place, chances));
        }
        on_change(&win_curve);
        for place in risky.into_iter().take_while(|_| !cancel.is_cancelled()) {
            let move_cost =
                MoveCost::of(before(place).position(), moves[place].judgement, effort, cancel);
            if let Some(move_cost) = move_cost {
                win_curve.curve.insert(place, move_cost.before);
                win_curve.move_costs.insert(place, move_cost);
                win_curve.unweighed -= 1;
            }
        }
        points.retain(|(place, _)| !win_curve.move_costs.contains_key(place));
        // The balance rests on the first point, so that one is finished before it is drawn up.
        if let Some((place, chances)) = points.first_mut() {
            while win_curve.sharpen(*place, chances) {}
        }
        win_curve.is_weighed = true;
        on_change(&win_curve);
        for (place, mut chances) in points {
            win_curve.sharpen(place, &mut chances);
        }
        win_curve
    }

    /// With no curve, and only the move that lost the game weighed.
    pub fn of_fatal_move(game: &Game, review: &Review, stakes: Stakes, cancel: &Cancel) -> Self {
        let last = review.moves.len() - 1;
        if stakes != Stakes::NeedsLuck {
            return Self::default().with_sure_win(&review.moves, last, stakes);
        }
        let ReviewedMove { index, judgement, .. } = review.moves[last];
        let weigh =
            || MoveCost::of(game.rewound(index).position(), judgement, Effort::Deep, cancel);
        let cost = (game.spec().size().area() <= LARGEST).then(weigh).flatten();
        Self { move_costs: cost.map(|cost| (last, cost)).into_iter().collect(), ..Self::default() }
    }

    /// False if there was no more work to do on that point.
    fn sharpen(&mut self, place: usize, chances: &mut WinChances) -> bool {
        let has_worked = chances.refine();
        self.curve.extend(chances.table().win_chance.map(|chance| (place, chance)));
        has_worked
    }

    fn with_sure_win(mut self, moves: &[ReviewedMove], start: usize, stakes: Stakes) -> Self {
        for place in start..=moves.len() {
            self.curve.entry(place).or_insert(Figure::exact(1.0));
            let risk = match moves.get(place).map(ReviewedMove::verdict) {
                Some(Verdict::NeedlessGuess { risk, .. }) if stakes == Stakes::Sure => risk,
                Some(Verdict::NeedlessGuess { .. } | Verdict::ProvableMine) => 1.0,
                _ => continue,
            };
            self.move_costs.insert(place, MoveCost::in_sure_game(risk));
        }
        Self { is_weighed: true, ..self }
    }

    /// `None` until the moves are weighed, or if either end of the game has no figure.
    pub fn balance(&self, review: &Review) -> Option<Balance> {
        let start = *self.curve.get(&review.start()?).filter(|_| self.is_weighed)?;
        let end = *self.curve.get(&review.moves.len())?;
        let costs = |of_mistakes: bool| {
            let is_kind = |place: usize| review.moves[place].verdict().is_mistake() == of_mistakes;
            Figure::sum(
                self.move_costs
                    .iter()
                    .filter(|(at, _)| is_kind(**at))
                    .map(|(_, move_cost)| move_cost.cost),
            )
        };
        let mistakes = costs(true);
        let guesses = costs(false);
        let luck = Figure::sum([end, Figure { value: -start.value, ..start }, mistakes, guesses]);
        Some(Balance { start, luck, mistakes, guesses, end })
    }

    /// The one name of a move, wherever it is shown or counted.
    pub fn rating(&self, review: &Review, place: usize) -> Option<Rating> {
        let weighed = self.move_costs.get(&place).map(|move_cost| move_cost.rating);
        weighed.or_else(|| Rating::unweighed(review.moves[place].judgement))
    }

    pub fn is_fault(&self, review: &Review, place: usize) -> bool {
        self.rating(review, place).is_some_and(Rating::is_costly)
    }

    /// What the move cost or, with no figure for that, the risk that it took without need.
    pub fn harm(&self, review: &Review, place: usize) -> f64 {
        let unweighed = || review.moves[place].judgement.excess_risk;
        self.move_costs.get(&place).map_or_else(unweighed, |move_cost| move_cost.cost.value)
    }
}

fn needs_weighing(verdict: Verdict) -> bool {
    matches!(
        verdict,
        Verdict::ForcedGuess { .. } | Verdict::NeedlessGuess { .. } | Verdict::ProvableMine
    )
}
