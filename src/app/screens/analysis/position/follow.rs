//! Follows a game in another program: each new picture on the clipboard is read as it comes.

use std::hash::BuildHasher;
use std::sync::Arc;
use std::time::Duration;

use eframe::egui::Color32;
use rustc_hash::FxBuildHasher;

use super::DraftBoard;
use crate::app::draft::screenshot::Screenshot;
use crate::app::platform::Task;
use crate::app::shared::Shared;
use crate::coach::session::Now;
use crate::files::pictures::{self, Reading};

/// It goes round the window meanwhile, in any theme. That also tells our own window in a screenshot.
pub const FRAME: Color32 = Color32::from_rgb(0xB4, 0x47, 0xD9);
/// Between two looks. No system tells of a change in the same way, and a look takes some work.
const REST: Duration = Duration::from_millis(400);

#[derive(Default)]
pub struct Follower {
    /// The hash of what the clipboard last held. What is there at the first look is passed over.
    seen: Option<u64>,
    looking: Option<Task<Sighting>>,
    due: Now,
    pictures_copied: usize,
    pub is_compact: bool,
}

struct Sighting {
    hash: u64,
    found: Option<(Screenshot, Vec<Reading>)>,
}

impl Follower {
    pub fn next_wake(&self) -> Option<Now> {
        self.looking.is_none().then_some(self.due)
    }

    fn look(&mut self, earlier: Option<Arc<Reading>>, shared: &Shared) {
        let (read_clipboard, seen) = (Arc::clone(&shared.platform.clipboard_picture), self.seen);
        self.looking = Some(shared.platform.workers.spawn(move |handle| {
            // A clipboard that is busy for a moment must not make an old picture seem new.
            let Ok(mut picture) = read_clipboard() else {
                return Sighting { hash: seen.unwrap_or(0), found: None };
            };
            let hash = FxBuildHasher.hash_one(picture.rgba());
            let found = seen.is_some_and(|seen| seen != hash).then(|| {
                picture.blank_out_frame([FRAME.r(), FRAME.g(), FRAME.b()]);
                let (picture, readings) =
                    pictures::find(picture.into(), earlier.as_deref(), &handle.cancel);
                readings.ok().map(|readings| (Screenshot::new(picture), readings))
            });
            Sighting { hash, found: found.flatten() }
        }));
    }
}

impl DraftBoard {
    pub(super) fn follow_clipboard(&mut self, shared: &mut Shared) {
        let Some(follower) = self.follower.as_mut().filter(|_| self.being_marked.is_none()) else {
            return;
        };
        if std::mem::replace(&mut follower.pictures_copied, shared.pictures_copied)
            != shared.pictures_copied
        {
            (follower.seen, follower.looking, follower.due) = (None, None, shared.now + 2 * REST);
        }
        if follower.looking.is_none() && follower.due <= shared.now {
            follower.look(self.draft.reading().cloned(), shared);
            follower.due = Now::MAX;
        }
        let sighting = Task::finish(&mut follower.looking);
        if follower.looking.is_none() && follower.due == Now::MAX {
            follower.due = shared.now + REST;
        }
        let Some(Sighting { hash, found }) = sighting else { return };
        follower.seen = Some(hash);
        let Some((screenshot, readings)) = found else { return };
        // Of several boards, it keeps to one like the last.
        let reading = readings.into_iter().min_by_key(|it| it.tiles().size() != self.draft.size());
        if let Some(Ok(draft)) = reading.map(|it| self.draft.followed_by(screenshot, it.into())) {
            self.brush = None;
            self.undo.retain(|draft| draft.screenshot.is_none());
            self.redo.clear();
            self.show(draft, shared);
        }
    }
}
