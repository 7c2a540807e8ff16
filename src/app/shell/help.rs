//! F1: the rules in three pictures, and the keys.

use eframe::egui::{Grid, Ui, vec2};

use crate::app::board::{Scene, picture};
use crate::app::look::two_columns;
use crate::app::view::View;
use crate::engine::board::Position;
use crate::text::{Message, msg};

fn keys() -> [(Message, Message); 26] {
    let plain = |key: &str| msg!("key-plain", key);
    let shifted = |key: &str| msg!("keys-plain-and-shifted", key);
    let commands = |first: &str, second: &str| msg!("keys-two-commands", first, second);
    [
        (msg!("keys-arrows"), msg!("does-move")),
        (msg!("keys-open"), msg!("does-open")),
        (plain("F"), msg!("does-mark")),
        (plain("X"), msg!("does-swap")),
        (msg!("keys-new-game"), msg!("new-game")),
        (plain("1, 2, 3; F3"), msg!("does-presets")),
        (plain("P"), msg!("pause")),
        (commands("Z", "Y"), msg!("does-undo")),
        (commands("C", "V"), msg!("does-copy")),
        (msg!("key-command", key = "O"), msg!("path-open-title")),
        (plain("+, −, 0"), msg!("does-zoom")),
        (msg!("keys-controls"), msg!("does-controls")),
        (msg!("keys-help"), msg!("does-help")),
        (plain("T"), msg!("does-hint")),
        (plain("W"), msg!("does-why")),
        (msg!("keys-turn"), msg!("does-turn")),
        (plain("H"), msg!("does-hints")),
        (plain("O"), msg!("does-odds")),
        (shifted("S"), msg!("does-step")),
        (plain("A"), msg!("does-play-steps")),
        (plain("B"), msg!("does-panel")),
        (plain("V"), msg!("does-review")),
        (shifted("N"), msg!("does-mistakes")),
        (plain("L"), msg!("learn")),
        (plain("R"), msg!("records")),
        (plain("M"), msg!("does-sound")),
    ]
}

pub fn show<C>(view: &mut View<C>, ui: &mut Ui) {
    let look = view.look;
    ui.spacing_mut().item_spacing = vec2(14.0, 3.0);
    ui.label(look.say(msg!("help-goal")));
    let rules = [
        ("5x3x2\n01HHH\n01HHH\n0112H", msg!("help-numbers-title"), msg!("help-numbers")),
        ("5x3x2\n01HHH\n01FHH\n0112H", msg!("help-flags-title"), msg!("help-flags")),
        ("5x3x2\n01121\n01F2F\n01121", msg!("help-chords-title"), msg!("help-chords")),
    ];
    ui.columns(3, |columns| {
        for (ui, (board, title, text)) in columns.iter_mut().zip(rules) {
            ui.vertical(|ui| {
                if let Ok(position) = board.parse::<Position>() {
                    picture(ui, &Scene::plain(&position), 24.0, look);
                }
                ui.label(look.strong(title, 14.0));
                ui.label(look.say(text));
            });
        }
    });
    ui.add_space(2.0);
    ui.separator();
    ui.spacing_mut().interact_size.y = 0.0;
    two_columns(ui, Grid::new("keys").spacing(vec2(22.0, 2.0)), &keys(), |ui, (key, does)| {
        ui.label(look.strong(key.clone(), 13.0));
        ui.label(look.plain(does.clone()).size(13.0));
    });
    ui.add_space(4.0);
    ui.label(look.weak(msg!("help-mouse")).size(13.0));
}
