//! The list of boards and modes, a custom board, and a board that could not be generated.

use eframe::egui::Ui;

use super::picker::{self, customise};
use super::{Command, Dialog, PlayScreen};
use crate::app::layout::focus_if_none;
use crate::app::look::{Type, announce};
use crate::app::view::View;
use crate::engine::board::BoardSpec;
use crate::engine::deal::{Mode, Order, Undealable};
use crate::text::msg;

impl PlayScreen {
    pub(super) fn dialogs(&self, ui: &Ui, view: &mut View<Command>) {
        let is_closed = match &self.dialog {
            Some(Dialog::Picker) => view.dialog(ui, msg!("picker"), 660.0, picker::show),
            Some(Dialog::Custom(fields)) => {
                view.dialog(ui, msg!("custom"), 340.0, |view, ui| custom(ui, view, fields))
            }
            Some(Dialog::Undealable(error)) => {
                let title = msg!("undealable-title");
                view.dialog(ui, title, 480.0, |view, ui| undealable(ui, view, *error))
            }
            None => false,
        };
        if is_closed {
            view.send(Command::Escape);
        }
    }
}

fn custom(ui: &mut Ui, view: &mut View<Command>, typed: &[String; 4]) {
    let look = view.look;
    let mut fields = typed.clone();
    let mut is_entered = false;
    ui.columns(3, |columns| {
        let names = [msg!("width"), msg!("height"), msg!("mines")];
        for ((ui, name), text) in columns.iter_mut().zip(names).zip(&mut fields) {
            is_entered |= view.field(ui, name, text);
        }
    });
    // In fair play the mines move, and the 3BV with them.
    let has_range = !view.shared.settings().mode().is_fair_play();
    if has_range {
        is_entered |= view.field(ui, msg!("custom-bbbv"), &mut fields[3]);
    }
    let bbbv = match fields[3].trim() {
        text if text.is_empty() || !has_range => Ok(None),
        text => text.parse().map(Some).map_err(|()| msg!("custom-not-a-range")),
    };
    let spec = match fields.each_ref().map(|text| text.trim().parse::<usize>()) {
        [Ok(width), Ok(height), Ok(mines), _] => {
            BoardSpec::new(width, height, mines).map_err(|error| error.message().sentence())
        }
        _ => Err(msg!("custom-not-numbers")),
    };
    let spec = spec.and_then(|spec| Ok((spec, bbbv?)));
    announce(&match spec.clone() {
        Ok((_, Some(_))) => look.write(ui, Type::Note, msg!("custom-no-record")),
        Ok((spec, None)) => {
            let density = 100.0 * spec.mines() as f64 / spec.size().area() as f64;
            look.write(ui, Type::Note, msg!("custom-density", density = format!("{density:.1}%")))
        }
        Err(fault) => look.write_in(ui, Type::Note, look.palette.danger, fault),
    });
    let start = ui.add(look.main_button(msg!("custom-start")).wide().enabled(spec.is_ok()));
    match spec {
        Ok((spec, bbbv)) if is_entered || start.clicked() => {
            view.send(Command::NewWithin(spec, bbbv))
        }
        _ if fields != *typed => view.send(Command::Customise(fields)),
        _ => {}
    }
}

fn undealable(ui: &mut Ui, view: &mut View<Command>, error: Undealable) {
    let look = view.look;
    look.write(ui, Type::Body, error.message().sentence());
    ui.horizontal_wrapped(|ui| {
        let Order { spec, mode, bbbv, .. } = error.0;
        let name = bbbv.map_or(msg!("undealable-resize"), |_| msg!("undealable-widen"));
        let change = ui.add(look.main_button(name));
        focus_if_none(&change);
        view.on_click(change, customise(spec, bbbv));
        let Mode::NoGuess(grade) = mode else { return };
        if grade.is_some() {
            let any = Command::SetMode(Mode::NoGuess(None));
            view.command(ui, look.button(msg!("undealable-any-grade")), any);
        }
        let allow = Command::SetMode(Mode::Plain(view.shared.settings().first_click));
        view.command(ui, look.button(msg!("undealable-allow-guesses")), allow);
    });
}
