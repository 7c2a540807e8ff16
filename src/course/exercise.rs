//! A small board that accepts only moves which can be proved, and shows why others are wrong.

use crate::board::{Cell, Layout, Position};
use crate::game::{Action, Controls, Game, Mark, Millis, Move, Status};
use crate::solver::{Analysis, Cancel, Fact, Field, Solver};
use crate::text::{Message, msg, percent};
use crate::tutor::{Cells, Explanation, Prover, Script, witness};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    ClearBoard,
    /// Any one safe cell or mine.
    OneMove,
    SafeCell,
    SafestGuess,
}

impl Goal {
    pub fn instruction(self) -> Message {
        match self {
            Self::ClearBoard => msg!("exercise-clear-board"),
            Self::OneMove => msg!("exercise-one-move"),
            Self::SafeCell => msg!("exercise-safe-cell"),
            Self::SafestGuess => msg!("exercise-safest-guess"),
        }
    }
}

/// Why a move was refused.
#[derive(Clone, Debug)]
pub struct Refusal {
    pub explanation: Explanation,
    /// Mines that fit every number, and make the move wrong.
    pub layout: Option<Cells>,
}

#[derive(Clone, Debug)]
pub struct Exercise {
    game: Game,
    pub goal: Goal,
    pub refusal: Option<Refusal>,
    /// Once solved, the reason for the answer.
    pub answer: Option<Explanation>,
}

impl Exercise {
    /// Opens `open`, and flags the mines that single numbers prove if `flag_obvious` is set.
    pub fn new(
        layout: Layout,
        open: impl Iterator<Item = Cell>,
        flag_obvious: bool,
        goal: Goal,
    ) -> Self {
        let mut game = Game::on(layout);
        for cell in open {
            game.play(Move::Open(cell), Millis(0));
        }
        let mut field = Field::new(game.position());
        if flag_obvious && field.settle().is_ok() {
            for spot in field.covered(Fact::Mine) {
                game.play(Move::Mark(field.frame().cell(spot), Mark::Flag), Millis(0));
            }
        }
        Self { game, goal, refusal: None, answer: None }
    }

    /// A larger board makes a poor drill, and its answers would not be instant.
    pub fn suits(position: &Position) -> bool {
        position.size().area() <= 1_000
    }

    /// A drill on a position from a game. `None` unless it suits one and has a safe cell.
    pub fn finding_safety(position: &Position) -> Option<Self> {
        if !Self::suits(position) {
            return None;
        }
        let safe = Solver::new().analyze(position).ok()?.safe().next()?;
        let mines = witness(position, safe, false, &Cancel::default())?;
        let layout = Layout::new(position.spec(), mines.iter().copied()).ok()?;
        let open = position.size().cells().filter(|&cell| !position.is_covered(cell));
        Some(Self::new(layout, open, true, Goal::SafeCell))
            .filter(|new| !new.game.status().is_over())
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn is_solved(&self) -> bool {
        self.answer.is_some() || self.game.status() == Status::Won
    }

    /// Whether the move was right. `None` if it was no move at all.
    pub fn attempt(&mut self, action: Action) -> Option<bool> {
        let play =
            Controls { question_marks: false, ..Controls::default() }.interpret(action, &self.game);
        // Every flag here has been proved, so none is ever taken off.
        if self.is_solved()
            || !self.game.would_change(play)
            || matches!(play, Move::Mark(_, Mark::Clear))
        {
            return None;
        }
        let position = self.game.position().clone();
        let analysis = Solver::new().analyze(&position).ok()?;
        let is_flag = matches!(play, Move::Mark(..));
        let cell = if is_flag { play.cell() } else { *self.game.targets(play).first()? };
        self.refusal = self.refuse(&analysis, cell, is_flag);
        if self.refusal.is_some() {
            return Some(false);
        }
        if self.goal == Goal::SafestGuess && !is_flag {
            // The choice is judged and not the luck, so the cell stays covered.
            let mut script = Script::new(msg!("exercise-lowest-risk-title"));
            let (cell, risk) = (script.cell(cell), percent(analysis.chance(cell)?));
            script.say(msg!("exercise-lowest-risk", cell, risk));
            self.answer = Some(script.finish_open());
            return Some(true);
        }
        self.game.play(play, Millis(0));
        if self.goal == Goal::OneMove || (self.goal == Goal::SafeCell && !is_flag) {
            let unexplained = || Script::new(msg!("exercise-right-title")).finish_open();
            self.answer = Some(reason(&position, cell).unwrap_or_else(unexplained));
        }
        Some(true)
    }

    fn refuse(&self, analysis: &Analysis, cell: Cell, is_flag: bool) -> Option<Refusal> {
        let risk = analysis.chance(cell)?;
        let (_, lowest) = analysis.safest()?;
        let is_guess = self.goal == Goal::SafestGuess && !is_flag;
        if risk == f64::from(is_flag) || (is_guess && risk <= lowest + 1e-9) {
            return None;
        }
        let position = self.game.position();
        let layout = witness(position, cell, !is_flag, &Cancel::default());
        if let Some(mut explanation) = reason(position, cell) {
            explanation.title = if is_flag {
                msg!("exercise-is-safe-title")
            } else {
                msg!("exercise-is-mine-title")
            };
            // The whole layout would give away the rest of a lesson.
            return Some(Refusal {
                explanation,
                layout: layout.filter(|_| self.goal != Goal::ClearBoard),
            });
        }
        let mut script = Script::new(if is_guess {
            msg!("exercise-safer-title")
        } else {
            msg!("exercise-unproved-title")
        });
        let cell = script.cell(cell);
        if is_guess {
            script.say(msg!(
                "exercise-safer",
                cell,
                risk = percent(risk),
                lowest = percent(lowest)
            ));
        }
        script.say(if is_flag {
            msg!("exercise-example-safe", cell)
        } else {
            msg!("exercise-example-mine", cell)
        });
        Some(Refusal { explanation: script.finish_open(), layout })
    }
}

/// The last step of the cell's proof, if it has one.
fn reason(position: &Position, cell: Cell) -> Option<Explanation> {
    Some(Prover::new(position, &Cancel::default()).why(cell).ok()??.last()?.explain())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_lucky_guess_is_refused_with_a_layout_that_refutes_it() {
        let layout = Layout::drawn(".*...*");
        let mut exercise = Exercise::new(
            layout,
            [Cell::new(2, 0), Cell::new(0, 0)].into_iter(),
            true,
            Goal::OneMove,
        );
        assert_eq!(exercise.attempt(Action::Open(Cell::new(4, 0))), Some(false));
        assert_eq!(
            exercise.refusal.as_ref().unwrap().layout.as_ref().unwrap().to_vec(),
            [Cell::new(1, 0), Cell::new(4, 0)]
        );
        assert_eq!(exercise.attempt(Action::CycleMark(Cell::new(5, 0))), Some(false));
        assert_eq!(exercise.game().position().to_string(), "6x1x2\n1F1HHH\n");
        assert_eq!(exercise.attempt(Action::Open(Cell::new(3, 0))), Some(true));
        assert!(exercise.is_solved() && exercise.refusal.is_none());
    }
}
