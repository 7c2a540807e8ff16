//! The words on the pages of help. clap lays them out, with its own English switched off.

use clap::builder::styling::Styles;
use clap::{Arg, Command};

use crate::text::{Language, Message, Value, msg};

/// Gives a command and each of its subcommands their words.
pub fn in_language(mut command: Command, language: Language) -> Command {
    // Building adds `--help`, `--version` and `help`, and hands `--language` down.
    command.build();
    translate(&mut command, language);
    command
}

fn translate(command: &mut Command, language: Language) {
    let say = |message| language.say(&message);
    let name = command.get_name().to_owned();
    let translate_arg = |arg: Arg| {
        let heading =
            if arg.is_positional() { msg!("help-arguments") } else { msg!("help-options") };
        let help = description(&name, &arg).map(say).unwrap_or_default();
        let value = arg.get_value_names().and_then(<[_]>::first).map(|it| say(placeholder(it)));
        let arg = arg.help(help).long_help(None).help_heading(say(heading));
        match value.filter(|_| arg.get_action().takes_values()) {
            Some(value) => {
                arg.value_name(value).hide_possible_values(true).hide_default_value(true)
            }
            None => arg,
        }
    };
    let style = *Styles::default().get_usage();
    let heading = format!("{style}{}{style:#}", say(msg!("help-usage")));
    *command = std::mem::take(command)
        .mut_args(translate_arg)
        .about(purpose(&name).map(say).unwrap_or_default())
        .subcommand_help_heading(say(msg!("help-commands")))
        .subcommand_value_name(say(msg!("help-a-command")));
    let usage =
        command.render_usage().to_string().replace("OPTIONS", &say(msg!("help-any-options")));
    let usage = usage.trim_start_matches("Usage:").trim_start().replace("\n       ", "\n  ");
    let template = format!("{{about}}\n\n{heading}\n  {usage}\n\n{{all-args}}");
    *command = std::mem::take(command).help_template(template);
    for subcommand in command.get_subcommands_mut() {
        translate(subcommand, language);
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
        "MIN-MAX" => msg!("help-a-range"),
        "DATE" => msg!("help-a-date"),
        "KIND" => msg!("help-a-kind"),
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
        "puzzle" => msg!("help-puzzle"),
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
        ("analyze", "clicks") => msg!("help-analyze-clicks"),
        ("autoplay", "clicks") => msg!("help-autoplay-clicks"),
        ("review", "clicks") => msg!("help-review-clicks"),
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
        ("generate", "bbbv") => msg!("help-generate-bbbv"),
        ("review", "full") => msg!("help-review-full"),
        ("generate", "out") => msg!("help-generate-out"),
        ("generate", "daily") => msg!("help-generate-daily"),
        ("puzzle", "json") => msg!("help-puzzle-json"),
        ("puzzle", "rating") => msg!("help-puzzle-rating"),
        ("puzzle", "kind") => msg!("help-puzzle-kind"),
        ("puzzle", "count") => msg!("help-puzzle-count"),
        ("puzzle", "seed") => msg!("help-puzzle-seed"),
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
        let root = in_language(CommandLine::command(), Language::ENGLISH);
        for command in root.get_subcommands().chain([&root]) {
            let name = command.get_name();
            assert!(purpose(name).is_some(), "{name}");
            for arg in command.get_arguments() {
                assert!(description(name, arg).is_some(), "{name} {arg}");
            }
        }
    }
}
