//! A position from elsewhere, which has no hidden mines and can be edited freely.

mod editor;

use eframe::egui::{Key, Ui};

use crate::app::assistant::{Assistant, Depth, Question, aids_for_key};
use crate::app::board::{BoardView, Scene};
use crate::app::look::Keys;
use crate::app::request::Route;
use crate::app::screen::{KeyPress, Screen, wrap_commands};
use crate::app::shared::Shared;
use crate::app::view::View;
use crate::board::{BoardSpec, Cell, Position, Tile};
use crate::game::Action;
use crate::store::Aids;
use crate::text::msg;

/// How many edits can be undone.
const MEMORY: usize = 200;

#[derive(Clone, Copy, Debug)]
pub enum StudyCommand {
    Ask(Question),
    SetAids(Aids),
    Resize(BoardSpec),
    Clear,
    Brush(Option<Tile>),
    Set(Cell, Tile),
    Undo,
    Redo,
}

wrap_commands!(StudyCommand: Ask(Question), SetAids(Aids));

pub struct StudyScreen {
    position: Position,
    /// What a click paints. With none, a click asks why.
    brush: Option<Tile>,
    undo: Vec<Position>,
    redo: Vec<Position>,
    assistant: Assistant,
    /// The open games have not been compared with this position yet.
    is_changed: bool,
}

impl StudyScreen {
    pub fn new(position: Option<Position>, shared: &Shared) -> Self {
        let brush = position.is_none().then_some(Tile::Open(1));
        let position = position.unwrap_or_else(|| Position::covered(shared.settings().board));
        let assistant = Assistant::new(&position, &shared.platform);
        Self { position, brush, undo: Vec::new(), redo: Vec::new(), assistant, is_changed: true }
    }

    fn replace(&mut self, position: Position) {
        if position != self.position {
            self.undo.push(std::mem::replace(&mut self.position, position));
            self.undo.drain(..self.undo.len().saturating_sub(MEMORY));
            self.redo.clear();
            self.is_changed = true;
        }
    }

    fn resize(&mut self, spec: BoardSpec) {
        let mut resized = Position::covered(spec);
        for cell in spec.size().cells().filter(|&cell| self.position.size().contains(cell)) {
            resized.set(cell, self.position.tile(cell));
        }
        self.replace(resized);
    }
}

/// Moves one step along the edits.
fn retrace(position: &mut Position, from: &mut Vec<Position>, to: &mut Vec<Position>) {
    if let Some(other) = from.pop() {
        to.push(std::mem::replace(position, other));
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
            _ if press.is_undo() => StudyCommand::Undo,
            _ if press.is_redo() => StudyCommand::Redo,
            _ if press.key == Key::Escape && self.assistant.is_open() => Question::Close.into(),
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
            (Action::CycleMark(_), _) if self.position.tile(cell) == Tile::Covered => {
                StudyCommand::Set(cell, Tile::Flagged)
            }
            (Action::CycleMark(_), _) => StudyCommand::Set(cell, Tile::Covered),
            (_, Some(tile)) => StudyCommand::Set(cell, tile),
            (_, None) => Question::Why(cell).into(),
        })
    }

    fn apply(&mut self, command: StudyCommand, shared: &mut Shared) {
        match command {
            StudyCommand::Ask(question) => {
                shared.configure(|settings| settings.panel_open |= question.is_new());
                self.assistant.ask(question, Cell::default());
            }
            StudyCommand::SetAids(aids) => shared.study_aids = aids,
            StudyCommand::Resize(spec) => self.resize(spec),
            StudyCommand::Clear => self.replace(Position::covered(self.position.spec())),
            StudyCommand::Brush(brush) => self.brush = brush,
            StudyCommand::Set(cell, tile) if self.position.size().contains(cell) => {
                let mut position = self.position.clone();
                position.set(cell, tile);
                self.replace(position);
            }
            StudyCommand::Set(..) => {}
            StudyCommand::Undo => retrace(&mut self.position, &mut self.undo, &mut self.redo),
            StudyCommand::Redo => retrace(&mut self.position, &mut self.redo, &mut self.undo),
        }
    }

    fn update(&mut self, shared: &mut Shared) {
        self.assistant.follow(&self.position);
        // Only an analysis shows that a position is impossible.
        self.assistant.look_into(Depth::from(shared.study_aids).max(Depth::Proofs));
        if std::mem::take(&mut self.is_changed) {
            shared.games.note_help_with(&self.position);
        }
    }

    /// A pasted position is one more edit, so that it can be undone.
    fn intercept(&mut self, route: Route) -> Option<Route> {
        match route {
            Route::Study(Some(position)) => self.replace(position),
            Route::Study(None) => {}
            other => return Some(other),
        }
        None
    }

    fn bookmark(&self) -> Option<Route> {
        Some(Route::Study(Some(self.position.clone())))
    }

    fn scene<'a>(&'a self, shared: &'a Shared) -> Option<Scene<'a>> {
        Some(
            self.assistant
                .adorn(Scene { is_live: true, ..Scene::plain(&self.position) }, shared.study_aids),
        )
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
        let (look, aids) = (view.look, view.shared.study_aids);
        let panel = |view: &mut View<_>, ui: &mut Ui| {
            ui.label(look.strong(msg!("assistant"), 14.0));
            self.assistant.questions(ui, view, true);
            ui.horizontal(|ui| view.aid_switches(ui, aids));
            self.assistant.findings(ui, view, aids, true);
            self.assistant.answer(ui, view, true);
            if self.brush.is_some() || !(aids.odds || self.assistant.is_answering()) {
                ui.label(look.weak(msg!("study-how")));
            }
        };
        if view.shared.settings().panel_open {
            view.side_panel(ui, |view, ui| view.scrolled(ui, panel));
        }
        view.strip_card(ui, |view, ui| editor::show(ui, view, self.position.spec(), self.brush));
        view.board(ui, board, self.scene(view.shared));
    }
}
