//! The analysis board: a game or a position, the assistant, and whatever moves are tried on it.
//!
//! Start at [`AnalysisScreen::apply`]. The *source* is the main line, and `moves.rs` makes the
//! variations. The player is *away* while a variation, or a move that will start one, is on show.

mod command;
mod compact;
mod game;
mod moves;
mod panel;
mod position;
mod rater;
mod tile;
mod tree;

use eframe::egui::{Key, Ui};

use crate::app::assistant::{Assistant, AutoSolve, Depth, Question, aids_for_key};
use crate::app::board::{BoardView, Scene};
use crate::app::keys::{KeyPress, Shortcut};
use crate::app::layout::Transport;
use crate::app::request::{AnalyseSource, Recorded, ReviewPage, Route};
use crate::app::screen::Screen;
use crate::app::shared::Shared;
use crate::app::view::View;
use crate::coach::session::{Now, Session};
use crate::coach::variations::{Board, Content, Variations};
use crate::engine::board::{Cell, Position, Tile};
use crate::engine::game::{Action, Status};
use crate::engine::recording::UnixTime;
use crate::store::Aids;
use crate::text::msg;
use command::{Command, EditCommand, VariationCommand};
use game::ReviewedGame;
use moves::Pending;
use position::{DraftBoard, Marks, typed_tile};
use rater::Rater;

enum Source {
    Game(Box<ReviewedGame>),
    Position(Box<DraftBoard>),
}

pub struct AnalysisScreen {
    source: Source,
    variations: Variations,
    /// The edition of the draft that they were tried on.
    edition: usize,
    pending: Option<Pending>,
    auto: Option<AutoSolve>,
    rater: Rater,
    assistant: Assistant,
}

impl AnalysisScreen {
    pub fn of_game(
        recorded: Recorded,
        page: ReviewPage,
        variations: Variations,
        shared: &mut Shared,
    ) -> Self {
        let game = ReviewedGame::new(recorded, page, shared);
        Self { variations, ..Self::new(Source::Game(Box::new(game)), shared) }
    }

    pub fn of_position(mut source: AnalyseSource, shared: &mut Shared) -> Self {
        let variations = match &mut source {
            AnalyseSource::Kept(_, variations) => std::mem::take(variations),
            _ => Variations::default(),
        };
        let board = DraftBoard::new(source, shared);
        Self {
            variations,
            edition: board.edition,
            ..Self::new(Source::Position(Box::new(board)), shared)
        }
    }

    fn new(source: Source, shared: &Shared) -> Self {
        Self {
            assistant: Assistant::new(source.position(), &shared.platform),
            source,
            variations: Variations::default(),
            edition: 0,
            pending: None,
            auto: None,
            rater: Rater::default(),
        }
    }

    /// The board on show, if that is not the main line's.
    fn away(&self) -> Option<&Board> {
        let pending = self.pending.as_ref().map(|it| &it.attempt.board);
        pending.or(self.variations.cursor().map(|cursor| &cursor.board))
    }

    /// On the main line, with no step of auto-solve about to leave it.
    fn is_at_home(&self) -> bool {
        self.away().is_none() && self.auto.is_none()
    }

    fn position(&self) -> &Position {
        self.away().map_or(self.source.position(), Board::position)
    }

    fn status(&self) -> Status {
        match (self.away(), &self.source) {
            (Some(board), _) => board.status(),
            (None, Source::Game(game)) => game.moment.status(),
            (None, Source::Position(_)) => Status::Playing,
        }
    }

    /// Where the player was working.
    fn focus(&self) -> Cell {
        match (self.variations.made().last(), &self.source) {
            (Some(click), _) => click.play.cell(),
            (None, Source::Game(game)) => game.moment.focus(),
            (None, Source::Position(_)) => Cell::default(),
        }
    }

    /// Whether the page on show is the one for trying moves.
    fn is_exploring(&self) -> bool {
        match &self.source {
            Source::Game(game) => !game.is_overview() || self.away().is_some(),
            Source::Position(board) => !board.is_editing() && !board.draft.doubts.grid,
        }
    }

    /// Before the first click, odds would give a risk that the rules almost always take away.
    fn can_assist(&self) -> bool {
        let is_open = match &self.source {
            Source::Game(_) => self.is_exploring(),
            Source::Position(board) => !board.draft.doubts.grid && !board.is_painting_mines(),
        };
        is_open && self.status() == Status::Playing
    }

    fn aids(&self, shared: &Shared) -> Aids {
        let shows_pointer = matches!(&self.source, Source::Game(game) if game.shows_pointer());
        if self.can_assist() && !shows_pointer { shared.analysis_aids } else { Aids::default() }
    }

    /// For the picture, which shows the main line alone.
    fn marks(&self, shared: &Shared) -> Marks<'_> {
        if self.away().is_some() {
            return Marks::default();
        }
        let analysis =
            self.assistant.analysis().filter(|_| self.is_compact() || self.aids(shared).hints);
        let best_guess = self.scene(shared).and_then(|scene| scene.best_guess);
        Marks { analysis, best_guess: best_guess.filter(|_| !self.has_question()) }
    }

    fn ask(&mut self, question: Question, shared: &Shared) {
        if let (Question::Turn(turn), Some(auto)) = (question, &mut self.auto) {
            auto.turn(turn);
        } else if !question.is_new() || self.can_assist() {
            self.auto.take_if(|_| question.is_new());
            self.assistant.ask(question, self.focus(), self.aids(shared));
        }
    }

    /// The keys that mean something else while a move or a variation is being tried.
    fn variation_key(&self, press: KeyPress) -> Option<Command> {
        let is_escape = press.plain() == Some(Key::Escape);
        let is_away = self.away().is_some();
        Some(match typed_tile(press) {
            _ if is_escape && self.assistant.is_open() => Question::Close.into(),
            _ if is_escape && (self.pending.is_some() || self.auto.is_some()) => {
                VariationCommand::Cancel.into()
            }
            _ if !is_away => return None,
            _ if is_escape || press.shortcut() == Some(Shortcut::Review) => {
                VariationCommand::Leave.into()
            }
            _ if press.is_undo() => Transport::Back.into(),
            _ if press.is_redo() => Transport::Step.into(),
            Some(Tile::Open(number)) => {
                VariationCommand::Suppose(Some(Content::Number(number))).into()
            }
            Some(_) if !press.is_repeat => VariationCommand::Delete.into(),
            _ => return None,
        })
    }
}

impl Source {
    fn position(&self) -> &Position {
        match self {
            Self::Game(game) => game.moment.position(),
            Self::Position(board) => &board.position,
        }
    }
}

impl Screen for AnalysisScreen {
    type Command = Command;

    fn is_compact(&self) -> bool {
        matches!(&self.source, Source::Position(board) if board.is_compact())
    }

    fn key(&self, press: KeyPress, shared: &Shared) -> Option<Command> {
        let of_source = match &self.source {
            Source::Game(game) => game.key(press).map(Command::Game),
            Source::Position(board) => {
                board.key(press).filter(|_| self.away().is_none()).map(Command::Edit)
            }
        };
        // Nothing can be confirmed or edited unseen.
        if self.is_compact() {
            return (press.key == Key::Escape).then(|| EditCommand::Shrink(false).into());
        }
        (self.variation_key(press).or(of_source))
            .or(Question::for_key(press).map(Command::Ask))
            .or(aids_for_key(press, shared.analysis_aids).map(Command::SetAids))
            .or(Transport::for_key(press).map(Command::Transport))
    }

    fn action(&self, action: Action) -> Option<Command> {
        let cell = action.cell()?;
        Some(match &self.source {
            _ if self.assistant.is_picking() => Question::Why(cell).into(),
            Source::Position(board) if !self.is_exploring() => board.action(action)?.into(),
            _ => VariationCommand::Try(action).into(),
        })
    }

    fn stroke(&self, cell: Cell) -> Option<Command> {
        let Source::Position(board) = &self.source else { return None };
        board.stroke(cell).map(Command::Edit)
    }

    fn apply(&mut self, command: Command, shared: &mut Shared) {
        if matches!(command, Command::Game(_) | Command::Edit(_)) {
            self.leave();
        }
        match (command, &mut self.source) {
            (Command::Ask(question), _) => self.ask(question, shared),
            (Command::SetAids(aids), _) => shared.analysis_aids = aids,
            (Command::Transport(transport), _) => self.drive(transport, shared),
            (Command::Vary(command), _) => self.vary(command, shared),
            (Command::Game(command), Source::Game(game)) => game.apply(command, shared),
            (Command::Edit(command), Source::Position(board)) => board.apply(command, shared),
            (Command::Game(_) | Command::Edit(_), _) => {}
        }
    }

    fn update(&mut self, shared: &mut Shared) {
        let is_at_home = self.is_at_home();
        let least = match &mut self.source {
            Source::Game(game) => {
                game.update(shared);
                game.lead(&mut self.assistant, is_at_home);
                Depth::Nothing
            }
            Source::Position(board) => {
                board.update(shared);
                if std::mem::replace(&mut self.edition, board.edition) != board.edition {
                    self.leave();
                    self.variations = Variations::default();
                    self.rater = Rater::default();
                }
                // Only an analysis shows that a position is impossible.
                Depth::Proofs
            }
        };
        self.follow_moves(shared);
        let position = self.position().clone();
        self.assistant.follow(&position);
        self.assistant.aim_at(shared.settings().aim);
        self.assistant.look_into(Depth::from(self.aids(shared)).max(least));
        if self.is_compact()
            && self.assistant.analysis().is_some_and(|it| it.safe().next().is_none())
        {
            self.assistant.ask_for_best_guess();
        }
        self.prepare_step(shared);
        self.rate(shared);
    }

    /// What is pasted over a position is one more edit, so that it can be undone.
    fn intercept(&mut self, route: Route, shared: &mut Shared) -> Option<Route> {
        match (route, &mut self.source) {
            (Route::Analyse(source), Source::Position(board)) => board.take(source, shared),
            (route, _) => return Some(route),
        }
        self.leave();
        None
    }

    fn bookmark(&self) -> Option<Route> {
        let variations = self.variations.clone();
        Some(match &self.source {
            Source::Game(game) => {
                Route::Review(Box::new(game.recorded.clone()), game.page(), variations)
            }
            Source::Position(board) => {
                Route::Analyse(AnalyseSource::Kept(Box::new(board.draft.clone()), variations))
            }
        })
    }

    fn next_wake(&self) -> Option<Now> {
        let of_source = match &self.source {
            Source::Game(game) => game.next_wake(),
            Source::Position(board) => board.next_wake(),
        };
        of_source.into_iter().chain(self.auto.as_ref().and_then(AutoSolve::due)).min()
    }

    fn is_modal(&self, _: &Shared) -> bool {
        matches!(&self.source, Source::Position(board) if board.is_modal())
    }

    fn scene<'a>(&'a self, shared: &'a Shared) -> Option<Scene<'a>> {
        let main = match &self.source {
            Source::Game(game) => Scene { may_turn: true, ..game.scene() },
            Source::Position(board) => board.scene()?,
        };
        let mut scene = match self.away() {
            None => main,
            Some(board) => {
                let tried = match board {
                    Board::Known(game) => Scene::of(game),
                    Board::Unknown(position, mine) => {
                        Scene { exploded: *mine, ..Scene::plain(position) }
                    }
                };
                let asked = self.pending.as_ref().and_then(|it| it.attempt.cell());
                let next_move = asked.or(self.variations.made().last().map(|it| it.play.cell()));
                let is_live = !board.status().is_over();
                Scene {
                    is_live,
                    next_move,
                    may_turn: main.may_turn,
                    doubtful: main.doubtful,
                    ..tried
                }
            }
        };
        scene.is_canvas &= !self.assistant.is_picking();
        scene.explanation = self.auto.as_ref().and_then(AutoSolve::page).map(|(page, _)| page);
        scene.best_guess = self.auto.as_ref().and_then(AutoSolve::guess);
        let is_explaining = self.is_exploring() && self.assistant.is_answering();
        if !self.can_assist() && !is_explaining {
            return Some(scene);
        }
        let as_read = scene.before;
        let scene = self.assistant.adorn(scene, self.aids(shared), shared.settings().details);
        Some(Scene { before: as_read.or(scene.before), ..scene })
    }

    fn whole_game<'a>(&'a self, _: &'a Shared) -> Option<(&'a Session, Option<UnixTime>)> {
        match &self.source {
            Source::Game(game) => Some((&game.recorded.session, game.recorded.ended)),
            Source::Position(board) => Some((board.built.as_ref()?, None)),
        }
    }

    fn top_bar(&self, ui: &mut Ui, view: &mut View<Command>) {
        let is_game = matches!(self.source, Source::Game(_));
        view.back_and_title(ui, if is_game { msg!("review") } else { msg!("analyse") });
    }

    fn menu(&self, ui: &mut Ui, view: &mut View<Command>) {
        if let Source::Position(board) = &self.source {
            board.menu(ui, view);
        }
    }

    fn body(&self, ui: &mut Ui, view: &mut View<Command>, board_view: &mut BoardView) {
        if let Source::Position(board) = &self.source
            && board.follower.is_some()
        {
            compact::frame(ui);
            if board.is_compact() {
                return self.compact(ui, view, board, self.marks(view.shared));
            }
        }
        let scene = self.scene(view.shared);
        let has_board = scene.is_some();
        if let Some(scene) = scene {
            view.stage(ui, board_view, scene, self);
        }
        match &self.source {
            Source::Position(board) if has_board => board.dialog(ui, view),
            Source::Position(board) => board.picture_alone(ui, view),
            Source::Game(_) => {}
        }
    }
}
