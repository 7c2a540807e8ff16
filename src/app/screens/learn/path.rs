//! A unit as a path of lessons that ends in a game. Each step says in words how it stands.

use std::f32::consts::TAU;

use eframe::egui::accesskit::Role;
use eframe::egui::{Align2, Pos2, Rect, Response, Sense, Shape, Ui, UiBuilder, Vec2, pos2, vec2};

use super::{Command, LearnScreen};
use crate::app::board::{Scene, picture};
use crate::app::look::tokens::{ICON, space};
use crate::app::look::{Icon, Look, Tone, Type, paint_centred, paint_text};
use crate::app::request::Route;
use crate::app::shared::Shared;
use crate::app::view::View;
use crate::coach::course::Topic;
use crate::coach::course::path::Onward;
use crate::coach::course::unit::{Checkpoint, Unit, Waypoint};
use crate::coach::practice::Purpose;
use crate::text::{Message, msg};

/// What a unit's picture and its path take at the left.
const GUTTER: f32 = 68.0;
const RADIUS: f32 = 16.0;
const ROW: f32 = 56.0;

/// A line that folds what is under it: a title, and how things stand.
fn heading(
    ui: &mut Ui,
    look: Look,
    [title, state]: [Message; 2],
    kind: Type,
    is_open: bool,
) -> Response {
    let palette = look.palette;
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), ROW), Sense::click());
    look.describe(&response, Role::Button, title.clone());
    look.hover_ground(ui, &response);
    let start = rect.left_center() + vec2(GUTTER + space::XS, 2.0);
    let width = rect.right() - start.x - ICON - space::M;
    let state = look.line(ui, Type::Note, look.say(state), palette.weak, width);
    ui.ctx().accesskit_node_builder(response.id, |node| {
        node.set_description(state.text());
        node.set_expanded(is_open);
    });
    paint_text(
        ui,
        start,
        Align2::LEFT_BOTTOM,
        look.line(ui, kind, look.say(title), palette.text, width),
    );
    paint_text(ui, start, Align2::LEFT_TOP, state);
    let arrow = Rect::from_center_size(rect.right_center() - vec2(ICON, 0.0), Vec2::splat(12.0));
    ui.painter().add(if is_open { Icon::Up } else { Icon::Down }.shape(arrow, palette.weak));
    response
}

impl LearnScreen {
    pub(super) fn unit_card(&self, ui: &mut Ui, view: &mut View<Command>, index: usize) {
        let look = view.look;
        let unit = Unit::ALL[index];
        let waypoints: Vec<Waypoint> = unit.waypoints().collect();
        let done = waypoints.iter().filter(|&&it| view.shared.journey.is_done(it)).count();
        let state = msg!("unit-state", number = index + 1, done, count = waypoints.len());
        let is_open = self.unit == Some(unit);
        look.card(ui, if done == waypoints.len() { Tone::Right } else { Tone::Plain }, |ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            let line = heading(ui, look, [unit.title(), state], Type::Heading, is_open);
            let board = &self.pictures[index];
            let cells = vec2(board.size().width.into(), board.size().height.into());
            let side = ((ROW - space::XS) / cells.max_elem()).floor();
            let middle = line.rect.left_center() + vec2(GUTTER / 2.0, 0.0);
            let place = Rect::from_center_size(middle, side * cells + Vec2::splat(space::S));
            picture(
                &mut ui.new_child(UiBuilder::new().max_rect(place)),
                &Scene::plain(board),
                side,
                look,
            );
            view.on_click(line, Command::ToggleUnit(unit));
            if is_open {
                ui.add_space(space::S);
                self.path(ui, view, &waypoints);
            }
        });
    }

    fn path(&self, ui: &mut Ui, view: &mut View<Command>, waypoints: &[Waypoint]) {
        let look = view.look;
        let shared = view.shared;
        let mut middles = Vec::new();
        for &waypoint in waypoints {
            let is_open = self.waypoint == Some(waypoint);
            let title = match waypoint {
                Waypoint::Lesson(topic) => topic.title(),
                Waypoint::Game(game) => game.title(),
            };
            let line = heading(ui, look, [title, state(waypoint, shared)], Type::Strong, is_open);
            middles.push(line.rect.left_center() + vec2(GUTTER / 2.0, 0.0));
            view.on_click(line, Command::ToggleWaypoint(waypoint));
            if is_open {
                ui.horizontal_top(|ui| {
                    ui.add_space(GUTTER + space::XS);
                    ui.vertical(|ui| {
                        ui.spacing_mut().item_spacing.y = space::S;
                        match waypoint {
                            Waypoint::Lesson(topic) => about_topic(ui, view, topic),
                            Waypoint::Game(game) => about_game(ui, view, game),
                        }
                        ui.add_space(space::XS);
                    });
                });
            }
        }
        for (pair, &waypoint) in middles.windows(2).zip(waypoints) {
            let is_walked = shared.journey.is_done(waypoint);
            let ink = if is_walked { look.palette.accent } else { look.palette.track() };
            let clear = RADIUS + 6.0;
            let ends = [pos2(pair[0].x, pair[0].y + clear), pos2(pair[1].x, pair[1].y - clear)];
            ui.painter().line_segment(ends, (3.0, ink));
        }
        for (number, (&waypoint, middle)) in (1..).zip(waypoints.iter().zip(middles)) {
            disc(ui, view, waypoint, middle, number);
        }
    }
}

/// Only a lesson that has been had has a ring.
fn mastery(waypoint: Waypoint, shared: &Shared) -> Option<f32> {
    let Waypoint::Lesson(topic) = waypoint else { return None };
    let skill = shared.profile.course.skill(topic);
    (skill.lesson_done && topic.has_drills()).then_some(skill.level)
}

fn state(waypoint: Waypoint, shared: &Shared) -> Message {
    let percent = mastery(waypoint, shared).map(|level| (100.0 * level).round() as u32);
    match (waypoint, percent) {
        _ if shared.journey.next() == Some(waypoint) => msg!("course-here"),
        (Waypoint::Lesson(topic), Some(level))
            if shared.profile.course.skill(topic).is_due(shared.today()) =>
        {
            msg!("course-due", level)
        }
        (_, Some(level)) => msg!("course-level", level),
        _ if shared.journey.is_done(waypoint) => msg!("course-done"),
        (Waypoint::Lesson(_), _) => msg!("course-not-begun"),
        (Waypoint::Game(_), _) => msg!("course-next-game"),
    }
}

fn disc(ui: &Ui, view: &View<Command>, waypoint: Waypoint, middle: Pos2, number: usize) {
    const RING: f32 = RADIUS + 4.0;
    let look = view.look;
    let palette = look.palette;
    let painter = ui.painter();
    let is_done = view.shared.journey.is_done(waypoint);
    let is_next = view.shared.journey.next() == Some(waypoint);
    let (fill, ink) = match (is_done, is_next) {
        (true, _) => (palette.accent, palette.on_strong),
        (_, true) => (palette.covered, palette.text),
        _ => (palette.control, palette.weak),
    };
    if let Some(level) = mastery(waypoint, view.shared) {
        let turn = |step: u8| level.min(1.0) * f32::from(step) / 48.0 - 0.25;
        let point = |step| middle + RING * Vec2::angled(TAU * turn(step));
        painter.circle_stroke(middle, RING - 1.5, (3.0, palette.track()));
        painter.add(Shape::line((0..=48).map(point).collect(), (3.0, palette.accent)));
    }
    painter.circle_filled(middle, if is_next { RING } else { RADIUS }, fill);
    let icon = match waypoint {
        _ if is_done => Icon::Tick,
        Waypoint::Game(_) => Icon::Trophy,
        Waypoint::Lesson(_) if is_next => Icon::Play,
        Waypoint::Lesson(_) => {
            return paint_centred(
                painter,
                middle,
                look.line(ui, Type::Strong, number.to_string(), ink, ROW),
            );
        }
    };
    painter.add(icon.shape(Rect::from_center_size(middle, Vec2::splat(ICON)), ink));
}

fn about_topic(ui: &mut Ui, view: &mut View<Command>, topic: Topic) {
    let look = view.look;
    let skill = view.shared.profile.course.skill(topic);
    look.write(ui, Type::Body, topic.rule());
    ui.horizontal_wrapped(|ui| {
        let ways = [
            (true, msg!("lesson"), Purpose::Lesson(topic)),
            (topic.has_drills(), msg!("drill"), Purpose::Drill(topic)),
            (topic.is_timed(), msg!("drill-timed"), Purpose::Timed(topic)),
        ];
        for (_, name, purpose) in ways.into_iter().filter(|way| way.0) {
            view.request(ui, look.button(name), Route::Practice(purpose));
        }
    });
    let drills = skill.drills;
    let games = skill.games;
    let earlier = skill.unsorted();
    let scores = [
        (drills, msg!("course-in-drills", right = drills.right, count = drills.count())),
        (games, msg!("course-in-games", right = games.right, count = games.count())),
        (earlier, msg!("course-earlier", right = earlier.right, count = earlier.count())),
    ];
    for (_, score) in scores.into_iter().filter(|(answers, _)| answers.count() > 0) {
        look.write(ui, Type::Note, score);
    }
    if mastery(Waypoint::Lesson(topic), view.shared).is_some() {
        look.write(ui, Type::Note, msg!("course-level-how"));
    }
}

fn about_game(ui: &mut Ui, view: &mut View<Command>, game: Checkpoint) {
    let look = view.look;
    look.write(
        ui,
        Type::Body,
        match game.grade {
            _ if view.shared.journey.is_done(Waypoint::Game(game)) => msg!("checkpoint-passed"),
            _ if game.efficiency.is_some() => msg!("checkpoint-about-efficient"),
            Some(_) => msg!("checkpoint-about-graded"),
            None => msg!("checkpoint-about-plain"),
        },
    );
    let play = Command::Go(Onward::Waypoint(Waypoint::Game(game)));
    view.command(ui, look.button(msg!("checkpoint-play")), play);
}
