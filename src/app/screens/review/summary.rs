//! The game in brief: its accuracy, what luck gave and mistakes cost, and one thing to learn.

use eframe::egui::{RichText, Ui, vec2};

use super::graph::{Sign, signs};
use super::report::Lessons;
use super::{Command, ReviewScreen};
use crate::app::look::{Keys, announce, bold, one_line, set_row_height};
use crate::app::request::ReviewPage;
use crate::app::view::View;
use crate::coach::course::Takeaway;
use crate::coach::review::{Balance, FastStart, Stakes};
use crate::engine::game::Status;
use crate::engine::solver::chance::Figure;
use crate::text::msg;

impl ReviewScreen {
    pub(super) fn summary(&self, ui: &mut Ui, view: &mut View<Command>) {
        let look = view.look;
        let report = &self.report;
        let board = self.game().spec().title();
        let result = self.game().status().result();
        let seconds = format!("{:.3}", self.game().time().seconds());
        ui.label(look.weak(msg!("review-overview", board, result, seconds)).size(13.0));
        if let Some(name) = self.recorded.session.provenance().and_then(|file| file.player) {
            one_line(ui, look.weak(msg!("row-player", name = String::from(name))).size(13.0));
        }
        let Some((appraisal, stakes)) = report.appraisal else { return };
        let accuracy = appraisal.accuracy;
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing.x = 0.0;
            look.figure(ui, [msg!("accuracy"), msg!("accuracy-tip")], &accuracy.text(), 20.0);
            if report.lessons.is_some() {
                let tally = |sign| signs(report).filter(|&(it, _)| it == sign).count();
                let mut figure = |name, tip, count: usize| {
                    look.figure(ui, [name, tip], &count.to_string(), 20.0)
                };
                let count = tally(Sign::Blunder);
                figure(msg!("summary-blunders", count), msg!("legend-blunder-tip"), count);
                let count = tally(Sign::Mistake);
                figure(msg!("summary-mistakes", count), msg!("legend-mistake-tip"), count);
                let count = tally(Sign::Inaccuracy);
                figure(msg!("summary-inaccuracies", count), msg!("legend-inaccuracy-tip"), count);
            }
        });
        let scale = accuracy.share().map(|_| msg!("accuracy-scale"));
        let fast_start = appraisal.fast_start.map(FastStart::sentence);
        for remark in [scale, accuracy.caveat(), fast_start].into_iter().flatten() {
            ui.label(look.weak(remark).size(12.0));
        }
        let Some(Lessons { balance, takeaway, moments }) = &report.lessons else {
            if report.task.is_pending() {
                ui.label(look.weak(msg!("review-weighing")));
            }
            return;
        };
        let is_played = report.review.start().is_some_and(|at| at < report.review.moves.len());
        match *balance {
            _ if !is_played => {}
            Some(balance) => self.balance(ui, view, balance, stakes),
            None => _ = ui.label(look.weak(msg!("balance-none")).size(13.0)),
        }
        if is_played || appraisal.cause.is_some() {
            takeaway_card(ui, view, takeaway);
        }
        if let Some(&first) = moments.first() {
            let name = msg!("moments-begin", count = moments.len());
            let button = ui.add_sized(vec2(ui.available_width(), 34.0), look.primary(name));
            let button = look.tip(button, msg!("moments-tip"), Keys::Plain("N"));
            view.on_click(button, Command::Show(ReviewPage::Moment(first)));
        }
    }

    fn balance(&self, ui: &mut Ui, view: &mut View<Command>, sums: Balance, stakes: Stakes) {
        let look = view.look;
        let palette = look.palette;
        let change = |figure: Figure, sign: f64| {
            let figure = Figure { value: sign * figure.value, ..figure };
            let colour = match (100.0 * figure.value).round() {
                ..0.0 => palette.danger,
                0.0 => palette.weak,
                _ => palette.safe,
            };
            (figure, figure.rough_change(), colour)
        };
        let chance = |figure: Figure| (figure, figure.rough_percent(), palette.text);
        let start_tip = match stakes {
            Stakes::NeedsLuck => msg!("balance-start-tip"),
            Stakes::Sure | Stakes::Strict => msg!("balance-sure-tip"),
        };
        let start = match self.report.appraisal.and_then(|(appraisal, _)| appraisal.fast_start) {
            Some(_) => msg!("balance-fast-start"),
            None => msg!("balance-start"),
        };
        let end = match self.game().status() {
            Status::Won => msg!("balance-won"),
            Status::Lost => msg!("balance-lost"),
            Status::Ready | Status::Playing => msg!("balance-left"),
        };
        let rows = [
            (start, start_tip, chance(sums.start)),
            (msg!("balance-luck"), msg!("balance-luck-tip"), change(sums.luck, 1.0)),
            (msg!("balance-mistakes"), msg!("balance-mistakes-tip"), change(sums.mistakes, -1.0)),
            (msg!("balance-guesses"), msg!("balance-guesses-tip"), change(sums.guesses, -1.0)),
            (end, msg!("balance-end-tip"), chance(sums.end)),
        ];
        ui.add_space(4.0);
        ui.scope(|ui| {
            set_row_height(ui, 20.0, 0.0);
            ui.label(view.look.strong(msg!("balance-title"), 14.0));
            for (name, tip, (figure, value, colour)) in rows {
                let margin = figure.margin_points();
                let estimate = msg!("balance-estimate", meaning = tip.clone(), margin);
                let tip = if figure.is_exact() { tip } else { estimate };
                let tipped = |label| _ = look.tip(label, tip.clone(), Keys::None);
                let name = |_: &mut View<_>, ui: &mut Ui| tipped(one_line(ui, look.plain(name)));
                let value = RichText::new(value).font(bold(14.0)).color(colour);
                view.sides(ui, 21.0, name, |_, ui| tipped(ui.label(value)));
            }
        });
        if sums.luck.value.max(sums.mistakes.value) > 1.005 {
            ui.label(view.look.weak(msg!("balance-over-a-hundred")).size(12.0));
        }
        let count = self.report.win_curve.unweighed;
        if count > 0 {
            ui.label(view.look.weak(msg!("balance-unweighed", count)).size(12.0));
        }
    }
}

fn takeaway_card(ui: &mut Ui, view: &mut View<Command>, takeaway: &Takeaway) {
    let look = view.look;
    look.wide_card(ui, 7.0, |ui| {
        ui.label(look.accented(msg!("takeaway"), 13.0));
        announce(&ui.label(look.say(takeaway.sentence.clone())));
        view.practice_button(ui, takeaway);
    });
}
