//! A lesson, or a round of drills: a small board that accepts only sound moves. Start at
//! [`PracticeScreen::go_on`]. A *slide* is one page of an example or of feedback.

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
use crate::app::request::{Place, Purpose, Route};
use crate::app::screen::{Screen, wrap_commands};
use crate::app::shared::Shared;
use crate::app::view::View;
use crate::coach::assist::answer::Answer;
use crate::coach::course::Topic;
use crate::coach::course::drill::drill;
use crate::coach::course::exercise::{Exercise, Goal};
use crate::coach::course::lesson::Lesson;
use crate::coach::course::practice::{Practice, Subject};
use crate::coach::course::progress::{Evidence, Progress};
use crate::coach::course::round::{Reply, Round};
use crate::coach::course::slide::{Feedback, Slide};
use crate::coach::session::Now;
use crate::engine::board::Position;
use crate::engine::game::{Action, Controls, Millis};
use crate::store::Aids;
use crate::text::msg;

#[derive(Clone, Copy, Debug)]
pub enum Command {
    Act(Action),
    Ask(Question),
    /// Goes on to whatever is next: a slide of the example, a position, or the course.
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

/// An exercise, and the worked example that comes before it in a lesson.
type Found = (Practice, Vec<Slide>);

/// The exercise after a move, the move, and whether it was right.
type JudgedMove = (Exercise, Action, Option<bool>);

pub struct PracticeScreen {
    purpose: Purpose,
    phase: Phase,
    /// As the round began, so that its answers do not change what it is about.
    progress: Progress,
    round: Round,
    /// What the round has been about so far.
    offered: Vec<Subject>,
    search: Option<Task<Option<Found>>>,
    example: Vec<Slide>,
    /// Of the example or of the feedback, whichever is up.
    slide: usize,
    /// A right answer stays on the board until its reason is asked for.
    shows_reason: bool,
    exercise: Option<Exercise>,
    /// When it was set, and how long it has been on show unsolved.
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
            purpose,
            phase: Phase::Asking,
            progress: shared.progress.clone(),
            round: Round::default(),
            offered: Vec::new(),
            search: None,
            example: Vec::new(),
            slide: 0,
            shows_reason: false,
            exercise: None,
            set_at: shared.now,
            elapsed: Millis(0),
            attempt: None,
            queued: VecDeque::new(),
            assistant: Assistant::new(&blank, &shared.platform),
        };
        screen.find_exercise(shared);
        screen
    }

    fn find_exercise(&mut self, shared: &mut Shared) {
        let purpose = self.purpose.clone();
        let progress = self.progress.clone();
        let offered = self.offered.clone();
        let is_first = self.round.place() == 0;
        let seed = shared.platform.draw_seed();
        let today = shared.today();
        self.exercise = None;
        self.attempt = None;
        self.queued.clear();
        self.shows_reason = false;
        self.assistant.close();
        self.search = Some(shared.platform.workers.spawn(move |handle| {
            let cancel = &handle.cancel;
            let (subject, exercise, example) = match purpose {
                Purpose::Lesson(topic) => {
                    let Lesson { example, exercise } = Lesson::on(topic, seed, cancel)?;
                    (Subject::Drill(topic), exercise, example)
                }
                Purpose::Drill(topic) | Purpose::Timed(topic) => {
                    (Subject::Drill(topic), drill(topic, seed, cancel)?, Vec::new())
                }
                Purpose::Missed(position) if is_first => {
                    let exercise = Exercise::finding_safety(&position)?;
                    (Subject::Missed(position.to_string()), exercise, Vec::new())
                }
                Purpose::Missed(_) | Purpose::Practice => {
                    let practice = Practice::next(&progress, &offered, today, seed, cancel)?;
                    return Some((practice, Vec::new()));
                }
            };
            Some((Practice { subject, exercise, evidence: Vec::new() }, example))
        }));
    }

    fn lesson(&self) -> Option<Topic> {
        if let Purpose::Lesson(topic) = self.purpose { Some(topic) } else { None }
    }

    fn topic(&self) -> Option<Topic> {
        match (&self.purpose, self.subject()) {
            (&(Purpose::Lesson(topic) | Purpose::Drill(topic) | Purpose::Timed(topic)), _) => {
                Some(topic)
            }
            (_, Some(&Subject::Drill(topic))) => Some(topic),
            _ => None,
        }
    }

    fn timed_topic(&self) -> Option<Topic> {
        if let Purpose::Timed(topic) = self.purpose { Some(topic) } else { None }
    }

    fn subject(&self) -> Option<&Subject> {
        self.exercise.as_ref().and(self.offered.last())
    }

    fn is_solved(&self) -> bool {
        self.exercise.as_ref().is_some_and(Exercise::is_solved)
    }

    fn is_refusing(&self) -> bool {
        self.exercise.as_ref().is_some_and(|exercise| exercise.refusal.is_some())
    }

    /// Whether the board is waiting for a move.
    fn is_live(&self) -> bool {
        self.phase == Phase::Asking && self.exercise.is_some() && !self.is_solved()
    }

    /// Whether the example has come to a conclusion that can be played on its own board.
    fn invites_move(&self) -> bool {
        let board =
            self.exercise.as_ref().filter(|it| !it.is_solved()).map(|it| it.game().position());
        let is_last = self.phase == Phase::Example && self.slide + 1 == self.example.len();
        is_last && self.example.last().map(|slide| &slide.position) == board
    }

    /// A lesson tells the player to click a number, so there that always chords.
    fn controls(&self, shared: &Shared) -> Controls {
        let own = shared.settings().controls;
        Controls { left_click_chords: own.left_click_chords || self.lesson().is_some(), ..own }
    }

    /// Why the latest move was wrong, or the answer right.
    fn feedback(&self) -> Option<&Feedback> {
        let exercise = self.exercise.as_ref()?;
        exercise.refusal.as_ref().or(exercise.answer.as_ref())
    }

    fn slides(&self) -> &[Slide] {
        match self.phase {
            Phase::Example => &self.example,
            Phase::Asking if self.is_solved() && !self.shows_reason => &[],
            Phase::Asking => self.feedback().map_or(&[], |feedback| &feedback.slides),
            Phase::RoundOver => &[],
        }
    }

    fn go_on(&mut self, shared: &mut Shared) {
        match (self.phase, self.lesson()) {
            (Phase::Example, _) if self.slide + 1 < self.example.len() => self.slide += 1,
            (Phase::Example, _) => {
                self.phase = Phase::Asking;
                self.slide = 0;
            }
            (Phase::Asking, Some(topic)) if self.is_solved() && topic.has_drills() => {
                *self = Self::new(Purpose::Drill(topic), shared);
            }
            (Phase::Asking, Some(_)) if !self.is_solved() => {}
            (Phase::Asking, Some(_)) | (Phase::RoundOver, _) => shared.go(Route::Learn),
            (Phase::Asking, None) if self.search.is_some() => {}
            (Phase::Asking, None) => {
                let subject = self.subject().cloned();
                let evidence =
                    self.round.go_on(subject.as_ref(), self.timed_topic(), shared.today());
                shared.learn(evidence);
                if !self.round.is_over() {
                    return self.find_exercise(shared);
                }
                self.phase = Phase::RoundOver;
                self.exercise = None;
                self.attempt = None;
                if self.round.is_passed() {
                    shared.sound(Sound::Win);
                }
            }
        }
    }

    fn score(&mut self, action: Action, right: bool, shared: &mut Shared) {
        let is_solved = self.is_solved();
        let reply = match (right, is_solved) {
            (false, _) => Reply::Wrong,
            (true, false) => Reply::Partial,
            (true, true) => Reply::Solved(self.elapsed),
        };
        let today = shared.today();
        let evidence = match (self.lesson(), self.offered.last()) {
            (Some(topic), _) if is_solved => {
                vec![Evidence::LessonDone(topic), Evidence::Practised(topic, today)]
            }
            (None, Some(subject)) => self.round.answer(reply, subject, today),
            _ => Vec::new(),
        };
        shared.learn(evidence);
        if !right || is_solved {
            self.assistant.close();
        }
        shared.sound(match action {
            _ if !right => Sound::Wrong,
            _ if is_solved => Sound::Right,
            Action::CycleMark(_) => Sound::Flag,
            _ => Sound::Open,
        });
    }
}

impl Screen for PracticeScreen {
    type Command = Command;

    fn place(&self) -> Option<Place> {
        Some(Place::Learn)
    }

    fn key(&self, press: KeyPress, _: &Shared) -> Option<Command> {
        Some(match (press.plain()?, press.shortcut()) {
            (Key::Escape, _) if self.assistant.is_open() || self.is_refusing() => Command::Escape,
            (_, Some(Shortcut::Next)) => Command::Continue,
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
        let is_live = self.is_live();
        let invites_move = self.invites_move();
        let slides = self.slides().len();
        match (command, &mut self.exercise) {
            (Command::Continue, _) => self.go_on(shared),
            (Command::TurnTo(slide), _) => self.slide = slide,
            (Command::Ask(Question::Turn(turn)), _) if slides > 0 => {
                self.slide = turn.applied(self.slide, slides);
            }
            (Command::ShowExample, _) => {
                self.phase = Phase::Example;
                self.slide = 0;
                self.assistant.close();
            }
            (Command::ShowReason, _) => self.shows_reason = true,
            (Command::AnotherRound, _) => {
                let is_drill = matches!(self.purpose, Purpose::Drill(_) | Purpose::Timed(_));
                let purpose = if is_drill { self.purpose.clone() } else { Purpose::Practice };
                *self = Self::new(purpose, shared);
            }
            (Command::Escape, _) if self.assistant.is_open() => self.assistant.close(),
            (Command::Escape, Some(exercise)) => exercise.refusal = None,
            (Command::Act(action), _) if is_live || invites_move => self.queued.push_back(action),
            (Command::Ask(question), Some(exercise)) if is_live => {
                if question.is_new() {
                    self.round.note_help();
                }
                exercise.refusal = None;
                let focus = exercise.game().focus();
                match (question, &exercise.goal) {
                    (Question::Hint, Goal::OneMove) => {
                        self.assistant.hint(Answer::hint_at_any_move, focus)
                    }
                    _ => self.assistant.ask(question, focus, Aids::default()),
                }
            }
            (Command::Act(_) | Command::Ask(_) | Command::Escape, _) => {}
        }
    }

    fn update(&mut self, shared: &mut Shared) {
        if let Some(Some((found, example))) = Task::finish(&mut self.search) {
            self.phase = if example.is_empty() { Phase::Asking } else { Phase::Example };
            self.exercise = Some(found.exercise);
            self.example = example;
            self.offered.push(found.subject);
            self.set_at = shared.now;
            shared.learn(found.evidence);
        }
        if self.is_live() {
            self.elapsed = Millis((shared.now - self.set_at).as_millis() as u32);
        }
        loop {
            match Task::finish(&mut self.attempt) {
                Some((exercise, action, Some(right))) => {
                    self.exercise = Some(exercise);
                    self.phase = Phase::Asking;
                    self.slide = 0;
                    self.score(action, right, shared);
                }
                // It is no move, but a sprint takes note of it.
                Some((exercise, Action::Aside(_), None)) => self.exercise = Some(exercise),
                _ => {}
            }
            let Some(exercise) = &self.exercise else { return };
            self.assistant.follow(exercise.game().position());
            let Some(action) = self.queued.pop_front_if(|_| self.attempt.is_none()) else { return };
            let mut exercise = exercise.clone();
            exercise.controls = self.controls(shared);
            self.attempt = Some(shared.platform.workers.spawn(move |_| {
                let right = exercise.attempt(action);
                (exercise, action, right)
            }));
        }
    }

    fn next_wake(&self) -> Option<Now> {
        let next_second = Duration::from_secs(u64::from(self.elapsed.0) / 1000 + 1);
        (self.timed_topic().is_some() && self.is_live()).then_some(self.set_at + next_second)
    }

    fn scene<'a>(&'a self, shared: &'a Shared) -> Option<Scene<'a>> {
        let exercise = self.exercise.as_ref()?;
        let game = exercise.game();
        let slide = self.slides().get(self.slide);
        let board = match slide {
            Some(slide) if slide.position != *game.position() => Scene::plain(&slide.position),
            _ => Scene::of(game),
        };
        let is_asking = self.phase == Phase::Asking;
        // A guess is not opened, so a right one is ringed.
        let is_choice = matches!(exercise.goal, Goal::BestGuess(_));
        let is_ringed = is_asking && is_choice && exercise.is_solved() && slide.is_none();
        let scene = Scene {
            is_live: self.is_live() || self.invites_move(),
            left_click_chords: self.controls(shared).left_click_chords,
            largest_side: 72.0,
            wrong: exercise.wrong().filter(|_| is_asking),
            best_guess: exercise.tried.filter(|_| is_ringed),
            explanation: slide.map(|slide| &slide.explanation).or(exercise.marks()),
            layout: slide.and_then(|slide| slide.layout.as_ref()),
            ..board
        };
        Some(self.assistant.adorn(scene, Aids::default(), shared.settings().details))
    }

    fn top_bar(&self, ui: &mut Ui, view: &mut View<Command>) {
        let missed = self.subject().map_or(msg!("practise"), |_| msg!("missed-title"));
        view.back_and_title(ui, self.topic().map_or(missed, Topic::title));
    }

    fn body(&self, ui: &mut Ui, view: &mut View<Command>, board: &mut BoardView) {
        match self.phase {
            Phase::RoundOver => self.summary(ui, view),
            Phase::Example | Phase::Asking => self.column(ui, view, board),
        }
    }
}
