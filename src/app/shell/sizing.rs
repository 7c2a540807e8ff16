//! The window's size: the one that it opens at, and the small one that a screen may ask for.

use eframe::egui::{Context, Vec2, ViewportCommand, WindowLevel, vec2};

use super::App;
use crate::app::look::tokens::SMALLEST_WINDOW;

const COMPACT: Vec2 = vec2(400.0, 340.0);
const SMALLEST_COMPACT: Vec2 = vec2(240.0, 200.0);

impl App {
    pub(super) fn remember_size(&mut self, ctx: &Context) {
        // Ctrl+minus changes how many points the window holds, but not the window.
        let size = ctx.content_rect().size() * ctx.zoom_factor();
        let is_filling = ctx.input(|input| {
            [input.viewport().maximized, input.viewport().fullscreen].contains(&Some(true))
        });
        if self.is_compact {
            self.compact_size = Some(size);
        } else if !is_filling && self.compact_size != Some(size) {
            self.shared
                .configure(|own| own.window = [size.x, size.y].map(|side| side.round() as u16));
        }
    }

    pub(super) fn follow_compactness(&mut self, ctx: &Context) {
        if std::mem::replace(&mut self.is_compact, self.screen.is_compact()) == self.is_compact {
            return;
        }
        let usual = Vec2::from(self.shared.settings().window.map(f32::from));
        let (level, least, size) = match self.is_compact {
            true => (WindowLevel::AlwaysOnTop, SMALLEST_COMPACT, COMPACT),
            false => (WindowLevel::Normal, SMALLEST_WINDOW.into(), usual),
        };
        let [least, size] = [least, size].map(|size| size / ctx.zoom_factor());
        ctx.send_viewport_cmd(ViewportCommand::Maximized(false));
        ctx.send_viewport_cmd(ViewportCommand::MinInnerSize(least));
        ctx.send_viewport_cmd(ViewportCommand::InnerSize(size));
        ctx.send_viewport_cmd(ViewportCommand::WindowLevel(level));
    }
}
