//! All that the window takes from the system: threads, files, clocks, randomness, sound and
//! dialogs. Nothing else in `app` reaches for them, so a test or another system can stand in here.

mod clipboard;
#[cfg_attr(target_os = "linux", path = "linux/mod.rs")]
pub mod desktop;
pub mod dialogs;
pub mod files;
pub mod fonts;
pub mod locale;
pub mod sound;
mod task;

use std::path::PathBuf;
use std::time::{Instant, SystemTime};

use eframe::CreationContext;
use rand::Rng;
use rand::rngs::Xoshiro256PlusPlus;

#[cfg(test)]
pub use task::Work;
pub use task::{Handle, Task, Waker, Workers, panic_message};

use crate::coach::session::Now;
use crate::engine::deal::Seed;
use crate::engine::recording::UnixTime;
use crate::engine::solver::Effort;
use crate::files::pictures::{Picture, PictureError};
use crate::store::{Disk, Loaded, Store};
use crate::text::Language;
use dialogs::Browse;
use sound::Speaker;

pub struct Platform {
    pub workers: Workers,
    /// How hard they think about the chances of winning.
    pub effort: Effort,
    pub seeds: Seeds,
    pub today: fn() -> UnixTime,
    pub language: Language,
    pub has_system_fonts: bool,
    pub browse: Browse,
    pub home: Option<PathBuf>,
    pub clipboard_picture: fn() -> Result<Picture, PictureError>,
    pub speaker: Option<Speaker>,
}

impl Platform {
    pub fn native(window: &CreationContext, waker: Waker) -> Self {
        Self {
            workers: Workers::threads(waker),
            effort: Effort::Deep,
            seeds: Seeds::from(Seed(rand::random())),
            today: || SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_secs(),
            language: locale::system_language(),
            has_system_fonts: true,
            browse: desktop::file_dialogs(window),
            home: std::env::home_dir(),
            clipboard_picture: clipboard::picture,
            speaker: Some(Speaker::new()),
        }
    }

    /// Silent, with no dialogs, and the same on every run. Work is done as it is started.
    #[cfg(any(test, feature = "lab"))]
    pub fn fixed(seed: Seed) -> Self {
        Self {
            workers: Workers::run_by(|work| work()),
            effort: Effort::Quick,
            seeds: Seeds::from(seed),
            today: || 1_800_000_000,
            language: Language::ENGLISH,
            has_system_fonts: false,
            browse: std::sync::Arc::new(|_| dialogs::Browsed::Unavailable),
            home: None,
            clipboard_picture: || Err(PictureError::Broken),
            speaker: None,
        }
    }
}

/// `None` if the player has no home folder.
pub fn open_store(waker: Waker) -> Option<(Store, Loaded)> {
    Some(Store::open(&Disk, &Disk::usual_folders()?, move || waker()))
}

/// The clock of the real window.
pub struct Clock(Instant);

impl Clock {
    pub fn start() -> Self {
        Self(Instant::now())
    }

    pub fn now(&self) -> Now {
        self.0.elapsed()
    }
}

/// The seed of every board and drill.
pub struct Seeds(Xoshiro256PlusPlus);

impl From<Seed> for Seeds {
    fn from(seed: Seed) -> Self {
        Self(seed.rng())
    }
}

impl Seeds {
    /// Short enough to read out, and to survive JSON readers that hold numbers as floats.
    pub fn draw(&mut self) -> Seed {
        Seed(self.0.next_u32().into())
    }
}
