//! A list of games, of which only the rows in view are drawn.

use eframe::egui::{Button, Grid, ScrollArea, Ui, vec2};

use super::RecordsCommand;
use crate::app::look::Keys;
use crate::app::view::View;
use crate::session::UnixTime;
use crate::session::records::Record;
use crate::text::{Message, msg};

const ROW: f32 = 26.0;

pub fn show<'a>(
    ui: &mut Ui,
    view: &mut View<RecordsCommand>,
    title: Message,
    games: impl ExactSizeIterator<Item = &'a Record> + Clone,
) {
    let (look, count) = (view.look, games.len());
    let Some(first) = games.clone().next() else { return };
    let mut columns = vec![msg!("column-when"), msg!("column-result"), msg!("column-time")];
    columns.extend(first.measures.figures().map(|(name, _)| name));
    columns.extend(first.guesses.map(|_| msg!("column-guesses")));
    ui.label(look.strong(title.clone(), 14.0));
    // The last column is for the button, and the scroll bar needs room beside it.
    let width = (ui.available_width() - 20.0) / (columns.len() + 1) as f32 - 10.0;
    let spacing = ui.spacing_mut();
    (spacing.item_spacing.y, spacing.interact_size.y, spacing.button_padding.y) = (2.0, ROW, 2.0);
    let grid = |part: &str| Grid::new((&title, part)).min_col_width(width).spacing(vec2(10.0, 2.0));
    grid("head").show(ui, |ui| {
        for name in columns {
            ui.label(look.weak(name).size(12.0));
        }
    });
    let height = (ROW + 2.0) * count.min(12) as f32;
    let area =
        ScrollArea::vertical().id_salt(&title).min_scrolled_height(height).max_height(height);
    area.auto_shrink([false, true]).show_rows(ui, ROW, count, |ui, rows| {
        grid("rows").show(ui, |ui| {
            for record in games.skip(rows.start).take(rows.len()) {
                row(ui, view, record);
                ui.end_row();
            }
        });
    });
}

fn row(ui: &mut Ui, view: &mut View<RecordsCommand>, record: &Record) {
    let look = view.look;
    ui.label(look.say(ago(record.ended, view.shared.today())));
    ui.label(look.say(match record {
        Record { won: true, paused: true, .. } => msg!("row-won-paused"),
        Record { won: true, .. } => msg!("row-won"),
        Record { abandoned: true, .. } => msg!("row-abandoned"),
        _ => msg!("row-lost"),
    }));
    ui.label(format!("{:.3}", record.measures.time.seconds()));
    for (_, value) in record.measures.figures() {
        ui.label(value);
    }
    if let Some(guesses) = record.guesses {
        look.tip(ui.label(guesses.total().to_string()), guesses.in_full(), Keys::None);
    }
    let review = ui.add_enabled(record.moves_at.is_some(), Button::new(look.say(msg!("review"))));
    view.on_click(review, RecordsCommand::Review(*record));
}

fn ago(ended: UnixTime, today: UnixTime) -> Message {
    const HOUR: u64 = 3_600;
    const DAY: u64 = 24 * HOUR;
    const YEAR: u64 = 365 * DAY;
    match today.saturating_sub(ended) {
        ..60 => msg!("ago-just-now"),
        seconds @ ..HOUR => msg!("ago-minutes", count = seconds / 60),
        seconds @ ..DAY => msg!("ago-hours", count = seconds / HOUR),
        seconds @ ..YEAR => msg!("ago-days", count = seconds / DAY),
        seconds => msg!("ago-years", count = seconds / YEAR),
    }
}
