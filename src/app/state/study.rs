//! A position from elsewhere, which has no hidden mines and can be edited freely.

use super::{Screen, State};
use crate::app::command::{AskCommand, StudyCommand};
use crate::board::{Position, Tile};
use crate::game::Action;

pub struct Study {
    pub position: Position,
    /// What a click paints. With none, a click asks why.
    pub brush: Option<Tile>,
}

impl State {
    pub(super) fn apply_study(&mut self, command: StudyCommand) {
        let Screen::Study(study) = &mut self.screen else {
            if matches!(command, StudyCommand::Begin) {
                let study = Study {
                    position: Position::covered(self.settings.board),
                    brush: Some(Tile::Open(1)),
                };
                self.go(Screen::Study(study));
            }
            return;
        };
        match command {
            StudyCommand::Begin => {}
            StudyCommand::Brush(brush) => study.brush = brush,
            StudyCommand::Clear => study.position = Position::covered(study.position.spec()),
            StudyCommand::Set(cell, tile) if study.position.size().contains(cell) => {
                study.position.set(cell, tile)
            }
            StudyCommand::Set(..) => {}
            StudyCommand::Resize(spec) => {
                let old = std::mem::replace(&mut study.position, Position::covered(spec));
                let kept = spec.size().cells().filter(|&cell| old.size().contains(cell));
                kept.for_each(|cell| study.position.set(cell, old.tile(cell)));
            }
        }
    }

    pub(super) fn act_in_study(&mut self, action: Action) {
        let Screen::Study(study) = &mut self.screen else { return };
        let cell = action.cell();
        match (action, study.brush) {
            (Action::CycleMark(_), _) => {
                let is_covered = study.position.tile(cell) == Tile::Covered;
                study.position.set(cell, if is_covered { Tile::Flagged } else { Tile::Covered });
            }
            (_, Some(tile)) => study.position.set(cell, tile),
            (_, None) => self.ask(AskCommand::Why(cell)),
        }
    }
}
