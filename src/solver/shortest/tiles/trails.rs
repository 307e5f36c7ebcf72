//! The ways by which a search has come to its positions, as a tree of moves.

use super::automaton::GapPath;
use crate::solver::shortest::upright::PLACES;

/// Most lead to positions that are long done with, so they are cleared out once there are so many.
const MOST_LINKS: usize = 1 << 18;

/// Each link is the index of the one before it, and below that the gap's place. The first is the
/// start, and follows itself.
#[derive(Default)]
pub struct Trails(Vec<u32>);

impl Trails {
    pub fn clear(&mut self) {
        self.0.clear();
    }

    /// Extends a trail by one place of the gap, and returns the new one.
    #[inline]
    pub fn add(&mut self, trail: u32, gap: usize) -> u32 {
        self.0.push(trail * PLACES as u32 + gap as u32);
        self.0.len() as u32 - 1
    }

    pub fn path(&self, trail: u32) -> GapPath {
        let mut path: GapPath = self.backward(trail).map(|at| self.link(at).1 as u8).collect();
        path.reverse();
        path
    }

    pub fn is_crowded(&self) -> bool {
        self.0.len() > MOST_LINKS
    }

    /// Drops all that is no part of these trails, and gives them their new numbers.
    pub fn keep_only(&mut self, trails: Vec<&mut u32>) {
        let (mut is_kept, mut kept) = (vec![false; self.0.len()], Vec::new());
        for trail in &trails {
            let is_new = |&at: &u32| !std::mem::replace(&mut is_kept[at as usize], true);
            kept.extend(self.backward(**trail).take_while(is_new));
        }
        kept.sort_unstable();
        let renumbered = |old: u32| kept.partition_point(|&at| at < old) as u32;
        let links: Vec<_> = kept.iter().map(|&at| self.link(at)).collect();
        self.clear();
        links.into_iter().for_each(|(before, gap)| _ = self.add(renumbered(before), gap));
        trails.into_iter().for_each(|trail| *trail = renumbered(*trail));
    }

    fn backward(&self, trail: u32) -> impl Iterator<Item = u32> {
        std::iter::successors(Some(trail), |&at| (at > 0).then(|| self.link(at).0))
    }

    fn link(&self, at: u32) -> (u32, usize) {
        let link = self.0[at as usize];
        (link / PLACES as u32, link as usize % PLACES)
    }
}
