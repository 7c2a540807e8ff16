//! The numbers that a cell could reveal. Pointing at one shows on the board what it would prove.

use eframe::egui::accesskit::Role;
use eframe::egui::{Align2, Rect, Response, Sense, StrokeKind, Ui, Vec2, pos2, vec2};

use crate::app::look::{Icon, Look, bold, paint_text, regular};
use crate::app::view::View;
use crate::engine::solver::Outcomes;
use crate::engine::solver::chance::GuessRow;
use crate::engine::tutor::describe_outcome;
use crate::text::{Message, msg, percent};

pub fn show<C>(ui: &mut Ui, view: &mut View<C>, row: &GuessRow, outcomes: &Outcomes) {
    let look = view.look;
    look.wide_card(ui, 1.0, |ui| {
        for outcome in &outcomes.numbers {
            let response =
                line(ui, look, Some(outcome.number), outcome.chance, describe_outcome(outcome));
            if response.hovered() || response.has_focus() {
                view.revealed = Some((row.cell, outcome.clone()));
            }
        }
        line(ui, look, None, row.risk, msg!("outcome-loses"));
        ui.add_space(4.0);
        ui.label(look.weak(msg!("outcome-how")).size(12.0));
    });
}

/// With no number, the mine.
fn line(ui: &mut Ui, look: Look, number: Option<u8>, chance: f64, result: Message) -> Response {
    const INDENT: f32 = 80.0;
    let palette = look.palette;
    let width = ui.available_width();
    let words =
        ui.painter().layout(look.say(result.clone()), regular(13.0), palette.text, width - INDENT);
    let (rect, response) =
        ui.allocate_exact_size(vec2(width, words.size().y.max(22.0) + 4.0), Sense::click());
    let name = match number {
        Some(number) => msg!("outcome-row", number, chance = percent(chance), result),
        None => msg!("outcome-row-mine", chance = percent(chance), result),
    };
    look.describe(&response, Role::Label, name);
    let painter = ui.painter();
    let bar = rect.with_max_x(rect.left() + width * chance as f32);
    painter.rect_filled(bar, 4, palette.accent.gamma_multiply(0.14));
    if number.is_some() && (response.hovered() || response.has_focus()) {
        painter.rect_stroke(rect, 4, (1.5, palette.accent), StrokeKind::Inside);
    }
    let tile = Rect::from_center_size(rect.left_center() + vec2(13.0, 0.0), Vec2::splat(20.0));
    painter.rect(tile, 3, palette.open, (1.0, palette.line), StrokeKind::Inside);
    match number {
        Some(number) => {
            let colour = palette.number(number);
            painter.text(tile.center(), Align2::CENTER_CENTER, number, bold(14.0), colour);
        }
        None => _ = painter.add(Icon::Mine.two_tone(tile.shrink(3.0), palette.text, palette.open)),
    }
    let figure = pos2(rect.left() + INDENT - 8.0, rect.center().y);
    painter.text(figure, Align2::RIGHT_CENTER, percent(chance), bold(12.5), palette.text);
    paint_text(ui, rect.left_center() + vec2(INDENT, 0.0), Align2::LEFT_CENTER, words);
    response
}
