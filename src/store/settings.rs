use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::board::BoardSpec;
use crate::deal::{FirstClick, Mode};
use crate::game::{Controls, WinRule};
use crate::session::Setup;
use crate::tutor::Grade;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Theme {
    #[default]
    System,
    Light,
    Dark,
    Classic,
    HighContrast,
}

impl Theme {
    pub const ALL: [(Self, &str); 5] = [
        (Self::System, "System"),
        (Self::Light, "Light"),
        (Self::Dark, "Dark"),
        (Self::Classic, "Classic"),
        (Self::HighContrast, "High contrast"),
    ];
}

/// How fast auto-solve plays.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Pace {
    Slow,
    #[default]
    Steady,
    Fast,
    /// Each step takes every cell that is proved.
    Instant,
}

impl Pace {
    pub const ALL: [(Self, &str); 4] = [
        (Self::Slow, "Slow"),
        (Self::Steady, "Steady"),
        (Self::Fast, "Fast"),
        (Self::Instant, "Instant"),
    ];

    /// How long a step is shown before it is played.
    pub fn pause(self) -> Duration {
        Duration::from_millis(match self {
            Self::Slow => 2500,
            Self::Steady => 700,
            Self::Fast => 80,
            Self::Instant => 0,
        })
    }
}

/// What the assistant draws on the board without being asked.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Aids {
    pub hints: bool,
    pub odds: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    pub board: BoardSpec,
    pub first_click: FirstClick,
    pub no_guess: bool,
    pub grade: Option<Grade>,
    pub win_rule: WinRule,
    pub controls: Controls,
    pub aids: Aids,
    /// Ask before opening an unproven cell while a safe one exists.
    pub guard: bool,
    pub pace: Pace,
    pub guess_without_asking: bool,
    pub panel_open: bool,
    /// A tag such as `zh-CN`. With none, the system's language.
    pub language: Option<String>,
    /// Pause when another window takes the focus.
    pub pause_on_blur: bool,
    pub theme: Theme,
    pub reduced_motion: bool,
    /// From 0 to 100.
    pub volume: u8,
    pub muted: bool,
    pub tip_dismissed: bool,
    /// Width and height, in points.
    pub window: [u16; 2],
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            board: BoardSpec::BEGINNER,
            first_click: FirstClick::default(),
            no_guess: false,
            grade: None,
            win_rule: WinRule::default(),
            controls: Controls::default(),
            aids: Aids::default(),
            guard: false,
            pace: Pace::default(),
            guess_without_asking: false,
            panel_open: true,
            language: None,
            pause_on_blur: false,
            theme: Theme::default(),
            reduced_motion: false,
            volume: 50,
            muted: false,
            tip_dismissed: false,
            window: [1200, 720],
        }
    }
}

impl Settings {
    pub fn setup(&self) -> Setup {
        Setup { board: self.board, mode: self.mode(), win_rule: self.win_rule }
    }

    pub fn mode(&self) -> Mode {
        if self.no_guess { Mode::NoGuess(self.grade) } else { Mode::Plain(self.first_click) }
    }
}
