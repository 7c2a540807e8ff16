//! Games from other programs: adding them, watching for them, and learning from the player's own.

use std::path::{Path, PathBuf};

use super::Shared;
use super::import::Import;
use super::watch::Watch;
use crate::app::platform::files;
use crate::app::request::Route;
use crate::coach::profile::{self, Event};
use crate::store::WatchedFolder;
use crate::text::msg;

impl Shared {
    /// Adds recordings, or folders of them, to the history. It goes on whatever screen is up.
    pub fn import(&mut self, paths: Vec<PathBuf>) {
        let listing = self.platform.workers.spawn(move |handle| files::list(&paths, handle));
        self.imports.push_back(Import::asked_for(listing));
        self.go(Route::Progress(None));
    }

    /// Adds what it has, and then whatever comes into it.
    pub fn watch_folder(&mut self, path: &Path) {
        let path = path.to_string_lossy().into_owned();
        self.watch = None;
        self.configure(|settings| settings.watched = Some(WatchedFolder { path, since: 0 }));
        self.go(Route::Progress(None));
    }

    /// How many files have been read, and of how many. A new game or two is not worth showing.
    pub fn import_progress(&self) -> Option<[usize; 2]> {
        let shown = |it: &&Import| it.is_asked_for || it.progress()[1] > 20;
        self.imports.front().filter(shown).map(Import::progress)
    }

    pub fn stop_import(&mut self) {
        if let Some(import) = self.imports.front_mut() {
            import.stop();
        }
    }

    pub(super) fn follow_recordings(&mut self) {
        self.follow_watch();
        while let Some(history) = &self.history
            && let Some(mut import) = self.imports.pop_front()
        {
            if !import.advance(&history.records, &self.platform.workers, &self.saving) {
                return self.imports.push_front(import);
            }
            self.conclude(import);
        }
        if self.assessments.is_empty() && self.assessed_edition != self.history_edition {
            self.assessed_edition = self.history_edition;
            self.assess_recordings();
        }
    }

    fn follow_watch(&mut self) {
        let wanted = self.settings.watched.as_ref();
        if self.watch.as_ref().map(|it| &it.folder.path) != wanted.map(|it| &it.path) {
            self.imports.iter_mut().filter(|it| !it.is_asked_for).for_each(Import::stop);
            self.watch = wanted.map(|folder| Watch::start(folder.clone(), &self.platform.workers));
        }
        match self.watch.as_mut().map(|watch| watch.new_files(self.now, &self.platform.workers)) {
            Some(Ok(files)) if !files.is_empty() => self.imports.push_back(Import::of(files)),
            Some(Err(fault)) => self.notices.alert(fault),
            _ => {}
        }
    }

    fn conclude(&mut self, Import { is_asked_for, mut count, faults, .. }: Import) {
        let fault = faults
            .first()
            .map(|first| msg!("import-faults", count = faults.len(), cause = first.message()));
        if is_asked_for {
            fault.into_iter().for_each(|fault| self.notices.alert(fault));
        } else if let Some(watch) = &mut self.watch {
            // It may be half written, so it is only noted beside the folder.
            watch.fault = fault;
            count.repeats = 0;
            let is_all_in = count.unsaved == 0 && self.imports.is_empty();
            if let Some(newest) = watch.newest().filter(|_| is_all_in) {
                let since = newest.min(self.today());
                self.configure(|own| own.watched.iter_mut().for_each(|it| it.since = since));
            }
        }
        if count != Default::default() {
            self.notices.confirm(count.message(), self.now);
            self.import_edition += 1;
            self.last_import = count.added;
        }
    }

    fn assess_recordings(&mut self) {
        let games = self.profile.unassessed(self.records());
        let Some(history) = self.stored_games().filter(|_| !games.is_empty()) else { return };
        let course = self.profile.course.clone();
        self.assessments.push(self.platform.workers.spawn(move |handle| {
            let mut events = Vec::new();
            for record in games {
                if let Ok(session) = history.replay(&record) {
                    events.extend(profile::assess(
                        session.game(),
                        record.is_fair(),
                        &course,
                        &handle.cancel,
                    ));
                }
                events.extend(record.id.map(Event::Assessed));
            }
            events
        }));
    }
}
