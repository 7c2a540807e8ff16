//! The verdict on the move at hand, and the game in figures.

use eframe::egui::{Align, Button, Color32, Layout, Ui};

use super::{ReviewCommand, ReviewScreen};
use crate::app::layout::{Transport, as_rows};
use crate::app::look::{Look, Palette, announce};
use crate::app::view::View;
use crate::game::{Mark, Move};
use crate::review::Reviewed;
use crate::review::verdict::Verdict;
use crate::text::msg;

pub fn verdict_colour(verdict: Verdict, palette: &Palette) -> Color32 {
    match verdict {
        _ if verdict.is_mistake() => palette.danger,
        Verdict::ForcedGuess { .. }
        | Verdict::FiftyFifty
        | Verdict::LuckyFlag
        | Verdict::UnsettledFlag => palette.tags[1],
        Verdict::Proven => palette.safe,
        _ => palette.weak,
    }
}

impl ReviewScreen {
    pub(super) fn panel(&self, ui: &mut Ui, view: &mut View<ReviewCommand>) {
        let (look, aids, can_play) =
            (view.look, view.shared.study_aids, !self.moment.status().is_over());
        view.aid_switches(ui, aids);
        match self.upcoming() {
            Some(next) => verdict(ui, look, next),
            None if self.judging.is_pending() => {}
            None => _ = ui.label(look.strong(msg!("review-end"), 15.0)),
        }
        self.assistant.answer(ui, view, false);
        if !self.assistant.is_answering()
            && self.due.is_none()
            && self.moment.opened() > 0
            && can_play
        {
            self.assistant.findings(ui, view, aids, true);
        }
        ui.horizontal(|ui| {
            let play =
                ui.add_enabled(can_play, Button::new(look.say(msg!("review-play-from-here"))));
            view.on_click(play, ReviewCommand::PlayFromHere);
            if self.can_practise() {
                view.on_click(look.button(ui, msg!("review-find-it")), ReviewCommand::Practise);
            }
        });
        ui.separator();
        self.overview(ui, look);
        self.hesitations(ui, view);
    }

    fn overview(&self, ui: &mut Ui, look: Look) {
        let (board, result) = (self.game().spec().title(), self.game().status().result());
        let seconds = format!("{:.3}", self.measures.time.seconds());
        ui.label(look.strong(msg!("review-overview", board, result, seconds), 14.0));
        ui.horizontal(|ui| {
            for (name, value) in self.measures.figures() {
                look.figure(ui, name, &value, 14.0);
            }
        });
        let tally = self.review.tally().into_iter().filter(|&(_, count)| count > 0);
        let lines = tally.map(|(name, value)| look.say(msg!("figure", name = name.label(), value)));
        ui.label(lines.collect::<Vec<_>>().join("\n"));
    }

    fn hesitations(&self, ui: &mut Ui, view: &mut View<ReviewCommand>) {
        let (look, hesitations) = (view.look, self.review.hesitations());
        if !hesitations.is_empty() {
            ui.label(look.strong(msg!("review-hesitations"), 14.0));
        }
        ui.with_layout(Layout::top_down_justified(Align::LEFT), |ui| {
            as_rows(ui, 24.0);
            for place in hesitations {
                let one = &self.review.moves[place];
                let seconds = format!("{:.2}", one.thought.seconds());
                let text =
                    msg!("review-hesitation", seconds, number = place + 1, topic = one.topic());
                let row = Button::selectable(place == self.place, look.say(text)).truncate();
                view.on_click(ui.add(row), Transport::GoTo(place));
            }
        });
    }
}

fn verdict(ui: &mut Ui, look: Look, next: &Reviewed) {
    let (verdict, seconds) = (next.verdict(), format!("{:.2}", next.thought.seconds()));
    let action = match next.play {
        Move::Open(_) => msg!("review-opens", seconds),
        Move::Chord(_) => msg!("review-chords", seconds),
        Move::Mark(_, Mark::Flag) => msg!("review-flags", seconds),
        Move::Mark(_, Mark::Question) => msg!("review-questions", seconds),
        Move::Mark(_, Mark::Clear) | Move::Aside(..) => msg!("review-clears", seconds),
    };
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 3.0;
        let name = look.strong(verdict.name().label(), 17.0);
        announce(&ui.label(name.color(verdict_colour(verdict, look.palette))));
        ui.label(look.weak(action));
        announce(&ui.label(look.say(verdict.sentence())));
        if let Some(lead) = verdict.lead_in() {
            ui.label(look.weak(lead));
        }
    });
}
