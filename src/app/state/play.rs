//! The live game: making moves, dealing, the guard, and the end.

use std::time::{Duration, SystemTime};

use super::{Screen, State};
use crate::app::command::{Dialog, GameCommand};
use crate::app::sound::Sound;
use crate::app::task::Task;
use crate::assist::answer::Answer;
use crate::course::progress::{self, Evidence};
use crate::deal::{Seed, Undealable};
use crate::game::{Action, Effect, Mark, Move, Status};
use crate::review::Review;
use crate::review::verdict::Judgement;
use crate::session::records::Record;
use crate::session::{DealtBoard, Played, Session};
use crate::store::{Job, SavedGame, Settings};
use crate::tutor::words::sentence;

/// A first click that is waiting for its no-guess board.
pub struct Dealing {
    pub task: Task<Result<DealtBoard, Undealable>>,
}

/// How the game ended.
pub struct Ending {
    pub record: Record,
    pub records_set: Vec<crate::session::records::Best>,
    /// For a loss, what kind of move it was.
    pub judgement: Option<Task<Judgement>>,
    explained: bool,
}

pub struct Table {
    pub session: Session,
    /// Unfinished games that were put aside when something was opened, the latest last.
    pub shelved: Vec<Session>,
    pub dealing: Option<Dealing>,
    pub ending: Option<Ending>,
    /// Reviews of finished games, for what they say about the player's skills.
    lessons: Vec<Option<Task<Vec<Evidence>>>>,
}

fn fresh(settings: &Settings, seed: Option<Seed>) -> Session {
    match seed {
        Some(seed) => Session::with_chosen_seed(settings.setup(), seed),
        None => Session::new(settings.setup(), Seed::random()),
    }
}

impl Table {
    /// Resumes the last of `games`, unless a new game is asked for, with or without its seed.
    pub fn new(
        mut games: Vec<Session>,
        settings: &Settings,
        new_game: Option<Option<Seed>>,
    ) -> Self {
        let resumed = games.pop().filter(|session| !session.game().status().is_over());
        let session = resumed.unwrap_or_else(|| fresh(settings, None));
        let mut table =
            Self { session, shelved: games, dealing: None, ending: None, lessons: Vec::new() };
        if let Some(seed) = new_game {
            table.shelve_for(fresh(settings, seed));
        }
        table
    }

    /// The session that is replaced must be paused.
    fn shelve_for(&mut self, session: Session) {
        let replaced = std::mem::replace(&mut self.session, session);
        if replaced.game().status() == Status::Playing {
            self.shelved.push(replaced);
        }
    }
}

impl State {
    pub(super) fn apply_game(&mut self, command: GameCommand) {
        let is_in_view = matches!(self.screen, Screen::Play);
        match command {
            GameCommand::New => self.begin(fresh(&self.settings, None)),
            GameCommand::NewOn(board) => {
                self.settings.board = board;
                self.begin(fresh(&self.settings, None));
            }
            GameCommand::Retry => {
                self.table.session.retry().into_iter().for_each(|retry| self.begin(retry))
            }
            GameCommand::Unshelve => {
                if let Some(earlier) = self.table.shelved.pop() {
                    let waiting = self.table.shelved.len();
                    self.begin_beside(earlier);
                    // The game just left goes to the back, so that each comes round in turn.
                    self.table.shelved.rotate_left(waiting);
                }
            }
            GameCommand::TogglePause if self.is_paused() => self.table.session.resume(self.now),
            GameCommand::TogglePause => {
                self.stop_auto();
                self.table.session.pause(self.now);
            }
            GameCommand::Undo | GameCommand::Redo if is_in_view && !self.is_paused() => {
                self.stop_auto();
                self.table.dealing = None;
                let step = if matches!(command, GameCommand::Undo) {
                    Session::undo
                } else {
                    Session::redo
                };
                step(&mut self.table.session, self.now);
                self.after_seek();
            }
            GameCommand::Undo | GameCommand::Redo => {
                if let Screen::Study(study) = &mut self.screen {
                    study.retrace(matches!(command, GameCommand::Undo));
                }
            }
            GameCommand::Insist(play) => {
                if self.dialog.take() == Some(Dialog::Guard(play)) {
                    self.make_moves(&[play]);
                }
            }
            GameCommand::CancelDeal => self.go(Screen::Play),
        }
    }

    /// A board that is not dealt yet takes new rules at once. Any other keeps its own.
    pub(super) fn follow_rules(&mut self, wants_new_game: bool) {
        let session = &self.table.session;
        if session.game().status() == Status::Ready && session.origin().seed.is_some() {
            self.table.session =
                fresh(&self.settings, session.origin().seed.filter(|_| session.origin().familiar));
            self.table.dealing = None;
            self.dialog.take_if(|dialog| matches!(dialog, Dialog::Undealable(_)));
            self.stop_auto();
            self.saving.touch();
        } else if wants_new_game {
            self.begin_beside(fresh(&self.settings, None));
        }
    }

    fn begin(&mut self, session: Session) {
        self.table.session = session;
        self.show_new_session();
    }

    /// Starts a game without losing the one in progress.
    pub(super) fn begin_beside(&mut self, session: Session) {
        self.table.session.pause(self.now);
        self.table.shelve_for(session);
        self.show_new_session();
    }

    fn show_new_session(&mut self) {
        self.table.ending = None;
        self.dialog.take_if(|dialog| *dialog != Dialog::Settings);
        self.go(Screen::Play);
        self.saving.touch();
    }

    pub(super) fn act_in_game(&mut self, action: Action) {
        if self.is_paused() {
            // The click that lifts the cover is not aimed at a cell.
            return self.table.session.resume(self.now);
        }
        if self.table.dealing.is_some() {
            return;
        }
        self.stop_auto();
        let play = self.settings.controls.interpret(action, self.table.session.game());
        if self.guard_objects(play) {
            self.dialog = Some(Dialog::Guard(play));
        } else {
            self.make_moves(&[play]);
        }
    }

    fn guard_objects(&mut self, play: Move) -> bool {
        /// A played position takes microseconds. If one takes longer than this, the guard asks.
        const PATIENCE: Duration = Duration::from_millis(40);
        let game = self.table.session.game();
        let targets = game.targets(play);
        self.settings.guard
            && game.status() == Status::Playing
            && !targets.is_empty()
            && self.assistant.analysis_within(PATIENCE).is_none_or(|analysis| {
                analysis.safe().next().is_some()
                    && !targets.iter().all(|&cell| analysis.is_safe(cell))
            })
    }

    /// Makes moves of the player's or of auto-solve's. They get one sound between them.
    pub(super) fn make_moves(&mut self, moves: &[Move]) {
        for &play in moves {
            let played = self.table.session.play(play, self.now);
            self.follow(played);
        }
    }

    pub(super) fn follow(&mut self, played: Played) {
        match played {
            Played::Made(effect) => self.after_move(effect),
            Played::AwaitsDeal(pending) => {
                let task = Task::spawn(&self.waker, move |handle| {
                    pending.run(&handle.cancel, &|done| handle.report(done))
                });
                self.table.dealing = Some(Dealing { task });
                self.finish_dealing(Duration::ZERO);
            }
        }
    }

    fn finish_dealing(&mut self, patience: Duration) {
        let Some(dealing) = &mut self.table.dealing else { return };
        if dealing.task.wait(patience).is_none() {
            return;
        }
        let Some(outcome) =
            Task::finish(&mut self.table.dealing.take().map(|dealing| dealing.task), patience)
        else {
            return;
        };
        match outcome {
            Ok(dealt) => {
                let effect = self.table.session.start_on(dealt, self.now);
                self.after_move(effect);
            }
            Err(error) => {
                self.stop_auto();
                self.dialog = Some(Dialog::Undealable(sentence(error)));
            }
        }
    }

    fn after_move(&mut self, effect: Effect) {
        self.saving.touch();
        let status = self.table.session.game().status();
        if effect != Effect::Nothing {
            self.sound(Sound::of(effect, status));
            if status.is_over() {
                self.end_game(true);
            }
        }
    }

    pub(super) fn after_seek(&mut self) {
        self.saving.touch();
        if !self.table.session.game().status().is_over() {
            self.table.ending = None;
        } else if self.table.ending.is_none() {
            self.end_game(false);
        }
    }

    /// An ending that is reached by redo is already in the history.
    fn end_game(&mut self, is_new: bool) {
        /// Reviewing a larger game unasked would keep a core busy for seconds.
        const LARGEST_REVIEWED: usize = 5_000;
        self.stop_auto();
        let session = &self.table.session;
        let ended = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_secs();
        let (record, game) = (session.record(ended), session.game().clone());
        if is_new {
            self.saving.send(Job::Finished(record, Box::new(SavedGame::of(session, game.time()))));
        }
        if is_new
            && !session.is_assisted()
            && !session.origin().familiar
            && game.spec().size().area() <= LARGEST_REVIEWED
        {
            let game = game.clone();
            self.table.lessons.push(Some(Task::spawn(&self.waker, move |handle| {
                progress::evidence(&game, &Review::of(&game, &handle.cancel, &|_| {}))
            })));
        }
        let judgement =
            game.moves().last().filter(|_| !record.won).map(|last| last.play).map(|fatal| {
                Task::spawn(&self.waker, move |handle| {
                    Judgement::of(&game.rewound(game.moves().len() - 1), fatal, &handle.cancel)
                })
            });
        let records_set = self
            .history
            .as_ref()
            .filter(|history| history.is_whole)
            .map(|history| record.bests(&history.records))
            .unwrap_or_default();
        self.table.ending = Some(Ending { record, records_set, judgement, explained: false });
    }

    pub(super) fn tick_table(&mut self, patience: Duration) {
        self.finish_dealing(patience);
        // The guard may have asked only because the analysis was late.
        if let Some(Dialog::Guard(play)) = self.dialog
            && self.assistant.analysis().is_some()
            && !self.guard_objects(play)
        {
            self.apply_game(GameCommand::Insist(play));
        }
        let lessons = self.table.lessons.iter_mut().filter_map(|slot| Task::finish(slot, patience));
        let evidence: Vec<Evidence> = lessons.flatten().collect();
        self.table.lessons.retain(Option::is_some);
        self.learn_from(evidence);
        self.explain_loss(patience);
    }

    fn explain_loss(&mut self, patience: Duration) {
        let Some(ending) = self.table.ending.as_mut().filter(|ending| !ending.explained) else {
            return;
        };
        let Some(&judgement) = ending.judgement.as_mut().and_then(|task| task.wait(patience))
        else {
            return;
        };
        ending.explained = true;
        if matches!(self.screen, Screen::Play) {
            let game = self.table.session.game().clone();
            self.assistant.follow(game.position());
            self.assistant.inquire(move |_, handle| {
                Answer::judged(
                    game.rewound(game.moves().len() - 1).position(),
                    judgement,
                    &handle.cancel,
                )
            });
        }
    }
}

impl Sound {
    pub(super) fn of(effect: Effect, status: Status) -> Self {
        /// Opening more cells than a chord can sounds like an opening.
        const CHORD: usize = 8;
        match effect {
            _ if status == Status::Won => Self::Win,
            Effect::Exploded => Self::Lose,
            Effect::Marked(Mark::Flag) => Self::Flag,
            Effect::Marked(_) | Effect::Nothing => Self::Unflag,
            Effect::Opened(count) if count > CHORD => Self::Flood,
            Effect::Opened(_) => Self::Open,
        }
    }
}
