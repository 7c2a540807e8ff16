//! Moving through a recorded game.

use std::sync::Arc;
use std::time::Duration;

use super::{Purpose, Screen, State};
use crate::app::command::{ReviewCommand, Transport};
use crate::app::task::Task;
use crate::assist::answer::Answer;
use crate::course::exercise::Exercise;
use crate::deal::Mode;
use crate::game::{Game, Measures};
use crate::review::verdict::Verdict;
use crate::review::{Review, Reviewed};
use crate::session::{Now, Session};
use crate::tutor::words::sentence;

pub struct Replay {
    pub game: Arc<Game>,
    pub measures: Measures,
    pub task: Task<Review>,
    /// The index of the move that is about to be made. At the end it is the number of moves.
    pub place: usize,
    /// The game at that place.
    pub moment: Game,
    /// While playing back, when the next move comes.
    pub due: Option<Now>,
    mode: Mode,
}

impl Replay {
    /// Empty until the review is done.
    pub fn moves(&self) -> &[Reviewed] {
        self.task.answer().map_or(&[], |review| &review.moves)
    }

    pub fn upcoming(&self) -> Option<&Reviewed> {
        self.moves().get(self.place)
    }

    pub fn next_mistake(&self) -> Option<usize> {
        self.task.answer()?.mistakes().find(|&place| place > self.place)
    }

    pub fn previous_mistake(&self) -> Option<usize> {
        self.task.answer()?.mistakes().rfind(|&place| place < self.place)
    }

    /// Whether the player passed over a safe cell here.
    pub fn can_practise(&self) -> bool {
        Exercise::suits(self.moment.position())
            && self
                .upcoming()
                .is_some_and(|next| matches!(next.verdict(), Verdict::NeedlessGuess { .. }))
    }
}

impl State {
    pub(super) fn review(&mut self, game: Game, mode: Mode) {
        let (moment, game) = (game.rewound(0), Arc::new(game));
        let reviewed = Arc::clone(&game);
        let task = Task::spawn(&self.waker, move |handle| {
            Review::of(&reviewed, &handle.cancel, &|done| handle.report(done))
        });
        self.go(Screen::Review(Box::new(Replay {
            measures: Measures::of(&game),
            game,
            task,
            place: 0,
            moment,
            due: None,
            mode,
        })));
    }

    pub(super) fn apply_review(&mut self, command: ReviewCommand) {
        match (command, &self.screen) {
            (ReviewCommand::ThisGame, _) => {
                let session = &self.table.session;
                if session.game().status().is_over() {
                    self.review(session.game().clone(), session.origin().mode);
                }
            }
            (ReviewCommand::Stored(record), _) => {
                match self.saving.store.as_ref().map(|store| store.history().replay(&record)) {
                    Some(Ok(session)) => self.review(session.game().clone(), record.mode),
                    Some(Err(fault)) => self.warn(sentence(fault)),
                    None => {}
                }
            }
            (ReviewCommand::NextMistake, Screen::Review(replay)) => {
                self.seek_review(replay.next_mistake())
            }
            (ReviewCommand::PreviousMistake, Screen::Review(replay)) => {
                self.seek_review(replay.previous_mistake())
            }
            (ReviewCommand::PlayFromHere, Screen::Review(replay))
                if !replay.moment.status().is_over() =>
            {
                let mut session = Session::from_review(
                    replay.moment.clone(),
                    replay.mode,
                    replay.game.first_opened(),
                );
                session.resume(self.now);
                self.begin_beside(session);
            }
            (ReviewCommand::Practise, Screen::Review(replay)) => {
                let position = replay.moment.position();
                if let Some(exercise) = Exercise::finding_safety(position) {
                    self.set_exercise(Purpose::Missed(position.to_string()), exercise);
                }
            }
            _ => {}
        }
    }

    pub(super) fn drive_review(&mut self, transport: Transport) {
        let Screen::Review(replay) = &mut self.screen else { return };
        let (place, at_end) = (replay.place, replay.upcoming().is_none());
        match transport {
            Transport::Step | Transport::KeepStepping => self.seek_review(Some(place + 1)),
            Transport::Back => self.seek_review(place.checked_sub(1)),
            Transport::GoTo(place) => self.seek_review(Some(place)),
            Transport::TogglePlay if replay.due.is_some() => self.seek_review(Some(place)),
            Transport::TogglePlay => self.play_back_from(if at_end { 0 } else { place }, self.now),
        }
    }

    fn move_review(&mut self, place: usize) -> Option<Reviewed> {
        let Screen::Review(replay) = &mut self.screen else { return None };
        (replay.place, replay.due) = (place.min(replay.moves().len()), None);
        let upcoming = replay.upcoming().copied();
        replay.task.answer()?;
        replay.moment = replay.game.rewound(upcoming.map_or(usize::MAX, |next| next.index));
        self.assistant.follow(replay.moment.position());
        self.assistant.close();
        upcoming
    }

    /// Stops at a place, and has the tutor explain the move there.
    fn seek_review(&mut self, place: Option<usize>) {
        let upcoming = place.and_then(|place| self.move_review(place));
        if let Some(next) = upcoming.filter(|next| next.verdict().has_reason()) {
            self.assistant.inquire(move |position, handle| {
                Answer::judged(position, next.judgement, &handle.cancel)
            });
        }
    }

    fn play_back_from(&mut self, place: usize, since: Now) {
        /// A long think is cut short.
        const LONGEST_WAIT: Duration = Duration::from_secs(3);
        let upcoming = self.move_review(place);
        if let Screen::Review(replay) = &mut self.screen {
            replay.due = upcoming
                .map(|next| since + Duration::from_millis(next.thought.0.into()).min(LONGEST_WAIT));
        }
    }

    pub(super) fn tick_review(&mut self, patience: Duration) {
        let Screen::Review(replay) = &mut self.screen else { return };
        replay.task.wait(patience);
        if let Some(due) = replay.due.filter(|&due| due <= self.now) {
            let next = replay.place + 1;
            self.play_back_from(next, due);
        }
    }
}
