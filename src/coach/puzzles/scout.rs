//! Plays games as a careful player would, and cuts puzzles out of them on the way.

use std::cmp::Ordering;

use rand::Rng;

use super::idea::{self, Idea, base};
use super::puzzle::{Kind, Order, Puzzle, RATINGS};
use crate::coach::course::Topic;
use crate::coach::course::exercise::{Exercise, Goal};
use crate::engine::board::{BoardSpec, Cell, Size};
use crate::engine::deal::{FirstClick, Seed, below, deal};
use crate::engine::game::{Action, Game, Millis, Move, Status};
use crate::engine::solver::{Cancel, Fact, Field, Solver};
use crate::engine::tutor::{Cells, Grade, Prover, Step};

/// How far a puzzle may be from the rating that was asked for, and how much further with each game.
const SLACK: (usize, usize) = (50, 6);
/// The most that anything else adds to a technique's own rating, in one move and in several.
const REACH: (usize, usize) = (650, 1100);
/// The ratings that single numbers can make, and those from which a puzzle may take several moves.
const EASIEST_PATTERN: usize = 830;
const SEVERAL_MOVES: u16 = 1300;
/// One move hardly ever comes to this.
const ALWAYS_SEVERAL_MOVES: u16 = 2550;
const MOST_MOVES: usize = 4;
/// Deep logic is rare on Expert, so from here on the games have more mines.
const DENSER_BOARDS: u16 = 1700;
/// Nothing that is further off is worth a look, until the slack has grown.
const FAR: usize = 200;
/// Each further move adds this, and a quarter of its own effort.
const FURTHER_MOVE: usize = 20;
/// The largest part whose cells are still large enough for a finger.
const LARGEST: Size = Size { width: 10, height: 9 };

struct Scout<'a> {
    kind: Kind,
    rating: usize,
    slack: usize,
    has_several_moves: bool,
    /// The best so far, which will do once the slack has grown.
    nearest: Option<Puzzle>,
    cancel: &'a Cancel,
}

pub fn find(order: Order, kind: Kind, seed: Seed, cancel: &Cancel) -> Option<Puzzle> {
    let mut rng = seed.rng();
    let has_several_moves = kind == Kind::Safe
        && !order.is_brief
        && order.rating >= SEVERAL_MOVES
        && (order.rating >= ALWAYS_SEVERAL_MOVES || below(3, &mut rng) == 0);
    let rating = order.rating.into();
    let mut scout =
        Scout { kind, rating, slack: SLACK.0, has_several_moves, nearest: None, cancel };
    while !scout.is_content() && !cancel.is_cancelled() {
        // Only a whole board has a count of mines, so some boards are small enough to show whole.
        let spec = match below(4, &mut rng) {
            0 => BoardSpec::new(9, 7, 14).ok()?,
            _ if order.rating >= DENSER_BOARDS => BoardSpec::new(30, 16, 120).ok()?,
            _ => BoardSpec::EXPERT,
        };
        let start = any_cell(spec.size(), &mut rng);
        let layout = deal(spec, FirstClick::Opening, start, Seed(rng.next_u64()));
        scout.play(Game::started(layout, [start]), &mut rng);
        scout.slack += SLACK.1;
    }
    scout.nearest.filter(|_| !cancel.is_cancelled())
}

fn any_cell(size: Size, rng: &mut impl Rng) -> Cell {
    Cell::new(below(size.width.into(), rng) as u8, below(size.height.into(), rng) as u8)
}

/// The corners of a part that has these numbers and their neighbours somewhere in it, with `spare`
/// more cells each way. `None` if it would be too large.
pub fn part_around(
    numbers: &[Cell],
    size: Size,
    spare: [u8; 2],
    rng: &mut impl Rng,
) -> Option<[Cell; 2]> {
    let mut span = |of: fn(&Cell) -> u8, side: u8, spare: u8, most: u8| {
        let low = numbers.iter().map(of).min()?.saturating_sub(1);
        let high = (numbers.iter().map(of).max()? + 1).min(side - 1);
        let spare = most.min(side).checked_sub(high - low + 1)?.min(spare);
        let length = high - low + 1 + spare;
        let first = low.saturating_sub(below(usize::from(spare) + 1, rng) as u8).min(side - length);
        let last = first + length - 1;
        // A cut takes a row to show, so a last row may as well be in view.
        Some((if first == 1 { 0 } else { first }, if last + 2 == side { last + 1 } else { last }))
    };
    let (left, right) = span(|cell| cell.x, size.width, spare[0], LARGEST.width)?;
    let (top, bottom) = span(|cell| cell.y, size.height, spare[1], LARGEST.height)?;
    Some([Cell::new(left, top), Cell::new(right, bottom)])
}

impl Scout<'_> {
    fn distance(&self) -> Option<usize> {
        self.nearest.as_ref().map(|puzzle| self.rating.abs_diff(puzzle.rating.into()))
    }

    fn is_content(&self) -> bool {
        self.distance().is_some_and(|distance| distance <= self.slack)
    }

    /// How the step compares with those that could make a nearer puzzle.
    fn fit(&self, step: &Step) -> Ordering {
        let (least, _) = base(step.technique());
        let reach = if self.has_several_moves { REACH.1 } else { REACH.0 };
        let margin = self.distance().unwrap_or(self.slack.max(FAR));
        match least {
            _ if least > self.rating + margin => Ordering::Greater,
            _ if least + reach + margin < self.rating => Ordering::Less,
            _ => Ordering::Equal,
        }
    }

    /// Single numbers first, then the easier patterns, and else the safest guess that comes off.
    fn play(&mut self, mut game: Game, rng: &mut impl Rng) -> Option<()> {
        // Or every puzzle would come from the first moves of a game.
        let opened_first = below(game.spec().safe_cells() / 2, rng);
        let mut solver = Solver::watching(self.cancel);
        while game.status() == Status::Playing && !self.is_content() {
            let position = game.position();
            let is_looking = game.opened() >= opened_first;
            let mut field = Field::new(position);
            field.settle().ok()?;
            let cell = |spot| field.frame().cell(spot);
            let mut safe: Vec<Cell> = field.covered(Fact::Safe).into_iter().map(cell).collect();
            let prover = || Prover::new(position, self.cancel);
            let mut steps = Vec::new();
            if safe.is_empty() {
                let analysis = solver.analyze(position).ok()?;
                if is_looking && analysis.safe().next().is_some() {
                    (steps, _) = prover().explain_all();
                    steps.retain(|step| step.technique().grade() > Grade::Easy);
                    let easier = steps.iter().take_while(|step| self.fit(step).is_lt());
                    safe.extend(easier.flat_map(|step| step.safe.iter()));
                    steps.retain(|_| safe.is_empty());
                }
                if safe.is_empty() {
                    safe.extend(analysis.safe());
                }
                if safe.is_empty() {
                    let layout = game.layout()?;
                    let lucky = position.covered_cells().filter(|&cell| !layout.is_mine(cell));
                    safe.extend(lucky.min_by_key(|&cell| analysis.chance(cell).map(f64::to_bits)));
                }
            } else if is_looking && self.rating < EASIEST_PATTERN + self.slack {
                steps = prover().options(true).ok()?;
            }
            steps.retain(|step| self.fit(step).is_eq());
            if let Some(step) = steps.get(below(steps.len(), rng)) {
                self.nearest = self.cut(&game, step, rng).or(self.nearest.take());
            }
            for cell in safe {
                game.play(Move::Open(cell), Millis(0));
            }
        }
        Some(())
    }

    /// A puzzle round the step that is nearer than any so far.
    fn cut(&self, game: &Game, step: &Step, rng: &mut impl Rng) -> Option<Puzzle> {
        const TRIES: usize = 3;
        let size = game.spec().size();
        let is_easy = step.technique().grade() == Grade::Easy;
        (0..TRIES).find_map(|_| {
            let spare = [3 + below(4, rng) as u8, 2 + below(3, rng) as u8];
            let corners = match step.uses_mine_count() {
                true if size.area() > LARGEST.area() => return None,
                true => [Cell::default(), Cell::new(size.width - 1, size.height - 1)],
                false => part_around(&step.clue_cells(), size, spare, rng)?,
            };
            // With single numbers, the mines that are left to be found are all there is to it.
            let unflagged = match is_easy && (self.kind == Kind::Mine || below(2, rng) == 0) {
                true => step.premises(),
                false => Cells::default(),
            };
            let goal = if self.kind == Kind::Mine { Goal::Mine } else { Goal::safe_cells(1) };
            self.judge(Exercise::on_part(game, corners, &unflagged, goal)?)
        })
    }

    fn judge(&self, mut exercise: Exercise) -> Option<Puzzle> {
        let idea = idea::of_puzzle(exercise.position(), self.kind, self.cancel)?;
        let mut rating = idea.rating(exercise.position());
        if self.has_several_moves {
            let (count, more) = self.further_moves(exercise.clone(), &idea, rating)?;
            exercise.goal = Goal::safe_cells(count);
            rating += more;
        }
        let rating = (rating as u16).clamp(*RATINGS.start(), *RATINGS.end());
        let topic = Topic::Technique(idea.key().technique());
        let is_nearer = self.distance().is_none_or(|it| self.rating.abs_diff(rating.into()) < it);
        is_nearer.then_some(Puzzle { kind: self.kind, rating, topic, exercise })
    }

    /// How many cells must be opened to get past a second pattern, and what that adds. Opening a
    /// safe cell never spoils a proof, so every right move leads there.
    fn further_moves(
        &self,
        mut exercise: Exercise,
        first: &Idea,
        rating: usize,
    ) -> Option<(usize, usize)> {
        exercise.goal = Goal::ClearBoard;
        let before = exercise.game().opened();
        let mut more = 0;
        let mut has_pattern = false;
        let mut safe = Kind::Safe.proved(exercise.position());
        while !has_pattern || rating + more + self.slack < self.rating {
            if exercise.game().opened() - before + safe.len() >= MOST_MOVES {
                return None;
            }
            for &cell in &safe {
                exercise.attempt(Action::Open(cell), self.cancel);
            }
            safe = Kind::Safe.proved(exercise.position());
            let next = Idea::easiest(exercise.position(), &safe, self.cancel).filter(|next| {
                next.is_one_thought() && next.effort() <= first.effort() + SLACK.0
            })?;
            has_pattern |= next.key().technique().grade() > Grade::Easy;
            more += FURTHER_MOVE + next.effort() / 4;
        }
        let count = exercise.game().opened() - before + 1;
        (count <= MOST_MOVES).then_some((count, more))
    }
}
