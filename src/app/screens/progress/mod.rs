//! Best times, rates and past games of one *league*: a board, a mode, and whether there was help.
//! Start at [`ProgressScreen::update`]. An *appraisal* is a game's review in brief.

mod achievements;
mod appraiser;
mod levels;
mod losses;
mod page;
mod table;
mod trend;

use std::collections::BTreeSet;

use eframe::egui::Ui;

use crate::app::board::BoardView;
use crate::app::keys::KeyPress;
use crate::app::look::tokens::space;
use crate::app::platform::Task;
use crate::app::request::{Export, FileRequest, Place, Recorded, Request, Route};
use crate::app::screen::Screen;
use crate::app::shared::Shared;
use crate::app::view::View;
use crate::coach::profile::Milestone;
use crate::coach::review::{Accuracy, Appraisal, Losses, PatternTimes};
use crate::coach::session::records::{Division, League, Record};
use crate::coach::session::{Selection, Summary};
use crate::engine::board::BoardSpec;
use crate::engine::measures::Measure;
use crate::store::export::TableFormat;
use crate::text::{Message, msg};
use appraiser::Appraiser;
use levels::Level;

#[derive(Clone, Debug)]
pub enum Command {
    Turn(Tab),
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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tab {
    Games,
    Puzzles,
    Milestones,
}

/// Accuracy and losses are told of this many of the latest games.
const RECENT: usize = 100;

pub struct ProgressScreen {
    tab: Tab,
    earned_in_games: Vec<Milestone>,
    levels: Vec<Level>,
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

impl ProgressScreen {
    pub fn new(league: Option<League>, shared: &Shared) -> Self {
        shared.refresh_history();
        Self {
            league: league.unwrap_or_else(|| current_league(shared)),
            tab: Tab::Games,
            earned_in_games: Vec::new(),
            levels: Vec::new(),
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
}

fn current_league(shared: &Shared) -> League {
    let board = shared.settings().board;
    let mode = shared.settings().mode();
    let just_played = shared.games.current.conclusion().map(|end| end.record.league());
    just_played.unwrap_or(League { board, mode, division: Division::Fair })
}

impl Screen for ProgressScreen {
    type Command = Command;

    fn place(&self) -> Option<Place> {
        Some(Place::Progress)
    }

    fn key(&self, _: KeyPress, _: &Shared) -> Option<Command> {
        None
    }

    fn apply(&mut self, command: Command, shared: &mut Shared) {
        match command {
            Command::Turn(tab) => self.tab = tab,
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
            let mode = shared.settings().mode();
            self.levels = BoardSpec::LEVELS.map(|board| Level::of(board, history, mode)).into();
            self.earned_in_games = Milestone::ALL.into();
            self.earned_in_games.retain(|it| it.game(history.iter()).is_some());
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
        Some(Route::Progress(Some(self.league)))
    }

    fn top_bar(&self, ui: &mut Ui, view: &mut View<Command>) {
        view.title(ui, msg!("place-progress"));
    }

    fn menu(&self, ui: &mut Ui, view: &mut View<Command>) {
        let export = |format| FileRequest::Save(Export::History(format));
        let has_games = !self.leagues.is_empty();
        let items = [
            (true, msg!("menu-import"), FileRequest::Import),
            (has_games, msg!("export-csv"), export(TableFormat::Csv)),
            (has_games, msg!("export-json"), export(TableFormat::Json)),
        ];
        for (_, name, request) in items.into_iter().filter(|item| item.0) {
            if view.menu_item(ui, name, None).clicked() {
                view.requests.push(Request::File(request));
            }
        }
    }

    fn body(&self, ui: &mut Ui, view: &mut View<Command>, _: &mut BoardView) {
        view.page(ui, 920.0, |view, ui| {
            let tabs = [
                (Tab::Games, msg!("progress-games")),
                (Tab::Puzzles, msg!("puzzles")),
                (Tab::Milestones, msg!("milestones")),
            ];
            view.commands.extend(view.look.tabs(ui, &self.tab, tabs).map(Command::Turn));
            ui.add_space(space::S);
            match self.tab {
                Tab::Games => self.page(ui, view),
                Tab::Puzzles => achievements::puzzles(ui, view),
                Tab::Milestones => self.milestones(ui, view),
            }
        });
    }
}
