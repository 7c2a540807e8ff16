//! Short messages about what has worked or failed.

use std::collections::VecDeque;
use std::time::Duration;

use crate::coach::session::Now;
use crate::text::Message;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Lifetime {
    Until(Now),
    /// It is about something that the player just did.
    ThisScreen,
    UntilDismissed,
}

pub struct Notice {
    pub text: Message,
    pub is_festive: bool,
    lifetime: Lifetime,
}

impl Notice {
    pub fn is_fault(&self) -> bool {
        !matches!(self.lifetime, Lifetime::Until(_))
    }
}

#[derive(Default)]
pub struct Notices(VecDeque<Notice>);

impl Notices {
    pub fn current(&self) -> Option<&Notice> {
        self.0.front()
    }

    /// Something has worked.
    pub fn confirm(&mut self, text: Message, now: Now) {
        const SHOWN_FOR: Duration = Duration::from_millis(2500);
        self.0.retain(Notice::is_fault);
        self.0.push_front(Notice {
            text,
            is_festive: false,
            lifetime: Lifetime::Until(now + SHOWN_FOR),
        });
    }

    pub fn celebrate(&mut self, text: Message, now: Now) {
        const SHOWN_FOR: Duration = Duration::from_secs(8);
        let lifetime = Lifetime::Until(now + SHOWN_FOR);
        self.0.retain(Notice::is_fault);
        self.0.push_front(Notice { text, is_festive: true, lifetime });
    }

    /// What the player just asked for has failed.
    pub fn warn(&mut self, text: Message) {
        self.leave_screen();
        self.0.push_front(Notice { text, is_festive: false, lifetime: Lifetime::ThisScreen });
    }

    /// Something is wrong, whatever the screen.
    pub fn alert(&mut self, text: Message) {
        if self.0.iter().all(|notice| notice.text != text) {
            self.0.push_back(Notice {
                text,
                is_festive: false,
                lifetime: Lifetime::UntilDismissed,
            });
        }
    }

    pub fn withdraw(&mut self, texts: &[Message]) {
        self.0.retain(|notice| !texts.contains(&notice.text));
    }

    pub fn dismiss(&mut self) {
        self.0.pop_front();
    }

    pub fn leave_screen(&mut self) {
        self.0.retain(|notice| notice.is_festive || notice.lifetime == Lifetime::UntilDismissed);
    }

    pub fn expire(&mut self, now: Now) {
        self.0.retain(|notice| !matches!(notice.lifetime, Lifetime::Until(end) if end <= now));
    }

    pub fn next_expiry(&self) -> Option<Now> {
        let Lifetime::Until(end) = self.0.iter().find(|it| !it.is_fault())?.lifetime else {
            return None;
        };
        Some(end)
    }
}
