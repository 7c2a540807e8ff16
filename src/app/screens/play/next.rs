//! Before and after a game, the side panel offers the next thing worth doing.

use eframe::egui::{Button, Ui, vec2};

use super::{Command, PlayScreen};
use crate::app::look::{Keys, announce};
use crate::app::platform::Task;
use crate::app::request::{Purpose, Request, Route};
use crate::app::shared::Shared;
use crate::app::view::View;
use crate::coach::course::path::{Checkpoint, Journey, Milestone, Onward, Unit};
use crate::coach::course::practice::Practice;
use crate::coach::review::Appraisal;
use crate::coach::session::records::{Division, League, Record};
use crate::coach::session::{Headlines, Standing};
use crate::engine::board::BoardSpec;
use crate::engine::game::Status;
use crate::text::msg;

/// What is known of this game beyond its board.
#[derive(Default)]
pub struct Context {
    /// The checkpoint that a win would pass.
    pub checkpoint: Option<Checkpoint>,
    /// The player's games on this board, and the edition of the history that gave them.
    headlines: Option<(League, usize, Headlines)>,
    pub experience: Experience,
    appraisal: Option<Task<Appraisal>>,
}

/// How far the player's own wins reach.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Experience {
    #[default]
    Newcomer,
    Winner,
    Expert,
}

impl Experience {
    fn of(record: &Record) -> Self {
        match record.won && record.standing == Standing::Fair {
            true if record.board == BoardSpec::EXPERT => Self::Expert,
            true => Self::Winner,
            false => Self::Newcomer,
        }
    }
}

impl Context {
    pub fn update(&mut self, shared: &Shared) {
        let session = &shared.games.current;
        let game = session.game();
        let mode = session.origin().mode;
        if !game.status().is_over() {
            self.appraisal = None;
            let next = shared.journey.next();
            let is_open = |&it: &Checkpoint| {
                let is_aim = next == Some(Milestone::Game(it)) || shared.checkpoint() == Some(it);
                is_aim
                    && it.accepts(game.spec(), mode)
                    && !shared.journey.is_done(Milestone::Game(it))
            };
            self.checkpoint = Unit::ALL.into_iter().filter_map(Unit::checkpoint).rfind(is_open);
        } else if shared.settings().panel_open {
            let task = self.appraisal.get_or_insert_with(|| {
                let game = game.clone();
                let workers = &shared.platform.workers;
                workers.spawn(move |handle| Appraisal::unasked(&game, &handle.cancel))
            });
            task.poll();
        }
        let league = League { board: game.spec(), mode, division: Division::Fair };
        let edition = shared.history_edition;
        if self.headlines.as_ref().is_none_or(|known| known.0 != league || known.1 != edition) {
            self.headlines = Some((league, edition, Headlines::of(shared.records(), league)));
            self.experience = shared.records().iter().map(Experience::of).max().unwrap_or_default();
        }
    }
}

impl PlayScreen {
    pub(super) fn has_passed_checkpoint(&self, shared: &Shared) -> bool {
        let session = &shared.games.current;
        let is_fair_win =
            session.game().status() == Status::Won && session.standing() == Standing::Fair;
        is_fair_win && self.context.checkpoint.is_some()
    }

    /// The game that has ended, in a figure, with the way to its review.
    pub(super) fn appraisal_card(&self, ui: &mut Ui, view: &mut View<Command>) {
        let look = view.look;
        let appraisal = self.context.appraisal.as_ref().and_then(Task::answer);
        let accuracy = appraisal.map(|appraisal| appraisal.accuracy).unwrap_or_default();
        let figures = |_: &mut View<_>, ui: &mut Ui| {
            let names = [msg!("accuracy"), msg!("accuracy-tip")];
            look.figure(ui, names, &accuracy.text(), 20.0);
        };
        let review = |view: &mut View<_>, ui: &mut Ui| {
            let name = msg!("next-review");
            let button = ui.add(Button::new(look.say(name)).min_size(vec2(0.0, 34.0)));
            let button = look.tip(button, msg!("review-tip"), Keys::Plain("V"));
            view.on_click(button, Command::Review);
        };
        look.card().show(ui, |ui| {
            view.sides(ui, 42.0, figures, review);
            if let Some(caveat) = accuracy.caveat() {
                ui.label(look.weak(caveat).size(12.0));
            }
        });
    }

    pub(super) fn next_cards(&self, ui: &mut Ui, view: &mut View<Command>) {
        ui.add_space(4.0);
        self.course_card(ui, view);
        let Some((league, _, headlines)) = self.context.headlines.filter(|it| it.2.games > 0)
        else {
            return;
        };
        let look = view.look;
        look.wide_card(ui, ui.spacing().item_spacing.y, |ui| {
            let title = msg!("league", board = league.board.title(), mode = league.mode.title());
            let link = ui.link(look.accented(title, 13.0));
            let link = look.tip(link, msg!("records-tip"), Keys::Plain("R"));
            view.go_on_click(link, Route::Records(Some(league)));
            ui.horizontal(|ui| {
                for (names, value) in headlines.figures() {
                    look.figure(ui, names, &value, 18.0);
                }
            });
        });
    }

    pub(super) fn course_card(&self, ui: &mut Ui, view: &mut View<Command>) {
        let look = view.look;
        let shared = view.shared;
        let session = &shared.games.current;
        let journey = &shared.journey;
        let is_fair = session.standing() == Standing::Fair;
        let missed = shared.progress.missed().len().min(Practice::MOST_MISSES);
        let onward = journey.onward(&shared.progress, shared.today());
        let [mut kicker, mut title] = onward.describe(&shared.progress, shared.today());
        let mut button = Some((msg!("next-continue"), Request::Continue(onward)));
        match self.context.checkpoint {
            Some(_) if self.has_passed_checkpoint(shared) => {}
            Some(game) => {
                kicker = msg!("course-next-game");
                title = game.title();
                button = None;
            }
            _ if journey.has_begun() && onward != Onward::Practice => {}
            _ if missed > 0 && journey.count_done() > 0 => {
                kicker = msg!("next-own-games");
                title = msg!("next-missed", count = missed);
                button = Some((msg!("practise"), Request::Go(Route::Practice(Purpose::Practice))));
            }
            // Someone who wins on Expert needs no invitation to the first lesson.
            _ if self.context.experience == Experience::Expert => return,
            _ if journey.has_passed_all_games() => return,
            _ => {
                kicker = msg!("next-course");
                title = msg!("next-invitation");
                button = Some((msg!("course-start"), Request::Continue(onward)));
            }
        }
        look.wide_card(ui, 8.0, |ui| {
            announce(&ui.label(look.accented(kicker, 13.0)));
            ui.label(look.strong(title, 15.0));
            if journey.has_begun() {
                let done = journey.count_done();
                let count = Journey::milestones().count();
                let name = msg!("course-progress", done, count);
                let meter = ui.scope(|ui| {
                    look.meter(ui, ui.available_width(), done as f32 / count as f32, name.clone());
                });
                look.tip(meter.response, name, Keys::None);
            }
            match button {
                Some((name, request)) => view.request_on_click(look.button(ui, name), request),
                None if is_fair => _ = ui.label(look.weak(msg!("next-checkpoint-rule")).size(13.0)),
                None => _ = ui.label(look.weak(msg!("next-checkpoint-void")).size(13.0)),
            }
        });
    }
}
