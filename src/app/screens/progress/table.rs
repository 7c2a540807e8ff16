//! A list of games, of which only the rows in view are drawn.

use eframe::egui::accesskit::Role;
use eframe::egui::{Align, Align2, Layout, RichText, ScrollArea, Sense, Ui, vec2};

use super::{Command, ProgressScreen};
use crate::app::look::tokens::space;
use crate::app::look::{Icon, Look, Type, one_line, paint_text};
use crate::app::view::View;
use crate::coach::review::verdict::Verdict;
use crate::coach::session::records::{Division, Record};
use crate::engine::measures::Measure;
use crate::engine::recording::UnixTime;
use crate::text::{Message, msg};

const WHEN: f32 = 112.0;
const RESULT: f32 = 170.0;
const SOURCE: f32 = 124.0;
const NARROWEST_FIGURE: f32 = 64.0;
/// For the button, and the scroll bar beside it.
const END: f32 = 72.0;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Listing {
    /// With only the measures that are pinned.
    Brief,
    Full,
    Sortable,
}

/// What follows a game's date and result, each of this width.
struct Columns {
    has_source: bool,
    measures: Vec<Measure>,
    has_accuracy: bool,
    has_guesses: bool,
    width: f32,
}

impl ProgressScreen {
    fn columns(&self, ui: &Ui, view: &View<Command>, listing: Listing) -> Columns {
        let chosen = self.selection.measure;
        let mut measures = vec![Measure::Time];
        if view.look.is_narrow {
            let measure = if listing == Listing::Brief { Measure::Time } else { chosen };
            return Columns {
                has_source: false,
                measures: vec![measure],
                has_accuracy: false,
                has_guesses: false,
                width: 76.0,
            };
        }
        if listing == Listing::Brief {
            measures.extend(view.pinned_measures().filter(|&it| it != Measure::Time).take(3));
        } else {
            measures.extend([Measure::Bbbv, Measure::Speed, Measure::Efficiency]);
            // The chosen measure takes the place of the clicks, unless it has a column already.
            measures.push(if measures.contains(&chosen) { Measure::Clicks } else { chosen });
        }
        let has_guesses = self.league.mode.is_fair_play();
        let has_source = self.summary.headlines.games_here < self.summary.games.len();
        let room =
            ui.available_width() - WHEN - RESULT - END - if has_source { SOURCE } else { 0.0 };
        let others = 1 + usize::from(has_guesses);
        while measures.len() > 2 && room < NARROWEST_FIGURE * (measures.len() + others) as f32 {
            let spare = measures.iter().rposition(|&it| it != chosen);
            measures.remove(spare.unwrap_or(1));
        }
        let width = room / (measures.len() + others) as f32;
        Columns { has_source, measures, has_accuracy: true, has_guesses, width }
    }

    pub(super) fn table(
        &self,
        ui: &mut Ui,
        view: &mut View<Command>,
        (title, listing): (Message, Listing),
        games: impl ExactSizeIterator<Item = usize> + Clone,
    ) {
        let look = view.look;
        let count = games.len();
        let columns = self.columns(ui, view, listing);
        let can_sort = listing == Listing::Sortable;
        look.write(ui, Type::Kicker, title.clone());
        ui.spacing_mut().item_spacing = vec2(0.0, 0.0);
        ui.horizontal(|ui| {
            let when = [msg!("column-when"), msg!("column-when-tip")];
            let first = if look.is_narrow {
                ui.available_width() - columns.width - look.target()
            } else {
                WHEN
            };
            self.heading(ui, view, when, first, can_sort.then_some(None));
            if !look.is_narrow {
                cell(ui, look, RESULT, look.text(Type::Note, msg!("column-result")), None);
            }
            if columns.has_source {
                let is_of_others = self.league.division == Division::Others;
                let name = if is_of_others { msg!("column-player") } else { msg!("column-source") };
                cell(ui, look, SOURCE, look.text(Type::Note, name), None);
            }
            for &measure in &columns.measures {
                self.heading(
                    ui,
                    view,
                    measure.names(),
                    columns.width,
                    can_sort.then_some(Some(measure)),
                );
            }
            let others = [
                columns.has_accuracy.then(|| [msg!("accuracy"), msg!("accuracy-tip")]),
                columns.has_guesses.then(|| [msg!("column-guesses"), msg!("column-guesses-tip")]),
            ];
            for names in others.into_iter().flatten() {
                self.heading(ui, view, names, columns.width, None);
            }
        });
        let height = look.target() * count.min(10) as f32;
        let area =
            ScrollArea::vertical().id_salt(&title).min_scrolled_height(height).max_height(height);
        area.auto_shrink([false, true]).show_rows(ui, look.target(), count, |ui, rows| {
            for place in games.skip(rows.start).take(rows.len()) {
                let record = &self.history[place];
                if view.shared.awaits_appraisal(record) && self.appraiser.is_far_off(place) {
                    view.send(Command::Appraise(place));
                }
                ui.painter().hline(
                    ui.max_rect().x_range(),
                    ui.cursor().top(),
                    (1.0, look.palette.line),
                );
                ui.horizontal(|ui| row(ui, view, (place, record), &columns));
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
            return cell(ui, look, width, look.text(Type::Note, name), Some(tip));
        };
        let is_sorted = by == self.selection.order.map(|order| order.by);
        let kind = if is_sorted { Type::Kicker } else { Type::Note };
        let (rect, button) = ui.allocate_exact_size(vec2(width, look.target()), Sense::click());
        let words =
            look.line(ui, kind, look.say(name.clone()), look.palette.accent, width - space::XS);
        paint_text(ui, rect.left_center(), Align2::LEFT_CENTER, words);
        look.describe(&button, Role::Button, name);
        look.focus_ring(ui, &button);
        view.on_click(look.tip(button, tip, None), Command::Sort(by));
    }
}

/// It keeps its width whatever it holds.
pub fn cell(ui: &mut Ui, look: Look, width: f32, text: RichText, tip: Option<Message>) {
    let size = vec2(width - space::XS, look.target());
    let label = ui.allocate_ui_with_layout(size, Layout::left_to_right(Align::Center), |ui| {
        ui.set_min_width(size.x);
        one_line(ui, text)
    });
    ui.add_space(space::XS);
    if let Some(tip) = tip {
        look.tip(label.inner, tip, None);
    }
}

fn row(
    ui: &mut Ui,
    view: &mut View<Command>,
    (place, record): (usize, &Record),
    columns: &Columns,
) {
    let look = view.look;
    let width = columns.width;
    let appraisal = view.shared.appraisal(record).unwrap_or_default();
    let when = ago(record.ended, view.shared.today());
    let result = match (record, appraisal.cause) {
        (Record { won: true, paused: true, .. }, _) => msg!("row-won-paused"),
        (Record { won: true, .. }, _) => msg!("row-won"),
        (Record { abandoned: true, .. }, _) => msg!("row-abandoned"),
        (_, Some(cause)) => msg!("row-lost-to", cause = cause.name()),
        (_, None) => msg!("row-lost"),
    };
    let result = look.text(Type::Body, result).color(if record.won {
        look.palette.safe
    } else {
        look.palette.text
    });
    if look.is_narrow {
        ui.vertical(|ui| {
            ui.set_width(ui.available_width() - width - look.target());
            one_line(ui, result);
            let when = match record.is_imported() {
                true => msg!("row-when-where", when, source = source(record)),
                false => when,
            };
            one_line(ui, look.text(Type::Note, when));
        });
    } else {
        cell(ui, look, WHEN, look.text(Type::Body, when), None);
        cell(ui, look, RESULT, result, appraisal.cause.map(|cause| cause.meaning()));
    }
    if columns.has_source {
        cell(ui, look, SOURCE, look.text(Type::Body, source(record)), None);
    }
    for measure in &columns.measures {
        cell(ui, look, width, measure.text(&record.scorecard()).into(), None);
    }
    if columns.has_accuracy {
        let accuracy = match (appraisal.accuracy.share(), appraisal.accuracy.unjudged) {
            (None, 1..) => look.text(Type::Note, Verdict::Unjudged.name()),
            _ => appraisal.accuracy.text().into(),
        };
        cell(ui, look, width, accuracy, appraisal.accuracy.caveat());
    }
    if columns.has_guesses {
        let total = record.guesses.map_or("–".into(), |guesses| guesses.total().to_string());
        cell(ui, look, width, total.into(), record.guesses.map(|guesses| guesses.in_full()));
    }
    if record.moves_at.is_some() {
        let review = match look.is_narrow {
            true => look.icon_button(Icon::Right, msg!("review")),
            false => look.link(msg!("review")),
        };
        view.command(ui, review, Command::Review(place));
    }
}

/// The program that one's own game was played in, or who played another.
fn source(record: &Record) -> Message {
    let name = match &record.source {
        _ if !record.is_imported() => return msg!("window-title"),
        _ if !record.is_own() => record.player_name(),
        Some(source) => source.program.as_str(),
        None => "",
    };
    if name.is_empty() { msg!("row-unnamed") } else { msg!("row-name", name = name.to_owned()) }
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
