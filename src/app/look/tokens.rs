//! The sizes and times that everything is built from, in points and seconds. Colours are in
//! `palette.rs`.

use eframe::egui::FontId;

use super::fonts::{bold, regular};

/// The least window that the layout is made for.
pub const SMALLEST_WINDOW: [f32; 2] = [360.0, 420.0];
/// Below this width the panel becomes a sheet, and the places a bar at the foot.
pub const NARROW: f32 = 760.0;
/// Below this height, a window that is wide enough has its sheet beside the board: a phone on its side.
pub const LOW: f32 = 500.0;
pub const NARROWEST_SIDEWAYS: f32 = 560.0;
/// The sheet's width there.
pub const SIDE: f32 = 352.0;
pub const POINTER_TARGET: f32 = 36.0;
pub const TOUCH_TARGET: f32 = 44.0;
pub const ICON: f32 = 16.0;

pub mod space {
    pub const XS: f32 = 4.0;
    pub const S: f32 = 8.0;
    pub const M: f32 = 12.0;
    pub const L: f32 = 16.0;
    pub const XL: f32 = 24.0;
}

pub mod corner {
    pub const CONTROL: u8 = 10;
    pub const CARD: u8 = 14;
}

pub mod time {
    /// A control answers the pointer.
    pub const QUICK: f32 = 0.1;
    /// A cover lifts, or a flag drops.
    pub const CELL: f32 = 0.16;
    /// The longest that an opening takes to reach its last cell.
    pub const RIPPLE: f32 = 0.24;
    /// A loss or a win crosses the board.
    pub const ENDING: f32 = 0.8;
    pub const CELEBRATION: f32 = 2.2;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Type {
    Note,
    /// A note that names what follows it.
    Kicker,
    Body,
    Strong,
    /// The teaching of a lesson.
    Lead,
    Heading,
    Title,
}

impl Type {
    pub fn size(self) -> f32 {
        match self {
            Self::Note | Self::Kicker => 13.0,
            Self::Body | Self::Strong => 15.0,
            Self::Lead | Self::Heading => 18.0,
            Self::Title => 24.0,
        }
    }

    pub fn font(self) -> FontId {
        match self {
            Self::Note | Self::Body | Self::Lead => regular(self.size()),
            Self::Kicker | Self::Strong | Self::Heading | Self::Title => bold(self.size()),
        }
    }
}
