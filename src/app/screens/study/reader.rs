//! Reading a picture, and reading it again as the player corrects it.

use std::sync::Arc;

use super::StudyScreen;
use super::photo::Photo;
use crate::app::platform::Task;
use crate::app::shared::Shared;
use crate::board::{Cell, Size, Tile};
use crate::picture::{self, Picture, PictureReading, PixelRegion, Pointers};

pub enum ReaderAnswer {
    /// With no reading, no board was found.
    Read(Photo),
    Corrected(Cell, Arc<PictureReading>),
}

impl StudyScreen {
    pub(super) fn read_picture(&mut self, picture: Arc<Picture>, shared: &Shared) {
        let earlier = self.draft.reading().cloned();
        (self.marked, self.inspected) = (None, None);
        self.reader = Some(shared.platform.workers.spawn(move |handle| {
            let pointers = Pointers { earlier: earlier.as_deref(), ..Pointers::default() };
            let reading = picture::read_with(&picture, pointers, &handle.cancel).ok().map(Arc::new);
            let mut photo = Photo::new(picture);
            photo.reading = reading;
            ReaderAnswer::Read(photo)
        }));
    }

    pub(super) fn read_marked(&mut self, region: PixelRegion, size: Option<Size>, shared: &Shared) {
        let Some(mut photo) = self.on_easel.clone() else { return };
        self.marked = Some(region);
        self.reader = Some(shared.platform.workers.spawn(move |handle| {
            let earlier = photo.reading.take();
            let pointers = Pointers { region: Some(region), size, earlier: earlier.as_deref() };
            let reading = picture::read_with(&photo.picture, pointers, &handle.cancel);
            photo.reading = reading.ok().map(Arc::new);
            ReaderAnswer::Read(photo)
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
            ReaderAnswer::Corrected(cell, Arc::new(reading))
        }));
    }

    pub(super) fn follow_reader(&mut self, shared: &mut Shared) {
        match Task::finish(&mut self.reader) {
            Some(ReaderAnswer::Read(photo)) => {
                self.has_missed = photo.reading.is_none();
                let is_marking = self.marked.is_some();
                if let Some(reading) = &photo.reading {
                    self.replace(self.draft.followed_by(photo.clone(), reading), shared);
                    self.brush = None;
                    shared.configure(|settings| settings.panel_open = true);
                }
                // A box that misses leaves the grid that was found before.
                if !(is_marking && self.has_missed) {
                    self.on_easel = (is_marking || self.has_missed).then_some(photo);
                }
            }
            Some(ReaderAnswer::Corrected(cell, reading)) => {
                self.inspected = None;
                self.edit(shared, |draft| {
                    draft.unpaint(cell);
                    draft.correct(reading);
                });
            }
            None => {}
        }
    }
}
