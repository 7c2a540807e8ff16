//! Best times, rates and past games of one *league*: a board, a mode, and whether there was help.
//! Start at [`ProgressScreen::update`]. An *appraisal* is a game's review in brief.

mod achievements;
mod appraiser;
mod career;
mod findings;
mod levels;
mod losses;
mod page;
mod recordings;
mod table;
mod trend;

use std::collections::BTreeSet;
use std::sync::Arc;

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
use crate::coach::review::RECENT_GAMES;
use crate::coach::session::records::{Division, League, Record};
use crate::coach::session::{Career, Selection, Summary};
use crate::engine::board::BoardSpec;
use crate::engine::measures::Measure;
use crate::store::export::TableFormat;
use crate::text::{Message, msg};
use appraiser::Appraiser;
use findings::Findings;
use levels::Level;

#[derive(Clone, Debug)]
pub enum Command {
    Turn(Tab),
    Show(League),
    /// Of other players' games, those of one name.
    Player(Option<String>),
    /// What is typed to find a name.
    Seek(String),
    StopImport,
    /// With its limits as they are typed.
    Select(Selection, [String; 2]),
    /// With no measure, by date.
    Sort(Option<Measure>),
    /// The game at this place in the history.
    Review(usize),
    /// The row of this place in the history has come into view.
    Appraise(usize),
    Play,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tab {
    Games,
    Puzzles,
    Milestones,
    Recordings,
}

/// A *place* is an index in `history`.
pub struct ProgressScreen {
    tab: Tab,
    history: Arc<Vec<Record>>,
    /// The edition of the history that all below was made from.
    edition: Option<usize>,
    /// It turns to recordings that are added while it is up.
    import_edition: usize,
    earned_in_games: Vec<Milestone>,
    levels: Vec<Level>,
    /// Every league that has a game.
    leagues: BTreeSet<League>,
    /// The places of the player's own games in all of them, oldest first.
    own_games: Vec<usize>,
    /// The names in all the recordings, and what is typed to find one.
    players: Vec<(String, usize)>,
    sought: String,
    league: League,
    /// The player has chosen the league, so a newer history leaves it be.
    is_chosen: bool,
    /// The names in a league of other players, and the one that is looked at.
    rivals: Vec<(String, usize)>,
    rival: Option<String>,
    summary: Summary,
    wins: Vec<usize>,
    career: Career,
    selection: Selection,
    typed_limits: [String; 2],
    /// The places of the games that it lets through, in its order, and of their wins, oldest first.
    ranking: Vec<usize>,
    selected_wins: Vec<usize>,
    reading: Option<Task<Result<Recorded, Message>>>,
    appraiser: Appraiser,
    findings: Findings,
}

impl ProgressScreen {
    pub fn new(league: Option<League>, shared: &mut Shared) -> Self {
        shared.refresh_history();
        Self {
            tab: Tab::Games,
            history: Arc::default(),
            edition: None,
            import_edition: shared.import_edition,
            earned_in_games: Vec::new(),
            levels: Vec::new(),
            leagues: BTreeSet::new(),
            own_games: Vec::new(),
            players: Vec::new(),
            sought: String::new(),
            league: league.unwrap_or_else(|| current_league(shared)),
            is_chosen: league.is_some(),
            rivals: Vec::new(),
            rival: None,
            summary: Summary::default(),
            wins: Vec::new(),
            career: Career::default(),
            selection: Selection::default(),
            typed_limits: Default::default(),
            ranking: Vec::new(),
            selected_wins: Vec::new(),
            reading: None,
            appraiser: Appraiser::default(),
            findings: Findings::default(),
        }
    }

    fn take_history(&mut self, shared: &Shared) {
        self.history = shared.history.clone().unwrap_or_default().records;
        let history = &self.history[..];
        let mut last = None;
        let leagues = history.iter().map(Record::league).filter(|&it| last.replace(it) != Some(it));
        self.leagues = leagues.collect();
        let owned = self.own_games.len();
        self.own_games = Summary::of_those(history, Record::is_own).games;
        self.players = recordings::players(history.iter());
        let mode = shared.settings().mode();
        self.levels =
            BoardSpec::LEVELS.map(|it| Level::of(it, history, &self.own_games, mode)).into();
        self.earned_in_games = Milestone::ALL.into();
        self.earned_in_games.retain(|it| it.game(history.iter()).is_some());
        // Saying whose the games are has moved them, so it turns to the player's own.
        self.is_chosen &= self.own_games.len() == owned || self.tab != Tab::Recordings;
        if !self.is_chosen {
            let current = current_league(shared);
            let latest = self.own_games.last().map(|&place| &history[place]);
            let elsewhere = latest.filter(|game| game.is_imported()).map(Record::league);
            let any = latest.or(history.last()).map(Record::league);
            self.league = elsewhere.or(self.with_games(current)).or(any).unwrap_or(current);
        }
        self.take_league(shared);
    }

    fn take_league(&mut self, shared: &Shared) {
        let history = &self.history[..];
        let is_in_league = |game: &Record| game.league() == self.league;
        let is_of_others = self.league.division == Division::Others;
        self.rivals =
            recordings::players(history.iter().filter(|it| is_of_others && is_in_league(it)));
        self.rival.take_if(|rival| self.rivals.iter().all(|(name, _)| name != rival));
        self.summary = Summary::of_those(history, |game| {
            is_in_league(game) && self.rival.as_ref().is_none_or(|name| name == game.player_name())
        });
        self.wins = self.summary.games.iter().copied().filter(|&it| history[it].won).collect();
        let year = |win: &Record| shared.day_at(win.ended).date.year().unsigned_abs().into();
        self.career = Career::of(history, &self.wins, year);
        let latest_own = &self.own_games[self.own_games.len().saturating_sub(RECENT_GAMES)..];
        let (older, latest) =
            self.summary.games.split_at(self.summary.games.len().saturating_sub(RECENT_GAMES));
        self.appraiser.due = [older, latest_own, latest].concat();
        self.select();
        self.find(shared);
    }

    fn select(&mut self) {
        let mut games = self.selection.filtered(&self.history, &self.summary.games);
        self.ranking = self.selection.ranking(&self.history, &games);
        games.retain(|&place| self.history[place].won);
        self.selected_wins = games;
    }

    fn find(&mut self, shared: &Shared) {
        let places = [&self.summary.games[..], &self.wins, &self.own_games];
        self.findings = Findings::of(&self.history, places, shared);
    }

    /// Turns to the games that were added, the player's own if any are, or first asks whose they are.
    fn follow_import(&mut self, shared: &mut Shared) {
        let imported = || shared.records().iter().rev().filter(|game| game.is_imported());
        let own = imported().take(shared.last_import).find(|game| game.is_claimed);
        let Some(game) = own.or(imported().next()) else { return };
        self.apply(Command::Show(game.league()), shared);
        if shared.settings().own_names.is_none() {
            self.tab = Tab::Recordings;
        }
    }

    /// The league itself if it has games, or else its twin on the other side of the filter.
    fn with_games(&self, league: League) -> Option<League> {
        [league.division, Division::Fair, Division::Casual, Division::Others]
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
            Command::Turn(tab) => {
                if std::mem::replace(&mut self.tab, tab) == Tab::Recordings
                    && !self.players.is_empty()
                {
                    shared.configure(|settings| _ = settings.own_names.get_or_insert_default());
                }
            }
            Command::Show(league) => {
                self.league = league;
                self.is_chosen = true;
                self.take_league(shared);
            }
            Command::Player(name) => {
                self.rival = name;
                self.take_league(shared);
            }
            Command::Seek(typed) => self.sought = typed,
            Command::StopImport => shared.stop_import(),
            Command::Select(selection, typed) => {
                self.selection = selection;
                self.typed_limits = typed;
                self.select();
            }
            Command::Sort(by) => {
                match by {
                    Some(measure) => self.selection.sort_by(measure),
                    None => self.selection.order = None,
                }
                self.select();
            }
            Command::Appraise(place) => self.appraiser.hurry(place),
            Command::Play => {
                shared.choose_game(|settings| {
                    settings.board = self.league.board;
                    settings.bbbv = None;
                    settings.set_mode(self.league.mode);
                });
                shared.new_game_beside();
            }
            Command::Review(place) => {
                let record = self.history[place];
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
            self.take_history(shared);
        }
        if std::mem::replace(&mut self.import_edition, shared.import_edition)
            != shared.import_edition
        {
            self.follow_import(shared);
        }
        if self.appraiser.update(&self.history, shared) {
            self.find(shared);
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
            (view.shared.platform.can_watch, msg!("menu-watch"), FileRequest::Watch),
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
            let has_recordings = !self.players.is_empty()
                || view.shared.watch.is_some()
                || self.tab == Tab::Recordings;
            let tabs = tabs
                .into_iter()
                .chain(has_recordings.then(|| (Tab::Recordings, msg!("recordings"))));
            view.commands.extend(view.look.tabs(ui, &self.tab, tabs).map(Command::Turn));
            ui.add_space(space::S);
            recordings::import_bar(ui, view);
            match self.tab {
                Tab::Games => self.page(ui, view),
                Tab::Puzzles => achievements::puzzles(ui, view),
                Tab::Milestones => self.milestones(ui, view),
                Tab::Recordings => self.recordings(ui, view),
            }
        });
    }
}
