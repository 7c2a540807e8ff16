//! Goes through the stored games that have no appraisal yet, a few at a time and the latest first.

use crate::app::platform::Task;
use crate::app::shared::Shared;
use crate::coach::session::records::Record;
use crate::store::Appraised;

/// Few enough that figures appear steadily.
const BATCH: usize = 20;

#[derive(Default)]
pub struct Appraiser {
    batch: Option<Task<Appraised>>,
    /// Places in the history, of which the last is taken first.
    pub due: Vec<usize>,
}

impl Appraiser {
    /// True if more games have been appraised.
    pub fn update(&mut self, history: &[Record], shared: &mut Shared) -> bool {
        let done = Task::finish(&mut self.batch).unwrap_or_default();
        let has_news = !done.is_empty();
        if has_news {
            shared.keep_appraisals(done);
        }
        // One batch a frame. Its worker wakes the window when it is done.
        if self.batch.is_none() {
            self.start(history, shared);
        }
        has_news
    }

    fn start(&mut self, history: &[Record], shared: &Shared) {
        let due = std::iter::from_fn(|| self.due.pop()).map(|place| history[place]);
        let games: Vec<Record> =
            due.filter(|game| shared.awaits_appraisal(game)).take(BATCH).collect();
        let Some(stored) = shared.stored_games().filter(|_| !games.is_empty()) else { return };
        self.batch = Some(shared.platform.workers.spawn(move |handle| {
            let appraise =
                |game: &Record| game.moves_print.zip(stored.appraise(game, &handle.cancel));
            let wanted = games.iter().take_while(|_| !handle.cancel.is_cancelled());
            wanted.filter_map(appraise).collect()
        }));
    }

    /// Puts a row that has come into view before the rest, unless it has had its turn.
    pub fn hurry(&mut self, place: usize) {
        if let Some(turn) = self.due.iter().rposition(|&due| due == place) {
            self.due[turn..].rotate_left(1);
        }
    }

    /// Whether it waits behind more than a few batches.
    pub fn is_far_off(&self, place: usize) -> bool {
        let (later, next) = self.due.split_at(self.due.len().saturating_sub(3 * BATCH));
        !next.contains(&place) && later.contains(&place)
    }
}
