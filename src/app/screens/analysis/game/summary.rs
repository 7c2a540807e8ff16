//! The game in brief: one thing to take away, the key moments, and the ledger under Details.

use eframe::egui::{RichText, Ui, vec2};

use super::ReviewedGame;
use super::graph::{self, Sign, signs};
use super::report::Lessons;
use crate::app::keys::Shortcut;
use crate::app::look::tokens::space;
use crate::app::look::{Tone, Type, one_line};
use crate::app::request::ReviewPage;
use crate::app::screens::analysis::command::{Command, GameCommand};
use crate::app::view::View;
use crate::coach::review::{Appraisal, Balance, FastStart, Stakes};
use crate::engine::game::Status;
use crate::engine::solver::chance::Figure;
use crate::text::msg;

impl ReviewedGame {
    pub(super) fn summary(&self, ui: &mut Ui, view: &mut View<Command>) {
        let look = view.look;
        let report = &self.report;
        let is_played = report.review.start().is_some_and(|at| at < report.review.moves.len());
        match (&report.lessons, report.appraisal) {
            (Some(lessons), Some((appraisal, _))) if is_played || appraisal.cause.is_some() => {
                self.lessons(ui, view, lessons)
            }
            (None, _) if report.is_judging() => {
                look.write(ui, Type::Note, msg!("review-judging"));
                view.progress(ui, report.task.progress());
            }
            (None, _) if report.task.is_pending() => {
                _ = look.write(ui, Type::Note, msg!("review-weighing"))
            }
            _ => {}
        }
        if look.is_narrow {
            look.write(ui, Type::Kicker, msg!("review-graph"));
            self.graph(ui, view);
        }

        ui.add_space(space::S);
        let board = self.game().spec().title();
        let result = self.game().status().result();
        let seconds = format!("{:.3}", self.game().time().seconds());
        look.write(ui, Type::Kicker, msg!("review-overview", board, result, seconds));
        if let Some(name) = self.recorded.session.provenance().and_then(|file| file.player) {
            one_line(ui, look.text(Type::Note, msg!("review-player", name = String::from(name))));
        }
        let Some((appraisal, stakes)) = report.appraisal else { return };
        let accuracy = appraisal.accuracy;
        if accuracy.share().is_some() {
            look.figure(
                ui,
                [msg!("accuracy"), msg!("accuracy-tip")],
                &accuracy.text(),
                Type::Title,
            );
            view.gloss(ui, &look.say(msg!("accuracy")));
        }
        if let Some(caveat) = accuracy.caveat() {
            look.write(ui, Type::Note, caveat);
        }
        if view.details(ui, msg!("details"), |open| &mut open.review) {
            self.details(ui, view, appraisal);
            match report.lessons.as_ref().filter(|_| is_played).map(|lessons| lessons.balance) {
                Some(Some(balance)) => self.balance(ui, view, balance, stakes),
                Some(None) => _ = look.write(ui, Type::Note, msg!("balance-none")),
                None => {}
            }
            look.write(ui, Type::Strong, msg!("legend-title"));
            ui.scope(|ui| graph::legend(ui, look, report.win_curve.curve.len() > 1));
        }
    }

    fn lessons(&self, ui: &mut Ui, view: &mut View<Command>, lessons: &Lessons) {
        let look = view.look;
        let Lessons { takeaway, moments, .. } = lessons;
        look.card(ui, Tone::Asking, |ui| {
            look.write_in(ui, Type::Kicker, look.palette.accent, msg!("takeaway"));
            view.write_glossed(ui, Type::Body, takeaway.sentence.clone());
            let (name, route) = view.way_to_learn(takeaway.topic);
            view.request(ui, look.button(name).main_if(moments.is_empty()).wide(), route);
        });
        if moments.is_empty() {
            return;
        }
        ui.add_space(space::XS);
        let begin = look.main_button(msg!("moments-begin", count = moments.len())).wide();
        let begin = begin.tip(msg!("moments-tip")).keys(Shortcut::Next);
        view.command(ui, begin, GameCommand::AskMoments);
        ui.scope(|ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            for &place in moments {
                let verdict = self.report.review.moves[place].verdict();
                let rating = self.report.win_curve.rating(&self.report.review, place);
                let name = rating.map_or(verdict.name().label(), |rating| rating.name());
                ui.horizontal(|ui| {
                    let (_, place_for_sign) = ui.allocate_space(vec2(space::M, space::M));
                    if let Some(sign) = Sign::of(verdict, rating) {
                        sign.paint(ui.painter(), place_for_sign.center(), look.palette);
                    }
                    let row = look.row(ui, msg!("moment-row", number = place + 1), Some(name));
                    view.on_click(row, GameCommand::Show(ReviewPage::Move(place)));
                });
            }
        });
    }

    fn details(&self, ui: &mut Ui, view: &mut View<Command>, appraisal: Appraisal) {
        let look = view.look;
        if self.report.lessons.is_some() {
            ui.horizontal_wrapped(|ui| {
                let tally = |sign| signs(&self.report).filter(|&(it, _)| it == sign).count();
                let mut figure = |name, tip, count: usize| {
                    look.figure(ui, [name, tip], &count.to_string(), Type::Heading)
                };
                let count = tally(Sign::Blunder);
                figure(msg!("summary-blunders", count), msg!("legend-blunder-tip"), count);
                let count = tally(Sign::Mistake);
                figure(msg!("summary-mistakes", count), msg!("legend-mistake-tip"), count);
                let count = tally(Sign::Inaccuracy);
                figure(msg!("summary-inaccuracies", count), msg!("legend-inaccuracy-tip"), count);
            });
        }
        if let Some(remark) = appraisal.fast_start.map(FastStart::sentence) {
            look.write(ui, Type::Note, remark);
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

        ui.scope(|ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            look.write(ui, Type::Strong, msg!("balance-title"));
            for (name, tip, (figure, value, colour)) in rows {
                let margin = figure.margin_points();
                let estimate = msg!("balance-estimate", meaning = tip.clone(), margin);
                let tip = if figure.is_exact() { tip } else { estimate };
                let tipped = |label| _ = look.tip(label, tip.clone(), None);
                let name = |_: &mut View<_>, ui: &mut Ui| {
                    tipped(one_line(ui, look.text(Type::Body, name)))
                };
                let value = RichText::new(value).font(Type::Strong.font()).color(colour);
                view.sides(ui, name, |_, ui| tipped(ui.label(value)));
            }
        });
        if sums.luck.value.max(sums.mistakes.value) > 1.005 {
            look.write(ui, Type::Note, msg!("balance-over-a-hundred"));
        }
        let count = self.report.win_curve.unweighed;
        if count > 0 {
            look.write(ui, Type::Note, msg!("balance-unweighed", count));
        }
    }
}
