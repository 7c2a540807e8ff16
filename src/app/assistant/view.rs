//! The assistant's part of the panel: its buttons, its findings and its answers.

use eframe::egui::{Key, Sense, Ui, Vec2};

use super::{Assistant, Question, table};
use crate::app::board::paint_verdict;
use crate::app::keys::{KeyPress, Shortcut};
use crate::app::look::tokens::space;
use crate::app::look::{Button, Icon, Look, Tone, Type, announce, one_line};
use crate::app::view::View;
use crate::coach::assist::answer::{Answer, AnswerKind, Page};
use crate::coach::assist::clicks::Aim;
use crate::engine::solver::Analysis;
use crate::store::Aids;
use crate::text::{Message, msg};

/// The pages of a hint before its proof: whether, where, and which numbers.
const NUDGES: usize = 3;

impl Assistant {
    /// What the next press of the hint gives, if one is under way or only a guess is left.
    fn next_hint(&self, aids: Aids) -> Option<Message> {
        match self.hint_answer().map(|(answer, page)| (answer.kind, page, answer.pages.len())) {
            Some((AnswerKind::Guess(_), ..)) => Some(msg!("ask-best-guess")),
            Some((_, page, count)) if page + 1 == count => None,
            Some((AnswerKind::Clicks, 0, _)) => Some(msg!("ask-answer")),
            Some((AnswerKind::Clicks, ..)) => Some(msg!("ask-otherwise")),
            Some((_, 0, _)) => Some(msg!("ask-where")),
            Some((_, 1, _)) => Some(msg!("ask-which-numbers")),
            Some((_, 2, _)) => Some(msg!("ask-answer")),
            Some(_) => Some(msg!("ask-next-step")),
            None if self.comparison == Some(None) => None,
            None if self.comparison.is_some() || self.shows_need_to_guess(aids) => {
                Some(msg!("ask-best-guess"))
            }
            None => None,
        }
    }

    fn hint_answer(&self) -> Option<(&Answer, usize)> {
        self.inquiry.as_ref().filter(|it| it.is_hint)?.answer()
    }

    /// It names what the next press gives. While a hint is under way it `may_lead`.
    pub fn hint_button(&self, look: Look, aids: Aids, may_lead: bool) -> Button {
        let answer = self.hint_answer();
        let more = self.next_hint(aids);
        let is_spent = more.is_none() && (answer.is_some() || self.comparison == Some(None));
        let button = match more {
            Some(name) => look.button(name),
            None if look.is_narrow => look.button(msg!("ask-hint")),
            None => look.button(msg!("ask-hint")).icon(Icon::Bulb),
        };
        let button = button.main_if(may_lead && answer.is_some() && !is_spent).enabled(!is_spent);
        button.tip(msg!("ask-hint-tip")).keys(Shortcut::Hint)
    }

    pub fn why_button(&self, look: Look) -> Button {
        look.button(msg!("ask-why"))
            .on(self.is_picking)
            .tip(msg!("ask-why-tip"))
            .keys(Shortcut::Why)
    }

    /// The hint, and beside it "Why?" if there is anything to ask about.
    pub fn questions<C: From<Question>>(
        &self,
        ui: &mut Ui,
        view: &mut View<C>,
        hint: Button,
        has_why: bool,
    ) {
        let look = view.look;
        let hint = |view: &mut View<C>, ui: &mut Ui| view.command(ui, hint.wide(), Question::Hint);
        view.sides(ui, hint, |view, ui| {
            if has_why {
                view.command(ui, self.why_button(look), Question::PickCell);
            }
        });
    }

    /// What the aids have found. With both off it says only if the position is impossible.
    /// `has_room` lets it give the best guess.
    pub fn findings<C: From<Question>>(
        &self,
        ui: &mut Ui,
        view: &mut View<C>,
        aids: Aids,
        has_room: bool,
        takes_luck: bool,
    ) {
        let look = view.look;
        if let Some(error) = self.impossible() {
            look.card(ui, Tone::Wrong, |ui| {
                let ink = look.ink(Tone::Wrong);
                announce(&look.write_in(ui, Type::Strong, ink, msg!("found-impossible")));
                look.write(
                    ui,
                    Type::Body,
                    match error.cells().len() {
                        0 => error.message_within(self.position.cuts()).sentence(),
                        framed => msg!("found-conflict", framed),
                    },
                );
            });
            return;
        }
        let Some(analysis) = self.analysis().filter(|_| aids != Aids::default()) else {
            return look.thinking(ui, self.analysis.as_ref().filter(|_| aids != Aids::default()));
        };
        let way = self.cheapest().filter(|_| aids.hints);
        if let Some(way) = way.filter(|_| has_room && !self.is_answering()) {
            view.sentences(ui, way, None, Type::Body);
        }
        let guesses = self.guesses.as_ref().filter(|_| aids.odds && !self.is_answering());
        match guesses {
            Some(guesses) if has_room && guesses.brief().is_some() => {
                table::show(ui, view, self, guesses, false)
            }
            Some(guesses) => {
                self.summary(ui, look, analysis);
                if takes_luck {
                    table::win_chance(ui, look, guesses, false);
                }
                table::legend(ui, look, self);
            }
            // The answer is about to say as much.
            None if self.is_answering() && analysis.safe().next().is_none() => {}
            None if way.is_some() => {}
            None => self.summary(ui, look, analysis),
        }
    }

    /// It is also the key to the marks.
    fn summary(&self, ui: &mut Ui, look: Look, analysis: &Analysis) {
        let safe = analysis.safe().count();
        let mines = analysis.mines().filter(|&mine| !self.position.is_flagged(mine)).count();
        let lines = [
            (Icon::Tick, safe, msg!("found-safe", safe)),
            (Icon::GhostFlag, mines, msg!("found-mines", mines)),
        ];
        let none = match analysis.safest() {
            _ if !analysis.is_exact() => msg!("found-nothing"),
            None => msg!("found-only-mines"),
            Some(_) => msg!("found-guess-needed"),
        };
        if safe == 0 {
            announce(&look.write(ui, Type::Strong, none));
        }
        ui.scope(|ui| {
            ui.spacing_mut().interact_size.y = 0.0;
            ui.horizontal(|ui| {
                for (icon, _, words) in lines.into_iter().filter(|&(_, count, _)| count > 0) {
                    let (tile, _) = ui.allocate_exact_size(Vec2::splat(20.0), Sense::hover());
                    paint_verdict(ui.painter(), tile, icon, look.palette);
                    announce(&one_line(ui, look.text(Type::Body, words)));
                    ui.add_space(space::XS);
                }
            });
        });
        let wrong = analysis.safe().filter(|&cell| self.position.is_flagged(cell)).count();
        if wrong > 0 {
            let warning = msg!("found-wrong-flags", wrong);
            announce(&look.write_in(ui, Type::Body, look.palette.danger, warning));
        }
        if analysis.lacks_only_total() {
            look.write(ui, Type::Note, msg!("found-by-numbers"));
        } else if !analysis.is_exact() {
            look.write(ui, Type::Note, msg!("found-inexact"));
        }
    }

    /// The answer to the latest question, if one was asked, in a card.
    pub fn answer<C: From<Question>>(&self, ui: &mut Ui, view: &mut View<C>, can_close: bool) {
        let look = view.look;
        if self.is_picking {
            look.card(ui, Tone::Asking, |ui| {
                announce(&look.write(ui, Type::Body, msg!("ask-pick-cell")));
            });
        }
        let Some(inquiry) = &self.inquiry else {
            return match &self.guesses {
                _ if self.comparison.is_none() => {}
                None => look.thinking(ui, self.analysis.as_ref()),
                Some(guesses) => table::show(ui, view, self, guesses, can_close),
            };
        };
        let Some((answer, page)) = inquiry.answer() else {
            return look.thinking(ui, Some(&inquiry.task));
        };
        let explanation = &answer.pages[page].explanation;
        let title = answer.claim.clone().unwrap_or(explanation.title.clone());
        view.titled_card(ui, title, can_close.then(|| Question::Close.into()), |view, ui| {
            reason(ui, view, answer, page, Type::Body);
            match self.next_hint(Aids::default()).filter(|_| view.is_hint_wordless) {
                Some(more) => view.command(ui, look.main_button(more).wide(), Question::Hint),
                None => view.technique_link(ui, explanation),
            }
        });
    }

    /// The same, for a card that is there already.
    pub fn answer_inside<C: From<Question>>(&self, ui: &mut Ui, view: &mut View<C>, kind: Type) {
        let look = view.look;
        let Some((answer, page)) = self.inquiry.as_ref().and_then(|it| it.answer()) else {
            return self.answer(ui, view, false);
        };
        let title = answer.claim.clone().unwrap_or(answer.pages[page].explanation.title.clone());
        announce(&look.write(ui, Type::Strong, title));
        reason(ui, view, answer, page, kind);
    }
}

fn reason<C: From<Question>>(
    ui: &mut Ui,
    view: &mut View<C>,
    answer: &Answer,
    page: usize,
    kind: Type,
) {
    let look = view.look;
    let count = answer.pages.len();
    match answer.kind {
        AnswerKind::Ladder if page >= NUDGES && count > NUDGES + 1 => {
            view.pager(ui, page - NUDGES, count - NUDGES)
        }
        AnswerKind::Proof => view.pager(ui, page, count),
        AnswerKind::Either => {
            let derivation = answer.pages.get(2).map(|page| page.explanation.title.clone());
            let names =
                [msg!("page-with-mine"), msg!("page-without")].into_iter().chain(derivation);
            if let Some(page) = look.tabs(ui, &page, names.enumerate()) {
                view.send(Question::TurnTo(page));
            }
        }
        _ => {}
    }
    let Page { explanation, sketches, .. } = &answer.pages[page];
    view.sentences(ui, explanation, sketches.as_deref(), kind);
}

impl<C: From<Aids>> View<'_, C> {
    pub fn hints_switch(&mut self, ui: &mut Ui, mut aids: Aids) {
        let switch = self.look.switch(ui, &mut aids.hints, Type::Strong, msg!("aid-hints"));
        self.on_click(
            self.look.tip(switch, msg!("aid-hints-tip"), Some(Shortcut::Hints.into())),
            aids,
        );
    }

    pub fn odds_switch(&mut self, ui: &mut Ui, mut aids: Aids) {
        let switch = self.look.switch(ui, &mut aids.odds, Type::Body, msg!("aid-odds"));
        self.on_click(
            self.look.tip(switch, msg!("aid-odds-tip"), Some(Shortcut::Odds.into())),
            aids,
        );
    }

    pub fn aid_switches(&mut self, ui: &mut Ui, aids: Aids, has_odds: bool) {
        self.sides(
            ui,
            |view, ui| view.hints_switch(ui, aids),
            |view, ui| {
                if has_odds {
                    view.odds_switch(ui, aids);
                }
            },
        );
    }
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
        match (press.plain()?, press.shortcut()) {
            (Key::Home, _) => Some(Self::First),
            (Key::End, _) => Some(Self::Last),
            (_, Some(Shortcut::Earlier)) => Some(Self::Back),
            (_, Some(Shortcut::Later)) => Some(Self::On),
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
    pub fn pager(&mut self, ui: &mut Ui, page: usize, count: usize) {
        if count < 2 {
            return;
        }
        let look = self.look;
        let button = |icon, name: Message| look.icon_button(icon, name).outlined();
        let skip = look.icon_button(Icon::SkipOn, msg!("page-last")).keys(Key::End);
        let buttons = [
            Some((Turn::Back, button(Icon::Left, msg!("page-earlier")).keys(Shortcut::Earlier))),
            Some((Turn::On, button(Icon::Right, msg!("page-later")).keys(Shortcut::Later))),
            (count > 3).then_some((Turn::Last, skip)),
        ];
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = space::XS;
            for (turn, button) in buttons.into_iter().flatten() {
                let button = button.enabled(turn.applied(page, count) != page);
                self.command(ui, button, Question::Turn(turn));
            }
            one_line(ui, look.text(Type::Note, msg!("page-of-proof", page = page + 1, count)));
        });
    }
}

impl<C> View<'_, C> {
    pub fn aim_choice(&mut self, ui: &mut Ui) {
        let look = self.look;
        let aims = [(Aim::Winning, msg!("aim-winning")), (Aim::FewestClicks, msg!("aim-clicks"))];
        look.write(ui, Type::Note, msg!("aim-help-with"));
        if let Some(aim) = look.choices(ui, &self.shared.settings().aim, aims) {
            self.configure(|settings| settings.aim = aim);
        }
    }
}
