//! Answers to the player's questions, as pages to turn.

use super::clicks::Prices;
use super::hindsight::hindsight;
use crate::coach::review::verdict::{Judgement, Verdict};
use crate::engine::board::{Cell, Position};
use crate::engine::game::{Game, Move};
use crate::engine::solver::{Analysis, Cancel, Derivation, Effort, Impossible, Solver, Ways};
use crate::engine::tutor::{
    Cells, Explanation, Prover, Script, Step, TooHard, Witnesses, explain_number, explain_odds,
    unfold, witnesses,
};
use crate::text::{Message, msg, percent};

#[derive(Clone, Debug)]
pub struct Page {
    pub explanation: Explanation,
    /// The top left and bottom right of where to look.
    pub area: Option<[Cell; 2]>,
    /// Mines to show in place of the covered cells.
    pub layout: Option<Cells>,
    pub sketches: Option<Box<Sketches>>,
}

/// What it takes to draw the ways in which some mines can lie.
#[derive(Clone, Debug)]
pub struct Sketches {
    pub position: Position,
    pub ways: Ways,
}

impl Page {
    /// Where an undecided cell's risk comes from. `None` if the position is too hard to say.
    pub fn deriving(position: &Position, cell: Cell, cancel: &Cancel) -> Option<Self> {
        let derivation = Derivation::of(position, cell, cancel)?;
        let mut page = Self::from(explain_odds(cell, &derivation));
        if let Derivation::Near(ways) = derivation {
            page.area = Some(ways.area);
            page.sketches = Some(Box::new(Sketches { position: position.clone(), ways }));
        }
        Some(page)
    }
}

impl From<Explanation> for Page {
    fn from(explanation: Explanation) -> Self {
        Self { explanation, area: None, layout: None, sketches: None }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AnswerKind {
    /// Each page gives a little more away.
    Ladder,
    /// Where the cheapest way on is, the way itself, and what another would cost.
    Clicks,
    /// The pages lead from the first step to the answer.
    Proof,
    /// One layout with a mine in the cell, one without, and where its risk comes from.
    Either,
    /// Nothing is safe, so the rest of the answer is the table of guesses, with this cell in it.
    Guess(Option<Cell>),
}

#[derive(Clone, Debug)]
pub struct Answer {
    pub kind: AnswerKind,
    /// Never empty.
    pub pages: Vec<Page>,
    pub first_page: usize,
    /// What a proof is going to show.
    pub claim: Option<Message>,
    /// It speaks of the player's flags, so a change in them outdates it.
    pub reads_flags: bool,
    /// The position that it is about, where the board may show a later one.
    pub before: Option<Position>,
    /// How many pages come first that are about the later one.
    pub aftermath: usize,
}

impl Answer {
    pub fn single(explanation: Explanation) -> Self {
        Self::new(AnswerKind::Proof, vec![explanation.into()])
    }

    fn proof(proof: &[Step]) -> Self {
        Self::new(AnswerKind::Proof, unfold(proof).into_iter().map(Page::from).collect())
    }

    fn remark(title: Message, message: Message) -> Self {
        Self::single(Explanation::remark(title, message))
    }

    fn too_hard() -> Self {
        Self::remark(msg!("answer-too-hard-title"), TooHard.message().sentence())
    }

    fn impossible(error: &Impossible) -> Self {
        Self::remark(msg!("answer-impossible-title"), error.message().sentence())
    }

    fn new(kind: AnswerKind, pages: Vec<Page>) -> Self {
        Self {
            kind,
            pages,
            first_page: 0,
            claim: None,
            reads_flags: false,
            before: None,
            aftermath: 0,
        }
    }

    /// Whether there is a safe move; where; which numbers and technique; and then the answer.
    /// A flag that is provably wrong comes before any other move.
    pub fn hint(position: &Position, focus: Cell, cancel: &Cancel) -> Self {
        let analysis = match Solver::watching(cancel).analyze(position) {
            Ok(analysis) => analysis,
            Err(error) => return Self::impossible(&error),
        };
        let wrong: Cells = analysis.safe().filter(|&cell| position.is_flagged(cell)).collect();
        if let Some(&flag) = wrong.iter().min_by_key(|flag| flag.distance(focus)) {
            return Self::wrong_flag(position, flag, wrong.len(), cancel);
        }
        if analysis.safe().next().is_none() {
            return match analysis.safest() {
                Some(_) => Self::must_guess(&analysis, None),
                None if !position.is_all_seen() => {
                    Self::remark(msg!("hint-finished-title"), msg!("hint-finished-in-view"))
                }
                None => Self::remark(msg!("hint-finished-title"), msg!("hint-finished")),
            };
        }
        let Ok(Some(proof)) = Prover::new(position, cancel).hint(focus) else {
            return Self::too_hard();
        };
        Self::ladder_to(position, &proof)
    }

    /// As [`Self::hint`], where a new mine is as good an answer as a safe cell.
    pub fn hint_at_any_move(position: &Position, focus: Cell, cancel: &Cancel) -> Self {
        let is_news = |step: &Step| step.cells().any(|cell| !position.is_flagged(cell));
        let step = [false, true].into_iter().find_map(|after_obvious_mines| {
            Prover::new(position, cancel)
                .options(after_obvious_mines)
                .ok()?
                .into_iter()
                .find(is_news)
        });
        step.map_or_else(
            || Self::hint(position, focus, cancel),
            |it| Self::ladder_to(position, &[it]),
        )
    }

    /// For a task that has said already that there is a move.
    pub fn past_whether(self) -> Self {
        Self { first_page: usize::from(self.kind == AnswerKind::Ladder), ..self }
    }

    /// The cheapest way on. Where a flag is wrong or nothing is safe, it is the usual hint.
    pub fn hint_at_clicks(
        position: &Position,
        focus: Cell,
        effort: Effort,
        cancel: &Cancel,
    ) -> Self {
        let usual = Self::hint(position, focus, cancel);
        let prices = Prices::promptly(position, effort, cancel).filter(|_| !usual.reads_flags);
        prices.map_or(usual, |prices| Self::cheapest(&prices))
    }

    pub fn cheapest(prices: &Prices) -> Self {
        let explanation = prices.explain(prices.best());
        let area = Some(surroundings(prices.position(), &explanation.safe));
        let place = Explanation::remark(msg!("hint-area-title"), msg!("clicks-area"));
        let mut pages = vec![Page { area, ..place.into() }, explanation.into()];
        pages.extend(prices.alternative().map(Page::from));
        Self { reads_flags: true, ..Self::new(AnswerKind::Clicks, pages) }
    }

    fn ladder_to(position: &Position, proof: &[Step]) -> Self {
        // The key step may prove only mines, and a frame must not hold those alone.
        let goal = proof.last().into_iter().flat_map(|step| step.safe.iter().copied());
        let goal: Cells = goal.filter(|&cell| position.is_seen(cell)).take(1).collect();
        let key = key_step(proof);
        let cells = Some(key.clue_cells()).filter(|it| !it.is_empty());
        let cells = cells.unwrap_or_else(|| key.cells().collect());
        let is_inside = |[first, last]: &[Cell; 2]| {
            goal.iter()
                .all(|it| (first.x..=last.x).contains(&it.x) && (first.y..=last.y).contains(&it.y))
        };
        let area = Some(surroundings(position, &cells)).filter(is_inside);
        let area = area.or_else(|| Some(surroundings(position, &cells.with(&goal))));
        let whether = Explanation::remark(msg!("hint-exists-title"), msg!("hint-exists"));
        let place = Explanation::remark(msg!("hint-area-title"), msg!("hint-area"));
        Self::ladder(whether, Page { area, ..place.into() }, proof)
    }

    fn wrong_flag(position: &Position, flag: Cell, wrong: usize, cancel: &Cancel) -> Self {
        let warning = Explanation::remark(msg!("hint-flag-title"), msg!("hint-flag", wrong));
        let mut script = Script::new(msg!("hint-flag-where-title"));
        let cell = script.cell(flag);
        script.say(msg!("hint-flag-where", cell));
        let place = script.finish(Cells::one(flag), Cells::default()).into();
        let answer = match Prover::new(position, cancel).why(flag) {
            Ok(Some(proof)) => Self::ladder(warning, place, &proof),
            _ => Self::new(AnswerKind::Ladder, vec![warning.into(), place]),
        };
        Self { reads_flags: true, ..answer }
    }

    fn ladder(whether: Explanation, place: Page, proof: &[Step]) -> Self {
        let mut pages = vec![whether.into(), place, key_step(proof).nudge().into()];
        pages.extend(Self::proof(proof).pages);
        Self::new(AnswerKind::Ladder, pages)
    }

    /// The proof of a covered cell, two layouts that show there is none, or what a number needs.
    pub fn why(position: &Position, cell: Cell, cancel: &Cancel) -> Self {
        let analysis = match Solver::watching(cancel).analyze(position) {
            Ok(analysis) => analysis,
            Err(error) => return Self::impossible(&error),
        };
        if !position.is_in_view(cell) {
            return Self::remark(msg!("answer-out-of-view-title"), msg!("answer-out-of-view"));
        }
        if !position.is_seen(cell) {
            return Self::remark(msg!("answer-unread-title"), msg!("answer-unread"));
        }
        if let Some(needs) = explain_number(position, &analysis, cell) {
            return Self { reads_flags: true, ..Self::single(needs) };
        }
        if analysis.is_safe(cell) || analysis.is_mine(cell) {
            let Ok(Some(proof)) = Prover::new(position, cancel).why(cell) else {
                return Self::too_hard();
            };
            let claim = match analysis.is_safe(cell) {
                true => msg!("answer-is-safe"),
                false => msg!("answer-is-mine"),
            };
            let answer = Self::proof(&proof);
            return Self { claim: (answer.pages.len() > 1).then_some(claim), ..answer };
        }
        if analysis.safe().next().is_none() {
            return Self::must_guess(&analysis, Some(cell));
        }
        Self::either(position, &analysis, cell, cancel)
    }

    fn must_guess(analysis: &Analysis, cell: Option<Cell>) -> Self {
        let verdict = match analysis.is_exact() {
            true => Explanation::remark(msg!("hint-none-title"), msg!("hint-none")),
            false if analysis.lacks_only_total() => {
                Explanation::remark(msg!("hint-none-found-title"), msg!("hint-none-by-numbers"))
            }
            false => Explanation::remark(msg!("hint-none-found-title"), msg!("hint-none-found")),
        };
        Self::new(AnswerKind::Guess(cell), vec![verdict.into()])
    }

    fn either(position: &Position, analysis: &Analysis, cell: Cell, cancel: &Cancel) -> Self {
        let chance = analysis.chance(cell).unwrap_or_default();
        let Some(Witnesses { with_mine, without }) = witnesses(position, cell, cancel) else {
            return Self::too_hard();
        };
        let page = |layout: Cells| {
            let mut script = Script::new(msg!("answer-either-title"));
            let link = script.cell(cell);
            let risk = percent(chance);
            script.say(match layout.has(cell) {
                true => msg!("answer-either-mine", cell = link),
                false => msg!("answer-either-safe", cell = link),
            });
            script.say(match analysis.is_exact() {
                true => msg!("answer-either-odds", risk),
                false => msg!("answer-either-estimate", risk),
            });
            Page { layout: Some(layout), ..script.finish_open().into() }
        };
        let mut pages = vec![page(with_mine), page(without)];
        pages.extend(Page::deriving(position, cell, cancel));
        Self::new(AnswerKind::Either, pages)
    }

    /// The tutor's view of a move, in the position before it.
    pub fn judged(
        position: &Position,
        judgement: Judgement,
        was_fatal: bool,
        cancel: &Cancel,
    ) -> Self {
        let mut answer = Self::behind(position, judgement, was_fatal, cancel);
        let shown = &mut answer.pages[answer.first_page].explanation;
        *shown = judgement.mark_risky_cell(shown.clone());
        Self { before: Some(position.clone()), ..answer }
    }

    /// Opens with the chord and its wrong flags, if `play` is a chord that loses `game`.
    pub fn after_any_fatal_chord(mut self, game: &Game, play: Move) -> Self {
        if let Some(blame) = fatal_chord(game, play) {
            self.pages.insert(0, blame.into());
            self.aftermath = 1;
        }
        self
    }

    /// The proof, the layouts or the cost that a verdict rests on.
    fn behind(position: &Position, judgement: Judgement, was_fatal: bool, cancel: &Cancel) -> Self {
        let verdict = judgement.verdict;
        if let Some(mut proof) = judgement.proof(position, cancel) {
            // The player has made the steps that end in their flags.
            let last = proof.pop();
            proof.retain(|step| step.is_news(position));
            proof.extend(last);
            return Self { claim: verdict.lead_in(), ..Self::proof(&proof) };
        }
        if matches!(verdict, Verdict::WrongFlag | Verdict::LuckyFlag | Verdict::UnsettledFlag) {
            // The layout that tells against a flag is the one without its mine.
            let Ok(analysis) = Solver::watching(cancel).analyze(position) else {
                return Self::too_hard();
            };
            let answer = Self::either(position, &analysis, judgement.cell, cancel);
            return Self { first_page: usize::from(answer.kind == AnswerKind::Either), ..answer };
        }
        let cost = || hindsight(position, judgement.cell, was_fatal, cancel);
        let cost = matches!(verdict, Verdict::ForcedGuess { .. }).then(cost).flatten();
        Self::single(
            cost.unwrap_or_else(|| Explanation::remark(verdict.name().label(), verdict.sentence())),
        )
    }
}

/// The hardest step, and of equals the earliest.
fn key_step(proof: &[Step]) -> &Step {
    proof.iter().rev().max_by_key(|step| step.technique().grade()).unwrap_or(&proof[0])
}

/// The game is lost by then, so this may look at the mines.
fn fatal_chord(game: &Game, play: Move) -> Option<Explanation> {
    let Move::Chord(centre) = play else { return None };
    let position = game.position();
    let layout = game.layout()?;
    let hit: Cells = game.targets(play).into_iter().filter(|&cell| layout.is_mine(cell)).collect();
    if hit.is_empty() {
        return None;
    }
    let is_wrong = |&cell: &Cell| position.is_flagged(cell) && !layout.is_mine(cell);
    let wrong = position.size().neighbours(centre).filter(is_wrong).collect();
    let mut script = Script::new(msg!("answer-chord-title"));
    let clue = script.number(centre, position.number(centre)?);
    let flags = script.group(&wrong);
    let mines = script.group(&hit);
    script.say(msg!("answer-chord", clue));
    script.say(msg!("answer-chord-flags", flags, mines));
    Some(script.finish_open())
}

/// A frame around some cells that is loose enough not to give them away.
pub fn surroundings(position: &Position, cells: &Cells) -> [Cell; 2] {
    const MARGIN: u8 = 2;
    let span = |of: fn(&Cell) -> u8, side: u8| {
        let (low, high) = (cells.iter().map(of).min(), cells.iter().map(of).max());
        (
            low.unwrap_or(0).saturating_sub(MARGIN),
            high.unwrap_or(0).saturating_add(MARGIN).min(side - 1),
        )
    };
    let (x, y) =
        (span(|cell| cell.x, position.size().width), span(|cell| cell.y, position.size().height));
    [Cell::new(x.0, y.0), Cell::new(x.1, y.1)]
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::autoplay::Series;
    use crate::engine::board::BoardSpec;
    use crate::engine::deal::{FirstClick, Seed};

    #[test]
    fn the_ladder_gives_no_cell_away_before_its_last_rungs() {
        let position = "9x2x3\nHHHHHHHHH\n11HHHHHHH".parse().unwrap();
        let pages = Answer::hint(&position, Cell::default(), &Cancel::default()).pages;
        let shown = |page: &Page| {
            (page.area.is_some(), page.explanation.cells().count(), page.explanation.safe.len())
        };
        assert_eq!(
            pages.iter().map(shown).collect::<Vec<_>>(),
            [(false, 0, 0), (true, 0, 0), (false, 2, 0), (false, 6, 2)]
        );
    }

    #[test]
    fn the_frame_of_a_hint_holds_a_safe_cell() {
        let series =
            Series::new(BoardSpec::EXPERT, FirstClick::Opening, Seed(3), Effort::Quick.style());
        for position in (0..4).flat_map(|game| series.positions(game)) {
            let answer = Answer::hint(&position, Cell::default(), &Cancel::default());
            let Some([first, last]) = answer.pages.iter().find_map(|page| page.area) else {
                continue;
            };
            let is_inside =
                |it: Cell| (first.x..=last.x).contains(&it.x) && (first.y..=last.y).contains(&it.y);
            assert!(Solver::new().analyze(&position).unwrap().safe().any(is_inside), "{position}");
        }
    }

    #[test]
    fn why_on_a_number_says_what_it_still_needs() {
        let why = |position: &str, x| {
            let answer =
                Answer::why(&position.parse().unwrap(), Cell::new(x, 0), &Cancel::default());
            answer.pages[0].explanation.paragraph(crate::text::Language::ENGLISH)
        };
        assert_eq!(
            why("3x1x1\nF1H", 1),
            "The 1 at [1, 0] needs 1 mine from cells [0, 0] and [2, 0]. The flag on cell [0, 0] \
             is not counted, because the numbers do not prove it right."
        );
        assert_eq!(
            why("4x2x2\n1F2H\n112H", 2),
            "The 2 at [2, 0] touches 1 known mine, so it needs 1 more from cells [3, 0] and [3, 1]."
        );
        assert_eq!(
            why("2x1x1\n1F", 0),
            "The 1 at [0, 0] needs nothing more, and has no neighbour left to open."
        );
        assert!(why("4x1x1\n1F1H", 2).ends_with("so cell [3, 0] is safe."));
    }
}
