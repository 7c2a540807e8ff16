//! Boards and progress for people to read in a terminal.

use std::io::{self, IsTerminal, Write};

use clap::builder::styling::{AnsiColor, Style};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use crate::engine::board::{Cell, Size};
use crate::text::{Language, Message};

#[derive(Clone, Copy)]
pub enum Colour {
    Plain,
    Faint,
    Safe,
    Mine,
    Accent,
}

impl Colour {
    fn style(self) -> Style {
        match self {
            Self::Plain => Style::new(),
            Self::Faint => Style::new().dimmed(),
            Self::Safe => AnsiColor::Green.on_default().bold(),
            Self::Mine => AnsiColor::Red.on_default().bold(),
            Self::Accent => AnsiColor::Cyan.on_default(),
        }
    }
}

/// Draws a board with numbered columns and rows, `width` characters a cell.
pub fn board(
    out: &mut impl Write,
    size: Size,
    width: usize,
    look: impl Fn(Cell) -> (String, Colour),
) -> io::Result<()> {
    let coloured =
        io::stdout().is_terminal() && std::env::var_os("NO_COLOR").is_none_or(|v| v.is_empty());
    let width = width.max((size.width - 1).to_string().len() + 1);
    let mut put = |text: &str, width: usize, colour: Colour| {
        let style = if coloured { colour.style() } else { Style::new() };
        write!(out, "{style}{text:>width$}{style:#}")
    };
    put("", 4, Colour::Plain)?;
    for x in 0..size.width {
        put(&x.to_string(), width, Colour::Faint)?;
    }
    for cell in size.cells() {
        if cell.x == 0 {
            put(&format!("\n{:>3} ", cell.y), 0, Colour::Faint)?;
        }
        let (text, colour) = look(cell);
        put(&text, width, colour)?;
    }
    writeln!(out)
}

/// Drawn on standard error, and only if that is a terminal. `caption` is given what stands for the
/// number done and for the time left.
pub fn progress_bar(
    length: u64,
    language: Language,
    caption: impl Fn(&str, &str) -> Message,
) -> ProgressBar {
    let template = format!("{{wide_bar}} {}", language.say(&caption("{pos}", "{eta_precise}")));
    let style = ProgressStyle::with_template(&template).unwrap_or(ProgressStyle::default_bar());
    ProgressBar::new(length).with_style(style).with_finish(ProgressFinish::AndClear)
}
