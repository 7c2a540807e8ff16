//! The live game. Start at [`PlayScreen::apply`], then `moves.rs`. A move is *held* while it waits
//! for a deal, a ruling of fair play, or the *guard*, which asks before a needless guess.

mod auto;
mod confetti;
mod context;
mod dialogs;
mod moves;
mod panel;
mod picker;
mod result;
mod stage;
mod welcome;

use std::collections::VecDeque;
use std::time::Duration;

use eframe::egui::{Key, Ui};

use crate::app::assistant::{Assistant, AutoSolve, Question, aids_for_key};
use crate::app::board::{BoardView, Scene};
use crate::app::keys::{KeyPress, Keys, Shortcut};
use crate::app::layout::Transport;
use crate::app::platform::Task;
use crate::app::request::{Place, Recorded, Route};
use crate::app::screen::{Screen, wrap_commands};
use crate::app::shared::Shared;
use crate::app::view::View;
use crate::coach::assist::hindsight::cost_of_guess;
use crate::coach::review::Reviewer;
use crate::coach::review::verdict::{Judgement, Verdict};
use crate::coach::session::{Now, Session};
use crate::engine::board::{BoardSpec, PRESETS};
use crate::engine::deal::{BbbvRange, Mode, Undealable};
use crate::engine::game::{Action, Status};
use crate::engine::recording::UnixTime;
use crate::engine::solver::chance::Figure;
use crate::store::Aids;
use crate::text::msg;
use context::Context;
use moves::HeldMove;

/// A key that comes this soon after the end was meant for the board.
const LAST_KEYSTROKE: Duration = Duration::from_millis(300);

#[derive(Clone, Debug)]
pub enum Command {
    Act(Action),
    Ask(Question),
    SetAids(Aids),
    Transport(Transport),
    PlayAgain,
    NewOn(BoardSpec),
    NewWithin(BoardSpec, Option<BbbvRange>),
    SetMode(Mode),
    Retry,
    Review,
    /// Shows on the board why the game was lost, or puts that away.
    ToggleReason,
    TogglePanel,
    TogglePause,
    Undo,
    Redo,
    /// Makes the move that the guard asked about.
    Insist,
    /// Opens the list of boards and modes.
    Pick,
    /// Opens the dialog for a custom board, or changes what is typed in it.
    Customise([String; 4]),
    /// Closes the innermost thing that is open.
    Escape,
}

wrap_commands!(Command: Ask(Question), SetAids(Aids), Transport(Transport));

enum Dialog {
    Picker,
    /// The width, height, mines and range of 3BV, as typed.
    Custom([String; 4]),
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
    /// The move that ended the game was auto-solve's.
    is_ended_by_step: bool,
    /// When a ghost that is on the move must be drawn again.
    ghost_frame: Option<Now>,
}

/// What kind of move ended the game.
struct Loss {
    judgement: Task<Judgement>,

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
            is_ended_by_step: false,
            ghost_frame: None,
        }
    }

    fn ask(&mut self, question: Question, shared: &mut Shared) {
        if question.is_new() {
            if !can_help(shared) || self.is_waiting() {
                return;
            }
            self.drop_moves();
            unfold_panel(shared);
        }
        let session = &shared.games.current;
        match (question, session.safe_first_click()) {
            (Question::Hint | Question::Why(_), Some(start)) => {
                self.assistant.explain_first_click(start)
            }
            (Question::Turn(turn), _) if self.auto.is_some() => _ = self.turn_plan(turn),
            _ => self.assistant.ask(question, session.game().focus(), shared.settings().aids),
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
            Loss { judgement, cost: None }
        });
        loss.judgement.poll();
        loss.cost.iter_mut().for_each(Task::poll);
        if let Some(&judgement) = loss.judgement.answer().filter(|_| loss.cost.is_none())
            && matches!(judgement.verdict, Verdict::NeedlessGuess { .. })
        {
            let game = game.clone();
            loss.cost = Some(workers.spawn(move |handle| {
                cost_of_guess(game.rewound(before).position(), judgement.cell, &handle.cancel)
            }));
        }
    }

    fn toggle_reason(&mut self, shared: &mut Shared) {
        match self.judgement().copied() {
            Some(judgement) if !self.assistant.is_answering() => {
                unfold_panel(shared);
                let game = shared.games.current.game();
                self.assistant.explain_move(game, game.moves().len() - 1, judgement);
            }
            _ => self.assistant.close(),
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

/// The same, unless the game is a try at a checkpoint, which must be won alone.
fn can_help(shared: &Shared) -> bool {
    can_assist(shared) && shared.checkpoint().is_none()
}

fn unfold_panel(shared: &mut Shared) {
    shared.configure(|settings| settings.panel_open = true);
}

impl Screen for PlayScreen {
    type Command = Command;

    fn place(&self) -> Option<Place> {
        Some(Place::Play)
    }

    fn is_for_play(&self) -> bool {
        true
    }

    fn key(&self, press: KeyPress, shared: &Shared) -> Option<Command> {
        let is_over = shared.games.current.game().status().is_over();
        let is_fresh = self.context.ended_at.is_some_and(|end| shared.now < end + LAST_KEYSTROKE);
        Some(match press.shortcut() {
            _ if press.key == Key::Escape => Command::Escape,
            _ if press.is_undo() => Command::Undo,
            _ if press.is_redo() => Command::Redo,
            Some(Shortcut::Open) if is_over && press.is_for_board && !is_fresh => {
                Command::PlayAgain
            }
            Some(Shortcut::Why) if is_over => Command::ToggleReason,
            Some(Shortcut::Pause) => Command::TogglePause,
            Some(Shortcut::Panel) => Command::TogglePanel,
            Some(Shortcut::Review) => Command::Review,
            Some(Shortcut::Retry) => Command::Retry,
            Some(Shortcut::Beginner) => Command::NewOn(BoardSpec::BEGINNER),
            Some(Shortcut::Intermediate) => Command::NewOn(BoardSpec::INTERMEDIATE),
            Some(Shortcut::Expert) => Command::NewOn(BoardSpec::EXPERT),
            // With the panel put away, a stray key must not cost the record or move the board.
            _ if !shared.settings().panel_open && shared.games.current.is_running() => return None,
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
        let is_checkpoint = shared.checkpoint().is_some();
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
            Command::SetAids(_) if is_checkpoint => {}
            Command::SetAids(aids) => shared.configure(|settings| settings.aids = aids),
            Command::Transport(transport) => self.drive(transport, shared),
            Command::PlayAgain if session.origin().daily.is_some() => shared.go(Route::Today),
            Command::PlayAgain => shared.new_game(),
            Command::ToggleReason => self.toggle_reason(shared),
            Command::TogglePanel => shared.configure(|settings| settings.panel_open ^= true),
            Command::Pick => self.dialog = Some(Dialog::Picker),
            Command::NewOn(board) => self.apply(Command::NewWithin(board, None), shared),
            Command::NewWithin(board, bbbv) => {
                let is_custom = PRESETS.iter().all(|&(_, preset)| preset != board);
                shared.choose_game(|settings| {
                    settings.board = board;
                    settings.bbbv = bbbv;
                    settings.custom_board =
                        Some(board).filter(|_| is_custom).or(settings.custom_board);
                });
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
        self.is_ended_by_step &= shared.games.current.game().status().is_over();
        self.follow_loss(shared);
        self.context.update(shared);
        let session = &shared.games.current;
        let is_moving = shared.rival().is_some_and(|ghost| session.time(shared.now) < ghost.time);
        self.ghost_frame =
            (is_moving && session.is_running()).then(|| shared.now + Duration::from_millis(16));
    }

    fn next_wake(&self) -> Option<Now> {
        let due = self
            .held
            .as_ref()
            .map_or(self.auto.as_ref().and_then(AutoSolve::due), HeldMove::next_wake);
        due.into_iter().chain(self.ghost_frame).min()
    }

    fn is_modal(&self, _: &Shared) -> bool {
        self.dialog.is_some() || self.questioned_move().is_some()
    }

    fn scene<'a>(&'a self, shared: &'a Shared) -> Option<Scene<'a>> {
        let session = &shared.games.current;
        let settings = shared.settings();
        if session.is_paused() {
            return Some(Scene {
                is_hidden: true,
                may_turn: true,
                ..Scene::plain(session.game().position())
            });
        }
        let ghost = shared.rival().filter(|_| session.is_running());
        let scene = Scene {
            is_live: can_assist(shared) && !self.is_modal(shared),
            left_click_chords: settings.controls.left_click_chords,
            dims_satisfied: settings.dim_satisfied && can_help(shared),
            may_turn: true,
            pointer: ghost.map(|ghost| (&ghost.path, session.time(shared.now))),
            next_move: self.questioned_move().map(|play| play.cell()),
            best_guess: self.auto.as_ref().and_then(AutoSolve::guess),
            explanation: self.auto.as_ref().and_then(AutoSolve::page).map(|(shown, _)| shown),
            ..Scene::of(session.game())
        };
        let scene = self.assistant.adorn(scene, settings.aids, settings.details);
        let start = session.origin().start.and(session.safe_first_click());
        Some(Scene { start: start.filter(|_| scene.explanation.is_none()), ..scene })
    }

    fn whole_game<'a>(&'a self, shared: &'a Shared) -> Option<(&'a Session, Option<UnixTime>)> {
        let session = &shared.games.current;
        let ended = session.conclusion().map_or(shared.today(), |end| end.record.ended);
        (session.game().status() != Status::Ready).then_some((session, Some(ended)))
    }

    fn top_bar(&self, ui: &mut Ui, view: &mut View<Command>) {
        picker::presets(ui, view);
    }

    fn menu(&self, ui: &mut Ui, view: &mut View<Command>) {
        let session = &view.shared.games.current;
        let game = session.game();
        let has_panel = !view.look.is_narrow;
        let panel = match view.shared.settings().panel_open {
            true => msg!("panel-hide"),
            false => msg!("panel-show"),
        };
        let can_undo = game.undo_point().is_some() && !session.is_paused();
        let can_redo = !session.undone().is_empty() && !session.is_paused();
        let items = [
            (can_undo, msg!("undo"), Keys::Command(Key::Z), Command::Undo),
            (can_redo, msg!("redo"), Keys::Command(Key::Y), Command::Redo),
            (game.layout().is_some(), msg!("retry"), Shortcut::Retry.into(), Command::Retry),
            (has_panel, panel, Shortcut::Panel.into(), Command::TogglePanel),
        ];
        for (_, name, keys, command) in items.into_iter().filter(|item| item.0) {
            view.on_click(view.menu_item(ui, name, Some(keys)), command);
        }
    }

    fn body(&self, ui: &mut Ui, view: &mut View<Command>, board: &mut BoardView) {
        if let Some(scene) = self.scene(view.shared) {
            view.stage(ui, board, scene, self);
        }
        self.dialogs(ui, view);
    }
}
