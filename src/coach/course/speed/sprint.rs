//! An exercise in which it matters how the cells are opened.

use super::Skill;
use super::plan::{Plan, SimpleProofs};
use crate::coach::course::slide::{Feedback, Slide};
use crate::engine::board::Position;
use crate::engine::game::{Game, Millis, Move};
use crate::engine::solver::Solver;
use crate::engine::tutor::{Cells, Explanation, Script};
use crate::text::{Message, Value, msg};

#[derive(Clone, Debug)]
pub struct Sprint {
    skill: Skill,
    /// As it is set, and as it is set again after a miss.
    start: Game,
    targets: Cells,
    pub(super) best: Plan,
    /// How many mines are proved, and so could be flagged.
    mines: usize,
    clicks: usize,
    /// When reading ahead, the targets that have been pointed out. They stay covered.
    found: Cells,
    /// The last move was a flag, and the left button has since joined the right one.
    is_sliding: bool,
    has_just_flagged: bool,
    /// The marks that the board carries while it is being solved.
    pub marks: Explanation,
}

impl Sprint {
    /// `None` unless the skill is what the position is about. It must have no flags.
    pub fn posed(skill: Skill, game: &Game) -> Option<Self> {
        let position = game.position();
        let layout = game.layout()?;
        let proofs = SimpleProofs::of(position)?;
        let count = proofs.safe.len();
        let mines = proofs.mines.len();
        // An opening would do a part of the work by luck.
        if !(3..=9).contains(&count) || proofs.safe.iter().any(|&cell| layout.is_zero(cell)) {
            return None;
        }
        let mut targets = proofs.safe.clone();
        let mut best = proofs.quickest(position)?;
        let suits = match skill {
            Skill::CheapestClick | Skill::NumbersInARow | Skill::FindingAMove => false,
            Skill::ChordsThatPay => best.clicks() + 2 <= count,
            Skill::FlaggingLess => {
                count <= 6 && best.flags.len() <= 1 && mines >= best.flags.len() + 3
            }
            Skill::ReadingAhead => {
                (4..=7).contains(&count)
                    && Solver::new().analyze(position).ok()?.safe().count() == count
            }
            Skill::OneAndAHalfClick => {
                let mut ways =
                    proofs.numbers.iter().map(|&cell| proofs.by_chords(position, vec![cell]));
                best = ways.find(|way| way.flags.len() == 1 && way.singles.len() + 3 <= count)?;
                targets = targets.without(&std::mem::take(&mut best.singles));
                true
            }
        };
        let mut sprint = suits.then(|| Self {
            skill,
            start: game.clone(),
            targets,
            best,
            mines,
            clicks: 0,
            found: Cells::default(),
            is_sliding: false,
            has_just_flagged: false,
            marks: Script::new(msg!("lesson-idea-title")).finish_open(),
        })?;
        sprint.mark(game);
        Some(sprint)
    }

    fn mark(&mut self, game: &Game) {
        self.marks.safe = match self.skill {
            Skill::ReadingAhead => self.found.clone(),
            _ => self.targets.iter().copied().filter(|&cell| game.is_covered(cell)).collect(),
        };
    }

    pub fn instruction(&self) -> Message {
        let used = self.clicks;
        let most = self.best.clicks();
        match self.skill {
            Skill::OneAndAHalfClick => msg!("sprint-slide"),
            Skill::ReadingAhead => {
                msg!("sprint-find", count = self.targets.len(), found = self.found.len())
            }
            _ => msg!("sprint-within", most, used),
        }
    }

    /// The left button has gone down while the right one is held.
    pub fn note_both_buttons(&mut self) {
        self.is_sliding = self.has_just_flagged;
    }

    /// Takes a move that is proved. The result is `None` until the sprint is won or missed, and a
    /// miss sets the board up again.
    pub fn take(&mut self, play: Move, game: &mut Game) -> Option<Result<Feedback, Feedback>> {
        let was_sliding = std::mem::take(&mut self.is_sliding);
        self.has_just_flagged = matches!(play, Move::Mark(..));
        self.clicks += 1;
        if self.skill == Skill::ReadingAhead && !self.has_just_flagged {
            self.found = self.found.with(&game.targets(play).into_iter().collect());
        } else {
            game.play(play, Millis(0));
        }
        self.mark(game);
        let is_won = match self.skill {
            Skill::ReadingAhead => (self.found.len() == self.targets.len()).then_some(true),
            Skill::OneAndAHalfClick => (!self.has_just_flagged).then_some(was_sliding),
            _ if self.marks.safe.is_empty() => Some(true),
            _ => (self.clicks >= self.best.clicks()).then_some(false),
        }?;
        if is_won {
            return Some(Ok(Feedback { verdict: msg!("exercise-solved"), slides: Vec::new() }));
        }
        *game = self.start.clone();
        self.clicks = 0;
        self.has_just_flagged = false;
        self.mark(game);
        let verdict = match self.skill {
            Skill::OneAndAHalfClick => msg!("sprint-not-a-slide"),
            _ => msg!("sprint-too-many", most = self.best.clicks()),
        };
        Some(Err(Feedback { verdict, slides: vec![self.answer()] }))
    }

    /// The idea on this board, and then its answer.
    pub fn example(&self) -> Vec<Slide> {
        let mut script = Script::new(msg!("lesson-idea-title"));
        let count = self.targets.len();
        let mines = self.mines;
        let lines = match self.skill {
            Skill::OneAndAHalfClick => [msg!("lesson-slide-1"), msg!("lesson-slide-2")],
            Skill::FlaggingLess => [msg!("lesson-less-1", mines, count), msg!("lesson-less-2")],
            Skill::ReadingAhead => [msg!("lesson-ahead-1"), msg!("lesson-ahead-2")],
            _ => [msg!("lesson-pay-1", count), msg!("lesson-pay-2")],
        };
        for line in lines {
            script.say(line);
        }
        let idea = script.finish(self.marks.safe.clone(), Cells::default());
        vec![Slide::new(self.start.position(), idea), self.answer()]
    }

    fn answer(&self) -> Slide {
        let position: &Position = self.start.position();
        let Plan { flags, chords, singles } = &self.best;
        let mut script = Script::new(msg!("sprint-answer-title"));
        if self.skill == Skill::ReadingAhead {
            script.say(msg!("sprint-answer-ahead", count = self.targets.len()));
            let mines = SimpleProofs::of(position).map(|it| it.mines).unwrap_or_default();
            return Slide::new(position, script.finish(self.targets.clone(), mines));
        }
        if !chords.is_empty() {
            let number = |&cell: &_| script.number(cell, position.number(cell).unwrap_or_default());
            let numbers = Value::list(chords.iter().map(number).collect::<Vec<_>>());
            let flags = script.group(flags);
            script.say(match self.skill {
                Skill::OneAndAHalfClick => msg!("sprint-answer-slide", flags, numbers),
                _ => msg!("sprint-answer-chords", flags, numbers),
            });
        }
        if !singles.is_empty() {
            let cells = script.group(singles);
            script.say(msg!("sprint-answer-singles", cells));
        }
        if self.skill != Skill::OneAndAHalfClick {
            script.say(msg!(
                "sprint-answer-sum",
                clicks = self.best.clicks(),
                count = self.targets.len()
            ));
        }
        Slide::new(position, script.finish(self.targets.clone(), flags.clone()))
    }
}
