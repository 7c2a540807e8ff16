//! Reading a picture, and reading it again as the player corrects it.

use std::sync::Arc;

use super::{Choice, DraftBoard};
use crate::app::draft::screenshot::Screenshot;
use crate::app::platform::Task;
use crate::app::shared::Shared;
use crate::engine::board::{Cell, Size, Tile};
use crate::files::pictures::{self, Picture, Pointers, Reading, Region};
use crate::text::msg;

pub enum Outcome {
    /// A reading for each board that was found.
    Read(Screenshot, Vec<Reading>),
    Corrected(Cell, Arc<Reading>),
}

impl DraftBoard {
    pub(super) fn read_picture(&mut self, picture: Arc<Picture>, shared: &Shared) {
        let earlier = self.draft.reading().cloned();
        self.marked = None;
        self.inspected = None;
        self.reader = Some(shared.platform.workers.spawn(move |handle| {
            let (picture, readings) = pictures::find(picture, earlier.as_deref(), &handle.cancel);
            Outcome::Read(Screenshot::new(picture), readings.unwrap_or_default())
        }));
    }

    pub(super) fn read_marked(&mut self, region: Region, size: Option<Size>, shared: &Shared) {
        let Some(mut screenshot) = self.being_marked.clone() else { return };
        self.marked = Some(region);
        self.reader = Some(shared.platform.workers.spawn(move |handle| {
            let earlier = screenshot.reading.take();
            let pointers = Pointers { region: Some(region), size, earlier: earlier.as_deref() };
            let readings = pictures::read(&screenshot.picture, pointers, &handle.cancel);
            Outcome::Read(screenshot, readings.unwrap_or_default())
        }));
    }

    pub(super) fn correct(&mut self, cell: Cell, tile: Tile, shared: &Shared) {
        let reading = self.draft.reading().filter(|_| self.reader.is_none());
        let Some(reading) = reading.filter(|_| self.draft.size().contains(cell)).cloned() else {
            return;
        };
        self.reader = Some(shared.platform.workers.spawn(move |handle| {
            let mut reading = Arc::unwrap_or_clone(reading);
            reading.correct(cell, tile, &handle.cancel);
            Outcome::Corrected(cell, Arc::new(reading))
        }));
    }

    fn take_readings(
        &mut self,
        screenshot: Screenshot,
        readings: Vec<Reading>,
        shared: &mut Shared,
    ) {
        let is_marking = self.marked.is_some();
        let draft = |reading| self.draft.followed_by(screenshot.clone(), Arc::new(reading));
        let mut drafts: Vec<_> = match readings.into_iter().map(draft).collect() {
            Ok(drafts) => drafts,
            Err(error) => return shared.notices.warn(error.message().sentence()),
        };
        self.has_missed = drafts.is_empty();
        if self.has_missed {
            // A box that misses leaves the grid that was found before.
            if !is_marking {
                self.being_marked = Some(screenshot);
            }
        } else if drafts.len() > 1 {
            let choice = |(number, draft): (usize, _)| Choice {
                name: msg!("readings-board", number),
                draft,
            };
            self.choices = (1..).zip(drafts).map(choice).collect();
        } else {
            let draft = drafts.remove(0);
            self.being_marked = draft.screenshot.clone().filter(|_| is_marking);
            self.adopt(draft, shared);
        }
    }

    pub(super) fn follow_reader(&mut self, shared: &mut Shared) {
        match Task::finish(&mut self.reader) {
            Some(Outcome::Read(screenshot, readings)) => {
                self.take_readings(screenshot, readings, shared)
            }
            Some(Outcome::Corrected(cell, reading)) => {
                self.inspected = None;
                self.edit(shared, |draft| {
                    draft.unpaint(cell);
                    draft.correct(reading)
                });
            }
            None => {}
        }
    }
}
