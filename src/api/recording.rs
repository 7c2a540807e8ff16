use std::path::Path;

use super::{Board, Click};
use crate::coach::review::{self, Accuracy, verdict};
use crate::engine::game::Status;
use crate::engine::measures::{Measure, Scorecard};
use crate::engine::recording;
use crate::engine::solver::{Cancel, Cancelled};
use crate::files::formats::{self, Document, ReadError};

/// A game that someone played, from an EVF, RAWVF, AVF, RMV or MVF file.
///
/// ```
/// use minewise::{Measure, Recording, Status, Verdict};
///
/// let file = "Width: 4\nHeight: 1\nBoard:\n0*00\n0 lc (8 8)\n0 lr (8 8)\n2 lc (24 8)\n2 lr (24 8)";
/// let recording = Recording::from_bytes(file.as_bytes())?;
/// assert_eq!((recording.status(), recording.measure(Measure::Time)), (Status::Lost, Some(2.0)));
/// assert_eq!(recording.review().moves[1].verdict, Verdict::ProvableMine);
/// # Ok::<(), minewise::ReadError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Recording {
    recording: recording::Recording,
    board: Board,
    scorecard: Scorecard,
}

impl Recording {
    /// Reads a file, whatever its name.
    ///
    /// # Errors
    ///
    /// If it cannot be read, or is not a recording.
    pub fn open(path: impl AsRef<Path>) -> Result<Self, ReadError> {
        Self::of(formats::open(path.as_ref())?)
    }

    /// Reads a file's content.
    ///
    /// # Errors
    ///
    /// If it is faulty, or is not a recording.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, ReadError> {
        Self::of(formats::read_to_end(bytes, "")?)
    }

    fn of(document: Document) -> Result<Self, ReadError> {
        let recording = document.clone().into_recording().map_err(ReadError::other_kind)?;
        let (layout, start) = document.into_board().map_err(ReadError::other_kind)?;
        let scorecard = Scorecard::of(&recording.game, &recording.path);
        Ok(Self { recording, board: Board { layout, start }, scorecard })
    }

    /// Its mines, with the player's first click as the start if that was safe.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// How it ended, by playing its clicks and not by what its header says.
    pub fn status(&self) -> Status {
        self.recording.game.status()
    }

    /// `None` if the file does not give it, or it would take a division by zero.
    pub fn measure(&self, measure: Measure) -> Option<f64> {
        measure.value(&self.scorecard)
    }

    /// Judges each move by what could be known when it was made. Expert takes a few milliseconds.
    pub fn review(&self) -> Review {
        self.judge(&Cancel::default())
    }

    /// As [`Self::review`], unless it is cancelled first.
    pub fn review_until(&self, cancel: &Cancel) -> Result<Review, Cancelled> {
        cancel.unless_cancelled(self.judge(cancel))
    }

    fn judge(&self, cancel: &Cancel) -> Review {
        let review = review::Review::of(&self.recording.game, cancel, &|_| {});
        let accuracy = Accuracy::of(&review.moves);
        Review {
            accuracy: accuracy.share(),
            unjudged: accuracy.unjudged,
            moves: review.moves.iter().filter_map(ReviewedMove::of).collect(),
        }
    }
}

/// How well a game was played.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Review {
    /// The share of the chance of winning that is kept over ten moves, from 0 to 1. `None` if
    /// nothing was opened after the start, or the unjudged moves could change it much.
    pub accuracy: Option<f64>,
    /// How many moves were too hard to judge, and are left out of the accuracy.
    pub unjudged: usize,
    /// Those that changed something.
    pub moves: Vec<ReviewedMove>,
}

/// A move with its verdict.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct ReviewedMove {
    /// Since the first opening.
    pub seconds: f64,
    /// What was done. A question mark counts as taking a flag off.
    pub click: Click,
    /// What it was.
    pub verdict: Verdict,
    /// For a guess, the chance that it hit a mine, if that could be counted.
    pub risk: Option<f64>,
    /// What proved it or, for a mistake, what was there to be seen, as `review --json` spells it.
    /// It is a family such as `reduction`, where [`Step::technique`](crate::Step::technique) names the pattern.
    pub technique: Option<&'static str>,
}

/// What a move was, by what was on show before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Verdict {
    /// Nothing could be known.
    FirstClick,
    /// The numbers proved it.
    Proven,
    /// Nothing was safe, or it was a true 50/50.
    ForcedGuess,
    /// It was unproven while another cell was safe.
    NeedlessGuess,
    /// It opened a cell that the numbers proved a mine.
    ProvableMine,
    /// It flagged a cell with no mine.
    WrongFlag,
    /// It flagged a mine that nothing proved yet.
    UnprovenFlag,
    /// It took a flag off, or placed one before the first click.
    Note,
    /// The position was too hard to count.
    Unjudged,
    /// It was unproven, in a burst of clicks after the first that was too fast to have been read.
    FastStart,
}

impl ReviewedMove {
    fn of(one: &review::ReviewedMove) -> Option<Self> {
        use verdict::Verdict as Own;
        let (verdict, risk) = match one.verdict() {
            Own::FirstClick => (Verdict::FirstClick, None),
            Own::FastStart => (Verdict::FastStart, None),
            Own::Proven => (Verdict::Proven, None),
            Own::ForcedGuess { risk, .. } => (Verdict::ForcedGuess, Some(risk)),
            Own::FiftyFifty => (Verdict::ForcedGuess, Some(0.5)),
            Own::NeedlessGuess { risk, is_exact } => {
                (Verdict::NeedlessGuess, is_exact.then_some(risk))
            }
            Own::ProvableMine => (Verdict::ProvableMine, None),
            Own::WrongFlag => (Verdict::WrongFlag, None),
            Own::LuckyFlag | Own::UnsettledFlag => (Verdict::UnprovenFlag, None),
            Own::Note => (Verdict::Note, None),
            Own::Unjudged => (Verdict::Unjudged, None),
        };
        let technique = one.technique.map(|technique| technique.id());
        Some(Self {
            seconds: one.at.seconds(),
            click: Click::of(one.play)?,
            verdict,
            risk,
            technique,
        })
    }
}
