//! The easiest way to an answer, and what makes it hard for a person.
//!
//! The weights are a model, in rating points. No crowd of solvers stands behind them.

use super::puzzle::Kind;
use crate::engine::board::{Cell, Position};
use crate::engine::solver::{Cancel, Field};
use crate::engine::tutor::{Grade, Prover, Step, Technique};

/// Each number in the key step, beyond those that its technique always has.
const HELD_NUMBER: usize = 70;
/// Each cell of it that must be remembered as decided.
const HELD_CELL: usize = 25;
const OTHER_STEP: usize = 130;
const DECOY: usize = 14;
const MOST_DECOYS: usize = 18;
/// More numbers than this cannot be held in mind, and more steps are a chore.
const MOST_NUMBERS: usize = 7;
const MOST_STEPS: usize = 3;
/// A technique that is this much easier than the key step gives a puzzle away.
const EASIER: usize = 250;

/// What a technique takes by itself, and how many numbers it always has.
pub fn base(technique: Technique) -> (usize, usize) {
    match technique {
        Technique::Filled => (300, 1),
        Technique::Satisfied => (330, 1),
        Technique::OneTwoOne => (740, 3),
        Technique::OneOne => (780, 2),
        Technique::OneTwoTwoOne => (820, 4),
        Technique::OneTwo => (850, 2),
        Technique::Reduction => (1030, 2),
        Technique::Hole => (1060, 2),
        Technique::MineCount => (1150, 0),
        Technique::Triangle => (1320, 2),
        Technique::Corner => (1480, 3),
        Technique::Between => (1630, 3),
        Technique::Chain => (1900, 3),
        Technique::Contradiction => (2150, 3),
    }
}

/// The steps to one answer that the flags on show have not made already.
pub struct Idea(Vec<Step>);

impl Idea {
    /// `None` if no answer has a proof that lies in view.
    pub fn easiest(position: &Position, answers: &[Cell], cancel: &Cancel) -> Option<Self> {
        let ideas = answers.iter().filter_map(|&answer| {
            let mut steps = Prover::new(position, cancel).why(answer).ok()??;
            steps.retain(|step| step.is_news(position));
            let is_in_view = |step: &Step| {
                let clues = step.clue_cells();
                let mut around = clues.iter().flat_map(|&it| position.size().neighbours(it));
                around.all(|cell| position.is_seen(cell))
            };
            (!steps.is_empty() && steps.iter().all(is_in_view)).then_some(Self(steps))
        });
        ideas.min_by_key(Self::effort)
    }

    pub fn key(&self) -> &Step {
        self.0.iter().max_by_key(|step| base(step.technique())).unwrap_or(&self.0[0])
    }

    pub fn numbers(&self) -> impl Iterator<Item = Cell> {
        self.0.iter().flat_map(|step| step.clue_cells().to_vec())
    }

    /// Once the player is looking in the right place.
    pub fn effort(&self) -> usize {
        let key = self.key();
        let (technique, usual) = base(key.technique());
        technique
            + HELD_NUMBER * key.clue_cells().len().saturating_sub(usual)
            + HELD_CELL * key.premises().len()
            + OTHER_STEP * (self.0.len() - 1)
    }

    pub fn rating(&self, position: &Position) -> usize {
        let is_open = |cell| is_in_question(position, cell);
        let is_decoy = |&cell: &Cell| {
            position.number(cell).is_some()
                && position.size().neighbours(cell).any(is_open)
                && self.numbers().all(|number| number != cell)
        };
        self.effort() + DECOY * position.size().cells().filter(is_decoy).count().min(MOST_DECOYS)
    }

    /// Whether a person can follow it, with no more than one step that takes thought.
    pub fn is_one_thought(&self) -> bool {
        let hard = self.0.iter().filter(|step| step.technique().grade() > Grade::Easy);
        hard.count() <= 1
            && self.0.len() <= MOST_STEPS
            && self.key().clue_cells().len() <= MOST_NUMBERS
    }

    /// A 1-2 pattern can be made of a 4 and a 2, but that is harder, and its name would be a riddle.
    fn looks_like_its_name(&self, position: &Position) -> bool {
        let key = self.key();
        let numbers: Vec<u8> =
            key.clue_cells().iter().filter_map(|&it| position.number(it)).collect();
        key.technique().grade() != Grade::Medium
            || (numbers.contains(&1) && numbers.iter().all(|&it| it <= 2))
    }

    /// Whether nothing easier can be done, and all that can be proved follows from it.
    pub fn is_the_only_one(&self, position: &Position, cancel: &Cancel) -> bool {
        let (steps, Ok(())) = Prover::new(position, cancel).explain_all() else { return false };
        let is_news = |step: &&Step| step.cells().any(|cell| is_in_question(position, cell));
        let (least, _) = base(self.key().technique());
        let is_easier = |step: &Step| base(step.technique()).0 + EASIER < least;
        let mut field = Field::new(position);
        self.0.iter().for_each(|step| step.teach(&mut field));
        let mut proved = steps.iter().flat_map(Step::cells).filter(|&cell| position.is_seen(cell));
        !steps.iter().find(is_news).is_some_and(is_easier)
            && field.settle().is_ok()
            && proved.all(|cell| !field.is_unknown(field.frame().spot(cell)))
    }
}

fn is_in_question(position: &Position, cell: Cell) -> bool {
    position.is_seen(cell) && position.is_covered(cell) && !position.is_flagged(cell)
}

/// The idea of a position that makes a puzzle of this kind.
pub fn of_puzzle(position: &Position, kind: Kind, cancel: &Cancel) -> Option<Idea> {
    /// At most one in so many of the cells beside a number is an answer.
    const NEEDLE: usize = 4;
    const FEWEST_CHOICES: usize = 6;
    let size = position.size();
    let is_beside_number = |&cell: &Cell| size.neighbours(cell).any(|it| !position.is_covered(it));
    let choices = size.cells().filter(|&it| is_in_question(position, it)).filter(is_beside_number);
    let answers = kind.proved(position);
    if choices.count() < FEWEST_CHOICES.max(NEEDLE * answers.len()) {
        return None;
    }
    Idea::easiest(position, &answers, cancel)
        .filter(|idea| idea.is_one_thought() && idea.looks_like_its_name(position))
        .filter(|idea| idea.is_the_only_one(position, cancel))
}
