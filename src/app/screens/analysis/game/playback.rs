//! Playing back: the game by its own clock, or par's route at a steady beat.

use std::time::Duration;

use eframe::egui::{Key, Ui};

use super::ReviewedGame;
use crate::app::board::Scene;
use crate::app::layout::Transport;
use crate::app::look::{Type, one_line};
use crate::app::request::ReviewPage;
use crate::app::screens::analysis::command::{Command, GameCommand};
use crate::app::view::View;
use crate::coach::session::Now;
use crate::engine::board::Layout;
use crate::engine::game::{Game, Millis, Move};
use crate::text::msg;

const BEAT: Duration = Duration::from_millis(450);

/// With no pointer to watch, a long think is cut to this.
const LONGEST_WAIT: u32 = 3_000;
const FRAME: Duration = Duration::from_millis(16);

#[derive(Clone, Copy)]
pub struct Playback {
    /// The game's time on show, and when it was last moved on.
    pub time: Millis,
    updated: Now,
}

impl ReviewedGame {
    pub(super) fn play_back_from(&mut self, place: usize, now: Now) {
        self.move_to(place);
        let time = self.upcoming().map(|next| Millis(next.at.0 - next.since_last.0));
        self.playback = time.map(|time| Playback { time, updated: now });
    }

    pub(super) fn follow_clock(&mut self, now: Now) {
        let Some(Playback { mut time, updated }) = self.playback else { return };
        let passed = ((now - updated) / self.slowness).as_millis() as u32;
        time.0 = time.0.saturating_add(passed);
        while self.upcoming().is_some_and(|next| next.at <= time) && self.place < self.last_place()
        {
            self.move_to(self.place + 1);
        }
        self.playback = None;
        let Some(next) = self.upcoming().filter(|next| next.at > time) else { return };
        if self.recorded.session.path().samples().is_empty() {
            time = time.max(Millis(next.at.0.saturating_sub(LONGEST_WAIT)));
        }
        // What is left of a millisecond is kept for the next frame.
        let updated = updated + self.slowness * Duration::from_millis(passed.into());
        self.playback = Some(Playback { time, updated });
    }

    pub(super) fn next_frame(&self) -> Option<Now> {
        self.playback.map(|playback| playback.updated + FRAME)
    }

    /// The game's time at the moment on show.
    pub(super) fn time(&self) -> Millis {
        let at_rest = || self.upcoming().map_or(self.game().time(), |next| next.at);
        self.playback.map_or_else(at_rest, |playback| playback.time)
    }
}

/// Par's route, played on the board a click at a time.
pub struct Walkthrough {
    route: Vec<Move>,
    game: Game,
    /// When the next click is due, while it plays by itself.
    pub due: Option<Now>,
}

impl Walkthrough {
    pub fn begun(layout: &Layout, route: &[Move], now: Now) -> Self {
        Self { route: route.into(), game: Game::on(layout.clone()), due: Some(now + BEAT) }
    }

    fn made(&self) -> usize {
        self.game.moves().len()
    }

    fn go_to(&mut self, made: usize) {
        if made < self.made() {
            self.game = self.game.rewound(made);
        }
        for &play in self.route.iter().take(made).skip(self.made()) {
            self.game.play(play, Millis(0));
        }
    }

    pub fn drive(&mut self, transport: Transport, now: Now) {
        let was_playing = self.due.take().is_some();
        match transport {
            Transport::Step | Transport::KeepStepping => self.go_to(self.made() + 1),
            Transport::Back => self.go_to(self.made().saturating_sub(1)),
            Transport::GoTo(made) => self.go_to(made),
            Transport::TogglePlay if was_playing => {}
            Transport::TogglePlay => {
                self.go_to(self.made() % self.route.len().max(1));
                self.due = Some(now + BEAT);
            }
        }
    }

    pub fn follow_clock(&mut self, now: Now) {
        if self.due.is_some_and(|due| due <= now) {
            self.go_to(self.made() + 1);
            self.due = (self.made() < self.route.len()).then(|| now + BEAT);
        }
    }

    pub fn scene(&self) -> Scene<'_> {
        let next_move = self.route.get(self.made()).map(|next| next.cell());
        Scene { next_move, ..Scene::of(&self.game) }
    }

    pub fn controls(&self, ui: &mut Ui, view: &mut View<Command>) {
        let count = self.route.len();
        ui.horizontal(|ui| {
            view.transport(ui, self.made(), count, self.due.is_some());
            let place = msg!("speed-route-place", number = count.min(self.made() + 1), count);
            one_line(ui, view.look.text(Type::Note, place));
        });
    }

    pub fn story(&self, ui: &mut Ui, view: &mut View<Command>) {
        let look = view.look;
        let next = match self.route.get(self.made()) {
            Some(Move::Open(_)) => msg!("route-opens"),
            Some(Move::Chord(_)) => msg!("route-chords"),
            Some(Move::Mark(..) | Move::Aside(..)) => msg!("route-flags"),
            None => msg!("route-done"),
        };
        let stop = look.button(msg!("speed-route-stop")).keys(Key::Escape);
        view.command(ui, stop.wide(), GameCommand::Show(ReviewPage::Speed));
        look.write(ui, Type::Note, msg!("route-knows"));
        look.write(ui, Type::Strong, next);
    }
}
