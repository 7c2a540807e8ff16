//! The list of lessons, with the player's level in each.

use eframe::egui::{Button, Rect, Sense, Ui, Vec2, vec2};

use super::{View, page};
use crate::app::command::LearnCommand;
use crate::app::icons::Icon;
use crate::app::widgets::{one_line, strong, tip, weak};
use crate::course::Topic;
use crate::tutor::words::counted;

impl View<'_> {
    pub(super) fn course(&mut self, ui: &mut Ui) {
        let progress = &self.state.progress;
        let next = Topic::all().find(|&topic| !progress.skill(topic).lesson_done);
        page(ui, |ui| {
            let about = match progress.missed().len() {
                0 => format!("Drills on your weakest topic: {}", progress.weakest().title()),
                count => {
                    format!("Begins with {} from your own games", counted(count, "missed move"))
                }
            };
            self.sides(
                ui,
                34.0,
                |_, ui| _ = one_line(ui, weak("From what a number means to how to guess.")),
                |view, ui| {
                    let practise = if next.is_some() {
                        Button::new("Practise")
                    } else {
                        view.palette.primary("Practise")
                    };
                    view.on_click(tip(ui.add(practise), &about, ""), LearnCommand::Practise);
                    if let Some(next) = next {
                        let name = if next == Topic::Numbers {
                            "Start the course"
                        } else {
                            "Continue the course"
                        };
                        view.on_click(
                            ui.add(view.palette.primary(name)),
                            LearnCommand::Lesson(next),
                        );
                    }
                },
            );
            let topics: Vec<(usize, Topic)> = (1..).zip(Topic::all()).collect();
            ui.columns(2, |columns| {
                for (ui, topics) in columns.iter_mut().zip(topics.chunks(topics.len().div_ceil(2)))
                {
                    ui.spacing_mut().item_spacing.y = 6.0;
                    topics.iter().for_each(|&(number, topic)| self.topic(ui, number, topic));
                }
            });
        });
    }

    fn topic(&mut self, ui: &mut Ui, number: usize, topic: Topic) {
        let (palette, skill) = (self.palette, self.state.progress.skill(topic));
        let title = &topic.title().to_string();
        let describe = |view: &mut Self, ui: &mut Ui| {
            let (badge, _) = ui.allocate_exact_size(Vec2::splat(24.0), Sense::hover());
            if skill.lesson_done {
                ui.painter().circle_filled(badge.center(), 12.0, palette.safe);
                ui.painter().add(Icon::Tick.shape(
                    Rect::from_center_size(badge.center(), Vec2::splat(12.0)),
                    palette.on_strong,
                ));
            } else {
                ui.put(badge, eframe::egui::Label::new(weak(number.to_string())));
            }
            ui.vertical(|ui| {
                ui.spacing_mut().item_spacing.y = 2.0;
                one_line(ui, strong(title, 14.0));
                match (topic, skill.right.max(skill.wrong)) {
                    (Topic::Technique(technique), 0) => {
                        _ = ui.label(weak(technique.grade().id()).size(12.0))
                    }
                    (_, 0) => {
                        _ = ui.label(
                            weak(if topic == Topic::Numbers {
                                "start here"
                            } else {
                                "when logic ends"
                            })
                            .size(12.0),
                        )
                    }
                    _ => {
                        ui.spacing_mut().interact_size.y = 0.0;
                        ui.horizontal(|ui| {
                            view.palette.meter(ui, 60.0, skill.level, &format!("Level in {title}"));
                            ui.label(
                                weak(format!(
                                    "{} of {} right",
                                    skill.right,
                                    skill.right.saturating_add(skill.wrong)
                                ))
                                .size(12.0),
                            );
                        });
                    }
                }
            });
        };
        palette.card().fill(palette.panel).inner_margin(vec2(10.0, 5.0)).show(ui, |ui| {
            self.sides(ui, 38.0, describe, |view, ui| {
                ui.spacing_mut().item_spacing.x = 5.0;
                let named = |response: eframe::egui::Response, what: &str| {
                    response.ctx.accesskit_node_builder(response.id, |node| {
                        node.set_label(format!("{what}: {title}"))
                    });
                    response
                };
                let drill = ui.add_visible(topic != Topic::Numbers, Button::new("Drill"));
                view.on_click(named(drill, "Drill"), LearnCommand::Drill(topic));
                view.on_click(named(ui.button("Lesson"), "Lesson"), LearnCommand::Lesson(topic));
            });
        });
    }
}
