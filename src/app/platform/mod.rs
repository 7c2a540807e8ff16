//! All that the window takes from the system: threads, files, clocks, randomness, sound and
//! dialogs, so that a test or another system can stand in here. Start at [`Platform`]. A *task* is
//! slow work on another thread, a *worker*.

#[cfg_attr(target_os = "linux", path = "linux/mod.rs")]
pub mod desktop;
pub mod dialogs;
pub mod files;
pub mod fonts;
pub mod locale;
pub mod sound;
mod task;
pub mod watch;

use std::path::PathBuf;
use std::sync::{Arc, LazyLock};
use std::time::{Instant, SystemTime};

use eframe::CreationContext;
use jiff::Timestamp;
use jiff::tz::{Offset, TimeZone};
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
    pub speaker: Option<Speaker>,
}

impl Platform {
    pub fn native(window: &CreationContext, waker: Waker) -> Self {
        Self {
            workers: Workers::threads(waker),
            effort: Effort::Deep,
            seeds: Seed(rand::random()).rng(),
            today: Box::new(|| SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_secs()),
            offset: |time| {
                let time = Timestamp::from_second(time.cast_signed()).unwrap_or_default();
                TimeZone::system().to_offset(time)
            },
            language: locale::system_language(),
            has_system_fonts: true,
            browse: desktop::file_dialogs(window),
            home: std::env::home_dir(),
            clipboard_picture: Arc::new(clipboard_picture),
            speaker: Some(Speaker::new()),
        }
    }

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
            speaker: None,
        }
    }
}

/// `None` if the player has no home folder.
pub fn open_store(waker: Waker) -> Option<(Store, Loaded)> {
    Some(Store::open(&Disk, &Disk::usual_folders()?, move || waker()))
}

/// As the program that copied it gave it. Blocks until that program answers.
fn clipboard_picture() -> Result<Picture, PictureError> {
    let image = arboard::Clipboard::new().and_then(|mut clipboard| clipboard.get_image());
    let image = image.map_err(|_| PictureError::Broken)?;
    Picture::from_rgba(image.width, image.height, image.bytes.into_owned())
}

/// The clock of the real window, which starts when it is first read.
pub fn now() -> Now {
    static START: LazyLock<Instant> = LazyLock::new(Instant::now);
    START.elapsed()
}
