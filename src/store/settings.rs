use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::coach::assist::clicks::Aim;
use crate::coach::session::Setup;
use crate::coach::session::records::OwnNames;
use crate::engine::board::BoardSpec;
use crate::engine::deal::{BbbvRange, FirstClick, Mode, Strictness};
use crate::engine::game::{Controls, WinRule};
use crate::engine::recording::UnixTime;
use crate::engine::tutor::Grade;
use crate::text::{Message, msg};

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
    pub const ALL: [Self; 5] =
        [Self::System, Self::Light, Self::Dark, Self::Classic, Self::HighContrast];

    pub fn name(self) -> Message {
        match self {
            Self::System => msg!("theme-system"),
            Self::Light => msg!("theme-light"),
            Self::Dark => msg!("theme-dark"),
            Self::Classic => msg!("theme-classic"),
            Self::HighContrast => msg!("theme-high-contrast"),
        }
    }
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
    pub const ALL: [Self; 4] = [Self::Slow, Self::Steady, Self::Fast, Self::Instant];

    pub fn name(self) -> Message {
        match self {
            Self::Slow => msg!("pace-slow"),
            Self::Steady => msg!("pace-steady"),
            Self::Fast => msg!("pace-fast"),
            Self::Instant => msg!("pace-instant"),
        }
    }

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

/// Which of the folded parts of the window the player has left open.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Details {
    pub guesses: bool,
    pub steps: bool,
    pub result: bool,
    pub review: bool,
    pub progress: bool,
    pub career: bool,
}

/// A folder whose new recordings are added to the history.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct WatchedFolder {
    pub path: String,
    /// Its files that are older than this have been read.
    pub since: UnixTime,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    pub board: BoardSpec,
    /// The latest that is no preset.
    pub custom_board: Option<BoardSpec>,
    pub bbbv: Option<BbbvRange>,
    pub first_click: FirstClick,
    pub no_guess: bool,
    pub grade: Option<Grade>,
    pub fair_play: Option<Strictness>,
    pub win_rule: WinRule,
    pub controls: Controls,
    /// A left click marks and a right click opens.
    pub buttons_swapped: bool,
    /// A click on a number flags its covered neighbours, if they must all be mines.
    pub flag_neighbours: bool,
    /// Numbers fade once they touch as many flags as they show.
    pub dim_satisfied: bool,
    /// Dragging moves a board that does not fit, and opens nothing.
    pub drag_to_move: bool,
    /// How long a finger rests on a cell to flag it, in milliseconds.
    pub long_press: u16,
    /// The keys that differ from the usual ones, by what they do.
    pub keys: BTreeMap<String, String>,
    pub aids: Aids,
    pub aim: Aim,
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
    /// Of the text and all else in the window, in percent.
    pub text_size: u16,
    /// The side of a cell in play, in points. With none, the board fits the window.
    pub cell_size: Option<u8>,
    /// Show speed and clicks during a game.
    pub live_counter: bool,
    pub reduced_motion: bool,
    /// From 0 to 100.
    pub volume: u8,
    pub muted: bool,
    pub details: Details,
    /// The ids of the measures that the end of a game shows.
    pub pinned: BTreeSet<String>,
    /// The ids of the terms that need no more explaining.
    pub known_terms: BTreeSet<String>,
    /// `None` until the player has been asked.
    pub own_names: Option<OwnNames>,
    pub watched: Option<WatchedFolder>,
    /// The address that links lead to, as it was typed.
    pub site: String,
    /// Width and height, in points.
    pub window: [u16; 2],
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            board: BoardSpec::BEGINNER,
            custom_board: None,
            bbbv: None,
            first_click: FirstClick::default(),
            no_guess: false,
            grade: None,
            fair_play: None,
            win_rule: WinRule::default(),
            controls: Controls::default(),
            buttons_swapped: false,
            flag_neighbours: false,
            dim_satisfied: false,
            drag_to_move: true,
            long_press: 400,
            keys: BTreeMap::new(),
            aids: Aids::default(),
            aim: Aim::default(),
            guard: false,
            pace: Pace::default(),
            guess_without_asking: false,
            panel_open: true,
            language: None,
            pause_on_blur: false,
            theme: Theme::default(),
            text_size: 100,
            cell_size: None,
            live_counter: false,
            reduced_motion: false,
            volume: 50,
            muted: false,
            details: Details::default(),
            pinned: BTreeSet::new(),
            known_terms: BTreeSet::new(),
            own_names: None,
            watched: None,
            site: String::new(),
            window: [1200, 720],
        }
    }
}

impl Settings {
    /// These settings with just what differs from `before` to `after`, so that what was set for
    /// one run is not stored along with the player's own choices.
    pub fn with_changes(&self, before: &Self, after: &Self) -> Self {
        fn carry_over(own: &mut Value, before: &Value, after: &Value) {
            match own {
                Value::Object(fields) if after.is_object() => {
                    fields.retain(|key, _| after.get(key).is_some() || before.get(key).is_none());
                    for (key, new) in after.as_object().into_iter().flatten() {
                        carry_over(fields.entry(key).or_insert(new.clone()), &before[key], new);
                    }
                }
                _ if before != after => *own = after.clone(),
                _ => {}
            }
        }
        let [mut own, old, new] = [self, before, after].map(|settings| json!(settings));
        carry_over(&mut own, &old, &new);
        serde_json::from_value(own).unwrap_or_else(|_| after.clone())
    }

    /// The other's wherever these are still the usual ones, apart from what belongs to a machine.
    pub fn merged(&self, other: &Self) -> Self {
        let names = [&self.own_names, &other.own_names].into_iter().flatten();
        Self {
            own_names: names.cloned().reduce(|own, other| &own | &other),
            known_terms: &self.known_terms | &other.known_terms,
            watched: self.watched.clone(),
            window: self.window,
            text_size: self.text_size,
            cell_size: self.cell_size,
            ..other.with_changes(&Self::default(), self)
        }
    }

    pub fn setup(&self) -> Setup {
        Setup { board: self.board, mode: self.mode(), win_rule: self.win_rule, bbbv: self.bbbv }
    }

    pub fn mode(&self) -> Mode {
        match self.fair_play {
            Some(strictness) => Mode::FairPlay(strictness),
            None if self.no_guess => Mode::NoGuess(self.grade),
            None => Mode::Plain(self.first_click),
        }
    }

    pub fn set_mode(&mut self, mode: Mode) {
        self.no_guess = false;
        self.fair_play = None;
        match mode {
            Mode::Plain(first_click) => self.first_click = first_click,
            Mode::NoGuess(grade) => {
                self.no_guess = true;
                self.grade = grade;
            }
            Mode::FairPlay(strictness) => self.fair_play = Some(strictness),
        }
    }
}
