//! The panel during a game: the switch for hints, Hint and auto-solve, and then what they say.

use eframe::egui::{Key, ScrollArea, Ui};

use super::moves::HeldMove;
use super::{Command, PlayScreen, can_help};
use crate::app::assistant::{AutoSolve, Question};
use crate::app::keys::Shortcut;
use crate::app::layout::{Transport, focus_if_none, has_touch, share_of_row};
use crate::app::look::tokens::space;
use crate::app::look::{Button, Icon, Tone, Type, announce, one_line};
use crate::app::screen::Screen;
use crate::app::view::View;
use crate::coach::assist::clicks::Aim;
use crate::engine::deal::Mode;
use crate::engine::game::{Move, Status};
use crate::store::{Aids, Pace};
use crate::text::{Message, msg};

impl PlayScreen {
    pub(super) fn assistant_controls(&self, ui: &mut Ui, view: &mut View<Command>) {
        let look = view.look;
        let shared = view.shared;
        if !can_help(shared) {
            return;
        }
        let aids = shared.settings().aids;
        let session = &shared.games.current;
        let has_begun = session.game().status() == Status::Playing;
        let hint = self.assistant.hint_button(look, aids, true);
        // Beside the game, "Play" would be taken for the way to start it.
        let play = look.play_button(msg!("auto-run"), self.is_auto_playing(), !look.is_narrow);
        let play = play.enabled(!self.awaits_consent(shared));
        if look.is_narrow {
            ui.horizontal(|ui| {
                ui.spacing_mut().item_spacing.x = space::XS;
                view.hints_switch(ui, aids);
                ui.add_space(space::XS);
                view.is_hint_wordless = true;
                let hint = look.icon_button(Icon::Bulb, msg!("ask-hint")).outlined();
                view.command(ui, hint.width(look.target() + space::S), Question::Hint);
                let width = ui.available_width() - look.target() - space::XS;
                view.command(ui, self.step_button(view).width(width), Transport::Step);
                view.command(ui, play, Transport::TogglePlay);
            });
            return;
        }
        view.aid_switches(ui, aids, has_begun || aids.odds);
        self.assistant.questions(ui, view, hint, has_begun);
        ui.spacing_mut().item_spacing.y = 0.0;
        let name = look.text(Type::Kicker, msg!("auto-solve"));
        view.sides(
            ui,
            |_, ui| _ = one_line(ui, name),
            |view, ui| {
                if session.steps_played() > 0 {
                    view.command(ui, look.back_button(), Transport::Back);
                }
            },
        );
        ui.horizontal(|ui| {
            let width = share_of_row(ui, 2);
            view.command(ui, self.step_button(view).width(width), Transport::Step);
            view.command(ui, play.width(width), Transport::TogglePlay);
        });
        ui.add_space(space::S);
    }

    fn step_button(&self, view: &View<Command>) -> Button {
        let is_guess = self.auto.as_ref().and_then(AutoSolve::guess).is_some();
        let name = if is_guess { msg!("auto-guess") } else { msg!("step") };
        let is_main = self.auto.is_some() && !self.is_auto_playing();
        view.look.button(name).main_if(is_main).tip(msg!("step-tip")).keys(Shortcut::Step)
    }

    /// What the assistant has to say.
    pub(super) fn help(&self, ui: &mut Ui, view: &mut View<Command>) {
        let look = view.look;
        let shared = view.shared;
        let session = &shared.games.current;
        let aids = shared.settings().aids;
        if shared.checkpoint().is_some() {
            return self.checkpoint_card(ui, view);
        }
        if session.is_paused() {
            let resume = look.main_button(msg!("resume")).keys(Shortcut::Pause);
            return view.command(ui, resume.wide(), Command::TogglePause);
        }
        match (session.safe_first_click(), session.origin().start) {
            (None, _) if self.auto.is_some() && !aids.odds => {}
            (None, _) => {
                let takes_luck = matches!(session.mode(), Mode::Plain(_));
                self.assistant.findings(ui, view, aids, self.auto.is_none(), takes_luck);
            }
            _ if self.auto.is_some() || self.assistant.is_open() => {}
            (Some(_), Some(_)) => {
                look.write(ui, Type::Body, msg!("start-at-mark"));
                _ = look.is_narrow && self.way_back(ui, view);
            }
            (Some(_), None) if look.is_narrow && self.way_back(ui, view) => {}
            (Some(_), None) if aids == Aids::default() => {
                look.write(ui, Type::Body, msg!("start-anywhere"));
            }
            (Some(_), None) => _ = look.write(ui, Type::Body, msg!("start-with-hints")),
        }
        let is_newcomer = self.context.past.is_some_and(|past| !past.has_won);
        let is_quiet = self.auto.is_none() && !self.assistant.is_open() && !aids.odds;
        let game = session.game();
        if is_newcomer && is_quiet && game.opened() > 0 && game.position().flags().next().is_none()
        {
            let how = if has_touch(ui) { msg!("how-to-flag-touch") } else { msg!("how-to-flag") };
            look.write(ui, Type::Body, how);
        }
        self.assistant.answer(ui, view, true);
        if let Some(auto) = &self.auto {
            auto.card(ui, view, Command::Escape);
        }
        let shows_guess = self.scene(shared).is_some_and(|scene| scene.best_guess.is_some());
        if shows_guess && session.game().mines_move() {
            look.write_in(ui, Type::Body, look.palette.safe, msg!("fair-guess-is-safe"));
        }
        if self.auto.is_some() && !look.is_narrow {
            auto_details(ui, view);
        }
    }

    pub(super) fn more_help(&self, ui: &mut Ui, view: &mut View<Command>) {
        let look = view.look;
        let shared = view.shared;
        if !can_help(shared) {
            return;
        }
        if look.is_narrow {
            ui.horizontal(|ui| {
                view.odds_switch(ui, shared.settings().aids);
                view.command(ui, self.assistant.why_button(look), Question::PickCell);
                if shared.games.current.steps_played() > 0 {
                    view.command(ui, look.back_button().outlined(), Transport::Back);
                }
            });
            if self.auto.is_some() {
                auto_details(ui, view);
            }
        }
        let is_in_use = self.auto.is_some()
            || shared.settings().aids.hints
            || shared.settings().aim != Aim::Winning;
        let lists_steps = self.auto.is_some() && shared.settings().details.steps;
        if !self.assistant.is_open()
            && !lists_steps
            && (is_in_use || shared.games.current.is_assisted())
        {
            view.aim_choice(ui);
        }
        // It gives way to anything that is being said.
        if self.auto.is_none() && !self.assistant.is_open() && !shared.settings().aids.odds {
            let mut guard = shared.settings().guard;
            let switch = look.switch(ui, &mut guard, Type::Note, msg!("aid-guard"));
            if look.tip(switch, msg!("aid-guard-tip"), None).changed() {
                view.configure(|settings| settings.guard = guard);
            }
        }
    }

    /// Says what a move is waiting for. False if none is.
    pub(super) fn held_move(&self, ui: &mut Ui, view: &mut View<Command>) -> bool {
        match &self.held {
            Some(HeldMove::Deal(task)) => {
                waiting(ui, view, msg!("dealing"));
                view.progress(ui, task.progress());
            }
            Some(HeldMove::Ruling { is_slow: true, .. }) => waiting(ui, view, msg!("fair-judging")),
            _ if let Some(play) = self.questioned_move() => self.guard(ui, view, play),
            _ => return false,
        }
        true
    }

    fn guard(&self, ui: &mut Ui, view: &mut View<Command>, play: Move) {
        let look = view.look;
        let question = match self.assistant.analysis() {
            Some(_) if matches!(play, Move::Chord(_)) => msg!("guard-chord"),
            Some(analysis) if analysis.safe().next().is_none() => msg!("guard-mine"),
            Some(_) => msg!("guard-question"),
            None => msg!("guard-thinking"),
        };
        let answers = |view: &mut View<Command>, ui: &mut Ui| {
            let keep_looking =
                ui.add(look.main_button(msg!("guard-keep-looking")).keys(Key::Escape));
            focus_if_none(&keep_looking);
            view.on_click(keep_looking, Command::Escape);
            view.command(ui, look.button(msg!("guard-open")), Command::Insist);
        };
        if !look.is_narrow && !view.shared.settings().panel_open {
            return view.sides(
                ui,
                |_, ui| announce(&look.write(ui, Type::Body, question)),
                answers,
            );
        }
        look.card(ui, Tone::Asking, |ui| {
            announce(&look.write(ui, Type::Strong, msg!("guard-title")));
            view.write_glossed(ui, Type::Body, question);
            ui.horizontal_wrapped(|ui| answers(view, ui));
        });
    }
}

fn waiting(ui: &mut Ui, view: &mut View<Command>, work: Message) {
    let look = view.look;
    view.sides(
        ui,
        |_, ui| announce(&look.write(ui, Type::Body, work)),
        |view, ui| {
            view.command(ui, look.button(msg!("cancel")).keys(Key::Escape), Command::Escape);
        },
    );
}

/// The pace, and the steps played with the latest first.
fn auto_details(ui: &mut Ui, view: &mut View<Command>) {
    let look = view.look;
    if !view.details(ui, msg!("auto-details"), |open| &mut open.steps) {
        return;
    }
    view.configure(|settings| {
        let paces = Pace::ALL.map(|pace| (pace, pace.name()));
        settings.pace = look.choices(ui, &settings.pace, paces).unwrap_or(settings.pace);
        look.switch(ui, &mut settings.guess_without_asking, Type::Body, msg!("auto-keep-going"));
    });
    let session = &view.shared.games.current;
    let steps = session.steps();
    if steps.is_empty() {
        return;
    }
    look.write(ui, Type::Note, msg!("auto-steps"));
    let row = look.target();
    let height = (ui.clip_rect().bottom() - ui.cursor().top() - space::XL).max(4.0 * row);
    let area =
        ScrollArea::vertical().id_salt("steps").min_scrolled_height(height).max_height(height);
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        area.auto_shrink([false, true]).show_rows(ui, row, steps.len(), |ui, rows| {
            for index in rows.map(|row| steps.len() - 1 - row) {
                let summary = steps[index].summary.clone();
                let name = msg!("auto-step-row", number = index + 1, summary);
                let undone = (index >= session.steps_played()).then(|| msg!("auto-step-undone"));
                view.on_click(look.row(ui, name, undone), Transport::GoTo(index));
            }
        });
    });
}
