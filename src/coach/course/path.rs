//! The way through the course, and where on it the player is.

use super::progress::Progress;
use super::topic::Topic;
use super::unit::{Unit, Waypoint};
use crate::coach::session::records::Record;
use crate::engine::recording::UnixTime;
use crate::text::{Message, Value, msg};

/// What the Continue button leads to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Onward {
    Waypoint(Waypoint),
    /// Some topics are due again, and nothing has been practised today.
    WarmUp,
    /// The whole course is done.
    Practice,
}

impl Onward {
    /// What kind of step it is, and its title.
    pub fn describe(self, progress: &Progress, today: UnixTime) -> [Message; 2] {
        match self {
            Self::Waypoint(Waypoint::Lesson(topic)) => [msg!("course-next-lesson"), topic.title()],
            Self::Waypoint(Waypoint::Game(game)) => [msg!("course-next-game"), game.title()],
            Self::WarmUp => {
                let topics =
                    Value::sequence(progress.due(today).into_iter().take(3).map(Topic::title));
                [msg!("course-warm-up"), msg!("course-warm-up-topics", topics)]
            }
            Self::Practice => [msg!("course-complete"), msg!("course-keep-sharp")],
        }
    }
}

/// How far along the path the player is.
#[derive(Clone, Debug, Default)]
pub struct Journey {
    done: Vec<Waypoint>,
    /// The unit that the player has chosen to start at, or been placed in.
    start: Option<Unit>,
}

impl Journey {
    pub fn of(progress: &Progress, records: &[Record]) -> Self {
        let is_done = |waypoint: &Waypoint| match *waypoint {
            Waypoint::Lesson(topic) => progress.skill(topic).lesson_done,
            Waypoint::Game(game) => records.iter().any(|record| game.is_passed_by(record)),
        };
        Self { done: Self::waypoints().filter(is_done).collect(), start: progress.start }
    }

    pub fn waypoints() -> impl Iterator<Item = Waypoint> {
        Unit::ALL.into_iter().flat_map(Unit::waypoints)
    }

    pub fn is_done(&self, waypoint: Waypoint) -> bool {
        self.done.contains(&waypoint)
    }

    /// Whether any lesson is done.
    pub fn has_begun(&self) -> bool {
        self.done.iter().any(|waypoint| matches!(waypoint, Waypoint::Lesson(_)))
    }

    pub fn has_won_on_expert(&self) -> bool {
        self.is_done(Waypoint::Game(Unit::Guessing.checkpoint()))
    }

    pub fn count_done(&self) -> usize {
        self.done.len()
    }

    /// Whether the player has yet to be asked where to start.
    pub fn is_unplaced(&self) -> bool {
        self.start.is_none() && !self.has_begun()
    }

    /// Whether a game has shown that the player has no need of a unit that they have not begun.
    /// A win can go round deep logic and good guessing, so it says nothing of those.
    fn is_outgrown(&self, unit: Unit) -> bool {
        let is_passed = self.is_done(Waypoint::Game(unit.checkpoint()));
        let is_begun = unit.topics().into_iter().any(|it| self.is_done(Waypoint::Lesson(it)));
        unit < Unit::DeepLogic && is_passed && !is_begun
    }

    /// The first thing not done, from where the player starts. Earlier units come at the end.
    pub fn next(&self) -> Option<Waypoint> {
        let start = self.start.unwrap_or(Unit::FirstSteps);
        let (later, earlier): (Vec<Unit>, Vec<Unit>) =
            Unit::ALL.into_iter().partition(|&unit| unit >= start);
        let units = later.into_iter().chain(earlier.into_iter().skip(1));
        let path: Vec<Waypoint> =
            units.filter(|&unit| !self.is_outgrown(unit)).flat_map(Unit::waypoints).collect();
        // Whoever has gone on past a checkpoint is not held up by it.
        let is_passed_over = |place: usize| {
            matches!(path[place], Waypoint::Game(_))
                && path.get(place + 1).is_some_and(|&after| self.is_done(after))
        };
        let left = || (0..path.len()).filter(|&place| !self.is_done(path[place]));
        left().find(|&place| !is_passed_over(place)).or(left().next()).map(|place| path[place])
    }

    pub fn next_unit(&self) -> Option<Unit> {
        Unit::ALL.into_iter().find(|unit| unit.waypoints().any(|it| Some(it) == self.next()))
    }

    /// The puzzle rating that is likely of someone at this point.
    pub fn likely_rating(&self) -> u16 {
        match self.next_unit() {
            Some(Unit::FirstSteps) => 750,
            Some(Unit::Patterns) => 1050,
            Some(Unit::HiddenPatterns) => 1300,
            Some(Unit::DeepLogic | Unit::Speed) => 1500,
            Some(Unit::Guessing) | None => 1800,
        }
    }

    pub fn onward(&self, progress: &Progress, today: UnixTime) -> Onward {
        match self.next() {
            _ if progress.wants_warm_up(today) => Onward::WarmUp,
            Some(waypoint) => Onward::Waypoint(waypoint),
            None => Onward::Practice,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::coach::course::Tactic;
    use crate::coach::course::progress::Evidence;
    use crate::coach::course::unit::Checkpoint;
    use crate::coach::session::Standing;
    use crate::coach::session::records::tests::record;
    use crate::engine::board::BoardSpec;
    use crate::engine::deal::{FirstClick, Mode};
    use crate::engine::game::Measures;
    use crate::engine::tutor::{Grade, Technique};

    fn win(board: BoardSpec, mode: Mode) -> Record {
        Record { board, mode, ..record(true, 5000, Standing::Fair) }
    }

    #[test]
    fn the_units_teach_every_topic_in_order() {
        assert!(Unit::ALL.into_iter().flat_map(Unit::topics).eq(Topic::all()));
    }

    #[test]
    fn continue_leads_through_every_waypoint_in_order_to_an_expert_win() {
        let mut progress = Progress::default();
        let mut records = Vec::new();
        for waypoint in Journey::waypoints() {
            let onward = Journey::of(&progress, &records).onward(&progress, 0);
            assert_eq!(onward, Onward::Waypoint(waypoint));
            match waypoint {
                Waypoint::Lesson(topic) => progress.apply(&Evidence::LessonDone(topic)),
                Waypoint::Game(Checkpoint { board, grade, efficiency }) => {
                    records.push(match grade {
                        _ if efficiency.is_some() => {
                            let win = win(board, Mode::NoGuess(grade));
                            Record { measures: Measures { clicks: 19, ..win.measures }, ..win }
                        }
                        Some(_) => win(board, Mode::NoGuess(grade)),
                        None => win(board, Mode::Plain(FirstClick::Safe)),
                    })
                }
            }
        }
        assert!(records.iter().any(|win| win.board == BoardSpec::EXPERT));
        assert_eq!(Journey::of(&progress, &records).onward(&progress, 0), Onward::Practice);
    }

    #[test]
    fn a_look_at_a_later_lesson_does_not_lose_the_place() {
        let mut progress = Progress::default();
        for topic in [Topic::Numbers, Topic::Guessing(Tactic::DeadCells)] {
            progress.apply(&Evidence::LessonDone(topic));
            let next = Waypoint::Lesson(Topic::Technique(Technique::Filled));
            assert_eq!(Journey::of(&progress, &[]).next(), Some(next));
        }
    }

    #[test]
    fn the_course_starts_where_the_player_says_or_has_shown_that_it_should() {
        let plain = Mode::Plain(FirstClick::Opening);
        let unit = |start: Option<Unit>, board: Option<BoardSpec>| {
            let mut progress = Progress::default();
            start.into_iter().for_each(|unit| progress.apply(&Evidence::StartAt(unit)));
            Journey::of(&progress, &Vec::from_iter(board.map(|it| win(it, plain)))).next_unit()
        };
        assert_eq!(unit(None, None), Some(Unit::FirstSteps));
        assert_eq!(unit(Some(Unit::Speed), None), Some(Unit::Speed));
        assert_eq!(unit(None, Some(BoardSpec::INTERMEDIATE)), Some(Unit::Patterns));
        assert_eq!(unit(Some(Unit::FirstSteps), Some(BoardSpec::EXPERT)), Some(Unit::DeepLogic));
    }

    #[test]
    fn a_checkpoint_that_is_passed_over_waits_until_the_end() {
        let mut progress = Progress::default();
        for topic in Topic::all().take(5) {
            progress.apply(&Evidence::LessonDone(topic));
        }
        assert_eq!(Journey::of(&progress, &[]).next_unit(), Some(Unit::Patterns));
    }

    #[test]
    fn a_checkpoint_takes_a_fair_win_that_is_at_least_as_hard() {
        let passed = |record| Journey::of(&Progress::default(), &[record]).count_done();
        let plain = Mode::Plain(FirstClick::Opening);
        let hard = Mode::NoGuess(Some(Grade::Hard));
        let expert = win(BoardSpec::EXPERT, plain);
        assert_eq!(passed(expert), 5);
        assert_eq!(passed(Record { won: false, ..expert }), 0);
        assert_eq!(passed(Record { standing: Standing::Assisted, ..expert }), 0);
        assert_eq!(passed(win(BoardSpec::EXPERT, hard)), 3);
        assert_eq!(passed(win(BoardSpec::BEGINNER, hard)), 2);
        assert_eq!(passed(win(BoardSpec::INTERMEDIATE, plain)), 1);
        assert_eq!(passed(win("30x30x1".parse().unwrap(), plain)), 0);
    }

    #[test]
    fn the_old_lesson_on_guessing_is_the_first_of_its_unit() {
        let stored =
            r#"{"skills":{"guessing":{"lesson_done":true,"right":3,"wrong":1,"level":0.6}}}"#;
        let progress: Progress = serde_json::from_str(stored).unwrap();
        let skill = progress.skill(Topic::Guessing(Tactic::Layouts));
        assert_eq!((skill.level, skill.unsorted().right, skill.unsorted().wrong), (0.6, 3, 1));
        assert!(Journey::of(&progress, &[]).is_done(Unit::Guessing.waypoints().next().unwrap()));
    }
}
