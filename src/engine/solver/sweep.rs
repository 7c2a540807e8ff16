//! Every way to satisfy the rules, as a layered graph.
//!
//! Each layer decides how many mines one group holds. A node stands for all partial layouts that
//! leave the half-done rules with the same needs, so the graph grows with the frontier's width
//! and not with its length. The layouts of a region are its paths from first node to last.

use std::ops::Range;

use rustc_hash::FxHashMap;

use super::budget::{Budget, Stop};
use super::field::Fact;
use super::frontier::{Constraint, Frontier};
use super::order::Orderer;
use crate::engine::work::give_way_at;

/// With their edges, this many nodes take about 130 MB.
const MAX_NODES: usize = 5_000_000;
const MAX_LAYER: usize = 800_000;
/// Layers up to this size are searched without hashing.
const SHORT_LAYER: usize = 10;
/// A region gets a better order once it has taken this many nodes a group.
const EASY_WIDTH: usize = 40;

#[derive(Clone, Copy, Debug, Default)]
pub struct Node {
    first_edge: u32,
    /// The edges put `least_placed`, one more, and so on, mines in the group.
    least_placed: u8,
    edge_count: u8,
    /// Bounds on the mines placed in the region before this node.
    pub fewest: u16,
    pub most: u16,
}

impl Node {
    pub fn span(&self) -> usize {
        usize::from(self.most - self.fewest) + 1
    }
}

#[derive(Clone, Debug)]
pub struct Layer {
    pub group: usize,
    pub size: u8,
    pub nodes: Range<usize>,
}

/// Groups linked by rules. Regions depend on each other only through the total of mines.
#[derive(Clone, Debug)]
pub struct Region {
    pub layers: Range<usize>,
    pub first_node: usize,
    pub last_node: usize,
}

/// The need of each half-done rule, in the four bits of its slot.
type Needs = u128;

#[derive(Clone, Copy, Debug, Default)]
struct OpenRule {
    /// The rule's cells that are not yet placed.
    room: u8,
    shift: u8,
}

#[derive(Debug, Default)]
pub struct Sweep {
    pub regions: Vec<Region>,
    pub layers: Vec<Layer>,
    pub nodes: Vec<Node>,
    edges: Vec<u32>,
    orderer: Orderer,
    progress: Vec<OpenRule>,
    current: Vec<Needs>,
    next: Vec<Needs>,
    next_index: FxHashMap<Needs, u32>,
    alive: Vec<bool>,
}

impl Sweep {
    pub fn build(&mut self, frontier: &Frontier, budget: &mut Budget) -> Result<(), Stop> {
        self.regions.clear();
        self.layers.clear();
        self.nodes.clear();
        self.edges.clear();
        self.progress.clear();
        let untouched = |rule: &Constraint| OpenRule { room: rule.size, shift: 0 };
        self.progress.extend(frontier.constraints.iter().map(untouched));
        self.orderer.reset(frontier);
        for rule in 0..frontier.constraints.len() {
            if !self.orderer.is_done(rule) {
                self.orderer.walk(frontier, rule);
                self.add_region(frontier, budget)?;
            }
        }
        Ok(())
    }

    fn add_region(&mut self, frontier: &Frontier, budget: &mut Budget) -> Result<(), Stop> {
        let layers = self.layers.len();
        let nodes = self.nodes.len();
        let edges = self.edges.len();
        let easy = nodes + EASY_WIDTH * (self.orderer.order.len() + 50);
        match self.sweep_region(frontier, easy.min(MAX_NODES), budget) {
            Err(Stop::OverBudget) if !budget.is_spent() => {}
            done => return done,
        }
        self.layers.truncate(layers);
        self.nodes.truncate(nodes);
        self.edges.truncate(edges);
        for rule in self.orderer.order.iter().flat_map(|&g| frontier.groups[g].rules.iter()) {
            self.progress[rule].room = frontier.constraints[rule].size;
        }
        self.orderer.improve(frontier, budget)?;
        self.sweep_region(frontier, MAX_NODES, budget)
    }

    fn sweep_region(
        &mut self,
        frontier: &Frontier,
        max_nodes: usize,
        budget: &mut Budget,
    ) -> Result<(), Stop> {
        let first_layer = self.layers.len();
        let first_node = self.nodes.len();
        self.nodes.push(Node::default());
        self.current.clear();
        self.current.push(0);
        let mut free_slots = u32::MAX;
        for step in 0..self.orderer.order.len() {
            self.add_layer(frontier, self.orderer.order[step], &mut free_slots)?;
            let width = self.current.len();
            budget.spend(width * if width > SHORT_LAYER { 60 } else { 25 })?;
            if width == 0 {
                return Err(Stop::Impossible);
            }
            if self.nodes.len() > max_nodes {
                return Err(Stop::OverBudget);
            }
        }
        let layers = first_layer..self.layers.len();
        self.regions.push(Region { layers, first_node, last_node: self.nodes.len() - 1 });
        Ok(())
    }

    #[inline]
    fn add_layer(
        &mut self,
        frontier: &Frontier,
        group: usize,
        free_slots: &mut u32,
    ) -> Result<(), Stop> {
        let size = frontier.groups[group].size;
        let mut touched = [OpenRule::default(); 8];
        let mut touched_count = 0;
        let mut opened: Needs = 0;
        let mut one_mine: Needs = 0;
        let mut freed: u32 = 0;
        for rule in frontier.groups[group].rules.iter() {
            let progress = &mut self.progress[rule];
            let constraint = &frontier.constraints[rule];
            if progress.room == constraint.size {
                if *free_slots == 0 {
                    return Err(Stop::OverBudget);
                }
                progress.shift = 4 * free_slots.trailing_zeros() as u8;
                *free_slots &= *free_slots - 1;
                opened |= Needs::from(constraint.need) << progress.shift;
            }
            progress.room -= size;
            one_mine |= 1 << progress.shift;
            freed |= u32::from(progress.room == 0) << (progress.shift / 4);
            touched[touched_count] = *progress;
            touched_count += 1;
        }
        *free_slots |= freed;

        let nodes = self.nodes.len() - self.current.len()..self.nodes.len();
        let hashed = self.current.len() > SHORT_LAYER;
        if hashed {
            self.next_index.clear();
            self.next_index.shrink_to(4 * self.current.len() + 256);
        }
        self.next.clear();
        for (index, &needs) in nodes.clone().zip(&self.current) {
            give_way_at(index);
            let needs = needs | opened;
            let (mut least, mut most) = (0, size);
            for rule in &touched[..touched_count] {
                let need = (needs >> rule.shift) as u8 % 16;
                least = least.max(need.saturating_sub(rule.room));
                most = most.min(need);
            }
            let node = &mut self.nodes[index];
            node.first_edge = self.edges.len() as u32;
            node.least_placed = least;
            node.edge_count = (most + 1).saturating_sub(least);
            let node = *node;
            for placed in least..most + 1 {
                let after = needs - one_mine * Needs::from(placed);
                let fresh = self.next.len();
                let place = if hashed {
                    *self.next_index.entry(after).or_insert(fresh as u32) as usize
                } else {
                    self.next.iter().position(|&known| known == after).unwrap_or(fresh)
                };
                let (fewest, most) =
                    (node.fewest + u16::from(placed), node.most + u16::from(placed));
                if place == fresh {
                    self.next.push(after);
                    self.nodes.push(Node { fewest, most, ..Node::default() });
                } else {
                    let target = &mut self.nodes[nodes.end + place];
                    target.fewest = target.fewest.min(fewest);
                    target.most = target.most.max(most);
                }
                self.edges.push((nodes.end + place) as u32);
            }
            if self.next.len() > MAX_LAYER {
                return Err(Stop::OverBudget);
            }
        }
        self.layers.push(Layer { group, size, nodes });
        std::mem::swap(&mut self.current, &mut self.next);
        Ok(())
    }

    /// The edges out of a node: how many mines each puts in the group, and where it leads.
    #[inline]
    pub fn edges(&self, node: usize) -> impl Iterator<Item = (u8, usize)> {
        let node = &self.nodes[node];
        let targets = &self.edges[node.first_edge as usize..][..node.edge_count.into()];
        (node.least_placed..).zip(targets.iter().map(|&target| target as usize))
    }

    pub fn edge_count(&self) -> usize {
        self.edges.len()
    }

    /// Reports each group that the rules alone, without the total, prove safe or all mines.
    pub fn prove(&mut self, mut proved: impl FnMut(usize, Fact)) {
        let mut alive = std::mem::take(&mut self.alive);
        alive.clear();
        alive.resize(self.nodes.len(), false);
        for region in self.regions.iter() {
            alive[region.last_node] = true;
        }
        for layer in self.layers.iter().rev() {
            let mut possible_counts = 0u16;
            for node in layer.nodes.clone() {
                for (placed, target) in self.edges(node) {
                    alive[node] |= alive[target];
                    possible_counts |= u16::from(alive[target]) << placed;
                }
            }
            if possible_counts == 1 {
                proved(layer.group, Fact::Safe);
            } else if possible_counts == 1 << layer.size {
                proved(layer.group, Fact::Mine);
            }
        }
        self.alive = alive;
    }
}
