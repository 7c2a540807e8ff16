//! The settings, a page each for how things look, how they play, the keys, and data. Start at [`show`].

mod appearance;
mod data;
mod keys;
mod play;

use eframe::egui::Ui;

use crate::app::layout::has_touch;
use crate::app::look::tokens::space;
use crate::app::request::{Dialog, Request, SettingsPage};
use crate::app::view::View;
use crate::text::msg;

/// Every page is at least this high, so that the tabs stay under the pointer.
const HEIGHT: f32 = 560.0;

pub fn show(ui: &mut Ui, view: &mut View<()>, page: SettingsPage) {
    let look = view.look;
    let keys = if let SettingsPage::Keys(_) = page { page } else { SettingsPage::Keys(None) };
    let pages = [
        (SettingsPage::Look, msg!("settings-look")),
        (SettingsPage::Play, msg!("settings-play")),
        (keys, msg!("settings-keys")),
        (SettingsPage::Data, msg!("settings-data")),
    ];
    let is_phone = look.is_narrow && has_touch(ui);
    let pages = pages.into_iter().filter(|(page, _)| !(is_phone && *page == keys));
    let turned = look.tabs(ui, &page, pages);
    view.requests.extend(turned.map(|page| Request::Open(Dialog::Settings(page))));
    let height = HEIGHT.min(ui.ctx().content_rect().height() - 2.0 * look.target() - 72.0);
    let area = View::<()>::scroll_area().id_salt(std::mem::discriminant(&page));
    area.min_scrolled_height(height).max_height(height).show(ui, |ui| {
        ui.set_width(ui.available_width() - space::S);
        ui.spacing_mut().item_spacing.y = space::XS;
        match page {
            SettingsPage::Look => view.configure(|settings| appearance::show(ui, look, settings)),
            SettingsPage::Play => view.configure(|settings| play::show(ui, look, settings)),
            SettingsPage::Keys(waiting) => keys::show(ui, view, waiting),
            SettingsPage::Data => data::show(ui, view),
        }
    });
}
