//! The top bar of a game: the boards, the face and the tools.

use eframe::egui::accesskit::Role;
use eframe::egui::{Button, Popup, Rect, Response, Sense, Ui, Vec2, WidgetInfo, vec2};

use super::Command;
use crate::app::board::Scene;
use crate::app::layout::as_menu;
use crate::app::look::icons::{self, Mood};
use crate::app::look::{Icon, Keys, Look, paint_button, set_row_spacing};
use crate::app::request::{Request, Route};
use crate::app::view::View;
use crate::engine::board::{BoardSpec, PRESETS};
use crate::engine::deal::{Mode, Strictness};
use crate::engine::game::Status;
use crate::engine::tutor::Grade;
use crate::text::{Message, msg};

/// Below this width the bar takes its compact form.
const WIDE: f32 = 1140.0;

pub fn show(ui: &mut Ui, view: &mut View<Command>, scene: Option<Scene>, is_pressed: bool) {
    let is_wide = ui.max_rect().width() > WIDE;
    let session = &view.shared.games.current;
    view.bar_start(ui, |view, ui| boards(ui, view, is_wide));
    face(ui, view, is_pressed);
    view.mine_counter(ui, scene);
    view.timer(ui, session.time(view.shared.now), session.game().status().is_over());
    view.bar_end(ui, |view, ui| tools(ui, view, is_wide));
}

fn boards(ui: &mut Ui, view: &mut View<Command>, is_wide: bool) {
    let look = view.look;
    let settings = view.shared.settings();
    let current = view.shared.games.current.game().spec();
    set_row_spacing(ui, 4.0, 9.0);
    let (main, others) = PRESETS.split_at(if is_wide { 3 } else { 0 });
    for (&(_, spec), key) in main.iter().zip(["1", "2", "3"]) {
        let button = ui.add(Button::new(look.say(spec.title())).selected(spec == current));
        let about =
            msg!("board-tip", width = spec.width(), height = spec.height(), mines = spec.mines());
        view.on_click(look.tip(button, about, Keys::Plain(key)), Command::NewOn(spec));
    }
    let more = match (is_wide, main.iter().any(|&(_, spec)| spec == current)) {
        (true, true) => look.icon_button(ui, Icon::Down, msg!("more-boards"), Keys::None),
        (true, false) => look.icon_toggle(ui, Icon::Down, msg!("more-boards"), Keys::None, true),
        (false, _) => drop_down(ui, look, current.title(), msg!("choose-board")),
    };
    Popup::menu(&more).show(|ui| board_menu(ui, view, others));
    let name = mode_name(settings.mode());
    Popup::menu(&drop_down(ui, look, name, msg!("choose-mode"))).show(|ui| mode_menu(ui, view));
}

/// A button that opens a menu, and names what was chosen from it.
fn drop_down(ui: &mut Ui, look: Look, chosen: Message, tip: Message) -> Response {
    let name = look.say(chosen);
    let size = vec2(124.0, 30.0);
    let button = Button::new(&name).right_text("   ").min_size(size);
    let button = ui.add_sized(size, button.truncate());
    button.widget_info(|| WidgetInfo::labeled(Role::Button, true, &name));
    let arrow =
        Rect::from_center_size(button.rect.right_center() - vec2(14.0, 0.0), Vec2::splat(13.0));
    ui.painter().add(Icon::Down.shape(arrow, look.palette.text));
    look.tip(button, tip, Keys::None)
}

fn mode_name(mode: Mode) -> Message {
    match mode {
        Mode::Plain(_) => msg!("classic"),
        Mode::NoGuess(_) => msg!("no-guess"),
        Mode::FairPlay(Strictness::Kind) => msg!("fair-play"),
        Mode::FairPlay(Strictness::Strict) => msg!("strict-short"),
    }
}

fn mode_menu(ui: &mut Ui, view: &mut View<Command>) {
    let look = view.look;
    let shared = view.shared;
    let mut item = |ui: &mut Ui, mode: Mode, name, tip| {
        let is_chosen = mode == shared.settings().mode();
        let item = look.tip(ui.selectable_label(is_chosen, look.say(name)), tip, Keys::None);
        if item.clicked() && !(is_chosen && mode == shared.games.current.origin().mode) {
            view.send(Command::SetMode(mode));
        }
    };
    as_menu(ui, 190.0);
    item(ui, Mode::Plain(shared.settings().first_click), msg!("classic"), msg!("classic-tip"));
    ui.separator();
    // Any grade means evil boards too, which a newcomer gets only by asking for them.
    let fitting = Mode::NoGuess(shared.progress.fitting_grade());
    item(ui, fitting, msg!("no-guess"), msg!("no-guess-tip"));
    ui.indent("grades", |ui| {
        for grade in Grade::ALL {
            let tip = msg!("no-guess-grade-tip", grade = grade.name());
            item(ui, Mode::NoGuess(Some(grade)), grade.name().label(), tip);
        }
        if fitting != Mode::NoGuess(None) {
            item(ui, Mode::NoGuess(None), msg!("any-grade"), msg!("no-guess-tip"));
        }
    });
    ui.separator();
    item(ui, Mode::FairPlay(Strictness::Kind), msg!("fair-play"), msg!("fair-play-tip"));
    item(ui, Mode::FairPlay(Strictness::Strict), msg!("strict"), msg!("strict-tip"));
}

/// The dialog for a custom board, filled in with this one.
pub fn customise(board: BoardSpec) -> Command {
    Command::Customise([board.width(), board.height(), board.mines()].map(|n| n.to_string()))
}

fn board_menu(ui: &mut Ui, view: &mut View<Command>, presets: &[(&str, BoardSpec)]) {
    let look = view.look;
    let settings = view.shared.settings();
    as_menu(ui, 270.0);
    for &(_, spec) in presets {
        let measures = format!("{}×{}/{}", spec.width(), spec.height(), spec.mines());
        let item = ui.add(Button::new(look.say(spec.title())).shortcut_text(measures));
        view.on_click(item, Command::NewOn(spec));
    }
    let button = view.menu_item(ui, true, msg!("menu-custom"), Keys::None);
    view.on_click(button, customise(settings.board));
}

fn face(ui: &mut Ui, view: &mut View<Command>, is_pressed: bool) {
    let look = view.look;
    let rect = Rect::from_center_size(ui.max_rect().center(), Vec2::splat(40.0));
    let response = ui.interact(rect, ui.scope_id().with("face"), Sense::click());
    look.describe(&response, Role::Button, msg!("new-game"));
    let mood = match view.shared.games.current.game().status() {
        Status::Won => Mood::Cool,
        Status::Lost => Mood::Dead,
        Status::Ready | Status::Playing if is_pressed => Mood::Tense,
        Status::Ready | Status::Playing => Mood::Calm,
    };
    paint_button(ui, &response, None);
    let inset = if response.is_pointer_button_down_on() { 6.5 } else { 5.0 };
    ui.painter().add(icons::face(rect.shrink(inset), mood));
    let button = look.tip(response, msg!("new-game"), Keys::Plain("F2"));
    view.request_on_click(button, Request::NewGame);
}

fn tools(ui: &mut Ui, view: &mut View<Command>, is_wide: bool) {
    let look = view.look;
    let session = &view.shared.games.current;
    view.panel_toggle(ui);
    view.swap_toggle(ui);
    let (icon, name) = match session.is_paused() {
        true => (Icon::Play, msg!("resume")),
        false => (Icon::Pause, msg!("pause")),
    };
    let pause = (session.game().status() == Status::Playing).then_some(Command::TogglePause);
    view.icon_command(ui, icon, name, Keys::Plain("P"), pause);
    ui.add_space(4.0);
    if is_wide {
        let records =
            look.tipped_button(ui, msg!("records"), msg!("records-tip"), Keys::Plain("R"));
        view.go_on_click(records, Route::Records(None));
    }
    let learn = look.tipped_button(ui, msg!("learn"), msg!("learn-tip"), Keys::Plain("L"));
    view.go_on_click(learn, Route::Learn);
}
