//! What the player is asked about a board from elsewhere: doubtful cells, cut edges, the total,
//! and which of several readings was meant.

use eframe::egui::{DragValue, Key, Sense, Ui, Vec2, vec2};

use super::{Choice, DraftBoard, editor};
use crate::app::board::{Scene, picture};
use crate::app::draft::screenshot::rect_of;
use crate::app::draft::{Brush, Draft};
use crate::app::look::{Icon, Tone, Type, announce, is_entered};
use crate::app::screens::analysis::command::{Command, EditCommand};
use crate::app::view::View;
use crate::engine::board::{BoardSpec, Cell, Cuts};
use crate::text::{Message, msg};

impl DraftBoard {
    /// The cell of the picture that the player is being asked about.
    pub(super) fn in_question(&self) -> Option<Cell> {
        let doubtful = self.draft.doubts.cells.first().copied();
        self.inspected.or(doubtful).filter(|_| self.draft.screenshot.is_some())
    }

    /// What the field for the total holds. A part of a board has no use for one.
    pub(super) fn proposed_total(&self) -> Option<usize> {
        let suggested = self.draft.doubts.total.map(|(total, _)| total);
        let likely = self.likely_total.as_ref().and_then(|task| task.answer().copied());
        let total = self.typed_total.or(self.draft.board.stated_total()).or(suggested).or(likely);
        total.filter(|_| self.draft.board.cuts().is_empty() && !self.draft.doubts.grid)
    }

    /// A doubtful grid, or a total that nothing suggests, is not confirmed in passing.
    pub(super) fn enter_confirms(&self) -> bool {
        let Draft { board, doubts, .. } = &self.draft;
        let has_total =
            board.stated_total().or(self.typed_total).is_some() || doubts.total.is_some();
        let is_asked = !doubts.is_empty() && self.being_marked.is_none() && self.brush.is_none();
        is_asked && !doubts.grid && (has_total || !board.cuts().is_empty())
    }

    /// The edges that must be cut for the numbers to fit, and are not yet.
    fn cuts_to_ask(&self) -> Option<Cuts> {
        let needed = self.needed_cuts.answer().copied().flatten();
        let is_due = |&cuts: &Cuts| {
            !self.position.cuts().includes(cuts) && self.draft.doubts.cells.is_empty()
        };
        needed.filter(is_due)
    }

    fn needs_confirming(&self) -> bool {
        let lacks_total =
            self.draft.board.stated_total().is_none() && self.proposed_total().is_some();
        lacks_total || !self.draft.doubts.is_empty()
    }

    pub fn has_question(&self) -> bool {
        self.cuts_to_ask().is_some() || self.needs_confirming()
    }

    /// All that can be confirmed at once comes first, and then the cell in question.
    pub fn question(&self, ui: &mut Ui, view: &mut View<Command>) {
        let look = view.look;
        if let Some(cuts) = self.cuts_to_ask() {
            look.card(ui, Tone::Asking, |ui| {
                announce(&look.write(ui, Type::Body, msg!("ask-cuts", edges = cuts.names())));
                let yes = EditCommand::SetCuts(cuts.union(self.draft.doubts.edges));
                view.command(ui, look.main_button(msg!("ask-cuts-yes")), yes);
            });
        } else if self.needs_confirming() {
            look.card(ui, Tone::Asking, |ui| self.confirmation(ui, view));
        }
        if let Some(cell) = self.in_question() {
            look.card(ui, Tone::Asking, |ui| self.about_cell(ui, view, cell));
        }
    }

    fn about_cell(&self, ui: &mut Ui, view: &mut View<Command>, cell: Cell) {
        let look = view.look;
        let draft = &self.draft;
        let Some((screenshot, reading)) = draft.screenshot.as_ref().zip(draft.reading()) else {
            return;
        };
        let is_doubtful = draft.doubts.cells.contains(&cell);
        let title = |_: &mut View<_>, ui: &mut Ui| {
            let (room, _) = ui.allocate_exact_size(Vec2::splat(44.0), Sense::hover());
            screenshot.paint(ui.painter(), rect_of(reading.placement().cell_region(cell)), room);
            announce(&look.write(ui, Type::Strong, msg!("ask-cell")));
        };
        view.sides(ui, title, |view, ui| {
            if self.inspected.is_some() {
                let close = look.icon_button(Icon::Cross, msg!("close")).keys(Key::Escape);
                view.command(ui, close, EditCommand::Inspect(None));
            }
        });
        let shown = Brush::Tile(draft.board.tile_in_view(cell));
        if let Some(Brush::Tile(tile)) = editor::palette(ui, look, Some(shown), false) {
            view.send(EditCommand::Correct(cell, tile));
        }
        let count = draft.doubts.cells.len();
        let note =
            if is_doubtful { msg!("ask-cell-doubts", count) } else { msg!("ask-cell-alike") };
        look.write(ui, Type::Note, note);
    }

    fn confirmation(&self, ui: &mut Ui, view: &mut View<Command>) {
        let look = view.look;
        let doubts = &self.draft.doubts;
        let total = self.proposed_total();
        let title = if total.is_some() { msg!("ask-total") } else { msg!("ask-reading") };
        let label = look.write(ui, Type::Strong, title);
        announce(&label);
        ui.horizontal_wrapped(|ui| {
            let mut is_confirmed = false;
            if let Some(mut typed) = total {
                let most = self.draft.size().area() - 1;
                let field = DragValue::new(&mut typed).range(0..=most).speed(0.1);
                let field = ui.add_sized(vec2(56.0, look.target()), field).labelled_by(label.id);
                if Some(typed) != total {
                    view.send(EditCommand::Propose(typed));
                }
                is_confirmed = is_entered(&field);
            }
            if ui.add(look.main_button(msg!("ask-total-confirm"))).clicked() || is_confirmed {
                view.send(EditCommand::Confirm);
            }
            let offers =
                doubts.total.iter().flat_map(|&(likely, _)| [Some(likely), doubts.other_total]);
            if let Some(other) = offers
                .flatten()
                .find(|&it| doubts.other_total.is_some() && total.is_some_and(|total| total != it))
            {
                view.command(
                    ui,
                    look.link(msg!("ask-total-other", total = other)),
                    EditCommand::Propose(other),
                );
            }
            if !doubts.edges.is_empty() && !doubts.grid {
                let part = look.button(msg!("ask-total-part"));
                view.command(ui, part, EditCommand::SetCuts(self.position.cuts()));
            }
        });
        if doubts.grid {
            look.write(ui, Type::Note, msg!("ask-also-grid"));
            return;
        }
        let notes = [
            total.and_then(|total| self.why_total(total)),
            (!doubts.edges.is_empty()).then(|| msg!("ask-also-edges")),
            (!doubts.cells.is_empty()).then(|| msg!("ask-also-cells")),
        ];
        for note in notes.into_iter().flatten() {
            look.write(ui, Type::Note, note);
        }
    }

    /// `None` once the total is the player's own.
    fn why_total(&self, proposed: usize) -> Option<Message> {
        let is_usual = BoardSpec::usual_totals(self.draft.size()).first() == Some(&proposed);
        match self.draft.doubts.total {
            _ if self.draft.board.stated_total().is_some() => None,
            Some((total, source)) => (total == proposed).then(|| source.message()),
            None if is_usual => Some(msg!("ask-total-unknown-usual")),
            None => Some(msg!("ask-total-unknown")),
        }
    }
}

pub(super) fn which_board(ui: &Ui, view: &mut View<Command>, readings: &[Choice]) {
    let look = view.look;

    let is_picture = readings.iter().any(|it| it.draft.screenshot.is_some());
    let why = if is_picture { msg!("readings-boards") } else { msg!("readings-why") };
    let is_closed = view.dialog(ui, msg!("readings-title"), 700.0, |view, ui| {
        look.write(ui, Type::Body, why);
        ui.columns(readings.len(), |columns| {
            for (index, (ui, reading)) in columns.iter_mut().zip(readings).enumerate() {
                ui.vertical_centered(|ui| {
                    let size = reading.draft.board.size_in_view();
                    let side = ui.available_width().min(300.0)
                        / f32::from(size.width.max(size.height) + 2);
                    if side >= 4.0 {
                        picture(ui, &Scene::plain(&reading.draft.board), side.min(28.0), look);
                    }
                    look.write(ui, Type::Note, reading.name.clone().label());
                    let button = ui.add(look.button(msg!("readings-choose")));
                    let about = || look.say(reading.name.clone().label());
                    ui.ctx()
                        .accesskit_node_builder(button.id, |node| node.set_description(about()));
                    view.on_click(button, EditCommand::Choose(index));
                });
            }
        });
    });
    if is_closed {
        view.send(EditCommand::Escape);
    }
}
