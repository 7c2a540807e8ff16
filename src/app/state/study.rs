//! A position from elsewhere, which has no hidden mines and can be edited freely.

use super::{Screen, State};
use crate::app::command::{AskCommand, StudyCommand};
use crate::board::{Cell, Position, Tile};
use crate::game::Action;

/// How many edits can be undone.
const MEMORY: usize = 200;

pub struct Study {
    pub position: Position,
    /// What a click paints. With none, a click asks why.
    pub brush: Option<Tile>,
    pub undo: Vec<Position>,
    pub redo: Vec<Position>,
}

impl Study {
    pub(super) fn new(position: Position, brush: Option<Tile>) -> Self {
        Self { position, brush, undo: Vec::new(), redo: Vec::new() }
    }

    pub(super) fn replace(&mut self, position: Position) {
        if position != self.position {
            self.undo.push(std::mem::replace(&mut self.position, position));
            self.undo.drain(..self.undo.len().saturating_sub(MEMORY));
            self.redo.clear();
        }
    }

    fn set(&mut self, cell: Cell, tile: Tile) {
        if self.position.size().contains(cell) {
            let mut position = self.position.clone();
            position.set(cell, tile);
            self.replace(position);
        }
    }

    pub(super) fn retrace(&mut self, backwards: bool) {
        let (from, to) = if backwards {
            (&mut self.undo, &mut self.redo)
        } else {
            (&mut self.redo, &mut self.undo)
        };
        to.extend(from.pop().map(|position| std::mem::replace(&mut self.position, position)));
    }
}

impl State {
    pub(super) fn apply_study(&mut self, command: StudyCommand) {
        let Screen::Study(study) = &mut self.screen else {
            if matches!(command, StudyCommand::Begin) {
                self.go(Screen::Study(Study::new(
                    Position::covered(self.settings.board),
                    Some(Tile::Open(1)),
                )));
            }
            return;
        };
        match command {
            StudyCommand::Begin => {}
            StudyCommand::Brush(brush) => study.brush = brush,
            StudyCommand::Clear => study.replace(Position::covered(study.position.spec())),
            StudyCommand::Set(cell, tile) => study.set(cell, tile),
            StudyCommand::Resize(spec) => {
                let mut resized = Position::covered(spec);
                let kept = spec.size().cells().filter(|&cell| study.position.size().contains(cell));
                kept.for_each(|cell| resized.set(cell, study.position.tile(cell)));
                study.replace(resized);
            }
        }
    }

    pub(super) fn act_in_study(&mut self, action: Action) {
        let Screen::Study(study) = &mut self.screen else { return };
        let Some(cell) = action.cell() else { return };
        match (action, study.brush) {
            (Action::CycleMark(_), _) => {
                let is_covered = study.position.tile(cell) == Tile::Covered;
                study.set(cell, if is_covered { Tile::Flagged } else { Tile::Covered });
            }
            (_, Some(tile)) => study.set(cell, tile),
            (_, None) => self.ask(AskCommand::Why(cell)),
        }
    }
}
