//! A choice of chords behind the sweep, reduced to what matters ahead of it.

use super::stages::{Bits, Choice, each_bit};

/// A board on which more chains cross the sweep is too wide to finish anyway.
const MOST_CHAINS: usize = 12;

#[derive(Clone, Copy, Default)]
pub struct Sketch {
    /// Its clicks less the 3BV, if nothing more were chorded.
    pub clicks: i32,
    /// Where the sweep keeps its latest chord.
    pub last_chord: Option<u32>,
    /// What would each save a later chord a click: flags set, and island cells still unsolved.
    pub assets: Bits,
    /// The union of `chains`.
    pub reach: Bits,
    /// For each chain, the sites ahead and the hubs through which it can be joined.
    chains: [Bits; MOST_CHAINS],
    chain_count: u8,
}

impl Sketch {
    fn chains(&self) -> &[Bits] {
        &self.chains[..self.chain_count.into()]
    }

    fn add_chain(&mut self, chain: Bits) -> Option<()> {
        if chain != 0 {
            *self.chains.get_mut(usize::from(self.chain_count))? = chain;
            self.chain_count += 1;
            self.reach |= chain;
        }
        Some(())
    }

    /// This sketch one stage on. `None` if it has too many chains to hold.
    pub fn after(&self, stage: &Choice, is_chorded: bool) -> Option<Self> {
        let mut clicks = self.clicks;
        let mut assets = self.assets | stage.new_islands;
        let mut own_chain = 0;
        let mut entrances = 0;
        if is_chorded {
            // The chord, and a click to start its chain unless it joins another.
            clicks += 2 + (stage.mines & !assets).count_ones() as i32;
            clicks -= (stage.solves & assets).count_ones() as i32;
            assets = (assets | stage.mines) & !stage.solves;
            own_chain = stage.touches;
            entrances = stage.own | stage.hubs;
        }
        let assets = assets & stage.live_assets;
        let last_chord = self.last_chord;
        let mut next = Self { clicks, last_chord, assets, ..Self::default() };
        let new_chains = each_bit(stage.new_hubs).map(|bit| 1 << bit);
        for chain in self.chains().iter().copied().chain(new_chains) {
            if chain & entrances == 0 {
                next.add_chain(chain & stage.live_links)?;
            } else {
                own_chain |= chain;
                next.clicks -= 1;
            }
        }
        // A site beside one of the chain's hubs joins it anyway.
        for hub in each_bit(own_chain & stage.live_hubs) {
            own_chain &= !stage.joined[hub];
        }
        next.add_chain(own_chain & stage.live_links)?;
        Some(next)
    }

    /// A quick test that [`Self::outdoes`] never passes without.
    pub fn may_outdo(&self, other: &Self) -> bool {
        let out_of_reach = other.reach & !self.reach & !(self.assets & !other.assets);
        let lacks = (other.assets & !self.assets).count_ones() + u32::from(out_of_reach != 0);
        self.clicks + lacks as i32 <= other.clicks
    }

    /// Whether this does at least as well as `other`, whatever is chorded ahead.
    pub fn outdoes(&self, other: &Self, stage: &Choice) -> bool {
        let mut lead = other.clicks - self.clicks;
        lead -= (other.assets & !self.assets).count_ones() as i32;
        // A chord on an island cell that only this has left unsolved makes up for one join.
        let mut made_up = self.assets & !other.assets;
        let mut matched = 0u32;
        for &theirs in other.chains() {
            if lead < 0 {
                return false;
            }
            let wanted = theirs & !made_up;
            made_up &= !theirs;
            let mut least = most_joins(wanted, stage);
            let mut partner = 0;
            for (index, &ours) in self.chains().iter().enumerate() {
                if ours & wanted != 0 {
                    // Two of their chains can still be joined to each other, and one of ours not.
                    let loss = most_joins(wanted & !ours, stage) + (matched >> index & 1) as i32;
                    if loss < least {
                        least = loss;
                        partner = 1 << index;
                    }
                }
            }
            matched |= partner;
            lead -= least;
        }
        lead >= 0
    }
}

/// A bound on how many separate chains could be joined through `links`.
fn most_joins(mut links: Bits, stage: &Choice) -> i32 {
    let mut cliques = 0;
    while links != 0 {
        let mut fitting = links;
        while fitting != 0 {
            let bit = fitting.trailing_zeros() as usize;
            links &= !(1 << bit);
            fitting &= stage.joined[bit];
        }
        cliques += 1;
    }
    cliques
}
