//! Round the board: the tabs, the replay, and the verdict on the move at hand.

use eframe::egui::{Align2, Ui};

use super::graph::Sign;
use super::{ReviewedGame, Tab, timeline};
use crate::app::look::tokens::space;
use crate::app::look::{Type, announce};
use crate::app::request::ReviewPage;
use crate::app::screens::analysis::command::{Command, GameCommand, VariationCommand};
use crate::app::view::View;
use crate::coach::review::verdict::Verdict;
use crate::coach::review::{MoveCost, ReviewedMove, Waste};
use crate::engine::board::Cell;
use crate::engine::game::{Mark, Move};
use crate::text::{Message, msg};

impl ReviewedGame {
    pub fn timer(&self, ui: &mut Ui, view: &mut View<Command>) {
        let time = if self.is_overview() { self.game().time() } else { self.time() };
        if !matches!(self.tab, Tab::Speed(Some(_))) {
            view.timer(ui, view.readout_place(ui, Align2::LEFT_CENTER, space::S), time, true);
        }
    }

    pub fn footer_height(&self, view: &View<Command>) -> f32 {
        let look = view.look;
        match &self.tab {
            Tab::Moves | Tab::Speed(Some(_)) if look.is_narrow => look.target() + space::S,
            _ if look.is_narrow => 0.0,
            _ => timeline::GRAPH_HEIGHT + look.target() + space::L,
        }
    }

    pub fn footer(&self, ui: &mut Ui, view: &mut View<Command>) {
        if let Tab::Speed(Some(walk)) = &self.tab {
            return walk.controls(ui, view);
        }
        self.replay_controls(ui, view);
    }

    /// Over the controls of the footer, where there is room.
    pub fn graph_in_footer(&self, ui: &mut Ui, view: &mut View<Command>) {
        if !view.look.is_narrow && !matches!(self.tab, Tab::Speed(Some(_))) {
            self.graph(ui, view);
        }
    }

    pub fn tabs(&self, ui: &mut Ui, view: &mut View<Command>) {
        let pages = [
            (ReviewPage::Summary, msg!("review-summary")),
            (ReviewPage::Move(self.place), msg!("review-moves")),
            (ReviewPage::Speed, msg!("review-tab-speed")),
        ];
        if let Some(page) = view.look.tabs(ui, &self.page(), pages) {
            view.send(GameCommand::Show(page));
        }
    }

    /// What there is to say of the game or of the move at hand, before the assistant speaks.
    pub fn story(&self, ui: &mut Ui, view: &mut View<Command>) {
        match &self.tab {
            Tab::Summary => self.summary(ui, view),
            Tab::Moves => self.verdict_and_remarks(ui, view),
            Tab::Speed(Some(walk)) => walk.story(ui, view),
            Tab::Speed(None) => self.speed_panel(ui, view),
        }
    }

    /// What the pause before the move at hand went on, and where if that was another cell.
    pub(super) fn pondering(&self) -> Option<(Message, Option<Cell>)> {
        let is_shown = matches!(self.tab, Tab::Moves) && self.playback.is_none();
        let next = self.upcoming().filter(|_| is_shown)?;
        let elsewhere = Some(next.subject_cell).filter(|&cell| cell != next.play.cell());
        Some((next.subject.sentence(elsewhere.is_some())?, elsewhere))
    }

    fn verdict_and_remarks(&self, ui: &mut Ui, view: &mut View<Command>) {
        let look = view.look;
        match self.upcoming() {
            Some(next) => self.verdict(ui, view, next),
            None if self.report.is_judging() => {}
            None => _ = look.write(ui, Type::Heading, msg!("review-end")),
        }
        if self.playback.is_none() {
            let mut wastes: Vec<_> =
                self.wasted_clicks().iter().map(|wasted| wasted.waste).collect();
            wastes.dedup();
            let pause = self.pondering().map(|(sentence, _)| sentence);
            let cost = self.report.click_cost(self.place).filter(|_| wastes.is_empty());
            for remark in
                pause.into_iter().chain(wastes.into_iter().map(Waste::sentence)).chain(cost)
            {
                view.write_glossed(ui, Type::Body, remark);
            }
        }
    }

    /// What can be done from the move at hand.
    pub fn offers(&self, ui: &mut Ui, view: &mut View<Command>) {
        let look = view.look;
        if self.is_playing_back() || self.moment.status().is_over() {
            return;
        }
        ui.horizontal_wrapped(|ui| {
            let solve = look.button(msg!("variation-solve")).tip(msg!("variation-solve-tip"));
            view.command(ui, solve, VariationCommand::Solve);
            if self.can_practise() {
                view.command(ui, look.button(msg!("review-find-it")), GameCommand::Practise);
            }
        });
    }

    fn verdict(&self, ui: &mut Ui, view: &mut View<Command>, next: &ReviewedMove) {
        let look = view.look;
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
            ui.spacing_mut().item_spacing.y = space::XS;
            let name = rating.map_or(verdict.name().label(), |rating| rating.title(verdict));
            announce(&look.write_in(ui, Type::Heading, colour, name));
            look.write(ui, Type::Note, action);
            view.write_glossed(ui, Type::Body, verdict.sentence());
            // The card below gives the cost of a forced guess, with its reasons.
            if let Some(cost) =
                move_cost.filter(|_| verdict.is_mistake()).and_then(MoveCost::sentence)
            {
                announce(&look.write(ui, Type::Body, cost));
            }
        });
    }
}
