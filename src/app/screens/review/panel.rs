//! Beside the board: the tabs, and the verdict on the move at hand.

use eframe::egui::{Button, Ui};

use super::graph::Sign;
use super::{Command, ReviewScreen, Tab};
use crate::app::look::{Look, announce, set_row_spacing};
use crate::app::request::ReviewPage;
use crate::app::view::View;
use crate::coach::review::verdict::Verdict;
use crate::coach::review::{MoveCost, ReviewedMove, Waste};
use crate::engine::board::Cell;
use crate::engine::game::{Mark, Move};
use crate::text::{Message, msg};

impl ReviewScreen {
    pub(super) fn panel(&self, ui: &mut Ui, view: &mut View<Command>) {
        self.tabs(ui, view);
        match &self.tab {
            Tab::Summary => self.summary(ui, view),
            Tab::Moment(quiz) => self.quiz_panel(ui, view, quiz),
            Tab::Moves => {
                ui.horizontal(|ui| view.aid_switches(ui, view.shared.analysis_aids));
                self.verdict_and_reason(ui, view);
            }
            Tab::Speed(_) => self.speed_panel(ui, view),
        }
    }

    fn tabs(&self, ui: &mut Ui, view: &mut View<Command>) {
        let first_moment = self.report.moments().first().copied().map(ReviewPage::Moment);
        let this_move = Some(ReviewPage::Move(self.place));
        let tabs = [
            (msg!("review-summary"), matches!(self.tab, Tab::Summary), Some(ReviewPage::Summary)),
            (msg!("review-moments"), self.quiz().is_some(), first_moment),
            (msg!("review-moves"), matches!(self.tab, Tab::Moves), this_move),
            (msg!("review-tab-speed"), matches!(self.tab, Tab::Speed(_)), Some(ReviewPage::Speed)),
        ];
        ui.horizontal(|ui| {
            set_row_spacing(ui, 2.0, 5.0);
            for (name, is_open, page) in tabs {
                let tab = ui.add_enabled(is_open || page.is_some(), view.look.tab(name, is_open));
                if let Some(page) = page.filter(|_| !is_open) {
                    view.on_click(tab, Command::Show(page));
                }
            }
        });
    }

    /// What the pause before the move at hand went on, and where if that was another cell.
    pub(super) fn pondering(&self) -> Option<(Message, Option<Cell>)> {
        let is_shown = matches!(self.tab, Tab::Moves) && self.playback.is_none();
        let next = self.upcoming().filter(|_| is_shown)?;
        let elsewhere = Some(next.subject_cell).filter(|&cell| cell != next.play.cell());
        Some((next.subject.sentence(elsewhere.is_some())?, elsewhere))
    }

    pub(super) fn verdict_and_reason(&self, ui: &mut Ui, view: &mut View<Command>) {
        let look = view.look;
        let can_play = !self.moment.status().is_over();
        match self.upcoming() {
            Some(next) => self.verdict(ui, look, next),
            None if self.report.is_judging() => {}
            None => _ = ui.label(look.strong(msg!("review-end"), 15.0)),
        }
        if self.playback.is_none() {
            let mut wastes: Vec<_> =
                self.wasted_clicks().iter().map(|wasted| wasted.waste).collect();
            wastes.dedup();
            let pause = self.pondering().map(|(sentence, _)| sentence);
            for remark in pause.into_iter().chain(wastes.into_iter().map(Waste::sentence)) {
                announce(&ui.label(look.say(remark)));
            }
        }
        self.assistant.answer(ui, view, false);
        let is_at_rest = !self.assistant.is_answering() && self.playback.is_none();
        if is_at_rest && self.moment.opened() > 0 && can_play {
            self.assistant.findings(ui, view, self.aids(view.shared), true);
        }
        ui.horizontal_wrapped(|ui| {
            let play =
                ui.add_enabled(can_play, Button::new(look.say(msg!("review-play-from-here"))));
            view.on_click(play, Command::PlayFromHere);
            if self.can_practise() && self.quiz().is_none() {
                view.on_click(look.button(ui, msg!("review-find-it")), Command::Practise);
            }
        });
    }

    fn verdict(&self, ui: &mut Ui, look: Look, next: &ReviewedMove) {
        let rating = self.report.win_curve.rating(&self.report.review, self.place);
        let move_cost = self.report.win_curve.move_costs.get(&self.place);
        let verdict = next.verdict();
        let seconds = format!("{:.2}", next.since_last.seconds());
        let action = match next.play {
            Move::Open(_) => msg!("review-opens", seconds),
            Move::Chord(_) => msg!("review-chords", seconds),
            Move::Mark(_, Mark::Flag) => msg!("review-flags", seconds),
            Move::Mark(_, Mark::Question) => msg!("review-questions", seconds),
            Move::Mark(_, Mark::Clear) | Move::Aside(..) => msg!("review-clears", seconds),
        };
        let colour = match Sign::of(verdict, rating) {
            Some(sign) => sign.colour(look.palette),
            None if verdict == Verdict::Proven => look.palette.safe,
            None => look.palette.weak,
        };
        ui.scope(|ui| {
            ui.spacing_mut().item_spacing.y = 3.0;
            let name = rating.map_or(verdict.name().label(), |rating| rating.title(verdict));
            announce(&ui.label(look.strong(name, 17.0).color(colour)));
            ui.label(look.weak(action));
            announce(&ui.label(look.say(verdict.sentence())));
            // The card below gives the cost of a forced guess, with its reasons.
            if let Some(cost) =
                move_cost.filter(|_| verdict.is_mistake()).and_then(MoveCost::sentence)
            {
                announce(&ui.label(look.say(cost)));
            }
        });
    }
}
