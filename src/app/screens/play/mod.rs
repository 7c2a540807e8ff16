//! The live game. Start at [`PlayScreen::apply`], then `moves.rs`. A move is *held* while it waits
//! for a deal, a ruling of fair play, or the *guard*, which asks before a needless guess.

mod auto;
mod dialogs;
mod moves;
mod next;
mod panel;
mod strip;
mod top_bar;

use std::collections::VecDeque;
use std::time::Duration;

use eframe::egui::{Key, Ui};

use crate::app::assistant::{Assistant, Question, aids_for_key};
use crate::app::board::{BoardView, Scene};
use crate::app::layout::Transport;
use crate::app::look::Keys;
use crate::app::platform::Task;
use crate::app::request::{Recorded, Route};
use crate::app::screen::{KeyPress, Screen, wrap_commands};
use crate::app::shared::Shared;
use crate::app::view::View;
use crate::coach::assist::hindsight::cost_of_guess;
use crate::coach::review::Reviewer;
use crate::coach::review::verdict::{Judgement, Verdict};
use crate::coach::session::{Now, Session};
use crate::engine::board::BoardSpec;
use crate::engine::deal::{Mode, Undealable};
use crate::engine::game::{Action, Status};
use crate::engine::recording::UnixTime;
use crate::engine::solver::chance::Figure;
use crate::store::Aids;
use crate::text::msg;
use auto::AutoSolve;
use moves::HeldMove;
use next::Context;

#[derive(Clone, Debug)]
pub enum Command {
    Act(Action),
    Ask(Question),
    SetAids(Aids),
    Transport(Transport),
    NewOn(BoardSpec),
    SetMode(Mode),
    Retry,
    Review,
    TogglePause,
    Undo,
    Redo,
    /// Makes the move that the guard asked about.
    Insist,
    /// Opens the dialog for a custom board, or changes what is typed in it.
    Customise([String; 3]),
    /// Closes the innermost thing that is open.
    Escape,
}

wrap_commands!(Command: Ask(Question), SetAids(Aids), Transport(Transport));

enum Dialog {
    /// The width, height and mines, as typed.
    Custom([String; 3]),
    Undealable(Undealable),
}

pub struct PlayScreen {
    assistant: Assistant,
    auto: Option<AutoSolve>,
    held: Option<HeldMove>,
    /// What was clicked while a move was being held, and when.
    queued: VecDeque<(Action, Now)>,
    dialog: Option<Dialog>,
    loss: Option<Loss>,
    context: Context,
    /// When a ghost that is on the move must be drawn again.
    ghost_frame: Option<Now>,
}

/// What kind of move ended the game.
struct Loss {
    judgement: Task<Judgement>,
    is_explained: bool,
    /// What a needless guess cost. A forced one's explanation says that itself.
    cost: Option<Task<Option<Figure>>>,
}

impl PlayScreen {
    pub fn new(shared: &Shared) -> Self {
        Self {
            assistant: Assistant::new(shared.games.current.game().position(), &shared.platform),
            auto: None,
            held: None,
            queued: VecDeque::new(),
            dialog: None,
            loss: None,
            context: Context::default(),
            ghost_frame: None,
        }
    }

    fn ask(&mut self, question: Question, shared: &mut Shared) {
        if question.is_new() {
            if !can_assist(shared) || self.is_waiting() {
                return;
            }
            self.drop_moves();
            // The tip for a first game has been followed.
            shared.configure(|settings| {
                settings.panel_open = true;
                settings.tip_dismissed = true;
            });
        }
        let session = &shared.games.current;
        match (question, session.safe_first_click()) {
            (Question::Hint | Question::Why(_), Some(start)) => {
                self.assistant.explain_first_click(start)
            }
            (Question::Turn(turn), _) if self.auto.is_some() => _ = self.turn_plan(turn),
            _ => self.assistant.ask(question, session.game().focus()),
        }
    }

    fn escape(&mut self) {
        if self.dialog.take().is_none() && self.held.is_none() {
            self.assistant.close();
        }
        self.drop_moves();
    }

    fn follow_loss(&mut self, shared: &Shared) {
        let game = shared.games.current.game();
        let last = game.moves().len().checked_sub(1);
        let Some(before) = last.filter(|_| game.status() == Status::Lost) else {
            self.loss = None;
            return;
        };
        let workers = &shared.platform.workers;
        let loss = self.loss.get_or_insert_with(|| {
            let game = game.clone();
            let judgement = workers.spawn(move |it| Reviewer::fatal_move(&game, &it.cancel));
            Loss { judgement, is_explained: false, cost: None }
        });
        loss.judgement.poll();
        loss.cost.iter_mut().for_each(Task::poll);
        if let Some(&judgement) = loss.judgement.answer().filter(|_| !loss.is_explained) {
            loss.is_explained = true;
            if matches!(judgement.verdict, Verdict::NeedlessGuess { .. }) {
                let game = game.clone();
                loss.cost = Some(workers.spawn(move |handle| {
                    cost_of_guess(game.rewound(before).position(), judgement.cell, &handle.cancel)
                }));
            }
            self.assistant.explain_move(game, before, judgement);
        }
    }

    fn judgement(&self) -> Option<&Judgement> {
        self.loss.as_ref()?.judgement.answer()
    }
}

/// Whether the game is in view and still to be solved.
fn can_assist(shared: &Shared) -> bool {
    let session = &shared.games.current;
    !session.is_paused() && !session.game().status().is_over()
}

/// By the key's place, since on AZERTY the digits need Shift.
fn preset_for(press: KeyPress) -> Option<BoardSpec> {
    match press.physical.unwrap_or(press.key) {
        Key::Num1 => Some(BoardSpec::BEGINNER),
        Key::Num2 => Some(BoardSpec::INTERMEDIATE),
        Key::Num3 => Some(BoardSpec::EXPERT),
        _ => None,
    }
}

impl Screen for PlayScreen {
    type Command = Command;

    fn is_for_play(&self) -> bool {
        true
    }

    fn key(&self, press: KeyPress, shared: &Shared) -> Option<Command> {
        Some(match press.plain() {
            _ if press.key == Key::Escape => Command::Escape,
            _ if press.is_undo() => Command::Undo,
            _ if press.is_redo() => Command::Redo,
            Some(Key::P) => Command::TogglePause,
            Some(Key::V) => Command::Review,
            Some(Key::F3) => Command::Retry,
            Some(_) if let Some(board) = preset_for(press) => Command::NewOn(board),
            _ => Question::for_key(press)
                .map(Command::Ask)
                .or(aids_for_key(press, shared.settings().aids).map(Command::SetAids))
                .or(Transport::for_key(press).map(Command::Transport))?,
        })
    }

    fn action(&self, action: Action) -> Option<Command> {
        match self.assistant.is_picking() {
            true => Some(Question::Why(action.cell()?).into()),
            false => Some(Command::Act(action)),
        }
    }

    fn apply(&mut self, command: Command, shared: &mut Shared) {
        let now = shared.now;
        let session = &mut shared.games.current;
        match command {
            // It only counts as a click.
            Command::Act(aside @ Action::Aside(_)) => self.queued.push_back((aside, now)),
            // The click that lifts the cover is not aimed at a cell.
            Command::Act(_) | Command::TogglePause if session.is_paused() => session.resume(now),
            Command::TogglePause => session.pause(now),
            Command::Act(action) => {
                self.auto = None;
                self.queued.push_back((action, now));
            }
            Command::Ask(question) => self.ask(question, shared),
            Command::SetAids(aids) => shared.configure(|settings| settings.aids = aids),
            Command::Transport(transport) => self.drive(transport, shared),
            Command::NewOn(board) => {
                shared.choose_game(|settings| settings.board = board);
                shared.new_game();
            }
            Command::SetMode(mode) => {
                let is_undealt =
                    session.game().status() == Status::Ready && session.origin().seed.is_some();
                shared.choose_game(|settings| settings.set_mode(mode));
                // These controls stand beside the presets and, like them, ask for a game.
                if is_undealt {
                    shared.go(Route::Play);
                } else {
                    shared.new_game_beside();
                }
            }
            Command::Retry => {
                if let Some(retry) = session.retry() {
                    shared.begin(retry);
                }
            }
            Command::Review => {
                if let Some(ended) = session.conclusion().map(|end| end.record.ended) {
                    let recorded = Recorded { session: session.clone(), ended: Some(ended) };
                    shared.go(Route::review(recorded));
                }
            }
            Command::Undo | Command::Redo if session.is_paused() => {}
            // The latest move is the one that has yet to be made.
            Command::Undo | Command::Redo if self.awaits_ruling() => self.escape(),
            Command::Undo => {
                session.undo(now);
                self.drop_moves();
            }
            Command::Redo => {
                session.redo(now);
                self.drop_moves();
            }
            Command::Insist => self.insist(now, shared),
            Command::Customise(fields) => self.dialog = Some(Dialog::Custom(fields)),
            Command::Escape => self.escape(),
        }
    }

    fn update(&mut self, shared: &mut Shared) {
        self.follow_game(shared);
        while self.advance_moves(shared) {
            self.follow_game(shared);
        }
        if self.advance_auto(shared) {
            self.follow_game(shared);
        }
        self.follow_loss(shared);
        self.context.update(shared);
        let session = &shared.games.current;
        let is_moving = shared.rival().is_some_and(|ghost| session.time(shared.now) < ghost.time);
        self.ghost_frame =
            (is_moving && session.is_running()).then(|| shared.now + Duration::from_millis(16));
    }

    fn next_wake(&self) -> Option<Now> {
        let due = self.held.as_ref().map_or(self.step_due(), HeldMove::next_wake);
        due.into_iter().chain(self.ghost_frame).min()
    }

    fn is_modal(&self, _: &Shared) -> bool {
        self.dialog.is_some() || self.questioned_move().is_some()
    }

    fn scene<'a>(&'a self, shared: &'a Shared) -> Option<Scene<'a>> {
        let session = &shared.games.current;
        let settings = shared.settings();
        if session.is_paused() {
            return Some(Scene { is_hidden: true, ..Scene::plain(session.game().position()) });
        }
        let ghost = shared.rival().filter(|_| session.is_running());
        let scene = Scene {
            is_live: can_assist(shared) && !self.is_modal(shared),
            left_click_chords: settings.controls.left_click_chords,
            pointer: ghost.map(|ghost| (&ghost.path, session.time(shared.now))),
            next_move: self.questioned_move().map(|play| play.cell()),
            explanation: self.plan_page().map(|(shown, _)| shown),
            ..Scene::of(session.game())
        };
        // A guess is explained by its odds.
        let odds = settings.aids.odds || self.is_step_a_guess();
        let scene = self.assistant.adorn(scene, Aids { odds, ..settings.aids });
        let start = session.origin().start.and(session.safe_first_click());
        Some(Scene { start: start.filter(|_| scene.explanation.is_none()), ..scene })
    }

    fn whole_game<'a>(&'a self, shared: &'a Shared) -> Option<(&'a Session, Option<UnixTime>)> {
        let session = &shared.games.current;
        let ended = session.conclusion().map_or(shared.today(), |end| end.record.ended);
        (session.game().status() != Status::Ready).then_some((session, Some(ended)))
    }

    fn top_bar(&self, ui: &mut Ui, view: &mut View<Command>, board: &BoardView) {
        top_bar::show(ui, view, self.scene(view.shared), board.is_pressed());
    }

    fn menu(&self, ui: &mut Ui, view: &mut View<Command>) {
        let session = &view.shared.games.current;
        let mut item = |is_possible, name, keys, command| {
            let item = view.menu_item(ui, is_possible && !session.is_paused(), name, keys);
            view.on_click(item, command);
        };
        let game = session.game();
        item(game.undo_point().is_some(), msg!("undo"), Keys::Command("Z"), Command::Undo);
        item(!session.undone().is_empty(), msg!("redo"), Keys::Command("Y"), Command::Redo);
        item(game.layout().is_some(), msg!("retry"), Keys::Plain("F3"), Command::Retry);
    }

    fn body(&self, ui: &mut Ui, view: &mut View<Command>, board: &mut BoardView) {
        if view.shared.settings().panel_open {
            view.side_panel(ui, |view, ui| self.panel(ui, view));
        }
        self.strip(ui, view);
        view.board(ui, board, self.scene(view.shared));
        self.dialogs(ui, view);
    }
}
