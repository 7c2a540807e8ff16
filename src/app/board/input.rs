//! Raw events, in order, to actions. `Response::clicked` is never used: it drops a click that
//! moves or lingers, and gives a quick one to whichever cell the pointer has reached since.

use eframe::egui::{
    Context, Event, FocusDirection, Key, Modifiers, PointerButton, Pos2, TouchPhase,
};

use super::geometry::ZOOM_RANGE;
use super::{BoardView, Shown, cursor_id};
use crate::app::key_press::KeyPress;
use crate::engine::board::{Cell, Position};
use crate::engine::game::{Action, Button, Gesture};

/// In seconds.
const LONG_TOUCH: f64 = 0.4;
const ZOOM_STEP: f32 = 1.25;

impl BoardView {
    /// `is_covered` says that a dialog lies over the board.
    pub fn read_pointer(
        &mut self,
        ctx: &Context,
        event: &Event,
        is_covered: bool,
    ) -> Option<Action> {
        let shown = self.shown?;
        match *event {
            Event::PointerButton { pos, button, pressed, modifiers } => {
                self.pointer = Some(pos);
                self.cursor_in_use = false;
                let is_reachable = !is_covered
                    && !shown.under_menu
                    && ctx.layer_id_at(pos).is_none_or(|layer| layer == shown.layer);
                let at = self.cell_at(pos).filter(|_| is_reachable);
                return self.button(button, pressed, modifiers, at);
            }
            Event::PointerMoved(pos) => {
                self.cursor_in_use &= self.pointer.is_some_and(|before| before.distance(pos) < 2.0);
                self.pointer = Some(pos);
            }
            Event::PointerGone => self.pointer = None,
            Event::WindowFocused(false) => self.gesture = Gesture::Idle,
            Event::Touch { phase: TouchPhase::Start, pos, .. } => {
                self.touch = self.cell_at(pos).map(|cell| (ctx.input(|input| input.time), cell));
            }
            Event::Touch { phase: TouchPhase::End, .. } => self.touch = None,
            Event::Touch { phase: TouchPhase::Cancel, .. } => {
                self.touch = None;
                self.gesture = Gesture::Idle;
            }
            _ => {}
        }
        None
    }

    /// What takes longer than one event: a pinch, or a long touch.
    pub fn read_gestures(&mut self, ctx: &Context) -> Option<Action> {
        self.pinch(ctx, self.shown.filter(|shown| !shown.under_menu)?);
        self.long_touch(ctx, ctx.input(|input| input.time))
    }

    /// Whether no other control has taken the keyboard.
    pub fn has_keys(&self, ctx: &Context) -> bool {
        !self.was_under_menu()
            && ctx.memory(|memory| memory.focused().is_none_or(|id| id == cursor_id()))
    }

    fn button(
        &mut self,
        button: PointerButton,
        pressed: bool,
        modifiers: Modifiers,
        at: Option<Cell>,
    ) -> Option<Action> {
        if button == PointerButton::Primary && pressed {
            self.control_click = modifiers.ctrl && self.gesture == Gesture::Idle;
        }
        let button = match button {
            PointerButton::Primary if !self.control_click => Button::Left,
            PointerButton::Primary | PointerButton::Secondary => Button::Right,
            PointerButton::Middle => Button::Middle,
            PointerButton::Extra1 | PointerButton::Extra2 => return None,
        };
        self.cursor = at.unwrap_or(self.cursor);
        if !pressed {
            self.gesture.release(button, at)
        } else if at.is_none() && self.gesture == Gesture::Idle {
            // A press on the border, a menu or a button starts nothing on the board.
            None
        } else if button == Button::Left && modifiers.shift {
            self.gesture.press_with_shift()
        } else {
            self.gesture.press(button, at)
        }
    }

    fn long_touch(&mut self, ctx: &Context, now: f64) -> Option<Action> {
        let (since, cell) = self.touch.filter(|_| self.gesture == Gesture::Left)?;
        self.hovered().filter(|&hovered| hovered == cell)?;
        if now < since + LONG_TOUCH {
            ctx.request_repaint();
            return None;
        }
        self.touch = None;
        self.gesture = Gesture::Spent(Button::Left);
        Some(Action::CycleMark(cell))
    }

    /// Ctrl with the wheel, or two fingers, which also pan.
    fn pinch(&mut self, ctx: &Context, shown: Shown) {
        let (zoom, fingers) = ctx.input(|input| (input.zoom_delta(), input.multi_touch()));
        if fingers.is_some() {
            self.touch = None;
            self.gesture = Gesture::Idle;
        }
        let pivot = fingers.map(|fingers| fingers.center_pos).or(self.pointer);
        let is_pinching = zoom != 1.0 || fingers.is_some();
        if let Some(cell) = pivot.and_then(|pivot| self.cell_at(pivot)).filter(|_| is_pinching) {
            let pan = fingers.map(|fingers| fingers.translation_delta).unwrap_or_default();
            self.zoom_by(zoom, shown);
            self.seek = Some((cell, Some(shown.geometry.rect(cell).center() + pan)));
        }
    }

    /// The cell that keeps its place on the screen while keys zoom.
    fn pivot(&self, shown: Shown) -> Option<(Cell, Option<Pos2>)> {
        let cell = self.cell_in_question().or(shown.geometry.cell_at(shown.view.center()))?;
        Some((cell, Some(shown.geometry.rect(cell).center())))
    }

    fn zoom_by(&mut self, factor: f32, shown: Shown) {
        self.has_zoomed |= factor != 1.0;
        let side = self.zoom.unwrap_or(shown.geometry.side) * factor;
        self.zoom = Some(side.clamp(ZOOM_RANGE[0], ZOOM_RANGE[1]));
    }

    /// The keys that move the cursor, act at it, or zoom.
    pub fn read_key(
        &mut self,
        ctx: &Context,
        press: KeyPress,
        position: &Position,
    ) -> Option<Action> {
        let shown = self.shown.filter(|_| self.has_keys(ctx) && !press.modifiers.command)?;
        let key = press.key;
        let stride = if press.modifiers.shift { 5 } else { 1 };
        match key {
            Key::ArrowLeft => self.move_cursor(ctx, shown, -stride, 0),
            Key::ArrowRight => self.move_cursor(ctx, shown, stride, 0),
            Key::ArrowUp => self.move_cursor(ctx, shown, 0, -stride),
            Key::ArrowDown => self.move_cursor(ctx, shown, 0, stride),
            Key::Plus | Key::Equals | Key::Minus => {
                self.zoom_by(if key == Key::Minus { 1.0 / ZOOM_STEP } else { ZOOM_STEP }, shown);
                self.seek = self.pivot(shown);
            }
            Key::Num0 => {
                self.zoom = None;
                self.has_zoomed = true;
                self.seek = self.pivot(shown);
            }
            Key::Space | Key::Enter | Key::F if !press.is_repeat => {
                let Some(cell) = self.cell_in_question() else {
                    // The cursor is shown before anything is done at it.
                    self.move_cursor(ctx, shown, 0, 0);
                    return None;
                };
                let is_number = position.size().contains(cell) && !position.is_covered(cell);
                return Some(match key {
                    Key::F => Action::CycleMark(cell),
                    _ if is_number => Action::Chord(cell),
                    _ => Action::Open(cell),
                });
            }
            _ => {}
        }
        None
    }

    fn move_cursor(&mut self, ctx: &Context, shown: Shown, dx: i8, dy: i8) {
        let size = shown.geometry.size;
        self.cursor.x = self.cursor.x.saturating_add_signed(dx).min(size.width - 1);
        self.cursor.y = self.cursor.y.saturating_add_signed(dy).min(size.height - 1);
        self.cursor_in_use = true;
        self.seek = Some((self.cursor, None));
        ctx.memory_mut(|memory| {
            memory.request_focus(cursor_id());
            memory.move_focus(FocusDirection::None);
        });
    }
}
