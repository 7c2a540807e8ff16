//! What outlives a screen: the settings, the open games, the history and the player's profile.
//! Start at [`Shared`]. An *edition* counts changes, so that a screen can tell what is stale.

mod backup;
mod checkpoint;
mod daily;
mod import;
mod notices;
mod recordings;
mod saving;
mod watch;

use std::collections::{HashMap, VecDeque};
use std::sync::Arc;
use std::time::Duration;

pub use notices::Notices;

use super::options::Launch;
use super::platform::sound::Sound;
use super::platform::{Handle, Platform, Task};
use super::request::Route;
use crate::coach::course::path::{Journey, Onward};
use crate::coach::course::unit::Waypoint;
use crate::coach::practice::{Clock, Purpose};
use crate::coach::profile::{self, Day, Event, Milestone, Profile};
use crate::coach::review::Appraisal;
use crate::coach::session::records::Record;
use crate::coach::session::{Ghost, Now, OpenGames, Session, Setup};
use crate::engine::recording::{Fingerprint, UnixTime};
use crate::files::formats::link;
use crate::store::backup::Restored;
use crate::store::{
    Aids, Appraised, History, Job, Loaded, LoadedHistory, Settings, Store, StoreEvent,
};
use crate::text::{Language, Message, msg};
use checkpoint::CheckpointRun;
use import::Import;
use saving::Saving;
use watch::Watch;

pub struct Shared {
    pub platform: Platform,
    pub now: Now,
    pub games: OpenGames,
    pub notices: Notices,
    /// `None` until it has been read.
    pub history: Option<LoadedHistory>,
    /// Goes up whenever the history changes.
    pub history_edition: usize,
    /// Goes up whenever recordings have been added.
    pub import_edition: usize,
    /// How many they were, the last time.
    pub last_import: usize,
    /// Goes up whenever a picture of ours is put on the clipboard.
    pub pictures_copied: usize,
    /// It races whenever its board is played.
    pub ghost: Option<Ghost>,
    /// Of stored games, by the print of their moves.
    appraisals: HashMap<Fingerprint, Appraisal>,
    pub profile: Profile,
    /// It follows the profile and the history.
    pub journey: Journey,
    /// The aids for reviews and studies, kept apart so that they never touch a live game.
    pub analysis_aids: Aids,
    settings: Settings,
    checkpoint_run: Option<CheckpointRun>,
    /// The screen that has been asked for.
    pub route: Option<Route>,
    /// Reviews of finished games, for what they say about the player's skills.
    assessments: Vec<Task<Vec<Event>>>,
    /// The edition of the history whose recordings have been looked through for those.
    assessed_edition: usize,
    coming_daily: Option<Task<Session>>,
    restoring: Option<Task<Result<Restored, Message>>>,
    /// The first is at work.
    imports: VecDeque<Import>,
    pub watch: Option<Watch>,
    saving: Saving,
}

impl Shared {
    pub fn new(
        mut platform: Platform,
        store: Option<Store>,
        loaded: Loaded,
        launch: &Launch,
    ) -> Self {
        let settings = launch.adjusted(&loaded.settings, loaded.profile.course.fitting_grade());
        let fresh = match launch.seed {
            Some(seed) => Session::with_chosen_seed(settings.setup(), seed),
            None => Session::new(settings.setup(), platform.draw_seed()),
        };
        let mut games = OpenGames::resume(loaded.games, fresh.clone());
        if launch.wants_new_game() {
            games.begin_beside(fresh, Now::ZERO);
        }
        let mut shared = Self {
            platform,
            now: Now::ZERO,
            games,
            notices: Notices::default(),
            history: None,
            history_edition: 0,
            import_edition: 0,
            last_import: 0,
            pictures_copied: 0,
            ghost: None,
            appraisals: HashMap::new(),
            journey: Journey::of(&loaded.profile.course, &[]),
            profile: loaded.profile,
            analysis_aids: Aids { hints: true, odds: false },
            settings,
            checkpoint_run: None,
            route: None,
            assessments: Vec::new(),
            coming_daily: None,
            restoring: None,
            assessed_edition: 0,
            imports: VecDeque::new(),
            watch: None,
            saving: Saving::new(store, loaded.settings),
        };
        if !launch.hints {
            shared.resume_checkpoint();
        }
        shared
    }

    /// Moves the clock on, and takes in what other threads have finished.
    pub fn tick(&mut self, now: Now) {
        self.now = now;
        self.notices.expire(now);
        for cause in self.platform.workers.take_panics() {
            self.notices.alert(msg!("worker-failed", cause));
        }
        for event in Vec::from_iter(self.saving.store.iter().flat_map(Store::events)) {
            match event {
                StoreEvent::Notice(notice) => self.notices.alert(notice),
                StoreEvent::Imported(count) => {
                    self.imports.iter_mut().take(1).for_each(|it| it.note_answer(count));
                }
                StoreEvent::Appraised(more) => self.appraisals.extend(more),
                StoreEvent::Recovered(outdated) => {
                    self.notices.withdraw(&outdated);
                    self.notices.confirm(msg!("store-recovered"), now);
                }
                StoreEvent::History(history) => self.take_history(history),
            }
        }
        self.follow_daily();
        self.follow_restoring();
        let events: Vec<Event> =
            self.assessments.iter_mut().filter_map(Task::take).flatten().collect();
        self.assessments.retain(Task::is_pending);
        self.learn(events);
        self.follow_recordings();
    }

    fn take_history(&mut self, history: LoadedHistory) {
        if self.history.as_ref().is_none_or(|old| !Arc::ptr_eq(&old.records, &history.records)) {
            self.history = Some(history);
            self.history_edition += 1;
            self.journey = Journey::of(&self.profile.course, self.records());
        }
    }

    /// When something will change by itself.
    pub fn next_wake(&self) -> Option<Now> {
        let session = &self.games.current;
        let to_next_second =
            Duration::from_millis(1000 - u64::from(session.time(self.now).0 % 1000));
        let next_second = session.is_running().then_some(self.now + to_next_second);
        let next_look = self.watch.as_ref().and_then(|watch| watch.due);
        [next_second, next_look, self.notices.next_expiry()].into_iter().flatten().min()
    }

    pub fn today(&self) -> UnixTime {
        (self.platform.today)()
    }

    pub fn day(&self) -> Day {
        self.clock().day
    }

    pub fn clock(&self) -> Clock {
        let time = self.today();
        Clock { time, day: self.day_at(time) }
    }

    pub fn day_at(&self, time: UnixTime) -> Day {
        Day::at(time, (self.platform.offset)(time))
    }

    pub fn go(&mut self, route: Route) {
        // The clock runs only while its game is on show.
        if !matches!(route, Route::Back | Route::Play) {
            self.games.current.pause(self.now);
        }
        self.notices.leave_screen();
        self.route = Some(route);
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// The language that the player wants, which the fonts may not allow.
    pub fn language(&self) -> Language {
        let chosen = self.settings.language.as_deref().and_then(Language::matching);
        chosen.unwrap_or(self.platform.language)
    }

    /// The address that links lead to, if there is one.
    pub fn site(&self) -> Option<String> {
        self.platform.site.clone().or_else(|| link::site(&self.settings.site))
    }

    pub fn configure(&mut self, change: impl FnOnce(&mut Settings)) {
        let before = self.settings.clone();
        change(&mut self.settings);
        if before == self.settings {
            return;
        }
        self.saving.save_settings(&before, &self.settings);
        if before.volume != self.settings.volume {
            self.sound(Sound::Flag);
        }
        if let Some(run) = &mut self.checkpoint_run {
            run.own = run.own.with_changes(&before, &self.settings);
        }
        self.follow_setup(before.setup());
    }

    /// A board that is not dealt yet takes new rules at once. Any other keeps its own.
    fn follow_setup(&mut self, before: Setup) {
        if before != self.settings.setup()
            && let Some(session) = self.games.current.with_changes(before, self.settings.setup())
        {
            self.games.current = session;
        }
    }

    fn fresh_game(&mut self) -> Session {
        Session::new(self.settings.setup(), self.platform.draw_seed())
    }

    pub fn new_game(&mut self) {
        // The bar shows the level of a race, so that is the one that is expected.
        if let Some(board) = self.rival().map(|_| self.games.current.game().spec()) {
            self.configure(|settings| settings.board = board);
        }
        let fresh = self.fresh_game();
        self.begin(fresh);
    }

    pub fn new_game_beside(&mut self) {
        let fresh = self.fresh_game();
        self.begin_beside(fresh);
    }

    /// Plays this game in place of the current one.
    pub fn begin(&mut self, session: Session) {
        if let Some(record) = self.games.begin(session, self.now, self.today())
            && let Some(abandoned) = self.games.previous()
        {
            self.saving.save_finished(record, abandoned);
        }
        self.go(Route::Play);
    }

    /// Plays this game, and puts the current one aside.
    pub fn begin_beside(&mut self, session: Session) {
        self.games.begin_beside(session, self.now);
        self.go(Route::Play);
    }

    /// Goes to a step of the course.
    pub fn go_onward(&mut self, onward: Onward) {
        match onward {
            Onward::Waypoint(Waypoint::Lesson(topic)) => {
                self.go(Route::Practice(Purpose::Lesson(topic)));
            }
            Onward::Waypoint(Waypoint::Game(checkpoint)) => self.begin_checkpoint(checkpoint),
            Onward::WarmUp | Onward::Practice => self.go(Route::Practice(Purpose::Practice)),
        }
    }

    /// Hands whatever has changed in the games to the store.
    pub fn save(&mut self) {
        let earlier = self.history.as_ref().filter(|past| past.is_whole);
        let today = self.today();
        let session = &mut self.games.current;
        let record = session.conclude(today, earlier.map(|past| &past.records[..]));
        if let Some(record) = record {
            self.saving.save_finished(record, session);
            self.assess();
        }
        self.note_daily(record.is_some());
        self.saving.save_games(&self.games, self.now);
    }

    /// Looks through the game that has just ended for the player's skills and mistakes.
    fn assess(&mut self) {
        let session = &self.games.current;
        let game = session.game().clone();
        let shows_skill = session.shows_skill();
        let course = self.profile.course.clone();
        let assess =
            move |handle: &Handle| profile::assess(&game, shows_skill, &course, &handle.cancel);
        self.assessments.push(self.platform.workers.spawn(assess));
    }

    /// Saves for the last time, and waits for the disk.
    pub fn close(&mut self) -> Result<(), Message> {
        self.saving.close(&self.games, self.now)
    }

    pub fn learn(&mut self, events: impl IntoIterator<Item = impl Into<Event>>) {
        let events: Vec<Event> = events.into_iter().map(Into::into).collect();
        if events.is_empty() {
            return;
        }
        let before = self.profile.bests();
        for event in &events {
            self.profile.apply(event);
        }
        self.saving.send(Job::Profile(events));
        self.journey = Journey::of(&self.profile.course, self.records());
        let is_new = |it: &Milestone| it.is_among(self.profile.bests()) && !it.is_among(before);
        if let Some(milestone) = Milestone::ALL.into_iter().rfind(is_new) {
            self.notices
                .celebrate(msg!("milestone-reached", milestone = milestone.name()), self.now);
            self.sound(Sound::Cheer);
        }
    }

    /// The ghost that the game in progress is a race against.
    pub fn rival(&self) -> Option<&Ghost> {
        self.ghost.as_ref().filter(|ghost| ghost.haunts(self.games.current.game()))
    }

    pub fn records(&self) -> &[Record] {
        self.history.as_ref().map_or(&[], |past| &past.records[..])
    }

    pub fn appraisal(&self, record: &Record) -> Option<Appraisal> {
        self.appraisals.get(&record.moves_print?).copied()
    }

    pub fn awaits_appraisal(&self, record: &Record) -> bool {
        record.moves_print.is_some_and(|print| !self.appraisals.contains_key(&print))
    }

    pub fn keep_appraisals(&mut self, appraised: Appraised) {
        self.appraisals.extend(appraised.iter().copied());
        self.saving.send(Job::Appraised(appraised));
    }

    /// Takes in the games of other windows, and tries again a folder that could not be watched.
    pub fn refresh_history(&mut self) {
        self.watch.take_if(|watch| watch.has_failed());
        self.saving.send(Job::Refresh);
    }

    pub fn stored_games(&self) -> Option<History> {
        self.saving.store.as_ref().map(Store::history)
    }

    pub fn sound(&self, sound: Sound) {
        let is_audible = !self.settings.muted && self.settings.volume > 0;
        if let Some(speaker) = self.platform.speaker.as_ref().filter(|_| is_audible) {
            // Loudness is heard roughly as the square root of amplitude.
            speaker(sound, (f32::from(self.settings.volume.min(100)) / 100.0).powi(2));
        }
    }
}
