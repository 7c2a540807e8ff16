//! How well the player knows each topic, from drills and from real games.

use std::collections::{BTreeMap, VecDeque};

use serde::{Deserialize, Serialize};

use super::exercise::Exercise;
use super::topic::Topic;
use crate::board::Cell;
use crate::game::Game;
use crate::review::Review;
use crate::review::verdict::Verdict;
use crate::solver::Solver;
use crate::tutor::Grade;

/// How much the latest answer counts against all those before it.
const RECENCY: f32 = 0.25;
/// A game shows a technique many times, and must not drown out the drills.
const CREDITS_A_GAME: usize = 2;
const MOST_MISSED: usize = 20;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Skill {
    pub lesson_done: bool,
    pub right: u32,
    pub wrong: u32,
    /// From 0 to 1, weighted towards the latest answers.
    pub level: f32,
}

/// Something learned about the player. Two windows can apply theirs in any order.
#[derive(Clone, Debug, PartialEq)]
pub enum Evidence {
    LessonDone(Topic),
    Answer {
        topic: Topic,
        right: bool,
    },
    /// A position, as `.mine` text, in which a safe cell went unseen.
    Missed(String),
    MadeUp(String),
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    skills: BTreeMap<Topic, Skill>,
    /// Oldest first.
    missed: VecDeque<String>,
}

impl Progress {
    pub fn skill(&self, topic: Topic) -> Skill {
        self.skills.get(&topic).copied().unwrap_or_default()
    }

    pub fn missed(&self) -> impl ExactSizeIterator<Item = &String> {
        self.missed.iter()
    }

    pub fn apply(&mut self, evidence: &Evidence) {
        match evidence {
            Evidence::LessonDone(topic) => {
                self.skills.entry(*topic).or_default().lesson_done = true
            }
            Evidence::Answer { topic, right } => {
                let skill = self.skills.entry(*topic).or_default();
                let tally = if *right { &mut skill.right } else { &mut skill.wrong };
                *tally = tally.saturating_add(1);
                skill.level += RECENCY * (f32::from(*right) - skill.level);
            }
            Evidence::Missed(position) => {
                self.missed.retain(|known| !have_same_numbers(known, position));
                self.missed.push_back(position.clone());
                self.missed.drain(..self.missed.len().saturating_sub(MOST_MISSED));
            }
            Evidence::MadeUp(position) => {
                self.missed.retain(|known| !have_same_numbers(known, position))
            }
        }
    }

    /// The weakest of the topics that the player has met, or the first if there are none.
    pub fn weakest(&self) -> Topic {
        let level = |topic: &Topic| self.skill(*topic).level;
        let met = Topic::drilled().filter(|topic| self.skills.contains_key(topic));
        met.min_by(|a, b| level(a).total_cmp(&level(b)))
            .or(Topic::drilled().next())
            .unwrap_or(Topic::Guessing)
    }
}

/// Whether two positions, as text, differ at most in their flags, and so make the same exercise.
pub(super) fn have_same_numbers(a: &str, b: &str) -> bool {
    a.replace('F', "H") == b.replace('F', "H")
}

/// What a game played without help shows.
pub fn evidence(game: &Game, review: &Review) -> Vec<Evidence> {
    let mut found = Vec::new();
    // The safe cells of the latest miss. While one is covered, another miss has the same answer.
    let mut unseen: Vec<Cell> = Vec::new();
    for reviewed in &review.moves {
        let Some(technique) = reviewed.technique else { continue };
        let answer = Evidence::Answer {
            topic: Topic::Technique(technique),
            right: !reviewed.verdict().is_mistake(),
        };
        if found.iter().filter(|&known| *known == answer).count() >= CREDITS_A_GAME {
            continue;
        }
        found.push(answer);
        let was_there = matches!(reviewed.verdict(), Verdict::NeedlessGuess { .. });
        if was_there && technique.grade() > Grade::Easy && Exercise::suits(game.position()) {
            let before = game.rewound(reviewed.index);
            let position = before.position();
            if !unseen.iter().any(|&cell| position.is_covered(cell))
                && let Ok(analysis) = Solver::new().analyze(position)
            {
                unseen = analysis.safe().collect();
                found.push(Evidence::Missed(position.to_string()));
            }
        }
    }
    found
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::Layout;
    use crate::game::{Millis, Move};
    use crate::solver::Cancel;
    use crate::tutor::Technique;

    #[test]
    fn practice_goes_to_the_topic_with_the_worst_recent_answers() {
        let (hole, corner) =
            (Topic::Technique(Technique::Hole), Topic::Technique(Technique::Corner));
        let mut progress = Progress::default();
        assert_eq!(progress.weakest(), Topic::Technique(Technique::Filled));
        for (topic, right) in [(hole, false), (hole, true), (corner, true), (corner, false)] {
            progress.apply(&Evidence::Answer { topic, right });
        }
        assert_eq!(progress.weakest(), corner);
    }

    #[test]
    fn a_pattern_missed_in_a_game_becomes_a_drill() {
        let mut game = Game::on(Layout::drawn("*..* *.*. .... ...."));
        game.play(Move::Open(Cell::new(0, 3)), Millis(0));
        let position = game.position().to_string();
        game.play(Move::Open(Cell::new(1, 0)), Millis(1));
        let found = evidence(&game, &Review::of(&game, &Cancel::default(), &|_| {}));
        assert!(matches!(found[0], Evidence::Answer { right: false, .. }), "{found:?}");
        assert_eq!(found[1..], [Evidence::Missed(position)]);
    }

    #[test]
    fn guessing_twice_past_one_safe_cell_is_one_miss() {
        let mut game = Game::on(Layout::drawn("*.*.*. ...... *..*.. *.*.*. ...... ......"));
        for (x, y) in [(0, 5), (1, 0), (3, 0)] {
            game.play(Move::Open(Cell::new(x, y)), Millis(0));
        }
        let review = Review::of(&game, &Cancel::default(), &|_| {});
        assert_eq!(review.mistakes().count(), 2);
        let found = evidence(&game, &review);
        assert_eq!(
            found.iter().filter(|one| matches!(one, Evidence::Missed(_))).count(),
            1,
            "{found:?}"
        );
    }

    #[test]
    fn flags_do_not_make_a_missed_position_another() {
        let (bare, flagged) = ("6x1x2\n1H1HHH\n".to_owned(), "6x1x2\n1F1HHH\n".to_owned());
        let mut progress = Progress::default();
        progress.apply(&Evidence::Missed(bare.clone()));
        progress.apply(&Evidence::Missed(flagged));
        assert_eq!(progress.missed().len(), 1);
        progress.apply(&Evidence::MadeUp(bare));
        assert_eq!(progress.missed().len(), 0);
    }
}
