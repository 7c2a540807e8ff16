//! The side panel of a game: the assistant, and auto-solve below it.

use eframe::egui::{Align, Button, Frame, Layout, Margin, Panel, ScrollArea, Ui};

use super::{Command, PlayScreen, can_assist};
use crate::app::layout::{Transport, as_rows};
use crate::app::look::{Keys, announce};
use crate::app::platform::Task;
use crate::app::screen::Screen;
use crate::app::view::View;
use crate::engine::game::Status;
use crate::store::{Aids, Pace};
use crate::text::msg;

impl PlayScreen {
    pub(super) fn panel(&self, ui: &mut Ui, view: &mut View<Command>) {
        Panel::bottom("auto-solve")
            .resizable(false)
            .exact_size(if self.auto.is_some() { 124.0 } else { 54.0 })
            .frame(Frame::new().inner_margin(Margin::symmetric(14, 12)))
            .show(ui, |ui| self.auto_controls(ui, view));
        view.scrolled(ui, |view, ui| {
            let look = view.look;
            let shared = view.shared;
            ui.label(look.strong(msg!("assistant"), 14.0));
            let status = shared.games.current.game().status();
            if status.is_over() {
                self.appraisal_card(ui, view);
            } else {
                ui.add_enabled_ui(can_assist(shared), |ui| {
                    self.assistant.questions(ui, view, true)
                });
            }
            ui.horizontal_wrapped(|ui| {
                view.aid_switches(ui, shared.settings().aids);
                view.edit_settings(|settings| {
                    let guard = look.switch(ui, &mut settings.guard, msg!("aid-guard"));
                    look.tip(guard, msg!("aid-guard-tip"), Keys::None);
                });
            });
            if shared.games.current.is_paused() {
                return;
            }
            let shows_guesses = self.scene(shared).is_some_and(|scene| scene.best_guess.is_some())
                || self.is_step_a_guess();
            if shows_guesses && shared.games.current.game().mines_move() {
                ui.label(look.plain(msg!("fair-guess-is-safe")).color(look.palette.safe));
            }
            self.findings(ui, view);
            self.assistant.answer(ui, view, true);
            self.step(ui, view);
            let is_busy = shared.rival().is_some() || !shared.games.current.steps().is_empty();
            if status != Status::Playing && self.auto.is_none() && !is_busy {
                self.next_cards(ui, view);
            } else if self.context.checkpoint.is_some() && self.auto.is_none() {
                self.course_card(ui, view);
            }
            steps_played(ui, view);
        });
    }

    fn findings(&self, ui: &mut Ui, view: &mut View<Command>) {
        let look = view.look;
        let session = &view.shared.games.current;
        let aids = view.shared.settings().aids;
        // With no reason to give, the card below has the verdict itself.
        if let Some(judgement) = self.judgement().filter(|it| it.verdict.has_reason()) {
            announce(&ui.label(look.say(judgement.verdict.sentence())));
            let task = self.loss.as_ref().and_then(|loss| loss.cost.as_ref());
            if let Some(Some(cost)) = task.and_then(Task::answer) {
                announce(&ui.label(look.say(msg!("loss-cost", points = cost.points()))));
            }
        }
        match (session.safe_first_click(), session.origin().start) {
            _ if aids == Aids::default() || !can_assist(view.shared) => {}
            (Some(_), Some(_)) => _ = ui.label(look.say(msg!("start-at-mark"))),
            (Some(_), None) => _ = ui.label(look.say(msg!("start-anywhere"))),
            (None, _) => self.assistant.findings(ui, view, aids, self.auto.is_none()),
        }
    }

    fn auto_controls(&self, ui: &mut Ui, view: &mut View<Command>) {
        let look = view.look;
        let shared = view.shared;
        // These would be clutter until asked for. They open upwards, so that Step stays put.
        if self.auto.is_some() {
            view.edit_settings(|settings| {
                look.switch(ui, &mut settings.guess_without_asking, msg!("auto-keep-going"));
                look.choices(ui, &mut settings.pace, Pace::ALL.map(|pace| (pace, pace.name())));
            });
        }
        ui.horizontal(|ui| {
            ui.label(look.strong(msg!("auto-solve"), 14.0));
            ui.add_space(ui.available_width() - 168.0);
            let session = &shared.games.current;
            view.back_button(ui, session.steps_played() > 0 && !session.is_paused());
            let can_play = can_assist(shared) && !self.awaits_consent(shared);
            view.play_button(ui, can_play, self.is_auto_playing());
            let name = if self.is_step_a_guess() { msg!("auto-guess") } else { msg!("step") };
            view.step_button(ui, can_assist(shared), name);
        });
    }

    fn step(&self, ui: &mut Ui, view: &mut View<Command>) {
        let Some((plan, (shown, page))) = self.plan().zip(self.plan_page()) else {
            return view.look.thinking(ui, self.next_step().map(|step| &step.plan));
        };
        let count = plan.pages.len();
        if count > 1 && !self.is_auto_playing() {
            view.pager(ui, page, count, msg!("page-of-sentences", page = page + 1, count));
        }
        view.explanation(ui, shown, None, Some(Command::Escape), |view, ui| {
            if plan.risk.is_some() && !self.is_auto_playing() {
                ui.label(view.look.weak(msg!("auto-consent")));
            }
        });
    }
}

/// The latest step first, so that it stays next to the one on show.
fn steps_played(ui: &mut Ui, view: &mut View<Command>) {
    const ROW: f32 = 24.0;
    let look = view.look;
    let session = &view.shared.games.current;
    let steps = session.steps();
    let played = session.steps_played();
    if steps.is_empty() {
        return;
    }
    ui.label(look.weak(msg!("auto-steps")));
    as_rows(ui, ROW);
    let height = (ui.clip_rect().bottom() - ui.cursor().top() - 14.0).max(4.0 * ROW);
    let area =
        ScrollArea::vertical().id_salt("steps").max_height(height).auto_shrink([false, true]);
    area.show_rows(ui, ROW, steps.len(), |ui, rows| {
        ui.with_layout(Layout::top_down_justified(Align::LEFT), |ui| {
            for index in rows.map(|row| steps.len() - 1 - row) {
                let summary = steps[index].summary.clone();
                let row = msg!("auto-step-row", number = index + 1, summary);
                let text = if index < played { look.plain(row) } else { look.weak(row) };
                let button = Button::selectable(false, text.size(13.0)).truncate();
                view.on_click(ui.add(button), Transport::GoTo(index));
            }
        });
    });
}
