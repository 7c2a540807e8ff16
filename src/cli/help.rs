//! The pages of help. They are laid out here, because clap's own have English built in.

use clap::builder::styling::Style;
use clap::{Arg, ArgAction, Command};

use super::drawing::columns;
use crate::text::{Language, Message, Value, msg};

const BOLD: Style = Style::new().bold();

/// Gives a command and each of its subcommands their pages.
pub fn with_pages(mut command: Command, language: Language) -> Command {
    // Building adds `--help`, `--version` and `help`, and hands `--language` down.
    command.build();
    attach_page(&mut command, language);
    command
}

fn attach_page(command: &mut Command, language: Language) {
    let page = page(command, language);
    *command = std::mem::take(command).override_help(page);
    for subcommand in command.get_subcommands_mut() {
        attach_page(subcommand, language);
    }
}

fn page(command: &Command, language: Language) -> String {
    let say = |message: Option<Message>| message.map(|m| language.say(&m)).unwrap_or_default();
    let row = |arg| (spelling(arg, language), say(description(command.get_name(), arg)));
    let commands = command.get_subcommands().map(Command::get_name);
    let sections: [(Message, Vec<(String, String)>); 3] = [
        (msg!("help-commands"), commands.map(|name| (name.into(), say(purpose(name)))).collect()),
        (msg!("help-arguments"), command.get_positionals().map(row).collect()),
        (
            msg!("help-options"),
            command.get_arguments().filter(|arg| !arg.is_positional()).map(row).collect(),
        ),
    ];

    let heading = |message| format!("\n{BOLD}{}{BOLD:#}\n", language.say(&message));
    let mut page = say(purpose(command.get_name())) + "\n" + &heading(msg!("help-usage"));
    for line in usage(command, language) {
        page += &format!("  {line}\n");
    }
    for (title, rows) in sections {
        let Some(widest) = rows.iter().map(|(name, _)| columns(name)).max() else { continue };
        page += &heading(title);
        for (name, text) in rows {
            page += &format!("  {name}{}  {text}\n", " ".repeat(widest - columns(&name)));
        }
    }
    page
}

fn usage(command: &Command, language: Language) -> Vec<String> {
    let name = command.get_bin_name().unwrap_or(command.get_name());
    let mut words = vec![name.to_owned()];
    if command.get_opts().next().is_some() {
        words.push(language.say(&msg!("help-any-options")));
    }
    words.extend(command.get_positionals().map(|arg| spelling(arg, language)));
    let mut lines = vec![words.join(" ")];
    if command.has_subcommands() {
        lines.push(format!("{name} {}", language.say(&msg!("help-a-command"))));
    }
    lines
}

/// Such as `-h, --help`, `--seed <N>` or `[FILE]`.
fn spelling(arg: &Arg, language: Language) -> String {
    let value = arg.get_value_names().and_then(<[_]>::first);
    let value = value.filter(|_| arg.get_action().takes_values());
    let value = value.map(|name| language.say(&placeholder(name)));
    let short = arg.get_short().map_or("    ".into(), |letter| format!("-{letter}, "));
    match (arg.get_long(), value) {
        (Some(long), Some(value)) => format!("{short}--{long} <{value}>"),
        (Some(long), None) => format!("{short}--{long}"),
        (None, Some(value)) if matches!(arg.get_action(), ArgAction::Append) => {
            if arg.is_required_set() { format!("<{value}>...") } else { format!("[{value}]...") }
        }
        (None, value) if arg.is_required_set() => format!("<{}>", value.unwrap_or_default()),
        (None, value) => format!("[{}]", value.unwrap_or_default()),
    }
}

/// What stands for a value, by clap's name for it.
pub fn placeholder(name: &str) -> Message {
    match name {
        "FILE" => msg!("help-a-file"),
        "DIR" => msg!("help-a-folder"),
        "BOARD" => msg!("help-a-board"),
        "N" => msg!("help-a-number"),
        "X,Y" => msg!("help-a-cell"),
        "FIRST_CLICK" => msg!("help-a-first-click"),
        "EFFORT" => msg!("help-an-effort"),
        "EDGES" => msg!("help-some-edges"),
        "FORMAT" => msg!("help-a-format"),
        "GRADE" => msg!("help-a-grade"),
        "LANGUAGE" => msg!("help-a-language"),
        _ => msg!("help-a-value"),
    }
}

fn purpose(command: &str) -> Option<Message> {
    Some(match command {
        "minewise" => msg!("help-minewise"),
        "analyze" => msg!("help-analyze"),
        "autoplay" => msg!("help-autoplay"),
        "convert" => msg!("help-convert"),
        "generate" => msg!("help-generate"),
        "records" => msg!("help-records"),
        "measure" => msg!("help-measure"),
        "review" => msg!("help-review"),
        "help" => msg!("help-help"),
        _ => return None,
    })
}

/// An argument's meaning, with its choices and its default.
fn description(command: &str, arg: &Arg) -> Option<Message> {
    let mut text = meaning(command, arg.get_id().as_str())?;
    if arg.get_action().takes_values() {
        let choices = arg.get_possible_values();
        if !choices.is_empty() {
            let choices = Value::sequence(choices.iter().map(|choice| choice.get_name()));
            text = msg!("help-with-choices", text, choices);
        }
        if let [default] = arg.get_default_values() {
            text = msg!("help-with-default", text, value = default.display().to_string());
        }
    }
    Some(text)
}

/// By the command's name and the name of the field in `args`.
fn meaning(command: &str, field: &str) -> Option<Message> {
    Some(match (command, field) {
        (_, "help") => msg!("help-flag-help"),
        (_, "version") => msg!("help-flag-version"),
        (_, "language") => msg!("help-flag-language"),
        (_, "board") => msg!("help-flag-board"),
        (_, "first_click") => msg!("help-flag-first-click"),
        ("minewise", "effort") => msg!("help-window-effort"),
        (_, "effort") => msg!("help-flag-effort"),
        (_, "no_guess") => msg!("help-flag-no-guess"),
        (_, "mines") => msg!("help-flag-mines"),
        (_, "reading") => msg!("help-flag-reading"),
        (_, "cut") => msg!("help-flag-cut"),
        ("minewise", "file") => msg!("help-window-file"),
        ("minewise", "seed") => msg!("help-window-seed"),
        ("minewise", "fair_play") => msg!("help-window-fair-play"),
        ("minewise", "strict") => msg!("help-window-strict"),
        ("minewise", "desktop") => msg!("help-window-desktop"),
        ("minewise", "hints") => msg!("help-window-hints"),
        ("analyze", "file") => msg!("help-analyze-file"),
        ("analyze", "json") => msg!("help-analyze-json"),
        ("analyze", "best") => msg!("help-analyze-best"),
        ("analyze", "guesses") => msg!("help-analyze-guesses"),
        ("analyze", "cells") => msg!("help-analyze-cell"),
        ("analyze", "explain") => msg!("help-analyze-explain"),
        ("autoplay", "files") => msg!("help-autoplay-file"),
        ("autoplay", "json") => msg!("help-autoplay-json"),
        ("autoplay", "each") => msg!("help-autoplay-each"),
        ("autoplay", "games") => msg!("help-autoplay-games"),
        ("autoplay", "seed") => msg!("help-autoplay-seed"),
        ("autoplay", "threads") => msg!("help-autoplay-threads"),
        ("convert", "file") => msg!("help-convert-file"),
        ("convert", "to") => msg!("help-convert-to"),
        ("convert", "json") => msg!("help-convert-json"),
        ("convert", "out") => msg!("help-convert-out"),
        ("convert", "force") => msg!("help-convert-force"),
        ("generate", "json") => msg!("help-generate-json"),
        ("generate", "count") => msg!("help-generate-count"),
        ("generate", "seed") => msg!("help-generate-seed"),
        ("generate", "grade") => msg!("help-generate-grade"),
        ("autoplay" | "generate", "start") => msg!("help-generate-start"),
        ("generate", "out") => msg!("help-generate-out"),
        ("measure", "file") => msg!("help-measure-file"),
        ("measure", "json") => msg!("help-measure-json"),
        ("review", "files") => msg!("help-review-file"),
        ("review", "json") => msg!("help-review-json"),
        ("records", "json") => msg!("help-records-json"),
        ("records", "csv") => msg!("help-records-csv"),
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use clap::CommandFactory;

    use super::*;
    use crate::cli::args::CommandLine;

    #[test]
    fn every_command_and_argument_is_described() {
        let root = with_pages(CommandLine::command(), Language::ENGLISH);
        for command in root.get_subcommands().chain([&root]) {
            let name = command.get_name();
            assert!(purpose(name).is_some(), "{name}");
            for arg in command.get_arguments() {
                assert!(description(name, arg).is_some(), "{name} {arg}");
            }
        }
    }
}
