//! All that the window shows, and the one place where it changes. Nothing here knows egui.

mod assistant;
mod auto;
mod files;
mod launch;
mod learn;
mod notice;
mod play;
mod review;
mod saving;
mod study;

use std::collections::VecDeque;
use std::time::Duration;

pub use assistant::Assistant;
pub use launch::Launch;
pub use learn::{Learn, Purpose};
pub use notice::Notice;
pub use play::{Ending, Table};
pub use review::Replay;
pub use study::Study;

use super::command::{AskCommand, Command, Dialog, Errand, GameCommand};
use super::sound::Sound;
use super::task::{Task, Waker};
use crate::board::{Cell, Position};
use crate::course::progress::Progress;
use crate::formats::Document;
use crate::game::{Action, Game, Status};
use crate::session::Now;
use crate::session::records::{League, Summary};
use crate::store::{Aids, Job, Loaded, Past, Settings, Store};
use auto::AutoSolve;
use saving::Saving;

pub enum Screen {
    Play,
    Records(League, Summary),
    Course,
    Learn(Box<Learn>),
    Review(Box<Replay>),
    Study(Study),
}

/// What only the window can carry out.
#[derive(Debug, PartialEq)]
pub enum Output {
    Sound(Sound),
    Copy(String),
}

pub struct State {
    pub settings: Settings,
    pub screen: Screen,
    pub dialog: Option<Dialog>,
    pub notices: VecDeque<Notice>,
    pub table: Table,
    pub assistant: Assistant,
    pub auto: AutoSolve,
    /// `None` until it has been read.
    pub history: Option<Past>,
    pub progress: Progress,
    /// A left click marks and a right click opens.
    pub buttons_swapped: bool,
    pub outputs: Vec<Output>,
    pub now: Now,
    /// The aids for reviews and studies, kept apart so that they never touch a live game.
    study_aids: Aids,
    browsing: Option<Task<(Errand, files::Browsed)>>,
    opening: Option<Task<Result<Document, String>>>,
    saving: Saving,
    waker: Waker,
}

impl State {
    pub fn new(store: Option<Store>, loaded: Loaded, launch: Launch, waker: Waker) -> Self {
        let Loaded { mut settings, games, progress } = loaded;
        let saving = Saving::new(store, &settings, launch.hints);
        launch.adjust(&mut settings);
        let table = Table::new(games, &settings, launch.wants_new_game().then_some(launch.seed));
        let mut state = Self {
            assistant: Assistant::new(table.session.game().position(), &waker),
            settings,
            screen: Screen::Play,
            dialog: None,
            notices: VecDeque::new(),
            table,
            auto: AutoSolve::default(),
            history: None,
            progress,
            buttons_swapped: false,
            outputs: Vec::new(),
            now: Now::ZERO,
            study_aids: Aids { hints: true, odds: false },
            browsing: None,
            opening: None,
            saving,
            waker,
        };
        if let Some(document) = launch.document {
            state.open_document(document);
        }
        state.settle();
        state
    }

    /// Moves the clock on, and takes in what other threads have finished. It waits up to
    /// `patience` for each of them, which only tests and benchmarks do.
    pub fn tick(&mut self, now: Now, patience: Duration) {
        self.now = now;
        self.notices.retain(|notice| notice.until.is_none_or(|until| now < until));
        self.read_store();
        self.tick_table(patience);
        self.tick_learn(patience);
        self.tick_review(patience);
        self.tick_files(patience);
        self.settle();
        self.assistant.wait(patience);
        self.tick_auto();
        self.settle();
    }

    pub fn apply(&mut self, command: Command) {
        match command {
            Command::Act(action) => self.act(action),
            Command::Click(action) => self.act(self.meant_by_click(action)),
            Command::Game(command) => self.apply_game(command),
            Command::Ask(command) => self.ask(command),
            Command::Transport(transport) => match self.screen {
                Screen::Play => self.drive_auto(transport),
                _ => self.drive_review(transport),
            },
            Command::File(command) => self.apply_file(command),
            Command::Learn(command) => self.apply_learn(command),
            Command::Review(command) => self.apply_review(command),
            Command::Study(command) => self.apply_study(command),
            Command::Configure(settings) => self.configure(*settings),
            Command::SetAids(aids) if matches!(self.screen, Screen::Play) => {
                self.settings.aids = aids
            }
            Command::SetAids(aids) => self.study_aids = aids,
            Command::SwapButtons => self.buttons_swapped ^= true,
            Command::BackToGame => self.go(Screen::Play),
            Command::ShowRecords(league) => self.show_records(league),
            Command::Open(dialog) => self.dialog = Some(dialog),
            Command::Escape => self.escape(),
            Command::DismissNotice => _ = self.notices.pop_front(),
        }
        self.settle();
    }

    /// Brings everything that depends on the position into line with it.
    fn settle(&mut self) {
        let position = Self::position_on(&self.screen, &self.table);
        if let Some(position) = position {
            self.assistant.follow(position);
        }
        let aids = self.aids();
        let is_studying = matches!(self.screen, Screen::Study(_));
        let is_guarding = self.settings.guard && matches!(self.screen, Screen::Play);
        self.prepare_step();
        let is_guessing = self.assistant.plans_guess();
        let is_wanted = aids != Aids::default() || is_guarding || is_studying || is_guessing;
        if is_wanted && self.can_assist() && self.first_click().is_none() {
            self.assistant.analyse(aids.odds);
        }
        if self.assistant.is_helping() && self.can_assist() {
            self.note_help();
        }
        self.save();
    }

    /// Help counts against the game that it is about, even if that was pasted or put aside.
    fn note_help(&mut self) {
        let Table { session, shelved, .. } = &mut self.table;
        match &self.screen {
            Screen::Play => session.note_help(),
            Screen::Study(study) => {
                for game in shelved.iter_mut().chain([session]) {
                    game.note_help_with(&study.position);
                }
                self.saving.touch();
            }
            _ => {}
        }
    }

    fn position_on<'a>(screen: &'a Screen, table: &'a Table) -> Option<&'a Position> {
        match screen {
            Screen::Study(study) => Some(&study.position),
            _ => Self::game_on(screen, table).map(Game::position),
        }
    }

    fn game_on<'a>(screen: &'a Screen, table: &'a Table) -> Option<&'a Game> {
        match screen {
            Screen::Play => Some(table.session.game()),
            Screen::Learn(learn) => learn.exercise.as_ref().map(|exercise| exercise.game()),
            Screen::Review(replay) => Some(&replay.moment),
            Screen::Records(..) | Screen::Course | Screen::Study(_) => None,
        }
    }

    /// The position on the screen, if there is one.
    pub fn position(&self) -> Option<&Position> {
        Self::position_on(&self.screen, &self.table)
    }

    /// The game on the screen, if there is one.
    pub fn game(&self) -> Option<&Game> {
        Self::game_on(&self.screen, &self.table)
    }

    pub fn is_paused(&self) -> bool {
        matches!(self.screen, Screen::Play) && self.table.session.is_paused()
    }

    /// Whether there is a position in view that is still to be solved.
    pub fn can_assist(&self) -> bool {
        self.position().is_some()
            && !self.is_paused()
            && self.game().is_none_or(|game| !game.status().is_over())
    }

    pub fn aids(&self) -> Aids {
        match self.screen {
            Screen::Play => self.settings.aids,
            Screen::Review(_) | Screen::Study(_) => self.study_aids,
            Screen::Records(..) | Screen::Course | Screen::Learn(_) => Aids::default(),
        }
    }

    /// Where to start, while the game is waiting for a first click that is known to be safe.
    pub fn first_click(&self) -> Option<Cell> {
        let (session, game) = (&self.table.session, self.game()?);
        let dealt_around = || session.origin().mode.first_click().best_start(game.spec());
        let start = session.origin().start.or(session.origin().seed.map(|_| dealt_around()));
        start.filter(|_| matches!(self.screen, Screen::Play) && game.status() == Status::Ready)
    }

    /// How long until something changes by itself.
    pub fn next_wake(&self) -> Option<Duration> {
        let session = &self.table.session;
        let next_second = session
            .is_running()
            .then(|| Duration::from_millis(1000 - u64::from(session.time(self.now).0 % 1000)));
        let playback = match &self.screen {
            Screen::Review(replay) => replay.due,
            _ => self.auto.due,
        };
        let moments = self.notices.iter().filter_map(|notice| notice.until).chain(playback);
        moments.map(|moment| moment.saturating_sub(self.now)).chain(next_second).min()
    }

    fn go(&mut self, screen: Screen) {
        self.stop_auto();
        self.table.dealing = None;
        if !matches!(screen, Screen::Play) {
            self.table.session.pause(self.now);
        }
        self.screen = screen;
        self.notices.retain(|notice| notice.outlives_screen);
        self.assistant.reset();
    }

    fn meant_by_click(&self, action: Action) -> Action {
        let is_covered =
            |cell| self.position().is_some_and(|p| p.size().contains(cell) && p.is_covered(cell));
        match action {
            _ if !self.buttons_swapped || matches!(self.screen, Screen::Study(_)) => action,
            Action::Open(cell) if is_covered(cell) => Action::CycleMark(cell),
            Action::CycleMark(cell) => Action::Open(cell),
            Action::Open(_) | Action::Chord(_) | Action::Aside(_) => action,
        }
    }

    fn act(&mut self, action: Action) {
        if self.dialog.is_some() {
            return;
        }
        let Some(cell) = action.cell() else {
            if matches!(self.screen, Screen::Play) {
                self.act_in_game(action);
            }
            return;
        };
        if self.assistant.picking {
            return self.ask(AskCommand::Why(cell));
        }
        if self.position().is_some_and(|position| position.size().contains(cell)) {
            match self.screen {
                Screen::Play => self.act_in_game(action),
                Screen::Learn(_) => self.act_in_exercise(action),
                Screen::Study(_) => self.act_in_study(action),
                _ => self.ask(AskCommand::Why(cell)),
            }
        }
    }

    fn ask(&mut self, command: AskCommand) {
        if let AskCommand::TurnTo(page) = command {
            return self.assistant.turn_to(page);
        }
        if !self.can_assist() || self.table.dealing.is_some() {
            return;
        }
        self.stop_auto();
        self.settings.panel_open = true;
        if let Screen::Learn(learn) = &mut self.screen {
            learn.note_help();
        }
        let focus = self.game().map(Game::focus);
        match (command, self.first_click()) {
            (AskCommand::PickCell, _) => self.assistant.picking ^= true,
            (_, Some(start)) => self.assistant.explain_first_click(start),
            (AskCommand::Why(cell), _) => self.assistant.why(cell),
            _ => self.assistant.hint(focus.unwrap_or_default()),
        }
    }

    fn configure(&mut self, settings: Settings) {
        let old = std::mem::replace(&mut self.settings, settings);
        if old.pace != self.settings.pace {
            self.assistant.plan = None;
            self.auto.due = None;
        }
        if old.volume != self.settings.volume {
            self.sound(Sound::Flag);
        }
        if (old.mode(), old.win_rule) != (self.settings.mode(), self.settings.win_rule) {
            // The no-guess controls stand beside the presets and, like them, ask for a game.
            self.follow_rules(
                old.mode() != self.settings.mode() && (old.no_guess || self.settings.no_guess),
            );
        }
    }

    fn escape(&mut self) {
        if self.dialog.take().is_some() {
            return;
        }
        if self.table.dealing.is_some() {
            return self.apply_game(GameCommand::CancelDeal);
        }
        if self.assistant.picking || self.assistant.inquiry.is_some() || self.auto.is_active {
            self.assistant.close();
            return self.stop_auto();
        }
        match self.screen {
            Screen::Play => {}
            Screen::Learn(ref mut learn) => {
                if learn.exercise.as_mut().and_then(|exercise| exercise.refusal.take()).is_none() {
                    self.go(Screen::Course);
                }
            }
            _ => self.go(Screen::Play),
        }
    }

    fn show_records(&mut self, league: Option<League>) {
        if !matches!(self.screen, Screen::Records(..)) {
            self.saving.send(Job::Refresh);
        }
        let just_played = self.table.ending.as_ref().map(|ending| ending.record.league());
        let league = league.or(just_played).unwrap_or(League {
            board: self.settings.board,
            mode: self.settings.mode(),
            is_fair: true,
        });
        let history = self.history.as_ref().map_or(&[][..], |past| &past.records);
        self.go(Screen::Records(league, Summary::of(history, league)));
    }

    fn sound(&mut self, sound: Sound) {
        if !self.settings.muted && self.settings.volume > 0 {
            self.outputs.push(Output::Sound(sound));
        }
    }
}
