//! One column: how far it has come, a large board, and the card that speaks of it.

use eframe::egui::{Align, Color32, Frame, Layout, Panel, Rect, Sense, Ui, UiBuilder, vec2};

use super::{Command, Phase, PracticeScreen};
use crate::app::board::{BoardView, Fit, Scene};
use crate::app::look::tokens::{SIDE, space};
use crate::app::look::{Look, Type, one_line};
use crate::app::screen::Screen;
use crate::app::view::View;
use crate::coach::course::unit::Unit;
use crate::coach::practice::{Purpose, Round, Subject};
use crate::engine::game::Millis;
use crate::engine::tutor::Cells;
use crate::text::{Message, msg};

const WIDEST: f32 = 800.0;
/// The most of the height that the board takes: in a lesson, which has much to say, and elsewhere.
const LESSON_SHARE: f32 = 0.45;
const BOARD_SHARE: f32 = 0.56;

fn show(
    ui: &mut Ui,
    view: &mut View<Command>,
    board: &mut BoardView,
    fitted: Option<(Scene, Fit)>,
    place: Rect,
    pointed: Option<Cells>,
) {
    if let Some((scene, fit)) = fitted {
        let scene = Scene { layout: pointed.as_ref().or(scene.layout), lit: view.lit, ..scene };
        view.actions = board.show(ui, &scene, (fit, place), view.look);
    }
}

impl PracticeScreen {
    pub(super) fn column(&self, ui: &mut Ui, view: &mut View<Command>, board: &mut BoardView) {
        let look = view.look;
        let scene = self.scene(view.shared);
        view.wrong = scene.as_ref().and_then(|scene| scene.wrong);
        if look.is_sideways {
            return self.sideways(ui, view, board, scene);
        }
        let margin = if look.is_narrow { 0.0 } else { 2.0 * space::XL };
        let share = match self.problem.as_ref().map(|it| &it.subject) {
            Some(Subject::Drill(_)) if look.is_narrow => LESSON_SHARE - 0.05,
            Some(Subject::Drill(_)) => LESSON_SHARE,
            _ => BOARD_SHARE,
        };
        let room = vec2(ui.available_width() - margin, share * ui.available_height());
        let fit = scene.as_ref().map(|scene| board.fit(ui, scene, room, look));
        // From puzzle to puzzle the buttons stay where they are.
        let height = fit
            .as_ref()
            .filter(|_| share < BOARD_SHARE || look.is_narrow)
            .map_or(room.y, |it| it.extent().y.min(room.y));
        if look.is_narrow {
            self.foot(ui, view);
        }
        view.backdrop(ui, |view, ui| {
            ui.add_space(if look.is_narrow { space::XS } else { space::M });
            view.column(ui, WIDEST, |view, ui| self.heading(ui, view, scene.as_ref()));
            let (_, place) = ui.allocate_space(vec2(ui.available_width(), height));
            let pointed = self.page(ui, view);
            show(ui, view, board, scene.zip(fit), place, pointed);
        });
    }

    /// The board has all the height, and the rest stands at its side.
    fn sideways(
        &self,
        ui: &mut Ui,
        view: &mut View<Command>,
        board: &mut BoardView,
        scene: Option<Scene>,
    ) {
        let mut pointed = None;
        let side = Panel::right("side").resizable(false).show_separator_line(false);
        let width = SIDE.clamp(0.5 * ui.available_width(), 0.56 * ui.available_width());
        side.exact_size(width).frame(Frame::new().fill(view.look.palette.backdrop)).show(
            ui,
            |ui| {
                self.foot(ui, view);
                view.column(ui, WIDEST, |view, ui| self.heading(ui, view, scene.as_ref()));
                pointed = self.page(ui, view);
            },
        );
        view.backdrop(ui, |view, ui| {
            let (_, place) = ui.allocate_space(ui.available_size());
            let fit = scene.as_ref().map(|scene| board.fit(ui, scene, place.size(), view.look));
            show(ui, view, board, scene.zip(fit), place, pointed);
        });
    }

    /// The buttons of a narrow window.
    fn foot(&self, ui: &mut Ui, view: &mut View<Command>) {
        let look = view.look;
        let frame = Frame::new().fill(look.palette.backdrop).inner_margin(vec2(space::M, space::S));
        let foot = Panel::bottom("buttons").resizable(false).show_separator_line(false);
        foot.exact_size(look.target() + space::L).frame(frame).show(ui, |ui| {
            ui.horizontal(|ui| self.buttons(ui, view));
        });
    }

    /// The card, in all the room that is left. Returns the layout that is being pointed at.
    fn page(&self, ui: &mut Ui, view: &mut View<Command>) -> Option<Cells> {
        let mut pointed = None;
        let words = UiBuilder::new().max_rect(ui.available_rect_before_wrap());
        let words = &mut ui.new_child(words.layout(Layout::top_down(Align::LEFT)));
        // Each page starts at its top.
        let page = (self.round.place(), self.phase as u8, self.slide);
        View::<Command>::scroll_area().id_salt(page).min_scrolled_height(0.0).show(words, |ui| {
            view.column(ui, WIDEST, |view, ui| pointed = self.card(ui, view));
            ui.add_space(space::XS);
        });
        pointed
    }

    fn heading(&self, ui: &mut Ui, view: &mut View<Command>, scene: Option<&Scene>) {
        let look = view.look;
        let progress = |view: &mut View<Command>, ui: &mut Ui| {
            ui.vertical(|ui| {
                ui.spacing_mut().item_spacing.y = space::XS;
                ui.add_space(space::XS);
                self.steps(ui, look);
                one_line(ui, look.text(Type::Note, self.kicker(view)));
            });
        };
        view.sides(ui, progress, |view, ui| {
            let Some(scene) = scene else { return };
            if self.phase == Phase::Asking {
                view.swap_toggle(ui);
            }
            let place = |ui: &mut Ui| ui.allocate_space(view.readout_size()).1;
            // A timer that counts down shows 0 only at the end.
            let left = self.round.time_left(self.elapsed).map(|it| Millis(it.0 + 999));
            let timed = matches!(self.round.purpose, Purpose::Timed(_)).then_some(self.elapsed);
            if let Some(time) = left.or(timed) {
                let place = place(ui);
                view.timer(ui, place, time, timed.is_some() && self.is_solved());
            }
            if scene.mines_left().is_some() {
                let place = place(ui);
                view.mine_counter(ui, place, scene);
            }
        });
    }

    fn kicker(&self, view: &View<Command>) -> Message {
        let round = &self.round;
        let number = round.place() + 1;
        let count = round.length().unwrap_or(number);
        let in_unit = |topic| {
            Unit::ALL.into_iter().find_map(|unit| {
                let number = 1 + unit.topics().iter().position(|&own| own == topic)?;
                Some(msg!("lesson-place", unit = unit.title(), number))
            })
        };
        let own = match (&round.purpose, self.moment()) {
            (&Purpose::Lesson(topic), _) => in_unit(topic),
            (_, Some(moment)) => {
                Some(msg!("moment-place", ordinal = number, count, number = moment.number))
            }
            (Purpose::Puzzles, _) => {
                let rating = &view.shared.profile.rating;
                rating.sentence(rating.history().nth_back(1).filter(|_| round.is_answered()))
            }
            (Purpose::Rush, _) => Some(msg!(
                "rush-state",
                right = round.right(),
                misses = round.misses(),
                most = Round::RUSH_MISSES
            )),
            (Purpose::Mistakes, _) => Some(msg!("mistake-place", number, count)),
            (Purpose::Linked(_), _) => Some(msg!("puzzle-unrated")),
            (Purpose::Placement, _) => None,
            _ if view.look.is_narrow => Some(msg!("round-place-short", number, count)),
            _ => Some(msg!("round-place", number, count, goal = Round::GOAL)),
        };
        own.unwrap_or(msg!("puzzle-place", number, count))
    }

    /// A bar with a part for each slide and exercise of a lesson, or each position of a round.
    pub(super) fn steps(&self, ui: &mut Ui, look: Look) {
        const GAP: f32 = 4.0;
        const MOST_PARTS: usize = 20;
        let palette = look.palette;
        let (count, place) = match (self.lesson(), self.phase) {
            (None, _) => (
                self.round.length().unwrap_or(
                    self.round
                        .marks()
                        .len()
                        .max(self.round.place() + usize::from(self.phase == Phase::Asking)),
                ),
                self.round.place(),
            ),
            (Some(_), Phase::Example) => (self.example().len() + 1, self.slide),
            (Some(_), _) => (self.example().len() + 1, self.example().len()),
        };
        let colour = |step: usize| -> Color32 {
            match self.round.marks().get(step).filter(|_| self.lesson().is_none()) {
                Some(true) => palette.safe,
                Some(false) => palette.danger,
                None if self.lesson().is_some() && self.is_solved() => palette.safe,
                None if step < place => palette.accent,
                None if step == place && self.phase != Phase::RoundOver => {
                    palette.accent.lerp_to_gamma(palette.track(), 0.6)
                }
                None => palette.track(),
            }
        };
        let (bar, _) = ui.allocate_exact_size(vec2(ui.available_width(), 8.0), Sense::hover());
        let first = count.saturating_sub(MOST_PARTS);
        let is_whole = self.round.length().is_some() || self.phase == Phase::RoundOver;
        let parts = if is_whole { count } else { MOST_PARTS.min(count.max(10)) };
        let pitch = (bar.width() + GAP) / parts.clamp(1, MOST_PARTS) as f32;
        for step in first..count {
            let corner = bar.min + vec2(pitch * (step - first) as f32, 0.0);
            let part = Rect::from_min_size(corner, vec2(pitch - GAP, bar.height()));
            ui.painter().rect_filled(part, 4, colour(step));
        }
    }
}
