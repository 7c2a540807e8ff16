//! Reads the arguments, and says in one sentence what is wrong with them.

use std::error::Error as _;
use std::ffi::OsString;

use clap::error::{ContextKind, ContextValue, ErrorKind};
use clap::{CommandFactory, Parser};

use super::args::{BadValue, CommandLine};
use super::error::Error;
use super::help::{in_language, placeholder};
use crate::text::{Language, Message, Value, msg};

const LANGUAGE_FLAG: &str = "--language";

/// Takes `--language` out of the arguments, wherever it stands, because clap's help and errors
/// must already be in that language.
pub fn take_language(arguments: &mut Vec<OsString>) -> Result<Option<Language>, Error> {
    let mut language = None;
    let mut rest = std::mem::take(arguments).into_iter();
    while let Some(argument) = rest.next() {
        let text = argument.to_string_lossy();
        let tag = match text.split_once('=') {
            Some((LANGUAGE_FLAG, tag)) => tag.to_owned(),
            _ if text == LANGUAGE_FLAG => rest.next().unwrap_or_default().display().to_string(),
            _ => {
                let ends_flags = text == "--";
                arguments.push(argument);
                if ends_flags {
                    break;
                }
                continue;
            }
        };
        let Some(known) = Language::matching(&tag) else {
            let choices = Value::sequence(Language::all().map(Language::tag));
            let cause = msg!("usage-choose", choices);
            let refusal = msg!("usage-bad-value", flag = LANGUAGE_FLAG, value = tag, cause);
            return Err(Error::Usage(refusal));
        };
        language = Some(known);
    }
    arguments.extend(rest);
    Ok(language)
}

/// `None` if help or the version was asked for, and has been printed.
pub fn parse(arguments: &[OsString], language: Language) -> Result<Option<CommandLine>, Error> {
    let error = match CommandLine::try_parse_from(arguments) {
        Ok(command_line) => return Ok(Some(command_line)),
        Err(error) => error,
    };
    if error.use_stderr() {
        return Err(Error::Usage(refusal(&error)));
    }
    // The pages are only laid out once one is wanted.
    if let Err(page) = in_language(CommandLine::command(), language).try_get_matches_from(arguments)
    {
        page.print()?;
    }
    Ok(None)
}

fn refusal(error: &clap::Error) -> Message {
    let all = |kind| match error.get(kind) {
        Some(ContextValue::String(text)) => vec![text.clone()],
        Some(ContextValue::Strings(texts)) => texts.clone(),
        _ => Vec::new(),
    };
    let first = |kind| all(kind).into_iter().next();
    let names = |kind| Value::list(all(kind).iter().map(|argument| name_of(argument)));
    let flag = names(ContextKind::InvalidArg);
    let value = first(ContextKind::InvalidValue).unwrap_or_default();
    let subcommand = first(ContextKind::InvalidSubcommand);

    if let Some(BadValue(cause)) = error.source().and_then(|source| source.downcast_ref()) {
        return msg!("usage-bad-value", flag, value, cause = cause.clone());
    }
    match (error.kind(), subcommand) {
        (ErrorKind::InvalidValue, _) => match all(ContextKind::ValidValue) {
            choices if choices.is_empty() => msg!("usage-no-value", flag),
            choices => {
                let cause = msg!("usage-choose", choices = Value::sequence(choices));
                msg!("usage-bad-value", flag, value, cause)
            }
        },
        (ErrorKind::UnknownArgument, _) => {
            let argument = first(ContextKind::InvalidArg).unwrap_or_default();
            match first(ContextKind::SuggestedArg) {
                Some(similar) => msg!("usage-misspelt", argument, similar),
                None => msg!("usage-unexpected", argument),
            }
        }
        (ErrorKind::InvalidSubcommand, Some(argument)) => msg!("usage-no-such-command", argument),
        (ErrorKind::ArgumentConflict, Some(argument)) => msg!("usage-misplaced", argument),
        (ErrorKind::ArgumentConflict, None) => match names(ContextKind::PriorArg) {
            other if other == flag => msg!("usage-repeated", flag),
            other => msg!("usage-conflict", flag, other),
        },
        (ErrorKind::TooManyValues, _) => msg!("usage-needless-value", flag, value),
        (ErrorKind::MissingRequiredArgument, _) => msg!("usage-missing", flag),
        (ErrorKind::InvalidUtf8, _) => msg!("usage-not-text"),
        _ => msg!("usage-other"),
    }
}

/// From clap's `--seed <N>` or `<FILE>`.
fn name_of(argument: &str) -> Value {
    let word = argument.split(' ').next().unwrap_or_default();
    match word.starts_with('-') {
        true => word.into(),
        false => placeholder(word.trim_matches(['<', '>', '[', ']', '.'])).into(),
    }
}
