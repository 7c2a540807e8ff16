//! Opens the window, and makes sure that someone sees why if it cannot.

use std::process::ExitCode;

use super::args::WindowOptions;
use super::error::Error;
use crate::app::platform::desktop::{self, locale};
use crate::app::platform::files::is_backup;
use crate::app::{Launch, LaunchFile, launch};
use crate::engine::deal::Strictness;
use crate::files::formats::{self, printable};
use crate::text::Language;

pub fn open(options: WindowOptions, language: Option<Language>) -> ExitCode {
    let is_unwatched = options.desktop || desktop::is_unwatched();
    match prepare(options, language, is_unwatched).and_then(|it| launch(it).map_err(Error::Input)) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => report(error, language, is_unwatched),
    }
}

/// For arguments that could not be read, which may have come from a shortcut.
pub fn refuse(error: Error, language: Option<Language>) -> ExitCode {
    report(error, language, desktop::is_unwatched())
}

fn report(error: Error, language: Option<Language>, is_unwatched: bool) -> ExitCode {
    if is_unwatched && let Error::Usage(message) | Error::Input(message) = &error {
        let text = language.unwrap_or_else(locale::system_language).say(message);
        desktop::alert(&printable(&text));
    }
    error.report(language.unwrap_or(Language::ENGLISH))
}

fn prepare(
    options: WindowOptions,
    language: Option<Language>,
    is_unwatched: bool,
) -> Result<Launch, Error> {
    let file = match options.file {
        None => None,
        Some(path) if is_unwatched || formats::folder::holds_many(&path) || is_backup(&path) => {
            Some(LaunchFile::Unread(path))
        }
        Some(path) => match formats::open(&path) {
            Ok(document) => Some(LaunchFile::Read(document)),
            Err(error) => return Err(Error::in_file(&path, error.message())),
        },
    };
    let kind = options.fair_play.then_some(Strictness::Kind);
    Ok(Launch {
        file,
        board: options.board,
        seed: options.seed,
        first_click: options.first_click,
        no_guess: options.no_guess,
        fair_play: if options.strict { Some(Strictness::Strict) } else { kind },
        hints: options.hints,
        effort: options.effort,
        language,
    })
}
