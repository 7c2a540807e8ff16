use std::sync::Arc;

use super::counted::Reach;
use super::network::Network;

/// How hard the solver thinks about a guess. Proofs and odds are the same at every level.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Effort {
    /// For thousands of games a second.
    Quick,
    /// Nearly the strongest, at well under a millisecond a guess.
    #[default]
    Normal,
    /// The strongest, at up to about half a second a guess, on every core. The window uses it.
    Deep,
}

/// The settings behind an [`Effort`].
#[derive(Clone, Debug)]
pub struct Style {
    /// The work allowed for the whole guess.
    pub work: u64,
    pub endgame: Reach,
    /// How many cells are looked into.
    pub shortlist: usize,
    /// A cell whose rough worth is below this share of the best is never among them.
    pub cutoff: f32,
    /// Nor is one in a pocket that the mine count may settle, while this many others are undecided.
    pub pockets_wait_for: usize,
    /// A cell is dropped once it would trail even if its remaining numbers were this many
    /// times as good as the leader's.
    pub optimism: f64,
    /// Cells that score at least this share of the leader's are looked into more deeply,
    pub close_call: f64,
    /// by up to this many further moves.
    pub depth: usize,
    /// Such a move may also open a safe cell, if no more than this many could tell anything.
    pub most_live: f32,
    pub network: Arc<Network>,
    pub playoff: Option<Playoff>,
}

/// How playouts decide between cells that the look-ahead cannot tell apart.
#[derive(Clone, Copy, Debug)]
pub struct Playoff {
    /// With more undecided cells than this, games are too long and their luck too great.
    pub most_cells: usize,
    /// Up to this many cells take part, if they score at least this share of the best.
    pub cells: usize,
    pub within: f64,
    /// How many layouts the look-ahead's word counts for.
    pub trust: f64,
    pub work: u64,
}

impl Style {
    /// How the games behind a chance of winning are played.
    pub fn for_playouts() -> Self {
        Effort::Quick.style()
    }
}

impl Effort {
    /// Its spelling on the command line.
    pub(crate) fn id(self) -> &'static str {
        match self {
            Self::Quick => "quick",
            Self::Normal => "normal",
            Self::Deep => "deep",
        }
    }

    pub(crate) fn style(self) -> Style {
        let normal = Style {
            work: 60_000_000,
            endgame: Reach { layouts: 1_000, work: 10_000_000 },
            shortlist: 14,
            cutoff: 0.87,
            pockets_wait_for: 24,
            optimism: 1.15,
            close_call: 0.982,
            depth: 1,
            most_live: 2.0,
            network: Network::fitted(),
            playoff: None,
        };
        match self {
            Self::Quick => Style {
                work: 20_000_000,
                endgame: Reach { layouts: 100, work: 100_000 },
                shortlist: 2,
                optimism: 1.0,
                depth: 0,
                ..normal
            },
            Self::Normal => normal,
            Self::Deep => Style {
                work: 500_000_000,
                endgame: Reach { layouts: 40_000, work: 250_000_000 },
                shortlist: 32,
                cutoff: 0.83,
                optimism: 1.25,
                close_call: 0.97,
                depth: 3,
                most_live: 4.0,
                playoff: Some(Playoff {
                    most_cells: 280,
                    cells: 8,
                    within: 0.94,
                    trust: 250.0,
                    work: 300_000_000,
                }),
                ..normal
            },
        }
    }
}
