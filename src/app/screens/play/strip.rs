//! Under the board: a deal's progress, the result, a race, the live counter, or one quiet line.

use eframe::egui::{Label, RichText, Ui, vec2};

use super::moves::HeldMove;
use super::next::{Context, Experience};
use super::{Command, PlayScreen};
use crate::app::layout::STRIP_HEIGHT;
use crate::app::look::{Icon, Keys, announce, one_line};
use crate::app::request::{Request, Route};
use crate::app::view::View;
use crate::coach::fair_play::GuessCount;
use crate::coach::review::verdict::Verdict;
use crate::coach::session::{Conclusion, Ghost, Session};
use crate::engine::board::BoardSpec;
use crate::engine::deal::Mode;
use crate::engine::game::{ClickCount, Status};
use crate::engine::measures::Measure;
use crate::text::{Message, Value, msg};

impl PlayScreen {
    pub(super) fn strip(&self, ui: &mut Ui, view: &mut View<Command>) {
        match (&self.held, view.shared.games.current.conclusion()) {
            (Some(HeldMove::Deal(task)), _) => view.strip_card(ui, |view, ui| {
                waiting(ui, view, msg!("dealing"));
                view.progress(ui, ui.available_width(), task.progress());
            }),
            (Some(HeldMove::Ruling { is_slow: true, .. }), _) => {
                view.strip_card(ui, |view, ui| waiting(ui, view, msg!("fair-judging")))
            }
            (_, Some(end)) => view.strip_card(ui, |view, ui| {
                self.headline(ui, view, end);
                figures(ui, view, end, self.context.experience);
            }),
            _ if let Some(ghost) = view.shared.rival() => {
                view.strip_card(ui, |view, ui| race(ui, view, ghost))
            }
            _ if view.shared.settings().live_counter && view.shared.games.current.is_running() => {
                view.strip_card(ui, |view, ui| live_counter(ui, view))
            }
            _ => view.strip(ui, STRIP_HEIGHT, |view, ui| aside(ui, view, &self.context)),
        }
    }

    fn headline(&self, ui: &mut Ui, view: &mut View<Command>, end: &Conclusion) {
        let look = view.look;
        let record = end.record;
        let headline = match self.judgement().map(|judgement| judgement.verdict) {
            _ if record.won => {
                msg!("end-won", seconds = format!("{:.3}", record.measures.time.seconds()))
            }
            _ if self.judgement().is_some_and(|it| it.is_weaker_guess()) => {
                msg!("end-weaker-guess")
            }
            Some(Verdict::FastStart) => msg!("end-fast-start"),
            Some(Verdict::ProvableMine) => msg!("end-provable-mine"),
            Some(Verdict::NeedlessGuess { .. }) => msg!("end-needless-guess"),
            Some(Verdict::ForcedGuess { .. } | Verdict::FiftyFifty)
                if !record.mode.is_fair_play() =>
            {
                msg!("end-forced-guess")
            }
            _ => msg!("end-lost"),
        };
        let bests = Value::list(end.bests.iter().map(|best| best.name()));
        let has_passed = self.has_passed_checkpoint(view.shared);
        let praise = match view.shared.rival().filter(|_| record.won) {
            Some(ghost) => Some(ghost.result(record.measures.time)),
            None if has_passed => Some(msg!("next-checkpoint-passed")),
            None if end.bests.is_empty() => None,
            None if record.paused => Some(msg!("end-bests-paused", bests)),
            None => Some(msg!("end-bests", bests)),
        };
        let caveat = record.standing.caveat().or(record.guesses.map(GuessCount::in_full));
        let caveat = caveat.map(|caveat| look.weak(caveat.label()));
        let colour = if record.won { look.palette.safe } else { look.palette.danger };
        let words = |_: &mut View<_>, ui: &mut Ui| {
            announce(&ui.label(look.strong(headline, 17.0).color(colour)));
            if let Some(remark) = praise.map(|praise| look.accented(praise, 14.0)).or(caveat) {
                announce(&one_line(ui, remark));
            }
        };
        view.sides(ui, 32.0, words, |view, ui| {
            if has_passed {
                let onward = ui.add(look.primary(msg!("course-continue")));
                return view.go_on_click(onward, Route::Learn);
            }
            let again = ui.add(look.primary(msg!("play-again")));
            let again = look.tip(again, msg!("new-game"), Keys::Plain("F2"));
            view.request_on_click(again, Request::NewGame);
        });
    }
}

fn figures(ui: &mut Ui, view: &mut View<Command>, end: &Conclusion, experience: Experience) {
    let look = view.look;
    let is_roomy = ui.available_width() > 600.0;
    let measures = |_: &mut View<_>, ui: &mut Ui| {
        // The measures of ranked play would mean nothing yet.
        let is_newcomer =
            experience == Experience::Newcomer && end.record.board == BoardSpec::BEGINNER;
        if is_newcomer && !end.record.won {
            one_line(ui, look.weak(msg!("end-newcomer")));
            return;
        }
        ui.spacing_mut().item_spacing.x = if is_roomy { 6.0 } else { 0.0 };
        let card = end.record.scorecard();
        let third = if end.record.won { Measure::Clicks } else { Measure::EstimatedTime };
        let few = [Measure::Bbbv, Measure::Speed, third, Measure::Efficiency];
        // Where room is short, the count of guesses takes the last place.
        for measure in &few[..few.len() - usize::from(!is_roomy && end.record.guesses.is_some())] {
            look.figure(ui, measure.names(), &measure.text(&card), 14.0);
        }
        if let Some(guesses) = end.record.guesses {
            let names = [msg!("column-guesses"), guesses.in_full().label()];
            look.figure(ui, names, &guesses.total().to_string(), 14.0);
        }
        look.more_measures(ui, &card);
    };
    view.sides(ui, 38.0, measures, |view, ui| {
        ui.spacing_mut().item_spacing.x = 5.0;
        let review = look.tipped_button(ui, msg!("review"), msg!("review-tip"), Keys::Plain("V"));
        view.on_click(review, Command::Review);
        let name = if is_roomy { msg!("retry") } else { msg!("retry-short") };
        let button = look.tipped_button(ui, name, msg!("retry-tip"), Keys::Plain("F3"));
        view.on_click(button, Command::Retry);
        if !end.record.won {
            let name = if is_roomy { msg!("take-back") } else { msg!("undo") };
            let undo = look.tipped_button(ui, name, msg!("take-back-tip"), Keys::Command("Z"));
            view.on_click(undo, Command::Undo);
        }
    });
}

fn waiting(ui: &mut Ui, view: &mut View<Command>, work: Message) {
    let look = view.look;
    let words = |_: &mut View<_>, ui: &mut Ui| announce(&ui.label(look.say(work)));
    view.sides(ui, 44.0, words, |view, ui| {
        let cancel = look.tipped_button(ui, msg!("cancel"), msg!("cancel-tip"), Keys::Escape);
        view.on_click(cancel, Command::Escape);
    });
}

fn aside(ui: &mut Ui, view: &mut View<Command>, context: &Context) {
    let is_checkpoint = context.checkpoint.is_some();
    let look = view.look;
    let games = &view.shared.games;
    let session = &games.current;
    let origin = games.current.origin();
    let mode = match (origin.mode, origin.grade) {
        (_, Some(grade)) => Some(Mode::NoGuess(Some(grade)).title()),
        (Mode::Plain(_), None) => None,
        (mode, None) => Some(mode.title()),
    };
    let guesses = session.guess_count().filter(|_| session.game().status() != Status::Ready);
    let guesses = guesses.map(GuessCount::so_far);
    let standing = session.standing().caveat().or(is_checkpoint.then(|| msg!("checkpoint")));
    let facts = [Some(session.game().spec().title()), mode, guesses, standing];
    let facts: Vec<String> = facts.into_iter().flatten().map(|fact| look.say(fact)).collect();
    // A game that was given up long ago is left to the menu.
    let is_recent = |left: &&Session| {
        !left.is_discarded || left.abandoned_at.is_some_and(|at| view.shared.today() < at + 120)
    };
    let has_offer =
        games.previous().filter(is_recent).is_some() && session.game().status() == Status::Ready;
    ui.vertical_centered(|ui| {
        ui.label(RichText::new(facts.join("  ·  ")).weak().size(13.0));
        if has_offer {
            view.request_on_click(look.button(ui, msg!("previous-game")), Request::PreviousGame);
        } else if !view.shared.settings().tip_dismissed && !is_checkpoint {
            ui.allocate_ui(vec2(440.0, 30.0), |ui| first_tip(ui, view));
        }
    });
}

fn first_tip(ui: &mut Ui, view: &mut View<Command>) {
    let look = view.look;
    let tip = |_: &mut View<_>, ui: &mut Ui| _ = ui.label(look.say(msg!("first-tip")));
    view.sides(ui, 30.0, tip, |view, ui| {
        let button = look.icon_button(ui, Icon::Cross, msg!("dismiss"), Keys::None);
        view.edit_settings(|settings| settings.tip_dismissed |= button.clicked());
    });
}

fn race(ui: &mut Ui, view: &mut View<Command>, ghost: &Ghost) {
    let look = view.look;
    let session = &view.shared.games.current;
    let shares = ghost.standings(session.game(), session.time(view.shared.now));
    let names =
        [msg!("ghost-you"), msg!("ghost", seconds = format!("{:.2}", ghost.time.seconds()))];
    for (name, share) in names.into_iter().zip(shares) {
        ui.horizontal(|ui| {
            ui.add_sized(vec2(120.0, 30.0), Label::new(look.say(name.clone())).truncate());
            look.meter(ui, ui.available_width() - 10.0, share, name);
        });
    }
}

/// It has no 3BV, which would tell whether a number touches an opening that is still covered.
fn live_counter(ui: &mut Ui, view: &mut View<Command>) {
    let look = view.look;
    let session = &view.shared.games.current;
    let game = session.game();
    let seconds = session.time(view.shared.now).seconds();
    let clicks = ClickCount::of(game).made;
    let share = game.opened() as f64 / game.spec().safe_cells() as f64;
    let rate = clicks.total() as f64 / seconds;
    let rate = if seconds < 1.0 { "–".into() } else { format!("{rate:.1}") };
    let figures = [
        (Measure::Left.names(), clicks.left.to_string()),
        (Measure::Right.names(), clicks.right.to_string()),
        (Measure::Double.names(), clicks.double.to_string()),
        ([msg!("live-rate"), msg!("live-rate-tip")], rate),
        ([msg!("live-open"), msg!("live-open-tip")], format!("{:.0}%", (100.0 * share).floor())),
    ];
    ui.add_space(14.0);
    ui.columns(figures.len(), |columns| {
        for (ui, (names, value)) in columns.iter_mut().zip(figures) {
            ui.horizontal(|ui| look.figure(ui, names, &value, 20.0));
        }
    });
}
