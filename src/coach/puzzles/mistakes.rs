//! The player's own mistakes, which come back at growing intervals until they are learnt.

use jiff::ToSpan;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::idea::Idea;
use super::puzzle::Kind;
use super::scout::part_around;
use crate::coach::course::Topic;
use crate::coach::course::exercise::{Exercise, Goal};
use crate::coach::course::progress::Progress;
use crate::coach::review::{Review, WinCurve, key_moments};
use crate::engine::board::{Cell, Grid, Layout, Position, Size, Tile};
use crate::engine::deal::{Seed, below};
use crate::engine::game::Game;
use crate::engine::solver::chance::Census;
use crate::engine::solver::{Cancel, Effort, Solver};
use crate::engine::tutor::{Cells, Grade, witness};

/// The days of rest after each right answer in a row. One more, and it is learnt.
const RESTS: [i16; 3] = [1, 4, 14];
const MOST_KEPT: usize = 60;
/// A larger board would take too much room, and its answers would not be instant.
const MOST_CELLS: usize = 1_000;
/// A guess comes back only if a search of every layout can judge it.
const MOST_LAYOUTS: u16 = 300;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(from = "Stored")]
struct Mistake {
    /// As `.mine` text, with no flags.
    position: String,
    rights: usize,
    /// With none, at once.
    due: Option<Date>,
}

#[derive(Deserialize)]
#[serde(untagged)]
enum Stored {
    /// Versions 1 and 2 kept only the position.
    Position(String),
    Mistake {
        position: String,
        rights: usize,
        due: Option<Date>,
    },
}

impl From<Stored> for Mistake {
    fn from(stored: Stored) -> Self {
        match stored {
            Stored::Position(text) => {
                Self { position: text.replace('F', "H"), rights: 0, due: None }
            }
            Stored::Mistake { position, rights, due } => Self { position, rights, due },
        }
    }
}

/// Oldest first.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Mistakes(Vec<Mistake>);

impl Mistakes {
    pub fn count(&self) -> usize {
        self.0.len()
    }

    /// The latest first.
    pub fn due(&self, today: Date) -> impl Iterator<Item = &str> {
        // A date further off than any rest was set by a clock that was wrong.
        let is_due = move |due: Date| {
            due <= today || due > today.saturating_add((RESTS[RESTS.len() - 1] + 1).days())
        };
        self.0.iter().rev().filter(move |it| it.due.is_none_or(is_due)).map(|it| &it.position[..])
    }

    pub fn add(&mut self, position: &str) {
        let mistake = Mistake::from(Stored::Position(position.into()));
        self.remove(&mistake.position);
        self.0.push(mistake);
        self.0.drain(..self.0.len().saturating_sub(MOST_KEPT));
    }

    pub fn merge(&mut self, other: &Self) {
        let is_new = |it: &&Mistake| self.0.iter().all(|own| own.position != it.position);
        let new: Vec<Mistake> = other.0.iter().filter(is_new).cloned().collect();
        self.0.splice(..0, new);
    }

    pub fn remove(&mut self, position: &str) {
        self.0.retain(|it| it.position != position);
    }

    pub fn answer(&mut self, position: &str, is_right: bool, today: Date) {
        for mistake in self.0.iter_mut().filter(|it| it.position == position) {
            let rest = RESTS.get(if is_right { mistake.rights } else { 0 });
            mistake.due = rest.map(|days| today.saturating_add(days.days()));
            mistake.rights = if is_right { mistake.rights.saturating_add(1) } else { 0 };
        }
        self.0.retain(|it| it.rights <= RESTS.len());
    }
}

/// The positions of a game's key moments at which the player went wrong.
pub fn mistakes_in(
    game: &Game,
    review: &Review,
    progress: &Progress,
    cancel: &Cancel,
) -> Vec<String> {
    let unweighed = WinCurve::default();
    let faults = key_moments(game, review, &unweighed).into_iter();
    let faults = faults.filter(|&place| unweighed.is_fault(review, place));
    let mut found = Vec::new();
    // While a safe cell of the last is covered, the next has the same answer.
    let mut unseen = Vec::new();
    for one in faults.map(|place| review.moves[place]) {
        let before = game.rewound(one.index);
        let position = before.position();
        // Someone who knows single numbers has only slipped.
        let is_slip = one.technique.is_some_and(|technique| {
            technique.grade() == Grade::Easy && progress.has_mastered(Topic::Technique(technique))
        });
        if position.size().area() > MOST_CELLS
            || is_slip
            || unseen.iter().any(|&cell| position.is_covered(cell))
        {
            continue;
        }
        unseen = Kind::Safe.proved(position);
        if !unseen.is_empty() || Census::of(position, MOST_LAYOUTS, cancel).is_some() {
            found.push(position.to_string());
        }
    }
    found
}

/// One of the eight ways to turn and mirror a position. The first four keep its shape.
fn turned(position: &Position, way: usize) -> Option<Position> {
    let Size { width, height } = position.size();
    let is_upright = way & 4 != 0;
    let size = if is_upright { Size { width: height, height: width } } else { position.size() };
    let tile = |cell: Cell| {
        let Cell { x, y } = if is_upright { Cell::new(cell.y, cell.x) } else { cell };
        let x = if way & 1 != 0 { width - 1 - x } else { x };
        let y = if way & 2 != 0 { height - 1 - y } else { y };
        position.number(Cell::new(x, y)).map_or(Tile::Covered, Tile::Open)
    };
    Position::from_view(&Grid::from_fn(size, tile), Some(position.total()?), position.cuts()).ok()
}

/// A game that has come to the position, on any mines that fit.
fn game_at(position: &Position, cancel: &Cancel) -> Option<Game> {
    let (safest, _) = Solver::watching(cancel).analyze(position).ok()?.safest()?;
    let mines = witness(position, safest, false, cancel)?;
    let layout = Layout::new(position.spec(), mines.iter().copied()).ok()?;
    let game =
        Game::started(layout, position.size().cells().filter(|&it| !position.is_covered(it)));
    Some(game).filter(|game| !game.status().is_over())
}

/// The mistake as a puzzle, turned, and cut down if its proof allows. `None` if it makes none.
pub fn pose_mistake(text: &str, seed: Seed, cancel: &Cancel) -> Option<(Exercise, Option<Topic>)> {
    let mut rng = seed.rng();
    let position: Position = text.parse().ok()?;
    let way = 1 + below(7, &mut rng);
    let game = game_at(&turned(&position, way)?, cancel)?;
    let idea_of = |exercise: &Exercise| {
        Idea::easiest(exercise.position(), &Kind::Safe.proved(exercise.position()), cancel)
    };
    let Some(idea) = idea_of(&Exercise::on(&game, true, Goal::safe_cells(1))?) else {
        let game = game_at(&turned(&position, way % 4)?, cancel)?;
        return Some((Exercise::on(&game, true, Goal::BestMove(Effort::Normal))?, None));
    };
    // With single numbers, finding the mines is half of what there is to learn.
    let has_flags = idea.key().technique().grade() > Grade::Easy;
    let idea = idea_of(&Exercise::on(&game, has_flags, Goal::safe_cells(1))?)?;
    let unflagged: Cells = game.position().covered_cells().filter(|_| !has_flags).collect();
    let technique = idea.key().technique();
    let numbers: Vec<Cell> = idea.numbers().collect();
    let part = [[4, 3], [4, 3], [6, 5], [9, 9]].into_iter().find_map(|spare| {
        let corners = part_around(&numbers, game.spec().size(), spare, &mut rng)?;
        let part = Exercise::on_part(&game, corners, &unflagged, Goal::safe_cells(1))?;
        (idea_of(&part)?.key().technique() == technique).then_some(part)
    });
    let whole = || {
        Exercise::on(
            &game_at(&turned(&position, way % 4)?, cancel)?,
            has_flags,
            Goal::safe_cells(1),
        )
    };
    Some((part.or_else(whole)?, Some(Topic::Technique(technique))))
}
