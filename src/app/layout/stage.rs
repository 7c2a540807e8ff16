//! The frame of every screen that has a board and words beside it. The board's size and place
//! depend only on the window, never on what is being said.

use eframe::egui::{
    Align, Align2, Frame, Layout, Margin, Panel, Rect, Sense, Ui, UiBuilder, Vec2, vec2,
};

use crate::app::board::{BoardView, Fit, Scene};
use crate::app::look::tokens::{SIDE, space};
use crate::app::look::{Icon, Look};
use crate::app::view::View;
use crate::text::msg;

/// The header is at least this wide, however small the board.
const NARROWEST_HEADER: f32 = 420.0;

/// The sheet rises no higher by itself.
pub(super) const HIGHEST: f32 = 250.0;
/// It is then high enough for the flag switch too.
const WITH_STORY: f32 = 108.0;

pub trait Stage<C> {
    /// Over the board.
    fn header(&self, ui: &mut Ui, view: &mut View<C>, board: &BoardView);

    /// Whether cells can be flagged now, which a finger needs a switch for.
    fn takes_flags(&self, _: &View<C>) -> bool {
        false
    }

    /// It must not change during a game.
    fn footer_height(&self, _: &Ui, _: &View<C>) -> f32 {
        0.0
    }

    /// Under the board.
    fn footer(&self, _: &mut Ui, _: &mut View<C>) {}

    /// Takes a part of the board's room for something else, and returns the rest.
    fn beside(&self, _: &mut Ui, _: &mut View<C>, room: Rect) -> Rect {
        room
    }

    /// If a wide window does without its panel: the height of the story, which is under the board.
    fn folded_height(&self, _: &View<C>, _width: f32) -> Option<f32> {
        None
    }

    /// At the top of the panel, where they stay under the pointer whatever is said.
    fn controls(&self, ui: &mut Ui, view: &mut View<C>);

    /// What there is to say. It scrolls.
    fn story(&self, ui: &mut Ui, view: &mut View<C>);

    /// What can wait: at the foot of the panel, or below the fold of the sheet.
    fn extras(&self, _: &mut Ui, _: &mut View<C>) {}
}

pub fn panel_width(window: f32) -> f32 {
    (0.27 * window).clamp(300.0, 400.0).round()
}

pub(super) fn within(ui: &mut Ui, name: &str, rect: Rect, layout: Layout) -> Ui {
    ui.new_child(UiBuilder::new().id_salt(name).max_rect(rect).layout(layout))
}

fn header_height(look: Look) -> f32 {
    if look.is_narrow { 52.0 } else { 56.0 }
}

impl<C> View<'_, C> {
    pub fn stage(
        &mut self,
        ui: &mut Ui,
        board: &mut BoardView,
        scene: Scene,
        stage: &impl Stage<C>,
    ) {
        let look = self.look;
        self.wrong = scene.wrong;
        if look.is_sideways {
            return self.sideways(ui, board, scene, stage);
        }
        let folded = stage.folded_height(self, ui.available_width());
        let has_sheet = look.is_narrow || folded.is_some();
        if !has_sheet {
            self.panel(ui, stage);
        }
        let whole = self.ground(ui);
        let folded_sheet = match folded {
            Some(height) => height + space::L,
            // Room for its controls and, unless the window is short, a line of its story.
            None if look.is_narrow && whole.height() < 440.0 => 60.0,
            None if look.is_narrow => WITH_STORY,
            None => 0.0,
        };
        let margin = if look.is_narrow { Vec2::ZERO } else { vec2(space::S, space::XS) };
        let room = whole.with_max_y(whole.bottom() - folded_sheet).shrink2(margin);
        let room = stage.beside(ui, self, room);

        let footer = stage.footer_height(ui, self);
        let trim = vec2(0.0, header_height(look) + footer);
        let for_board = (room.size() - trim).max(Vec2::splat(1.0));
        let mut fit = board.fit(ui, &scene, for_board, look);
        if look.is_narrow {
            // A board that is nearly as large over the risen sheet is never covered by it.
            let over_sheet = for_board - vec2(0.0, HIGHEST - folded_sheet);
            let least = 0.8 * fit.extent().x;
            fit = board.fit(ui, &scene, over_sheet.max(Vec2::splat(1.0)), look);
            if fit.extent().x < least || fit.extent().y > over_sheet.y + 1.0 {
                fit = board.fit(ui, &scene, for_board, look);
            }
        }
        let size = vec2(room.width(), fit.extent().y.min(for_board.y) + trim.y);
        let align = if look.is_narrow { Align2::CENTER_TOP } else { Align2::CENTER_CENTER };
        let mut block = align.align_size_within_rect(size, room);
        let is_switch_below = look.is_narrow && folded_sheet >= WITH_STORY;
        if has_sheet {
            let floor = if look.is_narrow { block.bottom() } else { room.bottom() + margin.y };
            let room = whole.with_min_y(block.top() + trim.y);
            let top = self.sheet(ui, stage, room, floor, is_switch_below);
            block.max.y = block.bottom().min(top);
        }

        let width = fit.extent().x.max(NARROWEST_HEADER).min(room.width());
        let column = Rect::from_center_size(block.center(), vec2(width, block.height()));
        let header = column.with_max_y(block.top() + header_height(look));
        let under = block.with_min_y(header.bottom());
        let header = header.shrink2(vec2(space::XS, 0.0));
        let header = &mut within(ui, "header", header, Layout::left_to_right(Align::Center));
        stage.header(header, self, board);
        if stage.takes_flags(self) && !is_switch_below {
            self.sides(header, |_, _| {}, Self::swap_toggle);
        }
        self.whole_button(ui, board, room, fit.extent() - for_board);
        self.board_and_footer(ui, board, (scene, fit), stage, under);
    }

    /// The board has all the height, and the header stands over the sheet at its side.
    fn sideways(
        &mut self,
        ui: &mut Ui,
        board: &mut BoardView,
        scene: Scene,
        stage: &impl Stage<C>,
    ) {
        let look = self.look;
        let whole = self.ground(ui);
        let (room, side) =
            whole.split_left_right_at_x(whole.right() - SIDE.min(0.56 * whole.width()));
        let room = stage.beside(ui, self, room);
        let for_board =
            (room.size() - vec2(0.0, stage.footer_height(ui, self))).max(Vec2::splat(1.0));
        let fit = board.fit(ui, &scene, for_board, look);
        let (header, sheet) = side.split_top_bottom_at_y(side.top() + header_height(look));
        self.sheet(ui, stage, sheet, sheet.top(), true);
        let is_cropped = self.whole_button(ui, board, side, fit.extent() - for_board);
        let left = if is_cropped { look.target() } else { 0.0 };
        let header = header.with_min_x(header.left() + left).shrink2(vec2(space::XS, 0.0));
        stage.header(
            &mut within(ui, "header", header, Layout::left_to_right(Align::Center)),
            self,
            board,
        );
        self.board_and_footer(ui, board, (scene, fit), stage, room);
    }

    /// Takes all the room that is left.
    fn ground(&self, ui: &mut Ui) -> Rect {
        let whole = ui.available_rect_before_wrap();
        ui.allocate_rect(whole, Sense::hover());
        ui.painter().rect_filled(whole, 0, self.look.palette.backdrop);
        whole
    }

    /// For a board that is larger than its room by `excess`. It is in the corner of `room`, where it
    /// stays under the pointer as the board changes its size. False if none is needed.
    fn whole_button(&self, ui: &mut Ui, board: &mut BoardView, room: Rect, excess: Vec2) -> bool {
        if excess.max_elem() <= 1.0 && !board.camera.shows_whole() {
            return false;
        }
        let corner = room.with_max_y(room.top() + header_height(self.look));
        let corner = corner.shrink2(vec2(space::XS, 0.0));
        let button = self.look.icon_button(Icon::Whole, msg!("whole-board"));
        let corner = &mut within(ui, "whole", corner, Layout::left_to_right(Align::Center));
        if corner.add(button.on(board.camera.shows_whole())).clicked() {
            board.toggle_whole();
            ui.ctx().request_repaint();
        }
        true
    }

    /// The words come first, since pointing at them lights cells up.
    fn board_and_footer(
        &mut self,
        ui: &mut Ui,
        board: &mut BoardView,
        (scene, fit): (Scene, Fit),
        stage: &impl Stage<C>,
        room: Rect,
    ) {
        let revealed = self.revealed.take();
        let scene = match &revealed {
            Some((cell, outcome)) => scene.revealing(*cell, outcome),
            None => Scene { lit: self.lit, ..scene },
        };
        let footer = stage.footer_height(ui, self);
        let size = vec2(fit.extent().x.max(560.0).min(room.width()) - space::L, footer);
        let view = room.with_max_y(room.bottom() - footer);
        self.actions = board.show(ui, &scene, (fit, view), self.look);
        if footer > 0.0 {
            let under = Align2::CENTER_BOTTOM.align_size_within_rect(size, room);
            stage.footer(&mut within(ui, "footer", under, Layout::top_down(Align::LEFT)), self);
        }
    }

    fn panel(&mut self, ui: &mut Ui, stage: &impl Stage<C>) {
        let sides = Margin::symmetric(space::L as i8, 0);
        let panel = Panel::right("panel").resizable(false);
        let panel = panel.exact_size(panel_width(ui.available_width()));
        panel.frame(Frame::new().fill(self.look.palette.panel)).show(ui, |ui| {
            let foot = Panel::bottom("panel foot").resizable(false).show_separator_line(false);
            foot.default_size(0.0).min_size(0.0).frame(Frame::new().inner_margin(sides)).show(
                ui,
                |ui| {
                    stage.extras(ui, self);
                    self.notice(ui);
                    ui.add_space(space::S);
                },
            );
            ui.add_space(space::S);
            Frame::new().inner_margin(sides).show(ui, |ui| stage.controls(ui, self));
            Self::scroll_area().show(ui, |ui| {
                Frame::new().inner_margin(sides).show(ui, |ui| stage.story(ui, self));
                ui.add_space(space::M);
            });
        });
    }
}
