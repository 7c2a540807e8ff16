//! Best times, rates and past games, for one board and mode at a time.

use std::time::SystemTime;

use eframe::egui::{Button, ComboBox, Grid, ScrollArea, Ui, vec2};
use egui_plot::{Line, Plot, Points};

use super::{View, page};
use crate::app::command::{Command, ReviewCommand};
use crate::app::widgets::{choices, strong, weak};
use crate::session::records::{League, Record, Summary};
use crate::tutor::words::{capitalised, counted};

/// The plot shows this many of the latest wins as dots.
const MOST_DOTS: usize = 500;
const COLUMNS: [&str; 7] = ["When", "Result", "Time", "3BV", "3BV/s", "Clicks", "Efficiency"];

impl View<'_> {
    pub(super) fn records(&mut self, ui: &mut Ui, league: League, summary: &Summary) {
        page(ui, |ui| {
            self.league_picker(ui, league);
            if summary.games.is_empty() {
                ui.add_space(40.0);
                let text = if self.state.history.is_some() {
                    "No games here yet. Finish one, and it will appear."
                } else {
                    "Reading the history…"
                };
                ui.vertical_centered(|ui| ui.label(weak(text)));
                return;
            }
            let card = self.palette.card().fill(self.palette.panel).inner_margin(14);
            let mut section = |ui: &mut Ui, content: &dyn Fn(&mut Self, &mut Ui)| {
                card.show(ui, |ui| {
                    ui.set_width(ui.available_width());
                    content(self, ui);
                });
            };
            section(ui, &|view, ui| view.totals(ui, summary));
            if summary.wins > 1 {
                section(ui, &|view, ui| view.progress_plot(ui, summary));
            }
            if !summary.fastest.is_empty() {
                section(ui, &|view, ui| {
                    view.games(ui, "Best times", summary.fastest.len(), &|row| summary.fastest[row])
                });
            }
            let count = summary.games.len();
            section(ui, &|view, ui| {
                view.games(ui, "All games", count, &|row| summary.games[count - 1 - row])
            });
        });
    }

    fn league_picker(&mut self, ui: &mut Ui, league: League) {
        let mut chosen = league;
        let title = |league: League| format!("{}, {}", league.board.title(), league.mode.title());
        ui.horizontal(|ui| {
            let label = ui.label("Board");
            let list = ComboBox::from_id_salt("league")
                .selected_text(title(league))
                .width(280.0)
                .height(400.0)
                .show_ui(ui, |ui| {
                    let history = self.state.history.iter().flat_map(|past| &past.records);
                    let played =
                        history.map(|record| League { is_fair: league.is_fair, ..record.league() });
                    let mut leagues: Vec<League> = played
                        .chain([league])
                        .collect::<rustc_hash::FxHashSet<_>>()
                        .into_iter()
                        .collect();
                    leagues.sort();
                    leagues.into_iter().for_each(|option| {
                        _ = ui.selectable_value(&mut chosen, option, title(option))
                    });
                });
            list.response.labelled_by(label.id);
            choices(
                ui,
                &mut chosen.is_fair,
                &[(true, "On your own"), (false, "With help, or a known board")],
            );
        });
        if chosen != league {
            self.send(Command::ShowRecords(Some(chosen)));
        }
    }

    fn totals(&self, ui: &mut Ui, summary: &Summary) {
        let games = summary.games.len();
        let figures = [
            ("Games", Some(games.to_string())),
            ("Won", Some(format!("{:.0}%", (100 * summary.wins / games) as f64))),
            ("Streak", Some(summary.streak.to_string())),
            ("Best streak", Some(summary.best_streak.to_string())),
            (
                "Best time",
                summary.fastest.first().map(|best| format!("{:.3}", best.measures.time.seconds())),
            ),
            ("Mean time", summary.mean_time.map(|time| format!("{:.1}", time.seconds()))),
            ("Best 3BV/s", summary.best_speed.map(|speed| format!("{speed:.2}"))),
            (
                "Best efficiency",
                summary.best_efficiency.map(|efficiency| format!("{:.0}%", 100.0 * efficiency)),
            ),
        ];
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing.x = ui.available_width() / 60.0;
            figures
                .iter()
                .filter_map(|(name, value)| Some((name, value.as_ref()?)))
                .for_each(|(name, value)| self.palette.figure(ui, name, value, 20.0));
        });
    }

    fn progress_plot(&self, ui: &mut Ui, summary: &Summary) {
        const SMOOTHING: usize = 10;
        ui.label(strong("Seconds for each win, and the mean of the last ten", 14.0));
        let wins = summary.games.iter().rev().filter(|game| game.won).take(MOST_DOTS);
        let mut dots: Vec<[f64; 2]> = wins
            .enumerate()
            .map(|(back, win)| [(summary.wins - back) as f64, win.measures.time.seconds()])
            .collect();
        dots.reverse();
        let mean = |end: usize| {
            let recent = &dots[(end + 1).saturating_sub(SMOOTHING)..=end];
            [dots[end][0], recent.iter().map(|dot| dot[1]).sum::<f64>() / recent.len() as f64]
        };
        let means: Vec<[f64; 2]> = (0..dots.len()).map(mean).collect();
        let plot = Plot::new("progress")
            .height(170.0)
            .include_y(0.0)
            .allow_drag(false)
            .allow_zoom(false)
            .allow_scroll(false);
        let whole = |mark: egui_plot::GridMark, _: &_| {
            if mark.value.fract() == 0.0 { mark.value.to_string() } else { String::new() }
        };
        plot.allow_boxed_zoom(false)
            .show_background(false)
            .show_grid([false, true])
            .grid_color(self.palette.line)
            .show_crosshair(false)
            .x_axis_formatter(whole)
            .show(ui, |plot| {
                plot.points(Points::new("Win", dots.clone()).radius(2.5).color(self.palette.weak));
                plot.line(Line::new("Mean", means).width(2.0).color(self.palette.accent));
            });
    }

    fn games(&mut self, ui: &mut Ui, title: &str, count: usize, game: &dyn Fn(usize) -> Record) {
        const ROW: f32 = 26.0;
        ui.label(strong(title, 14.0));
        // The last column is for the button, and the scroll bar needs room beside it.
        let width = (ui.available_width() - 20.0) / (COLUMNS.len() + 1) as f32 - 10.0;
        let spacing = ui.spacing_mut();
        (spacing.item_spacing.y, spacing.interact_size.y, spacing.button_padding.y) =
            (2.0, ROW, 2.0);
        let grid =
            |part: &str| Grid::new((title, part)).min_col_width(width).spacing(vec2(10.0, 2.0));
        grid("head")
            .show(ui, |ui| COLUMNS.iter().for_each(|name| _ = ui.label(weak(*name).size(12.0))));
        let height = (ROW + 2.0) * count.min(12) as f32;
        let area = ScrollArea::vertical()
            .id_salt(title)
            .min_scrolled_height(height)
            .max_height(height)
            .auto_shrink([false, true]);
        area.show_rows(ui, ROW, count, |ui, rows| {
            grid("rows").show(ui, |ui| {
                for record in rows.map(game) {
                    let result = if record.won { "won" } else { "lost" };
                    let cells = [
                        ago(record.ended),
                        capitalised(result),
                        format!("{:.3}", record.measures.time.seconds()),
                    ];
                    cells
                        .into_iter()
                        .chain(record.measures.figures().map(|(_, value)| value))
                        .for_each(|text| _ = ui.label(text));
                    self.on_click(
                        ui.add_enabled(record.moves_at.is_some(), Button::new("Review")),
                        ReviewCommand::Stored(record),
                    );
                    ui.end_row();
                }
            });
        });
    }
}

fn ago(ended: u64) -> String {
    let seconds =
        SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_secs().saturating_sub(ended);
    let units = [(365 * 86_400, "year"), (86_400, "day"), (3_600, "hour")];
    match units.into_iter().find(|&(length, _)| seconds >= length) {
        Some((length, name)) => format!("{} ago", counted(seconds / length, name)),
        None if seconds < 60 => "Just now".into(),
        None => format!("{} min ago", seconds / 60),
    }
}
