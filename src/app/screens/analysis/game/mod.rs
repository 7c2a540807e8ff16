//! A recorded game as the main line: its summary, its moves, and its speed. Start at
//! [`ReviewedGame::show`]. A *place* is the index of a move; *par* is the fewest clicks found.
mod graph;
mod panel;
mod playback;
mod report;
mod speed;
mod summary;
mod timeline;

use eframe::egui::Key;

use super::command::GameCommand;
use crate::app::assistant::Assistant;
use crate::app::board::Scene;
use crate::app::keys::{KeyPress, Shortcut};
use crate::app::layout::Transport;
use crate::app::platform::Task;
use crate::app::request::{Recorded, ReviewPage, Route};
use crate::app::shared::Shared;
use crate::coach::assist::clicks::Aim;
use crate::coach::practice::{Moment, Purpose};
use crate::coach::review::verdict::Verdict;
use crate::coach::review::{ReviewedMove, Stakes, TimeSplit, WastedClick};
use crate::coach::session::{Ghost, Now};
use crate::coach::variations::{MainLine, Variation};
use crate::engine::game::{Game, Move, Status};
use crate::engine::measures::Scorecard;
use crate::engine::par::Par;
use crate::text::msg;
use playback::{Playback, Walkthrough};
use report::Report;

/// How it has come to the move at hand.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Arrival {
    InPassing,
    /// The move is to be explained.
    Stopping,
}

enum Tab {
    /// With the board as the game ended.
    Summary,
    Moves,
    /// With the board as the game ended, or par's route in its place.
    Speed(Option<Box<Walkthrough>>),
}

pub struct ReviewedGame {
    pub recorded: Recorded,
    scorecard: Scorecard,
    split: TimeSplit,
    /// Searched for once its tab has been opened.
    par: Option<Task<Par>>,
    report: Report,
    tab: Tab,
    /// The index of the move that is about to be made. At the end it is the number of moves.
    pub place: usize,
    /// The page to return to, once the moves have been judged.
    returning_to: Option<ReviewPage>,
    /// The game at that place.
    pub moment: Game,
    playback: Option<Playback>,
    /// How many times slower than life it is played back.
    slowness: u32,
    /// Until the assistant has been told.
    arrival: Option<Arrival>,
}

impl ReviewedGame {
    pub fn new(recorded: Recorded, page: ReviewPage, shared: &mut Shared) -> Self {
        let game = recorded.session.game();
        // A game that was given up can still be gone back to, but no longer for a record.
        shared.games.note_help_with(game.position());
        let moment = game.rewound(0);
        Self {
            scorecard: recorded.session.scorecard(),
            split: TimeSplit::of(game),
            par: None,
            report: Report::on(&recorded.session, &shared.platform),
            arrival: None,
            recorded,
            tab: Tab::Summary,
            place: 0,
            returning_to: Some(page),
            moment,
            playback: None,
            slowness: 1,
        }
    }

    /// Marks that come and go with every move would hide the pointer.
    pub fn shows_pointer(&self) -> bool {
        self.is_playing_back() && !self.recorded.session.path().samples().is_empty()
    }

    pub fn is_playing_back(&self) -> bool {
        self.playback.is_some()
    }

    fn show(&mut self, page: ReviewPage) {
        let (place, tab) = match page {
            ReviewPage::Summary => (0, Tab::Summary),
            ReviewPage::Speed => (0, Tab::Speed(None)),

            ReviewPage::Move(place) => return self.stop_at(Some(place)),
        };
        self.move_to(place);
        self.tab = tab;
    }

    /// Whether the tab is about the whole game, and not one move of it.
    pub fn is_overview(&self) -> bool {
        matches!(self.tab, Tab::Summary | Tab::Speed(_))
    }

    fn par(&self) -> Option<&Par> {
        self.par.as_ref()?.answer()
    }

    /// Of the move at hand, and the idle clicks before it.
    fn wasted_clicks(&self) -> &[WastedClick] {
        let before = self.place.checked_sub(1).and_then(|it| self.report.review.moves.get(it));
        let first = before.map_or(0, |before| before.index + 1);
        let next = self.upcoming().filter(|_| matches!(self.tab, Tab::Moves));
        next.map_or(&[], |next| self.report.economy.among(first, next.index))
    }

    fn ask_about(&self, places: impl Iterator<Item = usize>, shared: &mut Shared) {
        let moment = |place: usize| {
            let one = self.report.review.moves[place];
            let rating = self.report.win_curve.rating(&self.report.review, place);
            let name = rating.map_or(one.verdict().name().label(), |it| it.title(one.verdict()));
            let game = self.game().rewound(one.index);
            Moment {
                game,
                number: place + 1,
                played: one.play.cell(),
                aim: Aim::Winning,
                verdict: msg!("moment-verdict", name, reason = one.verdict().sentence()),
            }
        };
        shared.go(Route::Practice(Purpose::Moments(places.map(moment).collect())));
    }

    fn ask_about_clicks(&self, shared: &mut Shared) {
        let moment = |place: usize| {
            let one = self.report.review.moves[place];
            let (game, played) = (self.game().rewound(one.index), one.play.cell());
            let verdict = msg!("clicks-moment");
            Moment { game, number: place + 1, played, aim: Aim::FewestClicks, verdict }
        };
        let moments = self.report.costliest_clicks().map(moment).collect();
        shared.go(Route::Practice(Purpose::Moments(moments)));
    }

    pub fn game(&self) -> &Game {
        self.recorded.session.game()
    }

    fn upcoming(&self) -> Option<&ReviewedMove> {
        self.report.review.moves.get(self.place)
    }

    /// The furthest place that can be shown yet.
    fn last_place(&self) -> usize {
        self.report.review.moves.len().saturating_sub(self.report.is_judging().into())
    }

    fn next_mistake(&self) -> Option<usize> {
        self.report.faults().find(|&place| place > self.place)
    }

    fn previous_mistake(&self) -> Option<usize> {
        self.report.faults().rfind(|&place| place < self.place)
    }

    /// Whether the player passed over a safe cell here.
    fn can_practise(&self) -> bool {
        matches!(self.upcoming().map(|next| next.verdict()), Some(Verdict::NeedlessGuess { .. }))
    }

    pub fn move_to(&mut self, place: usize) {
        self.place = place.min(self.last_place());
        self.playback = None;
        self.tab = Tab::Moves;
        self.returning_to = None;
        let game = self.recorded.session.game();
        let made = match self.upcoming() {
            Some(next) => next.index,
            None if self.report.is_judging() => 0,
            None => game.moves().len(),
        };
        if made < self.moment.moves().len() {
            self.moment = game.rewound(0);
        }
        for timed in &game.moves()[self.moment.moves().len()..made] {
            self.moment.play(timed.play, timed.at);
        }
        self.arrival = Some(Arrival::InPassing);
    }

    /// Stops at a place, and has the tutor explain the move there.
    pub fn stop_at(&mut self, place: Option<usize>) {
        if let Some(place) = place {
            self.move_to(place);
            self.arrival = Some(Arrival::Stopping);
        }
    }

    /// Has the assistant follow any move to another place, and explain the move there if `may_speak`.
    pub fn lead(&mut self, assistant: &mut Assistant, may_speak: bool) {
        let Some(arrival) = self.arrival.take().filter(|_| may_speak) else { return };
        assistant.follow(self.moment.position());
        assistant.close();
        let is_due =
            |next: &&ReviewedMove| arrival == Arrival::Stopping && next.verdict().has_reason();
        if let Some(next) = self.upcoming().filter(is_due) {
            assistant.explain_move(self.game(), next.index, next.judgement);
        }
    }

    /// The game as a click on the board finds it, and its place. On a game that has been lost, a
    /// click is meant in place of the fatal one.
    pub fn fork(&self) -> Option<(usize, Game)> {
        let has_ended = matches!(self.tab, Tab::Summary) || self.upcoming().is_none();
        let moves = &self.report.review.moves;
        match (&self.tab, self.game().status()) {
            (Tab::Speed(_), _) => None,
            _ if !has_ended => Some((self.place, self.moment.clone())),
            _ if self.report.is_judging() => None,
            (_, Status::Lost) => Some((moves.len() - 1, self.game().rewound(moves.last()?.index))),
            _ => Some((moves.len(), self.game().clone())),
        }
    }

    pub fn move_at(&self, place: usize) -> Option<Move> {
        self.report.review.moves.get(place).map(|one| one.play)
    }

    /// `None` until its moves have been judged.
    pub fn against(&self, variation: &Variation) -> Option<MainLine> {
        let (_, stakes) = self.report.appraisal?;
        let game = self.game();
        let index = |place: usize| {
            self.report.review.moves.get(place).map_or(game.moves().len(), |it| it.index)
        };
        let moves = index(variation.fork)..index(variation.fork + variation.clicks.len());
        Some(MainLine { game: game.clone(), moves, is_sure: stakes != Stakes::NeedsLuck })
    }

    pub fn scene(&self) -> Scene<'_> {
        let framed = match &self.tab {
            Tab::Summary => return Scene::of(self.game()),
            Tab::Speed(Some(walk)) => return walk.scene(),
            Tab::Speed(None) => {
                let wasted_clicks = &self.report.economy.wasted_clicks;
                return Scene { wasted_clicks, ..Scene::of(self.game()) };
            }
            Tab::Moves => self.upcoming().map(|next| next.play.cell()),
        };
        let pointer = (self.recorded.session.path(), self.time());
        Scene {
            is_live: !self.moment.status().is_over(),
            next_move: framed.filter(|_| self.playback.is_none()),

            pointer: matches!(self.tab, Tab::Moves).then_some(pointer),
            wasted_clicks: self.wasted_clicks(),
            pondered: self.pondering().and_then(|(_, cell)| cell),
            ..Scene::of(&self.moment)
        }
    }

    pub fn drive(&mut self, transport: Transport, now: Now) {
        if let Tab::Speed(Some(walk)) = &mut self.tab {
            return walk.drive(transport, now);
        }
        match transport {
            Transport::Step | Transport::KeepStepping => self.stop_at(Some(self.place + 1)),
            Transport::Back => self.stop_at(self.place.checked_sub(1)),
            Transport::GoTo(place) => self.stop_at(Some(place)),
            Transport::TogglePlay if self.playback.is_some() => self.stop_at(Some(self.place)),
            Transport::TogglePlay if self.upcoming().is_none() => self.play_back_from(0, now),
            Transport::TogglePlay => self.play_back_from(self.place, now),
        }
    }

    pub fn key(&self, press: KeyPress) -> Option<GameCommand> {
        Some(match (press.shortcut(), &self.tab) {
            (_, Tab::Speed(Some(_))) if press.plain() == Some(Key::Escape) => {
                GameCommand::Show(ReviewPage::Speed)
            }
            (Some(Shortcut::Next), _) if press.modifiers.shift => GameCommand::PreviousMistake,
            (Some(Shortcut::Next), Tab::Moves) => GameCommand::NextMistake,
            (Some(Shortcut::Next), _) if !self.report.moments().is_empty() => {
                GameCommand::AskMoments
            }
            _ => return None,
        })
    }

    pub fn apply(&mut self, command: GameCommand, shared: &mut Shared) {
        match command {
            GameCommand::Show(page) => self.show(page),
            GameCommand::AskMoments => {
                self.ask_about(self.report.moments().iter().copied(), shared)
            }
            GameCommand::AskClicks => self.ask_about_clicks(shared),
            GameCommand::NextMistake => self.stop_at(self.next_mistake()),
            GameCommand::PreviousMistake => self.stop_at(self.previous_mistake()),
            GameCommand::SlowDown => {
                self.slowness = if self.slowness < 4 { 2 * self.slowness } else { 1 }
            }
            GameCommand::WalkPar => {
                let walk = self.game().layout().zip(self.par());
                let walk =
                    walk.map(|(layout, par)| Walkthrough::begun(layout, &par.route, shared.now));
                self.tab = Tab::Speed(walk.map(Box::new));
            }
            GameCommand::Race => {
                if let Some(retry) = self.recorded.session.retry() {
                    shared.ghost = Ghost::of(&self.recorded.session);
                    shared.begin_beside(retry);
                }
            }
            GameCommand::Practise => self.ask_about([self.place].into_iter(), shared),
        }
    }

    pub fn update(&mut self, shared: &mut Shared) {
        self.report.update();
        if let Some(page) = self.returning_to.take_if(|_| !self.report.is_judging()) {
            self.show(page);
        }
        if let Tab::Speed(walk) = &mut self.tab
            && let Some(layout) = self.recorded.session.game().layout()
        {
            let seek = || {
                let layout = layout.clone();
                shared.platform.workers.spawn(move |handle| Par::of(&layout, &handle.cancel))
            };
            self.par.get_or_insert_with(seek).poll();
            if let Some(walk) = walk {
                walk.follow_clock(shared.now);
            }
        }
        self.follow_clock(shared.now);
    }

    pub fn page(&self) -> ReviewPage {
        match self.tab {
            Tab::Summary => ReviewPage::Summary,
            Tab::Moves => ReviewPage::Move(self.place),
            Tab::Speed(_) => ReviewPage::Speed,
        }
    }

    pub fn next_wake(&self) -> Option<Now> {
        if let Tab::Speed(Some(walk)) = &self.tab { walk.due } else { self.next_frame() }
    }
}
