//! A recorded game: its summary, its moves, and its speed. Start at
//! [`ReviewScreen::show`]. A *place* is the index of a move; *par* is the fewest clicks found.

mod graph;
mod panel;
mod playback;
mod report;
mod speed;
mod summary;
mod timeline;

use eframe::egui::{Key, Ui};

use crate::app::assistant::{Assistant, Depth, Question, aids_for_key};
use crate::app::board::{BoardView, Scene};
use crate::app::keys::{KeyPress, Shortcut};
use crate::app::layout::Transport;
use crate::app::platform::Task;
use crate::app::request::{Recorded, ReviewPage, Route};
use crate::app::screen::{Screen, wrap_commands};
use crate::app::shared::Shared;
use crate::app::view::View;
use crate::coach::assist::clicks::Aim;
use crate::coach::practice::{Moment, Purpose};
use crate::coach::review::verdict::Verdict;
use crate::coach::review::{ReviewedMove, TimeSplit, WastedClick};
use crate::coach::session::{Ghost, Now, Session};
use crate::engine::game::{Action, Game, Status};
use crate::engine::measures::Scorecard;
use crate::engine::par::Par;
use crate::engine::recording::UnixTime;
use crate::store::Aids;
use crate::text::msg;
use playback::{Playback, Walkthrough};
use report::Report;

#[derive(Clone, Copy, Debug)]
pub enum Command {
    Ask(Question),
    SetAids(Aids),
    Transport(Transport),
    Show(ReviewPage),
    /// Asks the key moments as questions.
    AskMoments,
    AskClicks,
    NextMistake,
    PreviousMistake,
    SlowDown,
    PlayFromHere,
    Race,
    WalkPar,
    Practise,
}

wrap_commands!(Command: Ask(Question), SetAids(Aids), Transport(Transport));

enum Tab {
    /// With the board as the game ended.
    Summary,
    Moves,
    /// With the board as the game ended, or par's route in its place.
    Speed(Option<Box<Walkthrough>>),
}

pub struct ReviewScreen {
    recorded: Recorded,
    scorecard: Scorecard,
    split: TimeSplit,
    /// Searched for once its tab has been opened.
    par: Option<Task<Par>>,
    report: Report,
    tab: Tab,
    /// The index of the move that is about to be made. At the end it is the number of moves.
    place: usize,
    /// The page to return to, once the moves have been judged.
    returning_to: Option<ReviewPage>,
    /// The game at that place.
    moment: Game,
    playback: Option<Playback>,
    /// How many times slower than life it is played back.
    slowness: u32,
    assistant: Assistant,
}

impl ReviewScreen {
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
            assistant: Assistant::new(moment.position(), &shared.platform),
            recorded,
            tab: Tab::Summary,
            place: 0,
            returning_to: Some(page),
            moment,
            playback: None,
            slowness: 1,
        }
    }

    fn aids(&self, shared: &Shared) -> Aids {
        let has_pointer = !self.recorded.session.path().samples().is_empty();
        match &self.tab {
            // Odds would give the first click a risk, which the rules almost always take away.
            _ if self.moment.status() == Status::Ready => Aids::default(),
            // Marks that come and go with every move would hide the pointer.
            Tab::Moves if self.playback.is_some() && has_pointer => Aids::default(),
            Tab::Moves => shared.analysis_aids,
            Tab::Summary | Tab::Speed(_) => Aids::default(),
        }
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
    fn is_overview(&self) -> bool {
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

    fn game(&self) -> &Game {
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

    fn move_to(&mut self, place: usize) {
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
        self.assistant.follow(self.moment.position());
        self.assistant.close();
    }

    /// Stops at a place, and has the tutor explain the move there.
    fn stop_at(&mut self, place: Option<usize>) {
        if let Some(place) = place {
            self.move_to(place);
            self.explain();
        }
    }

    fn explain(&mut self) {
        if let Some(&next) = self.upcoming().filter(|next| next.verdict().has_reason()) {
            self.assistant.explain_move(self.recorded.session.game(), next.index, next.judgement);
        }
    }

    fn board<'a>(&'a self, shared: &'a Shared) -> Scene<'a> {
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
        let scene = Scene {
            is_live: !self.moment.status().is_over(),
            next_move: framed.filter(|_| self.playback.is_none()),

            pointer: matches!(self.tab, Tab::Moves).then_some(pointer),
            wasted_clicks: self.wasted_clicks(),
            pondered: self.pondering().and_then(|(_, cell)| cell),
            ..Scene::of(&self.moment)
        };
        self.assistant.adorn(scene, self.aids(shared), shared.settings().details)
    }

    fn drive(&mut self, transport: Transport, now: Now) {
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
}

impl Screen for ReviewScreen {
    type Command = Command;

    fn key(&self, press: KeyPress, shared: &Shared) -> Option<Command> {
        let is_escape = press.plain() == Some(Key::Escape);
        Some(match press.shortcut() {
            _ if is_escape && self.assistant.is_open() => Question::Close.into(),
            _ if is_escape && matches!(self.tab, Tab::Speed(Some(_))) => {
                Command::Show(ReviewPage::Speed)
            }
            Some(Shortcut::Next) => match &self.tab {
                _ if press.modifiers.shift => Command::PreviousMistake,

                Tab::Moves => Command::NextMistake,
                _ => self.report.moments().first().map(|_| Command::AskMoments)?,
            },
            _ => Question::for_key(press)
                .map(Command::Ask)
                .or(aids_for_key(press, shared.analysis_aids).map(Command::SetAids))
                .or(Transport::for_key(press).map(Command::Transport))?,
        })
    }

    fn action(&self, action: Action) -> Option<Command> {
        Some(Question::Why(action.cell()?).into())
    }

    fn apply(&mut self, command: Command, shared: &mut Shared) {
        let is_over = self.moment.status().is_over();
        let is_closed = self.moment.status() != Status::Playing || self.is_overview();
        match command {
            Command::Ask(question) if is_closed && question.is_new() => {}
            Command::Ask(question) => {
                self.assistant.ask(question, self.moment.focus(), self.aids(shared))
            }
            Command::SetAids(aids) => shared.analysis_aids = aids,
            Command::Transport(transport) => self.drive(transport, shared.now),
            Command::Show(page) => self.show(page),
            Command::AskMoments => self.ask_about(self.report.moments().iter().copied(), shared),
            Command::AskClicks => self.ask_about_clicks(shared),
            Command::NextMistake => self.stop_at(self.next_mistake()),
            Command::PreviousMistake => self.stop_at(self.previous_mistake()),
            Command::SlowDown => {
                self.slowness = if self.slowness < 4 { 2 * self.slowness } else { 1 }
            }
            Command::WalkPar => {
                let walk = self.game().layout().zip(self.par());
                let walk =
                    walk.map(|(layout, par)| Walkthrough::begun(layout, &par.route, shared.now));
                self.tab = Tab::Speed(walk.map(Box::new));
            }
            Command::Race => {
                if let Some(retry) = self.recorded.session.retry() {
                    shared.ghost = Ghost::of(&self.recorded.session);
                    shared.begin_beside(retry);
                }
            }
            Command::PlayFromHere if is_over => {}
            Command::PlayFromHere => {
                let mut session = self.recorded.session.continued_from(self.moment.clone());
                session.resume(shared.now);
                shared.begin_beside(session);
            }
            Command::Practise => self.ask_about([self.place].into_iter(), shared),
        }
    }

    fn update(&mut self, shared: &mut Shared) {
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
        self.assistant.follow(self.moment.position());
        let is_over = self.moment.status().is_over();
        self.assistant.look_into(if is_over { Depth::Nothing } else { self.aids(shared).into() });
    }

    fn bookmark(&self) -> Option<Route> {
        let page = match self.tab {
            Tab::Summary => ReviewPage::Summary,

            Tab::Moves => ReviewPage::Move(self.place),
            Tab::Speed(_) => ReviewPage::Speed,
        };
        Some(Route::Review(Box::new(self.recorded.clone()), page))
    }

    fn next_wake(&self) -> Option<Now> {
        if let Tab::Speed(Some(walk)) = &self.tab { walk.due } else { self.next_frame() }
    }

    fn scene<'a>(&'a self, shared: &'a Shared) -> Option<Scene<'a>> {
        Some(Scene { may_turn: true, ..self.board(shared) })
    }

    fn whole_game<'a>(&'a self, _: &'a Shared) -> Option<(&'a Session, Option<UnixTime>)> {
        Some((&self.recorded.session, self.recorded.ended))
    }

    fn top_bar(&self, ui: &mut Ui, view: &mut View<Command>) {
        view.back_and_title(ui, msg!("review"));
    }

    fn body(&self, ui: &mut Ui, view: &mut View<Command>, board: &mut BoardView) {
        if let Some(scene) = self.scene(view.shared) {
            view.stage(ui, board, scene, self);
        }
    }
}
