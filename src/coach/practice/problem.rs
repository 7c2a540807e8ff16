//! Finds the next thing to ask.

use super::purpose::Purpose;
use crate::coach::assist::clicks::Aim;
use crate::coach::course::Topic;
use crate::coach::course::drill::drill;
use crate::coach::course::exercise::{Exercise, Goal};
use crate::coach::course::lesson::Lesson;
use crate::coach::course::slide::Slide;
use crate::coach::course::speed::{Pick, Skill};
use crate::coach::profile::{Day, Event, Profile};
use crate::coach::puzzles::{self, Kind, Order, link_to, pose_linked, pose_mistake};
use crate::engine::deal::{Seed, below};
use crate::engine::recording::UnixTime;
use crate::engine::solver::{Cancel, Effort};
use crate::files::formats::link;

/// So that every round of practice has room for the topics that are due.
const MOST_MISTAKES: usize = 3;
/// The rating of a rush's first puzzle, and what each adds.
const RUSH: (u16, u16) = (400, 55);
/// One for each unit of logic.
pub(super) const PLACING: [u16; 4] = [550, 950, 1300, 1750];

#[derive(Clone, Debug, PartialEq)]
pub enum Subject {
    Drill(Topic),
    /// With its rating.
    Puzzle(u16),
    Linked,
    /// With its position as it is stored.
    Mistake(String),
    Moment(usize),
}

#[derive(Clone, Debug)]
pub struct Problem {
    pub subject: Subject,
    pub exercise: Exercise,
    /// What solves it, if that has a name.
    pub topic: Option<Topic>,
    /// The worked example that comes before it in a lesson.
    pub example: Vec<Slide>,
    /// A puzzle as it was set, for someone else to try.
    pub link: Option<link::Puzzle>,
}

/// All that the choice depends on, to be taken to a worker.
pub struct Search {
    pub purpose: Purpose,
    pub profile: Profile,
    /// What the round has been about so far, solved or not.
    pub offered: Vec<Subject>,
    pub first_rating: u16,
    pub time: UnixTime,
    pub day: Day,
    pub effort: Effort,
    pub seed: Seed,
}

impl Problem {
    fn new(subject: Subject, exercise: Exercise, topic: Option<Topic>) -> Self {
        let link =
            link_to(&exercise).filter(|_| matches!(subject, Subject::Puzzle(_) | Subject::Linked));
        Self { subject, exercise, topic, example: Vec::new(), link }
    }
}

impl Search {
    /// `None` if nothing is left to ask. The events strike off mistakes that make no puzzle.
    pub fn run(&self, cancel: &Cancel) -> (Option<Problem>, Vec<Event>) {
        let mut dropped = Vec::new();
        (self.problem(&mut dropped, cancel), dropped)
    }

    fn problem(&self, dropped: &mut Vec<Event>, cancel: &Cancel) -> Option<Problem> {
        let place = self.offered.len();
        match self.purpose {
            Purpose::Lesson(topic) => {
                let Lesson { example, exercise } = Lesson::on(topic, self.seed, cancel)?;
                Some(Problem {
                    example,
                    ..Problem::new(Subject::Drill(topic), exercise, Some(topic))
                })
            }
            Purpose::Drill(topic) | Purpose::Timed(topic) => self.drill(topic, cancel),
            Purpose::Mistakes => self.mistake(dropped, cancel),
            Purpose::Practice => {
                let drills =
                    self.offered.iter().filter(|it| matches!(it, Subject::Drill(_))).count();
                let course = &self.profile.course;
                let due = course.due(self.time).into_iter().cycle().nth(drills);
                let mistake =
                    (place - drills < MOST_MISTAKES).then(|| self.mistake(dropped, cancel));
                mistake.flatten().or_else(|| self.drill(due.unwrap_or(course.weakest()), cancel))
            }
            Purpose::Moments(ref moments) => {
                let moment = moments.get(place)?;
                let mut exercise = Exercise::as_played(&moment.game, Goal::BestMove(self.effort))?;
                if moment.aim == Aim::FewestClicks {
                    let pick = Pick::near(exercise.game(), Some(moment.played), cancel)?;
                    exercise.goal = Goal::Cheapest(Box::new(pick));
                }
                Some(Problem::new(Subject::Moment(place), exercise, None))
            }
            Purpose::Puzzles => {
                let rating = self.profile.rating.next_puzzle(self.first_rating, self.seed.nth(2));
                // Only someone who has met the idea is asked about clicks.
                let asks_clicks =
                    !self.profile.course.is_new_to(Topic::Speed(Skill::CheapestClick))
                        && puzzles::CLICK_RATINGS.contains(&rating)
                        && below(6, &mut self.seed.nth(3).rng()) == 0;
                self.puzzle(
                    Order { rating, kind: asks_clicks.then_some(Kind::Clicks), is_brief: false },
                    cancel,
                )
            }
            Purpose::Linked(ref puzzle) => {
                let (exercise, topic) = pose_linked(puzzle, cancel)?;
                Some(Problem::new(Subject::Linked, exercise, topic))
            }
            Purpose::Rush => {
                let rating = RUSH.0.saturating_add(RUSH.1.saturating_mul(place as u16));
                let mut problem =
                    self.puzzle(Order { rating, kind: None, is_brief: true }, cancel)?;
                // There is no time to read which kind of move is wanted.
                problem.exercise.goal = Goal::OneMove;
                Some(problem)
            }
            Purpose::Placement => {
                let rating = *PLACING.get(place)?;
                self.puzzle(Order { rating, kind: Some(Kind::Safe), is_brief: true }, cancel)
            }
        }
    }

    fn drill(&self, topic: Topic, cancel: &Cancel) -> Option<Problem> {
        Some(Problem::new(Subject::Drill(topic), drill(topic, self.seed, cancel)?, Some(topic)))
    }

    fn puzzle(&self, order: Order, cancel: &Cancel) -> Option<Problem> {
        let puzzle = puzzles::find(order, self.seed, cancel)?;
        Some(Problem::new(Subject::Puzzle(puzzle.rating), puzzle.exercise, Some(puzzle.topic)))
    }

    fn mistake(&self, dropped: &mut Vec<Event>, cancel: &Cancel) -> Option<Problem> {
        for text in self.profile.mistakes.due(self.day.date) {
            let subject = Subject::Mistake(text.into());
            if !self.offered.contains(&subject) {
                match pose_mistake(text, self.seed, cancel) {
                    Some((exercise, topic)) => return Some(Problem::new(subject, exercise, topic)),
                    None if cancel.is_cancelled() => break,
                    None => dropped.push(Event::Dropped(text.into())),
                }
            }
        }
        None
    }
}
