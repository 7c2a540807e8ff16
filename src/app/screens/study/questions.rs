//! What the player is asked about a board from elsewhere: doubtful cells, cut edges, the total,
//! and which of several readings was meant.

use eframe::egui::{Button, DragValue, Id, Label, Sense, Ui, Vec2, vec2};

use super::draft::TotalStanding;
use super::photo::rect_of;
use super::{StudyCommand, StudyScreen, editor};
use crate::app::board::{Scene, picture};
use crate::app::layout::Placing;
use crate::app::look::{Icon, Keys, Look, announce, is_entered};
use crate::app::view::View;
use crate::board::{BoardEdge, BoardSpec, Cell};
use crate::formats::Interpretation;
use crate::picture::TotalSource;
use crate::text::{Message, msg};

impl StudyScreen {
    /// The most pressing question, if there is one.
    pub(super) fn question(&self, ui: &mut Ui, view: &mut View<StudyCommand>) {
        let (look, board) = (view.look, &self.draft.board);
        let needed = self.needed_cuts.answer().copied().flatten().filter(|&it| it != board.cuts);
        match (self.in_question(), needed, board.total, self.draft.total_standing) {
            (Some(cell), ..) => card(ui, look, |ui| self.about_cell(ui, view, cell)),
            (_, Some(cuts), ..) => card(ui, look, |ui| {
                announce(&ui.label(look.say(msg!("ask-cuts", edges = cuts.names()))));
                view.on_click(
                    ui.add(look.primary(msg!("ask-cuts-yes"))),
                    StudyCommand::SetCuts(cuts),
                );
            }),
            _ if !board.cuts.is_empty() => {}
            (_, _, Some(_), TotalStanding::Settled) => {}
            (_, _, None, _) if self.likely_total.as_ref().is_some_and(|it| it.is_pending()) => {}
            (_, _, total, standing) => {
                card(ui, look, |ui| self.about_total(ui, view, total, standing))
            }
        }
    }

    fn about_cell(&self, ui: &mut Ui, view: &mut View<StudyCommand>, cell: Cell) {
        let (look, draft) = (view.look, &self.draft);
        let Some((photo, reading)) = draft.photo.as_ref().zip(draft.reading()) else { return };
        let is_doubtful = draft.doubtful.contains(&cell);
        let title = |_: &mut View<_>, ui: &mut Ui| {
            let (room, _) = ui.allocate_exact_size(Vec2::splat(44.0), Sense::hover());
            photo.paint(ui.painter(), rect_of(reading.placement().cell_region(cell)), room);
            announce(&ui.add(Label::new(look.strong(msg!("ask-cell"), 14.0)).wrap()));
        };
        view.sides(ui, 44.0, title, |view, ui| {
            if self.inspected.is_some() {
                let close = look.icon_button(ui, Icon::Cross, msg!("close"), Keys::Escape);
                view.on_click(close, StudyCommand::Inspect(None));
            }
        });
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing = vec2(2.0, 4.0);
            ui.spacing_mut().button_padding.x = 6.0;
            if let Some(tile) = editor::tile_choices(ui, look, draft.board.tiles[cell]) {
                view.send(StudyCommand::Correct(cell, tile));
            }
        });
        let count = draft.doubtful.len();
        let note =
            if is_doubtful { msg!("ask-cell-doubts", count) } else { msg!("ask-cell-alike") };
        ui.label(look.weak(note).size(13.0));
    }

    fn about_total(
        &self,
        ui: &mut Ui,
        view: &mut View<StudyCommand>,
        total: Option<usize>,
        standing: TotalStanding,
    ) {
        let (look, size) = (view.look, self.draft.size());
        let usual = BoardSpec::usual_totals(size).first().copied();
        let likely = self.likely_total.as_ref().and_then(|task| task.answer().copied());
        let Some(proposed) = total.or(likely) else { return };
        let reason: Message = match (total, standing) {
            (None, _) if usual == likely => msg!("ask-total-unknown-usual"),
            (None, _) => msg!("ask-total-unknown"),
            (_, TotalStanding::Suggested(TotalSource::Counter)) => msg!("ask-total-counter"),
            (_, TotalStanding::Suggested(TotalSource::Usual)) => msg!("ask-total-usual"),
            _ => msg!("ask-total-as-before"),
        };
        // What is being typed, until it is confirmed.
        let id = Id::unique(("total", size.area(), proposed));
        let mut typed: usize = ui.data(|data| data.get_temp(id)).unwrap_or(proposed);
        let label = ui.label(look.strong(msg!("ask-total"), 14.0));
        announce(&label);
        ui.horizontal(|ui| {
            let field = DragValue::new(&mut typed).range(0..=size.area() - 1).speed(0.1);
            let field = ui.add_sized(vec2(64.0, 30.0), field).labelled_by(label.id);
            let confirm = ui.add(look.primary(msg!("ask-total-confirm")));
            if confirm.clicked() || is_entered(&field) {
                view.send(StudyCommand::SetTotal(Some(typed)));
            }
            if total.is_some() {
                view.on_click(
                    look.button(ui, msg!("ask-total-unsure")),
                    StudyCommand::SetTotal(None),
                );
            }
        });
        ui.data_mut(|data| data.insert_temp(id, typed));
        ui.label(look.weak(reason).size(13.0));
    }

    pub(super) fn edges(&self, ui: &mut Ui, view: &mut View<StudyCommand>) {
        let (look, cuts) = (view.look, self.draft.board.cuts);
        ui.horizontal(|ui| {
            let spacing = ui.spacing_mut();
            (spacing.item_spacing.x, spacing.button_padding.x) = (3.0, 6.0);
            look.tip(ui.label(look.plain(msg!("edges")).size(13.0)), msg!("edges-tip"), Keys::None);
            for edge in BoardEdge::ALL {
                let name = look.plain(edge.name().label()).size(13.0);
                let button = ui.add(Button::new(name).selected(cuts.has(edge)));
                let button = look.tip(button, msg!("edges-tip"), Keys::None);
                view.on_click(button, StudyCommand::SetCuts(cuts.toggled(edge)));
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

pub fn which_reading(ui: &Ui, view: &mut View<StudyCommand>, readings: &[Interpretation]) {
    const WIDTH: f32 = 700.0;
    let (look, column) = (view.look, WIDTH / readings.len() as f32 - 20.0);
    let is_closed =
        view.dialog(ui, msg!("readings-title"), (WIDTH, Placing::Centre), |view, ui| {
            ui.label(look.say(msg!("readings-why")));
            ui.columns(readings.len(), |columns| {
                for (index, (ui, reading)) in columns.iter_mut().zip(readings).enumerate() {
                    ui.vertical_centered(|ui| {
                        let size = reading.board.tiles.size();
                        let side = column.min(300.0) / f32::from(size.width.max(size.height) + 2);
                        if let Some(position) =
                            reading.board.position().ok().filter(|_| side >= 4.0)
                        {
                            picture(ui, &Scene::plain(&position), side.min(28.0), look);
                        }
                        let name = look.say(reading.difference.clone().label());
                        view.on_click(
                            ui.add(Button::new(name).wrap()),
                            StudyCommand::Choose(index),
                        );
                    });
                }
            });
        });
    if is_closed {
        view.send(StudyCommand::Escape);
    }
}
