//! The assistant's part of the side panel: its buttons, its findings and its answers.

use eframe::egui::{Button, Key, Label, Ui, vec2};

use super::{Assistant, Question, table};
use crate::app::board::{OddsMark, swatch};
use crate::app::key_press::KeyPress;
use crate::app::look::{Icon, Keys, Look, announce, set_row_spacing};
use crate::app::view::View;
use crate::coach::assist::answer::{Answer, AnswerKind, Page};
use crate::engine::solver::Analysis;
use crate::store::Aids;
use crate::text::{Message, msg, percent};

impl Assistant {
    /// The hint ladder, and "Why?". `is_main` makes the hint the thing to press.
    pub fn questions<C: From<Question>>(&self, ui: &mut Ui, view: &mut View<C>, is_main: bool) {
        const WHY_WIDTH: f32 = 78.0;
        let look = view.look;
        let answer = self.inquiry.as_ref().and_then(|inquiry| inquiry.answer());
        let ladder = answer.filter(|(answer, _)| answer.kind == AnswerKind::Ladder);
        let (name, has_more) = match ladder.map(|(answer, page)| (page, answer.pages.len())) {
            _ if answer.is_some_and(|(answer, _)| answer.kind == AnswerKind::Guess(None)) => {
                (msg!("ask-best-guess"), true)
            }
            None if self.comparison == Some(None) => (msg!("ask-hint-done"), false),
            None if self.comparison.is_some() => (msg!("ask-best-guess"), true),
            None => (msg!("ask-hint"), true),
            Some((page, count)) if page + 1 == count => (msg!("ask-hint-done"), false),
            Some((0, _)) => (msg!("ask-where"), true),
            Some((1, _)) => (msg!("ask-which-numbers"), true),
            Some((2, _)) => (msg!("ask-answer"), true),
            Some(_) => (msg!("ask-next-step"), true),
        };
        ui.horizontal(|ui| {
            let width = ui.available_width() - WHY_WIDTH - ui.spacing().item_spacing.x;
            let hint = look.primary_if(is_main, name);
            let hint = ui.add_enabled_ui(has_more, |ui| ui.add_sized(vec2(width, 34.0), hint));
            let button = look.tip(hint.inner, msg!("ask-hint-tip"), Keys::Plain("T"));
            view.on_click(button, Question::Hint);
            let why = Button::new(look.say(msg!("ask-why"))).selected(self.is_picking);
            let why = ui.add_sized(vec2(WHY_WIDTH, 34.0), why);
            let button = look.tip(why, msg!("ask-why-tip"), Keys::OverCell("W"));
            view.on_click(button, Question::PickCell);
        });
        if self.is_picking {
            announce(&ui.label(look.say(msg!("ask-pick-cell"))));
        }
    }

    /// What the aids have found. With both off it says only if the position is impossible.
    /// `has_room` lets it explain the best guess.
    pub fn findings<C: From<Question>>(
        &self,
        ui: &mut Ui,
        view: &mut View<C>,
        aids: Aids,
        has_room: bool,
    ) {
        let look = view.look;
        if let Some(error) = self.impossible() {
            let headline = look.strong(msg!("found-impossible"), 15.0);
            announce(&ui.label(headline.color(look.palette.danger)));
            ui.label(look.say(match error.cells().len() {
                0 => error.message_within(self.position.cuts()).sentence(),
                framed => msg!("found-conflict", framed),
            }));
            return;
        }
        if aids == Aids::default() {
            return;
        }
        match self.analysis() {
            Some(analysis) => self.summary(ui, look, analysis),
            None => look.thinking(ui, self.analysis.as_ref()),
        }
        let shows_odds = aids.odds && self.comparison.is_none();
        if let Some(guesses) = self.guesses.as_ref().filter(|_| shows_odds) {
            table::win_chance(ui, look, guesses);
            if has_room && self.inquiry.is_none() {
                table::show(ui, view, guesses, false);
                self.legend(ui, look);
            }
        }
    }

    /// Says what the marks of the odds view mean, of those that are on the board.
    fn legend(&self, ui: &mut Ui, look: Look) {
        let Some(((analysis, interior), landmarks)) = self.counted().zip(self.landmarks()) else {
            return;
        };
        let away = interior.labelled.and_then(|cell| analysis.chance(cell));
        let has_dead = analysis.safe().next().is_none()
            && landmarks.dead.iter().any(|&cell| landmarks.fifty_fifty(cell).is_none());
        let lines = [
            away.map(|risk| (OddsMark::Away(risk), msg!("legend-away", risk = percent(risk)))),
            (!landmarks.fifty_fifties.is_empty())
                .then(|| (OddsMark::FiftyFifty, msg!("legend-fifty-fifty"))),
            has_dead.then(|| (OddsMark::Dead, msg!("legend-dead"))),
        ];
        for (mark, meaning) in lines.into_iter().flatten() {
            ui.horizontal_top(|ui| {
                swatch(ui, mark, look.palette);
                ui.add(Label::new(look.weak(meaning).size(12.0)).wrap());
            });
        }
    }

    fn summary(&self, ui: &mut Ui, look: Look, analysis: &Analysis) {
        let safe = analysis.safe().count();
        let mines = analysis.mines().filter(|&mine| !self.position.is_flagged(mine)).count();
        let headline = match safe {
            0 if !analysis.is_exact() => look.strong(msg!("found-nothing"), 15.0),
            0 if analysis.safest().is_none() => look.strong(msg!("found-only-mines"), 15.0),
            0 => look.strong(msg!("found-guess-needed"), 15.0),
            _ => look.strong(msg!("found-safe", safe), 15.0).color(look.palette.safe),
        };
        ui.spacing_mut().item_spacing.y = 3.0;
        announce(&ui.label(headline));
        // Short of a guess the line is always there, so that nothing below it jumps from move to move.
        if safe > 0 || mines > 0 {
            ui.label(look.weak(msg!("found-mines", mines)));
        }
        let wrong = analysis.safe().filter(|&cell| self.position.is_flagged(cell)).count();
        if wrong > 0 {
            announce(&ui.label(look.warning(msg!("found-wrong-flags", wrong))));
        }
        if analysis.lacks_only_total() {
            ui.label(look.weak(msg!("found-by-numbers")));
        } else if !analysis.is_exact() {
            ui.label(look.say(msg!("found-inexact")));
        }
        ui.spacing_mut().item_spacing.y = 8.0;
    }

    /// The answer to the latest question, if one was asked.
    pub fn answer<C: From<Question>>(&self, ui: &mut Ui, view: &mut View<C>, can_close: bool) {
        let Some(inquiry) = &self.inquiry else {
            return match &self.guesses {
                _ if self.comparison.is_none() => {}
                None => view.look.thinking(ui, self.analysis.as_ref()),
                Some(guesses) => {
                    table::win_chance(ui, view.look, guesses);
                    table::show(ui, view, guesses, can_close);
                    self.legend(ui, view.look);
                }
            };
        };
        let Some((answer, page)) = inquiry.answer() else {
            return view.look.thinking(ui, Some(&inquiry.task));
        };
        let close = can_close.then(|| Question::Close.into());
        if let Some(claim) = &answer.claim {
            announce(&ui.label(view.look.say(claim.clone())));
        }
        let count = answer.pages.len();
        let place = match answer.kind {
            AnswerKind::Ladder if page > 0 => Some(msg!("page-of-hint", page = page + 1, count)),
            AnswerKind::Proof if count > 1 => Some(msg!("page-of-proof", page = page + 1, count)),
            _ => None,
        };
        if let Some(place) = place {
            view.pager(ui, page, count, place);
        }
        let Page { explanation, sketches, .. } = &answer.pages[page];
        view.explanation(ui, explanation, sketches.as_deref(), close, |view, ui| {
            if answer.kind == AnswerKind::Either {
                either_tabs(ui, view, answer, page);
            }
        });
    }
}

impl<C: From<Aids>> View<'_, C> {
    /// For a row, which may have other switches too.
    pub fn aid_switches(&mut self, ui: &mut Ui, aids: Aids) {
        let look = self.look;
        let mut wanted = aids;
        ui.spacing_mut().item_spacing.x = 8.0;
        let hints = look.switch(ui, &mut wanted.hints, msg!("aid-hints"));
        look.tip(hints, msg!("aid-hints-tip"), Keys::Plain("H"));
        let odds = look.switch(ui, &mut wanted.odds, msg!("aid-odds"));
        look.tip(odds, msg!("aid-odds-tip"), Keys::Plain("O"));
        if wanted != aids {
            self.send(wanted);
        }
    }
}

fn either_tabs<C: From<Question>>(ui: &mut Ui, view: &mut View<C>, answer: &Answer, page: usize) {
    ui.horizontal(|ui| {
        set_row_spacing(ui, 3.0, 6.0);
        let derivation = answer.pages.get(2).map(|page| page.explanation.title.clone());
        let names = [msg!("page-with-mine"), msg!("page-without")].into_iter().chain(derivation);
        for (index, name) in names.enumerate() {
            view.on_click(ui.add(view.look.tab(name, index == page)), Question::TurnTo(index));
        }
    });
}

#[derive(Clone, Copy, Debug)]
pub enum Turn {
    First,
    Back,
    On,
    Last,
}

impl Turn {
    pub fn for_key(press: KeyPress) -> Option<Self> {
        match press.plain()? {
            Key::Home => Some(Self::First),
            Key::Comma => Some(Self::Back),
            Key::Period => Some(Self::On),
            Key::End => Some(Self::Last),
            _ => None,
        }
    }

    /// The page that it leads to, of `count`.
    pub fn applied(self, page: usize, count: usize) -> usize {
        let last = count.saturating_sub(1);
        match self {
            Self::First => 0,
            Self::Back => page.saturating_sub(1),
            Self::On => last.min(page + 1),
            Self::Last => last,
        }
    }
}

impl<C: From<Question>> View<'_, C> {
    /// Goes above the sentences, where it stays under the pointer however long they are.
    pub fn pager(&mut self, ui: &mut Ui, page: usize, count: usize, place: Message) {
        let buttons = [
            (Turn::Back, Icon::Left, msg!("page-earlier"), Keys::Plain(",")),
            (Turn::On, Icon::Right, msg!("page-later"), Keys::Plain(".")),
            (Turn::Last, Icon::SkipOn, msg!("page-last"), Keys::End),
        ];
        ui.horizontal(|ui| {
            for (turn, icon, name, keys) in buttons {
                let command = (turn.applied(page, count) != page).then_some(Question::Turn(turn));
                self.icon_command(ui, icon, name, keys, command);
            }
            ui.label(self.look.weak(place));
        });
    }
}
