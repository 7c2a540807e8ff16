//! What was asked for on the command line. It holds for one run, and is never stored.

use crate::board::BoardSpec;
use crate::deal::{FirstClick, Seed};
use crate::formats::Document;
use crate::store::Settings;
use crate::text::Language;

#[derive(Clone, Debug, Default)]
pub struct Launch {
    pub document: Option<Document>,
    pub board: Option<BoardSpec>,
    pub seed: Option<Seed>,
    pub first_click: Option<FirstClick>,
    pub no_guess: bool,
    pub hints: bool,
    pub language: Option<Language>,
}

impl Launch {
    pub(super) fn adjusted(&self, stored: &Settings) -> Settings {
        let mut settings = stored.clone();
        if self.seed.is_some() {
            // The same command line must give the same board, whatever was played last.
            let usual = Settings::default();
            (settings.board, settings.first_click) = (usual.board, usual.first_click);
            (settings.no_guess, settings.grade) = (usual.no_guess, usual.grade);
        }
        settings.board = self.board.unwrap_or(settings.board);
        settings.first_click = self.first_click.unwrap_or(settings.first_click);
        settings.no_guess = self.no_guess || (settings.no_guess && self.first_click.is_none());
        settings.aids.hints |= self.hints;
        if let Some(language) = self.language {
            settings.language = Some(language.tag().to_owned());
        }
        settings
    }

    pub(super) fn wants_new_game(&self) -> bool {
        self.board.is_some() || self.seed.is_some() || self.first_click.is_some() || self.no_guess
    }
}
