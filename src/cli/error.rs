//! Why a command did not succeed, and how that is told.

use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;

use crate::files::formats::printable;
use crate::text::{Language, Message, SystemError, msg};

const BAD_USAGE: u8 = 2;

#[derive(Debug)]
pub enum Error {
    Usage(Message),
    Input(Message),
    /// Each fault has been reported where it arose.
    Reported,
    Output(SystemError),
}

impl Error {
    pub fn in_file(path: &Path, cause: Message) -> Self {
        Self::Input(msg!("cli-in-file", file = path, cause))
    }

    pub fn unwritable(path: &Path, error: io::Error) -> Self {
        Self::in_file(path, msg!("cli-cannot-write", cause = &SystemError::from(error)))
    }

    pub fn report(self, language: Language) -> ExitCode {
        match self {
            Self::Usage(message) => {
                complain(&message, language);
                return BAD_USAGE.into();
            }
            Self::Output(cause) if cause.kind == io::ErrorKind::BrokenPipe => {
                return ExitCode::SUCCESS;
            }
            Self::Output(cause) => complain(&msg!("cli-no-output", cause = &cause), language),
            Self::Input(message) => complain(&message, language),
            Self::Reported => {}
        }
        ExitCode::FAILURE
    }
}

impl From<io::Error> for Error {
    fn from(error: io::Error) -> Self {
        Self::Output(error.into())
    }
}

pub fn complain(message: &Message, language: Language) {
    // With standard error closed there is nobody left to tell.
    let _ = writeln!(io::stderr(), "minewise: {}", printable(&language.say(message)));
}
