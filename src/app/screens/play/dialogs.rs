//! A custom board, the guard's question, and a board that could not be dealt.

use eframe::egui::Ui;

use super::top_bar::customise;
use super::{PlayCommand, PlayDialog, PlayScreen};
use crate::app::assistant::Question;
use crate::app::layout::{Placing, focus_if_none};
use crate::app::look::announce;
use crate::app::view::View;
use crate::engine::board::BoardSpec;
use crate::engine::deal::{Mode, Undealable};
use crate::engine::game::Move;
use crate::text::msg;

impl PlayScreen {
    pub(super) fn dialogs(&self, ui: &Ui, view: &mut View<PlayCommand>) {
        let is_closed = match &self.dialog {
            Some(PlayDialog::Custom(fields)) => {
                view.dialog(ui, msg!("custom"), (330.0, Placing::Centre), |view, ui| {
                    custom(ui, view, fields)
                })
            }
            Some(PlayDialog::Undealable(error)) => {
                let title = msg!("undealable-title");
                view.dialog(ui, title, (440.0, Placing::Centre), |view, ui| {
                    undealable(ui, view, *error)
                })
            }
            None if self.questioned_move().is_some() => {
                view.dialog(ui, msg!("guard-title"), (380.0, Placing::Foot), |view, ui| {
                    self.guard(ui, view)
                })
            }
            None => false,
        };
        if is_closed {
            view.send(PlayCommand::Escape);
        }
    }

    fn guard(&self, ui: &mut Ui, view: &mut View<PlayCommand>) {
        let look = view.look;
        ui.label(look.say(match self.assistant.analysis() {
            Some(_) if matches!(self.questioned_move(), Some(Move::Chord(_))) => {
                msg!("guard-chord")
            }
            Some(analysis) if analysis.safe().next().is_none() => msg!("guard-mine"),
            Some(_) => msg!("guard-question"),
            None => msg!("guard-thinking"),
        }));
        ui.horizontal(|ui| {
            let keep_looking = ui.add(look.primary(msg!("guard-keep-looking")));
            focus_if_none(&keep_looking);
            view.on_click(keep_looking, PlayCommand::Escape);
            view.on_click(look.button(ui, msg!("ask-hint")), Question::Hint);
            view.on_click(look.button(ui, msg!("guard-open")), PlayCommand::Insist);
        });
    }
}

fn custom(ui: &mut Ui, view: &mut View<PlayCommand>, typed: &[String; 3]) {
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
        Err(fault) => look.plain(fault).color(look.palette.danger),
    }));
    let start = ui.add_enabled(spec.is_ok(), look.primary(msg!("custom-start")));
    match spec {
        Ok(spec) if is_entered || start.clicked() => view.send(PlayCommand::NewOn(spec)),
        _ if fields != *typed => view.send(PlayCommand::Customise(fields)),
        _ => {}
    }
}

fn undealable(ui: &mut Ui, view: &mut View<PlayCommand>, error: Undealable) {
    let look = view.look;
    ui.label(look.say(error.message().sentence()));
    ui.horizontal(|ui| {
        let resize = ui.add(look.primary(msg!("undealable-resize")));
        focus_if_none(&resize);
        view.on_click(resize, customise(error.spec));
        if error.grade.is_some() {
            view.on_click(
                look.button(ui, msg!("undealable-any-grade")),
                PlayCommand::SetMode(Mode::NoGuess(None)),
            );
        }
        let allow = PlayCommand::SetMode(Mode::Plain(view.shared.settings().first_click));
        view.on_click(look.button(ui, msg!("undealable-allow-guesses")), allow);
    });
}
