//! The editor's controls: what a click paints, and the size, total and edges of the board.

use eframe::egui::{DragValue, Grid, Ui, Vec2};

use super::DraftBoard;
use crate::app::draft::Brush;
use crate::app::layout::share_of_row;
use crate::app::look::tokens::space;
use crate::app::look::{Look, Tone, Type};
use crate::app::request::{Dialog, Request, Shareable};
use crate::app::screens::analysis::command::{Command, EditCommand};
use crate::app::screens::analysis::tile::tile_button;
use crate::app::view::View;
use crate::engine::board::{Edge, Position, Size, Tile};
use crate::text::msg;

impl DraftBoard {
    /// What is left to do before the mines that are painted can be played.
    pub fn building(&self, ui: &mut Ui, view: &mut View<Command>) {
        let look = view.look;
        look.card(ui, Tone::Asking, |ui| {
            look.write(ui, Type::Strong, msg!("build-mines", count = self.draft.mines.len()));
            if self.built.is_some() {
                ui.horizontal_wrapped(|ui| {
                    view.command(ui, look.main_button(msg!("build-play")), EditCommand::Play);
                    view.request(
                        ui,
                        look.button(msg!("share")),
                        Request::Open(Dialog::Share(Shareable::Board)),
                    );
                });
            } else if self.draft.doubts.is_empty() {
                look.write(ui, Type::Body, msg!("build-misfit"));
                let fit = look.button(msg!("build-fit")).main_if(!self.has_question());
                view.command(ui, fit, EditCommand::FitNumbers);
            }
        });
    }

    pub fn editor(&self, ui: &mut Ui, view: &mut View<Command>) {
        let look = view.look;
        if self.draft.screenshot.is_none() && self.draft.mines.is_empty() {
            look.write(ui, Type::Body, msg!("analyse-how"));
        }
        Grid::new("measures").show(ui, |ui| measures(ui, view, &self.draft.board));
        look.write(ui, Type::Kicker, msg!("edges"));
        look.write(ui, Type::Note, msg!("edges-tip"));
        let cuts = self.position.cuts();
        ui.horizontal_wrapped(|ui| {
            let width = share_of_row(ui, 2) - 1.0;
            for edge in Edge::ALL {
                let button = look.button(edge.name().label()).on(cuts.has(edge)).width(width);
                view.command(ui, button, EditCommand::SetCuts(cuts.toggled(edge)));
            }
        });
        view.command(ui, look.link(msg!("analyse-clear")), EditCommand::Clear);
    }
}

/// Each thing that a cell can be painted with. Returns the one that was pressed.
pub fn palette(ui: &mut Ui, look: Look, chosen: Option<Brush>, has_mine: bool) -> Option<Brush> {
    let tiles = [Tile::Covered, Tile::Flagged].into_iter().chain((0..=8).map(Tile::Open));
    let all: Vec<Brush> = tiles.map(Brush::Tile).chain(has_mine.then_some(Brush::Mine)).collect();
    let in_one_row = ((ui.available_width() + space::XS) / all.len() as f32 - space::XS).floor();
    // Under the board, a wide window has room for only one row.
    let side =
        if has_mine && !look.is_narrow { look.target().min(in_one_row) } else { look.target() };
    let fitting = ((ui.available_width() + space::XS) / (side + space::XS)).max(1.0) as usize;
    let per_row = all.len().div_ceil(all.len().div_ceil(fitting));
    let mut pressed = None;
    let mut offer = |ui: &mut Ui, brush: Brush| {
        pressed = pressed.or(tile_button(ui, look, brush, side, chosen == Some(brush))
            .clicked()
            .then_some(brush));
    };
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing = Vec2::splat(space::XS);
        for row in all.chunks(per_row) {
            ui.horizontal(|ui| {
                let width = per_row as f32 * (side + space::XS) - space::XS;
                ui.add_space(((ui.available_width() - width) / 2.0).max(0.0));
                row.iter().for_each(|&brush| offer(ui, brush));
            });
        }
    });
    pressed
}

fn measures(ui: &mut Ui, view: &mut View<Command>, board: &Position) {
    /// In the field for the total, it stands for one that is not known.
    const UNKNOWN: i32 = -1;
    let size = board.size_in_view();
    let total = board.stated_total().map_or(UNKNOWN, |total| total as i32);
    let mut values = [size.width.into(), size.height.into(), total];
    let names = [msg!("width"), msg!("height"), msg!("analyse-all-mines")];
    let ranges = [1..=255, 1..=255, UNKNOWN..=size.area() as i32 - 1];
    for ((name, value), range) in names.into_iter().zip(&mut values).zip(ranges) {
        let label = ui.label(view.look.say(name));
        let field = DragValue::new(value)
            .range(range)
            .speed(0.1)
            .custom_formatter(|value, _| if value < 0.0 { "?".into() } else { value.to_string() })
            .custom_parser(|text| match text.trim() {
                "" | "?" | "？" => Some(UNKNOWN.into()),
                digits => digits.parse().ok(),
            });
        // Taking each digit as it is typed would shrink the board on the way to a larger size.
        ui.add(field.update_while_editing(false)).labelled_by(label.id);
        ui.end_row();
    }
    let typed = Size { width: values[0] as u8, height: values[1] as u8 };
    if typed != size {
        view.send(EditCommand::Resize(typed));
    } else if values[2] != total {
        view.send(EditCommand::SetTotal(usize::try_from(values[2]).ok()));
    }
}
