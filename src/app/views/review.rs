//! A recorded game: the verdicts in the panel, and the timeline under the board.

use eframe::egui::accesskit::Role;
use eframe::egui::{
    Align, Button, Color32, Key, Layout, Rect, Sense, StrokeKind, Ui, WidgetInfo, pos2, vec2,
};

use super::View;
use crate::app::command::{Command, ReviewCommand, Transport};
use crate::app::icons::Icon;
use crate::app::state::Replay;
use crate::app::widgets::{announce, one_line, strong, weak};
use crate::game::{Mark, Measures, Move};
use crate::review::verdict::Verdict;
use crate::review::{Review, Reviewed};
use crate::tutor::words::capitalised;

impl View<'_> {
    fn verdict_colour(&self, verdict: Verdict) -> Color32 {
        match verdict {
            _ if verdict.is_mistake() => self.palette.danger,
            Verdict::ForcedGuess { .. } | Verdict::LuckyFlag => self.palette.tags[1],
            Verdict::Proven => self.palette.safe,
            _ => self.palette.weak,
        }
    }

    pub(super) fn review_panel(&mut self, ui: &mut Ui, replay: &Replay) {
        let Some(review) = replay.task.answer() else { return };
        self.aid_switches(ui);
        match replay.upcoming() {
            Some(next) => self.verdict(ui, next),
            None => _ = ui.label(strong("The end of the game", 15.0)),
        }
        self.inquiry(ui, false);
        if self.state.assistant.inquiry.is_none()
            && replay.due.is_none()
            && replay.moment.opened() > 0
        {
            self.findings(ui);
        }
        ui.horizontal(|ui| {
            let can_play = !replay.moment.status().is_over();
            self.on_click(
                ui.add_enabled(can_play, Button::new("Play from here")),
                ReviewCommand::PlayFromHere,
            );
            if replay.can_practise() {
                self.on_click(ui.button("Find it yourself"), ReviewCommand::Practise);
            }
        });
        ui.separator();
        self.overview(ui, replay, review);
    }

    fn verdict(&mut self, ui: &mut Ui, next: &Reviewed) {
        let action = match next.play {
            Move::Open(_) => "Opens the framed cell",
            Move::Chord(_) => "Chords on the framed number",
            Move::Mark(_, Mark::Flag) => "Flags the framed cell",
            Move::Mark(_, Mark::Question) => "Questions the framed cell",
            Move::Mark(_, Mark::Clear) | Move::Aside(..) => "Clears the framed cell",
        };
        let verdict = next.verdict();
        ui.scope(|ui| {
            ui.spacing_mut().item_spacing.y = 3.0;
            announce(&ui.label(
                strong(capitalised(verdict.id()), 17.0).color(self.verdict_colour(verdict)),
            ));
            ui.label(weak(format!("{action}, after {:.2} s.", next.thought.seconds())));
            announce(&ui.label(verdict.sentence().to_string()));
            verdict.lead_in().into_iter().for_each(|lead| _ = ui.label(weak(lead.to_string())));
        });
    }

    fn overview(&mut self, ui: &mut Ui, replay: &Replay, review: &Review) {
        let result = replay.game.status().result();
        let measures: Measures = replay.measures;
        ui.label(strong(
            format!("{}, {result}, {:.3} s", replay.game.spec().title(), measures.time.seconds()),
            14.0,
        ));
        ui.horizontal(|ui| {
            measures
                .figures()
                .map(|(name, value)| (name.to_string(), value))
                .iter()
                .for_each(|(name, value)| self.palette.figure(ui, name, value, 14.0))
        });
        let tally = review
            .tally()
            .into_iter()
            .filter(|&(_, count)| count > 0)
            .map(|(name, count)| format!("{}: {count}", name.label().to_string()));
        ui.label(tally.collect::<Vec<_>>().join("\n"));
        let hesitations = review.hesitations();
        if !hesitations.is_empty() {
            ui.label(strong("Longest hesitations", 14.0));
        }
        ui.with_layout(Layout::top_down_justified(Align::LEFT), |ui| {
            let spacing = ui.spacing_mut();
            (spacing.item_spacing.y, spacing.interact_size.y, spacing.button_padding) =
                (0.0, 24.0, vec2(6.0, 1.0));
            for place in hesitations {
                let one = &review.moves[place];
                let text = format!(
                    "{:.2} s at move {}: {}",
                    one.thought.seconds(),
                    place + 1,
                    one.topic()
                );
                self.on_click(
                    ui.add(Button::selectable(place == replay.place, text).truncate()),
                    Transport::GoTo(place),
                );
            }
        });
    }

    pub(super) fn timeline(&mut self, ui: &mut Ui, replay: &Replay) {
        if replay.task.answer().is_none() {
            return self.waiting(
                ui,
                "Judging each move…",
                replay.task.progress(),
                Command::BackToGame,
            );
        }
        self.time_plot(ui, replay);
        let (palette, count) = (self.palette, replay.moves().len());
        let controls = |view: &mut Self, ui: &mut Ui| {
            ui.spacing_mut().item_spacing.x = 5.0;
            view.transport(
                ui,
                [replay.place > 0, true, replay.place < count],
                replay.due.is_some(),
                "Step",
            );
            one_line(ui, weak(format!("Move {} of {count}", count.min(replay.place + 1))));
        };
        self.sides(ui, 30.0, controls, |view, ui| {
            ui.spacing_mut().item_spacing.x = 5.0;
            let jumps = [
                (
                    Icon::Right,
                    "Next mistake",
                    "N",
                    replay.next_mistake(),
                    ReviewCommand::NextMistake,
                ),
                (
                    Icon::Left,
                    "Previous mistake",
                    "Shift+N",
                    replay.previous_mistake(),
                    ReviewCommand::PreviousMistake,
                ),
            ];
            for (icon, name, key, place, command) in jumps {
                let button = ui.add_enabled_ui(place.is_some(), |ui| {
                    palette.icon_button(ui, icon, name, key, None)
                });
                view.on_click(button.inner, command);
            }
            ui.label("Mistakes");
        });
    }

    /// A bar for the time that each move took. It is also the slider that scrubs through the game.
    fn time_plot(&mut self, ui: &mut Ui, replay: &Replay) {
        let (moves, palette) = (replay.moves(), self.palette);
        let (rect, response) =
            ui.allocate_exact_size(vec2(ui.available_width(), 42.0), Sense::click_and_drag());
        response.widget_info(|| WidgetInfo {
            value: Some(replay.place as f64),
            ..WidgetInfo::labeled(Role::Slider, true, "Move")
        });
        let step = rect.width() / (moves.len() + 1) as f32;
        let longest = moves.iter().map(|one| one.thought.0).max().unwrap_or(0).max(1) as f32;
        let painter = ui.painter();
        painter.rect_filled(rect, 3, palette.backdrop);
        // Mistakes go last, so that neighbours cannot hide them.
        for is_notable in [false, true] {
            for (place, one) in
                moves.iter().enumerate().filter(|(_, one)| one.verdict().is_notable() == is_notable)
            {
                let left = rect.left() + place as f32 * step;
                let height = (rect.height() - 7.0) * (one.thought.0 as f32 / longest).sqrt();
                let bar = Rect::from_min_max(
                    pos2(left, rect.bottom() - height.max(2.0)),
                    pos2(left + (0.8 * step).max(1.0), rect.bottom()),
                );
                let colour = if is_notable {
                    self.verdict_colour(one.verdict())
                } else {
                    palette.covered_edge.lerp_to_gamma(palette.weak, 0.5)
                };
                painter.rect_filled(bar, 0, colour);
                if one.verdict().is_mistake() {
                    painter.add(Icon::Diamond.shape(
                        Rect::from_center_size(
                            pos2(bar.center().x, rect.top() + 4.0),
                            vec2(8.0, 8.0),
                        ),
                        colour,
                    ));
                }
            }
        }
        painter.vline(
            rect.left() + (replay.place as f32 + 0.4) * step,
            rect.y_range(),
            (2.0, palette.accent),
        );
        let mut place = response
            .interact_pointer_pos()
            .map(|pointer| ((pointer.x - rect.left()) / step) as usize);
        if response.has_focus() {
            painter.rect_stroke(rect, 3, (2.0, palette.text), StrokeKind::Outside);
            let presses = |key| ui.input(|input| input.num_presses(key));
            let (back, on) = (presses(Key::ArrowLeft), presses(Key::ArrowRight));
            if back + on > 0 {
                place = Some((replay.place + on).saturating_sub(back));
                ui.memory_mut(|memory| memory.move_focus(eframe::egui::FocusDirection::None));
            }
        }
        response.on_hover_text("The time that each move took. Drag to move through the game.");
        place
            .filter(|&place| place.min(moves.len()) != replay.place)
            .into_iter()
            .for_each(|place| self.send(Transport::GoTo(place)));
    }
}
