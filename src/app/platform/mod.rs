//! All that the window takes from the system: threads, files, clocks, randomness, sound and
//! dialogs. `desktop` and `web` each give the same few things, and a test can stand in for either.
//! Start at [`Platform`]. A *task* is slow work that is done away from the frame, by a *worker*.

#[cfg(not(target_family = "wasm"))]
pub mod desktop;
pub mod dialogs;
pub mod files;
mod program;
pub mod sound;
mod task;
pub mod watch;
#[cfg(target_family = "wasm")]
mod web;

use std::path::PathBuf;
use std::sync::Arc;

use jiff::tz::Offset;
use rand::Rng;
use rand::rngs::Xoshiro256PlusPlus;

#[cfg(not(target_family = "wasm"))]
use desktop as system;
pub use program::{Arrival, Program};
pub use system::{fonts, run};
#[cfg(test)]
pub use task::Work;
pub use task::{Handle, Task, Waker, Workers};
#[cfg(target_family = "wasm")]
use web as system;

use crate::engine::deal::Seed;
use crate::engine::recording::UnixTime;
use crate::engine::solver::Effort;
use crate::files::pictures::{Picture, PictureError};
use crate::text::Language;
use dialogs::Browse;
use sound::Speaker;

pub type ReadClipboard = Arc<dyn Fn() -> Result<Picture, PictureError> + Send + Sync>;

pub struct Platform {
    pub workers: Workers,
    /// How hard they think about the chances of winning.
    pub effort: Effort,
    pub seeds: Xoshiro256PlusPlus,
    pub today: Box<dyn Fn() -> UnixTime>,
    /// The local time zone's, at that time.
    pub offset: fn(UnixTime) -> Offset,
    pub language: Language,
    pub has_system_fonts: bool,
    pub browse: Browse,
    pub home: Option<PathBuf>,
    pub clipboard_picture: ReadClipboard,
    /// Whether it can keep an eye on a folder or the clipboard while other programs are used.
    pub can_watch: bool,
    /// The address that it was loaded from, if it was.
    pub site: Option<String>,
    pub speaker: Option<Speaker>,
}

impl Platform {
    /// For a board or a drill. It is short enough to read out, and to survive JSON readers that
    /// hold numbers as floats.
    pub fn draw_seed(&mut self) -> Seed {
        Seed(self.seeds.next_u32().into())
    }

    /// Silent, with no dialogs, and the same on every run. Work is done as it is started.
    #[cfg(any(test, feature = "lab"))]
    pub fn fixed(seed: Seed) -> Self {
        Self {
            workers: Workers::run_by(|work| work()),
            effort: Effort::Quick,
            seeds: seed.rng(),
            today: Box::new(|| 1_800_000_000),
            offset: |_| Offset::UTC,
            language: Language::ENGLISH,
            has_system_fonts: false,
            browse: Arc::new(|_| dialogs::Browsed::Unavailable),
            home: None,
            clipboard_picture: Arc::new(|| Err(PictureError::Broken)),
            can_watch: true,
            site: None,
            speaker: None,
        }
    }
}
