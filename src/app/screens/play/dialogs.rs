//! A custom board, the guard's question, and a board that could not be dealt.

use eframe::egui::Ui;

use super::top_bar::customise;
use super::{Command, Dialog, PlayScreen};
use crate::app::assistant::Question;
use crate::app::layout::{Placing, focus_if_none};
use crate::app::look::announce;
use crate::app::view::View;
use crate::engine::board::BoardSpec;
use crate::engine::deal::{Mode, Undealable};
use crate::engine::game::Move;
use crate::text::msg;

impl PlayScreen {
    pub(super) fn dialogs(&self, ui: &Ui, view: &mut View<Command>) {
        let (title, shape) = match &self.dialog {
            Some(Dialog::Custom(_)) => (msg!("custom"), (330.0, Placing::Centre)),
            Some(Dialog::Undealable(_)) => (msg!("undealable-title"), (440.0, Placing::Centre)),
            None if self.questioned_move().is_some() => {
                (msg!("guard-title"), (380.0, Placing::Foot))
            }
            None => return,
        };
        let is_closed = view.dialog(ui, title, shape, |view, ui| match &self.dialog {
            Some(Dialog::Custom(fields)) => custom(ui, view, fields),
            Some(Dialog::Undealable(error)) => undealable(ui, view, *error),
            None => self.guard(ui, view),
        });
        if is_closed {
            view.send(Command::Escape);
        }
    }

    fn guard(&self, ui: &mut Ui, view: &mut View<Command>) {
        let look = view.look;
        let is_chord = matches!(self.questioned_move(), Some(Move::Chord(_)));
        ui.label(look.say(match self.assistant.analysis() {
            Some(_) if is_chord => msg!("guard-chord"),
            Some(analysis) if analysis.safe().next().is_none() => msg!("guard-mine"),
            Some(_) => msg!("guard-question"),
            None => msg!("guard-thinking"),
        }));
        ui.horizontal(|ui| {
            let keep_looking = ui.add(look.primary(msg!("guard-keep-looking")));
            focus_if_none(&keep_looking);
            view.on_click(keep_looking, Command::Escape);
            view.on_click(look.button(ui, msg!("ask-hint")), Question::Hint);
            view.on_click(look.button(ui, msg!("guard-open")), Command::Insist);
        });
    }
}

fn custom(ui: &mut Ui, view: &mut View<Command>, typed: &[String; 3]) {
    let look = view.look;
    let mut fields = typed.clone();
    let mut is_entered = false;
    ui.columns(3, |columns| {
        let names = [msg!("width"), msg!("height"), msg!("mines")];
        for ((ui, name), text) in columns.iter_mut().zip(names).zip(&mut fields) {
            is_entered |= view.field(ui, name, text);
        }
    });
    let spec = match fields.each_ref().map(|text| text.trim().parse::<usize>()) {
        [Ok(width), Ok(height), Ok(mines)] => {
            BoardSpec::new(width, height, mines).map_err(|error| error.message().sentence())
        }
        _ => Err(msg!("custom-not-numbers")),
    };
    announce(&ui.label(match spec.clone() {
        Ok(spec) => {
            let density = 100.0 * spec.mines() as f64 / spec.size().area() as f64;
            look.weak(msg!("custom-density", density = format!("{density:.1}%")))
        }
        Err(fault) => look.warning(fault),
    }));
    let start = ui.add_enabled(spec.is_ok(), look.primary(msg!("custom-start")));
    match spec {
        Ok(spec) if is_entered || start.clicked() => view.send(Command::NewOn(spec)),
        _ if fields != *typed => view.send(Command::Customise(fields)),
        _ => {}
    }
}

fn undealable(ui: &mut Ui, view: &mut View<Command>, error: Undealable) {
    let look = view.look;
    ui.label(look.say(error.message().sentence()));
    ui.horizontal(|ui| {
        let resize = ui.add(look.primary(msg!("undealable-resize")));
        focus_if_none(&resize);
        view.on_click(resize, customise(error.spec));
        if error.grade.is_some() {
            let button = look.button(ui, msg!("undealable-any-grade"));
            view.on_click(button, Command::SetMode(Mode::NoGuess(None)));
        }
        let allow = Command::SetMode(Mode::Plain(view.shared.settings().first_click));
        view.on_click(look.button(ui, msg!("undealable-allow-guesses")), allow);
    });
}
