//! The window. Views draw the [`State`] and return [`Command`]s; only the state acts on them.

mod board;
pub mod command;
mod icons;
mod keys;
mod launch;
mod sound;
mod state;
mod task;
#[cfg(test)]
mod tests;
mod theme;
mod views;
mod widgets;

use std::time::Duration;

use eframe::egui::{Context, Ui};

pub use launch::launch;
pub use state::{Launch, State};

use crate::store::{Loaded, Settings, Store};
use board::BoardView;
use command::{Command, Errand, FileCommand};
use sound::Speaker;
use state::Output;
use task::Waker;
use theme::Palette;
use views::{Forms, View};

pub struct App {
    pub state: State,
    board: BoardView,
    forms: Forms,
    /// The palette that egui's style was last made from.
    styled: Option<&'static Palette>,
    speaker: Option<Speaker>,
    /// How long each frame waits for slow work. Only tests and benchmarks do.
    pub patience: Duration,
}

impl App {
    /// Silent, and with nothing on disk unless a store is given.
    pub fn new(waker: Waker, store: Option<Store>, loaded: Loaded, launch: Launch) -> Self {
        Self {
            state: State::new(store, loaded, launch, waker),
            board: BoardView::default(),
            forms: Forms::default(),
            styled: None,
            speaker: None,
            patience: Duration::ZERO,
        }
    }

    #[cfg(any(test, feature = "lab"))]
    pub fn detached(launch: Launch) -> Self {
        Self::new(std::sync::Arc::new(|| {}), None, Loaded::default(), launch)
    }

    pub fn show(&mut self, ui: &mut Ui) {
        let ctx = &ui.ctx().clone();
        if self.styled.is_none() {
            // New fonts take effect from the next pass.
            theme::install_fonts(ctx);
            self.style(ctx);
            return ctx.request_discard("fonts");
        }
        self.state
            .tick(Duration::from_secs_f64(ctx.input(|input| input.time).max(0.0)), self.patience);

        // Input is read against the board as it was last drawn, and shows in this same frame.
        let commands = [
            self.board.read_input(ctx, &self.state),
            keys::shortcuts(ctx, &self.state, &mut self.board),
        ];
        commands
            .into_iter()
            .flatten()
            .chain(dropped_file(ctx))
            .for_each(|command| self.state.apply(command));

        let palette = self.style(ctx);
        let mut view = View { state: &self.state, palette, commands: Vec::new(), lit: None };
        view.show(ui, &mut self.board, &mut self.forms);
        for command in view.commands {
            self.state.apply(command);
            ctx.request_repaint();
        }
        self.finish_frame(ctx);
    }

    fn style(&mut self, ctx: &Context) -> &'static Palette {
        let palette = Palette::of(self.state.settings.theme, ctx.system_theme());
        if self.styled.replace(palette).is_none_or(|styled| !std::ptr::eq(styled, palette)) {
            palette.apply(ctx);
            ctx.request_discard("style");
        }
        let motion = if self.state.settings.reduced_motion { 0.0 } else { 0.1 };
        if ctx.global_style().animation_time != motion {
            ctx.all_styles_mut(|style| style.animation_time = motion);
        }
        palette
    }

    fn finish_frame(&mut self, ctx: &Context) {
        for output in self.state.outputs.drain(..) {
            match output {
                Output::Copy(text) => ctx.copy_text(text),
                Output::Sound(sound) => {
                    self.speaker.iter().for_each(|s| s.play(sound, self.state.settings.volume))
                }
            }
        }
        if let Some(wait) = self.state.next_wake() {
            ctx.request_repaint_after(wait);
        }
    }

    fn remember_size(&mut self, ctx: &Context) {
        let size = ctx.content_rect().size();
        let window = [size.x.round() as u16, size.y.round() as u16];
        let is_filling = ctx.input(|input| {
            [input.viewport().maximized, input.viewport().fullscreen].contains(&Some(true))
        });
        if window != self.state.settings.window && !is_filling {
            self.state.apply(Command::Configure(Box::new(Settings {
                window,
                ..self.state.settings.clone()
            })));
        }
    }
}

fn dropped_file(ctx: &Context) -> Option<Command> {
    let path =
        ctx.input(|input| input.raw.dropped_files.first().map(|file| file.path().to_owned()))?;
    Some(FileCommand::Use(Errand::Open, path).into())
}

impl eframe::App for App {
    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        self.show(ui);
        self.remember_size(ui.ctx());
    }

    fn on_exit(&mut self, _: Option<&eframe::glow::Context>) {
        self.state.close();
    }
}
