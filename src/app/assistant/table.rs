//! The guesses side by side, and a card about the chosen one.

use eframe::egui::accesskit::Role;
use eframe::egui::{
    Align2, Color32, Rect, Response, Sense, StrokeKind, Ui, Vec2, WidgetInfo, pos2, vec2,
};

use super::Question;
use super::guesses::{Facet, Guesses};
use crate::app::board::tag_colours;
use crate::app::look::{Icon, Keys, Look, bold, paint_text, regular, set_row_spacing};
use crate::app::view::View;
use crate::coach::assist::answer::Page;
use crate::engine::solver::Outcomes;
use crate::engine::solver::chance::{GuessRow, Merit};
use crate::engine::tutor::describe_outcome;
use crate::text::{Message, Value, msg, percent};

const ROW: f32 = 25.0;
/// Where the columns of risk, progress and winning end, from the right.
const COLUMN_ENDS: [f32; 3] = [140.0, 84.0, 4.0];

/// One line, which is always there so that nothing below it jumps as the figure comes.
pub fn win_chance(ui: &mut Ui, look: Look, guesses: &Guesses) {
    let figure = guesses.table.as_ref().and_then(|table| Some((table.win_chance?, table.playouts)));
    let Some((chance, layouts)) = figure else {
        ui.label(look.weak(match &guesses.table {
            _ if guesses.is_refining() => msg!("thinking"),
            Some(table) if !table.has_total => msg!("guesses-no-total"),
            _ => msg!("guesses-no-figure"),
        }));
        return;
    };
    let label = ui.label(look.say(match guesses.is_refining() && !chance.is_exact() {
        true => msg!("win-chance-so-far", chance = chance.to_string()),
        false => msg!("win-chance", chance = chance.to_string()),
    }));
    let source = if chance.is_exact() {
        msg!("win-chance-exact")
    } else {
        msg!("win-chance-estimated", layouts)
    };
    look.tip(label, source, Keys::None);
}

pub fn show<C: From<Question>>(
    ui: &mut Ui,
    view: &mut View<C>,
    guesses: &Guesses,
    can_close: bool,
) {
    let (Some(table), Some(verdict)) = (&guesses.table, guesses.verdict()) else { return };
    let look = view.look;
    let colours = tag_colours(verdict, view.look.palette);
    let highlights = verdict.highlights.iter().enumerate();
    let mut rows: Vec<_> = highlights.filter_map(|(index, it)| Some((it.row?, index))).collect();
    // Apart from the best, rows keep their places while the figures settle.
    rows.sort_by_key(|&(row, index)| {
        (table.best().is_none_or(|best| !verdict.highlights[index].cells.has(best.cell)), row)
    });
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        heads(ui, look);
        for (_, index) in rows {
            let highlight = &verdict.highlights[index];
            let Some(row) = table.row(highlight.cells[0]) else { continue };
            let response = line(ui, view, guesses, row, &highlight.letter, colours[index]);
            if (response.hovered() || response.has_focus()) && guesses.facet != Facet::Risk {
                view.lit = Some(index);
            }
            view.on_click(response, Question::Choose(row.cell));
        }
    });
    card(ui, view, guesses, can_close);
}

fn heads(ui: &mut Ui, look: Look) {
    let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), 20.0), Sense::hover());
    let columns = [
        (msg!("guesses-column-risk"), msg!("column-risk-tip")),
        (msg!("guesses-column-progress"), msg!("column-progress-tip")),
        (msg!("guesses-column-win"), msg!("column-win-tip")),
    ];
    for ((name, tip), end) in columns.into_iter().zip(COLUMN_ENDS) {
        let place = rect.right_center() - vec2(end, 0.0);
        let name = look.say(name);
        let area =
            ui.painter().text(place, Align2::RIGHT_CENTER, name, regular(12.0), look.palette.weak);
        look.tip(ui.interact(area, ui.scope_id().with(&tip), Sense::hover()), tip, Keys::None);
    }
}

fn line<C>(
    ui: &mut Ui,
    view: &View<C>,
    guesses: &Guesses,
    row: &GuessRow,
    letter: &str,
    colour: Color32,
) -> Response {
    let look = view.look;
    let palette = look.palette;
    let is_chosen = guesses.row().is_some_and(|chosen| chosen.cell == row.cell);
    let unknown = || "–".to_owned();
    let sign = if guesses.table.as_ref().is_some_and(|it| it.has_exact_risks) { "" } else { "≈" };
    let risk = format!("{sign}{}", percent(row.risk));
    let progress = row.progress().map_or_else(unknown, percent);
    let win = row.win_chance.map_or_else(unknown, |chance| chance.to_string());

    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), ROW), Sense::click());
    response.widget_info(|| {
        let [risk, progress, win] = [&risk, &progress, &win].map(String::as_str);
        let marks = Value::sequence(row.marks());
        let name = msg!("guess-row", letter, risk, progress, win, marks);
        WidgetInfo::selected(Role::Button, true, is_chosen, look.say(name))
    });
    let painter = ui.painter();
    if is_chosen {
        painter.rect_filled(rect, 5, palette.control);
    }
    if view.pointed == Some(row.cell) || response.hovered() || response.has_focus() {
        painter.rect_stroke(rect, 5, (1.5, colour), StrokeKind::Inside);
    }
    let badge = Rect::from_center_size(rect.left_center() + vec2(13.0, 0.0), Vec2::splat(18.0));
    painter.rect_filled(badge, 5, colour);
    let letter = painter.layout_no_wrap(letter.into(), bold(13.0), palette.on_strong);
    let corner = badge.center() - letter.mesh_bounds.center().to_vec2();
    painter.galley(corner, letter, palette.on_strong);

    let is_good = matches!(row.merit, Merit::Best | Merit::EquallyGood);
    let mut taken = rect.right();
    for (column, (text, end)) in [risk, progress, win].into_iter().zip(COLUMN_ENDS).enumerate() {
        let font = if column == 2 && is_good { bold(12.5) } else { regular(12.5) };
        let place = rect.right_center() - vec2(end, 0.0);
        taken =
            taken.min(painter.text(place, Align2::RIGHT_CENTER, text, font, palette.text).left());
    }
    let start = badge.right() + 5.0;
    let marks = row.marks();
    // As many of its marks as there is room for.
    let fitting = (1..=marks.len()).rev().find_map(|count| {
        let words =
            look.say(msg!("guesses-marks", marks = Value::sequence(marks[..count].to_vec())));
        let colour = if is_good { palette.safe } else { palette.weak };
        Some(painter.layout_no_wrap(words, regular(11.0), colour))
            .filter(|words| start + words.size().x < taken - 2.0 || count == 1)
    });
    if let Some(words) = fitting {
        paint_text(ui, pos2(start, rect.center().y), Align2::LEFT_CENTER, words);
    }
    response
}

fn card<C: From<Question>>(ui: &mut Ui, view: &mut View<C>, guesses: &Guesses, can_close: bool) {
    let look = view.look;
    let (Some(row), Some(verdict)) = (guesses.row(), guesses.verdict()) else {
        ui.label(look.weak(msg!("thinking")));
        return;
    };
    ui.horizontal(|ui| {
        set_row_spacing(ui, 3.0, 8.0);
        ui.spacing_mut().button_padding.y = 3.0;
        ui.spacing_mut().interact_size.y = 26.0;
        let facets = [
            (Facet::Verdict, msg!("facet-verdict")),
            (Facet::Numbers, msg!("facet-numbers")),
            (Facet::Risk, msg!("odds-title", risk = percent(row.risk))),
        ];
        for (facet, name) in facets.into_iter().filter(|_| row.outcomes.is_some()) {
            view.on_click(ui.add(look.tab(name, facet == guesses.facet)), Question::Facet(facet));
        }
    });
    let close = can_close.then(|| Question::Close.into());
    match (guesses.facet, &row.outcomes, guesses.derivation()) {
        (Facet::Numbers, Some(outcomes), _) => numbers(ui, view, row, outcomes),
        (Facet::Risk, _, Some(task)) => match task.answer() {
            Some(Some(Page { explanation, sketches, .. })) => {
                view.explanation(ui, explanation, sketches.as_deref(), close, |_, _| {})
            }
            Some(None) => _ = ui.label(look.say(msg!("found-inexact"))),
            None => look.thinking(ui, Some(task)),
        },
        _ => view.explanation(ui, verdict, None, close, |_, _| {}),
    }
}

/// The numbers that a cell could reveal. Pointing at one shows on the board what it would prove.
fn numbers<C>(ui: &mut Ui, view: &mut View<C>, row: &GuessRow, outcomes: &Outcomes) {
    let look = view.look;
    look.wide_card(ui, 1.0, |ui| {
        for outcome in &outcomes.numbers {
            let response = outcome_line(
                ui,
                look,
                Some(outcome.number),
                outcome.chance,
                describe_outcome(outcome),
            );
            if response.hovered() || response.has_focus() {
                view.revealed = Some((row.cell, outcome.clone()));
            }
        }
        outcome_line(ui, look, None, row.risk, msg!("outcome-loses"));
        ui.add_space(4.0);
        ui.label(look.weak(msg!("outcome-how")).size(12.0));
    });
}

/// With no number, the mine.
fn outcome_line(
    ui: &mut Ui,
    look: Look,
    number: Option<u8>,
    chance: f64,
    result: Message,
) -> Response {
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
