//! The way through the course: units of lessons, most of which end in a real game.

use super::boards::Board;
use super::exercise::{Exercise, Goal};
use super::progress::Progress;
use super::topic::Topic;
use crate::coach::session::Standing;
use crate::coach::session::records::Record;
use crate::engine::board::{BoardSpec, Position};
use crate::engine::deal::Mode;
use crate::engine::recording::UnixTime;
use crate::engine::tutor::Grade;
use crate::text::{Message, Value, msg};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unit {
    FirstSteps,
    Patterns,
    HiddenPatterns,
    DeepLogic,
    Guessing,
    Speed,
}

/// A game to win without help.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Checkpoint {
    pub board: BoardSpec,
    /// The grade of a no-guess board. With none it is an ordinary board, guesses and all.
    pub grade: Option<Grade>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Milestone {
    Lesson(Topic),
    Game(Checkpoint),
}

impl Unit {
    pub const ALL: [Self; 6] = [
        Self::FirstSteps,
        Self::Patterns,
        Self::HiddenPatterns,
        Self::DeepLogic,
        Self::Guessing,
        Self::Speed,
    ];

    pub fn title(self) -> Message {
        match self {
            Self::FirstSteps => msg!("unit-first-steps"),
            Self::Patterns => msg!("unit-patterns"),
            Self::HiddenPatterns => msg!("unit-hidden-patterns"),
            Self::DeepLogic => msg!("unit-deep-logic"),
            Self::Guessing => msg!("unit-guessing"),
            Self::Speed => msg!("unit-speed"),
        }
    }

    /// A unit of logic teaches the techniques of one grade, and ends in a board that needs them.
    pub fn checkpoint(self) -> Option<Checkpoint> {
        let (board, grade) = match self {
            Self::FirstSteps => (BoardSpec::BEGINNER, Some(Grade::Easy)),
            Self::Patterns => (BoardSpec::BEGINNER, Some(Grade::Medium)),
            Self::HiddenPatterns => (BoardSpec::INTERMEDIATE, Some(Grade::Hard)),
            Self::DeepLogic => (BoardSpec::INTERMEDIATE, Some(Grade::Evil)),
            Self::Guessing => (BoardSpec::EXPERT, None),
            Self::Speed => return None,
        };
        Some(Checkpoint { board, grade })
    }

    pub fn topics(self) -> Vec<Topic> {
        Topic::all().filter(|&topic| Self::teaching(topic) == self).collect()
    }

    fn teaching(topic: Topic) -> Self {
        match topic {
            Topic::Numbers | Topic::Chording => Self::FirstSteps,
            Topic::Technique(technique) => match technique.grade() {
                Grade::Easy => Self::FirstSteps,
                Grade::Medium => Self::Patterns,
                Grade::Hard => Self::HiddenPatterns,
                Grade::Evil => Self::DeepLogic,
            },
            Topic::Guessing(_) => Self::Guessing,
            Topic::Speed(_) => Self::Speed,
        }
    }

    pub fn milestones(self) -> impl Iterator<Item = Milestone> {
        self.topics()
            .into_iter()
            .map(Milestone::Lesson)
            .chain(self.checkpoint().map(Milestone::Game))
    }

    /// A board of one of its lessons.
    pub fn picture(self) -> Position {
        let Board { layout, open } = Board::named(match self {
            Self::FirstSteps => "satisfied-number",
            Self::Patterns => "1-2-2-1",
            Self::HiddenPatterns => "reduction",
            Self::DeepLogic => "corner",
            Self::Guessing => "fifty-fifty",
            Self::Speed => "chording",
        });
        Exercise::new(layout, open.into_iter(), true, Goal::ClearBoard).game().position().clone()
    }
}

impl Checkpoint {
    pub fn all() -> impl DoubleEndedIterator<Item = Self> {
        Unit::ALL.into_iter().filter_map(Unit::checkpoint)
    }

    /// Whether such a board is the very one that it asks for.
    pub fn deals(self, board: BoardSpec, mode: Mode) -> bool {
        let is_own_mode = match self.grade {
            Some(_) => mode == Mode::NoGuess(self.grade),
            None => matches!(mode, Mode::Plain(_)),
        };
        board == self.board && is_own_mode
    }

    /// Whether such a board is at least as large and as hard.
    pub fn accepts(self, board: BoardSpec, mode: Mode) -> bool {
        let rank = |board| BoardSpec::LEVELS.iter().position(|&preset| preset == board);
        let is_as_hard = match (mode, self.grade) {
            (Mode::Plain(_), _) if board == BoardSpec::EXPERT => true,
            (Mode::NoGuess(Some(grade)), Some(wanted)) => grade >= wanted,
            (_, wanted) => wanted == Some(Grade::Easy),
        };
        is_as_hard && rank(board) >= rank(self.board)
    }

    fn is_passed_by(self, record: &Record) -> bool {
        record.won && record.standing == Standing::Fair && self.accepts(record.board, record.mode)
    }

    pub fn title(self) -> Message {
        match self.grade {
            Some(grade) => {
                msg!("checkpoint-graded", board = self.board.title(), grade = grade.name())
            }
            None => msg!("checkpoint-plain", board = self.board.title()),
        }
    }
}

/// What the Continue button leads to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Onward {
    Milestone(Milestone),
    /// Some topics are due again, and nothing has been practised today.
    WarmUp,
    /// The whole course is done.
    Practice,
}

impl Onward {
    /// What kind of step it is, and its title.
    pub fn describe(self, progress: &Progress, today: UnixTime) -> [Message; 2] {
        match self {
            Self::Milestone(Milestone::Lesson(topic)) => {
                [msg!("course-next-lesson"), topic.title()]
            }
            Self::Milestone(Milestone::Game(game)) => [msg!("course-next-game"), game.title()],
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
    done: Vec<Milestone>,
    /// Of the lessons that are done, the one last worked on.
    latest: Option<Topic>,
}

impl Journey {
    pub fn of(progress: &Progress, records: &[Record]) -> Self {
        let is_done = |milestone: &Milestone| match *milestone {
            Milestone::Lesson(topic) => progress.skill(topic).lesson_done,
            Milestone::Game(game) => records.iter().any(|record| game.is_passed_by(record)),
        };
        let studied = Topic::all().filter(|&topic| progress.skill(topic).lesson_done);
        let latest = studied.max_by_key(|&topic| progress.skill(topic).practised);
        Self { done: Self::milestones().filter(is_done).collect(), latest }
    }

    pub fn milestones() -> impl Iterator<Item = Milestone> {
        Unit::ALL.into_iter().flat_map(Unit::milestones)
    }

    pub fn is_done(&self, milestone: Milestone) -> bool {
        self.done.contains(&milestone)
    }

    /// Whether any lesson is done.
    pub fn has_begun(&self) -> bool {
        self.done.iter().any(|milestone| matches!(milestone, Milestone::Lesson(_)))
    }

    pub fn has_passed_all_games(&self) -> bool {
        Checkpoint::all().all(|game| self.is_done(Milestone::Game(game)))
    }

    pub fn count_done(&self) -> usize {
        self.done.len()
    }

    /// The first thing to do after the latest lesson, so that nobody is held up by what they
    /// chose to pass over. That comes at the end.
    pub fn next(&self) -> Option<Milestone> {
        let mut all: Vec<Milestone> = Self::milestones().collect();
        let latest = all.iter().position(|&it| Some(it) == self.latest.map(Milestone::Lesson));
        all.rotate_left(latest.unwrap_or(0));
        all.into_iter().find(|&milestone| !self.is_done(milestone))
    }

    pub fn onward(&self, progress: &Progress, today: UnixTime) -> Onward {
        match self.next() {
            _ if progress.wants_warm_up(today) => Onward::WarmUp,
            Some(milestone) => Onward::Milestone(milestone),
            None => Onward::Practice,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::coach::course::Tactic;
    use crate::coach::course::progress::{DAY, Evidence};
    use crate::coach::session::records::tests::record;
    use crate::engine::deal::FirstClick;
    use crate::engine::tutor::Technique;

    fn win(board: BoardSpec, mode: Mode) -> Record {
        Record { board, mode, ..record(true, 5000, Standing::Fair) }
    }

    #[test]
    fn the_units_teach_every_topic_in_order() {
        assert!(Unit::ALL.into_iter().flat_map(Unit::topics).eq(Topic::all()));
    }

    #[test]
    fn continue_leads_through_every_milestone_in_order_to_an_expert_win() {
        let mut progress = Progress::default();
        let mut records = Vec::new();
        for milestone in Journey::milestones() {
            let onward = Journey::of(&progress, &records).onward(&progress, 0);
            assert_eq!(onward, Onward::Milestone(milestone));
            match milestone {
                Milestone::Lesson(topic) => progress.apply(&Evidence::LessonDone(topic)),
                Milestone::Game(Checkpoint { board, grade }) => records.push(match grade {
                    Some(_) => win(board, Mode::NoGuess(grade)),
                    None => win(board, Mode::Plain(FirstClick::Safe)),
                }),
            }
        }
        assert_eq!(records.last().unwrap().board, BoardSpec::EXPERT);
        assert_eq!(Journey::of(&progress, &records).onward(&progress, 0), Onward::Practice);
    }

    #[test]
    fn a_look_at_a_late_lesson_does_not_hold_up_a_return_to_the_early_ones() {
        let mut progress = Progress::default();
        let late = Topic::Guessing(Tactic::DeadCells);
        let nexts = [(late, 1), (Topic::Numbers, 2)].map(|(topic, when)| {
            progress.apply(&Evidence::LessonDone(topic));
            progress.apply(&Evidence::Practised(topic, when));
            Journey::of(&progress, &[]).next()
        });
        let expected = [Topic::Guessing(Tactic::Endgame), Topic::Technique(Technique::Filled)];
        assert_eq!(nexts, expected.map(|topic| Some(Milestone::Lesson(topic))));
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
        let next = Milestone::Lesson(Topic::Guessing(Tactic::AwayCells));
        assert_eq!(
            Journey::of(&progress, &[]).onward(&progress, 999 * DAY),
            Onward::Milestone(next)
        );
    }
}
