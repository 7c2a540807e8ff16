//! The levels first, then the latest games of one league, and its tables under Details.

use std::collections::BTreeSet;

use eframe::egui::{ComboBox, Ui};

use super::table::Listing;
use super::{Command, ProgressScreen, levels, losses, recordings};
use crate::app::look::tokens::space;
use crate::app::look::{Look, Tone, Type};
use crate::app::view::View;
use crate::coach::review::RECENT_GAMES;
use crate::coach::session::GameKind;
use crate::coach::session::records::{Division, League};
use crate::text::{Message, msg};

/// The games that are listed before anyone asks for more.
const LATEST: usize = 5;
/// Fewer wins make no career.
const CAREER: usize = 10;

fn title(league: League) -> Message {
    msg!("league", board = league.board.title(), mode = league.mode.title())
}

impl ProgressScreen {
    pub(super) fn page(&self, ui: &mut Ui, view: &mut View<Command>) {
        let look = view.look;
        let games = &self.summary.games;
        levels::show(ui, view, &self.levels, self.league);
        ui.add_space(space::L);
        self.picker(ui, view);
        if games.is_empty() {
            look.card(ui, Tone::Plain, |ui| self.invitation(ui, view));
            return;
        }
        if self.league.division == Division::Others {
            self.player_picker(ui, view);
        } else if self.findings.losses.total() > 0 {
            let count = games.len().min(RECENT_GAMES);
            look.card(ui, Tone::Plain, |ui| losses::show(ui, view, &self.findings.losses, count));
        }
        look.card(ui, Tone::Plain, |ui| {
            self.table(
                ui,
                view,
                (msg!("records-latest"), Listing::Brief),
                games.iter().rev().take(LATEST).copied(),
            );
        });
        let has_career = self.league.division == Division::Fair && self.wins.len() >= CAREER;
        if has_career && view.details(ui, msg!("career"), |open| &mut open.career) {
            self.career(ui, view);
        }
        if view.details(ui, msg!("details"), |open| &mut open.progress) {
            self.details(ui, view);
        }
    }

    /// It names the league, and offers whichever others have games.
    fn picker(&self, ui: &mut Ui, view: &mut View<Command>) {
        let look = view.look;
        let League { board, mode, division } = self.league;
        let alike = self.leagues.iter().map(|&league| League { division, ..league });
        let options: BTreeSet<League> = alike.chain([self.league]).collect();
        let divisions = [
            (Division::Fair, msg!("records-fair")),
            (Division::Casual, msg!("records-other")),
            (Division::Others, msg!("records-others")),
        ];
        // A recording's mode is not known, so its league may not be this one's twin.
        let league_in = |division| {
            let within = || self.leagues.iter().copied().filter(move |it| it.division == division);
            let twin = within().find(|it| (it.board, it.mode) == (board, mode));
            let any = within().next().filter(|_| division == Division::Others);
            twin.or(within().find(|it| it.board == board)).or(any)
        };
        let is_offered = |it: &(Division, Message)| it.0 == division || league_in(it.0).is_some();
        let divisions: Vec<_> = divisions.into_iter().filter(is_offered).collect();
        let mut chosen = None;
        let mut controls = |ui: &mut Ui| {
            let name = look.text(Type::Strong, title(self.league));
            if options.len() > 1 {
                let width = ui.available_width().min(440.0);
                let list = ComboBox::from_id_salt("league").selected_text(name).height(400.0);
                let list = ui.scope(|ui| {
                    ui.set_max_width(width);
                    list.truncate().show_ui(ui, |ui| {
                        for &option in &options {
                            if ui
                                .selectable_label(option == self.league, look.say(title(option)))
                                .clicked()
                            {
                                chosen = self.with_games(option);
                            }
                        }
                    })
                });
                let name = || look.say(msg!("records-board"));
                ui.ctx()
                    .accesskit_node_builder(list.inner.response.id, |node| node.set_label(name()));
            } else {
                ui.label(name);
            }
            if let [(Division::Casual | Division::Others, name)] = &divisions[..] {
                look.write(ui, Type::Note, name.clone());
            } else if divisions.len() > 1 {
                chosen =
                    look.choices(ui, &division, divisions.clone()).and_then(league_in).or(chosen);
            }
        };
        if look.is_narrow {
            controls(ui)
        } else {
            _ = ui.horizontal(controls)
        }
        if let Some(league) = chosen {
            view.send(Command::Show(league));
        }
    }

    fn player_picker(&self, ui: &mut Ui, view: &mut View<Command>) {
        let look = view.look;
        let all = (None, msg!("players-all"));
        let each = self.rivals.iter().map(|it| (Some(&it.0), recordings::player_title(it)));
        let options: Vec<_> = [all].into_iter().chain(each).collect();
        let chosen = options.iter().find(|(name, _)| *name == self.rival.as_ref());
        let title = chosen.map(|(_, title)| look.say(title.clone())).unwrap_or_default();
        let list = ComboBox::from_id_salt("player").selected_text(title).width(240.0).height(400.0);
        let list = list.truncate().show_ui(ui, |ui| {
            for (name, title) in options {
                let option = ui.selectable_label(name == self.rival.as_ref(), look.say(title));
                view.on_click(option, Command::Player(name.cloned()));
            }
        });
        let name = || look.say(msg!("column-player"));
        ui.ctx().accesskit_node_builder(list.response.id, |node| node.set_label(name()));
    }

    fn invitation(&self, ui: &mut Ui, view: &mut View<Command>) {
        let look = view.look;
        if view.shared.history.is_none() {
            look.write(ui, Type::Body, msg!("records-reading"));
            return;
        }
        look.write(ui, Type::Heading, msg!("records-empty"));
        look.write(ui, Type::Body, msg!("records-promise"));
        ui.horizontal_wrapped(|ui| {
            let play = look.main_button(msg!("records-play", board = self.league.board.title()));
            view.command(ui, play, Command::Play);
            recordings::import_button(ui, view);
        });
    }

    fn details(&self, ui: &mut Ui, view: &mut View<Command>) {
        let look = view.look;
        let summary = &self.summary;
        look.card(ui, Tone::Plain, |ui| {
            self.totals(ui, look);
            view.gloss(ui, &look.say(msg!("measure-bbbv")));
        });
        let (causes, games) = (&self.findings.causes, self.findings.timed_games);
        if !causes.is_empty() && self.league.division != Division::Others {
            look.card(ui, Tone::Plain, |ui| {
                look.write(ui, Type::Kicker, msg!("causes-of-games", games));
                ui.scope(|ui| {
                    ui.set_max_width(ui.available_width().min(420.0));
                    view.causes(ui, causes, games);
                });
            });
        }
        look.card(ui, Tone::Plain, |ui| self.trend(ui, view));
        let (title, bests) = match self.selection.kind {
            GameKind::NoFlag => (msg!("records-best-no-flag"), &summary.no_flag_bests),
            GameKind::All | GameKind::Wins => (msg!("records-best-times"), &summary.bests),
        };
        if !bests.fastest.is_empty() {
            let fastest = bests.fastest.iter().map(|&(place, _)| place);
            look.card(ui, Tone::Plain, |ui| self.table(ui, view, (title, Listing::Full), fastest));
        }
        let count = self.ranking.len();
        let games = summary.games.len();
        let title = match count == games {
            true => msg!("records-all-games"),
            false => msg!("records-some-games", count, games),
        };
        let ranked = self.ranking.iter().copied();
        look.card(ui, Tone::Plain, |ui| self.table(ui, view, (title, Listing::Sortable), ranked));
    }

    fn totals(&self, ui: &mut Ui, look: Look) {
        let summary = &self.summary;
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing.x = ui.available_width() / 90.0;
            for (names, value) in summary.headlines.figures() {
                look.figure(ui, names, &value, Type::Heading);
            }
            let mut figure = |name, tip, value: Option<String>| {
                if let Some(value) = value {
                    look.figure(ui, [name, tip], &value, Type::Heading);
                }
            };
            let accuracy = Some(self.findings.accuracy.text());
            figure(msg!("accuracy"), msg!("total-accuracy-tip", games = RECENT_GAMES), accuracy);
            let has_streaks = summary.headlines.games_here > 0;
            let streak = has_streaks.then(|| summary.streak.to_string());
            figure(msg!("total-streak"), msg!("total-streak-tip"), streak);
            let best_streak = has_streaks.then(|| summary.best_streak.to_string());
            figure(msg!("total-best-streak"), msg!("total-best-streak-tip"), best_streak);
            let time = summary.mean_time.map(|time| format!("{:.1}", time.seconds()));
            figure(msg!("total-mean-time"), msg!("total-mean-time-tip"), time);
            let speed = summary.bests.speed.map(|speed| format!("{speed:.2}"));
            figure(msg!("total-best-speed"), msg!("measure-speed-tip"), speed);
            let efficiency = summary.bests.efficiency.map(|best| format!("{:.0}%", 100.0 * best));
            figure(msg!("total-best-efficiency"), msg!("measure-efficiency-tip"), efficiency);
            let guesses = summary.mean_guesses.map(|mean| format!("{mean:.1}"));
            figure(msg!("total-mean-guesses"), msg!("total-mean-guesses-tip"), guesses);
        });
        if let count @ 1.. = self.findings.partly_judged {
            look.write(ui, Type::Note, msg!("total-unjudged", count));
        }
    }
}
