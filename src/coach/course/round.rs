//! A few drills in a row, with a goal.

use super::Topic;
use super::practice::Subject;
use super::progress::Evidence;
use crate::engine::game::Millis;
use crate::engine::recording::UnixTime;

#[derive(Clone, Debug, Default)]
pub struct Round {
    /// Of the position in hand.
    place: usize,
    /// Whether each position so far was solved at the first try and without help.
    marks: Vec<bool>,
    /// How long each right answer took.
    times: Vec<Millis>,
}

/// What a move came to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reply {
    Wrong,
    /// It is right, and more moves are needed.
    Partial,
    Solved(Millis),
}

impl Round {
    pub const LENGTH: usize = 5;
    pub const GOAL: usize = 4;

    pub fn place(&self) -> usize {
        self.place
    }

    pub fn is_over(&self) -> bool {
        self.place >= Self::LENGTH
    }

    pub fn marks(&self) -> &[bool] {
        &self.marks
    }

    /// Only the first mark for a position counts. False if it had one.
    fn mark(&mut self, right: bool) -> bool {
        let is_new = self.place == self.marks.len() && !self.is_over();
        if is_new {
            self.marks.push(right);
        }
        is_new
    }

    /// An answer that is helped counts for neither the round nor the level.
    pub fn note_help(&mut self) {
        self.mark(false);
    }

    /// Scores a move, and gives what it shows of the player.
    pub fn answer(&mut self, reply: Reply, subject: &Subject, today: UnixTime) -> Vec<Evidence> {
        let right = reply != Reply::Wrong;
        let counts = reply != Reply::Partial && self.mark(right);
        if let Reply::Solved(time) = reply
            && counts
        {
            self.times.push(time);
        }
        match (subject, reply) {
            (&Subject::Drill(topic), _) if counts => {
                vec![Evidence::Answer { topic, right }, Evidence::Practised(topic, today)]
            }
            (Subject::Missed(text), Reply::Solved(_)) => vec![Evidence::MadeUp(text.clone())],
            _ => Vec::new(),
        }
    }

    /// Leaves the position, which is a miss if it was not solved. `timed` is the topic of a round
    /// against the clock.
    pub fn go_on(
        &mut self,
        subject: Option<&Subject>,
        timed: Option<Topic>,
        today: UnixTime,
    ) -> Vec<Evidence> {
        self.mark(false);
        self.place += 1;
        let mut evidence = Vec::new();
        // Even a topic that is skipped rests, or it would keep the player from the course.
        if let Some(&Subject::Drill(topic)) = subject {
            evidence.push(Evidence::Practised(topic, today));
        }
        if let (Some(topic), Some(pace), true) = (timed, self.pace(), self.is_over()) {
            evidence.push(Evidence::Timed(topic, pace));
        }
        evidence
    }

    pub fn right(&self) -> usize {
        self.marks.iter().filter(|&&right| right).count()
    }

    /// The median of the times. `None` unless the round is won, so that haste sets no best.
    pub fn pace(&self) -> Option<Millis> {
        let mut times = self.times.clone();
        times.sort_unstable();
        let middle = |index: usize| times.get(index / 2).map(|time| time.0);
        let median = middle(times.len().checked_sub(1)?)?.midpoint(middle(times.len())?);
        self.is_passed().then_some(Millis(median))
    }

    pub fn is_passed(&self) -> bool {
        self.right() >= Self::GOAL
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_first_try_without_help_is_scored() {
        let topic = Topic::all().next().unwrap();
        let mut round = Round::default();
        let drill = Subject::Drill(topic);
        let solved = Reply::Solved(Millis(900));
        let scored = |right| vec![Evidence::Answer { topic, right }, Evidence::Practised(topic, 0)];
        assert_eq!(round.answer(Reply::Partial, &drill, 0), []);
        assert_eq!(round.answer(solved, &drill, 0), scored(true));
        round.go_on(None, None, 0);
        assert_eq!(round.answer(Reply::Wrong, &drill, 0), scored(false));
        assert_eq!(round.answer(solved, &drill, 0), []);
        round.go_on(None, None, 0);
        round.note_help();
        assert_eq!(round.answer(solved, &drill, 0), []);
        assert_eq!(round.marks(), [true, false, false]);
    }
}
