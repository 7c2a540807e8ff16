//! The command line. `docs/command-line.md` is its manual.

mod analyze;
mod args;
mod autoplay;
mod drawing;
mod generate;
mod review;

use std::io::{self, Write};
use std::process::ExitCode;

use clap::Parser;
use clap::error::{ContextKind, ErrorKind};

use args::{CommandLine, Verb};

/// Why a command did not succeed.
#[derive(Debug, thiserror::Error)]
enum Failure {
    #[error("{0}")]
    Input(String),
    /// Each fault has been reported where it arose.
    #[error("some input was faulty")]
    Reported,
    #[error("cannot write the output: {0}")]
    Output(#[from] io::Error),
}

const BAD_USAGE: u8 = 2;

/// Runs the `minewise` program on this process's arguments.
pub fn run() -> ExitCode {
    let arguments = match CommandLine::try_parse() {
        Ok(arguments) => arguments,
        Err(error) => return refuse(&error),
    };
    let out = &mut io::BufWriter::new(io::stdout());
    let outcome = match arguments.command {
        Some(Verb::Analyze(options)) => analyze::run(&options, out),
        Some(Verb::Autoplay(options)) => autoplay::run(&options, out),
        Some(Verb::Generate(options)) => generate::run(&options, out),
        Some(Verb::Review(options)) => review::run(&options, out),
        None => open_window(arguments.window),
    };
    match outcome.and_then(|()| Ok(out.flush()?)) {
        Ok(()) => ExitCode::SUCCESS,
        Err(Failure::Output(error)) if error.kind() == io::ErrorKind::BrokenPipe => {
            ExitCode::SUCCESS
        }
        Err(Failure::Reported) => ExitCode::FAILURE,
        Err(failure) => {
            complain(&failure.to_string());
            ExitCode::FAILURE
        }
    }
}

/// A bad value gets one sentence. Other usage errors, and help, are printed as clap words them.
fn refuse(error: &clap::Error) -> ExitCode {
    let context = |kind| error.get(kind).map(ToString::to_string).unwrap_or_default();
    let cause = match (error.kind(), std::error::Error::source(error)) {
        (ErrorKind::ValueValidation, Some(cause)) => cause.to_string(),
        (ErrorKind::InvalidValue, _) if !context(ContextKind::ValidValue).is_empty() => {
            format!("choose one of {}", context(ContextKind::ValidValue))
        }
        _ => {
            let _ = error.print();
            return if error.use_stderr() { BAD_USAGE.into() } else { ExitCode::SUCCESS };
        }
    };
    let flag = context(ContextKind::InvalidArg);
    let flag = flag.split(' ').next().unwrap_or_default();
    complain(&format!("{flag} cannot be '{}': {cause}", context(ContextKind::InvalidValue)));
    BAD_USAGE.into()
}

fn complain(message: &str) {
    // With standard error closed there is nobody left to tell.
    let _ = writeln!(io::stderr(), "minewise: {}", crate::formats::printable(message));
}

fn write_json(out: &mut impl Write, value: &impl serde::Serialize) -> io::Result<()> {
    serde_json::to_writer(&mut *out, value)?;
    writeln!(out)
}

#[cfg(not(feature = "gui"))]
fn open_window(_: args::WindowOptions) -> Result<(), Failure> {
    let cause = "this build has no window: give a subcommand, or build with the `gui` feature";
    Err(Failure::Input(cause.into()))
}

#[cfg(feature = "gui")]
fn open_window(options: args::WindowOptions) -> Result<(), Failure> {
    let args::WindowOptions { file, board, seed, first_click, no_guess, hints } = options;
    let open = |path: std::path::PathBuf| {
        crate::formats::open(&path)
            .map_err(|error| Failure::Input(format!("{}: {error}", path.display())))
    };
    let document = file.map(open).transpose()?;
    crate::app::launch(crate::app::Launch { document, board, seed, first_click, no_guess, hints })
        .map_err(Failure::Input)
}
