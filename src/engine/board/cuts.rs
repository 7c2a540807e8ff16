//! The edges at which a board goes on out of view.

use std::fmt;
use std::str::FromStr;

use super::{Cell, Size};
use crate::text::{Message, Value, msg};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edge {
    Top,
    Right,
    Bottom,
    Left,
}

impl Edge {
    pub const ALL: [Self; 4] = [Self::Top, Self::Right, Self::Bottom, Self::Left];

    pub fn id(self) -> &'static str {
        match self {
            Self::Top => "top",
            Self::Right => "right",
            Self::Bottom => "bottom",
            Self::Left => "left",
        }
    }

    pub fn name(self) -> Message {
        match self {
            Self::Top => msg!("edge-top"),
            Self::Right => msg!("edge-right"),
            Self::Bottom => msg!("edge-bottom"),
            Self::Left => msg!("edge-left"),
        }
    }
}

/// A set of edges that are cuts and not walls. It is written as `top,left`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Cuts(u8);

impl Cuts {
    pub const NONE: Self = Self(0);
    pub const ALL: Self = Self(0b1111);

    /// Each set comes after all its subsets.
    pub fn every_set() -> impl Iterator<Item = Self> {
        (Self::NONE.0..=Self::ALL.0).map(Self)
    }

    pub fn has(self, edge: Edge) -> bool {
        self.0 >> edge as u8 & 1 == 1
    }

    pub fn toggled(self, edge: Edge) -> Self {
        Self(self.0 ^ 1 << edge as u8)
    }

    pub fn union(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    pub fn includes(self, other: Self) -> bool {
        self.union(other) == self
    }

    pub fn is_empty(self) -> bool {
        self == Self::NONE
    }

    pub fn edges(self) -> impl Iterator<Item = Edge> {
        Edge::ALL.into_iter().filter(move |&edge| self.has(edge))
    }

    /// The edges' names, as a list for a sentence.
    pub fn names(self) -> Value {
        Value::list(self.edges().map(Edge::name))
    }

    /// The columns and rows that a position has beyond these cuts.
    pub(super) fn margins(self) -> [u8; 2] {
        let both = |one, other| u8::from(self.has(one)) + u8::from(self.has(other));
        [both(Edge::Left, Edge::Right), both(Edge::Top, Edge::Bottom)]
    }

    /// Where a cell in view lies in the position, which has a covered row beyond each cut.
    pub fn to_position(self, seen: Cell) -> Cell {
        let shifted = |place: u8, edge| place.saturating_add(self.has(edge).into());
        Cell::new(shifted(seen.x, Edge::Left), shifted(seen.y, Edge::Top))
    }

    /// Where a cell of the position lies from the top left in view. It may be -1.
    pub fn coordinates(self, cell: Cell) -> [i32; 2] {
        let shifted = |place: u8, edge| i32::from(place) - i32::from(self.has(edge));
        [shifted(cell.x, Edge::Left), shifted(cell.y, Edge::Top)]
    }

    /// The same, written as a [`Cell`] is.
    pub fn label(self, cell: Cell) -> String {
        let [x, y] = self.coordinates(cell);
        format!("[{x}, {y}]")
    }

    /// The part in view of a position of this size.
    pub(super) fn size_in_view(self, whole: Size) -> Size {
        let [columns, rows] = self.margins();
        Size { width: whole.width - columns, height: whole.height - rows }
    }
}

impl FromIterator<Edge> for Cuts {
    fn from_iter<I: IntoIterator<Item = Edge>>(edges: I) -> Self {
        Self(edges.into_iter().fold(0, |bits, edge| bits | 1 << edge as u8))
    }
}

/// The text is not a list of edges.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NotEdges;

impl FromStr for Cuts {
    type Err = NotEdges;

    fn from_str(text: &str) -> Result<Self, NotEdges> {
        let words = text.split([',', '，', ' ']).filter(|word| !word.is_empty());
        let read = |word: &str| match word.to_ascii_lowercase().as_str() {
            "all" => Some(Self::ALL),
            "none" => Some(Self::NONE),
            word => Edge::ALL.into_iter().find(|e| e.id() == word).map(|e| Self::NONE.toggled(e)),
        };
        words.map(read).reduce(|all, one| Some(all?.union(one?))).flatten().ok_or(NotEdges)
    }
}

impl fmt::Display for Cuts {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.edges().map(Edge::id).collect::<Vec<_>>().join(","))
    }
}
