//! What the player is asked about a board from elsewhere: doubtful cells, cut edges, the total,
//! and which of several readings was meant.

use eframe::egui::{Button, DragValue, Label, Sense, Ui, Vec2, vec2};

use super::{AnalyseScreen, Choice, Command, editor};
use crate::app::board::{Scene, picture};
use crate::app::draft::Draft;
use crate::app::draft::screenshot::rect_of;
use crate::app::layout::Placing;
use crate::app::look::{Icon, Keys, Look, announce, is_entered};
use crate::app::view::View;
use crate::engine::board::{BoardSpec, Cell, Edge};
use crate::text::{Message, msg};

impl AnalyseScreen {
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

    /// All that can be confirmed at once comes first, and then the cell in question.
    pub(super) fn question(&self, ui: &mut Ui, view: &mut View<Command>) {
        let look = view.look;
        let Draft { board, doubts, .. } = &self.draft;
        let needed = self.needed_cuts.answer().copied().flatten();
        let needed = needed.filter(|&cuts| !self.position.cuts().includes(cuts));
        let lacks_total = board.stated_total().is_none() && self.proposed_total().is_some();
        if let Some(cuts) = needed.filter(|_| doubts.cells.is_empty()) {
            card(ui, look, |ui| {
                announce(&ui.label(look.say(msg!("ask-cuts", edges = cuts.names()))));
                let yes = ui.add(look.primary(msg!("ask-cuts-yes")));
                view.on_click(yes, Command::SetCuts(cuts.union(doubts.edges)));
            });
        } else if lacks_total || !doubts.is_empty() {
            card(ui, look, |ui| self.confirmation(ui, view));
        }
        if let Some(cell) = self.in_question() {
            card(ui, look, |ui| self.about_cell(ui, view, cell));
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
            announce(&ui.add(Label::new(look.strong(msg!("ask-cell"), 14.0)).wrap()));
        };
        view.sides(ui, 44.0, title, |view, ui| {
            if self.inspected.is_some() {
                let close = look.icon_button(ui, Icon::Cross, msg!("close"), Keys::Escape);
                view.on_click(close, Command::Inspect(None));
            }
        });
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing = vec2(2.0, 4.0);
            ui.spacing_mut().button_padding.x = 6.0;
            if let Some(tile) = editor::tile_choices(ui, look, draft.board.tile_in_view(cell)) {
                view.send(Command::Correct(cell, tile));
            }
        });
        let count = draft.doubts.cells.len();
        let note =
            if is_doubtful { msg!("ask-cell-doubts", count) } else { msg!("ask-cell-alike") };
        ui.label(look.weak(note).size(13.0));
    }

    fn confirmation(&self, ui: &mut Ui, view: &mut View<Command>) {
        let look = view.look;
        let doubts = &self.draft.doubts;
        let total = self.proposed_total();
        let title = if total.is_some() { msg!("ask-total") } else { msg!("ask-reading") };
        let label = ui.label(look.strong(title, 14.0));
        announce(&label);
        ui.horizontal(|ui| {
            let mut is_confirmed = false;
            if let Some(mut typed) = total {
                let most = self.draft.size().area() - 1;
                let field = DragValue::new(&mut typed).range(0..=most).speed(0.1);
                let field = ui.add_sized(vec2(52.0, 30.0), field).labelled_by(label.id);
                if Some(typed) != total {
                    view.send(Command::Propose(typed));
                }
                is_confirmed = is_entered(&field);
            }
            if ui.add(look.primary(msg!("ask-total-confirm"))).clicked() || is_confirmed {
                view.send(Command::Confirm);
            }
            if !doubts.edges.is_empty() && !doubts.grid {
                let part = look.button(ui, msg!("ask-total-part"));
                view.on_click(part, Command::SetCuts(self.position.cuts()));
            }
        });
        if doubts.grid {
            ui.label(look.weak(msg!("ask-also-grid")).size(13.0));
            return;
        }
        let notes = [
            total.and_then(|total| self.why_total(total)),
            (!doubts.edges.is_empty()).then(|| msg!("ask-also-edges")),
            (!doubts.cells.is_empty()).then(|| msg!("ask-also-cells")),
        ];
        for note in notes.into_iter().flatten() {
            ui.label(look.weak(note).size(13.0));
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

    pub(super) fn edges(&self, ui: &mut Ui, view: &mut View<Command>) {
        let look = view.look;
        let cuts = self.position.cuts();
        ui.horizontal(|ui| {
            let spacing = ui.spacing_mut();
            spacing.item_spacing.x = 3.0;
            spacing.button_padding.x = 6.0;
            look.tip(ui.label(look.plain(msg!("edges")).size(13.0)), msg!("edges-tip"), Keys::None);
            for edge in Edge::ALL {
                let name = look.plain(edge.name().label()).size(13.0);
                let button = ui.add(Button::new(name).selected(cuts.has(edge)));
                let button = look.tip(button, msg!("edges-tip"), Keys::None);
                view.on_click(button, Command::SetCuts(cuts.toggled(edge)));
            }
        });
    }
}

fn card(ui: &mut Ui, look: Look, content: impl FnOnce(&mut Ui)) {
    look.card().stroke((1.5, look.palette.accent)).show(ui, |ui| {
        ui.set_width(ui.available_width());
        ui.spacing_mut().item_spacing.y = 6.0;
        content(ui);
    });
}

pub(super) fn which_board(ui: &Ui, view: &mut View<Command>, readings: &[Choice]) {
    const WIDTH: f32 = 700.0;
    let look = view.look;
    let column = WIDTH / readings.len() as f32 - 20.0;
    let is_picture = readings.iter().any(|it| it.draft.screenshot.is_some());
    let why = if is_picture { msg!("readings-boards") } else { msg!("readings-why") };
    let is_closed =
        view.dialog(ui, msg!("readings-title"), (WIDTH, Placing::Centre), |view, ui| {
            ui.label(look.say(why));
            ui.columns(readings.len(), |columns| {
                for (index, (ui, reading)) in columns.iter_mut().zip(readings).enumerate() {
                    ui.vertical_centered(|ui| {
                        let size = reading.draft.board.size_in_view();
                        let side = column.min(300.0) / f32::from(size.width.max(size.height) + 2);
                        if side >= 4.0 {
                            picture(ui, &Scene::plain(&reading.draft.board), side.min(28.0), look);
                        }
                        let name = look.say(reading.name.clone().label());
                        view.on_click(ui.add(Button::new(name).wrap()), Command::Choose(index));
                    });
                }
            });
        });
    if is_closed {
        view.send(Command::Escape);
    }
}
