//! How well the player knows each topic, from drills and from real games.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::topic::Topic;
use super::unit::Unit;
use crate::coach::review::Review;
use crate::engine::game::Millis;
use crate::engine::recording::UnixTime;
use crate::engine::tutor::{Grade, Technique};

/// How much the latest answer counts against all those before it.
const RECENCY: f32 = 0.25;
/// A game shows a technique many times, and must not drown out the drills.
const CREDITS_A_GAME: usize = 2;

pub const DAY: UnixTime = 24 * 60 * 60;
/// Below this level a topic is weak.
const SOUND_LEVEL: f32 = 0.5;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Answers {
    pub right: u32,
    pub wrong: u32,
}

impl Answers {
    pub fn count(self) -> u32 {
        self.right.saturating_add(self.wrong)
    }

    fn add(&mut self, right: bool) {
        let tally = if right { &mut self.right } else { &mut self.wrong };
        *tally = tally.saturating_add(1);
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Skill {
    pub lesson_done: bool,
    /// From every source.
    #[serde(flatten)]
    pub all: Answers,
    pub drills: Answers,
    pub games: Answers,
    /// From 0 to 1, weighted towards the latest answers.
    pub level: f32,
    /// When its lesson or one of its drills was last done.
    pub practised: Option<UnixTime>,
    /// The best median time of a timed round.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub quickest: Option<Millis>,
}

impl Skill {
    /// The answers stored by version 1, which did not say where they came from.
    pub fn unsorted(self) -> Answers {
        let rest = |all: u32, drills, games| all.saturating_sub(drills).saturating_sub(games);
        Answers {
            right: rest(self.all.right, self.drills.right, self.games.right),
            wrong: rest(self.all.wrong, self.drills.wrong, self.games.wrong),
        }
    }

    /// The weaker a topic that has been studied, the sooner it comes back.
    pub fn is_due(self, today: UnixTime) -> bool {
        let days = match self.level {
            ..SOUND_LEVEL => 1,
            ..0.75 => 3,
            ..0.9 => 7,
            _ => 30,
        };
        match self.practised {
            Some(then) => has_been_days(days, then, today),
            None => self.lesson_done && self.all.wrong > 0 && self.level < SOUND_LEVEL,
        }
    }

    fn answer(&mut self, right: bool) {
        self.all.add(right);
        self.level += RECENCY * (f32::from(right) - self.level);
    }
}

/// With some hours' grace, so that an evening is a day after the night before.
fn has_been_days(days: u64, then: UnixTime, today: UnixTime) -> bool {
    today.saturating_sub(then) >= days * DAY - DAY / 3
}

/// Something learned about the player. Two windows can apply theirs in any order.
#[derive(Clone, Debug, PartialEq)]
pub enum Evidence {
    LessonDone(Topic),
    Practised(Topic, UnixTime),
    /// The median time of a timed round that was won.
    Timed(Topic, Millis),
    /// The first answer to a drill.
    Answer {
        topic: Topic,
        right: bool,
    },
    /// A move of a game played without help.
    Played {
        topic: Topic,
        right: bool,
    },
    /// The player has said, or shown, where the course should start.
    StartAt(Unit),
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    skills: BTreeMap<Topic, Skill>,
    /// `None` until the player has been asked.
    pub start: Option<Unit>,
}

impl Progress {
    pub fn skill(&self, topic: Topic) -> Skill {
        self.skills.get(&topic).copied().unwrap_or_default()
    }

    /// Whether the player has had neither its lesson nor much success with it.
    pub fn is_new_to(&self, topic: Topic) -> bool {
        let skill = self.skill(topic);
        !skill.lesson_done && skill.level < SOUND_LEVEL && skill.drills.count() == 0
    }

    pub fn has_mastered(&self, topic: Topic) -> bool {
        self.skill(topic).level >= 0.75
    }

    /// Each topic goes by whichever side has had more answers in it.
    pub fn merge(&mut self, other: &Self) {
        self.start = self.start.or(other.start);
        for (&topic, &theirs) in &other.skills {
            let own = self.skills.entry(topic).or_insert(theirs);
            *own = Skill {
                lesson_done: own.lesson_done || theirs.lesson_done,
                practised: own.practised.max(theirs.practised),
                quickest: own.quickest.into_iter().chain(theirs.quickest).min(),
                ..if theirs.all.count() > own.all.count() { theirs } else { *own }
            };
        }
    }

    pub fn apply(&mut self, evidence: &Evidence) {
        match evidence {
            Evidence::LessonDone(topic) => {
                self.skills.entry(*topic).or_default().lesson_done = true
            }
            Evidence::Practised(topic, when) => {
                let skill = self.skills.entry(*topic).or_default();
                skill.practised = skill.practised.max(Some(*when));
            }
            Evidence::Timed(topic, time) => {
                let skill = self.skills.entry(*topic).or_default();
                skill.quickest = skill.quickest.into_iter().chain([*time]).min();
            }
            Evidence::Answer { topic, right } => {
                let skill = self.skills.entry(*topic).or_default();
                skill.answer(*right);
                skill.drills.add(*right);
            }
            Evidence::Played { topic, right } => {
                let skill = self.skills.entry(*topic).or_default();
                skill.answer(*right);
                skill.games.add(*right);
            }
            Evidence::StartAt(unit) => self.start = Some(*unit),
        }
    }

    /// The weakest of the topics that the player has met, or the first if there are none.
    pub fn weakest(&self) -> Topic {
        let level = |topic: &Topic| self.skill(*topic).level;
        let met = Topic::drilled().filter(|topic| self.skills.contains_key(topic));
        met.min_by(|a, b| level(a).total_cmp(&level(b)))
            .unwrap_or(Topic::Technique(Technique::Filled))
    }

    /// The topics that it is time to drill again, the weakest first.
    pub fn due(&self, today: UnixTime) -> Vec<Topic> {
        let mut due: Vec<Topic> =
            Topic::drilled().filter(|&topic| self.skill(topic).is_due(today)).collect();
        due.sort_by(|&a, &b| self.skill(a).level.total_cmp(&self.skill(b).level));
        due
    }

    /// Whether some topics are due, and nothing has been practised yet today.
    pub fn wants_warm_up(&self, today: UnixTime) -> bool {
        let latest = self.skills.values().filter_map(|skill| skill.practised).max();
        latest.is_none_or(|then| has_been_days(1, then, today)) && !self.due(today).is_empty()
    }

    /// The grade of no-guess board for a player who has chosen none: the highest that they have
    /// had a lesson in or shown a grasp of. `None` once that is the highest of all, so any will do.
    pub fn fitting_grade(&self) -> Option<Grade> {
        let is_known = |&technique: &Technique| {
            let skill = self.skill(Topic::Technique(technique));
            skill.lesson_done || skill.level >= SOUND_LEVEL
        };
        let reached = Technique::ALL.into_iter().filter(is_known).map(Technique::grade).max();
        Some(reached.unwrap_or(Grade::Easy)).filter(|&grade| grade < Grade::Evil)
    }
}

/// What a game played without help shows.
pub fn evidence(review: &Review) -> Vec<Evidence> {
    let mut found = Vec::new();
    for reviewed in &review.moves {
        let Some(technique) = reviewed.technique else { continue };
        let right = !reviewed.verdict().is_mistake();
        let answer = Evidence::Played { topic: Topic::Technique(technique), right };
        if found.iter().filter(|&known| *known == answer).count() < CREDITS_A_GAME {
            found.push(answer);
        }
    }
    found
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_weak_topic_returns_sooner_and_warms_up_a_day_only_once() {
        let [weak, strong] = [Technique::Hole, Technique::Corner].map(Topic::Technique);
        let mut progress = Progress::default();
        for (topic, right) in [(weak, false), (strong, true)] {
            for _ in 0..5 {
                progress.apply(&Evidence::Answer { topic, right });
            }
            progress.apply(&Evidence::Practised(topic, 100 * DAY));
        }
        let due = [0, 100, 101, 106, 107].map(|day| progress.due(day * DAY));
        assert_eq!(due, [vec![], vec![], vec![weak], vec![weak], vec![weak, strong]]);
        assert!(progress.wants_warm_up(107 * DAY));
        progress.apply(&Evidence::Practised(weak, 107 * DAY));
        assert!(!progress.wants_warm_up(107 * DAY) && progress.due(107 * DAY) == [strong]);
    }

    #[test]
    fn a_newcomer_is_offered_no_grade_beyond_what_they_have_met() {
        let mut progress = Progress::default();
        assert_eq!(progress.fitting_grade(), Some(Grade::Easy));
        progress
            .apply(&Evidence::Played { topic: Topic::Technique(Technique::Chain), right: true });
        progress.apply(&Evidence::LessonDone(Topic::Technique(Technique::OneTwo)));
        assert_eq!(progress.fitting_grade(), Some(Grade::Medium));
        progress.apply(&Evidence::LessonDone(Topic::Technique(Technique::Chain)));
        assert_eq!(progress.fitting_grade(), None);
    }

    #[test]
    fn practice_goes_to_the_topic_with_the_worst_recent_answers() {
        let hole = Topic::Technique(Technique::Hole);
        let corner = Topic::Technique(Technique::Corner);
        let mut progress = Progress::default();
        assert_eq!(progress.weakest(), Topic::Technique(Technique::Filled));
        for (topic, right) in [(hole, false), (hole, true), (corner, true), (corner, false)] {
            progress.apply(&Evidence::Answer { topic, right });
        }
        assert_eq!(progress.weakest(), corner);
    }
}
