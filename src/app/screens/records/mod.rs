//! Best times, rates and past games, for one board and mode at a time.

mod plot;
mod table;

use std::collections::BTreeSet;

use eframe::egui::{ComboBox, Ui};

use crate::app::board::BoardView;
use crate::app::look::Look;
use crate::app::platform::Task;
use crate::app::request::{Recorded, Route};
use crate::app::screen::{KeyPress, Screen};
use crate::app::shared::Shared;
use crate::app::view::View;
use crate::session::records::{League, Record, Summary};
use crate::text::{Message, msg};

#[derive(Clone, Copy, Debug)]
pub enum RecordsCommand {
    Show(League),
    Review(Record),
}

pub struct RecordsScreen {
    league: League,
    /// The player has chosen the league, so a newer history leaves it be.
    is_chosen: bool,
    summary: Summary,
    /// Every league that has a game.
    leagues: BTreeSet<League>,
    /// The edition of the history that those were made from.
    edition: Option<usize>,
    reading: Option<Task<Result<Recorded, Message>>>,
}

impl RecordsScreen {
    pub fn new(league: Option<League>, shared: &Shared) -> Self {
        shared.refresh_history();
        Self {
            league: league.unwrap_or_else(|| current_league(shared)),
            is_chosen: league.is_some(),
            summary: Summary::default(),
            leagues: BTreeSet::new(),
            edition: None,
            reading: None,
        }
    }

    /// The league itself if it has games, or else its twin on the other side of the filter.
    fn with_games(&self, league: League) -> Option<League> {
        [league, League { is_fair: !league.is_fair, ..league }]
            .into_iter()
            .find(|league| self.leagues.contains(league))
    }

    fn picker(&self, ui: &mut Ui, view: &mut View<RecordsCommand>) {
        let (look, mut chosen) = (view.look, self.league);
        let title = |league: League| {
            look.say(msg!("league", board = league.board.title(), mode = league.mode.title()))
        };
        ui.horizontal(|ui| {
            let label = ui.label(look.say(msg!("records-board")));
            let list = ComboBox::from_id_salt("league")
                .selected_text(title(chosen))
                .width(280.0)
                .height(400.0);
            let list = list.show_ui(ui, |ui| {
                let alike = self
                    .leagues
                    .iter()
                    .map(|&league| League { is_fair: self.league.is_fair, ..league });
                for option in alike.chain([self.league]).collect::<BTreeSet<_>>() {
                    if ui.selectable_label(option == self.league, title(option)).clicked() {
                        chosen = self.with_games(option).unwrap_or(option);
                    }
                }
            });
            list.response.labelled_by(label.id);
            look.choices(
                ui,
                &mut chosen.is_fair,
                [(true, msg!("records-fair")), (false, msg!("records-other"))],
            );
        });
        if chosen != self.league {
            view.send(RecordsCommand::Show(chosen));
        }
    }

    fn emptiness(&self, shared: &Shared) -> Message {
        match (&shared.history, self.with_games(self.league)) {
            (None, _) => msg!("records-reading"),
            (_, Some(League { is_fair: true, .. })) => msg!("records-only-fair"),
            (_, Some(_)) => msg!("records-only-other"),
            (_, None) => msg!("records-empty"),
        }
    }
}

fn current_league(shared: &Shared) -> League {
    let (board, mode) = (shared.settings().board, shared.settings().mode());
    let just_played = shared.games.current.conclusion().map(|end| end.record.league());
    just_played.unwrap_or(League { board, mode, is_fair: true })
}

impl Screen for RecordsScreen {
    type Command = RecordsCommand;

    fn key(&self, _: KeyPress, _: &Shared) -> Option<RecordsCommand> {
        None
    }

    fn apply(&mut self, command: RecordsCommand, shared: &mut Shared) {
        match command {
            RecordsCommand::Show(league) => {
                (self.league, self.is_chosen, self.edition) = (league, true, None)
            }
            RecordsCommand::Review(record) => {
                self.reading = shared.stored_games().map(|history| {
                    shared.platform.workers.spawn(move |_| match history.replay(&record) {
                        Ok(session) => Ok(Recorded { session, ended: Some(record.ended) }),
                        Err(fault) => Err(fault.message().sentence()),
                    })
                });
            }
        }
    }

    fn update(&mut self, shared: &mut Shared) {
        if self.edition.replace(shared.history_edition) != Some(shared.history_edition) {
            let history = shared.records();
            self.leagues.extend(history.iter().map(Record::league));
            if !self.is_chosen {
                let (current, latest) =
                    (current_league(shared), history.last().map(Record::league));
                self.league = self.with_games(current).or(latest).unwrap_or(current);
            }
            self.summary = Summary::of(history, self.league);
        }
        match Task::finish(&mut self.reading) {
            Some(Ok(recorded)) => shared.go(Route::Review(Box::new(recorded), 0)),
            Some(Err(fault)) => shared.notices.warn(fault),
            None => {}
        }
    }

    fn bookmark(&self) -> Option<Route> {
        Some(Route::Records(Some(self.league)))
    }

    fn top_bar(&self, ui: &mut Ui, view: &mut View<RecordsCommand>, _: &BoardView) {
        view.title(ui, msg!("records"));
    }

    fn body(&self, ui: &mut Ui, view: &mut View<RecordsCommand>, _: &mut BoardView) {
        let (look, summary) = (view.look, &self.summary);
        view.page(ui, |view, ui| {
            self.picker(ui, view);
            if summary.games.is_empty() {
                ui.add_space(40.0);
                ui.vertical_centered(|ui| ui.label(look.weak(self.emptiness(view.shared))));
                return;
            }
            section(ui, look, |ui| totals(ui, look, summary));
            if summary.wins > 1 {
                section(ui, look, |ui| plot::show(ui, look, summary));
            }
            if !summary.fastest.is_empty() {
                section(ui, look, |ui| {
                    table::show(ui, view, msg!("records-best-times"), summary.fastest.iter())
                });
            }
            section(ui, look, |ui| {
                table::show(ui, view, msg!("records-all-games"), summary.games.iter().rev())
            });
        });
    }
}

fn section(ui: &mut Ui, look: Look, content: impl FnOnce(&mut Ui)) {
    look.raised_card().inner_margin(14).show(ui, |ui| {
        ui.set_width(ui.available_width());
        content(ui);
    });
}

fn totals(ui: &mut Ui, look: Look, summary: &Summary) {
    let games = summary.games.len();
    let figures = [
        (msg!("total-games"), Some(games.to_string())),
        (msg!("total-won"), Some(format!("{}%", 100 * summary.wins / games))),
        (msg!("total-streak"), Some(summary.streak.to_string())),
        (msg!("total-best-streak"), Some(summary.best_streak.to_string())),
        (
            msg!("total-best-time"),
            summary.fastest.first().map(|best| format!("{:.3}", best.measures.time.seconds())),
        ),
        (msg!("total-mean-time"), summary.mean_time.map(|time| format!("{:.1}", time.seconds()))),
        (msg!("total-best-speed"), summary.best_speed.map(|speed| format!("{speed:.2}"))),
        (
            msg!("total-best-efficiency"),
            summary.best_efficiency.map(|best| format!("{:.0}%", 100.0 * best)),
        ),
        (msg!("total-mean-guesses"), summary.mean_guesses().map(|mean| format!("{mean:.1}"))),
    ];
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing.x = ui.available_width() / 60.0;
        for (name, value) in figures {
            if let Some(value) = value {
                look.figure(ui, name, &value, 20.0);
            }
        }
    });
}
