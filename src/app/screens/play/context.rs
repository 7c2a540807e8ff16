//! What is known of a game beyond its board: the player's record, and what its end is worth.

use crate::app::platform::Task;
use crate::app::platform::sound::Sound;
use crate::app::shared::Shared;
use crate::coach::course::unit::{Checkpoint, Waypoint};
use crate::coach::profile::Milestone;
use crate::coach::review::Appraisal;
use crate::coach::session::records::{Division, League, Record};
use crate::coach::session::{Best, Headlines, Now, Standing, Summary};
use crate::engine::board::BoardSpec;
use crate::engine::game::Status;

/// A win that is celebrated.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Feat {
    Checkpoint,
    FirstWin,
    FirstWinOn(BoardSpec),
    BestTime,
    Milestone,
}

/// What the history says, without the game at hand.
#[derive(Clone, Copy)]
pub struct Past {
    pub league: League,
    edition: usize,
    pub headlines: Headlines,
    pub has_won: bool,
    has_won_here: bool,
    pub has_won_expert: bool,
}

#[derive(Default)]
pub struct Context {
    /// The checkpoint that a win would pass.
    pub checkpoint: Option<Checkpoint>,
    /// `None` until the history has been read.
    pub past: Option<Past>,
    pub appraisal: Option<Task<Appraisal>>,
    /// If the game ended while this screen was up.
    pub ended_at: Option<Now>,
    /// Those that the game is the first to earn.
    pub milestones: Vec<Milestone>,
    was_playing: bool,
}

impl Past {
    fn of(shared: &Shared, league: League) -> Self {
        let own = shared.games.current.conclusion().and_then(|end| end.record.id);
        let is_win = |it: &&Record| it.won && it.is_own() && (own.is_none() || it.id != own);
        let wins = || shared.records().iter().filter(is_win);
        let has_won_on = |board| wins().any(|it| it.board == board && it.is_fair());
        Self {
            league,
            edition: shared.history_edition,
            headlines: Summary::of(shared.records(), league).headlines,
            has_won: wins().next().is_some(),
            has_won_here: has_won_on(league.board),
            has_won_expert: has_won_on(BoardSpec::EXPERT),
        }
    }
}

impl Context {
    pub fn update(&mut self, shared: &Shared) {
        let session = &shared.games.current;
        let game = session.game();
        let mode = session.origin().mode;
        let league = League { board: game.spec(), mode, division: Division::Fair };
        let is_stale = |past: Past| past.league != league || past.edition != shared.history_edition;
        if shared.history.as_ref().is_some_and(|it| it.is_whole) && self.past.is_none_or(is_stale) {
            self.past = Some(Past::of(shared, league));
        }
        if !game.status().is_over() {
            let next = shared.journey.next();
            let is_open = |&it: &Checkpoint| {
                let is_aim = next == Some(Waypoint::Game(it)) || shared.checkpoint() == Some(it);
                is_aim
                    && it.accepts(game.spec(), mode)
                    && !shared.journey.is_done(Waypoint::Game(it))
            };
            let checkpoint = Checkpoint::all().rfind(is_open);
            *self = Self { checkpoint, past: self.past, was_playing: true, ..Self::default() };
            return;
        }
        let task = self.appraisal.get_or_insert_with(|| {
            let game = game.clone();
            shared.platform.workers.spawn(move |handle| Appraisal::unasked(&game, &handle.cancel))
        });
        task.poll();
        if self.was_playing {
            self.ended_at.get_or_insert(shared.now);
        }
        // A best is known only once the game has been summed up.
        if let Some(end) = session.conclusion()
            && std::mem::take(&mut self.was_playing)
        {
            if self.past.is_some() {
                self.milestones = Milestone::earned_by(&end.record, shared.records());
            }
            if self.feat(shared).is_some() {
                shared.sound(Sound::Cheer);
            }
        }
    }

    pub fn feat(&self, shared: &Shared) -> Option<Feat> {
        let session = &shared.games.current;
        let end = session.conclusion().filter(|_| session.game().status() == Status::Won)?;
        let is_fair = end.record.standing == Standing::Fair;
        match self.past {
            _ if is_fair
                && self
                    .checkpoint
                    .is_some_and(|it| it.is_efficient_enough(end.record.measures)) =>
            {
                Some(Feat::Checkpoint)
            }
            // Hints may have helped, but the moves were the player's.
            Some(past) if !past.has_won && session.steps().is_empty() => Some(Feat::FirstWin),
            Some(past) if !past.has_won_here && is_fair => {
                Some(Feat::FirstWinOn(past.league.board))
            }
            _ if end.bests.contains(&Best::Time) => Some(Feat::BestTime),
            _ => self.milestones.first().map(|_| Feat::Milestone),
        }
    }
}
