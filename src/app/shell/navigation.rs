//! The top bar, and the places: at its right end, or in a bar of their own at the foot.

use eframe::egui::{Align, Frame, Layout, Margin, Panel, Rect, Ui, vec2};

use super::menu;
use crate::app::keys::Shortcut;
use crate::app::look::tokens::space;
use crate::app::look::{Icon, Type};
use crate::app::request::Place;
use crate::app::screen::Screen;
use crate::app::view::View;
use crate::text::{Message, msg};

const HEIGHT: f32 = 52.0;
/// The width of a place with its icon, in the top bar.
const BESIDE_MENU: f32 = 62.0;

fn places() -> [(Place, Message, Icon, Option<Shortcut>); 4] {
    [
        (Place::Play, msg!("play"), Icon::Tiles, None),
        (Place::Today, msg!("today"), Icon::Flame, Some(Shortcut::Today)),
        (Place::Learn, msg!("learn"), Icon::Book, Some(Shortcut::Learn)),
        (Place::Progress, msg!("place-progress"), Icon::Chart, Some(Shortcut::Progress)),
    ]
}

pub fn show<S: Screen>(ui: &mut Ui, view: &mut View<S::Command>, screen: &S, current: Place) {
    let look = view.look;
    let bar = Frame::new().fill(look.palette.panel);
    let margin = Margin::symmetric(if look.is_narrow { space::XS } else { space::M } as i8, 0);
    Panel::top("top bar").exact_size(HEIGHT).frame(bar.inner_margin(margin)).show(ui, |ui| {
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            ui.spacing_mut().item_spacing.x = if look.is_narrow { 0.0 } else { space::XS };
            menu::button(ui, view, screen);
            if look.is_sideways {
                let widths = places().map(|_| BESIDE_MENU);
                let (_, row) = ui.allocate_space(vec2(widths.iter().sum(), ui.available_height()));
                tabs(ui, view, row, widths, current);
            } else if !look.is_narrow {
                let width = |name: Message| {
                    let ink = look.palette.text;
                    look.line(ui, Type::Strong, look.say(name), ink, f32::MAX).size().x + space::XL
                };
                let widths = places().map(|(_, name, ..)| width(name));
                let (_, row) = ui.allocate_space(vec2(widths.iter().sum(), ui.available_height()));
                tabs(ui, view, row, widths, current);
            }
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| screen.top_bar(ui, view));
        });
    });
    if look.is_narrow && !look.is_sideways {
        Panel::bottom("places").resizable(false).exact_size(HEIGHT).frame(bar).show(ui, |ui| {
            let (_, row) = ui.allocate_space(ui.available_size());
            tabs(ui, view, row, places().map(|_| row.width() / places().len() as f32), current);
        });
    }
}

fn tabs<C>(ui: &Ui, view: &mut View<C>, mut row: Rect, widths: [f32; 4], current: Place) {
    let look = view.look;
    for ((place, name, icon, shortcut), width) in places().into_iter().zip(widths) {
        let rect;
        (rect, row) = row.split_left_right_at_x(row.left() + width);
        let icon = look.is_narrow.then_some(icon);
        let mut tab = look.tab(ui, rect, look.say(name.clone()), icon, place == current);
        if let Some(shortcut) = shortcut {
            tab = look.tip(tab, name, Some(shortcut.into()));
        }
        if tab.clicked() {
            view.requests.push(place.route().into());
        }
    }
}
