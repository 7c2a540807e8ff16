//! The small window, for following a game: its picture with the marks, and one sentence.

use eframe::egui::{Frame, Id, Key, LayerId, Margin, Order, Panel, StrokeKind, Ui};

use super::AnalysisScreen;
use super::command::{Command, EditCommand};
use super::position::{DraftBoard, FRAME, Marks};
use crate::app::look::tokens::space;
use crate::app::look::{Icon, Type, announce};
use crate::app::view::View;
use crate::engine::solver::Analysis;
use crate::text::{Message, msg, short_percent};

/// Round the whole window, large or small, for as long as the clipboard is watched.
pub fn frame(ui: &Ui) {
    let painter = ui.ctx().layer_painter(LayerId::new(Order::Debug, Id::unique("following")));
    painter.rect_stroke(ui.ctx().content_rect(), 0, (3.0, FRAME), StrokeKind::Inside);
}

impl AnalysisScreen {
    pub(super) fn compact(
        &self,
        ui: &mut Ui,
        view: &mut View<Command>,
        board: &DraftBoard,
        marks: Marks,
    ) {
        let look = view.look;
        let bar = Frame::new().fill(look.palette.panel).inner_margin(Margin::same(space::S as i8));
        Panel::bottom("sentence").resizable(false).exact_size(76.0).frame(bar).show(ui, |ui| {
            let sentence = |_: &mut View<_>, ui: &mut Ui| {
                ui.vertical(|ui| announce(&look.write(ui, Type::Body, sentence(board, marks))));
            };
            view.sides(ui, sentence, |view, ui| {
                let stop = look.icon_button(Icon::Cross, msg!("follow-stop"));
                view.command(ui, stop, EditCommand::Follow(false));
                let grow = look.icon_button(Icon::Whole, msg!("follow-grow")).keys(Key::Escape);
                view.command(ui, grow, EditCommand::Shrink(false));
            });
        });
        view.backdrop(ui, |view, ui| {
            _ = board.marked_picture(ui, view, marks, ui.max_rect().shrink(space::S))
        });
    }
}

fn sentence(board: &DraftBoard, Marks { analysis, best_guess }: Marks) -> Message {
    let safety = |analysis: &Analysis| Some(short_percent(1.0 - analysis.chance(best_guess?)?));
    match analysis.map(|it| (it, it.safe().count())) {
        _ if board.draft.screenshot.is_none() => msg!("follow-how"),
        _ if board.draft.doubts.grid => msg!("follow-misread"),
        None => msg!("follow-unread"),
        Some((_, count @ 1..)) => msg!("follow-safe", count),
        _ if board.has_question() => msg!("follow-unconfirmed"),
        Some((analysis, _)) if analysis.safest().is_none() => msg!("found-only-mines"),
        Some((analysis, _)) => match safety(analysis) {
            Some(chance) if analysis.is_exact() => msg!("follow-guess", chance),
            Some(chance) => msg!("follow-guess-roughly", chance),
            None => msg!("found-nothing"),
        },
    }
}
