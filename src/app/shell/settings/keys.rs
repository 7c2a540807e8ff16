//! Every key: those that the player can choose, and then the fixed ones.

use eframe::egui::{Key, Ui};

use crate::app::keys::{Keys, Shortcut};
use crate::app::look::tokens::space;
use crate::app::look::{Type, announce, one_line};
use crate::app::request::{Dialog, Request, SettingsPage};
use crate::app::view::View;
use crate::text::{Value, msg};

/// `waiting` takes the next key that is pressed.
pub fn show(ui: &mut Ui, view: &mut View<()>, waiting: Option<Shortcut>) {
    let look = view.look;
    announce(&look.write(ui, Type::Note, msg!("keys-how")));
    for shortcut in Shortcut::ALL {
        let is_waiting = waiting == Some(shortcut);
        let does = look.text(Type::Body, shortcut.does());
        let name = match is_waiting {
            true => msg!("keys-waiting"),
            false => Keys::Of(shortcut).name(look.keymap),
        };
        view.sides(
            ui,
            |_, ui| _ = one_line(ui, does),
            |view, ui| {
                let button = ui.add(look.button(name).width(112.0).on(is_waiting));
                let does = || look.say(shortcut.does());
                ui.ctx().accesskit_node_builder(button.id, |node| node.set_description(does()));
                if button.clicked() {
                    let page = SettingsPage::Keys((!is_waiting).then_some(shortcut));
                    view.requests.push(Request::Open(Dialog::Settings(page)));
                }
            },
        );
    }
    let is_changed = !view.shared.settings().keys.is_empty();
    if is_changed && ui.add(look.link(msg!("keys-reset"))).clicked() {
        view.configure(|settings| settings.keys.clear());
    }

    ui.add_space(space::M);
    look.write(ui, Type::Kicker, msg!("keys-fixed"));
    let commands = |keys: &[Key]| keys.iter().map(|&key| Keys::Command(key)).collect();
    let fixed: [(_, Vec<Keys>); 9] = [
        (msg!("does-undo"), commands(&[Key::Z, Key::Y])),
        (msg!("does-copy"), commands(&[Key::C, Key::V])),
        (msg!("new-game"), commands(&[Key::N])),
        (msg!("path-open-title"), commands(&[Key::O])),
        (msg!("settings"), commands(&[Key::Comma])),
        (msg!("does-text-size"), commands(&[Key::Plus, Key::Minus, Key::Num0])),
        (msg!("does-open"), vec![Key::Enter.into()]),
        (msg!("does-first-last"), vec![Key::Home.into(), Key::End.into()]),
        (msg!("does-controls"), vec![Key::Tab.into(), Key::Escape.into()]),
    ];
    for (does, keys) in fixed {
        let keys = Value::sequence(keys.into_iter().map(|keys| keys.name(look.keymap)));
        look.write(ui, Type::Body, msg!("figure", name = does, value = keys));
    }
}
