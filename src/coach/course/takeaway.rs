//! The one thing to learn from a game, and where to practise it.

use std::collections::BTreeMap;

use super::guessing::Tactic;
use super::topic::Topic;
use crate::coach::review::verdict::Verdict;
use crate::coach::review::{LossCause, Losses, Review, Thinking, WinCurve};
use crate::engine::board::Position;
use crate::engine::game::{Game, Move, Status};
use crate::engine::solver::chance::GuessRow;
use crate::text::{Message, msg};

/// A guess that is riskier than the best by less than this lost for some other reason.
const RISKIER: f64 = 0.02;
/// Whoever used a technique so often in one game needs no lesson in it.
const FLUENT: usize = 20;

#[derive(Clone, Debug, PartialEq)]
pub struct Takeaway {
    pub sentence: Message,
    /// With none, whatever the player most needs.
    pub topic: Option<Topic>,
}

impl Takeaway {
    /// The topic whose faults cost most in all or, with none, the pattern that took longest to see.
    pub fn of(game: &Game, review: &Review, win_curve: &WinCurve) -> Self {
        let mut faults: BTreeMap<Topic, Vec<usize>> = BTreeMap::new();
        for place in (0..review.moves.len()).filter(|&place| win_curve.is_fault(review, place)) {
            if let Some(topic) = topic_of(game, review, win_curve, place) {
                faults.entry(topic).or_default().push(place);
            }
        }
        let harm =
            |places: &[usize]| places.iter().map(|&at| win_curve.harm(review, at)).sum::<f64>();
        let Some((&topic, places)) = faults.iter().max_by(|a, b| harm(a.1).total_cmp(&harm(b.1)))
        else {
            return Self::of_sound_game(game, review, win_curve);
        };
        let worst = places.iter().max_by(|&&a, &&b| harm(&[a]).total_cmp(&harm(&[b])));
        let place = worst.copied().unwrap_or_default();
        let number = place + 1;
        let idea = topic.title();
        let uses = review.moves.iter().filter(|one| {
            one.verdict() == Verdict::Proven && one.technique.map(Topic::Technique) == Some(topic)
        });
        let verdict = review.moves[place].verdict();
        if matches!(verdict, Verdict::NeedlessGuess { .. }) && uses.count() >= FLUENT {
            return Self { sentence: msg!("takeaway-haste", number), topic: None };
        }
        let sentence = match verdict {
            _ if topic == Topic::Chording => msg!("takeaway-chord", number),
            Verdict::NeedlessGuess { .. } => msg!("takeaway-needless", number, idea),
            Verdict::ProvableMine => msg!("takeaway-mine", number, idea),
            Verdict::WrongFlag => msg!("takeaway-flag", number, idea),
            _ => msg!("takeaway-guess", number, idea),
        };
        Self { sentence, topic: Some(topic) }
    }

    /// What to do about the commonest way of losing. `None` if no game was lost.
    pub fn of_losses(losses: &Losses) -> Option<Self> {
        let &(commonest, _) = losses.causes.first()?;
        let (sentence, topic) = match (commonest, losses.most_missed) {
            (LossCause::WrongFlag, _) => (msg!("losses-chords"), Some(Topic::Chording)),
            (LossCause::FastStart, _) => (msg!("takeaway-fast-start"), None),
            (LossCause::WeakerGuess | LossCause::ForcedGuess, _) => {
                (msg!("losses-guesses"), Some(Topic::Guessing(Tactic::Layouts)))
            }
            (_, Some((technique, count))) => {
                let topic = Topic::Technique(technique);
                (msg!("losses-missed", idea = topic.title(), count), Some(topic))
            }
            (_, None) => (msg!("takeaway-unproved"), None),
        };
        Some(Self { sentence, topic })
    }

    fn of_sound_game(game: &Game, review: &Review, win_curve: &WinCurve) -> Self {
        if (0..review.moves.len()).any(|place| win_curve.is_fault(review, place)) {
            return Self { sentence: msg!("takeaway-unproved"), topic: None };
        }
        let slowest = Thinking::ranked([Thinking::of(&review.moves)]);
        let last = review.moves.last().map(|last| last.verdict());
        let is_unlucky = last.is_some_and(Verdict::is_notable);
        match (game.status(), slowest.first()) {
            (Status::Lost, _) if last == Some(Verdict::FastStart) => {
                Self { sentence: msg!("takeaway-fast-start"), topic: None }
            }
            (Status::Lost, _) if is_unlucky => {
                Self { sentence: msg!("takeaway-unlucky"), topic: None }
            }
            (_, Some(time)) => {
                let topic = Topic::for_cause(time.cause);
                let seconds = format!("{:.1}", time.seconds);
                let sentence = msg!("takeaway-slowest", cause = time.cause.name(), seconds);
                Self { sentence, topic: Some(topic) }
            }
            (_, None) => Self { sentence: msg!("takeaway-sound"), topic: None },
        }
    }
}

fn topic_of(game: &Game, review: &Review, win_curve: &WinCurve, place: usize) -> Option<Topic> {
    let fault = &review.moves[place];
    match fault.verdict() {
        Verdict::ForcedGuess { .. } => {
            let [best, made] = &**win_curve.move_costs.get(&place)?.rivals.as_ref()?;
            Some(Topic::Guessing(tactic(game.rewound(fault.index).position(), best, made)))
        }
        _ if matches!(fault.play, Move::Chord(_)) => Some(Topic::Chording),
        _ => fault.technique.map(Topic::Technique),
    }
}

/// The idea that sets the best guess apart from the one that was made.
fn tactic(position: &Position, best: &GuessRow, made: &GuessRow) -> Tactic {
    let around = |row: &GuessRow| position.size().neighbours(row.cell);
    let is_away = |row: &GuessRow| around(row).all(|near| position.is_covered(near));
    let is_riskier = made.risk > best.risk + RISKIER;
    let are_away = [best, made].map(is_away);
    match are_away {
        _ if best.fifty_fifty.is_some() && made.fifty_fifty.is_none() => Tactic::FiftyFifty,
        [false, false] if is_riskier => Tactic::Layouts,
        _ if is_riskier => Tactic::AwayCells,
        _ if made.is_dead() && !best.is_dead() => Tactic::DeadCells,
        [true, true] if around(best).count() < around(made).count() => Tactic::CornersAndEdges,
        _ if best.progress() > made.progress() => Tactic::Progress,
        _ if best.win_chance.is_some_and(|chance| chance.is_exact()) => Tactic::Endgame,
        _ => Tactic::Progress,
    }
}
