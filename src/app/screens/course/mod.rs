//! The list of lessons, with the player's level in each.

use std::convert::Infallible;

use eframe::egui::{Button, Label, Rect, Response, RichText, Sense, Ui, Vec2, vec2};

use crate::app::board::BoardView;
use crate::app::look::{Icon, Keys, Look, one_line};
use crate::app::request::{Purpose, Request, Route};
use crate::app::screen::{KeyPress, Screen};
use crate::app::shared::Shared;
use crate::app::view::View;
use crate::course::Topic;
use crate::course::progress::Skill;
use crate::text::{Message, msg};

/// It has no state and no commands: every button leads to an exercise.
pub struct CourseScreen;

impl Screen for CourseScreen {
    type Command = Infallible;

    fn key(&self, _: KeyPress, _: &Shared) -> Option<Infallible> {
        None
    }

    fn apply(&mut self, _: Infallible, _: &mut Shared) {}

    fn top_bar(&self, ui: &mut Ui, view: &mut View<Infallible>, _: &BoardView) {
        view.title(ui, msg!("learn"), Route::Play);
    }

    fn body(&self, ui: &mut Ui, view: &mut View<Infallible>, _: &mut BoardView) {
        view.page(ui, |view, ui| {
            heading(ui, view);
            let topics: Vec<(usize, Topic)> = (1..).zip(Topic::all()).collect();
            ui.columns(2, |columns| {
                for (ui, topics) in columns.iter_mut().zip(topics.chunks(topics.len().div_ceil(2)))
                {
                    ui.spacing_mut().item_spacing.y = 6.0;
                    for &(number, topic) in topics {
                        card(ui, view, number, topic);
                    }
                }
            });
        });
    }
}

fn set(purpose: Purpose) -> Request {
    Request::Go(Route::Exercise(purpose))
}

fn heading(ui: &mut Ui, view: &mut View<Infallible>) {
    let (look, progress) = (view.look, &view.shared.progress);
    let next = Topic::all().find(|&topic| !progress.skill(topic).lesson_done);
    let about = match progress.missed().len() {
        0 => msg!("practise-weakest", topic = progress.weakest().title()),
        count => msg!("practise-missed", count),
    };
    view.sides(
        ui,
        34.0,
        |_, ui| _ = one_line(ui, look.weak(msg!("course-about"))),
        |view, ui| {
            let name = msg!("practise");
            let practise =
                if next.is_some() { look.button(ui, name) } else { ui.add(look.primary(name)) };
            view.request_on_click(
                look.tip(practise, about, Keys::None),
                set(Purpose::Practice(Vec::new())),
            );
            if let Some(next) = next {
                let name = if next == Topic::Numbers {
                    msg!("course-start")
                } else {
                    msg!("course-continue")
                };
                view.request_on_click(ui.add(look.primary(name)), set(Purpose::Lesson(next)));
            }
        },
    );
}

fn card(ui: &mut Ui, view: &mut View<Infallible>, number: usize, topic: Topic) {
    let (look, skill) = (view.look, view.shared.progress.skill(topic));
    let describe = |_: &mut View<_>, ui: &mut Ui| {
        badge(ui, look, number, skill.lesson_done);
        ui.vertical(|ui| {
            ui.spacing_mut().item_spacing.y = 2.0;
            one_line(ui, look.strong(topic.title(), 14.0));
            level(ui, look, topic, skill);
        });
    };
    // A screen reader hears which topic each button is for.
    let named = |response: Response, name: Message| {
        response.ctx.accesskit_node_builder(response.id, |node| node.set_label(look.say(name)));
        response
    };
    look.raised_card().inner_margin(vec2(10.0, 5.0)).show(ui, |ui| {
        view.sides(ui, 38.0, describe, |view, ui| {
            ui.spacing_mut().item_spacing.x = 5.0;
            let drill =
                ui.add_visible(topic != Topic::Numbers, Button::new(look.say(msg!("drill"))));
            view.request_on_click(
                named(drill, msg!("drill-on", topic = topic.title())),
                set(Purpose::Drill(topic)),
            );
            let lesson =
                named(look.button(ui, msg!("lesson")), msg!("lesson-on", topic = topic.title()));
            view.request_on_click(lesson, set(Purpose::Lesson(topic)));
        });
    });
}

fn badge(ui: &mut Ui, look: Look, number: usize, is_done: bool) {
    let (badge, _) = ui.allocate_exact_size(Vec2::splat(24.0), Sense::hover());
    if is_done {
        let tick = Rect::from_center_size(badge.center(), Vec2::splat(12.0));
        ui.painter().circle_filled(badge.center(), 12.0, look.palette.safe);
        ui.painter().add(Icon::Tick.shape(tick, look.palette.on_strong));
    } else {
        ui.put(badge, Label::new(RichText::new(number.to_string()).weak()));
    }
}

fn level(ui: &mut Ui, look: Look, topic: Topic, skill: Skill) {
    let remark = match (topic, skill.right.saturating_add(skill.wrong)) {
        (Topic::Technique(technique), 0) => technique.grade().name(),
        (Topic::Numbers, 0) => msg!("course-start-here"),
        (_, 0) => msg!("course-when-logic-ends"),
        (_, answers) => {
            ui.spacing_mut().interact_size.y = 0.0;
            ui.horizontal(|ui| {
                look.meter(ui, 60.0, skill.level, msg!("course-level", topic = topic.title()));
                ui.label(look.weak(msg!("course-score", right = skill.right, answers)).size(12.0));
            });
            return;
        }
    };
    ui.label(look.weak(remark).size(12.0));
}
