//! The strip under the board: notices, the result card, and each screen's own controls.

use std::time::Duration;

use eframe::egui::{Align, Frame, Layout, RichText, ScrollArea, Ui, vec2};

use super::View;
use crate::app::command::{Command, GameCommand, ReviewCommand};
use crate::app::icons::Icon;
use crate::app::state::{Ending, Notice, Screen};
use crate::app::widgets::{announce, one_line, strong, tip, weak};
use crate::deal::Mode;
use crate::game::Status;
use crate::review::verdict::Verdict;
use crate::session::Standing;
use crate::tutor::words::{capitalised, list};

pub const HEIGHT: f32 = 104.0;
const WIDEST: f32 = 680.0;

impl View<'_> {
    pub(super) fn strip(&mut self, ui: &mut Ui) {
        let state = self.state;
        let table = &state.table;
        match (state.notices.front(), &state.screen) {
            (Some(notice), _) => self.strip_card(ui, WIDEST, |view, ui| view.notice(ui, notice)),
            (_, Screen::Review(replay)) => {
                self.strip_card(ui, f32::INFINITY, |view, ui| view.timeline(ui, replay))
            }
            (_, Screen::Study(study)) => {
                self.strip_card(ui, WIDEST, |view, ui| view.editor(ui, study))
            }
            (_, Screen::Learn(learn)) => {
                self.strip_card(ui, WIDEST, |view, ui| view.exercise_status(ui, learn))
            }
            _ => match (&table.dealing, &table.ending) {
                (Some(dealing), _) => self.strip_card(ui, WIDEST, |view, ui| {
                    view.waiting(
                        ui,
                        "Dealing a board that needs no guess…",
                        dealing.task.progress(),
                        GameCommand::CancelDeal.into(),
                    );
                }),
                (_, Some(ending)) => {
                    self.strip_card(ui, WIDEST, |view, ui| view.result(ui, ending))
                }
                (None, None) => self.aside(ui),
            },
        }
    }

    fn strip_card(&mut self, ui: &mut Ui, widest: f32, content: impl FnOnce(&mut Self, &mut Ui)) {
        let card: Frame =
            self.palette.card().fill(self.palette.panel).inner_margin(vec2(12.0, 8.0));
        let size = vec2(ui.available_width().min(widest), ui.available_height());
        ui.horizontal_top(|ui| {
            ui.add_space((ui.available_width() - size.x) / 2.0);
            card.show(ui, |ui| {
                let inner = size - card.total_margin().sum();
                ui.allocate_ui_with_layout(inner, Layout::top_down(Align::LEFT), |ui| {
                    ui.set_min_size(inner);
                    ui.spacing_mut().item_spacing.y = 4.0;
                    content(self, ui);
                });
            });
        });
    }

    /// `left` gets the width that `right` leaves.
    pub(super) fn sides(
        &mut self,
        ui: &mut Ui,
        height: f32,
        left: impl FnOnce(&mut Self, &mut Ui),
        right: impl FnOnce(&mut Self, &mut Ui),
    ) {
        ui.allocate_ui_with_layout(
            vec2(ui.available_width(), height),
            Layout::right_to_left(Align::Center),
            |ui| {
                ui.set_min_height(height);
                right(self, ui);
                ui.with_layout(Layout::left_to_right(Align::Center), |ui| left(self, ui));
            },
        );
    }

    fn notice(&mut self, ui: &mut Ui, notice: &Notice) {
        let colour = if notice.until.is_some() { self.palette.text } else { self.palette.danger };
        let text = eframe::egui::Label::new(RichText::new(&notice.text).color(colour)).wrap();
        self.sides(
            ui,
            ui.available_height(),
            |_, ui| {
                _ = ScrollArea::vertical()
                    .min_scrolled_height(0.0)
                    .show(ui, |ui| announce(&ui.add(text)))
            },
            |view, ui| view.on_click(ui.button("Dismiss"), Command::DismissNotice),
        );
    }

    pub(super) fn waiting(&mut self, ui: &mut Ui, what: &str, progress: f32, cancel: Command) {
        ui.ctx().request_repaint_after(Duration::from_millis(100));
        self.sides(
            ui,
            44.0,
            |_, ui| announce(&ui.label(what)),
            |view, ui| view.button(ui, "Cancel", ("Stop", "Esc"), cancel),
        );
        self.palette.meter(ui, ui.available_width(), progress, "Progress");
    }

    fn result(&mut self, ui: &mut Ui, ending: &Ending) {
        let (record, palette) = (ending.record, self.palette);
        let verdict = ending
            .judgement
            .as_ref()
            .and_then(|task| task.answer())
            .map(|judgement| judgement.verdict);
        let headline = match verdict {
            _ if record.won => {
                strong(format!("Cleared in {:.3} s", record.measures.time.seconds()), 17.0)
                    .color(palette.safe)
            }
            Some(Verdict::ProvableMine) => {
                strong("Lost on a provable mine", 17.0).color(palette.danger)
            }
            Some(Verdict::NeedlessGuess { .. }) => {
                strong("Lost on a needless guess", 17.0).color(palette.danger)
            }
            Some(Verdict::ForcedGuess { .. }) => {
                strong("Bad luck on a forced guess", 17.0).color(palette.danger)
            }
            _ => strong("Lost", 17.0).color(palette.danger),
        };
        let remark = match record.standing {
            _ if !ending.records_set.is_empty() => {
                let names: Vec<String> =
                    ending.records_set.iter().map(|best| best.name().to_string()).collect();
                strong(format!("New best {}!", list(&names)), 14.0).color(palette.accent)
            }
            Standing::Fair => weak(""),
            standing => weak(capitalised(
                &standing.caveat().map(|caveat| caveat.to_string()).unwrap_or_default(),
            )),
        };
        self.sides(
            ui,
            32.0,
            |_, ui| {
                announce(&ui.label(headline));
                announce(&one_line(ui, remark));
            },
            |view, ui| {
                view.on_click(
                    tip(ui.add(palette.primary("Play again")), "New game", "F2"),
                    GameCommand::New,
                )
            },
        );
        let is_roomy = ui.available_width() > 600.0;
        self.sides(
            ui,
            38.0,
            |_, ui| {
                ui.spacing_mut().item_spacing.x = if is_roomy { 14.0 } else { 2.0 };
                record
                    .measures
                    .figures()
                    .map(|(name, value)| (name.to_string(), value))
                    .iter()
                    .for_each(|(name, value)| palette.figure(ui, name, value, 14.0));
            },
            |view, ui| {
                ui.spacing_mut().item_spacing.x = 5.0;
                view.button(
                    ui,
                    "Review",
                    ("Go through the game move by move", "V"),
                    ReviewCommand::ThisGame,
                );
                view.button(
                    ui,
                    if is_roomy { "Retry this board" } else { "Retry" },
                    ("Play the same mines again", ""),
                    GameCommand::Retry,
                );
                if !record.won {
                    view.button(
                        ui,
                        if is_roomy { "Take it back" } else { "Undo" },
                        ("Take the move back and play on", "Ctrl+Z"),
                        GameCommand::Undo,
                    );
                }
            },
        );
    }

    fn first_tip(&mut self, ui: &mut Ui) {
        const WIDTH: f32 = 440.0;
        ui.allocate_ui(vec2(WIDTH, 30.0), |ui| {
            let dismiss = |view: &mut Self, ui: &mut Ui| {
                let button = view.palette.icon_button(ui, Icon::Cross, "Dismiss", "", None);
                view.with_settings(|settings| settings.tip_dismissed |= button.clicked());
            };
            let tip = "Stuck? The assistant on the right has hints. F1 has the rules.";
            self.sides(ui, 30.0, |_, ui| _ = ui.label(tip), dismiss);
        });
    }

    /// One quiet line, when there is nothing more to say.
    fn aside(&mut self, ui: &mut Ui) {
        let state = self.state;
        let session = &state.table.session;
        let grade = match (session.origin().mode, session.origin().grade) {
            (_, Some(grade)) => Some(Mode::NoGuess(Some(grade)).title().to_string()),
            (Mode::NoGuess(_), None) => Some(session.origin().mode.title().to_string()),
            (Mode::Plain(_), None) => None,
        };
        let standing = session.standing().caveat().map(|caveat| caveat.to_string());
        let facts: Vec<String> = [Some(session.game().spec().title().to_string()), grade, standing]
            .into_iter()
            .flatten()
            .collect();
        ui.vertical_centered(|ui| {
            ui.label(weak(facts.join("  ·  ")).size(13.0));
            if !state.table.shelved.is_empty() && session.game().status() == Status::Ready {
                self.on_click(ui.button("Go back to the earlier game"), GameCommand::Unshelve);
            } else if !state.settings.tip_dismissed {
                self.first_tip(ui);
            }
        });
    }
}
