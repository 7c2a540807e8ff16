//! Short messages under the board.

use std::time::Duration;

use super::State;
use crate::session::Now;

pub struct Notice {
    pub text: String,
    /// A confirmation goes by itself. A fault stays until it is dismissed.
    pub until: Option<Now>,
    /// It is about stored data, and not about something that the player just did.
    pub(super) outlives_screen: bool,
}

impl State {
    pub(super) fn confirm(&mut self, text: impl Into<String>) {
        const SHOWN_FOR: Duration = Duration::from_millis(2500);
        self.notices.retain(|notice| notice.until.is_none());
        self.notices.push_front(Notice {
            text: text.into(),
            until: Some(self.now + SHOWN_FOR),
            outlives_screen: false,
        });
    }

    pub(super) fn warn(&mut self, text: String) {
        self.notices.retain(|notice| notice.outlives_screen);
        self.notices.push_front(Notice { text, until: None, outlives_screen: false });
    }

    pub fn warn_of_storage(&mut self, text: String) {
        self.notices.push_back(Notice { text, until: None, outlives_screen: true });
    }
}
