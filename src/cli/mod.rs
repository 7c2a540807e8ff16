//! The command line. `docs/command-line.md` is its manual.

mod analyze;
mod args;
mod autoplay;
mod batch;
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
mod source;
mod speed;
mod usage;

use std::ffi::OsString;
use std::io::Write;
use std::process::ExitCode;

use crate::text::Language;
use args::{Verb, WindowOptions};
use console::Console;
use failure::Failure;

/// Runs the `minewise` program on this process's arguments.
pub fn run() -> ExitCode {
    let mut arguments: Vec<OsString> = std::env::args_os().collect();
    let chosen = match usage::take_language(&mut arguments) {
        Ok(chosen) => chosen,
        Err(failure) => return failure.report(Language::ENGLISH),
    };
    let console = &mut Console::new(chosen.unwrap_or(Language::ENGLISH));
    match obey(&arguments, chosen, console) {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => failure.report(console.language),
    }
}

fn obey(
    arguments: &[OsString],
    chosen: Option<Language>,
    console: &mut Console,
) -> Result<(), Failure> {
    let Some(command_line) = usage::parse(arguments, console.language)? else { return Ok(()) };
    match command_line.command {
        Some(Verb::Analyze(options)) => analyze::run(&options, console),
        Some(Verb::Autoplay(options)) => autoplay::run(&options, console),
        Some(Verb::Convert(options)) => convert::run(&options, console),
        Some(Verb::Generate(options)) => generate::run(&options, console),
        Some(Verb::Records(options)) => records::run(&options, console),
        Some(Verb::Measure(options)) => measure::run(&options, console),
        Some(Verb::Review(options)) => review::run(&options, console),
        None => open_window(command_line.window, chosen),
    }?;
    Ok(console.flush()?)
}

#[cfg(not(feature = "gui"))]
fn open_window(_: WindowOptions, _: Option<Language>) -> Result<(), Failure> {
    Err(Failure::Input(crate::text::msg!("cli-no-window")))
}

#[cfg(feature = "gui")]
fn open_window(options: WindowOptions, language: Option<Language>) -> Result<(), Failure> {
    use crate::app::{Launch, launch};
    use crate::deal::Strictness;

    let WindowOptions {
        file,
        board,
        seed,
        first_click,
        no_guess,
        fair_play,
        strict,
        hints,
        effort,
    } = options;
    let fair_play =
        if strict { Some(Strictness::Strict) } else { fair_play.then_some(Strictness::Kind) };
    let open = |path| crate::formats::open(path).map_err(|e| Failure::in_file(path, e.message()));
    let document = file.as_deref().map(open).transpose()?;
    launch(Launch {
        document,
        board,
        seed,
        first_click,
        no_guess,
        fair_play,
        hints,
        effort,
        language,
    })
    .map_err(Failure::Input)
}
