//! A position as the main line: typed, painted or read from a picture. It can be edited.
//!
//! Start at [`DraftBoard::apply`]. Each edit makes a new [`Draft`], and the solver is shown only
//! what is certain of it. To *mark* a picture is to drag a box round its grid.

mod editor;
mod follow;
mod panel;
mod picture_view;
mod questions;
mod reader;

use std::sync::Arc;

use eframe::egui::{Key, Ui};

use super::command::{Command, EditCommand};
use crate::app::board::Scene;
use crate::app::draft::screenshot::Screenshot;
use crate::app::draft::{Brush, Draft};
use crate::app::keys::{KeyPress, Keys};
use crate::app::platform::Task;
use crate::app::request::{AnalyseSource, Route};
use crate::app::shared::Shared;
use crate::app::view::View;
use crate::coach::session::{Now, Session};
use crate::coach::variations::Board;
use crate::engine::board::{Cell, Cuts, Position, SpecError, Tile};
use crate::engine::game::{Action, Game, WinRule};
use crate::engine::solver::{likely_total, needed_cuts};
use crate::files::formats::Reading;
use crate::files::pictures::Region;
use crate::text::{Message, msg};
pub use follow::FRAME;
use follow::Follower;
pub use picture_view::Marks;
use reader::Outcome;

/// How many edits can be undone.
const MEMORY: usize = 200;
/// How many of those may hold a picture each, which can take a hundred megabytes.
const PICTURES_KEPT: usize = 3;

/// One of several boards that the player may have meant.
struct Choice {
    name: Message,
    draft: Draft,
}

pub struct DraftBoard {
    pub draft: Draft,
    /// What is certain of the draft, for the solver.
    pub position: Position,
    /// The same with its doubtful cells as they were read, for the player.
    as_read: Position,
    /// Its doubtful cells, as cells of that position.
    pub doubts: Vec<Cell>,
    /// The numbers that its painted mines contradict, or with none a new game on those mines.
    misfits: Vec<Cell>,
    pub built: Option<Session>,
    /// Goes up whenever the draft changes.
    pub edition: usize,
    needed_cuts: Task<Option<Cuts>>,
    /// Sought while the draft has no total.
    likely_total: Option<Task<usize>>,
    typed_total: Option<usize>,
    /// What a click paints. With none, a click is a move.
    brush: Option<Brush>,
    /// The stroke that is under way has made an edit, which the rest of it joins.
    has_stroke_begun: bool,
    undo: Vec<Draft>,
    redo: Vec<Draft>,
    /// Those that the player has yet to choose from.
    choices: Vec<Choice>,
    reader: Option<Task<Outcome>>,
    /// The cell of the picture that the player has clicked.
    inspected: Option<Cell>,
    /// The picture whose grid is being marked, the box that was drawn, and whether that held no board.
    being_marked: Option<Screenshot>,
    marked: Option<Region>,
    has_missed: bool,
    pub follower: Option<Follower>,
}

impl DraftBoard {
    pub fn new(source: AnalyseSource, shared: &mut Shared) -> Self {
        let position = Position::covered(shared.settings().board);
        let mut screen = Self {
            draft: Draft::of(position.clone()),
            doubts: Vec::new(),
            misfits: Vec::new(),
            built: None,
            edition: 0,
            needed_cuts: shared.platform.workers.spawn(|_| None),
            likely_total: None,
            typed_total: None,
            brush: matches!(source, AnalyseSource::Blank).then_some(Brush::Tile(Tile::Open(1))),
            has_stroke_begun: false,
            undo: Vec::new(),
            redo: Vec::new(),
            as_read: position.clone(),
            position,
            choices: Vec::new(),
            reader: None,
            inspected: None,
            being_marked: None,
            marked: None,
            has_missed: false,
            follower: None,
        };
        screen.take(source, shared);
        screen.undo.clear();
        screen
    }

    pub fn take(&mut self, source: AnalyseSource, shared: &mut Shared) {
        self.being_marked = None;
        self.choices.clear();
        match source {
            AnalyseSource::Blank => {}
            AnalyseSource::Board(board) => self.adopt(Draft::of(board), shared),
            AnalyseSource::Readings(readings) => {
                let choice =
                    |it: Reading| Choice { name: it.difference, draft: Draft::of(it.board) };
                self.choices = readings.into_iter().map(choice).collect();
            }
            AnalyseSource::Picture(picture) => self.read_picture(picture, shared),
            AnalyseSource::Kept(draft, _) => self.replace(*draft, shared),
        }
    }

    /// Takes a board from elsewhere.
    fn adopt(&mut self, draft: Draft, shared: &mut Shared) {
        if draft.screenshot.is_some() {
            self.brush = None;
        }
        self.replace(draft, shared);
    }

    fn edit(
        &mut self,
        shared: &mut Shared,
        change: impl FnOnce(&mut Draft) -> Result<(), SpecError>,
    ) {
        let mut draft = self.draft.clone();
        match change(&mut draft) {
            Ok(()) => self.replace(draft, shared),
            Err(error) => shared.notices.warn(error.message().sentence()),
        }
    }

    fn replace(&mut self, draft: Draft, shared: &mut Shared) {
        if draft.differs_from(&self.draft)
            && let Some(earlier) = self.show(draft, shared)
        {
            self.undo.push(earlier);
            self.undo.drain(..self.undo.len().saturating_sub(MEMORY));
            let picture =
                |draft: &Draft| draft.screenshot.as_ref().map(|it| Arc::as_ptr(&it.picture));
            let mut pictures: Vec<_> = self.undo.iter().filter_map(picture).collect();
            pictures.dedup();
            if let Some(oldest) = pictures.first().filter(|_| pictures.len() > PICTURES_KEPT) {
                self.undo.retain(|draft| picture(draft) != Some(*oldest));
            }
            self.redo.clear();
        }
    }

    /// Returns the draft that it replaces, unless it is too large to be a position.
    fn show(&mut self, draft: Draft, shared: &mut Shared) -> Option<Draft> {
        let warn = |error: &SpecError| shared.notices.warn(error.message().sentence());
        self.as_read = draft.doubts.likely(&draft.board).inspect_err(warn).ok()?;
        self.position = draft.doubts.certain(&draft.board).ok()?;
        let cuts = self.position.cuts();
        self.doubts = draft.doubts.cells.iter().map(|&cell| cuts.to_position(cell)).collect();
        self.misfits = draft.misfits();
        self.built = draft.game().as_ref().and_then(new_game_like);
        self.edition += 1;
        self.reader = None;
        self.inspected = None;
        self.typed_total = None;
        shared.games.note_help_with(&self.position);
        let board = draft.board.clone();
        self.needed_cuts = shared.platform.workers.spawn(move |it| needed_cuts(&board, &it.cancel));
        self.likely_total = draft.board.stated_total().is_none().then(|| {
            let board = draft.board.clone();
            shared.platform.workers.spawn(move |it| likely_total(&board, &it.cancel))
        });
        Some(std::mem::replace(&mut self.draft, draft))
    }

    fn has_something_open(&self) -> bool {
        let is_asking = !self.choices.is_empty() || self.inspected.is_some();
        is_asking || self.being_marked.is_some()
    }

    pub fn is_compact(&self) -> bool {
        self.follower.as_ref().is_some_and(|it| it.is_compact)
            && self.being_marked.is_none()
            && !self.is_modal()
    }

    pub fn next_wake(&self) -> Option<Now> {
        self.follower.as_ref().filter(|_| self.being_marked.is_none())?.next_wake()
    }

    pub fn is_editing(&self) -> bool {
        self.brush.is_some()
    }

    pub fn is_painting_mines(&self) -> bool {
        self.is_editing() && !self.draft.mines.is_empty()
    }

    /// For moves to be tried on.
    pub fn board(&self) -> Board {
        self.draft.game().map_or_else(|| Board::Unknown(self.position.clone(), None), Board::Known)
    }

    /// Whether the screen was opened for something that came to nothing.
    pub fn is_bare(&self) -> bool {
        self.undo.is_empty()
            && self.draft.board.tiles().cells_where(|&it| it != Tile::Covered).count() == 0
    }

    fn escape(&mut self, shared: &mut Shared) {
        if !std::mem::take(&mut self.choices).is_empty() || self.being_marked.take().is_some() {
            self.marked = None;
            self.reader = None;
            if self.is_bare() && self.brush.is_none() {
                shared.go(Route::Play);
            }
        } else {
            self.inspected = None;
        }
    }

    fn paint(&mut self, cell: Cell, brush: Brush, shared: &mut Shared) {
        let Some(cell) = self.position.in_view(cell) else { return };
        let mut draft = self.draft.clone();
        if let Err(error) = draft.paint(cell, brush) {
            shared.notices.warn(error.message().sentence());
        } else if self.has_stroke_begun {
            self.show(draft, shared);
        } else {
            self.has_stroke_begun = draft.differs_from(&self.draft);
            self.replace(draft, shared);
        }
    }
}

pub fn typed_tile(press: KeyPress) -> Option<Tile> {
    let digit = |key: Key| key.name().parse().ok().filter(|&digit| digit <= 8).map(Tile::Open);
    match press.key {
        _ if press.modifiers.command || !press.is_for_board => None,
        Key::Backspace | Key::Delete => Some(Tile::Covered),
        // On AZERTY the digits' keys give signs unless they are shifted.
        Key::Quote | Key::Minus if !press.modifiers.shift => press.physical.and_then(digit),
        key => digit(key),
    }
}

/// It starts at an open cell if there is one, and at an opening if it can.
fn new_game_like(game: &Game) -> Option<Session> {
    let layout = game.layout()?;
    let open = layout.size().cells().filter(|&cell| !game.is_covered(cell));
    let start = open.min_by_key(|&cell| layout.number(cell)).unwrap_or(layout.easy_start());
    Some(Session::on(layout.clone(), Some(start), WinRule::Opening))
}

impl DraftBoard {
    pub fn key(&self, press: KeyPress) -> Option<EditCommand> {
        let is_enter = press.plain() == Some(Key::Enter) && press.is_for_board;
        Some(match press.cell.zip(typed_tile(press)) {
            Some((cell, tile)) => EditCommand::Set(cell, Brush::Tile(tile)),
            _ if is_enter && self.enter_confirms() => EditCommand::Confirm,
            _ if press.is_undo() => EditCommand::Undo,
            _ if press.is_redo() => EditCommand::Redo,
            _ if press.key == Key::Escape && self.has_something_open() => EditCommand::Escape,
            _ => return None,
        })
    }

    /// `None` unless it is being edited.
    pub fn action(&self, action: Action) -> Option<EditCommand> {
        let (cell, brush) = action.cell().zip(self.brush)?;
        let is_blank = self.as_read.tile(cell) == Tile::Covered && !self.draft.mines.has(cell);
        Some(match action {
            Action::CycleMark(_) if is_blank => EditCommand::Set(cell, Brush::Tile(Tile::Flagged)),
            Action::CycleMark(_) => EditCommand::Set(cell, Brush::Tile(Tile::Covered)),
            _ => EditCommand::Set(cell, brush),
        })
    }

    pub fn stroke(&self, cell: Cell) -> Option<EditCommand> {
        Some(EditCommand::Stroke(cell, self.brush?))
    }

    pub fn apply(&mut self, command: EditCommand, shared: &mut Shared) {
        self.has_stroke_begun &= matches!(command, EditCommand::Stroke(..));
        match command {
            EditCommand::Resize(size) => self.edit(shared, |draft| draft.resize(size)),
            EditCommand::SetTotal(total) => self.edit(shared, |draft| draft.set_total(total)),
            EditCommand::SetCuts(cuts) => self.edit(shared, |draft| draft.set_cuts(cuts)),
            EditCommand::Propose(total) => self.typed_total = Some(total),
            EditCommand::Confirm => {
                let total = self.proposed_total();
                self.edit(shared, |draft| draft.confirm(total));
            }
            EditCommand::Clear => self.edit(shared, Draft::clear),
            EditCommand::FitNumbers => self.edit(shared, Draft::fit_numbers),
            EditCommand::Play => {
                self.built.clone().into_iter().for_each(|it| shared.begin_beside(it))
            }
            EditCommand::Brush(brush) => self.brush = brush,
            EditCommand::Set(_, Brush::Mine) | EditCommand::Stroke(_, Brush::Mine)
                if !self.position.cuts().is_empty() =>
            {
                shared.notices.warn(msg!("build-needs-whole"));
            }
            EditCommand::Set(cell, brush) | EditCommand::Stroke(cell, brush) => {
                self.paint(cell, brush, shared)
            }
            EditCommand::Choose(index) => {
                if let Some(choice) = std::mem::take(&mut self.choices).into_iter().nth(index) {
                    self.adopt(choice.draft, shared);
                }
            }
            EditCommand::Inspect(cell) => self.inspected = cell,
            EditCommand::Correct(cell, tile) => self.correct(cell, tile, shared),
            EditCommand::ToggleMarking if self.being_marked.is_none() => {
                self.being_marked = self.draft.screenshot.clone();
                self.has_missed = false;
            }
            EditCommand::ToggleMarking | EditCommand::Escape => self.escape(shared),
            EditCommand::Mark(region, size) => self.read_marked(region, size, shared),
            EditCommand::Follow(is_on) => {
                self.follower = is_on.then(Follower::default);
                self.brush.take_if(|_| is_on);
            }
            EditCommand::Shrink(is_on) => {
                self.follower.iter_mut().for_each(|it| it.is_compact = is_on)
            }
            EditCommand::Undo | EditCommand::Redo if self.being_marked.is_some() => {}
            EditCommand::Undo => {
                let later = self.undo.pop().and_then(|draft| self.show(draft, shared));
                self.redo.extend(later);
            }
            EditCommand::Redo => {
                let earlier = self.redo.pop().and_then(|draft| self.show(draft, shared));
                self.undo.extend(earlier);
            }
        }
    }

    pub fn update(&mut self, shared: &mut Shared) {
        self.follow_reader(shared);
        self.follow_clipboard(shared);
        self.needed_cuts.poll();
        if let Some(task) = &mut self.likely_total {
            task.poll();
        }
    }

    pub fn is_modal(&self) -> bool {
        !self.choices.is_empty()
    }

    /// `None` while the picture has the screen to itself.
    pub fn scene(&self) -> Option<Scene<'_>> {
        if self.being_marked.is_some() || (self.reader.is_some() && self.is_bare()) {
            return None;
        }
        let is_building = self.is_painting_mines();
        Some(Scene {
            is_live: true,
            is_canvas: self.is_editing(),
            before: Some(&self.as_read),
            doubtful: &self.doubts,
            layout: is_building.then_some(&self.draft.mines),
            conflict: if is_building { &self.misfits } else { &[] },
            next_move: self.in_question().map(|cell| self.position.cuts().to_position(cell)),
            ..Scene::plain(&self.position)
        })
    }

    pub fn menu(&self, ui: &mut Ui, view: &mut View<Command>) {
        let items = [
            (&self.undo, msg!("undo"), Key::Z, EditCommand::Undo),
            (&self.redo, msg!("redo"), Key::Y, EditCommand::Redo),
        ];
        for (_, name, key, command) in items.into_iter().filter(|item| !item.0.is_empty()) {
            view.on_click(view.menu_item(ui, name, Some(Keys::Command(key))), command);
        }
    }
}
