//! Making a backup, and taking one in.

use std::path::PathBuf;

use super::Shared;
use crate::app::platform::{Task, files};
use crate::app::request::Route;
use crate::coach::profile::Event;
use crate::engine::game::Status;
use crate::files::formats::printable;
use crate::store::backup::{self, Backup, Head, Restored};
use crate::store::{Job, SavedGame};
use crate::text::msg;

impl Shared {
    pub fn backup(&self) -> Backup {
        let open = self.games.all().filter(|session| session.game().status() == Status::Playing);
        let open = open.map(|session| SavedGame::of(session, session.time(self.now)));
        Backup {
            head: Head::new(self.saving.settings.clone(), self.profile.clone(), open.collect()),
            past: self.history.clone().unwrap_or_default(),
            appraisals: self.appraisals.clone(),
            history: self.stored_games(),
        }
    }

    pub fn restore(&mut self, path: PathBuf) {
        let history = self.stored_games();
        self.restoring = Some(self.platform.workers.spawn(move |handle| {
            let restore =
                |history| backup::restore(|| files::reader(&path), &history, &handle.cancel);
            history.ok_or(msg!("backup-nowhere")).and_then(restore).map_err(|cause| {
                msg!("open-failed", path = printable(&path.display().to_string()), cause)
            })
        }));
        self.notices.confirm(msg!("backup-restoring"), self.now);
        self.follow_restoring();
    }

    pub(super) fn follow_restoring(&mut self) {
        let Some(outcome) = Task::finish(&mut self.restoring) else { return };
        self.saving.send(Job::Refresh);
        let Restored { head, added, finished } = match outcome {
            Ok(restored) => restored,
            Err(fault) => return self.notices.warn(fault),
        };
        self.configure(|own| *own = own.merged(&head.settings));
        self.learn([Event::Restored(Box::new(head.progress))]);
        let games = head.unfinished.iter().filter_map(SavedGame::restore);
        let games = games.filter(|game| game.id.is_some_and(|id| !finished.contains(&id)));
        self.games.adopt(games, self.now);
        if self.games.current.game().layout().is_none() {
            self.games.take_up(|it| it.is_paused() && !it.is_discarded, self.now);
        }
        self.go(Route::Play);
        let news = if added == 0 { msg!("backup-known") } else { msg!("backup-restored", added) };
        self.notices.confirm(news, self.now);
    }
}
