//! What each move cost in clicks, against the cheapest way on that was on show.

use crate::engine::board::Position;
use crate::engine::efficiency::{Planner, Way, clicks_to_clear};
use crate::engine::game::{ClickCount, Game, Mark, Move, Status};
use crate::engine::solver::{Cancel, Solver};
use crate::text::{Message, msg};

/// Every move is weighed on the whole board, so their product is bounded.
const MOST_CELLS_TIMES_MOVES: usize = 4_000_000;
const COSTLIEST: usize = 3;
/// A smaller cost is not worth telling of one move.
const NOTABLE: f32 = 0.5;

#[derive(Clone, Copy, Debug, Default)]
struct Cost {
    clicks: f32,
    /// A way close by was as good as any, so the move can be asked about.
    has_local_answer: bool,
}

/// All of it is estimated, except for the clicks that did nothing.
#[derive(Clone, Debug)]
pub struct ClickCosts {
    /// For each of the game's moves.
    costs: Vec<Cost>,
    /// The clicks that the planner takes from the same first click, if the game was won.
    pub engine: Option<usize>,
    /// The indices of the few that cost most, in the order of play.
    pub costliest: Vec<usize>,
}

impl ClickCosts {
    /// `None` for a very long game.
    pub fn of(game: &Game, cancel: &Cancel) -> Option<Self> {
        if game.spec().size().area() * game.moves().len() > MOST_CELLS_TIMES_MOVES {
            return None;
        }
        let mut replay = game.rewound(0);
        let mut solver = Solver::watching(cancel);
        let mut planner = Planner::default();
        let mut costs = Vec::new();
        for (timed, is_wasted) in game.moves().iter().zip(ClickCount::wastes(game)) {
            let cost = match is_wasted {
                true => Some(Cost { clicks: 1.0, has_local_answer: false }),
                false => weigh(timed.play, replay.position(), &mut solver, &mut planner),
            };
            costs.push(cost.unwrap_or_default());
            replay.play(timed.play, timed.at);
            cancel.unless_cancelled(()).ok()?;
        }
        let start = game.layout().zip(game.first_opened()).filter(|_| game.status() == Status::Won);
        let rest = start.and_then(|(layout, start)| {
            clicks_to_clear(Game::started(layout.clone(), [start]), cancel)
        });
        Some(Self {
            engine: rest.map(|clicks| clicks + 1),
            costliest: costliest(game, &costs),
            costs,
        })
    }

    /// Of the game's move at this index.
    pub fn cost(&self, index: usize) -> f32 {
        self.costs.get(index).map_or(0.0, |cost| cost.clicks)
    }

    pub fn total(&self) -> f32 {
        self.costs.iter().map(|cost| cost.clicks).sum()
    }

    pub fn sentence_on(&self, index: usize) -> Option<Message> {
        let cost = self.cost(index);
        (cost >= NOTABLE).then(|| msg!("clicks-move-cost", cost = format!("{cost:.1}")))
    }

    pub fn sentence(&self) -> Message {
        let cost = self.total().round() as u32;
        match self.engine {
            Some(engine) => msg!("clicks-engine", engine, cost),
            None => msg!("clicks-total", cost),
        }
    }
}

/// Of a move that changes something, outside any game.
pub fn click_cost(
    play: Move,
    position: &Position,
    solver: &mut Solver,
    planner: &mut Planner,
) -> f32 {
    let unweighed = if matches!(play, Move::Mark(..)) { 1.0 } else { 0.0 };
    weigh(play, position, solver, planner).map_or(unweighed, |cost| cost.clicks)
}

/// `None` for a guess, which is a matter of risk.
fn weigh(
    play: Move,
    position: &Position,
    solver: &mut Solver,
    planner: &mut Planner,
) -> Option<Cost> {
    let analysis = solver.analyze(position).ok()?;
    let ways = planner.rank(position, &analysis);
    let way = Way::of(play, position).filter(|_| !ways.is_empty())?;
    let clicks = match way {
        // A flag costs its own click at most, and no more than a chord that it is a part of.
        Way::Flag(cell) if analysis.is_mine(cell) => {
            let flag = Move::Mark(cell, Mark::Flag);
            let chords =
                ways.iter().filter(|(way, _)| way.moves(position, &analysis).contains(&flag));
            chords.map(|chord| chord.1).fold(planner.cost(way).min(1.0), f32::min)
        }
        _ => ways.iter().find(|it| it.0 == way)?.1,
    };
    let is_answer = |(way, cost): &(Way, f32)| *cost <= Way::SLIGHT && way.is_near(play.cell());
    Some(Cost { clicks, has_local_answer: ways.iter().any(is_answer) })
}

/// No two are in one place, since those would have one answer.
fn costliest(game: &Game, costs: &[Cost]) -> Vec<usize> {
    let mut indices: Vec<usize> = (0..costs.len()).collect();
    indices.retain(|&index| costs[index].has_local_answer && costs[index].clicks >= NOTABLE);
    indices.sort_by(|&a, &b| costs[b].clicks.total_cmp(&costs[a].clicks));
    let cell = |index: usize| game.moves()[index].play.cell();
    let mut chosen: Vec<usize> = Vec::new();
    for index in indices {
        if chosen.len() < COSTLIEST
            && !chosen.iter().any(|&it| cell(it).distance(cell(index)) <= Way::REACH)
        {
            chosen.push(index);
        }
    }
    chosen.sort_unstable();
    chosen
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::autoplay::play_for_clicks;
    use crate::engine::board::{BoardSpec, Cell};
    use crate::engine::deal::{Dealer, Seed};
    use crate::engine::game::Millis;
    use crate::engine::solver::Effort;

    fn started(seed: u64) -> Game {
        let dealer = Dealer { spec: BoardSpec::INTERMEDIATE, start: Cell::new(3, 3), grade: None };
        Game::started(
            dealer.deal(Seed(seed), &Cancel::default(), &|_| {}).unwrap().0,
            [dealer.start],
        )
    }

    #[test]
    fn the_planner_s_own_game_costs_nothing() {
        let mut game = started(1);
        play_for_clicks(&mut game, &mut Solver::new(), Effort::Quick);
        let costs = ClickCosts::of(&game, &Cancel::default()).unwrap();
        assert_eq!((costs.total(), costs.costliest.len()), (0.0, 0));
    }

    #[test]
    fn the_costs_of_flagging_everything_explain_most_of_its_excess() {
        let [mut excess, mut explained] = [0.0; 2];
        for mut game in (0..8).map(started) {
            while game.status() == Status::Playing {
                let position = game.position();
                let analysis = Solver::new().analyze(position).unwrap();
                let flag = analysis.mines().find(|&it| !position.is_flagged(it));
                let play = flag.map(|it| Move::Mark(it, Mark::Flag));
                game.play(play.or(analysis.safe().next().map(Move::Open)).unwrap(), Millis(0));
            }
            let costs = ClickCosts::of(&game, &Cancel::default()).unwrap();
            assert_eq!(costs.costliest.len(), COSTLIEST);
            excess += (game.moves().len() - costs.engine.unwrap()) as f32;
            explained += costs.total();
        }
        assert!((0.6..1.3).contains(&(explained / excess)), "{explained} of {excess}");
    }
}
