//! A unit as a path of lessons that ends in a game.

use std::f32::consts::TAU;

use eframe::egui::accesskit::Role;
use eframe::egui::text::LayoutJob;
use eframe::egui::{
    Align, Align2, Button, Color32, Layout, Popup, Pos2, Rect, Response, Sense, Shape, Ui, Vec2,
    WidgetInfo, vec2,
};

use super::LearnScreen;
use crate::app::board::{Scene, picture};
use crate::app::look::{Icon, Look, bold, one_line, regular};
use crate::app::request::{Purpose, Route};
use crate::app::shared::Shared;
use crate::app::view::View;
use crate::coach::course::Topic;
use crate::coach::course::path::{Checkpoint, Milestone, Onward, Unit};
use crate::text::{Message, msg};

const RADIUS: f32 = 17.0;
/// The ring that shows a topic's level.
const RING: f32 = RADIUS + 4.5;
const PATH_HEIGHT: f32 = 80.0;
const WIDEST_PITCH: f32 = 124.0;

impl LearnScreen {
    pub(super) fn unit_card(&self, ui: &mut Ui, view: &mut View<Onward>, index: usize) {
        let look = view.look;
        let unit = Unit::ALL[index];
        let colour = look.palette.tags[index];
        let milestones: Vec<Milestone> = unit.milestones().collect();
        let done = milestones.iter().filter(|&&it| view.shared.journey.is_done(it)).count();
        let heading = |_: &mut View<_>, ui: &mut Ui| {
            ui.label(look.strong(msg!("unit-number", number = index + 1), 13.0).color(colour));
            one_line(ui, look.strong(unit.title(), 16.0));
        };
        let tally = look.weak(msg!("course-progress", done, count = milestones.len())).size(12.0);
        look.raised_card().inner_margin(vec2(14.0, 8.0)).show(ui, |ui| {
            ui.horizontal_top(|ui| {
                ui.vertical(|ui| {
                    ui.add_space(6.0);
                    picture(ui, &Scene::plain(&self.pictures[index]), 17.0, look);
                });
                ui.vertical(|ui| {
                    ui.spacing_mut().item_spacing.y = 2.0;
                    view.sides(ui, 24.0, heading, |_, ui| _ = ui.label(tally));
                    path(ui, view, &milestones, colour);
                });
            });
        });
    }
}

fn path(ui: &mut Ui, view: &mut View<Onward>, milestones: &[Milestone], colour: Color32) {
    let look = view.look;
    let shared = view.shared;
    let (_, path) = ui.allocate_space(vec2(ui.available_width(), PATH_HEIGHT));
    let pitch = (path.width() / milestones.len() as f32).min(WIDEST_PITCH);
    for (place, &milestone) in milestones.iter().enumerate() {
        let corner = path.min + vec2(pitch * place as f32, 0.0);
        let room = Rect::from_min_size(corner, vec2(pitch, PATH_HEIGHT));
        let is_done = shared.journey.is_done(milestone);
        let name = match milestone {
            Milestone::Lesson(topic) => topic.title(),
            Milestone::Game(game) => game.title(),
        };
        let response = ui.interact(room, ui.scope_id().with(&name), Sense::click());
        response.widget_info(|| {
            WidgetInfo::selected(Role::Button, true, is_done, look.say(name.clone()))
        });
        let middle = disc(ui, view, &response, milestone, place + 1, colour);
        if place + 1 < milestones.len() {
            let ends = [RING + 4.0, pitch - RING - 4.0].map(|x| middle + vec2(x, 0.0));
            ui.painter()
                .line_segment(ends, (3.0, if is_done { colour } else { look.palette.line }));
        }
        Popup::menu(&response).layout(Layout::top_down(Align::LEFT)).show(|ui| {
            ui.set_width(240.0);
            ui.spacing_mut().item_spacing.y = 6.0;
            ui.label(look.strong(name, 15.0));
            match milestone {
                Milestone::Lesson(topic) => about_topic(ui, view, topic),
                Milestone::Game(game) => about_game(ui, view, game, is_done),
            }
        });
    }
}

fn game_label(game: Checkpoint) -> Message {
    let board = game.board.title();
    match game.grade {
        Some(grade) => msg!("checkpoint-label-graded", board, grade = grade.name()),
        None => msg!("checkpoint-label", board),
    }
}

fn is_due(topic: Topic, shared: &Shared) -> bool {
    topic != Topic::Numbers && shared.progress.skill(topic).is_due(shared.today())
}

/// Paints a milestone, and returns its middle.
fn disc(
    ui: &Ui,
    view: &View<Onward>,
    response: &Response,
    milestone: Milestone,
    number: usize,
    colour: Color32,
) -> Pos2 {
    let look = view.look;
    let shared = view.shared;
    let is_done = shared.journey.is_done(milestone);
    let is_next = shared.journey.next() == Some(milestone);
    let (label, topic) = match milestone {
        Milestone::Lesson(topic) => (topic.title(), Some(topic)),
        Milestone::Game(game) => (game_label(game), None),
    };
    let level = topic.map_or(0.0, |topic| shared.progress.skill(topic).level);
    let painter = ui.painter();
    let palette = look.palette;
    let middle = response.rect.center_top() + vec2(0.0, RING + 3.0);
    let (fill, ink) = match is_done || is_next {
        true => (colour, palette.on_strong),
        false => (palette.control, palette.weak),
    };
    if is_next || response.hovered() {
        painter.circle_filled(middle, RING + 2.5, colour.gamma_multiply(0.22));
    }
    if response.has_focus() {
        painter.circle_stroke(middle, RING + 2.5, (2.0, palette.text));
    }
    if level > 0.0 {
        let turn = |step: u8| level.min(1.0) * f32::from(step) / 48.0 - 0.25;
        let point = |step| middle + RING * Vec2::angled(TAU * turn(step));
        painter.circle_stroke(middle, RING - 1.5, (3.0, palette.control));
        painter.add(Shape::line((0..=48).map(point).collect(), (3.0, colour)));
    }
    painter.circle_filled(middle, RADIUS, fill);
    let sign = Rect::from_center_size(middle, Vec2::splat(RADIUS));
    match topic {
        _ if is_done => painter.add(Icon::Tick.shape(sign, ink)),
        None => painter.add(Icon::Flag.shape(sign, ink)),
        Some(_) if is_next => painter.add(Icon::Play.shape(sign.shrink(1.0), ink)),
        Some(_) => {
            let digits = painter.layout_no_wrap(number.to_string(), bold(15.0), ink);
            let corner = Align2::CENTER_CENTER.anchor_size(middle, digits.size()).min;
            painter.add(Shape::galley(corner, digits, ink))
        }
    };
    if topic.is_some_and(|topic| is_due(topic, shared)) {
        let badge = Rect::from_center_size(middle + vec2(17.0, -15.0), Vec2::splat(14.0));
        painter.circle_filled(badge.center(), 9.0, palette.panel);
        painter.add(Icon::Clock.two_tone(badge, palette.danger, palette.panel));
    }
    let font = if is_next { bold(12.0) } else { regular(12.0) };
    let text = look.say(label);
    let mut job = LayoutJob::simple(text, font, palette.text, response.rect.width() - 2.0);
    job.halign = Align::Center;
    job.wrap.max_rows = 2;
    painter.galley(middle + vec2(0.0, RING + 3.0), painter.layout_job(job), palette.text);
    middle
}

fn about_topic(ui: &mut Ui, view: &mut View<Onward>, topic: Topic) {
    let look = view.look;
    let skill = view.shared.progress.skill(topic);
    ui.label(look.say(topic.rule()));
    if skill.all.count() > 0 {
        let level = (100.0 * skill.level).round() as u32;
        ui.label(look.strong(msg!("course-level", level), 13.0));
        ui.label(look.weak(msg!("course-level-how")).size(12.0));
    }
    let drills = skill.drills;
    let games = skill.games;
    let earlier = skill.unsorted();
    let scores = [
        (drills, msg!("course-in-drills", right = drills.right, count = drills.count())),
        (games, msg!("course-in-games", right = games.right, count = games.count())),
        (earlier, msg!("course-earlier", right = earlier.right, count = earlier.count())),
    ];
    for (_, score) in scores.into_iter().filter(|(answers, _)| answers.count() > 0) {
        ui.label(look.weak(score).size(13.0));
    }
    if is_due(topic, view.shared) {
        ui.label(look.warning(msg!("course-due")).size(13.0));
    }
    let mut choices = vec![(msg!("lesson"), Purpose::Lesson(topic))];
    if topic.has_drills() {
        choices.insert(usize::from(!skill.lesson_done), (msg!("drill"), Purpose::Drill(topic)));
    }
    if let Topic::Technique(_) = topic {
        choices.push((msg!("drill-timed"), Purpose::Timed(topic)));
    }
    ui.columns(choices.len(), |columns| {
        for (place, (ui, (name, purpose))) in columns.iter_mut().zip(choices).enumerate() {
            view.go_on_click(wide_button(ui, look, name, place == 0), Route::Practice(purpose));
        }
    });
}

fn about_game(ui: &mut Ui, view: &mut View<Onward>, game: Checkpoint, is_done: bool) {
    let look = view.look;
    ui.label(look.say(match game.grade {
        _ if is_done => msg!("checkpoint-passed"),
        Some(_) => msg!("checkpoint-about-graded"),
        None => msg!("checkpoint-about-plain"),
    }));
    let play = Onward::Milestone(Milestone::Game(game));
    view.on_click(wide_button(ui, look, msg!("checkpoint-play"), true), play);
}

fn wide_button(ui: &mut Ui, look: Look, name: Message, is_main: bool) -> Response {
    let button = match is_main {
        true => look.primary(name),
        false => Button::new(look.say(name)).fill(look.palette.control),
    };
    ui.add_sized(vec2(ui.available_width(), 34.0), button)
}
