//! Choosing a game: the three presets in the top bar, and one list of the other boards and modes.

use eframe::egui::{Ui, vec2};

use super::Command;
use crate::app::layout::panel_width;
use crate::app::look::tokens::space;
use crate::app::look::{Icon, Type};
use crate::app::view::View;
use crate::engine::board::{BoardSpec, PRESETS};
use crate::engine::deal::{BbbvRange, Mode, Strictness};
use crate::engine::tutor::Grade;
use crate::text::{Message, msg};

pub fn presets(ui: &mut Ui, view: &mut View<Command>) {
    let look = view.look;
    let current = view.shared.games.current.game().spec();
    let options = BoardSpec::LEVELS.map(|board| (board, board.title()));
    let origin = view.shared.games.current.origin();
    let mode = origin.daily.map_or(view.shared.settings().mode(), |_| origin.mode);
    let picker = match look.is_narrow {
        true => look.icon_button(Icon::Down, msg!("picker")),
        false => look.link(mode_name(mode)).icon(Icon::Down),
    };
    // They stand over the middle of the board, by their width in the last frame.
    let id = ui.scope_id().with("presets");
    let window = ui.ctx().content_rect().width();
    let stage = window - if view.shared.settings().panel_open { panel_width(window) } else { 0.0 };
    let width: f32 = ui.data(|data| data.get_temp(id)).unwrap_or_default();
    if !look.is_narrow {
        let spare = (ui.available_width() - width - space::XL).max(0.0);
        ui.add_space(((stage - width) / 2.0 - ui.cursor().left()).clamp(0.0, spare).round());
    }
    let left = ui.cursor().left();
    let reserved = if look.is_narrow { look.target() } else { 0.0 };
    let room = vec2((ui.available_width() - reserved).min(420.0), look.target());
    if let Some(board) = ui.allocate_ui(room, |ui| look.choices(ui, &current, options)).inner {
        view.send(Command::NewOn(board));
    }
    if !look.is_narrow {
        ui.add_space(space::S);
    }
    view.command(ui, picker.tip(msg!("picker")), Command::Pick);
    let drawn = ui.min_rect().right() - left;
    if (drawn - width).abs() > 1.0 {
        ui.data_mut(|data| data.insert_temp(id, drawn));
        ui.ctx().request_repaint();
    }
}

fn mode_name(mode: Mode) -> Message {
    match mode {
        Mode::Plain(_) => msg!("standard"),
        Mode::NoGuess(_) => msg!("no-guess"),
        Mode::FairPlay(Strictness::Kind) => msg!("fair-play"),
        Mode::FairPlay(Strictness::Strict) => msg!("strict"),
    }
}

pub fn show(view: &mut View<Command>, ui: &mut Ui) {
    ui.spacing_mut().item_spacing = vec2(space::XL, space::XS);
    if view.look.is_narrow {
        modes(ui, view);
        boards(ui, view);
    } else {
        ui.horizontal_top(|ui| {
            ui.vertical(|ui| {
                ui.set_width(0.6 * ui.available_width());
                modes(ui, view);
            });
            ui.vertical(|ui| boards(ui, view));
        });
    }
}

fn modes(ui: &mut Ui, view: &mut View<Command>) {
    let look = view.look;
    let shared = view.shared;
    let chosen = shared.settings().mode();
    // Any grade means evil boards too, which a newcomer gets only by asking for them.
    let no_guess = match chosen {
        Mode::NoGuess(_) => chosen,
        _ => Mode::NoGuess(shared.profile.course.fitting_grade()),
    };
    let modes = [
        (Mode::Plain(shared.settings().first_click), msg!("standard-about")),
        (no_guess, msg!("no-guess-about")),
        (Mode::FairPlay(Strictness::Kind), msg!("fair-play-about")),
        (Mode::FairPlay(Strictness::Strict), msg!("strict-about")),
    ];
    look.write(ui, Type::Kicker, msg!("picker-modes"));
    let mut picked = None;
    for (mode, about) in modes {
        if look.option(ui, mode == chosen, mode_name(mode), about).clicked() {
            picked = Some(mode);
        }
        if mode == no_guess {
            let grades = Grade::ALL.map(|it| (Mode::NoGuess(Some(it)), it.name().label()));
            let grades = grades.into_iter().chain([(Mode::NoGuess(None), msg!("any-grade"))]);
            ui.horizontal(|ui| {
                ui.add_space(if look.is_narrow { 0.0 } else { 34.0 });
                picked = look.choices(ui, &chosen, grades).or(picked);
            });
        }
    }
    match picked {
        Some(mode) if mode == chosen && mode == shared.games.current.origin().mode => {
            view.send(Command::Escape)
        }
        Some(mode) => view.send(Command::SetMode(mode)),
        None => {}
    }
}

fn boards(ui: &mut Ui, view: &mut View<Command>) {
    let look = view.look;
    let current = view.shared.games.current.game().spec();
    let presets = PRESETS.map(|(_, board)| board);
    let about = |board: BoardSpec| {
        msg!("board-about", width = board.width(), height = board.height(), mines = board.mines())
    };
    look.write(ui, Type::Kicker, msg!("picker-boards"));
    for board in presets.into_iter().filter(|board| !BoardSpec::LEVELS.contains(board)) {
        let option = look.option(ui, board == current, board.title(), about(board));
        view.on_click(option, Command::NewOn(board));
    }
    let is_custom = !presets.contains(&current);
    let about = if is_custom { about(current) } else { msg!("custom-about") };
    let custom = look.option(ui, is_custom, msg!("menu-custom"), about);
    let settings = view.shared.settings();
    let board = settings.custom_board.filter(|_| settings.bbbv.is_none()).unwrap_or(settings.board);
    view.on_click(custom, customise(board, settings.bbbv));
}

/// The dialog for a custom board, filled in with this one.
pub fn customise(board: BoardSpec, bbbv: Option<BbbvRange>) -> Command {
    let [width, height, mines] =
        [board.width(), board.height(), board.mines()].map(|number| number.to_string());
    Command::Customise([width, height, mines, bbbv.map(|it| it.to_string()).unwrap_or_default()])
}
