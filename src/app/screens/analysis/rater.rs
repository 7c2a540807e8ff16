//! Works out what each variation is worth, one at a time and the current one first.

use super::{AnalysisScreen, Source};
use crate::app::platform::Task;
use crate::app::shared::Shared;
use crate::coach::variations::{Click, Variation, Worth};
use crate::engine::solver::Effort;

/// The fork and the clicks of the variation at work, since the tree may change meanwhile.
#[derive(Default)]
pub struct Rater(Option<(usize, Vec<Click>, Task<Worth>)>);

impl AnalysisScreen {
    pub(super) fn rate(&mut self, shared: &Shared) {
        self.collect_worth();
        // Each step would start it again.
        let is_moving = self.auto.as_ref().is_some_and(|auto| auto.is_playing);
        if self.rater.0.is_none() && !is_moving {
            self.rater.0 = self.start_rating(shared);
            self.collect_worth();
        }
    }

    fn collect_worth(&mut self) {
        let Some((fork, clicks, task)) = &mut self.rater.0 else { return };
        let is_it = |line: &&mut Variation| line.fork == *fork && line.clicks == *clicks;
        if let Some(line) = self.variations.all.iter_mut().find(is_it) {
            let worth = task.take();
            if task.is_pending() {
                return;
            }
            line.worth = Some(worth.unwrap_or_default());
        }
        self.rater.0 = None;
    }

    fn start_rating(&self, shared: &Shared) -> Option<(usize, Vec<Click>, Task<Worth>)> {
        let mut lines = self.variations.current().into_iter().chain(&self.variations.all);
        let line = lines.find(|line| line.worth.is_none())?.clone();
        let main = match &self.source {
            Source::Game(game) => Some(game.against(&line)?),
            Source::Position(_) => None,
        };
        // The figures are rounded to whole points, and should keep up with the player.
        let effort =
            if shared.platform.effort == Effort::Quick { Effort::Quick } else { Effort::Normal };
        let (fork, clicks) = (line.fork, line.clicks.clone());
        let task = shared
            .platform
            .workers
            .spawn(move |it| Worth::of(&line, main.as_ref(), effort, &it.cancel));
        Some((fork, clicks, task))
    }
}
