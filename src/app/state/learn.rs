//! Lessons and drills.

use std::time::Duration;

use super::{Screen, State};
use crate::app::command::LearnCommand;
use crate::app::sound::Sound;
use crate::app::task::Task;
use crate::course::Topic;
use crate::course::drill::drill;
use crate::course::exercise::Exercise;
use crate::course::progress::Evidence;
use crate::deal::Seed;
use crate::game::Action;

#[derive(Clone, Debug, PartialEq)]
pub enum Purpose {
    Lesson(Topic),
    Drill(Topic),
    /// A drill that "Practise" chose.
    Practice(Topic),
    /// A position, as text, in which the player missed a safe cell.
    Missed(String),
}

pub struct Learn {
    pub purpose: Purpose,
    /// `None` while a drill is being found.
    pub exercise: Option<Exercise>,
    search: Option<Task<Option<Exercise>>>,
    /// Only the first answer to a drill counts, and only without help.
    is_scored: bool,
}

impl Learn {
    pub(super) fn note_help(&mut self) {
        self.is_scored = true;
        self.exercise.iter_mut().for_each(|exercise| exercise.refusal = None);
    }
}

impl State {
    pub fn is_exercise_solved(&self) -> bool {
        matches!(&self.screen, Screen::Learn(learn) if learn.exercise.as_ref().is_some_and(Exercise::is_solved))
    }

    pub(super) fn apply_learn(&mut self, command: LearnCommand) {
        match command {
            LearnCommand::Course => self.go(Screen::Course),
            LearnCommand::Lesson(topic) => {
                self.set_exercise(Purpose::Lesson(topic), topic.exercise())
            }
            LearnCommand::Drill(topic) => self.find_drill(Purpose::Drill(topic), topic),
            LearnCommand::Practise => self.practise(),
            LearnCommand::Continue => {
                let Screen::Learn(learn) = &self.screen else { return };
                self.apply_learn(match learn.purpose {
                    Purpose::Lesson(topic) => {
                        topic.next().map_or(LearnCommand::Course, LearnCommand::Lesson)
                    }
                    Purpose::Drill(topic) => LearnCommand::Drill(topic),
                    Purpose::Practice(_) | Purpose::Missed(_) => LearnCommand::Practise,
                });
            }
        }
    }

    /// The player's own misses come first, and then the weakest topic.
    fn practise(&mut self) {
        let current =
            if let Screen::Learn(learn) = &self.screen { Some(&learn.purpose) } else { None };
        let purposes = self.progress.missed().map(|text| (text, Purpose::Missed(text.clone())));
        let missed =
            purposes.filter(|(_, purpose)| Some(purpose) != current).find_map(|(text, purpose)| {
                Some((purpose, Exercise::finding_safety(&text.parse().ok()?)?))
            });
        match (missed, self.progress.weakest()) {
            (Some((purpose, exercise)), _) => self.set_exercise(purpose, exercise),
            (None, topic) => self.find_drill(Purpose::Practice(topic), topic),
        }
    }

    pub(super) fn set_exercise(&mut self, purpose: Purpose, exercise: Exercise) {
        self.go(Screen::Learn(Box::new(Learn {
            purpose,
            exercise: Some(exercise),
            search: None,
            is_scored: false,
        })));
    }

    fn find_drill(&mut self, purpose: Purpose, topic: Topic) {
        let search = Some(Task::spawn(&self.waker, move |handle| {
            drill(topic, Seed::random(), &handle.cancel)
        }));
        self.go(Screen::Learn(Box::new(Learn {
            purpose,
            exercise: None,
            search,
            is_scored: false,
        })));
        self.tick_learn(Duration::ZERO);
    }

    pub(super) fn tick_learn(&mut self, patience: Duration) {
        if let Screen::Learn(learn) = &mut self.screen
            && let Some(found) = Task::finish(&mut learn.search, patience)
        {
            learn.exercise = found;
        }
    }

    pub(super) fn act_in_exercise(&mut self, action: Action) {
        let Screen::Learn(learn) = &mut self.screen else { return };
        let Some(exercise) = &mut learn.exercise else { return };
        let Some(right) = exercise.attempt(action) else { return };
        let is_solved = exercise.is_solved();
        let counts = (is_solved || !right) && !std::mem::replace(&mut learn.is_scored, true);
        let evidence = match &learn.purpose {
            Purpose::Lesson(topic) => is_solved.then_some(Evidence::LessonDone(*topic)),
            Purpose::Drill(topic) | Purpose::Practice(topic) => {
                counts.then_some(Evidence::Answer { topic: *topic, right })
            }
            Purpose::Missed(text) => is_solved.then(|| Evidence::MadeUp(text.clone())),
        };
        self.learn_from(Vec::from_iter(evidence));
        if !right || is_solved {
            self.assistant.close();
        }
        self.sound(match action {
            _ if !right => Sound::Unflag,
            _ if is_solved => Sound::Win,
            Action::CycleMark(_) => Sound::Flag,
            Action::Open(_) | Action::Chord(_) | Action::Aside(_) => Sound::Open,
        });
    }
}
