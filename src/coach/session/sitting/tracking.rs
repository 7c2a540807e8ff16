//! The pointer's path in live play, and the passage between a game and its recording.

use super::Session;
use crate::coach::session::clock::Now;
use crate::coach::session::origin::Origin;
use crate::engine::deal::{FirstClick, Mode};
use crate::engine::game::{Millis, Point, PointerPath, Sample};
use crate::engine::recording::{Provenance, Recording, UnixMicros, UnixTime};

/// A fast mouse reports each millisecond, which is more than a replay can show.
const SHORTEST_GAP: u32 = 8;

impl Session {
    /// A game from a file.
    pub fn recorded(Recording { game, path, provenance }: Recording) -> Self {
        let origin = Origin::fixed(Mode::Plain(FirstClick::Safe), None);
        let mut session = Self::resumed(game, Vec::new(), origin, Millis(0));
        session.restore_recording(path, Some(provenance));
        session
    }

    /// For a game that is read back from the store.
    pub fn restore_recording(&mut self, path: PointerPath, provenance: Option<Provenance>) {
        if let Some(provenance) = provenance {
            self.game.set_mines_move(provenance.mode.moves_mines());
            self.was_paused = false;
        }
        self.path = path;
        self.provenance = provenance;
    }

    /// The game for a file. `ended` is the present if it has not, and one that came from a file
    /// keeps its own date.
    pub fn recording(&self, ended: UnixTime) -> Recording {
        let provenance = self.provenance.unwrap_or(Provenance {
            mode: self.standing().recorded(self.origin.mode),
            began: Some(UnixMicros::before(ended, self.game.time())),
            player: None,
            program: None,
        });
        Recording { game: self.game.clone(), path: self.path.clone(), provenance }
    }

    /// The rules that it was played by, or the nearest of ours to those in its file.
    pub fn mode(&self) -> Mode {
        self.provenance.map_or(self.origin.mode, |file| file.mode.nearest())
    }

    /// `None` for a game that was played here.
    pub fn provenance(&self) -> Option<Provenance> {
        self.provenance
    }

    pub fn path(&self) -> &PointerPath {
        &self.path
    }

    /// Notes a move of the pointer, in any state of the game and on the board or off it.
    pub fn point(&mut self, spot: Point, now: Now) {
        let size = self.game.spec().size();
        let is_on_board = (0.0..size.width.into()).contains(&spot.x)
            && (0.0..size.height.into()).contains(&spot.y);
        let at = self.time(now);
        // The sample before is kept if it is due, or if the pointer came to rest there or left.
        if let Some(before) = self.pointer.filter(|_| self.is_running()) {
            let is_apart = |one: Millis, other: Millis| one.0.abs_diff(other.0) >= SHORTEST_GAP;
            let is_due = self.path.samples().last().is_none_or(|last| is_apart(last.at, before.at));
            if is_due || is_apart(before.at, at) || !is_on_board {
                self.path.push(before);
            }
        }
        self.pointer = is_on_board.then(|| Sample { at, pixel: self.path.pixel(spot) });
    }

    /// Puts the place of a click that has just been played on the path.
    pub(super) fn track_click(&mut self, is_first: bool) {
        if is_first {
            // Undo may have left the path of an earlier start.
            self.path = PointerPath::default();
            self.pointer = self.pointer.map(|sample| Sample { at: Millis(0), ..sample });
        }
        if let Some(sample) = self.pointer {
            self.path.push(sample);
        }
    }
}
