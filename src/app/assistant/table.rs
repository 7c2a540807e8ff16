//! The best guess in a sentence or two and, under "Compare", the guesses side by side.

use eframe::egui::accesskit::Role;
use eframe::egui::{Align2, Rect, Response, Sense, StrokeKind, Ui, Vec2, WidgetInfo, pos2, vec2};

use super::guesses::{Facet, Guesses};
use super::{Assistant, Question};
use crate::app::board::{OddsMark, Tag, Tags, swatch};
use crate::app::look::tokens::space;
use crate::app::look::{Icon, Look, Type, bold, paint_text};
use crate::app::view::View;
use crate::coach::assist::answer::Page;
use crate::engine::solver::Outcomes;
use crate::engine::solver::chance::{GuessRow, Merit};
use crate::engine::tutor::{Explanation, describe_outcome};
use crate::text::{Message, Value, msg, percent};

/// Where the columns of risk, progress and winning end, from the right.
const COLUMN_ENDS: [f32; 3] = [162.0, 98.0, 6.0];

pub fn show<C: From<Question>>(
    ui: &mut Ui,
    view: &mut View<C>,
    assistant: &Assistant,
    guesses: &Guesses,
    can_close: bool,
) {
    let look = view.look;
    let Some((brief, verdict)) = guesses.brief().zip(guesses.verdict()) else {
        look.write(ui, Type::Note, msg!("thinking"));
        return;
    };
    let is_comparing = view.shared.settings().details.guesses;
    let close = can_close.then(|| Question::Close.into());
    view.titled_card(ui, brief.title.clone(), close, |view, ui| {
        // The other rows are on the board then, and take their marks first.
        let among = is_comparing.then(|| brief.clone().with_rows(&guesses.listed()));
        let lit = view.lit;
        view.sentences(ui, among.as_ref().unwrap_or(brief), None, Type::Body);
        view.lit = if is_comparing { lit } else { view.lit };
        view.details(ui, msg!("guesses-compare"), |open| &mut open.guesses);
    });
    if is_comparing {
        rows(ui, view, guesses, verdict);
        win_chance(ui, look, guesses, true);
        facets(ui, view, guesses, verdict);
    }
    if is_comparing || !can_close {
        legend(ui, look, assistant);
    }
}

/// One line, which is always there so that nothing below it jumps as the figure comes.
pub fn win_chance(ui: &mut Ui, look: Look, guesses: &Guesses, has_margin: bool) {
    let figure = guesses.table.as_ref().and_then(|table| Some((table.win_chance?, table.playouts)));
    let Some((figure, layouts)) = figure else {
        look.write(
            ui,
            Type::Note,
            match &guesses.table {
                _ if guesses.is_refining() => msg!("thinking"),
                Some(table) if !table.has_total => msg!("guesses-no-total"),
                _ => msg!("guesses-no-figure"),
            },
        );
        return;
    };
    let chance = if has_margin { figure.to_string() } else { figure.rough_percent() };
    let words = match guesses.is_refining() && !figure.is_exact() && has_margin {
        true => msg!("win-chance-so-far", chance),
        false => msg!("win-chance", chance),
    };
    let source = match figure.is_exact() {
        true => msg!("win-chance-exact"),
        false => msg!("win-chance-estimated", layouts, margin = figure.margin_points()),
    };
    look.tip(look.write(ui, Type::Body, words), source, None);
}

/// Says what the marks of the odds view mean, of those that are on the board.
pub fn legend(ui: &mut Ui, look: Look, assistant: &Assistant) {
    let Some(((analysis, interior), landmarks)) = assistant.counted().zip(assistant.landmarks())
    else {
        return;
    };
    look.write(
        ui,
        Type::Note,
        match analysis.is_exact() {
            true => msg!("caption-odds"),
            false => msg!("caption-estimates"),
        },
    );
    let away = interior.labelled.and_then(|cell| analysis.chance(cell));
    let has_dead = analysis.safe().next().is_none()
        && landmarks.dead.iter().any(|&cell| landmarks.fifty_fifty(cell).is_none());
    let lines = [
        away.map(|risk| (OddsMark::Away(risk), msg!("legend-away", risk = percent(risk)))),
        (!landmarks.fifty_fifties.is_empty())
            .then(|| (OddsMark::FiftyFifty, msg!("legend-fifty-fifty"))),
        has_dead.then(|| (OddsMark::Dead, msg!("legend-dead"))),
    ];
    for (mark, meaning) in lines.into_iter().flatten() {
        ui.horizontal_top(|ui| {
            ui.spacing_mut().interact_size.y = 0.0;
            swatch(ui, mark, look.palette);
            look.write(ui, Type::Note, meaning);
        });
    }
}

fn rows<C: From<Question>>(
    ui: &mut Ui,
    view: &mut View<C>,
    guesses: &Guesses,
    verdict: &Explanation,
) {
    let Some(table) = &guesses.table else { return };
    let tags = Tags::of(Some(verdict), None, view.look.palette);
    let highlights = verdict.highlights.iter().enumerate();
    let mut rows: Vec<_> = highlights.filter_map(|(index, it)| Some((it.row?, index))).collect();
    // Apart from the best, rows keep their places while the figures settle.
    rows.sort_by_key(|&(row, index)| {
        (table.best().is_none_or(|best| !verdict.highlights[index].cells.has(best.cell)), row)
    });
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        heads(ui, view.look);
        for (_, index) in rows {
            let row = table.row(verdict.highlights[index].cells[0]);
            let Some((row, tag)) = row.zip(tags.naming(index).pop()) else { continue };
            let response = line(ui, view, guesses, row, tag);
            if (response.hovered() || response.has_focus()) && guesses.facet != Facet::Risk {
                view.lit = Some(index);
            }
            view.on_click(response, Question::Choose(row.cell));
        }
    });
}

fn heads(ui: &mut Ui, look: Look) {
    let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), 22.0), Sense::hover());
    let columns = [
        (msg!("guesses-column-risk"), msg!("column-risk-tip")),
        (msg!("guesses-column-progress"), msg!("column-progress-tip")),
        (msg!("guesses-column-win"), msg!("column-win-tip")),
    ];
    for ((name, tip), end) in columns.into_iter().zip(COLUMN_ENDS) {
        let place = rect.right_center() - vec2(end, 0.0);
        let font = Type::Note.font();
        let area =
            ui.painter().text(place, Align2::RIGHT_CENTER, look.say(name), font, look.palette.weak);
        look.tip(ui.interact(area, ui.scope_id().with(&tip), Sense::hover()), tip, None);
    }
}

fn line<C>(ui: &mut Ui, view: &View<C>, guesses: &Guesses, row: &GuessRow, tag: Tag) -> Response {
    let look = view.look;
    let palette = look.palette;
    let is_chosen = guesses.row().is_some_and(|chosen| chosen.cell == row.cell);
    let unknown = || "–".to_owned();
    let sign = if guesses.table.as_ref().is_some_and(|it| it.has_exact_risks) { "" } else { "≈" };
    let risk = format!("{sign}{}", percent(row.risk));
    let progress = row.progress().map_or_else(unknown, percent);
    let win = row.win_chance.map_or_else(unknown, |chance| chance.to_string());

    let size = vec2(ui.available_width(), look.target());
    let (rect, response) = ui.allocate_exact_size(size, Sense::click());
    response.widget_info(|| {
        let [risk, progress, win] = [&risk, &progress, &win].map(String::as_str);
        let marks = Value::sequence(row.marks());
        let [row, column] = [row.cell.y, row.cell.x].map(|index| u32::from(index) + 1);
        let name = msg!("guess-row", row, column, risk, progress, win, marks);
        WidgetInfo::selected(Role::Button, true, is_chosen, look.say(name))
    });
    let painter = ui.painter();
    if is_chosen {
        painter.rect_filled(rect, palette.control_corner(), palette.control);
    }
    if view.pointed == Some(row.cell) || response.hovered() || response.has_focus() {
        painter.rect_stroke(rect, palette.control_corner(), (1.5, tag.colour), StrokeKind::Inside);
    }
    let tile = Rect::from_center_size(rect.left_center() + vec2(16.0, 0.0), Vec2::splat(20.0));
    tag.paint_copy(painter, tile, None, palette);

    let is_good = matches!(row.merit, Merit::Best | Merit::EquallyGood);
    let mut taken = rect.right();
    for (column, (text, end)) in [risk, progress, win].into_iter().zip(COLUMN_ENDS).enumerate() {
        let font = if column == 2 && is_good { Type::Kicker } else { Type::Note }.font();
        let place = rect.right_center() - vec2(end, 0.0);
        taken =
            taken.min(painter.text(place, Align2::RIGHT_CENTER, text, font, palette.text).left());
    }
    let start = pos2(tile.right() + space::XS, rect.center().y);
    let marks = row.marks();
    // As many of its marks as there is room for.
    let fitting = (1..=marks.len()).rev().find_map(|count| {
        let words = msg!("guesses-marks", marks = Value::sequence(marks[..count].to_vec()));
        let colour = if is_good { palette.safe } else { palette.weak };
        let words = look.line(ui, Type::Note, look.say(words), colour, taken - start.x);
        Some(words).filter(|words| !words.elided || count == 1)
    });
    if let Some(words) = fitting {
        paint_text(ui, start, Align2::LEFT_CENTER, words);
    }
    response
}

fn facets<C: From<Question>>(
    ui: &mut Ui,
    view: &mut View<C>,
    guesses: &Guesses,
    verdict: &Explanation,
) {
    let look = view.look;
    let Some(row) = guesses.row() else {
        look.write(ui, Type::Note, msg!("thinking"));
        return;
    };
    let facets = [
        (Facet::Verdict, msg!("facet-verdict")),
        (Facet::Numbers, msg!("facet-numbers")),
        (Facet::Risk, msg!("facet-risk")),
    ];
    if row.outcomes.is_some()
        && let Some(facet) = look.tabs(ui, &guesses.facet, facets)
    {
        view.send(Question::Facet(facet));
    }
    match (guesses.facet, &row.outcomes, guesses.derivation()) {
        (Facet::Numbers, Some(outcomes), _) => numbers(ui, view, row, outcomes),
        (Facet::Risk, _, Some(task)) => match task.answer() {
            Some(Some(Page { explanation, sketches, .. })) => {
                view.sentences(ui, explanation, sketches.as_deref(), Type::Body)
            }
            Some(None) => _ = look.write(ui, Type::Body, msg!("found-inexact")),
            None => look.thinking(ui, Some(task)),
        },
        _ => view.sentences(ui, verdict, None, Type::Body),
    }
}

/// The numbers that a cell could reveal. Pointing at one shows on the board what it would prove.
fn numbers<C>(ui: &mut Ui, view: &mut View<C>, row: &GuessRow, outcomes: &Outcomes) {
    let look = view.look;
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 2.0;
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
        look.write(ui, Type::Note, msg!("outcome-how"));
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
    let words = ui.painter().layout(
        look.say(result.clone()),
        Type::Note.font(),
        palette.text,
        width - INDENT,
    );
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
    painter.text(figure, Align2::RIGHT_CENTER, percent(chance), Type::Kicker.font(), palette.text);
    paint_text(ui, rect.left_center() + vec2(INDENT, 0.0), Align2::LEFT_CENTER, words);
    response
}
