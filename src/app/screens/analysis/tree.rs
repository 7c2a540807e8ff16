//! The variations: their tree, the controls of the one on show, and what a cell could hold.

use eframe::egui::{Key, ScrollArea, Ui, Vec2, vec2};

use super::command::{Command, VariationCommand};
use super::moves::Pending;
use super::tile::tile_button;
use super::{AnalysisScreen, Source};
use crate::app::draft::Brush;
use crate::app::keys::Shortcut;
use crate::app::look::tokens::space;
use crate::app::look::{Type, announce, one_line};
use crate::app::view::View;
use crate::coach::variations::{Content, Possibility, Variation, Worth};
use crate::engine::board::Tile;
use crate::engine::game::Status;
use crate::text::{Message, msg, short_percent};

/// Deeper branches are indented no further.
const DEEPEST: usize = 3;

fn worth_of(line: &Variation) -> Message {
    line.worth.as_ref().map_or(msg!("variation-weighing"), Worth::sentence)
}

impl AnalysisScreen {
    pub(super) fn tree(&self, ui: &mut Ui, view: &mut View<Command>) {
        let look = view.look;
        if self.variations.all.is_empty() {
            look.write(ui, Type::Note, msg!("variation-how"));
            return;
        }
        let current = self.variations.cursor().map(|cursor| cursor.index);
        view.sides(
            ui,
            |_, ui| _ = one_line(ui, look.text(Type::Kicker, msg!("variations"))),
            |view, ui| {
                if current.is_some() {
                    let delete =
                        look.link(msg!("variation-delete")).tip(msg!("variation-delete-tip"));
                    view.command(ui, delete.keys(Key::Delete), VariationCommand::Delete);
                }
            },
        );
        let height = 0.24 * ui.ctx().content_rect().height();
        let area = ScrollArea::vertical().id_salt("variations").min_scrolled_height(height);
        area.max_height(height).auto_shrink([false, true]).show(ui, |ui| {
            ui.spacing_mut().item_spacing = Vec2::ZERO;
            let id = ui.scope_id().with("shown");
            let has_changed = ui
                .data_mut(|data| std::mem::replace(data.get_temp_mut_or_default(id), current))
                != current;
            for (index, line) in self.variations.all.iter().enumerate() {
                ui.horizontal(|ui| {
                    ui.add_space(space::L * line.depth.min(DEEPEST) as f32);
                    let row = look.option(ui, current == Some(index), line.name(), worth_of(line));
                    if has_changed && current == Some(index) && !look.is_narrow {
                        row.scroll_to_me(None);
                    }
                    view.on_click(row, VariationCommand::Enter(index));
                });
            }
        });
    }

    /// Under the board, in place of a game's own.
    pub(super) fn variation_controls(&self, ui: &mut Ui, view: &mut View<Command>) {
        let look = view.look;
        let made = self.variations.made().len() + usize::from(self.pending.is_some());
        let count = made + usize::from(!self.status().is_over());
        let is_playing = self.auto.as_ref().is_some_and(|auto| auto.is_playing);
        ui.spacing_mut().item_spacing.x = space::XS;
        let transport = |view: &mut View<_>, ui: &mut Ui| {
            view.transport(ui, made, count, is_playing);
            ui.add_space(space::XS);
            let is_retracing = self.auto.is_none()
                && self.variations.current().is_some_and(|it| made < it.clicks.len());
            let name = match self.variations.current() {
                Some(line) if is_retracing => {
                    msg!("review-place", number = made, count = line.clicks.len())
                }
                _ => msg!("auto-solve"),
            };
            if ui.available_width() > 80.0 {
                one_line(ui, look.text(Type::Note, name));
            }
        };
        view.sides(ui, transport, |view, ui| {
            let name = match self.source {
                _ if self.away().is_none() => return,
                Source::Game(_) => msg!("variation-to-game"),
                Source::Position(_) => msg!("variation-to-position"),
            };
            view.command(ui, look.button(name).keys(Shortcut::Review), VariationCommand::Leave);
        });
    }

    /// Says that this is not what happened.
    pub(super) fn variation_heading(&self, ui: &mut Ui, view: &mut View<Command>) {
        let look = view.look;
        let Some(line) = self.variations.current().filter(|_| self.pending.is_none()) else {
            return;
        };
        let (ink, title) = match self.status() {
            Status::Lost => (look.palette.danger, msg!("variation-lost")),
            Status::Won => (look.palette.safe, msg!("variation-won")),
            Status::Ready | Status::Playing => (look.palette.accent, msg!("variation")),
        };
        if self.auto.is_none() && !self.assistant.is_answering() {
            announce(&look.write_in(ui, Type::Heading, ink, title));
            if self.variations.made().len() == line.clicks.len() {
                announce(&look.write(ui, Type::Body, worth_of(line)));
            }
        }
    }
}

impl Pending {
    /// Asks what the cell holds.
    pub fn card(&self, ui: &mut Ui, view: &mut View<Command>) {
        let look = view.look;
        if self.attempt.possibilities.is_empty() {
            return look.thinking(ui, self.task.as_ref());
        }
        view.titled_card(ui, msg!("suppose"), Some(VariationCommand::Cancel.into()), |view, ui| {
            let width = look.target() + space::S;
            let per_row = (ui.available_width() / width).max(1.0) as usize;
            for row in self.attempt.possibilities.chunks(per_row) {
                ui.horizontal_top(|ui| {
                    ui.spacing_mut().item_spacing = vec2(0.0, 2.0);
                    row.iter().for_each(|&it| _ = ui.vertical(|ui| offer(ui, view, it, width)));
                });
            }
            if self.attempt.has_chances() {
                let chance = look.main_button(msg!("suppose-chance")).keys(Shortcut::Step);
                view.command(ui, chance.wide(), VariationCommand::Suppose(None));
            } else {
                look.write(ui, Type::Note, msg!("suppose-no-chances"));
            }
        });
    }
}

fn offer(
    ui: &mut Ui,
    view: &mut View<Command>,
    Possibility { content, chance }: Possibility,
    width: f32,
) {
    ui.set_width(width);
    let brush = match content {
        Content::Number(number) => Brush::Tile(Tile::Open(number)),
        Content::Mine => Brush::Mine,
    };
    let button = tile_button(ui, view.look, brush, view.look.target(), false);
    if let Some(chance) = chance {
        let label = ui.label(
            view.look.text(Type::Note, msg!("suppose-percent", chance = short_percent(chance))),
        );
        ui.ctx().accesskit_node_builder(button.id, |node| {
            node.push_described_by(label.id.accesskit_id())
        });
    }
    view.on_click(button, VariationCommand::Suppose(Some(content)));
}
