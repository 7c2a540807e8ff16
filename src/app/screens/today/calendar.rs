//! A month of daily boards, each with how its first try went.

use eframe::egui::accesskit::Role;
use eframe::egui::{Align2, Rect, Sense, StrokeKind, Ui, Vec2, WidgetInfo, vec2};
use jiff::ToSpan;
use jiff::civil::{Date, date};

use super::Command;
use crate::app::look::tokens::{TOUCH_TARGET, space};
use crate::app::look::{Icon, Type, one_line, paint_text};
use crate::app::view::View;
use crate::text::{Message, msg};

const FIRST_DAY: Date = date(2026, 1, 1);
const WEEK: u8 = 7;

pub fn in_words(date: Date) -> Message {
    let weekday = msg!("weekday", weekday = i32::from(date.weekday().to_monday_one_offset()));
    msg!("date", weekday, month = month_name(date), day = i32::from(date.day()))
}

fn month_name(date: Date) -> Message {
    msg!("month", month = i32::from(date.month()))
}

pub fn show(ui: &mut Ui, view: &mut View<Command>, month: Date, chosen: Date) {
    let look = view.look;
    let today = view.shared.day().date;
    let first = month.first_of_month();
    let name = msg!("month-of-year", month = month_name(first), year = first.year().to_string());
    let title =
        |_: &mut View<Command>, ui: &mut Ui| _ = one_line(ui, look.text(Type::Strong, name));
    view.sides(ui, title, |view, ui| {
        let turns =
            [(Icon::Right, msg!("month-later"), 1), (Icon::Left, msg!("month-earlier"), -1)];
        for (icon, name, step) in turns {
            let other = first.saturating_add(step.months());
            let button = look.icon_button(icon, name).enabled((FIRST_DAY..=today).contains(&other));
            view.command(ui, button, Command::Browse(Some(other)));
        }
    });
    let lead = first.weekday().to_monday_zero_offset().unsigned_abs();
    let rows = (lead + first.days_in_month().unsigned_abs()).div_ceil(WEEK);
    // On the narrowest phone a week reaches a little into the card's margin.
    let cell = vec2((ui.available_width() / f32::from(WEEK)).max(TOUCH_TARGET), TOUCH_TARGET);
    let (_, heads) = ui.allocate_space(vec2(ui.available_width(), space::L));
    let (_, grid) = ui.allocate_space(vec2(ui.available_width(), cell.y * f32::from(rows)));
    for column in 0..WEEK {
        let name = look.say(msg!("weekday-short", weekday = column + 1));
        let place = heads.left_center() + vec2(cell.x * (f32::from(column) + 0.5), 0.0);
        paint_text(
            ui,
            place,
            Align2::CENTER_CENTER,
            look.line(ui, Type::Note, name, look.palette.weak, cell.x),
        );
    }
    for (place, date) in
        (lead..).zip(first.series(1.day()).take_while(|it| it.month() == first.month()))
    {
        let corner = grid.min + cell * vec2((place % WEEK).into(), (place / WEEK).into());
        day(ui, view, Rect::from_min_size(corner, cell), date, date == chosen);
    }
}

fn day(ui: &Ui, view: &mut View<Command>, rect: Rect, date: Date, is_chosen: bool) {
    let look = view.look;
    let palette = look.palette;
    let result = view.shared.profile.days.boards.get(&date).copied().flatten();
    let is_to_come = date > view.shared.day().date;
    let ink = if is_to_come { palette.weak.gamma_multiply(0.5) } else { palette.text };
    if let Some(result) = result {
        let (icon, colour) =
            if result.won { (Icon::Tick, palette.safe) } else { (Icon::Cross, palette.danger) };
        ui.painter().rect_filled(rect.shrink(2.0), palette.control_corner(), palette.wash(colour));
        let sign = Rect::from_center_size(rect.center_bottom() - vec2(0.0, 9.0), Vec2::splat(9.0));
        ui.painter().add(icon.shape(sign, colour));
    }
    let number = look.line(ui, Type::Body, date.day().to_string(), ink, rect.width());
    paint_text(ui, rect.center() - vec2(0.0, 3.0), Align2::CENTER_CENTER, number);
    if is_to_come {
        return;
    }
    let response = ui.interact(rect, ui.scope_id().with(date), Sense::click());
    let name = match result {
        Some(result) => msg!("figure", name = in_words(date), value = result.sentence()),
        None => in_words(date),
    };
    response.widget_info(|| {
        WidgetInfo::selected(Role::RadioButton, true, is_chosen, look.say(name.clone()))
    });
    look.hover_ground(ui, &response);
    if is_chosen {
        ui.painter().rect_stroke(
            rect.shrink(2.0),
            palette.control_corner(),
            (2.0, palette.accent),
            StrokeKind::Inside,
        );
    }
    view.on_click(response, Command::Choose(date));
}
