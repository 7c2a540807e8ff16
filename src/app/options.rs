//! What was asked for on the command line. It holds for one run, and is never stored.

use std::path::PathBuf;

use crate::engine::board::BoardSpec;
use crate::engine::deal::{FirstClick, Mode, Seed, Strictness};
use crate::engine::solver::Effort;
use crate::engine::tutor::Grade;
use crate::files::formats::Document;
use crate::store::Settings;
use crate::text::Language;

#[derive(Clone, Debug)]
pub enum LaunchFile {
    Read(Document),
    /// The window reads it, and shows any fault as a notice.
    Unread(PathBuf),
}

#[derive(Clone, Debug, Default)]
pub struct Launch {
    pub file: Option<LaunchFile>,
    pub board: Option<BoardSpec>,
    pub seed: Option<Seed>,
    pub first_click: Option<FirstClick>,
    pub no_guess: bool,
    pub fair_play: Option<Strictness>,
    pub hints: bool,
    pub effort: Option<Effort>,
    pub language: Option<Language>,
}

impl Launch {
    /// `fitting` is the grade for a player who has chosen none.
    pub(super) fn adjusted(&self, stored: &Settings, fitting: Option<Grade>) -> Settings {
        let mut settings = stored.clone();
        if self.seed.is_some() {
            // The same command line must give the same board, whatever was played last.
            let usual = Settings::default();
            settings.board = usual.board;
            settings.grade = usual.grade;
            settings.set_mode(usual.mode());
        }
        let has_chosen = self.seed.is_some() || settings.no_guess || settings.grade.is_some();
        let grade = if has_chosen { settings.grade } else { fitting };
        settings.board = self.board.unwrap_or(settings.board);
        settings.bbbv.take_if(|_| self.seed.is_some() || self.board.is_some());
        let modes = [
            self.first_click.map(Mode::Plain),
            self.no_guess.then_some(Mode::NoGuess(grade)),
            self.fair_play.map(Mode::FairPlay),
        ];
        for mode in modes.into_iter().flatten() {
            settings.set_mode(mode);
        }
        settings.aids.hints |= self.hints;
        if let Some(language) = self.language {
            settings.language = Some(language.tag().to_owned());
        }
        settings
    }

    pub(super) fn wants_new_game(&self) -> bool {
        let has_mode = self.first_click.is_some() || self.no_guess || self.fair_play.is_some();
        self.board.is_some() || self.seed.is_some() || has_mode
    }
}
