//! Moving through a recorded game, with a verdict on each move.

mod panel;
mod timeline;

use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use eframe::egui::{Key, Ui};

use crate::app::assistant::{Assistant, Depth, Question, aids_for_key};
use crate::app::board::{BoardView, Scene};
use crate::app::layout::Transport;
use crate::app::platform::Task;
use crate::app::request::{Purpose, Recorded, Route};
use crate::app::screen::{KeyPress, Screen, wrap_commands};
use crate::app::shared::Shared;
use crate::app::view::View;
use crate::assist::answer::Answer;
use crate::course::exercise::Exercise;
use crate::game::{Action, Game, Measures, Status};
use crate::review::verdict::Verdict;
use crate::review::{Review, Reviewed};
use crate::session::{Now, Session, UnixTime};
use crate::store::Aids;
use crate::text::msg;

#[derive(Clone, Copy, Debug)]
pub enum ReviewCommand {
    Ask(Question),
    SetAids(Aids),
    Transport(Transport),
    NextMistake,
    PreviousMistake,
    PlayFromHere,
    Practise,
}

wrap_commands!(ReviewCommand: Ask(Question), SetAids(Aids), Transport(Transport));

pub struct ReviewScreen {
    recorded: Recorded,
    measures: Measures,
    /// The moves that have been judged so far.
    review: Review,
    judging: Task<()>,
    judged: Receiver<Reviewed>,
    /// The index of the move that is about to be made. At the end it is the number of moves.
    place: usize,
    /// The place to return to, once the review has got that far.
    returning_to: Option<usize>,
    /// The game at that place.
    moment: Game,
    /// While playing back, when the next move comes.
    due: Option<Now>,
    assistant: Assistant,
}

impl ReviewScreen {
    pub fn new(recorded: Recorded, place: usize, shared: &mut Shared) -> Self {
        let (game, workers) = (recorded.session.game().clone(), &shared.platform.workers);
        // A game that was given up can still be gone back to, but no longer for a record.
        shared.games.note_help_with(game.position());
        let (moment, measures) = (game.rewound(0), Measures::of(&game));
        let (outbox, judged) = mpsc::channel();
        let judging = workers.spawn(move |handle| {
            Review::streamed(&game, &handle.cancel, &mut |one| {
                handle.report(one.index as f32 / game.moves().len() as f32);
                let _ = outbox.send(one);
            });
        });
        let assistant = Assistant::new(moment.position(), &shared.platform);
        let review = Review::default();
        Self {
            recorded,
            measures,
            review,
            judging,
            judged,
            place: 0,
            returning_to: Some(place).filter(|&place| place > 0),
            moment,
            due: None,
            assistant,
        }
    }

    fn game(&self) -> &Game {
        self.recorded.session.game()
    }

    fn upcoming(&self) -> Option<&Reviewed> {
        self.review.moves.get(self.place)
    }

    /// The furthest place that can be shown yet.
    fn last_place(&self) -> usize {
        self.review.moves.len().saturating_sub(self.judging.is_pending().into())
    }

    fn next_mistake(&self) -> Option<usize> {
        self.review.mistakes().find(|&place| place > self.place)
    }

    fn previous_mistake(&self) -> Option<usize> {
        self.review.mistakes().rfind(|&place| place < self.place)
    }

    /// Whether the player passed over a safe cell here.
    fn can_practise(&self) -> bool {
        Exercise::suits(self.moment.position())
            && self
                .upcoming()
                .is_some_and(|next| matches!(next.verdict(), Verdict::NeedlessGuess { .. }))
    }

    fn move_to(&mut self, place: usize) {
        (self.place, self.due) = (place.min(self.last_place()), None);
        let game = self.recorded.session.game();
        let made = match self.upcoming() {
            Some(next) => next.index,
            None if self.judging.is_pending() => 0,
            None => game.moves().len(),
        };
        if made < self.moment.moves().len() {
            self.moment = game.rewound(0);
        }
        for timed in &game.moves()[self.moment.moves().len()..made] {
            self.moment.play(timed.play, timed.at);
        }
        self.assistant.follow(self.moment.position());
        self.assistant.close();
    }

    /// Stops at a place, and has the tutor explain the move there.
    fn stop_at(&mut self, place: Option<usize>) {
        let Some(place) = place else { return };
        self.move_to(place);
        if let Some(&next) = self.upcoming().filter(|next| next.verdict().has_reason()) {
            let was_fatal =
                self.game().status() == Status::Lost && next.index + 1 == self.game().moves().len();
            let (moment, play) = (self.moment.clone(), self.game().moves()[next.index].play);
            self.assistant.inquire(move |position, handle| {
                Answer::judged(position, next.judgement, was_fatal, &handle.cancel)
                    .after_any_fatal_chord(&moment, play)
            });
        }
    }

    fn play_back_from(&mut self, place: usize, since: Now) {
        /// A long think is cut short.
        const LONGEST_WAIT: Duration = Duration::from_secs(3);
        self.move_to(place);
        let thought = self.upcoming().filter(|_| self.place == place).map(|next| next.thought.0);
        self.due =
            thought.map(|millis| since + Duration::from_millis(millis.into()).min(LONGEST_WAIT));
    }

    fn drive(&mut self, transport: Transport, now: Now) {
        match transport {
            Transport::Step | Transport::KeepStepping => self.stop_at(Some(self.place + 1)),
            Transport::Back => self.stop_at(self.place.checked_sub(1)),
            Transport::GoTo(place) => self.stop_at(Some(place)),
            Transport::TogglePlay if self.due.is_some() => self.stop_at(Some(self.place)),
            Transport::TogglePlay if self.upcoming().is_none() => self.play_back_from(0, now),
            Transport::TogglePlay => self.play_back_from(self.place, now),
        }
    }
}

impl Screen for ReviewScreen {
    type Command = ReviewCommand;

    fn key(&self, press: KeyPress, shared: &Shared) -> Option<ReviewCommand> {
        Some(match press.plain() {
            Some(Key::Escape) if self.assistant.is_open() => Question::Close.into(),
            Some(Key::N) if press.modifiers.shift => ReviewCommand::PreviousMistake,
            Some(Key::N) => ReviewCommand::NextMistake,
            _ => Question::for_key(press)
                .map(ReviewCommand::Ask)
                .or(aids_for_key(press, shared.study_aids).map(ReviewCommand::SetAids))
                .or(Transport::for_key(press).map(ReviewCommand::Transport))?,
        })
    }

    fn action(&self, action: Action) -> Option<ReviewCommand> {
        Some(Question::Why(action.cell()?).into())
    }

    fn apply(&mut self, command: ReviewCommand, shared: &mut Shared) {
        let is_over = self.moment.status().is_over();
        match command {
            ReviewCommand::Ask(question) if is_over && question.is_new() => {}
            ReviewCommand::Ask(question) => self.assistant.ask(question, self.moment.focus()),
            ReviewCommand::SetAids(aids) => shared.study_aids = aids,
            ReviewCommand::Transport(transport) => self.drive(transport, shared.now),
            ReviewCommand::NextMistake => self.stop_at(self.next_mistake()),
            ReviewCommand::PreviousMistake => self.stop_at(self.previous_mistake()),
            ReviewCommand::PlayFromHere if is_over => {}
            ReviewCommand::PlayFromHere => {
                let mut session = self.recorded.session.continued_from(self.moment.clone());
                session.resume(shared.now);
                shared.begin_beside(session);
            }
            ReviewCommand::Practise => {
                shared.go(Route::Exercise(Purpose::Missed(self.moment.position().clone())));
            }
        }
    }

    fn update(&mut self, shared: &mut Shared) {
        self.judging.poll();
        self.review.moves.extend(self.judged.try_iter());
        let (last, is_judged) = (self.last_place(), !self.judging.is_pending());
        let reached = self.returning_to.take_if(|place| *place <= last || is_judged);
        self.stop_at(reached);
        if let Some(due) = self.due.filter(|&due| due <= shared.now) {
            self.play_back_from(self.place + 1, due);
        }
        self.assistant.follow(self.moment.position());
        let is_over = self.moment.status().is_over();
        self.assistant.look_into(if is_over { Depth::Nothing } else { shared.study_aids.into() });
    }

    fn bookmark(&self) -> Option<Route> {
        Some(Route::Review(Box::new(self.recorded.clone()), self.place))
    }

    fn next_wake(&self) -> Option<Now> {
        self.due
    }

    fn scene<'a>(&'a self, shared: &'a Shared) -> Option<Scene<'a>> {
        let scene = Scene {
            is_live: !self.moment.status().is_over(),
            next_move: self.upcoming().map(|next| next.play.cell()),
            ..Scene::of(&self.moment)
        };
        Some(self.assistant.adorn(scene, shared.study_aids))
    }

    fn whole_game<'a>(&'a self, _: &'a Shared) -> Option<(&'a Session, Option<UnixTime>)> {
        Some((&self.recorded.session, self.recorded.ended))
    }

    fn top_bar(&self, ui: &mut Ui, view: &mut View<ReviewCommand>, _: &BoardView) {
        view.title(ui, msg!("review"));
        view.mine_counter(ui, self.scene(view.shared));
        view.timer(ui, self.moment.time(), self.moment.status().is_over());
    }

    fn body(&self, ui: &mut Ui, view: &mut View<ReviewCommand>, board: &mut BoardView) {
        view.side_panel(ui, |view, ui| view.scrolled(ui, |view, ui| self.panel(ui, view)));
        view.strip_card_within(ui, f32::INFINITY, |view, ui| self.timeline(ui, view));
        view.board(ui, board, self.scene(view.shared));
    }
}
