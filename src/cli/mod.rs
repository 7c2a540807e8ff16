//! The command line. `docs/command-line.md` is its manual.

mod analyze;
mod args;
mod autoplay;
mod batch;
mod boards;
mod console;
mod convert;
mod drawing;
mod failure;
mod game_report;
mod generate;
mod guesses;
mod help;
mod intake;
mod measure;
mod records;
mod review;
mod seed;
mod source;
mod speed;
mod usage;
#[cfg(feature = "gui")]
mod window;
mod wording;

use std::ffi::OsString;
use std::io::Write;
use std::process::ExitCode;

use crate::text::Language;
use args::{CommandLine, Verb};
use console::Console;
use failure::Failure;

/// Runs the `minewise` program on this process's arguments.
pub fn run() -> ExitCode {
    let mut arguments: Vec<OsString> = std::env::args_os().collect();
    let chosen = match usage::take_language(&mut arguments) {
        Ok(chosen) => chosen,
        Err(failure) => return window::refuse(failure, None),
    };
    let language = chosen.unwrap_or(Language::ENGLISH);
    match usage::parse(&arguments, language) {
        Ok(None) => ExitCode::SUCCESS,
        Ok(Some(CommandLine { command: None, window, .. })) => window::open(window, chosen),
        Ok(Some(CommandLine { command: Some(verb), .. })) => {
            match obey(verb, &mut Console::new(language)) {
                Ok(()) => ExitCode::SUCCESS,
                Err(failure) => failure.report(language),
            }
        }
        Err(failure) => window::refuse(failure, chosen),
    }
}

fn obey(verb: Verb, console: &mut Console) -> Result<(), Failure> {
    match verb {
        Verb::Analyze(options) => analyze::run(&options, console),
        Verb::Autoplay(options) => autoplay::run(&options, console),
        Verb::Convert(options) => convert::run(&options, console),
        Verb::Generate(options) => generate::run(&options, console),
        Verb::Records(options) => records::run(&options, console),
        Verb::Measure(options) => measure::run(&options, console),
        Verb::Review(options) => review::run(&options, console),
    }?;
    Ok(console.flush()?)
}

#[cfg(not(feature = "gui"))]
mod window {
    use super::{ExitCode, Failure, Language, args::WindowOptions};

    pub fn open(_: WindowOptions, language: Option<Language>) -> ExitCode {
        refuse(Failure::Input(crate::text::msg!("cli-no-window")), language)
    }

    pub fn refuse(failure: Failure, language: Option<Language>) -> ExitCode {
        failure.report(language.unwrap_or(Language::ENGLISH))
    }
}
