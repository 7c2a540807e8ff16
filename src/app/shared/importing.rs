//! Adding folders of recordings to the history. It goes on whatever screen is up.

use std::path::PathBuf;

use super::Shared;
use crate::app::platform::{Task, files};
use crate::app::request::Route;
use crate::files::formats::folder::FolderContents;
use crate::store::Job;
use crate::text::msg;

impl Shared {
    pub fn import(&mut self, paths: Vec<PathBuf>) {
        self.imports
            .push(self.platform.workers.spawn(move |handle| files::read_games(&paths, handle)));
        self.go(Route::Records(None));
    }

    /// From 0 to 1, while files are being read.
    pub fn import_progress(&self) -> Option<f32> {
        self.imports.first().map(Task::progress)
    }

    pub(super) fn follow_imports(&mut self) {
        let finished: Vec<_> = self.imports.iter_mut().filter_map(Task::take).collect();
        self.imports.retain(Task::is_pending);
        for FolderContents { games, faults } in finished {
            if let Some(first) = faults.first() {
                let count = faults.len();
                let cause = first.message();
                self.notices.alert(msg!("import-faults", count, cause));
            }
            if !games.is_empty() {
                self.saving.send(Job::Import(games));
            }
        }
    }
}
