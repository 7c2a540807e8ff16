//! Best times, rates and past games of one *league*: a board, a mode, and whether there was help.
//! Start at [`RecordsScreen::update`]. An *appraisal* is a game's review in brief.

mod appraiser;
mod losses;
mod table;
mod trend;

use std::collections::BTreeSet;

use eframe::egui::{ComboBox, Popup, Ui, vec2};

use crate::app::board::{BoardView, Scene, picture};
use crate::app::layout::as_menu;
use crate::app::look::{Keys, Look};
use crate::app::platform::Task;
use crate::app::request::{Export, FileRequest, Recorded, Request, Route};
use crate::app::screen::{KeyPress, Screen};
use crate::app::shared::Shared;
use crate::app::view::View;
use crate::coach::course::path::Unit;
use crate::coach::review::{Accuracy, Appraisal, Losses, PatternTimes};
use crate::coach::session::records::{Division, League, Record};
use crate::coach::session::{GameKind, Selection, Summary};
use crate::engine::measures::Measure;
use crate::store::export::TableFormat;
use crate::text::{Message, msg};
use appraiser::Appraiser;

#[derive(Clone, Debug)]
pub enum Command {
    Show(League),
    /// With its limits as they are typed.
    Select(Selection, [String; 2]),
    /// With no measure, by date.
    Sort(Option<Measure>),
    Review(Record),
    /// Its row has come into view.
    Appraise(Record),
    Play,
}

/// Accuracy and losses are told of this many of the latest games.
const RECENT: usize = 100;
/// The patterns that are listed.
const SLOWEST: usize = 4;

pub struct RecordsScreen {
    league: League,
    /// The player has chosen the league, so a newer history leaves it be.
    is_chosen: bool,
    summary: Summary,
    selection: Selection,
    typed_limits: [String; 2],
    /// The games that it lets through, oldest first, and their indices in its order.
    selected: Vec<Record>,
    ranking: Vec<usize>,
    /// Every league that has a game.
    leagues: BTreeSet<League>,
    /// The edition of the history that those were made from.
    edition: Option<usize>,
    /// It turns to recordings that are added while it is up.
    import_edition: usize,
    reading: Option<Task<Result<Recorded, Message>>>,
    appraiser: Appraiser,
    findings: Findings,
}

/// What the appraisals of a league's games add up to.
#[derive(Default)]
struct Findings {
    /// Of the recent games: the number of each with its accuracy, and what they were lost to.
    accuracies: Vec<(usize, f64)>,
    losses: Losses,
    /// Over all the moves of those that have one, since a mean of games would overrate short ones.
    accuracy: Accuracy,
    /// How many of them have unjudged moves.
    partly_judged: usize,
    /// Of all the games that have been gone through, and how many those are.
    patterns: PatternTimes,
    appraised: usize,
}

impl Findings {
    fn of(games: &[Record], shared: &Shared) -> Self {
        let older = games.len().saturating_sub(RECENT);
        let recent: Vec<Appraisal> =
            games[older..].iter().map(|game| shared.appraisal(game).unwrap_or_default()).collect();
        let accuracies = recent.iter().map(|it| it.accuracy);
        let numbered = (older + 1..).zip(accuracies.clone());
        let mut findings = Self {
            accuracies: numbered.filter_map(|(at, it)| Some((at, it.share()?))).collect(),
            losses: Losses::of(&recent),
            accuracy: accuracies.clone().filter(|it| it.share().is_some()).sum(),
            partly_judged: accuracies.filter(|it| it.unjudged > 0).count(),
            ..Self::default()
        };
        for appraisal in games.iter().filter_map(|game| shared.appraisal(game)) {
            findings.patterns += appraisal.patterns;
            findings.appraised += 1;
        }
        findings
    }
}

impl RecordsScreen {
    pub fn new(league: Option<League>, shared: &Shared) -> Self {
        shared.refresh_history();
        Self {
            league: league.unwrap_or_else(|| current_league(shared)),
            is_chosen: league.is_some(),
            summary: Summary::default(),
            selection: Selection::default(),
            typed_limits: Default::default(),
            selected: Vec::new(),
            ranking: Vec::new(),
            leagues: BTreeSet::new(),
            edition: None,
            import_edition: shared.import_edition,
            reading: None,
            appraiser: Appraiser::default(),
            findings: Findings::default(),
        }
    }

    /// The league itself if it has games, or else its twin on the other side of the filter.
    fn with_games(&self, league: League) -> Option<League> {
        [league.division, Division::Fair, Division::Casual, Division::Imported]
            .into_iter()
            .map(|division| League { division, ..league })
            .find(|league| self.leagues.contains(league))
    }

    fn picker(&self, ui: &mut Ui, view: &mut View<Command>) {
        let look = view.look;
        let mut chosen = self.league;
        let title = |league: League| {
            look.say(msg!("league", board = league.board.title(), mode = league.mode.title()))
        };
        ui.horizontal(|ui| {
            let label = ui.label(look.say(msg!("records-board")));
            let list = ComboBox::from_id_salt("league")
                .selected_text(title(chosen))
                .width(240.0)
                .height(400.0)
                .truncate();
            let options = |ui: &mut Ui| {
                let division = self.league.division;
                let alike = self.leagues.iter().map(|&league| League { division, ..league });
                for option in alike.chain([self.league]).collect::<BTreeSet<_>>() {
                    if ui.selectable_label(option == self.league, title(option)).clicked() {
                        chosen = self.with_games(option).unwrap_or(option);
                    }
                }
            };
            ui.scope(|ui| {
                // In a narrow window a long name gives way to the three divisions beside it.
                ui.set_max_width(ui.available_width() - 400.0);
                list.show_ui(ui, options).response.labelled_by(label.id);
            });
            let has_imports = self.leagues.iter().any(|it| it.division == Division::Imported);
            let own =
                [(Division::Fair, msg!("records-fair")), (Division::Casual, msg!("records-other"))];
            let imported = has_imports.then(|| (Division::Imported, msg!("records-imported")));
            look.choices(ui, &mut chosen.division, own.into_iter().chain(imported));
            // A recording's mode is not known, so its league may not be this one's twin.
            if chosen.division != self.league.division && !self.leagues.contains(&chosen) {
                let alike =
                    |it: &&League| (it.board, it.division) == (chosen.board, chosen.division);
                let is_import = |it: &&League| {
                    it.division == Division::Imported && it.division == chosen.division
                };
                let other = self.leagues.iter().find(alike).or(self.leagues.iter().find(is_import));
                chosen = other.copied().unwrap_or(chosen);
            }
        });
        if chosen != self.league {
            view.send(Command::Show(chosen));
        }
    }

    fn invitation(&self, ui: &mut Ui, view: &mut View<Command>) {
        let look = view.look;
        ui.add_space(48.0);
        ui.vertical_centered(|ui| {
            picture(ui, &Scene::plain(&Unit::FirstSteps.picture()), 26.0, look);
            let division = self.with_games(self.league).map(|league| league.division);
            let title = match division {
                _ if view.shared.history.is_none() => msg!("records-reading"),
                Some(Division::Fair) => msg!("records-only-fair"),
                Some(Division::Imported) => msg!("records-only-imported"),
                Some(_) => msg!("records-only-other"),
                None => msg!("records-empty"),
            };
            ui.label(look.strong(title, 17.0));
            if view.shared.history.is_some() && self.league.division == Division::Fair {
                ui.label(look.weak(msg!("records-promise")));
                let play = look.primary(msg!("records-play", board = self.league.board.title()));
                view.on_click(ui.add(play.min_size(vec2(160.0, 38.0))), Command::Play);
            }
        });
    }

    fn totals(&self, ui: &mut Ui, look: Look) {
        let summary = &self.summary;
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing.x = ui.available_width() / 90.0;
            for (names, value) in summary.headlines().figures() {
                look.figure(ui, names, &value, 20.0);
            }
            let mut figure = |name, tip, value: Option<String>| {
                if let Some(value) = value {
                    look.figure(ui, [name, tip], &value, 20.0);
                }
            };
            let accuracy = Some(self.findings.accuracy.text());
            figure(msg!("accuracy"), msg!("total-accuracy-tip", games = RECENT), accuracy);
            let streak = Some(summary.streak.to_string());
            figure(msg!("total-streak"), msg!("total-streak-tip"), streak);
            let best_streak = Some(summary.best_streak.to_string());
            figure(msg!("total-best-streak"), msg!("total-best-streak-tip"), best_streak);
            let time = summary.mean_time.map(|time| format!("{:.1}", time.seconds()));
            figure(msg!("total-mean-time"), msg!("total-mean-time-tip"), time);
            let speed = summary.bests.speed.map(|speed| format!("{speed:.2}"));
            figure(msg!("total-best-speed"), msg!("measure-speed-tip"), speed);
            let efficiency = summary.bests.efficiency.map(|best| format!("{:.0}%", 100.0 * best));
            figure(msg!("total-best-efficiency"), msg!("measure-efficiency-tip"), efficiency);
            let guesses = summary.mean_guesses().map(|mean| format!("{mean:.1}"));
            figure(msg!("total-mean-guesses"), msg!("total-mean-guesses-tip"), guesses);
        });
        if let count @ 1.. = self.findings.partly_judged {
            ui.label(look.weak(msg!("total-unjudged", count)).size(12.0));
        }
    }
}

fn current_league(shared: &Shared) -> League {
    let board = shared.settings().board;
    let mode = shared.settings().mode();
    let just_played = shared.games.current.conclusion().map(|end| end.record.league());
    just_played.unwrap_or(League { board, mode, division: Division::Fair })
}

impl Screen for RecordsScreen {
    type Command = Command;

    fn key(&self, _: KeyPress, _: &Shared) -> Option<Command> {
        None
    }

    fn apply(&mut self, command: Command, shared: &mut Shared) {
        match command {
            Command::Show(league) => {
                self.league = league;
                self.is_chosen = true;
                self.edition = None;
            }
            Command::Select(selection, typed) => {
                self.selection = selection;
                self.typed_limits = typed;
                self.edition = None;
            }
            Command::Sort(by) => {
                match by {
                    Some(measure) => self.selection.sort_by(measure),
                    None => self.selection.order = None,
                }
                self.ranking = self.selection.ranking(&self.selected);
            }
            Command::Appraise(record) => self.appraiser.wanted.push(record),
            Command::Play => {
                shared.choose_game(|settings| {
                    settings.board = self.league.board;
                    settings.set_mode(self.league.mode);
                });
                shared.new_game_beside();
            }
            Command::Review(record) => {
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
        if self.import_edition != shared.import_edition {
            self.import_edition = shared.import_edition;
            let mut leagues = shared.records().iter().map(Record::league);
            if let Some(league) = leagues.rfind(|league| league.division == Division::Imported) {
                self.apply(Command::Show(league), shared);
            }
        }
        let is_stale = self.edition.replace(shared.history_edition) != Some(shared.history_edition);
        if is_stale {
            let history = shared.records();
            self.leagues.extend(history.iter().map(Record::league));
            if !self.is_chosen {
                let current = current_league(shared);
                let latest = history.last().map(Record::league);
                self.league = self.with_games(current).or(latest).unwrap_or(current);
            }
            self.summary = Summary::of(history, self.league);
            self.selected = self.selection.filtered(&self.summary.games);
            self.ranking = self.selection.ranking(&self.selected);
        }
        if self.appraiser.update(&self.summary.games, shared) || is_stale {
            self.findings = Findings::of(&self.summary.games, shared);
        }
        match Task::finish(&mut self.reading) {
            Some(Ok(recorded)) => shared.go(Route::review(recorded)),
            Some(Err(fault)) => shared.notices.warn(fault),
            None => {}
        }
    }

    fn bookmark(&self) -> Option<Route> {
        Some(Route::Records(Some(self.league)))
    }

    fn top_bar(&self, ui: &mut Ui, view: &mut View<Command>, _: &BoardView) {
        view.title(ui, msg!("records"));
        view.bar_end(ui, |view, ui| {
            let look = view.look;
            let export =
                ui.add_enabled_ui(!self.leagues.is_empty(), |ui| look.button(ui, msg!("export")));
            Popup::menu(&export.inner).show(|ui| {
                as_menu(ui, 220.0);
                for (name, format) in [
                    (msg!("export-csv"), TableFormat::Csv),
                    (msg!("export-json"), TableFormat::Json),
                ] {
                    let item = view.menu_item(ui, true, name, Keys::None);
                    let save = FileRequest::Save(Export::History(format));
                    view.request_on_click(item, Request::File(save));
                }
            });
            let import = look.tipped_button(ui, msg!("import"), msg!("import-how"), Keys::None);
            view.request_on_click(import, Request::File(FileRequest::Import));
        });
    }

    fn body(&self, ui: &mut Ui, view: &mut View<Command>, _: &mut BoardView) {
        let look = view.look;
        let summary = &self.summary;
        view.page(ui, |view, ui| {
            self.picker(ui, view);
            if let Some(progress) = view.shared.import_progress() {
                ui.label(look.say(msg!("importing")));
                view.progress(ui, ui.available_width(), progress);
            }
            if summary.games.is_empty() {
                return self.invitation(ui, view);
            }
            section(ui, look, |ui| self.totals(ui, look));
            if self.findings.losses.total() > 0 {
                let games = summary.games.len().min(RECENT);
                section(ui, look, |ui| losses::show(ui, view, &self.findings.losses, games));
            }
            let slowest = self.findings.patterns.slowest();
            let games = self.findings.appraised;
            if !slowest.is_empty() {
                section(ui, look, |ui| {
                    ui.label(look.strong(msg!("patterns-of-games", games), 14.0));
                    ui.scope(|ui| {
                        ui.set_max_width(380.0);
                        ui.spacing_mut().item_spacing.y = 0.0;
                        view.slow_patterns(ui, &slowest[..slowest.len().min(SLOWEST)], games);
                    });
                });
            }
            section(ui, look, |ui| self.trend(ui, view));
            let (title, bests) = match self.selection.kind {
                GameKind::NoFlag => (msg!("records-best-no-flag"), &summary.no_flag_bests),
                GameKind::All | GameKind::Wins => (msg!("records-best-times"), &summary.bests),
            };
            if !bests.fastest.is_empty() {
                section(ui, look, |ui| self.table(ui, view, (title, false), bests.fastest.iter()));
            }
            let count = self.selected.len();
            let games = summary.games.len();
            let title = match count == games {
                true => msg!("records-all-games"),
                false => msg!("records-some-games", count, games),
            };
            let ranked = self.ranking.iter().map(|&at| &self.selected[at]);
            section(ui, look, |ui| match count {
                0 => _ = ui.label(look.weak(title)),
                _ => self.table(ui, view, (title, true), ranked),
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
