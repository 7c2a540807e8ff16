//! The command line. `docs/reference/command-line.md` is its manual.
//!
//! Start at [`run`]. `args.rs` declares the flags, and each command has a file of its name.
//! A *source* is a command's input. A *report* is what it prints, as JSON or in words.

mod analyze;
mod args;
mod autoplay;
mod batch;
mod boards;
mod clicks;
mod console;
mod convert;
mod drawing;
mod error;
mod game_report;
mod generate;
mod guesses;
mod help;
mod measure;
mod position;
mod puzzle;
mod records;
mod review;
mod source;
mod speed;
mod usage;
mod weighed;
#[cfg(feature = "gui")]
mod window;
mod wording;

use std::ffi::OsString;
use std::io::Write;
use std::process::ExitCode;

use crate::text::Language;
use args::{Command, CommandLine};
use console::Console;
use error::Error;

/// Runs the `minewise` program on this process's arguments.
pub fn run() -> ExitCode {
    let mut arguments: Vec<OsString> = std::env::args_os().collect();
    let chosen = match usage::take_language(&mut arguments) {
        Ok(chosen) => chosen,
        Err(error) => return window::refuse(error, None),
    };
    let language = chosen.unwrap_or(Language::ENGLISH);
    match usage::parse(&arguments, language) {
        Ok(None) => ExitCode::SUCCESS,
        Ok(Some(CommandLine { command: None, window, .. })) => window::open(window, chosen),
        Ok(Some(CommandLine { command: Some(command), .. })) => {
            match run_command(command, &mut Console::new(language)) {
                Ok(()) => ExitCode::SUCCESS,
                Err(error) => error.report(language),
            }
        }
        Err(error) => window::refuse(error, chosen),
    }
}

fn run_command(command: Command, console: &mut Console) -> Result<(), Error> {
    match command {
        Command::Analyze(options) => analyze::run(&options, console),
        Command::Autoplay(options) => autoplay::run(&options, console),
        Command::Convert(options) => convert::run(&options, console),
        Command::Generate(options) => generate::run(&options, console),
        Command::Puzzle(options) => puzzle::run(&options, console),
        Command::Records(options) => records::run(&options, console),
        Command::Measure(options) => measure::run(&options, console),
        Command::Review(options) => review::run(&options, console),
    }?;
    Ok(console.flush()?)
}

#[cfg(not(feature = "gui"))]
mod window {
    use super::{Error, ExitCode, Language, args::WindowOptions};

    pub fn open(_: WindowOptions, language: Option<Language>) -> ExitCode {
        refuse(Error::Input(crate::text::msg!("cli-no-window")), language)
    }

    pub fn refuse(error: Error, language: Option<Language>) -> ExitCode {
        error.report(language.unwrap_or(Language::ENGLISH))
    }
}
