//! What any screen can ask of the shell.

use std::path::PathBuf;
use std::sync::Arc;

use eframe::egui::ColorImage;
use jiff::civil::Date;

use super::draft::Draft;
use super::keys::Shortcut;
use crate::coach::course::path::Onward;
use crate::coach::practice::Purpose;
use crate::coach::profile::DailyResult;
use crate::coach::session::Session;
use crate::coach::session::records::League;
use crate::coach::variations::Variations;
use crate::engine::board::Position;
use crate::engine::recording::UnixTime;
use crate::files::formats::Reading;
use crate::files::pictures::Picture;
use crate::store::Settings;
use crate::store::export::TableFormat;

#[derive(Clone, Debug)]
pub enum Request {
    Go(Route),
    /// Goes to a step of the course.
    Continue(Onward),
    NewGame,
    /// Goes back to the game that was last put aside or given up.
    PreviousGame,
    Configure(Box<Settings>),
    Open(Dialog),
    CloseDialog,
    File(FileRequest),
    DismissNotice,
}

/// A screen, and what to open it on.
#[derive(Clone, Debug)]
pub enum Route {
    /// The screen that this one was reached from.
    Back,
    Play,
    Today,
    Review(Box<Recorded>, ReviewPage, Variations),
    Analyse(AnalyseSource),
    Learn,
    Practice(Purpose),
    /// With no league, whichever was played last.
    Progress(Option<League>),
}

impl From<Route> for Request {
    fn from(route: Route) -> Self {
        Self::Go(route)
    }
}

/// A screen that the navigation leads to. Every other lies over one of these.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Place {
    #[default]
    Play,
    Today,
    Learn,
    Progress,
}

impl Place {
    pub fn route(self) -> Route {
        match self {
            Self::Play => Route::Play,
            Self::Today => Route::Today,
            Self::Learn => Route::Learn,
            Self::Progress => Route::Progress(None),
        }
    }
}

/// The position that the analysis board is opened on.
#[derive(Clone, Debug)]
pub enum AnalyseSource {
    /// A board to paint.
    Blank,
    Board(Position),
    /// Text that can be read in several ways.
    Readings(Vec<Reading>),
    Picture(Arc<Picture>),
    /// As the screen was left.
    Kept(Box<Draft>, Variations),
}

/// A part of a review. A place is the index of a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReviewPage {
    Summary,
    Move(usize),
    Speed,
}

impl Route {
    pub fn review(recorded: Recorded) -> Self {
        Self::Review(Box::new(recorded), ReviewPage::Summary, Variations::default())
    }
}

/// A game, and when it was played if that is known.
#[derive(Clone, Debug)]
pub struct Recorded {
    pub session: Session,
    pub ended: Option<UnixTime>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dialog {
    Settings(SettingsPage),
    Help,
    /// With what is chosen to be shared.
    Share(Shareable),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shareable {
    Puzzle,
    Day,
    Picture,
    Position,
    Board,
    Game,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SettingsPage {
    Look,
    Play,
    /// With the shortcut that is waiting for its new key.
    Keys(Option<Shortcut>),
    Data,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Export {
    Position,
    Picture,
    Board,
    Recording,
    History(TableFormat),
    Backup,
}

#[derive(Clone, Debug)]
pub enum FileRequest {
    CopyPosition,
    CopyPicture,
    CopyCode,
    CopyLink(Shareable),
    /// Of that date's board.
    CopyResult(Date, DailyResult),
    Paste(String),
    PastePicture(Arc<ColorImage>),
    /// Asks which file to open.
    Browse,
    /// Asks for a folder of recordings to add to the history.
    Import,
    /// Asks for a folder whose recordings to add as they come.
    Watch,
    /// Asks where to save what is on the screen now.
    Save(Export),
    /// Answers any of these questions, where the system has no dialog for it.
    Typed(PathBuf),
}
