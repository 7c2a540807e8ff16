//! Raw events, in order, to actions. `Response::clicked` is never used: it drops a click that
//! moves or lingers, and gives a quick one to whichever cell the pointer has reached since.

use std::time::Duration;

use eframe::egui::{Context, Event, FocusDirection, Modifiers, PointerButton, Pos2, TouchPhase};

use super::{BoardView, Shown, cursor_id};
use crate::app::keys::{KeyPress, Shortcut};
use crate::engine::board::{Cell, Position};
use crate::engine::game::{Action, Button, Gesture};
use crate::store::Settings;

const ZOOM_STEP: f32 = 1.25;
/// A finger that moves this far, in points, is dragging.
const FINGER_SLACK: f32 = 10.0;
/// A fast click slides too, so a mouse must go this many cells, and stay down this many seconds.
const MOUSE_SLACK: (f32, f64) = (1.5, 0.15);

/// The left button or a finger, from when it came down on the board.
#[derive(Clone, Copy)]
pub struct Press {
    origin: Pos2,
    since: f64,
    is_dragging: bool,
}

impl BoardView {
    /// `is_covered` says that a dialog lies over the board.
    pub fn read_pointer(
        &mut self,
        ctx: &Context,
        event: &Event,
        is_covered: bool,
        settings: &Settings,
    ) -> Option<Action> {
        let shown = self.shown?;
        let now = ctx.input(|input| input.time);
        match *event {
            Event::PointerButton { pos, button, pressed, modifiers } => {
                self.pointer = Some(pos);
                self.cursor_in_use = false;
                let is_reachable = !is_covered
                    && !shown.under_menu
                    && ctx.layer_id_at(pos).is_none_or(|layer| layer == shown.layer);
                let at = self.cell_at(pos).filter(|_| is_reachable);
                if button == PointerButton::Primary {
                    let press = Press { origin: pos, since: now, is_dragging: false };
                    self.press = at.filter(|_| pressed).map(|_| press);
                    if shown.is_canvas && pressed && modifiers.is_none() {
                        return at.map(Action::Open);
                    }
                }
                return self.button(button, pressed, modifiers, at);
            }
            Event::PointerMoved(pos) => {
                let before = self.pointer.replace(pos);
                self.cursor_in_use &= before.is_some_and(|before| before.distance(pos) < 2.0);
                if shown.is_canvas {
                    self.stroke(shown, before?, pos);
                } else if shown.overflows() && (settings.drag_to_move || self.is_touched) {
                    self.drag(shown, before?, pos, now);
                }
            }
            Event::PointerGone => self.pointer = None,
            // A second finger makes a pinch, even if it is over before the next frame.
            Event::Touch { phase: TouchPhase::Start, .. } if self.is_touched => self.let_go(),
            Event::Touch { phase: TouchPhase::Start, .. } => self.is_touched = true,
            Event::Touch { phase: TouchPhase::End, .. } => self.is_touched = false,
            Event::WindowFocused(false) | Event::Touch { phase: TouchPhase::Cancel, .. } => {
                self.is_touched = false;
                self.let_go();
            }
            _ => {}
        }
        None
    }

    fn let_go(&mut self) {
        self.press = None;
        self.gesture = Gesture::Idle;
    }

    /// Takes every cell on the way, however fast the pointer moves.
    fn stroke(&mut self, shown: Shown, from: Pos2, to: Pos2) {
        if self.press.is_none() || self.gesture != Gesture::Idle {
            return;
        }
        let steps = (3.0 * from.distance(to) / shown.geometry.side).ceil().max(1.0) as u16;
        let mut last = self.cell_at(from);
        for step in 1..=steps {
            let cell = self.cell_at(from.lerp(to, f32::from(step) / f32::from(steps)));
            self.stroked.extend(cell.filter(|_| std::mem::replace(&mut last, cell) != cell));
        }
    }

    fn drag(&mut self, shown: Shown, from: Pos2, to: Pos2, now: f64) {
        let Some(press) = &mut self.press else { return };
        let distance = press.origin.distance(to);
        let is_meant = match self.is_touched {
            true => distance > FINGER_SLACK,
            false => {
                distance > MOUSE_SLACK.0 * shown.geometry.side && now > press.since + MOUSE_SLACK.1
            }
        };
        if press.is_dragging {
            self.camera.offset -= to - from;
        } else if is_meant && self.gesture == Gesture::Left {
            press.is_dragging = true;
            self.gesture = Gesture::Idle;
            self.camera.offset -= to - press.origin;
        }
    }

    /// What takes longer than one event: a pinch, or a long press.
    pub fn read_gestures(&mut self, ctx: &Context, settings: &Settings) -> Option<Action> {
        self.pinch(ctx, self.shown.filter(|shown| !shown.under_menu)?);
        let press = self.press.filter(|_| self.is_touched && self.gesture == Gesture::Left)?;
        let cell = self.cell_at(press.origin).filter(|&cell| self.hovered() == Some(cell))?;
        let due = press.since + f64::from(settings.long_press) / 1000.0;
        if let Ok(wait) = Duration::try_from_secs_f64(due - ctx.input(|input| input.time)) {
            ctx.request_repaint_after(wait);
            return None;
        }
        self.press = None;
        self.gesture = Gesture::Spent(Button::Left);
        Some(Action::CycleMark(cell))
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

    /// Ctrl with the wheel, or two fingers, which also pan.
    fn pinch(&mut self, ctx: &Context, shown: Shown) {
        let (zoom, fingers) = ctx.input(|input| (input.zoom_delta(), input.multi_touch()));
        if fingers.is_some() {
            self.let_go();
        }
        let pivot = fingers.map(|fingers| fingers.center_pos).or(self.pointer);
        let is_pinching = zoom != 1.0 || fingers.is_some();
        if let Some(cell) = pivot.and_then(|pivot| self.cell_at(pivot)).filter(|_| is_pinching) {
            let pan = fingers.map(|fingers| fingers.translation_delta).unwrap_or_default();
            self.camera.zoom_by(zoom, shown.geometry.side);
            self.camera.seek = Some((cell, Some(shown.geometry.rect(cell).center() + pan)));
        }
    }

    /// Keeps the cell in question, or else the middle one, in its place while the zoom changes.
    fn hold_still(&mut self, shown: Shown) {
        let cell = self.cell_in_question().or(shown.geometry.cell_at(shown.view.center()));
        self.camera.seek = cell.map(|cell| (cell, Some(shown.geometry.rect(cell).center())));
    }

    /// Zooms out to all of the board, or back in to where the player was working.
    pub fn toggle_whole(&mut self) {
        self.camera.toggle_whole();
        self.camera.seek = Some((self.cursor, None));
    }

    /// The keys that move the cursor, act at it, or zoom.
    pub fn read_key(
        &mut self,
        ctx: &Context,
        press: KeyPress,
        position: &Position,
    ) -> Option<Action> {
        let shown = self.shown.filter(|_| self.has_keys(ctx))?;
        let shortcut = press.held()?;
        let stride = if press.modifiers.shift { 5 } else { 1 };
        match shortcut {
            Shortcut::Left => self.move_cursor(ctx, shown, -stride, 0),
            Shortcut::Right => self.move_cursor(ctx, shown, stride, 0),
            Shortcut::Up => self.move_cursor(ctx, shown, 0, -stride),
            Shortcut::Down => self.move_cursor(ctx, shown, 0, stride),
            Shortcut::ZoomIn | Shortcut::ZoomOut => {
                let factor = if shortcut == Shortcut::ZoomIn { ZOOM_STEP } else { 1.0 / ZOOM_STEP };
                self.camera.zoom_by(factor, shown.geometry.side);
                self.hold_still(shown);
            }
            Shortcut::Fit => {
                self.camera.unzoom();
                self.hold_still(shown);
            }
            Shortcut::Open | Shortcut::Flag if !press.is_repeat => {
                let Some(cell) = self.cell_in_question() else {
                    // The cursor is shown before anything is done at it.
                    self.move_cursor(ctx, shown, 0, 0);
                    return None;
                };
                let is_number = position.size().contains(cell) && !position.is_covered(cell);
                return Some(match shortcut {
                    Shortcut::Flag => Action::CycleMark(cell),
                    _ if is_number => Action::Chord(cell),
                    _ => Action::Open(cell),
                });
            }
            _ => {}
        }
        None
    }

    /// `right` and `down` are on the screen.
    fn move_cursor(&mut self, ctx: &Context, shown: Shown, right: i8, down: i8) {
        let size = shown.geometry.size;
        let (dx, dy) = if shown.geometry.is_turned { (down, -right) } else { (right, down) };
        self.cursor.x = self.cursor.x.saturating_add_signed(dx).min(size.width - 1);
        self.cursor.y = self.cursor.y.saturating_add_signed(dy).min(size.height - 1);
        self.cursor_in_use = true;
        self.camera.seek = Some((self.cursor, None));
        ctx.memory_mut(|memory| {
            memory.request_focus(cursor_id());
            memory.move_focus(FocusDirection::None);
        });
    }
}
