//! Starting a day's board, and noting how it went.

use jiff::civil::Date;

use super::Shared;
use crate::app::platform::Task;
use crate::app::request::Route;
use crate::coach::profile::{DailyResult, Event};
use crate::coach::session::{DailyTry, Session};
use crate::engine::deal::Daily;
use crate::engine::game::Status;
use crate::store::Aids;

fn is_under_way(session: &Session, date: Date) -> bool {
    session.game().status() == Status::Playing
        && session.origin().daily.is_some_and(|daily| daily.date == date)
}

impl Shared {
    pub fn is_daily_under_way(&self, date: Date) -> bool {
        self.games.all().any(|session| is_under_way(session, date))
    }

    /// Goes on with that date's board, or starts it beside the game in progress.
    pub fn play_daily(&mut self, date: Date) {
        if self.games.take_up(|session| is_under_way(session, date), self.now) {
            return self.go(Route::Play);
        }
        let daily = DailyTry { date, is_first: !self.profile.days.boards.contains_key(&date) };
        let start = move |_: &_| Session::on_daily(Daily::on(date), daily);
        self.coming_daily = Some(self.platform.workers.spawn(start));
        self.follow_daily();
    }

    pub(super) fn follow_daily(&mut self) {
        if let Some(session) = Task::finish(&mut self.coming_daily) {
            // Or hints that were left on would spoil the one try that counts, at its first click.
            if session.origin().daily.is_some_and(|daily| daily.is_first) {
                self.configure(|settings| settings.aids = Aids::default());
            }
            self.begin_beside(session);
        }
    }

    /// From its first click, a try is the first whether or not it is finished.
    pub(super) fn note_daily(&mut self, has_just_ended: bool) {
        let session = &self.games.current;
        let Some(DailyTry { date, is_first }) = session.origin().daily else { return };
        if has_just_ended {
            let result = is_first.then(|| DailyResult::of(session));
            self.learn([Event::DailyEnded(date, result, self.day())]);
        } else if session.game().opened() > 0 && !self.profile.days.boards.contains_key(&date) {
            self.learn([Event::DailyBegun(date)]);
        }
        if !is_first && self.games.current.game().opened() > 0 {
            self.games.note_played_again();
        }
    }
}
