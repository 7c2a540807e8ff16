//! A few problems in a row, and what each answer counts for.

use super::problem::{PLACING, Search, Subject};
use super::purpose::Purpose;
use crate::coach::course::progress::Evidence;
use crate::coach::course::unit::Unit;
use crate::coach::profile::{Day, Event, Profile};
use crate::engine::deal::Seed;
use crate::engine::game::Millis;
use crate::engine::recording::UnixTime;
use crate::engine::solver::Effort;

const RUSH_TIME: Millis = Millis(3 * 60 * 1000);

/// When something is done.
#[derive(Clone, Copy, Debug)]
pub struct Clock {
    pub time: UnixTime,
    pub day: Day,
}

#[derive(Clone, Debug)]
pub struct Round {
    pub purpose: Purpose,
    /// As the round began.
    pub before: Profile,
    /// It stands for the player's rating until there is one.
    first_rating: u16,
    /// With none, it goes on until it is lost or left.
    length: Option<usize>,
    offered: Vec<Subject>,
    /// Of the problem in hand.
    place: usize,
    /// Whether each problem so far was solved at the first try and without help.
    marks: Vec<bool>,
    /// How long each took to its first answer.
    times: Vec<Millis>,
}

/// How a problem was first dealt with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reply {
    Solved,
    Wrong,
    /// Help was asked for, or it was skipped.
    Passed,
}

impl Round {
    pub const LENGTH: usize = 5;
    pub const GOAL: usize = 4;
    pub const PUZZLES_A_DAY: usize = 3;
    pub const RUSH_MISSES: usize = 3;

    pub fn new(purpose: Purpose, profile: &Profile, first_rating: u16, day: Day) -> Self {
        let length = match &purpose {
            Purpose::Lesson(_) | Purpose::Linked(_) => Some(1),
            Purpose::Drill(_) | Purpose::Timed(_) | Purpose::Practice => Some(Self::LENGTH),
            Purpose::Mistakes => Some(profile.mistakes.due(day.date).take(Self::LENGTH).count()),
            Purpose::Moments(moments) => Some(moments.len()),
            Purpose::Puzzles => {
                let done = profile.rating.marks_on(day.date).count();
                Self::PUZZLES_A_DAY.checked_sub(done).filter(|&left| left > 0)
            }
            Purpose::Rush => None,
            Purpose::Placement => Some(PLACING.len()),
        };
        Self {
            purpose,
            before: profile.clone(),
            first_rating,
            length,
            offered: Vec::new(),
            place: 0,
            marks: Vec::new(),
            times: Vec::new(),
        }
    }

    pub fn search(&self, profile: &Profile, clock: Clock, effort: Effort, seed: Seed) -> Search {
        // A round's answers must not change what it is about, but puzzles follow the rating.
        let profile = Profile { rating: profile.rating.clone(), ..self.before.clone() };
        let Clock { time, day } = clock;
        let purpose = self.purpose.clone();
        let offered = self.offered.clone();
        Search {
            purpose,
            profile,
            offered,
            first_rating: self.first_rating,
            time,
            day,
            effort,
            seed,
        }
    }

    /// With none, there was nothing more to ask.
    pub fn offer(&mut self, subject: Option<Subject>) {
        self.length = if subject.is_some() { self.length } else { Some(self.place) };
        self.offered.extend(subject);
    }

    pub fn place(&self) -> usize {
        self.place
    }

    pub fn length(&self) -> Option<usize> {
        self.length
    }

    pub fn marks(&self) -> &[bool] {
        &self.marks
    }

    pub fn right(&self) -> usize {
        self.marks.iter().filter(|&&right| right).count()
    }

    pub fn misses(&self) -> usize {
        self.marks.len() - self.right()
    }

    /// Whether the problem in hand has had its first answer.
    pub fn is_answered(&self) -> bool {
        self.place < self.marks.len()
    }

    /// In a rush, once the problem in hand has been on show for so long. The clock stops at an answer.
    pub fn time_left(&self, elapsed: Millis) -> Option<Millis> {
        let running = if self.is_answered() { 0 } else { elapsed.0 };
        let spent = self.times.iter().fold(running, |sum, time| sum.saturating_add(time.0));
        matches!(self.purpose, Purpose::Rush).then(|| Millis(RUSH_TIME.0.saturating_sub(spent)))
    }

    pub fn is_over(&self) -> bool {
        let most_misses = match self.purpose {
            Purpose::Rush => Self::RUSH_MISSES,
            Purpose::Placement => 2,
            _ => usize::MAX,
        };
        self.length.is_some_and(|length| self.place >= length) || self.misses() >= most_misses
    }

    /// Only the first reply to a problem counts. Gives what it shows of the player.
    pub fn answer(&mut self, reply: Reply, elapsed: Millis, clock: Clock) -> Vec<Event> {
        let Clock { time, day } = clock;
        let Some(subject) = self.offered.get(self.place) else { return Vec::new() };
        let right = reply == Reply::Solved;
        if let Purpose::Lesson(topic) = self.purpose {
            let done = [Evidence::LessonDone(topic), Evidence::Practised(topic, time)];
            return done.into_iter().filter(|_| right).map(Event::from).collect();
        }
        if self.is_answered() {
            return Vec::new();
        }
        self.marks.push(right);
        self.times.push(elapsed);
        match (subject, &self.purpose) {
            (&Subject::Drill(topic), _) => {
                let answer = (reply != Reply::Passed).then_some(Evidence::Answer { topic, right });
                // Even a topic that is skipped rests, or it would keep the player from the course.
                answer
                    .into_iter()
                    .chain([Evidence::Practised(topic, time)])
                    .map(Event::from)
                    .collect()
            }
            (&Subject::Puzzle(rating), Purpose::Puzzles) => {
                vec![Event::Puzzle { rating, is_solved: right, first: self.first_rating, day }]
            }
            (Subject::Puzzle(_), Purpose::Rush) => vec![Event::Rush(self.right(), day)],
            (Subject::Mistake(text), _) => {
                vec![Event::Recalled { position: text.clone(), is_right: right, day }]
            }
            (Subject::Puzzle(_) | Subject::Linked | Subject::Moment(_), _) => Vec::new(),
        }
    }

    /// Leaves the problem, which is a miss if it had no answer.
    pub fn go_on(&mut self, elapsed: Millis, clock: Clock) -> Vec<Event> {
        let mut events = self.answer(Reply::Passed, elapsed, clock);
        self.place += 1;
        let closing = match self.purpose {
            Purpose::Timed(topic) => self.pace().map(|pace| Evidence::Timed(topic, pace).into()),
            Purpose::Practice | Purpose::Mistakes => Some(Event::Practised(clock.day)),
            Purpose::Placement => Some(Evidence::StartAt(self.placing()).into()),
            _ => None,
        };
        events.extend(closing.filter(|_| self.is_over()));
        events
    }

    /// Where the course should start, after a placement.
    pub fn placing(&self) -> Unit {
        Unit::ALL[self.right().min(PLACING.len())]
    }

    /// The median time of the right answers. `None` unless the round is won, so haste sets no best.
    pub fn pace(&self) -> Option<Millis> {
        let right = self.times.iter().zip(&self.marks).filter(|(_, right)| **right);
        let mut times: Vec<u32> = right.map(|(time, _)| time.0).collect();
        times.sort_unstable();
        let middle = |index: usize| times.get(index / 2).copied();
        let median = middle(times.len().checked_sub(1)?)?.midpoint(middle(times.len())?);
        self.is_passed().then_some(Millis(median))
    }

    pub fn is_passed(&self) -> bool {
        self.right() >= Self::GOAL
    }
}
