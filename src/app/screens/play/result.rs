//! The one card at the end of a game: what happened, the time, the accuracy, and what to do next.

use std::time::Duration;

use eframe::egui::{Align, Key, Layout, Sense, Ui, Vec2};

use super::context::Feat;
use super::{Command, PlayScreen, confetti};
use crate::app::keys::{Keys, Shortcut};
use crate::app::layout::{Transport, share_of_row};
use crate::app::look::tokens::space;
use crate::app::look::{Button, Icon, Tone, Type, announce, one_line};
use crate::app::platform::Task;
use crate::app::request::{FileRequest, Request, Route};
use crate::app::view::View;
use crate::coach::fair_play::GuessCount;
use crate::coach::review::Accuracy;
use crate::coach::review::verdict::Verdict;
use crate::coach::session::{Best, Conclusion};
use crate::engine::game::{Measures, Status};
use crate::engine::measures::Measure;
use crate::text::{Message, Value, msg};

/// In the line under the board.
const HEADLINE_WIDTH: f32 = 240.0;
const BUTTONS_WIDTH: f32 = 270.0;
const LAST_STEP: Duration = Duration::from_millis(800);

impl PlayScreen {
    fn headline(&self, end: &Conclusion, feat: Option<Feat>) -> (Message, Tone) {
        let is_by_step = self.is_ended_by_step;
        let lost = match self.judgement().map(|it| (it.verdict, it.is_weaker_guess())) {
            Some((_, true)) => msg!("end-weaker-guess"),
            Some((Verdict::FastStart, _)) => msg!("end-fast-start"),
            Some((Verdict::ProvableMine, _)) => msg!("end-provable-mine"),
            Some((Verdict::NeedlessGuess { .. }, _)) => msg!("end-needless-guess"),
            Some((Verdict::ForcedGuess { .. } | Verdict::FiftyFifty, _))
                if !end.record.mode.is_fair_play() =>
            {
                msg!("end-forced-guess")
            }
            _ => msg!("end-lost"),
        };
        match feat {
            Some(Feat::Checkpoint) => (msg!("end-checkpoint"), Tone::Festive),
            Some(Feat::FirstWin) => (msg!("end-first-win"), Tone::Festive),
            Some(Feat::FirstWinOn(board)) => {
                (msg!("end-first-win-on", board = board.title()), Tone::Festive)
            }
            Some(Feat::Milestone) => (msg!("milestone-title"), Tone::Festive),
            Some(Feat::BestTime) => (msg!("end-best-time"), Tone::Festive),
            None if end.record.won && is_by_step => (msg!("end-solved"), Tone::Right),
            None if end.record.won => (msg!("end-won"), Tone::Right),
            None => (lost, Tone::Plain),
        }
    }

    /// None is given for a game that was not the player's, or was lost too soon for it to mean much.
    fn accuracy(&self, view: &View<Command>) -> Accuracy {
        const FEWEST_MOVES: usize = 10;
        let game = view.shared.games.current.game();
        let is_brief =
            game.status() == Status::Lost && game.effective_moves().count() < FEWEST_MOVES;
        let appraisal = self.context.appraisal.as_ref().and_then(Task::answer);
        appraisal
            .filter(|_| !self.is_ended_by_step && !is_brief)
            .map(|it| it.accuracy)
            .unwrap_or_default()
    }

    pub(super) fn result_card(&self, ui: &mut Ui, view: &mut View<Command>, end: &Conclusion) {
        let look = view.look;
        let feat = self.context.feat(view.shared);
        let (headline, tone) = self.headline(end, feat);
        let card = look.card(ui, tone, |ui| {
            ui.horizontal_top(|ui| {
                if feat.is_some() {
                    let (place, _) = ui.allocate_exact_size(Vec2::splat(30.0), Sense::hover());
                    ui.painter().add(Icon::Trophy.shape(place, look.ink(tone)));
                }
                let kind = if end.record.won { Type::Title } else { Type::Heading };
                announce(&look.write_in(ui, kind, look.ink(tone), headline));
            });
            if self.assistant.is_answering() {
                return self.reason(ui, view);
            }
            self.remarks(ui, view, end);
            ui.horizontal_wrapped(|ui| self.figures(ui, view, end, Type::Title));
            ui.add_space(space::XS);
            self.ways_on(ui, view, end, feat);
            self.small_print(ui, view, end);
        });
        // These buttons have taken the place of Step, which may be pressed once too often.
        let is_sudden = self.context.ended_at.is_some_and(|end| view.shared.now < end + LAST_STEP);
        if self.is_ended_by_step && is_sudden {
            view.commands.retain(|it| !matches!(it, Command::PlayAgain | Command::Review));
        }
        if let Some(end) = self.context.ended_at.filter(|_| feat.is_some() && !look.is_still) {
            confetti::paint(ui, card.rect, (view.shared.now - end).as_secs_f32(), look.palette);
        }
    }

    /// With the panel folded, the same in one line under the board.
    pub(super) fn result_line(&self, ui: &mut Ui, view: &mut View<Command>, end: &Conclusion) {
        let look = view.look;
        let feat = self.context.feat(view.shared);
        let (headline, tone) = self.headline(end, feat);
        let row = Layout::left_to_right(Align::TOP);
        let room = ui.available_width() - BUTTONS_WIDTH;
        let has_pins = view.pinned_measures().next().is_some();
        let words = if has_pins { HEADLINE_WIDTH } else { HEADLINE_WIDTH.max(0.6 * room) };
        let rest = room - words;
        ui.with_layout(row, |ui| {
            ui.vertical(|ui| {
                ui.set_width(words);
                ui.spacing_mut().item_spacing.y = 0.0;
                announce(&one_line(ui, look.text(Type::Heading, headline).color(look.ink(tone))));
                if let Some(praise) = self.praise(view, end) {
                    announce(&one_line(ui, look.text(Type::Body, praise)));
                }
            });
            ui.allocate_ui_with_layout(
                Vec2::new(rest.max(0.0), 0.0),
                row.with_main_wrap(true),
                |ui| {
                    ui.spacing_mut().item_spacing = Vec2::splat(space::XS);
                    self.figures(ui, view, end, Type::Strong);
                },
            );
            ui.with_layout(Layout::right_to_left(Align::TOP), |ui| {
                let details =
                    look.icon_button(Icon::Left, msg!("panel-show")).keys(Shortcut::Panel);
                view.command(ui, details, Command::TogglePanel);
                view.command(ui, again_button(view), Command::PlayAgain);
                view.command(
                    ui,
                    look.button(msg!("review")).keys(Shortcut::Review),
                    Command::Review,
                );
            });
        });
    }

    /// What that line will need, so that room is kept for it from the start.
    pub(super) fn result_line_height(view: &View<Command>, width: f32) -> f32 {
        const FIGURE: Vec2 = Vec2::new(76.0, 42.0);
        let per_row = ((width - HEADLINE_WIDTH - BUTTONS_WIDTH) / FIGURE.x).max(1.0) as usize;
        FIGURE.y * (2 + view.pinned_measures().count()).div_ceil(per_row) as f32
    }

    /// How a race went, or what else a win was best in.
    fn praise(&self, view: &View<Command>, end: &Conclusion) -> Option<Message> {
        let others: Vec<Best> = end.bests.iter().copied().filter(|&it| it != Best::Time).collect();
        // A first win is the best in everything, which is no news.
        let is_news =
            !others.is_empty() && self.context.past.is_some_and(|it| it.headlines.wins > 1);
        let bests = Value::list(others.iter().map(|best| best.name()));
        let milestones = Value::list(self.context.milestones.iter().map(|it| it.name()));
        match view.shared.rival().filter(|_| end.record.won) {
            Some(ghost) => Some(ghost.result(end.record.measures.time)),
            None if !self.context.milestones.is_empty() => {
                Some(msg!("milestone-reached", milestone = milestones))
            }
            None => is_news.then(|| msg!("end-bests", bests)),
        }
    }

    fn remarks(&self, ui: &mut Ui, view: &mut View<Command>, end: &Conclusion) {
        let look = view.look;
        let record = end.record;
        if let Some(judgement) = self.judgement() {
            view.write_glossed(ui, Type::Body, judgement.verdict.sentence());
            if judgement.verdict.has_reason() && !look.is_narrow {
                let why = look.button(msg!("show-why")).icon(Icon::Bulb).keys(Shortcut::Why);
                view.command(ui, why.wide(), Command::ToggleReason);
            }
        }
        let praise = self.praise(view, end);
        let paused = (record.paused && !end.bests.is_empty()).then(|| msg!("end-paused"));
        let unmet = view
            .shared
            .checkpoint()
            .filter(|it| record.won && !it.is_efficient_enough(record.measures));
        let unmet = unmet.and_then(|it| it.efficiency).map(|percent| {
            let Measures { clicks, bbbv, .. } = record.measures;
            msg!("checkpoint-too-many", clicks, percent, most = 100 * bbbv / percent)
        });
        for remark in praise.into_iter().chain(paused).chain(unmet) {
            announce(&look.write(ui, Type::Body, remark));
        }
    }

    fn figures(&self, ui: &mut Ui, view: &mut View<Command>, end: &Conclusion, kind: Type) {
        let look = view.look;
        let card = end.record.scorecard();
        let time = msg!("seconds-short", seconds = card.measures.time.hundredths());
        let is_exact = view.pinned_measures().any(|it| it == Measure::Time);
        let time = if is_exact { Measure::Time.text(&card) } else { look.say(time) };
        look.figure(ui, Measure::Time.names(), &time, kind);
        let accuracy = self.accuracy(view);
        if accuracy.share().is_some() {
            look.figure(ui, [msg!("accuracy"), msg!("accuracy-tip")], &accuracy.text(), kind);
        }
        match kind {
            // Details has them all, and must not move as they are pinned.
            Type::Title if view.shared.settings().details.result => return,
            Type::Title if view.pinned_measures().next().is_some() => ui.end_row(),
            _ => {}
        }
        for measure in view.pinned_measures().filter(|&it| it != Measure::Time) {
            look.figure(ui, measure.names(), &measure.text(&card), Type::Strong);
        }
    }

    fn ways_on(&self, ui: &mut Ui, view: &mut View<Command>, end: &Conclusion, feat: Option<Feat>) {
        let look = view.look;
        let is_one_row = look.is_narrow;
        let daily = view.shared.games.current.origin().daily;
        let main = |view: &mut View<Command>, ui: &mut Ui, width| match feat {
            Some(Feat::Checkpoint) => view.request(
                ui,
                look.main_button(msg!("course-continue")).width(width),
                Route::Learn,
            ),
            _ => view.command(ui, again_button(view).width(width), Command::PlayAgain),
        };
        if !is_one_row {
            main(view, ui, f32::INFINITY);
        }
        ui.horizontal(|ui| {
            let width =
                share_of_row(ui, 1 + usize::from(is_one_row) + usize::from(!end.record.won));
            if is_one_row {
                main(view, ui, width);
            }
            let review = look.button(msg!("review")).tip(msg!("review-tip")).keys(Shortcut::Review);
            view.command(ui, review.width(width), Command::Review);
            if !end.record.won {
                let undo = look.button(msg!("undo")).tip(msg!("take-back-tip"));
                view.command(ui, undo.keys(Keys::Command(Key::Z)).width(width), Command::Undo);
            }
        });
        // On a phone it would push the reason for a loss out of sight. Today has it too.
        let first_try = daily
            .filter(|it| it.is_first && (end.record.won || !is_one_row))
            .and_then(|it| Some((it.date, (*view.shared.profile.days.boards.get(&it.date)?)?)));
        if let Some((date, result)) = first_try {
            let copy = Request::File(FileRequest::CopyResult(date, result));
            view.request(ui, look.button(msg!("daily-copy")).wide(), copy);
        }
    }

    fn small_print(&self, ui: &mut Ui, view: &mut View<Command>, end: &Conclusion) {
        let look = view.look;
        let accuracy = self.accuracy(view);
        let guesses = end.record.guesses.map(GuessCount::in_full).map(Message::sentence);
        for note in [accuracy.caveat(), guesses].into_iter().flatten() {
            look.write(ui, Type::Note, note);
        }
        if accuracy.share().is_some() {
            view.gloss(ui, &look.say(msg!("accuracy")));
        }
        let mut is_open = false;
        let details = |view: &mut View<Command>, ui: &mut Ui| {
            is_open = view.details(ui, msg!("details"), |open| &mut open.result);
        };
        view.sides(ui, details, |view, ui| {
            if look.is_narrow && self.judgement().is_some_and(|it| it.verdict.has_reason()) {
                let why = look.link(msg!("show-why")).keys(Shortcut::Why);
                view.command(ui, why, Command::ToggleReason);
            } else if view.shared.games.current.steps_played() > 0 {
                view.command(ui, look.link(msg!("step-back")), Transport::Back);
            }
        });
        if is_open {
            let retry = look.button(msg!("retry")).tip(msg!("retry-tip")).keys(Shortcut::Retry);
            view.command(ui, retry.wide(), Command::Retry);
            view.all_measures(ui, &end.record.scorecard());
        }
    }

    fn reason(&self, ui: &mut Ui, view: &mut View<Command>) {
        let look = view.look;
        self.assistant.answer_inside(ui, view, Type::Body);
        let task = self.loss.as_ref().and_then(|loss| loss.cost.as_ref());
        if let Some(Some(cost)) = task.and_then(Task::answer) {
            let points = format!("{:.0}", (100.0 * cost.value).max(1.0));
            look.write(ui, Type::Note, msg!("loss-cost", points));
        }
        ui.horizontal(|ui| {
            let width = share_of_row(ui, 2);
            view.command(ui, again_button(view).width(width), Command::PlayAgain);
            let back = look.button(msg!("back")).keys(Key::Escape);
            view.command(ui, back.width(width), Command::ToggleReason);
        });
    }
}

/// After a daily board, it leads on to the rest of the day.
fn again_button(view: &View<Command>) -> Button {
    let is_daily = view.shared.games.current.origin().daily.is_some();
    let name = if is_daily { msg!("daily-back") } else { msg!("play-again") };
    view.look.main_button(name).keys(Shortcut::Open)
}
