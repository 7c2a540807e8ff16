//! Any round of questions: a lesson, drills, puzzles or key moments, on a board that accepts only
//! proved moves. Start at [`PracticeScreen::go_on`]. A *slide* is one page of an example or of
//! feedback.

mod card;
mod column;
mod gallery;
mod summary;

use std::collections::VecDeque;
use std::time::Duration;

use eframe::egui::{Key, Ui};

use crate::app::assistant::{Assistant, Question};
use crate::app::board::{BoardView, Scene};
use crate::app::keys::{KeyPress, Shortcut};
use crate::app::platform::Task;
use crate::app::platform::sound::Sound;
use crate::app::request::{Place, Route};
use crate::app::screen::{Screen, wrap_commands};
use crate::app::shared::Shared;
use crate::app::view::View;
use crate::coach::assist::answer::Answer;
use crate::coach::course::Topic;
use crate::coach::course::exercise::{Exercise, Goal};
use crate::coach::course::slide::{Feedback, Slide};
use crate::coach::practice::{Moment, Problem, Purpose, Reply, Round, Subject};
use crate::coach::profile::Event;
use crate::coach::session::Now;
use crate::engine::board::{Position, Tile};
use crate::engine::game::{Action, Controls, Millis};
use crate::files::formats::link;
use crate::store::Aids;
use crate::text::msg;

/// In a rush, a right answer stays on show for so long.
const GLANCE: Duration = Duration::from_millis(350);

#[derive(Clone, Copy, Debug)]
pub enum Command {
    Act(Action),
    Ask(Question),
    /// Goes on to whatever is next: a slide of the example, a problem, or the screen before.
    Continue,
    TurnTo(usize),
    ShowExample,
    /// Shows why the answer was right.
    ShowReason,
    AnotherRound,
    /// Closes the innermost thing that is open.
    Escape,
}

wrap_commands!(Command: Ask(Question));

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Phase {
    Example,
    Asking,
    RoundOver,
}

/// The exercise after a move, the move, and whether it was right.
type JudgedMove = (Exercise, Action, Option<bool>);

pub struct PracticeScreen {
    round: Round,
    phase: Phase,
    search: Option<Task<(Option<Problem>, Vec<Event>)>>,
    problem: Option<Problem>,
    /// Of the example or of the feedback, whichever is up.
    slide: usize,
    /// A right answer stays on the board until its reason is asked for.
    shows_reason: bool,
    /// When the problem was set, and how long it has been on show unsolved.
    set_at: Now,
    elapsed: Millis,
    attempt: Option<Task<JudgedMove>>,
    /// What was clicked while a move was being judged.
    queued: VecDeque<Action>,
    assistant: Assistant,
}

impl PracticeScreen {
    pub fn new(purpose: Purpose, shared: &mut Shared) -> Self {
        let blank = Position::covered(shared.settings().board);
        let mut screen = Self {
            round: Round::new(
                purpose,
                &shared.profile,
                shared.journey.likely_rating(),
                shared.day(),
            ),
            phase: Phase::Asking,
            search: None,
            problem: None,
            slide: 0,
            shows_reason: false,
            set_at: shared.now,
            elapsed: Millis(0),
            attempt: None,
            queued: VecDeque::new(),
            assistant: Assistant::new(&blank, &shared.platform),
        };
        screen.find_problem(shared);
        screen
    }

    fn put_problem_away(&mut self) {
        self.problem = None;
        self.attempt = None;
        self.queued.clear();
        self.shows_reason = false;
        self.slide = 0;
        self.elapsed = Millis(0);
        self.assistant.close();
    }

    fn find_problem(&mut self, shared: &mut Shared) {
        self.put_problem_away();
        let seed = shared.platform.draw_seed();
        let search =
            self.round.search(&shared.profile, shared.clock(), shared.platform.effort, seed);
        self.search = Some(shared.platform.workers.spawn(move |handle| search.run(&handle.cancel)));
    }

    fn finish(&mut self, shared: &mut Shared) {
        self.put_problem_away();
        self.phase = Phase::RoundOver;
        match self.round.purpose {
            Purpose::Moments(_) => shared.go(Route::Back),
            Purpose::Linked(_) if self.round.length() == Some(0) => {
                shared.go(Route::Back);
                shared.notices.warn(msg!("link-failed", cause = msg!("link-no-puzzle")));
            }
            // It has more of them.
            Purpose::Linked(_) => shared.go(Route::Today),
            _ if self.is_a_success() => shared.sound(Sound::Win),
            _ => {}
        }
    }

    fn is_a_success(&self) -> bool {
        match self.round.purpose {
            Purpose::Drill(_) | Purpose::Timed(_) | Purpose::Practice => self.round.is_passed(),
            Purpose::Rush => self.round.right() > self.round.before.best_rush,
            _ => true,
        }
    }

    fn lesson(&self) -> Option<Topic> {
        if let Purpose::Lesson(topic) = self.round.purpose { Some(topic) } else { None }
    }

    fn is_rush(&self) -> bool {
        matches!(self.round.purpose, Purpose::Rush)
    }

    fn moment(&self) -> Option<&Moment> {
        let Purpose::Moments(moments) = &self.round.purpose else { return None };
        moments.get(self.round.place())
    }

    /// A drill is named for its topic. A puzzle keeps that back until it is solved.
    fn topic(&self) -> Option<Topic> {
        let problem = self.problem.as_ref()?;
        problem.topic.filter(|_| matches!(problem.subject, Subject::Drill(_)) || self.is_solved())
    }

    fn exercise(&self) -> Option<&Exercise> {
        self.problem.as_ref().map(|problem| &problem.exercise)
    }

    fn example(&self) -> &[Slide] {
        self.problem.as_ref().map_or(&[], |problem| &problem.example)
    }

    fn is_solved(&self) -> bool {
        self.exercise().is_some_and(Exercise::is_solved)
    }

    fn is_refusing(&self) -> bool {
        self.exercise().is_some_and(|exercise| exercise.refusal.is_some())
    }

    /// Whether the board is waiting for a move. A rush gives no second try.
    fn is_live(&self) -> bool {
        let is_closed = self.is_solved() || (self.is_rush() && self.round.is_answered());
        self.phase == Phase::Asking && self.problem.is_some() && !is_closed
    }

    /// Whether the example has come to a conclusion that can be played on its own board.
    fn invites_move(&self) -> bool {
        let board = self.exercise().filter(|it| !it.is_solved()).map(Exercise::position);
        let is_last = self.phase == Phase::Example && self.slide + 1 == self.example().len();
        is_last && self.example().last().map(|slide| &slide.position) == board
    }

    /// A lesson tells the player to click a number, so there that always chords.
    fn controls(&self, shared: &Shared) -> Controls {
        let own = shared.settings().controls;
        Controls { left_click_chords: own.left_click_chords || self.lesson().is_some(), ..own }
    }

    /// Why the latest move was wrong, or the answer right.
    fn feedback(&self) -> Option<&Feedback> {
        let exercise = self.exercise()?;
        exercise.refusal.as_ref().or(exercise.answer.as_ref())
    }

    fn slides(&self) -> &[Slide] {
        match self.phase {
            Phase::Example => self.example(),
            Phase::Asking if self.is_solved() && !self.shows_reason => &[],
            Phase::Asking => self.feedback().map_or(&[], |feedback| &feedback.slides),
            Phase::RoundOver => &[],
        }
    }

    fn go_on(&mut self, shared: &mut Shared) {
        match (self.phase, self.lesson()) {
            (Phase::Example, _) if self.slide + 1 < self.example().len() => self.slide += 1,
            (Phase::Example, _) => {
                self.phase = Phase::Asking;
                self.slide = 0;
            }
            (Phase::Asking, Some(topic)) if self.is_solved() && topic.has_drills() => {
                *self = Self::new(Purpose::Drill(topic), shared);
            }
            (Phase::Asking, Some(_)) if !self.is_solved() => {}
            (Phase::RoundOver, _) if self.place().is_none() => shared.go(Route::Back),
            (Phase::Asking, Some(_)) | (Phase::RoundOver, _) => shared.go(Route::Learn),
            (Phase::Asking, None) if self.search.is_some() => {}
            (Phase::Asking, None) => {
                let events = self.round.go_on(self.elapsed, shared.clock());
                shared.learn(events);
                if self.round.is_over() { self.finish(shared) } else { self.find_problem(shared) }
            }
        }
    }

    fn reply(&mut self, reply: Reply, shared: &mut Shared) {
        let events = self.round.answer(reply, self.elapsed, shared.clock());
        shared.learn(events);
    }

    fn score(&mut self, action: Action, right: bool, shared: &mut Shared) {
        let is_solved = self.is_solved();
        if !right || is_solved {
            self.reply(if right { Reply::Solved } else { Reply::Wrong }, shared);
            self.assistant.close();
        }
        shared.sound(match action {
            _ if !right => Sound::Wrong,
            _ if is_solved => Sound::Right,
            Action::CycleMark(_) => Sound::Flag,
            _ => Sound::Open,
        });
    }

    fn ask(&mut self, question: Question, shared: &mut Shared) {
        if question.is_new() {
            self.reply(Reply::Passed, shared);
        }
        let Some(Problem { exercise, .. }) = &mut self.problem else { return };
        exercise.refusal = None;
        let focus = exercise.game().focus();
        match (question, &exercise.goal) {
            (Question::Hint, Goal::OneMove) => self.assistant.hint(Answer::hint_at_any_move, focus),
            (Question::Hint, goal @ (Goal::Mine | Goal::SafeCells { .. })) => {
                let ladder =
                    if let Goal::Mine = goal { Answer::hint_at_any_move } else { Answer::hint };
                self.assistant.hint(
                    move |position, focus, cancel| ladder(position, focus, cancel).past_whether(),
                    focus,
                );
            }
            (Question::Hint, Goal::Cheapest(pick)) => {
                let answer = Answer::cheapest(&pick.prices);
                self.assistant.hint(|_, _, _| answer, focus);
            }
            _ => self.assistant.ask(question, focus, Aids::default()),
        }
    }

    fn take_problem(&mut self, shared: &mut Shared) {
        let Some((problem, events)) = Task::finish(&mut self.search) else { return };
        shared.learn(events);
        self.round.offer(problem.as_ref().map(|it| it.subject.clone()));
        self.problem = problem;
        self.phase = if self.example().is_empty() { Phase::Asking } else { Phase::Example };
        self.set_at = shared.now;
        if self.problem.is_none() {
            self.finish(shared);
        }
    }

    /// When a rush leaves a puzzle that has been solved.
    fn rush_goes_on(&self) -> Option<Now> {
        let solved_at = self.set_at + Duration::from_millis(self.elapsed.0.into());
        (self.is_rush() && self.is_solved()).then_some(solved_at + GLANCE)
    }

    fn judge_moves(&mut self, shared: &mut Shared) {
        loop {
            if let Some((exercise, action, right)) = Task::finish(&mut self.attempt)
                && let Some(problem) = &mut self.problem
                // A click aside is no move, but a sprint takes note of it.
                && (right.is_some() || matches!(action, Action::Aside(_)))
            {
                problem.exercise = exercise;
                if let Some(right) = right {
                    self.phase = Phase::Asking;
                    self.slide = 0;
                    self.score(action, right, shared);
                }
            }
            let Some(Problem { exercise, .. }) = &self.problem else { return };
            self.assistant.follow(exercise.position());
            let can_move = self.attempt.is_none() && (self.is_live() || self.invites_move());
            let Some(action) = self.queued.pop_front_if(|_| can_move) else { return };
            let mut exercise = exercise.clone();
            exercise.controls = self.controls(shared);
            self.attempt = Some(shared.platform.workers.spawn(move |handle| {
                let right = exercise.attempt(action, &handle.cancel);
                (exercise, action, right)
            }));
        }
    }
}

impl Screen for PracticeScreen {
    type Command = Command;

    fn place(&self) -> Option<Place> {
        use Purpose::{Drill, Lesson, Placement, Timed};
        matches!(self.round.purpose, Lesson(_) | Drill(_) | Timed(_) | Placement)
            .then_some(Place::Learn)
    }

    fn key(&self, press: KeyPress, _: &Shared) -> Option<Command> {
        let is_open = self.assistant.is_open() || (self.is_refusing() && self.is_live());
        Some(match (press.plain()?, press.shortcut()) {
            (Key::Escape, _) if is_open => Command::Escape,
            (_, Some(Shortcut::Next)) => Command::Continue,
            (_, Some(Shortcut::Open))
                if press.is_for_board && !self.is_live() && !self.invites_move() =>
            {
                Command::Continue
            }
            (Key::Enter, _) if press.is_for_board && !self.is_live() => Command::Continue,
            _ => Question::for_key(press)?.into(),
        })
    }

    fn action(&self, action: Action) -> Option<Command> {
        Some(match self.assistant.is_picking() {
            true => Question::Why(action.cell()?).into(),
            false => Command::Act(action),
        })
    }

    fn apply(&mut self, command: Command, shared: &mut Shared) {
        let slides = self.slides().len();
        match command {
            Command::Continue => self.go_on(shared),
            Command::TurnTo(slide) => self.slide = slide,
            Command::Ask(Question::Turn(turn)) if slides > 0 => {
                self.slide = turn.applied(self.slide, slides);
            }
            Command::ShowExample => {
                self.phase = Phase::Example;
                self.slide = 0;
                self.assistant.close();
            }
            Command::ShowReason => self.shows_reason = true,
            Command::AnotherRound => *self = Self::new(self.round.purpose.clone(), shared),
            Command::Escape if self.assistant.is_open() => self.assistant.close(),
            Command::Escape => self.problem.iter_mut().for_each(|it| it.exercise.refusal = None),
            Command::Act(action) if self.is_live() || self.invites_move() => {
                self.queued.push_back(action)
            }
            Command::Ask(question) if self.is_live() && !self.is_rush() => {
                self.ask(question, shared)
            }
            Command::Act(_) | Command::Ask(_) => {}
        }
    }

    fn update(&mut self, shared: &mut Shared) {
        if self.rush_goes_on().is_some_and(|due| due <= shared.now) {
            self.go_on(shared);
        }
        self.take_problem(shared);
        if self.is_live() {
            self.elapsed = Millis((shared.now - self.set_at).as_millis() as u32);
            if self.round.time_left(self.elapsed) == Some(Millis(0)) {
                self.finish(shared);
            }
        }
        self.judge_moves(shared);
    }

    fn next_wake(&self) -> Option<Now> {
        let to_next_second = match (self.round.time_left(self.elapsed), &self.round.purpose) {
            _ if !self.is_live() => return self.rush_goes_on(),
            (Some(left), _) => left.0 % 1000 + 1,
            (None, Purpose::Timed(_)) => 1000 - self.elapsed.0 % 1000,
            (None, _) => return None,
        };
        Some(self.set_at + Duration::from_millis((self.elapsed.0 + to_next_second).into()))
    }

    fn scene<'a>(&'a self, shared: &'a Shared) -> Option<Scene<'a>> {
        let exercise = self.exercise()?;
        let position = exercise.position();
        let slide = self.slides().get(self.slide);
        let board = match slide {
            Some(slide) if slide.position != *position => Scene::plain(&slide.position),
            _ => Scene { game: Some(exercise.game()), ..Scene::plain(position) },
        };
        let is_asking = self.phase == Phase::Asking;
        let is_answer = is_asking && exercise.is_solved() && slide.is_none();
        // A guess is not opened, so a right one is ringed.
        let is_guess = |&cell: &_| is_answer && position.tile(cell) == Tile::Covered;
        let scene = Scene {
            is_live: self.is_live() || self.invites_move(),
            left_click_chords: self.controls(shared).left_click_chords,
            largest_side: 72.0,
            may_turn: self.moment().is_some(),
            wrong: exercise.wrong().filter(|_| is_asking),
            area: exercise.area().filter(|_| self.is_live()),
            best_guess: exercise.tried.filter(is_guess),
            next_move: self.moment().filter(|_| is_answer).map(|moment| moment.played),
            explanation: slide.map(|slide| &slide.explanation).or(exercise.marks()),
            layout: slide.and_then(|slide| slide.layout.as_ref()),
            ..board
        };
        Some(self.assistant.adorn(scene, Aids::default(), shared.settings().details))
    }

    fn puzzle(&self) -> Option<&link::Puzzle> {
        self.problem.as_ref()?.link.as_ref()
    }

    fn top_bar(&self, ui: &mut Ui, view: &mut View<Command>) {
        let topic = self.topic().filter(|_| matches!(self.round.purpose, Purpose::Practice));
        view.back_and_title(ui, topic.map_or(self.round.purpose.title(), Topic::title));
    }

    fn body(&self, ui: &mut Ui, view: &mut View<Command>, board: &mut BoardView) {
        match self.phase {
            Phase::RoundOver => self.summary(ui, view),
            Phase::Example | Phase::Asking => self.column(ui, view, board),
        }
    }
}
