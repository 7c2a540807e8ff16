//! A list of games, of which only the rows in view are drawn.

use eframe::egui::{Button, RichText, ScrollArea, Ui, vec2};

use super::{Command, RecordsScreen};
use crate::app::look::{Keys, Look, fixed_cell, one_line, set_row_height};
use crate::app::view::View;
use crate::coach::review::verdict::Verdict;
use crate::coach::session::records::Record;
use crate::engine::measures::Measure;
use crate::engine::recording::UnixTime;
use crate::text::{Message, msg};

const ROW: f32 = 26.0;
const WHEN: f32 = 90.0;
const RESULT: f32 = 150.0;
/// For the button, and the scroll bar beside it.
const END: f32 = 96.0;

impl RecordsScreen {
    pub(super) fn table<'a>(
        &self,
        ui: &mut Ui,
        view: &mut View<Command>,
        (title, can_sort): (Message, bool),
        games: impl ExactSizeIterator<Item = &'a Record> + Clone,
    ) {
        let look = view.look;
        let count = games.len();
        let Some(first) = games.clone().next() else { return };
        // The chosen measure takes the place of the clicks, unless it has a column already.
        let mut measures = vec![Measure::Time, Measure::Bbbv, Measure::Speed, Measure::Efficiency];
        let is_new = !measures.contains(&self.selection.measure);
        measures.push(if is_new { self.selection.measure } else { Measure::Clicks });
        let mut others = vec![[msg!("accuracy"), msg!("accuracy-tip")]];
        others.extend(first.guesses.map(|_| [msg!("column-guesses"), msg!("column-guesses-tip")]));
        ui.label(look.strong(title.clone(), 14.0));
        let width =
            (ui.available_width() - WHEN - RESULT - END) / (measures.len() + others.len()) as f32;
        set_row_height(ui, ROW, 2.0);
        ui.spacing_mut().item_spacing.x = 0.0;
        ui.spacing_mut().button_padding.y = 2.0;
        ui.horizontal(|ui| {
            let when = [msg!("column-when"), msg!("column-when-tip")];
            self.heading(ui, view, when, WHEN, can_sort.then_some(None));
            cell(ui, look, RESULT, look.weak(msg!("column-result")).size(12.0), None);
            for &measure in &measures {
                self.heading(ui, view, measure.names(), width, can_sort.then_some(Some(measure)));
            }
            for names in others {
                self.heading(ui, view, names, width, None);
            }
        });
        let height = (ROW + 2.0) * count.min(12) as f32;
        let area =
            ScrollArea::vertical().id_salt(&title).min_scrolled_height(height).max_height(height);
        area.auto_shrink([false, true]).show_rows(ui, ROW, count, |ui, rows| {
            for record in games.skip(rows.start).take(rows.len()) {
                if view.shared.awaits_appraisal(record) && !self.appraiser.is_busy() {
                    view.send(Command::Appraise(*record));
                }
                ui.horizontal(|ui| row(ui, view, record, &measures, width));
            }
        });
    }

    /// `sorts` is the order that a click asks for, if it does: by a measure, or else by date.
    fn heading(
        &self,
        ui: &mut Ui,
        view: &mut View<Command>,
        [name, tip]: [Message; 2],
        width: f32,
        sorts: Option<Option<Measure>>,
    ) {
        let look = view.look;
        let Some(by) = sorts else {
            return cell(ui, look, width, look.weak(name).size(12.0), Some(tip));
        };
        let is_sorted = by == self.selection.order.map(|order| order.by);
        let text = if is_sorted { look.strong(name, 12.0) } else { look.plain(name).size(12.0) };
        let button = Button::new(text.color(look.palette.accent)).frame(false).truncate();
        let button = fixed_cell(ui, vec2(width, ROW), |ui| ui.add(button));
        view.on_click(look.tip(button, tip, Keys::None), Command::Sort(by));
    }
}

fn cell(ui: &mut Ui, look: Look, width: f32, text: RichText, tip: Option<Message>) {
    let label = fixed_cell(ui, vec2(width, ROW), |ui| one_line(ui, text));
    if let Some(tip) = tip {
        look.tip(label, tip, Keys::None);
    }
}

fn row(ui: &mut Ui, view: &mut View<Command>, record: &Record, measures: &[Measure], width: f32) {
    let look = view.look;
    let appraisal = view.shared.appraisal(record).unwrap_or_default();
    let player = record.player.map(|name| msg!("row-player", name = String::from(name)));
    cell(ui, look, WHEN, look.plain(ago(record.ended, view.shared.today())), player);
    let result = match (record, appraisal.cause) {
        (Record { won: true, paused: true, .. }, _) => msg!("row-won-paused"),
        (Record { won: true, .. }, _) => msg!("row-won"),
        (Record { abandoned: true, .. }, _) => msg!("row-abandoned"),
        (_, Some(cause)) => msg!("row-lost-to", cause = cause.name()),
        (_, None) => msg!("row-lost"),
    };
    let colour = if record.won { look.palette.safe } else { look.palette.text };
    let why = appraisal.cause.map(|cause| cause.meaning());
    cell(ui, look, RESULT, look.plain(result).color(colour), why);
    for measure in measures {
        cell(ui, look, width, measure.text(&record.scorecard()).into(), None);
    }
    let accuracy = match (appraisal.accuracy.share(), appraisal.accuracy.unjudged) {
        (None, 1..) => look.weak(Verdict::Unjudged.name()),
        _ => appraisal.accuracy.text().into(),
    };
    cell(ui, look, width, accuracy, appraisal.accuracy.caveat());
    if let Some(guesses) = record.guesses {
        cell(ui, look, width, guesses.total().to_string().into(), Some(guesses.in_full()));
    }
    let review = ui.add_enabled(record.moves_at.is_some(), Button::new(look.say(msg!("review"))));
    view.on_click(review, Command::Review(*record));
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
