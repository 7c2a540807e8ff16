//! A lesson or a drill: a small board that accepts only what can be proved.

mod view;

use std::collections::VecDeque;

use eframe::egui::{Key, Ui};

use crate::app::assistant::{Assistant, Question};
use crate::app::board::{BoardView, Scene};
use crate::app::platform::Task;
use crate::app::platform::sound::Sound;
use crate::app::request::{Purpose, Route};
use crate::app::screen::{KeyPress, Screen, wrap_commands};
use crate::app::shared::Shared;
use crate::app::view::View;
use crate::board::Position;
use crate::course::drill::drill;
use crate::course::exercise::Exercise;
use crate::course::practice::{Practice, Subject};
use crate::course::progress::Evidence;
use crate::game::Action;
use crate::store::Aids;
use crate::text::msg;
use crate::tutor::Explanation;

#[derive(Clone, Copy, Debug)]
pub enum ExerciseCommand {
    Act(Action),
    Ask(Question),
    /// The next lesson, or another drill.
    Continue,
    /// Closes the innermost thing that is open.
    Escape,
}

wrap_commands!(ExerciseCommand: Ask(Question));

/// The exercise after a move, the move, and whether it was right.
type Attempt = (Exercise, Action, Option<bool>);

pub struct ExerciseScreen {
    purpose: Purpose,
    search: Option<Task<Option<Practice>>>,
    /// What the search came up with.
    subject: Option<Subject>,
    exercise: Option<Exercise>,
    attempt: Option<Task<Attempt>>,
    /// What was clicked while a move was being judged.
    queued: VecDeque<Action>,
    /// Only the first answer to a drill counts, and only without help.
    is_scored: bool,
    assistant: Assistant,
}

impl ExerciseScreen {
    pub fn new(purpose: Purpose, shared: &mut Shared) -> Self {
        let (wanted, seed) = (purpose.clone(), shared.platform.seeds.draw());
        let progress = shared.progress.clone();
        let search = shared.platform.workers.spawn(move |handle| {
            let (subject, exercise) = match wanted {
                Purpose::Practice(offered) => {
                    return Practice::next(&progress, &offered, seed, &handle.cancel);
                }
                Purpose::Lesson(topic) => (Subject::Drill(topic), topic.exercise()),
                Purpose::Drill(topic) => {
                    (Subject::Drill(topic), drill(topic, seed, &handle.cancel)?)
                }
                Purpose::Missed(position) => {
                    (Subject::Missed(position.to_string()), Exercise::finding_safety(&position)?)
                }
            };
            Some(Practice { subject, exercise, evidence: Vec::new() })
        });
        Self {
            purpose,
            search: Some(search),
            subject: None,
            exercise: None,
            attempt: None,
            queued: VecDeque::new(),
            is_scored: false,
            assistant: Assistant::new(
                &Position::covered(shared.settings().board),
                &shared.platform,
            ),
        }
    }

    fn is_solved(&self) -> bool {
        self.exercise.as_ref().is_some_and(Exercise::is_solved)
    }

    fn is_refusing(&self) -> bool {
        self.exercise.as_ref().is_some_and(|exercise| exercise.refusal.is_some())
    }

    fn can_assist(&self) -> bool {
        self.exercise.as_ref().is_some_and(|exercise| !exercise.game().status().is_over())
    }

    /// Why the latest move was wrong, or the answer right.
    fn feedback(&self) -> Option<&Explanation> {
        let exercise = self.exercise.as_ref()?;
        exercise.refusal.as_ref().map(|refusal| &refusal.explanation).or(exercise.answer.as_ref())
    }

    fn onward(&self) -> Route {
        let practice_after = |offered: &[Subject]| {
            Purpose::Practice(offered.iter().chain(&self.subject).cloned().collect())
        };
        Route::Exercise(match &self.purpose {
            Purpose::Lesson(topic) => match topic.next() {
                Some(next) => Purpose::Lesson(next),
                None => return Route::Course,
            },
            Purpose::Drill(topic) => Purpose::Drill(*topic),
            Purpose::Practice(offered) => practice_after(offered),
            Purpose::Missed(_) => practice_after(&[]),
        })
    }

    fn score(&mut self, action: Action, right: bool, shared: &mut Shared) {
        let is_solved = self.is_solved();
        let counts = (is_solved || !right) && !std::mem::replace(&mut self.is_scored, true);
        let evidence = match (&self.purpose, &self.subject) {
            (Purpose::Lesson(topic), _) => is_solved.then_some(Evidence::LessonDone(*topic)),
            (_, Some(Subject::Drill(topic))) => {
                counts.then_some(Evidence::Answer { topic: *topic, right })
            }
            (_, Some(Subject::Missed(text))) => is_solved.then(|| Evidence::MadeUp(text.clone())),
            (_, None) => None,
        };
        shared.learn(Vec::from_iter(evidence));
        if !right || is_solved {
            self.assistant.close();
        }
        shared.sound(match action {
            _ if !right => Sound::Unflag,
            _ if is_solved => Sound::Win,
            Action::CycleMark(_) => Sound::Flag,
            _ => Sound::Open,
        });
    }
}

impl Screen for ExerciseScreen {
    type Command = ExerciseCommand;

    fn key(&self, press: KeyPress, _: &Shared) -> Option<ExerciseCommand> {
        Some(match press.plain()? {
            Key::Escape => ExerciseCommand::Escape,
            Key::N => ExerciseCommand::Continue,
            Key::Enter if press.is_for_board && self.is_solved() => ExerciseCommand::Continue,
            _ => Question::for_key(press)?.into(),
        })
    }

    fn action(&self, action: Action) -> Option<ExerciseCommand> {
        let cell = action.cell()?;
        Some(match self.assistant.is_picking() {
            true => Question::Why(cell).into(),
            false => ExerciseCommand::Act(action),
        })
    }

    fn apply(&mut self, command: ExerciseCommand, shared: &mut Shared) {
        let can_assist = self.can_assist();
        match (command, &mut self.exercise) {
            (ExerciseCommand::Continue, _) => shared.go(self.onward()),
            (ExerciseCommand::Escape, _) if self.assistant.is_open() => self.assistant.close(),
            (ExerciseCommand::Escape, Some(exercise)) if exercise.refusal.is_some() => {
                exercise.refusal = None
            }
            (ExerciseCommand::Escape, _) => shared.go(Route::Course),
            (ExerciseCommand::Act(action), _) => self.queued.push_back(action),
            (ExerciseCommand::Ask(question), Some(exercise))
                if can_assist || !question.is_new() =>
            {
                (self.is_scored, exercise.refusal) = (true, None);
                self.assistant.ask(question, exercise.game().focus());
            }
            (ExerciseCommand::Ask(_), _) => {}
        }
    }

    fn update(&mut self, shared: &mut Shared) {
        if let Some(Some(found)) = Task::finish(&mut self.search) {
            (self.subject, self.exercise) = (Some(found.subject), Some(found.exercise));
            shared.learn(found.evidence);
        }
        loop {
            if let Some((exercise, action, Some(right))) = Task::finish(&mut self.attempt) {
                self.exercise = Some(exercise);
                self.score(action, right, shared);
            }
            let Some(exercise) = &self.exercise else { return };
            self.assistant.follow(exercise.game().position());
            let Some(action) = self.queued.pop_front_if(|_| self.attempt.is_none()) else { return };
            let mut exercise = exercise.clone();
            self.attempt = Some(shared.platform.workers.spawn(move |_| {
                let right = exercise.attempt(action);
                (exercise, action, right)
            }));
        }
    }

    fn scene<'a>(&'a self, shared: &'a Shared) -> Option<Scene<'a>> {
        let exercise = self.exercise.as_ref()?;
        let scene = Scene {
            is_live: self.can_assist(),
            left_click_chords: shared.settings().controls.left_click_chords,
            explanation: self.feedback(),
            layout: exercise.refusal.as_ref().and_then(|refusal| refusal.layout.as_ref()),
            ..Scene::of(exercise.game())
        };
        Some(self.assistant.adorn(scene, Aids::default()))
    }

    fn top_bar(&self, ui: &mut Ui, view: &mut View<ExerciseCommand>, _: &BoardView) {
        view.title(ui, msg!("learn"), Route::Course);
        view.mine_counter(ui, self.scene(view.shared));
        view.bar_end(ui, View::swap_toggle);
    }

    fn body(&self, ui: &mut Ui, view: &mut View<ExerciseCommand>, board: &mut BoardView) {
        view.side_panel(ui, |view, ui| view.scrolled(ui, |view, ui| self.panel(ui, view)));
        view.strip_card(ui, |view, ui| self.status(ui, view));
        view.board(ui, board, self.scene(view.shared));
    }
}
