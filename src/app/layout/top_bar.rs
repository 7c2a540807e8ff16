//! The parts of the top bar. Nothing here moves as digits change.

use eframe::egui::accesskit::Role;
use eframe::egui::{Align, Align2, Layout, Rect, Sense, StrokeKind, Ui, UiBuilder, Vec2, vec2};

use crate::app::board::Scene;
use crate::app::look::{Icon, Keys, bold};
use crate::app::request::Request;
use crate::app::view::View;
use crate::engine::game::Millis;
use crate::text::{Message, msg};

/// What the shell's menu button takes at the right end.
pub const MENU_WIDTH: f32 = 35.0;
const READOUT: Vec2 = vec2(100.0, 34.0);
/// From the middle of the bar, which is left for the face, to the middle of a readout.
const READOUT_SHIFT: f32 = 78.0;

impl<C> View<'_, C> {
    pub fn bar_start(&mut self, ui: &mut Ui, content: impl FnOnce(&mut Self, &mut Ui)) {
        let layout = Layout::left_to_right(Align::Center);
        content(self, &mut ui.new_child(UiBuilder::new().max_rect(ui.max_rect()).layout(layout)));
    }

    /// From right to left.
    pub fn bar_end(&mut self, ui: &mut Ui, content: impl FnOnce(&mut Self, &mut Ui)) {
        let room = ui.max_rect().with_max_x(ui.max_rect().right() - MENU_WIDTH);
        let layout = Layout::right_to_left(Align::Center);
        let ui = &mut ui.new_child(UiBuilder::new().max_rect(room).layout(layout));
        ui.spacing_mut().item_spacing.x = 5.0;
        content(self, ui);
    }

    pub fn title(&mut self, ui: &mut Ui, title: Message) {
        self.bar_start(ui, |view, ui| {
            let button = view.look.icon_button(ui, Icon::Left, msg!("back"), Keys::Escape);
            view.request_on_click(button, Request::Back);
            ui.label(view.look.strong(title, 17.0));
        });
    }

    pub fn panel_toggle(&mut self, ui: &mut Ui) {
        let is_on = self.shared.settings().panel_open;
        let button =
            self.look.icon_toggle(ui, Icon::Bulb, msg!("assistant"), Keys::Plain("B"), is_on);
        self.edit_settings(|settings| settings.panel_open ^= button.clicked());
    }

    pub fn swap_toggle(&mut self, ui: &mut Ui) {
        let is_on = self.shared.settings().buttons_swapped;
        let button =
            self.look.icon_toggle(ui, Icon::Flag, msg!("click-to-flag"), Keys::Plain("X"), is_on);
        self.edit_settings(|settings| settings.buttons_swapped ^= button.clicked());
    }

    pub fn mine_counter(&self, ui: &mut Ui, scene: Option<Scene>) {
        let Some(scene) = scene else { return };
        let figure =
            scene.mines_left().map_or("?".into(), |left| left.to_string().replace('-', "−"));
        self.readout(ui, -READOUT_SHIFT, Icon::Mine, msg!("mines-left"), figure);
    }

    /// Hundredths are shown once the game is over, if there is room.
    pub fn timer(&self, ui: &mut Ui, time: Millis, is_final: bool) {
        let figure = match is_final && time.0 < 1_000_000 {
            true => format!("{:.2}", f64::from(time.0 / 10) / 100.0),
            false => (time.0 / 1000).to_string(),
        };
        self.readout(ui, READOUT_SHIFT, Icon::Clock, msg!("seconds"), figure);
    }

    fn readout(&self, ui: &mut Ui, shift: f32, icon: Icon, name: Message, figure: String) {
        let look = self.look;
        let palette = self.look.palette;
        let rect = Rect::from_center_size(ui.max_rect().center() + vec2(shift, 0.0), READOUT);
        let response = ui.interact(rect, ui.scope_id().with(&name), Sense::hover());
        let response = look.tip(response, name.clone(), Keys::None);
        look.describe(&response, Role::Label, msg!("figure", name, value = figure.as_str()));
        let painter = ui.painter();
        let outline = palette.outline();
        painter.rect(rect, palette.rounding(), palette.backdrop, outline, StrokeKind::Inside);
        let picture =
            Rect::from_center_size(rect.left_center() + vec2(17.0, 0.0), Vec2::splat(16.0));
        painter.add(icon.two_tone(picture, palette.weak, palette.backdrop));
        let end = rect.right_center() - vec2(9.0, 0.0);
        painter.text(end, Align2::RIGHT_CENTER, figure, bold(19.0), palette.text);
    }
}
