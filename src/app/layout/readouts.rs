//! The counter and the timer over a board. Nothing here moves as digits change.

use eframe::egui::accesskit::Role;
use eframe::egui::{Align2, Color32, Rect, Sense, Ui, Vec2, vec2};

use crate::app::board::Scene;
use crate::app::keys::Shortcut;
use crate::app::look::tokens::{ICON, space};
use crate::app::look::{Icon, Relief, bold};
use crate::app::view::View;
use crate::engine::game::Millis;
use crate::text::{Message, msg};

const HEIGHT: f32 = 36.0;

/// Whether a finger has been used.
pub fn has_touch(ui: &Ui) -> bool {
    ui.input(|input| input.has_touch_screen())
}

impl<C> View<'_, C> {
    /// Room for a readout on one side of the middle of the header, which is `gap` wide.
    pub fn readout_place(&self, ui: &Ui, side: Align2, gap: f32) -> Rect {
        side.anchor_size(ui.max_rect().center() - side.to_sign() * gap / 2.0, self.readout_size())
    }

    pub fn readout_size(&self) -> Vec2 {
        vec2(if self.look.is_narrow { 88.0 } else { 104.0 }, HEIGHT)
    }

    pub fn mine_counter(&self, ui: &Ui, place: Rect, scene: &Scene) {
        let figure =
            scene.mines_left().map_or("?".into(), |left| left.to_string().replace('-', "−"));
        self.readout(ui, place, Icon::Mine, msg!("mines-left"), figure);
    }

    /// Hundredths are shown once the game is over, if there is room.
    pub fn timer(&self, ui: &Ui, place: Rect, time: Millis, is_final: bool) {
        self.timer_with(ui, place, Icon::Clock, time, is_final);
    }

    pub fn timer_with(&self, ui: &Ui, place: Rect, icon: Icon, time: Millis, is_final: bool) {
        let figure = match is_final && time.0 < 1_000_000 {
            true => time.hundredths(),
            false => (time.0 / 1000).to_string(),
        };
        self.readout(ui, place, icon, msg!("seconds"), figure);
    }

    fn readout(&self, ui: &Ui, rect: Rect, icon: Icon, name: Message, figure: String) {
        let look = self.look;
        let palette = look.palette;
        let response = ui.interact(rect, ui.scope_id().with(&name), Sense::hover());
        let response = look.tip(response, name.clone(), None);
        look.describe(&response, Role::Label, msg!("figure", name, value = figure.as_str()));
        let red = Color32::from_rgb(0xFF, 0x40, 0x30);
        let (ground, faint, ink) = match palette.relief {
            Relief::Bevelled => (Color32::BLACK, red, red),
            Relief::Soft | Relief::Outlined => (palette.raised, palette.weak, palette.text),
        };
        let painter = ui.painter();
        painter.rect_filled(rect, palette.control_corner(), ground);
        let inner = rect.shrink2(vec2(space::S, 0.0));
        let picture = Align2::LEFT_CENTER.align_size_within_rect(Vec2::splat(ICON), inner);
        if matches!(icon, Icon::Pause | Icon::Play) {
            // Bare, the two bars would read as 11.
            painter.circle_filled(picture.center(), 11.0, faint);
            painter.add(icon.shape(picture.shrink(2.5), ground));
        } else {
            painter.add(icon.two_tone(picture, faint, ground));
        }
        let size = (1.75 * (inner.width() - ICON) / figure.chars().count() as f32).min(20.0);
        painter.text(inner.right_center(), Align2::RIGHT_CENTER, figure, bold(size.floor()), ink);
    }

    /// Without a mouse, it is how flags are planted.
    pub fn swap_toggle(&mut self, ui: &mut Ui) {
        let is_on = self.shared.settings().buttons_swapped;
        if is_on || self.look.is_narrow || has_touch(ui) {
            let button = self.look.icon_button(Icon::Flag, msg!("click-to-flag")).outlined();
            let button = button.width(self.look.target() + space::S);
            if ui.add(button.on(is_on).keys(Shortcut::Swap)).clicked() {
                self.configure(|settings| settings.buttons_swapped = !is_on);
            }
        }
    }
}
