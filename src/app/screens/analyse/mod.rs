//! A position from elsewhere, typed or in a picture. It has no hidden mines, and can be edited.
//!
//! Start at [`AnalyseScreen::apply`]. Each edit makes a new [`Draft`], and the solver is shown only
//! what is certain of it. To *mark* a picture is to drag a box round its grid.

mod editor;
mod panel;
mod picture_view;
mod questions;
mod reader;

use std::sync::Arc;

use eframe::egui::{Key, Ui};

use crate::app::assistant::{Assistant, Depth, Question, aids_for_key};
use crate::app::board::{BoardView, Scene};
use crate::app::draft::Draft;
use crate::app::draft::screenshot::Screenshot;
use crate::app::keys::{KeyPress, Keys};
use crate::app::look::Type;
use crate::app::platform::Task;
use crate::app::request::{AnalyseSource, Route};
use crate::app::screen::{Screen, wrap_commands};
use crate::app::shared::Shared;
use crate::app::view::View;
use crate::engine::board::{Cell, Cuts, Position, Size, SpecError, Tile};
use crate::engine::game::Action;
use crate::engine::solver::{likely_total, needed_cuts};
use crate::files::formats::Reading;
use crate::files::pictures::Region;
use crate::store::Aids;
use crate::text::{Message, msg};
use reader::Outcome;

/// How many edits can be undone.
const MEMORY: usize = 200;
/// How many of those may hold a picture each, which can take a hundred megabytes.
const PICTURES_KEPT: usize = 3;

#[derive(Clone, Copy, Debug)]
pub enum Command {
    Ask(Question),
    SetAids(Aids),
    Resize(Size),
    SetTotal(Option<usize>),
    SetCuts(Cuts),
    /// A total that is typed and not yet confirmed.
    Propose(usize),
    /// Settles every doubt, and the total that is proposed.
    Confirm,
    Clear,
    Brush(Option<Tile>),
    /// A cell of the position, which has rows beyond any cuts.
    Set(Cell, Tile),
    /// The same, as a part of the last edit.
    Stroke(Cell, Tile),
    /// Takes one of the readings of a text, or one of the boards in a picture.
    Choose(usize),
    /// Asks what a cell of the picture is.
    Inspect(Option<Cell>),
    /// Says what a cell of the picture is, and so all that look like it.
    Correct(Cell, Tile),
    ToggleMarking,
    /// Where the grid is in the picture, and perhaps its columns and rows.
    Mark(Region, Option<Size>),
    Undo,
    Redo,
    /// Closes the innermost thing that is open.
    Escape,
}

wrap_commands!(Command: Ask(Question), SetAids(Aids));

/// One of several boards that the player may have meant.
struct Choice {
    name: Message,
    draft: Draft,
}

pub struct AnalyseScreen {
    draft: Draft,
    /// What is certain of the draft, for the solver.
    position: Position,
    /// The same with its doubtful cells as they were read, for the player.
    as_read: Position,
    /// Its doubtful cells, as cells of that position.
    doubts: Vec<Cell>,
    needed_cuts: Task<Option<Cuts>>,
    /// Sought while the draft has no total.
    likely_total: Option<Task<usize>>,
    typed_total: Option<usize>,
    /// What a click paints. With none, a click asks why.
    brush: Option<Tile>,
    /// The stroke that is under way has made an edit, which the rest of it joins.
    has_stroke_begun: bool,
    undo: Vec<Draft>,
    redo: Vec<Draft>,
    assistant: Assistant,
    /// Those that the player has yet to choose from.
    choices: Vec<Choice>,
    reader: Option<Task<Outcome>>,
    /// The cell of the picture that the player has clicked.
    inspected: Option<Cell>,
    /// The picture whose grid is being marked, the box that was drawn, and whether that held no board.
    being_marked: Option<Screenshot>,
    marked: Option<Region>,
    has_missed: bool,
}

impl AnalyseScreen {
    pub fn new(source: AnalyseSource, shared: &mut Shared) -> Self {
        let position = Position::covered(shared.settings().board);
        let mut screen = Self {
            draft: Draft::of(position.clone()),
            doubts: Vec::new(),
            needed_cuts: shared.platform.workers.spawn(|_| None),
            likely_total: None,
            typed_total: None,
            brush: matches!(source, AnalyseSource::Blank).then_some(Tile::Open(1)),
            has_stroke_begun: false,
            undo: Vec::new(),
            redo: Vec::new(),
            assistant: Assistant::new(&position, &shared.platform),
            as_read: position.clone(),
            position,
            choices: Vec::new(),
            reader: None,
            inspected: None,
            being_marked: None,
            marked: None,
            has_missed: false,
        };
        screen.take(source, shared);
        screen.undo.clear();
        screen
    }

    fn take(&mut self, source: AnalyseSource, shared: &mut Shared) {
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
            AnalyseSource::Kept(draft) => self.replace(*draft, shared),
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
        is_asking || self.being_marked.is_some() || self.assistant.is_open()
    }

    /// Whether the screen was opened for something that came to nothing.
    fn is_bare(&self) -> bool {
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
        } else if self.inspected.take().is_none() {
            self.assistant.close();
        }
    }

    fn paint(&mut self, cell: Cell, tile: Tile, shared: &mut Shared) {
        let Some(cell) = self.position.in_view(cell) else { return };
        let mut draft = self.draft.clone();
        draft.paint(cell, tile);
        if self.has_stroke_begun {
            self.show(draft, shared);
        } else {
            self.has_stroke_begun = draft.differs_from(&self.draft);
            self.replace(draft, shared);
        }
    }
}

fn typed_tile(press: KeyPress) -> Option<Tile> {
    let digit = |key: Key| key.name().parse().ok().filter(|&digit| digit <= 8).map(Tile::Open);
    match press.key {
        _ if press.modifiers.command || !press.is_for_board => None,
        Key::Backspace | Key::Delete => Some(Tile::Covered),
        // On AZERTY the digits' keys give signs unless they are shifted.
        Key::Quote | Key::Minus if !press.modifiers.shift => press.physical.and_then(digit),
        key => digit(key),
    }
}

impl Screen for AnalyseScreen {
    type Command = Command;

    fn key(&self, press: KeyPress, shared: &Shared) -> Option<Command> {
        Some(match press.cell.zip(typed_tile(press)) {
            Some((cell, tile)) => Command::Set(cell, tile),
            _ if press.plain() == Some(Key::Enter)
                && press.is_for_board
                && self.enter_confirms() =>
            {
                Command::Confirm
            }
            _ if press.is_undo() => Command::Undo,
            _ if press.is_redo() => Command::Redo,
            _ if press.key == Key::Escape && self.has_something_open() => Command::Escape,
            _ => match Question::for_key(press) {
                Some(question) => question.into(),
                None => aids_for_key(press, shared.analysis_aids)?.into(),
            },
        })
    }

    fn action(&self, action: Action) -> Option<Command> {
        let cell = action.cell()?;
        Some(match (action, self.brush) {
            _ if self.assistant.is_picking() => Question::Why(cell).into(),
            (Action::CycleMark(_), _) if self.as_read.tile(cell) == Tile::Covered => {
                Command::Set(cell, Tile::Flagged)
            }
            (Action::CycleMark(_), _) => Command::Set(cell, Tile::Covered),
            (_, Some(tile)) => Command::Set(cell, tile),
            (_, None) => Question::Why(cell).into(),
        })
    }

    fn stroke(&self, cell: Cell) -> Option<Command> {
        Some(Command::Stroke(cell, self.brush?))
    }

    fn apply(&mut self, command: Command, shared: &mut Shared) {
        self.has_stroke_begun &= matches!(command, Command::Stroke(..));
        match command {
            Command::Ask(_) if self.draft.doubts.grid => {}
            Command::Ask(question) => {
                self.assistant.ask(question, Cell::default(), shared.analysis_aids)
            }
            Command::SetAids(aids) => shared.analysis_aids = aids,
            Command::Resize(size) => self.edit(shared, |draft| draft.resize(size)),
            Command::SetTotal(total) => self.edit(shared, |draft| draft.set_total(total)),
            Command::SetCuts(cuts) => self.edit(shared, |draft| draft.set_cuts(cuts)),
            Command::Propose(total) => self.typed_total = Some(total),
            Command::Confirm => {
                let total = self.proposed_total();
                self.edit(shared, |draft| draft.confirm(total));
            }
            Command::Clear => self.edit(shared, Draft::clear),
            Command::Brush(brush) => self.brush = brush,
            Command::Set(cell, tile) | Command::Stroke(cell, tile) => {
                self.paint(cell, tile, shared)
            }
            Command::Choose(index) => {
                if let Some(choice) = std::mem::take(&mut self.choices).into_iter().nth(index) {
                    self.adopt(choice.draft, shared);
                }
            }
            Command::Inspect(cell) => self.inspected = cell,
            Command::Correct(cell, tile) => self.correct(cell, tile, shared),
            Command::ToggleMarking if self.being_marked.is_none() => {
                self.being_marked = self.draft.screenshot.clone();
                self.has_missed = false;
            }
            Command::ToggleMarking | Command::Escape => self.escape(shared),
            Command::Mark(region, size) => self.read_marked(region, size, shared),
            Command::Undo | Command::Redo if self.being_marked.is_some() => {}
            Command::Undo => {
                let later = self.undo.pop().and_then(|draft| self.show(draft, shared));
                self.redo.extend(later);
            }
            Command::Redo => {
                let earlier = self.redo.pop().and_then(|draft| self.show(draft, shared));
                self.undo.extend(earlier);
            }
        }
    }

    fn update(&mut self, shared: &mut Shared) {
        self.follow_reader(shared);
        self.needed_cuts.poll();
        if let Some(task) = &mut self.likely_total {
            task.poll();
        }
        self.assistant.follow(&self.position);
        self.assistant.aim_at(shared.settings().aim);
        // Only an analysis shows that a position is impossible.
        self.assistant.look_into(Depth::from(shared.analysis_aids).max(Depth::Proofs));
    }

    /// What is pasted is one more edit, so that it can be undone.
    fn intercept(&mut self, route: Route, shared: &mut Shared) -> Option<Route> {
        let Route::Analyse(source) = route else { return Some(route) };
        self.take(source, shared);
        None
    }

    fn bookmark(&self) -> Option<Route> {
        Some(Route::Analyse(AnalyseSource::Kept(Box::new(self.draft.clone()))))
    }

    fn is_modal(&self, _: &Shared) -> bool {
        !self.choices.is_empty()
    }

    fn scene<'a>(&'a self, shared: &'a Shared) -> Option<Scene<'a>> {
        if self.being_marked.is_some() || (self.reader.is_some() && self.is_bare()) {
            return None;
        }
        let next_move = self.in_question().map(|cell| self.position.cuts().to_position(cell));
        let scene = Scene {
            is_live: true,
            is_canvas: self.brush.is_some() && !self.assistant.is_picking(),
            doubtful: &self.doubts,
            next_move,
            ..Scene::plain(&self.position)
        };
        let scene = self.assistant.adorn(scene, shared.analysis_aids, shared.settings().details);
        Some(Scene { before: Some(&self.as_read), ..scene })
    }

    fn top_bar(&self, ui: &mut Ui, view: &mut View<Command>) {
        view.back_and_title(ui, msg!("analyse"));
    }

    fn menu(&self, ui: &mut Ui, view: &mut View<Command>) {
        let items = [
            (&self.undo, msg!("undo"), Key::Z, Command::Undo),
            (&self.redo, msg!("redo"), Key::Y, Command::Redo),
        ];
        for (_, name, key, command) in items.into_iter().filter(|item| !item.0.is_empty()) {
            view.on_click(view.menu_item(ui, name, Some(Keys::Command(key))), command);
        }
    }

    fn body(&self, ui: &mut Ui, view: &mut View<Command>, board: &mut BoardView) {
        if let Some(screenshot) = &self.being_marked {
            return self.marking(ui, view, screenshot);
        }
        let Some(scene) = self.scene(view.shared) else {
            let waiting = view.look.text(Type::Note, msg!("photo-reading"));
            return view
                .backdrop(ui, |_, ui| _ = ui.centered_and_justified(|ui| ui.label(waiting)));
        };
        view.stage(ui, board, scene, self);
        if !self.choices.is_empty() {
            questions::which_board(ui, view, &self.choices);
        }
    }
}
