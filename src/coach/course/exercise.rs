//! A position with a question. It accepts only proved moves, and shows why others are wrong.
//!
//! A drill, a timed pattern, a puzzle and a game's key moment differ only in their [`Goal`].

use super::guessing::Dilemma;
use super::marking::{judge, proof, refute};
use super::slide::{Feedback, Slide};
use super::speed::{Pick, Sprint};
use crate::coach::review::verdict::Verdict;
use crate::engine::board::{BoardSpec, Cell, Cuts, Edge, Grid, Layout, Position, Size, Tile};
use crate::engine::game::{Action, Aside, Controls, Game, Mark, Millis, Move, Status};
use crate::engine::solver::{Cancel, Effort, Fact, Field, Solver};
use crate::engine::tutor::{Cells, Explanation};
use crate::text::{Message, msg};

#[derive(Clone, Debug)]
pub enum Goal {
    ClearBoard,
    ClearByChords,
    /// Any one safe cell or mine.
    OneMove,
    OneChord,
    /// So many cells, of which some are open.
    SafeCells {
        count: usize,
        opened: usize,
    },
    Mine,
    BestGuess(Box<Dilemma>),
    /// A safe cell or, with none, as good a guess as any. Judging that may take seconds.
    BestMove(Effort),
    Sprint(Box<Sprint>),
    Cheapest(Box<Pick>),
}

impl Goal {
    pub fn safe_cells(count: usize) -> Self {
        Self::SafeCells { count, opened: 0 }
    }

    pub fn instruction(&self) -> Message {
        match self {
            Self::ClearBoard => msg!("exercise-clear-board"),
            Self::ClearByChords => msg!("exercise-clear-by-chords"),
            Self::OneMove => msg!("exercise-one-move"),
            Self::OneChord => msg!("exercise-one-chord"),
            Self::SafeCells { count: 1, .. } => msg!("exercise-safe-cell"),
            &Self::SafeCells { count, opened: 0 } => msg!("exercise-safe-cells", count),
            &Self::SafeCells { count, opened } => {
                msg!("exercise-more-cells", count = count.saturating_sub(opened))
            }
            Self::Mine => msg!("exercise-mine"),
            Self::BestGuess(_) => msg!("exercise-best-guess"),
            Self::BestMove(..) => msg!("moment-how"),
            Self::Sprint(sprint) => sprint.instruction(),
            Self::Cheapest(pick) => pick.instruction(),
        }
    }
}

#[derive(Clone, Debug)]
pub struct Exercise {
    /// For a part of a board it has a row beyond each cut, which flags keep from opening.
    game: Game,
    /// What the player sees of such a part.
    part: Option<Position>,
    /// The proofs of the moves so far, where the goal takes several.
    proofs: Vec<Slide>,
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
        let mut exercise = Self::of(Game::started(layout, open), goal);
        if flag_obvious {
            exercise.flag_obvious(&Cells::default());
        }
        exercise
    }

    fn of(game: Game, goal: Goal) -> Self {
        Self {
            game,
            part: None,
            proofs: Vec::new(),
            goal,
            controls: Controls::default(),
            refusal: None,
            answer: None,
            tried: None,
        }
    }

    fn flag_obvious(&mut self, except: &Cells) {
        let mut field = Field::new(self.position());
        if field.settle().is_ok() {
            let mines = field.covered(Fact::Mine).into_iter().map(|spot| field.frame().cell(spot));
            for mine in mines.filter(|&mine| !except.has(mine)) {
                self.play(Move::Mark(mine, Mark::Flag));
            }
        }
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

    /// On a game as its player saw it, without the flags that nothing proved.
    pub fn as_played(game: &Game, goal: Goal) -> Option<Self> {
        let analysis = Solver::new().analyze(game.position()).ok()?;
        let mut exercise = Self::on(game, false, goal)?;
        for flag in game.position().flags().filter(|&flag| analysis.is_mine(flag)) {
            exercise.play(Move::Mark(flag, Mark::Flag));
        }
        Some(exercise)
    }

    /// On the part of a game between two corners, with the mines flagged that single numbers prove
    /// in it. `unflagged` are cells of the game.
    pub fn on_part(game: &Game, corners: [Cell; 2], unflagged: &Cells, goal: Goal) -> Option<Self> {
        let [first, last] = corners;
        let Size { width, height } = game.spec().size();
        let goes_on = [first.y > 0, last.x + 1 < width, last.y + 1 < height, first.x > 0];
        let cuts: Cuts =
            Edge::ALL.into_iter().zip(goes_on).filter(|it| it.1).map(|it| it.0).collect();
        let in_game = |cell| {
            let [x, y] = cuts.coordinates(cell);
            Cell::new((i32::from(first.x) + x) as u8, (i32::from(first.y) + y) as u8)
        };
        let seen = Size { width: last.x - first.x + 1, height: last.y - first.y + 1 };
        let blank = Position::from_view(&Grid::filled(seen, Tile::Covered), None, cuts).ok()?;
        let cells = || blank.size().cells();
        let layout = game.layout()?;
        let mines: Vec<Cell> = cells().filter(|&cell| layout.is_mine(in_game(cell))).collect();
        let spec = BoardSpec::new(blank.spec().width(), blank.spec().height(), mines.len()).ok()?;
        let mut own = Game::on(Layout::new(spec, mines).ok()?);
        let fence =
            cells().filter(|&it| !blank.is_in_view(it)).map(|it| Move::Mark(it, Mark::Flag));
        let open = cells().filter(|&it| !game.is_covered(in_game(it))).map(Move::Open);
        for play in fence.chain(open) {
            own.play(play, Millis(0));
        }
        let unflagged = cells().filter(|&cell| unflagged.has(in_game(cell))).collect();
        let mut exercise =
            Self { part: (!cuts.is_empty()).then_some(blank), ..Self::of(own, goal) };
        exercise.follow_game();
        exercise.flag_obvious(&unflagged);
        (exercise.game.status() == Status::Playing).then_some(exercise)
    }

    /// On a position and its mines, as [`Self::on_part`] leaves them. `None` if they disagree.
    pub fn showing(position: &Position, layout: &Layout, goal: Goal) -> Option<Self> {
        let mut game = Game::on(layout.clone());
        let cells = || position.size().cells();
        let marked = cells().filter(|&it| !position.is_in_view(it) || position.is_flagged(it));
        let open = cells().filter(|&it| !position.is_covered(it)).map(Move::Open);
        for play in marked.map(|it| Move::Mark(it, Mark::Flag)).chain(open) {
            game.play(play, Millis(0));
        }
        let part = Some(position.clone()).filter(|it| !it.cuts().is_empty());
        let mut exercise = Self { part, ..Self::of(game, goal) };
        exercise.follow_game();
        let is_same = exercise.position() == position;
        (is_same && exercise.game.status() == Status::Playing).then_some(exercise)
    }

    pub fn position(&self) -> &Position {
        self.part.as_ref().unwrap_or(self.game.position())
    }

    fn play(&mut self, play: Move) {
        match play {
            // The flags beyond a cut would spoil its count.
            Move::Chord(_) if self.part.is_some() => {
                for cell in play.targets(self.position()) {
                    self.game.play(Move::Open(cell), Millis(0));
                }
            }
            _ => _ = self.game.play(play, Millis(0)),
        }
        self.follow_game();
    }

    fn follow_game(&mut self) {
        let Some(part) = &mut self.part else { return };
        for seen in part.size_in_view().cells() {
            part.set_in_view(seen, self.game.position().tile(part.cuts().to_position(seen)));
        }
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

    /// The part of the board that the question is about, if not all.
    pub fn area(&self) -> Option<[Cell; 2]> {
        if let Goal::Cheapest(pick) = &self.goal { pick.area() } else { None }
    }

    /// The cell of the move that was refused.
    pub fn wrong(&self) -> Option<Cell> {
        // Without a reason to show, the cell was right and only the way to it was not.
        let has_reason =
            |it: &Feedback| !it.slides.is_empty() || matches!(self.goal, Goal::BestMove(_));
        self.tried.filter(|_| self.refusal.as_ref().is_some_and(has_reason))
    }

    /// Whether the move was right. `None` if it was no move at all.
    pub fn attempt(&mut self, action: Action, cancel: &Cancel) -> Option<bool> {
        if let (Action::Aside(Aside::TakeBack), Goal::Sprint(sprint)) = (action, &mut self.goal) {
            sprint.note_both_buttons();
        }
        let controls = Controls { question_marks: false, ..self.controls };
        let play = match controls.interpret(action, &self.game) {
            // Asked for a mine, a player points at one with any button.
            Move::Open(cell) if matches!(self.goal, Goal::Mine) => Move::Mark(cell, Mark::Flag),
            play => play,
        };
        let position = self.position().clone();
        // Every flag here has been proved, so none is taken off.
        let cell = match play {
            Move::Mark(cell, Mark::Flag) if self.game.would_change(play) => cell,
            _ => play.targets(&position).into_iter().find(|&cell| position.is_seen(cell))?,
        };
        let is_choice = matches!(self.goal, Goal::BestGuess(_) | Goal::BestMove(_));
        let is_aside = matches!(&self.goal, Goal::Cheapest(pick) if !pick.covers(play));
        if self.is_solved() || is_aside || (is_choice && matches!(play, Move::Mark(..))) {
            return None;
        }
        // A choice is judged and not the luck, so a guess stays covered.
        let outcome = match &self.goal {
            Goal::BestGuess(dilemma) => {
                let slides = dilemma.derive(cell)?;
                match dilemma.best().has(cell) {
                    true => Ok(Some(Feedback { verdict: msg!("exercise-is-best"), slides })),
                    false => Err(Feedback { verdict: msg!("exercise-is-weaker"), slides }),
                }
            }
            &Goal::BestMove(effort) => self.choose(&position, cell, effort, cancel).map(Some),
            _ => self.prove(&position, play, cell),
        };
        self.tried = Some(play.cell());
        self.refusal = outcome.as_ref().err().cloned();
        self.answer = outcome.unwrap_or_default();
        Some(self.refusal.is_none())
    }

    fn choose(
        &mut self,
        position: &Position,
        cell: Cell,
        effort: Effort,
        cancel: &Cancel,
    ) -> Result<Feedback, Feedback> {
        let made = Verdict::on_opening(position, &[cell], cancel);
        let (is_right, verdict) = judge(position, cell, made, effort, cancel);
        let slides = match made {
            Verdict::Proven => {
                self.play(Move::Open(cell));
                proof(position, cell)
            }
            _ if made.is_mistake() => refute(position, cell, false).slides,
            _ => Vec::new(),
        };
        if is_right { Ok(Feedback { verdict, slides }) } else { Err(Feedback { verdict, slides }) }
    }

    /// Makes a move if it is proved, and gives the answer if that reaches the goal.
    fn prove(
        &mut self,
        position: &Position,
        play: Move,
        cell: Cell,
    ) -> Result<Option<Feedback>, Feedback> {
        let is_flag = matches!(play, Move::Mark(..));
        let chance = Solver::new().analyze(position).ok().and_then(|it| it.chance(cell));
        if chance != Some(f64::from(is_flag)) {
            return Err(refute(position, cell, is_flag));
        }
        match (&mut self.goal, play) {
            (Goal::ClearByChords | Goal::OneChord, Move::Open(_)) => {
                return Err(Feedback { verdict: msg!("exercise-not-a-chord"), slides: Vec::new() });
            }
            (Goal::Cheapest(pick), _) => return pick.take(play, &mut self.game).transpose(),
            (Goal::Sprint(sprint), _) => return sprint.take(play, &mut self.game).transpose(),
            _ => {}
        }
        let before = self.game.opened();
        self.play(play);
        let is_reached = match &mut self.goal {
            Goal::OneChord => !is_flag,
            Goal::OneMove => true,
            Goal::Mine => is_flag,
            Goal::SafeCells { count, opened } => {
                *opened += self.game.opened() - before;
                opened >= count
            }
            _ => return Ok(None),
        };
        if !matches!(self.goal, Goal::OneChord) {
            self.proofs.extend(proof(position, cell));
        }
        let verdict = msg!("exercise-solved");
        Ok(is_reached.then(|| Feedback { verdict, slides: std::mem::take(&mut self.proofs) }))
    }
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
                exercise.attempt(Action::Open(cell), &Cancel::default());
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
        assert_eq!(one_one.attempt(Action::Open(Cell::new(1, 4)), &Cancel::default()), Some(false));
        assert!(one_one.refusal.unwrap().slides.len() > 1);
    }

    #[test]
    fn an_answer_is_proved_on_the_board_as_it_was() {
        let topic = Topic::Technique(Technique::OneOne);
        let mut exercise = drill(topic, Seed(0), &Cancel::default()).unwrap();
        let before = exercise.game().position().clone();
        let safe = Solver::new().analyze(&before).unwrap().safe().next().unwrap();
        assert_eq!(exercise.attempt(Action::Open(safe), &Cancel::default()), Some(true));
        assert_ne!(exercise.game().position(), &before);
        let slides = exercise.answer.unwrap().slides;
        assert!(slides.iter().all(|slide| slide.position == before));
        assert!(slides.last().unwrap().explanation.safe.has(safe));
    }

    #[test]
    fn the_best_move_is_a_safe_cell_or_as_good_as_any_guess() {
        let told = |mines: &str, open: &[u8], x| {
            let open = open.iter().map(|&x| Cell::new(x, 0));
            let goal = Goal::BestMove(Effort::Quick);
            let mut exercise = Exercise::new(Layout::drawn(mines), open, false, goal);
            let is_right = exercise.attempt(Action::Open(Cell::new(x, 0)), &Cancel::default())?;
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
        assert_eq!(
            exercise.attempt(Action::Open(Cell::new(4, 0)), &Cancel::default()),
            Some(false)
        );
        assert_eq!(
            exercise.refusal.as_ref().unwrap().slides[0].layout.as_ref().unwrap().to_vec(),
            [Cell::new(1, 0), Cell::new(4, 0)]
        );
        assert_eq!(
            exercise.attempt(Action::CycleMark(Cell::new(5, 0)), &Cancel::default()),
            Some(false)
        );
        assert_eq!(exercise.game().position().to_string(), "6x1x2\n1F1HHH\n");
        assert_eq!(exercise.attempt(Action::Open(Cell::new(3, 0)), &Cancel::default()), Some(true));
        assert!(exercise.is_solved() && exercise.refusal.is_none());
    }
}
