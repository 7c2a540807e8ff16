//! Goes through stored games a few at a time, the latest first, for their appraisals.

use crate::app::platform::Task;
use crate::app::shared::Shared;
use crate::coach::review::Appraisal;
use crate::coach::session::records::Record;
use crate::engine::recording::Fingerprint;

/// Few enough that figures appear steadily.
const BATCH: usize = 20;

#[derive(Default)]
pub struct Appraiser {
    /// The games at work, and their appraisals to come.
    batch: Option<(Vec<Fingerprint>, Task<Vec<Appraisal>>)>,
    /// Rows that are in view, which go before the rest.
    pub wanted: Vec<Record>,
}

impl Appraiser {
    pub fn is_busy(&self) -> bool {
        self.batch.is_some()
    }

    /// True if more games have been appraised.
    pub fn update(&mut self, all: &[Record], shared: &mut Shared) -> bool {
        let has_news = self.collect(shared);
        // One batch a frame. Its worker wakes the window when it is done.
        if self.batch.is_none() {
            self.start(all, shared);
        }
        has_news
    }

    fn collect(&mut self, shared: &mut Shared) -> bool {
        let done = self.batch.as_mut().and_then(|(_, task)| task.take()).unwrap_or_default();
        let Some((prints, _)) = self.batch.take_if(|(_, task)| !task.is_pending()) else {
            return false;
        };
        // Games whose worker failed get blanks, and so are not tried for ever.
        let done = done.into_iter().chain(std::iter::repeat(Appraisal::default()));
        shared.appraisals.extend(prints.into_iter().zip(done));
        true
    }

    fn start(&mut self, all: &[Record], shared: &Shared) {
        let Some(history) = shared.stored_games() else { return };
        let due = self.wanted.drain(..).chain(all.iter().rev().copied());
        let games: Vec<Record> =
            due.filter(|game| shared.awaits_appraisal(game)).take(BATCH).collect();
        let prints: Vec<Fingerprint> = games.iter().filter_map(|game| game.moves_print).collect();
        if prints.is_empty() {
            return;
        }
        let task = shared.platform.workers.spawn(move |handle| {
            let appraise = |record: &Record| {
                let session = history.replay(record).ok()?;
                Some(Appraisal::unasked(session.game(), &handle.cancel))
            };
            let wanted = games.iter().take_while(|_| !handle.cancel.is_cancelled());
            wanted.map(|record| appraise(record).unwrap_or_default()).collect()
        });
        self.batch = Some((prints, task));
    }
}
