//! Round the board: the source's tabs and words, the assistant, and the variations.

use eframe::egui::{Align2, Rect, Ui};

use super::command::{Command, VariationCommand};
use super::{AnalysisScreen, Source};
use crate::app::board::BoardView;
use crate::app::layout::Stage;
use crate::app::look::tokens::space;
use crate::app::screen::Screen;
use crate::app::view::View;
use crate::coach::assist::clicks::Aim;

impl AnalysisScreen {
    /// Whether the player has yet to settle something about the position.
    pub(super) fn has_question(&self) -> bool {
        matches!(&self.source, Source::Position(board) if self.away().is_none() && board.has_question())
    }

    /// They keep their place when they cannot act, as a game is stepped through.
    fn assistant_controls(&self, ui: &mut Ui, view: &mut View<Command>) {
        if self.is_exploring() {
            let aids = view.shared.analysis_aids;
            view.aid_switches(ui, aids, true);
            let may_lead = !self.has_question() && self.pending.is_none();
            let hint = self.assistant.hint_button(view.look, self.aids(view.shared), may_lead);
            ui.add_enabled_ui(self.can_assist(), |ui| {
                self.assistant.questions(ui, view, hint, true)
            });
        }
    }

    fn assistance(&self, ui: &mut Ui, view: &mut View<Command>) {
        let aids = self.aids(view.shared);
        match (&self.pending, &self.auto, &self.source) {
            (Some(pending), ..) => pending.card(ui, view),
            (_, Some(auto), _) => return auto.card(ui, view, VariationCommand::Cancel.into()),
            (_, _, Source::Game(game)) if self.away().is_none() => {
                self.assistant.answer(ui, view, false);
                if self.can_assist() && !self.assistant.is_answering() && !game.is_playing_back() {
                    self.assistant.findings(ui, view, aids, true, true);
                }
                return game.offers(ui, view);
            }
            _ if self.can_assist() => {
                self.assistant.findings(ui, view, aids, self.is_exploring(), true)
            }
            _ => {}
        }
        self.assistant.answer(ui, view, true);
    }
}

impl Stage<Command> for AnalysisScreen {
    fn header(&self, ui: &mut Ui, view: &mut View<Command>, _: &BoardView) {
        let place = match &self.source {
            Source::Game(game) => {
                game.timer(ui, view);
                view.readout_place(ui, Align2::RIGHT_CENTER, space::S)
            }
            Source::Position(_) => view.readout_place(ui, Align2::CENTER_CENTER, 0.0),
        };
        if let Some(scene) = self.scene(view.shared) {
            view.mine_counter(ui, place, &scene);
        }
    }

    fn footer_height(&self, _: &Ui, view: &View<Command>) -> f32 {
        match &self.source {
            Source::Game(game) => game.footer_height(view),
            Source::Position(board) => board.footer_height(view, self.is_at_home()),
        }
    }

    fn footer(&self, ui: &mut Ui, view: &mut View<Command>) {
        if let Source::Game(game) = &self.source {
            game.graph_in_footer(ui, view);
        }
        match &self.source {
            Source::Game(game) if self.is_at_home() => game.footer(ui, view),
            Source::Position(board) if board.is_editing() => board.brushes(ui, view),
            _ if self.is_exploring() => {
                if let Source::Position(_) = self.source {
                    ui.add_space(space::XS);
                }
                self.variation_controls(ui, view);
            }
            _ => {}
        }
    }

    fn beside(&self, ui: &mut Ui, view: &mut View<Command>, room: Rect) -> Rect {
        match &self.source {
            Source::Game(_) => room,
            Source::Position(board) => {
                board.picture_pane(ui, view, self.marks(view.shared), room).unwrap_or(room)
            }
        }
    }

    fn controls(&self, ui: &mut Ui, view: &mut View<Command>) {
        match &self.source {
            Source::Game(game) => game.tabs(ui, view),
            Source::Position(board) => board.tabs(ui, view),
        }
        if !view.look.is_narrow {
            self.assistant_controls(ui, view);
            ui.add_space(space::XS);
        }
    }

    fn story(&self, ui: &mut Ui, view: &mut View<Command>) {
        match &self.source {
            _ if !self.is_at_home() => self.variation_heading(ui, view),
            Source::Game(game) if game.is_overview() => return game.story(ui, view),
            Source::Game(game) => game.story(ui, view),
            Source::Position(board) => {
                board.question(ui, view);
                if view.look.is_narrow && !self.has_question() {
                    self.assistant_controls(ui, view);
                }
                if board.is_painting_mines() {
                    board.building(ui, view);
                } else if !(board.is_bare() && board.is_editing()) {
                    self.assistance(ui, view);
                }
                board.following(ui, view);
                if board.is_editing() && !view.look.is_narrow {
                    board.editor(ui, view);
                }
                return;
            }
        }
        self.assistance(ui, view);
    }

    fn extras(&self, ui: &mut Ui, view: &mut View<Command>) {
        let is_at_home = self.is_at_home();
        let position = if let Source::Position(board) = &self.source { Some(board) } else { None };
        if view.look.is_narrow && (!is_at_home || position.is_none()) {
            self.assistant_controls(ui, view);
        }
        if let Some(board) = position.filter(|it| it.is_editing() && view.look.is_narrow) {
            board.editor(ui, view);
        }
        let is_following =
            position.is_some_and(|it| it.follower.is_some()) && self.variations.all.is_empty();
        if self.is_exploring() && !self.has_question() && !is_following {
            self.tree(ui, view);
            // It gives way to the tree, unless it says why the hints look different.
            let has_room = position.is_some() && self.variations.all.is_empty();
            if has_room || view.shared.settings().aim != Aim::Winning {
                view.aim_choice(ui);
            }
        }
        if let Some(board) =
            position.filter(|_| is_following || is_at_home && !self.assistant.is_answering())
        {
            board.picture_tools(ui, view);
        }
    }
}
