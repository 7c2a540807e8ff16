//! What passes between the window and the thread that writes.

use super::appraisals::Appraised;
use super::history::LoadedHistory;
use super::import::{ImportCount, ImportedGame};
use super::saved::SavedGame;
use super::settings::Settings;
use crate::coach::profile::{Event, Profile};
use crate::coach::session::Session;
use crate::coach::session::records::Record;
use crate::text::Message;

/// What is read before the window opens. The history follows as a [`StoreEvent`].
#[derive(Default)]
pub struct Loaded {
    pub settings: Settings,
    /// The game in progress last, after any that were put aside for it.
    pub games: Vec<Session>,
    pub profile: Profile,
}

pub enum Job {
    Settings(Box<Settings>),
    Games(Vec<SavedGame>),
    Finished(Box<Record>, Box<SavedGame>),
    /// Adds those that the history lacks, and is answered by [`StoreEvent::Imported`].
    Import(Vec<ImportedGame>),
    Appraised(Appraised),
    Profile(Vec<Event>),
    /// Reads the history again, for the games of other windows.
    Refresh,
}

pub enum StoreEvent {
    /// Those that are news. They come before the history that has their games.
    Appraised(Appraised),
    History(LoadedHistory),
    /// It follows the history that has those games.
    Imported(ImportCount),
    /// A whole sentence.
    Notice(Message),
    /// All that could not be written has been, so these notices no longer hold.
    Recovered(Vec<Message>),
}
