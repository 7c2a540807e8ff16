//! Chooses what to practise: the player's own misses, each once, and then the topics that are
//! due or else the weakest.

use super::drill::drill;
use super::exercise::Exercise;
use super::progress::{Evidence, Progress, have_same_numbers};
use super::topic::Topic;
use crate::engine::deal::{Seed, below};
use crate::engine::recording::UnixTime;
use crate::engine::solver::Cancel;

#[derive(Clone, Debug, PartialEq)]
pub enum Subject {
    /// A position, as text, in which the player missed a safe cell.
    Missed(String),
    Drill(Topic),
}

#[derive(Clone, Debug)]
pub struct Practice {
    pub subject: Subject,
    pub exercise: Exercise,
    /// Strikes off the missed positions that turned out to make no exercise.
    pub evidence: Vec<Evidence>,
}

impl Practice {
    /// So that every round has room for the topics that are due.
    pub const MOST_MISSES: usize = 3;

    /// What comes after all that has been `offered`, solved or not. `None` only if cancelled.
    pub fn next(
        progress: &Progress,
        offered: &[Subject],
        today: UnixTime,
        seed: Seed,
        cancel: &Cancel,
    ) -> Option<Self> {
        let seed = seed.nth(offered.len() as u64);
        let was_offered = |text: &str| {
            offered
                .iter()
                .any(|old| matches!(old, Subject::Missed(old) if have_same_numbers(old, text)))
        };
        let mut missed: Vec<&String> =
            progress.missed().filter(|text| !was_offered(text)).collect();
        // Otherwise a position that is always skipped would be the first at every launch.
        let first = below(missed.len(), &mut seed.rng());
        missed.rotate_left(first);
        let drills = offered.iter().filter(|old| matches!(old, Subject::Drill(_))).count();
        if offered.len() - drills >= Self::MOST_MISSES {
            missed.clear();
        }

        let mut evidence = Vec::new();
        for text in missed {
            if let Some(exercise) = text.parse().ok().as_ref().and_then(Exercise::finding_safety) {
                return Some(Self { subject: Subject::Missed(text.clone()), exercise, evidence });
            }
            evidence.push(Evidence::MadeUp(text.clone()));
        }
        let due = progress.due(today).into_iter().cycle().nth(drills);
        let topic = due.unwrap_or_else(|| progress.weakest());
        Some(Self {
            subject: Subject::Drill(topic),
            exercise: drill(topic, seed, cancel)?,
            evidence,
        })
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    const MISSED: [&str; 3] = ["6x1x2\n1H1HHH\n", "7x1x2\n1H1HHHH\n", "8x1x2\n1H1HHHHH\n"];

    /// As a stored file would give it, twins and all.
    fn having_missed(positions: &[&str]) -> Progress {
        serde_json::from_value(serde_json::json!({ "missed": positions })).unwrap()
    }

    /// Skips eight exercises in a row.
    fn skip_through(progress: &Progress) -> Vec<Practice> {
        let mut offers: Vec<Practice> = Vec::new();
        for _ in 0..8 {
            let offered: Vec<_> = offers.iter().map(|offer| offer.subject.clone()).collect();
            offers.extend(Practice::next(progress, &offered, 0, Seed(1), &Cancel::default()));
        }
        offers
    }

    #[test]
    fn skipping_goes_through_a_few_misses_once_and_on_to_new_drills() {
        let twin = MISSED[0].replace("1H1", "1F1");
        let cases: [(&[&str], usize); 6] = [
            (&[], 0),
            (&MISSED[..1], 1),
            (&MISSED[..2], 2),
            (&MISSED, 3),
            (&[MISSED[0], MISSED[1], MISSED[2], "9x1x2\n1H1HHHHHH\n"], 3),
            (&[MISSED[0], &twin], 1),
        ];
        for (missed, count) in cases {
            let offers = skip_through(&having_missed(missed));
            let shown = offers.iter().map(|offer| offer.exercise.game().position().to_string());
            assert_eq!(shown.collect::<BTreeSet<_>>().len(), 8, "{missed:?}");
            let own = offers.iter().take_while(|offer| matches!(offer.subject, Subject::Missed(_)));
            assert_eq!(own.count(), count, "{missed:?}");
        }
    }

    #[test]
    fn a_miss_that_makes_no_exercise_is_struck_off() {
        let mut progress = having_missed(&["junk", "3x1x1\nH1H\n", "3x1x1\n2HH\n"]);
        let practice = Practice::next(&progress, &[], 0, Seed(1), &Cancel::default()).unwrap();
        assert_eq!(practice.subject, Subject::Drill(progress.weakest()));
        for evidence in &practice.evidence {
            progress.apply(evidence);
        }
        assert_eq!(progress.missed().len(), 0);
    }

    #[test]
    fn the_topics_that_are_due_take_turns() {
        let skill = |level| serde_json::json!({ "lesson_done": true, "wrong": 1, "level": level });
        let skills =
            serde_json::json!({ "skills": { "chording": skill(0.2), "filled": skill(0.3) } });
        let offers = skip_through(&serde_json::from_value(skills).unwrap());
        let is_chording = |offer: &Practice| offer.subject == Subject::Drill(Topic::Chording);
        assert_eq!(offers.iter().map(is_chording).collect::<Vec<_>>(), [true, false].repeat(4));
    }

    #[test]
    fn no_miss_is_always_the_first() {
        let first =
            |seed| Practice::next(&having_missed(&MISSED), &[], 0, Seed(seed), &Cancel::default());
        let firsts: Vec<Subject> = (0..20).filter_map(first).map(|offer| offer.subject).collect();
        assert!(MISSED.iter().all(|&text| firsts.contains(&Subject::Missed(text.into()))));
    }
}
