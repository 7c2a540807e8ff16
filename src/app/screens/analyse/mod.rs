//! A position from elsewhere, typed or in a picture. It has no hidden mines, and can be edited.

mod draft;
mod easel;
mod editor;
mod photo;
mod questions;
mod reader;

use std::sync::Arc;

use eframe::egui::{Key, Ui};

use crate::app::assistant::{Assistant, Depth, Question, aids_for_key};
use crate::app::board::{BoardView, Scene};
use crate::app::look::Keys;
use crate::app::platform::Task;
use crate::app::request::Route;
use crate::app::screen::{KeyPress, Screen, wrap_commands};
use crate::app::shared::Shared;
use crate::app::view::View;
use crate::engine::board::{Cell, Cuts, Grid, PartialBoard, Position, Size, SpecError, Tile};
use crate::engine::game::Action;
use crate::engine::solver::{likely_total, needed_cuts};
use crate::files::formats::Interpretation;
use crate::files::pictures::{Picture, Region};
use crate::store::Aids;
use crate::text::{Message, msg};
use draft::Draft;
use photo::Photo;
use reader::ReaderAnswer;

/// How many edits can be undone.
const MEMORY: usize = 200;
/// How many of those may hold a picture each, which can take a hundred megabytes.
const PICTURES_KEPT: usize = 3;

/// What the screen is opened on.
#[derive(Clone, Debug)]
pub enum StudySource {
    /// A board to paint.
    Blank,
    Board(PartialBoard),
    /// Text that can be read in several ways.
    Readings(Vec<Interpretation>),
    Picture(Arc<Picture>),
    /// As the screen was left.
    Kept(Box<Draft>),
}

#[derive(Clone, Copy, Debug)]
pub enum StudyCommand {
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

wrap_commands!(StudyCommand: Ask(Question), SetAids(Aids));

/// One of several boards that the player may have meant.
struct Choice {
    name: Message,
    draft: Draft,
}

pub struct StudyScreen {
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
    undo: Vec<Draft>,
    redo: Vec<Draft>,
    assistant: Assistant,
    /// Those that the player has yet to choose from.
    choices: Vec<Choice>,
    reader: Option<Task<ReaderAnswer>>,
    /// The cell of the picture that the player has clicked.
    inspected: Option<Cell>,
    /// The picture whose grid is being marked, the box that was drawn, and whether that held no board.
    on_easel: Option<Photo>,
    marked: Option<Region>,
    has_missed: bool,
}

impl StudyScreen {
    pub fn new(source: StudySource, shared: &mut Shared) -> Self {
        let position = Position::covered(shared.settings().board);
        let mut screen = Self {
            draft: Draft::of(PartialBoard::of(&position)),
            doubts: Vec::new(),
            needed_cuts: shared.platform.workers.spawn(|_| None),
            likely_total: None,
            typed_total: None,
            brush: matches!(source, StudySource::Blank).then_some(Tile::Open(1)),
            undo: Vec::new(),
            redo: Vec::new(),
            assistant: Assistant::new(&position, &shared.platform),
            as_read: position.clone(),
            position,
            choices: Vec::new(),
            reader: None,
            inspected: None,
            on_easel: None,
            marked: None,
            has_missed: false,
        };
        screen.take(source, shared);
        screen.undo.clear();
        screen
    }

    fn take(&mut self, source: StudySource, shared: &mut Shared) {
        self.on_easel = None;
        self.choices.clear();
        match source {
            StudySource::Blank => {}
            StudySource::Board(board) => self.adopt(Draft::of(board), shared),
            StudySource::Readings(readings) => {
                let choice =
                    |it: Interpretation| Choice { name: it.difference, draft: Draft::of(it.board) };
                self.choices = readings.into_iter().map(choice).collect();
            }
            StudySource::Picture(picture) => self.read_picture(picture, shared),
            StudySource::Kept(draft) => self.replace(*draft, shared),
        }
    }

    /// Takes a board from elsewhere, and opens the panel if that has something to ask.
    fn adopt(&mut self, draft: Draft, shared: &mut Shared) {
        let is_picture = draft.photo.is_some();
        shared
            .configure(|settings| settings.panel_open |= is_picture || draft.board.total.is_none());
        if is_picture {
            self.brush = None;
        }
        self.replace(draft, shared);
    }

    fn edit(&mut self, shared: &mut Shared, change: impl FnOnce(&mut Draft)) {
        let mut draft = self.draft.clone();
        change(&mut draft);
        self.replace(draft, shared);
    }

    fn replace(&mut self, draft: Draft, shared: &mut Shared) {
        if draft.differs_from(&self.draft)
            && let Some(earlier) = self.show(draft, shared)
        {
            self.undo.push(earlier);
            self.undo.drain(..self.undo.len().saturating_sub(MEMORY));
            let picture = |draft: &Draft| draft.photo.as_ref().map(|it| Arc::as_ptr(&it.picture));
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
        self.as_read = draft.doubts.likely(&draft.board).position().inspect_err(warn).ok()?;
        self.position = draft.doubts.certain(&draft.board).ok()?;
        let cuts = self.position.cuts();
        self.doubts = draft.doubts.cells.iter().map(|&cell| cuts.to_position(cell)).collect();
        self.reader = None;
        self.inspected = None;
        self.typed_total = None;
        shared.games.note_help_with(&self.position);
        let board = draft.board.clone();
        self.needed_cuts = shared.platform.workers.spawn(move |it| needed_cuts(&board, &it.cancel));
        self.likely_total = draft.board.total.is_none().then(|| {
            let board = draft.board.clone();
            shared.platform.workers.spawn(move |it| likely_total(&board, &it.cancel))
        });
        Some(std::mem::replace(&mut self.draft, draft))
    }

    /// The cell of the picture that the player is being asked about.
    fn in_question(&self) -> Option<Cell> {
        let doubtful = self.draft.doubts.cells.first().copied();
        self.inspected.or(doubtful).filter(|_| self.draft.photo.is_some())
    }

    /// What the field for the total holds. A part of a board has no use for one.
    fn proposed_total(&self) -> Option<usize> {
        let suggested = self.draft.doubts.total.map(|(total, _)| total);
        let likely = self.likely_total.as_ref().and_then(|task| task.answer().copied());
        let total = self.typed_total.or(self.draft.board.total).or(suggested).or(likely);
        total.filter(|_| self.draft.board.cuts.is_empty() && !self.draft.doubts.grid)
    }

    /// A doubtful grid, or a total that nothing suggests, is not confirmed in passing.
    fn enter_confirms(&self) -> bool {
        let Draft { board, doubts, .. } = &self.draft;
        let has_total = board.total.or(self.typed_total).is_some() || doubts.total.is_some();
        let is_asked = !doubts.is_empty() && self.on_easel.is_none() && self.brush.is_none();
        is_asked && !doubts.grid && (has_total || !board.cuts.is_empty())
    }

    fn has_something_open(&self) -> bool {
        let is_asking = !self.choices.is_empty() || self.inspected.is_some();
        is_asking || self.on_easel.is_some() || self.assistant.is_open()
    }

    /// Whether the screen was opened for something that came to nothing.
    fn is_bare(&self) -> bool {
        self.undo.is_empty()
            && self.draft.board.tiles.cells_where(|&it| it != Tile::Covered).count() == 0
    }

    fn escape(&mut self, shared: &mut Shared) {
        if !std::mem::take(&mut self.choices).is_empty() || self.on_easel.take().is_some() {
            self.marked = None;
            self.reader = None;
            if self.is_bare() && self.brush.is_none() {
                shared.go(Route::Play);
            }
        } else if self.inspected.take().is_none() {
            self.assistant.close();
        }
    }

    fn panel(&self, ui: &mut Ui, view: &mut View<StudyCommand>) {
        let look = view.look;
        let aids = view.shared.study_aids;
        self.question(ui, view);
        if !self.draft.doubts.grid {
            self.assistant.questions(ui, view, true);
            ui.horizontal(|ui| view.aid_switches(ui, aids));
            self.assistant.findings(ui, view, aids, true);
            self.assistant.answer(ui, view, true);
        }
        ui.separator();
        self.edges(ui, view);
        if self.draft.photo.is_some() {
            view.on_click(look.button(ui, msg!("photo-mark")), StudyCommand::ToggleMarking);
            ui.label(look.weak(msg!("photo-how")));
        } else if self.brush.is_some() || !(aids.odds || self.assistant.is_answering()) {
            ui.label(look.weak(msg!("study-how")));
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

impl Screen for StudyScreen {
    type Command = StudyCommand;

    fn key(&self, press: KeyPress, shared: &Shared) -> Option<StudyCommand> {
        Some(match press.cell.zip(typed_tile(press)) {
            Some((cell, tile)) => StudyCommand::Set(cell, tile),
            _ if press.plain() == Some(Key::Enter)
                && press.is_for_board
                && self.enter_confirms() =>
            {
                StudyCommand::Confirm
            }
            _ if press.is_undo() => StudyCommand::Undo,
            _ if press.is_redo() => StudyCommand::Redo,
            _ if press.key == Key::Escape && self.has_something_open() => StudyCommand::Escape,
            _ => Question::for_key(press).map(StudyCommand::Ask).or(aids_for_key(
                press,
                shared.study_aids,
            )
            .map(StudyCommand::SetAids))?,
        })
    }

    fn action(&self, action: Action) -> Option<StudyCommand> {
        let cell = action.cell()?;
        Some(match (action, self.brush) {
            _ if self.assistant.is_picking() => Question::Why(cell).into(),
            (Action::CycleMark(_), _) if self.as_read.tile(cell) == Tile::Covered => {
                StudyCommand::Set(cell, Tile::Flagged)
            }
            (Action::CycleMark(_), _) => StudyCommand::Set(cell, Tile::Covered),
            (_, Some(tile)) => StudyCommand::Set(cell, tile),
            (_, None) => Question::Why(cell).into(),
        })
    }

    fn apply(&mut self, command: StudyCommand, shared: &mut Shared) {
        match command {
            StudyCommand::Ask(_) if self.draft.doubts.grid => {}
            StudyCommand::Ask(question) => {
                shared.configure(|settings| settings.panel_open |= question.is_new());
                self.assistant.ask(question, Cell::default());
            }
            StudyCommand::SetAids(aids) => shared.study_aids = aids,
            StudyCommand::Resize(size) => self.replace(self.draft.resized(size), shared),
            StudyCommand::SetTotal(total) => self.edit(shared, |draft| draft.set_total(total)),
            StudyCommand::SetCuts(cuts) => self.edit(shared, |draft| draft.set_cuts(cuts)),
            StudyCommand::Propose(total) => self.typed_total = Some(total),
            StudyCommand::Confirm => {
                let total = self.proposed_total();
                self.edit(shared, |draft| draft.confirm(total));
            }
            StudyCommand::Clear => {
                let tiles = Grid::filled(self.draft.size(), Tile::Covered);
                self.replace(Draft::of(PartialBoard { tiles, ..self.draft.board }), shared);
            }
            StudyCommand::Brush(brush) => self.brush = brush,
            StudyCommand::Set(cell, tile) => {
                if let Some(cell) = self.position.in_view(cell) {
                    self.edit(shared, |draft| draft.paint(cell, tile));
                }
            }
            StudyCommand::Choose(index) => {
                if let Some(choice) = std::mem::take(&mut self.choices).into_iter().nth(index) {
                    self.adopt(choice.draft, shared);
                }
            }
            StudyCommand::Inspect(cell) => {
                shared.configure(|settings| settings.panel_open = true);
                self.inspected = cell;
            }
            StudyCommand::Correct(cell, tile) => self.correct(cell, tile, shared),
            StudyCommand::ToggleMarking if self.on_easel.is_none() => {
                self.on_easel = self.draft.photo.clone();
                self.has_missed = false;
            }
            StudyCommand::ToggleMarking | StudyCommand::Escape => self.escape(shared),
            StudyCommand::Mark(region, size) => self.read_marked(region, size, shared),
            StudyCommand::Undo | StudyCommand::Redo if self.on_easel.is_some() => {}
            StudyCommand::Undo => {
                let later = self.undo.pop().and_then(|draft| self.show(draft, shared));
                self.redo.extend(later);
            }
            StudyCommand::Redo => {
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
        // Only an analysis shows that a position is impossible.
        self.assistant.look_into(Depth::from(shared.study_aids).max(Depth::Proofs));
    }

    /// What is pasted is one more edit, so that it can be undone.
    fn intercept(&mut self, route: Route, shared: &mut Shared) -> Option<Route> {
        let Route::Study(source) = route else { return Some(route) };
        self.take(source, shared);
        None
    }

    fn bookmark(&self) -> Option<Route> {
        Some(Route::Study(StudySource::Kept(Box::new(self.draft.clone()))))
    }

    fn is_modal(&self, _: &Shared) -> bool {
        !self.choices.is_empty()
    }

    fn scene<'a>(&'a self, shared: &'a Shared) -> Option<Scene<'a>> {
        if self.on_easel.is_some() || (self.reader.is_some() && self.is_bare()) {
            return None;
        }
        let next_move = self.in_question().map(|cell| self.position.cuts().to_position(cell));
        let scene = Scene {
            is_live: true,
            doubtful: &self.doubts,
            next_move,
            ..Scene::plain(&self.position)
        };
        Some(Scene {
            before: Some(&self.as_read),
            ..self.assistant.adorn(scene, shared.study_aids)
        })
    }

    fn top_bar(&self, ui: &mut Ui, view: &mut View<StudyCommand>, _: &BoardView) {
        view.title(ui, msg!("study"));
        view.mine_counter(ui, self.scene(view.shared));
        view.bar_end(ui, View::panel_toggle);
    }

    fn menu(&self, ui: &mut Ui, view: &mut View<StudyCommand>) {
        let undo = view.menu_item(ui, !self.undo.is_empty(), msg!("undo"), Keys::Command("Z"));
        view.on_click(undo, StudyCommand::Undo);
        let redo = view.menu_item(ui, !self.redo.is_empty(), msg!("redo"), Keys::Command("Y"));
        view.on_click(redo, StudyCommand::Redo);
    }

    fn body(&self, ui: &mut Ui, view: &mut View<StudyCommand>, board: &mut BoardView) {
        if let Some(photo) = &self.on_easel {
            return self.marking(ui, view, photo);
        }
        let Some(scene) = self.scene(view.shared) else {
            let waiting = view.look.weak(msg!("photo-reading"));
            return view.centre(ui, |_, ui| _ = ui.centered_and_justified(|ui| ui.label(waiting)));
        };
        if view.shared.settings().panel_open {
            view.side_panel(ui, |view, ui| view.scrolled(ui, |view, ui| self.panel(ui, view)));
        }
        view.strip_card(ui, |view, ui| editor::show(ui, view, &self.draft.board, self.brush));
        if let Some(photo) = &self.draft.photo {
            self.photo_pane(ui, view, photo);
        }
        view.board(ui, board, Some(scene));
        if !self.choices.is_empty() {
            questions::which_board(ui, view, &self.choices);
        }
    }
}
