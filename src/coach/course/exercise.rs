//! A position with a question. It accepts only sound moves, and shows why others are wrong.
//!
//! A drill, a timed pattern, a missed cell and a game's key moment differ only in their [`Goal`].

use super::guessing::Dilemma;
use super::slide::{Feedback, Slide};
use super::speed::Sprint;
use crate::coach::review::verdict::Verdict;
use crate::coach::review::weigh;
use crate::engine::board::{Cell, Layout, Position};
use crate::engine::game::{Action, Aside, Controls, Game, Mark, Millis, Move, Status};
use crate::engine::solver::chance::Merit;
use crate::engine::solver::{Cancel, Effort, Fact, Field, Solver};
use crate::engine::tutor::{Explanation, Prover, Script, witness};
use crate::text::{Message, msg, percent};

#[derive(Clone, Debug)]
pub enum Goal {
    ClearBoard,
    ClearByChords,
    /// Any one safe cell or mine.
    OneMove,
    OneChord,
    SafeCell,
    BestGuess(Box<Dilemma>),
    /// A safe cell or, with none, as good a guess as any. Judging that may take seconds.
    BestMove(Effort, Cancel),
    Sprint(Box<Sprint>),
}

impl Goal {
    pub fn instruction(&self) -> Message {
        match self {
            Self::ClearBoard => msg!("exercise-clear-board"),
            Self::ClearByChords => msg!("exercise-clear-by-chords"),
            Self::OneMove => msg!("exercise-one-move"),
            Self::OneChord => msg!("exercise-one-chord"),
            Self::SafeCell => msg!("exercise-safe-cell"),
            Self::BestGuess(_) => msg!("exercise-best-guess"),
            Self::BestMove(..) => msg!("moment-how"),
            Self::Sprint(sprint) => sprint.instruction(),
        }
    }
}

#[derive(Clone, Debug)]
pub struct Exercise {
    game: Game,
    pub goal: Goal,
    /// The player's own, though no exercise has question marks.
    pub controls: Controls,
    /// Why the latest move was refused.
    pub refusal: Option<Feedback>,
    /// Once solved, the reason for the answer.
    pub answer: Option<Feedback>,
    /// The cell of the latest move that was judged.
    pub tried: Option<Cell>,
}

impl Exercise {
    /// Opens `open`, and flags the mines that single numbers prove if `flag_obvious` is set.
    pub fn new(
        layout: Layout,
        open: impl Iterator<Item = Cell>,
        flag_obvious: bool,
        goal: Goal,
    ) -> Self {
        let mut game = Game::started(layout, open);
        let mut field = Field::new(game.position());
        if flag_obvious && field.settle().is_ok() {
            for spot in field.covered(Fact::Mine) {
                game.play(Move::Mark(field.frame().cell(spot), Mark::Flag), Millis(0));
            }
        }
        Self { game, goal, controls: Controls::default(), refusal: None, answer: None, tried: None }
    }

    pub fn guessing(dilemma: Dilemma) -> Self {
        let position = dilemma.position().clone();
        let layout =
            Layout::new(position.spec(), dilemma.some_mines()).expect("the layout fits the board");
        let open = position.size().cells().filter(|&cell| !position.is_covered(cell));
        let mut exercise = Self::new(layout, open, false, Goal::BestGuess(Box::new(dilemma)));
        for mine in position.flags() {
            exercise.game.play(Move::Mark(mine, Mark::Flag), Millis(0));
        }
        exercise
    }

    /// On a game as it stands, without its flags. `None` before it has its mines.
    pub fn on(game: &Game, flag_obvious: bool, goal: Goal) -> Option<Self> {
        let open = game.spec().size().cells().filter(|&cell| !game.is_covered(cell));
        Some(Self::new(game.layout()?.clone(), open, flag_obvious, goal))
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

    /// What the board is to be marked with while it waits for a move.
    pub fn marks(&self) -> Option<&Explanation> {
        if let Goal::Sprint(sprint) = &self.goal { Some(&sprint.marks) } else { None }
    }

    /// The cell of the move that was refused.
    pub fn wrong(&self) -> Option<Cell> {
        self.tried.filter(|_| self.refusal.is_some())
    }

    /// Whether the move was right. `None` if it was no move at all.
    pub fn attempt(&mut self, action: Action) -> Option<bool> {
        if let (Action::Aside(Aside::TakeBack), Goal::Sprint(sprint)) = (action, &mut self.goal) {
            sprint.note_both_buttons();
        }
        let play =
            Controls { question_marks: false, ..self.controls }.interpret(action, &self.game);
        // Every flag here has been proved, so none is taken off, and none answers a choice.
        let is_choice = matches!(self.goal, Goal::BestGuess(_) | Goal::BestMove(..));
        let is_no_move = matches!(play, Move::Mark(_, mark) if mark == Mark::Clear || is_choice);
        if self.is_solved() || !self.game.would_change(play) || is_no_move {
            return None;
        }
        let is_flag = matches!(play, Move::Mark(..));
        let cell = if is_flag { play.cell() } else { *self.game.targets(play).first()? };
        self.tried = Some(play.cell());
        // A choice is judged and not the luck, so a guess stays covered.
        let choice = match &self.goal {
            Goal::BestGuess(dilemma) => {
                let is_best = dilemma.best().has(cell);
                let verdict =
                    if is_best { msg!("exercise-is-best") } else { msg!("exercise-is-weaker") };
                Some((is_best, Feedback { verdict, slides: dilemma.derive(cell)? }))
            }
            Goal::BestMove(effort, cancel) => {
                let move_made = Verdict::on_opening(self.game.position(), &[cell], cancel);
                let (is_right, verdict) =
                    judge(self.game.position(), cell, move_made, *effort, cancel);
                if move_made == Verdict::Proven {
                    self.game.play(play, Millis(0));
                }
                Some((is_right, Feedback { verdict, slides: Vec::new() }))
            }
            _ => None,
        };
        if let Some((is_right, feedback)) = choice {
            self.refusal = None;
            *(if is_right { &mut self.answer } else { &mut self.refusal }) = Some(feedback);
            return Some(is_right);
        }
        let position = self.game.position().clone();
        let is_proved = Solver::new().analyze(&position).ok()?.chance(cell)? == f64::from(is_flag);
        let wants_chord = matches!(self.goal, Goal::ClearByChords | Goal::OneChord);
        self.refusal = match play {
            _ if !is_proved => Some(refute(&position, cell, is_flag)),
            Move::Open(_) if wants_chord => {
                Some(Feedback { verdict: msg!("exercise-not-a-chord"), slides: Vec::new() })
            }
            _ => None,
        };
        if self.refusal.is_some() {
            return Some(false);
        }
        if let Goal::Sprint(sprint) = &mut self.goal {
            match sprint.take(play, &mut self.game) {
                Some(Ok(answer)) => self.answer = Some(answer),
                Some(Err(refusal)) => self.refusal = Some(refusal),
                None => {}
            }
            return Some(self.refusal.is_none());
        }
        self.game.play(play, Millis(0));
        let verdict = msg!("exercise-solved");
        self.answer = match self.goal {
            Goal::OneChord if !is_flag => Some(Feedback { verdict, slides: Vec::new() }),
            Goal::SafeCell if is_flag => None,
            Goal::OneMove | Goal::SafeCell => {
                Some(Feedback { verdict, slides: proof(&position, cell) })
            }
            _ => None,
        };
        Some(true)
    }
}

/// Whether opening the cell is as good as any move, and the words for that.
fn judge(
    position: &Position,
    cell: Cell,
    verdict: Verdict,
    effort: Effort,
    cancel: &Cancel,
) -> (bool, Message) {
    let risk = match verdict {
        Verdict::Proven => return (true, msg!("marking-safe")),
        Verdict::FiftyFifty => return (true, msg!("marking-fifty-fifty")),
        Verdict::ProvableMine => return (false, msg!("marking-mine")),
        Verdict::NeedlessGuess { risk, .. } => {
            return (false, msg!("marking-needless", risk = percent(risk)));
        }
        Verdict::ForcedGuess { risk, .. } => percent(risk),
        _ => return (false, msg!("marking-too-hard")),
    };
    let table = weigh(position, cell, effort, cancel);
    match table.as_ref().and_then(|table| table.row(cell)).map(|row| (row.merit, row.cost)) {
        Some((Merit::Best | Merit::EquallyGood, _)) => (true, msg!("marking-good-guess", risk)),
        Some((Merit::Worse, Some(cost))) => {
            (false, msg!("marking-weak-guess", risk, points = cost.points()))
        }
        _ => (false, msg!("marking-too-hard")),
    }
}

/// Proves the opposite or, where nothing is proved, shows mines that would make the move wrong.
fn refute(position: &Position, cell: Cell, is_flag: bool) -> Feedback {
    let slides = proof(position, cell);
    if !slides.is_empty() {
        let verdict = if is_flag { msg!("exercise-is-safe") } else { msg!("exercise-is-mine") };
        return Feedback { verdict, slides };
    }
    let layout = witness(position, cell, !is_flag, &Cancel::default());
    let mut script = Script::new(msg!("exercise-example-title"));
    let cell = script.cell(cell);
    script.say(match is_flag {
        true => msg!("exercise-example-safe", cell),
        false => msg!("exercise-example-mine", cell),
    });
    let slides = vec![Slide { layout, ..Slide::new(position, script.finish_open()) }];
    Feedback { verdict: msg!("exercise-unproved"), slides }
}

/// Empty if the cell has none.
fn proof(position: &Position, cell: Cell) -> Vec<Slide> {
    let proof = Prover::new(position, &Cancel::default()).why(cell).ok().flatten();
    Slide::of_proof(position, &proof.unwrap_or_default())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::coach::course::Topic;
    use crate::coach::course::drill::drill;
    use crate::coach::course::lesson::tests::lesson;
    use crate::engine::deal::Seed;
    use crate::engine::tutor::Technique;

    #[test]
    fn a_refusal_takes_no_mine_as_known_before_it_is_flagged_or_proved() {
        for technique in Technique::ALL {
            let fresh = lesson(Topic::Technique(technique)).exercise;
            let position = fresh.game().position();
            for cell in Solver::new().analyze(position).unwrap().mines() {
                let mut exercise = fresh.clone();
                exercise.attempt(Action::Open(cell));
                let Some(Feedback { slides, .. }) = exercise.refusal else { continue };
                let mut proved = Vec::from_iter(position.flags());
                for Slide { explanation, .. } in &slides {
                    let mut taken =
                        position.covered_cells().filter(|&it| explanation.takes_as_mine(it));
                    assert!(taken.all(|mine| proved.contains(&mine)), "{technique:?}, {cell}");
                    proved.extend(explanation.mines.iter());
                }
                assert!(proved.contains(&cell), "{technique:?}, {cell}");
            }
        }
        let mut one_one = lesson(Topic::Technique(Technique::OneOne)).exercise;
        assert_eq!(one_one.attempt(Action::Open(Cell::new(1, 4))), Some(false));
        assert!(one_one.refusal.unwrap().slides.len() > 1);
    }

    #[test]
    fn an_answer_is_proved_on_the_board_as_it_was() {
        let topic = Topic::Technique(Technique::OneOne);
        let mut exercise = drill(topic, Seed(0), &Cancel::default()).unwrap();
        let before = exercise.game().position().clone();
        let safe = Solver::new().analyze(&before).unwrap().safe().next().unwrap();
        assert_eq!(exercise.attempt(Action::Open(safe)), Some(true));
        assert_ne!(exercise.game().position(), &before);
        let slides = exercise.answer.unwrap().slides;
        assert!(slides.iter().all(|slide| slide.position == before));
        assert!(slides.last().unwrap().explanation.safe.has(safe));
    }

    #[test]
    fn the_best_move_is_a_safe_cell_or_as_good_as_any_guess() {
        let told = |mines: &str, open: &[u8], x| {
            let open = open.iter().map(|&x| Cell::new(x, 0));
            let goal = Goal::BestMove(Effort::Quick, Cancel::default());
            let mut exercise = Exercise::new(Layout::drawn(mines), open, false, goal);
            let is_right = exercise.attempt(Action::Open(Cell::new(x, 0)))?;
            Some((is_right, exercise.answer.or(exercise.refusal)?.verdict.parts().0))
        };
        assert_eq!(told(".*....*", &[0, 2], 0), None);
        assert_eq!(told(".*....*", &[0, 2], 1), Some((false, "marking-mine")));
        assert_eq!(told(".*....*", &[0, 2], 3), Some((true, "marking-safe")));
        assert_eq!(told(".*....*", &[0, 2], 5), Some((false, "marking-needless")));
        assert_eq!(told(".*....*", &[0], 2), Some((true, "marking-good-guess")));
        assert_eq!(told(".*..*", &[0], 3), Some((false, "marking-weak-guess")));
    }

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
            exercise.refusal.as_ref().unwrap().slides[0].layout.as_ref().unwrap().to_vec(),
            [Cell::new(1, 0), Cell::new(4, 0)]
        );
        assert_eq!(exercise.attempt(Action::CycleMark(Cell::new(5, 0))), Some(false));
        assert_eq!(exercise.game().position().to_string(), "6x1x2\n1F1HHH\n");
        assert_eq!(exercise.attempt(Action::Open(Cell::new(3, 0))), Some(true));
        assert!(exercise.is_solved() && exercise.refusal.is_none());
    }
}
